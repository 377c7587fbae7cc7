#include "core/report/Redaction.h"
#include "core/demo/Demo.h"
#include "core/report/ComparisonReport.h"
#include "core/report/DeltaReports.h"
#include "core/report/Report.h"
#include "core/store/delta/DeltaTables.h"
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
    for (const auto write : {writeJsonReport, writeCsvReport, writeTextReport, writeHtmlReport}) {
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
    for (const EntityId table : listDeltaTables(database))
        for (const auto write : {writeHistoryJson, writeHistoryText})
            output += writtenBy([&](QIODevice& out) { write(loadDeltaHistory(database, table), m_hidden, out); });
    QVERIFY2(leaksIn(output).isEmpty(), leaksIn(output));
}

PLUMBLINE_TEST(RedactionTest)

} // namespace plumbline::test

#include "RedactionTest.moc"
