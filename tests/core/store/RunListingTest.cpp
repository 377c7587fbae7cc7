#include "core/store/columns/RunListing.h"

#include "core/analysis/activity/Activity.h"
#include "core/analysis/groups/Groups.h"
#include "core/analysis/series/Trend.h"
#include "core/base/Strings.h"
#include "core/store/Summary.h"
#include "core/store/Verdicts.h"
#include "core/store/columns/RunBlock.h"
#include "core/store/columns/RunCounts.h"
#include "tests/support/MadeCase.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/QueryLogs.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <tuple>

namespace plumbline::test {

/// The case holds twins: each job has a query with the same id, name, times, user, pool, outcome and flags.
class RunListingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void everyColumnSortsByItsValues();
    void bothListsSortAlike();
    void filtersAgreeWithSqlAndWithEachOther();
    void everyPageCountsOutcomesAlike();
    void aRunMayFlagAnyNumberOfChecks();
    void commandsAreHiddenUnlessAskedFor();
    void storedBlocksFollowEveryChange();
    void ranksTextsLikeASort();

private:
    TestCase m_case;
};

namespace {

constexpr std::array bothLists{Subject::Job, Subject::Query};

std::vector<std::string> listedIds(Database& database, Subject subject, const Filter& filter, RunOrder order = {}) {
    std::vector<std::string> ids;
    for (const RunRow& run : loadRunRows(database, subject, listRuns(database, subject, filter, order).ids))
        ids.push_back(run.text("id"));
    return ids;
}

/// What a run should be sorted by, worked out from its row alone. Absent comes last.
std::optional<std::tuple<std::int64_t, std::size_t, std::string>> expectedSortKey(const RunRow& run, ColumnId column) {
    const std::string& text = run.text(column);
    if (column->type == ColumnType::Issues)
        return std::tuple(0, CheckSet(text).size(), "");
    if (!run.number(column) && text.empty())
        return std::nullopt;
    if (column->type != ColumnType::Health)
        return std::tuple(run.number(column).value_or(0), 0, lowered(text));
    const FlaggedChecks checks = flaggedChecksOf(text);
    return std::tuple(static_cast<std::int64_t>(checks.fails.size()), checks.warns.size(), "");
}

Filter randomRunFilter(QRandomGenerator& random) {
    const auto sometimes = [&random] { return random.bounded(5) == 0; };
    Filter filter;
    filter.health = sometimes() ? static_cast<Health>(random.bounded(4)) : Health::Any;
    filter.search = sometimes() ? "t1" : "";
    filter.time = {sometimes() ? Figure(1'000'000) : std::nullopt, sometimes() ? Figure(4'000'000) : std::nullopt};
    filter.outcome = sometimes() ? std::optional(static_cast<Outcome>(random.bounded(3))) : std::nullopt;
    if (sometimes()) {
        filter.jobStatus = JobStatus::Killed;
        filter.queryStatus = QueryStatus::Cancelled;
    }
    filter.check = sometimes() ? "check-" + std::to_string(random.bounded(2)) : "";
    filter.checkResult =
        sometimes() ? std::optional(random.bounded(2) == 0 ? Result::Fail : Result::Warn) : std::nullopt;
    filter.user = sometimes() ? "u1" : "";
    filter.pool = sometimes() ? "etl" : "";
    filter.issue = sometimes() ? "no-filters" : "";
    filter.statementType = sometimes() ? "SELECT" : "";
    filter.statementClass = sometimes() ? "DDL" : "";
    filter.table = sometimes() ? "t2" : "";
    return filter;
}

/// What `randomRunFilter` may ask of queries, in SQL.
std::string whereOf(const Filter& filter) {
    const auto flagged = [](const std::string& which) {
        return "id IN (SELECT subject_id FROM flags WHERE " + which + ")";
    };
    const std::array<std::string, 4> healths{"1", flagged("result = 'fail'"), flagged("result = 'warn'"),
                                             "status = 'succeeded' AND NOT " + flagged("result = 'fail'")};
    constexpr std::array outcomes{"status = 'succeeded'", "status NOT IN ('succeeded', 'running')",
                                  "status = 'running'"};
    std::string where = healths.at(std::to_underlying(filter.health));
    const auto add = [&where](bool asked, const std::string& sql) { where += asked ? " AND " + sql : ""; };
    add(filter.outcome.has_value(), outcomes.at(std::to_underlying(filter.outcome.value_or(Outcome::Unknown))));
    add(!filter.search.empty(), "sql LIKE '% t1'");
    add(filter.time.sinceMs.has_value(), "start_ms >= 1000000");
    add(filter.time.untilMs.has_value(), "start_ms < 4000000");
    add(filter.queryStatus.has_value(), "status = 'cancelled'");
    add(!filter.check.empty(), flagged("check_id = '" + filter.check + "' AND result LIKE '" +
                                       std::string(filter.checkResult ? nameOf(*filter.checkResult) : "%") + "'"));
    add(!filter.user.empty(), "user = 'u1'");
    add(!filter.pool.empty(), "pool = 'etl'");
    add(!filter.issue.empty(), "sql_issues LIKE '%no-filters%'");
    add(!filter.statementType.empty(), "statement_type = 'SELECT'");
    add(!filter.statementClass.empty(), "statement_class = 'DDL'");
    add(!filter.table.empty(), "parsed AND sql LIKE '% t2'");
    return where;
}

/// Whether every stored column equals what the table gives.
bool blocksAreCurrent(Database& database) {
    std::size_t rows = 0;
    for (const Subject subject : bothLists) {
        for (const auto& [number, stale] : listBlocks(database, subject)) {
            RunBlock stored(database, subject, number, stale);
            RunBlock scanned(database, subject, number, Stale::All);
            for (const ColumnId column : columnsOf(subject))
                if (stale != Stale::None || encodeColumn(stored[column]) != encodeColumn(scanned[column]))
                    return false;
            rows += stored["entity"].values.size();
        }
    }
    return database.value<std::size_t>("SELECT (SELECT count(*) FROM queries) + (SELECT count(*) FROM jobs)") == rows;
}

std::vector<Verdict> madeUpFlags(std::size_t fails, std::size_t warns) {
    std::vector<Verdict> verdicts(fails + warns);
    for (std::size_t i = 0; i < verdicts.size(); ++i)
        verdicts[i] = {.check = "check-" + std::to_string(i), .result = i < fails ? Result::Fail : Result::Warn};
    return verdicts;
}

} // namespace

void RunListingTest::initTestCase() {
    QRandomGenerator random(11);
    const auto pick = [&random]<class T>(std::initializer_list<T> choices) {
        return choices.begin()[random.bounded(static_cast<int>(choices.size()))];
    };
    std::vector<MadeJob> jobs(90);
    std::vector<QueryRecord> queries(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        Job& job = jobs[i].job = {.id = "run-" + std::to_string(i)};
        job.name =
            std::string(pick({"select * from t", "DROP table t", "delete from t", "selct t"})) + pick({"1", "2", "3"});
        job.user = pick({"", "u1", "u2", "U3", "U0"});
        job.queue = pick({"", "etl", "Adhoc"});
        job.environment = pick({"", "prod"});
        const auto [ofJob, ofQuery] = pick({std::pair(JobStatus::Succeeded, QueryStatus::Succeeded),
                                            std::pair(JobStatus::Succeeded, QueryStatus::Succeeded),
                                            std::pair(JobStatus::Failed, QueryStatus::OtherFailure),
                                            std::pair(JobStatus::Killed, QueryStatus::Cancelled),
                                            std::pair(JobStatus::Incomplete, QueryStatus::Running)});
        job.status = ofJob;
        job.startMs = pick({Figure(), Figure(1'000'000), Figure(4'000'000), Figure(random.bounded(5'000'000))});
        if (job.startMs && ofJob != JobStatus::Incomplete)
            job.endMs = *job.startMs + pick({0, 500, random.bounded(1'000'000)});
        job.totals.inputBytes = pick({Figure(), Figure(0), Figure(random.bounded(1'000'000))});
        queries[i].query = {.id = job.id,
                            .engine = Engine::Spark,
                            .sql = job.name,
                            .user = job.user,
                            .pool = job.queue,
                            .environment = job.environment,
                            .status = ofQuery,
                            .startMs = job.startMs,
                            .durationMs = job.durationMs(),
                            .bytesRead = job.totals.inputBytes};
    }
    const std::vector<EntityId> jobIds = addJobs(m_case, jobs);
    const std::vector<EntityId> queryIds = addQueries(m_case, queries);
    changeCase(m_case, [&](Database& database) {
        database.execute("UPDATE queries SET checked = 1");
        for (std::size_t i = 0; i < jobIds.size(); ++i) {
            saveVerdicts(database, jobIds[i], VerdictSet::JobChecks, madeUpFlags(i % 3, i % 4));
            saveVerdicts(database, queryIds[i], VerdictSet::QueryChecks, madeUpFlags(i % 3, i % 4));
        }
    });
    QVERIFY(blocksAreCurrent(m_case.database()));
}

void RunListingTest::everyColumnSortsByItsValues() {
    Database& database = m_case.database();
    for (const Subject subject : bothLists) {
        for (const ColumnId column : listedColumnsOf(subject)) {
            for (const bool descending : {false, true}) {
                const std::vector<RunRow> runs =
                    loadRunRows(database, subject, listRuns(database, subject, {}, {column, descending}).ids);
                QCOMPARE(runs.size(), 90U);
                const auto comesBefore = [&](const RunRow& first, const RunRow& second) {
                    const auto a = expectedSortKey(first, column);
                    const auto b = expectedSortKey(second, column);
                    if (a == b)
                        return first.number("start") > second.number("start");
                    return a && (!b || (descending ? a > b : a < b));
                };
                QVERIFY2(std::ranges::is_sorted(runs, comesBefore), std::string(column->id).c_str());
            }
        }
    }
}

void RunListingTest::bothListsSortAlike() {
    Database& database = m_case.database();
    int shared = 0;
    for (const ColumnId column : listedColumnsOf(Subject::Job)) {
        // The two have different words for their statuses.
        if (!column->existsIn(Subject::Query) || column->type == ColumnType::Status)
            continue;
        ++shared;
        for (const bool descending : {false, true})
            QVERIFY2(listedIds(database, Subject::Job, {}, {column, descending}) ==
                         listedIds(database, Subject::Query, {}, {column, descending}),
                     std::string(column->id).c_str());
    }
    QVERIFY(shared >= 10);

    // Ranks that were made beforehand give the same order, under a filter too.
    for (const Subject subject : bothLists) {
        const TitleRanks titles(database, subject);
        for (const Filter& filter : {Filter{}, Filter{.user = "u1"}})
            QVERIFY(listRuns(database, subject, filter, {"title", true}, &titles).ids ==
                    listRuns(database, subject, filter, {"title", true}).ids);
    }

    // The first click on Health puts the least healthy first.
    const RunOrder firstClick{"health", ColumnId("health")->sortsDownFirst()};
    for (const Subject subject : bothLists) {
        const FlaggedChecks worst =
            loadFlaggedChecks(database, listRuns(database, subject, {}, firstClick).ids.front());
        QCOMPARE(worst.fails.size(), 2U);
        QCOMPARE(worst.warns.size(), 3U);
    }
}

void RunListingTest::filtersAgreeWithSqlAndWithEachOther() {
    Database& database = m_case.database();
    QRandomGenerator random(12);
    int filled = 0;
    for (int round = 0; round < 250; ++round) {
        Filter filter = randomRunFilter(random);
        const std::vector<EntityId> expected =
            database.column<EntityId>("SELECT id FROM queries JOIN query_details USING (id) WHERE " + whereOf(filter) +
                                      " ORDER BY start_ms NULLS LAST, id");
        QVERIFY2(listRuns(database, Subject::Query, filter).ids == expected, whereOf(filter).c_str());
        QCOMPARE(countRuns(database, Subject::Query, filter).of(filter.health), std::ssize(expected));
        filled += expected.empty() ? 0 : 1;

        filter.issue = filter.statementType = filter.statementClass = filter.table = "";
        const std::vector<std::string> jobs = listedIds(database, Subject::Job, filter);
        QVERIFY2(jobs == listedIds(database, Subject::Query, filter), whereOf(filter).c_str());
        if (filter.check.empty())
            continue;
        const RunCounts counts = countRuns(database, Subject::Job, filter);
        QCOMPARE(counts.fails.of(filter.check) + counts.warns.of(filter.check), std::ssize(jobs));
    }
    QVERIFY(filled > 100);
}

void RunListingTest::everyPageCountsOutcomesAlike() {
    Database& database = m_case.database();
    const std::int64_t failed =
        database.value<std::int64_t>("SELECT count(*) FROM jobs WHERE status IN ('failed', 'killed')").value_or(0);
    const std::int64_t incomplete = countRuns(database, Subject::Job, {}).statuses.of(JobStatus::Incomplete);
    QVERIFY(failed > 0 && incomplete > 0);
    const PeriodFigures overview = headlineOf(loadRunSummaries(database, {}), {}).current;
    QCOMPARE(overview.jobs.failed, failed);
    QCOMPARE(overview.queries.failed, failed);
    const Summary report =
        summarise(database, listRuns(database, Subject::Job, {}).ids, listRuns(database, Subject::Query, {}).ids, {});
    QCOMPARE(report.failedJobs, failed);
    QCOMPARE(report.failedQueries, failed);
    for (const Subject subject : bothLists) {
        QCOMPARE(std::ssize(listRuns(database, subject, {.outcome = Outcome::Failed}).ids), failed);
        const RunCounts counts = countRuns(database, subject, {});
        QCOMPARE(counts.outcomes.of(Outcome::Unknown), incomplete);
        // "Failed to Finish" is the one filter that also takes incomplete jobs.
        QCOMPARE(counts.of(Health::Unsuccessful), failed + (subject == Subject::Job ? incomplete : 0));
        for (const ColumnId column : columnsOf(subject)) {
            if (!column->groups())
                continue;
            std::int64_t inGroups = 0;
            for (const RunGroup& group : groupRuns(database, subject, {}, column, {})) {
                inGroups += group.failures;
                const Filter rows = narrowedTo({.outcome = Outcome::Failed}, group);
                QCOMPARE(std::ssize(listRuns(database, subject, rows).ids), group.failures);
            }
            // A run counts in the group of each of its checks.
            const bool overlap = column->type == ColumnType::Health || column->type == ColumnType::Issues;
            QVERIFY2(overlap ? inGroups >= failed : inGroups == failed, std::string(column->id).c_str());
        }
    }
    for (const RunRow& query : loadRunRows(database, Subject::Query, listRuns(database, Subject::Query, {}).ids)) {
        const Trend trend = loadTrendOfRun(database, query.id()).value();
        if (const auto run = std::ranges::find(trend.runs, query.id(), &TrendRun::id); run != trend.runs.end())
            QCOMPARE(run->completed, query.text("outcome") == "succeeded");
    }
}

void RunListingTest::aRunMayFlagAnyNumberOfChecks() {
    TestCase test;
    const std::vector<EntityId> jobs = addJobs(test, {madeRun("a", 0, 1), madeRun("b", 1, 1)});
    changeCase(test, [&](Database& database) {
        saveVerdicts(database, jobs[0], VerdictSet::JobChecks, madeUpFlags(0, 200));
        saveVerdicts(database, jobs[1], VerdictSet::JobChecks, madeUpFlags(1, 0));
    });
    Database& database = test.database();
    QVERIFY(listRuns(database, Subject::Job, {.check = "check-199"}).ids == std::vector{jobs[0]});
    QVERIFY(listRuns(database, Subject::Job, {.check = "check-"}).ids.empty());
    QCOMPARE(countRuns(database, Subject::Job, {}).warns.all().size(), 200U);
    QVERIFY(listRuns(database, Subject::Job, {}, {"health", true}).ids.front() == jobs[1]);
}

void RunListingTest::commandsAreHiddenUnlessAskedFor() {
    TestCase test;
    std::vector<QueryRecord> records(2);
    records[0].query = madeQuery("work", "SELECT 1", 1000, 10);
    records[1].query = madeQuery("command", "SET a = 1", 2000, 1);
    records[1].query.ranNoTasks = true;
    const std::vector<EntityId> ids = addQueries(test, records);
    Database& database = test.database();
    QVERIFY(listRuns(database, Subject::Query, {}).ids == std::vector{ids[0]});
    QVERIFY(listRuns(database, Subject::Query, {.showsCommands = true}).ids == ids);
    QVERIFY(listRuns(database, Subject::Query, {.ids = ids}).ids == ids);
    const RunCounts counts = countRuns(database, Subject::Query, {});
    QCOMPARE(counts.of(Health::Any), 1);
    QCOMPARE(counts.commands, 1);
}

void RunListingTest::storedBlocksFollowEveryChange() {
    TestCase test;
    const auto issues = [&test](const char* id) {
        return listRuns(test.database(), Subject::Query, {.issue = id}).ids.size();
    };
    const ImportId first = test.import({test.write("a.sql", "INSERT INTO t VALUES (1); SELECT a FROM big")}).imports[0];
    test.import({test.write("long.csv", queryLogOf("long", idsInBlock + 10))});
    QCOMPARE(listBlocks(test.database(), Subject::Query).size(), 2U);
    QVERIFY(blocksAreCurrent(test.database()));

    // Later queries give an earlier one an issue, and so do later facts.
    test.import({test.write("b.sql", QByteArray("INSERT INTO t VALUES (1);").repeated(200))});
    QCOMPARE(issues("many-single-row-inserts"), 201U);
    QVERIFY(blocksAreCurrent(test.database()));
    test.import({test.write("facts.csv", "table,rows,partitions,partition_columns\nbig,900000000,900,day\n")});
    QVERIFY(blocksAreCurrent(test.database()));

    test.import(
        {test.write("profile.txt", MadeProfile().event("Completed admission", 9000).printed(ProfileForm::Text))});
    QCOMPARE(countRuns(test.database(), Subject::Query, {}).of(Health::Any), idsInBlock + 213);
    QVERIFY(test.writer()->setThresholds({.strict = true}));
    QVERIFY(blocksAreCurrent(test.database()));
    QVERIFY(test.writer()->removeImport(first));
    QCOMPARE(issues("many-single-row-inserts"), 200U);
    QVERIFY(blocksAreCurrent(test.database()));
}

void RunListingTest::ranksTextsLikeASort() {
    QRandomGenerator random(13);
    StoredColumn column;
    for (int row = 0; row < 20'000; ++row) {
        std::string text(random.bounded(3) * 8, 'x');
        for (int letters = random.bounded(12); letters > 0; --letters)
            text += std::array{'a', 'b', '\xC3'}.at(random.bounded(3));
        column.values.push_back(column.addText(text));
    }
    StoredColumn ranked = decodeColumn(encodeColumn(column));
    rankTexts(ranked);
    std::vector<std::pair<std::string_view, std::int64_t>> sorted;
    sorted.reserve(column.values.size());
    for (std::size_t row = 0; row < column.values.size(); ++row)
        sorted.emplace_back(column.text(row), ranked.values[row]);
    std::ranges::sort(sorted);
    QCOMPARE(sorted.front().second, StoredColumn::absent);
    for (std::size_t i = 1; i < sorted.size(); ++i)
        QVERIFY((sorted[i - 1].first <=> sorted[i].first) == (sorted[i - 1].second <=> sorted[i].second));
}

PLUMBLINE_TEST(RunListingTest)

} // namespace plumbline::test

#include "RunListingTest.moc"
