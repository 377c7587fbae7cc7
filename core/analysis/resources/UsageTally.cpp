#include "core/analysis/resources/UsageTally.h"

#include "core/analysis/resources/StageShares.h"
#include "core/model/Outcome.h"
#include "core/model/StageClock.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace plumbline {
namespace {

/// As in Spark 3's speculation, a task straggles once it has run this many times as long as the median.
constexpr double stragglerFactor = 1.5;

double amountOf(Figure figure) {
    return static_cast<double>(figure.value_or(0));
}

double sumOfStages(const UsageTally::ByStage& figures) {
    return std::accumulate(figures.begin(), figures.end(), 0.0);
}

const Verdict* verdictOfCheck(std::span<const Verdict> verdicts, std::string_view check) {
    const auto found = std::ranges::find(verdicts, check, &Verdict::check);
    return found == verdicts.end() ? nullptr : &*found;
}

/// Infinite for a stage with no two tasks to compare.
double stragglesAfterMs(const StageTasks& attempts) {
    std::vector<double> durations;
    for (const Task& task : attempts.tasks)
        if (task.outcome == TaskOutcome::Succeeded && task.durationMs())
            durations.push_back(amountOf(task.durationMs()));
    return durations.size() < 2 ? std::numeric_limits<double>::infinity()
                                : stragglerFactor * medianOf(std::move(durations));
}

/// A failed run threw away what it began after its last output. A stream's batches were committed as they went,
/// and a session's results were handed over.
double lostFromMs(const Job& job, std::span<const Stage> stages) {
    if (outcomeOf(job.status) != Outcome::Failed || !job.detail.streams.empty() || job.isInteractive())
        return std::numeric_limits<double>::infinity();
    double fromMs = -std::numeric_limits<double>::infinity();
    for (const Stage& stage : stages)
        if (job.runtime == Engine::Spark && stage.status == JobStatus::Succeeded && stage.endMs &&
            (stage.totals.outputBytes > 0 || stage.writesOutside))
            fromMs = std::max(fromMs, amountOf(stage.endMs));
    return fromMs;
}

/// The share of each stage's successful attempts that was thrown away or had been done before.
UsageTally::ByStage lostShares(const Job& job, std::span<const Stage> stages, const Verdict* repetition) {
    UsageTally::ByStage shares(stages.size());
    if (repetition && isFlagged(repetition->result)) {
        const Evidence& evidence = repetition->evidence;
        std::set<std::string_view> repeats(evidence.otherStages.begin(), evidence.otherStages.end());
        repeats.erase(evidence.stage);
        const StageClock clock(stages);
        double wallMs = 0;
        for (std::size_t i = 0; i < stages.size(); ++i)
            wallMs += repeats.contains(stages[i].id) ? clock.wallMs(i) : 0;
        for (std::size_t i = 0; i < stages.size(); ++i)
            if (wallMs > 0 && repeats.contains(stages[i].id))
                shares[i] = std::clamp(amountOf(repetition->impactMs) / wallMs, 0.0, 1.0);
    }
    std::set<std::string_view> failedQueries;
    for (const Action& action : job.detail.actions)
        if (action.failed && !action.queryId.empty())
            failedQueries.insert(action.queryId);
    const double fromMs = lostFromMs(job, stages);
    std::set<std::string_view> completed;
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const Stage& stage = stages[i];
        if (amountOf(stage.startMs) >= fromMs || failedQueries.contains(stage.queryId) || completed.contains(stage.id))
            shares[i] = 1;
        if (stage.status == JobStatus::Succeeded)
            completed.insert(stage.id);
    }
    return shares;
}

/// Hands out an amount part by part, so that the parts never come to more than it.
class HeldBudget {
public:
    explicit HeldBudget(std::int64_t held) : m_left(std::max<std::int64_t>(0, held)) {}

    [[nodiscard]] double left() const { return static_cast<double>(m_left); }
    void take(CapacityUse use, double wanted) {
        const std::int64_t taken = std::clamp<std::int64_t>(wholeOf(wanted), 0, m_left);
        m_time[use] += taken;
        m_left -= taken;
    }
    HeldTime withRestAs(CapacityUse use) {
        m_time[use] += std::exchange(m_left, 0);
        return m_time;
    }

private:
    HeldTime m_time;
    std::int64_t m_left;
};

double failedShareOf(const ByUse<double>& parts) {
    const double failedMs = parts[CapacityUse::FailedWork];
    return failedMs > 0 ? failedMs / (failedMs + parts[CapacityUse::Used]) : 0;
}

} // namespace

UsageTally::UsageTally(const Job& job, std::span<const Stage> stages)
    : m_job(job), m_stages(stages), m_times(stages.size()) {
    Figure latestMs = job.startMs;
    for (const Stage& stage : stages)
        latestMs = std::max({latestMs, stage.startMs, stage.endMs});
    m_endMs = amountOf(job.endMs ? job.endMs : latestMs);
}

void UsageTally::add(std::size_t position, const StageTasks& attempts) {
    StageTimes& times = m_times.at(position);
    if (std::exchange(times.added, true))
        return;
    const double usualMs = stragglesAfterMs(attempts);
    const Figure stageEndMs = m_stages[position].endMs;
    std::vector<Interval> usual;
    usual.reserve(attempts.tasks.size());
    std::vector<std::pair<std::int64_t, double>> successes;
    for (const Task& task : attempts.tasks) {
        if (!task.startMs)
            continue;
        const double startMs = amountOf(task.startMs);
        if (!task.endMs) {
            usual.push_back({startMs, std::max(startMs, stageEndMs ? amountOf(stageEndMs) : m_endMs)});
            times.unfinishedMs += usual.back().endMs - startMs;
            continue;
        }
        const double ms = amountOf(task.durationMs());
        m_endMs = m_job.endMs ? m_endMs : std::max(m_endMs, startMs + ms);
        times.taskMs += ms;
        if (task.outcome == TaskOutcome::Succeeded)
            successes.emplace_back(task.index, ms);
        else if (task.outcome != TaskOutcome::Unfinished)
            times.failedMs += ms;
        usual.push_back({startMs, startMs + std::min(ms, usualMs)});
        if (ms > usualMs)
            times.overruns.push_back({startMs + usualMs, startMs + ms});
    }
    // A task succeeds twice when its speculative copy also ends, or when its output was lost.
    std::ranges::sort(successes);
    for (std::size_t i = 1; i < successes.size(); ++i)
        times.failedMs += successes[i].first == successes[i - 1].first ? successes[i].second : 0;
    const CoveredTime covered(std::move(usual));
    m_usualWork.insert(m_usualWork.end(), covered.intervals().begin(), covered.intervals().end());
}

void UsageTally::estimateWork(std::span<const Verdict> verdicts, Estimate& estimate) const {
    using enum CapacityUse;
    const ByStage lost = lostShares(m_job, m_stages, verdictOfCheck(verdicts, "repeated-work"));
    for (std::size_t i = 0; i < m_times.size(); ++i) {
        const StageTimes& times = m_times[i];
        const double failedMs = times.failedMs + lost[i] * (times.taskMs - times.failedMs);
        estimate.weightsOf(FailedWork).push_back(failedMs);
        estimate.weightsOf(Used).push_back(times.taskMs - failedMs);
        estimate.weightsOf(Unknown).push_back(times.taskMs + times.unfinishedMs);
        estimate.parts[Unknown] += times.unfinishedMs * coresOfATask();
    }
    estimate.weightsOf(OffCpu) = estimate.weightsOf(OversizedMemory) = estimate.weightsOf(Unknown);
    for (const CapacityUse use : {Used, FailedWork})
        estimate.parts[use] = sumOfStages(estimate.weightsOf(use));
}

double UsageTally::coresOfATask() const {
    const Figure usedMs = m_job.detail.resources.coreMsUsed;
    return m_job.totals.taskMs > 0 ? std::max(1.0, amountOf(usedMs) / amountOf(m_job.totals.taskMs)) : 1;
}

double UsageTally::coreMsHeldIn(const CoveredTime& time) const {
    double coreMs = 0;
    for (const Executor& executor : m_job.detail.executors) {
        const double untilMs = std::min(amountOf(executor.removedMs.value_or(INT64_MAX)), m_endMs);
        if (executor.addedMs && executor.cores > 0 && amountOf(executor.addedMs) < untilMs)
            coreMs += amountOf(executor.cores) * time.within({amountOf(executor.addedMs), untilMs});
    }
    return coreMs;
}

void UsageTally::estimateIdleCores(Estimate& estimate) const {
    using enum CapacityUse;
    const CoveredTime usual(m_usualWork);
    std::vector<Interval> running = usual.intervals();
    const StageClock clock(m_stages);
    for (std::size_t i = 0; i < m_times.size(); ++i) {
        double aloneMs = 0;
        for (const Interval& overrun : m_times[i].overruns) {
            aloneMs += std::max(0.0, overrun.endMs - overrun.beginMs - usual.within(overrun));
            running.push_back(overrun);
        }
        estimate.weightsOf(Stragglers).push_back(aloneMs);
        estimate.weightsOf(IdleExecutors).push_back(clock.wallMs(i));
    }
    estimate.parts[Stragglers] = coreMsHeldIn(CoveredTime(running)) - coreMsHeldIn(usual) -
                                 sumOfStages(estimate.weightsOf(Stragglers)) * coresOfATask();

    for (const Stage& stage : m_stages)
        if (const double untilMs = stage.endMs ? amountOf(stage.endMs) : m_endMs;
            stage.startMs && amountOf(stage.startMs) < untilMs)
            running.push_back({amountOf(stage.startMs), untilMs});
    const double seenMs = coreMsHeldIn(CoveredTime({Interval{std::min(0.0, m_endMs), m_endMs}}));
    estimate.parts[DriverAlone] = seenMs - coreMsHeldIn(CoveredTime(std::move(running)));
    // A log that is cut off may go on past its last stage.
    if (!m_job.endMs)
        estimate.parts[Unknown] += std::max(0.0, amountOf(m_job.detail.resources.coreMsHeld) - seenMs);
}

std::optional<HeldTime> UsageTally::splitSparkCores(const Estimate& estimate) const {
    using enum CapacityUse;
    const Resources& resources = m_job.detail.resources;
    if (!resources.coreMsHeld)
        return std::nullopt;
    HeldBudget budget(*resources.coreMsHeld);
    const double busyMs = std::min(amountOf(resources.coreMsUsed), budget.left());
    const auto failedMs = static_cast<double>(wholeOf(busyMs * failedShareOf(estimate.parts)));
    budget.take(FailedWork, failedMs);
    budget.take(Used, busyMs - failedMs);
    // Tasks that the log lacks would pass for idle cores.
    if (m_job.detail.lacksTaskEvents || !resources.coreMsUsed)
        return budget.withRestAs(Unknown);
    for (const CapacityUse use : {Unknown, DriverAlone, Stragglers})
        budget.take(use, estimate.parts[use]);
    return budget.withRestAs(IdleExecutors);
}

std::optional<HeldTime> UsageTally::splitContainerCores(const Estimate& estimate) const {
    using enum CapacityUse;
    const Resources& resources = m_job.detail.resources;
    if (!resources.coreMsHeld)
        return std::nullopt;
    HeldBudget budget(*resources.coreMsHeld);
    budget.take(FailedWork, budget.left() * failedShareOf(estimate.parts));
    budget.take(Used, amountOf(resources.coreMsUsed));
    return budget.withRestAs(resources.coreMsUsed && m_job.status == JobStatus::Succeeded ? OffCpu : Unknown);
}

std::optional<HeldTime> UsageTally::splitMemory(const std::optional<HeldTime>& cores, const Estimate& estimate,
                                                Figure oversizedMbMs) const {
    using enum CapacityUse;
    if (!m_job.detail.resources.memoryMbMsHeld)
        return std::nullopt;
    HeldBudget budget(*m_job.detail.resources.memoryMbMsHeld);
    budget.take(OversizedMemory, amountOf(oversizedMbMs));
    if (m_job.runtime != Engine::Spark) {
        budget.take(FailedWork, budget.left() * failedShareOf(estimate.parts));
        return budget.withRestAs(estimate.parts[Used] + estimate.parts[FailedWork] > 0 ? Used : Unknown);
    }
    if (!cores || cores->held() == 0)
        return budget.withRestAs(Unknown);
    // An executor's memory goes the way of its cores.
    const double mbOfACore = budget.left() / static_cast<double>(cores->held());
    for (const CapacityUse use : valuesOf<CapacityUse>())
        budget.take(use, mbOfACore * static_cast<double>((*cores)[use]));
    return budget.withRestAs(static_cast<CapacityUse>(std::ranges::max_element(cores->parts) - cores->parts.begin()));
}

JobUsage UsageTally::finish(std::span<const Verdict> verdicts) const {
    Estimate estimate;
    estimateWork(verdicts, estimate);
    const bool isSpark = m_job.runtime == Engine::Spark;
    if (isSpark)
        estimateIdleCores(estimate);
    const Verdict* oversized = verdictOfCheck(verdicts, "oversized-memory");
    RunUsage whole{.coreMs = isSpark ? splitSparkCores(estimate) : splitContainerCores(estimate)};
    whole.memoryMbMs = splitMemory(whole.coreMs, estimate, oversized ? oversized->wasteMemoryMbMs : std::nullopt);
    whole.memorySizeUnknown = whole.memoryMbMs && (!oversized || oversized->result == Result::Unknown);
    return {whole, shareAmongStages(whole, m_stages, estimate.weights)};
}

} // namespace plumbline
