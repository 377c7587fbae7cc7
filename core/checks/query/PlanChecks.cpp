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

Outcome statisticsVerdict(const ProfileFacts& facts, const std::vector<std::string>& tables, Message none, Message some,
                          Message fix) {
    if (!facts.hasPlan)
        return facts.executed || facts.cutOff ? Outcome(lacking("Plan")) : std::nullopt;
    Verdict verdict{.message = tables.empty() ? std::move(none) : std::move(some).names(NameKind::Table, tables),
                    .fix = std::move(fix),
                    .evidence = evidenceOf(static_cast<double>(tables.size()), 0, Unit::Count, "")};
    verdict.evidence.tables = tables;
    const auto scan = std::ranges::find_if(facts.operators, [&](const OperatorFacts& node) {
        return std::ranges::binary_search(tables, node.scan.table);
    });
    if (scan != facts.operators.end())
        verdict.evidence.operatorId = scan->id;
    return gradedOnce(std::move(verdict), !tables.empty());
}

Outcome missingStatistics(const ProfileFacts& facts, const Limits& /*limits*/) {
    return statisticsVerdict(facts, facts.tablesMissingStatistics,
                             Message::tr("The planner had the statistics that it needed."),
                             Message::tr("The planner lacked statistics for %1."),
                             statementsFor("COMPUTE STATS %1;", facts.tablesMissingStatistics));
}

Outcome corruptStatistics(const ProfileFacts& facts, const Limits& /*limits*/) {
    return statisticsVerdict(facts, facts.tablesWithCorruptStatistics,
                             Message::tr("The planner found no corrupt statistics."),
                             Message::tr("The planner found corrupt statistics for %1."),
                             statementsFor("DROP STATS %1;\nCOMPUTE STATS %1;", facts.tablesWithCorruptStatistics));
}

using Readers = std::map<std::int64_t, const OperatorFacts*>;

Readers readersOf(const ProfileFacts& facts) {
    Readers readers;
    for (const OperatorFacts& node : facts.operators)
        for (const std::int64_t input : node.inputs)
            readers.emplace(input, &node);
    return readers;
}

/// The time of the operator that was planned on this one's estimate: the next above it that is no exchange.
Amount consumerMs(const OperatorFacts& node, const Readers& readers) {
    auto reader = readers.find(node.id);
    if (reader != readers.end() && reader->second->kind == OperatorKind::Exchange)
        reader = readers.find(reader->second->id);
    if (reader == readers.end() || !reader->second->meanMs)
        return std::nullopt;
    return *reader->second->meanMs + reader->second->feederMs.value_or(0);
}

Outcome judgeEstimate(const OperatorFacts& node, const Limits& limits, bool under) {
    if (node.kind == OperatorKind::Exchange || node.repeated || (!under && node.stoppedEarly))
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
Outcome wrongEstimate(const ProfileFacts& facts, const Limits& limits, bool under) {
    if (!under && facts.status != QueryStatus::Succeeded)
        return std::nullopt;
    const Readers readers = readersOf(facts);
    std::map<std::int64_t, Outcome> outcomes;
    std::set<std::int64_t> inherited;
    for (const OperatorFacts& node : facts.operators) {
        const Outcome& outcome = outcomes[node.id] = judgeEstimate(node, limits, under);
        if (!outcome || !isFlagged(outcome->result))
            continue;
        for (auto above = readers.find(node.id); above != readers.end() && inherited.insert(above->second->id).second;)
            above = readers.find(above->second->id);
    }
    Outcome worst = worstOperator(facts, [&](const OperatorFacts& node) -> Outcome {
        Outcome outcome = inherited.contains(node.id) ? std::nullopt : std::move(outcomes[node.id]);
        if (!outcome || !isFlagged(outcome->result) || !under)
            return outcome;
        return gradedFurther(std::move(*outcome), true, consumerMs(node, readers), facts, limits);
    });
    if (worst && isFlagged(worst->result))
        suggestStatistics(*worst, *facts.find(*worst->evidence.operatorId), facts);
    return worst;
}

/// Calls `judge(join, build rows, probe rows)` for each join that the check `applies` to.
template <class Judge>
Outcome worstJoin(const ProfileFacts& facts, bool (*applies)(const OperatorFacts&), Judge judge) {
    return worstOperator(facts, [&](const OperatorFacts& node) -> Outcome {
        if (!node.isJoin() || node.repeated || !applies(node))
            return std::nullopt;
        Amount built = buildRowsOf(node);
        // A nested loop join's separate builder does not say whose it is.
        if (const OperatorFacts* right = node.inputs.size() > 1 ? facts.find(node.inputs[1]) : nullptr; !built && right)
            built = node.broadcast ? right->counters.largest(Metric::RowsReturned)
                                   : right->counters.sum(Metric::RowsReturned);
        const Amount probed = node.counters.sum(Metric::ProbeRows);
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

Outcome joinOrder(const ProfileFacts& facts, const Limits& limits) {
    // The left side of a query that stopped early was not read to its end.
    if (facts.status != QueryStatus::Succeeded && facts.status != QueryStatus::ExceededMemoryLimit)
        return std::nullopt;
    const auto readToEnd = [](const OperatorFacts& join) { return !join.stoppedEarly; };
    Outcome worst = worstJoin(facts, readToEnd, [&](const OperatorFacts& join, double built, double probed) {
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
        suggestStatistics(*worst, *facts.find(*worst->evidence.operatorId), facts);
    return worst;
}

Outcome largeBroadcast(const ProfileFacts& facts, const Limits& limits) {
    const auto broadcasts = [](const OperatorFacts& join) {
        return join.kind == OperatorKind::HashJoin && join.broadcast && join.hosts > 1;
    };
    return worstJoin(facts, broadcasts, [&](const OperatorFacts& join, double built, double probed) {
        const double hosts = *join.hosts;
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

Outcome explodingJoin(const ProfileFacts& facts, const Limits& limits) {
    return worstJoin(
        facts, [](const OperatorFacts&) { return true; },
        [&](const OperatorFacts& join, double built, double probed) {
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
                partOf(join.meanMs, 1 - shareOf(input, *join.rows)), facts, limits);
        });
}

} // namespace

std::vector<QueryCheck> planChecks() {
    return {
        {{"missing-table-statistics", Text::tr("Missing table statistics"),
          Text::tr("Fails when the planner lacked table or column statistics."),
          Text::tr("Compute the statistics. Without them the planner guesses at join order, broadcasts and memory.")},
         missingStatistics},
        {{"corrupt-table-statistics", Text::tr("Corrupt table statistics"),
          Text::tr("Fails when the planner found statistics that cannot be right."),
          Text::tr("Drop the statistics and compute them again.")},
         corruptStatistics},
        {{"cardinality-underestimate",
          Text::tr("Rows underestimated"),
          Text::tr(
              "Warns at the lowest operator that returned far more rows than the planner expected, and fails if the "
              "operator that took them cost much of the query's time."),
          Text::tr("Compute the statistics again. If they are current, the columns are correlated: set the join order "
                   "with STRAIGHT_JOIN."),
          Text::tr("The time of the operator that took those rows."),
          {underFactor, underRows, failMs, failShare}},
         [](const ProfileFacts& facts, const Limits& limits) { return wrongEstimate(facts, limits, true); },
         true},
        {{"cardinality-overestimate",
          Text::tr("Rows overestimated"),
          Text::tr("Warns at the lowest operator that returned far fewer rows than the planner expected, unless a "
                   "LIMIT stopped it."),
          Text::tr(
              "Compute the statistics again. High estimates reserve too much memory and can spoil the join order."),
          {},
          {overFactor, overRows}},
         [](const ProfileFacts& facts, const Limits& limits) { return wrongEstimate(facts, limits, false); },
         true},
        {{"join-order",
          Text::tr("Join order"),
          Text::tr("Warns when a join held a large input in memory and streamed a smaller one, and fails if that cost "
                   "much of the query's time."),
          Text::tr("Compute statistics, or write the larger input first and add STRAIGHT_JOIN after SELECT."),
          Text::tr("The time to build, less what the smaller input would take."),
          {builtRows, buildFactor, failMs, failShare}},
         joinOrder,
         true},
        {{"large-broadcast",
          Text::tr("Large broadcast"),
          Text::tr(
              "Warns when a join copied a large input to every host, more rows in all than its other input has, and "
              "fails if that cost much of the query's time."),
          Text::tr("Partition both sides with a hint after JOIN, or compute statistics so that the planner does."),
          Text::tr("The time to build, less a host's share of it."),
          {builtRows, failMs, failShare}},
         largeBroadcast,
         true},
        {{"exploding-join",
          Text::tr("Exploding join"),
          Text::tr("Warns when a join returned many times the rows of its larger input, and fails if that cost much of "
                   "the query's time."),
          Text::tr(
              "Look for a missing join condition, or for keys that repeat on both sides. Aggregate one side first."),
          Text::tr("The join's time, in proportion to the added rows."),
          {explosionFactor, explosionRows, failMs, failShare}},
         explodingJoin,
         true},
    };
}

} // namespace plumbline::querychecks
