#pragma once

#include "core/model/Basics.h"

#include <cstdint>
#include <optional>
#include <vector>

// Calendar weeks, months and quarters, made of the days of Calendar.h.

namespace plumbline {

/// A week starts on Monday, as in ISO 8601.
enum class PeriodLength : std::uint8_t { Week, Month, Quarter };
constexpr auto namesOf(PeriodLength) {
    return enumNames("week", "month", "quarter");
}

/// The one that holds the instant.
TimeRange periodAround(std::int64_t epochMs, PeriodLength length);
/// Absent unless the range is exactly one week, month or quarter.
std::optional<PeriodLength> calendarLengthOf(const TimeRange& range);
/// Those that overlap the span, and the one before them. The latest comes first, and there are `most` at most.
std::vector<TimeRange> periodsOver(const TimeRange& span, PeriodLength length, std::size_t most);

} // namespace plumbline
