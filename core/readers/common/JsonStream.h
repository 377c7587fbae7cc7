#pragma once

// Include this in sources only: simdjson is slow to compile.

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"

#include <simdjson.h>

#include <cstring>

// One forward pass over JSON with simdjson's On-Demand parser, for the lines that big logs consist of. It is faster
// than the tree of Json.h, and takes the 38-digit decimals and bare NaNs that the tree refuses. What is not asked for
// is stepped over. A value of another type than expected reads as absent; broken JSON throws BadJson.

namespace plumbline::jsonstream {

struct BadJson : simdjson::simdjson_error {
    BadJson() : simdjson_error(simdjson::TAPE_ERROR) {}
};

using JsonParser = simdjson::ondemand::parser;
using JsonDocument = simdjson::ondemand::document;
using JsonValue = simdjson::ondemand::value;
using JsonObject = simdjson::ondemand::object;

/// Whether a value had the expected type.
inline bool fits(simdjson::error_code error) {
    if (error != simdjson::SUCCESS && error != simdjson::INCORRECT_TYPE)
        throw BadJson();
    return error == simdjson::SUCCESS;
}

inline void require(simdjson::error_code error) {
    if (error != simdjson::SUCCESS)
        throw BadJson();
}

/// Calls `visit(key, value)`. Keys are compared as written, as none that matters has an escape.
template <class Visit> void eachField(JsonObject& object, Visit visit) {
    for (auto member : object) {
        require(member.error());
        simdjson::ondemand::field& field = member.value_unsafe();
        const char* const key = field.key().raw();
        // The parser has checked that the quote is closed.
        visit(std::string_view(key, static_cast<std::size_t>(std::strchr(key, '"') - key)), field.value());
    }
}

template <class Visit> void eachField(JsonValue& value, Visit visit) {
    JsonObject object;
    if (fits(value.get(object)))
        eachField(object, visit);
}

template <class Visit> void eachItem(JsonValue& value, Visit visit) {
    simdjson::ondemand::array items;
    if (!fits(value.get(items)))
        return;
    for (auto item : items) {
        require(item.error());
        visit(item.value_unsafe());
    }
}

/// The text lasts until the parser's next use.
std::optional<std::string_view> optionalText(JsonValue& value);
std::string_view textOf(JsonValue& value);
/// A number, or a string that holds one. It is kept small enough that two can be added or subtracted.
Figure figureOf(JsonValue& value);
/// A finite number that is not negative.
std::optional<double> realOf(JsonValue& value);
bool isTrue(JsonValue& value);
std::vector<std::int64_t> figuresOf(JsonValue& value);

/// A whole number that is not negative, or a string that holds one.
Figure amountOf(JsonValue& value);

/// A scalar as it is written, a string with its quotes. Of an object or array, only the first character.
inline std::string_view tokenOf(JsonValue& value) {
    std::string_view token = value.raw_json_token();
    while (token.size() > 1 && isSpace(token.back()))
        token.remove_suffix(1);
    return token;
}

/// A string's text, or another scalar as it is written. Nothing for null, an object or an array.
/// It lasts as long as the parser's document.
inline std::optional<std::string_view> scalarOf(JsonValue& value) {
    const std::string_view token = tokenOf(value);
    if (token.empty() || token[0] == 'n' || token[0] == '{' || token[0] == '[')
        return std::nullopt;
    if (token[0] != '"')
        return token;
    return token.contains('\\') ? value.get_string().value() : token.substr(1, token.size() - 2);
}

inline bool isObject(JsonValue& value) {
    return value.raw_json_token().starts_with('{');
}

/// Calls `read(object)` for a document that must be one object with nothing after it.
template <class Read> void readWhole(JsonDocument& document, Read read) {
    JsonObject root;
    require(document.get(root));
    read(root);
    if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
        throw BadJson();
}

/// Calls `read(object)` for `text`, which must be followed by simdjson's padding, and again on a mended copy in
/// `mended` if that fails. Returns whether either was one whole object.
template <class Read> bool readOrMend(JsonParser& parser, std::string_view text, std::string& mended, Read read) {
    const auto attempt = [&](std::string_view json) {
        try {
            JsonDocument document = parser.iterate(json.data(), json.size(), json.size() + simdjson::SIMDJSON_PADDING);
            readWhole(document, read);
            return true;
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

} // namespace plumbline::jsonstream
