#include "core/store/analysis/RunChoices.h"

#include "core/store/statements/QuerySearch.h"

namespace plumbline {

std::vector<RunChoice> loadRunChoices(Database& database, Subject subject, const Filter& filter, std::int64_t most) {
    const bool jobs = subject == Subject::Job;
    Conditions conditions = conditionsOf(filter, subject);
    if (!jobs)
        conditions.add("status IS NOT NULL OR duration_ms IS NOT NULL");
    if (const std::optional<std::string> words = jobs ? std::nullopt : searchExpression(filter.search))
        conditions.add(std::string("queries.id IN (").append(matchingQueriesSql) + ')', {*words});
    Rows rows = jobs
                    ? conditions.select(database, "SELECT id, job_id, name, 0, status, start_ms, duration_ms FROM jobs",
                                        "ORDER BY start_ms DESC LIMIT ?")
                    : conditions.select(database, R"(
        SELECT id, query_id, coalesce(substr(sql, 1, 300), label), sql IS NOT NULL, status, start_ms, duration_ms
        FROM queries CROSS JOIN query_details USING (id))",
                                        "ORDER BY start_ms DESC LIMIT ?");
    rows.bind(most);
    std::vector<RunChoice> choices;
    while (rows.next()) {
        RunChoice& run = choices.emplace_back();
        rows.read(run.id, run.runId, run.name, run.nameIsSql, run.status, run.startMs, run.durationMs);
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
