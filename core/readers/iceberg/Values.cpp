#include "core/readers/iceberg/Values.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <QByteArray>
#include <QDate>
#include <QLocale>
#include <QTime>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <compare>

namespace plumbline::iceberg {
namespace {

constexpr std::size_t maxDecimalBytes = 16;
constexpr std::int64_t epochYear = 1970;

// A column that was widened keeps the four bytes of its old files.
std::int64_t integerIn(std::string_view bytes) {
    return bytes.size() == 4 ? qFromLittleEndian<qint32>(bytes.data()) : qFromLittleEndian<qint64>(bytes.data());
}

double realIn(std::string_view bytes) {
    return bytes.size() == 4 ? qFromLittleEndian<float>(bytes.data()) : qFromLittleEndian<double>(bytes.data());
}

bool isNegativeDecimal(std::string_view bytes) {
    return !bytes.empty() && static_cast<std::uint8_t>(bytes.front()) >= 0x80U;
}

/// A byte of a two's complement number, counted from the least significant.
std::uint8_t decimalByte(std::string_view bytes, std::size_t place) {
    if (place < bytes.size())
        return static_cast<std::uint8_t>(bytes[bytes.size() - 1 - place]);
    return isNegativeDecimal(bytes) ? 0xFF : 0;
}

bool isLesserDecimal(std::string_view a, std::string_view b) {
    if (isNegativeDecimal(a) != isNegativeDecimal(b))
        return isNegativeDecimal(a);
    for (std::size_t place = std::max(a.size(), b.size()); place-- > 0;)
        if (decimalByte(a, place) != decimalByte(b, place))
            return decimalByte(a, place) < decimalByte(b, place);
    return false;
}

bool isUsableBound(std::string_view bound, BoundOrder order) {
    const bool isWord = bound.size() == 4 || bound.size() == 8;
    switch (order) {
    case BoundOrder::Integer: return isWord;
    case BoundOrder::Real: return isWord && !std::isnan(realIn(bound));
    case BoundOrder::Decimal: return !bound.empty() && bound.size() <= maxDecimalBytes;
    default: return order == BoundOrder::Text;
    }
}

bool isLesserBound(std::string_view a, std::string_view b, BoundOrder order) {
    switch (order) {
    case BoundOrder::Integer: return integerIn(a) < integerIn(b);
    case BoundOrder::Real: return realIn(a) < realIn(b);
    case BoundOrder::Decimal: return isLesserDecimal(a, b);
    default: return a < b;
    }
}

std::string decimalText(std::string_view bytes, std::string_view type) {
    const bool negative = isNegativeDecimal(bytes);
    std::string digits = "0"; // the least significant first
    const auto multiplyAndAdd = [&digits](int factor, int carry) {
        for (std::size_t i = 0; i < digits.size() || carry > 0; ++i, carry /= 10) {
            digits.resize(std::max(digits.size(), i + 1), '0');
            carry += (digits[i] - '0') * factor;
            digits[i] = static_cast<char>('0' + carry % 10);
        }
    };
    for (const char byte : bytes)
        multiplyAndAdd(256, static_cast<std::uint8_t>(negative ? ~byte : byte));
    multiplyAndAdd(1, negative ? 1 : 0);
    const std::string_view lastArgument = type.substr(type.rfind(',') + 1);
    const auto scale = static_cast<std::size_t>(std::clamp<std::int64_t>(
        parseFigure(trimmed(lastArgument.substr(0, lastArgument.find(')')))).value_or(0), 0, 38));
    digits.resize(std::max(digits.size(), scale + 1), '0');
    digits.insert(scale, scale > 0 ? "." : "");
    return (negative ? "-" : "") + std::string(digits.rbegin(), digits.rend());
}

/// Rounds down, so that the rest is never negative.
std::pair<std::int64_t, std::int64_t> wholeAndRest(std::int64_t value, std::int64_t unit) {
    const std::int64_t rest = value % unit;
    return rest < 0 ? std::pair(value / unit - 1, rest + unit) : std::pair(value / unit, rest);
}

// These are values in a table, and not instants of the case, so its time zone does not apply.
std::string dayText(std::int64_t days) {
    constexpr std::int64_t mostDays = 2'000'000;
    const QDate date = QDate(epochYear, 1, 1).addDays(std::clamp(days, -mostDays, mostDays));
    const bool hasFourDigits = date.year() >= 1 && days < mostDays;
    return hasFourDigits ? date.toString(Qt::ISODate).toStdString() : std::to_string(days);
}

std::string clockText(std::int64_t ms) {
    const auto ofDay = static_cast<int>(wholeAndRest(ms, dayMs).second);
    return QTime::fromMSecsSinceStartOfDay(ofDay)
        .toString(ms % secondMs == 0 ? Qt::ISODate : Qt::ISODateWithMs)
        .toStdString();
}

std::string twoDigitText(std::int64_t value) {
    return (value < 10 ? "0" : "") + std::to_string(value);
}

std::string integerText(std::int64_t value, std::string_view type) {
    if (type == "date")
        return dayText(value);
    if (!type.starts_with("time"))
        return std::to_string(value);
    const std::int64_t ms = wholeAndRest(value, type.ends_with("_ns") ? 1'000'000 : 1000).first;
    return type == "time" ? clockText(ms) : dayText(wholeAndRest(ms, dayMs).first) + ' ' + clockText(ms);
}

std::string transformedText(std::int64_t value, std::string_view transform, std::string_view sourceType) {
    if (transform == "identity")
        return integerText(value, sourceType);
    if (transform == "day")
        return dayText(value);
    if (transform == "hour") {
        const auto [day, hour] = wholeAndRest(value, 24);
        return dayText(day) + '-' + twoDigitText(hour);
    }
    if (transform == "month") {
        const auto [year, month] = wholeAndRest(value, 12);
        return std::to_string(epochYear + year) + '-' + twoDigitText(month + 1);
    }
    addCapped(value, transform == "year" ? epochYear : 0);
    return std::to_string(value);
}

} // namespace

BoundOrder boundOrderOf(std::string_view type) {
    if (type == "integer" || type == "long" || type == "date" || type.starts_with("time"))
        return BoundOrder::Integer;
    if (type == "float" || type == "double")
        return BoundOrder::Real;
    if (type.starts_with("decimal"))
        return BoundOrder::Decimal;
    return type == "string" ? BoundOrder::Text : BoundOrder::None;
}

void keepLower(std::optional<std::string>& kept, std::string_view bound, BoundOrder order) {
    if (isUsableBound(bound, order) && (!kept || isLesserBound(bound, *kept, order)))
        kept = bound;
}

void keepUpper(std::optional<std::string>& kept, std::string_view bound, BoundOrder order) {
    if (isUsableBound(bound, order) && (!kept || isLesserBound(*kept, bound, order)))
        kept = bound;
}

std::string keepableText(std::string_view text) {
    constexpr std::size_t keptBytes = 64;
    return std::string(shortened(scrubSecrets(validUtf8(shortened(text, 4 * kilobyte))), keptBytes));
}

std::string realText(std::string_view bytes) {
    constexpr int floatDigits = 7;
    return QByteArray::number(realIn(bytes), 'g', bytes.size() == 4 ? floatDigits : QLocale::FloatingPointShortest)
        .toStdString();
}

std::string boundText(std::string_view bound, std::string_view type) {
    switch (boundOrderOf(type)) {
    // Version 3 can widen a date to a timestamp.
    case BoundOrder::Integer:
        return integerText(integerIn(bound), bound.size() == 4 && type.starts_with("timestamp") ? "date" : type);
    case BoundOrder::Real: return realText(bound);
    case BoundOrder::Decimal: return decimalText(bound, type);
    default: return validUtf8(bound);
    }
}

std::string partitionText(const TupleValue& value, std::string_view transform, std::string_view sourceType) {
    if (value.number)
        return transformedText(*value.number, transform, sourceType);
    if (!value.bytes)
        return value.text.value_or("NULL");
    if (boundOrderOf(sourceType) == BoundOrder::Decimal)
        return decimalText(*value.bytes, sourceType);
    return QByteArray::fromStdString(*value.bytes).toHex().toStdString();
}

std::int64_t idOfLeaf(const LeafColumn& leaf) {
    const std::string_view path = leaf.physicalPath;
    return parseFigure(path.substr(path.rfind(physicalNameSeparator) + 1)).value_or(-1);
}

std::map<std::int64_t, LeafColumn> leavesById(const std::vector<TableColumn>& columns) {
    std::map<std::int64_t, LeafColumn> leaves;
    for (LeafColumn& leaf : TableSchema{.columns = columns}.leaves()) {
        const std::int64_t id = idOfLeaf(leaf);
        leaves.emplace(id, std::move(leaf));
    }
    return leaves;
}

} // namespace plumbline::iceberg
