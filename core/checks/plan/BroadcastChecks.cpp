#include "core/checks/plan/PlanCheck.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit smallSideBytes{"bytes", 10 * megabyte, Unit::Bytes, Text::tr("Size of a small side")};
constexpr Limit mediumSideBytes{"medium-bytes", 100 * megabyte, Unit::Bytes,
                                Text::tr("Size of a small side beside a huge one")};
constexpr Limit hugeSideBytes{"huge-bytes", 10 * gigabyte, Unit::Bytes, Text::tr("Size of a huge side")};
constexpr Limit broadcastRows{"rows", 1e6, Unit::Count, Text::tr("Impala: rows on the right side")};
constexpr Limit broadcastBytes{"spark-bytes", gigabyte, Unit::Bytes, Text::tr("Spark: largest broadcast")};

/// One input of a join, from the join down to the exchange that brings its rows.
struct JoinSide {
    std::vector<const Operator*> path; ///< ends in the exchange, or in what reuses one
    const Operator* exchange = nullptr;
    Amount bytes;
};

JoinSide sideOf(const Operator& join, std::size_t place, const QueryFacts& facts) {
    constexpr std::size_t mostSteps = 8;
    JoinSide side;
    for (const Operator* node = facts.index.input(join, place); node && side.path.size() < mostSteps;
         node = facts.index.input(*node, 0)) {
        side.path.push_back(node);
        const Operator* source = node->spark.reused ? facts.index.find(*node->spark.reused) : node;
        if (source && source->kind == OperatorKind::Exchange) {
            side.exchange = source;
            side.bytes = source->metrics.sum(facts.plan.impala ? OperatorMetric::BytesSent : OperatorMetric::DataSize);
            break;
        }
        // A filter or the last step of an aggregation only makes the side smaller than its exchange.
        if (!node->passesRowsOn() && node->kind != OperatorKind::Filter && node->kind != OperatorKind::Aggregation)
            break;
    }
    return side;
}

/// The side whose unmatched rows a join keeps cannot be broadcast, as each task would return them.
bool mayBroadcast(JoinType type, bool left) {
    using enum JoinType;
    if (type == Inner || type == Cross)
        return true;
    return left ? type == RightOuter : type == LeftOuter || type == LeftSemi || type == LeftAnti;
}

Gain gainOfBroadcasting(const Operator& join, const JoinSide& large, const QueryFacts& facts) {
    Gain gain(facts);
    // An exchange that an aggregation needs stays, and so does one that other operators read.
    const auto needsExchange = [](const Operator* node) {
        return node->kind == OperatorKind::Aggregation || node->kind == OperatorKind::Window;
    };
    if (std::ranges::any_of(large.path, needsExchange))
        return gain.ofWallTime(0);
    for (const Operator* node : large.path)
        if (node->kind == OperatorKind::Sort || node->kind == OperatorKind::ShuffleRead ||
            node->kind == OperatorKind::Exchange)
            gain.ofOperator(*node, 1);
    // Looking a key up in a small table is about twice as fast as merging.
    return gain.ofOperator(join, join.join.algorithm == JoinAlgorithm::SortMerge ? 0.5 : 0);
}

Outcome judgeShuffledJoin(const Operator& join, const QueryFacts& facts, const Limits& limits) {
    const JoinSide left = sideOf(join, 0, facts);
    const JoinSide right = sideOf(join, 1, facts);
    if (!left.exchange || !right.exchange)
        return std::nullopt;
    if (!left.bytes || !right.bytes)
        return lackingFigure("TotalBytesSent", "data size", left.bytes ? *right.exchange : *left.exchange, facts);
    const bool smallLeft = *left.bytes < *right.bytes;
    const JoinSide& small = smallLeft ? left : right;
    const JoinSide& large = smallLeft ? right : left;
    const double limit = limits[*large.bytes >= limits[hugeSideBytes] ? mediumSideBytes : smallSideBytes];
    const Message smallName = dataOf(*small.exchange, facts);
    Verdict verdict{.message = Message::tr("%1 shuffled %2 of %3 to join it with %4 of %5.")
                                   .message(labelOf(join, facts))
                                   .bytes(*large.bytes)
                                   .message(dataOf(*large.exchange, facts))
                                   .bytes(*small.bytes)
                                   .message(smallName),
                    .evidence = evidenceOf(*small.bytes, limit, Unit::Bytes, "")};
    verdict.evidence.tables = sourcesOf(*small.exchange, facts);
    cite(verdict.evidence, "shuffled_bytes", large.bytes, Unit::Bytes);
    // Every executor gets a copy, so a broadcast pays only beside a far larger side.
    constexpr double leastRatio = 10;
    const bool missed = *small.bytes < limit &&
                        *large.bytes >= std::max(leastRatio * *small.bytes, limits[smallSideBytes]) &&
                        mayBroadcast(join.join.type, smallLeft);
    if (missed)
        facts.adviser().broadcast(*small.exchange, smallName, *small.bytes).applyTo(verdict);
    return gradedCause(std::move(verdict), missed, gainOfBroadcasting(join, large, facts), facts, limits);
}

Outcome missedBroadcast(const QueryFacts& facts, const Limits& limits) {
    const auto judge = [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Join || node.join.distribution != Distribution::Hash)
            return std::nullopt;
        return judgeShuffledJoin(node, facts, limits);
    };
    return worstOperator(facts, judge, Worse::Lower);
}

/// Impala builds a copy on each host, so it goes by the rows that this makes in all.
Outcome judgeCopiesOnHosts(const Operator& join, const QueryFacts& facts, const Limits& limits) {
    if (join.join.algorithm != JoinAlgorithm::Hash || join.impala.repeated || join.impala.hosts <= 1)
        return std::nullopt;
    return judgeJoinSides(join, facts, [&](double built, double probed) {
        const double hosts = *join.impala.hosts;
        Verdict verdict{.message = Message::tr("%1 sent %2 rows to each of %3 hosts, to join them with %4.")
                                       .message(labelOf(join, facts))
                                       .count(built)
                                       .count(hosts)
                                       .count(probed),
                        .evidence = evidenceOf(built, limits[broadcastRows], Unit::Count, "BuildRows")};
        cite(verdict.evidence, "hosts", hosts, Unit::Count);
        const bool tooLarge = built >= limits[broadcastRows] && built * hosts > probed;
        if (tooLarge)
            facts.adviser().stopBroadcast(join, {}).applyTo(verdict);
        return gradedAsDiagnosis(std::move(verdict), tooLarge, partOf(buildMsOf(join), 1 - 1 / hosts), facts, limits);
    });
}

Verdict failedBroadcastVerdict(const Operator& join, const Operator& exchange, const QueryFacts& facts) {
    const bool timedOut = facts.spark.broadcastTimedOut;
    Verdict verdict{.result = Result::Fail,
                    .message = (timedOut ? Message::tr("The query failed because the broadcast of %1 for %2 timed out.")
                                         : Message::tr("The query failed because %1 is too large to broadcast for %2."))
                                   .message(dataOf(exchange, facts))
                                   .message(labelOf(join, facts)),
                    .failsInStrictMode = true,
                    .causedFailure = true};
    Amount fileBytes;
    for (const Operator* below : facts.index.subtree(exchange))
        addTo(fileBytes, below->metrics.sum(OperatorMetric::FileBytes));
    if (fileBytes)
        addRemark(verdict, Message::tr("That side reads %1 of files.").bytes(*fileBytes));
    advice::Remedy remedy = facts.adviser().stopBroadcast(join, exchange.metrics.sum(OperatorMetric::DataSize));
    if (timedOut)
        remedy.say(Message::tr("If that side is small, it was slow to compute or waited for executors: then raise "
                               "spark.sql.broadcastTimeout instead."));
    remedy.applyTo(verdict);
    verdict.impactMs = figureOf(facts.timeMs);
    return verdict;
}

/// Spark collects the rows on its driver, builds one table of them there, and sends that out.
Outcome judgeCopyOnDriver(const Operator& join, const QueryFacts& facts, const Limits& limits) {
    const Operator* exchange = sideOf(join, join.join.buildsLeft ? 0 : 1, facts).exchange;
    if (!exchange)
        return std::nullopt;
    const Amount bytes = exchange->metrics.sum(OperatorMetric::DataSize);
    Verdict verdict;
    if (facts.spark.failedBroadcast == exchange->id) {
        verdict = failedBroadcastVerdict(join, *exchange, facts);
    } else if (!bytes) {
        return lackingFigure("", "data size", *exchange, facts);
    } else {
        verdict = {.message = Message::tr("%1 broadcast %2 of %3 to every executor.")
                                  .message(labelOf(join, facts))
                                  .bytes(*bytes)
                                  .message(dataOf(*exchange, facts)),
                   .evidence = evidenceOf(*bytes, limits[broadcastBytes], Unit::Bytes, "")};
        const bool tooLarge = *bytes > limits[broadcastBytes];
        if (tooLarge)
            facts.adviser().stopBroadcast(join, bytes).applyTo(verdict);
        const Amount driverMs = exchange->metrics.sum(OperatorMetric::BroadcastTime);
        verdict = gradedByEngine(std::move(verdict), tooLarge, Gain(facts).ofWallTime(driverMs), facts, limits);
    }
    verdict.evidence.operatorId = exchange->id;
    verdict.evidence.stage = exchange->stages.empty() ? "" : exchange->stages.front();
    verdict.evidence.tables = sourcesOf(*exchange, facts);
    return verdict;
}

Outcome largeBroadcast(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Join || node.join.distribution != Distribution::Broadcast)
            return std::nullopt;
        return facts.plan.impala ? judgeCopiesOnHosts(node, facts, limits) : judgeCopyOnDriver(node, facts, limits);
    });
}

} // namespace

std::vector<QueryCheck> broadcastChecks() {
    using enum Symptom;
    return {
        {{.id = "missed-broadcast",
          .title = Text::tr("Missed broadcast"),
          .description = Text::tr("Warns when a join shuffled a large side although its other side is small enough to "
                                  "broadcast, and fails if that cost much of the query's time."),
          .advice = Text::tr("Broadcast the small side, with a hint or by undoing the setting that forbade it."),
          .impact = Text::tr("The time to shuffle and sort the large side, and half of the time to merge."),
          .limits = cause::limitsWith({smallSideBytes, mediumSideBytes, hugeSideBytes}),
          .role = {.shows = BadJoin,
                   .explains = {Spill, GarbageCollection, SlowTask, UnevenData, TaskWait, FewTasks, SlowOperator}}},
         missedBroadcast,
         true},
        {{.id = "large-broadcast",
          .title = Text::tr("Large broadcast"),
          .description =
              Text::tr("Warns when a join copied a large input to every host, and fails if that cost much of "
                       "the query's time or made it fail. Impala goes by rows, and Spark by bytes."),
          .advice =
              Text::tr("Have the join shuffle both sides: drop the hint, lower the threshold, or compute statistics."),
          .impact = Text::tr("Impala: the time to build, less a host's share of it. Spark: the driver's time to build "
                             "and send it, or the whole query if it failed."),
          .limits = limitsOfBothEngines({broadcastRows, broadcastBytes}),
          .role = {.shows = BadJoin,
                   .explains = {Spill, SlowOperator, LateFilter, GarbageCollection, OutOfMemory, FailedTasks}}},
         largeBroadcast,
         true},
    };
}

} // namespace plumbline::querychecks
