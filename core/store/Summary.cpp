#include "core/store/Summary.h"

#include "core/model/Source.h"
#include "core/store/Verdicts.h"

#include <bit>

namespace plumbline {
namespace {

void widenSpan(Summary& summary, Figure startMs, Figure durationMs) {
    if (!startMs)
        return;
    Figure endMs = startMs;
    accumulate(endMs, durationMs);
    summary.firstStartMs = std::min(summary.firstStartMs.value_or(*startMs), *startMs);
    summary.lastEndMs = std::max(summary.lastEndMs, endMs);
}

/// Returns whether one of them fails.
bool countVerdicts(Summary& summary, Database& database, EntityId subject) {
    bool fails = false;
    for (const Verdict& verdict : loadVerdicts(database, subject)) {
        ++summary.verdicts[verdict.result];
        fails = fails || verdict.result == Result::Fail;
    }
    return fails;
}

} // namespace

Summary summarise(Database& database, std::span<const EntityId> jobs, std::span<const EntityId> queries,
                  std::span<const EntityId> tables) {
    Summary summary;
    for (const EntityId id : jobs) {
        Rows row = database.select("SELECT engine, status, start_ms, duration_ms FROM jobs WHERE id = ?", id);
        if (!row.next())
            continue;
        ++summary.jobs;
        ++summary.jobsByEngine[row.get<Engine>(0)];
        ++summary.jobsByStatus[row.get<JobStatus>(1)];
        widenSpan(summary, row.get<Figure>(2), row.get<Figure>(3));
        summary.unhealthyJobs += countVerdicts(summary, database, id) ? 1 : 0;
    }
    for (const EntityId id : queries) {
        Rows row = database.select(
            "SELECT engine, status, start_ms, duration_ms, issue_mask, checked FROM queries WHERE id = ?", id);
        if (!row.next())
            continue;
        ++summary.queries;
        ++summary.queriesByEngine[row.get<Engine>(0)];
        if (const auto status = row.get<std::optional<QueryStatus>>(1))
            ++summary.queriesByStatus[*status];
        widenSpan(summary, row.get<Figure>(2), row.get<Figure>(3));
        summary.sqlIssues += std::popcount(row.get<std::uint64_t>(4));
        summary.unhealthyQueries += row.get<bool>(5) && countVerdicts(summary, database, id) ? 1 : 0;
    }
    for (const EntityId id : tables)
        countVerdicts(summary, database, id);
    return summary;
}

std::vector<EntityId> deltaTableEntities(Database& database) {
    return database.column<EntityId>("SELECT id FROM entities WHERE family = ? ORDER BY key", Family::DeltaTable);
}

std::optional<std::string> seriesKeyOfJob(Database& database, EntityId job) {
    return database.value<std::string>("SELECT key FROM jobs JOIN series ON series.id = series_id WHERE jobs.id = ?",
                                       job);
}

} // namespace plumbline
