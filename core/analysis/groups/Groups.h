#pragma once

#include "core/store/analysis/RunScans.h"
#include "core/store/review/Targets.h"

namespace plumbline {

struct RunGroup {
    Message label;
    std::int64_t count = 0;
    std::int64_t failures = 0; ///< those whose outcome is `Failed`
    Figure p50Ms;              ///< by nearest rank, over the runs that have a duration
    Figure p95Ms;
    Figure totalMs;                     ///< the durations' sum
    Figure taskMs;                      ///< jobs only
    std::optional<double> metTarget;    ///< the share of ended runs that ended without failing within their target
    std::vector<EntityId> misses;       ///< the others
    std::optional<SeriesTarget> target; ///< that of `series`, if it has its own

    CapacityFigures capacity;
    std::array<std::int64_t, capacityColumns.size()> runsWithCapacity{}; ///< how many each of those sums covers

    /// What selects its runs: a series, else a term, else ids. A group with a term has no `label`.
    std::optional<SeriesId> series;
    std::optional<FieldTerm> term;
    std::vector<EntityId> ids;
};

/// Groups the jobs or queries that pass the filter by a column that `groups`. A run with several hosts, tables or
/// checks counts in the group of each. Hours, days and bands of sizes come in order, and else the most total time
/// first. `targetMs` is for the runs whose series has no target of its own.
std::vector<RunGroup> groupRuns(Database& database, Subject subject, const Filter& filter, ColumnId by,
                                Figure targetMs);

/// `filter`, narrowed to the runs of one group.
Filter narrowedTo(Filter filter, const RunGroup& group);

} // namespace plumbline
