#include "core/store/QueryOperators.h"

namespace plumbline {

std::vector<OperatorRow> operatorRowsOf(const std::vector<Operator>& operators) {
    std::vector<OperatorRow> rows;
    rows.reserve(operators.size());
    for (const Operator& node : operators)
        rows.push_back({node.id, node.title, node.table, figureOf(node.rows), figureOf(node.estimatedRows), node.timeMs,
                        figureOf(node.peakMemoryBytes)});
    return rows;
}

void addOperatorRows(Database& database, EntityId query, const std::vector<OperatorRow>& rows) {
    std::int64_t position = 0;
    for (const OperatorRow& row : rows)
        database.execute("INSERT INTO operators VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", query, position++, row.id,
                         row.title, orNull(row.table), row.rows, row.estimatedRows, row.timeMs, row.peakMemoryBytes);
}

void removeOperatorRows(Database& database, EntityId query) {
    database.execute("DELETE FROM operators WHERE query = ?", query);
}

std::vector<OperatorRow> loadOperatorRows(Database& database, EntityId query) {
    std::vector<OperatorRow> operators;
    for (Rows rows =
             database.select("SELECT operator_id, operator, table_name, rows_produced, estimated_rows, time_ms, "
                             "peak_memory_bytes FROM operators WHERE query = ? ORDER BY position",
                             query);
         rows.next();) {
        OperatorRow& row = operators.emplace_back();
        rows.read(row.id, row.title, row.table, row.rows, row.estimatedRows, row.timeMs, row.peakMemoryBytes);
    }
    return operators;
}

} // namespace plumbline
