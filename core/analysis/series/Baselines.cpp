#include "core/analysis/series/Baselines.h"

#include "core/base/Statistics.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

using RunList = std::vector<const SeriesRun*>;

bool joinsBaselines(const SeriesRun& run) {
    return run.completed() && run.startMs;
}

RunList pinnedAmong(std::span<const SeriesRun> runs) {
    RunList pinned;
    for (const SeriesRun& run : runs)
        if (run.pinned)
            pinned.push_back(&run);
    return pinned;
}

std::span<const SeriesRun* const> latestOf(const RunList& history) {
    return std::span(history).last(std::min(history.size(), baselineRuns));
}

ByMetric<Baseline> baselineOver(std::span<const SeriesRun* const> members, bool pinned) {
    ByMetric<Baseline> baseline;
    for (const Metric metric : valuesOf<Metric>()) {
        std::vector<double> values;
        values.reserve(members.size());
        for (const SeriesRun* run : members)
            if (const Figure value = run->values[metric])
                values.push_back(static_cast<double>(*value));
        baseline[metric] = {.runs = static_cast<std::int32_t>(values.size()), .pinned = pinned};
        if (values.size() >= (pinned ? 1 : leastBaselineRuns))
            baseline[metric].median = medianOf(std::move(values));
    }
    return baseline;
}

} // namespace

std::vector<ByMetric<Baseline>> baselinesOf(std::span<const SeriesRun> runs, Matching matching) {
    std::vector<ByMetric<Baseline>> baselines;
    if (const RunList pinned = pinnedAmong(runs); !pinned.empty()) {
        baselines.assign(runs.size(), baselineOver(pinned, true));
        return baselines;
    }
    baselines.reserve(runs.size());
    std::unordered_map<std::uint64_t, RunList> histories;
    for (const SeriesRun& run : runs) {
        RunList& history = histories[matching == Matching::NamesAsWritten ? run.strictKey : 0];
        baselines.push_back(baselineOver(latestOf(history), false));
        if (joinsBaselines(run))
            history.push_back(&run);
    }
    return baselines;
}

std::vector<EntityId> baselineMembers(std::span<const SeriesRun> runs, std::size_t position) {
    RunList members = pinnedAmong(runs);
    if (members.empty()) {
        RunList history;
        for (const SeriesRun& run : runs.first(position))
            if (joinsBaselines(run))
                history.push_back(&run);
        if (history.size() >= leastBaselineRuns)
            std::ranges::copy(latestOf(history), std::back_inserter(members));
    }
    std::vector<EntityId> ids(members.size());
    std::ranges::transform(members, ids.begin(), &SeriesRun::id);
    return ids;
}

} // namespace plumbline
