#include "core/model/Calendar.h"
#include "core/report/Redaction.h"
#include "core/store/CaseZone.h"
#include "core/store/resources/Prices.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/models/RunList.h"
#include "ui/shell/SearchBox.h"
#include "ui/widgets/CountList.h"
#include "ui/widgets/TableView.h"

#include <QComboBox>
#include <QLabel>
#include <QTest>

namespace plumbline::test {

class ExploreWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        std::vector<MadeJob> jobs{madeRun("nightly-load", 0, 1000), madeRun("nightly-load", 1, 1000)};
        std::vector<Task> tasks(20, madeTask(0, 10'000));
        for (std::size_t i = 0; i < 10; ++i) {
            tasks[i].host = 3;
            tasks[i].outcome = i < 4 ? TaskOutcome::Failed : TaskOutcome::Succeeded;
        }
        jobs[0].addStage("join", tasks);
        jobs[0].job.detail.resources.coreMsHeld = hourMs;
        addJobs(m_case, jobs);
        constexpr std::int64_t midnightMs = 1'772'323'200'000;
        std::vector<QueryRecord> queries(3);
        queries[0].query = madeQuery("a", "SELECT 1 FROM sales.orders", midnightMs + hourMs, 20'000);
        queries[1].query = madeQuery("b", "SELECT 2 FROM sales.orders", midnightMs + 9 * hourMs, 100);
        queries[2].query = madeQuery("c", "SELECT 1 FROM hr.staff", midnightMs + hourMs, 100);
        queries[0].query.user = "ana";
        queries[1].query.user = queries[2].query.user = "ben";
        queries[2].query.engine = Engine::Hive;
        addQueries(m_case, queries);
        changeCase(m_case, [](Database& database) { saveCaseZone(database, *TimeZone::named("Asia/Singapore")); });
    }
    void init() {
        m_ui = std::make_unique<TestWindow>(m_case.casePath());
        m_ui->settle();
    }
    void cleanup() { m_ui.reset(); }

    void saysWhoQueriedATableAtAnHour() {
        type("table:ord");
        QCOMPARE(offered(), QStringList{"table:sales.orders"});
        press(Qt::Key_Tab);
        type("hour:9-10 ");
        QCOMPARE(place().page, ui::PageId::Queries);
        QCOMPARE(box().text(), "");
        QVERIFY(m_ui->visibleText().contains("09:00 to 10:00 (Asia/Singapore)"));
        m_ui->openTab("Groups");
        m_ui->find<QComboBox>("groupBy").setCurrentText("User");
        m_ui->settle();
        QCOMPARE(firstColumn("query-groups"), QStringList{"ana"});
        m_ui->press("Remove the filter 09:00 to 10:00 (Asia/Singapore)");
        QCOMPARE(firstColumn("query-groups"), QStringList({"ana", "ben"}));
        m_ui->find<QComboBox>("groupBy").setCurrentText("Hour of day");
        m_ui->settle();
        QCOMPARE(firstColumn("query-groups"), QStringList({"09:00 to 10:00", "17:00 to 18:00"}));
        clickCell("query-groups", 1, 0);
        QCOMPARE(firstColumn("queries"), QStringList{"SELECT 2 FROM sales.orders"});
    }

    void aMistakeStaysInTheBoxWithAHint() {
        m_ui->turnTo(ui::PageId::Queries);
        type("user:ben duration>10");
        QVERIFY(m_ui->all<QLabel>("searchHint").isEmpty());
        press(Qt::Key_Return);
        QCOMPARE(box().text(), "duration>10");
        QVERIFY(m_ui->find<QLabel>("searchHint").text().contains("duration>10s"));
        QCOMPARE(firstColumn("queries").size(), 2);
        type("s ");
        QVERIFY(m_ui->all<QLabel>("searchHint").isEmpty());
        QCOMPARE(firstColumn("queries").size(), 0);
        press(Qt::Key_Backspace);
        QCOMPARE(box().text(), "duration>10s");
        QCOMPARE(firstColumn("queries").size(), 2);
    }

    void termsFollowOnlyToPagesThatApplyThem() {
        type("duration>1s rows>0 ");
        QCOMPARE(place().page, ui::PageId::Queries);
        m_ui->turnTo(ui::PageId::Overview);
        QVERIFY(place().filter.terms.empty());
        m_ui->turnTo(ui::PageId::Queries);
        QCOMPARE(place().filter.terms.size(), 2U);
        m_ui->turnTo(ui::PageId::Jobs);
        QCOMPARE(place().filter.terms.size(), 1U);
    }

    void findsPagesCommandsSeriesAndTables() {
        type("sourc");
        QVERIFY(QTest::qWaitFor([&] { return place().filter.search == "sourc"; }));
        choose("Sources");
        QCOMPARE(place().page, ui::PageId::Sources);
        QVERIFY(place().filter.search.empty() && box().text().isEmpty());
        type("nightly");
        choose("nightly-load");
        QVERIFY(place().page == ui::PageId::Jobs && place().filter.series);
        type("staff");
        choose("hr.staff");
        QCOMPARE(firstColumn("tables"), QStringList{"hr.staff"});
        type("hide na");
        choose("Hide names");
        QVERIFY(m_ui->openCase().wording().hidesNames());
        type("user:");
        QCOMPARE(offered().size(), 2);
        QVERIFY(!offered().contains("user:ben"));
        press(Qt::Key_Tab);
        QVERIFY(box().text().isEmpty() && !m_ui->visibleText().contains("ben"));
    }

    void queriesListTheirEngines() {
        m_ui->turnTo(ui::PageId::Queries);
        auto& counts = m_ui->find<ui::CountList>();
        const QRect hive = counts.visualItemRect(counts.findItems("Hive", Qt::MatchExactly).at(0));
        QVERIFY(counts.viewport()->rect().contains(hive));
        QTest::mouseClick(counts.viewport(), Qt::LeftButton, {}, hive.center());
        m_ui->settle();
        QCOMPARE(firstColumn("queries"), QStringList{"SELECT 1 FROM hr.staff"});
    }

    void saysWhichHostsFailMost() {
        m_ui->turnTo(ui::PageId::Hosts);
        QCOMPARE(firstColumn("hosts"), QStringList({"h3", "h1"}));
        QVERIFY(
            m_ui->visibleText().contains("h3 stands out. In shared runs, 4 of 10 attempts failed: 40%, against 0%"));
        clickCell("hosts", 1, 0);
        QCOMPARE(firstColumn("jobs").size(), 2);
        m_ui->press("Back");
        clickCell("hosts", 0, 5);
        QCOMPARE(firstColumn("jobs").size(), 1);
        QVERIFY(m_ui->visibleText().contains("Failed attempts on h3"));
        m_ui->press("Back");
        auto& chart = m_ui->find<ui::BarChart>("failuresByHost");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.rectOf(0, 0).center().toPoint());
        m_ui->settle();
        QCOMPARE(firstColumn("jobs").size(), 1);

        m_ui->openCase().setDisguise(redact);
        m_ui->settle();
        QVERIFY(!m_ui->visibleText().contains("h3"));
        m_ui->press("Back");
        QVERIFY(!m_ui->visibleText().contains("h3"));
        QVERIFY(chart.plot().labels.at(0).startsWith("host-"));
    }

    void costShowsOnceThereArePrices() {
        m_ui->turnTo(ui::PageId::Jobs);
        const int cost = ui::RunList::placeOf(Subject::Job, "cost");
        auto& table = m_ui->find<ui::TableView>("jobs");
        QVERIFY(table.isColumnHidden(cost));
        m_ui->openCase().edit(
            [](Database& database) { savePrices(database, {.byEnvironment = {{"", {.coreHour = 2.5}}}}); });
        m_ui->settle();
        QVERIFY(!table.isColumnHidden(cost));
        QCOMPARE(table.model()->index(1, cost).data().toString(), "2.50");
    }

    void cleanupTestCase() { setShownZone(*TimeZone::named({})); }

private:
    ui::SearchBox& box() { return m_ui->find<ui::SearchBox>(); }
    const ui::Place& place() { return m_ui->navigator().place(); }
    void type(const QString& text) {
        QTest::keyClicks(&box(), text);
        m_ui->settle();
    }
    void press(Qt::Key key) {
        QTest::keyClick(&box(), key);
        m_ui->settle();
    }
    QStringList offered() {
        QStringList texts;
        for (const ui::Suggestion& suggestion : m_ui->find<ui::SuggestionList>().suggestions())
            texts += suggestion.text;
        return texts;
    }
    void choose(const QString& text) {
        QVERIFY2(offered().contains(text), qPrintable(offered().join(u'|')));
        for (qsizetype steps = offered().indexOf(text); steps >= 0; --steps)
            press(Qt::Key_Down);
        press(Qt::Key_Return);
    }
    QStringList firstColumn(const QString& table) {
        const QAbstractItemModel* model = m_ui->find<ui::TableView>(table).model();
        m_ui->window().grab(); // rows load when they are painted
        m_ui->settle();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells += model->index(row, 0).data().toString();
        return cells;
    }
    void clickCell(const QString& name, int row, int column) {
        auto& table = m_ui->find<ui::TableView>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
        m_ui->settle();
    }

    TestCase m_case;
    std::unique_ptr<TestWindow> m_ui;
};

PLUMBLINE_TEST(ExploreWindowTest)

} // namespace plumbline::test

#include "ExploreWindowTest.moc"
