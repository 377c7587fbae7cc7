#pragma once

#include "core/model/Query.h"
#include "core/readers/spark/Digest.h"
#include "core/readers/spark/Operators.h"

namespace plumbline::spark {

/// All that says how a root execution ended.
struct ExecutionEnding {
    std::optional<ExecutionEnd> end;
    std::optional<JobEvent> failedJob; ///< the first
    bool lastJobCancelled = false;
};

/// Sets the status, the error, the duration and the rows produced.
void concludeQuery(Query& query, const ExecutionEnding& ending, const MeasuredPlan& plan);

/// Notes the broadcast that the query's error comes from, if it does. `run` has its stages already.
void blameBroadcast(SparkRun& run, const MeasuredPlan& plan, std::string_view error);

} // namespace plumbline::spark
