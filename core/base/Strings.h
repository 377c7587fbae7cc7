#pragma once

#include "core/base/Figure.h"

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

// Helpers for UTF-8 text. Case and white space are ASCII's.

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool isLetter(char c) {
    return lowered(c) >= 'a' && lowered(c) <= 'z';
}
constexpr bool isHexDigit(char c) {
    return isDigit(c) || (lowered(c) >= 'a' && lowered(c) <= 'f');
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
/// The whole of `text` as a decimal number, with an optional minus.
Figure parseFigure(std::string_view text);
/// Replaces bytes that are not UTF-8 with U+FFFD.
std::string validUtf8(std::string_view bytes);
/// The same for a file's name, but then with %XX for each byte beyond ASCII, so that different names stay different.
std::string validName(std::string_view bytes);
/// At most `maxBytes` of `text`, cut between characters.
std::string_view shortened(std::string_view text, std::size_t maxBytes);
/// The same on every machine and in every release.
std::uint64_t hashOf(std::string_view bytes);

/// Lets an unordered map of strings be searched with a view.
struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return hashOf(text); }
};

} // namespace plumbline
