#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunColumns.h"
#include "core/store/resources/Prices.h"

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

/// Where the title of each job, or of each query, comes in the order of all. Ranking a million statements takes too
/// long for a click, so the window has it done beforehand, and keeps it until the case changes.
class TitleRanks {
public:
    TitleRanks(Database& database, Subject subject);
    [[nodiscard]] std::int64_t of(EntityId run) const;

private:
    std::vector<std::int64_t> m_byId;
};

/// Names sort without regard to case, and absent values come last in both directions. Of equal runs the latest comes
/// first, and those with no start stay in the order of their file.
RunListing listRuns(Database& database, Subject subject, const Filter& filter, RunOrder order = {},
                    const TitleRanks* titles = nullptr);

/// The values of one job or query. Its tables, hosts, hour and day are absent, like a column that its list lacks.
class RunRow {
public:
    /// From a row that has `columns`, in that order.
    RunRow(const Rows& row, const std::vector<ColumnId>& columns, const Prices& prices);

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
