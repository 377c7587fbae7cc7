#include "core/advice/SparkAdviser.h"
#include "core/base/Strings.h"
#include "core/checks/job/causes/Causes.h"
#include "core/model/ErrorText.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

enum class Exhausted : std::uint8_t { Heap, Overhead, DriverHeap, ResultLimit };

/// One sign that memory ran out.
struct MemoryEvent {
    Exhausted what = Exhausted::Heap;
    Figure timeMs;
    std::string error;
    std::string stage; ///< empty if it is not known
};

std::optional<Exhausted> exhaustedInTask(std::string_view error) {
    switch (memoryFaultOf(error)) {
    case MemoryFault::Heap: return Exhausted::Heap;
    case MemoryFault::Overhead: return Exhausted::Overhead;
    default: return std::nullopt;
    }
}

/// An error that Spark gives a whole job or stage names a task if one was at fault. Otherwise the driver threw it.
std::optional<Exhausted> exhaustedInJob(const Job& job, std::string_view error) {
    if (job.runtime != Engine::Spark || containsAny(error, {"Lost task", "ExecutorLostFailure", "FetchFailed"}))
        return exhaustedInTask(error);
    if (error.contains("spark.driver.maxResultSize"))
        return Exhausted::ResultLimit;
    if (error.contains("Not enough memory to build and broadcast") || memoryFaultOf(error) == MemoryFault::Heap)
        return Exhausted::DriverHeap;
    return std::nullopt;
}

/// The first comes first.
std::vector<MemoryEvent> memoryEventsOf(const JobFacts& facts) {
    const Job& job = facts.job;
    std::vector<MemoryEvent> events;
    for (const FailureGroup& group : job.detail.failures) {
        // A task that could not fetch its input only passes on another executor's trouble.
        const auto what =
            group.cause.starts_with("FetchFailed") ? std::nullopt : exhaustedInTask(group.cause + '\n' + group.error);
        constexpr std::string_view thrown = "ExceptionFailure: ";
        const std::string exception = group.cause.starts_with(thrown) ? group.cause.substr(thrown.size()) : "";
        const bool lacksClass = !exception.empty() && !group.error.starts_with(exception);
        if (what)
            events.push_back(
                {*what, group.firstMs, lacksClass ? exception + ": " + group.error : group.error, group.stage});
    }
    for (const Executor& executor : job.detail.executors)
        if (const auto what = executor.lost ? exhaustedInTask(executor.removedReason) : std::nullopt)
            events.push_back({*what, executor.removedMs, executor.removedReason, ""});
    for (const Stage& stage : facts.allStages)
        if (const auto what = stage.status == JobStatus::Failed ? exhaustedInJob(job, stage.error) : std::nullopt)
            events.push_back({*what, stage.endMs, stage.error, stage.id});
    if (const auto what = exhaustedInJob(job, job.error))
        events.push_back({*what, job.endMs, job.error, job.detail.failedStage});
    std::ranges::stable_sort(events, {}, [](const MemoryEvent& event) { return event.timeMs.value_or(INT64_MAX); });
    return events;
}

/// The stage that the event names, or else the busiest that ran at its time.
const StageFacts* stageOfEvent(const JobFacts& facts, const MemoryEvent& event) {
    const StageFacts* found = nullptr;
    for (const StageFacts& stage : facts.stages) {
        if (stage.stage.id == event.stage)
            return &stage;
        const bool wasRunning = event.stage.empty() && event.timeMs && stage.stage.startMs <= event.timeMs &&
                                (!stage.stage.endMs || stage.stage.endMs >= event.timeMs);
        if (wasRunning && (!found || stage.taskMs > found->taskMs))
            found = &stage;
    }
    return found;
}

/// An operator that must hold a whole group or table in memory, and so can outgrow any heap.
struct MemoryHog {
    const StageOperator* node = nullptr;
    Message what;
    Message advice;
};

std::optional<MemoryHog> hogOf(const Stage& stage, Exhausted what) {
    const bool inDriver = what == Exhausted::DriverHeap || what == Exhausted::ResultLimit;
    const auto broadcast = std::ranges::find_if(stage.operators, [](const StageOperator& node) {
        return node.kind == OperatorKind::Exchange && node.distribution == Distribution::Broadcast && !node.feedsStage;
    });
    if (inDriver && (broadcast != stage.operators.end() || stage.purpose == StagePurpose::Broadcast))
        return MemoryHog{broadcast == stage.operators.end() ? nullptr : &*broadcast,
                         Message::tr("The driver was collecting those rows to broadcast them."),
                         Message::tr("That side of the join is too large to broadcast. Drop the broadcast hint or, if "
                                     "there is none, lower spark.sql.autoBroadcastJoinThreshold.")};
    if (inDriver)
        return std::nullopt;
    for (const StageOperator& node : stage.operators) {
        for (const std::string_view function :
             {"collect_list", "collect_set", "array_agg", "listagg", "percentile(", "median("})
            if (what == Exhausted::Heap && !node.feedsStage && node.detail.contains(function) &&
                !node.detail.contains("approx_percentile("))
                return MemoryHog{&node,
                                 Message::tr("Its %1() holds all the values of a group in memory, and cannot spill.")
                                     .text(function.substr(0, function.find('('))),
                                 Message::tr("Change the query first, as a large group outgrows any heap. Use count(), "
                                             "approx_percentile() or another aggregate that keeps no list, group by "
                                             "more columns, or filter out the largest groups.")};
    }
    if (what == Exhausted::Heap &&
        std::ranges::any_of(stage.rdds, [](const StageRdd& rdd) { return rdd.operation.starts_with("groupBy"); }))
        return MemoryHog{nullptr, Message::tr("Its groupByKey() holds all the values of a key in memory."),
                         Message::tr("Change the code first, as a large group outgrows any heap. Use reduceByKey() or "
                                     "aggregateByKey(), which keep one value for each key.")};
    return std::nullopt;
}

advice::Remedy remedyForMemory(const JobFacts& facts, Exhausted what, const Stage* stage) {
    using advice::Remedy;
    const Message collectLess = Message::tr("Aggregate or write the data on the cluster in place of collecting it.");
    switch (what) {
    case Exhausted::Heap: return facts.adviser->moreHeap(stage, 2);
    case Exhausted::Overhead: return facts.adviser->moreOverhead(stage);
    case Exhausted::DriverHeap:
        return Remedy(collectLess).add(advice::SparkAdviser(facts.job, facts.allStages).moreDriverHeap(2));
    case Exhausted::ResultLimit: break;
    }
    // The error gives only the size at which Spark stopped counting, so no new limit is known to be enough.
    return Remedy(collectLess)
        .say(Message::tr("Raise spark.driver.maxResultSize only if the driver's heap can hold "
                         "the whole result, as that limit is what protects it."));
}

Message exhaustionInWords(const JobFacts& facts, Exhausted what, const Stage* stage) {
    Figure heapBytes;
    Figure containerBytes = stage ? stage->containerBytes : std::nullopt;
    for (const Executor& executor : facts.job.detail.executors) {
        heapBytes = std::max(heapBytes, executor.heapBytes);
        if (executor.heapBytes && executor.overheadBytes)
            containerBytes = std::max(containerBytes, Figure(*executor.heapBytes + *executor.overheadBytes));
    }
    switch (what) {
    case Exhausted::Heap:
        return heapBytes ? Message::tr("The executors' heap of %1 ran out").bytes(*heapBytes)
                         : Message::tr("The tasks' heap ran out");
    case Exhausted::Overhead:
        return containerBytes
                   ? Message::tr("Memory beside the heap ran out, in containers of %1").bytes(*containerBytes)
                   : Message::tr("Memory beside the heap ran out");
    case Exhausted::DriverHeap: return Message::tr("The driver's heap ran out");
    case Exhausted::ResultLimit: break;
    }
    return Message::tr("The results passed the driver's limit");
}

/// The wall time of the attempts that failed in the stages where memory ran out.
double timeLostToMemory(const JobFacts& facts, const std::vector<MemoryEvent>& events, StageList& stages) {
    constexpr std::size_t mostEvents = 100;
    double lostMs = 0;
    for (const MemoryEvent& event : std::span(events).first(std::min(events.size(), mostEvents))) {
        const StageFacts* stage = stageOfEvent(facts, event);
        if (!stage || std::ranges::find(stages, stage) != stages.end())
            continue;
        stages.push_back(stage);
        lostMs += stage->stage.status == JobStatus::Failed
                      ? facts.clock.wallMs(stage->position)
                      : facts.clock.gainOfLessWork(stage->position, stage->failedMs);
    }
    return lostMs;
}

MaybeVerdict outOfMemory(const JobFacts& facts, const Limits& limits) {
    const Job& job = facts.job;
    const std::vector<MemoryEvent> events = memoryEventsOf(facts);
    if (events.empty())
        return job.totals.taskAttempts > 0 ? passed(Message::tr("No error in the log says that memory ran out."))
                                           : unknown(Message::tr("The log records no task attempts."));
    StageList stages;
    const double lostMs = timeLostToMemory(facts, events, stages);
    // Once an executor has died, the error that ends the job is often only that its tasks or its output are gone.
    const auto inFailedStage = std::ranges::find_if(events, [&job](const MemoryEvent& event) {
        return !job.detail.failedStage.empty() && event.stage == job.detail.failedStage;
    });
    const bool causedFailure =
        job.status == JobStatus::Failed &&
        (exhaustedInJob(job, job.error) || containsAny(job.error, {"ExecutorLostFailure", "FetchFailed"}));
    const MemoryEvent& event = causedFailure && inFailedStage != events.end() ? *inFailedStage : events.front();
    const StageFacts* blamed = stageOfEvent(facts, event);
    const Stage* stage = blamed ? &blamed->stage : nullptr;
    const std::optional<MemoryHog> hog = stage ? hogOf(*stage, event.what) : std::nullopt;
    const StageOperator* node = hog ? hog->node : nullptr;

    const Message what = exhaustionInWords(facts, event.what, stage);
    Verdict verdict{
        .result = causedFailure ? Result::Fail : std::max(Result::Warn, cause::grade(lostMs, facts.runMs(), limits)),
        .message = Message::sentences(
            {stage ? Message::tr("%1 during %2.").message(what).message(stageInWords(*stage, facts.allStages, node))
                   : Message::verbatim("%1.").message(what),
             hog ? hog->what : Message{}, causedFailure ? Message::tr("That made the job fail.") : Message{},
             Message::tr("The first error was: %1").name(NameKind::Error, headlineOf(event.error))}),
        .impactMs = facts.impact(causedFailure ? facts.runMs() : lostMs),
        .causedFailure = causedFailure};
    std::ranges::stable_partition(stages, [blamed](const StageFacts* each) { return each == blamed; });
    blameStages(verdict.evidence, facts, stages, node);
    (hog ? advice::Remedy(hog->advice) : remedyForMemory(facts, event.what, stage)).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck outOfMemoryCheck() {
    using enum Symptom;
    return {{"out-of-memory",
             Text::tr("Out of memory"),
             Text::tr("Says what ran out first: the tasks' heap, the memory beside it, the driver's heap or its limit "
                      "on results. It warns whenever that happened, and fails if it ended the job or cost much of it."),
             Text::tr("Change the operator that holds too much, and only then add memory."),
             Text::tr("The wall time of the attempts that failed, or the whole run if that made the job fail."),
             cause::limitsWith({}),
             {.shows = OutOfMemory,
              .explains = {FailedTasks, LostExecutors, GarbageCollection, Spill, SlowTask},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::Failures}},
            outOfMemory};
}

} // namespace plumbline::jobchecks
