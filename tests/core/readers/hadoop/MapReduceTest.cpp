#include "core/readers/hadoop/KeptText.h"
#include "core/readers/hadoop/Series.h"
#include "core/store/Jobs.h"
#include "tests/core/readers/hadoop/HadoopSamples.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {
namespace {

QByteArray historyEvent(const QString& type, const QJsonObject& fields) {
    const QJsonObject event{{"type", type}, {"event", QJsonObject{{"Record", fields}}}};
    return QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray historyStart(const QString& id = "job_1_0001") {
    return "Avro-Json\n{\"type\":\"record\"}\n" +
           historyEvent("JOB_SUBMITTED", {{"jobid", id}, {"jobName", "load"}, {"submitTime", 1000}});
}

QByteArray mapEvent(const QString& what, const QString& attempt, int time, QJsonObject fields = {}) {
    fields["attemptId"] = "attempt_1_0001_m_" + attempt;
    fields[what == "STARTED" ? "startTime" : "finishTime"] = time;
    return historyEvent("MAP_ATTEMPT_" + what, fields);
}

QJsonObject bytesRead(int bytes) {
    const auto group = [bytes](const QString& name, const QString& counter) {
        return QJsonObject{{"name", name}, {"counts", QJsonArray{QJsonObject{{"name", counter}, {"value", bytes}}}}};
    };
    const QJsonArray groups{group("a.FileSystemCounter", "HDFS_BYTES_READ"),
                            group("a.FileSystemCounter", "VIEWFS_BYTES_READ"), group("mine", "HDFS_BYTES_READ")};
    return {{"counters", QJsonObject{{"name", "COUNTERS"}, {"groups", groups}}}};
}

QByteArray confProperty(const QByteArray& name, const QByteArray& value) {
    return "<property><name>" + name + "</name><value>" + value + "</value></property>";
}

} // namespace

class MapReduceTest : public QObject {
    Q_OBJECT

private slots:
    void readsBothEncodings() {
        TestCase test;
        test.import({dataPath("mapreduce")});
        const Job binary = jobNamed(test, "job_1709007654321_0004");
        QCOMPARE(binary.name, "Zoë 東京 export");
        QCOMPARE(binary.durationMs(), 198'247);
        QCOMPARE(binary.totals.failedAttempts, 6);
        QCOMPARE(binary.totals.inputBytes, 1'610'517'554);
        QVERIFY(!binary.totals.spilledBytes && !binary.detail.counters.empty());
        QVERIFY(std::ranges::count(binary.detail.failures, "Java heap space", &FailureGroup::cause) > 0);
        QCOMPARE(jobNamed(test, "job_1709007654321_0003").totals.gcMs, 1'340'406);
        QCOMPARE(jobNamed(test, "job_1709007654321_0006").status, JobStatus::Killed);
        const auto stages = loadStages(test.database(), onlyJob(test, binary.id));
        QCOMPARE(stages.at(1).parents, std::vector<std::string>{"map"});
    }

    void capacityIsContainersByTime() {
        const auto counter = [](const char* name, std::int64_t value) {
            return QJsonObject{{"name", name}, {"value", static_cast<qint64>(value)}};
        };
        const QJsonArray counts{counter("CPU_MILLISECONDS", 700), counter("PHYSICAL_MEMORY_BYTES", 300),
                                counter("MAP_PHYSICAL_MEMORY_BYTES_MAX", 400)};
        const QJsonArray groups{QJsonObject{{"name", "a.TaskCounter"}, {"counts", counts}}};
        TestCase test;
        test.import(
            {test.write("h", historyStart() + mapEvent("STARTED", "000000_0", 1500) +
                                 mapEvent("FINISHED", "000000_0", 2500,
                                          {{"counters", QJsonObject{{"name", "COUNTERS"}, {"groups", groups}}}}) +
                                 historyEvent("JOB_FINISHED", {{"finishTime", 5000}}))});
        const Resources resources = jobNamed(test, "job_1_0001").detail.resources;
        QCOMPARE(resources.coreMsHeld, 1000);
        QCOMPARE(resources.coreMsUsed, 700);
        QCOMPARE(resources.peakHeapBytes, 400);
        QCOMPARE(resources.memoryMbMsHeld, Figure());
        test.import({test.write("job_1_0001_conf.xml",
                                "<configuration>" + confProperty("mapreduce.map.memory.mb", "-1") +
                                    confProperty("mapreduce.map.java.opts", "-Xmx800m") + "</configuration>")});
        QCOMPARE(jobNamed(test, "job_1_0001").detail.resources.memoryMbMsHeld, 1000 * 1000);
    }

    void anAttemptsLastEndCounts() {
        TestCase test;
        test.import({test.write(
            "h", historyStart() +
                     historyEvent("TASK_STARTED", {{"taskid", "task_1_0001_m_000000"}, {"startTime", 1100}}) +
                     mapEvent("STARTED", "000000_0", 1500) + mapEvent("FINISHED", "000000_0", 2000, bytesRead(7)) +
                     mapEvent("FAILED", "000000_0", 3000) + mapEvent("STARTED", "000000_1", 3200) +
                     mapEvent("STARTED", "000000_2", 3300, {{"avataar", QJsonObject{{"string", "SPECULATIVE"}}}}) +
                     mapEvent("FINISHED", "000000_1", 4000, bytesRead(9)) + mapEvent("KILLED", "000099_0", 4000) +
                     historyEvent("JOB_FINISHED", {{"finishTime", 5000}}))});
        const Totals totals = jobNamed(test, "job_1_0001").totals;
        QCOMPARE(totals, (Totals{4, 1, 1, 1, 9, {}, {}, {}, {}, {}, {}, 1, {}, 2300}));
        const auto tasks = loadTasks(test.database(), onlyJob(test, "job_1_0001"), 0).tasks;
        QCOMPARE(tasks.at(0).waitMs, 400);
        QCOMPARE(tasks.at(1).waitMs, 200);
        QVERIFY(tasks.at(2).speculative && !tasks.at(2).waitMs);
    }

    void aFailedJobNamesItsCulprit() {
        TestCase test;
        const auto failure = [](const QString& host) {
            return QJsonObject{{"hostname", host}, {"error", "on " + host}};
        };
        test.import({test.write("h", historyStart() + mapEvent("FAILED", "000000_0", 2000, failure("a")) +
                                         mapEvent("FAILED", "000000_1", 3000, failure("b")) +
                                         mapEvent("FAILED", "000001_0", 3500, failure("c")) +
                                         historyEvent("JOB_FAILED", {{"finishTime", 4000}}))});
        const Job job = jobNamed(test, "job_1_0001");
        QCOMPARE(job.error, "on b");
        QCOMPARE(job.detail.failedStage, "map");
        QCOMPARE(job.detail.failedHost, "b");
    }

    void aCutFileKeepsItsWholeEvents() {
        const QByteArray whole = readFile(dataPath("mapreduce/retries.jhist"));
        Figure before = 0;
        for (const int percent : {50, 70, 90}) {
            TestCase test;
            test.import({test.write("cut", whole.first(whole.size() * percent / 100))});
            QCOMPARE(fileEnding(test, "cut")["status"], "partial");
            const Job job = jobNamed(test, "job_1709007654321_0004");
            QVERIFY(job.status == JobStatus::Incomplete && !job.endMs && job.totals.succeededAttempts > before);
            before = job.totals.succeededAttempts;
        }
    }

    void aBadLineCostsOnlyItself() {
        TestCase test;
        const QByteArray end = historyEvent("JOB_FINISHED", {{"finishTime", 5000}});
        test.import({test.write("h", historyStart() + "{\"type\":\n" + end + historyStart("job_1_0002") + end)});
        QCOMPARE(fileEnding(test, "h")["status"], "partial");
        QCOMPARE(jobNamed(test, "job_1_0001").durationMs(), 4000);
        QCOMPARE(jobNamed(test, "job_1_0002").durationMs(), 4000);
    }

    void hostileSchemasEndQuickly_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::newRow("endless nulls") << QByteArray("{\"type\":\"array\",\"items\":\"null\"}");
        QTest::newRow("a record inside itself") << QByteArray("\"E\"");
        QTest::newRow("a huge string") << QByteArray("\"string\"");
        QTest::newRow("deep unions") << QByteArray(99, '[') + QByteArray(99, ']');
    }
    void hostileSchemasEndQuickly() {
        QFETCH(QByteArray, type);
        TestCase test;
        test.import({test.write("h", "Avro-Binary\n{\"type\":\"record\",\"name\":\"E\",\"fields\":[{\"type\":" + type +
                                         "}]}\n" + QByteArray(8, '\xFE') + '\x01')});
        QCOMPARE(fileEnding(test, "h")["status"], "failed");
    }

    void theFullerCopyWins() {
        TestCase test;
        const QByteArray whole = readFile(dataPath("mapreduce/retries.jhist"));
        test.import({test.write("a", whole.first(whole.size() / 2)), test.write("b", whole), test.write("c", whole)});
        QVERIFY(jobNamed(test, "job_1709007654321_0004").source.ends_with("/b"));
        QCOMPARE(fileEnding(test, "/c")["status"], "duplicate");
    }

    void aConfWaitsForItsHistory() {
        TestCase test;
        test.import({dataPath("mapreduce/job_1709007654321_0017_conf.xml")});
        QCOMPARE(fileEnding(test, "conf.xml")["status"], "skipped");
        test.import({dataPath("mapreduce/hive-stage-1.jhist"), dataPath("mapreduce/hive-stage-2.jhist")});
        QCOMPARE(fileEnding(test, "conf.xml")["status"], "imported");
        const Job job = jobNamed(test, "job_1709007654321_0017");
        QVERIFY(job.engine == Engine::Hive && job.runtime == Engine::MapReduce);
        QCOMPARE(std::ranges::count(job.detail.settings, Setting{"mapreduce.task.io.sort.mb", "100"}), 1);
        QVERIFY(job.seriesKey != jobNamed(test, "job_1709007654321_0018").seriesKey);
        const QJsonArray queries = test.report()["queries"].toArray();
        QCOMPARE(queries.size(), 1);
        QCOMPARE(queries[0]["duration_ms"].toInteger(), 1711599966080 - 1711599654321);
    }

    void onlyListedPropertiesAreKept() {
        TestCase test;
        const QByteArray conf = "<configuration>" + confProperty("mapreduce.job.dir", "/staging/job_1_0001") +
                                confProperty("field.delim", "&#1;") + confProperty("mapreduce.job.reduces", "3") +
                                confProperty(" mapreduce.job.reduces ", " 4 ") +
                                confProperty("airflow.ctx.dag_id", "nightly") + "<!-- " +
                                confProperty("mapreduce.job.reduces", "5") + " -->" +
                                confProperty("mapreduce.map.java.opts", "-Xmx1g -Dkey=PLANTED-SECRET -Xmx2g") +
                                confProperty("mapreduce.map.memory.mb", "PLANTED-SECRET") +
                                confProperty("stream.map.streamprocessor", "run+PLANTED-SECRET") + "</configuration>";
        test.import({test.write("h", historyStart()), test.write("renamed.xml", conf), dataPath("mapreduce")});
        const Job job = jobNamed(test, "job_1_0001");
        QCOMPARE(job.group, "nightly");
        QCOMPARE(job.detail.settings, (std::vector<Setting>{{"mapreduce.job.reduces", "4"},
                                                            {"mapreduce.map.java.opts", "-Xmx1g -Xmx2g ..."}}));
        QCOMPARE(fileEnding(test, "renamed.xml")["status"], "imported");
        QVERIFY(caseHolds(test, "hive.exec.reducers.max"));
        QVERIFY(!caseHolds(test, "PLANTED-SECRET"));
    }

    void otherFilesGetAReason_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("DTD") << "<!DOCTYPE configuration [<!ENTITY e SYSTEM \"other.xml\">]><configuration>" +
                                    confProperty("hive.query.id", "&e;") + "</configuration>"
                             << "failed" << "DTD";
        QTest::newRow("site file") << QByteArray("<configuration></configuration>") << "skipped" << "names no job";
        QTest::newRow("Hadoop 1") << QByteArray("Meta VERSION=\"1\" .\n") << "skipped" << "too old";
        QTest::newRow("summary") << QByteArray("jobId=job_1_0001,submitTime=1") << "skipped" << ".jhist";
    }
    void otherFilesGetAReason() {
        QFETCH(QByteArray, bytes);
        TestCase test;
        test.import({test.write("file", bytes)});
        QTEST(fileEnding(test, "file")["status"].toString(), "status");
        QFETCH(QString, words);
        QVERIFY(fileEnding(test, "file")["message"].toString().contains(words));
    }

    void seriesSeeThroughSchedulers_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("group");
        QTest::newRow("Oozie") << "oozie:action:T=mr:W=billing:A=rate:ID=0000001-24-oozie-W"
                               << "oozie:action:T=mr:W=billing:A=rate" << "billing";
        QTest::newRow("Cascading") << "[0A1B2C3D4E/5F6A7B8C] count/(1/3)" << "count/(1/3)" << "";
        QTest::newRow("streaming") << "streamjob123.jar" << "streamjob.jar " << "";
        QTest::newRow("a date") << "[ab] load 2024-03-01" << "[ab] load *" << "";
    }
    void seriesSeeThroughSchedulers() {
        QFETCH(QString, name);
        Job job;
        hadoop::nameSeries(job, {.name = name.toStdString()});
        QTEST(QString::fromStdString(job.seriesKey), "key");
        QTEST(QString::fromStdString(job.group), "group");
        QCOMPARE(job.strictSeriesKey, name.toStdString());
    }

    void diagnosticsLoseRowsAndKeepTheRootCause() {
        hadoop::AttemptRecord attempt;
        hadoop::setOutcome(attempt, TaskOutcome::Failed,
                           "a.HiveException: Error while processing row (tag=0) {1,\n2}\n\tat a\n\tat b\n\tat c\n"
                           "Caused by: java.io.IOException: disk",
                           "APPLICATION_ERROR");
        QCOMPARE(attempt.error, "a.HiveException: Error while processing row […]\n\tat a\n\tat b\n"
                                "Caused by: java.io.IOException: disk");
        QCOMPARE(attempt.cause, "APPLICATION_ERROR: IOException");
    }
};

PLUMBLINE_TEST(MapReduceTest)

} // namespace plumbline::test

#include "MapReduceTest.moc"
