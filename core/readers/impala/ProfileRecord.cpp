#include "core/readers/impala/ProfileRecord.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/impala/OperatorMeasures.h"
#include "core/readers/impala/PackedProfile.h"
#include "core/readers/impala/PlanTables.h"
#include "core/readers/impala/QueryMeasures.h"
#include "core/sql/StatementType.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace plumbline::impala {
namespace {

std::vector<Setting> optionsOf(const ProfileNode& summary) {
    std::vector<Setting> options;
    for (const std::string_view key : {"Query Options (set by configuration)", "Query Options (non default)"})
        for (const std::string_view option : split(summary.text(key), ','))
            if (const std::size_t sign = option.find('='); sign != std::string_view::npos && !option.ends_with("***"))
                options.push_back({std::string(option.substr(0, sign)), std::string(option.substr(sign + 1))});
    return options;
}

/// How far the coordinator's clock is ahead of UTC, if the time at which the profile was logged shows it.
Amount offsetFromLog(double wallStartMs, Amount lastEventMs, Figure loggedMs) {
    if (!loggedMs || !lastEventMs)
        return std::nullopt;
    constexpr double step = 15 * minuteMs;
    constexpr double furthest = 14 * hourMs;
    const double offset = wallStartMs + *lastEventMs - static_cast<double>(*loggedMs);
    const double rounded = std::round(offset / step) * step;
    return std::abs(rounded) <= furthest && std::abs(rounded - offset) < minuteMs ? Amount(rounded) : std::nullopt;
}

void setStart(Query& query, const ProfileNode& summary, const TimeFacts& times, Figure loggedMs) {
    const Amount wall = wallClockMs(summary.text("Start Time"));
    if (!wall)
        return;
    if (const Amount offset = offsetFromLog(*wall, times.lastEventMs, loggedMs)) {
        query.startMs = wholeOf(std::floor(*wall - *offset));
        return;
    }
    query.startMs = query.localStartMs = wholeOf(std::floor(*wall));
    const auto option = std::ranges::find(query.settings, "TIMEZONE", &Setting::name);
    const std::string name = option != query.settings.end() ? option->value : "UTC";
    thread_local std::pair<std::string, QTimeZone> lastZone; // making one reads a file
    if (lastZone.first != name)
        lastZone = {name, QTimeZone(QByteArray::fromStdString(name))};
    const QDateTime clock = QDateTime::fromMSecsSinceEpoch(*query.localStartMs, Qt::UTC);
    const QDateTime zoned(clock.date(), clock.time(), lastZone.second);
    if (zoned.isValid())
        query.startMs = zoned.toMSecsSinceEpoch();
    query.notes.push_back(Message::tr("Its local start time is read as %1, unless you name a zone in Sources.")
                              .text(zoned.isValid() ? name : "UTC"));
}

std::string statementTypeOf(const ProfileNode& summary) {
    if (trimmed(summary.text("Query Status")).substr(0, 80).contains("Syntax error"))
        return "N/A";
    const std::string_view type = trimmed(summary.text("Query Type"));
    if (type == "QUERY")
        return "SELECT";
    std::string finer(trimmed(summary.text("DDL Type")));
    std::ranges::replace(finer, '_', ' ');
    if (finer == "SHOW DBS")
        finer = "SHOW DATABASES";
    if (fromName<sql::StatementType>(finer))
        return finer;
    return type != "N/A" && fromName<sql::StatementType>(type) ? std::string(type) : std::string();
}

Amount rowsProducedBy(const Profile& profile, const Execution& execution) {
    if (!execution.tableSinks.empty() || trimmed(profile.summary().text("Query Type")) == "DML")
        return tally(profile, execution.tableSinks).sum(Metric::RowsInserted);
    if (const ProfileCounter* fetched = profile.section("ImpalaServer").counter("NumRowsFetched"))
        return static_cast<double>(fetched->value);
    const auto coordinator =
        std::ranges::find_if(execution.instances, [](const Sample& s) { return s.placement->coordinator; });
    return coordinator != execution.instances.end() ? coordinator->sum("RowsProduced") : std::nullopt;
}

Amount bytesReadBy(const Profile& profile, const ProfileFacts& facts) {
    if (const ProfileCounter* total = profile.section("Execution Profile").counter("TotalBytesRead"))
        return static_cast<double>(total->value);
    Amount bytes;
    for (const OperatorFacts& scan : facts.operators)
        if (scan.isScan())
            addTo(bytes, scan.counters.sum(Metric::BytesRead));
    return profile.cutOff ? std::nullopt : bytes;
}

std::vector<TableAccess> accessesOf(const ProfileFacts& facts) {
    std::map<std::string, TableAccess> read;
    for (const OperatorFacts& scan : facts.operators) {
        if (scan.scan.table.empty())
            continue;
        TableAccess& access = read[scan.scan.table];
        access.table = scan.scan.table;
        ++access.scans;
        accumulate(access.bytesRead, figureOf(scan.counters.sum(Metric::BytesRead)));
    }
    std::vector<TableAccess> accesses;
    accesses.reserve(read.size() + 1);
    for (auto& [name, access] : read)
        accesses.push_back(std::move(access));
    if (!facts.writtenTable.empty())
        accesses.push_back({.table = facts.writtenTable, .written = true});
    return accesses;
}

std::vector<Message> notesOf(const ProfileNode& summary, const ProfileFacts& facts) {
    std::vector<Message> notes;
    if (facts.cutOff)
        notes.push_back(Message::tr("The profile is cut off, so some figures are missing."));
    if (facts.debugBuild)
        notes.push_back(Message::tr("A debug build of Impala ran it, which is slow."));
    if (const std::string_view id = leadingQueryId(trimmed(summary.text("Original Query Id"))); !id.empty())
        notes.push_back(Message::tr("This is a retry of query %1.").text(id));
    if (const std::string_view id = leadingQueryId(trimmed(summary.text("Retried Query Id"))); !id.empty())
        notes.push_back(Message::tr("Impala retried this as query %1.").text(id));
    return notes;
}

Query queryOf(const Profile& profile, const Execution& execution, const ProfileFacts& facts) {
    const ProfileNode& summary = profile.summary();
    const auto text = [&](std::string_view key) { return std::string(trimmed(summary.text(key))); };
    Query query{.id = std::string(profile.queryId()), .engine = Engine::Impala, .sql = text("Sql Statement")};
    if (query.sql == "[REDACTED_SQL_STATEMENT]")
        query.label = std::exchange(query.sql, {});
    query.dialect = Dialect::Impala;
    query.user = text("User");
    query.pool = text("Request Pool");
    query.database = text("Default Db");
    query.status = facts.status;
    if (facts.status && isFailure(*facts.status) && text("Query Status") != "OK")
        query.error = keepableError(summary.text("Query Status"));
    query.durationMs = figureOf(facts.times.durationMs);
    query.planningMs = figureOf(facts.times.planningMs);
    query.queuedMs = figureOf(facts.times.queuedMs);
    query.rowsProduced = figureOf(rowsProducedBy(profile, execution));
    query.bytesRead = figureOf(bytesReadBy(profile, facts));
    query.peakMemoryBytes = figureOf(facts.peakHostBytes);
    query.statementTypeHint = statementTypeOf(summary);
    query.tables = accessesOf(facts);
    query.notes = notesOf(summary, facts);
    query.engineVersion = textAfter(summary.text("Impala Version"), "version ");
    query.settings = optionsOf(summary);
    return query;
}

std::string detailOf(const PlannedOperator& planned) {
    constexpr std::size_t longestLine = 400;
    static constexpr auto telling = enumNames("predicates:", "group by:", "order by:", "partition by:",
                                              "runtime filters:", "limit:", "partitions=", "having:");
    std::string detail(shortened(planned.detail, longestLine));
    for (const std::string_view line : planned.lines) {
        const std::string_view label = line.substr(0, line.find_first_of(":=") + 1);
        if (!label.contains("parquet") && std::ranges::any_of(telling, [&](auto end) { return label.ends_with(end); }))
            detail.append("\n").append(shortened(line, longestLine));
    }
    return detail;
}

std::vector<Operator> operatorsOf(const Plan& plan, const ProfileFacts& facts) {
    std::vector<Operator> operators;
    std::set<std::int64_t> inputs;
    operators.reserve(facts.operators.size());
    for (const OperatorFacts& measured : facts.operators) {
        Operator& node = operators.emplace_back(Operator{.id = measured.id, .name = measured.name});
        node.table = measured.scan.table;
        node.inputs = measured.inputs;
        node.rows = figureOf(measured.rows);
        node.estimatedRows = figureOf(measured.estimatedRows);
        // Sending to an exchange, and building for a join, are that operator's work wherever they run.
        node.timeMs = measured.meanMs;
        addTo(node.timeMs, measured.feederMs);
        Amount peak = measured.counters.largest(Metric::PeakMemoryUsage);
        if (const auto planned = plan.operators.find(measured.id); planned != plan.operators.end()) {
            node.detail = detailOf(planned->second);
            peak = peak ? peak : planned->second.cost.peakBytes;
            addTo(peak, measured.isJoin() ? planned->second.feederCost.peakBytes : std::nullopt);
        }
        node.peakMemoryBytes = figureOf(peak);
        inputs.insert(measured.inputs.begin(), measured.inputs.end());
    }
    std::map<std::int64_t, std::size_t> printed;
    for (const std::int64_t id : plan.order)
        printed.emplace(id, printed.size());
    std::ranges::stable_sort(operators, {}, [&](const Operator& node) {
        const auto place = printed.find(node.id);
        return std::pair(place != printed.end() ? place->second : printed.size(), inputs.contains(node.id));
    });
    return operators;
}

} // namespace

ProfileRecord recordOf(Profile profile, QueryForm form, Figure loggedMs) {
    scrubProfile(profile);
    const Plan plan = readPlan(profile.summary());
    const Execution execution(profile);
    const ProfileFacts facts = measureProfile(profile, plan, execution);
    ProfileRecord kept{
        {form, queryOf(profile, execution, facts), operatorsOf(plan, facts), encodeFacts(facts), packProfile(profile)},
        tableFactsOf(plan, facts)};
    setStart(kept.record.query, profile.summary(), facts.times, loggedMs);
    for (TableFacts& table : kept.tables)
        table.observedMs = kept.record.query.startMs;
    return kept;
}

} // namespace plumbline::impala
