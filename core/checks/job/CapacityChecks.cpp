#include "core/advice/SparkAdviser.h"
#include "core/advice/sizing/WhatIf.h"
#include "core/checks/job/JobCheck.h"

#include <algorithm>
#include <cmath>

// Checks of a job that had too little capacity, or too much.

namespace plumbline::jobchecks {
namespace {

constexpr Limit longWaitMs{"wait-ms", 15 * minuteMs, Unit::Millis, Text::tr("Wait")};
constexpr Limit waitShare{"share", 0.40, Unit::Share, Text::tr("Share of wait and run time")};
constexpr Limit waitFloor{"floor-ms", 90 * secondMs, Unit::Millis, Text::tr("Noise floor")};

constexpr Limit idleShare{"share", 0.75, Unit::Share, Text::tr("Idle share of core time")};
constexpr Limit idleLongMs{"idle-ms", 100 * hourMs, Unit::Millis, Text::tr("Idle core time")};
constexpr Limit idleFloor{"floor-ms", 10 * hourMs, Unit::Millis, Text::tr("Noise floor")};

struct TaskWait {
    Result result = Result::Pass;
    double waitMs = 0;
    double share = 0;
    double idleMs = 0; ///< in which no attempt of the job ran
    double startMs = 0;
    std::int64_t task = 0;
    const StageFacts* stage = nullptr;

    [[nodiscard]] Interval interval() const { return {startMs - waitMs, startMs}; }
    [[nodiscard]] std::pair<Result, double> rank() const { return {result, waitMs}; }
};

TaskWait worstWaitOf(const JobFacts& facts, const StageFacts& stage, const Limits& limits) {
    const double floorMs = limits.strict ? 0 : limits[waitFloor];
    const double longMs = limits[longWaitMs];
    const double largeShare = limits[waitShare];
    const bool queuesBehindItself = facts.job.runtime == Engine::Spark && !limits.strict;
    const auto attempts = facts.attemptsOf(stage);
    TaskWait worst;
    for (const Task& task : attempts->tasks) {
        if (task.outcome != TaskOutcome::Succeeded || !task.waitMs || !task.durationMs())
            continue;
        TaskWait wait{.waitMs = static_cast<double>(*task.waitMs),
                      .startMs = static_cast<double>(*task.startMs),
                      .task = task.id,
                      .stage = &stage};
        if (wait.waitMs > 0)
            wait.share = wait.waitMs / (wait.waitMs + static_cast<double>(*task.durationMs()));
        if (wait.waitMs > 0 && wait.waitMs >= floorMs)
            wait.result = grade(wait.waitMs >= longMs, wait.share >= largeShare, limits);
        if (isFlagged(wait.result)) {
            wait.idleMs = wait.waitMs - facts.busyTime().within(wait.interval());
            if (queuesBehindItself && wait.idleMs < longMs)
                wait.result = Result::Warn;
        }
        if (!worst.stage || wait.rank() > worst.rank())
            worst = wait;
    }
    return worst;
}

Message adviceOnWait(const JobFacts& facts, const TaskWait& wait) {
    if (wait.idleMs < wait.waitMs / 2)
        return facts.job.runtime != Engine::Spark && !wait.stage->stage.parents.empty()
                   ? Message::tr("It mostly waited for the job's own earlier tasks, whose output it needs.")
                   : Message::tr("It mostly queued behind the job's own tasks, as happens whenever there are more "
                                 "tasks than cores. That time was not lost to other work.");
    if (facts.job.runtime == Engine::Spark && facts.coresAt(wait.startMs - wait.waitMs / 2) > 0)
        return Message::tr("Executors were there and had no task, so the driver was slow to hand tasks out. Look in "
                           "its log for long pauses at that time.");
    if (facts.job.queue.empty())
        return Message::tr(
            "The cluster gave the job no capacity while its tasks waited: it was full, or still starting its "
            "nodes. Reserve capacity for the job, or run it at a quieter hour.");
    return Message::tr(
               "Queue %1 gave the job no capacity while its tasks waited. Enlarge the queue, or run the job at a "
               "quieter hour.")
        .name(NameKind::Job, facts.job.queue);
}

MaybeVerdict taskWaits(const JobFacts& facts, const Limits& limits) {
    std::vector<const StageFacts*> stages;
    for (const StageFacts& stage : facts.stages)
        if (stage.longestWaitMs)
            stages.push_back(&stage);
    if (stages.empty())
        return unknown(Message::tr("The log has no successful attempt with a known wait."));
    std::ranges::stable_sort(stages, std::greater{}, &StageFacts::longestWaitMs);

    const double floorMs = limits[waitFloor];
    TaskWait worst;
    std::vector<Interval> flagged;
    for (const StageFacts* stage : stages) {
        const double longestMs = *stage->longestWaitMs;
        const bool mayBeFlagged = longestMs >= limits[longWaitMs] || stage->largestWaitShare >= limits[waitShare];
        // Strict mode flags nearly every stage, so one is enough there among those with short waits.
        const bool matters = longestMs >= floorMs || (limits.strict && !isFlagged(worst.result));
        if (worst.stage && !(mayBeFlagged && matters))
            continue;
        const TaskWait wait = worstWaitOf(facts, *stage, limits);
        if (isFlagged(wait.result))
            flagged.push_back(wait.interval());
        if (!worst.stage || wait.rank() > worst.rank())
            worst = wait;
    }

    const Stage& stage = worst.stage->stage;
    Verdict verdict{.result = worst.result,
                    .message = Message::tr("The longest wait for a task to start was %1.").millis(worst.waitMs),
                    .evidence = {.value = worst.waitMs,
                                 .limit = limits[longWaitMs],
                                 .unit = Unit::Millis,
                                 .stage = stage.id,
                                 .stageAttempt = stage.attempt,
                                 .task = worst.task}};
    if (!isFlagged(worst.result))
        return verdict;
    verdict.message = Message::tr("Task %1 of stage %2 waited %3 to start, %4 of its wait and run time. For %5 of "
                                  "that, no task of the job ran.")
                          .plain(worst.task)
                          .text(stage.id)
                          .millis(worst.waitMs)
                          .share(worst.share)
                          .millis(worst.idleMs);
    verdict.evidence.more = {{"share", worst.share, Unit::Share}, {"idle_ms", worst.idleMs, Unit::Millis}};
    const CoveredTime waited(std::move(flagged));
    double idleMs = waited.totalMs();
    for (const Interval& interval : waited.intervals())
        idleMs -= facts.busyTime().within(interval);
    verdict.impactMs = facts.impact(idleMs);
    if (idleMs > 1.1 * worst.idleMs + secondMs)
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("With the long waits of its other stages, that makes %1.").millis(idleMs)});
    verdict.advice = adviceOnWait(facts, worst);
    return verdict;
}

/// At least as many as the attempts that ever ran at once.
std::int64_t mostRunningAttempts(const JobFacts& facts) {
    std::vector<std::pair<Figure, std::int64_t>> changes;
    for (const StageFacts& stage : facts.stages) {
        changes.emplace_back(stage.stage.startMs, stage.mostRunning);
        changes.emplace_back(stage.stage.endMs.value_or(INT64_MAX), -stage.mostRunning);
    }
    std::ranges::sort(changes);
    std::int64_t running = 0;
    std::int64_t most = 0;
    for (const auto& [timeMs, change] : changes)
        most = std::max(most, running += change);
    return most;
}

/// The replay's size, if that ends half of the idle time. Otherwise the cores must be released between their uses.
advice::Remedy remedyForIdleCores(const JobFacts& facts, double idleMs) {
    const advice::WhatIf whatIf(facts.job, facts.allStages,
                                [&facts](std::size_t position) { return *facts.attemptsOf(facts.stages[position]); });
    const auto size = whatIf.hasEstimates() ? whatIf.smallerSize() : std::nullopt;
    if (size && whatIf.actual().coreMsHeld - size->coreMsHeld >= idleMs / 2) {
        advice::Remedy remedy(Message::tr("A replay of its tasks shows what fewer cores would do."));
        remedy.say(whatIf.describe(*size)).add(whatIf.remedyFor(*size));
        if (facts.job.detail.service == Service::Databricks)
            remedy.say(Message::tr("Give a shared cluster a short auto-termination, and run scheduled work on a job "
                                   "cluster, which ends with it."));
        return remedy;
    }
    const advice::SparkAdviser adviser(facts.job, facts.allStages);
    const std::int64_t coresPerTask =
        std::max<std::int64_t>(1, adviser.settings().count("spark.task.cpus").value_or(1));
    return adviser.holdFewerCores(mostRunningAttempts(facts) * coresPerTask);
}

MaybeVerdict idleCores(const JobFacts& facts, const Limits& limits) {
    const Job& job = facts.job;
    if (job.runtime != Engine::Spark)
        return std::nullopt;
    const Resources& resources = job.detail.resources;
    if (resources.coreMsHeld.value_or(0) <= 0 || !resources.coreMsUsed || !job.endMs)
        return unknown(Message::tr("The log lacks the job's end, its tasks or its executors' cores."));
    if (job.detail.lacksTaskEvents)
        return unknown(
            Message::tr("The log lacks some of the job's tasks, so its cores would look idler than they were."));
    const auto heldMs = static_cast<double>(*resources.coreMsHeld);
    const double usedMs = std::clamp(static_cast<double>(*resources.coreMsUsed), 0.0, heldMs);
    const double idleMs = heldMs - usedMs;
    const bool idle = idleMs / heldMs >= limits[idleShare] && idleMs >= limits[idleFloor];
    Verdict verdict{.result = idle ? grade(true, idleMs >= limits[idleLongMs], limits) : Result::Pass,
                    .message =
                        Message::tr("Cores had no task for %1 of the time that they were held.").share(idleMs / heldMs),
                    .evidence = {.value = idleMs / heldMs,
                                 .limit = limits[idleShare],
                                 .unit = Unit::Share,
                                 .more = {{"idle_core_ms", idleMs, Unit::Millis}}}};
    if (!idle)
        return verdict;
    const double runMs = std::max(1.0, facts.runMs());
    const double noTaskMs =
        runMs - facts.busyTime().within({static_cast<double>(*job.endMs) - runMs, static_cast<double>(*job.endMs)});
    verdict.message = Message::sentences(
        {Message::tr("The job held %1 cores on average for %2, and they had no task for %3 of that: %4 core-hours.")
             .count(std::round(heldMs / runMs))
             .millis(runMs)
             .share(idleMs / heldMs)
             .count(std::round(idleMs / hourMs)),
         noTaskMs >= runMs / 4 ? Message::tr("For %1, no task ran at all.").millis(noTaskMs) : Message{}});
    verdict.wasteCoreMs = wholeOf(idleMs);
    remedyForIdleCores(facts, idleMs).applyTo(verdict);
    return verdict;
}

} // namespace

std::vector<JobCheck> capacityChecks() {
    return {
        {{"task-wait-time",
          Text::tr("Task wait time"),
          Text::tr("Measures how long successful attempts waited to start. Warns when a wait is long or a large share "
                   "of wait and run time, and fails when it is both. A Spark stage that only queued behind the job's "
                   "own tasks never fails."),
          Text::tr("Give the job more capacity, or run it when its queue is less busy."),
          Text::tr("The part of the flagged stages' worst waits in which no task of the job ran."),
          {longWaitMs, waitShare, waitFloor},
          {.shows = Symptom::TaskWait, .grouping = Grouping::Series, .evidence = EvidenceView::TaskWait}},
         taskWaits,
         true},
        {{"idle-cores",
          Text::tr("Idle cores"),
          Text::tr("Spark only. Warns when the executors' cores had no task for most of the time that they were held, "
                   "and fails when that adds up to much core time."),
          Text::tr("Ask for fewer executors, or let dynamic allocation release them."),
          Text::tr("It costs capacity, not time: the core time held less the core time used."),
          {idleShare, idleLongMs, idleFloor},
          {.shows = Symptom::IdleCores, .grouping = Grouping::Series, .evidence = EvidenceView::Executors}},
         idleCores},
    };
}

} // namespace plumbline::jobchecks
