#include "core/store/Jobs.h"
#include "core/store/resources/Prices.h"
#include "tests/support/MadeCase.h"
#include "tests/support/MadeCluster.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/CoreChart.h"
#include "ui/charts/SizeChart.h"
#include "ui/charts/TrendChart.h"
#include "ui/widgets/DateNotesDialog.h"
#include "ui/widgets/TableView.h"

#include <QLineEdit>
#include <QTest>

#include <algorithm>

namespace plumbline::test {

class SizingViewsTest : public QObject {
    Q_OBJECT

    static void openJobTab(TestWindow& ui, EntityId job, const QString& tab) {
        ui.navigator().open(ui::PageId::Jobs, job);
        ui.settle();
        ui.openTab(tab);
    }

private slots:
    void whatIfRecommendsASizeOrSaysWhyNot() {
        MadeJob made;
        made.addStage("0", madeWaves(0, 40, 40, minuteMs));
        made.addStage("1", madeWaves(minuteMs, 8, 8, 49 * minuteMs));
        holdExecutors(made, 10, 4);
        MadeJob failed = made;
        failed.job.id = "failed";
        failed.job.status = JobStatus::Failed;
        TestCase testCase;
        const std::vector<EntityId> ids = addJobs(testCase, {made, failed});
        TestWindow ui(testCase.casePath());
        openJobTab(ui, ids[0], "What if");
        ui.photograph("what-if");
        QVERIFY(ui.visibleText().contains("8 cores in place of 40: 8% longer, 78% cheaper."));
        QVERIFY(ui.visibleText().contains("--conf spark.executor.instances=2"));
        const auto costOf = [&ui](ui::SizePlot::Mark mark) {
            const auto& points = ui.find<ui::SizeChart>("size-costs").plot().points;
            return std::ranges::find(points, mark, &ui::SizePlot::Point::mark)->value;
        };
        QCOMPARE(costOf(ui::SizePlot::Mark::Recommended), 7.2);

        ui.openCase().edit([](Database& database) {
            savePrices(database, {.currency = "EUR", .byEnvironment = {{"", Price{.coreHour = 0.5}}}});
        });
        ui.settle();
        QCOMPARE(costOf(ui::SizePlot::Mark::Recommended), 3.6);
        QVERIFY(ui.visibleText().contains("3.60 EUR"));

        openJobTab(ui, ids[1], "What if");
        QVERIFY(ui.visibleText().contains("The job did not succeed"));
        QVERIFY(ui.all<ui::SizeChart>().isEmpty());
    }

    void coresShowUnderTheStagesAndExecutorsTheirIdleShare() {
        TestCase testCase;
        testCase.import({dataPath("spark/sizing/twin-exports-8.zstd")});
        TestWindow ui(testCase.casePath());
        openJobTab(ui, jobsStartedIn(testCase.database(), {}).at(0), "Timeline");
        ui.photograph("cores-over-time");
        const ui::CorePlot& plot = ui.find<ui::CoreChart>("cores-over-time").plot();
        QCOMPARE(plot.title, "Cores over time: 45% busy");
        QCOMPARE(plot.held.coreMs({0, HUGE_VAL}), 75'960.0);
        QCOMPARE(plot.busy.coreMs({0, HUGE_VAL}), 34'523.0);
        ui.openTab("Executors");
        ui.photograph("executors");
        QCOMPARE(ui.find<ui::TableView>("executors").model()->index(0, 4).data().toString(), "55%");
    }

    void aTrendMarksFailuresTheEarlierLevelAndNotes() {
        std::vector<MadeJob> runs;
        runs.reserve(30);
        for (int day = 0; day < 30; ++day)
            runs.push_back(madeRun("etl", day, (day < 8 ? 10 : 30) * minuteMs));
        runs[27].job.status = JobStatus::Failed;
        TestCase testCase;
        const std::vector<EntityId> ids = addJobs(testCase, runs);
        TestWindow ui(testCase.casePath());
        openJobTab(ui, ids[8], "Trend");
        const ui::TrendPlot& plot = ui.find<ui::TrendChart>("duration-trend").plot();
        QVERIFY(plot.points.at(27).failed && !plot.points.at(28).failed);
        QCOMPARE(plot.earlierLevels.at(0).value, 10.0 * minuteMs);

        ui.press("Notes on dates…");
        QTest::keyClicks(&ui.find<QLineEdit>("noteText"), " <b>upgrade</b> to 3.5");
        ui.press("Add the note");
        QCOMPARE(plot.notes, (std::vector<DateNote>{{8, "<b>upgrade</b> to 3.5"}}));
        QVERIFY(ui.visibleText().contains("Coincides with the note of 1970-01-09"));
        ui.photograph("trend-note");
        ui.press("Remove the note");
        QVERIFY(plot.notes.empty());
        QVERIFY(loadDateNotes(testCase.database()).empty());
    }
};

PLUMBLINE_TEST(SizingViewsTest)

} // namespace plumbline::test

#include "SizingViewsTest.moc"
