#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::Assemble: rebuilds each entity from its fragments with its family's assembler. Queries it
/// passes on as Work::MergeQuery.
void assembleEntities(AnalysisContext& context);

} // namespace plumbline
