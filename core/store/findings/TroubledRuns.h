#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/Verdicts.h"

#include <functional>

// What findings are made from.

namespace plumbline {

/// A job or query that failed or has a flag, or a Spark job with a query that did.
struct TroubledRun {
    EntityId id{};
    Subject subject = Subject::Job;
    Engine engine = Engine::Spark;
    std::string engineId;
    std::optional<SeriesId> series;
    Figure startMs;
    Figure durationMs;
    Figure coreMsHeld;
    Figure memoryMbMsHeld;
    std::string status;
    bool failed = false;
    std::string error;
    std::string name;
    std::string pool;
    std::string user;
    std::vector<Flag> flags;
    std::vector<TroubledRun> queries;      ///< a Spark job's troubled queries, which are visited with it only
    std::vector<std::string> failedStages; ///< of a Spark query that failed, in order of id
};

/// Of those that started in the range, in an order that does not depend on the order of imports.
void forEachTroubledRun(Database& database, const TimeRange& range,
                        const std::function<void(const TroubledRun&)>& visit);
/// The error, perhaps empty, of a job that ran the query and failed or was killed. Absent if there is none.
std::optional<std::string> errorOfFailedJob(Database& database, EntityId query);

struct TableFlag {
    EntityId table{};
    std::string key; ///< the table's, the same in every case
    Flag flag;
    Figure tableBytes;
};
std::vector<TableFlag> loadTableFlags(Database& database);

/// The time and capacity of some runs, which what they lost is a share of.
struct TimeAndCapacity {
    double runMs = 0;
    double coreMsHeld = 0;
    double memoryMbMsHeld = 0;
};
/// Of all runs that started in the range. A query that ran as jobs is counted through them.
TimeAndCapacity loadRunTotals(Database& database, const TimeRange& range);

} // namespace plumbline
