#include "core/advice/SparkAdviser.h"

#include "core/base/Statistics.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The Spark adviser's remedies that change how a stage's data is cut into tasks.

namespace plumbline::advice {
namespace {

bool hasOperator(const Stage& stage, OperatorKind kind) {
    return std::ranges::find(stage.operators, kind, &StageOperator::kind) != stage.operators.end();
}

bool readsShuffle(const Stage& stage) {
    return stage.totals.shuffleReadBytes > 0 || std::ranges::any_of(stage.operators, &StageOperator::feedsStage) ||
           (!stage.parents.empty() && stage.totals.inputBytes.value_or(0) == 0);
}

/// Whether the stage's tasks are the splits of files that Spark SQL cut by their size.
bool scansSplits(const Stage& stage) {
    return stage.isSql && !readsShuffle(stage) && !hasOperator(stage, OperatorKind::Coalesce) &&
           !hasOperator(stage, OperatorKind::CacheScan) &&
           std::ranges::any_of(stage.operators, [](const StageOperator& node) {
               return node.kind == OperatorKind::Scan && node.files > 0;
           });
}

bool readsOnePartition(const Stage& stage) {
    return std::ranges::any_of(stage.operators, [](const StageOperator& node) {
        return node.feedsStage && node.distribution == Distribution::Single;
    });
}

bool readsRepartition(const Stage& stage) {
    return std::ranges::any_of(stage.operators,
                               [](const StageOperator& node) { return node.feedsStage && node.userRepartition; });
}

std::int64_t taskCount(const Stage& stage) {
    return std::clamp<std::int64_t>(std::max(stage.plannedTasks, stage.totals.tasks).value_or(1), 1, INT32_MAX);
}

/// The largest power of two, in megabytes, that is not over `bytes`.
std::int64_t sizeUnder(double bytes) {
    const auto megabytes = static_cast<std::uint64_t>(std::clamp(bytes / megabyte, 1.0, 1e6));
    return static_cast<std::int64_t>(std::bit_floor(megabytes)) * megabyte;
}

/// Says why no setting decides the number of a stage's shuffle partitions. Empty if one does.
Message fixedPartitioning(const Stage& stage, std::int64_t wanted) {
    if (stage.streamHasState)
        return Message::tr("A stream with state keeps the number of partitions that its checkpoint has. To use %1, "
                           "start it from a new checkpoint, which loses its state.")
            .count(wanted);
    if (readsOnePartition(stage))
        return Message::tr("The query gathers all rows in one partition, whatever the settings. Give the window a "
                           "PARTITION BY, or aggregate before that step.");
    if (hasOperator(stage, OperatorKind::Coalesce))
        return Message::tr("A coalesce() call sets the number of tasks. Pass it %1, or use repartition().")
            .count(wanted);
    if (!stage.isSql)
        return Message::tr("Pass %1 as the number of partitions to the RDD operation that shuffles, such as "
                           "reduceByKey(), join() or repartition().")
            .count(wanted);
    return {};
}

Remedy askInRepartition(const Stage& stage, std::int64_t wanted) {
    Remedy remedy(Message::tr("The program sets the number of tasks to %1, with repartition() or a REPARTITION hint. "
                              "Change that number to %2.")
                      .plain(taskCount(stage))
                      .plain(wanted));
    // A repartition by columns must keep them.
    const bool hasKeys = std::ranges::any_of(stage.operators, [](const StageOperator& node) {
        return node.feedsStage && node.distribution != Distribution::RoundRobin &&
               node.distribution != Distribution::Single;
    });
    if (readsRepartition(stage) && !hasKeys)
        remedy.write(Message::verbatim(".repartition(%1)").plain(wanted));
    return remedy;
}

} // namespace

std::int64_t SparkAdviser::peakCores() const {
    return std::clamp<std::int64_t>(m_job.detail.resources.peakCores.value_or(executorCores()), 1, INT32_MAX);
}

Remedy SparkAdviser::endSpill(const Stage& stage) const {
    // Tasks are not quite even, and cached data takes some of the memory, so each gets only a part of it to fill.
    constexpr double filledShare = 0.8;
    const auto tasks = static_cast<double>(taskCount(stage));
    const double inMemoryBytes =
        static_cast<double>(stage.totals.memorySpilledBytes.value_or(0) > 0 ? *stage.totals.memorySpilledBytes
                                                                            : stage.totals.spilledBytes.value_or(0));
    const double needed = std::max(2 * tasks, (inMemoryBytes / taskMemoryBytes() + tasks) / filledShare);
    const Remedy measured(
        (stage.totals.memorySpilledBytes > 0
             ? Message::tr(
                   "Each task has about %1 for sorting and joining, and spilled data that took %2 more in memory.")
             : Message::tr("Each task has about %1 for sorting and joining, and spilled %2 beyond that."))
            .bytes(taskMemoryBytes())
            .bytes(inMemoryBytes / tasks));
    // Far more tasks than this would cost more in overhead than the spill does.
    constexpr double mostTasks = 50'000;
    if (needed <= mostTasks)
        if (const Remedy smaller = moreTasks(stage, roundedUp(needed));
            smaller.hasFix() || (readsShuffle(stage) && !stage.streamHasState))
            return Remedy(measured).add(smaller);
    constexpr double mostGrowth = 4;
    if (needed / tasks > mostGrowth)
        return Remedy(measured).say(
            Message::tr("No realistic heap would hold that. Cut the stage's input into about %1 "
                        "parts, or drop the columns and rows that it does not need.")
                .count(roundedUp(needed)));
    return Remedy(measured).add(moreHeap(&stage, needed / tasks));
}

Remedy SparkAdviser::moreTasks(const Stage& stage, std::int64_t wanted) const {
    return readsShuffle(stage) ? moreShufflePartitions(stage, wanted) : moreInputSplits(stage, wanted);
}

Remedy SparkAdviser::moreShufflePartitions(const Stage& stage, std::int64_t wanted) const {
    if (Message fixed = fixedPartitioning(stage, wanted); !fixed.empty())
        return Remedy(std::move(fixed));
    const SparkSettings given = settings(&stage);
    const std::int64_t tasks = taskCount(stage);
    const Figure asked = given.shufflePartitions();
    // Adaptive execution does not run in a stream's batches.
    const bool coalesces = given.coalescesPartitions() && stage.stream.empty();
    if (asked && tasks != *asked && (readsRepartition(stage) || !coalesces) &&
        !hasOperator(stage, OperatorKind::ShuffleRead))
        return askInRepartition(stage, wanted);

    Remedy remedy(Message::tr("Use %1 shuffle partitions in place of %2.").count(wanted).count(tasks));
    if (asked && *asked < wanted) {
        constexpr std::string_view initial = "spark.sql.adaptive.coalescePartitions.initialPartitionNum";
        const bool startsHigher = coalesces && given.count(initial);
        given.propose(remedy, startsHigher ? initial : spark_setting::shufflePartitions, std::to_string(wanted), "200");
    }
    const double eachBytes =
        static_cast<double>(stage.totals.shuffleReadBytes.value_or(0)) / static_cast<double>(wanted);
    if (coalesces && eachBytes < static_cast<double>(given.advisoryPartitionBytes())) {
        if (eachBytes < megabyte) {
            remedy.say(Message::tr("Adaptive execution merges partitions this small, so stop it doing that."));
            given.propose(remedy, spark_setting::coalesce, "false", "true");
        } else {
            remedy.say(Message::tr("Adaptive execution merges them up to its advisory size, so lower that."));
            given.propose(remedy, spark_setting::advisorySize, sparkSize(sizeUnder(eachBytes)), "64m");
        }
    }
    return remedy;
}

Remedy SparkAdviser::moreInputSplits(const Stage& stage, std::int64_t wanted) const {
    if (hasOperator(stage, OperatorKind::Coalesce))
        return Remedy(fixedPartitioning(stage, wanted));
    Remedy inCode(Message::tr("Call repartition(%1) straight after the read.").plain(wanted));
    if (!scansSplits(stage))
        return inCode;
    double bytes = 0;
    double files = 0;
    for (const StageOperator& node : stage.operators) {
        bytes += node.kind == OperatorKind::Scan ? static_cast<double>(node.fileBytes.value_or(0)) : 0;
        files += node.kind == OperatorKind::Scan ? static_cast<double>(node.files.value_or(0)) : 0;
    }
    const SparkSettings given = settings(&stage);
    const auto tasks = static_cast<double>(taskCount(stage));
    const std::int64_t splitBytes = sizeUnder(bytes / static_cast<double>(wanted));
    // With a task for each file, nothing shows that these files can be split at all.
    const bool acts = tasks > files || files >= static_cast<double>(wanted);
    if (!acts || splitBytes < 4 * megabyte || splitBytes >= given.maxPartitionBytes())
        return inCode;
    Remedy remedy(Message::tr("Cut the files into splits of %1.").bytes(splitBytes));
    given.propose(remedy, spark_setting::maxPartitionBytes, sparkSize(splitBytes), "128m");
    return remedy;
}

Remedy SparkAdviser::fewerTasks(const Stage& stage, std::int64_t wanted) const {
    if (!readsShuffle(stage))
        return Remedy(Message::tr("The stage has a task for each partition of its input. Call coalesce(%1) where that "
                                  "is made or read.")
                          .plain(wanted));
    if (Message fixed = fixedPartitioning(stage, wanted); !fixed.empty())
        return Remedy(std::move(fixed));
    const SparkSettings given = settings(&stage);
    if (given.shufflePartitions() != taskCount(stage))
        return askInRepartition(stage, wanted);

    // The setting serves every shuffle of the job, and the largest of them must still fit.
    double largestBytes = 0;
    for (const Stage& other : m_stages)
        if (other.isSql && taskCount(other) == taskCount(stage))
            largestBytes = std::max(largestBytes, static_cast<double>(other.totals.shuffleReadBytes.value_or(0)));
    const std::int64_t fitting = std::max(wanted, roundedUp(largestBytes / (64.0 * megabyte)));
    Remedy remedy;
    if (2 * fitting <= taskCount(stage)) {
        remedy.say(Message::tr("Use %1 shuffle partitions in place of %2.").count(fitting).count(taskCount(stage)));
        given.propose(remedy, spark_setting::shufflePartitions, std::to_string(fitting), "200");
    } else if (given.isAtLeast(3, 0) && !given.coalescesPartitions() && stage.stream.empty()) {
        remedy.say(Message::tr("Other stages need all the partitions, so let adaptive execution merge the small "
                               "ones."));
        given.propose(remedy, spark_setting::adaptive, "true", given.adaptive() ? "true" : "false");
        given.propose(remedy, spark_setting::coalesce, "true", "true");
    } else {
        remedy.say(Message::tr("Other stages need all the partitions, so call coalesce(%1) after this shuffle.")
                       .plain(wanted));
    }
    return remedy;
}

Remedy SparkAdviser::evenInput(const Stage& stage, Imbalance imbalance) const {
    if (hasOperator(stage, OperatorKind::CacheScan) || std::ranges::any_of(stage.rdds, &StageRdd::cached))
        return Remedy(Message::tr("The stage reads cached data whose partitions are uneven. Call repartition() before "
                                  "caching it."));
    const SparkSettings given = settings(&stage);
    const std::int64_t splitBytes = std::max(16 * megabyte, sizeUnder(imbalance.usualBytes));
    const bool wasSplit = imbalance.largestBytes <= 1.25 * static_cast<double>(given.maxPartitionBytes());
    if (!scansSplits(stage) || !wasSplit || static_cast<double>(splitBytes) > imbalance.largestBytes / 2)
        return Remedy(Message::tr("One input is far larger than the rest and was read whole. Write it as files of "
                                  "even size, or in a form that can be split: not gzip, nor one huge row group."));
    Remedy remedy(Message::tr("Cut the files into splits of %1.").bytes(splitBytes));
    given.propose(remedy, spark_setting::maxPartitionBytes, sparkSize(splitBytes), "128m");
    return remedy;
}

Remedy SparkAdviser::splitHeavyKeys(const Stage& stage, Imbalance imbalance) const {
    if (!stage.isSql)
        return Remedy(Message::tr("One key holds much of the data, often null or a default. Combine before the "
                                  "shuffle with reduceByKey() or aggregateByKey(), or add a random salt to that key."));
    if (hasOperator(stage, OperatorKind::Window))
        return Remedy(Message::tr("One value of the window's PARTITION BY holds much of the data, often null or a "
                                  "default. Filter it out, or add a column to the PARTITION BY."));
    if (std::ranges::any_of(stage.operators, &StageOperator::shuffledJoin))
        return splitSkewedJoin(stage, imbalance);
    if (readsRepartition(stage) && settings(&stage).isAtLeast(3, 2))
        return Remedy(Message::tr("One value of the columns given to repartition() holds much of the data. Use the "
                                  "REBALANCE hint on them in its place, which splits a large partition."));
    return Remedy(Message::tr("One value of the shuffle's key holds much of the data, often null or a default. "
                              "Filter it out, or work in two steps: first by the key and a random salt, then by the "
                              "key."));
}

Remedy SparkAdviser::splitSkewedJoin(const Stage& stage, Imbalance imbalance) const {
    constexpr std::string_view enabled = "spark.sql.adaptive.skewJoin.enabled";
    constexpr std::string_view threshold = "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes";
    constexpr std::string_view factor = "spark.sql.adaptive.skewJoin.skewedPartitionFactor";
    const SparkSettings given = settings(&stage);
    Remedy byHand(Message::tr("One value of the join key holds much of the data, often null or a default. Join "
                              "the other rows as now, and add that value's rows with a UNION, joined by "
                              "broadcast if they match anything."));
    const double times = imbalance.largestBytes / std::max(1.0, imbalance.usualBytes);
    const bool splittable = given.isAtLeast(3, 0) && stage.stream.empty() && times > 2.5 &&
                            imbalance.largestBytes >= 8 * megabyte &&
                            std::ranges::count_if(stage.operators, &StageOperator::shuffledJoin) == 1 &&
                            std::ranges::none_of(stage.operators, &StageOperator::fullOuter);
    if (!splittable)
        return byHand;

    Remedy remedy(Message::tr("One value of the join key holds much of the data, often null or a default. Adaptive "
                              "execution can split its partition, but only one that is over its threshold. Better "
                              "still, keep that value out of the join."));
    given.propose(remedy, spark_setting::adaptive, "true", given.adaptive() ? "true" : "false");
    given.propose(remedy, enabled, "true", "true");
    // A task's bytes are those of both sides, and the threshold is held against one.
    const std::int64_t wanted = sizeUnder(imbalance.largestBytes / 4);
    if (static_cast<double>(given.bytes(threshold).value_or(256 * megabyte)) > imbalance.largestBytes / 2)
        given.propose(remedy, threshold, sparkSize(wanted), "256m");
    if (times < 1.25 * given.number(factor).value_or(given.isAtLeast(3, 1) ? 5 : 10))
        given.propose(remedy, factor, "2");
    if (!remedy.hasFix())
        return Remedy(Message::tr("Adaptive execution was on and did not split it.")).add(byHand);
    if (static_cast<double>(given.advisoryPartitionBytes()) > imbalance.largestBytes / 4)
        given.propose(remedy, spark_setting::advisorySize, sparkSize(wanted), "64m");
    // Spark leaves a join whole if the aggregate after it relies on its partitioning, unless it is forced.
    const auto join = std::ranges::find_if(stage.operators, &StageOperator::shuffledJoin);
    if (given.isAtLeast(3, 3) &&
        std::ranges::count(join, stage.operators.end(), OperatorKind::Aggregation, &StageOperator::kind) > 1)
        given.propose(remedy, "spark.sql.adaptive.forceOptimizeSkewedJoin", "true");
    return remedy;
}

} // namespace plumbline::advice
