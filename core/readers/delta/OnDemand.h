#pragma once

// For sources only. File actions and rows are read with simdjson's On-Demand API, which is the faster, and which takes
// the 38-digit decimals and bare NaNs that its DOM refuses.

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"

namespace plumbline::delta {

namespace od = simdjson::ondemand;

/// A scalar as it is written, a string with its quotes. Of an object or array, only the first character.
inline std::string_view tokenOf(od::value& value) {
    std::string_view token = value.raw_json_token();
    while (token.size() > 1 && isSpace(token.back()))
        token.remove_suffix(1);
    return token;
}

/// A string's text, or another scalar as it is written. Nothing for null, an object or an array.
/// It lasts as long as the parser's document.
inline std::optional<std::string_view> scalarOf(od::value& value) {
    const std::string_view token = tokenOf(value);
    if (token.empty() || token[0] == 'n' || token[0] == '{' || token[0] == '[')
        return std::nullopt;
    if (token[0] != '"')
        return token;
    return token.contains('\\') ? value.get_string().value() : token.substr(1, token.size() - 2);
}

/// A whole number that is not negative.
inline Figure amountOf(od::value& value) {
    const Figure amount = parseFigure(scalarOf(value).value_or(""));
    return amount >= 0 ? amount : std::nullopt;
}

inline bool isObject(od::value& value) {
    return value.raw_json_token().starts_with('{');
}

/// Calls `read(object)` for `text`, which must be followed by simdjson's padding, and again on a mended copy in
/// `mended` if that throws. Returns whether either was one whole object.
template <class Read> bool readObject(od::parser& parser, std::string_view text, std::string& mended, Read read) {
    const auto attempt = [&](std::string_view json) {
        try {
            od::document document = parser.iterate(json.data(), json.size(), json.size() + simdjson::SIMDJSON_PADDING);
            read(document.get_object().value());
            return document.current_location().error() == simdjson::OUT_OF_BOUNDS;
        } catch (const simdjson::simdjson_error&) {
            return false;
        }
    };
    if (attempt(text))
        return true;
    mended = json::mend(text);
    const std::size_t size = mended.size();
    mended.append(simdjson::SIMDJSON_PADDING, ' ');
    return attempt({mended.data(), size});
}

} // namespace plumbline::delta
