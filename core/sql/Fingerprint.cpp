#include "core/sql/Fingerprint.h"

#include "core/sql/Lexer.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

constexpr Hash maskedLiteral = "?"_w;

/// Whether a sign after this word or symbol is a number's own.
bool comesBeforeValue(Hash previous) {
    static constexpr std::array openers{
        "("_w,  "["_w,    ","_w,    "="_w,    "<"_w,      ">"_w,     "<="_w,     ">="_w,      "<>"_w,       "!="_w,
        "=="_w, "<=>"_w,  "+"_w,    "-"_w,    "*"_w,      "/"_w,     "%"_w,      "||"_w,      "=>"_w,       "->"_w,
        "&"_w,  "|"_w,    "^"_w,    "div"_w,  "and"_w,    "or"_w,    "not"_w,    "between"_w, "interval"_w, "case"_w,
        "on"_w, "when"_w, "then"_w, "else"_w, "select"_w, "where"_w, "having"_w, "limit"_w,   "values"_w,   "from"_w};
    return std::ranges::find(openers, previous) != openers.end();
}

/// The tokens' hashes, with each literal masked.
class Shape {
public:
    explicit Shape(std::size_t tokens) { m_items.reserve(tokens); }

    void add(const Token& token) {
        if (isLiteral(token))
            addLiteral();
        else
            m_items.push_back(token.name());
        if (token.hash == ")"_w)
            foldList();
    }

    [[nodiscard]] Hash hash() const {
        Hash hash = 0;
        for (const Hash item : m_items)
            hash = mixed(hash, item);
        return hash;
    }

private:
    /// The item that many places from the end, where 1 is the last.
    [[nodiscard]] Hash back(std::size_t places) const {
        return places <= m_items.size() ? m_items[m_items.size() - places] : 0;
    }

    [[nodiscard]] bool isLiteral(const Token& token) const {
        if (token.hash == "null"_w || token.hash == "true"_w || token.hash == "false"_w)
            return back(1) != "is"_w && (back(1) != "not"_w || (back(2) != "is"_w && token.hash != "null"_w));
        return token.kind == TokenKind::Number || token.kind == TokenKind::String;
    }

    void addLiteral() {
        const bool sign = (back(1) == "-"_w || back(1) == "+"_w) && comesBeforeValue(back(2));
        if (sign || back(1) == "date"_w || back(1) == "timestamp"_w)
            m_items.pop_back();
        if (back(1) != maskedLiteral)
            m_items.push_back(maskedLiteral);
    }

    /// Makes `IN (?, ?)` into `IN (?)`, and drops a row of literals that repeats the one before it.
    void foldList() {
        std::size_t size = 2;
        while (back(size) == maskedLiteral && back(size + 1) == ","_w)
            size += 2;
        if (back(size) != maskedLiteral || back(++size) != "("_w)
            return;
        const auto row = m_items.end() - static_cast<std::ptrdiff_t>(size);
        if (back(size + 1) == "in"_w)
            m_items.erase(row + 2, m_items.end() - 1);
        else if (back(size + 1) == ","_w && m_items.size() > 2 * size &&
                 std::equal(row, m_items.end(), row - static_cast<std::ptrdiff_t>(size) - 1))
            m_items.erase(row - 1, m_items.end());
    }

    std::vector<Hash> m_items;
};

} // namespace

std::string fingerprint(std::span<const Token> tokens) {
    while (!tokens.empty() && (tokens.back().kind == TokenKind::End || tokens.back().hash == ";"_w))
        tokens = tokens.first(tokens.size() - 1);
    if (tokens.empty())
        return {};
    Shape shape(tokens.size());
    for (const Token& token : tokens)
        shape.add(token);
    std::string digits(16, '0');
    Hash hash = shape.hash();
    for (char& digit : digits) {
        digit = "0123456789abcdef"[hash & 15U];
        hash >>= 4U;
    }
    return digits;
}

std::string fingerprint(std::string_view text, Dialect dialect) {
    std::vector<Token> tokens = tokenize(text, dialect);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    return fingerprint(tokens);
}

} // namespace plumbline::sql
