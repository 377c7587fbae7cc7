#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::Series.
void analyseSeries(AnalysisContext& context);

} // namespace plumbline
