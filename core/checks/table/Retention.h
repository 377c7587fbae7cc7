#pragma once

#include "core/readers/delta/Table.h"

namespace plumbline::delta {

inline constexpr std::string_view logRetentionKey = "delta.logRetentionDuration";
inline constexpr std::string_view fileRetentionKey = "delta.deletedFileRetentionDuration";
inline constexpr std::int64_t defaultLogRetentionMs = 30 * dayMs;
inline constexpr std::int64_t defaultFileRetentionMs = 7 * dayMs;

/// How long a table keeps its log and its removed files, and what VACUUM has taken.
struct Retention {
    Figure logMs;  ///< absent if the property cannot be parsed
    Figure fileMs; ///< likewise
    Figure lastVacuumVersion;
    Figure lastVacuumRetentionMs;
    Figure sweptMs; ///< files removed before this time are gone
    /// The oldest version whose data files must still exist. Absent if that cannot be told.
    Figure oldestWithData;
};

Retention retentionOf(const TableSummary& table, const std::vector<Version>& history);

/// Parses such as "interval 2 weeks" or "1 day 12 hours".
Figure parseInterval(std::string_view text);

/// Whole days where that is exact, as durations are otherwise shown in hours.
Message intervalText(std::int64_t ms);
/// How far back time travel reaches, by the log and by the data.
Message describeReach(const TableSummary& table, const Retention& retention);

} // namespace plumbline::delta
