#pragma once

#include "core/store/tables/TableLinks.h"

// The jobs and queries that use any table, with or without a log.

namespace plumbline {

/// The queries whose text or plan has a name.
struct NameUse {
    std::string name;
    std::string knownName; ///< the table with facts that it stands for, else the name itself
    std::int64_t queries = 0;
};
std::vector<NameUse> loadNameUses(Database& database, const TimeRange& range);

/// A job that uses a table, or a query that knows only its location.
struct PlanUse {
    TableReference reference;
    EntityId run{};
    bool isJob = false;
};
std::vector<PlanUse> loadPlanUses(Database& database, const TimeRange& range);

struct TableRun {
    EntityId id{};
    bool isJob = false;
    std::string title; ///< a job's name, or the start of a query's text
    bool titleIsSql = false;
    bool reads = false;
    bool writes = false;
    Figure startMs;
    Figure durationMs;
};
/// The newest `limit` jobs and queries that have one of the references, newest first.
std::vector<TableRun> loadTableRuns(Database& database, const std::vector<TableReference>& references,
                                    const TimeRange& range, std::int64_t limit);

/// For each column, how many queries filter on it where they use one of the names.
std::map<std::string, std::int64_t> loadFilterCounts(Database& database, const std::vector<TableReference>& references);

} // namespace plumbline
