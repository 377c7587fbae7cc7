#include "core/readers/common/JsonStream.h"

#include <algorithm>
#include <charconv>

namespace plumbline::jsonstream {

std::optional<std::string_view> optionalText(JsonValue& value) {
    std::string_view text;
    return fits(value.get(text)) ? std::optional(text) : std::nullopt;
}

std::string_view textOf(JsonValue& value) {
    return optionalText(value).value_or("");
}

Figure figureOf(JsonValue& value) {
    constexpr std::int64_t largest = std::int64_t{1} << 61;
    std::string_view token = value.raw_json_token();
    const bool quoted = token.starts_with('"');
    token.remove_prefix(quoted ? 1 : 0);
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    if (error != std::errc{})
        return std::nullopt;
    const std::string_view rest = token.substr(static_cast<std::size_t>(stop - token.data()));
    if (quoted && !rest.starts_with('"'))
        return std::nullopt;
    if (!quoted && !rest.empty() && !isSpace(rest.front())) {
        double real = 0;
        require(value.get(real));
        return static_cast<std::int64_t>(std::clamp(real, -static_cast<double>(largest), static_cast<double>(largest)));
    }
    return std::clamp(number, -largest, largest);
}

std::optional<double> realOf(JsonValue& value) {
    double real = 0;
    const std::string_view token = value.raw_json_token();
    return !token.empty() && isDigit(token.front()) && fits(value.get(real)) ? std::optional(real) : std::nullopt;
}

bool isTrue(JsonValue& value) {
    return value.raw_json_token().starts_with("true");
}

std::vector<std::int64_t> figuresOf(JsonValue& value) {
    std::vector<std::int64_t> figures;
    eachItem(value, [&](JsonValue& item) {
        if (const Figure figure = figureOf(item))
            figures.push_back(*figure);
    });
    return figures;
}

Figure amountOf(JsonValue& value) {
    const Figure amount = figureOf(value);
    return amount >= 0 ? amount : std::nullopt;
}

} // namespace plumbline::jsonstream
