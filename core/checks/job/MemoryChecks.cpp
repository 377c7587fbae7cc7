#include "core/checks/job/JobCheck.h"
#include "core/checks/job/StageWords.h"

#include <algorithm>

// Checks of what happens when data does not fit in memory.

namespace plumbline::jobchecks {
namespace {

constexpr Limit gcLongMs{"gc-ms", 10 * minuteMs, Unit::Millis, Text::tr("Time in garbage collection")};
constexpr Limit gcShare{"share", 0.10, Unit::Share, Text::tr("Share of run time")};
constexpr Limit gcFloor{"floor-ms", minuteMs, Unit::Millis, Text::tr("Noise floor")};

constexpr Limit spilledRecords{"records", 1000, Unit::Count, Text::tr("Spilled records")};
constexpr Limit spillRatio{"ratio", 3, Unit::Factor, Text::tr("Spills per output record")};
constexpr Limit spilledBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Spark: spilled in a stage")};
constexpr Limit spillShare{"share", 0.25, Unit::Share, Text::tr("Spark: share of the data read")};
constexpr Limit spillFloor{"floor-bytes", 10 * megabyte, Unit::Bytes, Text::tr("Spark: noise floor")};

double realOrZero(Figure figure) {
    return static_cast<double>(figure.value_or(0));
}

/// The job's total or, as Tez leaves out a total of zero, the sum over its successful attempts.
Figure totalOf(const JobFacts& facts, Figure Totals::* figure) {
    return facts.job.totals.*figure ? facts.job.totals.*figure : facts.succeededTotals.*figure;
}

void explainCollection(Verdict& verdict, const JobFacts& facts, double largeShare) {
    // No heap ends all collection. This much is left in a healthy JVM.
    constexpr double healthyShare = 0.05;
    const StageFacts* worst = nullptr;
    double worstGainMs = 0;
    double gainMs = 0;
    for (const StageFacts& stage : facts.stages) {
        const double gcMs = realOrZero(stage.stage.totals.gcMs);
        const double runMs = realOrZero(stage.stage.totals.runMs);
        if (gcMs <= 0 || gcMs < largeShare * runMs)
            continue;
        const double stageGainMs = facts.clock.gainOfLessWork(stage.position, gcMs - healthyShare * runMs);
        gainMs += stageGainMs;
        verdict.evidence.otherStages.push_back(stage.stage.id);
        if (!worst || stageGainMs > worstGainMs) {
            worst = &stage;
            worstGainMs = stageGainMs;
        }
    }
    verdict.impactMs = facts.impact(gainMs);
    constexpr double worthwhileShare = 0.02;
    if (!worst || gainMs < worthwhileShare * facts.runMs()) {
        verdict.advice =
            Message::tr("That is long only because the job is large. More heap would win next to nothing.");
        return;
    }
    const Stage& stage = worst->stage;
    const double share =
        realOrZero(stage.totals.gcMs) / std::max(realOrZero(stage.totals.runMs), realOrZero(stage.totals.gcMs));
    blameStage(verdict.evidence, stage);
    verdict.message = Message::sentences(
        {verdict.message, Message::tr("In %1 it was %2.").message(stageInWords(stage, facts.allStages)).share(share)});
    facts.adviser->moreHeap(&stage, share >= 2 * largeShare ? 2 : 1.5).applyTo(verdict);
}

MaybeVerdict garbageCollection(const JobFacts& facts, const Limits& limits) {
    const Figure total = totalOf(facts, &Totals::gcMs);
    if (!total || facts.job.totals.taskAttempts == 0)
        return unknown(Message::tr("The log records no garbage collection time."));
    const auto gcMs = static_cast<double>(*total);
    const double runMs = realOrZero(totalOf(facts, &Totals::runMs));
    const bool pastShare = !limits.strict && runMs > 0 && gcMs / runMs >= limits[gcShare];
    const bool noise = !limits.strict && gcMs < limits[gcFloor];
    Verdict verdict{.result = noise ? Result::Pass : grade(gcMs > limits[gcLongMs], pastShare, limits),
                    .message = Message::tr("Tasks spent %1 collecting garbage.").millis(gcMs),
                    .evidence = {.value = gcMs, .limit = limits[gcLongMs], .unit = Unit::Millis}};
    if (runMs > 0) {
        verdict.message =
            Message::tr("Tasks spent %1 collecting garbage, %2 of their run time.").millis(gcMs).share(gcMs / runMs);
        verdict.evidence.more = {{"share", gcMs / runMs, Unit::Share}};
    }
    if (isFlagged(verdict.result))
        explainCollection(verdict, facts, limits[gcShare]);
    return verdict;
}

/// The task time to write so many bytes to local disk and read them back.
double spillMs(double bytes) {
    constexpr double diskBytesPerMs = 200.0 * megabyte / secondMs;
    return 2 * bytes / diskBytesPerMs;
}

void explainSpilledRecords(Verdict& verdict, const JobFacts& facts, double ratio) {
    const Totals& totals = facts.job.totals;
    if (totals.shuffleWriteBytes && totals.taskMs > 0 && facts.job.durationMs()) {
        const double avoidableBytes = std::max(0.0, ratio - 2) * realOrZero(totals.shuffleWriteBytes);
        const double share = std::min(1.0, spillMs(avoidableBytes) / realOrZero(totals.taskMs));
        verdict.impactMs = facts.impact(share * facts.clock.coveredMs());
    }
    const auto worst =
        std::ranges::max_element(facts.allStages, {}, [](const Stage& stage) { return stage.totals.spilledRecords; });
    if (worst == facts.allStages.end() || worst->totals.spilledRecords <= 0) {
        verdict.advice = Message::tr("Enlarge the sort buffer, keeping it under half of the task's heap.");
        return;
    }
    verdict.evidence.stage = worst->id;
    advice::Remedy(Message::tr("Stage %1 spilled the most.").text(worst->id))
        .add(facts.adviser->endSpill(*worst))
        .applyTo(verdict);
}

/// MapReduce and Tez count spilled records.
MaybeVerdict recordSpills(const JobFacts& facts, const Limits& limits) {
    const Figure total = totalOf(facts, &Totals::spilledRecords);
    if (!total)
        return unknown(Message::tr("The log has no counter of spilled records."));
    if (*total <= 0)
        return passed(Message::tr("Nothing was spilled."));
    const auto spilled = static_cast<double>(*total);
    const double output = realOrZero(facts.job.totals.outputRecords);
    const bool many = spilled >= limits[spilledRecords];
    if (output <= 0 && !(many && limits.strict))
        return unknown(Message::tr("The log has no counter of output records to compare the spills with."));

    const bool repeated = output > 0 && spilled / output >= limits[spillRatio];
    Verdict verdict{.result = repeated || limits.strict ? grade(many, repeated, limits) : Result::Pass,
                    .message = spilled == 1 ? Message::tr("1 record was spilled.")
                                            : Message::tr("%1 records were spilled.").count(spilled),
                    .evidence = {.value = spilled, .limit = limits[spilledRecords]}};
    if (output > 0 && (repeated || !isFlagged(verdict.result))) {
        verdict.message =
            (spilled == 1 ? Message::tr("%1 record was spilled, or %2 the output records. Sorting alone needs 2×.")
                          : Message::tr("%1 records were spilled, or %2 the output records. Sorting alone needs 2×."))
                .count(spilled)
                .factor(spilled / output);
        verdict.evidence = {.value = spilled / output,
                            .limit = limits[spillRatio],
                            .unit = Unit::Factor,
                            .more = {{"spilled_records", spilled}, {"output_records", output}}};
    }
    if (isFlagged(verdict.result))
        explainSpilledRecords(verdict, facts, output > 0 ? spilled / output : 0);
    return verdict;
}

double bytesReadBy(const Stage& stage) {
    return realOrZero(stage.totals.inputBytes) + realOrZero(stage.totals.shuffleReadBytes);
}

/// If only a few tasks spill they have too much of the data, and smaller partitions would not part one key's rows.
advice::Remedy remedyForSpill(const JobFacts& facts, const StageFacts& stage) {
    const Spread& shuffle = stage[TaskFigure::ShuffleRead];
    const Spread& input = stage[TaskFigure::Input];
    const bool few = 2 * stage.spilled < stage.succeeded;
    const advice::Remedy fewSpilled(
        Message::tr("Only %1 of its %2 tasks spilled.").count(stage.spilled).count(stage.succeeded));
    if (few && shuffle.largest.value > 3 * shuffle.usual && shuffle.largest.value >= input.largest.value)
        return advice::Remedy(fewSpilled)
            .add(facts.adviser->splitHeavyKeys(stage.stage, {shuffle.largest.value, shuffle.usual}));
    if (few && input.largest.value > 3 * input.usual)
        return advice::Remedy(fewSpilled)
            .add(facts.adviser->evenInput(stage.stage, {input.largest.value, input.usual}));
    return facts.adviser->endSpill(stage.stage);
}

/// Spark counts spilled bytes. Strict mode leaves this rule as it is.
MaybeVerdict byteSpills(const JobFacts& facts, Limits limits) {
    limits.strict = false;
    const StageFacts* worst = nullptr;
    std::tuple<Result, double, Figure> worstRank;
    std::vector<std::string> flagged;
    double gainMs = 0;
    for (const StageFacts& stage : facts.stages) {
        const Figure spilled = stage.stage.totals.spilledBytes;
        const double bytes = realOrZero(spilled);
        const double read = bytesReadBy(stage.stage);
        const Result result =
            bytes > 0 && bytes >= limits[spillFloor]
                ? grade(bytes >= limits[spilledBytes], read <= 0 || bytes / read >= limits[spillShare], limits)
                : Result::Pass;
        const double stageGainMs = isFlagged(result) ? facts.clock.gainOfLessWork(stage.position, spillMs(bytes)) : 0;
        gainMs += stageGainMs;
        if (isFlagged(result))
            flagged.push_back(stage.stage.id);
        if (const std::tuple rank(result, stageGainMs, spilled); spilled && (!worst || rank > worstRank)) {
            worst = &stage;
            worstRank = rank;
        }
    }
    if (!worst || facts.job.totals.taskAttempts == 0)
        return unknown(Message::tr("The log records no task metrics."));
    const Stage& stage = worst->stage;
    const double bytes = realOrZero(stage.totals.spilledBytes);
    if (bytes <= 0)
        return passed(Message::tr("Nothing was spilled."));
    Verdict verdict{.result = std::get<Result>(worstRank),
                    .message = Message::tr("The tasks of %1 spilled %2 to disk, having read %3.")
                                   .message(stageInWords(stage, facts.allStages))
                                   .bytes(bytes)
                                   .bytes(bytesReadBy(stage)),
                    .evidence = {.value = bytes,
                                 .limit = limits[spilledBytes],
                                 .unit = Unit::Bytes,
                                 .more = {{"read_bytes", bytesReadBy(stage), Unit::Bytes}},
                                 .otherStages = flagged}};
    blameStage(verdict.evidence, stage);
    if (!isFlagged(verdict.result))
        return verdict;
    if (flagged.size() > 1)
        verdict.message =
            Message::sentences({verdict.message, Message::tr("%1 stages spilled.").count(flagged.size())});
    verdict.impactMs = facts.impact(gainMs);
    remedyForSpill(facts, *worst).applyTo(verdict);
    return verdict;
}

MaybeVerdict diskSpills(const JobFacts& facts, const Limits& limits) {
    return facts.job.runtime == Engine::Spark ? byteSpills(facts, limits) : recordSpills(facts, limits);
}

Message rddInWords(const CachedDataset& rdd) {
    return rdd.callSite.empty() ? Message::verbatim("RDD %1").plain(rdd.id)
                                : Message::verbatim("RDD %1 (%2)").plain(rdd.id).name(NameKind::Path, rdd.callSite);
}

Verdict notFullyCached(const CachedDataset& rdd) {
    Verdict verdict{.result = Result::Fail,
                    .message = Message::tr("%1 was not fully cached: %2 of %3 partitions were held.")
                                   .message(rddInWords(rdd))
                                   .count(*rdd.heldPartitions)
                                   .count(rdd.partitions),
                    .advice = Message::tr("The rest is computed again at each use. It may go to disk already, so its "
                                          "blocks were lost with their executors."),
                    .evidence = {.value = static_cast<double>(*rdd.heldPartitions),
                                 .limit = static_cast<double>(rdd.partitions),
                                 .stage = rdd.stage,
                                 .callSite = rdd.callSite}};
    if (!rdd.usesDisk) {
        verdict.advice =
            Message::tr("The rest is computed again at each use. Let it go to disk, or cache fewer columns.");
        verdict.fix = Message::verbatim(".persist(StorageLevel.MEMORY_AND_DISK)");
    }
    return verdict;
}

MaybeVerdict caching(const JobFacts& facts, const Limits&) {
    const Job& job = facts.job;
    if (job.runtime != Engine::Spark)
        return std::nullopt;
    if (job.totals.taskAttempts.value_or(0) == 0)
        return unknown(Message::tr("The log records no task attempts."));
    std::vector<const CachedDataset*> marked;
    for (const CachedDataset& dataset : job.detail.cachedDatasets)
        if (!dataset.name.starts_with("Delta Table State"))
            marked.push_back(&dataset);
    if (marked.empty())
        return passed(Message::tr("The program cached nothing."));
    if (job.status == JobStatus::Incomplete)
        return unknown(Message::tr("The log is incomplete, so later uses of the cache may be missing."));

    const auto isPartial = [](const CachedDataset* rdd) {
        return rdd->heldPartitions && *rdd->heldPartitions < rdd->partitions;
    };
    if (const auto found = std::ranges::find_if(marked, isPartial); found != marked.end())
        return notFullyCached(**found);
    const auto isUnread = [](const CachedDataset* rdd) { return rdd->uses <= 1; };
    if (const auto found = std::ranges::find_if(marked, isUnread); found != marked.end()) {
        const auto unread = static_cast<double>(std::ranges::count_if(marked, isUnread));
        return Verdict{
            .result = Result::Fail,
            .message =
                Message::sentences({Message::tr("%1 was cached and never read again.").message(rddInWords(**found)),
                                    unread > 1 ? Message::tr("That is true of %1 RDDs.").count(unread) : Message{}}),
            .advice = Message::tr("Remove its cache() or persist() call, unless a library makes it."),
            .evidence = {.stage = (*found)->stage, .more = {{"unread_rdds", unread}}, .callSite = (*found)->callSite}};
    }
    if (!job.detail.logsBlockUpdates)
        return unknown(Message::tr("Whatever was cached was read again, but the log does not show whether it fit. "
                                   "Set spark.eventLog.logBlockUpdates.enabled=true to record that."));
    return passed(Message::tr("Whatever was cached fit and was read again."));
}

} // namespace

std::vector<JobCheck> memoryChecks() {
    using enum Symptom;
    return {
        {{"task-gc-time",
          Text::tr("Garbage collection"),
          Text::tr("Sums the tasks' time in garbage collection. Warns when that is long or a large share of their run "
                   "time, and fails when it is both."),
          Text::tr("Give each task more heap, or less data."),
          Text::tr("In the stages past the share, the wall time of the collection beyond 5% of their run time."),
          {gcLongMs, gcShare, gcFloor},
          {.shows = GarbageCollection,
           .explains = {SlowTask},
           .grouping = Grouping::Series,
           .evidence = EvidenceView::TaskGarbageCollection}},
         garbageCollection,
         true},
        {{"disk-spillage",
          Text::tr("Disk spills"),
          Text::tr("MapReduce and Tez: records spilled more often than sorting needs, which fails if there are many. "
                   "Spark: bytes that a stage spilled, in all and against what it read; one limit warns, both fail."),
          Text::tr("Enlarge the sort buffer, or split the data over more partitions."),
          Text::tr("The wall time of writing and reading the avoidable spills at 200 MB/s a task."),
          {spilledRecords, spillRatio, spilledBytes, spillShare, spillFloor},
          {.shows = Spill,
           .explains = {GarbageCollection},
           .grouping = Grouping::Series,
           .evidence = EvidenceView::TaskSpill}},
         diskSpills,
         true},
        {{"rdd-caching",
          Text::tr("RDD caching"),
          Text::tr("Spark only. Fails when an RDD marked for caching did not fit, or was never read again."),
          Text::tr("Cache only what is read twice, and let what does not fit in memory go to disk."),
          {},
          {},
          {.grouping = Grouping::Series}},
         caching,
         true},
    };
}

} // namespace plumbline::jobchecks
