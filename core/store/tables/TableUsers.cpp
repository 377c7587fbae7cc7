#include "core/store/tables/TableUsers.h"

#include "core/base/Strings.h"
#include "core/checks/Catalogue.h"

#include <algorithm>
#include <tuple>

namespace plumbline {
namespace {

// A run with no start is only in the open range.
const std::string startedInRange = "(?1 IS NULL OR start_ms >= ?1) AND (?2 IS NULL OR start_ms < ?2)";

// Such a job uses a table through its queries.
const std::string jobRanQueries =
    "(engine = 'spark' OR EXISTS (SELECT 1 FROM queries WHERE queries.query_id = jobs.query_id))";

void addRuns(Rows rows, bool areJobs, std::map<EntityId, TableRun>& runs) {
    while (rows.next()) {
        TableRun run{.isJob = areJobs};
        rows.read(run.id, run.reads, run.writes, run.startMs, run.durationMs, run.user);
        TableRun& known = runs.try_emplace(run.id, run).first->second;
        known.reads |= run.reads;
        known.writes |= run.writes;
    }
}

void loadTitle(Database& database, TableRun& run) {
    Rows rows = database.select(run.isJob ? "SELECT coalesce(name, job_id), 0 FROM jobs WHERE id = ?"
                                          : "SELECT coalesce(substr(sql, 1, 300), label, query_id), sql IS NOT NULL "
                                            "FROM queries JOIN query_details USING (id) WHERE id = ?",
                                run.id);
    if (rows.next())
        rows.read(run.title, run.titleIsSql);
}

} // namespace

std::vector<NameUse> loadNameUses(Database& database, const TimeRange& range) {
    std::vector<NameUse> uses;
    Rows rows =
        database.select("SELECT table_name, known_name, sum(queries) FROM footprint_tables JOIN ("
                        "SELECT footprint, count(*) AS queries FROM statements WHERE (?1 IS NULL AND ?2 IS NULL) "
                        "OR id IN (SELECT id FROM queries WHERE " +
                            startedInRange + ") GROUP BY footprint) USING (footprint) GROUP BY 1, 2",
                        range.sinceMs, range.untilMs);
    while (rows.next()) {
        NameUse& use = uses.emplace_back();
        rows.read(use.name, use.knownName, use.queries);
    }
    return uses;
}

std::vector<PlanUse> loadPlanUses(Database& database, const TimeRange& range) {
    std::vector<PlanUse> uses;
    Rows rows = database.select("SELECT table_name, location, id, 1, " + jobRanQueries +
                                    " FROM table_accesses JOIN jobs ON id = subject_id WHERE " + startedInRange +
                                    " UNION ALL SELECT table_name, location, id, 0, 0 FROM table_accesses "
                                    "JOIN queries ON id = subject_id WHERE table_name IS NULL AND " +
                                    startedInRange,
                                range.sinceMs, range.untilMs);
    while (rows.next()) {
        PlanUse& use = uses.emplace_back();
        rows.read(use.reference.name, use.reference.location, use.run, use.isJob, use.ranQueries);
    }
    return uses;
}

std::vector<TableBlame> loadTableBlames(Database& database, const TimeRange& range) {
    const auto ofRuns = [](const char* runs, const char* areJobs) {
        return std::string("SELECT tables, check_id, result, id, ") + areJobs + " FROM flags CROSS JOIN " + runs +
               " ON id = subject_id WHERE tables != '' AND " + startedInRange;
    };
    std::map<std::tuple<std::string, std::string, Result, bool>, std::vector<EntityId>> found;
    std::map<std::string, Grouping> groupings;
    for (Rows rows = database.select(ofRuns("jobs", "1") + " UNION ALL " + ofRuns("queries", "0"), range.sinceMs,
                                     range.untilMs);
         rows.next();) {
        const std::vector<std::string_view> tables = split(rows.get<std::string_view>(0), ',');
        const auto [known, isNew] = groupings.try_emplace(rows.get<std::string>(1));
        auto& [check, grouping] = *known;
        if (isNew)
            grouping = roleOf(check).grouping;
        if (grouping == Grouping::EachTable || (grouping == Grouping::TableOrSeries && tables.size() == 1))
            for (const std::string_view table : tables)
                found[{std::string(table), check, rows.get<Result>(2), rows.get<bool>(4)}].push_back(
                    rows.get<EntityId>(3));
    }
    std::vector<TableBlame> blames;
    blames.reserve(found.size());
    for (auto& [key, runs] : found) {
        const auto& [table, check, result, areJobs] = key;
        blames.push_back({table, check, result, areJobs, std::move(runs)});
    }
    return blames;
}

std::vector<TableRun> loadTableRuns(Database& database, const std::vector<TableReference>& references,
                                    const TimeRange& range, std::int64_t limit) {
    const std::string newest = " AND " + startedInRange + " ORDER BY start_ms DESC, id LIMIT ?3";
    const auto inPlansOf = [](const std::string& runs) {
        return "SELECT id, scans > 0 OR NOT written, written, start_ms, duration_ms, user FROM table_accesses JOIN " +
               runs + " ON id = subject_id WHERE table_name IS ?4 AND location IS ?5";
    };
    const std::string ofJobs = inPlansOf("jobs") + " AND NOT " + jobRanQueries + newest;
    const std::string ofQueries = inPlansOf("queries") + newest;
    const std::string ofTexts = "SELECT id, read, written, start_ms, duration_ms, user FROM query_tables "
                                "JOIN queries ON id = query WHERE table_name = ?4" +
                                newest;
    std::map<EntityId, TableRun> found;
    for (const auto& [name, location] : references) {
        addRuns(database.select(ofJobs, range.sinceMs, range.untilMs, limit, orNull(name), orNull(location)), true,
                found);
        if (name.empty())
            addRuns(database.select(ofQueries, range.sinceMs, range.untilMs, limit, orNull(name), location), false,
                    found);
        else if (location.empty())
            addRuns(database.select(ofTexts, range.sinceMs, range.untilMs, limit, name), false, found);
    }
    std::vector<TableRun> runs;
    runs.reserve(found.size());
    for (auto& [id, run] : found)
        runs.push_back(std::move(run));
    std::ranges::stable_sort(runs, std::greater(), &TableRun::startMs);
    runs.resize(std::min<std::size_t>(runs.size(), limit));
    for (TableRun& run : runs)
        loadTitle(database, run);
    return runs;
}

std::map<std::string, std::int64_t> loadFilterCounts(Database& database,
                                                     const std::vector<TableReference>& references) {
    std::map<std::string, std::int64_t> counts;
    for (const TableReference& reference : references) {
        if (!reference.location.empty())
            continue;
        Rows rows =
            database.select("SELECT filtered_columns, count(*) FROM footprint_tables JOIN statements USING (footprint) "
                            "WHERE table_name = ? AND filtered_columns != '' GROUP BY 1",
                            reference.name);
        while (rows.next())
            for (const std::string_view column : split(rows.get<std::string_view>(0), '\n'))
                counts[std::string(column)] += rows.get<std::int64_t>(1);
    }
    counts.erase("");
    return counts;
}

} // namespace plumbline
