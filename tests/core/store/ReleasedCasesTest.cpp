#include "core/import/ReadableCase.h"
#include "core/model/CounterTree.h"
#include "core/store/Invalidation.h"
#include "core/store/Migrations.h"
#include "core/store/Queries.h"
#include "core/store/columns/RunListing.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/support/WithoutRoot.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace plumbline::test {
namespace {

/// The facts that a case must keep. Verdicts are left out, as a later release may judge them better.
QStringList factsOf(const QJsonObject& report) {
    QStringList facts;
    for (const char* section : {"files", "jobs", "queries", "tables"}) {
        for (const QJsonValue item : report[section].toArray()) {
            QStringList values{section};
            for (const char* field :
                 {"id", "path", "status", "start_ms", "duration_ms", "input_bytes", "task_attempts", "rows"})
                if (const QJsonValue value = item[field]; !value.isUndefined() && !value.isNull())
                    values += value.toVariant().toString();
            facts += values.join(u' ');
        }
    }
    return facts;
}

/// Every table, column, index, view and trigger, without comments and spacing.
QStringList schemaOf(const QString& path) {
    Database database(path.toStdString(), Database::Access::Read);
    const auto lines = database.column<std::string>(R"(
        SELECT format('%s %d %d: %d %s %s %d %s %d', t.name, wr, strict, cid, c.name, c.type, "notnull", dflt_value, pk)
        FROM pragma_table_list t, pragma_table_xinfo(t.name) c WHERE t.schema = 'main'
        UNION SELECT format('%s index %d: %s', t.name, "unique",
                            (SELECT group_concat(name) FROM pragma_index_info(i.name)))
        FROM pragma_table_list t, pragma_index_list(t.name) i
        UNION SELECT sql FROM sqlite_schema WHERE type != 'table' AND sql IS NOT NULL)");
    QStringList schema;
    for (const std::string& line : lines)
        schema += QString::fromStdString(line).remove(QRegularExpression("--.*")).simplified();
    schema.sort();
    return schema;
}

} // namespace

/// tests/data/cases has a case of each format, and the facts that its release reported.
class ReleasedCasesTest : public QObject {
    Q_OBJECT
private slots:
    void opensWhole_data() {
        QTest::addColumn<QString>("stem");
        for (int version = oldestCaseFormat; version <= currentCaseFormat; ++version)
            QTest::addRow("version %d", version) << dataPath(QString("cases/version-%1").arg(version));
    }

    void opensWhole() {
        QFETCH(QString, stem);
        const QStringList expected = QString::fromUtf8(readFile(stem + ".txt")).split(u'\n', Qt::SkipEmptyParts);
        TestCase opened;
        writeFile(opened.casePath(), readFile(stem + ".plumbline"));
        QVERIFY(opened.writer()->change());
        QCOMPARE(factsOf(opened.report()), expected);
        QVERIFY(opened.writer()->change(invalidateEverything));
        QCOMPARE(factsOf(opened.report()), expected);
    }

    void getsTheSchemaOfANewCase_data() { opensWhole_data(); }

    void getsTheSchemaOfANewCase() {
        QFETCH(QString, stem);
        TestCase migrated;
        writeFile(migrated.casePath(), readFile(stem + ".plumbline"));
        QVERIFY(migrated.writer()->change());
        const TestCase made;
        QCOMPARE(schemaOf(migrated.casePath()), schemaOf(made.casePath()));
    }

    // The release stored the credentials of this case, in a script, a query log, a profile, a Spark log and a Delta
    // log.
    void masksWhatTheReleaseKept() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2-marked.plumbline")));
        QVERIFY(readFile(old.casePath()).contains("Canary7xQ"));
        QVERIFY(old.writer()->change());
        QVERIFY(!readFile(old.casePath()).contains("Canary7xQ"));
        QVERIFY(!caseHolds(old, "Canary7xQ"));
        const EntityId profiled =
            old.database().value<EntityId>("SELECT id FROM queries WHERE engine = 'impala' AND checked").value();
        const QueryRecord record = loadQueryRecord(old.database(), profiled);
        QVERIFY(record.query.sql.contains("aes_decrypt(card, '***')"));
        const CounterTree counters = record.counters.unpack();
        QVERIFY(record.plan && !record.plan->operators.empty() && !counters.nodes.empty());
        for (const ProfileNode& node : counters.nodes)
            for (const InfoString& info : node.infos)
                QVERIFY(!info.value.contains("Canary7xQ"));
    }

    void importingAgainAddsTheNewFacts() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2-marked.plumbline")));
        QVERIFY(old.writer()->change());
        const auto oldJob = [&old] {
            for (const QJsonValue job : old.report()["jobs"].toArray())
                if (job["source"].toString().endsWith("python-udf-slow.zstd"))
                    return job;
            return QJsonValue();
        };
        const auto results = [&old](const char* check) {
            QSet<QString> all;
            for (const QJsonValue query : old.report()["queries"].toArray())
                all += query["checks"][check]["result"].toString();
            return all;
        };
        const auto marks = [&old] {
            QStringList all = {QString::number(
                old.database().value<int>("SELECT count(*) FROM pinned_runs JOIN jobs USING (id)").value())};
            for (const QJsonValue finding : old.report()["findings"].toArray())
                if (finding["muted"].toBool())
                    all += finding["note"].toString();
            return all;
        };
        const QJsonObject before = old.report();
        QCOMPARE(marks(), QStringList({"1", "Known, see ticket 7"}));
        QVERIFY(oldJob()["checks"]["too-few-tasks"]["message"].toString().contains("Import the bundle again"));
        QVERIFY(!results("python-udf").contains("fail"));

        old.import({dataPath("spark/plans/python-udf-slow.zstd"), dataPath("spark/failed-job.zstd")});
        const QJsonObject after = old.report();
        QCOMPARE(marks(), QStringList({"1", "Known, see ticket 7"}));
        QCOMPARE(oldJob()["checks"]["too-few-tasks"]["result"].toString(), "pass");
        QVERIFY(results("python-udf").contains("fail"));
        for (const char* section : {"files", "jobs", "queries"})
            QCOMPARE(after[section].toArray().size(), before[section].toArray().size());
        for (const QJsonValue file : after["files"].toArray())
            QCOMPARE(file["status"].toString(), "imported");
    }

    // The release did not note that a shallow clone's files are its source's.
    void offersNoVacuumThatBreaksAClone() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2-clone.plumbline")));
        QVERIFY(old.writer()->change());
        const QJsonArray tables = old.report()["tables"].toArray();
        QCOMPARE(tables.size(), 2);
        for (const QJsonValue table : tables) {
            const QJsonValue verdict = table["checks"]["delta-vacuum-due"];
            QCOMPARE(verdict["result"] == "unknown", table["path"].toString().endsWith("copy"));
            QVERIFY(!QJsonDocument(verdict.toObject()).toJson().contains("DRY RUN"));
        }
    }

    void aLogThatWasMaskedOtherwiseIsReplaced() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2-clone.plumbline")));
        QVERIFY(old.writer()->change());
        QVERIFY(!caseHolds(old, "Canary7xQ"));
        QVERIFY(old.report()["files"][0]["message"].toString().contains("Import it again"));
        old.import({dataPath("cases/half-masked.jsonl")});
        const QJsonArray queries = old.report()["queries"].toArray();
        QCOMPARE(queries.size(), 4);
        QVERIFY(QJsonDocument(queries).toJson().contains("instr(url,'token=') > 0"));
    }

    // The release read each dated part of a log as an application of its own, and kept a key that a script set.
    void partsThatWereKeyedOtherwiseAreReplaced() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2-parts.plumbline")));
        QVERIFY(readFile(old.casePath()).contains("c4n4ry7xq9k2"));
        QVERIFY(old.writer()->change());
        QVERIFY(!caseHolds(old, "c4n4ry7xq9k2") && caseHolds(old, "2026-03-01"));
        QCOMPARE(old.report()["jobs"].toArray().size(), 2);
        old.import({dataPath("cases/dated-parts")});
        QCOMPARE(old.report()["jobs"].toArray().size(), 1);
    }

    void migratesWhollyOrNotAtAll() {
        TestCase old;
        const QByteArray saved = readFile(dataPath("cases/version-2.plumbline"));
        writeFile(old.casePath(), saved);
        QVERIFY(!openCase(old.casePath().toStdString(), Database::Access::Write,
                          [](Database& database, int) { database.execute("UPDATE missing SET a = 0"); }));
        QVERIFY(!openCase(old.casePath().toStdString(), Database::Access::Read));
        QVERIFY(readFile(old.casePath()) == saved);
    }

    void keepsNoBytesThatWereDeleted() {
        TestCase old;
        writeFile(old.casePath(), readFile(dataPath("cases/version-2.plumbline")));
        Database(old.casePath().toStdString(), Database::Access::Write)
            .executeScript("PRAGMA secure_delete = OFF; UPDATE query_details SET error = 'hunter2';"
                           "CREATE TABLE t AS SELECT replace(hex(zeroblob(200000)), '00', 'hunter2'); DROP TABLE t");
        const auto writer = old.writer();
        QVERIFY(writer->change());
        QVERIFY(QFileInfo(old.casePath() + "-wal").size() < 100'000);
        // Read by another program, as closing the file here would drop SQLite's locks.
        QCOMPARE(QProcess::execute("grep", {"-qa", "hunter2", old.casePath(), old.casePath() + "-wal"}), 1);
    }

    void opensWhereItMayNotBeWritten() {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        const QByteArray saved = readFile(dataPath("cases/version-2.plumbline"));
        const QString path = writeFile(folder.filePath("old.plumbline"), saved);
        QCOMPARE(chmod(qPrintable(path), 0444), 0);
        QCOMPARE(chmod(qPrintable(folder.path()), 0555), 0);
        const std::size_t found = withoutRoot([&path] {
            std::optional<ScratchFolder> copies;
            WriteProgress progress;
            const auto readable = readableCasePath(path.toStdString(), copies, progress);
            const auto reader = openCase(readable.value_or(""), Database::Access::Read);
            return reader ? listRuns(**reader, Subject::Query, {.search = "orders"}).ids.size() : 0;
        });
        QCOMPARE(chmod(qPrintable(folder.path()), 0700), 0);
        QCOMPARE(found, 3U);
        QVERIFY(readFile(path) == saved);
#else
        QSKIP("It needs POSIX permissions.");
#endif
    }
};

PLUMBLINE_TEST(ReleasedCasesTest)

} // namespace plumbline::test

#include "ReleasedCasesTest.moc"
