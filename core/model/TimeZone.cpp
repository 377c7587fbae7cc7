#include "core/model/TimeZone.h"

#include "core/model/Calendar.h"

#include <QTimeZone>

#include <algorithm>
#include <map>
#include <mutex>

namespace plumbline {

const TimeZone* TimeZone::named(std::string_view name) {
    constexpr std::int64_t year2100Ms = 4'102'444'800'000;
    static std::mutex mutex;
    static std::map<std::string, std::optional<TimeZone>, std::less<>> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(std::string(name.empty() ? "UTC" : name));
    const QByteArray id = QByteArray::fromStdString(entry->first);
    if (isNew && QTimeZone::isTimeZoneIdAvailable(id)) {
        const QTimeZone system(id);
        TimeZone& zone = entry->second.emplace();
        zone.m_name = entry->first;
        zone.m_firstOffsetMs = system.offsetFromUtc(clockDateTime(0)) * secondMs;
        for (const QTimeZone::OffsetData& shift : system.transitions(clockDateTime(0), clockDateTime(year2100Ms)))
            zone.m_shifts.push_back({shift.atUtc.toMSecsSinceEpoch(), shift.offsetFromUtc * secondMs});
    }
    return entry->second ? &*entry->second : nullptr;
}

std::int64_t TimeZone::clockOf(std::int64_t epochMs) const {
    const auto next = std::ranges::upper_bound(m_shifts, epochMs, {}, &Shift::atMs);
    return withinCalendar(epochMs) + (next == m_shifts.begin() ? m_firstOffsetMs : (next - 1)->offsetMs);
}

std::int64_t TimeZone::instantOf(std::int64_t clockMs) const {
    clockMs = withinCalendar(clockMs);
    const auto byOffsetAt = [&](std::int64_t epochMs) {
        return clockMs - (clockOf(epochMs) - withinCalendar(epochMs));
    };
    const std::int64_t earlier = byOffsetAt(clockMs - dayMs);
    const std::int64_t later = byOffsetAt(clockMs + dayMs);
    return clockOf(earlier) != clockMs && clockOf(later) == clockMs ? later : earlier;
}

} // namespace plumbline
