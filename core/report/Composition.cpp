#include "core/report/Composition.h"

#include "core/report/Highlights.h"
#include "core/report/Labels.h"
#include "core/report/TrendSvg.h"
#include "core/report/review/ReviewSections.h"
#include "core/store/CaseFile.h"
#include "core/store/Sources.h"
#include "core/store/Summary.h"

#include "core/report/CostWords.h"
#include "core/report/TerminalText.h"
#include "core/report/UsageReport.h"
#include <algorithm>

namespace plumbline {
namespace {

constexpr std::size_t shownFindings = 15;
constexpr std::size_t shownChanges = 10;
constexpr qsizetype shownFiles = 50;

Message subtitleOf(const Report& report, const Summary& summary) {
    const bool madeUp = loadCaseValue(report.database, CaseValue::MadeUp).has_value();
    return Message::sentences(
        {summary.firstStartMs ? Message::tr("From %1 to %2 (%3).")
                                    .time(*summary.firstStartMs)
                                    .time(*summary.lastEndMs)
                                    .text(report.wording.zoneName().toStdString())
                              : Message(),
         loadThresholds(report.database).strict ? Message::tr("Strict mode.") : Message::tr("Normal mode."),
         madeUp ? Message::tr("The data is made up.") : Message()});
}

void composeSummary(const Report& report, Document& document) {
    const Wording& wording = report.wording;
    const ReportScope& scope = report.scope;
    const Summary summary = summarise(report.database, scope.jobs, scope.queries, scope.tables);
    document.title(scope.title.isEmpty() ? wording(Text::tr("Plumbline report")) : scope.title,
                   wording(subtitleOf(report, summary)));
    if (scope.jobs.size() + scope.queries.size() + scope.tables.size() == 1)
        return;
    QList<std::pair<QString, QString>> figures;
    const auto add = [&](std::int64_t count, Text label) {
        figures.append({wording.figure(count, Unit::Count), wording(label)});
    };
    if (summary.jobs > 0) {
        add(summary.jobs, Text::tr("Jobs"));
        add(summary.failedJobs, Text::tr("Failed jobs"));
        if (const auto incomplete = summary.jobsByStatus.find(JobStatus::Incomplete);
            incomplete != summary.jobsByStatus.end())
            add(incomplete->second, Text::tr("Incomplete jobs"));
        add(summary.unhealthyJobs, Text::tr("Jobs that fail a check"));
    }
    if (summary.queries > 0) {
        add(summary.queries, Text::tr("Queries"));
        add(summary.failedQueries, Text::tr("Failed queries"));
        add(summary.unhealthyQueries, Text::tr("Queries that fail a check"));
        add(summary.sqlIssues, Text::tr("SQL issues"));
        if (summary.unparsedStatements > 0)
            add(summary.unparsedStatements, Text::tr("Statements that do not parse"));
    }
    document.headlines(figures);
}

QString timeLost(Figure lostMs, const Wording& wording) {
    return lostMs > 0 ? wording(Message::tr("about %1 lost").millis(*lostMs)) : QString();
}

DocumentCard changeCard(const Report& report, const Change& change, bool withChart) {
    const Wording& wording = report.wording;
    const bool slower = lostMs(change).has_value();
    DocumentCard card{.result = slower ? Result::Fail : Result::Unknown,
                      .badge = wording(slower ? Text::tr("Slower") : Text::tr("Changed")),
                      .title = wording(change.series.label()),
                      .aside = timeLost(lostMs(change), wording),
                      .paragraphs = {wording(describeChange(change))}};
    for (const Message& cause : causesOf(report.database, change))
        card.bullets += wording(cause);
    if (const auto trend = withChart ? loadTrend(report.database, change.series.id) : std::nullopt)
        card.chartSvg = trendSvg(*trend, change.metric, wording);
    return card;
}

void composeChanges(const Report& report, Document& document) {
    const std::vector<Change> changes = changesOf(report);
    if (changes.empty())
        return;
    document.section(report.wording(Text::tr("What changed")));
    for (const Change& change : std::span(changes).first(std::min(changes.size(), shownChanges)))
        document.card(changeCard(report, change, document.showsCharts()));
    if (changes.size() > shownChanges)
        document.paragraph(
            report.wording(Message::tr("Smaller changes, not shown: %1.").count(changes.size() - shownChanges)));
}

DocumentCard findingCard(const Report& report, const Finding& finding) {
    const Wording& wording = report.wording;
    DocumentCard card = cardOf(verdictOf(finding), wording);
    card.title = wording(finding.title);
    card.aside = wording(describeItems(finding)) + (card.aside.isEmpty() ? "" : ", " + card.aside);
    for (const Message& line : describeExample(report.database, finding))
        card.remarks += wording(line);
    if (const Message symptoms = describeSymptoms(finding); !symptoms.empty())
        card.remarks += wording(symptoms);
    if (finding.fixedMs)
        card.remarks +=
            wording(Message::tr("It was marked as fixed on %1, and has been seen since.").time(*finding.fixedMs));
    if (!finding.note.empty())
        card.note = wording(Message::tr("Note: %1").name(NameKind::Error, finding.note));
    return card;
}

/// Minor findings take a line each.
void composeMinorFindings(std::span<const Finding> findings, const Wording& wording, Document& document) {
    constexpr qsizetype titleCharacters = 90;
    if (findings.empty())
        return;
    DocumentTable table{.rows = {{wording(Text::tr("Minor findings")), wording(Text::tr("In"))}}, .figureColumns = {1}};
    for (const Finding& finding : findings.first(std::min(findings.size(), shownFindings)))
        table.rows += QStringList{inertLine(wording(finding.title), titleCharacters), wording(describeItems(finding))};
    document.table(table);
}

void composeFindings(const Report& report, Document& document) {
    const ReportScope& scope = report.scope;
    std::vector<Finding> findings = findingsOf(report, 2 * shownFindings);
    const std::size_t muted = std::erase_if(findings, [](const Finding& finding) { return finding.muted; });
    std::erase_if(findings, [](const Finding& finding) { return finding.fixed; });
    // One item's findings are its own verdicts, which follow; only a note adds to them.
    if (scope.jobs.size() + scope.queries.size() + scope.tables.size() == 1) {
        std::erase_if(findings, [](const Finding& finding) { return finding.note.empty(); });
        if (findings.empty())
            return;
    }
    document.section(report.wording(Text::tr("What to fix first")));
    const auto minor = std::ranges::stable_partition(findings, [](const Finding& finding) { return !finding.minor; });
    const std::span major(findings.begin(), minor.begin());
    if (major.empty())
        document.paragraph(report.wording(minor.empty() ? Text::tr("Nothing was found.")
                                                        : Text::tr("Nothing was found that is worth acting on.")));
    else if (!scope.wholeCase)
        document.paragraph(report.wording(Text::tr("Counts and times include runs outside this selection.")));
    for (const Finding& finding : major.first(std::min(major.size(), shownFindings)))
        document.card(findingCard(report, finding));
    composeMinorFindings(minor, report.wording, document);
    if (muted > 0)
        document.paragraph(report.wording(Message::tr("Muted findings, not shown: %1.").count(muted)));
}

void composeSources(const Report& report, Document& document) {
    const Wording& wording = report.wording;
    std::vector<SourceFile> files = loadSourceFiles(report.database);
    document.section(wording(Text::tr("Sources")));
    document.paragraph(wording(countsByStatus(files)));
    std::ranges::stable_sort(files, {}, [](const SourceFile& file) {
        return file.status != FileStatus::Failed && file.status != FileStatus::Partial;
    });
    DocumentTable table{
        .rows = {{wording(Text::tr("Status")), wording(Text::tr("File")), wording(Text::tr("Reason"))}}};
    qsizetype explained = 0;
    for (const SourceFile& file : files)
        if (!file.message.empty() && ++explained <= shownFiles)
            table.rows += QStringList{wording(labelOf(file.status)), wording.name(NameKind::Path, file.path),
                                      wording(file.message)};
    if (explained > 0)
        document.table(table);
    if (explained > shownFiles)
        document.paragraph(wording(Message::tr("More files, not shown: %1.").count(explained - shownFiles)));
}

} // namespace

DocumentCard cardOf(const Verdict& verdict, const Wording& wording) {
    const CheckInfo* check = findCheck(verdict.check);
    DocumentCard card{.result = verdict.result,
                      .badge = wording(labelOf(verdict.result)),
                      .title = check ? wording(check->title) : QString(),
                      .aside = wording(Message::list(describeCosts(verdict))),
                      .paragraphs = {wording(verdict.message), wording(verdict.advice)},
                      .fix = wording(verdict.fix)};
    card.paragraphs.removeAll(QString());
    return card;
}

void composeWhatToFix(const Report& report, Document& document) {
    composeFindings(report, document);
}

void composeReport(const Report& report, Document& document) {
    composeSummary(report, document);
    composeChanges(report, document);
    composeFindings(report, document);
    composeFixes(report, document);
    composeTargets(report, document);
    composeUsage(report, document);
    composeDetails(report, document);
    if (report.scope.wholeCase)
        composeSources(report, document);
}

} // namespace plumbline
