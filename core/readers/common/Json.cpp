#include "core/readers/common/Json.h"

#include "core/base/Strings.h"
#include "core/readers/common/Refusal.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace plumbline::json {
namespace {

constexpr std::size_t escapeBytes = 6;

/// The UTF-16 unit of the \uXXXX that `text` starts with, or 0.
unsigned escapedUnit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() >= escapeBytes && text.starts_with("\\u"))
        std::from_chars(text.data() + 2, text.data() + escapeBytes, unit, 16);
    return unit;
}

/// Copies the escape that `text` starts with, and returns how many bytes it took.
std::size_t mendEscape(std::string_view text, std::string& out) {
    const unsigned unit = escapedUnit(text);
    if ((unit & 0xF800U) != 0xD800U) {
        out += text.substr(0, 2);
        return std::min<std::size_t>(2, text.size());
    }
    if (unit < 0xDC00U && (escapedUnit(text.substr(escapeBytes)) & 0xFC00U) == 0xDC00U) {
        out += text.substr(0, 2 * escapeBytes);
        return 2 * escapeBytes;
    }
    out += "\\uFFFD";
    return escapeBytes;
}

std::size_t bareWordBytes(std::string_view text) {
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"})
        if (text.starts_with(word))
            return word.size();
    return 0;
}

/// Copies the number that `text` starts with, and returns how many bytes it took.
std::size_t mendNumber(std::string_view text, std::string& out) {
    constexpr std::size_t mostWholeDigits = 19;
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
    out += number;
    if (number.size() > mostWholeDigits && std::ranges::all_of(number, isDigit))
        out += ".0";
    return number.size();
}

std::string mendedJson(std::string_view text, bool widensIntegers) {
    const std::string valid = validUtf8(text);
    std::string out;
    out.reserve(valid.size() + simdjson::SIMDJSON_PADDING);
    bool inString = false;
    for (std::string_view rest = valid; !rest.empty();) {
        if (inString && rest.front() == '\\') {
            rest.remove_prefix(mendEscape(rest, out));
        } else if (const std::size_t word = inString ? 0 : bareWordBytes(rest)) {
            out += "null";
            rest.remove_prefix(word);
        } else if (widensIntegers && !inString && isDigit(rest.front())) {
            rest.remove_prefix(mendNumber(rest, out));
        } else if (inString && rest.front() == '\t') {
            out += "\\t";
            rest.remove_prefix(1);
        } else {
            inString ^= rest.front() == '"';
            out += rest.front();
            rest.remove_prefix(1);
        }
    }
    return out;
}

} // namespace

std::string mend(std::string_view text) {
    return mendedJson(text, false);
}

Value parse(simdjson::dom::parser& parser, std::string_view text) {
    if (text.empty())
        return simdjson::EMPTY;
    const Value value = parser.parse(text.data(), text.size());
    if (value.error() == simdjson::DEPTH_ERROR)
        throw Refusal(
            Message::tr("Its JSON is nested deeper than the limit of %1.").count(simdjson::DEFAULT_MAX_DEPTH));
    if (value.error() == simdjson::SUCCESS)
        return value;
    const std::string mended = mendedJson(text, true);
    return mended == text ? value : parser.parse(mended.data(), mended.size());
}

std::string_view text(const Value& value) {
    std::string_view string;
    return value.get(string) == simdjson::SUCCESS ? string : std::string_view();
}

Figure figure(const Value& value) {
    if (std::int64_t whole = 0; value.get(whole) == simdjson::SUCCESS)
        return whole;
    if (double real = 0; value.get(real) == simdjson::SUCCESS)
        return std::abs(real) < 9e18 ? Figure(std::llround(real)) : std::nullopt;
    return parseFigure(text(value));
}

} // namespace plumbline::json
