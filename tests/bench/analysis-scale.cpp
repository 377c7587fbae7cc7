// Fills a new case with jobs and ten times as many queries, and prints the seconds that each kind of analysis takes.

#include "core/analysis/changes/Changes.h"
#include "core/analysis/compare/PeriodComparison.h"
#include "core/analysis/findings/Findings.h"
#include "core/analysis/groups/Groups.h"
#include "core/analysis/series/Trend.h"
#include "core/base/Strings.h"
#include "core/import/CaseWriter.h"
#include "core/store/Jobs.h"
#include "core/store/Pending.h"
#include "core/store/Queries.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

namespace plumbline {
namespace {

constexpr std::int64_t spanMs = 30 * dayMs;

void timed(std::string_view name, const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    std::cout << name << '\t' << static_cast<double>(timer.nsecsElapsed()) / 1e9 << '\n';
}

/// Varies by up to 40%, and doubles after 20 days.
std::int64_t durationAt(std::int64_t number, std::int64_t startMs) {
    const auto noise = static_cast<std::int64_t>(hashOf(std::to_string(number)) % 400);
    return (1000 + noise) * (startMs >= 20 * dayMs ? 2 : 1);
}

/// All jobs are in one series, which is the worst case for baselines.
void addJob(Database& database, std::int64_t number, std::int64_t startMs) {
    saveJob(database, EntityId{number},
            {.id = std::to_string(number),
             .name = "etl",
             .seriesKey = "etl",
             .status = JobStatus::Succeeded,
             .startMs = startMs,
             .endMs = startMs + 600 * durationAt(number, startMs)},
            false);
}

/// There are 1,000 statements. Every query has a SQL issue, and one in 21 fails.
void addQuery(Database& database, std::int64_t number, std::int64_t startMs) {
    const bool fails = number % 21 == 0;
    saveQuery(database, EntityId{number},
              {.id = std::to_string(number),
               .engine = Engine::Impala,
               .sql = "SELECT a FROM t" + std::to_string(number % 1000),
               .status = fails ? QueryStatus::OtherFailure : QueryStatus::Succeeded,
               .error = fails ? "Disk error on host " + std::to_string(number) : "",
               .startMs = startMs,
               .durationMs = durationAt(number, startMs)},
              FragmentId{}, false, {});
    markPending(database, Work::QuerySql, number);
}

void timeReading(Database& database) {
    const Transaction reading(database);
    timed("rank findings", [&] { rankFindings(database, {}, 50); });
    timed("list changes, with the causes of 10", [&] {
        const std::vector<Change> changes = loadChanges(database, {});
        for (const Change& change : std::span(changes).first(std::min<std::size_t>(10, changes.size())))
            causesOf(database, change);
    });
    timed("group queries by fingerprint",
          [&] { groupRuns(database, Subject::Query, {}, ColumnId("fingerprint"), 1500); });
    timed("compare two weeks", [&] { comparePeriods(database, {16 * dayMs, 23 * dayMs}, {23 * dayMs, spanMs}); });
    timed("trend of the job series", [&] { loadTrendOfRun(database, EntityId{1}); });
}

bool measure(const std::string& path, std::int64_t jobs) {
    WriteProgress progress;
    const auto writer = CaseWriter::open(path, progress);
    if (!writer)
        return false;
    bool done = true;
    const auto change = [&](std::string_view name, const std::function<void(Database&)>& edit) {
        timed(name, [&] { done = done && (*writer)->change(edit).has_value(); });
    };
    change("store and analyse the jobs", [jobs](Database& database) {
        for (std::int64_t i = 1; i <= jobs; ++i)
            addJob(database, i, i * spanMs / jobs);
    });
    change("store and analyse the queries", [jobs](Database& database) {
        for (std::int64_t i = 1; i <= 10 * jobs; ++i)
            addQuery(database, jobs + i, i * spanMs / (10 * jobs));
    });
    change("one more job", [jobs](Database& database) { addJob(database, 11 * jobs + 1, spanMs + 1); });
    const auto reader = openCase(path, Database::Access::Read);
    if (reader)
        timeReading(**reader);
    return done && reader;
}

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const plumbline::Figure jobs = argc == 3 ? plumbline::parseFigure(argv[2]) : std::nullopt;
    if (jobs <= 0) {
        std::cerr << "usage: plumbline-analysis-scale CASE JOBS\n";
        return 2;
    }
    return plumbline::measure(argv[1], *jobs) ? 0 : 1;
}
