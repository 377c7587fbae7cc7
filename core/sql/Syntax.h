#pragma once

#include "core/model/TableFacts.h"
#include "core/sql/Lexer.h"

namespace plumbline::sql {

/// Parentheses, subqueries, CASEs, calls and types inside each other. Chains of ORs, UNIONs or joins do not nest.
inline constexpr int maxNesting = 400;
inline constexpr std::size_t maxStatementBytes = 8 * megabyte;

struct SyntaxError {
    Message message; ///< what was expected and what was found, or the limit that was passed
    TextSpan span;   ///< empty at the end of the text
    TextPosition position;
};

/// Absent if the text is one valid statement, with or without a last semicolon.
std::optional<SyntaxError> findSyntaxError(std::string_view text, Dialect dialect);

/// What a CREATE TABLE, or a change of format, says of its table, whose name `database` qualifies. Any other text gives
/// nothing, at once.
std::optional<TableFacts> declaredFacts(std::string_view text, Dialect dialect, std::string_view database,
                                        std::optional<TableFormat> defaultFormat = {});

} // namespace plumbline::sql
