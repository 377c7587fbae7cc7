#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/report/SqlResults.h"
#include "core/sql/Lexer.h"

namespace plumbline::cli {
namespace {

/// Thrown through the writer, so that a statement that fails leaves the file of `-o` as it was.
struct FailedSql : std::exception {
    explicit FailedSql(SqlMistake failure) : mistake(std::move(failure)) {}
    SqlMistake mistake;
};

SqlWritten writeSql(const Arguments& arguments, Database& database, QIODevice& out) {
    const Wording wording = outputWording(arguments);
    if (arguments.format == Format::Csv)
        return writeSqlCsv(database, arguments.sql, wording, CsvWriter(out, CsvWriter::Audience::Script));
    return (arguments.format == Format::Json ? writeSqlJson : writeSqlText)(database, arguments.sql, wording, out);
}

} // namespace

Outcome runSql(const Arguments& arguments) {
    auto working = WorkingCase::open(arguments);
    if (!working)
        return std::unexpected(std::move(working.error()));
    const bool imported = !arguments.paths.empty();
    const ExitStatus status = imported ? (*working)->reportTrouble((*working)->files()) : ExitStatus::Done;
    try {
        const Outcome written = writeOutput(arguments, [&](QIODevice& out) {
            if (SqlWritten rows = writeSql(arguments, (*working)->database(), out); !rows)
                throw FailedSql(std::move(rows.error()));
        });
        return written ? status : written;
    } catch (const FailedSql& failed) {
        const auto& [why, offset] = failed.mistake;
        const sql::TextPosition place = sql::positionOf(arguments.sql, offset.value_or(0));
        return std::unexpected(Stop{
            ExitStatus::WrongUsage,
            offset ? Message::tr("Line %1, column %2: %3").plain(place.line).plain(place.column).message(why) : why});
    }
}

} // namespace plumbline::cli
