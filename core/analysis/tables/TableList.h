#pragma once

#include "core/checks/CheckSet.h"
#include "core/sql/FactBook.h"
#include "core/store/tables/TableUsers.h"

namespace plumbline {

/// A table that a case knows from its log, from other facts, or only because jobs or queries use it.
struct ListedTable {
    EntityId id{}; ///< its entity if it has a log; else a negative number that its name decides
    bool hasLog = false;
    std::string name; ///< its location, if nothing names it
    std::string path; ///< of its log's folder
    sql::MergedFacts facts;
    std::vector<TableReference> references; ///< all the ways in which jobs and queries refer to it
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
    std::int64_t uses = 0;          ///< its jobs and queries, but a job that ran queries is counted through them
    std::vector<TableBlame> blames; ///< the checks of those runs that blame it, the worst first
    FlaggedChecks checks;           ///< its own, and those of `blames`
};

/// The most used first, by the jobs and queries that started in `range`.
std::vector<ListedTable> listTables(Database& database, const TimeRange& range);

/// A column that queries filter a table on.
struct FilterUse {
    enum class Advice : std::uint8_t { None, IsPartitioned, Partition, Cluster };
    std::string column;
    std::int64_t queries = 0;
    Figure distinctValues;
    Advice advice = Advice::None;
};
/// The most used first. A popular column is a candidate to partition by, or with too many values to cluster by.
std::vector<FilterUse> listFilterUses(Database& database, const ListedTable& table);

} // namespace plumbline
