#pragma once

#include "core/readers/impala/Execution.h"
#include "core/readers/impala/Plan.h"

namespace plumbline::impala {

ProfileFacts measureProfile(const Profile& profile, const Plan& plan, const Execution& execution);

/// A Summary's "Start Time" or "End Time": the coordinator's wall clock, read as UTC, in epoch milliseconds.
Amount wallClockMs(std::string_view text);

/// What one host did for the query. Times are in milliseconds.
struct HostUse {
    std::string host;
    Amount instances;
    Amount peakBytes;
    Amount bytesRead;
    Amount spilledBytes;
    Amount userMs;
    Amount systemMs;
};
/// In order of name.
std::vector<HostUse> hostsOf(const Profile& profile, const Execution& execution);

enum class Phase : std::uint8_t { Planning, Admission, StartUp, Execution, Fetch };
inline constexpr std::size_t phaseCount = 5;
/// The milliseconds of each phase. They add up to the query's duration; absent without a timeline.
std::optional<std::array<double, phaseCount>> phasesOf(const Profile& profile);

} // namespace plumbline::impala
