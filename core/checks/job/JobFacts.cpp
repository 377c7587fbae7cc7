#include "core/checks/job/JobFacts.h"

#include "core/advice/RunSettings.h"
#include "core/checks/CauseGrade.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::jobchecks {
namespace {

std::optional<double> realOf(Figure figure) {
    return figure ? std::optional(static_cast<double>(*figure)) : std::nullopt;
}

double durationOf(const Task& task) {
    return static_cast<double>(task.durationMs().value_or(0));
}

/// `values` is only scratch space, which all stages share.
Spread spreadOf(const StageTasks& attempts, TaskFigure figure, Engine runtime, std::vector<double>& values) {
    Spread spread;
    values.clear();
    for (std::size_t i = 0; i < attempts.tasks.size(); ++i) {
        const Task& task = attempts.tasks[i];
        const auto value = task.outcome == TaskOutcome::Succeeded ? figureOf(task, figure, runtime) : std::nullopt;
        if (!value)
            continue;
        if (values.empty() || *value > spread.largest.value)
            spread.largest = {*value, durationOf(task), i};
        if (values.empty() || *value < spread.smallest.value)
            spread.smallest = {*value, durationOf(task), i};
        values.push_back(*value);
    }
    spread.count = values.size();
    spread.mean = spread.usual = spread.largest.value;
    if (spread.largest.value <= spread.smallest.value)
        return spread;

    const auto count = static_cast<double>(values.size());
    double sum = 0;
    for (const double value : values)
        sum += value - spread.smallest.value;
    spread.mean = spread.smallest.value + sum / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - spread.mean) * (value - spread.mean);
    spread.deviation = std::sqrt(squares / count);
    values.erase(std::ranges::find(values, spread.largest.value));
    spread.usual = medianOf(values);
    return spread;
}

std::int64_t mostAtOnce(const std::vector<Interval>& intervals) {
    std::vector<double> begins;
    std::vector<double> ends;
    begins.reserve(intervals.size());
    ends.reserve(intervals.size());
    for (const Interval& interval : intervals) {
        begins.push_back(interval.beginMs);
        ends.push_back(std::max(interval.endMs, interval.beginMs + 1));
    }
    std::ranges::sort(begins);
    std::ranges::sort(ends);
    std::int64_t most = 0;
    std::int64_t begun = 0;
    auto nextEnd = ends.begin();
    for (const double beginMs : begins) {
        while (nextEnd != ends.end() && *nextEnd <= beginMs)
            ++nextEnd;
        most = std::max<std::int64_t>(most, ++begun - (nextEnd - ends.begin()));
    }
    return most;
}

void sumAttempts(const StageTasks& attempts, StageFacts& facts, Totals& succeeded) {
    for (const Task& task : attempts.tasks) {
        const double durationMs = durationOf(task);
        facts.taskMs += durationMs;
        facts.failedMs += task.outcome == TaskOutcome::Failed ? durationMs : 0;
        if (task.outcome != TaskOutcome::Succeeded)
            continue;
        ++facts.succeeded;
        facts.spilled += task.spilledBytes > 0 ? 1 : 0;
        accumulate(succeeded.gcMs, task.gcMs);
        accumulate(succeeded.runMs, task.runMs);
        accumulate(succeeded.spilledRecords, task.spilledRecords);
        if (!task.waitMs || !task.durationMs())
            continue;
        const auto waitMs = static_cast<double>(*task.waitMs);
        facts.longestWaitMs = std::max(facts.longestWaitMs.value_or(waitMs), waitMs);
        if (waitMs > 0)
            facts.largestWaitShare = std::max(facts.largestWaitShare, waitMs / (waitMs + durationMs));
    }
}

/// Adds one stage's attempts to the facts of their hosts.
class HostTally {
public:
    HostTally(JobFacts& job, const StageFacts& stage, const StageTasks& attempts)
        : m_job(job), m_stage(stage), m_attempts(attempts), m_byLabel(attempts.labels.size()) {}

    void addOutcomes() {
        std::set<std::pair<const HostFacts*, std::int64_t>> failedTasks;
        for (const Task& task : m_attempts.tasks) {
            const bool failed =
                task.outcome == TaskOutcome::Failed && !isFaultElsewhere(labelOf(m_attempts, task.cause));
            HostFacts* host = failed || task.outcome == TaskOutcome::Succeeded ? hostOf(task) : nullptr;
            if (!host)
                continue;
            ++host->attempts;
            if (!failed)
                continue;
            ++host->failures;
            host->failedTasks += failedTasks.emplace(host, task.index).second ? 1 : 0;
            host->failureWallMs += m_job.clock.gainOfLessWork(m_stage.position, durationOf(task));
        }
    }

    void addTimes() {
        std::vector<const Task*> timed;
        bool shared = false;
        for (const Task& task : m_attempts.tasks) {
            if (task.outcome != TaskOutcome::Succeeded || !task.durationMs() || !hostOf(task))
                continue;
            hostOf(task)->ranTimedTask = true;
            timed.push_back(&task);
            shared = shared || hostOf(task) != hostOf(*timed.front());
        }
        constexpr std::size_t leastTasks = 4;
        if (!shared || timed.size() < leastTasks)
            return;
        const double usualMs = std::max(1.0, m_stage[TaskFigure::Duration].usual);
        const double usualBytes = std::max(1.0, m_stage[TaskFigure::Read].usual);
        const double wallPerTaskMs = m_job.clock.gainOfLessWork(m_stage.position, 1);
        for (const Task* task : timed) {
            HostFacts& host = *hostOf(*task);
            const double tookMs = durationOf(*task);
            const double read = figureOf(*task, TaskFigure::Read, m_job.job.runtime).value_or(0);
            const double dueMs = usualMs * std::max(1.0, read / usualBytes);
            host.slowness.push_back(static_cast<float>(tookMs / dueMs));
            host.tookMs += tookMs;
            host.dueMs += dueMs;
            host.delayWallMs += (tookMs - dueMs) * wallPerTaskMs;
            if (host.stages.empty() || host.stages.back() != m_stage.position)
                host.stages.push_back(m_stage.position);
        }
    }

private:
    /// Null for an attempt with no host. Each label is looked up by name only once.
    HostFacts* hostOf(const Task& task) {
        if (labelOf(m_attempts, task.host).empty())
            return nullptr;
        HostFacts*& host = m_byLabel[task.host];
        if (!host)
            host = &m_job.hosts[m_attempts.labels[task.host]];
        return host;
    }

    JobFacts& m_job;
    const StageFacts& m_stage;
    const StageTasks& m_attempts;
    std::vector<HostFacts*> m_byLabel;
};

double knownRunMs(const Job& job, std::span<const Stage> stages, const StageClock& clock) {
    if (const Figure durationMs = job.durationMs())
        return static_cast<double>(*durationMs);
    Figure lastMs;
    for (const Stage& stage : stages)
        lastMs = std::max({lastMs, stage.startMs, stage.endMs});
    if (!job.startMs || !lastMs)
        return clock.coveredMs();
    return std::max(clock.coveredMs(), static_cast<double>(*lastMs) - static_cast<double>(*job.startMs));
}

} // namespace

std::optional<double> figureOf(const Task& task, TaskFigure figure, Engine runtime) {
    Figure sum;
    switch (figure) {
    case TaskFigure::Duration: return realOf(task.durationMs());
    case TaskFigure::Input: return realOf(task.inputBytes);
    case TaskFigure::ShuffleRead: return realOf(task.shuffleReadBytes);
    case TaskFigure::Output:
        sum = task.outputBytes;
        // What a map or a Tez vertex sends on is its output.
        accumulate(sum, runtime != Engine::Spark ? task.shuffleWriteBytes : Figure());
        return realOf(sum);
    case TaskFigure::Read:
    case TaskFigure::Speed: break;
    }
    sum = task.inputBytes;
    accumulate(sum, task.shuffleReadBytes);
    if (figure == TaskFigure::Read)
        return realOf(sum);
    if (sum.value_or(0) <= 0 || durationOf(task) <= 0)
        return std::nullopt;
    return static_cast<double>(*sum) * secondMs / durationOf(task);
}

bool isFaultElsewhere(std::string_view cause) {
    return cause.starts_with("FetchFailed") || cause.starts_with("ExecutorLostFailure");
}

std::string_view labelOf(const StageTasks& attempts, std::uint32_t index) {
    return index < attempts.labels.size() ? std::string_view(attempts.labels[index]) : std::string_view();
}

std::vector<Interval> runningIntervals(const StageTasks& attempts) {
    std::vector<Interval> intervals;
    intervals.reserve(attempts.tasks.size());
    for (const Task& task : attempts.tasks) {
        const Figure endMs = task.outcome == TaskOutcome::Unfinished ? INT64_MAX : task.endMs;
        if (task.startMs && endMs)
            intervals.push_back({static_cast<double>(*task.startMs), static_cast<double>(*endMs)});
    }
    return intervals;
}

JobFacts::JobFacts(const Job& ofJob, std::span<const Stage> ofStages, TaskLoader loadTasks)
    : job(ofJob), allStages(ofStages), adviser(advice::adviserFor(ofJob, ofStages)), clock(ofStages),
      m_loadTasks(std::move(loadTasks)), m_keptAttempts(ofStages.size()), m_runMs(knownRunMs(ofJob, ofStages, clock)) {
    countCores();
    const std::int64_t coresPerTask =
        std::max<std::int64_t>(1, advice::RunSettings(job.detail.settings, {}).count("spark.task.cpus").value_or(1));
    constexpr std::size_t mostKeptAttempts = 10'000;
    std::size_t keptAttempts = 0;
    std::vector<Interval> busy;
    std::vector<double> scratch;
    stages.reserve(ofStages.size());
    for (const Stage& stage : ofStages) {
        StageFacts& facts = stages.emplace_back(StageFacts{.stage = stage, .position = stages.size()});
        StageTasks attempts = m_loadTasks(facts.position);
        sumAttempts(attempts, facts, succeededTotals);
        for (std::size_t figure = 0; figure < taskFigureCount; ++figure)
            facts.spreads.at(figure) = spreadOf(attempts, static_cast<TaskFigure>(figure), job.runtime, scratch);

        std::vector<Interval> running = runningIntervals(attempts);
        facts.mostRunning = mostAtOnce(running);
        const double middleMs = static_cast<double>(stage.startMs.value_or(0)) + facts.durationMs() / 2;
        const std::int64_t cores = coresAt(middleMs);
        facts.taskSlots = cores > 0 ? std::max<std::int64_t>(1, cores / coresPerTask) : facts.mostRunning;
        const CoveredTime covered(std::move(running));
        busy.insert(busy.end(), covered.intervals().begin(), covered.intervals().end());

        HostTally tally(*this, facts, attempts);
        tally.addOutcomes();
        tally.addTimes();
        if (keptAttempts + attempts.tasks.size() <= mostKeptAttempts) {
            keptAttempts += attempts.tasks.size();
            m_keptAttempts[facts.position] = std::make_shared<const StageTasks>(std::move(attempts));
        } else {
            m_latestAttempts = std::make_shared<const StageTasks>(std::move(attempts));
            m_latestPosition = facts.position;
        }
    }
    m_busy = CoveredTime(std::move(busy));
}

void JobFacts::countCores() {
    for (const Executor& executor : job.detail.executors) {
        if (!executor.addedMs || executor.cores.value_or(0) <= 0)
            continue;
        const std::int64_t cores = std::min<std::int64_t>(*executor.cores, INT32_MAX);
        m_coresFrom.emplace_back(static_cast<double>(*executor.addedMs), cores);
        if (executor.removedMs)
            m_coresFrom.emplace_back(static_cast<double>(std::max(*executor.removedMs, *executor.addedMs)), -cores);
    }
    std::ranges::sort(m_coresFrom);
    for (std::size_t i = 1; i < m_coresFrom.size(); ++i)
        m_coresFrom[i].second += m_coresFrom[i - 1].second;
}

std::int64_t JobFacts::coresAt(double timeMs) const {
    const auto next = std::ranges::upper_bound(m_coresFrom, timeMs, {}, [](const auto& step) { return step.first; });
    return next == m_coresFrom.begin() ? 0 : std::prev(next)->second;
}

std::shared_ptr<const StageTasks> JobFacts::attemptsOf(const StageFacts& stage) const {
    if (const auto& kept = m_keptAttempts[stage.position])
        return kept;
    if (!m_latestAttempts || m_latestPosition != stage.position) {
        m_latestAttempts.reset();
        m_latestAttempts = std::make_shared<const StageTasks>(m_loadTasks(stage.position));
        m_latestPosition = stage.position;
    }
    return m_latestAttempts;
}

std::int64_t JobFacts::impact(double gainMs) const {
    const double mostShare = job.status == JobStatus::Succeeded ? cause::mostGainShare : 1;
    return wholeOf(std::clamp(gainMs, 0.0, mostShare * std::max(0.0, m_runMs)));
}

} // namespace plumbline::jobchecks
