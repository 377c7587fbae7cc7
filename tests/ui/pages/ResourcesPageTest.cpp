#include "core/store/resources/Prices.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/Icicle.h"
#include "ui/dialogs/PricesDialog.h"
#include "ui/dialogs/TeamsDialog.h"

#include <QLineEdit>
#include <QTest>

namespace plumbline::test {

class ResourcesPageTest : public QObject {
    Q_OBJECT
private slots:
    void init();
    void cleanup();
    void drillsDownToAStageAndBack();
    void followsTheTimeRange();
    void pricesAndTeamsAreKept();
    void hidesNames();

private:
    void clickBlock(const ui::Icicle::Path& path) {
        auto& icicle = m_window->find<ui::Icicle>();
        QTest::mouseClick(&icicle, Qt::LeftButton, {}, icicle.rectOf(path).center().toPoint());
        m_window->settle();
    }
    bool shows(const QString& text) { return m_window->visibleText().contains(text); }

    std::unique_ptr<TestCase> m_case;
    std::unique_ptr<TestWindow> m_window;
};

/// On three days, "orders" holds 8 cores for an hour and "clicks" 2. Each keeps one busy.
void ResourcesPageTest::init() {
    std::vector<MadeJob> jobs;
    for (int day = 1; day <= 3; ++day) {
        for (const std::int64_t cores : {8, 2}) {
            Job& job = jobs.emplace_back(madeRun(cores == 8 ? "orders" : "clicks", day, hourMs)).job;
            job.user = cores == 8 ? "etl_user" : "web_user";
            job.queue = cores == 8 ? "root.etl" : "root.web";
            job.detail.executors = {{.id = "h1", .cores = cores, .addedMs = job.startMs}};
            job.detail.resources.coreMsHeld = cores * hourMs;
        }
    }
    m_case = std::make_unique<TestCase>();
    addJobs(*m_case, jobs);
    m_window = std::make_unique<TestWindow>(m_case->casePath());
    m_window->turnTo(ui::PageId::Resources);
}

void ResourcesPageTest::cleanup() {
    m_window.reset();
    m_case.reset();
}

void ResourcesPageTest::drillsDownToAStageAndBack() {
    QVERIFY(shows("30 core-h") && shows("20% used · 80% wasted") && shows("Enter your prices"));
    QCOMPARE(m_window->find<ui::BarChart>("wasteCauses").plot().labels, QStringList{"Idle executors"});
    clickBlock({0, 0, 0});
    QVERIFY(shows("24 core-h") && shows("Stage load") && !shows("root.web"));
    clickBlock({0});
    QCOMPARE(m_window->navigator().place().page, ui::PageId::Jobs);
    QCOMPARE(m_window->navigator().place().focus.stage, "load");
    m_window->navigator().back();
    m_window->settle();
    m_window->press("root.etl");
    QVERIFY(shows("etl_user") && !shows("Stage load"));
    m_window->press("List the jobs");
    QCOMPARE(m_window->navigator().place().filter.ids.size(), 3U);
}

void ResourcesPageTest::followsTheTimeRange() {
    clickBlock({1});
    m_window->navigator().setFilter({.time = {2 * dayMs, 4 * dayMs}});
    m_window->settle();
    QVERIFY(shows("4 core-h") && shows("web_user") && !shows("root.etl"));
}

void ResourcesPageTest::pricesAndTeamsAreKept() {
    m_window->press("Enter your prices");
    auto& prices = m_window->find<ui::PricesDialog>();
    for (QLineEdit* field : prices.findChildren<QLineEdit*>())
        QTest::keyClicks(field, field->accessibleName() == "Currency"           ? "$"
                                : field->accessibleName().endsWith("core-hour") ? "-0,5x"
                                                                                : "");
    prices.accept();
    m_window->settle();
    QVERIFY(shows("$15.00"));
    QCOMPARE(loadPrices(m_case->database()).in("").coreHour, 0.5);

    m_window->press("Teams…");
    auto& teams = m_window->find<ui::TeamsDialog>();
    const QList<QLineEdit*> fields = teams.findChildren<QLineEdit*>();
    QTest::keyClicks(fields[0], "Warehouse");
    teams.accept();
    QVERIFY(teams.isVisible() && shows("Each rule needs"));
    QTest::keyClicks(fields[1], "nobody, etl_*");
    teams.accept();
    m_window->settle();
    QVERIFY(shows("Warehouse") && shows("$12.00") && shows("No team"));
    QCOMPARE(loadTeams(m_case->database()).rules.size(), 1U);
}

void ResourcesPageTest::hidesNames() {
    clickBlock({0, 0});
    QVERIFY(shows("root.etl") && shows("etl_user") && shows("orders"));
    m_window->press("Hide names");
    QVERIFY(shows("24 core-h") && !shows("root.etl") && !shows("etl_user") && !shows("orders"));
}

PLUMBLINE_TEST(ResourcesPageTest)

} // namespace plumbline::test

#include "ResourcesPageTest.moc"
