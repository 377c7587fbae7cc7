#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

namespace plumbline::test {

class SqlFilesTest : public QObject {
    Q_OBJECT
private slots:
    void logForms_data();
    void logForms();
    void savedAsPeopleDo_data();
    void savedAsPeopleDo();
    void troubleIsNamed_data();
    void troubleIsNamed();
    void recognition_data();
    void recognition();
    void scripts();
    void statistics();
    void namesakesCopiesAndEdits();
    void recordsAcrossBlocks();
    void secretsAreScrubbed();
    void textMustBeInItsEncoding();
    void localTimesTakeTheZone();
    void repeatedIdsAreNumbered();
    void managerStatesAndAttributes();
    void formatsComeFromNotebooksAndConversions();
};

namespace {

/// The fields of each item of a report's list, as "a|b;a|b". Null is "-".
QString listed(const QJsonObject& report, const QString& list, const QString& fields) {
    QStringList items;
    for (const auto item : report[list].toArray()) {
        QStringList values;
        for (const QString& field : fields.split(u' ')) {
            const QJsonValue value = item.toObject().value(field);
            values << (value.isNull() ? "-" : value.isDouble() ? QString::number(value.toInteger()) : value.toString());
        }
        items << values.join(u'|');
    }
    return items.join(u';');
}

QJsonObject reportOnFile(const QString& name, const QByteArray& bytes) {
    TestCase test;
    test.import({test.write(name, bytes)});
    return test.report();
}

QString issuesOfLast(const QJsonObject& report) {
    return listed(report["queries"].toArray().last().toObject(), "issues", "id");
}

} // namespace

void SqlFilesTest::logForms_data() {
    QTest::addColumn<QString>("expected");
    QTest::newRow("log-impala.csv")
        << "8a4f0c1e2b3d4e5f:1a2b3c4d00000000|impala|ana|dw|root.etl|succeeded|1709287200250|1234|56|10|4096;"
           "9b5f0c1e2b3d4e5f:2a2b3c4d00000000|impala|ben|dw|-|analysis-exception|1709287260000|12|-|0|0";
    QTest::newRow("log-manager.json")
        << "c1d2e3f4a5b6c7d8:9e8f7a6b00000000|impala|ana|dw|root.default|succeeded|1709287200000|2000|-|1|-";
    QTest::newRow("log-hue.json") << "log-hue.json:1|hive|-|-|-|other-failure|1709287200000|-|-|-|-";
    QTest::newRow("log-optimizer.csv") << "a1|sql|ana|-|-|-|-|1500|-|-|-;a2|sql|ben|-|-|-|-|-|-|-|-";
    QTest::newRow("log-plain.jsonl")
        << "log-plain.jsonl:1|sql|ana|-|-|-|1709287200000|40|-|-|-;log-plain.jsonl:2|spark|-|-|-|-|-|-|-|-|-";
}

void SqlFilesTest::logForms() {
    TestCase test;
    test.import({dataPath(QStringLiteral("sql-logs/") + QTest::currentDataTag())});
    const QJsonObject report = test.report();
    QTEST(listed(report, "queries",
                 "id engine user database pool status start_ms duration_ms planning_ms rows_produced bytes_read"),
          "expected");
    QCOMPARE(listed(report, "files", "format status"), "query-log|imported");
}

void SqlFilesTest::savedAsPeopleDo_data() {
    QTest::addColumn<QByteArray>("bytes");
    const QByteArray clean =
        "sql,start_time,duration_ms\n\"select a,\nb from t\",2026-04-03,1234\nuse x,2026-04-13,5\n";
    const auto edited = [&clean](const char* from, const char* to) { return QByteArray(clean).replace(from, to); };
    QTest::newRow("clean") << clean;
    QTest::newRow("BOM") << "\xEF\xBB\xBF" + edited("sql,", "\"sql\",");
    QTest::newRow("CRLF") << edited("\n", "\r\n");
    QTest::newRow("CR") << edited("\n", "\r");
    QTest::newRow("no last line end") << clean.trimmed();
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
    QTest::newRow("header as words") << edited("sql,start_time,duration_ms", " SQL , Start Time,Duration (ms)");
    QTest::newRow("title") << "Query\nExported, by hand\n\n" + clean;
    QTest::newRow("title that opens like SQL") << "Select queries of April\n" + clean;
    QTest::newRow("blank rows") << edited("\nuse", "\n\n , ,\nuse") + ",,\n";
    QTest::newRow("header repeated") << edited("\nuse", "\nsql,start_time,duration_ms\nuse");
    QTest::newRow("code fence") << "```csv\n" + clean + "```\n";
    QTest::newRow("grouped digits") << edited("1234", "\"1,234\"");
    QTest::newRow("day first, shown later") << edited("2026-04-03", "03/04/2026").replace("2026-04-13", "13/04/2026");
    QTest::newRow("month first") << edited("2026-04-03", "4/3/26").replace("2026-04-13", "4/13/26");
    QTest::newRow("tabs") << edited(",", "\t").replace("a\t", "a,");
    QTest::newRow("German Excel") << QByteArray("sep=;\r\nsql;start_time;duration_ms\r\n\"select a,\nb from t\";"
                                                "03.04.2026;1.234\r\nuse x;13.04.2026;5,0\r\n");
    const QByteArray first =
        "{\"sql\": \"select a,\\r\\nb from t\", \"startTime\": 1775174400000, \"duration_ms\": 1234.0}";
    const QByteArray second = "{\"SQL\": \"use x\", \"start_ms\": \"1776038400000\", \"data\": {\"duration_ms\": 5},}";
    QTest::newRow("JSON lines") << "\xEF\xBB\xBF" + first + "\r\n\r\n" + second;
    QTest::newRow("JSON array") << "// export\n[\n" + first + ",\n" + second + ",\n]";
    QTest::newRow("JSON pages") << "{\"n\": [1], \"queries\": [" + first + "], \"more\": [{}]}{\"history\":[" + second +
                                       "]}";
}

void SqlFilesTest::savedAsPeopleDo() {
    QFETCH(QByteArray, bytes);
    const QJsonObject report = reportOnFile("log", bytes);
    QCOMPARE(listed(report, "queries", "id sql start_ms duration_ms"),
             "log:1|select a,\nb from t|1775174400000|1234;log:2|use x|1776038400000|5");
    QCOMPARE(listed(report, "files", "status message"), "imported|-");
}

void SqlFilesTest::troubleIsNamed_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("queries");
    QTest::addColumn<QString>("file");
    const auto row = [](const char* name, const char* bytes, const char* queries, const char* file) {
        QTest::newRow(name) << QByteArray(bytes) << queries << file;
    };
    row("ambiguous date", "sql,start_time\r\n\r\nuse a,03/04/2026\r\n", "use a|-|-",
        "partial|Row 3: the date “03/04/2026” may have the day or the month first");
    row("mixed dates", "sql,start_time\nuse a,13/01/1970\nuse b,01/14/1970\n", "use a|1036800000|-;use b|1123200000|-",
        "partial|Row 3 has the day and the month in another order");
    row("ambiguous number", "sql;duration_ms\nuse a;1.234\n", "use a|-|-", "partial|Row 2: “1.234” may have decimals");
    row("error cell", "sql,duration_ms\nuse a,#REF!\n", "use a|-|-", "partial|Row 2: “#REF!” is not a count");
    row("totals", "sql,duration_ms\nuse a,1\n,1\n", "use a|-|1", "imported|Row 3 has no SQL");
    row("bare comma", "sql,duration_ms\nuse a,1\nselect 1,2,3\n", "use a|-|1", "partial|Row 3 has more cells");
    row("open quote", "sql,duration_ms\nuse a,1\n\"use b,2\n", "use a|-|1", "partial|Row 3 opens a quote");
    row("header only", "sql,duration_ms\n", "", "skipped|The query log has no queries.");
    row("cut line", "{\"sql\":\"use a\"}\n{\"sql\":\"us\n{\"sql\":\n{\"sql\":\"use b\"}", "use a|-|-;use b|-|-",
        "partial|The JSON at line 2 is cut off or not valid, and is left out. There is 1 more such case.");
    row("cut array", "[{\"sql\":\"use a\"},\n", "use a|-|-", "partial|The JSON at line 2 is cut off");
}

void SqlFilesTest::troubleIsNamed() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, file);
    const QJsonObject report = reportOnFile("log", bytes);
    QTEST(listed(report, "queries", "sql start_ms duration_ms"), "queries");
    QCOMPARE(listed(report, "files", "status message").left(file.size()), file);
}

void SqlFilesTest::recognition_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* bytes, const char* expected) {
        QTest::newRow(name) << QByteArray(bytes) << expected;
    };
    row("nightly", "-- load\nSET x=1;\nINSERT INTO t SELECT * FROM s", "sql-script");
    row("columns.txt", "select\n  id,\n  query,\n  user\nfrom t;\nselect 1, 2;", "sql-script");
    row("BROKEN.SQL", "selct 1", "sql-script");
    row("export.sql", "sql,user\nselect 1,ana\n", "query-log");
    row("one-column.csv", "query\nselect a, b from t;\n", "query-log");
    row("typo.csv", "db_user,sql\nana,selct 1\n", "query-log");
    row("stats.txt", "Table\tRows\nt\t5\n", "table-statistics");
    row("README", "Use the scripts in this folder; select one and run it.\n", "-");
    row("shell.txt", "use a;\nselect 1;\nQuery: select 1\n+---+\n", "-");
    row("TODO", "Update docs\n", "-");
    row("NOTES", "Select one\n", "-");
    row("env.sh", "set -e;\nsource common;\n", "-");
    row("server.log", "2026-04-03 INFO select * from t;\n", "-");
    row("searches.csv", "query,user\nred shoes,ana\n", "-");
    row("bookings.csv", "table,guests\n4,2\n", "-");
    row("search.json", "{\"query\": {\"match\": \"select all\"}, \"history\": [1]}", "-");
}

void SqlFilesTest::recognition() {
    QFETCH(QByteArray, bytes);
    const QJsonObject report = reportOnFile(QTest::currentDataTag(), bytes);
    const QString status = listed(report, "files", "status");
    QTEST(status == "skipped" ? "-" : listed(report, "files", "format"), "expected");
}

void SqlFilesTest::scripts() {
    const QJsonObject report = reportOnFile(
        "etl.hql", "\xEF\xBB\xBF```sql\r\nSET hivevar:n=t;\r\nUSE dw; -- only a comment\r\n;\r\n"
                   "CREATE TABLE t (a INT) PARTITIONED BY (d INT);\r\nSELECT a\r\nFROM ${n} WHERE a = 1\r\n```");
    QCOMPARE(listed(report, "queries", "id engine status statement_type"),
             "etl.hql:1|sql|-|SET;etl.hql:2|sql|-|USE;etl.hql:3|sql|-|CREATE TABLE;etl.hql:4|sql|-|SELECT");
    QVERIFY(listed(report, "queries", "database sql").endsWith("dw|SELECT a\nFROM t WHERE a = 1"));
    QCOMPARE(issuesOfLast(report), "missing-partition-filter");
}

void SqlFilesTest::statistics() {
    TestCase test;
    test.import({test.write("q.sql", "select c from dw.s where d = 1 group by c")});
    QCOMPARE(issuesOfLast(test.report()), "");
    test.import({test.write("stats.csv", "Sizes\n\nColumn;TABLE;Distinct values;Partitions;Partition columns;rows\n"
                                         ";`DW`.S;;30.001;\"d; e\";-1\nC;dw.s;1.000.000;;;\n")});
    QStringList issues = issuesOfLast(test.report()).split(u';');
    issues.sort();
    QCOMPARE(issues, QStringList({"high-cardinality-group-by", "too-many-partitions-30k"}));
}

void SqlFilesTest::namesakesCopiesAndEdits() {
    TestCase test;
    test.import({test.write("a/etl.sql", "use a; use b"), test.write("b/etl.sql", "use c")});
    QCOMPARE(listed(test.report(), "queries", "id sql"), "etl.sql:1|use a;etl.sql:2|use b;etl.sql:1|use c");
    test.import({test.write("copy/etl.sql", "use c")});
    QCOMPARE(listed(test.report(), "queries", "sql"), "use a;use b;use c");
    test.import({test.write("a/etl.sql", "use d")});
    QCOMPARE(listed(test.report(), "queries", "sql"), "use d;use c");

    TestCase logs;
    logs.import({logs.write("a.csv", "query_id,sql\n1,use a\n1,use b\n0123456789abcdef:0,use c\n"),
                 logs.write("b.csv", "query_id,sql\n1,use d\n0123456789abcdef:0,use c\n")});
    QStringList queries = listed(logs.report(), "queries", "sql id").split(u';');
    queries.sort();
    QCOMPARE(queries, QStringList({"use a|1", "use b|1:2", "use c|0123456789abcdef:0", "use d|1"}));
}

void SqlFilesTest::recordsAcrossBlocks() {
    QStringList statements;
    for (int length : {70'001, 3, 65'536, 40'000})
        statements << "select '" + QString(R"(\\"{[,)").repeated(length / 6 + 1) + "'";
    QJsonArray objects;
    QByteArray sheet = "sql,user\n";
    for (const QString& sql : statements) {
        objects.append(QJsonObject{{"sql", sql}});
        sheet += '"' + sql.toUtf8().replace("\"", "\"\"") + "\",ana\n";
    }
    for (const QByteArray& bytes : {sheet, QJsonDocument(objects).toJson()})
        QVERIFY(listed(reportOnFile("log", bytes), "queries", "sql") == statements.join(u';'));
}

void SqlFilesTest::secretsAreScrubbed() {
    TestCase test;
    test.import(
        {test.write("a.sql",
                    "SET hivevar:password=planted;\n"
                    "SET fs.s3a.secret.key=planted;\nselect '${password}';\n"
                    "CREATE TABLE t (a INT) LOCATION 's3a://ana:planted@b/t' TBLPROPERTIES ('password'='planted')"),
         test.write("a.csv", "sql,status\nset password=planted,No route to ftp://ana:planted@db/\n")});
    const QJsonObject report = test.report();
    QCOMPARE(report["queries"].toArray().size(), 5);
    const QString texts = listed(report, "queries", "sql error");
    QVERIFY2(!texts.contains("planted"), qPrintable(texts));
}

void SqlFilesTest::textMustBeInItsEncoding() {
    // A character of two bytes lies across the end of the first block.
    const QByteArray padding = "-- " + QByteArray(65'532, 'x') + "ü\n";
    QCOMPARE(listed(reportOnFile("a.sql", padding + "SELECT 1"), "files", "status"), "imported");
    for (const auto& [name, bytes] : {std::pair("a.sql", padding + "SELECT 1;\nSELECT 'Z\xFCrich'"),
                                      {"a.csv", "user,sql\nann,SELECT 1\nj\xF6rg,SELECT 2\n"},
                                      {"a.jsonl", "{\"sql\": \"SELECT 1\"}\n\n{\"sql\": \"SELECT '\xFC'\"}\n"},
                                      {"s.csv", "table,rows\na,1\ngr\xFC,2\n"}}) {
        const QString said = listed(reportOnFile(name, bytes), "files", "status message");
        QVERIFY2(said.startsWith("partial|Line 3 is not UTF-8"), qPrintable(said));
    }
}

void SqlFilesTest::localTimesTakeTheZone() {
    TestCase test;
    test.import(
        {test.write("a.csv", "start_time,sql\n2024-07-01 09:30:00,SELECT 1\n2024-07-01T09:31:00Z,SELECT 2\n"
                             "2024-07-01 09:32:00+00:00,SELECT 3\n1719826380000,SELECT 4\n2024-12-01,SELECT 5\n"),
         test.write("b.csv", "start_time_utc,sql\n2024-07-01 09:34:00,SELECT 6\n")},
        {.timeZone = "Europe/Berlin"});
    QCOMPARE(listed(test.report(), "queries", "start_ms"),
             "1719819000000;1719826260000;1719826320000;1719826380000;1719826440000;1733007600000");
}

void SqlFilesTest::repeatedIdsAreNumbered() {
    const auto logOf = [](const QByteArray& id, const QByteArrayList& days) {
        QByteArray log = "query_id,start_time,duration_ms,sql\n";
        for (const QByteArray& day : days)
            log += id + ",2024-03-0" + day + " 10:00:00," + day + ",SELECT 1\n";
        return log;
    };
    QCOMPARE(
        listed(reportOnFile("a.csv", logOf("8a4f0c1e2b3d4e5f:1a2b3c4d00000000", {"1", "2", "1"})), "queries", "id"),
        "8a4f0c1e2b3d4e5f:1a2b3c4d00000000;8a4f0c1e2b3d4e5f:1a2b3c4d00000000:2");
    TestCase test;
    test.import({test.write("a.csv", logOf("daily_revenue_report", {"1", "2"})),
                 test.write("b.csv", logOf("daily_revenue_report", {"3", "2"}))});
    QCOMPARE(listed(test.report(), "queries", "duration_ms"), "1;2;3");
    QCOMPARE(
        listed(reportOnFile("a.csv", "query_id,sql\ndaily_revenue_report,SELECT 1\ndaily_revenue_report,SELECT 2\n"),
               "queries", "sql"),
        "SELECT 1;SELECT 2");
    QCOMPARE(listed(reportOnFile("a.csv", "query_id,sql,start_time\ndaily_revenue_report,SELECT 1,2024-03-01 10:00:00\n"
                                          "daily_revenue_report,SELECT 2,2024-03-01 10:00:00\n"),
                    "queries", "sql"),
             "SELECT 1;SELECT 2");
    QCOMPARE(listed(reportOnFile("a.csv", "query_id,sql,duration_ms\ndaily_revenue_report,SELECT 1,7\n"
                                          "daily_revenue_report,SELECT 1,900\n"),
                    "queries", "duration_ms"),
             "7;900");
}

void SqlFilesTest::managerStatesAndAttributes() {
    const QByteArray log = R"({"queries": [
        {"statement": "SELECT 1", "queryState": "FINISHED", "attributes": {"query_status": "OK",
         "admission_wait": "110000", "planning_wait_time": "4000", "memory_per_node_peak": "2.5E9"}},
        {"statement": "SELECT 2", "queryState": "COMPILED", "attributes": {"query_status": "OK"}},
        {"statement": "GET_TABLES", "queryState": "CREATED"}]})";
    QCOMPARE(
        listed(reportOnFile("a.json", log), "queries", "status statement_type queued_ms planning_ms peak_memory_bytes"),
        "succeeded|SELECT|110000|4000|2500000000;running|SELECT|-|-|-;running|OTHER|-|-|-");
    QCOMPARE(listed(reportOnFile("a.csv", "sql,status\nSELECT 1,DONE\nSELECT 2,in_progress\nSELECT 3,KILLED\n"),
                    "queries", "status"),
             "succeeded;running;cancelled");
}

void SqlFilesTest::formatsComeFromNotebooksAndConversions() {
    const QByteArray script = "CREATE TABLE t (a INT);\nDELETE FROM t WHERE a = 1";
    QCOMPARE(issuesOfLast(reportOnFile("a.sql", script)), "unsupported-update-delete");
    QCOMPARE(issuesOfLast(reportOnFile("a.sql", "-- Databricks notebook source\n" + script)), "");
    QCOMPARE(issuesOfLast(reportOnFile("a.sql", "CONVERT TO DELTA t; CREATE TABLE t (a INT) USING parquet;\n"
                                                "DELETE FROM t WHERE a = 1")),
             "");
}

PLUMBLINE_TEST(SqlFilesTest)

} // namespace plumbline::test

#include "SqlFilesTest.moc"
