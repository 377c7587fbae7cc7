#pragma once

#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::hadoop {

/// Adds a counter of MapReduce or Tez to the measure that it belongs to, if any.
void measure(Measures& measures, std::string_view group, std::string_view name, std::int64_t value);
/// Lists a counter of a job or stage for the detail view.
void listCounter(std::vector<Counter>& counters, std::string_view group, std::string_view name, std::int64_t value);

} // namespace plumbline::hadoop
