#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/OutputGuard.h"
#include "core/base/Scratch.h"
#include "core/report/Language.h"

#include <QCoreApplication>

namespace plumbline::cli {
namespace {

Outcome runCommand(const Arguments& arguments) {
    try {
        if (std::optional<Stop> refusal = refusalOfOutputs(arguments))
            return std::unexpected(std::move(*refusal));
        switch (arguments.command) {
        case Command::Import: return runImport(arguments);
        case Command::Report: return runReport(arguments);
        case Command::Checks: return runChecks(arguments);
        case Command::Sql: return runSql(arguments);
        case Command::Compare: return runCompare(arguments);
        case Command::RewriteMerge: return runRewriteMerge(arguments);
        case Command::History: return runHistory(arguments);
        case Command::TableChanges: return runTableChanges(arguments);
        }
    } catch (const std::exception& failure) {
        return std::unexpected(Stop{ExitStatus::InputFailed, describeFailure(failure)});
    }
    return ExitStatus::WrongUsage;
}

ExitStatus runWords(const std::vector<std::string>& words) {
    const auto arguments = parseArguments(words);
    Outcome outcome = arguments ? runCommand(*arguments) : std::unexpected(arguments.error());
    if (Outcome finished = outcome && arguments->redact ? finishRedaction(*arguments) : ExitStatus::Done; !finished)
        outcome = std::move(finished);
    if (!outcome && !outcome.error().message.empty())
        warn(arguments.value_or(Arguments()), outcome.error().message);
    return outcome ? *outcome : outcome.error().status;
}

} // namespace
} // namespace plumbline::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    plumbline::guardScratch();
    plumbline::useLanguage();
    std::vector<std::string> words;
    for (const QString& word : QCoreApplication::arguments().mid(1))
        words.push_back(word.toStdString());
    return static_cast<int>(plumbline::cli::runWords(words));
}
