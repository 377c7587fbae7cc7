#pragma once

#include "core/analysis/AnalysisContext.h"
#include "core/readers/Assembler.h"

namespace plumbline {

/// Rebuilds a `DeltaTable` entity. `assembly` is null once its last fragment has gone.
void assembleDeltaTable(Database& database, EntityId id, Assembly* assembly);

/// Takes Work::TableChecks, and checks again the tables whose readers changed.
void analyseTables(AnalysisContext& context);

} // namespace plumbline
