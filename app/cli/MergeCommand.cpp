#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/analysis/statements/StatementReviewer.h"
#include "core/readers/common/Encoding.h"
#include "core/readers/common/Secrets.h"
#include "core/report/TerminalText.h"

namespace plumbline::cli {
namespace {

constexpr std::int64_t largestScriptBytes = 256 * megabyte;

/// Through the walk, so that it is decoded as an import would.
std::expected<std::string, Message> readScript(const Arguments& arguments) {
    const std::string& path = arguments.paths.front();
    std::vector<std::expected<std::string, Message>> files;
    const WalkVisitor visitor{
        .file =
            [&](InputFile& file, Figure) {
                DecodedText bytes(file, arguments.options.encoding);
                InputFile decoded(file.path(), bytes);
                auto text = files.empty() ? decoded.readAll(largestScriptBytes) : std::nullopt;
                if (const Message trouble = bytes.trouble(); !trouble.empty())
                    warn(arguments, trouble);
                if (const auto fault = decoded.fault())
                    files.emplace_back(std::unexpect, fault->message);
                else
                    files.emplace_back(std::move(text).value_or(""));
            },
        .unreadable = [&files](const std::string&, Figure, FileStatus,
                               Message why) { files.emplace_back(std::unexpect, std::move(why)); }};
    Workers workers(1);
    WalkProgress progress;
    walkBundle(path, path, visitor, workers, progress);
    if (files.size() != 1)
        return std::unexpected(Message::tr("Name one SQL script, not a folder or an archive of several."));
    return std::move(files.front());
}

} // namespace

Outcome runRewriteMerge(const Arguments& arguments) {
    const std::string& path = arguments.paths.front();
    const auto inFile = [&path](const Message& why) {
        return Message::verbatim("%1: %2").name(NameKind::Path, path).message(why);
    };
    const auto script = readScript(arguments);
    if (!script)
        return std::unexpected(Stop{ExitStatus::InputFailed, inFile(script.error())});

    Arguments opening = arguments;
    opening.paths.clear();
    std::expected<std::unique_ptr<WorkingCase>, Stop> working;
    if (!arguments.cache.empty() || arguments.demo)
        working = WorkingCase::open(opening);
    if (!working)
        return std::unexpected(std::move(working.error()));
    sql::FactBook facts = *working ? factBookOf((*working)->database()) : sql::FactBook();

    const Dialect dialect = arguments.options.dialect ? *arguments.options.dialect : sql::guessDialect(*script);
    const sql::ScriptRewrite rewrite =
        sql::rewriteMerges(*script, dialect, facts, findSecretVariables(*script, dialect));
    for (const auto* messages : {&rewrite.warnings, &rewrite.errors})
        for (const Message& message : *messages)
            warn(arguments, inFile(message));
    if (rewrite.text.empty() && rewrite.errors.empty())
        return std::unexpected(Stop{ExitStatus::InputFailed, inFile(Message::tr("It has no MERGE statement."))});
    const Outcome printed = print(
        arguments, inertText(outputWording(arguments).name(NameKind::Sql, scrubSql(rewrite.text, dialect))).toUtf8());
    return printed && !rewrite.errors.empty() ? ExitStatus::InputFailed : printed;
}

} // namespace plumbline::cli
