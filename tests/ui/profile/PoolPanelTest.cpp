#include "core/store/Queries.h"
#include "tests/support/MadePool.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/StackChart.h"
#include "ui/widgets/TableView.h"

#include <QSpinBox>
#include <QTest>

namespace plumbline::test {

class PoolPanelTest : public QObject {
    Q_OBJECT
private slots:
    void oneClickShowsWhoHeldThePool();
    void aJobShowsItsQueue();
    void fragmentsAreDrawnByHost();
    void aHiveQueryShowsItsPlanAndPhases();
};

void PoolPanelTest::oneClickShowsWhoHeldThePool() {
    MadePool pool;
    pool.reason = "number of running queries 2 is at or over limit 2.";
    pool.timeoutMs = minuteMs;
    for (const int arrival : {0, 0, 10, 50})
        pool.submit(arrival, 100);
    TestCase testCase;
    const std::vector<EntityId> ids = pool.addTo(testCase, {0, 1});
    TestWindow ui(testCase.casePath());
    ui.navigator().open(ui::PageId::Queries, ids[2]);
    ui.settle();
    ui.press("Show who held the pool");
    for (const char* text : {"timed out", "at or over limit 2", "Missing table statistics: db.orders", "SELECT c0"})
        QVERIFY2(ui.visibleText().contains(text), text);
    QCOMPARE(ui.find<ui::StackChart>("pool-stack").peak(), 64.0 * gigabyte);
    ui.photograph("pool");
    ui.find<QSpinBox>("pool-slots").setValue(4);
    QVERIFY(ui.visibleText().contains("no query then waits"));

    auto& lanes = ui.find<ui::Timeline>("pool-lanes");
    QCOMPARE(lanes.plot().lanes, 4);
    QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.rectOf(lanes.plot().spans.front()).center());
    ui.settle();
    QCOMPARE(ui.navigator().place().selection, ids[0]);
    QVERIFY(ui.all<ui::Timeline>("pool-lanes").isEmpty());
}

void PoolPanelTest::aJobShowsItsQueue() {
    MadeJob holder = madeRun("holder", 1, hourMs);
    MadeJob waiter = madeRun("waiter", 1, hourMs);
    holder.job.queue = waiter.job.queue = "root.etl";
    waiter.job.detail.launchMs = dayMs + 20 * minuteMs;
    TestCase testCase;
    const EntityId id = addJobs(testCase, {holder, waiter})[1];
    TestWindow ui(testCase.casePath());
    ui.navigator().open(ui::PageId::Jobs, id);
    ui.settle();
    ui.openTab("Queue");
    QVERIFY(ui.visibleText().contains("waited 20 min in queue root.etl"));
    QCOMPARE(ui.find<ui::TableView>("pool-holders").model()->index(0, 0).data().toString(), "holder");
    QVERIFY(ui.all<QSpinBox>("pool-slots").isEmpty());
    ui.photograph("queue");
}

void PoolPanelTest::fragmentsAreDrawnByHost() {
    TestCase testCase;
    testCase.import(
        {testCase.write("profile", QByteArray::fromStdString(MadeProfile("a1:1").printed(ProfileForm::Text)))});
    TestWindow ui(testCase.casePath());
    ui.navigator().open(ui::PageId::Queries, findQueries(testCase.database(), "a1:1").at(0));
    ui.settle();
    ui.openTab("Fragments");
    auto& timeline = ui.find<ui::Timeline>("fragment-timeline");
    QCOMPARE(timeline.plot().lanes, 8);
    QVERIFY(timeline.plot().bands.front().label.startsWith("F0"));
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.rectOf(timeline.plot().spans.back()).center());
    ui.settle();
    QVERIFY(!timeline.isVisible());
}

void PoolPanelTest::aHiveQueryShowsItsPlanAndPhases() {
    TestCase testCase;
    testCase.import({dataPath("hive/protobuf")});
    TestWindow ui(testCase.casePath());
    ui.navigator().open(
        ui::PageId::Queries,
        findQueries(testCase.database(), "etl_20261225105027_913b4b75-9225-4be8-9f6b-eb06111b1947").at(0));
    ui.settle();
    ui.openTab("Plan");
    ui.photograph("hive-plan");
    ui.openTab("Time");
    QVERIFY(ui.visibleText().contains("Compiling: parsing"));
    ui.photograph("hive-phases");
}

PLUMBLINE_TEST(PoolPanelTest)

} // namespace plumbline::test

#include "PoolPanelTest.moc"
