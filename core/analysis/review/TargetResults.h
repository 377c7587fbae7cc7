#pragma once

#include "core/store/analysis/SeriesRuns.h"
#include "core/store/review/Targets.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace plumbline {

/// A run that starts less than this after a finish-by time is late for it. A later one works towards the next day's.
inline constexpr std::int64_t lateStartMs = 8 * hourMs;

/// How far past its target a run ended; 0 or less if it was in time. Absent if the times that tell are missing.
Figure overrunOf(const SeriesTarget& target, Figure startMs, Figure durationMs);
/// A run that failed has missed. Absent for one that has not ended, or whose times are missing.
std::optional<bool> meetsTarget(const SeriesTarget& target, Outcome outcome, bool ended, Figure startMs,
                                Figure durationMs);

struct TargetMiss {
    EntityId run{};
    Figure startMs;
    Figure overrunMs; ///< absent if it failed
};

struct TargetResult {
    SeriesInfo series;
    SeriesTarget target;
    std::int64_t judged = 0;
    std::vector<TargetMiss> misses; ///< in order of start

    [[nodiscard]] std::optional<double> shareMet() const;
    [[nodiscard]] Figure worstOverrunMs() const;
};

/// Each series that has a target, by its runs that started in the range. The lowest share met comes first.
std::vector<TargetResult> judgeTargets(Database& database, const TimeRange& range);

} // namespace plumbline
