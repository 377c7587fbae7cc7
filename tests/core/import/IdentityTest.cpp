#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/Archives.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {
namespace {

/// An application with one query. All have one id and one name; `delay` sets its start and its number of tasks.
QByteArray namesakeLog(int delay) {
    EventLog log;
    for (int second = 0; second < 100 * delay; ++second)
        log.event("BlockManagerAdded", R"("Timestamp":@)");
    log.takePart();
    log.open("app-1", "etl")
        .sqlEvent("SQLExecutionStart", R"("executionId":0,"description":"SELECT $","time":@)", {delay});
    return log.job(0, delay + 1).sqlEvent("SQLExecutionEnd", R"("executionId":0,"time":@)").end().bytes();
}

QByteArray namesakeQueryLog(int number) {
    return "query_id,start_ms,sql\n0123456789abcdef:0123456789abcdef," +
           QByteArray::number(1'600'000'000'000 + number * hourMs) + ",SELECT " + QByteArray::number(100 + number) +
           '\n';
}

QByteArray gunzipped(const QString& path) {
    QProcess gunzip;
    gunzip.start("gzip", {"-dc", path});
    gunzip.waitForFinished();
    return gunzip.readAll();
}

/// One field of each item of a section of the report, sorted.
QStringList fieldsIn(const QJsonObject& report, const char* section, const QStringList& fields) {
    QStringList all;
    for (const QJsonValue item : report[section].toArray()) {
        QStringList values;
        for (const QString& field : fields)
            values += item[field].toVariant().toString();
        all += values.join(u' ');
    }
    all.sort();
    return all;
}

void writeTableOf(const QString& folder, const QString& id, qint64 timeMs, const QList<qint64>& rows) {
    QDir(folder).removeRecursively();
    for (qint64 version = 0; version < rows.size(); ++version) {
        deltalog::Actions actions{deltalog::commitInfo("WRITE", timeMs + version),
                                  deltalog::add(id + QString::number(version), 100, rows[version])};
        if (version == 0)
            actions << deltalog::protocol() << deltalog::metadata();
        deltalog::writeCommit(folder, version, actions);
    }
}

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT
private slots:
    // Distinct runs with colliding ids, names and paths are all kept, in any order, and true copies once.
    void keepsEachRunOnce() {
        QRandomGenerator random(13);
        for (int round = 0; round < 12; ++round) {
            TestCase test;
            QSet<QString> jobs;
            QSet<QString> queries;
            for (int step = random.bounded(2, 6); step > 0; --step) {
                ArchiveMembers members;
                for (int count = random.bounded(1, 5); count > 0; --count) {
                    const int number = random.bounded(4);
                    const bool isJob = random.bounded(2) == 0;
                    const QByteArray folder = QByteArray::number(random.bounded(2)) + '/';
                    members.append({folder + (isJob ? "app-1" : "log.csv"),
                                    isJob ? namesakeLog(number) : namesakeQueryLog(number)});
                    queries += QString("SELECT %1").arg(isJob ? number : 100 + number);
                    if (isJob)
                        jobs += QString("app-1 %1").arg(number + 1);
                }
                test.import({test.write(QString("bundle-%1.tar").arg(random.bounded(2)), tarOf(members))});
            }
            const auto sorted = [](const QSet<QString>& texts) {
                QStringList list(texts.begin(), texts.end());
                list.sort();
                return list;
            };
            const QJsonObject report = test.report();
            QCOMPARE(fieldsIn(report, "jobs", {"id", "task_attempts"}), sorted(jobs));
            QCOMPARE(fieldsIn(report, "queries", {"sql"}), sorted(queries));
        }
    }

    void aNewBundleUnderTheOldNameRelabelsNothing() {
        TestCase test;
        test.import({test.write("bundle.zip", zipOf({{"app-1", namesakeLog(0)}}))}, {.environment = "test"});
        test.import({test.write("bundle.zip", zipOf({{"app-1", namesakeLog(1)}}))}, {.environment = "prod"});
        const QJsonObject report = test.report();
        QCOMPARE(fieldsIn(report, "jobs", {"task_attempts", "environment"}), QStringList({"1 test", "2 prod"}));
        QCOMPARE(fieldsIn(report, "queries", {"sql", "environment"}), QStringList({"SELECT 0 test", "SELECT 1 prod"}));
    }

    void rolledPartsStayWithTheirOwnRun() {
        NamedFiles files;
        for (const int cluster : {0, 1}) {
            const QByteArrayList lines = namesakeLog(cluster).split('\n');
            const QString folder = QString("%1/eventlog_v2_app-1/").arg(cluster);
            files.append({folder + "events_1_app-1", lines.first(4).join('\n') + '\n'});
            files.append({folder + "events_2_app-1", lines.sliced(4).join('\n')});
        }
        ImportedLogs logs(files);
        QCOMPARE(fieldsIn(logs.store.report(), "jobs", {"status", "task_attempts"}),
                 QStringList({"succeeded 1", "succeeded 2"}));
    }

    void renamedPartsStayInTheirOwnFolder_data() {
        QTest::addColumn<bool>("firstIsWhole");
        QTest::newRow("both whole") << true;
        QTest::newRow("one lacks its later part") << false;
    }

    void renamedPartsStayInTheirOwnFolder() {
        QFETCH(bool, firstIsWhole);
        NamedFiles files;
        for (const int cluster : {0, 1}) {
            const QByteArrayList lines = namesakeLog(cluster).split('\n');
            const QString folder = QString("%1/eventlog_v2_renamed/").arg(cluster);
            files.append({folder + "events_1_renamed", lines.first(4).join('\n') + '\n'});
            if (cluster == 1 || firstIsWhole)
                files.append({folder + "events_2_renamed", lines.sliced(4).join('\n')});
        }
        ImportedLogs logs(files);
        const QStringList jobs = fieldsIn(logs.store.report(), "jobs", {"status", "task_attempts"});
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs.last(), "succeeded 2");
        QVERIFY2(jobs.first().startsWith(firstIsWhole ? "succeeded 1" : "incomplete"), qPrintable(jobs.first()));
    }

    void aRunWithoutAnEndTakesNoPartOfALaterRun() {
        const QByteArrayList early = namesakeLog(1).split('\n');
        const QByteArrayList late = namesakeLog(3).split('\n');
        ImportedLogs logs({{"a/eventlog_v2_app-1/events_1_app-1", early.first(early.size() - 2).join('\n') + '\n'},
                           {"b/eventlog_v2_app-1/events_2_app-1", late.sliced(4).join('\n')}});
        QCOMPARE(fieldsIn(logs.store.report(), "jobs", {"task_attempts"}), QStringList({"2", "4"}));
    }

    void oneHiveJobIdWithTwoStartsIsTwoQueries() {
        TestCase test;
        const QByteArray history = gunzipped(dataPath("hive/history.txt.gz"));
        test.import({test.write("history.txt", history)});
        const QStringList once = fieldsIn(test.report(), "queries", {"id", "duration_ms"});
        test.import({test.write("later.txt", QByteArray(history).replace(":1798195", ":1799195"))});
        QStringList twice = once + once;
        twice.sort();
        QVERIFY(!once.isEmpty());
        QCOMPARE(fieldsIn(test.report(), "queries", {"id", "duration_ms"}), twice);
    }

    void datedPartsOfAFolderAreOneLog() {
        EventLog log;
        const QByteArray first = log.open().job(0, 1).takePart();
        const QByteArray second = log.job(1, 2).takePart();
        ImportedLogs logs(NamedFiles{{"eventlog-2026-01-01--00-15.gz", compressed(Compression::Gzip, first)},
                                     {"eventlog-2026-01-01--00-30", second},
                                     {"eventlog", log.job(2, 4).end().takePart()}});
        QCOMPARE(fieldsIn(logs.store.report(), "jobs", {"status", "task_attempts"}), QStringList{"succeeded 7"});
    }

    void historiesWithOneIdAreTwoJobs() {
        TestCase test;
        test.import({dataPath("mapreduce/json.jhist.gz")});
        const QJsonValue job = test.report()["jobs"][0];
        const QByteArray submitted = QByteArray::number(job["start_ms"].toInteger());
        const QByteArray history = gunzipped(dataPath("mapreduce/json.jhist.gz"));
        test.import({test.write("copy.jhist", history),
                     test.write("other.jhist",
                                QByteArray(history).replace("\"submitTime\":" + submitted, "\"submitTime\":1000"))});
        QCOMPARE(fieldsIn(test.report(), "jobs", {"id"}), QStringList(2, job["id"].toString()));
    }

    void aTableMadeAgainIsAnotherTable() {
        TestCase test;
        const QString folder = QFileInfo(test.casePath()).path() + "/orders";
        writeTableOf(folder, "old", deltalog::startMs, {1000, 1000, 1000});
        test.import({folder});
        writeTableOf(folder, "new", deltalog::startMs + 50, {3});
        test.import({folder});
        writeTableOf(folder, "new", deltalog::startMs + 50, {3, 2});
        test.import({folder});
        const QJsonObject report = test.report();
        QCOMPARE(report["tables"].toArray().size(), 2);
        QCOMPARE(report["tables"][0]["rows"].toInt(), 5);
        QVERIFY(!report["tables"][0]["checks"].toObject().isEmpty());
        QCOMPARE(report["tables"][1]["rows"].toInt(), 3000);
        QVERIFY(report["tables"][1]["checks"].toObject().isEmpty());
        QVERIFY(fieldsIn(report, "files", {"message"}).join(u' ').contains("dropped and made again"));
        QVERIFY(runCli({"history", "orders", "--cache", test.casePath()}).status == 0);
    }

    void aCleanedUpLogIsTheSameTable() {
        TestCase test;
        const QString folder = QFileInfo(test.casePath()).path() + "/orders";
        writeTableOf(folder, "a", deltalog::startMs, {1, 2});
        test.import({folder});
        writeTableOf(folder, "a", deltalog::startMs, {1, 2, 4});
        QVERIFY(QFile::remove(deltalog::logPath(folder, 0)));
        test.import({folder});
        QCOMPARE(fieldsIn(test.report(), "tables", {"rows"}), QStringList{"7"});
    }

    void scriptsOnStandardInputAreAllKept() {
        TestCase test;
        for (const char* script : {"SELECT a FROM t;", "SELECT b FROM u;", "SELECT a FROM t;"})
            QCOMPARE(runCli({"import", "-", "--cache", test.casePath()}, script).status, 0);
        QCOMPARE(fieldsIn(test.report(), "queries", {"sql"}), QStringList({"SELECT a FROM t", "SELECT b FROM u"}));
    }

    void aShortStatementOnStandardInputIsAScript() {
        for (const char* script : {"COMPUTE STATS t\n", "select 1", "show tables\n", "SET a=b;\n"})
            QCOMPARE(runCli({"report", "-"}, script).status, 0);
        QCOMPARE(runCli({"report", "-"}, "hello there\n").status, 3);
    }

    void anEditedScriptIsKeptOnce() {
        TestCase test;
        test.import({QFileInfo(test.write("scripts/load.sql", "SELECT a FROM t;")).path()});
        test.import({test.write("scripts/load.sql", "SELECT b FROM t;")});
        const QJsonObject report = test.report();
        QCOMPARE(fieldsIn(report, "queries", {"sql"}), QStringList{"SELECT b FROM t"});
        QVERIFY(report["files"][0]["message"].toString().contains("replaced an earlier version"));
    }

    void namesThatAreNotUtf8StayDifferent() {
        TestCase test;
        QByteArray zip = zipOf({{"@@.sql", "SELECT a FROM t;"}, {"##.sql", "SELECT a FROM t;"}});
        test.import(
            {test.write("scripts.zip", zip.replace("@@.sql", "\xB1\xA8.sql").replace("##.sql", "\xB1\xED.sql"))});
        QCOMPARE(fieldsIn(test.report(), "queries", {"id"}), QStringList({"%B1%A8.sql:1", "%B1%ED.sql:1"}));
    }
};

PLUMBLINE_TEST(IdentityTest)

} // namespace plumbline::test

#include "IdentityTest.moc"
