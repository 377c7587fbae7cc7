#pragma once

#include "core/model/Operator.h"
#include "core/readers/impala/PrintedPlan.h"

namespace plumbline::impala {

/// An operator with its title, its kind and what the plan says of it, and no measurements yet.
/// `nodeKind` is the profile's name for it, such as "HASH_JOIN", or empty if it never ran.
Operator describeOperator(const PlannedOperator& planned, std::string_view nodeKind);

} // namespace plumbline::impala
