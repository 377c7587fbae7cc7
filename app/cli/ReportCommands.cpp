#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/report/CatalogueReport.h"
#include "core/report/ComparisonReport.h"
#include "core/report/Composition.h"
#include "core/report/Labels.h"
#include "core/report/Report.h"
#include "core/store/Summary.h"
#include "core/store/tables/Tables.h"
#include "core/store/window/Inventory.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QProcess>
#include <QStandardPaths>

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

Outcome writeForPrograms(const Arguments& arguments, Database& database) {
    const auto write = arguments.format == Format::Json ? writeJsonReport : writeCsvReport;
    const ReportScope scope = wholeCaseScope(database, arguments.range);
    const Wording wording = outputWording(arguments);
    return writeOutput(arguments, [&](QIODevice& out) { write({database, scope, wording}, out); });
}

ReportChoice choiceOf(const ReportFlags& flags, Database& database) {
    ReportChoice choice = flags.standard ? ReportChoice() : loadReportChoice(database);
    if (!flags.title.empty())
        choice.title = flags.title;
    if (!flags.customer.empty())
        choice.customer = flags.customer;
    if (flags.period) {
        choice.period = flags.period;
        choice.placements[std::string(nameOf(ReportPart::Kind::Periods))] = Placement::Section;
    }
    if (flags.details)
        choice.placements[std::string(nameOf(ReportPart::Kind::Details))] = Placement::Section;
    return choice;
}

/// Only plumbline-pdf links Qt's fonts and painting, so that this program runs on a server without them.
Outcome writeAsPdf(const Arguments& arguments, const Document& document) {
    const QString beside = QCoreApplication::applicationDirPath();
    const QString program = QStandardPaths::findExecutable("plumbline-pdf", {beside, beside + "/../lib/plumbline"});
    if (program.isEmpty())
        return std::unexpected(
            Stop{ExitStatus::InputFailed, Message::tr("A PDF needs plumbline-pdf, which is installed with the window. "
                                                      "Without it, use --format html.")});
    QProcess printer;
    printer.start(program, {});
    printer.write(document.saved());
    printer.closeWriteChannel();
    if (!printer.waitForFinished(-1) || printer.exitStatus() != QProcess::NormalExit || printer.exitCode() != 0)
        return std::unexpected(Stop{ExitStatus::InputFailed, Message::tr("plumbline-pdf could not make the PDF: %1")
                                                                 .text(printer.readAllStandardError().toStdString())});
    return print(arguments, printer.readAllStandardOutput());
}

Outcome writeForPeople(const Arguments& arguments, Database& database) {
    const Medium medium = arguments.format == Format::Pdf      ? Medium::Paper
                          : arguments.format == Format::Slides ? Medium::Slides
                          : arguments.format == Format::Html   ? Medium::Html
                                                               : Medium::Text;
    const ReportScope scope = chosenScope(database, choiceOf(arguments.report, database), arguments.range);
    const Wording wording = outputWording(arguments);
    const Report report{database, scope, wording};
    const ReportParts parts = gatherParts(report, medium);
    const ReportChoice& choice = scope.choice;
    if (wording.hidesNames() && !(choice.title + choice.customer + choice.summary).empty())
        warn(arguments, Message::tr("Your own title, customer and summary are left out, as they may hold names."));
    else if (!choice.summary.empty() && !usesOwnSummary(report, parts))
        warn(arguments,
             Message::tr("The summary in the case was written for other runs, so a new one takes its place."));
    const Document document = composeReport(report, parts, medium);
    if (document.isPaged())
        return writeAsPdf(arguments, document);
    return writeOutput(arguments,
                       [&](QIODevice& out) { (medium == Medium::Html ? writeAsHtml : writeAsText)(document, out); });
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
    Arguments inPeriod = arguments;
    if (const std::optional<PeriodLength> length = arguments.report.period)
        inPeriod.range =
            arguments.range.sinceMs ? periodAround(*arguments.range.sinceMs, *length) : latestPeriod(database, *length);
    const bool forPrograms = arguments.format == Format::Json || arguments.format == Format::Csv;
    const Outcome written = forPrograms ? writeForPrograms(inPeriod, database) : writeForPeople(inPeriod, database);
    return written ? finalStatus(inPeriod, database, status) : written;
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
