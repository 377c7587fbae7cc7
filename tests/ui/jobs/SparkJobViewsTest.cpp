#include "core/demo/Story.h"
#include "core/store/Jobs.h"
#include "core/store/columns/RunListing.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/TrendChart.h"
#include "ui/models/RunList.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/TableView.h"

#include <QSettings>
#include <QTest>

#include <algorithm>

namespace plumbline::test {

using ui::PageId;

/// On some of the demo's Spark logs: the nightly ETL around the day that it became slow, and the stream.
class SparkJobViewsTest : public QObject {
    Q_OBJECT

    TestCase m_case;

    EntityId jobNamed(const char* name) {
        return listRuns(m_case.database(), Subject::Job, {.search = name}).ids.at(0);
    }

    static void activateRow(TestWindow& ui, const QString& table, int row) {
        auto& view = ui.find<ui::TableView>(table);
        view.setCurrentIndex(view.model()->index(row, 0));
        QTest::keyClick(&view, Qt::Key_Return);
        ui.settle();
    }

    static int topOf(TestWindow& ui, const QWidget& widget) { return widget.mapTo(&ui.window(), QPoint()).y(); }

private slots:
    void initTestCase() {
        QStringList paths;
        demo::writeSparkJobs([&](const std::string& path, const std::string& bytes) {
            if (bytes.contains("nightly-etl-2026-03-2") || bytes.contains("order-alerts"))
                paths += m_case.write(QString::fromStdString(path.substr(path.find('/') + 1)), QByteArrayView(bytes));
        });
        m_case.import(paths);
    }

    void jobQueryStageAndOperatorLinkBothWays() {
        TestWindow ui(m_case.casePath());
        const EntityId job = jobNamed("2026-03-25");
        ui.navigator().open(PageId::Jobs, job);
        ui.settle();
        ui.photograph("spark-job");

        // The longest comes first, and the command that made a view is left out.
        ui.openTab("Queries");
        const QAbstractItemModel& queries = *ui.find<ui::TableView>("job-queries").model();
        QCOMPARE(queries.rowCount(), 2);
        QVERIFY2(queries.index(0, 0).data().toString().contains("marts.customer_revenue"),
                 qPrintable(queries.index(0, 0).data().toString()));
        activateRow(ui, "job-queries", 0);
        QCOMPARE(ui.navigator().place().page, PageId::Queries);
        const auto query = ui.navigator().place().selection;

        ui.openTab("Stages");
        ui.photograph("spark-query-stages");
        activateRow(ui, "query-stages", 0);
        QCOMPARE(ui.navigator().place().selection, job);
        QCOMPARE(ui.navigator().place().focus.stage, "2");
        ui.photograph("spark-stage");

        ui.press("SortMergeJoin");
        QCOMPARE(ui.navigator().place().selection, query);
        QVERIFY(ui.find<QWidget>("operator").isVisible());
        ui.press("Stage 2");
        QCOMPARE(ui.navigator().place().selection, job);
        QCOMPARE(ui.all<ui::BarChart>("task-time-split").size(), 1);
    }

    void aStageShowsWhatItsTaskTimeConsistsOf() {
        TestWindow ui(m_case.casePath());
        const EntityId job = jobNamed("2026-03-25");
        ui.navigator().openStage(job, "2");
        ui.settle();
        const ui::BarPlot& split = ui.find<ui::BarChart>("task-time-split").plot();
        QVERIFY(split.series.front().name.startsWith("CPU 5"));
        double shownMs = 0;
        for (const ui::BarPlot::Series& part : split.series)
            shownMs += part.values.at(0);
        const Transaction reading(m_case.database());
        const auto taskMs = static_cast<double>(loadStages(m_case.database(), job).at(2).totals.taskMs.value_or(0));
        QVERIFY(shownMs > 0.98 * taskMs && shownMs <= taskMs);
    }

    void anUnexplainedJobOpensWithWhereItsTimeWent() {
        TestWindow ui(m_case.casePath());
        const auto timeComesFirst = [&](const char* name) {
            ui.navigator().open(PageId::Jobs, jobNamed(name));
            ui.settle();
            return topOf(ui, ui.find<ui::BarChart>("time-breakdown")) < topOf(ui, ui.find<ui::VerdictList>());
        };
        QVERIFY(timeComesFirst("2026-03-22"));
        QVERIFY(!timeComesFirst("2026-03-25"));
        QVERIFY(ui.visibleText().contains("of task time: "));
    }

    void aStreamHasAChartOfItsBatches() {
        TestWindow ui(m_case.casePath());
        ui.navigator().open(PageId::Jobs, jobNamed("order-alerts"));
        ui.settle();
        ui.openTab("Batches");
        ui.photograph("spark-stream");
        const ui::TrendPlot& durations = ui.find<ui::TrendChart>("batch-duration").plot();
        QCOMPARE(durations.points.size(), 50U);
        QVERIFY(!durations.markers.empty());
        QVERIFY2(ui.visibleText().contains("with batch 36. Most of the difference is in processing."),
                 qPrintable(ui.visibleText()));
        QVERIFY(ui.all<ui::TrendChart>("batch-state").isEmpty());
    }

    void commandsAreHiddenUntilAskedFor() {
        TestWindow ui(m_case.casePath());
        ui.turnTo(PageId::Queries);
        const QAbstractItemModel& queries = *ui.find<ui::TableView>("queries").model();
        QCOMPARE(queries.rowCount(), 70);
        ui.press("Show 10 commands");
        QCOMPARE(queries.rowCount(), 80);
        ui.press("Hide 10 commands");
        QCOMPARE(queries.rowCount(), 70);
    }

    void theCauseCarriesItsSymptomsAndItsPlace() {
        TestWindow ui(m_case.casePath());
        ui.turnTo(PageId::Overview);
        // What changed tells this finding's story, so it starts as a line.
        ui.press("Too few tasks: nightly-etl-*");
        const ui::CardText& first = ui.find<QWidget>("findings").findChild<ui::FindingCard*>()->text();
        QVERIFY2(first.markdown().contains("It also explains: "), qPrintable(first.markdown()));
        QVERIFY2(first.remarks.value(0).contains("nightly-etl-2026-03-2"), qPrintable(first.markdown()));
    }

    void aDatabricksJobHasOneName() {
        TestCase testCase;
        MadeJob made = madeRun("Databricks Shell", 0, minuteMs);
        made.job.id = "app-1";
        made.job.group = made.job.seriesTitle = "job-313";
        testCase.import({testCase.write("notes.txt", "nothing")});
        const EntityId job = addJobs(testCase, {made}).front();
        TestWindow ui(testCase.casePath());
        ui.navigator().open(PageId::Jobs, job);
        ui.settle();
        QCOMPARE(ui.find<ui::TableView>("jobs").model()->index(0, 0).data().toString(), "job-313");
        ui.openTab("Groups");
        ui.openTab("Stages");
        QCOMPARE(ui.find<ui::TableView>("job-groups").model()->index(0, 0).data().toString(), "job-313");
        QVERIFY(!ui.visibleText().contains("Databricks Shell"));
    }

    void theReleasesColumnWidthsStillApply() {
        // There, Engine was the eighth column of Jobs, and a width of 0 hid it.
        QSettings().setValue("columns/jobs", QVariantMap{{"7", 0.0}});
        {
            TestWindow ui(m_case.casePath(), {1920, 1080});
            ui.turnTo(PageId::Jobs);
            const auto& table = ui.find<ui::TableView>("jobs");
            QVERIFY(table.isColumnHidden(ui::RunList::placeOf(Subject::Job, "engine")));
            QVERIFY(!table.isColumnHidden(ui::RunList::placeOf(Subject::Job, "user")));
        }
        QCOMPARE(QSettings().value("columns/jobs").toMap().keys(), QStringList{"engine"});
        QSettings().remove("columns/jobs");
    }
};

PLUMBLINE_TEST(SparkJobViewsTest)

} // namespace plumbline::test

#include "SparkJobViewsTest.moc"
