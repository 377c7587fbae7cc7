#pragma once

#include "core/model/TableFacts.h"
#include "core/model/Verdict.h"

#include <functional>
#include <set>

namespace plumbline::sql {

struct Token;

/// One statement of a script.
struct ScriptStatement {
    /// A variable in the script, and its value in `sql`.
    struct Substitution {
        TextSpan written;
        TextSpan value;
    };

    std::string sql;      ///< from its first token to its last, with the variables that earlier SETs defined filled in
    std::string database; ///< from the last USE before it; lower case
    TextSpan span;        ///< in the script
    std::vector<Substitution> substitutions;

    /// Where bytes of `sql` stand in the script.
    [[nodiscard]] TextSpan inScript(TextSpan inSql) const;
};

/// Each as `variableName` gives it.
using VariableNames = std::set<std::string, std::less<>>;

/// `day` for `hivevar:Day` and for `${day=default}`.
std::string variableName(std::string_view written);

/// Gives each statement in order, and leaves out comments and the control flow of `BEGIN … END` blocks.
/// The `withheld` variables are never filled in. It reads the first 4 GB.
void splitScript(std::string_view script, Dialect dialect, const std::function<void(ScriptStatement&&)>& take,
                 const VariableNames& withheld = {});
std::vector<ScriptStatement> splitScript(std::string_view script, Dialect dialect);

/// From the constructs that only one dialect has, in the first megabyte; Hive if there are none.
Dialect guessDialect(std::string_view text);

/// Of a table that the script creates without naming one: Delta in a Databricks notebook.
std::optional<TableFormat> defaultTableFormat(std::string_view script);

/// Whether a statement that starts with these two tokens takes free text, like SET and ADD JAR.
bool takesFreeText(const Token& first, const Token& second);

/// Where a statement's text ends, and where the next may start.
struct StatementEnd {
    std::size_t text = 0;
    std::size_t next = 0;
};

/// For a statement that takes free text, and whose first token is `first`.
StatementEnd freeTextEnd(std::string_view script, const Token& first);

} // namespace plumbline::sql
