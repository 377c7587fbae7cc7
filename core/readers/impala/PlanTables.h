#pragma once

#include "core/model/Plan.h"
#include "core/model/TableFacts.h"
#include "core/readers/impala/PrintedPlan.h"

namespace plumbline::impala {

/// What the plan's scans, and the rows that its aggregations returned, say of the tables. One for each scan.
std::vector<TableFacts> tableFactsOf(const PrintedPlan& plan, const PlanIndex& operators);

/// Adds `other` to what is known of the same table. Of two figures the one observed later wins.
void addTableFacts(TableFacts& known, const TableFacts& other);

} // namespace plumbline::impala
