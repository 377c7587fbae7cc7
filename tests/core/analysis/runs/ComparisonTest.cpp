#include "core/analysis/changes/Changes.h"
#include "core/analysis/compare/PeriodComparison.h"
#include "core/analysis/groups/Groups.h"
#include "core/analysis/time/TimeBreakdown.h"
#include "core/report/ComparisonReport.h"
#include "core/store/Verdicts.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <random>

namespace plumbline::test {

class ComparisonTest : public QObject {
    Q_OBJECT
private slots:
    void criticalPathFollowsWhatWasWaitedFor();
    void timeAlwaysAddsUp();
    void stagesArePairedByWhatTheyDo();
    void operatorsArePairedAcrossAChangedPlan();
    void replacedWorkIsNoPureSaving();
    void nothingSavesMoreThanTheRun();
    void filesPartitionsAndRowsReadAreCompared();
    void droppedTaskEventsAreNoDifference();
    void aChangeCarriesTheSettingBehindIt();
    void refusalsSayWhy();
    void periods();
    void groups();
};

namespace {

void addNamedStage(MadeJob& run, const char* does, std::int64_t startMs, int minutes) {
    Stage& stage = run.addStage(std::to_string(run.stages.size()), {madeTask(startMs, minutes * minuteMs)});
    stage.name = stage.signature = does;
}

RunComparison compareMadeJobs(const MadeJob& before, const MadeJob& after) {
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, {before, after});
    const Transaction reading(testCase.database());
    return compareRuns(testCase.database(), ids[0], ids[1]).value();
}

} // namespace

void ComparisonTest::criticalPathFollowsWhatWasWaitedFor() {
    MadeJob made(Engine::MapReduce);
    made.job.detail.launchMs = 10;
    made.addStage("side", {madeTask(20, 10)});
    made.addStage("map", {madeTask(15, 20), madeTask(40, 20)});
    made.addStage("reduce", {madeTask(25, 65)}).parents = {"side", "map"};
    made.job.endMs = 100;
    const TimeBreakdown time = *breakDownTime(made.job, made.stages, [&](std::size_t i) { return made.tasks[i]; });
    QCOMPARE(time.waitingMs, 10 + 5);
    QCOMPARE(time.driverOnlyMs, 5 + 10);
    QCOMPARE(time.criticalPath.size(), 2U);
    QCOMPARE(time.criticalPath[0].id, "map");
    QCOMPARE(time.criticalPath[0].runningMs, 40);
    QCOMPARE(time.criticalPath[1].runningMs, 30);
}

void ComparisonTest::timeAlwaysAddsUp() {
    std::mt19937 random(1);
    const auto below = [&random](unsigned limit) { return static_cast<std::int64_t>(random() % limit); };
    for (int round = 0; round < 500; ++round) {
        MadeJob made;
        for (std::int64_t i = below(8); i > 0; --i) {
            Stage& stage = made.addStage(std::to_string(below(5)),
                                         {madeTask(below(9000), below(3000)), madeTask(below(9000), below(3000))});
            stage.parents = {std::to_string(below(5)), std::to_string(below(5))};
            stage.endMs = below(10) == 0 ? Figure() : stage.endMs;
        }
        made.job.startMs = below(2000);
        made.job.endMs = 2000 + below(12000);
        made.job.detail.launchMs = below(3000);
        const TimeBreakdown time = *breakDownTime(made.job, made.stages, [&](std::size_t i) { return made.tasks[i]; });
        QCOMPARE(time.waitingMs + time.driverOnlyMs + time.stagesMs, *made.job.durationMs());
        std::int64_t cursor = *made.job.startMs;
        for (const TimeSlice& slice : time.slices)
            QCOMPARE(slice.beginMs, std::exchange(cursor, slice.endMs));
        QCOMPARE(cursor, *made.job.endMs);
    }
}

void ComparisonTest::stagesArePairedByWhatTheyDo() {
    const auto addStep = [](MadeJob& run, const char* id, const char* does, int minutes) {
        Stage& stage = run.addStage(id, {madeTask(*run.job.endMs, minutes * minuteMs)});
        stage.name = stage.signature = does;
    };
    MadeJob before = madeRun("etl", 0, minuteMs);
    addStep(before, "1", "join", 5);
    addStep(before, "2", "write", 2);
    before.job.detail = {.engineVersion = "3.4.1", .settings = {{"spark.executor.memory", "8g"}}};
    MadeJob after = madeRun("etl", 1, minuteMs);
    addStep(after, "1", "sort\x1b[2J", 3);
    addStep(after, "2", "join", 25);
    addStep(after, "3", "write", 2);
    after.job.detail = {.engineVersion = "3.5.0", .settings = {{"spark.executor.memory", "2g"}}};
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, {before, after});

    const Transaction reading(testCase.database());
    const RunComparison comparison = compareRuns(testCase.database(), ids[0], ids[1]).value();
    const QJsonObject json = QJsonDocument::fromJson(comparisonJson(comparison, Wording::forPrograms())).object();
    QCOMPARE(json["parts"][0]["before_id"], "1");
    QCOMPARE(json["parts"][0]["after_id"], "2");
    QCOMPARE(json["parts"][0]["figures"][0]["difference"].toInteger(), 20 * minuteMs);
    QVERIFY(json["parts"][1]["before_id"].isNull());
    QCOMPARE(json["totals"][0]["measure"], "duration_ms");
    QCOMPARE(json["causes"], (QJsonArray{"Stage 2 (join) went from 5 min to 25 min.",
                                         "Coincides with spark.executor.memory changing from 8g to 2g.",
                                         "Coincides with the engine's version changing from 3.4.1 to 3.5.0."}));
    const QString text = comparisonText(comparison, Wording::forPrograms());
    QVERIFY2(text.simplified().contains("Duration 8 min 31 min +23 min +288%"), qPrintable(text));
    QVERIFY(!text.contains('\x1b'));
}

void ComparisonTest::operatorsArePairedAcrossAChangedPlan() {
    const char* sql = "SELECT 1 FROM a JOIN b ON a.k = b.k";
    const auto planOf = [](std::int64_t id, const char* strategy, double ms, const Operator& left,
                           const Operator& right) {
        Plan plan{{{.id = id, .title = "HASH JOIN", .inputs = {0, 1}, .timeMs = ms, .join = {.strategy = strategy}},
                   left,
                   right}};
        plan.operators[2].id = 1;
        return plan;
    };
    const Operator a{.title = "SCAN HDFS", .table = "a", .timeMs = 900};
    const Operator b{.title = "SCAN HDFS", .table = "b", .timeMs = 100};
    const QueryRecord before{.query = madeQuery("q1", sql, 0, 2000), .plan = planOf(2, "PARTITIONED", 500, a, b)};
    const QueryRecord after{.query = madeQuery("q2", sql, 1, 9000), .plan = planOf(5, "BROADCAST", 7500, b, a)};
    TestCase testCase;
    const std::vector<EntityId> ids = addQueries(testCase, {before, after});
    const Transaction reading(testCase.database());
    const RunComparison comparison = compareRuns(testCase.database(), ids[0], ids[1]).value();
    QCOMPARE(comparison.parts.size(), 3U);
    QCOMPARE(comparison.parts[1].growth(Measure::Duration), 0);
    QCOMPARE(Wording::forPrograms()(Message::lines(comparison.causes)),
             "Operator 5 HASH JOIN, BROADCAST (b, a) went from 500 ms to 7.5 s.\n"
             "The plan changed: it now has HASH JOIN, BROADCAST (b, a), and no longer HASH JOIN, PARTITIONED (a, b).");
}

void ComparisonTest::replacedWorkIsNoPureSaving() {
    const auto causesWith = [](const std::vector<std::pair<const char*, int>>& laterStages) {
        MadeJob before = madeRun("etl", 0, minuteMs);
        addNamedStage(before, "shuffle join", *before.job.endMs, 10);
        MadeJob after = madeRun("etl", 1, laterStages.empty() ? 4 * minuteMs : minuteMs);
        for (const auto& [does, minutes] : laterStages)
            addNamedStage(after, does, *after.job.endMs, minutes);
        return Wording::forPrograms()(Message::lines(compareMadeJobs(before, after).causes));
    };
    QCOMPARE(causesWith({{"broadcast", 1}, {"broadcast join", 3}}),
             "Stage 1 (shuffle join) took 10 min, and was replaced by Stage 2 (broadcast join) with one more, taking 4 "
             "min.");
    QCOMPARE(causesWith({}), "Stage 1 (shuffle join) took 10 min and is gone. The run as a whole saves 7 min.");
}

void ComparisonTest::nothingSavesMoreThanTheRun() {
    // Five repeats of ten minutes ran side by side, so they held the run up for ten minutes and not for fifty.
    MadeJob before = madeRun("etl", 0, minuteMs);
    for (int repeat = 0; repeat < 5; ++repeat)
        addNamedStage(before, "scan", minuteMs, 10);
    QCOMPARE(Wording::forPrograms()(Message::lines(compareMadeJobs(before, madeRun("etl", 1, minuteMs)).causes)),
             "Stage 1 (scan) is gone, which saves 10 min.");

    // A stage that ran beside a longer one is not why the run got faster.
    MadeJob beside = madeRun("etl", 0, 20 * minuteMs);
    addNamedStage(beside, "side", minuteMs, 15);
    QCOMPARE(Wording::forPrograms()(Message::lines(compareMadeJobs(beside, madeRun("etl", 1, 10 * minuteMs)).causes)),
             "Stage load went from 20 min to 10 min.");
}

void ComparisonTest::filesPartitionsAndRowsReadAreCompared() {
    const auto scanning = [](const char* id, std::int64_t ms, double partitions) {
        Operator scan{.kind = OperatorKind::Scan, .title = "SCAN HDFS", .table = "a", .rows = 10};
        scan.metrics.add(OperatorMetric::PartitionsRead, partitions);
        scan.metrics.add(OperatorMetric::FilesRead, partitions * 4);
        scan.metrics.add(OperatorMetric::RowsRead, partitions * 1000);
        return QueryRecord{.query = madeQuery(id, "SELECT 1 FROM a", ms, ms), .plan = Plan{{scan}}};
    };
    TestCase testCase;
    const std::vector<EntityId> ids = addQueries(testCase, {scanning("q1", 1000, 1), scanning("q2", 9000, 365)});
    const Transaction reading(testCase.database());
    QCOMPARE(
        Wording::forPrograms()(Message::lines(compareRuns(testCase.database(), ids[0], ids[1]).value().causes)),
        "Rows read went from 1,000 to 365,000.\nPartitions read went from 1 to 365.\nFiles read went from 4 to 1,460.");
}

void ComparisonTest::droppedTaskEventsAreNoDifference() {
    std::vector<MadeJob> runs;
    for (int day = 0; day < 10; ++day) {
        MadeJob& run = runs.emplace_back(madeRun("etl", day, 10 * minuteMs));
        run.job.detail.lacksTaskEvents = day >= 5;
        run.job.totals.inputBytes = run.job.totals.outputBytes = (day >= 5 ? 2 : 20) * gigabyte;
    }
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    Database& database = testCase.database();
    const Transaction reading(database);
    QVERIFY(loadChanges(database, {}).empty());
    const std::vector<Verdict> verdicts = loadVerdicts(database, ids.back());
    const auto resultOf = [&](Metric metric) {
        return std::ranges::find(verdicts, baselineCheckId(metric), &Verdict::check)->result;
    };
    QCOMPARE(resultOf(Metric::Duration), Result::Pass);
    QCOMPARE(resultOf(Metric::Input), Result::Unknown);
    QCOMPARE(resultOf(Metric::Output), Result::Unknown);
    QVERIFY(!compareRuns(database, ids.front(), ids.back()).value().total(Measure::Input).delta());
}

void ComparisonTest::aChangeCarriesTheSettingBehindIt() {
    const auto blamed = [](const char* setting, std::int64_t laterInput) {
        std::vector<MadeJob> runs;
        for (int day = 0; day < 10; ++day) {
            MadeJob& run = runs.emplace_back(madeRun("etl", day, (day < 5 ? 10 : 30) * minuteMs));
            run.job.totals.inputBytes = day < 5 ? gigabyte : laterInput;
            run.job.detail.settings = {{setting, day < 5 ? "96" : "24"}};
        }
        TestCase testCase;
        addJobs(testCase, runs);
        const Transaction reading(testCase.database());
        return explainChange(testCase.database(), loadChanges(testCase.database(), {}).at(0));
    };
    const ChangeExplanation explained = blamed("spark.sql.shuffle.partitions", gigabyte);
    QCOMPARE(explained.settings.size(), 1U);
    QCOMPARE(explained.settings[0].name, "spark.sql.shuffle.partitions");
    QVERIFY(explained.settings[0].before == "96" && explained.settings[0].after == "24");
    QCOMPARE(explained.stage, "load");
    QVERIFY(blamed("spark.sql.shuffle.partitions", 3 * gigabyte).settings.empty());
    QVERIFY(blamed("spark.ui.retainedJobs", gigabyte).settings.empty());
}

void ComparisonTest::refusalsSayWhy() {
    TestCase testCase;
    std::vector runs{madeRun("etl", 0, 1000), madeRun("etl", 1, 3000), madeRun("etl", 2, 2000),
                     madeRun("etl", 3, 9000)};
    runs[3].job.attempt = 2;
    const std::vector<EntityId> jobs = addJobs(testCase, runs);
    const EntityId query = addQueries(testCase, {{.query = madeQuery("q", "SELECT 1", 0, 1)}}).front();
    Database& database = testCase.database();
    const Transaction reading(database);
    const Wording words = Wording::forPrograms();
    QCOMPARE(compareWithBaseline(database, jobs[3]).value().total(Measure::Duration).before, 2000);
    QVERIFY(words(compareWithBaseline(database, jobs[2]).error()).contains("needs 3 earlier"));
    QVERIFY(words(compareRuns(database, jobs[0], query).error()).contains("cannot be compared with a query"));
    QCOMPARE(findRun(database, "q").value(), query);
    QCOMPARE(findRun(database, "etl-3_2").value(), jobs[3]);
    QVERIFY(words(findRun(database, "etl-3_1").error()).contains("etl-3_1"));
}

void ComparisonTest::periods() {
    std::vector runs{madeRun("slower", 1, 4000),  madeRun("slower", 11, 5000), madeRun("faster", 1, 9000),
                     madeRun("faster", 11, 3000), madeRun("gone", 1, 1000),    madeRun("new", 11, 1000),
                     madeRun("same", 1, 4000),    madeRun("same", 11, 4900),   madeRun("outside", 20, 1),
                     madeRun("broken", 1, 1000),  madeRun("broken", 11, 1000)};
    runs.back().job.status = JobStatus::Failed;
    TestCase testCase;
    addJobs(testCase, runs);
    QStringList outline;
    for (const SeriesShift& shift : comparePeriods(testCase.database(), {0, 10 * dayMs}, {10 * dayMs, 20 * dayMs}))
        outline += toQString(shift.series.title) + ' ' + toQString(nameOf(shift.kind));
    QCOMPARE(outline.join(", "),
             "slower worsened, broken worsened, faster improved, new appeared, gone vanished, same steady");
}

void ComparisonTest::groups() {
    std::vector<MadeJob> runs;
    for (int day = 1; day <= 20; ++day) {
        MadeJob& run = runs.emplace_back(madeRun("etl", day, day * minuteMs));
        run.job.user = day <= 15 ? "ana" : "";
        run.job.status = day == 1 ? JobStatus::Failed : JobStatus::Succeeded;
        run.job.detail.tables = {{.table = "sales.a"}, {.table = "sales.b"}, {.table = day <= 2 ? "hr.c" : "c"}};
    }
    TestCase testCase;
    addJobs(testCase, runs);
    const auto grouped = [&testCase](ColumnId by, const Filter& filter = {}) {
        return groupRuns(testCase.database(), Subject::Job, filter, by, 11 * minuteMs);
    };
    const RunGroup all = grouped(ColumnId("series")).at(0);
    QCOMPARE(all.failures, 1);
    QCOMPARE(all.p50Ms, 10 * minuteMs);
    QCOMPARE(all.p95Ms, 19 * minuteMs);
    QCOMPARE(all.taskMs, 210 * minuteMs);
    QCOMPARE(all.metTarget, 0.5);
    for (const auto& [by, counts] : {std::pair{ColumnId("series"), QList<qint64>{20}},
                                     {ColumnId("user"), {15, 5}},
                                     {ColumnId("pool"), {20}},
                                     {ColumnId("database"), {20, 2}}}) {
        QList<qint64> found;
        for (const RunGroup& group : grouped(by)) {
            found += group.count;
            QCOMPARE(grouped(ColumnId("series"), narrowedTo({}, group)).at(0).count, group.count);
        }
        QCOMPARE(found, counts);
    }
}

PLUMBLINE_TEST(ComparisonTest)

} // namespace plumbline::test

#include "ComparisonTest.moc"
