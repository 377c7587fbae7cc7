#include "core/analysis/findings/Collector.h"

#include "core/analysis/findings/Failures.h"
#include "core/analysis/findings/Marks.h"
#include "core/base/Strings.h"
#include "core/model/ErrorText.h"
#include "core/store/analysis/SeriesRuns.h"

#include <algorithm>

namespace plumbline {

FindingCollector::Common FindingCollector::named(NameKind kind, std::string_view name) {
    return {std::string(name), name.empty() ? Message{} : Message::verbatim("%1").name(kind, name)};
}

const FindingCollector::Common& FindingCollector::seriesOf(const TroubledRun& run) {
    if (!run.series && run.subject == Subject::Job) {
        // Runs with a default name, such as "Spark shell", have nothing to do with each other.
        Message id = Message::verbatim("%1").name(NameKind::Job, run.engineId);
        return m_unnamed = {.identity = run.name + '\n' + run.engineId,
                            .label =
                                run.name.empty() || run.name == run.engineId
                                    ? std::move(id)
                                    : Message::verbatim("%1 (%2)").name(NameKind::Job, run.name).message(std::move(id)),
                            .widerIdentity = run.name};
    }
    if (!run.series)
        return m_unnamed = {};
    const auto [entry, isNew] = m_series.try_emplace(*run.series);
    if (isNew)
        if (const std::optional<SeriesInfo> series = loadSeries(m_database, *run.series))
            entry->second = {series->identity(), series->label()};
    return entry->second;
}

FindingCollector::Common FindingCollector::withoutError(const TroubledRun& run) {
    if (run.subject == Subject::Job)
        return seriesOf(run);
    // An earlier release had a finding for each series. One that the user has marked stays apart.
    if (!m_marks.empty() &&
        m_marks.contains(findingIdOf(nameOf(Finding::Kind::Failure), Subject::Query, seriesOf(run).identity)))
        return seriesOf(run);
    return {.identity = "no error\n" + run.status};
}

OpenFinding& FindingCollector::open(std::string_view type, Subject subject, const Common& common, Finding::Kind kind) {
    m_key.assign(type).append("\n").append(nameOf(subject)).append("\n");
    const auto [entry, isNew] = m_open.try_emplace(m_key.append(common.identity));
    OpenFinding& opened = entry->second;
    if (isNew) {
        opened.finding = {.id = findingIdOf(type, subject, common.identity),
                          .kind = kind,
                          .subject = subject,
                          .example = {.check = kind == Finding::Kind::Check ? std::string(type) : ""}};
        opened.causeLabel = common.label;
        opened.identity = common.identity;
        opened.widerIdentity = common.widerIdentity;
    }
    return opened;
}

void FindingCollector::addItem(OpenFinding& open, const TroubledRun& run, const RunCause& cause, Result result,
                               std::int64_t tablesBlamed) {
    const TroubledRun& item = *cause.item;
    Finding& finding = open.finding;
    const Figure gainMs = cause.gainMs ? Figure(*cause.gainMs / tablesBlamed) : std::nullopt;
    open.itemsByStart.emplace_back(item.startMs, item.id);
    open.itemGainsMs.push_back(gainMs);
    accumulate(finding.impactMs, gainMs);
    accumulate(finding.wasteCoreMs, cause.wasteCoreMs);
    accumulate(finding.wasteMemoryMbMs, cause.wasteMemoryMbMs);
    if (item.startMs)
        finding.firstMs = std::min(finding.firstMs.value_or(INT64_MAX), *item.startMs);
    finding.lastMs = std::max(finding.lastMs, item.startMs);
    for (const std::string_view symptom : cause.symptoms)
        if (!open.symptoms.contains(symptom) && symptom != finding.example.check)
            open.symptoms.emplace(symptom);
    open.result = std::max(open.result, result);
    open.endedRuns = open.endedRuns || cause.endedRun;
    if (std::exchange(open.lastRun, run.id) != run.id) {
        open.concerned.runMs += static_cast<double>(run.durationMs.value_or(item.durationMs.value_or(0)));
        open.concerned.coreMsHeld += static_cast<double>(run.coreMsHeld.value_or(0));
        open.concerned.memoryMbMsHeld += static_cast<double>(run.memoryMbMsHeld.value_or(0));
    }

    const OpenFinding::Merit merit{cause.endedRun, -tablesBlamed,
                                   gainMs,         std::max(cause.wasteCoreMs, cause.wasteMemoryMbMs),
                                   result,         item.durationMs};
    if (open.merit && merit <= *open.merit)
        return;
    open.merit = merit;
    finding.worst = item.id;
    open.engine = item.engine;
    open.status = item.status;
    open.error = item.error;
    open.series = run.series;
    open.run = run.id;
}

void FindingCollector::addRun(const TroubledRun& run) {
    const RunDiagnosis diagnosis = diagnose(run);
    accumulate(m_overlapMs, -diagnosis.lostMs);
    for (const RunCause& cause : diagnosis.causes) {
        accumulate(m_overlapMs, cause.gainMs);
        if (cause.flag)
            addCause(run, cause);
        else
            addFailure(run, cause);
    }
}

void FindingCollector::addCause(const TroubledRun& run, const RunCause& cause) {
    const Flag& flag = *cause.flag;
    const Result result = cause.endedRun ? Result::Fail : flag.result;
    const auto addTo = [&](const Common& common, std::int64_t tablesBlamed = 1) {
        addItem(open(flag.check, cause.item->subject, common), run, cause, result, tablesBlamed);
    };
    switch (roleOf(flag.check).grouping) {
    case Grouping::Host: return addTo(named(NameKind::Host, flag.host));
    case Grouping::Pool: return addTo(named(NameKind::Job, cause.item->pool));
    case Grouping::User: return addTo(named(NameKind::User, cause.item->user));
    case Grouping::EachTable:
        if (!flag.tables.empty()) {
            const std::vector<std::string_view> tables = split(flag.tables, ',');
            for (const std::string_view table : tables)
                addTo(named(NameKind::Table, table), std::ssize(tables));
            return;
        }
        break;
    case Grouping::TableOrSeries:
        if (!flag.tables.empty() && !flag.tables.contains(','))
            return addTo(named(NameKind::Table, flag.tables));
        break;
    case Grouping::Series: break;
    }
    addTo(seriesOf(run));
}

void FindingCollector::addFailure(const TroubledRun& run, RunCause cause) {
    const TroubledRun& item = *cause.item;
    // A job that failed with its query has the time, and the finding too unless the errors differ.
    if (run.subject == Subject::Query && (item.engine == Engine::Hive || item.engine == Engine::Spark)) {
        if (const std::optional<std::string> jobError = errorOfFailedJob(m_database, item.id)) {
            cause.gainMs.reset();
            if (item.error.empty() || errorSignature(item.error) == errorSignature(*jobError))
                return;
        }
    }
    const Finding::Kind kind = failureKindOf(item);
    const bool cancelled = kind == Finding::Kind::Cancel;
    const Common common = cancelled            ? Common{}
                          : item.error.empty() ? withoutError(run)
                                               : Common{.identity = errorSignature(item.error)};
    cause.endedRun = !cancelled;
    addItem(open(nameOf(kind), item.subject, common, kind), run, cause, cancelled ? Result::Warn : Result::Fail);
}

void FindingCollector::addIssue(std::string_view issue, IssueSpread spread) {
    OpenFinding& opened = open(issue, Subject::Query, {});
    opened.result = Result::Warn;
    opened.finding.items = std::move(spread.queries);
    opened.finding.worst = opened.run = spread.longest;
    opened.finding.firstMs = spread.firstMs;
    opened.finding.lastMs = spread.lastMs;
}

void FindingCollector::addTable(const TableFlag& table) {
    Common common = named(NameKind::Table, table.flag.tables);
    common.identity = table.key;
    OpenFinding& opened = open(table.flag.check, Subject::Table, common);
    opened.result = table.flag.result;
    opened.tableBytes = table.tableBytes;
    opened.finding.items = {table.table};
    opened.finding.worst = opened.run = table.table;
    opened.finding.impactMs = table.flag.impactMs;
}

std::vector<OpenFinding*> FindingCollector::findings() {
    std::vector<OpenFinding*> all;
    all.reserve(m_open.size());
    for (auto& [key, finding] : m_open)
        all.push_back(&finding);
    return all;
}

} // namespace plumbline
