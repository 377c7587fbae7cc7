#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/MadeSparkQuery.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/profile/GraphView.h"
#include "ui/widgets/TableView.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QTest>

#include <QRegularExpression>
#include <algorithm>

namespace plumbline::test {

/// A case of those files, with the plan of its last query, or of the one with that id, open in the window.
struct OpenPlan {
    TestCase testCase;
    std::optional<TestWindow> ui;

    void open(const QStringList& paths, std::string_view queryId = {}) {
        testCase.import(paths);
        ui.emplace(testCase.casePath());
        Database& database = testCase.database();
        ui->navigator().open(ui::PageId::Queries, queryId.empty() ? queriesStartedIn(database, {}).back()
                                                                  : findQueries(database, queryId).at(0));
        ui->settle();
        ui->openTab("Plan");
    }

    ui::GraphView& view() { return ui->find<ui::GraphView>("plan"); }
    const ui::GraphNode& selected() {
        return view().graph().at(std::ranges::find(view().graph(), view().selectedNode(), &ui::GraphNode::key) -
                                 view().graph().begin());
    }
};

namespace {

/// All that the cards and frames say, a line for each node.
QString textOfGraph(const ui::Graph& graph) {
    QStringList lines;
    for (const ui::GraphNode& node : graph)
        lines += QStringList{node.title,
                             node.subtitle,
                             node.note.title,
                             node.note.text,
                             node.frame ? node.frame->title : QString(),
                             node.tip.simplified()}
                     .join(u'|');
    return lines.join(u'\n');
}

QString missedBroadcastLog(const char* run = "slow") {
    return dataPath(QString("spark/plans/missed-broadcast-%1.zstd").arg(run));
}

} // namespace

class PlanPanelTest : public QObject {
    Q_OBJECT
private slots:
    void opensOnTheCostliestWithTheWindowsWidth() {
        OpenPlan plan;
        plan.open({missedBroadcastLog()});
        const ui::GraphView& view = plan.view();
        QCOMPARE(plan.selected().key, std::ranges::max(view.graph(), {}, &ui::GraphNode::cost).key);
        QVERIFY(view.viewport()->rect().contains(view.rectOf(plan.selected().key)));
        QVERIFY(view.parentWidget()->parentWidget()->width() > plan.ui->window().width() * 4 / 5);
        QVERIFY(view.sceneRect().width() * view.zoom() > view.viewport()->width() * 0.85);
        QVERIFY(view.zoom() >= 0.8);
        plan.ui->photograph("plan-tree");

        QVERIFY(plan.ui->all<ui::TableView>("queries").isEmpty());
        plan.ui->openTab("Findings");
        QCOMPARE(plan.ui->all<ui::TableView>("queries").size(), 1);
    }

    void findingsHaveTheJobsProblemsInThatQuery() {
        OpenPlan plan;
        plan.open({dataPath("spark/causes/global-window.zstd")});
        QVERIFY(textOfGraph(plan.view().graph()).contains("Too few tasks"));
        plan.ui->openTab("Findings");
        QVERIFY2(plan.ui->visibleText().contains("Too few tasks"), qPrintable(plan.ui->visibleText()));
    }

    void cardsTellTablesKeysStagesAndTheFix() {
        OpenPlan plan;
        plan.open({missedBroadcastLog()});
        const QString text = textOfGraph(plan.view().graph());
        for (const char* pattern : {R"(SortMergeJoin\|\w+ = \w+\|Missed broadcast\|.*autoBroadcastJoinThreshold)",
                                    R"(Scan parquet\|\w+\S*\|\|\|Stage \d+ · task time)", R"(Exchange\|by \w+\|)"})
            QVERIFY2(text.contains(QRegularExpression(pattern)), qPrintable(text));
        QVERIFY(!text.contains(QRegularExpression(R"(#\d)")));

        QTest::keyClicks(&plan.ui->find<QLineEdit>("plan-search"), "mergejoin");
        plan.ui->settle();
        QVERIFY(plan.ui->visibleText().contains("spark.sql.autoBroadcastJoinThreshold"));
        plan.ui->photograph("plan-finding");
    }

    void plumbingIsFoldedUntilItIsAskedFor() {
        OpenPlan plan;
        plan.open({missedBroadcastLog()});
        const auto projections = [&] { return textOfGraph(plan.view().graph()).count("\nProject|"); };
        const std::size_t folded = plan.view().graph().size();
        const qsizetype costly = projections();
        auto& plumbing = plan.ui->find<QCheckBox>();
        plumbing.click();
        QVERIFY(projections() > costly);
        QCOMPARE(plumbing.text(), QString("Show plumbing (%1)").arg(plan.view().graph().size() - folded));
        plumbing.click();
        QCOMPARE(plan.view().graph().size(), folded);
        for (const ui::GraphNode& node : plan.view().graph())
            for (const std::int64_t input : node.inputs)
                QVERIFY(!plan.view().rectOf(input).isEmpty());
        QTest::keyClicks(&plan.ui->find<QLineEdit>("plan-search"), "project");
        QVERIFY(projections() > costly);
    }

    void searchColourAndTableAgree() {
        OpenPlan plan;
        const MadeProfile made = MadeProfile().ownTime("HASH_JOIN_NODE", 5000);
        plan.open({plan.testCase.write("profile", QByteArray::fromStdString(made.printed(ProfileForm::Text)))});
        const QString text = textOfGraph(plan.view().graph());
        QVERIFY2(text.contains(QRegularExpression(R"(02:HASH JOIN\|o.customer = c.id\|.*\|Fragment F\d\d\|)")),
                 qPrintable(text));

        auto& figure = plan.ui->find<QComboBox>("plan-figure");
        QTest::keyClick(&figure, Qt::Key_Down);
        QCOMPARE(figure.currentText(), "Colour: Rows");
        for (const ui::GraphNode& node : plan.view().graph())
            QCOMPARE(node.cost, node.volume);

        auto& search = plan.ui->find<QLineEdit>("plan-search");
        QTest::keyClicks(&search, "SHOP.");
        QCOMPARE(std::ranges::count(plan.view().graph(), false, &ui::GraphNode::faded), 2);
        QVERIFY(plan.ui->visibleText().contains("2 of 9"));
        QCOMPARE(plan.selected().subtitle, "shop.orders");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(plan.selected().subtitle, "shop.customers");

        plan.ui->press("Table");
        auto& table = plan.ui->find<ui::TableView>("plan-operators");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(table.model()->rowCount(), 2);
        search.clear();
        QCOMPARE(table.model()->rowCount(), 9);
        plan.ui->photograph("plan-table");
        table.sortBy(0);
        QCOMPARE(table.model()->index(3, 0).data(), "03:AGGREGATE");
        table.selectRow(3);
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(plan.selected().key, 3);
    }

    void hiddenNamesAreNeitherShownNorFound() {
        const MadePlanNode scan = madeScan("PAYROLL", 1000);
        const MadePlanNode filter{"Filter", "(SALARY#3 > 90000)", {{outputRows, 10}}, {scan}};
        const MadePlanNode join{"SortMergeJoin",
                                "[STAFF_NO#1L], [STAFF_NO#7L], Inner",
                                {{outputRows, 10}},
                                {madeShuffle(filter, 100, 0), madeShuffle(scan, 100, 0)}};
        OpenPlan plan;
        plan.open({plan.testCase.write("app-1", MadeSparkQuery{.plan = join}.log())});
        const auto shows = [&](const char* name) {
            return (textOfGraph(plan.view().graph()) + plan.ui->visibleText()).contains(name, Qt::CaseInsensitive);
        };
        QVERIFY(shows("PAYROLL") && shows("SALARY > 90000") && shows("STAFF_NO = STAFF_NO"));
        plan.ui->press("Hide names");
        for (const char* name : {"PAYROLL", "SALARY", "90000", "STAFF_NO"})
            QVERIFY2(!shows(name), name);
        QTest::keyClicks(&plan.ui->find<QLineEdit>("plan-search"), "payroll");
        QVERIFY(std::ranges::all_of(plan.view().graph(), &ui::GraphNode::faded));
    }

    void compareDrawsTheDifferencesOnTheTree() {
        TestCase testCase;
        testCase.import({missedBroadcastLog(), missedBroadcastLog("mended")});
        const std::vector<EntityId> jobs = jobsStartedIn(testCase.database(), {});
        TestWindow ui(testCase.casePath());
        ui.navigator().compare({.first = jobs.at(1), .second = jobs.at(0)});
        ui.settle();
        ui.photograph("plan-compare");
        ui.press("Show on the plan");
        const ui::Graph& graph = ui.find<ui::GraphView>("compared-plan").graph();
        const QString text = textOfGraph(graph);
        for (const char* pattern :
             {R"(SortMergeJoin\|[^|]*\|Was BroadcastHashJoin)", R"(Sort\|[^|]*\|New)", R"(Scan parquet\|[^|]+\|\|)"})
            QVERIFY2(text.contains(QRegularExpression(pattern)), qPrintable(text));
        QVERIFY(std::ranges::find(graph, "SortMergeJoin", &ui::GraphNode::title)->cost > 0);
        ui.photograph("plan-differences");
        ui.press("Table");
        QVERIFY(ui.visibleText().contains("Was BroadcastHashJoin"));
        ui.photograph("plan-differences-table");
    }

    void compareKeepsWhatWasRemoved() {
        const MadePlanNode scan = madeScan("orders", 1000);
        const MadePlanNode sort{"Sort", "[day#1 ASC NULLS FIRST], true, 0", {{"sort time", 8000}}, {scan}};
        const auto logOf = [](const MadePlanNode& input) {
            return MadeSparkQuery{.plan = {"Filter", "(day#1 > 3)", {{outputRows, 10}}, {input}}}.log();
        };
        TestCase testCase;
        testCase.import(
            {testCase.write("app-1", logOf(sort)), testCase.write("app-2", logOf(scan).replace("app-1", "app-2"))});
        TestWindow ui(testCase.casePath());
        ui.navigator().compare({.first = findQueries(testCase.database(), "app-1:1").at(0),
                                .second = findQueries(testCase.database(), "app-2:1").at(0)});
        ui.settle();
        ui.openTab("Plan");
        const ui::Graph& graph = ui.find<ui::GraphView>("compared-plan").graph();
        QCOMPARE(graph.size(), 3);
        QVERIFY(graph[2].gone && graph[2].title == "Sort" && graph[2].cost < 0);
        QCOMPARE(graph[0].inputs, std::vector{graph[2].key});
        ui.photograph("plan-removed");
    }

    void theLargestRealPlansCanBeRead_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("query");
        QTest::newRow("photon") << "spark/rapids/nds_q88_photon_db_13_3.zstd"
                                << QByteArray("app-20240919162642-0000:26");
        QTest::newRow("rapids") << "spark/rapids/nds_q66_gpu.zstd" << QByteArray("application_1701368813061_0008:24");
        QTest::newRow("impala-47") << "impala/v2.3-tpcds-47.thrift" << QByteArray();
        QTest::newRow("impala-72") << "impala/v5-tpcds-72.json.gz" << QByteArray();
        QTest::newRow("hive") << "hive/ambari"
                              << QByteArray("root_20140221171414_5fccd064-2f12-4c1e-904f-e361356e54a9");
    }

    void theLargestRealPlansCanBeRead() {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, query);
        const QString file = qEnvironmentVariable("PLUMBLINE_SHARED", dataPath("../../../shared")) + "/corpus/" + path;
        if (!QFileInfo::exists(file))
            QSKIP("It needs the test data beside the checkout.");
        OpenPlan plan;
        plan.open({file}, query.toStdString());
        plan.ui->photograph(QString("plan-") + QTest::currentDataTag());
        const ui::GraphView& view = plan.view();
        QVERIFY(view.graph().size() > 30);
        QVERIFY(view.zoom() >= 0.8);
        QVERIFY(view.viewport()->rect().contains(view.rectOf(plan.selected().key)));
        for (const ui::GraphNode& node : view.graph())
            if (node.title.contains("Join", Qt::CaseInsensitive) || node.title.contains("Scan", Qt::CaseInsensitive))
                QVERIFY2(path.startsWith("hive") || (!node.subtitle.isEmpty() && !node.subtitle.contains(u'#')),
                         qPrintable(node.title));
    }
};
PLUMBLINE_TEST(PlanPanelTest)

} // namespace plumbline::test

#include "PlanPanelTest.moc"
