#include "core/store/columns/RunColumns.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {

std::vector<ColumnId> columnsOf(Subject subject) {
    std::vector<ColumnId> columns;
    for (const RunColumn& column : runColumns)
        if (column.existsIn(subject))
            columns.emplace_back(column);
    return columns;
}

std::optional<ColumnId> columnWithId(std::string_view id) {
    for (const RunColumn& column : runColumns)
        if (column.id == id)
            return ColumnId(column);
    return std::nullopt;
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

std::vector<std::string_view> namesIn(ColumnId column, Subject subject, std::string_view text) {
    std::vector<std::string_view> names;
    if (column->type == ColumnType::Health || column->type == ColumnType::Issues) {
        for (const std::string_view checks : split(text, '|'))
            std::ranges::copy(split(checks, ','), std::back_inserter(names));
    } else if (column->in(subject).onePerLine) {
        names = split(text, '\n');
    } else {
        names.push_back(text);
    }
    std::erase(names, std::string_view());
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

} // namespace plumbline
