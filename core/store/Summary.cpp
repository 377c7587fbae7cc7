#include "core/store/Summary.h"

#include "core/checks/CheckSet.h"
#include "core/model/Outcome.h"
#include "core/store/Verdicts.h"

#include <algorithm>
#include <functional>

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
    for (const Result result : loadPackedVerdicts(database, subject).results()) {
        ++summary.verdicts[result];
        fails = fails || result == Result::Fail;
    }
    return fails;
}

} // namespace

Summary summarise(Database& database, std::span<const EntityId> jobs, std::span<const EntityId> queries,
                  std::span<const EntityId> tables) {
    Summary summary;
    for (const EntityId id : jobs) {
        Rows row = database.select("SELECT engine, status, start_ms, duration_ms, outcome FROM jobs WHERE id = ?", id);
        if (!row.next())
            continue;
        ++summary.jobs;
        summary.failedJobs += row.get<Outcome>(4) == Outcome::Failed ? 1 : 0;
        ++summary.jobsByEngine[row.get<Engine>(0)];
        ++summary.jobsByStatus[row.get<JobStatus>(1)];
        widenSpan(summary, row.get<Figure>(2), row.get<Figure>(3));
        summary.unhealthyJobs += countVerdicts(summary, database, id) ? 1 : 0;
    }
    for (const EntityId id : queries) {
        Rows row = database.select("SELECT engine, status, start_ms, duration_ms, sql_issues, checked, outcome, "
                                   "NOT parsed AND fingerprint IS NOT NULL, ran_no_tasks FROM queries WHERE id = ?",
                                   id);
        if (!row.next())
            continue;
        ++summary.queries;
        summary.commands += row.get<bool>(8) ? 1 : 0;
        summary.failedQueries += row.get<Outcome>(6) == Outcome::Failed ? 1 : 0;
        ++summary.queriesByEngine[row.get<Engine>(0)];
        if (const auto status = row.get<std::optional<QueryStatus>>(1))
            ++summary.queriesByStatus[*status];
        widenSpan(summary, row.get<Figure>(2), row.get<Figure>(3));
        summary.sqlIssues += static_cast<std::int64_t>(CheckSet(row.get<std::string_view>(4)).size());
        summary.unparsedStatements += row.get<bool>(7) ? 1 : 0;
        summary.unhealthyQueries += row.get<bool>(5) && countVerdicts(summary, database, id) ? 1 : 0;
    }
    for (const EntityId id : tables)
        countVerdicts(summary, database, id);
    return summary;
}

TroubledRuns worstRuns(Database& database, std::span<const EntityId> runs, std::size_t most) {
    struct Trouble {
        EntityId id{};
        bool failed = false;
        bool flagged = false;
        std::int64_t lostMs = 0;
    };
    std::vector<Trouble> troubles;
    for (const EntityId id : runs) {
        Rows row = database.select(
            "SELECT id, outcome = 'failed' OR failed_checks <> '', outcome = 'unknown' OR warned_checks <> '', "
            "(SELECT max(impact_ms) FROM flags WHERE subject_id = ?1) FROM jobs WHERE id = ?1 UNION ALL "
            "SELECT id, outcome = 'failed' OR failed_checks <> '', "
            "warned_checks <> '' OR sql_issues <> '' OR statement_type IS 'N/A', "
            "(SELECT max(impact_ms) FROM flags WHERE subject_id = ?1) FROM queries WHERE id = ?1",
            id);
        Trouble trouble;
        if (row.next())
            row.read(trouble.id, trouble.failed, trouble.flagged, trouble.lostMs);
        if (trouble.failed || trouble.flagged)
            troubles.push_back(trouble);
    }
    std::ranges::stable_sort(troubles, std::greater(),
                             [](const Trouble& trouble) { return std::pair(trouble.failed, trouble.lostMs); });
    TroubledRuns troubled{.total = troubles.size()};
    for (const Trouble& trouble : std::span(troubles).first(std::min(most, troubles.size())))
        troubled.worst.push_back(trouble.id);
    return troubled;
}

std::optional<std::string> seriesKeyOfJob(Database& database, EntityId job) {
    return database.value<std::string>("SELECT key FROM jobs JOIN series ON series.id = series_id WHERE jobs.id = ?",
                                       job);
}

} // namespace plumbline
