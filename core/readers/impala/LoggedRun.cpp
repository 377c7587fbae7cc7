#include "core/readers/impala/LoggedRun.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/impala/PlanTables.h"
#include "core/readers/impala/ProfileRecord.h"
#include "core/readers/impala/Values.h"

#include <algorithm>
#include <iterator>

namespace plumbline::impala {
namespace {

Amount aboveZero(Figure figure) {
    return figure > 0 ? Amount(*figure) : std::nullopt;
}

Amount amountOf(Figure figure) {
    return figure ? Amount(*figure) : std::nullopt;
}

EventTimeline timelineOf(const Query& query, const LoggedRun& logged) {
    EventTimeline timeline{.name = "Query Timeline"};
    const auto add = [&](std::string_view label, Amount ms) {
        if (ms)
            timeline.events.push_back({label, wholeOf(*ms * nanosPerMs)});
    };
    Amount submitted = aboveZero(logged.submittedMs);
    Amount admitted = aboveZero(logged.admittedMs);
    // Cloudera Manager gives only the length of the wait, which begins when planning ends.
    if (!submitted && query.queuedMs) {
        submitted = static_cast<double>(query.planningMs.value_or(0));
        admitted = *submitted + static_cast<double>(*query.queuedMs);
    }
    add("Query submitted", 0);
    add("Planning finished", aboveZero(query.planningMs));
    add("Submit for admission", submitted);
    add("Completed admission", admitted);
    add("Ready to start", logged.startedMs > 0 ? admitted : std::nullopt);
    add("All execution backends started", aboveZero(logged.startedMs));
    add("Rows available", aboveZero(logged.rowsAvailableMs));
    add("First row fetched", aboveZero(logged.firstRowMs));
    add("Last row fetched", aboveZero(logged.lastRowMs));
    add("Unregister query", aboveZero(logged.closedMs));
    return timeline;
}

Profile profileOf(const Query& query, LoggedRun& logged) {
    Profile profile;
    profile.source = RunSource::Log;
    const std::size_t root = profile.addNode("Query", std::nullopt);
    ProfileNode& summary = profile.nodes[profile.addNode("Summary", root)];
    for (auto& [key, text] : logged.summary)
        summary.infos.push_back({key, profile.keep(std::move(text))});
    const auto addInfo = [&](std::string_view key, Figure bytes, const char* unit) {
        if (bytes > 0)
            summary.infos.push_back({key, profile.keep(std::to_string(*bytes) + unit)});
    };
    addInfo("Estimated Per-Host Mem", logged.estimatedHostBytes, "");
    addInfo("Cluster Memory Admitted", logged.admittedBytes, " B");
    const auto addCounter = [&](std::string_view name, Figure value, CounterUnit unit) {
        const double scale = unit == CounterUnit::Nanos ? nanosPerMs : 1;
        if (value)
            summary.counters.push_back({name, wholeOf(static_cast<double>(*value) * scale), unit});
    };
    addCounter("RowMaterializationTimer", logged.materializationMs, CounterUnit::Nanos);
    addCounter("ClientFetchWaitTimer", logged.clientWaitMs, CounterUnit::Nanos);
    addCounter("ScannerIoWaitTime", logged.ioWaitMs, CounterUnit::Nanos);
    addCounter("ScratchBytesWritten", logged.spilledBytes, CounterUnit::Bytes);
    addCounter("BytesReadLocal", logged.localBytesRead, CounterUnit::Bytes);
    addCounter("DataCacheHitBytes", logged.cacheBytesRead, CounterUnit::Bytes);
    if (query.engine == Engine::Impala)
        summary.timelines.push_back(timelineOf(query, logged));
    return profile;
}

/// Once rows are ready, the coordinator is either fetching them, which it times, or waiting for the client.
Amount clientWaitOf(const LoggedRun& logged) {
    if (logged.clientWaitMs)
        return amountOf(logged.clientWaitMs);
    const Amount endMs = aboveZero(logged.lastRowMs > 0 ? logged.lastRowMs : logged.closedMs);
    const Amount readyMs = aboveZero(logged.rowsAvailableMs);
    if (!endMs || !readyMs || !logged.materializationMs)
        return std::nullopt;
    return std::max(*endMs - *readyMs - static_cast<double>(*logged.materializationMs), 0.0);
}

void setTimes(ImpalaTimes& times, const Query& query, const LoggedRun& logged) {
    times.durationMs = amountOf(query.durationMs);
    times.clientWaitMs = clientWaitOf(logged);
    times.materializationMs = amountOf(logged.materializationMs);
    times.lastEventMs = logged.closedMs > 0 ? amountOf(logged.closedMs) : times.durationMs;
    if (query.engine == Engine::Impala)
        return;
    // Databricks gives lengths and no events, and its duration ends before the client fetches.
    times.planningMs = amountOf(query.planningMs);
    times.queuedMs = amountOf(query.queuedMs);
    times.submittedForAdmission = query.queuedMs.has_value();
    times.startupMs = amountOf(logged.startupMs);
    times.readyToStart = logged.startupMs.has_value();
    if (times.lastEventMs)
        addTo(times.lastEventMs, times.clientWaitMs);
}

std::vector<double> loggedPhases(const ImpalaTimes& times) {
    if (!times.durationMs || !times.planningMs)
        return {};
    double leftMs = *times.durationMs;
    const auto take = [&leftMs](Amount ms) {
        const double taken = std::clamp(ms.value_or(0), 0.0, leftMs);
        leftMs -= taken;
        return taken;
    };
    const double planning = take(times.planningMs);
    const double admission = take(times.submittedForAdmission ? times.queuedMs.value_or(leftMs) : 0);
    const double startup = take(times.startupMs);
    const double afterEndMs = times.lastEventMs.value_or(0) - *times.durationMs;
    const double fetch = take(times.rowsAvailableMs ? *times.durationMs - *times.rowsAvailableMs
                                                    : times.clientWaitMs.value_or(0) - afterEndMs);
    return {planning, admission, startup, leftMs, fetch};
}

/// From "host:port=2,host:port=3".
std::vector<HostUse> loggedHosts(std::string_view instances) {
    std::map<std::string_view, Figure> byHost;
    for (const std::string_view entry : split(instances, ','))
        if (const std::size_t sign = entry.rfind('='); sign != std::string_view::npos)
            byHost[trimmed(entry.substr(0, sign))] = parseFigure(trimmed(entry.substr(sign + 1)));
    std::vector<HostUse> hosts;
    hosts.reserve(byHost.size());
    for (const auto& [host, count] : byHost)
        hosts.push_back({.host = std::string(host), .instances = amountOf(count)});
    return hosts;
}

void addScanTotals(Plan& plan, const Query& query, const LoggedRun& logged) {
    if (std::ranges::count_if(plan.operators, &Operator::scansFiles) == 1)
        std::ranges::find_if(plan.operators, &Operator::scansFiles)
            ->metrics.add(OperatorMetric::IoWaitTime, amountOf(logged.ioWaitMs));
    if (!plan.operators.empty() || !(logged.localBytesRead || logged.filesRead > 0))
        return;
    Operator scans{.kind = OperatorKind::Scan, .title = query.engine == Engine::Impala ? "SCAN HDFS" : "Scan"};
    scans.scan.storage = Storage::Files;
    scans.metrics.add(OperatorMetric::BytesRead, amountOf(query.bytesRead));
    scans.metrics.add(OperatorMetric::LocalBytesRead, amountOf(logged.localBytesRead));
    scans.metrics.add(OperatorMetric::CacheHitBytes, amountOf(logged.cacheBytesRead));
    scans.metrics.add(OperatorMetric::FilesRead, amountOf(logged.filesRead));
    scans.metrics.add(OperatorMetric::FileBytes, amountOf(logged.fileBytes));
    plan.impala->allScans = std::move(scans);
}

/// The row has its own columns for most of a query. `measured` adds what follows from its Summary.
Query joinedQuery(Query row, Query measured) {
    for (const auto text : {&Query::id, &Query::sql, &Query::user, &Query::pool, &Query::database, &Query::error})
        measured.*text = std::move(row.*text);
    for (const auto figure : {&Query::startMs, &Query::localStartMs, &Query::durationMs, &Query::planningMs,
                              &Query::rowsProduced, &Query::bytesRead, &Query::peakMemoryBytes})
        measured.*figure = row.*figure;
    if (row.queuedMs)
        measured.queuedMs = row.queuedMs;
    measured.engine = row.engine;
    measured.dialect = row.dialect;
    measured.status = row.status;
    std::ranges::move(row.notes, std::back_inserter(measured.notes));
    return measured;
}

} // namespace

void LoggedTables::add(const std::vector<TableFacts>& tables) {
    for (const TableFacts& table : tables)
        if (const auto [known, added] = m_byName.try_emplace(table.name, table); !added)
            addTableFacts(known->second, table);
}

std::vector<TableFacts> addLoggedRun(QueryRecord& record, LoggedRun logged) {
    const auto instances =
        std::ranges::find(logged.summary, "Per Host Fragment Instances", [](const auto& info) { return info.first; });
    std::vector<HostUse> hosts =
        loggedHosts(instances != logged.summary.end() ? scrubSecrets(instances->second) : std::string());
    ProfileRecord made = recordOf(profileOf(record.query, logged), QueryForm::Log);
    made.record.query = joinedQuery(std::move(record.query), std::move(made.record.query));
    record = std::move(made.record);

    const Query& query = record.query;
    ImpalaRun& run = *record.plan->impala;
    setTimes(run.times, query, logged);
    run.phasesMs = loggedPhases(run.times);
    run.hosts = std::move(hosts);
    run.peakHostBytes = aboveZero(query.peakMemoryBytes);
    run.spilledBytes = amountOf(logged.spilledBytes);
    run.lackedStatistics = logged.lackedStatistics;
    run.hadCorruptStatistics = logged.hadCorruptStatistics;
    run.executed =
        run.executed || logged.startedMs > 0 || run.peakHostBytes || run.spilledBytes > 0 || query.bytesRead > 0;
    // Every statement of a warehouse on Databricks has a result to fetch.
    run.returnsRows = run.returnsRows || query.engine != Engine::Impala;
    addScanTotals(*record.plan, query, logged);
    for (TableFacts& table : made.tables)
        table.observedMs = query.startMs;
    return std::move(made.tables);
}

} // namespace plumbline::impala
