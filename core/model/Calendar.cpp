#include "core/model/Calendar.h"

#include <QTimeZone>

#include <atomic>

namespace plumbline {
namespace {

std::atomic<const TimeZone*>& chosenZone() {
    static std::atomic<const TimeZone*> zone = TimeZone::named({});
    return zone;
}

constexpr std::int64_t flooredQuotient(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Where the clocks skip midnight a day starts at 01:00, but steps from it still count from midnight.
std::int64_t originOfSteps(const TimeZone& zone, std::int64_t epochMs) {
    const std::int64_t clockMs = zone.clockOf(epochMs);
    return clockMs % dayMs == hourMs && zone.instantOf(clockMs - hourMs) == epochMs ? clockMs - hourMs : clockMs;
}

QString plainClock(std::int64_t clockMs) {
    return QLocale::c().toString(clockDateTime(clockMs), QStringLiteral("yyyy-MM-dd HH:mm:ss"));
}

} // namespace

const TimeZone& shownZone() {
    return *chosenZone();
}

void setShownZone(const TimeZone& zone) {
    chosenZone() = &zone;
}

std::int64_t dayOf(std::int64_t epochMs) {
    return flooredQuotient(shownZone().clockOf(epochMs), dayMs);
}

std::int64_t dayOf(QDate date) {
    return QDate(1970, 1, 1).daysTo(date);
}

std::int64_t startOfDay(std::int64_t day) {
    return shownZone().instantOf(day * dayMs);
}

std::int64_t roundedDown(std::int64_t epochMs, std::int64_t stepMs) {
    const std::int64_t clockMs = shownZone().clockOf(epochMs);
    const std::int64_t roundMs = flooredQuotient(clockMs, stepMs) * stepMs;
    return stepMs > hourMs ? shownZone().instantOf(roundMs) : withinCalendar(epochMs) - (clockMs - roundMs);
}

std::int64_t afterSteps(std::int64_t epochMs, std::int64_t steps, std::int64_t stepMs) {
    const TimeZone& zone = shownZone();
    return stepMs > hourMs && steps != 0 ? zone.instantOf(originOfSteps(zone, epochMs) + steps * stepMs)
                                         : epochMs + steps * stepMs;
}

std::int64_t stepsBetween(std::int64_t fromMs, std::int64_t toMs, std::int64_t stepMs) {
    const TimeZone& zone = shownZone();
    return stepMs > hourMs ? std::max<std::int64_t>(0, zone.clockOf(toMs) - originOfSteps(zone, fromMs)) / stepMs
                           : (toMs - fromMs) / stepMs;
}

QDateTime clockDateTime(std::int64_t clockMs) {
    return QDateTime::fromMSecsSinceEpoch(withinCalendar(clockMs), QTimeZone::utc()).toUTC();
}

QDateTime dateTimeOf(std::int64_t epochMs) {
    return clockDateTime(shownZone().clockOf(epochMs));
}

QString shownTime(std::int64_t epochMs, const QString& format, const QLocale& locale) {
    return locale.toString(dateTimeOf(epochMs), format);
}

QString plainTime(std::int64_t epochMs) {
    return plainClock(shownZone().clockOf(epochMs));
}

QString utcTime(std::int64_t epochMs) {
    return plainClock(epochMs);
}

QString plainDate(std::int64_t day) {
    return QLocale::c().toString(clockDateTime(day * dayMs), QStringLiteral("yyyy-MM-dd"));
}

} // namespace plumbline
