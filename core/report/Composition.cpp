#include "core/report/Composition.h"

#include "core/report/CostWords.h"
#include "core/report/Labels.h"
#include "core/report/UsageReport.h"
#include "core/report/handover/Sections.h"
#include "core/report/review/PeriodReport.h"
#include "core/report/review/ReviewSections.h"

namespace plumbline {
namespace {

void composePart(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document) {
    using enum ReportPart::Kind;
    switch (part.kind) {
    case OneFinding: return composeFinding(report, parts, part, document);
    case OneChange: return composeChange(report, parts, part, document);
    case Periods: return composePeriods(report.database, *parts.periods, report.wording, document);
    case Fixes: return composeFixes(report, document);
    case Targets: return composeTargets(report, document);
    case Resources: return composeUsage(report, document);
    case Others: return composeOthers(report, parts, document);
    case Sources: return composeSources(report, parts, document);
    case Details: return composeDetails(report, document);
    }
}

/// One item's findings are its own verdicts, so only their notes add to its details.
void composeOneItem(const Report& report, const ReportParts& parts, Document& document) {
    composeDetails(report, document);
    for (const Finding& finding : parts.findings)
        if (!finding.note.empty())
            document.paragraph(report.wording(Message::tr("Note on “%1”: %2")
                                                  .message(headingOf(report.database, finding))
                                                  .name(NameKind::Error, finding.note)));
    for (const ReportPart& part : parts.all)
        if (part.placement == Placement::Section && part.kind != ReportPart::Kind::Details)
            composePart(report, parts, part, document);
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
    const ReportParts parts = gatherParts(report, document.medium());
    for (const ReportPart& part : parts.all)
        if (part.placement == Placement::Section &&
            (part.kind == ReportPart::Kind::OneFinding || part.kind == ReportPart::Kind::Others))
            composePart(report, parts, part, document);
}

Document composeReport(const Report& report, Medium medium) {
    return composeReport(report, gatherParts(report, medium), medium);
}

Document composeReport(const Report& report, const ReportParts& parts, Medium medium) {
    Document document(medium);
    composeTitle(report, parts, document);
    if (report.scope.isOneOfMany()) {
        composeOneItem(report, parts, document);
        return document;
    }
    composeOpening(report, parts, document);
    for (const ReportPart& part : parts.all)
        if (part.placement == Placement::Section)
            composePart(report, parts, part, document);
    return document;
}

} // namespace plumbline
