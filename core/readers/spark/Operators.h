#pragma once

#include "core/model/Plan.h"
#include "core/readers/spark/SqlRecords.h"

#include <unordered_map>

namespace plumbline::spark {

struct MetricTotal {
    std::int64_t value = -1; ///< negative if it was never set
    std::vector<std::int64_t> stages;
};

/// By accumulator id.
using MetricTotals = std::unordered_map<std::int64_t, MetricTotal>;

/// What is known of an operator while its plan is put together.
struct OperatorTimers {
    Figure reader; ///< the operator that takes its rows
    /// Operators that no exchange separates run in the same stages. Each piece is numbered by its top operator.
    std::int64_t piece = 0;
    std::vector<std::int64_t> reportedBy; ///< the stages that reported one of its metrics, in order
    std::vector<std::int64_t> stages;     ///< those that ran it; for an exchange, those that wrote it
    std::map<std::int64_t, double> ownMsByStage;
    Amount inclusiveMs;
    bool timedInFull = false; ///< its own timers cover all its work
    bool behindCache = false;
    bool usedDiskCache = false;
    std::optional<TableAccess> access;
};

/// The operators of a root execution and of those nested in it. An operator's id is its place in both lists.
struct MeasuredPlan {
    std::vector<Operator> operators;
    std::vector<OperatorTimers> timers;
    bool lacksMetrics = false;
};

/// Joins the plans, the root's first, with their metrics' values. A nested execution becomes an input of the first
/// operator.
MeasuredPlan measurePlans(const std::map<std::int64_t, ExecutionPlan>& plans, const MetricTotals& totals);

/// Such a plan only repeats the command before it.
bool isCommandResult(const ExecutionPlan& plan);

/// The rows that leave the first operator, where the plan counts them.
Figure rowsProducedBy(const std::vector<Operator>& operators);

} // namespace plumbline::spark
