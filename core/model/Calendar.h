#pragma once

#include "core/model/TimeZone.h"

#include <QDateTime>
#include <QLocale>
#include <QString>

#include <algorithm>

// The only place that turns an instant into a date or cuts time into days. All of it is in the shown zone, which is
// that of the open case. `Wording` shows times through it.

namespace plumbline {

/// UTC until it is set. Like the locale, it holds for the whole program.
const TimeZone& shownZone();
void setShownZone(const TimeZone& zone);

/// Brings a damaged log's time within the years that a date can have.
constexpr std::int64_t withinCalendar(std::int64_t ms) {
    constexpr std::int64_t lastYearMs = 250'000'000'000'000;
    return std::clamp(ms, -lastYearMs, lastYearMs);
}

/// The day of an instant, counted from 1 January 1970.
std::int64_t dayOf(std::int64_t epochMs);
std::int64_t startOfDay(std::int64_t day);

/// The last round time, such as a full hour or a midnight, that is not after the instant.
std::int64_t roundedDown(std::int64_t epochMs, std::int64_t stepMs);
/// Steps of over an hour follow the clock, so a day that has 23 hours is one step of a day.
std::int64_t afterSteps(std::int64_t epochMs, std::int64_t steps, std::int64_t stepMs);
/// The whole steps from one instant to a later one, counted as `afterSteps` does.
std::int64_t stepsBetween(std::int64_t fromMs, std::int64_t toMs, std::int64_t stepMs);

/// A clock time (TimeZone.h) as a date and time, which Qt is told is in UTC so that it never converts it.
QDateTime clockDateTime(std::int64_t clockMs);
/// What the shown zone's clocks read at an instant, in the same form.
QDateTime dateTimeOf(std::int64_t epochMs);
/// The day of a date, as `dayOf` counts them.
std::int64_t dayOf(QDate date);

/// `format` is as for `QDateTime::toString`.
QString shownTime(std::int64_t epochMs, const QString& format, const QLocale& locale = {});
/// "2026-04-03 14:30:00", in every locale.
QString plainTime(std::int64_t epochMs);
/// The same in UTC, for CSV.
QString utcTime(std::int64_t epochMs);
/// "2026-04-03", in every locale.
QString plainDate(std::int64_t day);

} // namespace plumbline
