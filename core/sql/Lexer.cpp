#include "core/sql/Lexer.h"

#include "core/sql/Templates.h"

#include <algorithm>
#include <utility>

namespace plumbline::sql {
namespace {

/// In lower case, and 0 for other bytes.
constexpr auto asciiWordBytes = [] {
    std::array<char, 256> table{};
    for (char c = '0'; c <= 'z'; ++c)
        table[static_cast<unsigned char>(c)] = isLetter(c) || isDigit(c) || c == '_' ? lowered(c) : '\0';
    return table;
}();

bool isAsciiWordByte(char c) {
    return asciiWordBytes[static_cast<unsigned char>(c)] != 0;
}

bool isWide(char c) {
    return static_cast<unsigned char>(c) >= 0x80U;
}

bool isNumberSuffix(std::string_view suffix) {
    return suffix.empty() || equalsIgnoringCase(suffix, "bd") ||
           (suffix.size() == 1 && std::string_view("yslfdbkmg").contains(lowered(suffix.front())));
}

} // namespace

Lexer::Lexer(std::string_view text, Dialect dialect) : m_text(text.substr(0, UINT32_MAX)), m_dialect(dialect) {}

void Lexer::moveTo(std::size_t offset) {
    m_offset = std::min(offset, m_text.size());
}

Token Lexer::nextSkippingComments() {
    Token token = next();
    while (token.kind == TokenKind::Comment)
        token = next();
    return token;
}

// Flattened, as copying a token that a call has just written stalls the processor.
[[gnu::flatten]] void Lexer::addAllButComments(std::vector<Token>& tokens) {
    for (Token token = next(); token.kind != TokenKind::End; token = next())
        if (token.kind != TokenKind::Comment)
            tokens.push_back(token);
}

Token Lexer::next() {
    for (;;) {
        while (isSpace(at(m_offset)))
            ++m_offset;
        const std::size_t wide = isWide(at(m_offset)) ? wideSpaceAt(m_offset) : 0;
        if (wide == 0)
            break;
        m_offset += wide;
    }
    if (m_offset >= m_text.size())
        return take(TokenKind::End, m_offset);

    const char c = m_text[m_offset];
    const char second = at(m_offset + 1);
    if (isDigit(c))
        return m_offset == m_dotEnd ? word() : number();
    if ((second == '\'' || second == '"') && (lowered(c) == 'x' || lowered(c) == 'r'))
        return quoted(m_offset + 1, lowered(c) == 'x' || m_dialect != Dialect::Spark);
    // The body of a Databricks function. Without the space, `$$name` is some scheduler's variable.
    if (c == '$' && second == '$' && isSpace(at(m_offset + 2)))
        if (const std::size_t close = m_text.find("$$", m_offset + 2); close != std::string_view::npos)
            return take(TokenKind::String, close + 2);
    if (const std::size_t skipped = c == '{' ? templateCommentLength(m_text.substr(m_offset)) : 0)
        return take(TokenKind::Comment, m_offset + skipped);
    if (isAsciiWordByte(c) || isWide(c) || c == '$' || variableAt(m_offset) > 0)
        return word();
    if (c == '\'' || c == '"' || c == '`')
        return quoted(m_offset, c != '`');
    if (c == '-' && second == '-')
        return take(TokenKind::Comment, std::min(m_text.find_first_of("\r\n", m_offset), m_text.size()));
    if (c == '/' && second == '*')
        return blockComment();
    if (c == '.' && isDigit(second) && m_offset != m_nameEnd)
        return number();
    return symbol();
}

/// Text pasted from documents and chats holds no-break spaces, zero-width spaces and byte order marks.
std::size_t Lexer::wideSpaceAt(std::size_t offset) const {
    for (const std::string_view space : {"\xC2\xA0", "\xEF\xBB\xBF", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xE3\x80\x80"})
        if (m_text.substr(offset).starts_with(space))
            return space.size();
    return 0;
}

std::size_t Lexer::variableAt(std::size_t offset) const {
    return at(offset) == '$' || at(offset) == '{' ? placeholderLength(m_text.substr(offset)) : 0;
}

std::size_t Lexer::digitsEnd(std::size_t offset) const {
    while (isDigit(at(offset)))
        ++offset;
    return offset;
}

inline Token Lexer::take(TokenKind kind, std::size_t end) {
    Token token{.kind = kind, .begin = static_cast<std::uint32_t>(m_offset), .end = static_cast<std::uint32_t>(end)};
    if (kind <= TokenKind::Symbol && kind != TokenKind::String && kind != TokenKind::QuotedName)
        token.hash = wordHash({m_text.data() + m_offset, end - m_offset});
    if (kind <= TokenKind::Variable)
        m_nameEnd = end;
    m_offset = end;
    return token;
}

Token Lexer::word() {
    // Most words are plain ASCII, and are hashed as they are found.
    std::size_t end = m_offset;
    Hash hash = emptyWordHash;
    for (char c = 0; (c = asciiWordBytes[static_cast<unsigned char>(at(end))]) != 0; ++end)
        hash = withByte(hash, c);
    if (const char after = at(end); after != '$' && after != '{' && !isWide(after)) {
        m_nameEnd = end;
        return {.kind = TokenKind::Word,
                .begin = static_cast<std::uint32_t>(std::exchange(m_offset, end)),
                .end = static_cast<std::uint32_t>(end),
                .hash = hash};
    }
    TokenKind kind = TokenKind::Word;
    for (;;) {
        while (isAsciiWordByte(at(end)))
            ++end;
        if (const std::size_t variable = variableAt(end)) {
            kind = TokenKind::Variable;
            end += variable;
        } else if (at(end) == '$' || (isWide(at(end)) && wideSpaceAt(end) == 0)) {
            kind = end == m_offset && at(end) == '$' ? TokenKind::Variable : kind;
            ++end;
        } else {
            return take(kind, end);
        }
    }
}

Token Lexer::number() {
    const std::size_t wholeEnd = digitsEnd(m_offset);
    std::size_t end = at(wholeEnd) == '.' ? digitsEnd(wholeEnd + 1) : wholeEnd;
    const bool fraction = end != wholeEnd;
    if (lowered(at(end)) == 'e') {
        const std::size_t digits = end + (at(end + 1) == '+' || at(end + 1) == '-' ? 2 : 1);
        end = isDigit(at(digits)) ? digitsEnd(digits) : end;
    }
    std::size_t wordEnd = end;
    while (isAsciiWordByte(at(wordEnd)))
        ++wordEnd;
    const std::string_view suffix = m_text.substr(end, wordEnd - end);
    const bool hex = end == m_offset + 1 && at(m_offset) == '0' && suffix.size() > 1 && lowered(suffix[0]) == 'x' &&
                     std::ranges::all_of(suffix.substr(1), isHexDigit);
    if ((hex || isNumberSuffix(suffix)) && variableAt(wordEnd) == 0)
        return take(TokenKind::Number, wordEnd);
    return fraction ? take(TokenKind::Number, end) : word();
}

Token Lexer::quoted(std::size_t quoteOffset, bool escapes) {
    const char quote = m_text[quoteOffset];
    if (!m_unclosedQuotes.contains(quote)) {
        for (std::size_t i = quoteOffset + 1; i < m_text.size(); ++i) {
            if ((escapes && m_text[i] == '\\') || (m_text[i] == quote && at(i + 1) == quote)) {
                ++i;
            } else if (m_text[i] == quote) {
                const std::string_view inner = m_text.substr(quoteOffset + 1, i - quoteOffset - 1);
                Token token = take(quote == '`' ? TokenKind::QuotedName : TokenKind::String, i + 1);
                token.hash = quote == '`' ? ~wordHash(inner) : hashOf(inner);
                return token;
            }
        }
        m_unclosedQuotes += quote;
    }
    // It stops at a semicolon, so that later statements are not lost with it.
    return take(TokenKind::Invalid, std::min(m_text.find(';', quoteOffset), m_text.size()));
}

Token Lexer::blockComment() {
    std::size_t open = 1;
    for (std::size_t i = m_offset + 2; i + 1 < m_text.size(); ++i) {
        if (m_text[i] == '*' && m_text[i + 1] == '/') {
            ++i;
            if (--open == 0)
                return take(TokenKind::Comment, i + 1);
        } else if (m_text[i] == '/' && m_text[i + 1] == '*' &&
                   (m_dialect == Dialect::Hive || (m_dialect == Dialect::Spark && at(i + 2) != '+'))) {
            ++i;
            ++open;
        }
    }
    return take(TokenKind::Invalid, m_text.size());
}

/// `>>` and `<<` stay two tokens, as nested types end in the first.
Token Lexer::symbol() {
    const char c = m_text[m_offset];
    const char second = at(m_offset + 1);
    std::size_t size = 1;
    switch (c) {
    case '<': size += second == '=' && at(m_offset + 2) == '>' ? 2 : (second == '=' || second == '>' ? 1 : 0); break;
    case '>':
    case '^': size += second == '=' ? 1 : 0; break;
    case '!': size += second == '=' || second == '<' || second == '>' ? 1 : 0; break;
    case '=':
    case '|': size += second == c || second == '>' ? 1 : 0; break;
    case '&':
    case ':': size += second == c ? 1 : 0; break;
    case '-': size += second == '>' ? 1 : 0; break;
    case '.': m_dotEnd = m_offset == m_nameEnd ? m_offset + 1 : m_dotEnd; break;
    default:
        if (!std::string_view("(),;*+/%[]{}?@~").contains(c))
            return take(TokenKind::Invalid, m_offset + 1);
    }
    return take(TokenKind::Symbol, m_offset + size);
}

std::vector<Token> tokenize(std::string_view text, Dialect dialect) {
    std::vector<Token> tokens;
    Lexer lexer(text, dialect);
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next())
        tokens.push_back(token);
    return tokens;
}

std::string nameText(const Token& token, std::string_view text) {
    if (token.kind != TokenKind::QuotedName && token.kind != TokenKind::String)
        return lowered(token.in(text));
    std::string name = lowered(stringText(token, text));
    const auto doubled = std::ranges::unique(name, [](char a, char b) { return a == '`' && b == '`'; });
    name.erase(doubled.begin(), doubled.end());
    return name;
}

std::string_view stringText(const Token& token, std::string_view text) {
    const std::string_view whole = token.in(text);
    const std::size_t start = isLetter(whole.front()) ? 2 : 1;
    return whole.substr(start, whole.size() - start - 1);
}

std::string quotedName(std::string_view name) {
    // The dots of a path, as in delta.`/data/a.b`, separate nothing.
    const std::size_t pathDot = name.rfind('.', name.find_first_of("/:"));
    std::vector<std::string_view> parts = split(name.substr(0, pathDot), '.');
    if (pathDot != std::string_view::npos)
        parts.push_back(name.substr(pathDot + 1));
    std::vector<std::string> written;
    written.reserve(parts.size());
    for (const std::string_view part : parts) {
        const Token token = Lexer(part, Dialect::Hive).next();
        const bool plain = token.kind == TokenKind::Word && token.in(part) == part && !isKeyword(token) &&
                           std::ranges::all_of(part, isAsciiWordByte) && isLetter(part.front());
        std::string& text = written.emplace_back(plain ? "" : "`");
        for (const char c : part)
            text.append(c == '`' ? 2 : 1, c);
        text += plain ? "" : "`";
    }
    return joined(written, ".");
}

TextPosition positionOf(std::string_view text, std::size_t offset) {
    TextPosition position;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n"))
            position = {.line = position.line + 1};
        else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U)
            ++position.column;
    }
    return position;
}

} // namespace plumbline::sql
