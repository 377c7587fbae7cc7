#include "core/analysis/changes/Changes.h"
#include "core/analysis/series/Trend.h"
#include "core/report/Wording.h"
#include "core/store/Jobs.h"
#include "core/store/Verdicts.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {

class SeriesTest : public QObject {
    Q_OBJECT
private slots:
    void baselineNeedsThreeSuccessfulRuns();
    void baselineForgetsAfterThirtyRuns();
    void importOrderChangesNothing();
    void oneMoreRunRewritesOnlyWhatItAffects();
    void strictModeComparesNamesAsWritten();
    void emptySeriesIsRemoved();
    void pinnedBaselineHoldsForLaterRuns();
    void changeNamesTheStageAndTheSetting();
    void changeNamesAnUnusualCommit();
    void queriesHaveTrendsAndChanges();
    void changeOfAJobAndItsQueryIsListedOnce();
};

namespace {

std::vector<MadeJob> nightlyRuns(const std::vector<int>& minutes) {
    std::vector<MadeJob> runs;
    runs.reserve(minutes.size());
    for (const int taken : minutes)
        runs.push_back(madeRun("etl", static_cast<int>(runs.size()), taken * minuteMs));
    return runs;
}

/// At noon on the day of its number.
QByteArray deltaCommit(int version, const char* operation, int files) {
    QByteArray lines;
    const auto add = [&lines](const char* action, const QJsonObject& fields) {
        lines += QJsonDocument(QJsonObject{{action, fields}}).toJson(QJsonDocument::Compact) + '\n';
    };
    add("commitInfo", {{"timestamp", qint64{version * dayMs + 12 * hourMs}}, {"operation", operation}});
    if (version == 0) {
        add("protocol", {{"minReaderVersion", 1}, {"minWriterVersion", 2}});
        add("metaData", {{"id", "t"}, {"schemaString", "{\"type\":\"struct\",\"fields\":[]}"}});
    }
    for (int i = 0; i < files; ++i)
        add("add", {{"path", QStringLiteral("%1-%2").arg(version).arg(i)}, {"size", 1024}, {"dataChange", true}});
    return lines;
}

Verdict durationVerdict(TestCase& testCase, EntityId job) {
    const Transaction reading(testCase.database());
    return loadVerdicts(testCase.database(), job).at(0);
}

QString durationResults(TestCase& testCase, const std::vector<EntityId>& jobs) {
    QStringList results;
    for (const EntityId job : jobs)
        results += toQString(nameOf(durationVerdict(testCase, job).result));
    return results.join(' ');
}

} // namespace

void SeriesTest::baselineNeedsThreeSuccessfulRuns() {
    TestCase testCase;
    std::vector<MadeJob> runs = nightlyRuns({20, 1, 20, 20, 21, 40, 40, 40});
    runs[1].job.status = JobStatus::Failed;
    runs[6].job.status = JobStatus::Incomplete;
    runs[7].job.seriesKey.clear();
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    QCOMPARE(durationResults(testCase, ids), "unknown unknown unknown unknown pass fail unknown unknown");
    QCOMPARE(Wording::forPrograms()(durationVerdict(testCase, ids[5]).message),
             "The run took 40 min, 100% longer than the median of 20 min over 4 earlier runs.");
}

void SeriesTest::baselineForgetsAfterThirtyRuns() {
    TestCase testCase;
    std::vector<int> minutes(40, 20);
    minutes.resize(57, 60);
    const std::vector<EntityId> ids = addJobs(testCase, nightlyRuns(minutes));
    QCOMPARE(durationResults(testCase, {ids[54], ids[55], ids[56]}), "fail fail pass");
    QCOMPARE(durationVerdict(testCase, ids[55]).impactMs, 20 * minuteMs);
}

void SeriesTest::importOrderChangesNothing() {
    std::vector<MadeJob> runs = nightlyRuns({20, 22, 19, 20, 41, 40, 39, 40});
    runs.push_back(runs[3]);
    runs.back().job.id = "etl-3-twin";
    TestCase together;
    addJobs(together, runs);
    TestCase backwards;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        addJobs(backwards, {*run});
    QCOMPARE(backwards.report(), together.report());
}

void SeriesTest::oneMoreRunRewritesOnlyWhatItAffects() {
    TestCase testCase;
    const std::vector<MadeJob> runs = nightlyRuns({20, 20, 20, 20, 20});
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    // A verdict that is taken away behind the analysis's back shows whether it is written again.
    changeCase(testCase, [&](Database& database) { saveVerdicts(database, ids[3], VerdictSet::Baselines, {}); });
    addJobs(testCase, {madeRun("etl", 9, 20 * minuteMs)});
    QCOMPARE(durationVerdict(testCase, ids[3]).check, "task-retries");
    addJobs(testCase, {runs[3]});
    QCOMPARE(durationVerdict(testCase, ids[3]).check, "baseline-duration");
}

void SeriesTest::strictModeComparesNamesAsWritten() {
    TestCase testCase;
    std::vector<MadeJob> runs = nightlyRuns({4, 4, 4, 6, 6});
    runs[4].job.strictSeriesKey = "etl 2026-01-05";
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    QCOMPARE(durationResults(testCase, {ids[3], ids[4]}), "warn warn");
    QVERIFY(durationVerdict(testCase, ids[3]).failsInStrictMode);
    QVERIFY(!durationVerdict(testCase, ids[4]).failsInStrictMode);
    QVERIFY(testCase.writer()->setThresholds({.strict = true}));
    QCOMPARE(durationResults(testCase, {ids[3], ids[4]}), "fail unknown");
}

void SeriesTest::emptySeriesIsRemoved() {
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, nightlyRuns({10, 10, 10, 20, 20, 20}));
    const SeriesId series = *loadRunName(testCase.database(), ids[0])->series;
    QCOMPARE(loadChanges(testCase.database(), {}).size(), 1U);
    changeCase(testCase, [&ids](Database& database) {
        for (const EntityId id : ids)
            removeJob(database, id);
    });
    QVERIFY(!loadSeries(testCase.database(), series));
    QCOMPARE(testCase.database().value<int>("SELECT count(*) FROM changes"), 0);
}

void SeriesTest::pinnedBaselineHoldsForLaterRuns() {
    TestCase testCase;
    std::vector<EntityId> ids = addJobs(testCase, nightlyRuns({20, 20, 40, 40, 40, 40}));
    const SeriesId series = *loadRunName(testCase.database(), ids[0])->series;
    changeCase(testCase, [&](Database& database) { pinBaseline(database, series, std::span(ids).first(2)); });
    ids.push_back(addJobs(testCase, {madeRun("etl", 7, 21 * minuteMs)}).front());
    QCOMPARE(durationResults(testCase, ids), "pass pass fail fail fail fail pass");

    const TrendRun last = loadTrend(testCase.database(), series)->runs.back();
    QCOMPARE(last.points[Metric::Duration].median, 20.0 * minuteMs);
    QCOMPARE(last.points[Metric::Duration].high, 25.0 * minuteMs);
    changeCase(testCase, [&](Database& database) { pinBaseline(database, series, {}); });
    QCOMPARE(durationResults(testCase, {ids[5], ids[6]}), "pass fail");
}

void SeriesTest::changeNamesTheStageAndTheSetting() {
    TestCase testCase;
    std::vector<MadeJob> runs = nightlyRuns(std::vector(10, 10));
    for (int day = 0; day < 10; ++day) {
        MadeJob& run = runs[day];
        Stage& join = run.addStage(std::to_string(day), {madeTask(*run.job.endMs, (day < 6 ? 5 : 25) * minuteMs)});
        join.name = join.signature = "join";
        run.job.detail.settings = {{"spark.sql.shuffle.partitions", day < 6 ? "800" : "8"},
                                   {"spark.app.id", run.job.id},
                                   {"spark.custom.batch", std::to_string(day)}};
    }
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    Database& database = testCase.database();
    const Transaction reading(database);
    const std::vector<Change> changes = loadChanges(database, {});
    QCOMPARE(changes.size(), 1U);
    QCOMPARE(changes[0].first, ids[6]);
    QCOMPARE(lostMs(changes[0]), 80 * minuteMs);
    const Wording words = Wording::forPrograms();
    QCOMPARE(words(describeChange(changes[0])), "Duration rose from 15 min to 35 min on 1970-01-07 00:00.");
    QCOMPARE(words(Message::lines(causesOf(database, changes[0]))),
             "Stage 9 (join) went from 5 min to 25 min.\n"
             "Coincides with spark.sql.shuffle.partitions changing from 800 to 8.");
    QVERIFY(loadChanges(database, {.untilMs = 6 * dayMs}).empty());
}

void SeriesTest::changeNamesAnUnusualCommit() {
    TestCase testCase;
    std::vector<MadeJob> runs = nightlyRuns({10, 10, 10, 10, 30, 30, 30, 10, 10, 10});
    for (MadeJob& run : runs)
        run.job.detail.tables = {{.table = "orders", .scans = 1}};
    addJobs(testCase, runs);
    for (int version = 0; version < 10; ++version)
        testCase.write(QStringLiteral("orders/_delta_log/%1.json").arg(version, 20, 10, QChar('0')),
                       deltaCommit(version, version == 3 ? "MERGE" : "WRITE",
                                   version == 0   ? 20
                                   : version == 3 ? 40
                                                  : 1));
    testCase.import({QFileInfo(testCase.casePath()).dir().filePath("orders")});

    Database& database = testCase.database();
    const Transaction reading(database);
    const std::vector<Change> changes = loadChanges(database, {});
    QCOMPARE(changes.size(), 2U);
    QCOMPARE(
        Wording::forPrograms()(causesOf(database, changes[0]).back()),
        "Coincides with version 3 of orders (MERGE, 1970-01-04 12:00). Its files went from 22 (22 KB) to 62 (62 KB).");
    QCOMPARE(causesOf(database, changes[1]).size(), 1U);
}

void SeriesTest::queriesHaveTrendsAndChanges() {
    TestCase testCase;
    std::vector<QueryRecord> records;
    for (int day = 0; day < 8; ++day) {
        const std::string id = std::to_string(day);
        Query query = madeQuery(id, "SELECT a FROM t WHERE day = " + id, day * dayMs, day < 4 ? 2000 : 9000);
        query.queuedMs = day < 4 ? 0 : 7000;
        records.push_back({.query = query});
    }
    const std::vector<EntityId> ids = addQueries(testCase, records);
    const Transaction reading(testCase.database());
    const Trend trend = loadTrendOfRun(testCase.database(), ids[0]).value();
    QCOMPARE(trend.runs.size(), 8U);
    QCOMPARE(trend.runs[4].points[Metric::Duration].result, Result::Warn);
    QCOMPARE(trend.runs[4].points[Metric::Input].result, Result::Unknown);
    QCOMPARE(trend.changes.size(), 1U);
    QCOMPARE(Wording::forPrograms()(Message::lines(causesOf(testCase.database(), trend.changes[0]))),
             "Waiting went from 0 ms to 7 s.");
}

void SeriesTest::changeOfAJobAndItsQueryIsListedOnce() {
    const std::vector<MadeJob> runs = nightlyRuns({10, 10, 10, 20, 20, 20});
    std::vector<QueryRecord> records;
    for (const MadeJob& run : runs) {
        records.push_back({.query = madeQuery(run.job.id + ":0", "SELECT 1", *run.job.startMs, *run.job.durationMs())});
        records.back().query.jobIds = {run.job.id};
    }
    TestCase testCase;
    const std::vector<EntityId> jobs = addJobs(testCase, runs);
    const std::vector<EntityId> queries = addQueries(testCase, records);
    const Transaction reading(testCase.database());
    const std::vector<Change> changes = loadChanges(testCase.database(), {});
    QCOMPARE(changes.size(), 1U);
    QCOMPARE(changes[0].first, jobs[3]);
    QCOMPARE(loadTrendOfRun(testCase.database(), queries[0]).value().changes.size(), 1U);
}

PLUMBLINE_TEST(SeriesTest)

} // namespace plumbline::test

#include "SeriesTest.moc"
