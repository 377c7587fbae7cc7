#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/NightlyLogs.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/ChartParts.h"
#include "ui/charts/Timeline.h"
#include "ui/charts/TrendChart.h"
#include "ui/widgets/CountList.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/TableView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>
#include <QTextDocumentFragment>

namespace plumbline::test {

using ui::PageId;

class JobsPageTest : public QObject {
    Q_OBJECT

    static QAbstractItemModel& jobs(TestWindow& ui) { return *ui.find<ui::TableView>("jobs").model(); }

    static void clickRow(TestWindow& ui, const QString& table, int row) {
        auto& view = ui.find<QAbstractItemView>(table);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).topLeft() + QPoint(40, 8));
        ui.settle();
    }

    static void choose(TestWindow& ui, const QString& label) {
        const auto& list = ui.find<ui::CountList>();
        clickRow(ui, "jobChecks", list.row(list.findItems(label, Qt::MatchExactly).value(0)));
    }

    static ui::FindingCard* card(TestWindow& ui, std::string_view check) {
        for (ui::FindingCard* found : ui.all<ui::FindingCard>())
            if (found->text().check == check)
                return found;
        return nullptr;
    }

    static void followEvidence(TestWindow& ui, std::string_view check) {
        card(ui, check)->findChild<QPushButton*>()->click();
        ui.settle();
    }

private slots:
    void leadsFromADropToAnEarlierRun() {
        TestCase testCase;
        TestWindow ui(testCase.casePath());
        QVERIFY(ui.visibleText().contains("Drop a bundle here"));
        ui.photograph("start");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(writeNightlyLogs(testCase))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({400, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&ui.window(), &enter);
        QApplication::sendEvent(&ui.window(), &drop);
        ui.settle();
        ui.press("Jobs");
        QCOMPARE(jobs(ui).rowCount(), 8);

        choose(ui, QString::fromUtf8("Failed – Any Health Checks"));
        QCOMPARE(jobs(ui).rowCount(), 2);
        clickRow(ui, "jobs", 1);
        QVERIFY(card(ui, "baseline-duration") && card(ui, "skew-task-duration"));
        QVERIFY(card(ui, "skew-task-duration")->text().where.contains("Task 7"));

        followEvidence(ui, "skew-task-duration");
        const ui::BarPlot& tasks = ui.find<ui::BarChart>("task-distribution").plot();
        QCOMPARE(tasks.series.at(1).name, "Task 7");
        QCOMPARE(tasks.series.at(1).values.back(), 40.0 * minuteMs);
        auto& timeline = ui.find<ui::Timeline>("task-timeline");
        QCOMPARE(timeline.plot().lanes, 8);
        const auto afterKey = [&timeline](Qt::Key key) {
            QTest::keyClick(&timeline, key);
            return timeline.rectOf(timeline.plot().spans.front());
        };
        const QRect whole = afterKey(Qt::Key_Left);
        QVERIFY(afterKey(Qt::Key_Plus).left() < whole.left());
        QCOMPARE(afterKey(Qt::Key_Minus), whole);

        ui.openTab("Findings");
        followEvidence(ui, "baseline-duration");
        auto& chart = ui.find<ui::TrendChart>("duration-trend");
        QCOMPARE(chart.plot().points.at(6).result, Result::Fail);
        QCOMPARE(chart.plot().points.at(6).median.value_or(0), 10.0 * minuteMs);
        const auto slow = ui.navigator().place().selection;
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(4));
        ui.settle();
        QVERIFY(ui.visibleText().contains("10 min · 2026-03-05 02:00"));
        ui.press("Back");
        QCOMPARE(ui.navigator().place().selection, slow);

        ui.press(QString::fromUtf8("Remove the filter Failed – Any Health Checks"));
        QCOMPARE(jobs(ui).rowCount(), 8);
    }

    void putsTheErrorFirstAndKeepsMarkupInert() {
        const QString name = "<b>=cmd</b> & co";
        const QString error = "<img src=x>Disk quota exceeded";
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase, name, error)});
        TestWindow ui(testCase.casePath());
        ui.turnTo(PageId::Jobs);
        choose(ui, "Failed to Finish");
        clickRow(ui, "jobs", 0);
        const auto cards = ui.all<ui::FindingCard>();
        const auto* first = *std::ranges::min_element(
            cards, {}, [&](const QWidget* one) { return one->mapTo(&ui.window(), QPoint()).y(); });
        QVERIFY(first->text().fix.contains(error));
        QVERIFY(first->text().where.contains("Stage 0") && first->text().where.contains("worker-2"));
        QVERIFY(ui.visibleText().contains(name));
        for (const QLabel* label : ui.all<QLabel>())
            QCOMPARE(label->textFormat(), Qt::PlainText);

        ui.openTab("Stages");
        const QString tip = ui.find<ui::TableView>("stages").model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().contains(error));
    }

    void copiesAFindingAsMarkdown() {
        const ui::FindingCard shown(
            {.result = Result::Fail, .title = "Skew", .message = "<b>a_b</b>", .fix = "SET x = ```;"});
        for (QAbstractButton* button : shown.findChildren<QAbstractButton*>())
            if (button->accessibleName() == "Copy as Markdown")
                button->click();
        QCOMPARE(QApplication::clipboard()->text(),
                 "### Problem: Skew\n\n\\<b\\>a\\_b\\</b\\>\n\n````\nSET x = ```;\n````\n");
    }

    void pagesSortsSearchesAndExports() {
        TestCase testCase;
        testCase.import({testCase.write("notes.txt", "nothing")});
        std::vector<MadeJob> made;
        made.reserve(250);
        for (int day = 0; day < 250; ++day)
            made.push_back(madeRun(day == 0 ? "=100%_done" : "load", day, (day + 1) * secondMs));
        addJobs(testCase, made);
        TestWindow ui(testCase.casePath());
        ui.turnTo(PageId::Jobs);
        auto& table = ui.find<ui::TableView>("jobs");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(jobs(ui).rowCount(), 250);
        table.scrollToBottom();
        ui.settle();
        QVERIFY(QTest::qWaitFor([&] { return jobs(ui).index(249, 0).data().toString() == "=100%_done"; }));

        constexpr int duration = 4;
        table.sortBy(duration);
        ui.settle();
        QVERIFY(QTest::qWaitFor([&] { return jobs(ui).index(0, duration).data().toString() == "4 min 10 s"; }));
        QCOMPARE(jobs(ui).index(0, duration).data(ui::CellModel::barRole).toDouble(), 1.0);
        const QString path = testCase.write("jobs.csv", "");
        static_cast<ui::CellModel&>(jobs(ui)).exportCsv(path);
        ui.settle();
        const QByteArrayList lines = readFile(path).trimmed().split('\n');
        QCOMPARE(lines.size(), 251);
        QVERIFY(lines.first().contains("Duration (ms)") && lines.at(1).contains(",250000,"));
        QVERIFY(lines.last().contains("'=100%_done"));

        QTest::keyClicks(&ui.find<QLineEdit>("search"), "%_");
        QTest::keyClick(&ui.find<QLineEdit>("search"), Qt::Key_Return);
        ui.settle();
        QCOMPARE(jobs(ui).rowCount(), 1);
    }

    void groupsPinsAndSavesCharts() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        TestWindow ui(testCase.casePath());
        ui.turnTo(PageId::Jobs);
        ui.openTab("Groups");
        QAbstractItemModel& groups = *ui.find<ui::TableView>("job-groups").model();
        const QAbstractItemModelTester tester(&groups);
        QCOMPARE(groups.index(0, 1).data().toString(), "8");
        QCOMPARE(groups.index(0, 2).data().toString(), "1");
        clickRow(ui, "job-groups", 0);
        QVERIFY(ui.navigator().place().filter.series);

        clickRow(ui, "jobs", 1);
        ui.openTab("Trend");
        for (const QPushButton* button : ui.all<QPushButton>())
            if (button->text().startsWith("Pin the baseline"))
                button->menu()->actions().first()->trigger();
        ui.settle();
        auto& chart = ui.find<ui::TrendChart>("duration-trend");
        QCOMPARE(chart.plot().points.at(2).median.value_or(0), 40.0 * minuteMs);

        const QString png = testCase.write("chart.png", "");
        const QString svg = testCase.write("chart.svg", "");
        const QSize shown = chart.size();
        QVERIFY(ui::saveImage(&chart, png) && ui::saveImage(&chart, svg));
        QCOMPARE(QImage(png).size(), QSize(1920, 1080));
        QCOMPARE(chart.size(), shown);
        QCOMPARE(readFile(svg).count('>' + chart.accessibleName().toUtf8() + "</text>"), 1);
        QVERIFY(readFile(svg).contains("Healthy band") && readFile(svg).contains(" · UTC</text>"));
    }
};
PLUMBLINE_TEST(JobsPageTest)

} // namespace plumbline::test

#include "JobsPageTest.moc"
