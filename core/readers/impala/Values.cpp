#include "core/readers/impala/Values.h"

#include "core/base/Strings.h"

#include <QByteArrayView>
#include <algorithm>
#include <bit>
#include <cmath>

namespace plumbline::impala {
namespace {

/// Takes a decimal number off the front of `text`.
Amount takeDecimal(std::string_view& text) {
    const auto digitsEnd = [text](std::size_t from) {
        return std::min(text.find_first_not_of("0123456789", from), text.size());
    };
    std::size_t length = digitsEnd(text.starts_with('-') ? 1 : 0);
    if (text.substr(length).starts_with('.'))
        length = digitsEnd(length + 1);
    bool isNumber = false;
    const double value = QByteArrayView(text.substr(0, length)).toDouble(&isNumber);
    constexpr double largest = 1e30;
    if (!isNumber || std::abs(value) > largest)
        return std::nullopt;
    text.remove_prefix(length);
    return value;
}

Amount scaled(double value, std::string_view prefix, double step) {
    if (prefix.empty())
        return value;
    const std::size_t place = prefix.size() == 1 ? std::string_view("KMGTP").find(prefix[0]) : std::string_view::npos;
    return place == std::string_view::npos ? Amount() : value * std::pow(step, static_cast<double>(place + 1));
}

/// Goes by the last letters, which also serves Cloudera Manager's units.
CounterUnit unitOfPretty(std::string_view& pretty) {
    for (const std::string_view rate : {"/sec", "/s", "per second"}) {
        if (pretty.ends_with(rate)) {
            pretty = trimmed(pretty.substr(0, pretty.size() - rate.size()));
            return pretty.ends_with('B') ? CounterUnit::BytesPerSecond : CounterUnit::PerSecond;
        }
    }
    if (pretty.ends_with('B') && pretty.contains(' '))
        return CounterUnit::Bytes;
    if (pretty.ends_with('s') || pretty.ends_with('m') || pretty.ends_with('h'))
        return CounterUnit::Nanos;
    if (pretty.ends_with('%'))
        pretty.remove_suffix(1);
    return pretty.contains('.') && isDigit(pretty.back()) ? CounterUnit::Thousandths : CounterUnit::Count;
}

Amount valueOfPretty(std::string_view pretty, CounterUnit unit) {
    switch (unit) {
    case CounterUnit::Bytes:
    case CounterUnit::BytesPerSecond: return parseSize(pretty);
    case CounterUnit::Nanos: return parseNanos(pretty);
    case CounterUnit::Count:
    case CounterUnit::PerSecond: return parseCount(pretty);
    case CounterUnit::Thousandths: break;
    }
    const Amount real = parseCount(pretty);
    return real ? Amount(*real * 1000) : real;
}

} // namespace

Amount parseNanos(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"ms", 1e6}, {"us", 1e3}, {"ns", 1}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}}};
    text = trimmed(text);
    if (text == "0")
        return 0;
    Amount nanos;
    while (!text.empty()) {
        const std::string_view before = text;
        Amount number = takeDecimal(text);
        const auto* unit = std::ranges::find_if(units, [text](const auto& u) { return text.starts_with(u.first); });
        if (!number || unit == units.end())
            return std::nullopt;
        const std::string_view digits = before.substr(0, before.size() - text.size());
        const std::size_t point = digits.find('.');
        if (point != std::string_view::npos && digits.size() - point <= 3 && unit->first.size() == 2)
            number =
                std::trunc(*number) + static_cast<double>(parseFigure(digits.substr(point + 1)).value_or(0)) / 1000;
        addTo(nanos, *number * unit->second);
        text.remove_prefix(unit->first.size());
    }
    return nanos;
}

Amount parseSize(std::string_view text) {
    text = trimmed(text);
    const Amount number = takeDecimal(text);
    text = trimmed(text);
    if (!number || (!text.empty() && !text.ends_with('B')))
        return std::nullopt;
    return scaled(*number, text.substr(0, text.find_first_of("iB")), 1024);
}

Amount parseCount(std::string_view text) {
    text = trimmed(text);
    const Amount number = takeDecimal(text);
    text = trimmed(text);
    return number ? scaled(*number, text == "B" ? "G" : text, 1000) : std::nullopt;
}

std::optional<ProfileCounter> parseCounterValue(std::string_view text) {
    text = trimmed(text);
    Figure exact;
    if (const std::size_t open = text.rfind(" ("); open != std::string_view::npos && text.ends_with(')')) {
        exact = parseFigure(text.substr(open + 2, text.size() - open - 3));
        text = trimmed(text.substr(0, open));
    }
    const CounterUnit unit = unitOfPretty(text);
    const Figure value = exact && unit != CounterUnit::Thousandths ? exact : figureOf(valueOfPretty(text, unit));
    if (!value)
        return std::nullopt;
    return ProfileCounter{.value = *value, .unit = unit};
}

ProfileCounter inImpalaUnit(std::int64_t unit, std::int64_t value) {
    const auto times = [value](double factor) { return wholeOf(static_cast<double>(value) * factor); };
    using enum CounterUnit;
    switch (unit) {
    case 1: return {.value = value, .unit = PerSecond};
    case 3: return {.value = value, .unit = Bytes};
    case 4: return {.value = value, .unit = BytesPerSecond};
    case 5: return {.value = value, .unit = Nanos};
    case realUnitNumber: return {.value = wholeOf(std::bit_cast<double>(value) * 1000), .unit = Thousandths};
    case 8: return {.value = times(1e6), .unit = Nanos};
    case 9: return {.value = times(1e9), .unit = Nanos};
    case 10: return {.value = times(1e3), .unit = Nanos};
    case 11: return {.value = times(10), .unit = Thousandths}; // basis points, as a percentage
    default: return {.value = value, .unit = Count};
    }
}

std::string_view textAfter(std::string_view text, std::string_view mark, std::string_view ends) {
    const std::size_t start = text.find(mark);
    if (start == std::string_view::npos)
        return {};
    text.remove_prefix(start + mark.size());
    return text.substr(0, text.find_first_of(ends));
}

Figure numberAfter(std::string_view text, std::string_view mark) {
    const std::string_view rest = textAfter(text, mark, "");
    return parseFigure(rest.substr(0, rest.find_first_not_of("0123456789")));
}

} // namespace plumbline::impala
