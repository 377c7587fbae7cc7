#pragma once

#include "core/model/Basics.h"

#include <string>
#include <vector>

namespace plumbline {

/// A time zone's offsets from UTC. QTimeZone is too slow to ask for each of a million runs.
/// A "clock" time counts milliseconds like an instant, but as the zone's clocks show them.
class TimeZone {
public:
    /// By IANA name; an empty name is UTC. Null if the system does not know it. It lasts as long as the program.
    static const TimeZone* named(std::string_view name);

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] std::int64_t clockOf(std::int64_t epochMs) const;
    /// A time that the clocks show twice means the first. One that they skip is read as if they had not yet moved.
    [[nodiscard]] std::int64_t instantOf(std::int64_t clockMs) const;

private:
    struct Shift {
        std::int64_t atMs = 0;
        std::int64_t offsetMs = 0;
    };

    std::string m_name;
    std::int64_t m_firstOffsetMs = 0;
    std::vector<Shift> m_shifts;
};

} // namespace plumbline
