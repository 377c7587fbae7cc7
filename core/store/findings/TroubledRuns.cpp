#include "core/store/findings/TroubledRuns.h"

#include "core/model/Plan.h"
#include "core/store/Queries.h"
#include "core/store/RunLinks.h"
#include "core/store/columns/RunScan.h"
#include "core/store/tables/Tables.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

/// This is word for word the condition of the index `queries_in_trouble`.
constexpr const char* inTrouble = "failed_checks <> '' OR warned_checks <> '' OR outcome = 'failed'";

constexpr std::string_view selectJobs = R"(
    SELECT id, engine, job_id, series_id, start_ms, duration_ms, core_ms_held, memory_mb_ms_held, status,
           outcome = 'failed', title, queue, user, failed_checks <> '' OR warned_checks <> '',
           iif(outcome = 'failed', (SELECT error FROM job_details WHERE job_details.id = jobs.id), NULL)
    FROM jobs)";
constexpr std::string_view selectQueries = R"(
    SELECT id, engine, query_id, series_id, start_ms, duration_ms, NULL, NULL, status,
           outcome = 'failed', NULL, pool, user, failed_checks <> '' OR warned_checks <> '',
           iif(outcome = 'failed', (SELECT error FROM query_details INDEXED BY query_errors
                                    WHERE query_details.id = queries.id AND error IS NOT NULL), NULL)
    FROM queries INDEXED BY queries_in_trouble)";

TroubledRun troubledRunAt(Database& database, const Rows& rows, Subject subject) {
    TroubledRun run{.subject = subject};
    bool flagged = false;
    rows.read(run.id, run.engine, run.engineId, run.series, run.startMs, run.durationMs, run.coreMsHeld,
              run.memoryMbMsHeld, run.status, run.failed, run.name, run.pool, run.user, flagged, run.error);
    if (flagged)
        run.flags = loadFlags(database, run.id);
    if (run.failed && subject == Subject::Query && run.engine == Engine::Spark) {
        for (const PlanStage& stage : loadPlan(database, run.id).spark.value_or(SparkRun{}).stages)
            if (stage.failed)
                run.failedStages.push_back(stage.id);
        std::ranges::sort(run.failedStages);
    }
    return run;
}

} // namespace

void forEachTroubledRun(Database& database, const TimeRange& range,
                        const std::function<void(const TroubledRun&)>& visit) {
    Conditions conditions = startConditions(range);
    conditions.add(inTrouble);
    std::unordered_map<EntityId, std::vector<TroubledRun>> queriesByJob;
    std::vector<EntityId> jobsWithQueries;
    constexpr std::string_view queryOrder = R"(ORDER BY start_ms, query_id,
        CASE WHEN start_ms IS NULL THEN (SELECT source FROM query_details WHERE query_details.id = queries.id) END)";
    for (Rows rows = conditions.select(database, selectQueries, queryOrder); rows.next();) {
        TroubledRun query = troubledRunAt(database, rows, Subject::Query);
        const std::optional<EntityId> job =
            query.engine == Engine::Spark ? sparkJobOf(database, query.id) : std::nullopt;
        if (!job) {
            visit(query);
            continue;
        }
        if (!queriesByJob.contains(*job))
            jobsWithQueries.push_back(*job);
        queriesByJob[*job].push_back(std::move(query));
    }

    const auto visitWithQueries = [&](TroubledRun job) {
        if (auto queries = queriesByJob.extract(job.id))
            job.queries = std::move(queries.mapped());
        visit(job);
    };
    for (Rows rows = conditions.select(database, selectJobs, "ORDER BY start_ms, job_id, attempt"); rows.next();)
        visitWithQueries(troubledRunAt(database, rows, Subject::Job));
    const std::string selectOneJob = std::string(selectJobs) + " WHERE id = ?";
    for (const EntityId id : jobsWithQueries) {
        if (!queriesByJob.contains(id))
            continue;
        Rows rows = database.select(selectOneJob, id);
        rows.next();
        // Whatever is wrong with the job itself, it started outside the range.
        TroubledRun job = troubledRunAt(database, rows, Subject::Job);
        job.flags.clear();
        job.failed = false;
        visitWithQueries(std::move(job));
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
    for (Rows rows = database.select("SELECT id, key FROM logged_tables JOIN entities USING (id) ORDER BY key");
         rows.next();) {
        const auto id = rows.get<EntityId>(0);
        std::vector<Flag> ofTable = loadFlags(database, id);
        const Figure bytes =
            ofTable.empty() ? std::nullopt : loadTableSummary(database, id).value_or(TableSummary{}).bytes;
        for (Flag& flag : ofTable)
            flags.push_back({id, rows.get<std::string>(1), std::move(flag), bytes});
    }
    return flags;
}

TimeAndCapacity loadRunTotals(Database& database, const TimeRange& range) {
    TimeAndCapacity totals;
    bool hasSparkJobs = false;
    bool hasHiveJobs = false;
    if (Rows rows = startConditions(range).select(database, R"(
            SELECT total(duration_ms), total(core_ms_held), total(memory_mb_ms_held), max(engine = 'spark'),
                   max(engine = 'hive') FROM jobs)");
        rows.next())
        rows.read(totals.runMs, totals.coreMsHeld, totals.memoryMbMsHeld, hasSparkJobs, hasHiveJobs);
    scanRuns(database, Subject::Query, {.time = range}, [&](RunBlock& block, const BlockRows& rows) {
        const StoredColumn& durations = block["duration"];
        const StoredColumn& engines = block["engine"];
        for (const std::uint32_t row : rows) {
            const std::string_view engine = engines.text(row);
            if (!(hasSparkJobs && engine == nameOf(Engine::Spark)) && !(hasHiveJobs && engine == nameOf(Engine::Hive)))
                totals.runMs += static_cast<double>(durations.figure(row).value_or(0));
        }
    });
    return totals;
}

} // namespace plumbline
