#include "core/demo/DemoCase.h"
#include "core/report/Report.h"
#include "core/store/Invalidation.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTest>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

namespace plumbline::test {

struct RepeatedStatements {
    int count = 0;
    QStringList scans;
};

namespace {

/// There are at least this many jobs, queries and tables, and the rest of the work takes fewer rounds.
constexpr int entities = 40;

/// Explains each statement that takes parameters and has run as often as there are entities. One without them is about
/// no single entity, and SQLite counts each firing of a trigger as a run.
RepeatedStatements explainRepeated(Database& database) {
    // What these hold is typed by the user or is one row for each import, so it does not grow with the runs.
    static const QRegularExpression fullScan(
        R"(^SCAN (?!CONSTANT ROW|\(subquery|prices|team_rules|series_targets|date_notes|imports|json_each)|AUTOMATIC)");
    sqlite3* connection = database.connection().getHandle();
    std::vector<std::string> statements;
    for (sqlite3_stmt* each = sqlite3_next_stmt(connection, nullptr); each; each = sqlite3_next_stmt(connection, each))
        if (sqlite3_bind_parameter_count(each) > 0 && sqlite3_stmt_status(each, SQLITE_STMTSTATUS_RUN, 0) >= entities)
            statements.emplace_back(sqlite3_sql(each));
    RepeatedStatements repeated{.count = static_cast<int>(statements.size())};
    for (const std::string& statement : statements)
        for (Rows rows = database.select("EXPLAIN QUERY PLAN " + statement); rows.next();)
            if (const QString step = QString::fromStdString(rows.get<std::string>(3)); step.contains(fullScan))
                repeated.scans += step + ": " + QString::fromStdString(statement).simplified();
    return repeated;
}

} // namespace

/// A full scan in a statement that runs once for each entity makes the work quadratic.
class QueryPlansTest : public QObject {
    Q_OBJECT
private slots:
    void seesAFullScan() {
        TestCase test;
        Database& database = test.database();
        for (int run = 0; run < entities; ++run)
            database.execute("SELECT id FROM jobs WHERE task_ms = ?", run);
        QCOMPARE(explainRepeated(database).scans.size(), 1);
    }

    void repeatedStatementsUseAnIndex() {
        TestCase test;
        const QTemporaryDir tables;
        QByteArray script;
        for (int table = 0; table < entities; ++table) {
            const QString name = QString("t%1").arg(table);
            deltalog::writeCommit(tables.filePath(name), 0,
                                  {deltalog::commitInfo("WRITE", deltalog::startMs), deltalog::protocol(),
                                   deltalog::metadata(), deltalog::add(name, 100, 1)});
            script += QString("CREATE TABLE db.%1 (a INT); SELECT * FROM %1;\n").arg(name).toUtf8();
        }
        RepeatedStatements writing;
        {
            const std::unique_ptr<CaseWriter> writer = test.writer();
            QVERIFY(importDemo(*writer));
            const auto added =
                writer->import({.paths = {tables.path().toStdString(), test.write("a.sql", script).toStdString()}});
            QVERIFY(added);
            QVERIFY(writer->change(invalidateEverything));
            for (const ImportId import : added->imports)
                QVERIFY(writer->removeImport(import));
            QVERIFY(writer->import({.paths = {tables.path().toStdString()}}));
            QVERIFY(writer->change([&writing](Database& database) { writing = explainRepeated(database); }));
        }
        QVERIFY(writing.count > 50);
        QVERIFY2(writing.scans.isEmpty(), qPrintable(writing.scans.join(u'\n')));

        Database& database = test.database();
        const Transaction view(database);
        const ReportScope scope = wholeCaseScope(database);
        QBuffer out;
        QVERIFY(out.open(QIODevice::WriteOnly));
        for (const auto write : {writeJsonReport, writeCsvReport})
            write({database, scope, Wording::forPrograms()}, out);
        const RepeatedStatements reading = explainRepeated(database);
        QVERIFY(reading.count > 10);
        QVERIFY2(reading.scans.isEmpty(), qPrintable(reading.scans.join(u'\n')));
    }
};

PLUMBLINE_TEST(QueryPlansTest)

} // namespace plumbline::test

#include "QueryPlansTest.moc"
