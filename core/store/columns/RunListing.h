#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunColumns.h"

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

// The lists of jobs and of queries. `subject` is `Job` or `Query`.

namespace plumbline {

struct RunOrder {
    ColumnId column = "start";
    bool descending = false;
};

struct RunListing {
    std::vector<EntityId> ids;
    std::map<ColumnId, std::int64_t> largest; ///< of the columns that have bars
};

/// Names sort without regard to case, and absent values come last in both directions. Of equal runs the latest comes
/// first, and those with no start stay in the order of their file.
RunListing listRuns(Database& database, Subject subject, const Filter& filter, RunOrder order = {});

/// The values of one job or query. A column that its list lacks is absent.
class RunRow {
public:
    /// From a row that has `columns`, in that order.
    RunRow(const Rows& row, const std::vector<ColumnId>& columns);

    [[nodiscard]] EntityId id() const { return EntityId{number("entity").value_or(0)}; }
    [[nodiscard]] Figure number(ColumnId column) const { return m_numbers.at(column.index()); }
    [[nodiscard]] const std::string& text(ColumnId column) const { return m_texts.at(column.index()); }

private:
    std::array<Figure, runColumns.size()> m_numbers;
    std::array<std::string, runColumns.size()> m_texts;
};

/// In the order of `ids`, without those that are gone.
std::vector<RunRow> loadRunRows(Database& database, Subject subject, std::span<const EntityId> ids);

} // namespace plumbline
