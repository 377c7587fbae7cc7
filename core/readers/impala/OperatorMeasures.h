#pragma once

#include "core/readers/impala/Execution.h"
#include "core/readers/impala/Plan.h"

#include <span>

namespace plumbline::impala {

/// Every operator that the plan or the execution knows, in order of id.
std::vector<OperatorFacts> measureOperators(const Profile& profile, const Plan& plan, const Execution& execution);

/// The counters of these nodes and of their helpers.
Tallies tally(const Profile& profile, std::span<const Sample> samples);

} // namespace plumbline::impala
