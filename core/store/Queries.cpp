#include "core/store/Queries.h"

#include "core/base/Codec.h"
#include "core/model/Outcome.h"
#include "core/model/QueryRecord.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/QueryOperators.h"
#include "core/store/TableAccesses.h"
#include "core/store/Verdicts.h"
#include "core/store/columns/RunBlock.h"
#include "core/store/hosts/RunHosts.h"
#include "core/store/resources/RunUsage.h"

namespace plumbline {
namespace {

/// The fields of a query that have no column.
struct QueryRest {
    std::optional<Dialect> dialect;
    Figure localStartMs;
    std::string statementTypeHint;
    std::vector<TableAccess> tables;
    std::vector<std::string> jobIds;
    std::vector<Message> notes;
    std::string engineVersion;
    std::vector<Setting> settings;
    std::string callSite;
    bool ranNoTasks = false;
    Admission admission;
    PLUMBLINE_FIELDS(dialect, localStartMs, statementTypeHint, tables, jobIds, notes, engineVersion, settings, callSite,
                     ranNoTasks, admission)

    static auto fieldsIn(auto& query) {
        return std::tie(query.dialect, query.localStartMs, query.statementTypeHint, query.tables, query.jobIds,
                        query.notes, query.engineVersion, query.settings, query.callSite, query.ranNoTasks,
                        query.admission);
    }
};

/// Hive's hook logs the plan when a query is submitted, and the phases when it completes.
void completeHivePlan(Database& database, EntityId id, QueryRecord& record) {
    for (Rows rows = database.select("SELECT data FROM fragments WHERE entity_id = ? ORDER BY hash", id);
         rows.next();) {
        std::optional<Plan> other = decode<QueryRecord>(unpack(rows.get<Blob>(0).bytes)).plan;
        if (!other)
            continue;
        Plan& plan = record.plan ? *record.plan : record.plan.emplace();
        if (plan.operators.empty())
            plan.operators = std::move(other->operators);
        if (plan.hivePhases.empty())
            plan.hivePhases = std::move(other->hivePhases);
    }
}

} // namespace

void saveQuery(Database& database, EntityId id, const Query& query, FragmentId record, bool checked,
               const TextColumns& text, Figure cpuMs) {
    const QueryUsageColumns usage = QueryUsageColumns::of(query, cpuMs);
    database.execute(
        "INSERT INTO queries (id, engine, status, start_ms, duration_ms, checked, planning_ms, queued_ms, "
        "rows_produced, bytes_read, peak_memory_bytes, user, pool, database, environment, query_id, "
        "series_id, fingerprint, parsed, statement_type, statement_class, sql_issues, outcome, ran_no_tasks, "
        "submitted_ms, released_ms, admitted_bytes, admitted_hosts, cpu_ms, memory_mb_ms_held, "
        "memory_mb_ms_useful, memory_mb_ms_wasted) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, query.engine, query.status, query.startMs, query.durationMs, checked, query.planningMs, query.queuedMs,
        query.rowsProduced, query.bytesRead, query.peakMemoryBytes, orNull(query.user), orNull(query.pool),
        orNull(query.database), orNull(query.environment), query.id, text.series, orNull(text.fingerprint), text.parsed,
        text.type, text.type.transform(sql::classOf), text.issues.text(), outcomeOf(query.status), query.ranNoTasks,
        query.admission.submittedMs, query.admission.releasedMs, query.admission.memoryBytes, query.admission.hosts,
        usage.cpuMs, usage.heldMbMs, usage.usedMbMs, usage.wastedMbMs);
    markBlockStale(database, Subject::Query, id);
    QueryRest rest;
    rest.fields() = QueryRest::fieldsIn(query);
    database.execute("INSERT INTO query_details VALUES (?, ?, ?, ?, ?, ?, ?)", id, record, query.source,
                     orNull(query.label), orNull(query.error), Blob{encode(rest)}, orNull(query.sql));
    addTableAccesses(database, id, query.tables);
}

void updateQuery(Database& database, EntityId id, const TextColumns& text) {
    database.execute("UPDATE queries SET series_id = ?, fingerprint = ?, parsed = ?, statement_type = ?, "
                     "statement_class = ?, sql_issues = ? WHERE id = ?",
                     text.series, orNull(text.fingerprint), text.parsed, text.type, text.type.transform(sql::classOf),
                     text.issues.text(), id);
    markBlockStale(database, Subject::Query, id);
}

void removeQuery(Database& database, EntityId id) {
    const auto series = database.value<Figure>("SELECT series_id FROM queries WHERE id = ?", id);
    if (!series)
        return;
    if (*series)
        markPending(database, Work::Series, **series);
    database.execute("DELETE FROM queries WHERE id = ?", id);
    markBlockStale(database, Subject::Query, id);
    database.execute("DELETE FROM query_details WHERE id = ?", id);
    removeOperatorRows(database, id);
    removeTableAccesses(database, id);
    removeRunHosts(database, id);
    removeVerdicts(database, id);
}

std::optional<Query> loadQuery(Database& database, EntityId id) {
    Rows rows =
        database.select("SELECT query_id, engine, sql, label, user, pool, database, environment, source, status, "
                        "error, start_ms, duration_ms, planning_ms, queued_ms, rows_produced, bytes_read, "
                        "peak_memory_bytes, rest FROM queries JOIN query_details USING (id) WHERE id = ?",
                        id);
    if (!rows.next())
        return std::nullopt;
    Query query;
    Blob rest;
    rows.read(query.id, query.engine, query.sql, query.label, query.user, query.pool, query.database, query.environment,
              query.source, query.status, query.error, query.startMs, query.durationMs, query.planningMs,
              query.queuedMs, query.rowsProduced, query.bytesRead, query.peakMemoryBytes, rest);
    QueryRest::fieldsIn(query) = decode<QueryRest>(rest.bytes).fields();
    return query;
}

QueryRecord loadQueryRecord(Database& database, EntityId id) {
    Rows rows = database.select("SELECT f.data FROM query_details q "
                                "JOIN fragments f ON f.id = q.record_id AND f.entity_id = q.id WHERE q.id = ?",
                                id);
    QueryRecord record = rows.next() ? decode<QueryRecord>(unpack(rows.get<Blob>(0).bytes)) : QueryRecord{};
    if (record.query.engine == Engine::Hive)
        completeHivePlan(database, id, record);
    return record;
}

Plan loadPlan(Database& database, EntityId id) {
    return loadQueryRecord(database, id).plan.value_or(Plan{});
}

std::vector<EntityId> findQueries(Database& database, std::string_view queryId) {
    return database.column<EntityId>(
        "SELECT id FROM queries JOIN query_details USING (id) WHERE query_id = ? ORDER BY source", queryId);
}

std::vector<EntityId> queriesStartedIn(Database& database, const TimeRange& range) {
    // By length first, so that "script.sql:10" follows "script.sql:9".
    return database.column<EntityId>("SELECT id FROM queries JOIN query_details USING (id) "
                                     "WHERE (?1 IS NULL OR start_ms >= ?1) AND (?2 IS NULL OR start_ms < ?2) "
                                     "ORDER BY start_ms NULLS LAST, source, length(query_id), query_id",
                                     range.sinceMs, range.untilMs);
}

} // namespace plumbline
