#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunScan.h"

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
    CapacityFigures capacity;

    /// Whether its duration is that of the whole work.
    [[nodiscard]] bool completed() const { return ended && outcome != Outcome::Failed; }
};

/// Reads the runs of one block.
class GroupedRuns {
public:
    explicit GroupedRuns(RunBlock& block);
    GroupedRun operator[](std::uint32_t row) const;

private:
    const StoredColumn& m_ids;
    const StoredColumn& m_series;
    const StoredColumn& m_starts;
    const StoredColumn& m_durations;
    const StoredColumn& m_ended;
    const StoredColumn* m_taskTimes;
    BlockOutcomes m_outcomes;
    std::array<const StoredColumn*, capacityColumns.size()> m_capacity{};
};

/// In order of id.
void forEachRun(Database& database, Subject subject, const Filter& filter,
                const std::function<void(const GroupedRun&)>& visit);

/// The start of a query's text, or empty if it has none.
std::string statementStartOf(Database& database, EntityId query);

/// The names of the tables that a query's text reads.
std::vector<std::string> tablesReadBy(Database& database, EntityId query);

} // namespace plumbline
