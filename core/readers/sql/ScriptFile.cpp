#include "core/readers/sql/ScriptFile.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/sql/LogRecord.h"
#include "core/readers/sql/QueryLog.h"
#include "core/readers/sql/Spelling.h"
#include "core/readers/sql/Statements.h"
#include "core/readers/sql/StatisticsFile.h"
#include "core/sql/Script.h"
#include "core/sql/Syntax.h"

#include <algorithm>

namespace plumbline::sqlfiles {
namespace {

constexpr std::int64_t maxScriptBytes = 256 * megabyte;

bool hasScriptName(std::string_view path) {
    std::string name = lowered(path);
    for (const std::string_view codec : {".gz", ".bz2", ".xz", ".zst", ".zstd", ".lz4", ".snappy", ".deflate"})
        if (name.ends_with(codec))
            name.resize(name.size() - codec.size());
    return name.ends_with(".sql") || name.ends_with(".hql") || name.ends_with(".ddl") || name.ends_with(".hive");
}

/// Without the code fence that it has when copied from a chat or a README.
std::string scriptText(std::string_view bytes) {
    std::string text = cleanText(bytes);
    if (trimmed(text).starts_with("```")) {
        text.erase(0, text.find('\n', text.find('`')));
        if (trimmed(text).ends_with("\n```"))
            text.erase(text.rfind('\n', text.rfind('`')));
    }
    return text;
}

/// English such as "Select one" and a shell's "set -e" parse too, so they count for nothing.
bool provesSql(std::string_view statement, Dialect dialect, bool terminated) {
    const std::vector<sql::Token> tokens = sql::tokenize(statement, dialect);
    constexpr std::size_t fewestUnterminated = 4;
    return tokens.size() >= (terminated ? 2 : fewestUnterminated) && !sql::takesFreeText(tokens[0], tokens[1]);
}

bool opensWithStatements(std::string_view head) {
    if (!head.starts_with('`') && !opensLikeSql(head)) // most files of a bundle end here, uncopied
        return false;
    const std::string text = scriptText(head);
    const bool shellTranscript = text.contains("\nQuery: ") || text.contains("\n+---");
    if (!opensLikeSql(text) || shellTranscript)
        return false;
    const Dialect dialect = sql::guessDialect(text);
    int proven = 0;
    int broken = 0;
    sql::splitScript(text, dialect, [&](sql::ScriptStatement&& statement) {
        const bool terminated = text.find(';', statement.span.end) != std::string::npos;
        const std::optional<sql::SyntaxError> error = sql::findSyntaxError(statement.sql, dialect);
        // The head may end within a statement, which is then right up to near the cut.
        const bool cut = error && !terminated && head.size() >= recognitionBytes;
        if (!error || (cut && error->span.begin > recognitionBytes / 2))
            proven += provesSql(statement.sql, dialect, terminated) ? 1 : 0;
        else if (!cut)
            ++broken;
    });
    return proven > 0 && proven >= broken;
}

} // namespace

bool isScriptFile(std::string_view head, std::string_view path) {
    const bool binary = head.substr(0, kilobyte).contains('\0');
    // Standard input is no stray file of a bundle, so it need not prove that it is SQL.
    if (path == standardInput && !binary && opensLikeSql(head))
        return true;
    if (!hasScriptName(path))
        return !binary && opensWithStatements(head);
    return opensLikeSql(scriptText(head)) || !(binary || isSheetLog(head, path) || isStatisticsFile(head, path));
}

ReadResult readScriptFile(InputFile& file, ReadContext& context) {
    const std::string script = scriptText(file.readAll(maxScriptBytes).value_or(std::string()));
    const Dialect dialect = context.options.dialect ? *context.options.dialect : sql::guessDialect(script);
    const std::uint64_t identity = fileIdentity(file.name(), script);
    const std::string idStart = validUtf8(file.name()) + ':';
    const std::optional<TableFormat> defaultFormat = sql::defaultTableFormat(script);
    std::int64_t number = 0;
    splitScriptWithoutSecrets(script, dialect, [&](sql::ScriptStatement&& statement) {
        ++number;
        addStatement(context.sink, keyInFile(identity, number),
                     {.form = QueryForm::Script,
                      .query = {.id = idStart + std::to_string(number),
                                .sql = std::move(statement.sql),
                                .dialect = dialect,
                                .database = std::move(statement.database)}},
                     defaultFormat);
    });
    if (number == 0)
        return ReadSummary{
            .status = FileStatus::Skipped, .message = Message::tr("The script has no statements."), .editable = true};
    return ReadSummary{.editable = true};
}

} // namespace plumbline::sqlfiles
