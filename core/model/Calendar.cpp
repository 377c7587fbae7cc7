#include "core/model/Calendar.h"

#include <QTimeZone>

#include <algorithm>

namespace plumbline {

QDateTime dateTimeOf(std::int64_t epochMs) {
    constexpr std::int64_t lastYearMs = 250'000'000'000'000;
    return QDateTime::fromMSecsSinceEpoch(std::clamp(epochMs, -lastYearMs, lastYearMs), QTimeZone::utc()).toUTC();
}

QString shownTime(std::int64_t epochMs, const QString& format, const QLocale& locale) {
    return locale.toString(dateTimeOf(epochMs), format);
}

QString plainTime(std::int64_t epochMs) {
    return shownTime(epochMs, QStringLiteral("yyyy-MM-dd HH:mm:ss"), QLocale::c());
}

QString plainDate(std::int64_t day) {
    return shownTime(startOfDay(day), QStringLiteral("yyyy-MM-dd"), QLocale::c());
}

} // namespace plumbline
