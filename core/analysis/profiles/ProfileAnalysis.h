#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::QueryChecks.
void analyseProfiles(AnalysisContext& context);

} // namespace plumbline
