#include "core/store/analysis/RunChoices.h"

#include "core/store/columns/RunListing.h"

namespace plumbline {

std::vector<RunChoice> loadRunChoices(Database& database, Subject subject, const Filter& filter, std::size_t most) {
    const bool jobs = subject == Subject::Job;
    const std::string_view sql =
        jobs ? "SELECT id, job_id, title, 0, status, start_ms, duration_ms FROM jobs WHERE id = ?" : R"(
        SELECT id, query_id, coalesce(substr(sql, 1, 300), label), sql IS NOT NULL, status, start_ms, duration_ms
        FROM queries JOIN query_details USING (id) WHERE id = ? AND (status IS NOT NULL OR duration_ms IS NOT NULL))";
    std::vector<RunChoice> choices;
    for (const EntityId id : listRuns(database, subject, filter, {.descending = true}).ids) {
        if (choices.size() == most)
            break;
        if (Rows rows = database.select(sql, id); rows.next()) {
            RunChoice& run = choices.emplace_back();
            rows.read(run.id, run.runId, run.name, run.nameIsSql, run.status, run.startMs, run.durationMs);
        }
    }
    return choices;
}

TimeRange spanOfRuns(Database& database) {
    Rows rows = database.select(R"(
        SELECT min(start_ms), max(start_ms) + 1 FROM (
            SELECT min(start_ms) AS start_ms FROM jobs UNION ALL SELECT max(start_ms) FROM jobs
            UNION ALL SELECT min(start_ms) FROM queries UNION ALL SELECT max(start_ms) FROM queries))");
    TimeRange span;
    if (rows.next())
        rows.read(span.sinceMs, span.untilMs);
    return span;
}

} // namespace plumbline
