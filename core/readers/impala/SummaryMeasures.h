#pragma once

#include "core/model/Plan.h"
#include "core/readers/impala/PrintedPlan.h"

namespace plumbline::impala {

/// For a source without counters: gives the operators those measurements that follow from the exec summary.
void measureFromSummary(std::vector<Operator>& operators, const PrintedPlan& plan);

} // namespace plumbline::impala
