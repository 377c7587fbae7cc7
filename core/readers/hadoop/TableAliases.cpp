#include "core/readers/hadoop/TableAliases.h"

#include "core/base/Strings.h"
#include "core/readers/hadoop/KeptText.h"
#include "core/sql/Lexer.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [word](std::string_view other) { return equalsIgnoringCase(word, other); });
}

bool endsFromClause(std::string_view word) {
    return isOneOf(word, {"select", "where", "group", "order", "sort", "cluster", "distribute", "having", "limit",
                          "union", "intersect", "except", "lateral", "window", "insert"});
}

/// The table that starts at `at`, and its alias. Both are empty if something else stands there.
std::pair<std::string, std::string> tableAndAliasAt(std::string_view text, const std::vector<sql::Token>& tokens,
                                                    std::size_t at) {
    const auto word = [&](std::size_t i) { return i < tokens.size() ? tokens[i].in(text) : std::string_view(); };
    const auto isName = [&](std::size_t i) {
        return i < tokens.size() &&
               (tokens[i].kind == sql::TokenKind::Word || tokens[i].kind == sql::TokenKind::QuotedName);
    };
    if (!isName(at))
        return {};
    std::string alias = sql::nameText(tokens[at], text);
    std::string table = alias;
    if (word(++at) == "." && isName(at + 1)) {
        alias = sql::nameText(tokens[at + 1], text);
        table.append(".").append(alias);
        at += 2;
    }
    at += isOneOf(word(at), {"as"}) ? 1 : 0;
    if (isName(at) && !endsFromClause(word(at)) &&
        !isOneOf(word(at), {"join", "inner", "left", "right", "full", "cross", "on", "using", "tablesample"}))
        alias = sql::nameText(tokens[at], text);
    return {std::move(table), std::move(alias)};
}

} // namespace

TableAliases::TableAliases(std::string_view sql) {
    std::vector<sql::Token> tokens;
    sql::Lexer(sql, Dialect::Hive).addAllButComments(tokens);
    std::vector<bool> inFrom{false}; // for each open bracket
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i].in(sql);
        if (word == "(") {
            inFrom.push_back(false);
        } else if (word == ")" && inFrom.size() > 1) {
            inFrom.pop_back();
        } else if (endsFromClause(word)) {
            inFrom.back() = false;
        } else if (isOneOf(word, {"from", "join"}) || (word == "," && inFrom.back())) {
            inFrom.back() = true;
            const auto [table, alias] = tableAndAliasAt(sql, tokens, i + 1);
            if (const auto [known, isNew] = m_tables.try_emplace(alias, table); !isNew && known->second != table)
                known->second.clear();
        }
    }
}

std::string TableAliases::tableOf(std::string_view alias) const {
    // Hive puts the aliases of the subqueries around a table before its own.
    const auto found = m_tables.find(lowered(alias.substr(alias.rfind(':') + 1)));
    return found == m_tables.end() ? std::string() : keptWord(found->second);
}

} // namespace plumbline::hadoop
