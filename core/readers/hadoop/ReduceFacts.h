#pragma once

#include "core/readers/hadoop/RunRecord.h"

// What only a stage that reads a shuffle has: its keys, and its time in fetching.

namespace plumbline::hadoop {

/// Of the stage's successful attempts. Absent if they count no keys.
std::optional<ReduceKeys> reduceKeysOf(const RunRecord& run, std::int64_t stage);

/// When the last successful map ended.
Figure mapsEndOf(const RunRecord& run);
/// The time that a reducer spent fetching after all its input was there to fetch. Before that it also waits for maps.
Figure mapReduceFetchMs(const AttemptRecord& attempt, Figure mapsEndMs);
/// The same for a vertex. Tez sums its timers over the inputs, which are fetched side by side, so this is their mean.
Figure tezFetchMs(const AttemptRecord& attempt, std::size_t inputs);

} // namespace plumbline::hadoop
