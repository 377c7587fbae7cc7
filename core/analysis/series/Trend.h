#pragma once

#include "core/store/analysis/DateNotes.h"
#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

struct TrendPoint {
    Figure value;
    std::optional<double> median; ///< its baseline; absent for the first runs, like `low` and `high`
    std::optional<double> low;    ///< between these two a run passes
    std::optional<double> high;
    Result result = Result::Unknown;
};

struct TrendRun {
    EntityId id{};
    std::int64_t startMs = 0;
    bool completed = false; ///< it ended, and did not fail
    bool failed = false;    ///< or was killed or cancelled; then none of its points passes
    bool pinned = false;
    ByMetric<TrendPoint> points;
};

/// A series of jobs, or of the queries with one fingerprint, over time.
struct Trend {
    SeriesInfo series;
    std::vector<TrendRun> runs;  ///< those with a start, in order
    std::vector<Change> changes; ///< in order of time
    std::vector<DateNote> notes; ///< those of the days from its first run to its last
};

/// The level from before a lasting change. The baseline soon follows the change, and then no longer shows it.
struct EarlierLevel {
    double value = 0;
    std::int64_t fromMs = 0;
    std::int64_t untilMs = 0; ///< the last run, or the later change that brought the series back
};

/// One for each change of that metric, but for those that only undo an earlier one.
std::vector<EarlierLevel> earlierLevelsOf(const Trend& trend, Metric metric);

/// Judged by the case's limits; queries by those of the job baselines. Absent if the series has gone.
std::optional<Trend> loadTrend(Database& database, SeriesId series);
/// The trend of that job's or query's series, if it is in one.
std::optional<Trend> loadTrendOfRun(Database& database, EntityId run);

/// A query's output is counted in rows.
Unit unitOf(Metric metric, Subject subject);

} // namespace plumbline
