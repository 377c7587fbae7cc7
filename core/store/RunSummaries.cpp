#include "core/store/RunSummaries.h"

#include "core/store/QueryList.h"

namespace plumbline {

RunSummaries loadRunSummaries(Database& database, const Filter& filter) {
    RunSummaries all;
    std::map<std::string, std::uint32_t, std::less<>> poolNumbers;
    const auto addAll = [&](Subject subject, Rows rows) {
        while (rows.next()) {
            const auto pool = rows.get<std::string_view>(4);
            auto number = poolNumbers.find(pool);
            if (number == poolNumbers.end()) {
                number = poolNumbers.emplace(pool, all.pools.size()).first;
                all.pools.emplace_back(pool);
            }
            const auto status = rows.get<std::string_view>(6);
            all.runs.push_back({.startMs = rows.get<Figure>(0),
                                .durationMs = rows.get<std::int64_t>(1),
                                .queuedMs = rows.get<std::int64_t>(2),
                                .taskMs = rows.get<std::int64_t>(3),
                                .pool = number->second,
                                .subject = subject,
                                .engine = rows.get<Engine>(5),
                                .outcome = status == "succeeded"                   ? RunSummary::Outcome::Succeeded
                                           : status.empty() || status == "running" ? RunSummary::Outcome::Other
                                                                                   : RunSummary::Outcome::Failed});
        }
    };
    addAll(Subject::Job, conditionsOf(filter, Subject::Job).select(database, R"(
        SELECT start_ms, ifnull(duration_ms, -1), ifnull(queued_ms, -1), ifnull(task_ms, -1), queue, engine, status
        FROM jobs)"));
    addAll(Subject::Query, queryConditions(filter).select(database, R"(
        SELECT start_ms, ifnull(duration_ms, -1), ifnull(queued_ms, -1), -1, pool, engine, status FROM queries)"));
    return all;
}

} // namespace plumbline
