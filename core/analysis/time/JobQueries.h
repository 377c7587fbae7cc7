#pragma once

#include "core/model/Job.h"
#include "core/model/Query.h"
#include "core/model/Verdict.h"
#include "core/store/Database.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace plumbline {

class SeriesAdvice;

/// A query as its job lists it.
struct JobQuery {
    EntityId id{};
    std::string queryId;
    std::string sql; ///< its start
    std::string label;
    std::optional<QueryStatus> status;
    Figure startMs;
    Figure durationMs;
    Figure taskMs;                ///< of its stages in this job
    bool isCommand = false;       ///< it ran no task
    std::vector<Verdict> flagged; ///< those that warn or fail, the costliest first
};

/// The queries that a job ran, or ran for, the longest first.
std::vector<JobQuery> loadJobQueries(Database& database, const Job& job, std::span<const Stage> stages,
                                     SeriesAdvice& seriesAdvice);

/// Whether one check, of the job or over all its queries, accounts for half of its duration. That a run is slower
/// than its baseline explains nothing.
bool oneCheckExplainsHalf(const Job& job, std::span<const Verdict> verdicts, std::span<const JobQuery> queries);

} // namespace plumbline
