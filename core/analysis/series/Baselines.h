#pragma once

#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

/// Which runs count as earlier runs of the same job.
enum class Matching : std::uint8_t { WholeSeries, NamesAsWritten };

/// The baseline of each of a series' runs, which are in order.
std::vector<ByMetric<Baseline>> baselinesOf(std::span<const SeriesRun> runs, Matching matching);

/// The runs in the baseline of the run at `position`, oldest first. Empty if it has none.
std::vector<EntityId> baselineMembers(std::span<const SeriesRun> runs, std::size_t position);

} // namespace plumbline
