#include "core/store/Jobs.h"

#include "core/base/Codec.h"
#include "core/model/Outcome.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/Series.h"
#include "core/store/TableAccesses.h"
#include "core/store/Verdicts.h"
#include "core/store/columns/RunBlock.h"
#include "core/store/hosts/RunHosts.h"

namespace plumbline {
namespace {

std::optional<SeriesId> joinSeriesOf(Database& database, const Job& job, bool strict) {
    const std::string& key = strict ? job.strictSeriesKey : job.seriesKey;
    if (key.empty())
        return std::nullopt;
    return joinSeries(database, Subject::Job, key, job.group, job.environment,
                      job.seriesTitle.empty() ? key : job.seriesTitle);
}

void leaveJobSeries(Database& database, EntityId id) {
    if (const auto series = database.value<Figure>("SELECT series_id FROM jobs WHERE id = ?", id); series && *series)
        markPending(database, Work::Series, **series);
}

} // namespace

void saveJob(Database& database, EntityId id, const Job& job, bool strict) {
    const Totals& totals = job.totals;
    const Figure queuedMs = msBetween(job.startMs, job.detail.launchMs);
    database.execute(
        "INSERT INTO jobs (id, job_id, attempt, engine, status, start_ms, duration_ms, series_id, "
        "input_bytes, output_bytes, shuffle_bytes, task_attempts, task_ms, queued_ms, name, group_name, "
        "environment, user, queue, query_id, outcome, title, lacks_task_events, core_ms_held, memory_mb_ms_held) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, job.id, job.attempt, job.engine, job.status, job.startMs, job.durationMs(),
        joinSeriesOf(database, job, strict), totals.inputBytes, totals.outputBytes, totals.shuffleReadBytes,
        totals.taskAttempts, totals.taskMs, queuedMs, orNull(job.name), orNull(job.group), orNull(job.environment),
        orNull(job.user), orNull(job.queue), orNull(job.queryId), outcomeOf(job.status), job.title(),
        job.detail.lacksTaskEvents, job.detail.resources.coreMsHeld, job.detail.resources.memoryMbMsHeld);
    markBlockStale(database, Subject::Job, id);
    database.execute("INSERT INTO job_details VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, job.runtime,
                     orNull(job.seriesKey), orNull(job.strictSeriesKey), orNull(job.seriesTitle), job.source,
                     orNull(job.error), job.endMs, Blob{encode(totals)}, Blob{pack(encode(job.detail))});
    addTableAccesses(database, id, job.detail.tables);
    markPending(database, Work::JobChecks, std::to_underlying(id));
}

void removeJob(Database& database, EntityId id) {
    leaveJobSeries(database, id);
    database.execute("DELETE FROM stages WHERE job = ?", id);
    database.execute("DELETE FROM jobs WHERE id = ?", id);
    if (database.changedRows() == 0)
        return;
    markBlockStale(database, Subject::Job, id);
    database.execute("DELETE FROM job_details WHERE id = ?", id);
    removeTableAccesses(database, id);
    removeRunHosts(database, id);
    removeVerdicts(database, id);
}

PackedStage PackedStage::of(const Stage& stage, const StageTasks& tasks) {
    return {{stage.id, stage.attempt, stage.name, stage.status, stage.startMs, stage.endMs, stage.totals},
            pack(encode(stage)),
            pack(encodeTasks(tasks))};
}

void saveStage(Database& database, EntityId job, std::int64_t position, const PackedStage& stage) {
    const Stage& head = stage.head;
    const Totals& totals = head.totals;
    database.execute("INSERT INTO stages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", job,
                     position, head.id, head.attempt, orNull(head.name), head.status, head.startMs, head.durationMs(),
                     totals.taskAttempts, totals.failedAttempts, totals.taskMs, totals.gcMs, totals.inputBytes,
                     totals.outputBytes, totals.shuffleReadBytes, totals.shuffleWriteBytes, totals.spilledBytes,
                     Blob{stage.stage}, Blob{stage.tasks});
}

void regroupJobs(Database& database, bool strict) {
    for (const EntityId id : database.column<EntityId>("SELECT id FROM jobs")) {
        leaveJobSeries(database, id);
        markBlockStale(database, Subject::Job, id);
        if (const auto job = loadJob(database, id))
            database.execute("UPDATE jobs SET series_id = ? WHERE id = ?", joinSeriesOf(database, *job, strict), id);
    }
}

std::optional<Job> loadJob(Database& database, EntityId id) {
    Rows rows = database.select("SELECT job_id, attempt, engine, runtime, name, group_name, environment, series_key, "
                                "strict_series_key, series_title, user, queue, query_id, source, status, error, "
                                "start_ms, end_ms, totals, detail FROM jobs JOIN job_details USING (id) WHERE id = ?",
                                id);
    if (!rows.next())
        return std::nullopt;
    Job job;
    Blob totals;
    Blob detail;
    rows.read(job.id, job.attempt, job.engine, job.runtime, job.name, job.group, job.environment, job.seriesKey,
              job.strictSeriesKey, job.seriesTitle, job.user, job.queue, job.queryId, job.source, job.status, job.error,
              job.startMs, job.endMs, totals, detail);
    job.totals = decode<Totals>(totals.bytes);
    job.detail = decode<JobDetail>(unpack(detail.bytes));
    return job;
}

std::vector<Stage> loadStages(Database& database, EntityId job) {
    // A long application has 100,000 stages, whose spare capacity would come to hundreds of megabytes.
    std::vector<Stage> stages;
    stages.reserve(database.value<std::size_t>("SELECT count(*) FROM stages WHERE job = ?", job).value_or(0));
    for (Rows rows = database.select("SELECT stage FROM stages WHERE job = ? ORDER BY position", job); rows.next();)
        stages.emplace_back(decode<Stage>(unpack(rows.get<Blob>(0).bytes))).operators.shrink_to_fit();
    return stages;
}

StageTasks loadTasks(Database& database, EntityId job, std::int64_t stagePosition) {
    Rows rows = database.select("SELECT tasks FROM stages WHERE job = ? AND position = ?", job, stagePosition);
    return rows.next() ? unpackTasks(rows.get<Blob>(0).bytes) : StageTasks{};
}

std::vector<std::string> loadPackedTasks(Database& database, EntityId job) {
    return database.column<std::string>("SELECT tasks FROM stages WHERE job = ? ORDER BY position", job);
}

StageTasks unpackTasks(std::string_view packed) {
    return decodeTasks(unpack(packed));
}

std::vector<EntityId> findJobs(Database& database, std::string_view jobId) {
    return database.column<EntityId>("SELECT id FROM jobs WHERE job_id = ? ORDER BY attempt", jobId);
}

std::vector<EntityId> jobsStartedIn(Database& database, const TimeRange& range) {
    return database.column<EntityId>("SELECT id FROM jobs "
                                     "WHERE (?1 IS NULL OR start_ms >= ?1) AND (?2 IS NULL OR start_ms < ?2) "
                                     "ORDER BY start_ms NULLS LAST, job_id, attempt",
                                     range.sinceMs, range.untilMs);
}

} // namespace plumbline
