#include "ui/profile/ProfileContent.h"

#include "core/base/Strings.h"
#include "core/checks/Catalogue.h"
#include "core/model/CounterTree.h"
#include "core/model/QueryRecord.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"
#include "ui/profile/CounterRows.h"
#include "ui/profile/FragmentPlot.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct ProfileWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ProfileWords)
};

/// "16M": a card has no room for every digit.
QString briefCount(const Wording& wording, double value) {
    const auto in = [&](double unit) { return wording.number(value / unit, Unit::Count); };
    if (value >= 1e15)
        return QString::number(value, 'g', 1);
    if (value >= 0.9995e12)
        return ProfileWords::tr("%1T", "trillions").arg(in(1e12));
    if (value >= 0.9995e9)
        return ProfileWords::tr("%1B", "billions").arg(in(1e9));
    if (value >= 0.9995e6)
        return ProfileWords::tr("%1M", "millions").arg(in(1e6));
    return value >= 1000 ? ProfileWords::tr("%1K", "thousands").arg(in(1e3)) : in(1);
}

QString titleOfOperator(const Operator& node, Engine engine) {
    if (engine == Engine::Impala)
        return QString("%1:%2").arg(node.id, 2, 10, QChar('0')).arg(toQString(node.title));
    return toQString(node.title);
}

QString subtitleOfOperator(const Operator& node, const Wording& wording) {
    constexpr std::size_t longest = 120;
    if (const std::string name = node.shortName(); !name.empty())
        return wording.name(NameKind::Table, name);
    const std::string_view detail = trimmed(node.detail);
    const std::string_view first = shortened(detail.substr(0, detail.find('\n')), longest);
    const bool onlyKeywords = std::ranges::none_of(first, [](char c) { return c >= 'a' && c <= 'z'; });
    return onlyKeywords ? toQString(first).replace(" JOIN,", ",") : wording.name(NameKind::Sql, first);
}

bool isEstimateFarOff(const Operator& node) {
    constexpr double factor = 10;
    constexpr double fewRows = 100'000;
    if (!node.rows || !node.estimatedRows || node.kind == OperatorKind::Exchange)
        return false;
    const double high = std::max(*node.rows, *node.estimatedRows);
    return high >= fewRows && high >= factor * std::min(*node.rows, *node.estimatedRows);
}

GraphNode graphNodeOf(const Operator& node, Engine engine, const ProfileContent& content) {
    const Wording& wording = content.wording;
    GraphNode drawn{.key = node.id,
                    .inputs = node.inputs,
                    .title = titleOfOperator(node, engine),
                    .subtitle = subtitleOfOperator(node, wording),
                    .doubtful = isEstimateFarOff(node),
                    .cost = node.timeMs,
                    .frame = node.spark.codegenStage};
    QStringList tip{drawn.title, drawn.subtitle};
    if (node.timeMs) {
        drawn.costText =
            *node.timeMs < 1 ? '<' + wording.number(1, Unit::Millis) : wording.number(*node.timeMs, Unit::Millis);
        if (node.spark.timeIsEstimated && *node.timeMs >= 1)
            drawn.costText.prepend('~');
        tip += ProfileWords::tr("Time: %1").arg(wording.number(*node.timeMs, Unit::Millis));
    }
    if (const Amount rows = node.outputRows()) {
        drawn.volume = rows;
        drawn.figures =
            *rows == 1 ? ProfileWords::tr("1 row") : ProfileWords::tr("%1 rows").arg(briefCount(wording, *rows));
        tip += ProfileWords::tr("Rows: %1").arg(wording.number(*rows, Unit::Count));
    }
    if (node.estimatedRows) {
        // Every host receives a broadcast, and the estimate is for one.
        const bool copied = node.distribution == Distribution::Broadcast;
        drawn.remark = (copied ? ProfileWords::tr("est. %1 each") : ProfileWords::tr("est. %1"))
                           .arg(briefCount(wording, *node.estimatedRows));
        tip += ProfileWords::tr("Estimated rows: %1").arg(wording.figure(figureOf(node.estimatedRows), Unit::Count));
    }
    for (const Verdict& finding : content.findings) {
        if (finding.evidence.operatorId != node.id)
            continue;
        drawn.badge = std::max(drawn.badge, finding.result);
        tip += wording(finding.message);
    }
    tip.removeAll(QString());
    drawn.tip = tip.join('\n');
    return drawn;
}

void addPlan(ProfileContent& content, Engine engine) {
    const Wording& wording = content.wording;
    for (const Operator& node : content.operators) {
        const GraphNode& drawn = content.graph.emplace_back(graphNodeOf(node, engine, content));
        if (!node.timeMs)
            continue;
        Cell name{.text = node.shortName().empty() ? drawn.title : drawn.title + ' ' + drawn.subtitle};
        if (isFlagged(drawn.badge)) {
            name.icon = toQString(nameOf(drawn.badge));
            name.tone = toneOf(drawn.badge);
        }
        content.operatorRows.push_back(
            {node.id,
             {name, numberCell(wording, node.timeMs, Unit::Millis), numberCell(wording, node.outputRows(), Unit::Count),
              numberCell(wording, node.peakMemoryBytes, Unit::Bytes)}});
    }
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
    for (const Operator& node : content.operators)
        for (const HostWork& work : node.impala.byHost)
            content.hostRowsByOperator[node.id].push_back(
                {work.host,
                 {nameCell(wording, NameKind::Host, content.hosts.at(work.host)),
                  figureCell(wording, work.instances, Unit::Count), numberCell(wording, work.longestMs, Unit::Millis),
                  figureCell(wording, work.rows, Unit::Count), figureCell(wording, work.bytesRead, Unit::Bytes),
                  figureCell(wording, work.peakBytes, Unit::Bytes)}});
}

/// The query's own verdicts that blame an operator, and those of its job that blame one in this query.
void addFindings(ProfileContent& content, Database& database, const std::string& queryId) {
    content.findings = loadVerdicts(database, content.id);
    if (content.job)
        for (Verdict& verdict : loadVerdicts(database, *content.job))
            if (verdict.evidence.query == queryId)
                content.findings.push_back(std::move(verdict));
    std::erase_if(content.findings,
                  [](const Verdict& verdict) { return !isFlagged(verdict.result) || !verdict.evidence.operatorId; });
    std::ranges::stable_sort(content.findings, std::greater(), &Verdict::result);
}

std::uint64_t versionOf(const QueryRecord& record, const ProfileContent& content) {
    // Hiding names changes every name, and a language every title.
    const QString words = content.wording.name(NameKind::Host, "host") + ProfileWords::tr("1 row");
    return hashOf(record.counters.bytes) ^ qHash(words);
}

} // namespace

std::shared_ptr<const ProfileContent> loadProfileContent(Database& database, EntityId id, const Wording& wording,
                                                         const std::shared_ptr<const ProfileContent>& shown) {
    QueryRecord record = loadQueryRecord(database, id);
    Plan plan = std::move(record.plan).value_or(Plan{});
    auto content = std::make_shared<ProfileContent>(
        ProfileContent{.id = id, .wording = wording, .operators = std::move(plan.operators)});
    content->version = versionOf(record, *content);
    for (const std::string& jobId : record.query.jobIds)
        for (const EntityId job : findJobs(database, jobId))
            if (const auto loaded = loadJob(database, job);
                loaded && (!content->job || loaded->startMs <= record.query.startMs))
                content->job = job; // the attempt that was running
    addFindings(*content, database, record.query.id);
    addPlan(*content, record.query.engine);
    content->version += plan.hivePhases.size();
    if (shown && shown->id == id && shown->version == content->version && shown->job == content->job &&
        shown->graph == content->graph)
        return shown;
    if (!record.counters.empty())
        addCounters(*content, record.counters);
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
