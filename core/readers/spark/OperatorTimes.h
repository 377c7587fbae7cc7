#pragma once

#include "core/readers/spark/Operators.h"

namespace plumbline::spark {

/// Gives each operator its part of the time that its stages' tasks ran, and each join the rows of its two sides.
///
/// Spark fuses most operators into one loop and times only a few of them. What the timers leave of a stage's time is
/// shared among its other operators by the rows that each handled, and marked as an estimate.
void shareTaskTime(MeasuredPlan& plan, const std::vector<PlanStage>& stages);

} // namespace plumbline::spark
