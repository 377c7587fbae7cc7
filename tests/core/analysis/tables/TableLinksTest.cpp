#include "core/analysis/compare/TableCauses.h"
#include "core/analysis/findings/Findings.h"
#include "core/analysis/tables/TableList.h"
#include "core/analysis/tables/TableMatcher.h"
#include "core/model/TableNames.h"
#include "core/report/Wording.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/TableUsers.h"
#include "core/store/tables/Tables.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/IcebergFolder.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/MadeSparkQuery.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QDir>
#include <QTest>

namespace plumbline::test {

class TableLinksTest : public QObject {
    Q_OBJECT
private slots:
    void matching_data();
    void matching();
    void queriesAndLogsInformEachOther();
    void sparkScansFindTheTable();
    void aNameOfManyTablesLinksToNone();
    void aNameOfTwoTablesIsCertainForNeither();
    void icebergTablesThatShareFilesKnowIt();
    void runsThatBlameATableAreItsHealth();
    void icebergFixesFollowTheEngine();
    void aScanIsJoinedWithItsTable();
};

namespace {

Verdict tableVerdict(TestCase& test, std::string_view check) {
    const Transaction view(test.database());
    for (const Verdict& verdict : loadVerdicts(test.database(), listLoggedTables(test.database()).at(0)))
        if (verdict.check == check)
            return verdict;
    return {};
}

QByteArray databricksLog(const QString& location, int scans) {
    const QString sql = "org.apache.spark.sql.execution.ui.SparkListenerSQLExecution";
    deltalog::Actions events{
        {{"Event", "DBCEventLoggingListenerMetadata"}, {"Spark Version", "3.5.0"}},
        {{"Event", "SparkListenerEnvironmentUpdate"},
         {"Spark Properties", QJsonObject{{"spark.databricks.io.cache.enabled", "false"},
                                          {"spark.databricks.clusterUsageTags.clusterOwnerOrgId", "1"}}}},
        {{"Event", "SparkListenerApplicationStart"},
         {"App Name", "report"},
         {"App ID", "app-1"},
         {"Timestamp", deltalog::startMs}}};
    const QJsonObject scan{
        {"nodeName", "Scan parquet "},
        {"simpleString", "FileScan parquet"},
        {"children", QJsonArray()},
        {"metadata", QJsonObject{{"Location", "PreparedDeltaFileIndex(1 paths)[" + location + "]"}}}};
    for (int id = 0; id < scans; ++id)
        events +=
            {{{"Event", sql + "Start"}, {"executionId", id}, {"time", deltalog::startMs}, {"sparkPlanInfo", scan}},
             {{"Event", sql + "End"}, {"executionId", id}, {"time", deltalog::startMs + 1}}};
    return deltalog::lines(events);
}

} // namespace

void TableLinksTest::matching_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("location");
    QTest::addColumn<QString>("tables");
    const auto row = [](const char* name, const char* location, const char* tables) {
        QTest::addRow("%s@%s", name, location) << name << location << tables;
    };
    row("sales.orders", "", "1");
    row("main.sales.orders", "", "1");
    row("other.orders", "", "");
    row("orders", "", "12");
    row("web.events", "", "3");
    row("web.my_events", "", "");
    row("delta./mnt/events", "", "3");
    row("", "s3://lake/archive.db/orders/", "2");
    row("", "s3://lake/other.db/orders", "");
    row("renamed", "dbfs:/x/Events/day=1/hour=2", "3");
    row("", "dbfs:/x/events/day=20...", "3");
    row("", "dbfs:/x/events/ev...", "");
}

void TableLinksTest::matching() {
    QFETCH(QString, name);
    QFETCH(QString, location);
    std::map<EntityId, TableReference> known;
    for (const char* folder : {"/b/sales.db/orders", "/b/archive.db/orders", "/b/events.tar.gz!"})
        known.emplace(EntityId{std::ssize(known) + 1}, TableReference{tableNameOfFolder(folder), folder});
    QString found;
    for (const EntityId id : TableMatcher(known).find({name.toStdString(), location.toStdString()}))
        found += QString::number(std::to_underlying(id));
    QTEST(found, "tables");
}

void TableLinksTest::queriesAndLogsInformEachOther() {
    TestCase logFirst;
    const QString table = QFileInfo(logFirst.casePath()).dir().filePath("shop.db/orders");
    deltalog::writeFeedTable(table);
    const QString script = logFirst.write(
        "q.sql", "SELECT id FROM shop.orders WHERE name = 'a';\nSELECT day FROM shop.orders WHERE name > 'b';\n"
                 "DELETE FROM shop.orders WHERE name LIKE 'c%' AND day = '2024-01-01';\nSELECT 1 FROM shop.items;");
    logFirst.import({table});
    QCOMPARE(tableVerdict(logFirst, "delta-statistics-columns").result, Result::Pass);
    const ImportId queries = logFirst.import({script}).imports.at(0);
    QCOMPARE(tableVerdict(logFirst, "delta-statistics-columns").result, Result::Fail);
    const QString reported = deltalog::compact(logFirst.report());
    QVERIFY(reported.contains("missing-partition-filter"));
    QVERIFY(!reported.contains("unsupported-update-delete"));

    TestCase logLast;
    logLast.import({script});
    logLast.import({table});
    QCOMPARE(logLast.report()["tables"], logFirst.report()["tables"]);
    QCOMPARE(logLast.report()["queries"], logFirst.report()["queries"]);

    const std::vector<ListedTable> tables = listTables(logLast.database(), {});
    QCOMPARE(tables.size(), 2U);
    QCOMPARE(tables[0].name, "shop.orders");
    QCOMPARE(tables[0].queries, 3);
    QCOMPARE(std::ranges::count_if(loadTableRuns(logLast.database(), tables[0].references, {}, 10), &TableRun::writes),
             1);
    const std::vector<FilterUse> filters = listFilterUses(logLast.database(), tables[0]);
    QCOMPARE(filters.at(0).advice, FilterUse::Advice::Partition);
    QCOMPARE(filters.at(1).advice, FilterUse::Advice::IsPartitioned);

    QVERIFY(logFirst.writer()->removeImport(queries));
    QCOMPARE(tableVerdict(logFirst, "delta-statistics-columns").result, Result::Pass);
}

void TableLinksTest::sparkScansFindTheTable() {
    TestCase test;
    test.import({dataPath("delta/small-files.tar.gz")});
    test.import({test.write("eventlog", databricksLog("dbfs:/lake/small-files", 3))});
    QCOMPARE(tableVerdict(test, "delta-cache-unused").result, Result::Warn);
    QVERIFY(Wording::forPrograms()(tableVerdict(test, "delta-small-files").message).contains("costs little until"));
    QVERIFY(Wording::forPrograms()(tableVerdict(test, "delta-small-files").fix)
                .startsWith("OPTIMIZE delta.`dbfs:/lake/small-files`;"));
    const std::vector<ListedTable> tables = listTables(test.database(), {});
    QCOMPARE(tables.size(), 1U);
    QCOMPARE(tables[0].jobs, 1);
    QCOMPARE(tables[0].queries, 3);
    QCOMPARE(tables[0].uses, 3);
    QCOMPARE(loadTableRuns(test.database(), tables[0].references, {}, 10).size(), 3U);
    QCOMPARE(listTables(test.database(), {.untilMs = deltalog::startMs}).at(0).jobs, 0);
}

void TableLinksTest::aNameOfManyTablesLinksToNone() {
    std::map<EntityId, TableReference> known;
    for (int i = 1; i <= 33; ++i) {
        QCOMPARE(TableMatcher(known).find({"orders", ""}).size(), known.size());
        const std::string folder = "/b/t" + std::to_string(i) + ".db/orders";
        known.emplace(EntityId{i}, TableReference{tableNameOfFolder(folder), folder});
    }
    const TableMatcher matcher(known);
    QVERIFY(matcher.find({"orders", ""}).empty());
    QVERIFY(matcher.find({"main.t7.orders", ""}) == std::vector{EntityId{7}});
    QVERIFY(matcher.find({"", "s3://lake/t9.db/orders"}) == std::vector{EntityId{9}});
}

void TableLinksTest::aNameOfTwoTablesIsCertainForNeither() {
    TestCase test;
    for (const QString site : {"dev", "prod"}) {
        IcebergFolder folder;
        folder.metadata.insert("table-uuid", site);
        folder.metadata.insert("location", "s3://" + site + "/shop.db/orders");
        test.import({folder.append(1).save().writeTo(QFileInfo(test.casePath()).dir().filePath(site + "/orders"))});
    }
    test.import({test.write("q.sql", "SELECT id FROM prod.shop.orders;")}, {.dialect = Dialect::Spark});
    const std::vector<EntityId> tables = listLoggedTables(test.database());
    QCOMPARE(tables.size(), 2U);
    for (const EntityId table : tables) {
        const TableWorkload workload = loadTableWorkload(test.database(), table);
        QVERIFY(workload.hasRivalNames && workload.name.empty());
    }
}

void TableLinksTest::icebergTablesThatShareFilesKnowIt() {
    TestCase test;
    const auto add = [&test](const QString& name, const QString& location, const std::string& dataFile) {
        IcebergFolder folder;
        folder.metadata.insert("table-uuid", name);
        folder.metadata.insert("location", "s3://lake/data/shop.db/" + location);
        folder.commit({{.path = "s3a://lake/data/shop.db/" + dataFile}});
        test.import({folder.save().writeTo(QFileInfo(test.casePath()).dir().filePath(name))});
    };
    add("orders", "orders", "orders/data/a.parquet");
    add("archive", "orders/archive", "orders/archive/data/a.parquet");
    add("copy", "orders_copy", "orders/data/a.parquet");
    add("snapshot", "orders_snapshot", "orders/day=1/a.parquet");
    const Transaction view(test.database());
    QStringList found;
    for (const EntityId table : listLoggedTables(test.database())) {
        const TableWorkload workload = loadTableWorkload(test.database(), table);
        found += toQString(joined(workload.borrowers, ",") + '|' + joined(workload.tenants, ","));
    }
    found.sort();
    QCOMPARE(found, QStringList({"shop.orders_copy,shop.orders_snapshot|archive", "|", "|", "|"}));
}

void TableLinksTest::runsThatBlameATableAreItsHealth() {
    TestCase test;
    const std::string profile =
        MadeProfile().info("Summary", "Tables Missing Stats", "shop.orders").printed(ProfileForm::Text);
    test.import({test.write("profile.txt", QByteArray::fromStdString(profile))});
    const std::vector<ListedTable> tables = listTables(test.database(), {});
    QCOMPARE(tables.size(), 2U);
    for (const ListedTable& table : tables)
        QCOMPARE(table.checks.fails.contains("missing-table-statistics"), table.name == "shop.orders");
    QVERIFY(listTables(test.database(), {.untilMs = 1}).at(1).blames.empty());
}

void TableLinksTest::icebergFixesFollowTheEngine() {
    TestCase test;
    test.import({IcebergFolder()
                     .append(2)
                     .append(99, kilobyte, 5)
                     .save()
                     .writeTo(QFileInfo(test.casePath()).dir().filePath("t"))});
    const auto fix = [&test] { return Wording::forPrograms()(tableVerdict(test, "iceberg-small-files").fix); };
    QVERIFY2(fix().startsWith("CALL <catalog>."), qPrintable(fix()));
    test.import({test.write("q.sql", "SELECT id FROM shop.orders;")}, {.dialect = Dialect::Hive});
    QCOMPARE(fix(), "OPTIMIZE TABLE shop.orders REWRITE DATA;");
    test.import({test.write("profile.txt", QByteArray::fromStdString(MadeProfile().printed(ProfileForm::Text)))});
    QCOMPARE(fix(), "OPTIMIZE TABLE shop.orders (FILE_SIZE_THRESHOLD_MB=64);");

    const std::vector<TableAccess> read{{.table = "shop.orders"}};
    const auto causes =
        tableCauses(test.database(), read, IcebergFolder::startMs + dayMs, IcebergFolder::startMs + 9 * dayMs);
    QVERIFY(Wording::forPrograms()(causes.at(0))
                .startsWith("Coincides with snapshot 9007199254740994 of shop.orders (append"));
}

void TableLinksTest::aScanIsJoinedWithItsTable() {
    TestCase test;
    const MadePlanNode scan{.name = "BatchScan lake.shop.orders",
                            .arguments =
                                "[id#1] lake.shop.orders (branch=null) [filters=, groupedBy=] RuntimeFilters: []",
                            .metrics = {{outputRows, 1000},
                                        {"number of result data files", 4000},
                                        {"total data file size (bytes)", 4000 * kilobyte},
                                        {"scan time", 9000}}};
    test.import({test.write("eventlog", MadeSparkQuery{.plan = scan}.log())});
    test.import(
        {IcebergFolder().append(4000, kilobyte).save().writeTo(QFileInfo(test.casePath()).dir().filePath("t"))});
    std::vector<Finding> findings = rankFindings(test.database(), {}, 20).findings;
    std::erase_if(findings, [](const Finding& finding) { return !finding.example.check.ends_with("small-files"); });
    QCOMPARE(findings.size(), 1U);
    QVERIFY(findings[0].impactMs > 0);
    QVERIFY(Wording::forPrograms()(findings[0].example.message).contains("Compaction would take"));
    QVERIFY(Wording::forPrograms()(findings[0].example.fix)
                .startsWith("CALL lake.system.rewrite_data_files(table => 'shop.orders'"));
}

PLUMBLINE_TEST(TableLinksTest)

} // namespace plumbline::test

#include "TableLinksTest.moc"
