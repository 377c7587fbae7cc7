#pragma once

#include "core/checks/sql/SqlReview.h"
#include "core/sql/FactBook.h"
#include "core/store/Database.h"

// What the analysis of statements leaves in the case, for others to read. SQL may also use the view `query_tables`.

namespace plumbline {

/// In order of name.
std::vector<sql::MergedFacts> loadAllTableFacts(Database& database);
/// By its exact name.
std::optional<sql::MergedFacts> loadTableFacts(Database& database, std::string_view table);

/// A table that queries name.
struct TableUsage {
    std::string table; ///< as in a query's `tables`
    std::string known; ///< the table with facts that this name stands for; empty if there is none
    std::int64_t queries = 0;
    std::int64_t reads = 0;
    std::int64_t writes = 0;
};
/// In order of name.
std::vector<TableUsage> loadTableUsage(Database& database);

/// The queries that name `table`, or a bare name that stands for it; the newest first.
std::vector<EntityId> queriesUsingTable(Database& database, std::string_view table, std::int64_t limit);

struct FilteredColumn {
    std::string column; ///< lower case; a nested field with its dots
    std::int64_t queries = 0;
};
/// The columns of `table` that those queries filter on, the most used first.
std::vector<FilteredColumn> loadFilteredColumns(Database& database, std::string_view table);

/// One query for each distinct statement that has the item, in order of id.
std::vector<EntityId> queriesSharing(Database& database, SharedKey item, std::int64_t limit);

} // namespace plumbline
