#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/report/CatalogueReport.h"
#include "core/report/ComparisonReport.h"
#include "core/report/Labels.h"
#include "core/report/Report.h"
#include "core/store/Summary.h"
#include "core/store/tables/Tables.h"
#include "core/store/window/Inventory.h"

#include <QIODevice>

namespace plumbline::cli {
namespace {

/// A fault of the input outranks `--fail-on`.
ExitStatus finalStatus(const Arguments& arguments, Database& database, ExitStatus ofInput) {
    if (ofInput != ExitStatus::Done || !arguments.failOn)
        return ofInput;
    const ReportScope scope = wholeCaseScope(database, arguments.range);
    const Summary summary = summarise(database, scope.jobs, scope.queries, scope.tables);
    const bool warns = summary.verdicts.contains(Result::Warn) || summary.sqlIssues > 0;
    return summary.verdicts.contains(Result::Fail) || (arguments.failOn == Result::Warn && warns)
               ? ExitStatus::FailOnTripped
               : ExitStatus::Done;
}

std::expected<RunComparison, Message> compareNamedRuns(Database& database, const Arguments& arguments) {
    const auto first = findRun(database, arguments.firstId);
    if (!first)
        return std::unexpected(first.error());
    if (arguments.secondId == "baseline")
        return compareWithBaseline(database, *first);
    const auto second = findRun(database, arguments.secondId);
    if (!second)
        return std::unexpected(second.error());
    return compareRuns(database, *first, *second);
}

} // namespace

Outcome runImport(const Arguments& arguments) {
    auto working = WorkingCase::open(arguments);
    if (!working)
        return std::unexpected(std::move(working.error()));
    Database& database = (*working)->database();
    const std::vector<SourceFile> files = (*working)->files();
    const CaseSize size = loadCaseSize(database);
    const Message summary =
        Message::lines({countsByStatus(files), Message::tr("In the case: jobs %1, queries %2, tables %3.")
                                                   .count(size.jobs)
                                                   .count(size.queries)
                                                   .count(listLoggedTables(database).size())});
    const ExitStatus status = (*working)->reportTrouble(files);
    const Outcome written = print(arguments, outputWording(arguments)(summary).toUtf8() + '\n');
    return written ? finalStatus(arguments, database, status) : written;
}

Outcome runReport(const Arguments& arguments) {
    auto working = WorkingCase::open(arguments);
    if (!working)
        return std::unexpected(std::move(working.error()));
    Database& database = (*working)->database();
    const ExitStatus status = (*working)->reportTrouble((*working)->files());
    const auto write = arguments.format == Format::Json   ? writeJsonReport
                       : arguments.format == Format::Csv  ? writeCsvReport
                       : arguments.format == Format::Html ? writeHtmlReport
                                                          : writeTextReport;
    const ReportScope scope = wholeCaseScope(database, arguments.range);
    const Wording wording = outputWording(arguments);
    const Outcome written = writeOutput(arguments, [&](QIODevice& out) { write({database, scope, wording}, out); });
    return written ? finalStatus(arguments, database, status) : written;
}

Outcome runCompare(const Arguments& arguments) {
    auto working = WorkingCase::open(arguments);
    if (!working)
        return std::unexpected(std::move(working.error()));
    const auto comparison = compareNamedRuns((*working)->database(), arguments);
    if (!comparison)
        return std::unexpected(Stop{ExitStatus::WrongUsage, comparison.error()});
    const Wording wording = outputWording(arguments);
    return print(arguments, arguments.format == Format::Json ? comparisonJson(*comparison, wording)
                                                             : comparisonText(*comparison, wording).toUtf8());
}

Outcome runChecks(const Arguments& arguments) {
    const Thresholds thresholds = arguments.thresholds.value_or(Thresholds());
    const QByteArray page = arguments.format == Format::Json ? catalogueJson(thresholds)
                            : arguments.format == Format::Markdown
                                ? catalogueMarkdown().toUtf8()
                                : catalogueText(thresholds, Wording::forPeople()).toUtf8();
    return print(arguments, page);
}

} // namespace plumbline::cli
