#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace plumbline {

/// An enum whose values have stable names, for the case file and reports. It opts in with a
/// `namesOf(TheEnum)` beside it. Saved records hold its numbers, so new values go at the end.
template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <class... Names> constexpr auto enumNames(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <NamedEnum Enum> constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(std::to_underlying(value));
}

template <NamedEnum Enum> constexpr std::optional<Enum> fromName(std::string_view name) {
    constexpr auto names = namesOf(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i)
        if (names[i] == name)
            return static_cast<Enum>(i);
    return std::nullopt;
}

template <NamedEnum Enum> constexpr auto valuesOf() {
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

} // namespace plumbline
