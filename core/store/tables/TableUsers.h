#pragma once

#include "core/model/Verdict.h"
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
    bool ranQueries = false; ///< a job whose queries are in the case, and use the table in its place
};
std::vector<PlanUse> loadPlanUses(Database& database, const TimeRange& range);

/// The runs in which one check blames one table.
struct TableBlame {
    std::string table;
    std::string check;
    Result result = Result::Warn;
    bool areJobs = false;
    std::vector<EntityId> runs;
};

/// Of the runs that started in the range. A check blames a table if its findings are grouped by that table.
std::vector<TableBlame> loadTableBlames(Database& database, const TimeRange& range);

struct TableRun {
    EntityId id{};
    bool isJob = false;
    std::string title; ///< a job's name, or the start of a query's text
    bool titleIsSql = false;
    bool reads = false;
    bool writes = false;
    Figure startMs;
    Figure durationMs;
    std::string user;
};
/// The newest `limit` jobs and queries that have one of the references, newest first. A job that ran queries is
/// listed through them.
std::vector<TableRun> loadTableRuns(Database& database, const std::vector<TableReference>& references,
                                    const TimeRange& range, std::int64_t limit);

/// For each column, how many queries filter on it where they use one of the names.
std::map<std::string, std::int64_t> loadFilterCounts(Database& database, const std::vector<TableReference>& references);

} // namespace plumbline
