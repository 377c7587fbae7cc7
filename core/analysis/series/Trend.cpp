#include "core/analysis/series/Trend.h"

#include "core/analysis/series/Baselines.h"
#include "core/model/Calendar.h"
#include "core/store/CaseFile.h"

#include <algorithm>

namespace plumbline {
namespace {

TrendPoint trendPointOf(const BaselineCheck& check, Figure value, const Baseline& baseline, const SeriesRun& run) {
    TrendPoint point{.value = value, .median = baseline.median};
    if (run.ended)
        point.result = check.judge(value, baseline);
    if (run.outcome == Outcome::Failed && point.result == Result::Pass)
        point.result = Result::Unknown;
    if (baseline.median) {
        point.low = std::max(0.0, *baseline.median - check.tolerance(*baseline.median));
        point.high = *baseline.median + check.tolerance(*baseline.median);
    }
    return point;
}

} // namespace

std::optional<Trend> loadTrend(Database& database, SeriesId series) {
    const std::optional<SeriesInfo> info = loadSeries(database, series);
    if (!info)
        return std::nullopt;
    const Thresholds thresholds = loadThresholds(database);
    std::vector<SeriesRun> runs = loadSeriesRuns(database, *info);
    std::erase_if(runs, [](const SeriesRun& run) { return !run.startMs; });
    const auto baselines = baselinesOf(runs, Matching::WholeSeries);

    Trend trend{.series = *info, .changes = loadSeriesChanges(database, *info)};
    trend.runs.reserve(runs.size());
    for (const SeriesRun& run : runs)
        trend.runs.push_back({.id = run.id,
                              .startMs = *run.startMs,
                              .completed = run.completed(),
                              .failed = run.outcome == Outcome::Failed,
                              .pinned = run.pinned});
    for (const Metric metric : valuesOf<Metric>()) {
        const BaselineCheck check(metric, thresholds);
        for (std::size_t i = 0; i < runs.size(); ++i)
            trend.runs[i].points[metric] = trendPointOf(check, runs[i].values[metric], baselines[i][metric], runs[i]);
    }
    trend.notes = loadDateNotes(database);
    std::erase_if(trend.notes, [&trend](const DateNote& note) {
        return trend.runs.empty() || note.day < dayOf(trend.runs.front().startMs) ||
               note.day > dayOf(trend.runs.back().startMs);
    });
    return trend;
}

std::vector<EarlierLevel> earlierLevelsOf(const Trend& trend, Metric metric) {
    constexpr double nearby = 1.15;
    const auto isNear = [](double one, double other) { return std::max(one, other) <= nearby * std::min(one, other); };
    const std::int64_t lastMs = trend.runs.empty() ? 0 : trend.runs.back().startMs;
    std::vector<EarlierLevel> levels;
    for (const Change& change : trend.changes) {
        if (change.metric != metric)
            continue;
        // A drift is back only at its end, so the level stays in view.
        const auto undone = std::ranges::find_if(levels, [&](const EarlierLevel& level) {
            return level.untilMs == lastMs && change.kind == Change::Kind::Step && isNear(level.value, change.after);
        });
        if (undone == levels.end())
            levels.push_back({change.before, change.startMs, lastMs});
        else
            for (EarlierLevel& level : std::ranges::subrange(undone, levels.end()))
                level.untilMs = std::min(level.untilMs, change.startMs);
    }
    return levels;
}

std::optional<Trend> loadTrendOfRun(Database& database, EntityId run) {
    const std::optional<RunName> name = loadRunName(database, run);
    return name && name->series ? loadTrend(database, *name->series) : std::nullopt;
}

Unit unitOf(Metric metric, Subject subject) {
    if (metric == Metric::Duration)
        return Unit::Millis;
    return metric == Metric::Output && subject == Subject::Query ? Unit::Count : Unit::Bytes;
}

} // namespace plumbline
