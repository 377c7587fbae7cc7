#include "core/readers/delta/NumberText.h"

#include "core/base/Strings.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

namespace plumbline::delta {
namespace {

/// The number of digits after the point in a type such as "decimal(10,2)".
Figure scaleOf(std::string_view type) {
    const std::size_t comma = type.find(',');
    if (!type.starts_with("decimal(") || !type.ends_with(')') || comma == std::string_view::npos)
        return std::nullopt;
    return parseFigure(trimmed(type.substr(comma + 1, type.size() - comma - 2)));
}

/// Writes out a decimal such as "-.5", "1.0" or "1e-12" with `scale` digits after its point, and no exponent.
std::string decimalText(std::string_view text, std::size_t scale) {
    constexpr std::int64_t mostDigits = 76;
    const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
    std::string_view exponent = text.substr(std::min(mark + 1, text.size()));
    exponent.remove_prefix(exponent.starts_with('+') ? 1 : 0);
    const std::int64_t shift = parseFigure(exponent).value_or(0);
    if (shift > mostDigits || shift < -mostDigits)
        return std::string(text);
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    std::string digits(text.substr(sign, mark - sign));
    const auto wholeDigits = static_cast<std::int64_t>(std::min(digits.find('.'), digits.size()));
    std::erase(digits, '.');

    const std::string zeros(mostDigits + 1, '0');
    digits = zeros + digits + zeros;
    const auto point = static_cast<std::size_t>(std::ssize(zeros) + wholeDigits + shift);
    const std::size_t first = std::min(digits.find_first_not_of('0'), point - 1);
    // A digit past the scale is kept: only a file that disagrees with the schema has one.
    const std::size_t end =
        std::max(point + std::min<std::size_t>(scale, mostDigits), digits.find_last_not_of('0') + 1);
    digits.resize(end, '0');
    return std::string(sign, '-') + digits.substr(first, point - first) +
           (end > point ? '.' + digits.substr(point) : "");
}

/// The fewest digits that give the same FLOAT again.
std::string floatText(std::string_view text) {
    bool valid = false;
    const float value = QByteArrayView(text).toFloat(&valid);
    if (!valid)
        return std::string(text);
    std::array<char, 32> buffer{};
    const std::string shortest(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr);
    return shortest.find_first_of(".e") == std::string::npos ? shortest + ".0" : shortest;
}

} // namespace

bool isJsonNumber(std::string_view text) {
    if (text.starts_with('-'))
        text.remove_prefix(1);
    bool valid = false;
    std::ignore = QByteArrayView(text).toDouble(&valid);
    const std::size_t point = text.find('.');
    return valid && isDigit(text.front()) && isDigit(text.back()) &&
           !(text.size() > 1 && text[0] == '0' && isDigit(text[1])) &&
           (point == std::string_view::npos || isDigit(text[point + 1]));
}

std::string numberText(std::string_view text, const TableColumn* column) {
    const std::string_view type = column ? std::string_view(column->type) : "";
    if (type == "float")
        return floatText(text);
    if (const Figure scale = scaleOf(type); scale >= 0)
        return decimalText(text, static_cast<std::size_t>(*scale));
    return text.starts_with('.') || text.starts_with("-.") ? decimalText(text, 0) : std::string(text);
}

} // namespace plumbline::delta
