#include "core/readers/common/secrets/SqlRules.h"

#include "core/readers/common/secrets/Names.h"
#include "core/readers/common/secrets/TextRules.h"
#include "core/sql/Lexer.h"
#include "core/sql/Script.h"

#include <algorithm>
#include <array>

namespace plumbline::secrets {
namespace {

using sql::Hash;
using sql::Token;
using sql::TokenKind;
using sql::operator""_w;

bool isAmong(Hash word, std::initializer_list<Hash> words) {
    return std::ranges::find(words, word) != words.end();
}

/// An open parenthesis, and what its place says of the values inside it.
struct Group {
    Hash opener = 0; ///< the word before it
    std::size_t argument = 0;
    bool holdsOptions = false;
    bool inKey = false; ///< it is part of a function's key
    KeyArguments keys = KeyArguments::None;
    Secrecy tested = Secrecy::None; ///< of the column before IN, or before `= md5`
};

/// Finds the credentials of one statement from its tokens, which leave out comments.
class StatementScan {
public:
    StatementScan(std::string_view text, const std::vector<Token>& tokens, Spans& found)
        : m_text(text), m_tokens(tokens), m_found(found) {}

    void run() {
        for (m_at = 0; m_at < m_tokens.size(); ++m_at) {
            const Token& token = m_tokens[m_at];
            switch (token.kind) {
            case TokenKind::Symbol: symbol(token.hash); break;
            case TokenKind::Word:
            case TokenKind::Number: bareValue(token); break;
            case TokenKind::String:
            case TokenKind::Invalid:
            case TokenKind::QuotedName: quotedValue(token); break;
            default: break;
            }
        }
    }

private:
    /// `End` outside the statement.
    [[nodiscard]] const Token& at(std::size_t index) const {
        static constexpr Token outside;
        return index < m_tokens.size() ? m_tokens[index] : outside;
    }
    [[nodiscard]] const Token& before(std::size_t tokens) const { return at(m_at - tokens); }

    /// What stands between a token's quotes. One that is never closed has only the first.
    [[nodiscard]] Span inside(const Token& token) const {
        const std::string_view written = token.in(m_text);
        if (token.kind == TokenKind::String && written.starts_with("$$"))
            return {token.begin + std::size_t{2}, token.end - std::size_t{2}};
        const std::size_t quote = written.substr(0, 2).find_first_of("'\"`");
        if (quote == std::string_view::npos)
            return {token.begin, token.end};
        return {token.begin + quote + 1, token.end - std::size_t{token.kind == TokenKind::Invalid ? 0U : 1U}};
    }

    /// Of the name that ends at that token. An option's name may be dotted without quotes.
    [[nodiscard]] Secrecy secrecyAt(std::size_t last, NameUse use) const {
        constexpr std::size_t mostParts = 16;
        const Token& token = at(last);
        if (token.kind != TokenKind::Word && token.kind != TokenKind::QuotedName && token.kind != TokenKind::String)
            return Secrecy::None;
        std::size_t first = last;
        while (use == NameUse::Setting && first >= 2 && last - first < 2 * mostParts && at(first - 1).hash == "."_w)
            first -= 2;
        const std::string_view name = Span{at(first).begin, token.end}.in(m_text);
        return token.kind == TokenKind::String && name.contains(' ') ? Secrecy::None : secrecyOf(name);
    }

    void symbol(Hash hash) {
        if (hash == "("_w)
            openGroup();
        else if (hash == ","_w)
            ++m_groups.back().argument;
        else if (hash == ")"_w && m_groups.size() > 1)
            m_groups.pop_back();
    }

    [[nodiscard]] bool inKey() const {
        const Group& group = m_groups.back();
        return group.inKey || isKeyArgument(group.keys, group.argument);
    }

    void openGroup() {
        const Token& word = before(1);
        Group group{.opener = word.hash};
        group.holdsOptions = isAmong(word.hash, {"options"_w, "tblproperties"_w, "serdeproperties"_w, "dbproperties"_w,
                                                 "properties"_w, "dcproperties"_w, "credential"_w, "credentials"_w,
                                                 "encryption"_w, "format_options"_w, "copy_options"_w, "with"_w});
        // Databricks' secret() takes the name of a key. A subquery's literals are its own, as are the data's.
        const bool inData = !m_groups.back().inKey && m_groups.back().argument == 0;
        group.inKey =
            inKey() && !inData && !isAmong(word.hash, {"secret"_w, "try_secret"_w}) && at(m_at + 1).hash != "select"_w;
        if (word.kind == TokenKind::Word || word.kind == TokenKind::QuotedName)
            group.keys = keyArgumentsOf(word.in(m_text));
        if (word.hash == "in"_w)
            group.tested = secrecyAt(m_at - (before(2).hash == "not"_w ? 3 : 2), NameUse::Column);
        else if (word.hash == "password"_w)
            group.tested = Secrecy::Certain;
        else if (before(2).hash == "="_w && isAmong(word.hash, {"md5"_w, "sha"_w, "sha1"_w, "sha2"_w, "unhex"_w}))
            group.tested = secrecyAt(m_at - 3, NameUse::Column);
        else if (word.hash == "values"_w && before(2).hash == ")"_w)
            m_insertedColumns = columnsBefore(m_at - 2);
        m_groups.push_back(group);
    }

    /// The secrecy of each name in the list that the token `close` ends.
    [[nodiscard]] std::vector<Secrecy> columnsBefore(std::size_t close) const {
        std::vector<Secrecy> columns;
        for (std::size_t separator = close; isAmong(at(separator).hash, {")"_w, ","_w}) && separator >= 2;
             separator -= 2) {
            columns.push_back(secrecyAt(separator - 1, NameUse::Column));
            if (at(separator - 2).hash == ")"_w)
                return {};
        }
        std::ranges::reverse(columns);
        return columns;
    }

    [[nodiscard]] bool followsIdentifiedBy() const {
        return isAmong(before(1).hash, {"by"_w, "as"_w}) &&
               (before(2).hash == "identified"_w || (before(3).hash == "with"_w && before(4).hash == "identified"_w));
    }

    /// Whether the name before the value makes it a credential: `a = 'b'`, `a => 'b'` or, among options, `a 'b'`.
    [[nodiscard]] bool followsSecretName(std::string_view value) const {
        const Group& group = m_groups.back();
        const Hash sign = before(1).hash;
        const bool hasSign = isAmong(sign, {"="_w, "=="_w, "<>"_w, "!="_w, "<=>"_w, "=>"_w, ":"_w});
        const bool isOption = group.holdsOptions || sign == "=>"_w || (!m_inQuery && group.opener != "partition"_w);
        if (!hasSign && !isOption)
            return false;
        const NameUse use = isOption ? NameUse::Setting : NameUse::Column;
        return isSecretValue(secrecyAt(m_at - (hasSign ? 2 : 1), use), use, value);
    }

    /// Whether a list or an alias gives the string a secret name.
    [[nodiscard]] bool isNamedByPlace(std::string_view value) const {
        const Group& group = m_groups.back();
        if (isAmong(group.opener, {"map"_w, "named_struct"_w}) && group.argument % 2 == 1 && before(1).hash == ","_w) {
            const NameUse use = isPlainWord(value) || value.contains(' ') ? NameUse::Column : NameUse::Setting;
            const Secrecy name = secrecyAt(m_at - 2, use);
            return isSecretValue(name, name >= Secrecy::Likely ? use : NameUse::Column, value);
        }
        if (isAmong(group.opener, {"values"_w, ","_w}) && group.argument < m_insertedColumns.size())
            return isSecretValue(m_insertedColumns[group.argument], NameUse::Column, value);
        if (at(m_at + 1).hash == "as"_w && isAmong(before(1).hash, {"select"_w, ","_w}))
            return isSecretValue(secrecyAt(m_at + 2, NameUse::Column), NameUse::Column, value);
        if (at(0).hash == "declare"_w)
            return isSecretValue(secrecyAt(declaredName(), NameUse::Setting), NameUse::Setting, value);
        return isSecretValue(group.tested, NameUse::Column, value);
    }

    [[nodiscard]] std::size_t declaredName() const {
        std::size_t name = 1;
        while (name < 4 && isAmong(at(name).hash, {"or"_w, "replace"_w, "variable"_w, "var"_w}))
            ++name;
        return name;
    }

    /// A long credential may be written in pieces.
    [[nodiscard]] bool continuesSecret() const {
        return m_lastSecret + 1 == m_at || (m_lastSecret + 2 == m_at && before(1).hash == "||"_w);
    }

    void quotedValue(const Token& token) {
        const Span span = inside(token);
        const std::string_view value = span.in(m_text);
        const bool isName = token.kind == TokenKind::QuotedName && !m_groups.back().holdsOptions;
        const bool isStray = span.begin == token.begin;
        if (isStray || value.empty())
            return;
        const bool isByPlace =
            followsIdentifiedBy() || (!isName && (continuesSecret() || (inKey() && !isCipherOption(value))));
        if ((isByPlace && !isPlaceholder(value)) || (!isName && (followsSecretName(value) || isNamedByPlace(value)))) {
            m_found.push_back(span);
            m_lastSecret = m_at;
        } else {
            addWithin(span, m_text[span.begin - 1]);
        }
    }

    /// Adds what the rules for text find in a string, widened so that no escape is split.
    void addWithin(Span string, char quote) {
        const std::string_view value = string.in(m_text);
        const auto pastCharacter = [&](std::size_t place) {
            return std::min(place + (value[place] == '\\' || value[place] == quote ? 2 : 1), value.size());
        };
        std::size_t place = 0;
        for (const Span& secret : findInText(value)) {
            while (place < secret.begin && pastCharacter(place) <= secret.begin)
                place = pastCharacter(place);
            const std::size_t begin = place;
            while (place < secret.end)
                place = pastCharacter(place);
            if (begin < place)
                m_found.push_back({string.begin + begin, string.begin + place});
        }
    }

    /// Elsewhere a bare word is a column, so only options and IDENTIFIED BY can have a credential without quotes.
    void bareValue(const Token& token) {
        m_inQuery =
            m_inQuery || isAmong(token.hash, {"select"_w, "where"_w, "update"_w, "merge"_w, "join"_w, "check"_w});
        const Hash previous = before(1).hash;
        const bool isOption = m_groups.back().holdsOptions && previous != "."_w && at(m_at + 1).hash != "("_w;
        const bool isHexKey = token.kind == TokenKind::Number && inKey() && hasAt(m_text, token.begin, "0x");
        const bool isPassword = previous == "by"_w && followsIdentifiedBy() && token.hash != "password"_w;
        if (!isHexKey && !isPassword && !(isOption && followsSecretName(token.in(m_text))))
            return;
        // The lexer cuts a password such as `p@ss-1` into several tokens.
        std::size_t last = m_at;
        while (at(last + 1).kind != TokenKind::End && at(last + 1).begin == at(last).end &&
               !isAmong(at(last + 1).hash, {","_w, ")"_w}))
            ++last;
        if (const Span value{token.begin, at(last).end}; !isPlaceholder(value.in(m_text)))
            m_found.push_back(value);
        m_at = last;
    }

    std::string_view m_text;
    const std::vector<Token>& m_tokens;
    Spans& m_found;
    std::size_t m_at = 0;
    std::size_t m_lastSecret = SIZE_MAX - 2;
    bool m_inQuery = false;
    std::vector<Group> m_groups = std::vector<Group>(1);
    std::vector<Secrecy> m_insertedColumns;
};

void addText(std::string_view sql, Span part, Spans& found) {
    for (const Span& secret : findInText(part.in(sql)))
        found.push_back({part.begin + secret.begin, part.begin + secret.end});
}

/// SET's value is all the rest of the statement, whatever it holds.
void addFreeText(std::string_view sql, Span statement, bool isSet, const sql::VariableNames& secretVariables,
                 Spans& found) {
    const Assignment set = isSet ? assignmentOf(statement.in(sql)) : Assignment{};
    const std::string_view value = set.value.in(statement.in(sql));
    if (isSecretValue(secrecyOf(set.name), NameUse::Setting, value) ||
        (secretVariables.contains(sql::variableName(set.name)) && !isPlaceholder(value)))
        found.push_back({statement.begin + set.value.begin, statement.begin + set.value.end});
    addText(sql, statement, found);
}

/// A shell command, or a stray quote that turns strings inside out, leaves tokens that mean nothing.
bool isBroken(const std::vector<Token>& tokens) {
    const Token& first = tokens.front();
    const bool opensStatement = sql::isKeyword(first) || first.kind == TokenKind::Variable ||
                                isAmong(first.hash, {"("_w, "copy"_w, "call"_w, "begin"_w, "invalidate"_w});
    const auto startsUrl = [](const Token& one, const Token& next) { return one.hash == ":"_w && next.hash == "/"_w; };
    return !opensStatement || std::ranges::find(tokens, TokenKind::Invalid, &Token::kind) != tokens.end() ||
           std::ranges::adjacent_find(tokens, startsUrl) != tokens.end();
}

void addComment(std::string_view sql, const Token& comment, Spans& found) {
    const bool isClosed = !comment.in(sql).starts_with("--");
    if (comment.end - comment.begin > 4)
        addText(sql, {comment.begin + std::size_t{2}, comment.end - std::size_t{isClosed ? 2U : 0U}}, found);
}

} // namespace

Assignment assignmentOf(std::string_view statement) {
    constexpr std::size_t keywordBytes = 3;
    const std::size_t equals = statement.find('=');
    if (equals == std::string_view::npos)
        return {};
    Span value{skipWhile(statement, equals + 1, isSpace), statement.size()};
    if (value.end - value.begin >= 2 && isQuote(statement.back()) && statement[value.begin] == statement.back())
        value = {value.begin + 1, value.end - 1};
    return {.name = trimmed(Span{keywordBytes, equals}.in(statement)), .value = value};
}

Spans findInSql(std::string_view sql, Dialect dialect, const sql::VariableNames& secretVariables) {
    Spans found;
    std::vector<Token> tokens;
    tokens.reserve(std::min<std::size_t>(sql.size() / 4, 4096));
    sql::Lexer lexer(sql, dialect);
    for (bool more = true; more;) {
        const Token token = lexer.next();
        more = token.kind != TokenKind::End;
        if (token.kind == TokenKind::Comment) {
            addComment(sql, token, found);
        } else if (more && tokens.empty() && sql::takesFreeText(token, sql::Lexer(lexer).nextSkippingComments())) {
            const sql::StatementEnd end = sql::freeTextEnd(sql, token);
            addFreeText(sql, {token.begin, end.text}, token.hash == "set"_w, secretVariables, found);
            lexer.moveTo(end.text);
        } else if (more && token.hash != ";"_w) {
            tokens.push_back(token);
        } else if (!tokens.empty()) {
            StatementScan(sql, tokens, found).run();
            if (isBroken(tokens))
                addText(sql, {tokens.front().begin, tokens.back().end}, found);
            tokens.clear();
        }
    }
    joinOverlaps(found);
    return found;
}

} // namespace plumbline::secrets
