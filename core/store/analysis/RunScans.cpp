#include "core/store/analysis/RunScans.h"

#include "core/model/Source.h"
#include "core/store/Queries.h"
#include "core/store/columns/RunScan.h"

namespace plumbline {
namespace {

using RunVisitor = std::function<void(const GroupedRun&)>;

void forEachRunOf(RunBlock& block, const BlockRows& rows, ColumnId groupBy, const RunVisitor& visit) {
    const StoredColumn& keys = block[groupBy];
    const StoredColumn& ids = block["entity"];
    const StoredColumn& series = block["series"];
    const StoredColumn& starts = block["start"];
    const StoredColumn& durations = block["duration"];
    const StoredColumn& ended = block["ended"];
    const StoredColumn* taskTimes = block.has("task-time") ? &block["task-time"] : nullptr;
    const BlockOutcomes outcomes(block);
    const bool numbered = groupBy->type == ColumnType::Number;
    for (const std::uint32_t row : rows) {
        const Figure seriesId = series.figure(row);
        const std::string number = numbered && keys.figure(row) ? std::to_string(keys.values[row]) : "";
        visit({.id = EntityId{ids.values[row]},
               .series = seriesId ? std::optional(SeriesId{*seriesId}) : std::nullopt,
               .outcome = outcomes[row],
               .ended = ended.values[row] != 0,
               .startMs = starts.figure(row),
               .durationMs = durations.figure(row),
               .taskMs = taskTimes ? taskTimes->figure(row) : std::nullopt,
               .groupKey = numbered ? std::string_view(number) : keys.text(row)});
    }
}

} // namespace

std::vector<Flag> loadFlags(Database& database, EntityId subject) {
    std::vector<Flag> flags;
    Rows rows = database.select(R"(
        SELECT check_id, result, impact_ms, coalesce(stage, operator_id), host, tables
        FROM flags WHERE subject_id = ?)",
                                subject);
    while (rows.next()) {
        Flag& flag = flags.emplace_back();
        rows.read(flag.check, flag.result, flag.impactMs, flag.place, flag.host, flag.tables);
    }
    return flags;
}

void forEachRun(Database& database, Subject subject, const Filter& filter, ColumnId groupBy, const RunVisitor& visit) {
    scanRuns(database, subject, filter,
             [&](RunBlock& block, const BlockRows& rows) { forEachRunOf(block, rows, groupBy, visit); });
}

void forEachTroubledRun(Database& database, Subject subject, const TimeRange& range,
                        const std::function<void(const TroubledRun&)>& visit) {
    const bool jobs = subject == Subject::Job;
    Conditions conditions = startConditions(range);
    // This is word for word the condition of the index `queries_in_trouble`.
    conditions.add("failed_checks <> '' OR warned_checks <> '' OR outcome = 'failed'");
    Rows rows = jobs ? conditions.select(database, R"(
        SELECT id, engine, series_id, start_ms, duration_ms, status, outcome = 'failed',
               title, queue, user, failed_checks <> '' OR warned_checks <> '' FROM jobs)",
                                         "ORDER BY start_ms, job_id, attempt")
                     : conditions.select(database, R"(
        SELECT id, engine, series_id, start_ms, duration_ms, status, outcome = 'failed',
               NULL, pool, user, failed_checks <> '' OR warned_checks <> ''
        FROM queries INDEXED BY queries_in_trouble)",
                                         R"(ORDER BY start_ms, query_id,
        CASE WHEN start_ms IS NULL THEN (SELECT source FROM query_details WHERE query_details.id = queries.id) END)");
    const std::string_view errorSql =
        jobs ? "SELECT error FROM job_details WHERE id = ?" : "SELECT error FROM query_details WHERE id = ?";
    for (TroubledRun run; rows.next();) {
        bool flagged = false;
        rows.read(run.id, run.engine, run.series, run.startMs, run.durationMs, run.status, run.failed, run.name,
                  run.pool, run.user, flagged);
        run.flags = flagged ? loadFlags(database, run.id) : std::vector<Flag>();
        run.error = run.failed ? database.value<std::string>(errorSql, run.id).value_or("") : "";
        visit(run);
    }
}

std::optional<std::string> errorOfFailedJob(Database& database, EntityId query) {
    constexpr std::string_view sql = R"(
        SELECT error FROM jobs JOIN job_details USING (id)
        WHERE job_id = ? AND outcome = 'failed' ORDER BY attempt DESC)";
    const Query loaded = loadQuery(database, query).value_or(Query{});
    for (const std::string& jobId : loaded.jobIds)
        if (std::optional<std::string> error = database.value<std::string>(sql, jobId))
            return error;
    return std::nullopt;
}

std::vector<TableFlag> loadTableFlags(Database& database) {
    std::vector<TableFlag> flags;
    for (Rows rows = database.select("SELECT id, key FROM entities WHERE family = ? ORDER BY key", Family::DeltaTable);
         rows.next();)
        for (Flag& flag : loadFlags(database, rows.get<EntityId>(0)))
            flags.push_back({rows.get<EntityId>(0), rows.get<std::string>(1), std::move(flag)});
    return flags;
}

std::vector<std::string> tablesReadBy(Database& database, EntityId query) {
    return database.column<std::string>("SELECT table_name FROM query_tables WHERE query = ? AND read ORDER BY 1",
                                        query);
}

} // namespace plumbline
