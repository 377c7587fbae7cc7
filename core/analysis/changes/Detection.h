#pragma once

#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

/// The lasting steps and steady drifts among a series' successful runs, metric by metric. `runs` are in order.
std::vector<Change> detectChanges(std::span<const SeriesRun> runs, Subject subject);

/// Whether two medians differ by enough to matter: by a quarter of the smaller, and by more than 250 ms, 64 KB or 100
/// rows.
bool differsMaterially(double before, double after, Metric metric, Subject subject);

} // namespace plumbline
