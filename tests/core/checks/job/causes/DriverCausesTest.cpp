#include "tests/core/checks/job/causes/MadeRun.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

MadeRun withLoop(int rounds, std::int64_t jobMs, const std::string& callSite = "count at etl.py:30") {
    MadeRun made;
    for (int i = 0; i < rounds; ++i)
        made.run({.ms = jobMs, .inputRows = 1000}, callSite);
    return made;
}

MadeRun withCollect(std::int64_t bytes, std::int64_t gapMs) {
    MadeRun made;
    made.run({.tasks = 2, .ms = 2 * secondMs, .resultBytes = bytes / 2}, "toPandas at etl.py:40");
    return made.idle(gapMs);
}

MadeRun withGap(std::int64_t gapMs) {
    MadeRun made;
    made.run({.tasks = 8}, "count at etl.py:3");
    made.idle(gapMs).run({.tasks = 8}, "save at etl.py:9");
    return made;
}

} // namespace

class DriverCausesTest : public QObject {
    Q_OBJECT
private slots:
    void aLoopIsManyShortJobsFromOnePlace() {
        QCOMPARE(withLoop(100, 3 * secondMs).result("many-small-jobs"), "fail");
        QCOMPARE(withLoop(99, 3 * secondMs).result("many-small-jobs"), "pass");
        QCOMPARE(withLoop(100, 3001).result("many-small-jobs"), "pass");
        QCOMPARE(withLoop(100, 200, "treeAggregate at fit.py:3").result("many-small-jobs"), "pass");
        MadeRun spread = withLoop(60, 200);
        for (int i = 0; i < 60; ++i)
            spread.run({.ms = 200}, "count at etl.py:31");
        QCOMPARE(spread.result("many-small-jobs"), "pass");
        const Verdict verdict = withLoop(100, 800).busyUntil(100 * secondMs).verdict("many-small-jobs");
        QCOMPARE(verdict.impactMs, 80 * secondMs - 800 / 8 - 2 * 800);
        QCOMPARE(verdict.evidence.callSite, "count at etl.py:30");
    }

    void aLoopThatKeepsTheCoresBusyGainsNothing() {
        MadeRun made;
        for (int i = 0; i < 100; ++i)
            made.run({.tasks = 8, .inputRows = 1000 + i});
        QCOMPARE(made.result("many-small-jobs"), "pass");
    }

    void aLargeResultCostsTheGapAfterIt() {
        QCOMPARE(withCollect(20 * megabyte, 10 * secondMs).verdict("large-result").impactMs, 9 * secondMs);
        QCOMPARE(withCollect(19 * megabyte, 10 * secondMs).result("large-result"), "pass");
        QCOMPARE(withCollect(gigabyte, 500).result("large-result"), "pass");
        QCOMPARE(withCollect(20 * megabyte, 100 * secondMs).verdict("large-result").impactMs, 18 * secondMs);
        MadeRun made = withCollect(100 * megabyte, minuteMs);
        made.stages[0].purpose = StagePurpose::Broadcast;
        QCOMPARE(made.result("large-result"), "pass");
        made.job.totals.resultBytes.reset();
        QCOMPARE(made.result("large-result"), "unknown");
    }

    void theMetricsOfManyTasksAreNoResult() {
        MadeRun made;
        made.run({.tasks = 1000, .ms = 10, .resultBytes = 30 * kilobyte});
        QCOMPARE(made.idle(20 * secondMs).result("large-result"), "pass");
    }

    void arrowIsOfferedOnlyWhereItIsOff() {
        MadeRun made = withCollect(100 * megabyte, minuteMs);
        const std::vector<Setting> arrow{{"spark.sql.execution.arrow.pyspark.enabled", "true"}};
        QCOMPARE(made.verdict("large-result").settings, arrow);
        made.job.detail.settings = arrow;
        QVERIFY(made.verdict("large-result").fix.empty());
    }

    void aMinuteWithNoStageIsTheDrivers() {
        QCOMPARE(withGap(minuteMs - 1).result("driver-bound"), "pass");
        QCOMPARE(withGap(minuteMs).busyUntil(5 * minuteMs).result("driver-bound"), "warn");
        QCOMPARE(withGap(minuteMs).busyUntil(11 * minuteMs).result("driver-bound"), "pass");
        const Verdict verdict = withGap(minuteMs).verdict("driver-bound");
        QCOMPARE(verdict.result, Result::Fail);
        QCOMPARE(verdict.wasteCoreMs, 8 * minuteMs);
        QVERIFY(wordsOf(verdict).contains("between count at etl.py:3 and save at etl.py:9"));
    }

    void anExplainedGapIsNotTheDrivers() {
        QCOMPARE(withCollect(100 * megabyte, 2 * minuteMs).result("driver-bound"), "pass");
        MadeRun shell = withGap(hourMs);
        shell.job.name = "Spark shell";
        QCOMPARE(shell.result("driver-bound"), "pass");
        shell.job.detail.actions[1].startMs = 2 * secondMs;
        QVERIFY(wordsOf(shell.verdict("driver-bound")).contains("within save at etl.py:9"));
        MadeRun released = withGap(hourMs);
        released.job.detail.executors[0].removedMs = minuteMs / 2;
        QCOMPARE(released.result("driver-bound"), "pass");
        MadeRun stream = withGap(hourMs);
        stream.stages[0].stream = "s";
        QCOMPARE(stream.result("driver-bound"), "pass");
        MadeRun lostEvents = withGap(hourMs);
        lostEvents.job.detail.lacksTaskEvents = true;
        QCOMPARE(lostEvents.result("driver-bound"), "unknown");
    }

    void aGapAfterAWriteIsItsCommit() {
        MadeRun made = withGap(hourMs);
        made.stages[0].operators = {{.kind = OperatorKind::Write, .table = "sales"}};
        QVERIFY(!wordsOf(made.verdict("driver-bound")).contains("committing the write"));
        made.job.detail.actions[0].endMs = hourMs;
        QVERIFY(wordsOf(made.verdict("driver-bound")).contains("written their files for sales"));
    }

    void executorsReleasedDuringAGapAreNotWaste() {
        MadeRun made = withGap(10 * minuteMs);
        made.job.detail.executors[0].removedMs = secondMs + 6 * minuteMs;
        QCOMPARE(made.verdict("driver-bound").wasteCoreMs, 8 * 6 * minuteMs);
    }
};

PLUMBLINE_TEST(DriverCausesTest)

} // namespace plumbline::test

#include "DriverCausesTest.moc"
