#include "core/advice/sizing/TaskReplay.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <tuple>

namespace plumbline::advice {
namespace {

/// A stage that starts this soon after its last parent was started by it, whatever else ended meanwhile.
constexpr double promptStartMs = 100;

/// One task with its retries. A speculative copy only uses a spare core, so it counts just for when the task ended.
struct RetriedTask {
    double launchMs = HUGE_VAL;
    double endMs = -HUGE_VAL;
    double runMs = 0;
};

RetriedTask joinAttempts(std::span<const Task* const> attempts, double stageEndMs) {
    double doneMs = stageEndMs;
    for (const Task* attempt : attempts)
        if (attempt->outcome == TaskOutcome::Succeeded && attempt->endMs)
            doneMs = std::min(doneMs, static_cast<double>(*attempt->endMs));
    RetriedTask task;
    for (const Task* attempt : attempts) {
        const double beginMs = std::min(static_cast<double>(*attempt->startMs), doneMs);
        const double endMs =
            attempt->endMs ? std::clamp(static_cast<double>(*attempt->endMs), beginMs, doneMs) : doneMs;
        task.launchMs = std::min(task.launchMs, beginMs);
        task.runMs += std::max(0.0, endMs - std::max(beginMs, task.endMs));
        task.endMs = std::max(task.endMs, endMs);
    }
    return task;
}

std::vector<RetriedTask> retriedTasksOf(const StageTasks& attempts, double stageEndMs) {
    std::vector<const Task*> started;
    started.reserve(attempts.tasks.size());
    for (const Task& task : attempts.tasks)
        if (task.startMs)
            started.push_back(&task);
    std::ranges::sort(started, {}, [](const Task* task) { return std::pair(task->index, *task->startMs); });
    std::vector<RetriedTask> tasks;
    for (auto first = started.begin(); first != started.end();) {
        const auto last =
            std::find_if(first, started.end(), [&first](const Task* task) { return task->index != (*first)->index; });
        tasks.push_back(joinAttempts({first, last}, stageEndMs));
        first = last;
    }
    std::ranges::stable_sort(tasks, {}, &RetriedTask::launchMs);
    return tasks;
}

} // namespace

/// One replay: first in, first out, as Spark's default scheduler is.
class TaskReplay::Scheduler {
public:
    Scheduler(const TaskReplay& replay, std::int64_t cores)
        : m_replay(replay), m_cores(static_cast<double>(cores)), m_progress(replay.m_stages.size()) {}

    Times run() {
        passBarriers();
        while (!m_events.empty()) {
            m_nowMs = m_events.top().timeMs;
            while (!m_events.empty() && m_events.top().timeMs <= m_nowMs) {
                const Event event = m_events.top();
                m_events.pop();
                handle(event);
            }
            launchTasks();
        }
        const double lastEndMs = m_replay.m_stages.empty() ? m_replay.m_run.beginMs
                                                           : m_replay.m_stages[m_replay.m_byEnd.back()].recorded.endMs;
        return {m_nowMs + std::max(0.0, m_replay.m_run.endMs - lastEndMs), CoveredTime(std::move(m_ran)).totalMs()};
    }

private:
    struct Event {
        enum class Kind : std::uint8_t { StageReady, TaskEnded, StageEnded };
        double timeMs = 0;
        std::size_t stage = 0;
        Kind kind = Kind::StageReady;
        bool operator>(const Event& other) const { return timeMs > other.timeMs; }
    };
    struct Progress {
        std::size_t endedParents = 0;
        std::size_t launched = 0;
        std::size_t endedTasks = 0;
        double readyMs = 0;
        bool ended = false;
    };

    /// A stage that ran before all executors had come, or after some had gone, has that share of more cores too.
    [[nodiscard]] double coresFor(const ReplayedStage& stage) const {
        return m_cores <= m_replay.m_peakCores ? std::min(m_cores, stage.offeredCores)
                                               : stage.offeredCores * m_cores / m_replay.m_peakCores;
    }

    /// Executors that came while the stage had tasks waiting cost it the core time for which they were missing.
    [[nodiscard]] double rampMs(const ReplayedStage& stage) const {
        const double cores = std::min(m_cores, stage.offeredCores);
        const double lengthMs = stage.launches.endMs - stage.launches.beginMs;
        return cores > 0 ? std::max(0.0, lengthMs - m_replay.m_held.coreMs(stage.launches, cores) / cores) : 0;
    }

    void release(std::size_t position) {
        const ReplayedStage& stage = m_replay.m_stages[position];
        m_events.push({m_nowMs + stage.delayMs + rampMs(stage), position, Event::Kind::StageReady});
    }

    void passBarriers() {
        while (m_endedInOrder < m_progress.size() && m_progress[m_replay.m_byEnd[m_endedInOrder]].ended)
            ++m_endedInOrder;
        const std::vector<Barrier>& barriers = m_replay.m_barriers;
        for (; m_passedBarriers < barriers.size() && barriers[m_passedBarriers].ended <= m_endedInOrder;
             ++m_passedBarriers)
            release(barriers[m_passedBarriers].stage);
    }

    void handle(const Event& event) {
        const ReplayedStage& stage = m_replay.m_stages[event.stage];
        Progress& progress = m_progress[event.stage];
        switch (event.kind) {
        case Event::Kind::StageReady:
            progress.readyMs = m_nowMs;
            if (!stage.taskMs.empty())
                m_launching.insert(event.stage);
            break;
        case Event::Kind::TaskEnded:
            --m_running;
            ++progress.endedTasks;
            break;
        case Event::Kind::StageEnded:
            progress.ended = true;
            m_ran.push_back({progress.readyMs, m_nowMs});
            for (const std::size_t child : stage.children)
                if (++m_progress[child].endedParents == m_replay.m_stages[child].awaitedParents)
                    release(child);
            passBarriers();
            return;
        }
        if (progress.endedTasks == stage.taskMs.size())
            m_events.push({m_nowMs + stage.tailMs, event.stage, Event::Kind::StageEnded});
    }

    void launchTasks() {
        while (!m_launching.empty()) {
            const std::size_t position = *m_launching.begin();
            const ReplayedStage& stage = m_replay.m_stages[position];
            if (m_running > 0 && static_cast<double>((m_running + 1) * m_replay.m_coresPerTask) > coresFor(stage))
                return;
            std::size_t& launched = m_progress[position].launched;
            m_events.push({m_nowMs + stage.taskMs[launched++], position, Event::Kind::TaskEnded});
            ++m_running;
            if (launched == stage.taskMs.size())
                m_launching.erase(m_launching.begin());
        }
    }

    const TaskReplay& m_replay;
    double m_cores;
    double m_nowMs = 0; ///< since the job's start
    std::vector<Progress> m_progress;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_events;
    std::set<std::size_t> m_launching;
    std::int64_t m_running = 0;
    std::size_t m_endedInOrder = 0;
    std::size_t m_passedBarriers = 0;
    std::vector<Interval> m_ran;
};

TaskReplay::TaskReplay(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts,
                       std::int64_t coresPerTask)
    : m_run{static_cast<double>(job.startMs.value_or(0)), static_cast<double>(job.endMs.value_or(0))},
      m_coresPerTask(coresPerTask), m_held(coresHeld(job, job.endMs)), m_peakCores(std::max(1.0, m_held.most())) {
    std::vector<const Stage*> timed;
    for (std::size_t position = 0; position < stages.size(); ++position) {
        // The job did not wait for a stage that never ended.
        if (!stages[position].startMs || !stages[position].endMs)
            continue;
        timed.push_back(&stages[position]);
        ReplayedStage& stage = m_stages.emplace_back(timesOf(stages[position], loadAttempts(position)));
        stage.offeredCores = m_held.most(stage.launches);
        if (stage.offeredCores <= 0)
            stage.offeredCores = m_peakCores;
    }
    link(timed);
    addWaitsForExecutors();
}

TaskReplay::ReplayedStage TaskReplay::timesOf(const Stage& stage, const StageTasks& attempts) {
    const auto beginMs = static_cast<double>(*stage.startMs);
    const double endMs = std::max(beginMs, static_cast<double>(*stage.endMs));
    ReplayedStage replayed{.recorded = {beginMs, endMs}, .launches = {beginMs, beginMs}};
    const std::vector<RetriedTask> tasks = retriedTasksOf(attempts, endMs);
    double lastEndMs = beginMs;
    replayed.taskMs.reserve(tasks.size());
    for (const RetriedTask& task : tasks) {
        replayed.taskMs.push_back(task.runMs);
        lastEndMs = std::max(lastEndMs, task.endMs);
    }
    replayed.tailMs = endMs - lastEndMs;
    if (!tasks.empty())
        replayed.launches = {std::max(beginMs, tasks.front().launchMs), std::max(beginMs, tasks.back().launchMs)};
    return replayed;
}

/// A stage waits for its parents if the last of them started it. Otherwise the driver did, and may have needed the
/// result of any stage that had ended by then.
void TaskReplay::link(std::span<const Stage* const> stages) {
    // Of the stages that took no time, the earlier position ends first, so that none waits for itself.
    const auto endOf = [this](std::size_t position) {
        const Interval& recorded = m_stages[position].recorded;
        return std::tuple(recorded.endMs, recorded.beginMs, position);
    };
    m_byEnd.resize(m_stages.size());
    std::iota(m_byEnd.begin(), m_byEnd.end(), std::size_t{0});
    std::ranges::sort(m_byEnd, {}, endOf);
    std::multimap<std::string_view, std::size_t> byId;
    for (std::size_t position = 0; position < stages.size(); ++position)
        byId.emplace(stages[position]->id, position);

    for (std::size_t position = 0; position < stages.size(); ++position) {
        ReplayedStage& stage = m_stages[position];
        const std::tuple start(stage.recorded.beginMs, stage.recorded.beginMs, position);
        const auto ended =
            static_cast<std::size_t>(std::ranges::lower_bound(m_byEnd, start, {}, endOf) - m_byEnd.begin());
        const double lastEndMs = ended > 0 ? m_stages[m_byEnd[ended - 1]].recorded.endMs : m_run.beginMs;
        std::vector<std::size_t> parents;
        double parentsEndMs = -HUGE_VAL;
        for (const std::string& id : stages[position]->parents) {
            for (auto [parent, last] = byId.equal_range(id); parent != last; ++parent) {
                if (endOf(parent->second) >= start)
                    continue;
                parents.push_back(parent->second);
                parentsEndMs = std::max(parentsEndMs, m_stages[parent->second].recorded.endMs);
            }
        }
        const bool followsParents = parentsEndMs >= std::min(lastEndMs, stage.recorded.beginMs - promptStartMs);
        stage.delayMs = std::max(0.0, stage.recorded.beginMs - (followsParents ? parentsEndMs : lastEndMs));
        if (!followsParents) {
            m_barriers.push_back({ended, position});
            continue;
        }
        stage.awaitedParents = parents.size();
        for (const std::size_t parent : parents)
            m_stages[parent].children.push_back(position);
    }
    std::ranges::stable_sort(m_barriers, {}, &Barrier::ended);
}

/// Where a stage waited for its first task while no other stage had any, more cores would not have helped.
void TaskReplay::addWaitsForExecutors() {
    std::vector<Interval> working;
    working.reserve(m_stages.size());
    for (const ReplayedStage& stage : m_stages)
        working.push_back({stage.launches.beginMs, stage.recorded.endMs});
    const CoveredTime busy(std::move(working));
    for (ReplayedStage& stage : m_stages) {
        const Interval wait{stage.recorded.beginMs, stage.launches.beginMs};
        stage.delayMs += std::max(0.0, wait.endMs - wait.beginMs - busy.within(wait));
    }
}

TaskReplay::Times TaskReplay::on(std::int64_t cores) const {
    return Scheduler(*this, cores).run();
}

bool TaskReplay::hasTasks() const {
    return std::ranges::any_of(m_stages, [](const ReplayedStage& stage) { return !stage.taskMs.empty(); });
}

} // namespace plumbline::advice
