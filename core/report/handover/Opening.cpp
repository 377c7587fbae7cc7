#include "core/report/CostWords.h"
#include "core/report/UsageReport.h"
#include "core/report/handover/Sections.h"
#include "core/report/review/ReviewWords.h"
#include "core/store/CaseFile.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

Message describeSpan(const Report& report, const Summary& summary) {
    const TimeRange& range = report.scope.range;
    if (calendarLengthOf(range))
        return Message::verbatim("%1.").text(titleOfPeriod(range, report.wording).toStdString());
    return summary.firstStartMs ? Message::tr("From %1 to %2.").time(*summary.firstStartMs).time(*summary.lastEndMs)
                                : Message();
}

Message describeExtent(const Report& report, const Summary& summary) {
    std::vector counts{
        Message::ifAny(summary.jobs, Message::tr("1 job"), Message::tr("%1 jobs")),
        Message::ifAny(summary.queries - summary.commands, Message::tr("1 query"), Message::tr("%1 queries")),
        Message::ifAny(std::ssize(report.scope.tables), Message::tr("the history of 1 table"),
                       Message::tr("the history of %1 tables"))};
    std::erase(counts, Message());
    if (counts.empty())
        return Message::tr("The logs have no job, query or table for this report.");
    Message last = std::move(counts.back());
    counts.pop_back();
    return counts.empty()
               ? Message::tr("This report covers %1.").message(std::move(last))
               : Message::tr("This report covers %1 and %2.").message(Message::list(counts)).message(std::move(last));
}

std::int64_t countWorthFixing(const ReportParts& parts) {
    return parts.unlistedMajor + std::ranges::count_if(parts.all, [&parts](const ReportPart& part) {
               return part.kind == ReportPart::Kind::OneFinding && part.placement != Placement::LeftOut &&
                      !parts.findings[part.index].minor && !parts.findings[part.index].followsAnother;
           });
}

/// What keeps "nothing was found" from contradicting the figures beside it.
Message describeWhatRemains(const Report& report, const ReportParts& parts) {
    std::int64_t stopped = 0;
    for (const Finding& finding : parts.findings)
        if (finding.kind == Finding::Kind::Cancel)
            stopped += std::ssize(finding.items);
    const bool onlyStopped = stopped > 0 && stopped >= parts.summary.failedJobs + parts.summary.failedQueries;
    const bool hasResources = std::ranges::any_of(parts.all, [](const ReportPart& part) {
        return part.kind == ReportPart::Kind::Resources && part.placement == Placement::Section;
    });
    return Message::sentences(
        {onlyStopped ? Message::tr("The runs that count as failed were stopped by a user or a scheduler.") : Message(),
         hasResources ? describeScatteredWaste(report) : Message()});
}

Message describeLoss(const ReportParts& parts) {
    if (!(parts.lostMs >= secondMs))
        return {};
    double gainsMs = 0;
    for (const ReportPart& part : parts.all)
        if (part.number > 0)
            gainsMs += static_cast<double>(parts.findings[part.index].impactMs.value_or(0));
    return (gainsMs > 1.05 * static_cast<double>(*parts.lostMs)
                ? Message::tr("In all, about %1 of run time was lost. Their gains add up to more, as some win back the "
                              "same time.")
                : Message::tr("In all, about %1 of run time was lost."))
        .millis(*parts.lostMs);
}

Message describeFindings(const Report& report, const ReportParts& parts) {
    const std::int64_t count = countWorthFixing(parts);
    if (count == 0)
        return Message::sentences({parts.findings.empty() ? Message::tr("Nothing was found.")
                                                          : Message::tr("Nothing was found that is worth acting on."),
                                   describeWhatRemains(report, parts)});
    const auto following = std::ranges::count_if(
        parts.findings, [](const Finding& finding) { return finding.followsAnother && !finding.minor; });
    return Message::sentences({Message::ifAny(count, Message::tr("One finding is worth acting on."),
                                              Message::tr("%1 findings are worth acting on.")),
                               Message::ifAny(following, Message::tr("One more goes away with its cause."),
                                              Message::tr("%1 more go away with their causes.")),
                               count > 1 ? describeLoss(parts) : Message()});
}

Message describeFirstFinding(const ReportParts& parts) {
    const auto first = std::ranges::find(parts.all, 1, &ReportPart::number);
    if (first == parts.all.end())
        return {};
    const Finding& finding = parts.findings[first->index];
    // The title has been through the wording already, so its names are hidden if they should be.
    const std::string title = first->title.toStdString();
    if (!(finding.impactMs >= secondMs) || finding.lacksError)
        return Message::tr("Start with “%1”.").text(title);
    if (!hasRemedy(finding))
        return Message::tr("Start with “%1”, which cost about %2.").text(title).millis(*finding.impactMs);
    if (!(finding.wasteCoreMs >= hourMs))
        return Message::tr("Start with “%1”: its fix would win back about %2.").text(title).millis(*finding.impactMs);
    return Message::tr("Start with “%1”: its fix would win back about %2 and up to %3.")
        .text(title)
        .millis(*finding.impactMs)
        .message(coreTimeInWords(*finding.wasteCoreMs));
}

Message describeSlowdowns(const ReportParts& parts) {
    std::vector<const Change*> slowdowns;
    for (const Change& change : parts.changes) {
        const bool isReported = std::ranges::any_of(parts.all, [&](const ReportPart& part) {
            if (!part.canBeLine() || part.placement == Placement::LeftOut)
                return false;
            return part.kind == ReportPart::Kind::OneChange ? &parts.changes[part.index] == &change
                                                            : tellsOf(parts.findings[part.index], change);
        });
        if (lostMs(change) && change.ongoing && isReported)
            slowdowns.push_back(&change);
    }
    if (slowdowns.empty())
        return {};
    const std::int64_t sinceMs = std::ranges::min(slowdowns, {}, &Change::startMs)->startMs;
    return (slowdowns.size() == 1
                ? Message::tr("One recurring job or query has been slower since %1.")
                : Message::tr("Since %1, %2 recurring jobs or queries have become slower and stayed so."))
        .time(sinceMs)
        .count(slowdowns.size());
}

Message describeDamage(std::int64_t files) {
    return Message::ifAny(
        files, Message::tr("One source is incomplete or could not be read, so the report lacks what is missing there."),
        Message::tr("%1 sources are incomplete or could not be read, so the report lacks what is missing there."));
}

QStringList sentencesOfSummary(const Report& report, const ReportParts& parts) {
    QStringList sentences;
    for (const Message& sentence :
         {describeExtent(report, parts.summary), describeFindings(report, parts), describeSlowdowns(parts),
          describeFirstFinding(parts), describeDamage(parts.damagedSources)})
        if (!sentence.empty())
            sentences += report.wording(sentence);
    return sentences;
}

void composeHeadlines(const Report& report, const ReportParts& parts, Document& document) {
    const Wording& wording = report.wording;
    const Summary& summary = parts.summary;
    QList<std::pair<QString, QString>> figures;
    const auto add = [&](std::int64_t count, Text one, Text many) {
        figures.append({wording.figure(count, Unit::Count), wording(count == 1 ? one : many)});
    };
    if (summary.jobs > 0) {
        add(summary.jobs, Text::tr("Job"), Text::tr("Jobs"));
        add(summary.failedJobs, Text::tr("Failed job"), Text::tr("Failed jobs"));
    }
    if (summary.queries > summary.commands)
        add(summary.queries - summary.commands, Text::tr("Query"), Text::tr("Queries"));
    // The statements of a script have no status, so nothing is known of their failures.
    if (summary.queries > summary.commands && !summary.queriesByStatus.empty())
        add(summary.failedQueries, Text::tr("Failed query"), Text::tr("Failed queries"));
    if (parts.lostMs >= secondMs && countWorthFixing(parts) > 0)
        figures.append({wording.figure(parts.lostMs, Unit::Millis), wording(Text::tr("Run time lost"))});
    document.headlines(figures);
}

/// Three fixes, and up to five while page one has room for their words.
void composeTopFixes(const Report& report, const ReportParts& parts, Document& document) {
    constexpr qsizetype fewestFixes = 3;
    constexpr qsizetype mostFixes = 5;
    constexpr qsizetype roomInCharacters = 620;
    const Wording& wording = report.wording;
    QList<DocumentEntry> entries;
    qsizetype characters = 0;
    for (const ReportPart& part : parts.all) {
        if (part.number == 0 || !hasRemedy(parts.findings[part.index]))
            continue;
        const Finding& finding = parts.findings[part.index];
        const QString remedy = wording(remedyInBrief(finding));
        characters += remedy.size();
        if (entries.size() == mostFixes || (entries.size() >= fewestFixes && characters > roomInCharacters))
            break;
        entries += DocumentEntry{QString::number(part.number) + ". " + part.title, remedy, gainsOf(finding, wording)};
    }
    if (entries.isEmpty())
        return;
    document.subsection(wording(Text::tr("What to fix first")), {});
    document.entries(wording(Text::tr("Finding and fix")), wording(Text::tr("Estimated gain")), entries);
    if (std::ranges::any_of(entries, [](const DocumentEntry& entry) { return !entry.figures.isEmpty(); }))
        document.remark(
            wording(report.scope.wholeCase
                        ? Text::tr("A gain is what the fix would have saved over all the runs in this report.")
                        : Text::tr("Counts and times include runs outside this selection.")));
}

} // namespace

QString writtenSummary(const Report& report, const ReportParts& parts) {
    return sentencesOfSummary(report, parts).join(u' ');
}

bool usesOwnSummary(const Report& report, const ReportParts& parts) {
    const ReportChoice& choice = report.scope.choice;
    return !choice.summary.empty() && !report.wording.hidesNames() &&
           (choice.summaryLasts || choice.summarySpan == parts.span());
}

void composeTitle(const Report& report, const ReportParts& parts, Document& document) {
    const Wording& wording = report.wording;
    // What the user typed can name anything in any way, so it cannot be given pseudonyms, only be left out.
    const ReportChoice typed = wording.hidesNames() ? ReportChoice() : report.scope.choice;
    const QString subtitle = wording(Message::sentences(
        {describeSpan(report, parts.summary), Message::tr("Times are in %1.").text(wording.zoneName().toStdString()),
         loadThresholds(report.database).strict ? Message::tr("Strict mode.") : Message(),
         wording.hidesNames() ? Message::tr("Names are replaced by pseudonyms.") : Message(),
         loadCaseValue(report.database, CaseValue::MadeUp) ? Message::tr("The data is made up.") : Message()}));
    document.title(typed.title.empty() ? wording(Text::tr("Workload report")) : toQString(typed.title),
                   report.scope.title.isEmpty() ? subtitle : report.scope.title + ". " + subtitle,
                   typed.customer.empty() ? QString() : wording(Message::tr("Prepared for %1").text(typed.customer)));
}

void composeOpening(const Report& report, const ReportParts& parts, Document& document) {
    document.subsection(report.wording(Text::tr("Summary")), {});
    composeHeadlines(report, parts, document);
    if (usesOwnSummary(report, parts)) {
        for (const QString& paragraph : toQString(report.scope.choice.summary).split(u'\n'))
            document.paragraph(paragraph.trimmed());
    } else if (document.medium() == Medium::Slides) {
        document.bullets({}, sentencesOfSummary(report, parts));
    } else {
        document.paragraph(writtenSummary(report, parts));
    }
    composeTopFixes(report, parts, document);
    document.contents(report.wording(Text::tr("Contents")));
}

} // namespace plumbline
