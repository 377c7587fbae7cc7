#include "core/readers/impala/SummaryMeasures.h"

#include <algorithm>

namespace plumbline::impala {
namespace {

/// A count(*) of Parquet or ORC is answered from the files' footers, and such a scan returns a row for each of them.
bool countsFromFooters(const PrintedPlan& plan) {
    return std::ranges::any_of(plan.operators, [](const auto& entry) {
        return entry.second.property("output:").value_or("").contains("sum_init_zero");
    });
}

/// Its last line, with the estimate, shows that the plan is whole and detailed enough to list any predicate.
bool returnsAllItReads(const PlannedOperator& scan) {
    const auto anyLineHas = [&](std::string_view word) {
        return std::ranges::any_of(scan.lines, [word](std::string_view line) { return line.contains(word); });
    };
    const auto filters = [](std::string_view line) {
        return line.contains("predicates") && !line.starts_with("partition predicates");
    };
    return anyLineHas("cardinality=") && std::ranges::none_of(scan.lines, filters) && !anyLineHas("runtime filters") &&
           !anyLineHas("partition key scan") && !anyLineHas("limit:");
}

void measureJoinSides(Operator& join, const Operator* right, const PrintedPlan& plan) {
    join.metrics.add(OperatorMetric::ProbeRows, join.inputRows);
    if (!right || !right->rows)
        return;
    // The summary gives a broadcast's rows for one receiver.
    const double built = plan.operators.at(right->id).rows.value_or(0);
    join.metrics.add(OperatorMetric::BuildRows, *right->rows, built);
    if (join.impala.feederMs) {
        join.metrics.add(OperatorMetric::BuildTime, join.impala.feederMs);
    } else if (join.impala.meanMs && join.inputRows && *right->rows > 0) {
        // The join's time holds both. A row takes at least as long to build as to probe.
        join.metrics.add(OperatorMetric::BuildTime,
                         *join.impala.meanMs * *right->rows / (*right->rows + *join.inputRows));
    }
}

} // namespace

void measureFromSummary(std::vector<Operator>& operators, const PrintedPlan& plan) {
    const PlanIndex index(operators);
    const bool fromFooters = countsFromFooters(plan);
    for (Operator& node : operators) {
        const PlannedOperator& planned = plan.operators.at(node.id);
        if (!node.rows)
            continue;
        node.metrics.instances = planned.instances.value_or(planned.hosts.value_or(1));
        node.metrics.add(OperatorMetric::RowsReturned, node.rows);
        if (node.impala.meanMs)
            node.impala.ownMs = *node.impala.meanMs * node.metrics.instances;
        if (const Operator* first = index.input(node, 0))
            node.inputRows = first->rows;
        if (node.kind == OperatorKind::Join)
            measureJoinSides(node, index.input(node, 1), plan);
        if (node.kind == OperatorKind::Scan && !fromFooters && returnsAllItReads(planned))
            node.metrics.add(OperatorMetric::RowsRead, node.rows);
    }
}

} // namespace plumbline::impala
