#include "core/report/Redaction.h"
#include "core/demo/Demo.h"
#include "core/report/ComparisonReport.h"
#include "core/report/Composition.h"
#include "core/report/TableReports.h"
#include "core/store/tables/Tables.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QBuffer>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace plumbline::test {
namespace {

constexpr const char* plantedMarker = "zqx";

/// Puts the marker before each user, host, job, pool, database, table, column, path and literal of the demo.
void plantMarkers(const QString& folder) {
    const QRegularExpression names(
        "(?<![A-Za-z])(?=(?:etl|ops|bi|finance|worker|impalad?-|example|nightly|sessionize|weblogs|dashboards|"
        "sales|marts|web|orders|order_lines|customers|products|stock|order_date|customer_id|amount|"
        "revenue|lake|warehouse|EUR|shipped)(?![a-z]))");
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        writeFile(path, QString::fromLatin1(readFile(path)).replace(names, plantedMarker).toLatin1());
    }
}

QByteArray writtenBy(const std::function<void(QIODevice&)>& write) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    write(out);
    return out.data();
}

QByteArray leaksIn(const QByteArray& output) {
    constexpr qsizetype context = 90;
    const QByteArray lower = output.toLower();
    QByteArray leaks;
    for (qsizetype at = lower.indexOf(plantedMarker); at >= 0 && leaks.size() < 2000;
         at = lower.indexOf(plantedMarker, at + 20'000))
        leaks += output.mid(std::max<qsizetype>(0, at - context), 2 * context) + '\n';
    return leaks;
}

} // namespace

class RedactionTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void everyEngineHasTheMarker();
    void noReportHasIt();
    void noComparisonOrHistoryHasIt();
    void errorsStayReadable_data();
    void errorsStayReadable();
    void pseudonymsRestOnASecret();
    void theKeyGivesTheNames();

private:
    std::optional<TestCase> m_case;
    Wording m_hidden = Wording::forPrograms();
};

void RedactionTest::initTestCase() {
    m_case.emplace();
    const QString folder = QFileInfo(m_case->casePath()).dir().filePath("zqxbundle");
    QVERIFY(writeDemoBundle(folder.toStdString()));
    plantMarkers(folder);
    m_case->import({folder});
    m_hidden.setDisguise(redact);
}

void RedactionTest::everyEngineHasTheMarker() {
    const QJsonObject report = m_case->report();
    QSet<QString> marked;
    for (const char* section : {"jobs", "queries", "tables"})
        for (const QJsonValue item : report[section].toArray())
            for (const char* field : {"user", "name", "sql", "path"})
                if (item[field].toVariant().toStringList().join(u' ').contains(plantedMarker))
                    marked += item["engine"].toString("delta") + u' ' + field;
    for (const char* expected : {"spark user", "spark name", "spark sql", "mapreduce user", "mapreduce name",
                                 "hive user", "hive sql", "impala user", "impala sql", "sql sql", "delta path"})
        QVERIFY2(marked.contains(expected), expected);
}

void RedactionTest::noReportHasIt() {
    Database& database = m_case->database();
    const Transaction view(database);
    const ReportScope scope = wholeCaseScope(database);
    const QRegularExpression chart("base64,[^\"]*");
    QByteArray leaks;
    using Write = void (*)(const Report&, QIODevice&);
    const Write text = [](const Report& report, QIODevice& out) {
        writeAsText(composeReport(report, Medium::Text), out);
    };
    const Write html = [](const Report& report, QIODevice& out) {
        writeAsHtml(composeReport(report, Medium::Html), out);
    };
    for (const Write write : {writeJsonReport, writeCsvReport, text, html}) {
        const QByteArray output = writtenBy([&](QIODevice& out) { write({database, scope, m_hidden}, out); });
        QVERIFY(output.contains("name-"));
        leaks += leaksIn(QString::fromUtf8(output).remove(chart).toUtf8());
    }
    QVERIFY2(leaks.isEmpty(), leaks);
}

void RedactionTest::noComparisonOrHistoryHasIt() {
    Database& database = m_case->database();
    const Transaction view(database);
    const auto lastRuns = database.column<EntityId>("SELECT id, max(start_ms) FROM jobs GROUP BY series_id UNION ALL "
                                                    "SELECT id, max(start_ms) FROM queries GROUP BY series_id");
    QByteArray output;
    for (const EntityId run : lastRuns)
        if (const auto comparison = compareWithBaseline(database, run))
            output += comparisonJson(*comparison, m_hidden) + comparisonText(*comparison, m_hidden).toUtf8();
    QVERIFY(output.contains("spark.sql.shuffle.partitions"));
    for (const EntityId table : listLoggedTables(database))
        for (const auto write : {writeHistoryJson, writeHistoryText})
            output += writtenBy([&](QIODevice& out) { write(loadTableHistory(database, table), m_hidden, out); });
    QVERIFY2(leaksIn(output).isEmpty(), leaksIn(output));
}

void RedactionTest::errorsStayReadable_data() {
    QTest::addColumn<QString>("error");
    QTest::addColumn<QString>("shown");
    const auto same = [](const char* error) { QTest::newRow(error) << error << error; };
    same("Container killed by YARN for exceeding memory limits. 5.5 GB of 5 GB physical memory used. Consider boosting "
         "spark.yarn.executor.memoryOverhead.");
    same("Job aborted due to stage failure: Task 3 in stage 12.0 failed 4 times");
    same("ZeroDivisionError: division by zero");
    same("Container container_1700000000000_0001_01_000002 exited with code 143, exitCode=143");
    QTest::newRow("path and own exception")
        << "java.io.IOException: Failed to read /acme/x.csv\n\tat com.acme.Pay.run(Pay.java:1)\nCaused by: "
           "com.acme.PayrollException"
        << "IOException: Failed to read /path-#/path-#.csv\nCaused by: n_#Exception";
    QTest::newRow("quoted common words")
        << "[UNRESOLVED_COLUMN.WITH_SUGGESTION] A column with name `status` cannot be resolved near 'FROM'"
        << "[UNRESOLVED_COLUMN.WITH_SUGGESTION] A column with name `n_#` cannot be resolved near 'FROM'";
    QTest::newRow("user, table and host")
        << "User 'etl' does not have privileges on: sales.orders at worker-3.acme.example:8020"
        << "User 'user-#' does not have privileges on: n_#.n_# at host-#";
    QTest::newRow("values") << "The value 52000 of 'Ann Smith' born 1984-02-03 in \"10115\" is invalid for Müller"
                            << "The value ? of '?' n_# ? in \"?\" is invalid for n_#";
    QTest::newRow("plural") << "Table not found: users" << "Table not found: n_#";
}

void RedactionTest::errorsStayReadable() {
    QFETCH(QString, error);
    QFETCH(QString, shown);
    QCOMPARE(m_hidden.name(NameKind::Error, error.toStdString())
                 .replace(QRegularExpression("\\b(n_|path-|user-|host-)[0-9a-f]{8}"), "\\1#"),
             shown);
}

void RedactionTest::pseudonymsRestOnASecret() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("settings/secret");
    const RedactionSecret secret = loadRedactionSecret(path);
    QVERIFY(secret.trouble.empty());
    QCOMPARE(loadRedactionSecret(path).bytes, secret.bytes);
    QCOMPARE(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    QVERIFY(loadRedactionSecret(folder.filePath("another")).bytes != secret.bytes);
    // A damaged file is reported, and never becomes a weak secret.
    const RedactionSecret damaged = loadRedactionSecret(writeFile(folder.filePath("damaged"), "00"));
    QVERIFY(!damaged.trouble.empty() && damaged.bytes.size() == secret.bytes.size());
    // Test case 2 of RFC 4231.
    QCOMPARE(Pseudonyms(Pseudonyms::Memory::Recent, "Jefe").of("n_", "what do ya want for nothing?"), "n_5bdcc146");
}

void RedactionTest::theKeyGivesTheNames() {
    TestCase test;
    const QString script = test.write("a.sql", "SELECT salary FROM staff");
    const QString key = QFileInfo(script).dir().filePath("key.csv");
    const CommandResult result = runCli({"report", script, "--format", "json", "--redact", "--redaction-key", key});
    QCOMPARE(result.status, 0);
    const QByteArray staff = QByteArray::fromStdString(redact(NameKind::Table, "staff"));
    QVERIFY(result.output.contains("FROM " + staff) && !result.output.contains("staff"));
    QVERIFY(!result.output.contains(usersRedactionSecret().bytes.toHex()));
    QVERIFY(readFile(key).contains(staff + ",staff"));
    QCOMPARE(QFile::permissions(key) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    QCOMPARE(runCli({"report", script, "--redaction-key", key}).status, 2);
    QCOMPARE(runCli({"report", script, "--redact", "--redaction-key", key, "-o", key}).status, 2);
}

PLUMBLINE_TEST(RedactionTest)

} // namespace plumbline::test

#include "RedactionTest.moc"
