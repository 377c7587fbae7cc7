#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::Assemble: rebuilds each entity from its fragments with its family's assembler.
void assembleEntities(AnalysisContext& context);

} // namespace plumbline
