#include "core/readers/common/JsonSettings.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline::json {
namespace {

constexpr std::size_t maxSettingBytes = 4 * kilobyte;

std::string spelling(const Value& value) {
    return value.is_string() ? std::string(text(value)) : simdjson::minify(value.value_unsafe());
}

// Writers put JSON objects inside strings, such as the properties of CREATE TABLE, so those are searched too.
std::string keepableValue(std::string_view name, const Value& value, int depth) {
    std::string written = spelling(value);
    if (looksSecret(name, written))
        return "***";
    simdjson::dom::parser parser;
    const Value nested = written.starts_with('{') ? parse(parser, written) : Value(simdjson::EMPTY);
    if (!nested.is_object())
        return scrubSecrets(written);
    if (depth == 0)
        return "{…}";
    std::vector<std::string> members;
    bool changed = false;
    forEachMember(nested, [&](std::string_view key, const Value& member) {
        const std::string kept = keepableValue(key, member, depth - 1);
        changed |= kept != spelling(member);
        members.push_back(std::string(key).append(": ").append(kept));
    });
    return changed ? '{' + joined(members, ", ") + '}' : written;
}

} // namespace

std::vector<Setting> keepableSettings(const Value& object) {
    std::vector<Setting> settings;
    forEachMember(object, [&](std::string_view name, const Value& value) {
        if (!value.is_null())
            settings.push_back(
                {scrubSecrets(name), std::string(shortened(keepableValue(name, value, 4), maxSettingBytes))});
    });
    std::ranges::sort(settings);
    return settings;
}

} // namespace plumbline::json
