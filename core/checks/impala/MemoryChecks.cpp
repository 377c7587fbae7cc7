#include "core/checks/query/QueryCheck.h"

#include <algorithm>
#include <cmath>

namespace plumbline::querychecks {
namespace {

constexpr Limit spilledPartitions{"partitions", 0, Unit::Count, Text::tr("Spilled partitions")};
constexpr Limit spilledRuns{"runs", 0, Unit::Count, Text::tr("Spilled runs")};
constexpr Limit memoryOverFactor{"factor", 4, Unit::Factor, Text::tr("Estimate against the peak")};
constexpr Limit memoryUnderFactor{"factor", 2, Unit::Factor, Text::tr("Peak against the estimate")};
constexpr Limit memoryGap{"bytes", gigabyte, Unit::Bytes, Text::tr("Difference")};
constexpr Text spillImpact = Text::tr("The operator's own time, which is the most that not spilling could save.");

/// `bytes` with a fifth to spare, rounded up to a figure that a person would write.
Message memoryLimitFor(double bytes) {
    constexpr double headroom = 1.2;
    constexpr double stepMb = 128;
    const double mb = std::max(std::ceil(bytes * headroom / megabyte / stepMb), 1.0) * stepMb;
    if (mb > 4 * kilobyte || std::fmod(mb, kilobyte) == 0)
        return Message::verbatim("SET MEM_LIMIT=%1g;").plain(std::ceil(mb / kilobyte));
    return Message::verbatim("SET MEM_LIMIT=%1m;").plain(mb);
}

/// To stay in memory a host needs its peak and what it spilled. Where that is not recorded, as much again.
Verdict spillVerdict(const Operator& node, Evidence evidence, Message spilled, Message advice,
                     const QueryFacts& facts) {
    if (*evidence.value == 0)
        return {.message = Message::tr("%1 did not spill.").message(labelOf(node)), .evidence = std::move(evidence)};
    Verdict verdict{.message = std::move(spilled), .advice = std::move(advice), .evidence = std::move(evidence)};
    cite(verdict.evidence, "scratch_bytes", facts.impala.spilledBytes, Unit::Bytes);
    cite(verdict.evidence, "peak_memory_bytes", facts.impala.peakHostBytes, Unit::Bytes);
    if (facts.impala.spilledBytes > 0)
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("The query wrote %1 to scratch space.").bytes(*facts.impala.spilledBytes)});
    if (const Amount peak = facts.impala.peakHostBytes) {
        verdict.advice = Message::sentences(
            {verdict.advice, Message::tr("Or allow each host more than its peak of %1.").bytes(*peak)});
        verdict.fix =
            memoryLimitFor(*peak + (facts.impala.spilledHostBytes > 0 ? *facts.impala.spilledHostBytes : *peak));
    }
    return verdict;
}

Outcome partitionsSpilled(const QueryFacts& facts, const Limits& limits, OperatorKind kind, const Message& advice) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != kind || node.join.algorithm == JoinAlgorithm::NestedLoop)
            return std::nullopt;
        const Amount counted = node.metrics.sum(OperatorMetric::SpilledPartitions);
        if (!counted && node.impala.canSpill)
            return lacking("SpilledPartitions", node);
        const double count = counted.value_or(0);
        Amount faultMs = node.impala.meanMs;
        if (faultMs)
            *faultMs += node.impala.feederMs.value_or(0);
        return gradedOnce(
            spillVerdict(node, evidenceOf(count, limits[spilledPartitions], Unit::Count, "SpilledPartitions"),
                         Message::tr("%1 spilled to disk (partitions: %2).").message(labelOf(node)).count(count),
                         advice, facts),
            count > limits[spilledPartitions], faultMs);
    });
}

Outcome aggregationSpilled(const QueryFacts& facts, const Limits& limits) {
    return partitionsSpilled(
        facts, limits, OperatorKind::Aggregation,
        Message::tr(
            "Group by fewer or narrower columns, and use NDV() where a close count of distinct values will do."));
}

Outcome hashJoinSpilled(const QueryFacts& facts, const Limits& limits) {
    return partitionsSpilled(facts, limits, OperatorKind::Join,
                             Message::tr("Filter the join's right side and take fewer columns from it, or denormalize "
                                         "so that the join is not needed."));
}

Outcome sortSpilled(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Sort || !node.impala.canSpill)
            return std::nullopt;
        Amount runs = node.metrics.sum(OperatorMetric::SpilledRuns);
        if (!runs && node.metrics.sum(OperatorMetric::Merges) == 0)
            runs = 0; // old releases do not count spilled runs, but those are always merged
        if (!runs)
            return lacking("SpilledRuns", node);
        return gradedFurther(
            spillVerdict(node, evidenceOf(*runs, limits[spilledRuns], Unit::Count, "SpilledRuns"),
                         Message::tr("%1 spilled to disk (runs: %2).").message(labelOf(node)).count(*runs),
                         Message::tr("Sort fewer rows or columns, or add a LIMIT."), facts),
            *runs > limits[spilledRuns], node.impala.meanMs, facts, limits);
    });
}

Outcome memoryEstimate(const QueryFacts& facts, const Limits& limits, bool over) {
    // A query that stopped early had not reached its peak.
    if (!facts.impala.executed || (over && facts.query.status != QueryStatus::Succeeded))
        return std::nullopt;
    if (!facts.impala.estimatedHostBytes || !facts.impala.peakHostBytes)
        return lacking(facts.impala.peakHostBytes ? "Estimated Per-Host Mem" : "Per Node Peak Memory Usage");
    const double estimate = *facts.impala.estimatedHostBytes;
    const double peak = *facts.impala.peakHostBytes;
    const double high = over ? estimate : peak;
    const double low = over ? peak : estimate;
    const double limit = limits[over ? memoryOverFactor : memoryUnderFactor];
    Verdict verdict{.message = Message::tr("The planner expected %1 of memory on a host, and the peak was %2.")
                                   .bytes(estimate)
                                   .bytes(peak),
                    .evidence =
                        evidenceOf(high / std::max(low, 1.0), limit, Unit::Factor, "Per Node Peak Memory Usage")};
    verdict.evidence.host = facts.impala.peakHost;
    cite(verdict.evidence, "estimated_bytes", estimate, Unit::Bytes);
    cite(verdict.evidence, "peak_memory_bytes", peak, Unit::Bytes);
    // One that hit its limit would have needed more than it got.
    verdict.fix = memoryLimitFor(facts.query.status == QueryStatus::ExceededMemoryLimit ? 2 * peak : peak);
    const Amount faultMs =
        over && facts.impala.times.queueReason.contains("memory") ? facts.impala.times.queuedMs : std::nullopt;
    return gradedFurther(std::move(verdict), high >= limit * low && high - low >= limits[memoryGap], faultMs, facts,
                         limits);
}

} // namespace

std::vector<QueryCheck> memoryChecks() {
    return {
        {{.id = "aggregation-spilled-partitions",
          .title = Text::tr("Aggregation spilled"),
          .description = Text::tr("Fails when an aggregation ran out of memory and wrote partitions to disk."),
          .advice = Text::tr("Simplify the GROUP BY, raise MEM_LIMIT, or add memory."),
          .impact = spillImpact,
          .limits = {spilledPartitions},
          .role = {.shows = Symptom::Spill, .explains = {Symptom::SlowOperator}}},
         aggregationSpilled},
        {{.id = "hashjoin-spilled-partitions",
          .title = Text::tr("Hash join spilled"),
          .description = Text::tr("Fails when a hash join ran out of memory and wrote partitions to disk."),
          .advice = Text::tr("Filter the join's right side, raise MEM_LIMIT, add memory, or denormalize."),
          .impact = spillImpact,
          .limits = {spilledPartitions},
          .role = {.shows = Symptom::Spill, .explains = {Symptom::SlowOperator}}},
         hashJoinSpilled},
        {{.id = "sort-spilled",
          .title = Text::tr("Sort spilled"),
          .description =
              Text::tr("Warns when a sort wrote runs to disk, and fails if the sort took much of the query's time."),
          .advice = Text::tr("Sort less, or raise MEM_LIMIT."),
          .impact = spillImpact,
          .limits = {spilledRuns, failMs, failShare},
          .role = {.shows = Symptom::Spill, .explains = {Symptom::SlowOperator}}},
         sortSpilled,
         true},
        {{.id = "memory-overestimate",
          .title = Text::tr("Memory overestimated"),
          .description =
              Text::tr("Warns when the planner expected far more memory on a host than any host used, and fails if the "
                       "query queued long for that memory."),
          .advice = Text::tr(
              "Without a MEM_LIMIT, admission control reserves the estimate and keeps other queries waiting. Set "
              "one near the peak."),
          .impact = Text::tr("The time in the queue, if the query waited for memory."),
          .limits = {memoryOverFactor, memoryGap, failMs, failShare},
          .role = {.shows = Symptom::BadEstimate}},
         [](const QueryFacts& facts, const Limits& limits) { return memoryEstimate(facts, limits, true); },
         true},
        {{.id = "memory-underestimate",
          .title = Text::tr("Memory underestimated"),
          .description = Text::tr("Warns when a host used far more memory than the planner expected."),
          .advice = Text::tr(
              "Without a MEM_LIMIT, admission control reserves too little and hosts can run out. Set one above "
              "the peak."),
          .limits = {memoryUnderFactor, memoryGap},
          .role = {.shows = Symptom::BadEstimate}},
         [](const QueryFacts& facts, const Limits& limits) { return memoryEstimate(facts, limits, false); },
         true},
    };
}

} // namespace plumbline::querychecks
