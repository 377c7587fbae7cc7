#include "core/checks/query/QueryCheck.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <set>
#include <utility>

namespace plumbline::querychecks {
namespace {

constexpr Limit underFactor{"factor", 10, Unit::Factor, Text::tr("Rows against the estimate")};
constexpr Limit underRows{"rows", 1e6, Unit::Count, Text::tr("Rows")};
constexpr Limit overFactor{"factor", 100, Unit::Factor, Text::tr("Estimate against the rows")};
constexpr Limit overRows{"rows", 1e6, Unit::Count, Text::tr("Estimated rows")};
constexpr Limit builtRows{"rows", 1e6, Unit::Count, Text::tr("Rows on the right side")};
constexpr Limit buildFactor{"factor", 2, Unit::Factor, Text::tr("Right side against the left")};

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

/// For a log that says whether statistics were at fault, but not whose.
Verdict unnamedStatisticsVerdict(bool atFault, Message none, Message some) {
    return gradedOnce({.message = atFault ? std::move(some) : std::move(none),
                       .advice = Message::tr("The log does not name the table. EXPLAIN the query, which lists it in a "
                                             "warning, and run COMPUTE STATS on that table.")},
                      atFault);
}

Outcome missingStatistics(const QueryFacts& facts, const Limits& /*limits*/) {
    if (facts.impala.lackedStatistics && !facts.impala.hasPlanText)
        return unnamedStatisticsVerdict(*facts.impala.lackedStatistics,
                                        Message::tr("The planner had the statistics that it needed."),
                                        Message::tr("The planner lacked statistics for a table of this query."));
    return statisticsVerdict(facts, facts.impala.tablesMissingStatistics,
                             Message::tr("The planner had the statistics that it needed."),
                             Message::tr("The planner lacked statistics for %1."),
                             statementsFor("COMPUTE STATS %1;", facts.impala.tablesMissingStatistics));
}

Outcome corruptStatistics(const QueryFacts& facts, const Limits& /*limits*/) {
    if (facts.impala.hadCorruptStatistics && !facts.impala.hasPlanText)
        return unnamedStatisticsVerdict(*facts.impala.hadCorruptStatistics,
                                        Message::tr("The planner found no corrupt statistics."),
                                        Message::tr("The planner found corrupt statistics for a table of this query."));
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

/// A scan's estimate does not allow for its runtime filters. Nothing if only the counters, which are missing, could
/// tell.
std::optional<bool> runtimeFiltersDropRows(const Operator& node, const QueryFacts& facts) {
    const Operator* scan = &node;
    // A join's estimate does allow for them, as it would have dropped the same rows.
    for (std::size_t step = 0; scan && scan->inputs.size() == 1 && step < facts.plan.operators.size(); ++step)
        scan = facts.index.input(*scan, 0);
    if (scan && scan->kind == OperatorKind::Scan && facts.lacksCounters() && scan->scan.storage != Storage::Kudu &&
        (scan->impala.expectsFilters || !facts.impala.hasPlanText))
        return std::nullopt;
    return scan && lostRowsToFilters(*scan);
}

Outcome judgeEstimate(const Operator& node, const QueryFacts& facts, const Limits& limits, bool under) {
    if (node.kind == OperatorKind::Exchange || node.impala.repeated || (!under && node.stoppedEarly))
        return std::nullopt;
    // An operator with one input and no estimate of its own expects no more than that input, which is judged itself.
    if (!under && !node.estimatedRows && node.inputs.size() == 1)
        return std::nullopt;
    if (!node.rows || !node.estimatedRows)
        return lacking(node.rows ? "Est. #Rows" : "RowsReturned", node, facts);
    const double high = under ? *node.rows : *node.estimatedRows;
    const double factor = high / std::max(under ? *node.estimatedRows : *node.rows, 1.0);
    const double limit = limits[under ? underFactor : overFactor];
    Verdict verdict{.result =
                        factor >= limit && high >= limits[under ? underRows : overRows] ? Result::Warn : Result::Pass,
                    .message = Message::tr("%1 returned %2 rows; the planner expected %3.")
                                   .message(labelOf(node, facts))
                                   .count(*node.rows)
                                   .count(*node.estimatedRows),
                    .evidence = evidenceOf(factor, limit, Unit::Factor, "RowsReturned")};
    cite(verdict.evidence, "rows", node.rows, Unit::Count);
    cite(verdict.evidence, "estimated_rows", node.estimatedRows, Unit::Count);
    const std::optional<bool> dropped =
        !under && isFlagged(verdict.result) ? runtimeFiltersDropRows(node, facts) : false;
    if (!dropped)
        return lacking("Rows rejected", node, facts);
    if (*dropped) {
        verdict.result = Result::Pass;
        addRemark(verdict, Message::tr("Runtime filters dropped the rest, which no estimate allows for."));
    }
    return verdict;
}

/// `otherwise` words the advice for the blamed operator, where statistics would not help.
void adviseStatisticsOrElse(Outcome& outcome, const QueryFacts& facts, const auto& otherwise) {
    if (!outcome || !isFlagged(outcome->result))
        return;
    const Operator& node = *facts.index.find(*outcome->evidence.operatorId);
    if (!suggestStatistics(*outcome, node, facts))
        outcome->advice = Message::sentences(
            {Message::tr("The scans returned about the rows that the planner expected, so computing statistics again "
                         "would not help."),
             otherwise(node)});
}

Message adviceOnUnderestimate(const Operator& node, const QueryFacts& facts) {
    std::vector<std::string> pairs(std::min(node.join.leftKeys.size(), node.join.rightKeys.size()));
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i] = node.join.leftKeys[i] + " = " + node.join.rightKeys[i];
    const Operator* side = &node;
    const Operator* join = facts.index.reader(node);
    if (join && join->kind == OperatorKind::Exchange)
        side = std::exchange(join, facts.index.reader(*join));
    const bool isHeld = join && join->kind == OperatorKind::Join && facts.index.input(*join, 1) == side;
    return Message::sentences(
        {pairs.empty() ? Message::tr("The planner takes columns to be unrelated, and these are not.")
                       : Message::tr("The planner misjudged how many rows match on %1.")
                             .name(NameKind::Sql, joined(pairs, " AND ")),
         isHeld ? Message::tr("These rows are the right side of %1, which is held in memory. If its left side has "
                              "fewer, swap the two: write SELECT STRAIGHT_JOIN, and begin FROM with the tables that "
                              "give these rows, joined as they are now.")
                      .message(labelOf(*join, facts))
                : Message::tr("If that spoils the join order, set it yourself with SELECT STRAIGHT_JOIN, which joins "
                              "in the order of FROM.")});
}

/// An error is handed up the plan, so the lowest operator that has it is to blame.
Outcome wrongEstimate(const QueryFacts& facts, const Limits& limits, bool under) {
    if (!under && !facts.ranToItsEnd())
        return std::nullopt;
    std::map<std::int64_t, Outcome> outcomes;
    std::set<std::int64_t> inherited;
    for (const Operator& node : facts.plan.operators) {
        const Outcome& outcome = outcomes[node.id] = judgeEstimate(node, facts, limits, under);
        if (!outcome || !isFlagged(outcome->result))
            continue;
        for (const Operator* above = facts.index.reader(node); above && inherited.insert(above->id).second;)
            above = facts.index.reader(*above);
    }
    Outcome worst = worstOperator(facts, [&](const Operator& node) -> Outcome {
        Outcome outcome = inherited.contains(node.id) ? std::nullopt : std::move(outcomes[node.id]);
        if (!outcome || !isFlagged(outcome->result) || !under)
            return outcome;
        return gradedAsDiagnosis(std::move(*outcome), true, consumerMs(node, facts.index), facts, limits);
    });
    adviseStatisticsOrElse(worst, facts, [&](const Operator& node) {
        return under ? adviceOnUnderestimate(node, facts)
                     : Message::tr("The planner takes columns to be unrelated, and these are not. If that "
                                   "makes the query reserve too much memory, set its MEM_LIMIT.");
    });
    return worst;
}

Outcome joinOrder(const QueryFacts& facts, const Limits& limits) {
    // The left side of a query that stopped early was not read to its end.
    if (!facts.ranToItsEnd() && facts.query.status != QueryStatus::ExceededMemoryLimit)
        return std::nullopt;
    Outcome worst = worstOperator(facts, [&](const Operator& join) -> Outcome {
        if (join.kind != OperatorKind::Join || join.impala.repeated || join.stoppedEarly)
            return std::nullopt;
        return judgeJoinSides(join, facts, [&](double built, double probed) {
            const double factor = built / std::max(probed, 1.0);
            return gradedAsDiagnosis(
                {.message = Message::tr("%1 held %2 rows of its right side in memory, for %3 on its left.")
                                .message(labelOf(join, facts))
                                .count(built)
                                .count(probed),
                 .evidence = evidenceOf(factor, limits[buildFactor], Unit::Factor, "BuildRows")},
                built >= limits[builtRows] && factor >= limits[buildFactor],
                partOf(buildMsOf(join), 1 - shareOf(probed, built)), facts, limits);
        });
    });
    adviseStatisticsOrElse(worst, facts, [](const Operator&) {
        return Message::tr("Write the larger input first, and add STRAIGHT_JOIN after SELECT.");
    });
    return worst;
}

} // namespace

std::vector<QueryCheck> estimateChecks() {
    return {
        {{.id = "missing-table-statistics",
          .title = Text::tr("Missing table statistics"),
          .description = Text::tr("Fails when the planner lacked table or column statistics."),
          .advice = Text::tr(
              "Compute the statistics. Without them the planner guesses at join order, broadcasts and memory."),
          .role = {.explains = {Symptom::BadEstimate, Symptom::BadJoin}, .grouping = Grouping::EachTable}},
         missingStatistics},
        {{.id = "corrupt-table-statistics",
          .title = Text::tr("Corrupt table statistics"),
          .description = Text::tr("Fails when the planner found statistics that cannot be right."),
          .advice = Text::tr("Drop the statistics and compute them again."),
          .role = {.explains = {Symptom::BadEstimate, Symptom::BadJoin}, .grouping = Grouping::EachTable}},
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
          .role = {.shows = Symptom::BadEstimate, .explains = {Symptom::BadJoin, Symptom::Spill, Symptom::LateFilter}}},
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
                   .explains = {Symptom::BadJoin, Symptom::Spill, Symptom::SlowOperator, Symptom::LateFilter}}},
         joinOrder,
         true},
    };
}

} // namespace plumbline::querychecks
