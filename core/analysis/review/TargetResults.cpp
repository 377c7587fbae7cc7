#include "core/analysis/review/TargetResults.h"

#include "core/model/Calendar.h"

#include <algorithm>
#include <utility>

namespace plumbline {

Figure overrunOf(const SeriesTarget& target, Figure startMs, Figure durationMs) {
    if (!durationMs)
        return std::nullopt;
    Figure overrunMs = durationMs;
    if (target.kind == SeriesTarget::Kind::Duration) {
        accumulate(overrunMs, -target.ms);
        return overrunMs;
    }
    if (!startMs)
        return std::nullopt;
    const std::int64_t clockMs = target.zone->clockOf(*startMs);
    const std::int64_t sinceDueMs = ((clockMs - target.ms) % dayMs + dayMs) % dayMs;
    const std::int64_t dueMs = target.zone->instantOf(clockMs - sinceDueMs + (sinceDueMs < lateStartMs ? 0 : dayMs));
    accumulate(overrunMs, withinCalendar(*startMs) - dueMs);
    return overrunMs;
}

std::optional<bool> meetsTarget(const SeriesTarget& target, Outcome outcome, bool ended, Figure startMs,
                                Figure durationMs) {
    if (outcome == Outcome::Failed)
        return false;
    const Figure overrunMs = ended ? overrunOf(target, startMs, durationMs) : std::nullopt;
    return overrunMs ? std::optional(*overrunMs <= 0) : std::nullopt;
}

std::optional<double> TargetResult::shareMet() const {
    if (judged == 0)
        return std::nullopt;
    return static_cast<double>(judged - std::ssize(misses)) / static_cast<double>(judged);
}

Figure TargetResult::worstOverrunMs() const {
    return misses.empty() ? std::nullopt : std::ranges::max(misses, {}, &TargetMiss::overrunMs).overrunMs;
}

std::vector<TargetResult> judgeTargets(Database& database, const TimeRange& range) {
    const auto inRange = [&range](Figure startMs) {
        return startMs ? startMs >= range.sinceMs && (!range.untilMs || startMs < range.untilMs) : range == TimeRange{};
    };
    std::vector<TargetResult> results;
    for (const auto& [id, target] : loadTargets(database)) {
        std::optional<SeriesInfo> series = loadSeries(database, id);
        if (!series)
            continue;
        TargetResult& result = results.emplace_back(TargetResult{.series = std::move(*series), .target = target});
        for (const SeriesRun& run : loadSeriesRuns(database, result.series)) {
            const Figure durationMs = run.values[Metric::Duration];
            const std::optional<bool> met = meetsTarget(target, run.outcome, run.ended, run.startMs, durationMs);
            if (!met || !inRange(run.startMs))
                continue;
            ++result.judged;
            if (!*met)
                result.misses.push_back(
                    {run.id, run.startMs, run.completed() ? overrunOf(target, run.startMs, durationMs) : std::nullopt});
        }
    }
    std::ranges::sort(results, {}, [](const TargetResult& result) {
        return std::pair(result.shareMet().value_or(2), result.series.identity());
    });
    return results;
}

} // namespace plumbline
