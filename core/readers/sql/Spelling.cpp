#include "core/readers/sql/Spelling.h"

#include "core/base/Strings.h"

#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace plumbline::sqlfiles {
namespace {

constexpr std::string_view noBreakSpace = "\xC2\xA0";
constexpr std::size_t longestValue = 64;
constexpr double largestFigure = 9e18;

struct Suffix {
    Unit unit;
    std::string_view name;
    std::int64_t scale;
};

constexpr auto suffixes = std::to_array<Suffix>({
    {Unit::Millis, "ms", 1},
    {Unit::Millis, "s", secondMs},
    {Unit::Millis, "sec", secondMs},
    {Unit::Millis, "min", minuteMs},
    {Unit::Millis, "h", hourMs},
    {Unit::Bytes, "b", 1},
    {Unit::Bytes, "bytes", 1},
    {Unit::Bytes, "kb", kilobyte},
    {Unit::Bytes, "kib", kilobyte},
    {Unit::Bytes, "mb", megabyte},
    {Unit::Bytes, "mib", megabyte},
    {Unit::Bytes, "gb", gigabyte},
    {Unit::Bytes, "gib", gigabyte},
    {Unit::Bytes, "tb", 1024 * gigabyte},
    {Unit::Bytes, "tib", 1024 * gigabyte},
    {Unit::Count, "rows", 1},
});

/// In lower case, with full-width digits and no-break spaces as their plain forms.
QString folded(std::string_view cell) {
    return QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()))
        .normalized(QString::NormalizationForm_KC)
        .toLower();
}

bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// The digits of a whole number that `mark`, or else spaces or apostrophes, may group: in threes, or in twos before the
/// last three.
std::optional<std::string> ungrouped(std::string text, char mark) {
    if (const std::size_t other = text.find_first_of(" '"); other != std::string::npos)
        mark = text[other];
    const std::vector<std::string_view> groups = split(text, mark);
    if (groups.empty() || !std::ranges::all_of(groups, allDigits))
        return std::nullopt;
    if (groups.size() > 1) {
        const auto fits = [](std::string_view group) { return group.size() == 2 || group.size() == 3; };
        if (groups.front().size() > 3 || groups.front().starts_with('0') || groups.back().size() != 3 ||
            !std::all_of(groups.begin() + 1, groups.end(), fits))
            return std::nullopt;
    }
    std::erase(text, mark);
    return text;
}

std::optional<double> decimal(std::string_view text, char point, char mark) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    const std::size_t wholeEnd = std::min({text.find(point), text.find('e'), text.size()});
    const std::string_view whole = text.substr(0, wholeEnd);
    std::string rest(text.substr(wholeEnd));
    if (rest.contains(mark) || (rest.contains('e') && whole.contains(mark)))
        return std::nullopt;
    const auto digits = whole.empty() && rest.starts_with(point) ? "0" : ungrouped(std::string(whole), mark);
    std::ranges::replace(rest, point, '.');
    bool valid = false;
    const double value = digits ? QByteArray::fromStdString(*digits + rest).toDouble(&valid) : 0;
    return valid ? std::optional(negative ? -value : value) : std::nullopt;
}

Figure scaled(std::optional<double> value, std::int64_t scale) {
    const double product = value.value_or(0) * static_cast<double>(scale);
    return value && std::abs(product) < largestFigure ? Figure(std::llround(product)) : std::nullopt;
}

CellValues exactly(Figure value) {
    return {.first = value, .second = value};
}

Figure dayStart(int year, int month, int day) {
    if (year < 1970 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31)
        return std::nullopt;
    const auto date = std::chrono::year(year) / month / day;
    return date.ok() ? Figure(std::chrono::sys_days(date).time_since_epoch().count() * dayMs) : std::nullopt;
}

/// The number, from 1, of the name that `word` abbreviates.
int numberOf(const QString& word, const QStringList& names) {
    for (int i = 0; word.size() >= 3 && i < names.size(); ++i)
        if (names[i].startsWith(word))
            return i + 1;
    return 0;
}

CellValues readDate(const QString& text) {
    static const QStringList months =
        QStringLiteral("january february march april may june july august september october november december")
            .split(u' ');
    static const QStringList weekdays =
        QStringLiteral("monday tuesday wednesday thursday friday saturday sunday").split(u' ');
    static const QRegularExpression separators(QStringLiteral("[-/., ]+"));

    std::vector<int> numbers;
    int month = 0;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        if (word.size() <= 4 && allDigits(word.toStdString()))
            numbers.push_back(word.toInt());
        else if (month == 0 && numberOf(word, months) != 0)
            month = numberOf(word, months);
        else if (numberOf(word, weekdays) == 0)
            return {};
    }
    if (numbers.size() != (month != 0 ? 2U : 3U))
        return {};
    if (numbers.front() > 31)
        return exactly(dayStart(numbers.front(), month != 0 ? month : numbers[1], numbers.back()));
    const int year = numbers.back() < 100 ? 2000 + numbers.back() : numbers.back();
    if (month != 0)
        return exactly(dayStart(year, month, numbers[0]));
    if (text.contains(u'.'))
        return exactly(dayStart(year, numbers[1], numbers[0]));
    return {.first = dayStart(year, numbers[1], numbers[0]), .second = dayStart(year, numbers[0], numbers[1])};
}

struct Clock {
    Figure utcMs = 0; ///< since midnight; absent if it is wrong
    bool hasOffset = false;
};

/// Cuts the time of day out of `text`.
Clock takeClock(QString& text) {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?:t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(z|utc|gmt)?)"
                       R"((?:([-+])(\d\d?):?(\d\d)?\b)?)"));
    const QRegularExpressionMatch clock = pattern.match(text);
    if (!clock.hasMatch())
        return {};
    const auto part = [&clock](int group) -> std::int64_t { return clock.capturedView(group).toInt(); };
    const QStringView half = clock.capturedView(5);
    if (part(1) > (half.isEmpty() ? 23 : 12) || part(2) > 59 || part(3) > 60 || part(8) > 18 || part(9) > 59)
        return {.utcMs = std::nullopt};
    const std::int64_t hour = half.isEmpty() ? part(1) : (part(1) % 12) + (half.startsWith(u'p') ? 12 : 0);
    const std::int64_t offset = (part(8) * hourMs + part(9) * minuteMs) * (clock.captured(7) == u'-' ? -1 : 1);
    const std::int64_t time = hour * hourMs + part(2) * minuteMs + part(3) * secondMs +
                              clock.captured(4).leftJustified(3, u'0', true).toInt() - offset;
    const bool hasOffset = clock.capturedLength(6) > 0 || clock.capturedLength(7) > 0;
    text.replace(clock.capturedStart(), clock.capturedLength(), u' ');
    return {.utcMs = time, .hasOffset = hasOffset};
}

/// The days of this century, as spreadsheets count them.
bool isSerialDay(double value) {
    return value >= 36'526 && value < 73'051;
}

/// Its size tells a number's unit: as milliseconds, all the others would fall in 1970 or past the year 30000.
Figure timeFromNumber(double value) {
    if (isSerialDay(value))
        return scaled(value - 25'569, dayMs);
    if (value >= 1e9 && value < 1e10)
        return scaled(value, secondMs);
    if (value >= 1e15 && value < 1e16)
        return scaled(value / 1000, 1);
    return value >= 1e11 && value < 1e14 ? scaled(value, 1) : std::nullopt;
}

} // namespace

void Convention::learn(const CellValues& cell) {
    m_sawFirst = m_sawFirst || (cell.first && !cell.second);
    m_sawSecond = m_sawSecond || (cell.second && !cell.first);
}

Figure Convention::choose(const CellValues& cell) const {
    if (!cell.ambiguous())
        return cell.first ? cell.first : cell.second;
    if (!known())
        return cell.likely;
    if (mixed())
        return std::nullopt;
    return m_sawFirst ? cell.first : cell.second;
}

CellValues readNumber(std::string_view cell, Unit unit, bool decimalCommaLikely) {
    if (const Figure plain = parseFigure(cell))
        return exactly(plain);
    if (cell.size() > longestValue)
        return {};
    const std::string text = folded(cell).replace(u'’', u'\'').toStdString();
    std::size_t end = text.size();
    while (end > 0 && isLetter(text[end - 1]))
        --end;
    std::int64_t scale = 1;
    if (const std::string_view name = std::string_view(text).substr(end); !name.empty()) {
        const auto* suffix = std::ranges::find_if(
            suffixes, [&](const Suffix& known) { return known.unit == unit && known.name == name; });
        if (suffix == suffixes.end())
            return {};
        scale = suffix->scale;
    }

    const std::string_view number = trimmed(std::string_view(text).substr(0, end));
    const std::optional<double> withPoint = decimal(number, '.', ',');
    const std::optional<double> withComma = decimal(number, ',', '.');
    CellValues readings{.first = scaled(withPoint, scale), .second = scaled(withComma, scale)};
    if (!readings.ambiguous())
        return readings;
    if (unit == Unit::Millis || scale != 1)
        readings.likely = decimalCommaLikely ? std::nullopt : readings.first;
    else if (*withPoint != std::floor(*withPoint)) // rows and bytes have no fractions
        readings.first.reset();
    else if (*withComma != std::floor(*withComma))
        readings.second.reset();
    else if (number.contains(','))
        readings.likely = readings.first;
    return readings;
}

CellValues readTime(std::string_view cell) {
    if (cell.size() > longestValue)
        return {};
    QString text = folded(cell);
    const std::string plain = text.toStdString();
    std::optional<double> number = decimal(plain, '.', ',');
    if (!number)
        number = decimal(plain, ',', '.');
    if (number) {
        // A spreadsheet that saves 1.70929E+12 has thrown the time of day away.
        const bool cutShort = plain.contains('e') && plain.find('e') <= 7;
        const Figure time = cutShort ? std::nullopt : timeFromNumber(*number);
        return {.first = time, .second = time, .isLocalTime = isSerialDay(*number)};
    }
    const Clock clock = takeClock(text);
    const CellValues date = clock.utcMs ? readDate(text) : CellValues{};
    const auto atClock = [&clock](Figure day) { return day ? Figure(*day + *clock.utcMs) : std::nullopt; };
    return {.first = atClock(date.first), .second = atClock(date.second), .isLocalTime = !clock.hasOffset};
}

std::string columnKey(std::string_view name) {
    std::string key;
    for (const char c : name)
        if (isLetter(c) || isDigit(c))
            key += lowered(c);
    return key;
}

std::string_view bareCell(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        cell = trimmed(cell);
        if (cell.starts_with(noBreakSpace))
            cell.remove_prefix(noBreakSpace.size());
        if (cell.ends_with(noBreakSpace))
            cell.remove_suffix(noBreakSpace.size());
        if (cell.ends_with('\0'))
            cell.remove_suffix(1);
    }
    return cell;
}

bool isNullCell(std::string_view bare) {
    return bare.empty() || bare == "\\N" || equalsIgnoringCase(bare, "null");
}

std::string cleanText(std::string_view bytes) {
    std::string text = validUtf8(bytes);
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
    return text;
}

} // namespace plumbline::sqlfiles
