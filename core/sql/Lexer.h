#pragma once

#include "core/model/Verdict.h"
#include "core/sql/Hash.h"

namespace plumbline::sql {

enum class TokenKind : std::uint8_t {
    Word,       ///< a keyword or a name
    QuotedName, ///< in backticks
    Variable,   ///< a word that is or holds `${x}`, `{{ x }}` or `{x}`
    Number,
    String,
    Symbol,
    Comment, ///< hints and the tags of templates too
    Invalid, ///< a stray character, or a string, name or comment that is never closed
    End,
};

struct Token {
    TokenKind kind = TokenKind::End;
    std::uint32_t begin = 0; ///< in bytes
    std::uint32_t end = 0;
    /// `wordHash` of a word, variable, number or symbol. That of a quoted name or a string equals no word's.
    Hash hash = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    /// The same for a name with and without backticks.
    [[nodiscard]] Hash name() const { return kind == TokenKind::QuotedName ? ~hash : hash; }
};

/// Cuts any bytes into tokens, and never fails. It reads the first 4 GB of a text.
class Lexer {
public:
    Lexer(std::string_view text, Dialect dialect);

    /// Gives `End` at the end, again and again.
    Token next();
    Token nextSkippingComments();
    void addAllButComments(std::vector<Token>& tokens);
    void moveTo(std::size_t offset);

private:
    [[nodiscard]] char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }
    [[nodiscard]] std::size_t wideSpaceAt(std::size_t offset) const;
    [[nodiscard]] std::size_t variableAt(std::size_t offset) const;
    [[nodiscard]] std::size_t digitsEnd(std::size_t offset) const;
    Token take(TokenKind kind, std::size_t end);
    Token word();
    Token number();
    Token quoted(std::size_t quoteOffset, bool escapes);
    Token blockComment();
    Token symbol();

    std::string_view m_text;
    Dialect m_dialect;
    std::size_t m_offset = 0;
    std::size_t m_nameEnd = std::string_view::npos; ///< where a dot would qualify a name, not start a number
    std::size_t m_dotEnd = std::string_view::npos;  ///< where digits would start a name
    std::string m_unclosedQuotes;                   ///< so that the text is searched for each only once
};

/// Every token in order, comments included, without `End`. Only white space lies between them.
std::vector<Token> tokenize(std::string_view text, Dialect dialect);

/// Whether a token is a keyword or a type of some dialect. Most of these may also be names.
bool isKeyword(const Token& token);

/// A name in lower case, without its backticks or quotes.
std::string nameText(const Token& token, std::string_view text);
/// A string without its quotes. Escapes stay as written.
std::string_view stringText(const Token& token, std::string_view text);
/// A name as it can stand in a statement, with backticks on each dotted part that needs them.
std::string quotedName(std::string_view name);

/// Both count from 1, the column in characters.
struct TextPosition {
    std::int64_t line = 1;
    std::int64_t column = 1;
    bool operator==(const TextPosition&) const = default;
};
TextPosition positionOf(std::string_view text, std::size_t offset);

} // namespace plumbline::sql
