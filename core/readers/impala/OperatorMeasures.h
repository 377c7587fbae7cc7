#pragma once

#include "core/model/Plan.h"
#include "core/readers/impala/Execution.h"
#include "core/readers/impala/PrintedPlan.h"

#include <span>

namespace plumbline::impala {

/// Every operator that the plan or the execution knows, the root first.
std::vector<Operator> measureOperators(const Profile& profile, const PrintedPlan& plan, const Execution& execution,
                                       const std::vector<HostUse>& hosts);

/// The counters of these nodes and of their helpers.
OperatorMetrics tally(const Profile& profile, std::span<const Sample> samples);

} // namespace plumbline::impala
