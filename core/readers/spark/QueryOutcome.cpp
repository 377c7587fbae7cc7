#include "core/readers/spark/QueryOutcome.h"

#include "core/readers/spark/Events.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

QueryStatus statusOfFailure(std::string_view error, const MeasuredPlan& plan) {
    // Stopping a stream or a notebook's cell interrupts the thread that waits for the query.
    const bool interrupted = error.starts_with("java.lang.InterruptedException") ||
                             error.starts_with("java.io.InterruptedIOException") ||
                             error.starts_with("java.nio.channels.ClosedByInterruptException");
    if (interrupted || kindOfFailure(error) != JobEvent::Kind::Failed)
        return QueryStatus::Cancelled;
    return plan.operators.empty() ? QueryStatus::AnalysisException : QueryStatus::OtherFailure;
}

bool ranInFailedStage(const Operator& node, const SparkRun& run) {
    return std::ranges::any_of(run.stages, [&](const PlanStage& stage) {
        return stage.failed && std::ranges::find(node.stages, stage.id) != node.stages.end();
    });
}

double bytesBehind(const Operator& exchange, const PlanIndex& index) {
    Amount bytes;
    for (const Operator* below : index.subtree(exchange))
        addTo(bytes, below->metrics.sum(OperatorMetric::FileBytes));
    return exchange.metrics.sum(OperatorMetric::DataSize).value_or(bytes.value_or(0));
}

} // namespace

void concludeQuery(Query& query, const ExecutionEnding& ending, const MeasuredPlan& plan) {
    const std::optional<ExecutionEnd>& end = ending.end;
    if (!end) {
        query.status = QueryStatus::Running;
        return;
    }
    if (end->error && !end->error->empty()) {
        query.status = statusOfFailure(*end->error, plan);
        query.error = *end->error;
    } else if (!end->error && ending.failedJob) {
        query.status = QueryStatus::OtherFailure;
        query.error = ending.failedJob->error;
    } else if (!end->error && ending.lastJobCancelled) {
        query.status = QueryStatus::Cancelled;
    } else {
        query.status = QueryStatus::Succeeded;
        query.rowsProduced = rowsProducedBy(plan.operators);
    }
    query.durationMs = Stage{.startMs = query.startMs, .endMs = end->endMs}.durationMs();
}

void blameBroadcast(SparkRun& run, const MeasuredPlan& plan, std::string_view error) {
    const bool timedOut = error.contains("Could not execute broadcast in");
    const bool refused =
        error.contains("Cannot broadcast the table") || error.contains("memory to build and broadcast");
    // Any stage that sends its rows to the driver can end so, not only that of a broadcast.
    const bool overLimit = error.contains("spark.driver.maxResultSize");
    if (!timedOut && !refused && !overLimit)
        return;
    const PlanIndex index(plan.operators);
    std::pair<bool, double> worst;
    for (const Operator& node : plan.operators) {
        const bool wasSent = node.metrics.sum(OperatorMetric::BroadcastTime) > 0;
        if (node.distribution != Distribution::Broadcast || wasSent || (overLimit && !ranInFailedStage(node, run)))
            continue;
        if (const std::pair rank(!node.stages.empty(), bytesBehind(node, index));
            !run.failedBroadcast || rank > worst) {
            run.failedBroadcast = node.id;
            worst = rank;
        }
    }
    run.broadcastTimedOut = timedOut;
}

} // namespace plumbline::spark
