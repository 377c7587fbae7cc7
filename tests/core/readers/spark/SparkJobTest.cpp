#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class SparkJobTest : public QObject {
    Q_OBJECT
private slots:
    void status_data();
    void status();
    void identity_data();
    void identity();
    void attemptsAreCountedByReason();
    void executorsAreLostOnlyByFaults();
    void anExecutorThatTookATaskWithItIsLost();
    void missingEventsAreReported();
    void negativeMetricsAreLeftOut();
    void theFirstErrorComesFirst();
    void aDatabricksJobIsCalledByItsGroup();
    void failureNamesItsStageAndHost();
    void parentsAreStagesThatRan();
    void cachedRdds_data();
    void cachedRdds();
    void onlyHarmlessSettingsAreKept();
};

void SparkJobTest::status_data() {
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QString>("expected");
    const auto running = [] { return EventLog().open().jobStart(0); };
    const auto databricks = [] { return EventLog().databricksPart(0).open().jobStart(0); };
    QTest::newRow("no end") << running().jobEnd(0).bytes() << "incomplete";
    QTest::newRow("all well") << running().jobEnd(0).end().bytes() << "succeeded";
    QTest::newRow("an exit code") << running().jobEnd(0).end(",\"ExitCode\":1").bytes() << "failed";
    QTest::newRow("exit code 0 proves nothing")
        << running().jobEnd(0, "boom").end(",\"ExitCode\":0").bytes() << "failed";
    QTest::newRow("an earlier failure") << running().jobEnd(0, "boom").job(1, 1).end().bytes() << "succeeded";
    QTest::newRow("a cancel is not last")
        << running().jobEnd(0, "boom").jobEnd(1, "Job 1 cancelled ").end().bytes() << "failed";
    QTest::newRow("a cancel alone") << running().jobEnd(0, "Job 0 cancelled part of cancelled job group").end().bytes()
                                    << "succeeded";
    QTest::newRow("a cancel with an error class")
        << running().jobEnd(0, "[SPARK_JOB_CANCELLED] Job 0 cancelled by the user").end().bytes() << "succeeded";
    QTest::newRow("shut down")
        << running().jobEnd(0, "Job 0 cancelled because SparkContext was shut down").end().bytes() << "killed";
    QTest::newRow("a job without an end") << running().end().bytes() << "killed";
    QTest::newRow("a lost job end") << running().stageStart(0).stageEnd(0).end().bytes() << "succeeded";
    const auto queryEnding = [](const char* error) {
        EventLog log;
        log.open().jobStart(0, R"("spark.sql.execution.id":"4")");
        return log.sqlEvent("SQLExecutionEnd", R"("executionId":4,"time":@,"errorMessage":"$")", {error});
    };
    constexpr auto shutDown = "Job 0 cancelled because SparkContext was shut down";
    QTest::newRow("left over") << queryEnding("").end().bytes() << "succeeded";
    QTest::newRow("left over and shut down") << queryEnding("").end().jobEnd(0, shutDown).bytes() << "succeeded";
    QTest::newRow("shut down with its query") << queryEnding("stop").end().jobEnd(0, shutDown).bytes() << "killed";
    const auto streamEnding = [&running](const char* exception) {
        return running().jobEnd(0).streamEvent("Terminated", R"("id":"s","exception":$)", {exception});
    };
    QTest::newRow("a stopped stream") << streamEnding("null").end().bytes() << "succeeded";
    QTest::newRow("a dead stream") << streamEnding(R"("boom")").end(",\"ExitCode\":0").bytes() << "failed";
    QTest::newRow("work after a dead stream") << streamEnding(R"("boom")").job(1, 1).end().bytes() << "succeeded";
    QTest::newRow("Databricks, idle") << databricks().jobEnd(0).bytes() << "succeeded";
    QTest::newRow("Databricks, busy") << databricks().bytes() << "incomplete";
}

void SparkJobTest::status() {
    QFETCH(QByteArray, log);
    const Job job = ImportedLogs(log).job();
    QTEST(QString::fromStdString(std::string(nameOf(job.status))), "expected");
    QCOMPARE(job.endMs.has_value(), job.status != JobStatus::Incomplete);
}

void SparkJobTest::identity_data() {
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QString>("expected");
    QTest::newRow("YARN")
        << EventLog().open("a", "load_2026-03-01", R"("spark.master":"yarn","spark.yarn.queue":"etl")").bytes()
        << "a|load_*||yarn|etl";
    QTest::newRow("Kubernetes")
        << EventLog().open("a", "step-1", R"("spark.master":"k8s:host","spark.kubernetes.namespace":"ns")").bytes()
        << "a|step-1||k8s|ns";
    QTest::newRow("a shell, and a masked master")
        << EventLog().open("a", "Spark shell", "\"spark.master\":\"*********(redacted)\"").bytes() << "a||||";
    const std::string_view cluster =
        R"("spark.databricks.clusterUsageTags.clusterName":"shared","spark.databricks.clusterUsageTags.clusterOwnerOrgId":"42")";
    QTest::newRow("a Databricks cluster")
        << EventLog().open("a", "Databricks Shell", cluster).bytes() << "a|Databricks Shell|shared|databricks-42|";
    QTest::newRow("a Databricks job")
        << EventLog().open("a", "Databricks Shell", cluster).jobStart(0, R"("spark.databricks.job.id":"7")").bytes()
        << "a|Databricks Shell|job-7|databricks-42|";
    QTest::newRow("the SQL shell") << EventLog().open("a", "SparkSQL::edge-1").bytes() << "a||||";
    QTest::newRow("only settings") << EventLog()
                                          .event("EnvironmentUpdate",
                                                 R"("Spark Properties":{"spark.app.id":"b","spark.app.name":"n"})")
                                          .bytes()
                                   << "b|n|||";
    QTest::newRow("only a file name") << EventLog().job(0, 1).bytes() << "log|log|||";
}

void SparkJobTest::identity() {
    QFETCH(QByteArray, log);
    const Job job = ImportedLogs(log).job();
    QTEST(
        QString::fromStdString(demo::fill("$|$|$|$|$", {job.id, job.seriesKey, job.group, job.environment, job.queue})),
        "expected");
}

void SparkJobTest::attemptsAreCountedByReason() {
    EventLog log;
    log.open()
        .jobStart(0)
        .stageStart(0)
        .task({.reason = "FetchFailed"})
        .task({.index = 1})
        .task({.index = 1, .reason = "Resubmitted"});
    log.task({.attempt = 1}).task({.index = 1, .attempt = 1, .reason = "TaskKilled", .speculative = true});
    ImportedLogs logs(log.stageEnd(0).jobEnd(0).end().bytes());
    const Job job = logs.job();
    QCOMPARE(job.totals.taskAttempts, 4);
    QCOMPARE(job.totals.succeededAttempts, 2);
    QCOMPARE(job.totals.failedAttempts, 1);
    QCOMPARE(job.totals.killedAttempts, 1);
    QCOMPARE(job.totals.tasks, 2);
    QCOMPARE(job.totals.inputBytes, 400);
    QCOMPARE(job.totals.shuffleReadBytes, 0);
    QCOMPARE(job.totals.spilledRecords, Figure());
    QCOMPARE(job.detail.failures.size(), 1U);
    QCOMPARE(job.detail.failures[0].cause, "FetchFailed");
    std::vector<Figure> waits;
    for (const Task& task : logs.tasks(0).tasks)
        waits.push_back(task.waitMs);
    // A retry waits from the end of the attempt before it, and a speculative attempt has no wait.
    QCOMPARE(waits, (std::vector<Figure>{300, 2300, 1300, std::nullopt}));
}

void SparkJobTest::executorsAreLostOnlyByFaults() {
    EventLog log;
    const auto remove = [&log](int id, const char* reason) {
        log.event("ExecutorRemoved", R"("Timestamp":@,"Executor ID":"$","Removed Reason":"$")", {id, reason});
    };
    log.open().event("ExecutorAdded",
                     R"("Timestamp":@,"Executor ID":"1","Executor Info":{"Host":"a","Total Cores":4})");
    remove(10, "Executor heartbeat timed out after 120000 ms");
    remove(2, "Container c_1 exited from explicit termination request.");
    log.job(0, 6);
    remove(3, "worker lost");
    const std::vector<Executor> executors = ImportedLogs(log.end().bytes()).job().detail.executors;
    QStringList seen;
    for (const Executor& executor : executors)
        seen.append(QString::fromStdString(executor.id) + (executor.lost ? " lost" : ""));
    QCOMPARE(seen.join(','), "0,1,2,3,10 lost");
    QCOMPARE(executors[1].cores, 4);
    QCOMPARE(executors[1].totals.inputBytes, 200);
}

void SparkJobTest::anExecutorThatTookATaskWithItIsLost() {
    EventLog log;
    log.open().jobStart(0).task({.reason = "ExecutorLostFailure"}).task({.attempt = 1, .executor = 2});
    log.event("ExecutorRemoved", R"("Timestamp":@,"Executor ID":"1","Removed Reason":"It was deleted by a user.")");
    const std::vector<Executor> executors = ImportedLogs(log.jobEnd(0).end().bytes()).job().detail.executors;
    QVERIFY(executors.at(0).lost && !executors.at(1).lost);
    QCOMPARE(executors[0].lostTasks, 1);
}

void SparkJobTest::missingEventsAreReported() {
    const auto withPlanned = [](int tasks) {
        EventLog log;
        log.open().jobStart(0).stageStart(0).task({}).task({.index = 1});
        return log.event("StageCompleted", R"("Stage Info":{"Stage ID":0,"Number of Tasks":$})", {tasks});
    };
    ImportedLogs whole(withPlanned(2).jobEnd(0).end().bytes());
    QVERIFY(!whole.job().detail.lacksTaskEvents);
    QCOMPARE(whole.fileField("log", "message"), "");
    ImportedLogs dropped(withPlanned(5).jobEnd(0).end().bytes());
    QVERIFY(dropped.job().detail.lacksTaskEvents);
    QVERIFY(dropped.fileField("log", "message").contains("succeeded: 3"));
    QVERIFY(ImportedLogs(withPlanned(2).end().bytes()).fileField("log", "message").contains("its end is missing"));
}

void SparkJobTest::negativeMetricsAreLeftOut() {
    ImportedLogs logs(EventLog().open().task({.inputBytes = -500}).task({.index = 1}).end().bytes());
    QCOMPARE(logs.job().totals.inputBytes, 100);
    QCOMPARE(logs.tasks(0).tasks.at(0).inputBytes, Figure());
    QVERIFY(logs.fileField("log", "message").contains("negative"));
}

void SparkJobTest::theFirstErrorComesFirst() {
    // The job's own error is only that the dying executor refused the retry.
    const Job job = ImportedLogs(readFile(dataPath("spark/causes/executor-out-of-memory.zstd"))).job();
    QVERIFY(job.error.starts_with("java.lang.OutOfMemoryError: Java heap space"));
    QVERIFY(job.error.contains("RejectedExecutionException"));
    EventLog together;
    together.open().jobStart(0).jobStart(1).jobEnd(0, "first").jobEnd(1, "second").end();
    QCOMPARE(ImportedLogs(together.bytes()).job().error, "first");
}

void SparkJobTest::aDatabricksJobIsCalledByItsGroup() {
    EventLog log;
    log.databricksPart(0).open("a", "Databricks Shell").jobStart(0, R"("spark.databricks.job.id":"313")");
    QCOMPARE(ImportedLogs(log.bytes()).job().title(), "job-313");
}

void SparkJobTest::failureNamesItsStageAndHost() {
    const Job job = ImportedLogs(readFile(dataPath("spark/failed-job.zstd"))).job();
    QCOMPARE(job.status, JobStatus::Failed);
    QVERIFY(job.error.starts_with("Job aborted due to stage failure"));
    QCOMPARE(job.detail.failedStage, "0");
    QCOMPARE(job.detail.failedHost, "localhost");
    QCOMPARE(job.detail.failures.at(0).cause, "ExceptionFailure: org.apache.spark.api.python.PythonException");
}

void SparkJobTest::parentsAreStagesThatRan() {
    constexpr std::string_view stage =
        R"("Stage Info":{"Stage ID":$,"Stage Name":"count at a.py:$","Parent IDs":[$],)"
        R"("RDD Info":[{"RDD ID":$,"Parent IDs":[$],"Scope":"{\"id\":\"3\",\"name\":\"$\"}"}]})";
    EventLog log;
    log.open().event("StageSubmitted", stage, {0, 11, "", 5, "", "WholeStageCodegen (2)"});
    // Stage 1 stands for stage 0 in the second job, and is skipped.
    log.event("StageSubmitted", stage, {2, 12, 1, 6, 5, "Exchange"});
    const std::vector<Stage> stages = ImportedLogs(log.bytes()).stages();
    QCOMPARE(stages.size(), 2U);
    QCOMPARE(stages[0].signature, "count at a.py: WholeStageCodegen");
    QCOMPARE(stages[1].parents, std::vector<std::string>{"0"});
}

void SparkJobTest::cachedRdds_data() {
    QTest::addColumn<bool>("readAgain");
    QTest::addColumn<bool>("shortOfRoom");
    QTest::newRow("cache-redundant") << false << false;
    QTest::newRow("cache-dataframe-redundant") << false << false;
    QTest::newRow("cache-dataframe-healthy") << true << false;
    QTest::newRow("cache-did-not-fit") << true << true;
}

void SparkJobTest::cachedRdds() {
    const Job job = ImportedLogs(readFile(dataPath(QString("spark/%1.zstd").arg(QTest::currentDataTag())))).job();
    QCOMPARE(job.detail.cachedDatasets.size(), 1U);
    const CachedDataset& rdd = job.detail.cachedDatasets[0];
    QTEST(rdd.uses > 1, "readAgain");
    QTEST(rdd.heldPartitions.value_or(rdd.partitions) < rdd.partitions, "shortOfRoom");
}

void SparkJobTest::onlyHarmlessSettingsAreKept() {
    EventLog log;
    log.open(
        "a", "n",
        R"("spark.executor.memory":"4g","spark.sql.shuffle.partitions":"200","spark.driver.port":"4040",)"
        R"("spark.app.startTime":"1700000000000","spark.my.password":"1234","spark.my.text":"abc","spark.scheduler.mode":"FAIR")");
    log.jobStart(0, R"("spark.sql.shuffle.partitions":"24","spark.sql.execution.root.id":"3")");
    QCOMPARE(ImportedLogs(log.bytes()).job().detail.settings,
             (std::vector<Setting>{{"spark.executor.memory", "4g"},
                                   {"spark.scheduler.mode", "FAIR"},
                                   {"spark.sql.shuffle.partitions", "24"}}));
}

PLUMBLINE_TEST(SparkJobTest)

} // namespace plumbline::test

#include "SparkJobTest.moc"
