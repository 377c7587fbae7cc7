#include "core/sql/Templates.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

constexpr std::size_t notClosed = std::string_view::npos;

std::size_t bracesLength(std::string_view text, bool spansLines) {
    constexpr int deepest = 8;
    int open = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size() && (spansLines || text[i] != '\n') && open < deepest; ++i) {
        // A semicolon ends the statement, unless it is in a string such as a dbt hook.
        if (text[i] == ';' && (quote == 0 || !spansLines))
            break;
        if (text[i] == '"' || text[i] == '\'')
            quote = quote == 0 ? text[i] : quote == text[i] ? '\0' : quote;
        open += text[i] == '{' ? 1 : 0;
        if (text[i] == '}' && --open == 0)
            return i + 1;
    }
    return 0;
}

/// A tag holds no other of its kind, so the search ends at the next one.
std::size_t tagLength(std::string_view text) {
    const char mark = text[1];
    for (std::size_t at = text.find(mark, 2); at != notClosed; at = text.find(mark, at + 1)) {
        if (text.substr(at + 1).starts_with('}'))
            return at + 2;
        if (text[at - 1] == '{')
            break;
    }
    return 0;
}

/// `if` in `{%- if x %}`, and `config` in `{{ config() }}`.
std::string_view firstWord(std::string_view tag) {
    const auto first =
        std::find_if(tag.begin() + 2, tag.end(), [](char c) { return !isSpace(c) && c != '-' && c != '+'; });
    return {first, std::find_if(first, tag.end(), [](char c) { return !isLetter(c) && c != '_'; })};
}

/// Up to the end of the tag `closing` that belongs to the tag at the start, or 0.
std::size_t blockLength(std::string_view text, std::string_view opening, std::string_view closing) {
    constexpr std::size_t longestBlock = 8192;
    text = text.substr(0, longestBlock);
    text = text.substr(0, text.find(';'));
    int open = 1;
    for (std::size_t at = text.find("{%", 2); at != notClosed; at = text.find("{%", at + 2)) {
        const std::string_view word = firstWord(text.substr(at));
        open += word == opening ? 1 : 0;
        if (word == closing && --open == 0)
            return tagLength(text.substr(at)) > 0 ? at + tagLength(text.substr(at)) : 0;
    }
    return 0;
}

/// A macro's or a call's body is not the model's SQL. These do not nest, so the search ends at the next of its kind.
std::size_t definitionLength(std::string_view text, std::string_view opening) {
    for (std::size_t at = text.find("{%", 2); at != notClosed; at = text.find("{%", at + 2)) {
        const std::string_view word = firstWord(text.substr(at));
        if (word == opening)
            break;
        if (word.starts_with("end") && word.substr(3) == opening)
            return tagLength(text.substr(at)) > 0 ? at + tagLength(text.substr(at)) : 0;
    }
    return 0;
}

/// A loop's body is read once, so what goes between its rounds is left out.
bool separatesRounds(std::string_view tag) {
    return containsAny(tag,
                       {"not loop.last", "not loop.first", "loop.index > 1", "loop.index0 > 0", "if loop.last else"});
}

} // namespace

std::size_t placeholderLength(std::string_view text) {
    constexpr std::size_t longestVariable = 256;
    constexpr std::size_t longestExpression = 4096;
    if (text.starts_with("${"))
        return bracesLength(text.substr(0, longestVariable), false);
    if (text.starts_with("{{"))
        return bracesLength(text.substr(0, longestExpression), true);
    if (!text.starts_with('{'))
        return 0;
    // A space after the first word makes it one of JDBC's escapes, such as `{d '2026-04-03'}`.
    const std::size_t length = bracesLength(text.substr(0, longestVariable), false);
    const std::string_view inside = trimmed(text.substr(1, std::max<std::size_t>(length, 2) - 2));
    const std::string_view name = inside.substr(0, inside.find_first_of("([:!"));
    return std::ranges::all_of(name, [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '.'; }) ? length
                                                                                                               : 0;
}

std::size_t templateCommentLength(std::string_view text) {
    if (text.starts_with("{{")) {
        const std::size_t length = placeholderLength(text);
        return firstWord(text) == "config" || separatesRounds(text.substr(0, length)) ? length : 0;
    }
    const std::size_t length = text.starts_with("{#") || text.starts_with("{%") ? tagLength(text) : 0;
    if (length == 0 || text[1] == '#')
        return length;
    const std::string_view word = firstWord(text);
    if (word == "macro" || word == "call" || word == "test" || word == "docs" || word == "materialization")
        return std::max(length, definitionLength(text, word));
    if (word == "else" || word == "elif" || (word == "if" && separatesRounds(text.substr(0, length))))
        return std::max(length, blockLength(text, "if", "endif"));
    if (word == "set" && !text.substr(0, length).contains('='))
        return std::max(length, blockLength(text, {}, "endset"));
    return length;
}

} // namespace plumbline::sql
