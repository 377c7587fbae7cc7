#include "core/store/Jobs.h"
#include "tests/core/readers/hadoop/HadoopSamples.h"
#include "tests/support/Archives.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QtEndian>

#include <protozero/pbf_writer.hpp>

#include <random>

namespace plumbline::test {
namespace {

constexpr std::string_view healthyDag = "dag_1798195807643_0001_2";
constexpr std::string_view failedDag = "dag_1798195807643_0001_6";

QJsonObject timelineEntity(const QString& type, const QString& id, const QJsonObject& info,
                           const QJsonArray& events = {}) {
    return {{"entitytype", type}, {"entity", id}, {"otherinfo", info}, {"events", events}};
}

QByteArray timelineReply(const QJsonArray& entities) {
    return QJsonDocument(QJsonObject{{"entities", entities}}).toJson();
}

/// An uncompressed protobuf log of one event: its text fields, its time, and one pair.
QByteArray protobufLog(const std::map<int, std::string>& texts, int timeField, int pairField, const std::string& key,
                       const QJsonObject& value) {
    std::string pair;
    protozero::pbf_writer(pair).add_string(1, key);
    protozero::pbf_writer(pair).add_string(2, QJsonDocument(value).toJson().toStdString());
    std::string message;
    protozero::pbf_writer out(message);
    for (const auto& [field, text] : texts)
        out.add_string(field, text);
    out.add_int64(timeField, 1798195800000);
    out.add_string(pairField, pair);
    std::string record;
    protozero::add_varint_to_buffer(&record, message.size());
    record += message;
    QByteArray lengths(8, '\0');
    qToBigEndian(static_cast<quint32>(record.size()), lengths.data());
    return QByteArray("SEQ\x06\x0CNullWritable\x14ProtoMessageWritable") + QByteArray(6, '\0') + QByteArray(16, 's') +
           lengths + QByteArray::fromStdString(record);
}

} // namespace

class HiveTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSameDag_data() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"protobuf", "history.txt.gz", "debug-bundle.zip"})
            QTest::newRow(path) << path;
    }
    void everyFormGivesTheSameDag() {
        QFETCH(QString, path);
        TestCase test;
        test.import({dataPath("hive/" + path)});
        const Job job = jobNamed(test, healthyDag);
        QVERIFY(job.engine == Engine::Hive && job.runtime == Engine::Tez && job.status == JobStatus::Succeeded);
        QCOMPARE(job.user, "etl");
        QCOMPARE(job.endMs, 1798195833207);
        QCOMPARE(job.totals.tasks, 26);
        QCOMPARE(job.totals.shuffleReadBytes, 310'576);
        QCOMPARE(job.queryId, "etl_20261225105027_913b4b75-9225-4be8-9f6b-eb06111b1947");
        const EntityId id = onlyJob(test, healthyDag);
        const auto stages = loadStages(test.database(), id);
        QCOMPARE(stages.at(1).id, "Map 1");
        QCOMPARE(stages.at(1).parents, std::vector<std::string>{"Map 3"});
        QVERIFY(!stages.at(1).counters.empty());
        const StageTasks tasks = loadTasks(test.database(), id, 0);
        QCOMPARE(tasks.tasks.at(0).waitMs, 138);
        QCOMPARE(tasks.tasks.at(0).shuffleReadBytes, 0);
        QCOMPARE(tasks.labels.at(tasks.tasks.at(0).host), "127.0.0.1");
    }

    void aFailedDagQuotesNoRows() {
        TestCase test;
        test.import({dataPath("hive/tez-ui-failed.zip")});
        const Job job = jobNamed(test, failedDag);
        QCOMPARE(job.totals.failedAttempts, 7);
        QCOMPARE(job.detail.failedStage, "Map 1");
        QCOMPARE(job.detail.engineVersion, "0.10.3");
        QVERIFY(job.error.contains("lookup service unavailable"));
        QVERIFY(!caseHolds(test, "customer_id"));
    }

    void runsOfOneQueryShareASeries() {
        TestCase test;
        test.import({dataPath("hive/history.txt.gz")});
        const auto keyOf = [&](int dag) {
            return jobNamed(test, "dag_1798195807643_0001_" + std::to_string(dag)).seriesKey;
        };
        QCOMPARE(keyOf(1), keyOf(4));
        QVERIFY(keyOf(1) != keyOf(5));
        QVERIFY(keyOf(8) != keyOf(9)); // a query's two DAGs, which have one name
        QVERIFY(caseHolds(test, "Zoë"));
    }

    void aSecondFormIsADuplicate() {
        TestCase test;
        test.import({dataPath("hive/tez-ui-failed.zip"), dataPath("hive/protobuf")});
        QVERIFY(jobNamed(test, failedDag).source.contains("protobuf"));
        QCOMPARE(fileEnding(test, "task_attempts_part_0.json")["status"], "duplicate");
        QCOMPARE(fileEnding(test, "dag_meta")["status"], "skipped");
    }

    void orderAndBatchingChangeNothing() {
        QStringList files;
        for (const char* area : {"hive", "mapreduce"})
            for (QDirIterator found(dataPath(area), QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
                files += found.next();
        files.sort();
        TestCase atOnce;
        atOnce.import(files);
        const QJsonObject expected = atOnce.report();
        QCOMPARE(expected["jobs"].toArray().size(), 15);
        for (const unsigned seed : {1U, 3U}) {
            std::ranges::shuffle(files, std::mt19937(seed));
            TestCase test;
            const qsizetype batch = seed == 1 ? files.size() : 2;
            for (qsizetype at = 0; at < files.size(); at += batch)
                test.import(files.mid(at, batch));
            const QJsonObject report = test.report();
            for (const QString& part : expected.keys())
                QVERIFY2(report[part] == expected[part], qPrintable(part));
        }
    }

    void settingsReachADagAndSecretsDoNot() {
        TestCase test;
        const QJsonObject plan{{"vertices", QJsonArray{QJsonObject{{"userPayloadAsText", "PLANTED-SECRET"}}}}};
        const QJsonObject dag{{"callerType", "HIVE_QUERY_ID"}, {"callerId", "q"}, {"dagPlan", plan}};
        test.import({test.write("dag", timelineReply({timelineEntity("TEZ_DAG_ID", "dag_1_0001_1", dag)}))});
        QCOMPARE(fileEnding(test, "dag")["status"], "partial");

        const QJsonObject session{{"fs.s3a.secret.key", "PLANTED-SECRET"},
                                  {"hive.query.id", "first"},
                                  {"hive.tez.container.size", "1024"},
                                  {"tez.runtime.io.sort.mb", "100"}};
        const QJsonObject query{
            {"QUERY", QJsonObject{{"queryText", "create table t (a int) tblproperties ('password'='PLANTED-SECRET')"}}},
            {"CONF", QJsonObject{{"hive.tez.container.size", "4096"}, {"my.key", "PLANTED-SECRET"}}}};
        const QJsonArray submitted{QJsonObject{{"eventtype", "QUERY_SUBMITTED"}, {"timestamp", 5}}};
        test.import({test.write(
            "rest", timelineReply({timelineEntity("TEZ_APPLICATION", "tez_application_1_0001", {{"config", session}}),
                                   timelineEntity("HIVE_QUERY_ID", "q", query, submitted)}))});
        const Job job = jobNamed(test, "dag_1_0001_1");
        QCOMPARE(job.queryId, "q");
        QCOMPARE(job.detail.settings,
                 (std::vector<Setting>{{"hive.tez.container.size", "4096"}, {"tez.runtime.io.sort.mb", "100"}}));
        QVERIFY(!caseHolds(test, "PLANTED-SECRET"));
    }

    void protobufConfigurationsKeepNoSecrets() {
        TestCase test;
        const auto confWith = [](const QString& setting) {
            return QJsonObject{{setting, "512"},
                               {"fs.azure.account.key.lake", "PLANTED-SECRET"},
                               {"javax.jdo.option.ConnectionURL", "jdbc:mysql://db/hive?password=PLANTED-SECRET"},
                               {"hive.tez.java.opts", "-Xmx2g -Dtoken=PLANTED-SECRET"},
                               {"tez.grouping.min-size", "PLANTED-SECRET"}};
        };
        const std::string query = "etl_20261225105027_913b4b75-9225-4be8-9f6b-eb06111b1947";
        test.import({dataPath("hive/protobuf/dag_1798195807643_0001_2_1"),
                     test.write("hook", protobufLog({{1, "QUERY_SUBMITTED"}, {2, query}}, 3, 50, "CONF",
                                                    confWith("hive.tez.container.size"))),
                     test.write("app", protobufLog({{1, "APP_LAUNCHED"}, {4, "application_1798195807643_0001"}}, 2, 10,
                                                   "config", confWith("tez.runtime.io.sort.mb")))});
        QCOMPARE(jobNamed(test, healthyDag).detail.settings, (std::vector<Setting>{{"hive.tez.container.size", "512"},
                                                                                   {"hive.tez.java.opts", "-Xmx2g ..."},
                                                                                   {"tez.runtime.io.sort.mb", "512"}}));
        QVERIFY(!caseHolds(test, "PLANTED-SECRET"));
    }

    void timesInSecondsAreNotIn1970() {
        TestCase test;
        const QJsonArray events{QJsonObject{{"eventtype", "DAG_SUBMITTED"}, {"timestamp", 1798195800}}};
        const QJsonObject info{{"status", "SUCCEEDED"}, {"endTime", 1798195833}};
        test.import({test.write("dag", timelineReply({timelineEntity("TEZ_DAG_ID", "dag_1_0001_1", info, events)}))});
        QCOMPARE(jobNamed(test, "dag_1_0001_1").startMs, 1798195800000);
        QCOMPARE(jobNamed(test, "dag_1_0001_1").durationMs(), 33'000);
    }

    void readingResumesAtTheNextSyncMark() {
        const QByteArray whole = readFile(dataPath("hive/protobuf/dag_1798195807643_0001_2_1"));
        const qsizetype headerEnd = whole.indexOf("DefaultCodec") + 12 + 4 + 16;
        const QByteArray sync = QByteArray(4, '\xFF') + whole.mid(headerEnd - 16, 16);
        TestCase test;
        test.import({test.write("log", whole.first(headerEnd) + "some damage" + sync + whole.mid(headerEnd))});
        QCOMPARE(fileEnding(test, "log")["status"], "partial");
        QCOMPARE(jobNamed(test, healthyDag).totals.succeededAttempts, 26);
    }

    void cutFilesKeepTheirWholeEvents_data() {
        QTest::addColumn<QByteArray>("whole");
        QTest::newRow("protobuf") << readFile(dataPath("hive/protobuf/dag_1798195807643_0001_2_1"));
        QTest::newRow("history.txt") << readFile(dataPath("hive/history.txt.gz"));
        QJsonArray dags;
        for (int dag = 1; dag < 9; ++dag)
            dags += timelineEntity("TEZ_DAG_ID", QString("dag_1798195807643_0001_%1").arg(dag),
                                   {{"dagName", "a \"}\" b"}, {"status", "SUCCEEDED"}});
        QTest::newRow("timeline") << timelineReply(dags);
    }
    void cutFilesKeepTheirWholeEvents() {
        QFETCH(QByteArray, whole);
        TestCase test;
        test.import({test.write("cut", whole.first(whole.size() * 3 / 5))});
        QCOMPARE(fileEnding(test, "cut")["status"], "partial");
        QVERIFY(!jobNamed(test, healthyDag).name.empty());
    }

    void aFailedDownloadIsPartial() {
        TestCase test;
        test.import({test.write("ui.zip", zipOf({{"error.tasks.json", "{}"}}))});
        QCOMPARE(fileEnding(test, "error.tasks.json")["status"], "partial");
    }
};

PLUMBLINE_TEST(HiveTest)

} // namespace plumbline::test

#include "HiveTest.moc"
