#pragma once

#include "core/report/Csv.h"
#include "core/report/Wording.h"
#include "core/store/console/UserSql.h"

// Runs a user's SELECT, and writes its rows as they come.

namespace plumbline {

using SqlWritten = std::expected<void, SqlMistake>;

/// Empty for NULL. A real number keeps all its digits.
QString sqlValueText(const SqlValue& value);
/// Hides names if `wording` does.
SqlWritten runShownSql(Database& database, std::string_view sql, const Wording& wording, const SqlRowSink& sink);

SqlWritten writeSqlText(Database& database, std::string_view sql, const Wording& wording, QIODevice& out);
SqlWritten writeSqlJson(Database& database, std::string_view sql, const Wording& wording, QIODevice& out);
SqlWritten writeSqlCsv(Database& database, std::string_view sql, const Wording& wording, CsvWriter csv);

} // namespace plumbline
