#include "core/readers/common/Secrets.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr std::string_view secretMask = "***";
constexpr std::size_t npos = std::string_view::npos;

bool isSettingNameChar(char c) {
    return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-';
}

bool isQuote(char c) {
    return c == '\'' || c == '"' || c == '`';
}

bool endsUrl(char c) {
    return isSpace(c) || isQuote(c) || c == ']' || c == ')' || c == '>' || c == '\\';
}

template <class Matches> std::size_t skipWhile(std::string_view text, std::size_t at, Matches matches) {
    while (at < text.size() && matches(text[at]))
        ++at;
    return at;
}

constexpr auto followsName = [] {
    std::array<bool, 256> bytes{};
    for (const char c : std::string_view(":=>'\""))
        bytes[static_cast<unsigned char>(c)] = true;
    return bytes;
}();

/// A bit for each lower-case letter that the word has.
constexpr std::uint32_t lettersOf(std::string_view word) {
    std::uint32_t letters = 0;
    for (const char c : word)
        letters |= 1U << static_cast<unsigned>(c - 'a');
    return letters;
}

/// A word that makes a name secret wherever it stands. Few names have all its letters, which is quick to see.
struct SecretHint {
    consteval SecretHint(const char* text) : word(text), letters(lettersOf(word)) {} // NOLINT(*-explicit-*)

    std::string_view word;
    std::uint32_t letters;
};

/// Finds credentials from the few bytes that can follow a name or a scheme, so clean text costs one pass.
class Scrubber {
public:
    explicit Scrubber(std::string_view text) : m_text(text) {}

    std::string run() {
        for (std::size_t at = 0; at < m_text.size(); at = std::max(at + 1, m_copied)) {
            at = skipWhile(m_text, at, [](char c) { return !followsName[static_cast<unsigned char>(c)]; });
            const char c = at < m_text.size() ? m_text[at] : ' ';
            if (c == ':' && at >= m_urlEnd && isUrlAt(at))
                scrubUrl(at);
            else if (c == '=' || c == ':' || c == '>')
                scrubAssignment(at);
            else if (c == '\'' || c == '"')
                scrubQuotedAfterName(at);
        }
        m_out += m_text.substr(m_copied);
        return std::move(m_out);
    }

private:
    struct Name {
        std::string_view text;
        bool quoted = false;
    };

    void mask(std::size_t begin, std::size_t end) {
        if (begin >= end || begin < m_copied)
            return;
        m_out += m_text.substr(m_copied, begin - m_copied);
        m_out += secretMask;
        m_copied = end;
    }

    [[nodiscard]] bool isJdbcAt(std::size_t colon) const {
        return colon >= 4 && equalsIgnoringCase(m_text.substr(colon - 4, 4), "jdbc");
    }

    [[nodiscard]] bool isUrlAt(std::size_t colon) const { return m_text.substr(colon, 3) == "://" || isJdbcAt(colon); }

    void scrubUrl(std::size_t colon) {
        m_urlEnd = skipWhile(m_text, colon, [](char c) { return !endsUrl(c); });
        std::string_view url = m_text.substr(colon, m_urlEnd - colon);
        const bool jdbc = isJdbcAt(colon);
        // In a path "?" can be a wildcard; a query string has a "=".
        std::size_t options = url.find_first_of(jdbc ? "?;" : "?");
        if (options != npos && url.find('=', options) == npos)
            options = npos;
        url = url.substr(0, options);
        maskUserInfo(colon, url, jdbc);
        if (options != npos)
            mask(colon + options + 1, m_urlEnd);
        // The last URL of a list is the only one that the search for options covered.
        else if (const std::size_t comma = url.find(','); comma != npos && url.size() < maxListBytes)
            m_urlEnd = colon + comma;
    }

    void maskUserInfo(std::size_t colon, std::string_view url, bool jdbc) {
        const std::size_t slashes = url.find("//");
        const std::size_t at = url.find('@');
        if (at == npos)
            return;
        if (slashes == npos || slashes > at) { // Oracle: jdbc:oracle:thin:user/password@host
            if (const std::size_t slash = url.find('/'); jdbc && slash < at)
                mask(colon + url.rfind(':', slash) + 1, colon + at);
            return;
        }
        // Azure's container@account has no password. A password may hold "/" or "@", but a port is only digits.
        const std::size_t user = slashes + 2;
        const std::size_t password = url.find_first_of(":/", user);
        if (password > at || url[password] != ':')
            return;
        if (const std::size_t port = skipWhile(url, password + 1, isDigit); url[port] == '/' && port > password + 1)
            return;
        mask(colon + user, colon + url.rfind('@', url.find('/', at)));
    }

    [[nodiscard]] Name nameBefore(std::size_t end) const {
        constexpr std::size_t longestGap = 16;
        constexpr std::size_t longestName = 200;
        for (std::size_t gap = 0; end > 0 && gap < longestGap && isSpace(m_text[end - 1]); ++gap)
            --end;
        const bool quoted = end > 0 && isQuote(m_text[end - 1]);
        end -= quoted ? 1 : 0;
        end -= quoted && end > 0 && m_text[end - 1] == '\\' ? 1 : 0;
        std::size_t begin = end;
        while (begin > 0 && end - begin < longestName && isSettingNameChar(m_text[begin - 1]))
            --begin;
        return {m_text.substr(begin, end - begin), quoted};
    }

    /// Masks the inside of the string that opens at `open`.
    void maskString(std::size_t open) {
        const bool escaped = open > 0 && m_text[open - 1] == '\\';
        std::size_t end = open + 1;
        for (; end < m_text.size() && m_text[end] != m_text[open]; ++end) {
            if (m_text[end] == '\\' && escaped && m_text.substr(end + 1, 1) == m_text.substr(open, 1))
                break;
            end += m_text[end] == '\\' ? 1 : 0;
        }
        mask(open + 1, std::min(end, m_text.size()));
    }

    void scrubAssignment(std::size_t sign) {
        const bool arrow = m_text[sign] == '>';
        if (arrow && (sign == 0 || (m_text[sign - 1] != '-' && m_text[sign - 1] != '=')))
            return;
        const Name name = nameBefore(arrow ? sign - 1 : sign);
        if (!looksSecret(name.text) || m_text.substr(sign, 2) == "=>")
            return;
        std::size_t value = skipWhile(m_text, sign + 1, [](char c) { return c == ' ' || c == '=' || c == '\\'; });
        if (value < m_text.size() && (m_text[value] == '\'' || m_text[value] == '"')) {
            maskString(value);
        } else if (isSettingAt(name, sign)) {
            const std::size_t end =
                skipWhile(m_text, value, [](char c) { return !endsUrl(c) && c != ',' && c != ';'; });
            maskBare(value, end);
        }
    }

    /// Whether `name = value` is a setting. In SQL `a.token = b.token` compares columns, and `pwd:INT` is a field.
    [[nodiscard]] bool isSettingAt(const Name& name, std::size_t sign) const {
        if (m_text[sign] == ':')
            return m_text.substr(sign, 2) == ": " && lowered(name.text).ends_with("password") && !name.quoted &&
                   !isInsideStruct(sign);
        if (m_text[sign] == '>' || std::ranges::count(name.text, '.') > 1 || name.text.starts_with('-'))
            return true;
        const auto begin = static_cast<std::size_t>(name.text.data() - m_text.data());
        if (followsSetWord(begin))
            return true;
        const bool tight = !isSpace(m_text[sign - 1]) && sign + 1 < m_text.size() && !isSpace(m_text[sign + 1]);
        return tight && !name.text.contains('.');
    }

    [[nodiscard]] bool isInsideStruct(std::size_t at) const {
        constexpr std::size_t lookBack = 400;
        return lowered(m_text.substr(at - std::min(at, lookBack), std::min(at, lookBack))).contains("struct<");
    }

    [[nodiscard]] bool followsSetWord(std::size_t name) const {
        const std::string before =
            lowered(trimmed(m_text.substr(0, name).substr(name - std::min<std::size_t>(name, 24))));
        return before == "set" || before.ends_with("var:") || before.ends_with("conf:");
    }

    // A word, not stars, so that SQL such as `WHERE token=abc` still parses.
    void maskBare(std::size_t begin, std::size_t end) {
        const std::string_view value = m_text.substr(begin, end - begin);
        if (value.empty() || value.starts_with("${") || value.contains('(') || begin < m_copied)
            return;
        m_out += m_text.substr(m_copied, begin - m_copied);
        m_out += "REDACTED";
        m_copied = end;
    }

    // `PASSWORD 'x'`, `'password' 'x'`, `IDENTIFIED BY 'x'`. The quote that closes a string never follows a space here.
    void scrubQuotedAfterName(std::size_t quote) {
        if (quote < m_stringEnd)
            return;
        const std::size_t close = m_text.find_first_of(m_text[quote] == '"' ? "\"\n" : "'\n", quote + 1);
        if (close == npos || m_text[close] == '\n') {
            m_stringEnd = std::min(close, quote + 1);
            return;
        }
        m_stringEnd = close + 1;
        if (quote == 0 || !isSpace(m_text[quote - 1]))
            return;
        const Name name = nameBefore(quote);
        const auto begin = static_cast<std::size_t>(name.text.data() - m_text.data());
        if (looksSecret(name.text) ||
            (equalsIgnoringCase(name.text, "by") && equalsIgnoringCase(nameBefore(begin).text, "identified"))) {
            maskString(quote);
            m_stringEnd = std::max(m_stringEnd, m_copied + 1);
        }
    }

    static constexpr std::size_t maxListBytes = 8 * kilobyte;
    std::string_view m_text;
    std::string m_out;
    std::size_t m_copied = 0;
    std::size_t m_urlEnd = 0;
    std::size_t m_stringEnd = 0;
};

} // namespace

bool looksSecret(std::string_view name) {
    constexpr std::size_t shortest = 3;
    static constexpr std::array<SecretHint, 14> anywhere{
        "password",   "passwd",     "passphrase", "secret",        "credential",    "accesskey", "apikey",
        "accountkey", "privatekey", "azuresas",   "encryptionkey", "authorization", "sastoken",  "sharedaccess"};
    if (name.size() < shortest)
        return false;
    std::array<char, 256> letters;
    std::size_t size = 0;
    for (const char c : name.substr(name.size() - std::min(name.size(), letters.size())))
        if (isLetter(c))
            letters[size++] = lowered(c);
    const std::string_view word(letters.data(), size);
    if (word.ends_with("exception") || word.ends_with("provider"))
        return false;
    return word.ends_with("token") || word.ends_with("pwd") || word == "sig" || word == "pass" ||
           std::ranges::any_of(anywhere, [word, lacking = ~lettersOf(word)](const SecretHint& hint) {
               return (hint.letters & lacking) == 0 && word.contains(hint.word);
           });
}

bool isHarmlessSetting(std::string_view name, std::string_view value) {
    constexpr std::size_t longestNumber = 20;
    constexpr std::array units{"",  "b",  "k", "kb", "kib", "m",  "mb", "mib", "g",   "gb", "gib", "t", "tb",
                               "p", "pb", "f", "ns", "us",  "ms", "s",  "sec", "min", "h",  "d",   "%"};
    const std::string lowerName = lowered(name);
    if (looksSecret(name) || lowerName.contains("token") || lowerName.ends_with("key") || lowerName.ends_with(".pin"))
        return false;
    const std::string text = lowered(trimmed(value));
    if (text == "true" || text == "false")
        return true;
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    const std::size_t end = skipWhile(text, start, [](char c) { return isDigit(c) || c == '.'; });
    const std::string_view number = std::string_view(text).substr(start, end - start);
    return !number.empty() && number.size() <= longestNumber && std::ranges::count(number, '.') <= 1 &&
           std::ranges::find(units, trimmed(std::string_view(text).substr(end))) != units.end();
}

std::string scrubSecrets(std::string_view text) {
    return Scrubber(text).run();
}

std::string keepableError(std::string_view text) {
    constexpr std::size_t keptBytes = 2 * kilobyte;
    // Scrub more than is kept, or the cut could separate a password from the "@" that gives it away.
    const std::string scrubbed = scrubSecrets(shortened(trimmed(text), 2 * keptBytes));
    const std::string kept = validUtf8(shortened(scrubbed, keptBytes));
    return scrubbed.size() > keptBytes ? kept + "…" : kept;
}

} // namespace plumbline
