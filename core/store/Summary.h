#pragma once

#include "core/model/Query.h"
#include "core/model/Verdict.h"
#include "core/store/Database.h"

#include <map>

namespace plumbline {

/// Counts over some of a case's jobs, queries and tables.
struct Summary {
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
    std::int64_t commands = 0; ///< those of the queries that are Spark commands and ran no task
    std::map<Engine, std::int64_t> jobsByEngine;
    std::map<Engine, std::int64_t> queriesByEngine;
    std::map<JobStatus, std::int64_t> jobsByStatus;
    std::map<QueryStatus, std::int64_t> queriesByStatus;
    std::map<Result, std::int64_t> verdicts;
    std::int64_t sqlIssues = 0;
    std::int64_t unparsedStatements = 0; ///< their text has a syntax error, so no SQL rule has seen them
    std::int64_t failedJobs = 0;         ///< by their Outcome
    std::int64_t failedQueries = 0;
    std::int64_t unhealthyJobs = 0; ///< with a check that fails
    std::int64_t unhealthyQueries = 0;
    Figure firstStartMs;
    Figure lastEndMs;
};

Summary summarise(Database& database, std::span<const EntityId> jobs, std::span<const EntityId> queries,
                  std::span<const EntityId> tables);

struct TroubledRuns {
    std::vector<EntityId> worst;
    std::size_t total = 0;
};
/// Those of the jobs or queries that failed, or have a flag, a SQL issue or a syntax error. The worst come first.
TroubledRuns worstRuns(Database& database, std::span<const EntityId> runs, std::size_t most);

/// The key of a job's series, if it has one.
std::optional<std::string> seriesKeyOfJob(Database& database, EntityId job);

} // namespace plumbline
