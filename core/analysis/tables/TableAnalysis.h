#pragma once

#include "core/analysis/AnalysisContext.h"
#include "core/model/TableFacts.h"
#include "core/readers/Assembler.h"
#include "core/readers/delta/Table.h"

namespace plumbline {

/// What a log tells the SQL issues.
TableFacts factsOfDeltaTable(const delta::TableSummary& table);

/// Rebuilds a `DeltaTable` entity. `assembly` is null once its last fragment has gone.
void assembleDeltaTable(Database& database, EntityId id, Assembly* assembly);

/// Takes Work::TableChecks, and checks again the tables whose readers changed.
void analyseTables(AnalysisContext& context);

} // namespace plumbline
