#pragma once

#include "core/base/Strings.h"

#include <string_view>
#include <vector>

// Where a value starts and ends in text that has no grammar.

namespace plumbline::secrets {

/// Bytes of a text, from `begin` up to but not including `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    auto operator<=>(const Span&) const = default;
};
using Spans = std::vector<Span>;

/// Sorts the spans, and joins those that overlap.
void joinOverlaps(Spans& spans);

struct Value {
    Span span;            ///< without its quotes
    std::size_t next = 0; ///< past its closing quote
    bool quoted = false;
};

/// The value that starts at `at`: in quotes, in braces, or bare up to white space or the next field. It is empty if
/// the quote at `at` closes a string, as in `instr(url, 'token=')`.
Value valueAt(std::string_view text, std::size_t at);

/// The length of the quote at `at` with the backslashes that escape it, or 0.
std::size_t quoteAt(std::string_view text, std::size_t at);

/// NUL outside the text, so that rules can look around without checking for its ends.
constexpr char charAt(std::string_view text, std::size_t at) {
    return at < text.size() ? text[at] : '\0';
}

constexpr bool isLetterOrDigit(char c) {
    return isLetter(c) || isDigit(c);
}

constexpr bool isNameChar(char c) {
    return isLetterOrDigit(c) || c == '_' || c == '.' || c == '-';
}

constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

constexpr bool isQuote(char c) {
    return c == '\'' || c == '"' || c == '`';
}

template <class Matches> constexpr std::size_t skipWhile(std::string_view text, std::size_t at, Matches matches) {
    while (at < text.size() && matches(text[at]))
        ++at;
    return at;
}

/// Whether `word` stands at `at`, in any case.
inline bool hasAt(std::string_view text, std::size_t at, std::string_view word) {
    return at < text.size() && lowered(text[at]) == lowered(word.front()) &&
           equalsIgnoringCase(text.substr(at, word.size()), word);
}

} // namespace plumbline::secrets
