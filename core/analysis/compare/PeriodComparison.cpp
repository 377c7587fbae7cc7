#include "core/analysis/compare/PeriodComparison.h"

#include "core/analysis/changes/Detection.h"
#include "core/store/analysis/RunScans.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct PeriodTally {
    SeriesShift::Period period;
    std::vector<std::tuple<std::int64_t, Figure, EntityId>> succeeded; ///< duration, start and id

    [[nodiscard]] double totalMs() const { return period.medianMs.value_or(0) * static_cast<double>(succeeded.size()); }
    [[nodiscard]] double failedShare() const {
        return static_cast<double>(period.failures) / static_cast<double>(period.runs);
    }
};

using PeriodTallies = std::map<SeriesId, std::array<PeriodTally, 2>>;

void tallyPeriod(Database& database, const TimeRange& range, std::size_t side, PeriodTallies& tallies) {
    for (const Subject subject : {Subject::Job, Subject::Query}) {
        forEachRun(database, subject, {.time = range}, [&](const GroupedRun& run) {
            if (!run.series || !run.ended)
                return;
            PeriodTally& tally = tallies[*run.series].at(side);
            ++tally.period.runs;
            tally.period.failures += run.outcome == Outcome::Failed ? 1 : 0;
            if (run.completed() && run.durationMs)
                tally.succeeded.emplace_back(*run.durationMs, run.startMs, run.id);
        });
    }
}

void findMedian(PeriodTally& tally) {
    if (tally.succeeded.empty())
        return;
    std::ranges::sort(tally.succeeded);
    const auto& [lower, startMs, typical] = tally.succeeded[(tally.succeeded.size() - 1) / 2];
    const std::int64_t upper = std::get<0>(tally.succeeded[tally.succeeded.size() / 2]);
    tally.period.medianMs = (static_cast<double>(lower) + static_cast<double>(upper)) / 2;
    tally.period.typical = typical;
}

SeriesShift shiftOf(SeriesInfo series, const PeriodTally& before, const PeriodTally& after) {
    using enum SeriesShift::Kind;
    SeriesShift shift{.series = std::move(series), .before = before.period, .after = after.period};
    if (before.period.runs == 0 || after.period.runs == 0) {
        shift.kind = before.period.runs == 0 ? Appeared : Vanished;
        shift.addedMs = after.totalMs() - before.totalMs();
        return shift;
    }
    if (before.period.medianMs && after.period.medianMs) {
        const double beforeMs = *before.period.medianMs;
        const double afterMs = *after.period.medianMs;
        shift.addedMs = (afterMs - beforeMs) * static_cast<double>(after.succeeded.size());
        if (differsMaterially(beforeMs, afterMs, Metric::Duration, shift.series.subject))
            shift.kind = afterMs > beforeMs ? Worsened : Improved;
    }
    constexpr double tellingFailures = 0.2;
    if (const double more = after.failedShare() - before.failedShare(); std::abs(more) >= tellingFailures)
        shift.kind = more > 0 ? Worsened : Improved;
    return shift;
}

} // namespace

std::vector<SeriesShift> comparePeriods(Database& database, const TimeRange& before, const TimeRange& after) {
    PeriodTallies tallies;
    tallyPeriod(database, before, 0, tallies);
    tallyPeriod(database, after, 1, tallies);
    std::vector<SeriesShift> shifts;
    shifts.reserve(tallies.size());
    for (auto& [id, sides] : tallies) {
        std::ranges::for_each(sides, findMedian);
        if (std::optional<SeriesInfo> series = loadSeries(database, id))
            shifts.push_back(shiftOf(std::move(*series), sides[0], sides[1]));
    }
    const auto order = [](const SeriesShift& shift) {
        const SeriesInfo& series = shift.series;
        return std::tuple_cat(std::tuple(shift.kind, -std::abs(shift.addedMs)),
                              std::tie(series.subject, series.key, series.group, series.environment));
    };
    std::ranges::sort(shifts, {}, order);
    return shifts;
}

} // namespace plumbline
