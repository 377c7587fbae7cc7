#include "core/store/columns/RunColumns.h"

namespace plumbline {

std::vector<ColumnId> columnsOf(Subject subject) {
    std::vector<ColumnId> columns;
    for (const RunColumn& column : runColumns)
        if (column.existsIn(subject))
            columns.emplace_back(column);
    return columns;
}

std::vector<ColumnId> listedColumnsOf(Subject subject) {
    std::vector<ColumnId> columns = columnsOf(subject);
    std::erase_if(columns, [subject](ColumnId column) {
        return !column->in(subject).listed || column->shown == Shown::Never || column->shown == Shown::InCell;
    });
    return columns;
}

std::string selectColumns(Subject subject, const std::vector<ColumnId>& columns) {
    std::string select;
    for (const ColumnId column : columns)
        select.append(select.empty() ? "SELECT " : ", ").append(column->in(subject).sql);
    return select + (subject == Subject::Job ? " FROM jobs" : " FROM queries");
}

FlaggedChecks flaggedChecksOf(std::string_view health) {
    const std::size_t bar = health.find('|');
    if (bar == std::string_view::npos)
        return {};
    return {.fails = CheckSet(health.substr(0, bar)), .warns = CheckSet(health.substr(bar + 1))};
}

} // namespace plumbline
