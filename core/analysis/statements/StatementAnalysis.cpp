#include "core/analysis/statements/StatementAnalysis.h"

namespace plumbline {

void assembleTableFacts(Database&, EntityId, Assembly*) {}

void analyseStatements(AnalysisContext&) {}

} // namespace plumbline
