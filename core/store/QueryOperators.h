#pragma once

#include "core/model/Operator.h"
#include "core/store/Database.h"

// The rows behind the documented view `query_operators`.

namespace plumbline {

struct OperatorRow {
    std::int64_t id = 0;
    std::string title;
    std::string table;
    Figure rows;
    Figure estimatedRows;
    Amount timeMs;
    Figure peakMemoryBytes;
};

std::vector<OperatorRow> operatorRowsOf(const std::vector<Operator>& operators);
void addOperatorRows(Database& database, EntityId query, const std::vector<OperatorRow>& rows);
void removeOperatorRows(Database& database, EntityId query);
/// In the order of the plan.
std::vector<OperatorRow> loadOperatorRows(Database& database, EntityId query);

} // namespace plumbline
