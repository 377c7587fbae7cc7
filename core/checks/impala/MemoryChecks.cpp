#include "core/checks/query/QueryCheck.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit spilledPartitions{"partitions", 0, Unit::Count, Text::tr("Spilled partitions")};
constexpr Limit spilledRuns{"runs", 0, Unit::Count, Text::tr("Spilled runs")};
constexpr Limit spilledBytes{"bytes", 0, Unit::Bytes, Text::tr("Spilled bytes")};
constexpr Limit memoryOverFactor{"factor", 4, Unit::Factor, Text::tr("Estimate against the peak")};
constexpr Limit memoryUnderFactor{"factor", 2, Unit::Factor, Text::tr("Peak against the estimate")};
constexpr Limit memoryGap{"bytes", gigabyte, Unit::Bytes, Text::tr("Difference")};
constexpr Text spillImpact = Text::tr("The operator's own time, which is the most that not spilling could save.");

Verdict spillVerdict(const Operator& node, Evidence evidence, Message spilled, Message words, const QueryFacts& facts) {
    if (*evidence.value == 0)
        return {.message = Message::tr("%1 did not spill.").message(labelOf(node, facts)),
                .evidence = std::move(evidence)};
    Verdict verdict{.message = std::move(spilled), .evidence = std::move(evidence)};
    cite(verdict.evidence, "scratch_bytes", facts.impala.spilledBytes, Unit::Bytes);
    cite(verdict.evidence, "peak_memory_bytes", facts.impala.peakHostBytes, Unit::Bytes);
    if (facts.impala.spilledBytes > 0)
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("The query wrote %1 to scratch space.").bytes(*facts.impala.spilledBytes)});
    advice::Remedy(std::move(words)).add(facts.impalaAdviser.endSpill()).applyTo(verdict);
    return verdict;
}

Outcome partitionsSpilled(const QueryFacts& facts, const Limits& limits, OperatorKind kind, const Message& words) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != kind || node.join.algorithm == JoinAlgorithm::NestedLoop)
            return std::nullopt;
        const Amount counted = node.metrics.sum(OperatorMetric::SpilledPartitions);
        if (!counted && node.impala.canSpill)
            return lacking("SpilledPartitions", node, facts);
        const double count = counted.value_or(0);
        Amount faultMs = node.impala.meanMs;
        if (faultMs)
            *faultMs += node.impala.feederMs.value_or(0);
        return gradedOnce(spillVerdict(node,
                                       evidenceOf(count, limits[spilledPartitions], Unit::Count, "SpilledPartitions"),
                                       (count == 1 ? Message::tr("%1 spilled 1 partition to disk.")
                                                   : Message::tr("%1 spilled %2 partitions to disk."))
                                           .message(labelOf(node, facts))
                                           .count(count),
                                       words, facts),
                          count > limits[spilledPartitions], faultMs);
    });
}

Outcome aggregationSpilled(const QueryFacts& facts, const Limits& limits) {
    return partitionsSpilled(
        facts, limits, OperatorKind::Aggregation,
        lowered(facts.query.sql).contains("distinct")
            ? Message::tr(
                  "Group by fewer or narrower columns, and use NDV() where a close count of distinct values will do.")
            : Message::tr("Group by fewer or narrower columns, or filter the rows before they are grouped."));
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
            return lacking("SpilledRuns", node, facts);
        return gradedAsDiagnosis(spillVerdict(node, evidenceOf(*runs, limits[spilledRuns], Unit::Count, "SpilledRuns"),
                                              (*runs == 1 ? Message::tr("%1 spilled 1 sorted run to disk.")
                                                          : Message::tr("%1 spilled %2 sorted runs to disk."))
                                                  .message(labelOf(node, facts))
                                                  .count(*runs),
                                              Message::tr("Sort fewer rows or columns, or add a LIMIT."), facts),
                                 *runs > limits[spilledRuns], node.impala.meanMs, facts, limits);
    });
}

/// A query log counts the bytes that a query spilled, but not which operator spilled them.
Outcome querySpilled(const QueryFacts& facts, const Limits& limits) {
    const Amount bytes = facts.impala.spilledBytes;
    if (!facts.lacksCounters() || !facts.impala.executed || !bytes)
        return std::nullopt;
    Verdict verdict{.message = *bytes > 0 ? Message::tr("The query spilled %1 to disk.").bytes(*bytes)
                                          : Message::tr("The query spilled nothing to disk."),
                    .evidence = evidenceOf(*bytes, limits[spilledBytes], Unit::Bytes, "ScratchBytesWritten")};
    const Operator* largest = nullptr;
    for (const Operator& node : facts.plan.operators) {
        const bool holdsRows = node.kind == OperatorKind::Aggregation || node.kind == OperatorKind::Sort ||
                               node.kind == OperatorKind::Window || node.join.algorithm == JoinAlgorithm::Hash;
        if (holdsRows && node.impala.canSpill && node.peakMemoryBytes > (largest ? largest->peakMemoryBytes : 0))
            largest = &node;
    }
    if (largest && *bytes > 0) {
        addRemark(verdict, Message::tr("Of the operators that can spill, %1 held the most memory: %2.")
                               .message(labelOf(*largest, facts))
                               .bytes(*largest->peakMemoryBytes));
        verdict.evidence.operatorId = largest->id;
    }
    advice::Remedy(Message::tr("Filter rows and drop columns before the largest join, aggregation or sort."))
        .add(facts.impalaAdviser.endSpill())
        .applyTo(verdict);
    return gradedAsDiagnosis(std::move(verdict), *bytes > limits[spilledBytes],
                             largest ? largest->timeMs : std::nullopt, facts, limits);
}

Outcome memoryEstimate(const QueryFacts& facts, const Limits& limits, bool over) {
    // A query that stopped early had not reached its peak.
    if (!facts.impala.executed || (over && facts.query.status != QueryStatus::Succeeded))
        return std::nullopt;
    // Admission control goes by MEM_LIMIT where there is one, and a query cannot use more than that.
    const Amount memoryLimit = facts.impalaAdviser.memoryLimit();
    const Amount reserved = memoryLimit ? memoryLimit : facts.impala.estimatedHostBytes;
    if (!reserved || !facts.impala.peakHostBytes)
        return lacking(facts.impala.peakHostBytes ? "Estimated Per-Host Mem" : "Per Node Peak Memory Usage");
    const double peak = *facts.impala.peakHostBytes;
    const double high = over ? *reserved : peak;
    const double low = over ? peak : *reserved;
    const double limit = limits[over ? memoryOverFactor : memoryUnderFactor];
    Verdict verdict{
        .message = (memoryLimit ? Message::tr("MEM_LIMIT reserved %1 of memory on a host, and the peak was %2.")
                                : Message::tr("The planner expected %1 of memory on a host, and the peak was %2."))
                       .bytes(*reserved)
                       .bytes(peak),
        .evidence = evidenceOf(high / std::max(low, 1.0), limit, Unit::Factor, "Per Node Peak Memory Usage")};
    verdict.evidence.host = facts.impala.peakHost;
    cite(verdict.evidence, "estimated_bytes", facts.impala.estimatedHostBytes, Unit::Bytes);
    cite(verdict.evidence, "peak_memory_bytes", peak, Unit::Bytes);
    facts.impalaAdviser.reserveThePeak().applyTo(verdict);
    const ImpalaTimes& times = facts.impala.times;
    const Amount faultMs = over && times.queueReason.contains("memory") ? times.queuedMs : std::nullopt;
    return gradedAsDiagnosis(std::move(verdict), high >= limit * low && high - low >= limits[memoryGap], faultMs, facts,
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
        {{.id = "memory-spill",
          .title = Text::tr("Query spilled"),
          .description =
              Text::tr("Warns when a query log says that a query spilled to disk, and fails if its largest "
                       "operator took much of the query's time. A profile has a check for each operator instead."),
          .advice = Text::tr("Join, group and sort less data, or give the query more memory."),
          .impact = Text::tr("The own time of the operator that held the most memory, if the log has an exec summary."),
          .limits = {spilledBytes, failMs, failShare},
          .role = {.shows = Symptom::Spill, .explains = {Symptom::SlowOperator}}},
         querySpilled,
         true},
        {{.id = "memory-overestimate",
          .title = Text::tr("Memory overestimated"),
          .description = Text::tr("Warns when the planner's estimate, or MEM_LIMIT if it was set, is far more memory "
                                  "than any host used, and "
                                  "fails if the query queued long for that memory."),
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
