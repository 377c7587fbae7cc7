#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/report/CatalogueReport.h"
#include "core/report/Report.h"
#include "core/store/Summary.h"

#include <QIODevice>

namespace plumbline::cli {
namespace {

bool failOnTrips(const Arguments& arguments, Database& database, const ReportScope& scope) {
    if (!arguments.failOn)
        return false;
    const Summary summary = summarise(database, scope.jobs, scope.queries, scope.tables);
    return summary.verdicts.contains(Result::Fail) ||
           (arguments.failOn == Result::Warn && (summary.verdicts.contains(Result::Warn) || summary.sqlIssues > 0));
}

/// Opens the case, lets `write` report on it, and works out the exit status.
Outcome reportWith(const Arguments& arguments,
                   const std::function<void(const Report&, WorkingCase&, QIODevice&)>& write) {
    auto working = WorkingCase::open(arguments);
    if (!working)
        return std::unexpected(std::move(working.error()));
    Database& database = (*working)->database();
    const ExitStatus status = (*working)->reportTrouble();
    const ReportScope scope = wholeCaseScope(database, arguments.range);
    const Wording wording = outputWording(arguments);
    if (auto written =
            writeOutput(arguments, [&](QIODevice& out) { write({database, scope, wording}, **working, out); });
        !written)
        return std::unexpected(std::move(written.error()));
    return status == ExitStatus::Done && failOnTrips(arguments, database, scope) ? ExitStatus::FailOnTripped : status;
}

} // namespace

Outcome runImport(const Arguments& arguments) {
    return reportWith(arguments, [](const Report& report, WorkingCase& working, QIODevice& out) {
        out.write(report.wording(Message::tr("Files: %1").count(working.files().size())).toUtf8() + '\n');
    });
}

Outcome runReport(const Arguments& arguments) {
    return reportWith(arguments,
                      [](const Report& report, WorkingCase&, QIODevice& out) { writeJsonReport(report, out); });
}

Outcome runChecks(const Arguments& arguments) {
    const Thresholds thresholds = arguments.thresholds.value_or(Thresholds());
    const QByteArray page = arguments.format == Format::Json ? catalogueJson(thresholds)
                            : arguments.format == Format::Markdown
                                ? catalogueMarkdown().toUtf8()
                                : catalogueText(thresholds, Wording::forPeople()).toUtf8();
    if (auto written = writeOutput(arguments, [&page](QIODevice& out) { out.write(page); }); !written)
        return std::unexpected(std::move(written.error()));
    return ExitStatus::Done;
}

} // namespace plumbline::cli
