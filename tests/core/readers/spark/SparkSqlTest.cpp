#include "core/readers/spark/NodeNames.h"
#include "core/readers/spark/PlanTables.h"
#include "core/store/Database.h"
#include "core/store/Queries.h"
#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {

class SparkSqlTest : public QObject {
    Q_OBJECT
private slots:
    void readsWhatSparkWrote();
    void operatorsGetTheLastPlansMetrics();
    void descriptionIsSqlOnlyIfItParses_data();
    void descriptionIsSqlOnlyIfItParses();
    void oldVersionsGoByTheirJobs();
    void diskCacheIsOffOnlyIfShown_data();
    void diskCacheIsOffOnlyIfShown();
    void tablesOfNodes_data();
    void tablesOfNodes();
    void deepPlansAreCutShort();
    void secretsNeverReachTheCase();
};

} // namespace plumbline::test

// moc cannot read raw strings that hold URLs.
#ifndef Q_MOC_RUN
namespace plumbline::test {
namespace {

constexpr std::string_view ofExecution = R"("spark.sql.execution.id":"1")";

std::string planNode(std::string_view name, std::string_view children = "", std::string_view metrics = "",
                     std::string_view detail = "") {
    return demo::fill(R"({"nodeName":"$","simpleString":"$ $","children":[$],"metrics":[$]})",
                      {name, name, detail, children, metrics});
}

std::string planMetric(std::string_view name, int id, std::string_view type = "sum") {
    return demo::fill(R"({"name":"$","accumulatorId":$,"metricType":"$"})", {name, id, type});
}

EventLog& startExecution(EventLog& log, std::string_view description, const std::string& plan,
                         std::string_view configs = "") {
    return log.sqlEvent("SQLExecutionStart",
                        R"("executionId":1,"description":"$","sparkPlanInfo":$,"time":@,"modifiedConfigs":{$})",
                        {description, plan, configs});
}

} // namespace

void SparkSqlTest::readsWhatSparkWrote() {
    ImportedLogs logs(readFile(dataPath("spark/sql.zstd")));
    const auto id = [](int execution) { return demo::fill("local-1798195135027:$", {execution}); };
    const QueryRecord create = logs.query(id(29));
    QCOMPARE(create.query.durationMs, 1482);
    QCOMPARE(create.query.rowsProduced, 1000);
    QCOMPARE(create.query.tables.size(), 1U);
    QCOMPARE(create.query.tables[0].table, "shop.orders");
    QVERIFY(create.query.tables[0].written);
    QVERIFY2(findQueries(logs.store.database(), id(30)).empty(), "a child is folded into its root");
    QVERIFY2(findQueries(logs.store.database(), id(31)).empty(), "a CommandResult is dropped");
    QCOMPARE(logs.stages().at(0).queryId, id(29));
    QCOMPARE(logs.query(id(37)).query.status, QueryStatus::OtherFailure);
    QCOMPARE(logs.query(id(38)).query.status, QueryStatus::AnalysisException);
    QCOMPARE(logs.query(id(39)).query.sql, "");
    QCOMPARE(logs.query(id(40)).query.tables.at(0).location, "file:/srv/etl/data/warehouse/shop.db/customers");
}

void SparkSqlTest::operatorsGetTheLastPlansMetrics() {
    const std::string scan =
        planNode("Scan parquet db.t", "",
                 demo::fill("$,$,$", {planMetric("number of output rows", 1), planMetric("scan time", 2, "nsTiming"),
                                      planMetric("size of files read", 3, "size")}));
    const std::string fused = planNode("WholeStageCodegen (1)", planNode("Project", planNode("InputAdapter", scan)),
                                       planMetric("duration total (min, med, max)", 4, "timing"));
    EventLog log;
    startExecution(log.open(), "label", planNode("Outdated"));
    for (const std::string& plan : {planNode("Interim"), planNode("AdaptiveSparkPlan", fused)})
        log.sqlEvent("SQLAdaptiveExecutionUpdate", R"("executionId":1,"sparkPlanInfo":$)", {plan});
    log.sqlEvent("DriverAccumUpdates", R"("executionId":1,"accumUpdates":[[3,4096]])");
    const QByteArray first = log.stageStart(7, ofExecution).task({.stage = 7}).takePart();
    log.stageEnd(
        7,
        R"({"ID":1,"Name":"a","Value":"50"},{"ID":2,"Name":"b","Value":30000000},{"ID":4,"Name":"c","Value":"100"})");
    log.sqlEvent("SQLExecutionEnd", R"("executionId":1,"time":@,"errorMessage":"")");
    const QueryRecord record =
        ImportedLogs({{"events_1_app-1", first}, {"events_2_app-1", log.bytes()}}).query("app-1:1");
    QCOMPARE(record.query.status, QueryStatus::Succeeded);
    QCOMPARE(record.query.bytesRead, 100);
    QCOMPARE(record.query.rowsProduced, 50);
    QCOMPARE(record.query.tables.at(0).bytesRead, 4096);
    const std::vector<Operator>& operators = record.plan->operators;
    QCOMPARE(operators.size(), 2U);
    QCOMPARE(operators[0].inputs, std::vector<std::int64_t>{1});
    QCOMPARE(operators[0].stages, std::vector<std::string>{"7"});
    QCOMPARE(operators[1].title, "Scan parquet");
    QCOMPARE(operators[1].table, "db.t");
    QCOMPARE(operators[1].timeMs, 30.0);
}

void SparkSqlTest::descriptionIsSqlOnlyIfItParses_data() {
    QTest::addColumn<bool>("isSql");
    QTest::newRow("select a from t") << true;
    QTest::newRow("show at <console>:24") << false;
    QTest::newRow("select a, b from a_very_long_na...") << false;
    QTest::newRow("nightly load") << false;
}

void SparkSqlTest::descriptionIsSqlOnlyIfItParses() {
    QFETCH(bool, isSql);
    const std::string text = QTest::currentDataTag();
    const Query query =
        ImportedLogs(startExecution(EventLog().open(), text, planNode("Range")).bytes()).query("app-1:1").query;
    QCOMPARE(query.sql, isSql ? text : "");
    QCOMPARE(query.label.empty(), isSql);
    QCOMPARE(query.status, QueryStatus::Running);
}

void SparkSqlTest::oldVersionsGoByTheirJobs() {
    EventLog log;
    startExecution(log.open(), "label", planNode("Range")).jobStart(0, ofExecution);
    const QByteArray first = log.sqlEvent("SQLExecutionEnd", R"("executionId":1,"time":@)").takePart();
    const Query query = ImportedLogs({{"events_1_app-1", first}, {"events_2_app-1", log.jobEnd(0, "boom").bytes()}})
                            .query("app-1:1")
                            .query;
    QCOMPARE(query.status, QueryStatus::OtherFailure);
    QCOMPARE(query.error, "boom");
}

void SparkSqlTest::diskCacheIsOffOnlyIfShown_data() {
    QTest::addColumn<bool>("databricks");
    QTest::addColumn<QString>("setting");
    QTest::addColumn<int>("hits");
    QTest::addColumn<int>("scansWithout");
    QTest::newRow("open source has none") << false << "false" << 0 << -1;
    QTest::newRow("turned off") << true << "false" << 0 << 1;
    QTest::newRow("turned on") << true << "true" << 0 << 0;
    QTest::newRow("unset and used") << true << "" << 9 << 0;
    QTest::newRow("unset and unused") << true << "" << 0 << 1;
}

void SparkSqlTest::diskCacheIsOffOnlyIfShown() {
    QFETCH(bool, databricks);
    QFETCH(QString, setting);
    QFETCH(int, hits);
    EventLog log;
    if (databricks)
        log.databricksPart(0);
    startExecution(log.open(), "label", planNode("Scan parquet db.t", "", planMetric("cache hits size", 1)),
                   demo::fill(R"("spark.databricks.io.cache.enabled":"$")", {setting.toStdString()}));
    log.stageStart(0, ofExecution).stageEnd(0, demo::fill(R"({"ID":1,"Value":"$"})", {hits}));
    QTEST(static_cast<int>(ImportedLogs(log.bytes()).job().detail.tables.at(0).scansWithoutDiskCache.value_or(-1)),
          "scansWithout");
}

void SparkSqlTest::tablesOfNodes_data() {
    QTest::addColumn<QString>("description");
    QTest::addColumn<QString>("expected");
    QTest::newRow("Scan parquet spark_catalog.Shop.Orders")
        << "Location: InMemoryFileIndex(1 paths)[s3://b/orders/day=1], Push" << "shop.orders|s3://b/orders";
    QTest::newRow("PhotonScan parquet ") << "Location: PreparedDeltaFileIndex(2 paths)[dbfs:/a, dbfs:/b]" << "|dbfs:/a";
    QTest::newRow("GpuScan orc ") << "Location: InMemoryFileIndex[file:/a/very/lo..., PartitionFilters: []"
                                  << "|file:/a/very/lo...";
    QTest::newRow("Scan hive default.t") << "Scan hive default.t [a#1]" << "default.t|";
    QTest::newRow("HiveTableScan") << "HiveTableScan [a#1], HiveTableRelation `db`.`t`, org.apache" << "db.t|";
    QTest::newRow("BatchScan lake.db.t") << "BatchScan lake.db.t[a#1]" << "lake.db.t|";
    QTest::newRow("BatchScan") << "BatchScan[a#1] lake.db.t [filters=]" << "lake.db.t|";
    QTest::newRow("Scan JDBCRelation(TBLS) [numPartitions=1] ") << "" << "tbls|";
    QTest::newRow("Scan JDBCRelation((select 1) q) [numPartitions=1] ") << "" << "none";
    QTest::newRow("Execute InsertIntoHiveTable")
        << "Execute InsertIntoHiveTable `db`.`t`, org.apache" << "db.t| written";
    QTest::newRow("Execute InsertIntoHadoopFsRelationCommand")
        << "Execute InsertIntoHadoopFsRelationCommand s3://b/out, false, [`a`]" << "|s3://b/out written";
    QTest::newRow("Execute CreateHiveTableAsSelectCommand")
        << "Execute CreateHiveTableAsSelectCommand [Database: db, TableName: t, InsertIntoHiveTable]"
        << "db.t| written";
    QTest::newRow("AtomicReplaceTableAsSelect")
        << "AtomicReplaceTableAsSelect [n#1L], a.Catalog@4a02, db.t, Relation" << "db.t| written";
    QTest::newRow("AppendData") << "AppendData a.Lambda@1f, IcebergWrite(table=lake.db.t, format=PARQUET)"
                                << "lake.db.t| written";
    QTest::newRow("ScanTransformer parquet db.t") << "" << "db.t|";
    QTest::newRow("Scan ExistingRDD Delta Table State") << "" << "none";
    QTest::newRow("InMemoryTableScan") << "" << "none";
    QTest::newRow("Scan json ") << "Location: DeltaLogFileIndex(1 paths)[s3://b/t/_delta_log/0.json]" << "none";
}

void SparkSqlTest::tablesOfNodes() {
    QFETCH(QString, description);
    const std::string text = description.toStdString();
    const std::string_view name = QTest::currentDataTag();
    const auto access = spark::tableAccessOf({.name = name, .description = text}, spark::kindOfNode(name));
    QTEST(
        QString::fromStdString(
            access ? demo::fill("$|$$", {access->table, access->location, access->written ? " written" : ""}) : "none"),
        "expected");
}

void SparkSqlTest::deepPlansAreCutShort() {
    constexpr int depth = 20'000;
    const QByteArray plan =
        QByteArray(R"({"nodeName":"Project","children":[)").repeated(depth) + QByteArray("]}").repeated(depth);
    ImportedLogs logs(startExecution(EventLog().open(), "label", plan.toStdString()).job(0, 1).end().bytes());
    QCOMPARE(logs.query("app-1:1").plan->operators.size(), 400U);
    QCOMPARE(logs.job().status, JobStatus::Succeeded);
}

void SparkSqlTest::secretsNeverReachTheCase() {
    const std::string url = "s3a://key:CANARY@bucket/t?sig=CANARY";
    EventLog log;
    log.open("app-1", "etl", R"("spark.serializer":"a?password=CANARY","spark.master":"spark://u:CANARY@h")");
    const std::string scan = planNode("Scan parquet ", "", "", "Location: InMemoryFileIndex[" + url + "]");
    const std::string save = planNode("Execute SaveIntoDataSourceCommand",
                                      planNode("CreateTable", scan, "", "Map(key -> CANARY)"), "", "[k, CANARY]");
    startExecution(log, "SET fs.s3a.secret.key=CANARY", save, R"("fs.azure.account.key.x":"CANARY")");
    log.event(
        "StageSubmitted",
        R"("Stage Info":{"Stage ID":0,"Stage Name":"$","RDD Info":[{"Name":"$","Callsite":"$","Storage Level":{"Use Disk":true}}]})",
        {url, url, url});
    log.event("TaskEnd", R"("Stage ID":0,"Task End Reason":{"Reason":"ExceptionFailure","Description":"$"})", {url});
    log.event("StageCompleted", R"("Stage Info":{"Stage ID":0,"Failure Reason":"$"})", {url});
    log.event("ExecutorRemoved", R"("Executor ID":"1","Removed Reason":"$")", {url});
    log.jobEnd(0, "jdbc:x:db;pwd=CANARY").sqlEvent("SQLExecutionEnd", R"("executionId":1,"errorMessage":"$")", {url});
    ImportedLogs logs({{"made", log.end().bytes()}, {"real", readFile(dataPath("spark/sql.zstd"))}});
    QCOMPARE(logs.fileField("made"), "imported");
    QVERIFY2(caseHolds(logs.store, "BroadcastHashJoin") && caseHolds(logs.store, "bucket/t"),
             "it sees into compressed plans");
    QVERIFY(!caseHolds(logs.store, "CANARY"));
    QVERIFY(!readFile(logs.store.casePath()).contains("CANARY"));
}

PLUMBLINE_TEST(SparkSqlTest)

} // namespace plumbline::test
#endif

#include "SparkSqlTest.moc"
