#include "core/report/Redaction.h"
#include "core/report/SqlResults.h"
#include "core/store/console/DocumentedViews.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QBuffer>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

#include <future>

namespace plumbline::test {

class UserSqlTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        m_case.import(
            {dataPath("spark/plans/missed-broadcast-slow.zstd"), dataPath("mapreduce/retries.jhist"),
             dataPath("hive/tez-ui-failed.zip"),
             m_case.write("log.csv",
                          "query_id,user,start_ms,sql\n"
                          "q1,Alice7,1774641600000,INSERT INTO payroll7.sums SELECT * FROM payroll7.staff\n")});
    }

    void viewsAgreeWithTheReport() {
        const QJsonObject report = m_case.report();
        qint64 stages = 0;
        qint64 attempts = 0;
        qint64 operators = 0;
        for (const QJsonValue job : report["jobs"].toArray()) {
            stages += job["stages"].toArray().size();
            attempts += job["task_attempts"].toInteger();
        }
        for (const QJsonValue query : report["queries"].toArray())
            operators += query["operators"].toArray().size();
        QVERIFY(stages > 4 && operators > 4);
        QCOMPARE(csv("SELECT count(*) n, sum(task_attempts) a FROM stage_runs"),
                 QString("n,a|%1,%2").arg(stages).arg(attempts));
        QCOMPARE(csv("SELECT count(*) n FROM query_operators JOIN query_runs USING (id)"),
                 QString("n|%1").arg(operators));
        QCOMPARE(csv("SELECT table_name t, read r, written w FROM table_uses JOIN query_runs USING (id) "
                     "WHERE user = 'Alice7' ORDER BY 1"),
                 "t,r,w|payroll7.staff,1,0|payroll7.sums,0,1");
        QCOMPARE(csv("SELECT id FROM table_uses GROUP BY id, table_name, location HAVING count(*) > 1"), "id");
    }

    void onlyReads_data() {
        QTest::addColumn<QString>("sql");
        const QString other = m_case.casePath() + ".other";
        for (const QString& sql : QStringList{"DELETE FROM jobs",
                                              "DELETE FROM job_runs",
                                              "WITH a AS (SELECT 1) UPDATE job_runs SET name = 'x'",
                                              "DROP VIEW job_runs",
                                              "CREATE TEMP TABLE t (a)",
                                              "ATTACH '" + other + "' AS other",
                                              "VACUUM INTO '" + other + "'",
                                              "VACUUM",
                                              "ANALYZE",
                                              "REINDEX",
                                              "COMMIT",
                                              "PRAGMA user_version = 9",
                                              "EXPLAIN SELECT 1",
                                              "SELECT 1; DELETE FROM jobs",
                                              "SELECT 1; SELECT 2",
                                              "SELECT load_extension('x')",
                                              "SELECT * FROM jobs",
                                              "SELECT * FROM main.job_runs",
                                              "SELECT count(*) FROM sqlite_master",
                                              "SELECT * FROM pragma_database_list",
                                              "SELECT * FROM dbstat",
                                              "SELECT disguised('a', 1, 0)",
                                              "WITH job_runs AS (SELECT user FROM jobs) SELECT * FROM job_runs",
                                              "-- nothing",
                                              ""})
            QTest::newRow(qPrintable(sql.section(u'/', 0, 0))) << sql;
    }

    void onlyReads() {
        QFETCH(QString, sql);
        const QByteArray before = readFile(m_case.casePath());
        const CommandResult result = runCli({"sql", "--cache", m_case.casePath(), "--", sql});
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY(!result.errors.isEmpty());
        QCOMPARE(readFile(m_case.casePath()), before);
        QVERIFY(!QFile::exists(m_case.casePath() + ".other"));
    }

    void takesAnySelect() {
        QCOMPARE(csv("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4) SELECT count(*) c "
                     "FROM n; -- end"),
                 "c|4");
        QCOMPARE(csv("SELECT sum(value) s FROM json_each('[1, 2]')"), "s|3");
    }

    void noExpressionRevealsAHiddenName() {
        Wording hidden = Wording::forPrograms();
        hidden.setDisguise(redact);
        QVERIFY(csv("SELECT lower(user || sql) FROM query_runs").contains("alice7"));
        for (const DocumentedView& view : loadDocumentedViews(m_case.database())) {
            const QString rows = csv("SELECT * FROM " + toQString(view.name), hidden);
            QVERIFY2(!rows.contains(QRegularExpression("Alice7|payroll7|\\.zstd.*plans|missed-broadcast-slow|\\.py:")),
                     qPrintable(rows));
        }
        QCOMPARE(
            csv("SELECT count(*) n FROM query_runs WHERE lower(user || sql) LIKE '%alice7%' OR sql LIKE '%payroll7%'",
                hidden),
            "n|0");
        QVERIFY(csv("SELECT user FROM query_runs", hidden).contains(hidden.name(NameKind::User, "Alice7")));
    }

    void anInterruptStopsIt() {
        Database& database = m_case.database();
        const Transaction view(database);
        std::future<void> canceller;
        const auto cancelAtFirstRow = [&](const std::vector<SqlValue>&) {
            canceller = std::async(std::launch::async, [&database] { database.interrupt(); });
            return true;
        };
        QVERIFY_THROWS_EXCEPTION(
            std::exception,
            std::ignore = runUserSql(
                database, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i = 1",
                {}, {[](const auto&) {}, cancelAtFirstRow}));
    }

    void writesEachFormat() {
        const auto output = [this](const QString& format) {
            return runCli({"sql", "--cache", m_case.casePath(), "--format", format, "--timezone", "Asia/Singapore",
                           "SELECT 9007199254740993 id, 0.1 id, NULL n, '=1' || char(27) t, local_time(0) at"})
                .output;
        };
        QCOMPARE(output("json"),
                 R"({"columns":["id","id_2","n","t","at"],"rows":[)"
                 "\n"
                 R"({"id":9007199254740993,"id_2":0.1,"n":null,"t":"=1\u001b","at":"1970-01-01 07:30:00"})"
                 "\n]}\n");
        QVERIFY(output("csv").contains("9007199254740993,0.1,,'=1"));
        QVERIFY(output("text").contains("NULL") && !output("text").contains('\x1b'));
    }

    void aMistakeHasItsPlaceAndSparesTheOutput() {
        const QString earlier = m_case.write("earlier.csv", "kept");
        const CommandResult result =
            runCli({"sql", "--cache", m_case.casePath(), "-o", earlier, "SELECT id,\n  nam FROM job_runs"});
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains("Line 2, column 3") && result.errors.contains("nam"), result.errors);
        QCOMPARE(readFile(earlier), "kept");
    }

private:
    /// The rows as CSV, with a bar between lines.
    QString csv(const QString& sql, const Wording& wording = Wording::forPrograms()) {
        Database& database = m_case.database();
        const Transaction view(database);
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        const SqlWritten written =
            writeSqlCsv(database, sql.toStdString(), wording, CsvWriter(out, CsvWriter::Audience::Script));
        if (!written)
            qFatal("%s", qPrintable(wording(written.error().why)));
        return QString::fromUtf8(out.data()).trimmed().replace(QRegularExpression("\r?\n"), "|");
    }

    TestCase m_case;
};

PLUMBLINE_TEST(UserSqlTest)

} // namespace plumbline::test

#include "UserSqlTest.moc"
