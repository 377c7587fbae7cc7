#include "core/readers/hive/HivePlan.h"
#include "core/readers/hadoop/ReduceFacts.h"
#include "core/readers/hadoop/TableAliases.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "tests/core/readers/hadoop/HadoopSamples.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <set>

namespace plumbline::test {

class HivePlanTest : public QObject {
    Q_OBJECT
private slots:
    void theHookGivesPlanAndPhases();
    void aDagAloneNamesItsTables();
    void aliasesLeadToTables();
    void unionsAndMapReduceStagesAreLinked();
    void anyEdgesGiveASoundPlan();
    void fetchingStartsWhenTheInputIsReady();
};

namespace {

constexpr std::string_view revenueDag = "dag_1798195807643_0001_2";

Stage vertexNamed(TestCase& test, std::string_view name) {
    const std::vector<Stage> stages = loadStages(test.database(), onlyJob(test, revenueDag));
    return stages.at(std::ranges::find(stages, name, &Stage::id) - stages.begin());
}

std::vector<Operator> explained(const std::string& stage) {
    simdjson::dom::parser parser;
    return hive::readExplainedPlan(json::parse(parser, R"({"STAGE PLANS":{"Stage-1":)" + stage + "}}"), "");
}

std::string scanThatSends(const std::string& table) {
    return R"({"Map Operator Tree:":[{"TableScan":{"database:":"db","table:":")" + table +
           R"(","children":{"Reduce Output Operator":{}}}}]})";
}

} // namespace

void HivePlanTest::theHookGivesPlanAndPhases() {
    TestCase test;
    test.import({dataPath("hive/protobuf")});
    const Transaction reading(test.database());
    const Job job = loadJob(test.database(), findJobs(test.database(), revenueDag).at(0)).value();
    const Plan plan = loadPlan(test.database(), findQueries(test.database(), job.queryId).at(0));
    const PlanIndex index(plan.operators);
    QCOMPARE(plan.operators.at(0).table, "default.daily_revenue");
    QCOMPARE(index.subtree(plan.operators.front()).size(), plan.operators.size());
    const Operator& join = *std::ranges::find(plan.operators, OperatorKind::Join, &Operator::kind);
    QCOMPARE(join.detail, "customer_id = id");
    QCOMPARE(join.stages, std::vector<std::string>{"Map 1"});
    QVERIFY(index.input(join, 1)->distribution == Distribution::Broadcast);
    QCOMPARE(index.subtree(*index.input(join, 1)).back()->table, "customers");
    QCOMPARE(plan.hivePhases.at(0).name, "compile");
    QVERIFY(plan.hivePhases.at(0).ms > plan.hivePhases.at(1).ms);
}

void HivePlanTest::aDagAloneNamesItsTables() {
    for (const char* form : {"hive/protobuf", "hive/history.txt.gz"}) {
        TestCase test;
        test.import({dataPath(form)});
        QCOMPARE(vertexNamed(test, "Map 1").operators.back().table, "orders");
        const Stage reducer = vertexNamed(test, "Reducer 2");
        QVERIFY(reducer.reduceKeys.value().all > 0 && reducer.totals.fetchWaitMs >= 0);
    }
}

void HivePlanTest::aliasesLeadToTables() {
    const hadoop::TableAliases aliases(
        "SELECT a, b x FROM db.Orders AS o, items JOIN (SELECT 1, c y FROM `shops` t) s ON o.id = s.id, stock k "
        "WHERE z IN (SELECT z FROM cities t) GROUP BY a, b");
    QCOMPARE(aliases.tableOf("O"), "db.orders");
    QCOMPARE(aliases.tableOf("s:items"), "items");
    QCOMPARE(aliases.tableOf("k"), "stock");
    for (const char* unknown : {"t", "x", "y", "b", "s", ""})
        QCOMPARE(aliases.tableOf(unknown), "");
}

void HivePlanTest::unionsAndMapReduceStagesAreLinked() {
    const std::vector<Operator> united = explained(
        R"({"Tez":{"Edges:":{"Map 1":{"parent":"Union 2","type":"CONTAINS"},"Map 4":{"parent":"Union 2","type":"CONTAINS"},)"
        R"("Reducer 3":{"parent":"Union 2","type":"SIMPLE_EDGE"}},"Vertices:":{"Map 1":)" +
        scanThatSends("a") + R"(,"Map 4":)" + scanThatSends("b") +
        R"(,"Reducer 3":{"Reduce Operator Tree:":{"<b>orders":{}}},"Union 2":{"Vertex:":"Union 2"}}}})");
    QCOMPARE(united.size(), 5U);
    QCOMPARE(united.front().inputs.size(), 2U);
    QCOMPARE(united.front().title, "Operator");

    std::string job = scanThatSends("a");
    const std::string keys = "k (type: decimal(9,2))";
    job.insert(1, R"("Reduce Operator Tree:":{"Group By Operator":{"keys:":")" + keys + R"("}},)");
    const std::vector<Operator> chain = explained(R"({"Map Reduce":)" + job + '}');
    QCOMPARE(chain.at(0).detail, "GROUP BY k");
    QCOMPARE(PlanIndex(chain).subtree(chain.front()).back()->table, "db.a");
}

void HivePlanTest::anyEdgesGiveASoundPlan() {
    QRandomGenerator random(16);
    for (int round = 0; round < 300; ++round) {
        const auto vertex = [&random] { return "\"V" + std::to_string(random.bounded(7)) + '"'; };
        std::string edges;
        std::string vertices;
        for (int i = 0; i < 6; ++i) {
            edges += vertex() + R"(:[{"parent":)" + vertex() + R"(,"type":")" +
                     (random.bounded(4) == 0 ? "CONTAINS" : "SIMPLE_EDGE") + "\"}],";
            vertices += vertex() + ':' + scanThatSends("t") + ',';
        }
        const std::vector<Operator> operators = explained(
            R"({"Tez":{"Edges:":{)" + edges.append(R"("x":1},"Vertices:":{)").append(vertices) + R"("x":[]}}})");
        std::set<std::int64_t> ids;
        for (const Operator& node : operators) {
            ids.insert(node.id);
            QVERIFY(std::ranges::all_of(node.inputs, [](std::int64_t input) { return input >= 0 && input < 12; }));
        }
        QCOMPARE(ids.size(), 12U);
    }
}

void HivePlanTest::fetchingStartsWhenTheInputIsReady() {
    hadoop::AttemptRecord attempt{.startMs = 1000, .endMs = 9000, .shuffleEndMs = 7000};
    QCOMPARE(hadoop::mapReduceFetchMs(attempt, 5000), 2000);
    QCOMPARE(hadoop::mapReduceFetchMs(attempt, 500), 6000);
    QVERIFY(!hadoop::mapReduceFetchMs(attempt, std::nullopt) && !hadoop::tezFetchMs(attempt, 1));
    attempt.measures = hadoop::Measures{.shufflePhaseMs = 12'000, .lastInputMs = 8000};
    QCOMPARE(hadoop::tezFetchMs(attempt, 2), 2000);
}

PLUMBLINE_TEST(HivePlanTest)

} // namespace plumbline::test

#include "HivePlanTest.moc"
