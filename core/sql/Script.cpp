#include "core/sql/Script.h"

#include "core/sql/Compound.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline::sql {
namespace {

TextSpan spanBetween(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

/// The variables that a script has set so far.
class ScriptVariables {
public:
    /// Values that are built from each other can double with every SET. Past this allowance, variables stay as written.
    ScriptVariables(std::size_t scriptBytes, const VariableNames& withheld)
        : m_withheld(withheld), m_allowance(16 * megabyte + 8 * scriptBytes) {}

    /// `assignment` is what follows SET.
    void define(std::string_view assignment) {
        const std::size_t equals = assignment.find('=');
        if (equals != std::string_view::npos && !m_withheld.contains(variableName(assignment.substr(0, equals))))
            m_values[keyOf(assignment.substr(0, equals), "hiveconf:")] = trimmed(assignment.substr(equals + 1));
    }

    void fillIn(std::string_view written, ScriptStatement& statement) {
        constexpr std::size_t maxNameBytes = 256;
        std::size_t copied = 0;
        for (std::size_t open = m_values.empty() ? written.size() : written.find("${"); open < written.size();
             open = written.find("${", open + 2)) {
            const std::string_view rest = written.substr(open + 2, maxNameBytes);
            const std::size_t close = rest.find_first_of("{}");
            const std::string* value =
                close < rest.size() && rest[close] == '}' ? find(rest.substr(0, close)) : nullptr;
            if (!value || value->size() > m_allowance)
                continue;
            m_allowance -= value->size();
            statement.sql += written.substr(copied, open - copied);
            copied = open + close + 3;
            statement.substitutions.push_back(
                {.written = spanBetween(statement.span.begin + open, statement.span.begin + copied),
                 .value = spanBetween(statement.sql.size(), statement.sql.size() + value->size())});
            statement.sql += *value;
        }
        statement.sql += written.substr(copied);
    }

private:
    static std::string keyOf(std::string_view name, std::string_view defaultSpace) {
        std::string key = lowered(trimmed(name));
        return key.contains(':') ? key : key.insert(0, defaultSpace);
    }

    [[nodiscard]] const std::string* find(std::string_view reference) const {
        for (const std::string_view space : {"hivevar:", "hiveconf:", "var:"})
            if (const auto found = m_values.find(keyOf(reference.substr(0, reference.find('=')), space));
                found != m_values.end())
                return &found->second;
        return nullptr;
    }

    const VariableNames& m_withheld;
    std::unordered_map<std::string, std::string> m_values;
    std::size_t m_allowance;
};

/// Databricks exports a notebook with this line between its cells, which need no semicolon.
constexpr std::string_view cellBorder = "-- COMMAND ----------";

/// The offset of the quote that closes the one at `open` on its line, or else `open`.
std::size_t closingQuoteOnLine(std::string_view script, std::size_t open) {
    constexpr std::size_t maxQuotedBytes = 4096;
    for (std::size_t i = open + 1; i < std::min(script.size(), open + maxQuotedBytes) && script[i] != '\n'; ++i) {
        if (script[i] == script[open])
            return i;
        i += script[i] == '\\' ? 1 : 0;
    }
    return open;
}

StatementEnd statementEnd(std::string_view script, Lexer& lexer, const Token& first) {
    if (takesFreeText(first, Lexer(lexer).nextSkippingComments()))
        return freeTextEnd(script, first);
    constexpr std::size_t headTokens = 3; // OR REPLACE PROCEDURE
    bool isProcedure = false;
    std::size_t end = first.end;
    for (std::size_t tokens = 0;;) {
        const Token token = lexer.next();
        if (token.kind == TokenKind::End || token.hash == ";"_w)
            return {end, token.end};
        const bool isComment = token.kind == TokenKind::Comment;
        if (isComment ? token.in(script).starts_with(cellBorder) : isProcedure && token.hash == "begin"_w)
            return {end, token.begin};
        if (isComment)
            continue;
        if (first.hash == "create"_w && ++tokens <= headTokens && token.hash == "procedure"_w)
            isProcedure = true;
        end = token.end;
    }
}

/// Empty unless the statement is a USE of a database.
std::string usedDatabase(std::string_view use, Dialect dialect) {
    std::vector<Token> tokens = tokenize(use, dialect);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    const bool introduced = tokens.size() > 2 && (tokens[1].hash == "database"_w || tokens[1].hash == "schema"_w ||
                                                  tokens[1].hash == "namespace"_w);
    std::string name;
    bool wantsName = true;
    for (std::size_t i = introduced ? 2 : 1; i < tokens.size(); ++i, wantsName = !wantsName) {
        if (wantsName ? tokens[i].kind > TokenKind::Variable : tokens[i].hash != "."_w)
            return {};
        name += nameText(tokens[i], use);
    }
    return wantsName ? std::string() : name;
}

} // namespace

/// Free text may hold a lone quote, or a `/*` that is part of a path. A shell command also ends with its line.
StatementEnd freeTextEnd(std::string_view script, const Token& first) {
    std::size_t end = first.end;
    for (std::size_t i = end; i < script.size(); ++i) {
        const char c = script[i];
        if (c == ';' || (c == '\n' && first.hash == "!"_w))
            return {end, i + 1};
        if (first.hash != "!"_w && isSpace(script[i - 1]) && script.substr(i).starts_with("--")) {
            if (script.substr(i).starts_with(cellBorder))
                return {end, i};
            i = std::min(script.find('\n', i), script.size());
            continue;
        }
        if ((c == '\'' || c == '"' || c == '`') && !isLetter(script[i - 1]))
            i = closingQuoteOnLine(script, i);
        else if (c == '\\' && script.substr(i + 1).starts_with(';'))
            ++i;
        end = isSpace(c) ? end : i + 1;
    }
    return {end, script.size()};
}

std::string variableName(std::string_view written) {
    if (written.starts_with("${"))
        written = written.substr(2, written.find_first_of("=}") - 2);
    return lowered(trimmed(written.substr(written.rfind(':') + 1)));
}

bool takesFreeText(const Token& first, const Token& second) {
    switch (first.hash) {
    case "set"_w:
    case "reset"_w:
    case "unset"_w:
    case "dfs"_w:
    case "source"_w:
    case "src"_w:
    case "shell"_w:
    case "!"_w: return true;
    case "add"_w:
    case "list"_w:
    case "delete"_w: {
        constexpr std::array resources{"jar"_w, "jars"_w, "file"_w, "files"_w, "archive"_w, "archives"_w};
        return std::ranges::find(resources, second.hash) != resources.end();
    }
    default: return false;
    }
}

TextSpan ScriptStatement::inScript(TextSpan inSql) const {
    const auto place = [this](std::uint32_t offset, bool isEnd) {
        const auto after = std::ranges::partition_point(substitutions, [&](const Substitution& substitution) {
            return substitution.value.begin < offset + (isEnd ? 0 : 1);
        });
        if (after == substitutions.begin())
            return span.begin + offset;
        const auto& [written, value] = *(after - 1);
        if (offset < value.end)
            return isEnd ? written.end : written.begin;
        return written.end + (offset - value.end);
    };
    return {place(inSql.begin, false), place(inSql.end, inSql.end > inSql.begin)};
}

void splitScript(std::string_view script, Dialect dialect, const std::function<void(ScriptStatement&&)>& take,
                 const VariableNames& withheld) {
    script = script.substr(0, UINT32_MAX);
    Lexer lexer(script, dialect);
    ScriptVariables variables(script.size(), withheld);
    CompoundBlocks blocks;
    std::string database;
    for (Token first = lexer.next(); first.kind != TokenKind::End; first = lexer.next()) {
        if (first.kind == TokenKind::Comment || first.hash == ";"_w)
            continue;
        if (const std::optional<std::size_t> past = blocks.skipControlFlow(first, lexer)) {
            lexer.moveTo(*past);
            continue;
        }
        const StatementEnd end = statementEnd(script, lexer, first);
        lexer.moveTo(end.next);
        ScriptStatement statement{.database = database, .span = spanBetween(first.begin, end.text)};
        variables.fillIn(script.substr(first.begin, end.text - first.begin), statement);
        if (first.hash == "set"_w) {
            variables.define(std::string_view(statement.sql).substr(first.end - first.begin));
        } else if (first.hash == "use"_w) {
            if (std::string used = usedDatabase(statement.sql, dialect); !used.empty())
                database = std::move(used);
        }
        take(std::move(statement));
    }
}

std::vector<ScriptStatement> splitScript(std::string_view script, Dialect dialect) {
    std::vector<ScriptStatement> statements;
    splitScript(script, dialect, [&](ScriptStatement&& statement) { statements.push_back(std::move(statement)); });
    return statements;
}

} // namespace plumbline::sql
