#include "core/report/CostWords.h"
#include "core/report/Labels.h"
#include "core/report/TerminalText.h"
#include "core/report/handover/Sections.h"
#include "core/store/Sources.h"

#include <algorithm>
#include <map>

namespace plumbline {
namespace {

std::vector<const ReportPart*> linesOf(const ReportParts& parts, ReportPart::Kind kind) {
    std::vector<const ReportPart*> lines;
    for (const ReportPart& part : parts.all)
        if (part.kind == kind && part.placement == Placement::Line)
            lines.push_back(&part);
    return lines;
}

void composeOtherFindings(const Wording& wording, const ReportParts& parts, Document& document) {
    const qsizetype mostMajor = document.isPaged() ? 12 : 50;
    const qsizetype mostMinor = document.isPaged() ? 6 : 15;
    QList<DocumentEntry> major;
    DocumentTable minor{.rows = {{wording(Text::tr("Minor findings, which cost little")), wording(Text::tr("In"))}},
                        .figureColumns = {1}};
    std::int64_t unlistedMajor = parts.unlistedMajor;
    std::int64_t unlistedMinor = parts.unlistedMinor;
    for (const ReportPart* part : linesOf(parts, ReportPart::Kind::OneFinding)) {
        const Finding& finding = parts.findings[part->index];
        const QString items = wording(describeItems(finding));
        const Message note =
            finding.note.empty() ? Message() : Message::tr("Note: %1").name(NameKind::Error, finding.note);
        if (finding.minor && minor.rows.size() <= mostMinor)
            minor.rows += QStringList{part->title, items};
        else if (!finding.minor && major.size() < mostMajor)
            major += DocumentEntry{part->title,
                                   wording(Message::sentences({finding.example.message, remedyInBrief(finding), note})),
                                   gainsOf(finding, wording)};
        else
            ++(finding.minor ? unlistedMinor : unlistedMajor);
    }
    document.entries(wording(Text::tr("Finding and fix")), wording(Text::tr("Estimated gain")), major);
    document.remark(wording(Message::ifAny(unlistedMajor, Message::tr("One more finding ranks below these."),
                                           Message::tr("%1 more findings rank below these."))));
    document.table(minor);
    document.remark(wording(Message::ifAny(unlistedMinor, Message::tr("One minor finding is not listed."),
                                           Message::tr("%1 minor findings are not listed."))));
}

void composeOtherChanges(const Wording& wording, const ReportParts& parts, Document& document) {
    constexpr qsizetype mostChanges = 10;
    QList<DocumentEntry> entries;
    for (const ReportPart* part : linesOf(parts, ReportPart::Kind::OneChange)) {
        const Change& change = parts.changes[part->index];
        const Figure lost = lostMs(change);
        entries += DocumentEntry{part->title, wording(describeChange(change)),
                                 lost > 0 ? QStringList{wording.figure(lost, Unit::Millis)} : QStringList()};
    }
    document.entries(wording(Text::tr("Lasting change")), wording(Text::tr("Run time lost")),
                     entries.mid(0, mostChanges));
    if (entries.size() > mostChanges)
        document.remark(wording(Text::tr("Smaller changes are not listed.")));
}

/// What the figures of the report cannot include.
Message describeBlindSpots(const Summary& summary) {
    const auto found = summary.jobsByStatus.find(JobStatus::Incomplete);
    const std::int64_t incomplete = found != summary.jobsByStatus.end() ? found->second : 0;
    return Message::sentences(
        {Message::ifAny(incomplete, Message::tr("The log of one job ends before the job did."),
                        Message::tr("The logs of %1 jobs end before the jobs did.")),
         Message::ifAny(summary.unparsedStatements,
                        Message::tr("One statement does not parse, so its SQL was not reviewed."),
                        Message::tr("%1 statements do not parse, so their SQL was not reviewed."))});
}

} // namespace

void composeOthers(const Report& report, const ReportParts& parts, Document& document) {
    document.section(report.wording(Text::tr("Appendix: Other findings and changes")));
    composeOtherFindings(report.wording, parts, document);
    composeOtherChanges(report.wording, parts, document);
}

void composeSources(const Report& report, const ReportParts& parts, Document& document) {
    const Wording& wording = report.wording;
    const qsizetype mostFiles = document.isPaged() ? 8 : 50;
    std::vector<SourceFile> files = loadSourceFiles(report.database);
    document.section(wording(Text::tr("Appendix: Sources")));
    const auto read = std::ranges::count(files, FileStatus::Imported, &SourceFile::status) +
                      std::ranges::count(files, FileStatus::Partial, &SourceFile::status);
    document.paragraph(wording(Message::sentences(
        {files.size() == 1 ? Message::tr("One file was received.")
                           : Message::tr("The report rests on %1 of the %2 files that were received.")
                                 .count(read)
                                 .count(files.size()),
         describeBlindSpots(parts.summary)})));
    document.remark(wording(countsByStatus(files)));
    // On paper, only the files whose data is missing from the report are worth the room.
    std::erase_if(files, [&](const SourceFile& file) {
        return file.message.empty() || (document.isPaged() && !file.lostData());
    });
    std::ranges::stable_partition(files, &SourceFile::lostData);
    DocumentTable table{
        .rows = {{wording(Text::tr("Status")), wording(Text::tr("File")), wording(Text::tr("Reason"))}}};
    // The folder that the bundle was saved in means nothing to the report's reader.
    std::map<ImportId, std::string> folders;
    for (const Import& import : loadImports(report.database))
        folders[import.id] = import.path.substr(0, import.path.rfind('/') + 1);
    const auto pathOf = [&folders](const SourceFile& file) {
        const std::string& folder = folders[file.import];
        return file.path.substr(file.path.starts_with(folder) ? folder.size() : 0);
    };
    for (const SourceFile& file : files)
        if (table.rows.size() <= mostFiles)
            table.rows += QStringList{wording(labelOf(file.status)), wording.name(NameKind::Path, pathOf(file)),
                                      wording(file.message)};
    if (std::ssize(files) > mostFiles)
        table.caption = wording(Message::tr("The first %1 of %2 files").count(mostFiles).count(files.size()));
    document.table(table);
}

} // namespace plumbline
