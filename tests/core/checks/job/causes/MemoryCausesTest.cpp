#include "tests/core/checks/job/causes/MadeRun.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

/// Its one executor has a heap of 8 GB.
MadeRun withPeakHeap(Figure peakBytes, std::int64_t runMs = 10 * minuteMs) {
    MadeRun made;
    made.run({.tasks = 8, .ms = runMs});
    made.job.detail.settings = {{"spark.executor.memory", "8g"}};
    made.job.detail.resources.peakHeapBytes = made.job.detail.executors[0].peaks.heapBytes = peakBytes;
    return made;
}

MadeRun failedWith(const std::string& error) {
    MadeRun made = withPeakHeap({});
    made.job.status = JobStatus::Failed;
    made.job.error = error;
    made.job.detail.failedStage = "0";
    return made;
}

MadeRun withContainers(Figure containerBytes, std::int64_t peakBytes) {
    MadeRun made(8, Engine::MapReduce);
    Stage& stage = made.run({.tasks = 8, .ms = minuteMs});
    stage.containerBytes = containerBytes;
    stage.peakTaskMemoryBytes = peakBytes;
    return made;
}

} // namespace

class MemoryCausesTest : public QObject {
    Q_OBJECT
private slots:
    void saysWhatRanOut_data() {
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("setting");
        const QString task = "Job aborted: most recent failure: Lost task 1.3 in stage 0.0 (TID 7) (h executor 1): ";
        QTest::newRow("heap") << task + "java.lang.OutOfMemoryError: Java heap space" << "heap of 8"
                              << "spark.executor.memory";
        QTest::newRow("overhead") << task + "ExecutorLostFailure: Container killed by YARN for exceeding memory limits."
                                  << "beside the heap" << "spark.executor.memoryOverhead";
        QTest::newRow("driver") << "java.lang.OutOfMemoryError: Java heap space" << "driver's heap"
                                << "spark.driver.memory";
        QTest::newRow("results") << "Total size of serialized results is bigger than spark.driver.maxResultSize"
                                 << "driver's limit" << "";
    }

    void saysWhatRanOut() {
        QFETCH(QString, error);
        QFETCH(QString, words);
        const Verdict verdict = failedWith(error.toStdString()).verdict("out-of-memory");
        QCOMPARE(verdict.result, Result::Fail);
        QVERIFY(verdict.causedFailure);
        QVERIFY2(wordsOf(verdict).contains(words), qPrintable(wordsOf(verdict)));
        QTEST(QString::fromStdString(verdict.settings.empty() ? "" : verdict.settings[0].name), "setting");
    }

    void anOperatorThatHoldsWholeGroupsGetsNoMoreHeap() {
        MadeRun made = failedWith("Lost task 1.3: java.lang.OutOfMemoryError: Java heap space");
        made.stages[0].operators = {{.id = 4, .kind = OperatorKind::Aggregation, .detail = "collect_set(visitor)"}};
        const Verdict verdict = made.verdict("out-of-memory");
        QVERIFY(wordsOf(verdict).contains("collect_set()"));
        QCOMPARE(verdict.evidence.operatorId, 4);
        QVERIFY(verdict.fix.empty());
    }

    void memoryIsBlamedOnlyForItsOwnFailures() {
        MadeRun made = failedWith("Lost task 1.3: java.io.IOException: disk full");
        QCOMPARE(made.result("out-of-memory"), "pass");
        made.job.detail.failures = {
            {.cause = "ExceptionFailure: java.lang.OutOfMemoryError", .stage = "0", .attempts = 1}};
        QCOMPARE(made.result("out-of-memory"), "warn");
        QVERIFY(!made.verdict("out-of-memory").causedFailure);
        QCOMPARE(MadeRun().result("out-of-memory"), "unknown");
    }

    void aHeapUnderHalfUsedIsOversized() {
        QCOMPARE(withPeakHeap(4 * gigabyte).result("oversized-memory"), "pass");
        QCOMPARE(withPeakHeap(4 * gigabyte - 1).result("oversized-memory"), "warn");
        // 5.4 GB are spare.
        QCOMPARE(withPeakHeap(2 * gigabyte, 18 * hourMs).result("oversized-memory"), "warn");
        QCOMPARE(withPeakHeap(2 * gigabyte, 19 * hourMs).result("oversized-memory"), "fail");
        const Verdict verdict = withPeakHeap(2000 * megabyte).verdict("oversized-memory");
        QCOMPARE(verdict.wasteMemoryMbMs, (8192 - 2600) * 10 * minuteMs);
        QVERIFY(!verdict.impactMs);
        QCOMPARE(verdict.settings.at(0).name, "spark.executor.memory");
    }

    void memoryUnderPressureIsNeverOversized() {
        MadeRun made = withPeakHeap(gigabyte);
        made.job.totals.gcMs = *made.job.totals.runMs / 10 - 1;
        QCOMPARE(made.result("oversized-memory"), "warn");
        ++*made.job.totals.gcMs;
        QCOMPARE(made.result("oversized-memory"), "pass");
        made = withPeakHeap(gigabyte);
        made.job.totals.spilledBytes = 1;
        QCOMPARE(made.result("oversized-memory"), "pass");
        made = withPeakHeap(gigabyte);
        made.stages[0].peakTaskMemoryBytes = 500 * megabyte;
        QCOMPARE(made.result("oversized-memory"), "pass");
    }

    void aHeapThatWasHardlySampledIsUnknown() {
        QVERIFY(wordsOf(withPeakHeap({}).verdict("oversized-memory")).contains("pollingInterval"));
        MadeRun brief = withPeakHeap(gigabyte, 20 * secondMs);
        QCOMPARE(brief.result("oversized-memory"), "unknown");
        brief.job.detail.settings.push_back({"spark.executor.metrics.pollingInterval", "200ms"});
        QCOMPARE(brief.result("oversized-memory"), "warn");
        brief.job.detail.clusterManager = ClusterManager::Local;
        QCOMPARE(brief.result("oversized-memory"), "none");
    }

    void aNodeThatWorksOffHeapIsNotJudgedByItsHeap() {
        MadeRun made = withPeakHeap(gigabyte);
        made.job.detail.service = Service::Databricks;
        QCOMPARE(made.result("oversized-memory"), "warn");
        made.job.detail.settings.push_back({"spark.memory.offHeap.enabled", "true"});
        QCOMPARE(made.result("oversized-memory"), "unknown");
    }

    void containersCanBeOversized() {
        QCOMPARE(withContainers(4 * gigabyte, gigabyte).result("oversized-memory"), "warn");
        QCOMPARE(withContainers(4 * gigabyte, 2 * gigabyte).result("oversized-memory"), "pass");
        QCOMPARE(withContainers(gigabyte, 200 * megabyte).result("oversized-memory"), "pass");
        QCOMPARE(withContainers({}, gigabyte).result("oversized-memory"), "unknown");
    }
};

PLUMBLINE_TEST(MemoryCausesTest)

} // namespace plumbline::test

#include "MemoryCausesTest.moc"
