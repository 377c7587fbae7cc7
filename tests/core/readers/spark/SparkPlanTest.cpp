#include "core/base/Strings.h"
#include "core/readers/spark/NodeNames.h"
#include "core/report/Wording.h"
#include "core/store/Queries.h"
#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/MadeSparkQuery.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

namespace plumbline::test {

class SparkPlanTest : public QObject {
    Q_OBJECT
private slots:
    void nativeOperatorsHaveSparksKinds();
    void titlesHoldNoNames();
    void joinsAndScansAreDescribed();
    void smallSideIsNotChargedItsWait();
    void ownTimersOfNativeOperatorsStand();
    void reusedExchangeCountsOnce();
    void stagesGetTheirOperators();
    void failedStageGetsItsOperators();
    void queriesAreTitledByWhatTheyDo();
    void cancelledQueryHasNotFailed();
    void thriftQueriesBelongToTheirClients();
    void operatorsShareNoMoreThanTheirTasksRan();
};

namespace {

QueryRecord recordOfSparkQuery(const MadeSparkQuery& query) {
    return ImportedLogs(query.log()).query("app-1:1");
}

std::vector<Operator> operatorsOfReal(const QString& name) {
    ImportedLogs logs(readFile(dataPath("spark/plans/" + name + ".zstd")));
    return loadPlan(logs.store.database(), queriesStartedIn(logs.store.database(), {}).back()).operators;
}

QString titlesOfStage(const Stage& stage) {
    QStringList titles;
    for (const StageOperator& node : stage.operators)
        titles += (node.feedsStage ? "from " : "") + toQString(node.title);
    return titles.join(", ");
}

MadePlanNode randomPlanNode(QRandomGenerator& random, int depth) {
    static constexpr auto names = enumNames(
        "Exchange", "BroadcastExchange", "SortMergeJoin", "CartesianProduct", "Filter", "HashAggregate",
        "WholeStageCodegen (1)", "ReusedExchange", "Scan csv ", "InMemoryTableScan", "BatchEvalPython",
        "PhotonShuffleExchangeSource", "PhotonBroadcastHashJoin", "WriteFiles", "Execute InsertIntoHiveTable", "");
    static constexpr auto metrics = enumNames("number of output rows", "duration", "data size", "number of files read");
    MadePlanNode node{
        .name = std::string(names.at(random.bounded(16))), .arguments = "[a#1, ((", .stage = random.bounded(-1, 3)};
    for (const std::string_view metric : metrics)
        if (random.bounded(2) == 0)
            node.metrics[std::string(metric)] = random.bounded(-1, 3) * std::int64_t{random.bounded(1'000'000'000)};
    for (int children = depth < 5 ? random.bounded(depth < 2 ? 1 : 0, 4) : 0; children > 0; --children)
        node.children.push_back(randomPlanNode(random, depth + 1));
    return node;
}

} // namespace

void SparkPlanTest::nativeOperatorsHaveSparksKinds() {
    using enum OperatorKind;
    const std::map<OperatorKind, std::string> namesByKind{
        {Scan, "Scan parquet db.join_log;PhotonScan parquet ;GpuScan orc ;CometScan parquet db.t;ScanTransformer "
               "parquet db.t;"
               "BatchScan db.t;MicroBatchScan;Scan com.example.Relation@1f"},
        {Source, "Scan ExistingRDD;LocalTableScan;Range;GpuRange;Scan"},
        {CacheScan, "InMemoryTableScan;Scan In-memory table t"},
        {Join, "SortMergeJoin(skew=true);PhotonShuffledHashJoin;GpuBroadcastHashJoin;CometHashJoin;CartesianProduct;"
               "BroadcastHashJoinExecTransformer"},
        {Aggregation,
         "HashAggregate;SortAggregate;PhotonGroupingAgg;GpuHashAggregate;FlushableHashAggregateExecTransformer"},
        {Exchange,
         "Exchange;GpuColumnarExchange;CometColumnarExchange;ColumnarBroadcastExchange;PhotonShuffleExchangeSink"},
        {ShuffleRead, "AQEShuffleRead;CustomShuffleReader;PhotonShuffleExchangeSource"},
        {Project, "ProjectExecTransformer;ColumnarToRow;GpuRowToColumnar;GpuCoalesceBatches;GpuShuffleCoalesce"},
        {Coalesce, "Coalesce;GpuCoalesce"},
        {Sort, "Sort;PhotonSort;SortExecTransformer"},
        {Limit, "TakeOrderedAndProject;CollectLimit;GpuTopN;WindowGroupLimit"},
        {Python, "BatchEvalPython;ArrowEvalPython;FlatMapGroupsInPandas;AggregateInPandas"},
        {Write, "Execute InsertIntoHiveTable;AppendData;OverwriteByExpression;AtomicReplaceTableAsSelect"},
        {Command, "Execute CreateViewCommand"},
        {Reuse, "ReusedExchange;ReusedSubquery"},
    };
    for (const auto& [kind, names] : namesByKind)
        for (const std::string_view name : split(names, ';'))
            QVERIFY2(spark::kindOfNode(name) == kind && !spark::isFrame(name), std::string(name).c_str());
    for (const char* frame :
         {"WholeStageCodegen (3)", "WholeStageCodegenTransformer (1)", "ShuffleQueryStage", "PhotonResultStage"})
        QVERIFY2(spark::isFrame(frame), frame);
}

void SparkPlanTest::titlesHoldNoNames() {
    QCOMPARE(spark::titleOfNode("Scan parquet shop.orders"), "Scan parquet");
    QCOMPARE(spark::titleOfNode("BatchScan orders"), "BatchScan");
    QCOMPARE(spark::titleOfNode("Scan JDBCRelation((select pay from staff) q) [numPartitions=1]"), "Scan JDBCRelation");
    QCOMPARE(spark::titleOfNode("Scan com.acme.Payroll@1f"), "Scan");
    QCOMPARE(spark::titleOfNode("Scan In-memory table staff"), "Scan In-memory");
}

void SparkPlanTest::joinsAndScansAreDescribed() {
    const std::vector<Operator> operators = operatorsOfReal("missed-broadcast-slow");
    const Operator& join = *std::ranges::find(operators, OperatorKind::Join, &Operator::kind);
    QCOMPARE(join.join.type, JoinType::Inner);
    QCOMPARE(join.join.algorithm, JoinAlgorithm::SortMerge);
    QCOMPARE(join.join.leftKeys, std::vector<std::string>{"store_id"});
    QCOMPARE(join.metrics.sum(OperatorMetric::ProbeRows), 12'000'000);
    QCOMPARE(join.metrics.sum(OperatorMetric::BuildRows), 200);
    QCOMPARE(join.spark.codegenStage, 5);
    const Operator& scan = *std::ranges::find(operators, "default.sales", &Operator::table);
    QCOMPARE(scan.scan.partitionColumns, std::vector<std::string>{"sale_date"});
    QCOMPARE(scan.scan.partitionFilters, "(sale_date >= 2024-03-01)");
    QCOMPARE(scan.metrics.sum(OperatorMetric::PartitionsRead), 60); // the driver counts these
    QCOMPARE(std::ranges::find(scan.spark.metrics, "size of files read", &SqlMetric::name)->value, 224'301'672);
}

void SparkPlanTest::smallSideIsNotChargedItsWait() {
    // Spark's timers give each of the two sorts' frames 6 s, the whole of their stage.
    const std::vector<Operator> operators = operatorsOfReal("missed-broadcast-slow");
    const PlanIndex index(operators);
    const Operator& join = *std::ranges::find(operators, OperatorKind::Join, &Operator::kind);
    QVERIFY(index.input(join, 0)->timeMs > 1000);
    for (const Operator* node : index.subtree(*index.input(join, 1)))
        QVERIFY2(node->timeMs < 100, node->title.c_str());
    QVERIFY(std::ranges::none_of(operators, [](const Operator& node) { return node.title.contains("Codegen"); }));
}

void SparkPlanTest::ownTimersOfNativeOperatorsStand() {
    const MadePlanNode scan{
        "PhotonScan parquet shop.t", "", {{outputRows, 9}, {"exclusive time", 700}, {"scan time", 650}}};
    const MadePlanNode sum{
        "PhotonAgg", "", {{outputRows, 1}, {"exclusive time", 40}, {"cumulative time", 740}}, {scan}};
    const std::vector<Operator> operators =
        recordOfSparkQuery({{"PhotonResultStage", "", {{"stage duration", 750}}, {sum}}}).plan->operators;
    QCOMPARE(operators.size(), 2U);
    QCOMPARE(operators[0].timeMs, 40);
    QCOMPARE(operators[1].timeMs, 700);
    QVERIFY(!operators[0].spark.timeIsEstimated);
    QCOMPARE(operators[0].spark.metrics.size(), 3U);
}

void SparkPlanTest::reusedExchangeCountsOnce() {
    const MadePlanNode shuffle = madeShuffle(madeScan("orders", 500), megabyte, 0);
    MadePlanNode again = shuffle;
    again.sameAsBefore = again.children[0].sameAsBefore = true;
    const QueryRecord record = recordOfSparkQuery(
        {{"Union", "", {{outputRows, 1500}}, {shuffle, {"ReusedExchange", "", {}, {again}}, again}, 1}, {1000, 1000}});
    const std::vector<Operator>& operators = record.plan->operators;
    QCOMPARE(operators.size(), 5U);
    for (const int reuse : {3, 4}) {
        QCOMPARE(operators[reuse].spark.reused, 1);
        QCOMPARE(operators[reuse].outputRows(), 500);
    }
    QCOMPARE(record.query.tables.at(0).scans, 1);
}

void SparkPlanTest::stagesGetTheirOperators() {
    const auto stagesWith = [](const std::string& table, const std::string& column) {
        const MadePlanNode sum{"HashAggregate", "(keys=[" + column + "])", {{outputRows, 5}}, {madeScan(table, 500)}};
        const MadePlanNode top{"Sort", "", {{"sort time", 1}}, {madeShuffle(sum, megabyte, 0)}, 1};
        return ImportedLogs(MadeSparkQuery{top, {1000, 1000}}.log()).stages();
    };
    const std::vector<Stage> stages = stagesWith("orders", "id#1L");
    QCOMPARE(titlesOfStage(stages.at(0)), "Exchange, HashAggregate, Scan parquet");
    QCOMPARE(titlesOfStage(stages.at(1)), "Sort, from Exchange");
    QCOMPARE(stages[0].operators[2].table, "shop.orders");
    QCOMPARE(stages[0].callSite, "save at etl.py:12");
    QCOMPARE(stagesWith("orders", "id#77L")[0].planSignature, stages[0].planSignature);
    QVERIFY(stagesWith("orders", "day#1")[0].planSignature != stages[0].planSignature);
    QVERIFY(stagesWith("returns", "id#1L")[1].planSignature != stages[1].planSignature);
}

void SparkPlanTest::failedStageGetsItsOperators() {
    const std::vector<Stage> stages =
        ImportedLogs(readFile(dataPath("spark/plans/broadcast-failure-slow.zstd"))).stages();
    QCOMPARE(titlesOfStage(stages.back()), "BroadcastExchange, Filter, Scan parquet");
    QVERIFY(stages.back().operators.back().location.ends_with("/orders"));
}

void SparkPlanTest::queriesAreTitledByWhatTheyDo() {
    const auto titleOf = [](const MadePlanNode& plan, const std::string& description = "save at etl.py:12") {
        return recordOfSparkQuery({.plan = plan, .description = description}).query.label;
    };
    const MadePlanNode join{"SortMergeJoin", "", {}, {madeScan("orders", 1), madeScan("stores", 1)}};
    QCOMPARE(titleOf(join), "read shop.orders, shop.stores, 1 join");
    QCOMPARE(
        titleOf(
            {"Execute InsertIntoHiveTable", "`sales`.`orders`, x", {}, {{"CartesianProduct", "", {}, {join, join}}}}),
        "write sales.orders, 3 joins");
    QCOMPARE(titleOf(madeScan("orders", 1), "nightly load"), "read shop.orders (nightly load)");
    QCOMPARE(titleOf(madeScan("orders", 1), "feed\nid = a\nrunId = b\nbatch = 7"), "read shop.orders (feed, batch 7)");

    const Query command = recordOfSparkQuery({.plan = {"Execute CreateViewCommand"}, .stageMs = {}}).query;
    QCOMPARE(command.label, "create view");
    QCOMPARE(command.callSite, "save at etl.py:12");
    QVERIFY(command.ranNoTasks);
    QVERIFY(
        !recordOfSparkQuery({.plan = {"Execute CreateViewCommand"}, .stageMs = {}, .error = "boom"}).query.ranNoTasks);
    QVERIFY(!recordOfSparkQuery({join}).query.ranNoTasks);
}

void SparkPlanTest::cancelledQueryHasNotFailed() {
    const auto statusAfter = [](const std::string& error) {
        return recordOfSparkQuery({.plan = madeScan("orders", 1), .error = error}).query.status;
    };
    QCOMPARE(statusAfter("Job 0 cancelled part of cancelled job group g1"), QueryStatus::Cancelled);
    QCOMPARE(statusAfter("[SPARK_JOB_CANCELLED] Job 12 cancelled by the user SQLSTATE: XXKDA"), QueryStatus::Cancelled);
    QCOMPARE(statusAfter("Job aborted due to stage failure: the order was cancelled"), QueryStatus::OtherFailure);
}

void SparkPlanTest::thriftQueriesBelongToTheirClients() {
    const auto operation = [](const char* step, const QByteArray& fields) -> QByteArray {
        return "{\"Event\":\"org.apache.spark.sql.hive.thriftserver.ui.SparkListenerThriftServerOperation" +
               QByteArray(step) + "\"," + fields + "}\n";
    };
    const auto start = [&](const QByteArray& user, const QByteArray& statement) {
        return operation("Start", "\"id\":\"" + user + "\",\"groupId\":\"g-" + user + "\",\"userName\":\"" + user +
                                      "\",\"statement\":\"" + statement + "\",\"startTime\":1700000001000");
    };
    EventLog log;
    QByteArray bytes = log.open().takePart() + start("ann", "SELECT 1 FROM a") + start("bob", "USE shop") +
                       start("eve", "SELECT x FROM nowhere");
    log.sqlEvent("SQLExecutionStart", R"("executionId":1,"description":"SELECT 1 FR...","time":@)");
    log.jobStart(0, R"("spark.sql.execution.id":"1","spark.jobGroup.id":"g-ann")");
    log.sqlEvent("SQLExecutionStart", R"("executionId":2,"description":"USE shop","time":@)");
    log.sqlEvent("SQLExecutionStart", R"("executionId":3,"description":"its own","time":@)");
    bytes +=
        log.bytes() + operation("Error", R"("id":"ann","errorMsg":"boom")") +
        operation("Error", R"("id":"eve","errorMsg":"[TABLE_OR_VIEW_NOT_FOUND] nowhere","finishTime":1700000001250)");
    ImportedLogs logs(bytes);
    QCOMPARE(queriesStartedIn(logs.store.database(), {}).size(), 4U);
    QCOMPARE(logs.query("app-1:1").query.user, "ann");
    QCOMPARE(logs.query("app-1:1").query.sql, "SELECT 1 FROM a");
    QCOMPARE(logs.query("app-1:2").query.user, "bob");
    QCOMPARE(logs.query("app-1:3").query.user, "etl");
    const Query failed = logs.query("app-1:eve").query;
    QCOMPARE(failed.user, "eve");
    QCOMPARE(failed.status, QueryStatus::AnalysisException);
    QCOMPARE(failed.durationMs, 250);
}

void SparkPlanTest::operatorsShareNoMoreThanTheirTasksRan() {
    QRandomGenerator random(15);
    for (int round = 0; round < 12; ++round) {
        const QueryRecord record =
            recordOfSparkQuery({{"Project", "", {}, {randomPlanNode(random, 0)}}, {1000, 2000, 3000}});
        double sharedMs = 0;
        for (const Operator& node : record.plan.value().operators) {
            QVERIFY(node.timeMs.value_or(0) >= 0);
            sharedMs += node.timeMs.value_or(0);
        }
        QVERIFY2(sharedMs <= 6000.001, qPrintable(QString::number(round)));
    }
}

PLUMBLINE_TEST(SparkPlanTest)

} // namespace plumbline::test

#include "SparkPlanTest.moc"
