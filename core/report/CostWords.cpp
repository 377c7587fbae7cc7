#include "core/report/CostWords.h"

#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/RunLinks.h"

#include "core/base/Strings.h"
#include <algorithm>
#include <functional>
#include <utility>

namespace plumbline {
namespace {

Message dotted(std::vector<Message> parts) {
    Message line;
    for (Message& part : parts)
        if (!part.empty())
            line = line.empty() ? std::move(part)
                                : Message::verbatim("%1 · %2").message(std::move(line)).message(std::move(part));
    return line;
}

Message nameIfAny(NameKind kind, std::string_view name) {
    return name.empty() ? Message() : Message::verbatim("%1").name(kind, name);
}

} // namespace

Message coreTimeInWords(std::int64_t coreMs) {
    const auto amount = static_cast<double>(coreMs);
    if (coreMs >= 2 * hourMs)
        return Message::tr("%1 core-hours").count(amount / hourMs);
    if (coreMs >= 2 * minuteMs)
        return Message::tr("%1 core-minutes").count(amount / minuteMs);
    return Message::tr("%1 core-seconds").count(amount / secondMs);
}

Message memoryTimeInWords(std::int64_t mbMs) {
    const double gbMs = static_cast<double>(mbMs) / 1024;
    if (gbMs >= 2 * hourMs)
        return Message::tr("%1 GB-hours").count(gbMs / hourMs);
    if (gbMs >= 2 * minuteMs)
        return Message::tr("%1 GB-minutes").count(gbMs / minuteMs);
    return Message::tr("%1 GB-seconds").count(gbMs / secondMs);
}

std::vector<TaskTimePart> partsOfTaskTime(const Stage& stage) {
    const TaskTimeParts parts = splitTaskTime(stage);
    if (!parts.cpuMs || !(stage.totals.taskMs > 0))
        return {};
    return {{Text::tr("CPU"), Text::tr("CPU"), *parts.cpuMs},
            {Text::tr("GC"), Text::tr("garbage collection"), parts.gcMs.value_or(0)},
            {Text::tr("Shuffle fetch"), Text::tr("fetching shuffle data"), parts.shuffleFetchMs.value_or(0)},
            {Text::tr("Shuffle write"), Text::tr("writing shuffle data"), parts.shuffleWriteMs.value_or(0)},
            {Text::tr("Python"), Text::tr("Python"), parts.pythonMs.value_or(0)},
            {Text::tr("Overhead"), Text::tr("starting and ending tasks"), parts.overheadMs.value_or(0)},
            {Text::tr("Other waiting"), Text::tr("waiting off the CPU, as for storage"), parts.otherMs.value_or(0)}};
}

Message describeTaskTime(const Stage& stage) {
    constexpr double leastShare = 0.05;
    std::vector<TaskTimePart> parts = partsOfTaskTime(stage);
    if (parts.empty())
        return {};
    std::ranges::stable_sort(parts, std::greater(), &TaskTimePart::ms);
    std::vector<Message> shares;
    for (const TaskTimePart& part : parts)
        if (const double share = static_cast<double>(part.ms) / static_cast<double>(*stage.totals.taskMs);
            share >= leastShare)
            shares.push_back(Message::verbatim("%1 %2").share(share).message({.pattern = part.inWords}));
    return Message::tr("Stage %1 took %2 of task time: %3.")
        .name(parseFigure(stage.id) ? NameKind::Public : NameKind::Job, stage.id)
        .millis(*stage.totals.taskMs)
        .message(Message::list(std::move(shares)));
}

Message describeCapacity(const Resources& resources) {
    if (!(resources.coreMsHeld > 0) || !resources.coreMsUsed)
        return {};
    return Message::tr("The job held %1, and its tasks used %2 of that.")
        .message(coreTimeInWords(*resources.coreMsHeld))
        .share(static_cast<double>(*resources.coreMsUsed) / static_cast<double>(*resources.coreMsHeld));
}

std::vector<Message> describeCosts(const Verdict& verdict) {
    std::vector<Message> costs;
    if (verdict.impactMs > 0)
        costs.push_back(Message::tr("about %1 lost").millis(*verdict.impactMs));
    if (verdict.wasteCoreMs >= secondMs)
        costs.push_back(Message::tr("%1 idle").message(coreTimeInWords(*verdict.wasteCoreMs)));
    else if (verdict.wasteMemoryMbMs > 0)
        costs.push_back(Message::tr("%1 unused").message(memoryTimeInWords(*verdict.wasteMemoryMbMs)));
    return costs;
}

Message describePlace(const Evidence& evidence) {
    constexpr std::size_t mostTables = 3;
    std::vector<Message> parts;
    if (!evidence.stage.empty())
        parts.push_back(Message::tr("Stage %1")
                            .name(parseFigure(evidence.stage) ? NameKind::Public : NameKind::Job, evidence.stage));
    if (evidence.task)
        parts.push_back(Message::tr("Task %1").plain(*evidence.task));
    if (evidence.operatorId)
        parts.push_back(Message::tr("Operator %1").plain(*evidence.operatorId));
    parts.push_back(nameIfAny(NameKind::Host, evidence.host));
    for (const std::string& table : std::span(evidence.tables).first(std::min(evidence.tables.size(), mostTables)))
        parts.push_back(nameIfAny(NameKind::Table, table));
    parts.push_back(nameIfAny(NameKind::Path, evidence.file));
    parts.push_back(nameIfAny(NameKind::Job, evidence.callSite));
    return dotted(std::move(parts));
}

Message describeItems(const Finding& finding) {
    const std::size_t count = finding.items.size();
    if (finding.subject == Subject::Job)
        return count == 1 ? Message::tr("1 job") : Message::tr("%1 jobs").count(count);
    if (finding.subject == Subject::Table)
        return count == 1 ? Message::tr("1 table") : Message::tr("%1 tables").count(count);
    return count == 1 ? Message::tr("1 query") : Message::tr("%1 queries").count(count);
}

Message describeSymptoms(const Finding& finding) {
    std::vector<Message> titles;
    for (const std::string& id : finding.symptoms)
        if (const CheckInfo* check = findCheck(id))
            titles.push_back({.pattern = check->title});
    return titles.empty() ? Message() : Message::tr("It also explains: %1.").message(Message::list(std::move(titles)));
}

Verdict verdictOf(const Finding& finding) {
    Verdict verdict = finding.example;
    verdict.impactMs = finding.impactMs;
    verdict.wasteCoreMs = finding.wasteCoreMs;
    verdict.wasteMemoryMbMs = finding.wasteMemoryMbMs;
    return verdict;
}

Message describeContext(const Verdict& verdict, const Job& job, std::span<const Stage> stages) {
    if (verdict.wasteCoreMs > 0 && verdict.evidence.stage.empty())
        return describeCapacity(job.detail.resources);
    const auto blamed = std::ranges::find_if(stages, [&evidence = verdict.evidence](const Stage& stage) {
        return stage.id == evidence.stage && evidence.stageAttempt.value_or(stage.attempt) == stage.attempt;
    });
    return blamed != stages.end() && verdict.impactMs > 0 ? describeTaskTime(*blamed) : Message();
}

std::vector<Message> describeExample(Database& database, const Finding& finding) {
    EntityId jobId = finding.worst;
    const std::optional<Query> query = loadQuery(database, finding.worst);
    if (const std::vector<EntityId> jobs = query ? jobsOfQuery(database, *query) : std::vector<EntityId>();
        jobs.size() == 1)
        jobId = jobs.front();
    const std::optional<Job> job = loadJob(database, jobId);
    if (!job && !query)
        return {};
    const std::string& runId = query ? query->id : job->id;
    Message place = dotted({job && job->title() != runId ? nameIfAny(NameKind::Job, job->title()) : Message(),
                            nameIfAny(NameKind::Job, runId), describePlace(finding.example.evidence)});
    std::vector<Message> lines{
        (finding.items.size() > 1 ? Message::tr("The worst: %1") : Message::tr("Where: %1")).message(std::move(place))};
    if (job)
        if (Message context = describeContext(finding.example, *job, loadStages(database, jobId)); !context.empty())
            lines.push_back(std::move(context));
    return lines;
}

} // namespace plumbline
