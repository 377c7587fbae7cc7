#include "core/store/Jobs.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/Timeline.h"
#include "ui/theme/Eliding.h"
#include "ui/widgets/TableView.h"

#include <QApplication>
#include <QFileInfo>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTest>

namespace plumbline::test {

class StageViewsTest : public QObject {
    Q_OBJECT
private slots:
    void theLongestStageLeadsAndTheAxisStaysInView() {
        MadeJob made = madeRun("nightly", 20'500, minuteMs);
        for (int stage = 0; stage < 60; ++stage)
            made.addStage(std::to_string(stage), {madeTask(*made.job.endMs, (stage == 41 ? 9 : 2) * minuteMs)});
        TestCase testCase;
        const EntityId job = addJobs(testCase, {made}).front();
        TestWindow ui(testCase.casePath());
        ui.navigator().open(ui::PageId::Jobs, job);
        ui.settle();
        ui.openTab("Stages");
        QVERIFY(ui.find<ui::TableView>("stages").model()->index(0, 0).data().toString().startsWith("Stage 41"));

        ui.openTab("Timeline");
        auto& timeline = ui.find<ui::Timeline>("stage-timeline");
        auto* area = qobject_cast<QScrollArea*>(timeline.parentWidget()->parentWidget());
        const auto head = [&] {
            return ui.window()
                .grab(QRect(area->viewport()->mapTo(&ui.window(), QPoint()), timeline.headRect().size() - QSize(0, 1)))
                .toImage();
        };
        const QImage atTheTop = head();
        area->verticalScrollBar()->setValue(400);
        QCOMPARE(timeline.headRect().top(), 400);
        QCOMPARE(head(), atTheTop);
        ui.photograph("timeline-scrolled");
    }

    void aShortenedLabelKeepsItsFileAndLine() {
        const QFontMetrics metrics(QApplication::font());
        const QString label = "Stage 12 · SortMergeJoin, HashAggregate · save at /srv/jobs/etl.py:132";
        const int width = metrics.horizontalAdvance(label) / 2;
        const QString shown = ui::elidedLine(metrics, label, width);
        QVERIFY2(shown.startsWith("Stage 12") && shown.endsWith("… etl.py:132"), qPrintable(shown));
        QVERIFY(metrics.horizontalAdvance(shown) <= width);
        QCOMPARE(ui::elidedLine(metrics, label, width * 3), label);
        QVERIFY(ui::elidedLine(metrics, "2026-03-31 05:30", metrics.horizontalAdvance("2026-03")).endsWith(u'…'));
    }

    void theFirstWindowFitsItsScreen() {
        QCOMPARE(ui::MainWindow::openingSizeOn({1920, 1080}), QSize(1280, 720));
        const QSize scaled = ui::MainWindow::openingSizeOn({1067, 600});
        QVERIFY(scaled.width() < 1067 && scaled.height() < 600);
    }

    void everyTabOfARealJobFitsAScaledScreen_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("photon") << "spark/rapids/nds_q88_photon_db_13_3.zstd";
        QTest::newRow("failed") << "diagnosis/executor-out-of-memory";
    }

    void everyTabOfARealJobFitsAScaledScreen() {
        QFETCH(const QString, path);
        const QString file = qEnvironmentVariable("PLUMBLINE_SHARED", dataPath("../../../shared")) + "/corpus/" + path;
        if (!QFileInfo::exists(file))
            QSKIP("It needs the test data beside the checkout.");
        TestCase testCase;
        testCase.import({file});
        const QSize size = ui::MainWindow::openingSizeOn({1067, 560});
        TestWindow ui(testCase.casePath(), size);
        ui.navigator().open(ui::PageId::Jobs, jobsStartedIn(testCase.database(), {}).at(0));
        ui.settle();
        auto& tabs = ui.find<QTabWidget>("jobTabs");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (!tabs.isTabVisible(tab))
                continue;
            tabs.setCurrentIndex(tab);
            ui.settle();
            ui.photograph(QString("job-%1-%2").arg(QTest::currentDataTag()).arg(tab));
            QCOMPARE(ui.window().size(), size);
        }
    }
};
PLUMBLINE_TEST(StageViewsTest)

} // namespace plumbline::test

#include "StageViewsTest.moc"
