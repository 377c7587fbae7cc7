#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunColumns.h"

#include <functional>

// Passes over many jobs or queries, one row at a time.

namespace plumbline {

/// The columns of capacity that groups add up.
inline constexpr std::array<ColumnId, 6> capacityColumns{"cores-held",  "cores-used",  "cores-wasted",
                                                         "memory-held", "memory-used", "memory-wasted"};
using CapacityFigures = std::array<Figure, capacityColumns.size()>;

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
    CapacityFigures capacity;

    /// Whether its duration is that of the whole work.
    [[nodiscard]] bool completed() const { return ended && outcome != Outcome::Failed; }
};

/// In order of id.
void forEachRun(Database& database, Subject subject, const Filter& filter, ColumnId groupBy,
                const std::function<void(const GroupedRun&)>& visit);

/// The names of the tables that a query's text reads.
std::vector<std::string> tablesReadBy(Database& database, EntityId query);

} // namespace plumbline
