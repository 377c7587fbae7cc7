#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace plumbline {

/// A count, size or time that the source may lack. Absent is never zero.
using Figure = std::optional<std::int64_t>;

/// Adds `part` to `sum`, which stays absent until some part is present. Saturates on overflow.
constexpr void accumulate(Figure& sum, Figure part) {
    if (!part)
        return;
    const std::int64_t before = sum.value_or(0);
    if (*part > 0 && before > INT64_MAX - *part)
        sum = INT64_MAX;
    else if (*part < 0 && before < INT64_MIN - *part)
        sum = INT64_MIN;
    else
        sum = before + *part;
}

/// From one time to another. Hosts' clocks differ, so an end before its start gives 0.
constexpr Figure msBetween(Figure startMs, Figure endMs) {
    if (!startMs || !endMs)
        return std::nullopt;
    if (*endMs <= *startMs)
        return 0;
    const std::uint64_t span = static_cast<std::uint64_t>(*endMs) - static_cast<std::uint64_t>(*startMs);
    return static_cast<std::int64_t>(std::min<std::uint64_t>(span, INT64_MAX));
}

inline constexpr std::int64_t kilobyte = 1024;
inline constexpr std::int64_t megabyte = 1024 * kilobyte;
inline constexpr std::int64_t gigabyte = 1024 * megabyte;
inline constexpr std::int64_t secondMs = 1000;
inline constexpr std::int64_t minuteMs = 60 * secondMs;
inline constexpr std::int64_t hourMs = 60 * minuteMs;
inline constexpr std::int64_t dayMs = 24 * hourMs;

} // namespace plumbline
