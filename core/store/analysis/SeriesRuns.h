#pragma once

#include "core/checks/job/BaselineChecks.h"
#include "core/model/Outcome.h"
#include "core/store/Database.h"

namespace plumbline {

struct SeriesInfo {
    SeriesId id{};
    Subject subject = Subject::Job;
    std::string key;
    std::string group;
    std::string environment;
    std::string title;

    /// The title, with the group if that says more.
    [[nodiscard]] Message label() const;
    /// The same in every case that has this series.
    [[nodiscard]] std::string identity() const;
};

/// One job or query of a series.
struct SeriesRun {
    EntityId id{};
    Figure startMs;
    Outcome outcome = Outcome::Unknown;
    bool ended = false;
    bool pinned = false;
    std::uint64_t strictKey = 0; ///< equal for the runs that strict mode would compare
    ByMetric<Figure> values;
    bool lacksTaskEvents = false;
    Figure baselineDigest;

    /// Whether it did the whole work, so that baselines and changes may rest on it.
    [[nodiscard]] bool completed() const { return ended && outcome != Outcome::Failed; }
};

/// A step in a series that lasts, or a steady drift.
struct Change {
    enum class Kind : std::uint8_t { Step, Drift };
    Kind kind = Kind::Step;
    Metric metric = Metric::Duration;
    EntityId first{}; ///< the first run that shows it
    std::int64_t startMs = 0;
    double before = 0; ///< a median, like `after`
    double after = 0;
    std::int64_t runs = 0;            ///< successful ones, from `first` up to the next change
    bool ongoing = false;             ///< it holds up to the last run
    std::vector<EntityId> runsBefore; ///< a few from each side, oldest first, to look for causes in
    std::vector<EntityId> runsAfter;
    PLUMBLINE_FIELDS(kind, metric, first, startMs, before, after, runs, ongoing, runsBefore, runsAfter)

    SeriesInfo series; ///< filled in when it is loaded
};
constexpr auto namesOf(Change::Kind) {
    return enumNames("step", "drift");
}

/// What the engine calls a job or query.
struct RunName {
    Subject subject = Subject::Job;
    std::string id;
    Figure attempt;
    std::optional<SeriesId> series;
    Figure startMs;
};

std::optional<RunName> loadRunName(Database& database, EntityId run);
std::optional<SeriesInfo> loadSeries(Database& database, SeriesId id);
/// In order of start, then of the engine's id; those with no start come first.
std::vector<SeriesRun> loadSeriesRuns(Database& database, const SeriesInfo& series);
bool hasRuns(Database& database, const SeriesInfo& series);
void removeSeries(Database& database, SeriesId id);

void saveBaselineDigest(Database& database, EntityId job, std::int64_t digest);
void removeBaselineDigest(Database& database, EntityId job);

/// Makes `runs` the baseline of every run in the series, and marks it as pending. With none, the rolling median
/// applies again.
void pinBaseline(Database& database, SeriesId series, std::span<const EntityId> runs);

void saveChanges(Database& database, SeriesId series, const std::vector<Change>& changes);
std::vector<Change> loadSeriesChanges(Database& database, const SeriesInfo& series);
/// In no particular order.
std::vector<Change> loadChangesStartedIn(Database& database, const TimeRange& range);

} // namespace plumbline
