#pragma once

#include "core/readers/spark/Operators.h"

namespace plumbline::spark {

/// A stage that failed or was cancelled. Often none of its tasks reported a metric.
struct StoppedStage {
    std::int64_t id = 0;
    std::string signature; ///< as Stage::signature, which names some of its operators
};

/// Works out which stages ran each operator, also for those that have no metrics.
void assignStages(MeasuredPlan& plan, const std::vector<StoppedStage>& stopped);

/// Gives a stage the operators that it ran, the top one first, with the exchanges that feed it. Those that only
/// rename or convert columns are left out.
void addPlanToStage(const MeasuredPlan& plan, std::int64_t stageId, Stage& stage);

} // namespace plumbline::spark
