#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Does the pending work that follows assembling: runs each step of the analysis.
void analysePending(AnalysisContext& context);

/// Changes whenever the same fragments could give other results. A case with another one is analysed again.
std::string analyserVersion();

} // namespace plumbline
