#include "core/demo/Demo.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/ChartParts.h"
#include "ui/pages/overview/ActivityTimeline.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/TableView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QTabWidget>
#include <QTest>

namespace plumbline::test {

class OverviewPageTest : public QObject {
    Q_OBJECT
private slots:
    void init();
    void cleanup();
    void figuresAndChangesShowUnprompted();
    void draggingSetsTheRangeEverywhere();
    void figuresWrapAndAreNeverCut();
    void aBarOfSeveralDaysNamesThem();
    void barsOpenTheirQueries();
    void findingsOpenMuteNoteAndCopy();
    void theDemoTellsItsStoryAndLeadsToEvidence();

private:
    int listedQueries() { return m_window->find<ui::TableView>("queries").model()->rowCount(); }
    ui::CardText openFinding() {
        return m_window->find<QWidget>("findings").findChildren<ui::FindingCard*>().last()->text();
    }

    std::unique_ptr<TestCase> m_case;
    std::unique_ptr<TestWindow> m_window;
};

namespace {

constexpr std::int64_t firstOfMarch = 1'772'323'200'000; // 2026, a Sunday

} // namespace

/// Three weeks of a nightly query that triples on Tuesday the 17th, from when a dashboard is rejected every day.
void OverviewPageTest::init() {
    QByteArray log = "sql,status,start_ms,duration_ms,pool,engine\n";
    for (int day = 0; day < 21; ++day) {
        const bool slow = day >= 16;
        const std::int64_t night = firstOfMarch + day * dayMs + 2 * hourMs;
        log += QString("select sum(x) from sales where d = %1,OK,%2,%3,etl,hive\n")
                   .arg(day)
                   .arg(night)
                   .arg((slow ? 30 : 10) * minuteMs + day % 3 * secondMs)
                   .toUtf8();
        log += QString("select y from kpi where z > 0,%1,%2,2000,bi,impala\n")
                   .arg(slow ? "Rejected query from pool bi: queue full" : "OK")
                   .arg(night + 6 * hourMs)
                   .toUtf8();
    }
    m_case = std::make_unique<TestCase>();
    m_case->import({m_case->write("log.csv", log)});
    m_window = std::make_unique<TestWindow>(m_case->casePath());
    m_window->turnTo(ui::PageId::Overview);
}

void OverviewPageTest::cleanup() {
    m_window.reset();
}

void OverviewPageTest::figuresAndChangesShowUnprompted() {
    const QString text = m_window->visibleText();
    for (const char* expected : {"in the last 7 days", "▲ from 0", "Interactive p95", "2 s\nno change", "Batch p95",
                                 "30 min 2 s\n▲ 3×", "Slower", "Since Tuesday, March 17"})
        QVERIFY2(text.contains(expected), qPrintable(expected + text));
    m_window->photograph("overview-log");

    m_window->press("Failed queries");
    QCOMPARE(listedQueries(), 5);
    m_window->navigator().back();
    m_window->settle();
    m_window->press("List all runs");
    QCOMPARE(listedQueries(), 21);
}

void OverviewPageTest::draggingSetsTheRangeEverywhere() {
    auto& timeline = m_window->find<ui::ActivityTimeline>();
    QTest::mousePress(&timeline, Qt::LeftButton, {},
                      timeline.positionOf(0, firstOfMarch + 9 * dayMs + 23 * hourMs + 30 * minuteMs));
    QTest::mouseRelease(&timeline, Qt::LeftButton, {},
                        timeline.positionOf(0, firstOfMarch + 7 * dayMs + 30 * minuteMs));
    m_window->settle();
    QCOMPARE(m_window->navigator().place().filter.time, TimeRange(firstOfMarch + 7 * dayMs, firstOfMarch + 10 * dayMs));
    QVERIFY(m_window->visibleText().contains("No lasting change"));
    m_window->turnTo(ui::PageId::Queries);
    QCOMPARE(listedQueries(), 6);
}

void OverviewPageTest::figuresWrapAndAreNeverCut() {
    auto& headline = m_window->find<QWidget>("headline");
    const int oneLine = headline.height();
    headline.setFixedWidth(420);
    QVERIFY(QTest::qWaitFor([&] { return headline.height() > oneLine; }));
    for (const QLabel* label : headline.findChildren<QLabel*>())
        QVERIFY2(!label->isVisible() || label->width() >= label->sizeHint().width(), qPrintable(label->text()));
}

void OverviewPageTest::aBarOfSeveralDaysNamesThem() {
    QCOMPARE(ui::labelsOfSlices({.firstMs = firstOfMarch, .stepMs = 2 * dayMs, .count = 1}),
             QStringList{"Mar 1 – Mar 2"});
    QCOMPARE(ui::labelsOfSlices({.firstMs = firstOfMarch, .stepMs = dayMs, .count = 1}), QStringList{"Sun Mar 1"});
}

void OverviewPageTest::barsOpenTheirQueries() {
    const auto clickThrough = [this](QWidget& chart, QPoint position) {
        QTest::mouseClick(&chart, Qt::LeftButton, {}, position);
        m_window->settle();
        const int rows = listedQueries();
        m_window->navigator().back();
        m_window->settle();
        return rows;
    };
    auto& failed = m_window->find<ui::BarChart>("failedQueries");
    QCOMPARE(failed.plot().labels, QStringList{"Rejected from pool"});
    QCOMPARE(clickThrough(failed, failed.rectOf(0, 0).center().toPoint()), 5);
    auto& overTime = m_window->find<ui::BarChart>("queriesOverTime");
    QCOMPARE(clickThrough(overTime, overTime.rectOf(0, 0).center().toPoint()), 2);
    const int last = static_cast<int>(overTime.plot().labels.size()) - 1;
    QCOMPARE(clickThrough(overTime, overTime.rectOf(last, 1).center().toPoint()), 1);
    auto& timeline = m_window->find<ui::ActivityTimeline>();
    QCOMPARE(clickThrough(timeline, timeline.positionOf(1, firstOfMarch + 9 * hourMs + 30 * minuteMs)), 1);
}

void OverviewPageTest::findingsOpenMuteNoteAndCopy() {
    const QString title = openFinding().title;
    m_window->press("List 5 queries");
    QCOMPARE(listedQueries(), 5);
    m_window->navigator().back();
    m_window->settle();

    m_window->press("Note…");
    auto& dialog = m_window->find<QInputDialog>();
    dialog.setTextValue("Raise <i>max_queued</i>");
    dialog.accept();
    m_window->settle();
    m_window->press("Copy all");
    QVERIFY(QGuiApplication::clipboard()->text().contains("Note: Raise \\<i\\>max\\_queued"));

    m_window->press("Mute");
    m_window.reset();
    m_window = std::make_unique<TestWindow>(m_case->casePath());
    m_window->turnTo(ui::PageId::Overview);
    QVERIFY(!m_window->visibleText().contains(title));
    m_window->press("Muted: 1");
    QCOMPARE(openFinding().note, "Note: Raise <i>max_queued</i>");
    m_window->press("Unmute");
    QCOMPARE(openFinding().title, title);
}

void OverviewPageTest::theDemoTellsItsStoryAndLeadsToEvidence() {
    const QTemporaryDir bundle;
    QVERIFY(writeDemoBundle(bundle.path().toStdString()));
    TestCase demo;
    demo.import({bundle.path()}, {.timeZone = "UTC"});
    TestWindow shown(demo.casePath());
    shown.turnTo(ui::PageId::Overview);
    shown.photograph("overview-demo");
    const QString text = shown.visibleText();
    for (const char* expected : {"Tuesday, March 24", "Stage 2", "spark.sql.shuffle.partitions", "sales.order_lines"})
        QVERIFY2(text.contains(expected), qPrintable(expected + text));

    auto& checks = shown.find<ui::BarChart>("suboptimalQueries");
    QTest::mouseClick(&checks, Qt::LeftButton, {}, checks.rectOf(0, 0).center().toPoint());
    shown.settle();
    QTest::keyClick(&shown.find<ui::TableView>("queries"), Qt::Key_Down);
    shown.settle();
    shown.photograph("query-demo");
    shown.press("Show evidence");
    const auto& tabs = shown.find<QTabWidget>("queryTabs");
    QVERIFY(QStringList({"Plan", "Counters", "Pool"}).contains(tabs.tabText(tabs.currentIndex())));
}

PLUMBLINE_TEST(OverviewPageTest)

} // namespace plumbline::test

#include "OverviewPageTest.moc"
