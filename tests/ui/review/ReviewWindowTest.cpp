#include "core/store/resources/Teams.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/NightlyLogs.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/pages/compare/PeriodsView.h"
#include "ui/pages/overview/FixDialog.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TargetDialog.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QFile>
#include <QTest>

namespace plumbline::test {

class ReviewWindowTest : public QObject {
    Q_OBJECT

    static void clickCell(TestWindow& ui, const QString& name, int row, int column) {
        auto& table = ui.find<ui::TableView>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
        ui.settle();
    }

    static QString cellText(TestWindow& ui, const QString& name, int row, int column) {
        return ui.find<ui::TableView>(name).model()->index(row, column).data().toString();
    }

private slots:
    void targetsAreKeptAndLeadToTheirMisses() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        {
            TestWindow ui(testCase.casePath());
            ui.turnTo(ui::PageId::Jobs);
            ui.openTab("Groups");
            ui.find<QDoubleSpinBox>().setValue(50);
            ui.settle();
            QCOMPARE(cellText(ui, "job-groups", 0, 8), "1");
            clickCell(ui, "job-groups", 0, 6);
            auto& dialog = ui.find<ui::TargetDialog>();
            dialog.findChild<QDoubleSpinBox*>()->setValue(20);
            dialog.accept();
            ui.settle();
        }
        TestWindow ui(testCase.casePath());
        ui.turnTo(ui::PageId::Jobs);
        ui.openTab("Groups");
        QCOMPARE(ui.find<QDoubleSpinBox>().value(), 50.0);
        QCOMPARE(cellText(ui, "job-groups", 0, 6), "within 20 min");
        QCOMPARE(cellText(ui, "job-groups", 0, 7), "75%");
        clickCell(ui, "job-groups", 0, 8);
        QCOMPARE(ui.find<ui::TableView>("jobs").model()->rowCount(), 2);

        ui.turnTo(ui::PageId::Overview);
        QCOMPARE(cellText(ui, "targets", 0, 3), "2 of 8");
        clickCell(ui, "targets", 0, 0);
        QCOMPARE(ui.find<ui::TableView>("jobs").model()->rowCount(), 2);
    }

    void aFindingIsMarkedAsFixedAndUnmarked() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        TestWindow ui(testCase.casePath());
        ui.turnTo(ui::PageId::Overview);
        QVERIFY(ui.all<QWidget>("fixes").isEmpty());
        ui.press("Fixed…");
        ui.find<ui::FixDialog>().accept();
        ui.settle();
        QVERIFY(ui.visibleText().contains("Import newer logs"));

        ui.press("Change the date…");
        auto& dialog = ui.find<ui::FixDialog>();
        dialog.findChild<QDateTimeEdit*>()->setDate({2026, 3, 2});
        dialog.accept();
        ui.settle();
        QVERIFY(ui.visibleText().contains("Still there") && ui.visibleText().contains("has been seen since"));
        ui.press("Remove the mark");
        QVERIFY(ui.all<QWidget>("fixes").isEmpty());
    }

    void monthsAreComparedAndExported() {
        std::vector<MadeJob> runs;
        runs.reserve(59);
        for (int day = 0; day < 59; ++day)
            runs.push_back(madeRun("<b>etl</b>", day, (day < 31 ? 1 : 2) * hourMs));
        TestCase testCase;
        addJobs(testCase, runs);
        changeCase(testCase, [](Database& database) { saveTeams(database, {{{.team = "Data", .names = {"*etl*"}}}}); });
        TestWindow ui(testCase.casePath());
        ui.turnTo(ui::PageId::Compare);
        ui.openTab("Periods");
        QCOMPARE(ui.find<QComboBox>("periodAfter").currentText(), "February 1970");
        QCOMPARE(cellText(ui, "teamMovers", 0, 3), "+25 h");
        QCOMPARE(ui.find<ui::BarChart>("periodChart").plot().labels.size(), 59);
        ui.press("Per day");
        QCOMPARE(cellText(ui, "seriesMovers", 0, 4), "+100%");

        for (const auto& [suffix, content] :
             {std::pair(".html", "&lt;b&gt;etl"), {".csv", "team,Data,"}, {".pdf", "%PDF"}}) {
            QFile file(testCase.casePath() + suffix);
            ui.find<ui::PeriodsView>().exportTo(file.fileName());
            ui.settle();
            QVERIFY2(file.open(QIODevice::ReadOnly) && file.readAll().contains(content), suffix);
        }

        ui.find<QComboBox>("periodLength").setCurrentIndex(0);
        ui.settle();
        QCOMPARE(ui.navigator().place().comparison.after, TimeRange(53 * dayMs, 60 * dayMs));
        QVERIFY(ui.visibleText().contains("Of the 7 days of Week 9, 1970, the case covers 6."));
        auto& chart = ui.find<ui::BarChart>("periodChart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.rectOf(0, 0).center().toPoint());
        ui.settle();
        QCOMPARE(ui.find<ui::TableView>("jobs").model()->rowCount(), 1);
    }
};
PLUMBLINE_TEST(ReviewWindowTest)

} // namespace plumbline::test

#include "ReviewWindowTest.moc"
