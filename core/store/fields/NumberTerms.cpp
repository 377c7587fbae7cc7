#include "core/store/fields/NumberTerms.h"

#include "core/base/Strings.h"
#include "core/model/Calendar.h"

#include <QDate>
#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace plumbline {
namespace {

struct UnitSuffix {
    std::string_view name;
    std::int64_t size = 1;
};

/// In rising order of size. Of those with one size, the last is the one that is written.
std::span<const UnitSuffix> suffixesOf(Unit unit) {
    static constexpr std::array<UnitSuffix, 7> times{{{"ms", 1},
                                                      {"sec", secondMs},
                                                      {"s", secondMs},
                                                      {"m", minuteMs},
                                                      {"min", minuteMs},
                                                      {"h", hourMs},
                                                      {"d", dayMs}}};
    static constexpr std::int64_t terabyte = 1024 * gigabyte;
    static constexpr std::array<UnitSuffix, 9> sizes{{{"B", 1},
                                                      {"K", kilobyte},
                                                      {"KB", kilobyte},
                                                      {"M", megabyte},
                                                      {"MB", megabyte},
                                                      {"G", gigabyte},
                                                      {"GB", gigabyte},
                                                      {"T", terabyte},
                                                      {"TB", terabyte}}};
    static constexpr std::array<UnitSuffix, 3> counts{{{"", 1}, {"k", 1000}, {"M", 1'000'000}}};
    static constexpr std::array<UnitSuffix, 1> money{{{"", moneyParts}}};
    if (unit == Unit::Millis || unit == Unit::CoreMillis)
        return times;
    if (unit == Unit::Bytes)
        return sizes;
    if (unit == Unit::Money)
        return money;
    return counts;
}

/// Zero needs no unit.
Figure parseAmount(std::string_view text, Unit unit) {
    constexpr double largest = 9e15; // beyond this, a double skips whole numbers
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const std::string_view suffix = text.substr(number.size());
    bool isNumber = false;
    const double amount = QByteArray(number.data(), std::ssize(number)).toDouble(&isNumber);
    if (isNumber && amount == 0 && suffix.empty())
        return 0;
    for (const UnitSuffix& known : suffixesOf(unit))
        if (const double value = amount * static_cast<double>(known.size);
            isNumber && equalsIgnoringCase(known.name, suffix) && value < largest &&
            (unit != Unit::Money || value < 1e15))
            return std::llround(value);
    return std::nullopt;
}

std::string typedAmount(std::int64_t value, Unit unit) {
    if (unit == Unit::Money)
        return QByteArray::number(static_cast<double>(value) / moneyParts, 'f', QLocale::FloatingPointShortest)
            .toStdString();
    UnitSuffix best = suffixesOf(unit).front();
    for (const UnitSuffix& known : suffixesOf(unit))
        if (value != 0 && value % known.size == 0)
            best = known;
    return std::to_string(value / best.size).append(best.name);
}

/// "9", "9:30", "9am" or "24", in minutes.
Figure parseClock(std::string_view text) {
    const std::string lower = lowered(text);
    const bool twelveHours = lower.ends_with("am") || lower.ends_with("pm");
    const std::vector<std::string_view> parts = split(text.substr(0, text.size() - (twelveHours ? 2 : 0)), ':');
    if (parts.empty() || parts.size() > 2 || (parts.size() == 2 && parts.back().size() != 2))
        return std::nullopt;
    const std::int64_t hour = parseFigure(parts.front()).value_or(-1);
    const std::int64_t minute = parts.size() == 2 ? parseFigure(parts.back()).value_or(-1) : 0;
    if (hour < (twelveHours ? 1 : 0) || hour > (twelveHours ? 12 : 24) || minute < 0 || minute > (hour == 24 ? 0 : 59))
        return std::nullopt;
    return (twelveHours ? hour % 12 + (lower.ends_with("pm") ? 12 : 0) : hour) * 60 + minute;
}

Figure parseDay(std::string_view text) {
    const QDate date = QDate::fromString(QString::fromLatin1(text.data(), std::ssize(text)), Qt::ISODate);
    // The calendar ends before the year 9999 does, and a later day would be shown as another.
    return date.isValid() && plainDate(dayOf(date)).toStdString() == text ? Figure(dayOf(date)) : std::nullopt;
}

/// The ends of "1s-10s" or "1s..10s". The second is absent if the text is no range.
std::pair<std::string_view, std::optional<std::string_view>> endsOfRange(std::string_view text, bool takesDash) {
    for (const std::string_view between : {"..", "-", "–"})
        if (const std::size_t at = text.find(between); at != std::string_view::npos && (takesDash || between == ".."))
            return {text.substr(0, at), text.substr(at + between.size())};
    return {text, std::nullopt};
}

/// Every term on the time of day is a span of the clock, and a time alone is the hour that starts then.
std::optional<FieldTerm> parseClockTerm(TermRelation relation, std::string_view value) {
    const auto [first, second] = endsOfRange(value, true);
    Figure from = parseClock(first);
    Figure until = second ? parseClock(*second) : from.transform([](std::int64_t minute) { return minute + 60; });
    const bool compares = relation != TermRelation::Like && relation != TermRelation::Equal;
    if (relation == TermRelation::Less || relation == TermRelation::AtMost)
        until = std::exchange(from, 0);
    else if (compares)
        until = minutesInDay;
    if (!from || !until || from == until || from == minutesInDay || (compares && second))
        return std::nullopt;
    return FieldTerm{
        .relation = TermRelation::Within, .value = *from, .until = (*until + minutesInDay - 1) % minutesInDay + 1};
}

std::optional<FieldTerm> parseAmountTerm(ColumnId column, TermRelation relation, std::string_view value) {
    const bool days = column->computed == Computed::Day;
    const auto parse = [&](std::string_view text) { return days ? parseDay(text) : parseAmount(text, column->unit); };
    if (relation != TermRelation::Like && relation != TermRelation::Equal)
        return parse(value).transform(
            [relation](std::int64_t amount) { return FieldTerm{.relation = relation, .value = amount}; });
    const auto [first, second] = endsOfRange(value, !days);
    const Figure from = parse(first);
    const Figure to = second ? parse(*second) : from;
    if (!from || !to || *to < *from)
        return std::nullopt;
    if (second)
        return FieldTerm{.relation = TermRelation::Within, .value = *from, .until = *to + 1};
    // No run takes exactly 10 s, so `duration:10s` is a slip for `duration>10s`.
    if (relation == TermRelation::Like && column->unit != Unit::Count && *from != 0)
        return std::nullopt;
    return FieldTerm{.relation = TermRelation::Equal, .value = *from};
}

std::span<const std::int64_t> bandLimitsOf(Unit unit) {
    static constexpr std::array<std::int64_t, 7> times{secondMs, 10 * secondMs, minuteMs,    10 * minuteMs,
                                                       hourMs,   10 * hourMs,   100 * hourMs};
    static constexpr std::array<std::int64_t, 7> sizes{megabyte,       100 * megabyte,  gigabyte,         10 * gigabyte,
                                                       100 * gigabyte, 1024 * gigabyte, 10'240 * gigabyte};
    static constexpr std::array<std::int64_t, 10> tens{1,       10,        100,        1000,        10'000,
                                                       100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000};
    if (unit == Unit::Millis || unit == Unit::CoreMillis)
        return times;
    if (unit == Unit::Bytes)
        return sizes;
    return std::span(tens).subspan(unit == Unit::Money ? 4 : 0);
}

} // namespace

std::expected<FieldTerm, Message> parseNumberTerm(ColumnId column, TermRelation relation, std::string_view value) {
    const bool clock = column->computed == Computed::MinuteOfDay;
    if (std::optional<FieldTerm> term =
            clock ? parseClockTerm(relation, value) : parseAmountTerm(column, relation, value))
        return std::move(*term);
    if (clock)
        return std::unexpected(Message::tr("Write hours from 0 to 24, as in hour:9-10 or hour:22:30-6."));
    if (column->computed == Computed::Day)
        return std::unexpected(Message::tr("Write a day as in day:2026-04-03 or day:2026-04-01..2026-04-07."));
    if (column->unit == Unit::Count || column->unit == Unit::Money)
        return std::unexpected(Message::tr("Write < or > and a number, as in %1.").text(exampleTermOf(column)));
    return std::unexpected(Message::tr("Write < or >, a number and its unit (%1), as in %2.")
                               .text(column->unit == Unit::Bytes ? "B, KB, MB, GB, TB" : "ms, s, min, h, d")
                               .text(exampleTermOf(column)));
}

std::string typedNumbersOf(ColumnId column, const FieldTerm& term) {
    if (column->computed == Computed::MinuteOfDay)
        return clockTextOf(term.value) + '-' + clockTextOf(term.until);
    const auto typed = [column](std::int64_t value) {
        return column->computed == Computed::Day ? plainDate(value).toStdString() : typedAmount(value, column->unit);
    };
    return term.relation == TermRelation::Within ? typed(term.value) + ".." + typed(term.until - 1) : typed(term.value);
}

std::string exampleTermOf(ColumnId column) {
    const std::string field(column->fieldName());
    if (column->computed == Computed::MinuteOfDay)
        return field + ":9-10";
    if (column->computed == Computed::Day)
        return field + ":2026-04-03";
    switch (column->unit) {
    case Unit::Millis: return field + ">10s";
    case Unit::CoreMillis: return field + ">2h";
    case Unit::Bytes: return field + ">1GB";
    case Unit::Money: return field + ">2.50";
    default: return field + ">1000";
    }
}

std::string clockTextOf(std::int64_t minuteOfDay) {
    return QStringLiteral("%1:%2")
        .arg(minuteOfDay / 60, 2, 10, QChar(u'0'))
        .arg(minuteOfDay % 60, 2, 10, QChar(u'0'))
        .toStdString();
}

FieldTerm bandAround(ColumnId column, std::int64_t value) {
    FieldTerm band{.column = std::string(column->id), .relation = TermRelation::Within};
    if (column->computed == Computed::MinuteOfDay) {
        band.value = value / 60 * 60;
        band.until = band.value + 60;
    } else if (column->computed == Computed::Day) {
        band.relation = TermRelation::Equal;
        band.value = value;
    } else {
        const std::span limits = bandLimitsOf(column->unit);
        const auto above = std::ranges::upper_bound(limits, value);
        if (above == limits.begin() || above == limits.end())
            band.relation = above == limits.begin() ? TermRelation::Less : TermRelation::AtLeast;
        else
            band.until = *above;
        band.value = above == limits.begin() ? *above : *(above - 1);
    }
    return band;
}

} // namespace plumbline
