#pragma once

#include "core/model/Basics.h"
#include "core/readers/common/secrets/Values.h"
#include "core/sql/Script.h"

#include <string>

namespace plumbline::secrets {

/// The credentials in SQL, in order and apart. Each lies inside one string, comment or quoted name and splits no
/// escape, or is a whole word or number; in a statement that takes free text it may lie anywhere.
Spans findInSql(std::string_view sql, Dialect dialect, const sql::VariableNames& secretVariables = {});

/// `SET name=value`.
struct Assignment {
    std::string_view name;
    Span value; ///< without its quotes; empty if the statement sets nothing
};
/// `statement` starts with the word SET.
Assignment assignmentOf(std::string_view statement);

} // namespace plumbline::secrets
