#include "core/readers/common/secrets/Values.h"

#include <algorithm>

namespace plumbline::secrets {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool followsString(char c) {
    return c == '\0' || isSpace(c) || std::string_view(",;)]}|&").contains(c);
}

/// Whether the quote at `at` ends a string that opened shortly before it.
bool closesString(std::string_view text, std::size_t at) {
    constexpr std::size_t lookBack = 200;
    if (!followsString(charAt(text, at + 1)))
        return false;
    const std::size_t from = at - std::min(at, lookBack);
    const std::size_t earlier = text.substr(from, at - from).rfind(text[at]);
    if (earlier == npos)
        return false;
    const char before = charAt(text, from + earlier - 1);
    return before == '\0' || isSpace(before) || std::string_view("(,=[|").contains(before);
}

/// A string inside a SQL string opens with two quotes, and one of Python's may open with three.
std::string_view openerAt(std::string_view text, std::size_t at) {
    const std::size_t size = quoteAt(text, at);
    if (size != 1 || charAt(text, at + 1) != text[at])
        return text.substr(at, size);
    if (charAt(text, at + 2) == text[at])
        return text.substr(at, 3);
    return text.substr(at, followsString(charAt(text, at + 2)) ? 1 : 2);
}

/// A string that is never closed, as in text that was cut short, ends with its line.
Value quotedValue(std::string_view text, std::size_t at) {
    const std::string_view opener = openerAt(text, at);
    const std::size_t begin = at + opener.size();
    for (std::size_t i = begin; i < text.size(); ++i) {
        if (text.substr(i).starts_with(opener)) {
            if (opener.size() > 1 || charAt(text, i + 1) != text[i])
                return {.span = {begin, i}, .next = i + opener.size(), .quoted = true};
            ++i;
        } else if (text[i] == '\\') {
            i = opener.front() == '\\' ? skipWhile(text, i, [](char c) { return c == '\\'; }) : i + 1;
        }
    }
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    return {.span = {begin, end}, .next = end, .quoted = true};
}

/// Whether `name=` or nothing more follows a separator. If not, the separator may be part of a password.
bool startsField(std::string_view text, std::size_t at) {
    constexpr std::size_t longestName = 48;
    const char first = charAt(text, at);
    if (first == '\0' || isSpace(first) || quoteAt(text, at) > 0 || first == '(' || hasAt(text, at, "amp;"))
        return true;
    const std::size_t end =
        skipWhile(text.substr(0, at + longestName), at, [](char c) { return isNameChar(c) || c == ' '; });
    return end > at && charAt(text, end) == '=' && charAt(text, end + 1) != '=' && charAt(text, end + 1) != '\0';
}

Value bareValue(std::string_view text, std::size_t at) {
    const bool isVariable = hasAt(text, at, "${") || hasAt(text, at, "{{");
    std::size_t end = isVariable ? std::min(text.find('}', at), text.size()) : at;
    for (; end < text.size() && !isSpace(text[end]) && !hasAt(text, end, "</"); ++end) {
        const char c = text[end];
        if ((c == ',' || c == ';' || c == '&') && startsField(text, end + 1))
            break;
        if (quoteAt(text, end) == 0)
            continue;
        const std::size_t after = skipWhile(text, end + 1, [](char next) { return isQuote(next) || next == '\\'; });
        if (!isLetterOrDigit(charAt(text, after)))
            break;
        end = after;
    }
    // These close the list, or the LIKE pattern, that the value stands in.
    while (end > at && std::string_view(isVariable ? ")]%" : ")]}%").contains(text[end - 1]))
        --end;
    return {.span = {at, end}, .next = end};
}

/// ODBC and SQL Server put braces round a value that has a semicolon, and double a closing one inside it.
Value bracedValue(std::string_view text, std::size_t at) {
    if (isSpace(charAt(text, at + 1)) || quoteAt(text, at + 1) > 0) // a JSON object
        return {.span = {at, at}, .next = at};
    std::size_t end = at + 1;
    while (end < text.size() && text[end] != '\n' && (text[end] != '}' || charAt(text, end + 1) == '}'))
        end += text[end] == '}' ? 2 : 1;
    return {.span = {at + 1, end}, .next = std::min(end + 1, text.size()), .quoted = true};
}

} // namespace

void joinOverlaps(Spans& spans) {
    std::ranges::sort(spans);
    std::size_t kept = 0;
    for (const Span& span : spans) {
        if (kept > 0 && span.begin <= spans[kept - 1].end)
            spans[kept - 1].end = std::max(spans[kept - 1].end, span.end);
        else
            spans[kept++] = span;
    }
    spans.resize(kept);
}

std::size_t quoteAt(std::string_view text, std::size_t at) {
    constexpr std::size_t mostBackslashes = 7;
    if (charAt(text, at) == '&')
        return hasAt(text, at, "&quot;") ? 6 : 0;
    std::size_t quote = at;
    while (charAt(text, quote) == '\\' && quote - at < mostBackslashes)
        ++quote;
    return isQuote(charAt(text, quote)) ? quote - at + 1 : 0;
}

Value valueAt(std::string_view text, std::size_t at) {
    at = std::min(at, text.size());
    // Python's prefixes of strings, and a list of one value.
    if (std::string_view("bruf[").contains(charAt(text, at)) && quoteAt(text, at + 1) > 0)
        ++at;
    if (const std::size_t quote = quoteAt(text, at); quote > 0)
        return quote == 1 && closesString(text, at) ? Value{.span = {at, at}, .next = at} : quotedValue(text, at);
    return charAt(text, at) == '{' && charAt(text, at + 1) != '{' ? bracedValue(text, at) : bareValue(text, at);
}

} // namespace plumbline::secrets
