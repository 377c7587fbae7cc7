#include "core/model/CalendarPeriod.h"

#include "core/model/Calendar.h"

#include <QDate>

namespace plumbline {

TimeRange periodAround(std::int64_t epochMs, PeriodLength length) {
    const auto midnightOf = [](QDate date) { return startOfDay(dayOf(date)); };
    const QDate date = dateTimeOf(epochMs).date();
    if (length == PeriodLength::Week) {
        const QDate monday = date.addDays(1 - date.dayOfWeek());
        return {midnightOf(monday), midnightOf(monday.addDays(7))};
    }
    const int months = length == PeriodLength::Month ? 1 : 3;
    const QDate first(date.year(), (date.month() - 1) / months * months + 1, 1);
    return {midnightOf(first), midnightOf(first.addMonths(months))};
}

std::optional<PeriodLength> calendarLengthOf(const TimeRange& range) {
    for (const PeriodLength length : valuesOf<PeriodLength>())
        if (range.sinceMs && periodAround(*range.sinceMs, length) == range)
            return length;
    return std::nullopt;
}

std::vector<TimeRange> periodsOver(const TimeRange& span, PeriodLength length, std::size_t most) {
    if (!span.sinceMs || !span.untilMs)
        return {};
    std::vector<TimeRange> periods{periodAround(*span.untilMs - 1, length)};
    while (periods.size() < most && periods.back().untilMs > span.sinceMs)
        periods.push_back(periodAround(*periods.back().sinceMs - 1, length));
    return periods;
}

} // namespace plumbline
