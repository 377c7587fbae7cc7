#include "core/store/RunLinks.h"

#include <algorithm>
#include <set>

namespace plumbline {

std::vector<EntityId> queriesByStart(Database& database, std::span<const EntityId> ids) {
    return database.column<EntityId>("SELECT id FROM queries JOIN query_details USING (id) "
                                     "WHERE id IN (SELECT value FROM json_each(?)) ORDER BY start_ms, query_id, source",
                                     jsonArrayOf(ids));
}

std::vector<EntityId> jobsOfQuery(Database& database, const Query& query) {
    std::vector<EntityId> jobs = database.column<EntityId>("SELECT id FROM jobs WHERE query_id = ?", query.id);
    for (const std::string& jobId : query.jobIds)
        if (const auto job = database.value<EntityId>(R"(
                SELECT id FROM jobs JOIN job_details USING (id) WHERE job_id = ?1
                ORDER BY start_ms <= ?2 AND ?2 <= ifnull(end_ms, ?2) DESC, source = ?3 DESC, abs(1.0 * start_ms - ?2) NULLS LAST
                LIMIT 1)",
                                                      jobId, query.startMs, query.source))
            jobs.push_back(*job);
    std::ranges::sort(jobs);
    jobs.erase(std::ranges::unique(jobs).begin(), jobs.end());
    return jobs;
}

std::optional<EntityId> sparkJobOf(Database& database, EntityId query) {
    return database.value<EntityId>(R"(
        SELECT jobs.id FROM query_details JOIN fragments ON fragments.id = record_id JOIN jobs ON jobs.id = maker_id
        WHERE query_details.id = ? AND jobs.engine = 'spark')",
                                    query);
}

std::vector<EntityId> queriesOfJob(Database& database, const Job& job, std::span<const Stage> stages) {
    std::set<std::string_view> names{job.queryId};
    for (const Stage& stage : stages)
        names.insert(stage.queryId);
    for (const Action& action : job.detail.actions)
        names.insert(action.queryId);
    names.erase("");
    std::vector<EntityId> queries;
    for (const std::string_view name : names)
        if (const auto query = database.value<EntityId>(R"(
                SELECT id FROM queries JOIN query_details USING (id) WHERE query_id = ?1
                ORDER BY ?2 <= start_ms AND start_ms <= ifnull(?3, start_ms) DESC, source = ?4 DESC, abs(1.0 * start_ms - ?2) NULLS LAST
                LIMIT 1)",
                                                        name, job.startMs, job.endMs, job.source))
            queries.push_back(*query);
    return queries;
}

} // namespace plumbline
