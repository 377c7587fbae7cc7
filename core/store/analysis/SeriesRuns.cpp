#include "core/store/analysis/SeriesRuns.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/store/Pending.h"
#include "core/store/columns/RunColumns.h"

namespace plumbline {

Message SeriesInfo::label() const {
    const NameKind kind = subject == Subject::Job ? NameKind::Job : NameKind::Sql;
    if (group.empty() || group == title)
        return Message::verbatim("%1").name(kind, title);
    return Message::verbatim("%1 (%2)").name(kind, title).name(NameKind::Job, group);
}

std::string SeriesInfo::identity() const {
    return joined({std::string(nameOf(subject)), key, group, environment}, "\n");
}

std::optional<RunName> loadRunName(Database& database, EntityId run) {
    Rows rows = database.select(R"(
        SELECT 'job', job_id, attempt, series_id, start_ms FROM jobs WHERE id = ?1
        UNION ALL SELECT 'query', query_id, NULL, series_id, start_ms FROM queries WHERE id = ?1)",
                                run);
    if (!rows.next())
        return std::nullopt;
    RunName name;
    rows.read(name.subject, name.id, name.attempt, name.series, name.startMs);
    return name;
}

std::optional<SeriesInfo> loadSeries(Database& database, SeriesId id) {
    Rows rows = database.select("SELECT subject, key, group_name, environment, title FROM series WHERE id = ?", id);
    if (!rows.next())
        return std::nullopt;
    SeriesInfo series{.id = id};
    rows.read(series.subject, series.key, series.group, series.environment, series.title);
    return series;
}

std::vector<SeriesRun> loadSeriesRuns(Database& database, const SeriesInfo& series) {
    // The input and output of a job whose log lost task events are too low to compare.
    constexpr std::string_view ofJobs = R"(
        id IN pinned_runs, duration_ms, iif(lacks_task_events, NULL, input_bytes),
        iif(lacks_task_events, NULL, output_bytes), lacks_task_events, digest, strict_series_key
        FROM jobs JOIN job_details USING (id) LEFT JOIN baseline_digests USING (id)
        WHERE series_id = ? ORDER BY start_ms, job_id, attempt)";
    constexpr std::string_view ofQueries = R"(
        id IN pinned_runs, duration_ms, bytes_read, rows_produced, 0, NULL, NULL
        FROM queries WHERE series_id = ? AND start_ms IS NOT NULL ORDER BY start_ms, query_id)";
    const std::string select = std::string("SELECT id, start_ms, outcome, ")
                                   .append(ColumnId("ended")->in(series.subject).sql)
                                   .append(",")
                                   .append(series.subject == Subject::Job ? ofJobs : ofQueries);
    std::vector<SeriesRun> runs;
    for (Rows rows = database.select(select, series.id); rows.next();) {
        SeriesRun& run = runs.emplace_back();
        Blob strictKey;
        rows.read(run.id, run.startMs, run.outcome, run.ended, run.pinned, run.values[Metric::Duration],
                  run.values[Metric::Input], run.values[Metric::Output], run.lacksTaskEvents, run.baselineDigest,
                  strictKey);
        run.strictKey = hashOf(strictKey.bytes);
    }
    return runs;
}

bool hasRuns(Database& database, const SeriesInfo& series) {
    return database
        .value<bool>(series.subject == Subject::Job ? "SELECT 1 FROM jobs WHERE series_id = ?"
                                                    : "SELECT 1 FROM queries WHERE series_id = ?",
                     series.id)
        .has_value();
}

void removeSeries(Database& database, SeriesId id) {
    saveChanges(database, id, {});
    database.execute("DELETE FROM series WHERE id = ?", id);
}

void saveBaselineDigest(Database& database, EntityId job, std::int64_t digest) {
    database.execute("INSERT OR REPLACE INTO baseline_digests VALUES (?, ?)", job, digest);
}

void removeBaselineDigest(Database& database, EntityId job) {
    database.execute("DELETE FROM baseline_digests WHERE id = ?", job);
}

void pinBaseline(Database& database, SeriesId series, std::span<const EntityId> runs) {
    database.execute(R"(
        DELETE FROM pinned_runs WHERE ?1 IN ((SELECT series_id FROM jobs WHERE jobs.id = pinned_runs.id),
                                             (SELECT series_id FROM queries WHERE queries.id = pinned_runs.id)))",
                     series);
    for (const EntityId run : runs)
        if (const auto name = loadRunName(database, run); name && name->series == series)
            database.execute("INSERT OR IGNORE INTO pinned_runs VALUES (?)", run);
    markPending(database, Work::Series, static_cast<std::int64_t>(series));
}

void saveChanges(Database& database, SeriesId series, const std::vector<Change>& changes) {
    database.execute("DELETE FROM changes WHERE series_id = ?", series);
    for (const Change& change : changes)
        database.execute("INSERT INTO changes VALUES (?, ?, ?)", series, change.startMs, Blob{encode(change)});
}

std::vector<Change> loadSeriesChanges(Database& database, const SeriesInfo& series) {
    std::vector<Change> changes;
    for (Rows rows =
             database.select("SELECT data FROM changes WHERE series_id = ? ORDER BY start_ms, rowid", series.id);
         rows.next();)
        changes.emplace_back(decode<Change>(rows.get<Blob>(0).bytes)).series = series;
    return changes;
}

std::vector<Change> loadChangesStartedIn(Database& database, const TimeRange& range) {
    std::vector<Change> changes;
    for (Rows rows = database.select("SELECT series_id, data FROM changes WHERE start_ms >= ? AND start_ms < ?",
                                     range.sinceMs.value_or(INT64_MIN), range.untilMs.value_or(INT64_MAX));
         rows.next();)
        if (auto series = loadSeries(database, rows.get<SeriesId>(0)))
            changes.emplace_back(decode<Change>(rows.get<Blob>(1).bytes)).series = std::move(*series);
    return changes;
}

} // namespace plumbline
