#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::QueryChecks, which a changed limit makes. A new query is checked as its records are merged.
void analyseProfiles(AnalysisContext& context);

} // namespace plumbline
