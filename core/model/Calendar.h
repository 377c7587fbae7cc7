#pragma once

#include "core/model/Basics.h"

#include <QDateTime>
#include <QLocale>
#include <QString>

// The only place that turns an instant into a date or cuts time into days, so the zone is chosen here alone.
// It is UTC, like most engines' logs. `Wording` shows times through it.

namespace plumbline {

/// For a date and time editor, which then shows the same clock as the text around it.
inline constexpr Qt::TimeSpec shownTimeSpec = Qt::UTC;

/// The day of an instant, counted from 1 January 1970.
constexpr std::int64_t dayOf(std::int64_t epochMs) {
    return epochMs / dayMs - (epochMs % dayMs < 0 ? 1 : 0);
}

constexpr std::int64_t startOfDay(std::int64_t day) {
    return day * dayMs;
}

/// A damaged log's time is brought within the years that a date can have.
QDateTime dateTimeOf(std::int64_t epochMs);

/// `format` is as for `QDateTime::toString`.
QString shownTime(std::int64_t epochMs, const QString& format, const QLocale& locale = {});
/// "2026-04-03 14:30:00", in every locale.
QString plainTime(std::int64_t epochMs);
/// "2026-04-03", in every locale.
QString plainDate(std::int64_t day);

} // namespace plumbline
