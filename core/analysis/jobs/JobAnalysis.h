#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::JobChecks.
void analyseJobs(AnalysisContext& context);

} // namespace plumbline
