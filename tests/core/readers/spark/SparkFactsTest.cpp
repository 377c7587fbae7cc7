#include "core/model/MemorySizes.h"
#include "core/readers/common/JavaOptions.h"
#include "core/readers/common/StackTraces.h"
#include "core/readers/spark/CallSites.h"
#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {
namespace {

QByteArray recorded(const char* name) {
    return readFile(dataPath(QString("spark/causes/%1.zstd").arg(name)));
}

EventLog& addExecutor(EventLog& log, int id, int profile = 0) {
    return log.event("ExecutorAdded",
                     R"("Timestamp":@,"Executor ID":"$","Executor Info":{"Total Cores":4,"Resource Profile Id":$})",
                     {id, profile});
}

} // namespace

/// What a diagnosis needs from a Spark log.
class SparkFactsTest : public QObject {
    Q_OBJECT
private slots:
    void readsTasksMetricsAndExecutorsPeaks() {
        ImportedLogs logs(recorded("oversized-executors"));
        const Task task = logs.tasks(1).tasks.at(0);
        QCOMPARE(task.cpuMs, 1087);
        QCOMPARE(task.shuffleWriteMs, 73);
        QCOMPARE(task.deserializeMs, 546);
        QCOMPARE(task.resultBytes, 3007);
        QCOMPARE(task.inputRows, 2'000'000);
        QCOMPARE(task.peakMemoryBytes, 262'144);
        QCOMPARE(logs.stages().at(2).totals.shuffleReadRows, 400);
        const JobDetail detail = logs.job().detail;
        QCOMPARE(detail.clusterManager, ClusterManager::Standalone);
        QCOMPARE(detail.executors.at(0).heapBytes, gigabyte);
        QCOMPARE(detail.executors.at(0).overheadBytes, Figure());
        QVERIFY(detail.executors.at(0).peaks.processBytes > detail.executors.at(0).peaks.heapBytes);
        QCOMPARE(detail.resources.peakHeapBytes.value_or(0) / megabyte, 119);
        QCOMPARE(detail.resources.coreMsHeld, 2 * 11'189 - 5217 - 5418);
        QCOMPARE(detail.resources.coreMsUsed, 1122 + 7152 + 327);
        QCOMPARE(detail.resources.peakCores, 2);
    }

    void partsOfTaskTimeAddUp() {
        QRandomGenerator random(7);
        const auto timer = [&random] { return random.bounded(4) == 0 ? Figure() : Figure(random.bounded(1000)); };
        for (int round = 0; round < 500; ++round) {
            const Stage stage{.totals = {.gcMs = timer(),
                                         .runMs = random.bounded(1000),
                                         .taskMs = random.bounded(1000),
                                         .cpuMs = timer(),
                                         .fetchWaitMs = timer(),
                                         .shuffleWriteMs = timer(),
                                         .pythonMs = timer()},
                              .runsPython = round % 2 == 0};
            const TaskTimeParts parts = splitTaskTime(stage);
            Figure sum;
            for (const Figure part : {parts.cpuMs, parts.gcMs, parts.shuffleFetchMs, parts.shuffleWriteMs,
                                      parts.pythonMs, parts.overheadMs, parts.otherMs}) {
                QVERIFY(part.value_or(0) >= 0);
                accumulate(sum, part);
            }
            QCOMPARE(sum, stage.totals.taskMs);
            QCOMPARE(parts.cpuMs.has_value(), stage.totals.cpuMs.has_value());
        }
    }

    void executorsAreSized_data() {
        QTest::addColumn<QByteArray>("properties");
        QTest::addColumn<int>("heapMb");
        QTest::addColumn<int>("overheadMb");
        const QByteArray yarn = R"("spark.master":"yarn","spark.executor.memory":"10g")";
        const QByteArray kubernetes = R"("spark.master":"k8s://x","spark.executor.memory":"10g")";
        QTest::newRow("defaults") << QByteArray(R"("spark.master":"yarn")") << 1024 << 384;
        QTest::newRow("a tenth") << yarn << 10240 << 1024;
        QTest::newRow("the old name") << yarn + R"(,"spark.yarn.executor.memoryOverhead":"4096")" << 10240 << 4096;
        QTest::newRow("a factor") << kubernetes + R"(,"spark.kubernetes.memoryOverheadFactor":"0.25")" << 10240 << 2560;
        QTest::newRow("Python pods") << kubernetes + R"(,"spark.kubernetes.resource.type":"python")" << 10240 << 4096;
    }

    void executorsAreSized() {
        QFETCH(QByteArray, properties);
        QFETCH(int, heapMb);
        QFETCH(int, overheadMb);
        EventLog log;
        addExecutor(log.open("a", "n", properties.toStdString()), 1).end();
        const JobDetail detail = ImportedLogs(log.bytes()).job().detail;
        QCOMPARE(detail.executors.at(0).overheadBytes, overheadMb * megabyte);
        QCOMPARE(detail.resources.memoryMbMsHeld, (heapMb + overheadMb) * secondMs);
        QCOMPARE(detail.resources.peakHeapBytes, Figure());
    }

    void aResourceProfileOverridesTheSettings() {
        EventLog log;
        log.open("a", "n", R"("spark.master":"yarn","spark.executor.memory":"2g","spark.emr.x":"y")")
            .event("ResourceProfileAdded",
                   R"("Resource Profile Id":1,"Executor Resource Requests":{"memory":{"Amount":8192}},)"
                   R"("Task Resource Requests":{"cpus":{"Amount":2.0}})");
        addExecutor(addExecutor(log, 0), 1, 1).job(0, 2).end();
        const JobDetail detail = ImportedLogs(log.bytes()).job().detail;
        QCOMPARE(detail.service, Service::Emr);
        QCOMPARE(detail.executors.at(0).heapBytes, 2 * gigabyte);
        QCOMPARE(detail.executors.at(1).heapBytes, 8 * gigabyte);
        QCOMPARE(detail.resources.coreMsUsed, 700 + 2 * 700);
    }

    void withoutAddedExecutorsNothingIsKnownToBeHeld() {
        const Resources resources = ImportedLogs(EventLog().open().job(0, 2).end().bytes()).job().detail.resources;
        QCOMPARE(resources.coreMsHeld, Figure());
        QCOMPARE(resources.coreMsUsed, 1400);
    }

    void stagesKnowWhyTheyRan() {
        using enum StagePurpose;
        const auto purposesOf = [](const char* name) {
            std::vector<StagePurpose> purposes;
            for (const Stage& stage : ImportedLogs(recorded(name)).stages())
                purposes.push_back(stage.purpose);
            return purposes;
        };
        QCOMPARE(purposesOf("schema-inference-csv"), (std::vector{FileMetadata, SchemaInference, Work, Work}));
        QCOMPARE(purposesOf("broadcast-failure"), (std::vector{FileMetadata, FileMetadata, Broadcast}));
    }

    void aStageKeepsTheSettingsThatItRanWith() {
        constexpr std::string_view query = R"("spark.sql.execution.id":"0")";
        const std::string changed = std::string(query) + R"(,"spark.sql.shuffle.partitions":"8")";
        EventLog log;
        log.open().stageStart(0, query).jobStart(1, changed).stageStart(1, changed);
        const std::vector<Stage> stages = ImportedLogs(log.bytes()).stages();
        QCOMPARE(stages.at(0).settings, (std::vector<Setting>{{"spark.sql.shuffle.partitions", ""}}));
        QVERIFY(stages.at(1).settings.empty());
    }

    void actionsAreExecutionsAndJobsOutsideThem() {
        const std::vector<Action> actions = ImportedLogs(recorded("big-collect")).job().detail.actions;
        QCOMPARE(actions.size(), 2U);
        QCOMPARE(actions[0].method, "parquet");
        QVERIFY(actions[0].callSite.empty() && actions[0].queryId.empty());
        QCOMPARE(actions[1].callSite, "toPandas at /data/app/job.py:350");
        QCOMPARE(msBetween(actions[1].startMs, actions[1].endMs), 1279);
    }

    void readsAStreamsBatches() {
        ImportedLogs logs(recorded("stream-falls-behind"));
        const Stream stream = logs.job().detail.streams.at(0);
        QCOMPARE(stream.name, "payments");
        QCOMPARE(stream.source, "RateStreamV2");
        QCOMPARE(stream.batches.size(), 7U);
        const StreamBatch& batch = stream.batches[2];
        QCOMPARE(batch.startMs, 1'798'705'316'373);
        QCOMPARE(batch.durationMs, 2687);
        QCOMPARE(batch.processingMs, 2632);
        QCOMPARE(batch.commitMs, 47);
        QCOMPARE(batch.inputRows, 1000);
        QCOMPARE(batch.stateRows, Figure());
        QCOMPARE(logs.stages().at(1).stream, stream.id);
        QVERIFY(logs.stages().at(1).runsPython && logs.stages().at(1).totals.pythonMs > 0);
    }

    void aLongStreamKeepsAnEvenSample() {
        EventLog log;
        log.open();
        for (int batch = 0; batch < 4100; ++batch)
            log.streamEvent("Progress", R"("progress":{"id":"s","batchId":$,"durationMs":{"addBatch":1}})", {batch});
        const std::vector<StreamBatch> batches = ImportedLogs(log.bytes()).job().detail.streams.at(0).batches;
        QCOMPARE(batches.size(), 2050U);
        for (std::size_t i = 0; i < batches.size(); ++i)
            QCOMPARE(batches[i].id, static_cast<std::int64_t>(2 * i));
    }

    void callSitesAreTheUsers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("stack");
        QTest::addColumn<QString>("expected");
        const QString spark = "org.apache.spark.sql.Dataset.count(Dataset.scala:3616)\n";
        const QString py4j = "java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)\n"
                             "py4j.Gateway.invoke(Gateway.java:282)";
        QTest::newRow("Scala") << "count at Etl.scala:9" << spark + "com.shop.Etl$.main(Etl.scala:9)"
                               << "count at Etl.scala:9";
        QTest::newRow("a label") << "nightly load" << spark + "com.shop.Etl$.main(Etl.scala:9)"
                                 << "count at Etl.scala:9";
        QTest::newRow("Python") << "count at /app/etl.py:4" << spark + py4j << "count at /app/etl.py:4";
        QTest::newRow("py4j") << "count at NativeMethodAccessorImpl.java:0" << spark + py4j << "";
        QTest::newRow("a thread pool") << "run at ThreadPoolExecutor.java:1149" << "" << "";
        QTest::newRow("within PySpark") << "count at /opt/pyspark/rdd.py:12" << "" << "";
        const QString delta = spark + "com.databricks.sql.transaction.tahoe.Snapshot.state(Snapshot.scala:7)";
        QTest::newRow("within Delta") << "count at Snapshot.scala:7" << delta << "";
        QTest::newRow("through Delta") << "count at Snapshot.scala:7" << delta + "\nEtl.main(Etl.java:3)"
                                       << "state at Etl.java:3";
    }

    void callSitesAreTheUsers() {
        QFETCH(QString, name);
        QFETCH(QString, stack);
        QTEST(QString::fromStdString(spark::userCallSite(name.toStdString(), stack.toStdString())), "expected");
    }

    void aLongTraceKeepsItsRootCause() {
        const auto repeated = [](const char* line) { return QByteArray(line).repeated(300).toStdString(); };
        const std::string frames = repeated("\tat a.B.c(B.java:1)\n");
        const std::string java =
            keepableTrace("Outer: " + repeated("long text ") + "\n" + frames + "Caused by: Middle\n" + frames +
                          "Caused by: Root: password=CANARY\n" + frames);
        QVERIFY(java.starts_with("Outer: long") && java.contains("Caused by: Root"));
        QVERIFY(java.size() < 2100 && !java.contains("CANARY"));
        const std::string python =
            keepableTrace("Traceback (most recent call last):\n" + repeated("  File \"lib.py\", line 1\n    f()\n") +
                          "  File \"etl.py\", line 7\n    g()\nKeyError: 'id'\n" + frames);
        QVERIFY(python.contains("etl.py\", line 7\n    g()\nKeyError: 'id'"));
    }

    void javaOptionsKeepOnlyTheirTuning() {
        QCOMPARE(harmlessJavaOptions(" -Xmx4g  -XX:+UseG1GC -XX:NewRatio=8"), "-Xmx4g -XX:+UseG1GC -XX:NewRatio=8");
        QCOMPARE(harmlessJavaOptions("-Dpin=1234 -Xmx4g -XX:OnError='x -Xmx1 y' -XX:HeapDumpPath=/a"), "-Xmx4g ...");
        QCOMPARE(harmlessJavaOptions("-Dkey=1"), "");
        QCOMPARE(heapOfJavaOptions("-Xmx1g -Xmx2048M ..."), 2 * gigabyte);
        QCOMPARE(parseMemorySize("512", megabyte), 512 * megabyte);
        QCOMPARE(parseMemorySize("99999999999g"), Figure());
        QCOMPARE(parseMemorySize("-1"), Figure());
    }
};

PLUMBLINE_TEST(SparkFactsTest)

} // namespace plumbline::test

#include "SparkFactsTest.moc"
