#pragma once

#include "core/analysis/AnalysisContext.h"

namespace plumbline {

/// Takes Work::TableChecks, and checks again the tables whose readers changed.
void analyseTables(AnalysisContext& context);

} // namespace plumbline
