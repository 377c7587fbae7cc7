#include "core/advice/sizing/CoreSteps.h"

#include <algorithm>
#include <map>

namespace plumbline::advice {

CoreSteps::CoreSteps(std::span<const Hold> holds) {
    std::vector<Step> changes;
    changes.reserve(2 * holds.size());
    for (const Hold& hold : holds) {
        if (hold.interval.endMs <= hold.interval.beginMs)
            continue;
        changes.push_back({hold.interval.beginMs, hold.cores});
        changes.push_back({hold.interval.endMs, -hold.cores});
    }
    std::ranges::sort(changes, {}, &Step::fromMs);
    double cores = 0;
    for (const Step& change : changes) {
        cores += change.cores;
        if (m_steps.empty() || m_steps.back().fromMs != change.fromMs)
            m_steps.push_back(change);
        m_steps.back().cores = cores;
    }
}

std::size_t CoreSteps::stepAt(double timeMs) const {
    const auto next = std::ranges::upper_bound(m_steps, timeMs, {}, &Step::fromMs);
    return next == m_steps.begin() ? 0 : static_cast<std::size_t>(next - m_steps.begin()) - 1;
}

double CoreSteps::most(Interval window) const {
    double cores = 0;
    for (std::size_t i = stepAt(window.beginMs); i < m_steps.size() && m_steps[i].fromMs <= window.endMs; ++i)
        cores = std::max(cores, m_steps[i].cores);
    return cores;
}

double CoreSteps::coreMs(Interval window, double cap) const {
    double sum = 0;
    for (std::size_t i = stepAt(window.beginMs); i + 1 < m_steps.size() && m_steps[i].fromMs < window.endMs; ++i)
        sum += std::min(m_steps[i].cores, cap) * std::max(0.0, std::min(m_steps[i + 1].fromMs, window.endMs) -
                                                                   std::max(m_steps[i].fromMs, window.beginMs));
    return sum;
}

Figure lastKnownMs(const Job& job, std::span<const Stage> stages) {
    if (job.endMs)
        return job.endMs;
    Figure lastMs;
    for (const Stage& stage : stages)
        lastMs = std::max({lastMs, stage.startMs, stage.endMs});
    for (const Executor& executor : job.detail.executors)
        lastMs = std::max({lastMs, executor.addedMs, executor.removedMs});
    return lastMs;
}

std::optional<Interval> lifeOf(const Executor& executor, Figure endMs) {
    const Figure untilMs = executor.removedMs && (!endMs || executor.removedMs < endMs) ? executor.removedMs : endMs;
    if (!executor.addedMs || !untilMs)
        return std::nullopt;
    return Interval{static_cast<double>(*executor.addedMs), static_cast<double>(std::max(*untilMs, *executor.addedMs))};
}

std::optional<double> idleShareOf(const Executor& executor, const Job& job) {
    const std::optional<Interval> life = lifeOf(executor, job.endMs);
    if (!life || job.runtime != Engine::Spark || job.detail.lacksTaskEvents)
        return std::nullopt;
    const double heldMs = static_cast<double>(executor.cores.value_or(0)) * (life->endMs - life->beginMs);
    if (heldMs <= 0 || (executor.totals.taskAttempts > 0 && !executor.totals.taskMs))
        return std::nullopt;
    const double usedMs =
        static_cast<double>(executor.totals.taskMs.value_or(0)) * static_cast<double>(executor.taskCpus.value_or(1));
    return std::clamp(1 - usedMs / heldMs, 0.0, 1.0);
}

CoreSteps coresHeld(const Job& job, Figure endMs) {
    if (job.runtime != Engine::Spark || !job.detail.resources.coreMsHeld)
        return {};
    constexpr std::int64_t mostCores = 1'000'000;
    std::vector<CoreSteps::Hold> holds;
    for (const Executor& executor : job.detail.executors)
        if (const std::optional<Interval> life = lifeOf(executor, endMs); life && executor.cores > 0)
            holds.push_back({*life, static_cast<double>(std::min(*executor.cores, mostCores))});
    return CoreSteps(holds);
}

CoreSteps coresBusy(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts) {
    std::map<std::string_view, double> taskCpus;
    for (const Executor& executor : job.detail.executors)
        if (executor.taskCpus > 1)
            taskCpus[executor.id] = static_cast<double>(*executor.taskCpus);
    const Figure lastMs = lastKnownMs(job, stages);
    std::vector<CoreSteps::Hold> holds;
    for (std::size_t position = 0; position < stages.size(); ++position) {
        const StageTasks attempts = loadAttempts(position);
        const Figure stageEndMs = stages[position].endMs ? stages[position].endMs : lastMs;
        for (const Task& task : attempts.tasks) {
            const Figure endMs = task.outcome == TaskOutcome::Unfinished ? stageEndMs : task.endMs;
            if (!task.startMs || !endMs)
                continue;
            const auto cpus =
                task.executor < attempts.labels.size() ? taskCpus.find(attempts.labels[task.executor]) : taskCpus.end();
            holds.push_back({{static_cast<double>(*task.startMs), static_cast<double>(*endMs)},
                             cpus != taskCpus.end() ? cpus->second : 1});
        }
    }
    return CoreSteps(holds);
}

} // namespace plumbline::advice
