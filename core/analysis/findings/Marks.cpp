#include "core/analysis/findings/Marks.h"

#include "core/base/Strings.h"
#include "core/model/ErrorText.h"
#include "core/store/review/FixMarks.h"

#include <QByteArray>

namespace plumbline {
namespace {

using Marks = std::map<std::string, FindingMark>;

const FindingMark* markUnder(const Marks& marks, std::string_view type, Subject subject, const OpenFinding& open) {
    for (const std::string* identity : {&open.identity, &open.widerIdentity})
        if (const auto mark = marks.find(findingIdOf(type, subject, *identity));
            mark != marks.end() && (identity == &open.identity || !identity->empty()))
            return &mark->second;
    return nullptr;
}

const FindingMark* markOfItsError(const Marks& marks, const OpenFinding& open) {
    if (!open.endedRuns || open.error.empty())
        return nullptr;
    const Finding& finding = open.finding;
    const Finding::Kind kind = finding.kind == Finding::Kind::Check ? Finding::Kind::Failure : finding.kind;
    const auto mark = marks.find(findingIdOf(nameOf(kind), finding.subject, javaErrorSignature(open.error)));
    return mark != marks.end() ? &mark->second : nullptr;
}

/// Muting one symptom says nothing of the others, so the cause is muted only if all of them are.
FindingMark markOfItsSymptoms(const Marks& marks, const OpenFinding& open) {
    FindingMark joint{.muted = !open.symptoms.empty()};
    for (const std::string& symptom : open.symptoms) {
        const FindingMark* mark = markUnder(marks, symptom, Subject::Job, open);
        mark = mark ? mark : markUnder(marks, symptom, Subject::Query, open);
        joint.muted = joint.muted && mark && mark->muted;
        if (mark && !mark->note.empty())
            joint.note.append(joint.note.empty() ? "" : "\n").append(mark->note);
    }
    return joint;
}

void applyFixMarks(Database& database, std::span<OpenFinding* const> findings) {
    const std::map<std::string, std::int64_t> times = loadFixTimes(database);
    std::map<EntityId, TableAge> tables;
    for (OpenFinding* open : findings) {
        Finding& finding = open->finding;
        const auto time = times.find(finding.id);
        if (time == times.end())
            continue;
        if (finding.subject == Subject::Table && tables.empty())
            tables = loadTableAges(database);
        const Figure seenMs = finding.subject == Subject::Table ? tables[finding.worst].newestCommitMs : finding.lastMs;
        finding.fixedMs = time->second;
        finding.fixed = seenMs < finding.fixedMs;
    }
}

} // namespace

std::string findingIdOf(std::string_view type, Subject subject, std::string_view identity) {
    const std::string key = std::string(type).append("\n").append(nameOf(subject)).append("\n").append(identity);
    return std::string(type).append(":").append(
        QByteArray::number(static_cast<qulonglong>(hashOf(key)), 16).constData());
}

void applyMarks(Database& database, const Marks& marks, std::span<OpenFinding* const> findings) {
    applyFixMarks(database, findings);
    if (marks.empty())
        return;
    for (OpenFinding* open : findings) {
        Finding& finding = open->finding;
        const std::string_view type =
            finding.kind == Finding::Kind::Check ? std::string_view(finding.example.check) : nameOf(finding.kind);
        const FindingMark* found = markUnder(marks, type, finding.subject, *open);
        found = found ? found : markOfItsError(marks, *open);
        FindingMark mark = found ? *found : markOfItsSymptoms(marks, *open);
        finding.muted = mark.muted;
        finding.note = std::move(mark.note);
    }
}

} // namespace plumbline
