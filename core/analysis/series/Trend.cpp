#include "core/analysis/series/Trend.h"

#include "core/analysis/series/Baselines.h"
#include "core/store/CaseFile.h"

namespace plumbline {
namespace {

TrendPoint trendPointOf(const BaselineCheck& check, Figure value, const Baseline& baseline, bool ended) {
    TrendPoint point{.value = value, .median = baseline.median};
    if (ended)
        point.result = check.judge(value, baseline);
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
        trend.runs.push_back(
            {.id = run.id, .startMs = *run.startMs, .completed = run.completed(), .pinned = run.pinned});
    for (const Metric metric : valuesOf<Metric>()) {
        const BaselineCheck check(metric, thresholds);
        for (std::size_t i = 0; i < runs.size(); ++i)
            trend.runs[i].points[metric] =
                trendPointOf(check, runs[i].values[metric], baselines[i][metric], runs[i].ended);
    }
    return trend;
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
