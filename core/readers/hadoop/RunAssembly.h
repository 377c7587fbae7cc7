#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::hadoop {

/// Gives the assembly the run's stages, its job, and a record of its Hive query. `runtime` is MapReduce or Tez, and
/// `source` the fragment that it mainly came from.
void assembleRun(Assembly& assembly, const RunRecord& run, Engine runtime, const Fragment& source);

} // namespace plumbline::hadoop
