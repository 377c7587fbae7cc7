#include "core/readers/common/secrets/Names.h"
#include "core/readers/common/secrets/TextRules.h"

#include <algorithm>
#include <array>
#include <optional>

namespace plumbline::secrets {
namespace {

/// Only this much of a value is read to judge it.
constexpr std::size_t judgedBytes = 256;

/// What stands between a name and its value.
enum class Link : std::uint8_t {
    Equals,       ///< `a=b`, `a -> b`, `a => b`
    SpacedEquals, ///< also a comparison in a plan
    Colon,
    Comma,
    Space,
    Element, ///< `<a>b</a>`
};

struct Binding {
    Link link = Link::Equals;
    std::size_t value = 0;
    bool nameIsQuoted = false;
};

/// A name and its value may each have a label: `<name>a</name><value>b</value>`, or `{"key": "a", "value": "b"}`.
/// Gives the end of the value's label, or else `nameEnd`.
std::size_t pastValueLabel(std::string_view text, std::size_t nameEnd) {
    constexpr std::size_t longestGap = 80;
    std::size_t at = nameEnd;
    for (const std::string_view tag : {"</name>", "</key>"})
        at += hasAt(text, at, tag) ? tag.size() : 0;
    at = skipWhile(text.substr(0, at + longestGap), at,
                   [](char c) { return isSpace(c) || isQuote(c) || c == ',' || c == '\\' || c == '<'; });
    const std::size_t end = at + std::string_view("value").size();
    return at > nameEnd && hasAt(text, at, "value") && !isNameChar(charAt(text, end)) ? end : nameEnd;
}

/// A declaration may give a type before its value: `password: str = 'x'`. Gives the `=`, or else `sign`.
std::size_t pastDeclaredType(std::string_view text, std::size_t sign) {
    constexpr std::size_t longestType = 40;
    if (charAt(text, sign) != ':')
        return sign;
    const std::string_view near = text.substr(0, sign + longestType);
    const std::size_t type = skipWhile(near, sign + 1, isBlank);
    const std::size_t end =
        skipWhile(near, type, [](char c) { return isLetter(c) || c == '[' || c == ']' || c == '?'; });
    const std::size_t equals = skipWhile(near, end, isBlank);
    const bool isText = containsAny(Span{type, end}.in(near), {"str", "Str"});
    return isText && charAt(near, equals) == '=' && quoteAt(text, skipWhile(text, equals + 1, isBlank)) > 0 ? equals
                                                                                                            : sign;
}

std::optional<Binding> bindingAfter(std::string_view text, Span name) {
    std::size_t at = pastValueLabel(text, name.end);
    if (charAt(text, at) == '>')
        return at > name.end || charAt(text, name.begin - 1) == '<' ? std::optional(Binding{Link::Element, at + 1})
                                                                    : std::nullopt;
    if (charAt(text, at) == '#') // Spark's plans number their columns
        at = skipWhile(text, at + 1, [](char c) { return isDigit(c) || c == 'L'; });
    const std::size_t quote = quoteAt(text, at);
    at += quote + (quote == 1 && charAt(text, at + 1) == text[at] ? 1 : 0);
    at += quote > 0 && charAt(text, at) == ']' ? 1 : 0;
    const std::size_t sign = pastDeclaredType(text, skipWhile(text, at, isSpace));
    const auto after = [&](Link link, std::size_t signBytes) {
        // Only a quoted value may stand on the next line.
        const std::size_t far = skipWhile(text, sign + signBytes, isSpace);
        return Binding{link, quoteAt(text, far) > 0 ? far : skipWhile(text, sign + signBytes, isBlank), quote > 0};
    };
    for (const std::string_view arrow : {"->", "=>", ":=", "%3D"})
        if (hasAt(text, sign, arrow))
            return after(Link::Equals, arrow.size());
    switch (charAt(text, sign)) {
    case '=':
        if (sign == at && isBlank(charAt(text, sign + 1)) && hasAt(text, skipWhile(text, sign + 1, isBlank), "-"))
            return std::nullopt;
        return after(sign == at ? Link::Equals : Link::SpacedEquals, charAt(text, sign + 1) == '=' ? 2 : 1);
    case ':': return hasAt(text, sign, "://") ? std::nullopt : std::optional(after(Link::Colon, 1));
    case ',': return after(Link::Comma, 1);
    default: return sign > at ? std::optional(Binding{Link::Space, sign, quote > 0}) : std::nullopt;
    }
}

/// The last character before a name that is neither white space nor part of its opening quote.
char charBefore(std::string_view text, std::size_t at) {
    constexpr std::size_t longestGap = 80;
    for (std::size_t gap = 1; gap <= std::min(at, longestGap); ++gap)
        if (const char c = text[at - gap]; !isSpace(c) && !isQuote(c) && c != '\\')
            return c;
    return '\0';
}

/// Most words are followed by a space or a comma, so these links are ruled out before the name is looked at.
bool mayBind(const TextScan& scan, const Binding& binding) {
    const std::string_view name = scan.wordText();
    if (name.starts_with('-') || (binding.link != Link::Space && binding.link != Link::Comma))
        return true;
    if (binding.link == Link::Comma)
        return charBefore(scan.text, scan.word.begin) == '(' || binding.nameIsQuoted;
    return quoteAt(scan.text, binding.value) > 0 ||
           (name.size() >= 6 && std::string_view("dyt").contains(lowered(name.back())));
}

/// A plan compares columns: `a.token = b.token`, `token#1 = word#2`.
bool isColumn(std::string_view value, std::string_view name) {
    const std::size_t mark = value.find('#');
    if (mark != std::string_view::npos)
        return isDigit(charAt(value, mark + 1)) &&
               skipWhile(value, mark + 1, [](char c) { return isDigit(c) || c == 'L'; }) == value.size();
    const auto isLowerName = [](char c) { return (isNameChar(c) && c != '-' && lowered(c) == c) || c == '('; };
    return std::ranges::all_of(value, isLowerName) &&
           (value.ends_with(name) || (value.find_first_of(".(") != std::string_view::npos && name.contains('.') &&
                                      std::ranges::count(name, '.') <= 2));
}

/// "password: must not be empty" is a sentence, and a parser's "unexpected token: x" names no credential.
bool isProse(const TextScan& scan, const Value& value) {
    if (!value.quoted && isPlainWord(value.span.in(scan.text)) && scan.at(value.next) == ' ' &&
        isLetter(scan.at(value.next + 1)) && scan.at(skipWhile(scan.text, value.next + 1, isNameChar)) != ':')
        return true;
    constexpr auto adjectives = std::to_array<std::string_view>({"unexpected ", "unknown ", "unrecognized ", "next "});
    return std::ranges::any_of(adjectives, [&](std::string_view adjective) {
        return scan.word.begin >= adjective.size() && hasAt(scan.text, scan.word.begin - adjective.size(), adjective);
    });
}

/// Whether the two are a name and its value, and not merely neighbours.
bool binds(const TextScan& scan, const Binding& binding, Secrecy secrecy, const Value& value) {
    const std::string_view written = value.span.in(scan.text);
    const char before = charBefore(scan.text, scan.word.begin);
    if (scan.wordText().starts_with('-'))
        return value.quoted || !written.starts_with('-') || binding.link == Link::Equals;
    switch (binding.link) {
    case Link::Equals:
    case Link::Element: return true;
    case Link::SpacedEquals: return value.quoted || (!isColumn(written, scan.wordText()) && !isProse(scan, value));
    case Link::Colon:
        if (!value.quoted && !isBlank(scan.at(binding.value - 1)) && secrecy != Secrecy::Certain)
            return looksRandom(written);
        return !isProse(scan, value);
    case Link::Comma:
        if (before == '(' && hasAt(scan.text, scan.word.begin - std::string_view(" in ('").size(), " in ("))
            return false;
        if (binding.nameIsQuoted)
            return value.quoted && (before == '(' || (secrecy == Secrecy::Certain && !isPlainWord(written)));
        return scan.at(binding.value - 1) == ',' && scan.at(value.next) == ')' && !isColumn(written, scan.wordText()) &&
               !written.contains(',');
    case Link::Space:
        if (value.quoted)
            return secrecy == Secrecy::Certain || before == '(' || before == ',' || looksRandom(written);
        return secrecy == Secrecy::Certain && looksRandom(written);
    }
    return false;
}

/// In a URL, an API's key often has a name that means nothing elsewhere.
Secrecy secrecyInUrl(const TextScan& scan, std::string_view value) {
    constexpr std::size_t shortestKey = 6;
    constexpr std::size_t shortestCode = 20;
    const std::string_view name = scan.wordText();
    const bool isKey = (equalsIgnoringCase(name, "key") || equalsIgnoringCase(name, "appid")) &&
                       value.size() >= shortestKey && !isPlainWord(value);
    return isKey || (equalsIgnoringCase(name, "code") && value.size() >= shortestCode) ? Secrecy::InSetting
                                                                                       : Secrecy::None;
}

/// An Authorization header names its scheme before the credential.
std::size_t pastScheme(std::string_view text, std::size_t at) {
    const std::size_t start = at + (charAt(text, at) == '[' ? 1 : 0);
    for (const std::string_view scheme : {"bearer ", "basic ", "token ", "negotiate ", "apikey ", "splunk "})
        if (hasAt(text, start, scheme))
            return skipWhile(text, start + scheme.size(), isBlank);
    return at;
}

Value boundValue(std::string_view text, const Binding& binding) {
    if (binding.link != Link::Element)
        return valueAt(text, pastScheme(text, binding.value));
    const std::size_t end = text.find("</", binding.value);
    // Without its closing tag, `<password>` is only a place to fill in.
    const bool isCut = end == std::string_view::npos && hasAt(text, binding.value - 6, "value");
    const std::size_t last = isCut ? text.size() : (end == std::string_view::npos ? binding.value : end);
    return {.span = {binding.value,
                     charAt(text, binding.value) == '<' && !hasAt(text, binding.value, "<![") ? binding.value : last},
            .next = last,
            .quoted = true};
}

/// In a connection string only the next semicolon ends a value, so it may have spaces.
std::size_t endInConnectionString(const TextScan& scan, std::size_t end) {
    constexpr std::size_t longestRest = 64;
    const std::size_t stop = skipWhile(scan.upTo(end, longestRest), end,
                                       [](char c) { return c != ';' && c != '=' && c != '\n' && !isQuote(c); });
    return charBefore(scan.text, scan.word.begin) == ';' && scan.at(stop) == ';' ? stop : end;
}

} // namespace

void maskNamedValue(TextScan& scan) {
    const std::optional<Binding> binding = bindingAfter(scan.text, scan.word);
    if (!binding || !mayBind(scan, *binding))
        return;
    const char before = scan.at(scan.word.begin - 1);
    const bool inUrl = (before == '?' || before == '&') && binding->link == Link::Equals;
    Secrecy secrecy = secrecyOf(scan.wordText());
    if (secrecy == Secrecy::None && !inUrl)
        return;
    const std::size_t reach = binding->link == Link::Element ? 16 * judgedBytes : judgedBytes;
    const Value start = boundValue(scan.upTo(binding->value, reach), *binding);
    const std::string_view written = start.span.in(scan.text);
    if (inUrl)
        secrecy = std::max(secrecy, secrecyInUrl(scan, written));
    if (!isSecretValue(secrecy, NameUse::Setting, written) || !binds(scan, *binding, secrecy, start))
        return;
    const Value value = boundValue(scan.text, *binding);
    scan.mask({value.span.begin, value.quoted ? value.span.end : endInConnectionString(scan, value.span.end)});
}

} // namespace plumbline::secrets
