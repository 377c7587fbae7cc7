#include "core/analysis/time/JobQueries.h"

#include "core/analysis/findings/SeriesAdvice.h"
#include "core/store/RunLinks.h"
#include "core/store/columns/RunListing.h"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

namespace plumbline {
namespace {

std::vector<Verdict> flaggedVerdictsOf(SeriesAdvice& seriesAdvice, const RunRow& query) {
    const FlaggedChecks checks = flaggedChecksOf(query.text("health"));
    if (checks.fails.empty() && checks.warns.empty())
        return {};
    std::vector<Verdict> verdicts = seriesAdvice.verdictsOf(query.id());
    std::erase_if(verdicts, [](const Verdict& verdict) { return !isFlagged(verdict.result); });
    std::ranges::stable_sort(verdicts, std::greater(), &Verdict::impactMs);
    return verdicts;
}

} // namespace

std::vector<JobQuery> loadJobQueries(Database& database, const Job& job, std::span<const Stage> stages,
                                     SeriesAdvice& seriesAdvice) {
    std::unordered_map<std::string_view, Figure> taskMs;
    for (const Stage& stage : stages)
        accumulate(taskMs[stage.queryId], stage.totals.taskMs);
    const std::vector<EntityId> ids = queriesOfJob(database, job, stages);
    std::vector<JobQuery> queries;
    queries.reserve(ids.size());
    for (const RunRow& row : loadRunRows(database, Subject::Query, ids)) {
        const auto ofStages = taskMs.find(row.text("id"));
        queries.push_back({.id = row.id(),
                           .queryId = row.text("id"),
                           .sql = row.text("sql"),
                           .label = row.text("label"),
                           .status = fromName<QueryStatus>(row.text("status")),
                           .startMs = row.number("start"),
                           .durationMs = row.number("duration"),
                           .taskMs = ofStages != taskMs.end() ? ofStages->second : std::nullopt,
                           .isCommand = row.number("command") > 0,
                           .flagged = flaggedVerdictsOf(seriesAdvice, row)});
    }
    std::ranges::stable_sort(queries, std::greater(), &JobQuery::durationMs);
    return queries;
}

bool oneCheckExplainsHalf(const Job& job, std::span<const Verdict> verdicts, std::span<const JobQuery> queries) {
    std::map<std::string_view, Figure> explainedMs;
    const auto add = [&explainedMs](const Verdict& verdict) {
        if (isFlagged(verdict.result) && roleOf(verdict.check).shows != Symptom::SlowRun)
            accumulate(explainedMs[verdict.check], verdict.impactMs);
    };
    std::ranges::for_each(verdicts, add);
    for (const JobQuery& query : queries)
        std::ranges::for_each(query.flagged, add);
    const Figure durationMs = job.durationMs();
    return durationMs &&
           std::ranges::any_of(explainedMs, [&](const auto& check) { return check.second >= *durationMs / 2; });
}

} // namespace plumbline
