#include "core/readers/impala/ProfileRecord.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/model/TimeZone.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/impala/OperatorMeasures.h"
#include "core/readers/impala/PlanTables.h"
#include "core/readers/impala/ProfileScrubbing.h"
#include "core/readers/impala/QueryMeasures.h"
#include "core/sql/StatementType.h"

#include <algorithm>
#include <cmath>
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

void setStart(Query& query, const ProfileNode& summary, const ImpalaTimes& times, Figure loggedMs) {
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
    const TimeZone* zone = TimeZone::named(name);
    if (zone)
        query.startMs = zone->instantOf(*query.localStartMs);
    query.notes.push_back(Message::tr("Its local start time is read as %1, unless you name a zone in Sources.")
                              .text(zone ? zone->name() : "UTC"));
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
        return tally(profile, execution.tableSinks).sum(OperatorMetric::RowsWritten);
    if (const ProfileCounter* fetched = profile.section("ImpalaServer").counter("NumRowsFetched"))
        return static_cast<double>(fetched->value);
    const auto coordinator =
        std::ranges::find_if(execution.instances, [](const Sample& s) { return s.placement->coordinator; });
    return coordinator != execution.instances.end() ? coordinator->sum("RowsProduced") : std::nullopt;
}

Amount bytesReadBy(const Profile& profile, const Plan& plan) {
    if (const ProfileCounter* total = profile.section("Execution Profile").counter("TotalBytesRead"))
        return static_cast<double>(total->value);
    Amount bytes;
    for (const Operator& scan : plan.operators)
        if (scan.kind == OperatorKind::Scan)
            addTo(bytes, scan.metrics.sum(OperatorMetric::BytesRead));
    return profile.cutOff ? std::nullopt : bytes;
}

std::vector<TableAccess> accessesOf(const Plan& plan) {
    std::map<std::string, TableAccess> read;
    for (const Operator& scan : plan.operators) {
        if (scan.table.empty())
            continue;
        TableAccess& access = read[scan.table];
        access.table = scan.table;
        ++access.scans;
        accumulate(access.bytesRead, figureOf(scan.metrics.sum(OperatorMetric::BytesRead)));
    }
    std::vector<TableAccess> accesses;
    accesses.reserve(read.size() + 1);
    for (auto& [name, access] : read)
        accesses.push_back(std::move(access));
    if (const auto& sink = plan.impala->sink; sink && !sink->table.empty())
        accesses.push_back({.table = sink->table, .written = true});
    return accesses;
}

std::vector<Message> notesOf(const ProfileNode& summary, const ImpalaRun& run) {
    std::vector<Message> notes;
    if (run.cutOff)
        notes.push_back(Message::tr("The profile is cut off, so some figures are missing."));
    if (run.source != RunSource::Profile)
        notes.push_back(
            Message::tr("There is no profile of this query, so checks that need its counters are left out."));
    if (run.debugBuild)
        notes.push_back(Message::tr("A debug build of Impala ran it, which is slow."));
    if (const std::string_view id = leadingQueryId(trimmed(summary.text("Original Query Id"))); !id.empty())
        notes.push_back(Message::tr("This is a retry of query %1.").text(id));
    if (const std::string_view id = leadingQueryId(trimmed(summary.text("Retried Query Id"))); !id.empty())
        notes.push_back(Message::tr("Impala retried this as query %1.").text(id));
    return notes;
}

Query queryOf(const Profile& profile, const Execution& execution, const Plan& plan) {
    const ImpalaRun& run = *plan.impala;
    const ProfileNode& summary = profile.summary();
    const auto text = [&](std::string_view key) { return std::string(trimmed(summary.text(key))); };
    Query query{.id = std::string(profile.queryId()), .engine = Engine::Impala, .sql = text("Sql Statement")};
    if (query.sql == "[REDACTED_SQL_STATEMENT]")
        query.label = std::exchange(query.sql, {});
    query.dialect = Dialect::Impala;
    query.user = text("User");
    query.pool = text("Request Pool");
    query.database = text("Default Db");
    query.status = statusOf(summary);
    if (query.status && isFailure(*query.status) && text("Query Status") != "OK")
        query.error = keepableError(summary.text("Query Status"));
    query.durationMs = figureOf(run.times.durationMs);
    query.planningMs = figureOf(run.times.planningMs);
    query.queuedMs = figureOf(run.times.queuedMs);
    query.rowsProduced = figureOf(rowsProducedBy(profile, execution));
    query.bytesRead = figureOf(bytesReadBy(profile, plan));
    query.peakMemoryBytes = figureOf(run.peakHostBytes);
    query.statementTypeHint = statementTypeOf(summary);
    query.tables = accessesOf(plan);
    query.notes = notesOf(summary, run);
    query.engineVersion = textAfter(summary.text("Impala Version"), "version ");
    query.settings = optionsOf(summary);
    // A query log has no event for the release, which follows the last row.
    const Amount releasedMs = eventMs(queryTimeline(profile), "Released admission control");
    query.admission = {.submittedMs = figureOf(eventMs(queryTimeline(profile), "Submit for admission")),
                       .releasedMs =
                           figureOf(releasedMs ? releasedMs : eventMs(queryTimeline(profile), "Last row fetched")),
                       .memoryBytes = figureOf(parseSize(text("Cluster Memory Admitted")))};
    return query;
}

/// A query's record as format 2 of the case file kept it. The whole profile is there, so all else can be made anew.
struct Format2Record {
    QueryForm form = QueryForm::Script;
    Query query;
    std::vector<std::string> operators;
    std::string checkFacts;
    std::string profile;
    PLUMBLINE_FIELDS(form, query, operators, checkFacts, profile)
};

} // namespace

ProfileRecord recordOf(Profile profile, QueryForm form, Figure loggedMs) {
    scrubProfile(profile);
    const PrintedPlan printed = readPlan(profile.summary());
    const Execution execution(profile);
    Plan plan = measureProfile(profile, printed, execution);
    Query query = queryOf(profile, execution, plan);
    setStart(query, profile.summary(), plan.impala->times, loggedMs);
    std::vector<TableFacts> tables = tableFactsOf(printed, PlanIndex(plan.operators));
    for (TableFacts& table : tables)
        table.observedMs = query.startMs;
    return {{form, std::move(query), std::move(plan), packProfile(profile)}, std::move(tables)};
}

std::optional<std::string> upgradedRecord(std::string_view bytes) {
    auto old = decode<Format2Record>(bytes);
    if (old.profile.empty())
        return std::nullopt;
    QueryRecord record = recordOf(Profile(PackedCounterTree{std::move(old.profile)}.unpack()), old.form).record;
    // Only the log that the profile came in could tell its time zone.
    record.query.startMs = old.query.startMs;
    record.query.localStartMs = old.query.localStartMs;
    record.query.notes = std::move(old.query.notes);
    return encode(record);
}

} // namespace plumbline::impala
