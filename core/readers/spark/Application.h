#pragma once

#include "core/readers/Assembler.h"

namespace plumbline::spark {

/// Replays one application's batches into its job, stages and queries.
void assembleApplication(Assembly& assembly);

} // namespace plumbline::spark
