#include "core/advice/SparkAdviser.h"
#include "core/checks/job/causes/Causes.h"
#include "core/model/ErrorText.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

constexpr Limit usedMemoryShare{"used-share", 0.5, Unit::Share, Text::tr("Peak as a share of the memory")};
constexpr Limit calmGcShare{"gc-share", 0.10, Unit::Share, Text::tr("Share of run time in garbage collection")};
constexpr Limit muchSpareGbHours{"spare-gb-hours", 100, Unit::Count, Text::tr("Spare GB-hours that fail")};

/// Executors with one size of heap, or the containers of one stage.
struct MemoryPool {
    const StageFacts* stage = nullptr;
    double sizeBytes = 0;
    double peakBytes = 0;
    double neededBytes = 0; ///< the peak, or more where a smaller size would have to spill
    double leastBytes = 0;  ///< that the engine runs with
    double heldMs = 0;

    [[nodiscard]] double spareMbMs() const {
        constexpr double margin = 1.3;
        const double wantedBytes = std::max(leastBytes, margin * neededBytes);
        // A small cut is not worth its risk.
        return wantedBytes > 0.75 * sizeBytes ? 0 : (sizeBytes - wantedBytes) / megabyte * heldMs;
    }
};

/// Spark keeps 300 MB for itself, and gives tasks and caches only a fraction of the rest.
double heapToAvoidSpill(const JobFacts& facts, const Executor& executor) {
    double taskBytes = 0;
    for (const StageFacts& stage : facts.stages)
        taskBytes =
            std::max(taskBytes, realOrZero(stage.stage.peakTaskMemoryBytes) *
                                    std::min(static_cast<double>(stage.mostRunning), realOrZero(executor.cores)));
    const double fraction =
        advice::SparkAdviser(facts.job, facts.allStages).settings().number("spark.memory.fraction").value_or(0.6);
    const double managedBytes =
        std::max(taskBytes, realOrZero(executor.peaks.executionBytes)) + realOrZero(executor.peaks.storageBytes);
    return 300.0 * megabyte + managedBytes / std::clamp(fraction, 0.01, 1.0);
}

std::vector<MemoryPool> executorPools(const JobFacts& facts) {
    std::map<Figure, MemoryPool> byHeap;
    std::map<Figure, const Executor*> fullest;
    for (const Executor& executor : facts.job.detail.executors) {
        MemoryPool& pool = byHeap[executor.heapBytes];
        pool.heldMs += realOrZero(
            msBetween(executor.addedMs, std::min(executor.removedMs.value_or(INT64_MAX), facts.job.endMs.value_or(0))));
        if (realOrZero(executor.peaks.heapBytes) > pool.peakBytes) {
            pool.peakBytes = realOrZero(executor.peaks.heapBytes);
            fullest[executor.heapBytes] = &executor;
        }
    }
    std::vector<MemoryPool> pools;
    for (const auto& [heapBytes, executor] : fullest) {
        MemoryPool pool = byHeap[heapBytes];
        pool.sizeBytes = realOrZero(heapBytes);
        pool.leastBytes = static_cast<double>(advice::SparkAdviser::leastHeapBytes(pool.sizeBytes));
        // The adviser adds the margin, which this floor does not need.
        pool.neededBytes = std::max(pool.peakBytes, heapToAvoidSpill(facts, *executor) / 1.3);
        if (pool.sizeBytes > 0)
            pools.push_back(pool);
    }
    return pools;
}

std::vector<MemoryPool> containerPools(const JobFacts& facts) {
    // Tez gives every vertex the same containers, so the hungriest one decides for all.
    const bool isShared = facts.job.runtime == Engine::Tez;
    std::vector<MemoryPool> pools;
    for (const StageFacts& stage : facts.stages) {
        // A process that is larger than its container was shared, as in local mode, and says nothing of one task.
        if (!stage.stage.peakTaskMemoryBytes || stage.stage.containerBytes < stage.stage.peakTaskMemoryBytes)
            continue;
        MemoryPool& pool = isShared && !pools.empty() ? pools.back() : pools.emplace_back();
        pool.sizeBytes = realOrZero(stage.stage.containerBytes);
        pool.leastBytes = gigabyte;
        pool.heldMs += stage.taskMs;
        if (realOrZero(stage.stage.peakTaskMemoryBytes) > pool.peakBytes) {
            pool.peakBytes = pool.neededBytes = realOrZero(stage.stage.peakTaskMemoryBytes);
            pool.stage = &stage;
        }
    }
    return pools;
}

/// Spark samples the heap at each heartbeat unless it is told to poll, so a short run's peak may have been missed.
bool hasEnoughHeapSamples(const JobFacts& facts) {
    double sampledMs = 0;
    for (const Executor& executor : facts.job.detail.executors)
        sampledMs += executor.peaks.heapBytes ? realOrZero(executor.totals.taskMs) : 0;
    const std::string_view polling = facts.job.detail.setting({"spark.executor.metrics.pollingInterval"});
    const bool polls = !polling.empty() && polling.front() != '0';
    return 2 * sampledMs >= realOrZero(facts.job.totals.taskMs) && (polls || facts.busyTime().totalMs() >= minuteMs);
}

/// Why the job may need the memory that it seems not to use. Empty if nothing says so.
Message signOfPressure(const JobFacts& facts, const Limits& limits) {
    const Totals& totals = facts.job.totals;
    // Sorting spills each record twice by design.
    constexpr double spillsByDesign = 3;
    if (totals.spilledBytes > 0 || (totals.spilledRecords > 0 && realOrZero(totals.spilledRecords) >=
                                                                     spillsByDesign * realOrZero(totals.outputRecords)))
        return Message::tr("Tasks spilled to disk, so no memory should be taken away.");
    if (totals.gcMs > 0 && realOrZero(totals.gcMs) >= limits[calmGcShare] * realOrZero(totals.runMs))
        return Message::tr("Tasks spent much time collecting garbage, so no memory should be taken away.");
    const bool ranOut =
        std::ranges::any_of(facts.job.detail.failures,
                            [](const FailureGroup& group) {
                                return memoryFaultOf(group.cause + '\n' + group.error) != MemoryFault::None;
                            }) ||
        std::ranges::any_of(facts.job.detail.executors, [](const Executor& executor) {
            return executor.lost && memoryFaultOf(executor.removedReason) != MemoryFault::None;
        });
    return ranOut ? Message::tr("Memory ran out at some point, so none should be taken away.") : Message{};
}

MaybeVerdict oversizedMemory(const JobFacts& facts, const Limits& limits) {
    const Job& job = facts.job;
    const bool isSpark = job.runtime == Engine::Spark;
    if (isSpark && job.detail.clusterManager == ClusterManager::Local)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (job.status != JobStatus::Succeeded || job.detail.lacksTaskEvents)
        return unknown(Message::tr("Only the whole log of a run that succeeded shows how much memory the job needs."));
    // There only a smaller node has a smaller heap, and it would also have less for Photon or Python.
    const bool worksBesideHeap = job.detail.setting({"spark.memory.offHeap.enabled"}) == "true" ||
                                 std::ranges::any_of(facts.allStages, &Stage::runsPython);
    if (worksBesideHeap && job.detail.service != Service::None && job.detail.service != Service::Emr &&
        job.detail.service != Service::Dataproc)
        return unknown(Message::tr("The job also works in memory outside the heap, so its heap does not show whether "
                                   "a smaller type of worker would do."));
    if (isSpark && (!job.detail.resources.peakHeapBytes || !hasEnoughHeapSamples(facts)))
        return unknown(Message::tr("The log has too few samples of the executors' heap. Set "
                                   "spark.executor.metrics.pollingInterval to 1s and "
                                   "spark.eventLog.logStageExecutorMetrics to true, in Spark 3 or later."));
    const std::vector<MemoryPool> pools = isSpark ? executorPools(facts) : containerPools(facts);
    if (pools.empty())
        return unknown(Message::tr("The log lacks how much memory the tasks were given, or how much they used."));

    const MemoryPool& pool = *std::ranges::max_element(pools, {}, &MemoryPool::spareMbMs);
    const double usedShare = pool.peakBytes / pool.sizeBytes;
    Message measured = isSpark ? Message::tr("No executor was seen to use more than %1 of its heap of %2.")
                               : Message::tr("No task used more than %1 of its container of %2.");
    Verdict verdict = passed(std::move(measured).bytes(pool.peakBytes).bytes(pool.sizeBytes));
    verdict.evidence = {
        .value = usedShare,
        .limit = limits[usedMemoryShare],
        .unit = Unit::Share,
        .more = {{"peak_bytes", pool.peakBytes, Unit::Bytes}, {"size_bytes", pool.sizeBytes, Unit::Bytes}}};
    if (usedShare >= limits[usedMemoryShare] || pool.spareMbMs() <= 0)
        return verdict;
    if (Message pressure = signOfPressure(facts, limits); !pressure.empty()) {
        verdict.message = Message::sentences({verdict.message, std::move(pressure)});
        return verdict;
    }
    const double spareGbHours = pool.spareMbMs() / kilobyte / hourMs;
    verdict.result = spareGbHours >= limits[muchSpareGbHours] ? Result::Fail : Result::Warn;
    const bool namesStage = pool.stage && job.runtime == Engine::MapReduce;
    verdict.message = Message::sentences(
        {verdict.message, namesStage ? Message::tr("That is in stage %1.").text(pool.stage->stage.id) : Message{},
         Message::tr("Nothing spilled, and garbage collection took little time."),
         spareGbHours >= 2 ? Message::tr("That held %1 GB-hours for nothing.").count(spareGbHours) : Message{}});
    verdict.wasteMemoryMbMs = wholeOf(pool.spareMbMs());
    if (pool.stage)
        blameStage(verdict.evidence, pool.stage->stage);
    facts.adviser->lessMemory(pool.stage ? &pool.stage->stage : nullptr, wholeOf(pool.neededBytes)).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck oversizedMemoryCheck() {
    return {{"oversized-memory",
             Text::tr("Oversized memory"),
             Text::tr("Warns when executors or containers used only a small share of their memory, with no spill and "
                      "little garbage collection. Fails when the spare memory adds up to much."),
             Text::tr("Ask for 1.3 times the peak."),
             Text::tr("It costs capacity, not time: the memory beyond 1.3 times the peak, for as long as it was held."),
             {usedMemoryShare, calmGcShare, muchSpareGbHours},
             {.grouping = Grouping::Series, .evidence = EvidenceView::Executors}},
            oversizedMemory};
}

} // namespace plumbline::jobchecks
