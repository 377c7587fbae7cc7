#include "core/store/Queries.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/profile/GraphView.h"
#include "ui/profile/Minimap.h"
#include "ui/widgets/TableView.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTest>
#include <QTreeView>

#include <set>

namespace plumbline::test {

class ProfileTabsTest : public QObject {
    Q_OBJECT
private slots:
    void noTwoNodesOrFramesShareACell();
    void theGraphIsDrivenByMouseAndKeys();
    void evidenceLeadsToItsOperatorCounterAndHost();
    void timeAndCountersAreShown();
    void sparkPlanMarksTheGuiltyOperator();
};

namespace {

/// A case with one query, whose join spilled on the second host, open in the window.
struct OpenProfile {
    TestCase testCase;
    std::optional<TestWindow> ui;

    OpenProfile() {
        const MadeProfile made = MadeProfile("a1:1").set("Hash Join Builder", "SpilledPartitions", 7, 1);
        testCase.import({testCase.write("profile", QByteArray::fromStdString(made.printed(ProfileForm::Text)))});
        ui.emplace(testCase.casePath());
        ui->navigator().open(ui::PageId::Queries, findQueries(testCase.database(), "a1:1").at(0));
        ui->settle();
    }
};

} // namespace

void ProfileTabsTest::noTwoNodesOrFramesShareACell() {
    QRandomGenerator random(7);
    for (int round = 0; round < 1000; ++round) {
        ui::Graph graph(random.bounded(40));
        const int size = static_cast<int>(graph.size());
        for (int key = 0; key < size; ++key) {
            graph[key].key = key;
            if (const int frame = random.bounded(5); frame > 0)
                graph[key].frame = ui::GraphFrame{frame / 4, {}};
            // A tree, and in every other round also shared inputs, cycles and keys of nothing.
            if (key > 0)
                graph[std::max(0, key - 1 - random.bounded(3))].inputs.push_back(key);
            if (round % 2 == 1 && random.bounded(3) == 0)
                graph[key].inputs.assign(2, random.bounded(size + 2));
        }
        std::set<std::pair<int, int>> cells;
        const ui::GraphLayout layout = ui::layOutGraph(graph, 1 + random.bounded(8));
        for (const QPoint cell : layout.cells) {
            QVERIFY(QRect({0, 0}, layout.size).contains(cell));
            cells.emplace(cell.x(), cell.y());
        }
        QCOMPARE(cells.size(), graph.size());
        for (const ui::GraphLayout::Framed& frame : layout.frames) {
            QCOMPARE(layout.cells[frame.top], frame.cells.topLeft());
            for (const ui::GraphLayout::Framed& other : layout.frames)
                QVERIFY(&other == &frame || !other.cells.intersects(frame.cells));
            for (int key = 0; key < size; ++key)
                QVERIFY(graph[key].frame || !frame.cells.contains(layout.cells[key]));
        }
    }
}

void ProfileTabsTest::theGraphIsDrivenByMouseAndKeys() {
    ui::Graph chain;
    for (std::int64_t key = 0; key < 30; ++key)
        chain.push_back({.key = key, .inputs = {key + 1}, .title = "<b>", .cost = key == 25 ? 9 : 1});
    ui::GraphView view("graph", "Graph");
    view.resize(600, 300);
    view.setGraph(chain);
    view.show();
    const auto inView = [&](std::int64_t key) { return view.viewport()->rect().contains(view.rectOf(key).center()); };
    QVERIFY(QTest::qWaitFor([&] { return inView(25) && !inView(0); }));

    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf(25).center());
    QCOMPARE(view.selectedNode(), 25);
    QTest::keyClick(&view, Qt::Key_Up);
    QCOMPARE(view.selectedNode(), 24);

    const int scrolled = view.verticalScrollBar()->value();
    const QPoint empty(3, 200);
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, empty);
    QTest::mouseMove(view.viewport(), empty - QPoint(0, 40));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, empty - QPoint(0, 40));
    QCOMPARE(view.verticalScrollBar()->value(), scrolled + 40);
    QCOMPARE(view.scene()->selectedItems().size(), 1);

    auto* minimap = view.findChild<ui::Minimap*>();
    QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->placeOf(view.cards()[8].rect.center()).toPoint());
    QVERIFY(inView(8) && !inView(25));

    QTest::keyClick(&view, Qt::Key_0);
    QVERIFY(inView(0) && inView(29));
    chain[3].cost = 20;
    view.setGraph(chain);
    QVERIFY(view.selectedNode() == 24 && inView(0));
    view.selectCostliest();
    QVERIFY(view.selectedNode() == 3 && inView(3) && !inView(29));
}

void ProfileTabsTest::evidenceLeadsToItsOperatorCounterAndHost() {
    OpenProfile open;
    TestWindow& ui = *open.ui;
    ui.press("Show evidence");
    const auto& plan = ui.find<ui::GraphView>("plan");
    QCOMPARE(plan.selectedNode(), 2);
    for (const ui::GraphNode& node : plan.graph())
        QCOMPARE(node.badge, node.key == 2 ? Result::Fail : Result::Pass);
    QVERIFY(ui.visibleText().contains("o.customer = c.id"));
    ui.photograph("profile-plan");

    ui.openTab("Counters");
    const QModelIndex counter = ui.find<QTreeView>("counters").currentIndex();
    QCOMPARE(counter.data().toString(), "SpilledPartitions");
    QCOMPARE(counter.siblingAtColumn(1).data().toString(), "7");
    ui.photograph("profile-counters");

    ui.openTab("Plan");
    ui.press("By host");
    const QAbstractItemModel* hosts = ui.find<ui::TableView>("operator-hosts").model();
    QCOMPARE(hosts->rowCount(), 3);
    QCOMPARE(hosts->index(1, 3).data().toString(), "10,000,000");
    ui.photograph("profile-hosts");
}

void ProfileTabsTest::timeAndCountersAreShown() {
    OpenProfile open;
    TestWindow& ui = *open.ui;
    ui.openTab("Time");
    for (const char* text :
         {"10 s in all", "Planning 100 ms", "Admission 50 ms", "Start-up 50 ms", "Execution 8.8 s", "Fetch 1 s"})
        QVERIFY2(ui.visibleText().contains(text), text);
    QCOMPARE(ui.find<ui::TableView>("query-operators").model()->index(0, 0).data().toString(),
             "00:SCAN HDFS shop.orders");
    ui.photograph("profile-time");

    ui.openTab("Counters");
    auto& search = ui.find<QLineEdit>("counter-search");
    QAbstractItemModel* model = ui.find<QTreeView>("counters").model();
    // The scan below the join is no part of it, and the averaged join is on no host.
    QTest::keyClicks(&search, "hash_join worker2 rowsreturned");
    QVERIFY(QTest::qWaitFor([&] { return ui.visibleText().contains("Found: 1\n"); }));
    const QAbstractItemModelTester tester(model);
    QCOMPARE(model->match(model->index(0, 0), Qt::DisplayRole, "RowsReturned", -1, Qt::MatchRecursive).size(), 1);
}

void ProfileTabsTest::sparkPlanMarksTheGuiltyOperator() {
    TestCase testCase;
    testCase.import({dataPath("spark/plans/no-partition-pruning-slow.zstd")});
    TestWindow ui(testCase.casePath());
    ui.navigator().open(ui::PageId::Queries, queriesStartedIn(testCase.database(), {}).back());
    ui.settle();
    ui.press("Show evidence");
    for (const char* text :
         {"Insufficient partitioning", "Partitioned by: sale_date", "number of partitions read", "Stage 4"})
        QVERIFY2(ui.visibleText().contains(text), text);
    ui.photograph("spark-plan");
}

PLUMBLINE_TEST(ProfileTabsTest)

} // namespace plumbline::test

#include "ProfileTabsTest.moc"
