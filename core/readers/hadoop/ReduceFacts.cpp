#include "core/readers/hadoop/ReduceFacts.h"

#include "core/base/Statistics.h"

#include <algorithm>

namespace plumbline::hadoop {

std::optional<ReduceKeys> reduceKeysOf(const RunRecord& run, std::int64_t stage) {
    // By task, as two attempts of one may both succeed.
    std::map<std::int64_t, std::pair<std::int64_t, std::int64_t>> rowsAndKeys;
    for (auto next = run.attempts.lower_bound({stage, INT64_MIN, INT64_MIN});
         next != run.attempts.end() && next->first.stage == stage; ++next)
        if (const AttemptRecord& attempt = next->second; attempt.outcome == TaskOutcome::Succeeded && attempt.measures)
            rowsAndKeys[next->first.task] = {attempt.measures->shuffleReadRows.value_or(0),
                                             attempt.measures->reduceKeys.value_or(0)};
    const auto busiest = std::ranges::max_element(rowsAndKeys, {}, [](const auto& entry) { return entry.second; });
    if (busiest == rowsAndKeys.end() || busiest->second.second <= 0)
        return std::nullopt;
    ReduceKeys keys{
        .busiestTask = busiest->first, .busiestRows = busiest->second.first, .busiestKeys = busiest->second.second};
    rowsAndKeys.erase(busiest);
    Figure all = keys.busiestKeys;
    std::vector<double> otherRows;
    std::vector<double> otherKeys;
    otherRows.reserve(rowsAndKeys.size());
    otherKeys.reserve(rowsAndKeys.size());
    for (const auto& [task, counts] : rowsAndKeys) {
        otherRows.push_back(static_cast<double>(counts.first));
        otherKeys.push_back(static_cast<double>(counts.second));
        accumulate(all, counts.second);
    }
    keys.all = all.value_or(0);
    if (!rowsAndKeys.empty()) {
        keys.usualRows = wholeOf(medianOf(std::move(otherRows)));
        keys.usualKeys = wholeOf(medianOf(std::move(otherKeys)));
    }
    return keys;
}

Figure mapsEndOf(const RunRecord& run) {
    Figure endMs;
    for (const auto& [key, attempt] : run.attempts)
        if (const auto stage = run.stages.find(key.stage);
            attempt.outcome == TaskOutcome::Succeeded && stage != run.stages.end() && stage->second.name == "map")
            endMs = std::max(endMs, attempt.endMs);
    return endMs;
}

Figure mapReduceFetchMs(const AttemptRecord& attempt, Figure mapsEndMs) {
    if (!mapsEndMs || !attempt.startMs || attempt.shuffleEndMs > attempt.endMs)
        return std::nullopt;
    return msBetween(std::max(attempt.startMs, mapsEndMs), attempt.shuffleEndMs);
}

Figure tezFetchMs(const AttemptRecord& attempt, std::size_t inputs) {
    const Figure runMs = msBetween(attempt.startMs, attempt.endMs);
    if (!runMs || !attempt.measures || !attempt.measures->shufflePhaseMs)
        return std::nullopt;
    const std::int64_t allMs = *attempt.measures->shufflePhaseMs - attempt.measures->lastInputMs.value_or(0);
    return std::clamp<std::int64_t>(allMs / std::max<std::int64_t>(1, static_cast<std::int64_t>(inputs)), 0, *runMs);
}

} // namespace plumbline::hadoop
