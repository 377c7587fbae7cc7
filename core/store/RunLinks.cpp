#include "core/store/RunLinks.h"

#include "core/store/Jobs.h"

#include "core/store/Queries.h"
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
        std::ranges::copy(findJobs(database, jobId), std::back_inserter(jobs));
    std::ranges::sort(jobs);
    jobs.erase(std::ranges::unique(jobs).begin(), jobs.end());
    return jobs;
}

std::vector<EntityId> queriesOfJob(Database& database, const Job& job, std::span<const Stage> stages) {
    std::set<std::string_view> names{job.queryId};
    for (const Stage& stage : stages)
        names.insert(stage.queryId);
    names.erase("");
    std::vector<EntityId> queries;
    for (const std::string_view name : names)
        std::ranges::copy(findQueries(database, name), std::back_inserter(queries));
    return queries;
}

} // namespace plumbline
