#include "ui/profile/ProfileContent.h"

#include "core/analysis/findings/SeriesAdvice.h"
#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/model/CounterTree.h"
#include "core/model/QueryRecord.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "ui/profile/CounterRows.h"
#include "ui/profile/FragmentPlot.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct ProfileWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ProfileWords)
};

void addOperatorRows(ProfileContent& content) {
    const Wording& wording = content.wording;
    for (const PlanEntry& entry : content.plan->entries) {
        const Operator& node = entry.node;
        if (!node.timeMs)
            continue;
        Cell name{.text = (entry.title + ' ' + entry.subtitle).trimmed()};
        if (const Verdict* finding = content.plan->findingOf(node.id)) {
            name.icon = toQString(nameOf(finding->result));
            name.tone = toneOf(finding->result);
        }
        content.operatorRows.push_back(
            {node.id,
             {name, numberCell(wording, node.timeMs, Unit::Millis), numberCell(wording, node.outputRows(), Unit::Count),
              numberCell(wording, node.peakMemoryBytes, Unit::Bytes)}});
    }
}

void addPlan(ProfileContent& content, const Plan& plan, Engine engine, std::vector<Verdict> findings) {
    PlanSheet sheet{.query = content.id,
                    .wording = content.wording,
                    .findings = std::move(findings),
                    .hasCounters = content.profile != nullptr,
                    .hasJob = content.job.has_value()};
    std::vector<PairedOperator> operators;
    operators.reserve(plan.operators.size());
    for (const Operator& node : plan.operators)
        operators.push_back({.node = node});
    addEntries(sheet, std::move(operators), plan, engine, content.profile.get());
    content.plan = std::make_shared<const PlanSheet>(std::move(sheet));
    addOperatorRows(content);
}

void addEvents(ProfileContent& content, const EventTimeline& timeline) {
    double beforeMs = 0;
    for (const TimelineEvent& event : timeline.events) {
        const double ms = static_cast<double>(event.nanos) / nanosPerMs;
        content.eventRows.push_back({std::ssize(content.eventRows),
                                     {{.text = eventLabelOf(event, content.wording)},
                                      numberCell(content.wording, ms - beforeMs, Unit::Millis),
                                      numberCell(content.wording, ms, Unit::Millis)}});
        beforeMs = ms;
    }
}

QString titleOfPhase(const HivePhase& phase) {
    const std::map<std::string_view, QString> titles{
        {"waitCompile", ProfileWords::tr("Waiting for the compile lock")},
        {"compile", ProfileWords::tr("Compiling")},
        {"parse", ProfileWords::tr("Compiling: parsing")},
        {"semanticAnalyze", ProfileWords::tr("Compiling: analysing and optimising")},
        {"partition-retrieving", ProfileWords::tr("Compiling: listing partitions")},
        {"TezCompiler", ProfileWords::tr("Compiling: planning for Tez")},
        {"doAuthorization", ProfileWords::tr("Compiling: checking permissions")},
        {"acquireReadWriteLocks", ProfileWords::tr("Waiting for locks")},
        {"runTasks", ProfileWords::tr("Running")},
        {"TezGetSession", ProfileWords::tr("Running: getting a Tez session")},
        {"TezBuildDag", ProfileWords::tr("Running: building the DAG")},
        {"TezSubmitDag", ProfileWords::tr("Running: submitting the DAG")},
        {"TezSubmitToRunningDag", ProfileWords::tr("Running: until the DAG started")},
        {"TezRunDag", ProfileWords::tr("Running: the DAG")},
        {"FileMoves", ProfileWords::tr("Running: moving files")},
        {"RenameOrMoveFiles", ProfileWords::tr("Running: renaming files")}};
    const auto title = titles.find(phase.name);
    return title == titles.end() ? toQString(phase.name) : title->second;
}

void addHivePhases(ProfileContent& content, const std::vector<HivePhase>& phases) {
    for (const HivePhase& phase : phases)
        content.eventRows.push_back({std::ssize(content.eventRows),
                                     {{.text = titleOfPhase(phase)},
                                      figureCell(content.wording, phase.ms, Unit::Millis),
                                      figureCell(content.wording, std::nullopt, Unit::Millis)}});
}

void addCounters(ProfileContent& content, const PackedCounterTree& packed) {
    content.profile = std::make_shared<CounterTree>(packed.unpack());
    content.counters = std::make_shared<CounterRows>(content.profile, content.wording, QString());
    content.fragments = fragmentPlotOf(*content.profile, content.wording);
    for (const ProfileNode& node : content.profile->nodes)
        for (const EventTimeline& timeline : node.timelines)
            if (timeline.ofQuery)
                addEvents(content, timeline);
}

void addHosts(ProfileContent& content, const std::vector<HostUse>& hosts) {
    const Wording& wording = content.wording;
    for (const HostUse& use : hosts) {
        content.hostRows.push_back(
            {std::ssize(content.hosts),
             {nameCell(wording, NameKind::Host, use.host), numberCell(wording, use.instances, Unit::Count),
              numberCell(wording, use.peakBytes, Unit::Bytes), numberCell(wording, use.bytesRead, Unit::Bytes),
              numberCell(wording, use.spilledBytes, Unit::Bytes), numberCell(wording, use.userMs, Unit::Millis),
              numberCell(wording, use.systemMs, Unit::Millis)}});
        content.hosts.push_back(use.host);
    }
    for (const PlanEntry& entry : content.plan->entries)
        for (const HostWork& work : entry.node.impala.byHost)
            content.hostRowsByOperator[entry.node.id].push_back(
                {work.host,
                 {nameCell(wording, NameKind::Host, content.hosts.at(work.host)),
                  figureCell(wording, work.instances, Unit::Count), numberCell(wording, work.longestMs, Unit::Millis),
                  figureCell(wording, work.rows, Unit::Count), figureCell(wording, work.bytesRead, Unit::Bytes),
                  figureCell(wording, work.peakBytes, Unit::Bytes)}});
}

/// The query's own verdicts that blame an operator, and those of its job that blame one in this query.
std::vector<Verdict> findingsOfPlan(const ProfileContent& content, Database& database, const std::string& queryId) {
    std::vector<Verdict> findings = SeriesAdvice(database).verdictsOfQuery(content.id, queryId);
    std::erase_if(findings,
                  [](const Verdict& verdict) { return !isFlagged(verdict.result) || !verdict.evidence.operatorId; });
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Verdict& verdict) { return std::pair(verdict.result, verdict.impactMs); });
    return findings;
}

std::uint64_t versionOf(const QueryRecord& record, const std::vector<Verdict>& findings, const Wording& wording) {
    // Hiding names changes every name, and a language every title.
    const QString words = wording.name(NameKind::Host, "host") + ProfileWords::tr("Running");
    std::uint64_t version = hashOf(record.counters.bytes) ^ qHash(words);
    if (record.plan)
        version += hashOf(encode(*record.plan));
    for (const Verdict& finding : findings)
        version += hashOf(encode(finding));
    return version;
}

} // namespace

std::shared_ptr<const ProfileContent> loadProfileContent(Database& database, EntityId id, const Wording& wording,
                                                         const std::shared_ptr<const ProfileContent>& shown) {
    QueryRecord record = loadQueryRecord(database, id);
    auto content = std::make_shared<ProfileContent>(ProfileContent{.id = id, .wording = wording});
    for (const std::string& jobId : record.query.jobIds)
        for (const EntityId job : findJobs(database, jobId))
            if (const auto loaded = loadJob(database, job);
                loaded && (!content->job || loaded->startMs <= record.query.startMs))
                content->job = job; // the attempt that was running
    std::vector<Verdict> findings = findingsOfPlan(*content, database, record.query.id);
    content->version = versionOf(record, findings, wording);
    if (shown && shown->id == id && shown->version == content->version && shown->job == content->job)
        return shown;
    if (!record.counters.empty())
        addCounters(*content, record.counters);
    const Plan plan = std::move(record.plan).value_or(Plan{});
    addPlan(*content, plan, record.query.engine, std::move(findings));
    addHivePhases(*content, plan.hivePhases);
    if (plan.impala) {
        content->phasesMs = plan.impala->phasesMs;
        addHosts(*content, plan.impala->hosts);
    }
    return content;
}

std::vector<Column> operatorColumns() {
    return {{.title = ProfileWords::tr("Operator"), .width = 10, .stretch = true},
            {.title = ProfileWords::tr("Time"), .unit = Unit::Millis, .bar = true},
            {.title = ProfileWords::tr("Rows"), .unit = Unit::Count, .width = 6.5, .optional = true},
            {.title = ProfileWords::tr("Peak memory"), .unit = Unit::Bytes, .optional = true}};
}

std::vector<Column> eventColumns() {
    return {{.title = ProfileWords::tr("Event"), .width = 10, .stretch = true},
            {.title = ProfileWords::tr("Took"), .unit = Unit::Millis, .bar = true},
            {.title = ProfileWords::tr("At"), .unit = Unit::Millis, .optional = true}};
}

std::vector<Column> hostColumns() {
    return {{.title = ProfileWords::tr("Host"), .width = 12, .stretch = true},
            {.title = ProfileWords::tr("Instances"), .unit = Unit::Count},
            {.title = ProfileWords::tr("Peak memory"), .unit = Unit::Bytes, .bar = true},
            {.title = ProfileWords::tr("Read"), .unit = Unit::Bytes, .bar = true},
            {.title = ProfileWords::tr("Spilled"), .unit = Unit::Bytes, .bar = true},
            {.title = ProfileWords::tr("User CPU"), .unit = Unit::Millis, .bar = true},
            {.title = ProfileWords::tr("System CPU"), .unit = Unit::Millis, .optional = true}};
}

std::vector<Column> operatorHostColumns() {
    return {{.title = ProfileWords::tr("Host"), .width = 12, .stretch = true},
            {.title = ProfileWords::tr("Instances"), .unit = Unit::Count},
            {.title = ProfileWords::tr("Longest time"), .unit = Unit::Millis, .bar = true},
            {.title = ProfileWords::tr("Rows"), .unit = Unit::Count, .bar = true, .width = 7},
            {.title = ProfileWords::tr("Read"), .unit = Unit::Bytes, .bar = true},
            {.title = ProfileWords::tr("Peak memory"), .unit = Unit::Bytes, .bar = true}};
}

} // namespace plumbline::ui
