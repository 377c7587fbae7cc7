#include "core/analysis/tables/TableAnalysis.h"

namespace plumbline {

void assembleDeltaTable(Database&, EntityId, Assembly*, Workers&) {}

void analyseTables(AnalysisContext&) {}

} // namespace plumbline
