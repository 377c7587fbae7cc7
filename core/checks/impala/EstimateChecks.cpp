#include "core/checks/query/QueryCheck.h"

#include <algorithm>
#include <set>

namespace plumbline::querychecks {
namespace {

constexpr Limit underFactor{"factor", 10, Unit::Factor, Text::tr("Rows against the estimate")};
constexpr Limit underRows{"rows", 1e6, Unit::Count, Text::tr("Rows")};
constexpr Limit overFactor{"factor", 100, Unit::Factor, Text::tr("Estimate against the rows")};
constexpr Limit overRows{"rows", 1e6, Unit::Count, Text::tr("Estimated rows")};
constexpr Limit builtRows{"rows", 1e6, Unit::Count, Text::tr("Rows on the right side")};
constexpr Limit buildFactor{"factor", 2, Unit::Factor, Text::tr("Right side against the left")};
constexpr Limit explosionFactor{"factor", 10, Unit::Factor, Text::tr("Rows against the larger input")};
constexpr Limit explosionRows{"rows", 1e6, Unit::Count, Text::tr("Rows")};

Outcome statisticsVerdict(const QueryFacts& facts, const std::vector<std::string>& tables, Message none, Message some,
                          Message fix) {
    if (!facts.impala.hasPlanText)
        return facts.impala.executed || facts.impala.cutOff ? Outcome(lacking("Plan")) : std::nullopt;
    Verdict verdict{.message = tables.empty() ? std::move(none) : std::move(some).names(NameKind::Table, tables),
                    .fix = std::move(fix),
                    .evidence = evidenceOf(static_cast<double>(tables.size()), 0, Unit::Count, "")};
    verdict.evidence.tables = tables;
    const std::vector<const Operator*>& operators = facts.index.operators();
    const auto scan = std::ranges::find_if(
        operators, [&](const Operator* node) { return std::ranges::binary_search(tables, node->table); });
    if (scan != operators.end())
        verdict.evidence.operatorId = (*scan)->id;
    return gradedOnce(std::move(verdict), !tables.empty());
}

Outcome missingStatistics(const QueryFacts& facts, const Limits& /*limits*/) {
    return statisticsVerdict(facts, facts.impala.tablesMissingStatistics,
                             Message::tr("The planner had the statistics that it needed."),
                             Message::tr("The planner lacked statistics for %1."),
                             statementsFor("COMPUTE STATS %1;", facts.impala.tablesMissingStatistics));
}

Outcome corruptStatistics(const QueryFacts& facts, const Limits& /*limits*/) {
    return statisticsVerdict(
        facts, facts.impala.tablesWithCorruptStatistics, Message::tr("The planner found no corrupt statistics."),
        Message::tr("The planner found corrupt statistics for %1."),
        statementsFor("DROP STATS %1;\nCOMPUTE STATS %1;", facts.impala.tablesWithCorruptStatistics));
}

/// The time of the operator that was planned on this one's estimate: the next above it that is no exchange.
Amount consumerMs(const Operator& node, const PlanIndex& index) {
    const Operator* reader = index.reader(node);
    if (reader && reader->kind == OperatorKind::Exchange)
        reader = index.reader(*reader);
    return reader && reader->impala.meanMs ? reader->timeMs : std::nullopt;
}

Outcome judgeEstimate(const Operator& node, const Limits& limits, bool under) {
    if (node.kind == OperatorKind::Exchange || node.impala.repeated || (!under && node.stoppedEarly))
        return std::nullopt;
    if (!node.rows || !node.estimatedRows)
        return lacking(node.rows ? "Est. #Rows" : "RowsReturned", node);
    const double high = under ? *node.rows : *node.estimatedRows;
    const double factor = high / std::max(under ? *node.estimatedRows : *node.rows, 1.0);
    const double limit = limits[under ? underFactor : overFactor];
    Verdict verdict{.result =
                        factor >= limit && high >= limits[under ? underRows : overRows] ? Result::Warn : Result::Pass,
                    .message = Message::tr("%1 returned %2 rows; the planner expected %3.")
                                   .message(labelOf(node))
                                   .count(*node.rows)
                                   .count(*node.estimatedRows),
                    .evidence = evidenceOf(factor, limit, Unit::Factor, "RowsReturned")};
    cite(verdict.evidence, "rows", node.rows, Unit::Count);
    cite(verdict.evidence, "estimated_rows", node.estimatedRows, Unit::Count);
    return verdict;
}

/// An error is handed up the plan, so the lowest operator that has it is to blame.
Outcome wrongEstimate(const QueryFacts& facts, const Limits& limits, bool under) {
    if (!under && facts.query.status != QueryStatus::Succeeded)
        return std::nullopt;
    std::map<std::int64_t, Outcome> outcomes;
    std::set<std::int64_t> inherited;
    for (const Operator& node : facts.plan.operators) {
        const Outcome& outcome = outcomes[node.id] = judgeEstimate(node, limits, under);
        if (!outcome || !isFlagged(outcome->result))
            continue;
        for (const Operator* above = facts.index.reader(node); above && inherited.insert(above->id).second;)
            above = facts.index.reader(*above);
    }
    Outcome worst = worstOperator(facts, [&](const Operator& node) -> Outcome {
        Outcome outcome = inherited.contains(node.id) ? std::nullopt : std::move(outcomes[node.id]);
        if (!outcome || !isFlagged(outcome->result) || !under)
            return outcome;
        return gradedFurther(std::move(*outcome), true, consumerMs(node, facts.index), facts, limits);
    });
    if (worst && isFlagged(worst->result))
        suggestStatistics(*worst, *facts.index.find(*worst->evidence.operatorId), facts);
    return worst;
}

/// Calls `judge(join, build rows, probe rows)` for each join that the check `applies` to.
template <class Judge> Outcome worstJoin(const QueryFacts& facts, bool (*applies)(const Operator&), Judge judge) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Join || node.impala.repeated || !applies(node))
            return std::nullopt;
        Amount built = buildRowsOf(node);
        // A nested loop join's separate builder does not say whose it is.
        if (const Operator* right = node.inputs.size() > 1 ? facts.index.find(node.inputs[1]) : nullptr;
            !built && right)
            built = node.join.distribution == Distribution::Broadcast
                        ? right->metrics.largest(OperatorMetric::RowsReturned)
                        : right->metrics.sum(OperatorMetric::RowsReturned);
        const Amount probed = node.metrics.sum(OperatorMetric::ProbeRows);
        if (!built || !probed)
            return lacking(built ? "ProbeRows" : "BuildRows", node);
        Verdict verdict = judge(node, *built, *probed);
        cite(verdict.evidence, "build_rows", built, Unit::Count);
        cite(verdict.evidence, "probe_rows", probed, Unit::Count);
        return verdict;
    });
}

Amount partOf(Amount ms, double share) {
    return ms ? Amount(*ms * share) : ms;
}

Outcome joinOrder(const QueryFacts& facts, const Limits& limits) {
    // The left side of a query that stopped early was not read to its end.
    if (facts.query.status != QueryStatus::Succeeded && facts.query.status != QueryStatus::ExceededMemoryLimit)
        return std::nullopt;
    const auto readToEnd = [](const Operator& join) { return !join.stoppedEarly; };
    Outcome worst = worstJoin(facts, readToEnd, [&](const Operator& join, double built, double probed) {
        const double factor = built / std::max(probed, 1.0);
        return gradedFurther({.message = Message::tr("%1 held %2 rows of its right side in memory, for %3 on its left.")
                                             .message(labelOf(join))
                                             .count(built)
                                             .count(probed),
                              .evidence = evidenceOf(factor, limits[buildFactor], Unit::Factor, "BuildRows")},
                             built >= limits[builtRows] && factor >= limits[buildFactor],
                             partOf(buildMsOf(join), 1 - shareOf(probed, built)), facts, limits);
    });
    if (worst && isFlagged(worst->result))
        suggestStatistics(*worst, *facts.index.find(*worst->evidence.operatorId), facts);
    return worst;
}

Outcome largeBroadcast(const QueryFacts& facts, const Limits& limits) {
    const auto broadcasts = [](const Operator& join) {
        return join.join.algorithm == JoinAlgorithm::Hash && join.join.distribution == Distribution::Broadcast &&
               join.impala.hosts > 1;
    };
    return worstJoin(facts, broadcasts, [&](const Operator& join, double built, double probed) {
        const double hosts = *join.impala.hosts;
        Verdict verdict{.message = Message::tr("%1 sent %2 rows to each of %3 hosts, to join them with %4.")
                                       .message(labelOf(join))
                                       .count(built)
                                       .count(hosts)
                                       .count(probed),
                        .fix = Message::verbatim("JOIN /* +SHUFFLE */"),
                        .evidence = evidenceOf(built, limits[builtRows], Unit::Count, "BuildRows")};
        cite(verdict.evidence, "hosts", hosts, Unit::Count);
        return gradedFurther(std::move(verdict), built >= limits[builtRows] && built * hosts > probed,
                             partOf(buildMsOf(join), 1 - 1 / hosts), facts, limits);
    });
}

Outcome explodingJoin(const QueryFacts& facts, const Limits& limits) {
    return worstJoin(
        facts, [](const Operator&) { return true; },
        [&](const Operator& join, double built, double probed) {
            if (!join.rows)
                return lacking("RowsReturned", join);
            const double input = std::max(built, probed);
            const double factor = *join.rows / std::max(input, 1.0);
            return gradedFurther(
                {.message = Message::tr("%1 made %2 rows of %3 and %4.")
                                .message(labelOf(join))
                                .count(*join.rows)
                                .count(probed)
                                .count(built),
                 .evidence = evidenceOf(factor, limits[explosionFactor], Unit::Factor, "RowsReturned")},
                factor >= limits[explosionFactor] && *join.rows >= limits[explosionRows],
                partOf(join.impala.meanMs, 1 - shareOf(input, *join.rows)), facts, limits);
        });
}

} // namespace

std::vector<QueryCheck> estimateChecks() {
    return {
        {{.id = "missing-table-statistics",
          .title = Text::tr("Missing table statistics"),
          .description = Text::tr("Fails when the planner lacked table or column statistics."),
          .advice = Text::tr(
              "Compute the statistics. Without them the planner guesses at join order, broadcasts and memory."),
          .role = {.explains = {Symptom::BadEstimate, Symptom::BadJoin, Symptom::Spill, Symptom::SlowOperator,
                                Symptom::LateFilter},
                   .grouping = Grouping::EachTable}},
         missingStatistics},
        {{.id = "corrupt-table-statistics",
          .title = Text::tr("Corrupt table statistics"),
          .description = Text::tr("Fails when the planner found statistics that cannot be right."),
          .advice = Text::tr("Drop the statistics and compute them again."),
          .role = {.explains = {Symptom::BadEstimate, Symptom::BadJoin, Symptom::Spill, Symptom::SlowOperator,
                                Symptom::LateFilter},
                   .grouping = Grouping::EachTable}},
         corruptStatistics},
        {{.id = "cardinality-underestimate",
          .title = Text::tr("Rows underestimated"),
          .description = Text::tr(
              "Warns at the lowest operator that returned far more rows than the planner expected, and fails if the "
              "operator that took them cost much of the query's time."),
          .advice = Text::tr(
              "Compute the statistics again. If they are current, the columns are correlated: set the join order "
              "with STRAIGHT_JOIN."),
          .impact = Text::tr("The time of the operator that took those rows."),
          .limits = {underFactor, underRows, failMs, failShare},
          .role = {.shows = Symptom::BadEstimate,
                   .explains = {Symptom::BadJoin, Symptom::Spill, Symptom::SlowOperator, Symptom::LateFilter}}},
         [](const QueryFacts& facts, const Limits& limits) { return wrongEstimate(facts, limits, true); },
         true},
        {{.id = "cardinality-overestimate",
          .title = Text::tr("Rows overestimated"),
          .description =
              Text::tr("Warns at the lowest operator that returned far fewer rows than the planner expected, unless a "
                       "LIMIT stopped it."),
          .advice = Text::tr(
              "Compute the statistics again. High estimates reserve too much memory and can spoil the join order."),
          .limits = {overFactor, overRows},
          .role = {.shows = Symptom::BadEstimate}},
         [](const QueryFacts& facts, const Limits& limits) { return wrongEstimate(facts, limits, false); },
         true},
        {{.id = "join-order",
          .title = Text::tr("Join order"),
          .description = Text::tr(
              "Warns when a join held a large input in memory and streamed a smaller one, and fails if that cost "
              "much of the query's time."),
          .advice = Text::tr("Compute statistics, or write the larger input first and add STRAIGHT_JOIN after SELECT."),
          .impact = Text::tr("The time to build, less what the smaller input would take."),
          .limits = {builtRows, buildFactor, failMs, failShare},
          .role = {.shows = Symptom::BadJoin,
                   .explains = {Symptom::Spill, Symptom::SlowOperator, Symptom::LateFilter}}},
         joinOrder,
         true},
        {{.id = "large-broadcast",
          .title = Text::tr("Large broadcast"),
          .description = Text::tr(
              "Warns when a join copied a large input to every host, more rows in all than its other input has, and "
              "fails if that cost much of the query's time."),
          .advice =
              Text::tr("Partition both sides with a hint after JOIN, or compute statistics so that the planner does."),
          .impact = Text::tr("The time to build, less a host's share of it."),
          .limits = {builtRows, failMs, failShare},
          .role = {.shows = Symptom::BadJoin,
                   .explains = {Symptom::Spill, Symptom::SlowOperator, Symptom::LateFilter}}},
         largeBroadcast,
         true},
        {{.id = "exploding-join",
          .title = Text::tr("Exploding join"),
          .description = Text::tr(
              "Warns when a join returned many times the rows of its larger input, and fails if that cost much of "
              "the query's time."),
          .advice = Text::tr(
              "Look for a missing join condition, or for keys that repeat on both sides. Aggregate one side first."),
          .impact = Text::tr("The join's time, in proportion to the added rows."),
          .limits = {explosionFactor, explosionRows, failMs, failShare},
          .role = {.explains = {Symptom::BadEstimate, Symptom::Spill, Symptom::SlowOperator}}},
         explodingJoin,
         true},
    };
}

} // namespace plumbline::querychecks
