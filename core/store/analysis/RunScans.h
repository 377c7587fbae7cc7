#pragma once

#include "core/store/Filter.h"

#include "core/store/columns/RunColumns.h"
#include <functional>

// Passes over many jobs or queries, one row at a time.

namespace plumbline {

/// A job or query, as much of it as groups and periods add up.
struct GroupedRun {
    EntityId id{};
    std::optional<SeriesId> series;
    Outcome outcome = Outcome::Unknown;
    bool ended = false;
    Figure startMs;
    Figure durationMs;
    Figure taskMs;
    std::string_view groupKey; ///< its value in the column that groups; it lasts until the next row

    /// Whether its duration is that of the whole work.
    [[nodiscard]] bool completed() const { return ended && outcome != Outcome::Failed; }
};

/// In order of id.
void forEachRun(Database& database, Subject subject, const Filter& filter, ColumnId groupBy,
                const std::function<void(const GroupedRun&)>& visit);

/// A verdict that warns or fails.
struct Flag {
    std::string check;
    Result result = Result::Warn;
    Figure impactMs;
    std::string place; ///< the stage or operator to blame
    std::string host;
    std::string tables; ///< separated by commas
};

std::vector<Flag> loadFlags(Database& database, EntityId subject);

/// A job or query that failed or has a flag.
struct TroubledRun {
    EntityId id{};
    Engine engine = Engine::Spark;
    std::optional<SeriesId> series;
    Figure startMs;
    Figure durationMs;
    std::string status;
    bool failed = false;
    std::string error;
    std::string name;
    std::string pool;
    std::string user;
    std::vector<Flag> flags;
};

/// In order of start, then of the engine's id.
void forEachTroubledRun(Database& database, Subject subject, const TimeRange& range,
                        const std::function<void(const TroubledRun&)>& visit);
/// The error, perhaps empty, of a job that ran the query and failed or was killed. Absent if there is none.
std::optional<std::string> errorOfFailedJob(Database& database, EntityId query);

struct TableFlag {
    EntityId table{};
    std::string key; ///< the table's, the same in every case
    Flag flag;
};
std::vector<TableFlag> loadTableFlags(Database& database);

/// The names of the tables that a query's text reads.
std::vector<std::string> tablesReadBy(Database& database, EntityId query);

} // namespace plumbline
