#include "core/model/Calendar.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/pages/compare/PeriodChooser.h"
#include "ui/widgets/TableView.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QTabWidget>
#include <QTest>

namespace plumbline::test {

class ComparePageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void choosesARunAndThenAnother();
    void saysWhyThereIsNoBaseline();
    void drawsAQueryThatOnlyOneRunHas();
    void periodsLeadToRuns();
    void defaultPeriodsCoverTheCase();

private:
    TestCase m_case;
    std::vector<EntityId> m_runs;
};

namespace {

constexpr int firstComparedDay = 20'500;

void openRow(TestWindow& window, const QString& tableName, int row) {
    auto& table = window.find<ui::TableView>(tableName);
    table.selectRow(row);
    QTest::keyClick(&table, Qt::Key_Return);
    window.settle();
}

} // namespace

void ComparePageTest::initTestCase() {
    std::vector<MadeJob> runs;
    for (int day = 0; day < 8; ++day) {
        MadeJob& run = runs.emplace_back(madeRun("<b>nightly</b>", firstComparedDay + day, 10 * minuteMs));
        Stage& join = run.addStage(std::to_string(day), {madeTask(*run.job.endMs, (day < 4 ? 5 : 25) * minuteMs)});
        join.name = join.signature = "join";
        run.job.detail.settings = {{"spark.sql.shuffle.partitions", day < 4 ? "800" : "8"}};
    }
    runs.push_back(madeRun("retired", firstComparedDay, minuteMs));
    m_runs = addJobs(m_case, runs);
}

void ComparePageTest::choosesARunAndThenAnother() {
    TestWindow window(m_case.casePath());
    window.turnTo(ui::PageId::Compare);
    window.photograph("compare-empty");
    window.press("Choose a job or query…");
    openRow(window, "runChoices", 0);
    QCOMPARE(window.navigator().place().comparison, (ui::Comparison{.first = m_runs[7]}));
    const QString text = window.visibleText();
    QVERIFY2(text.contains("Stage 7 (join) went from 5 min to 25 min."), qPrintable(text));
    QVERIFY(text.contains("spark.sql.shuffle.partitions changing from 800 to 8"));
    QVERIFY(text.contains("<b>nightly</b>"));
    window.photograph("compare-baseline");

    window.press("Compare with…");
    QCOMPARE(window.find<ui::TableView>("runChoices").model()->rowCount(), 7);
    openRow(window, "runChoices", 6);
    QCOMPARE(window.navigator().place().comparison, (ui::Comparison{.first = m_runs[0], .second = m_runs[7]}));

    // The earlier run is "before", in whichever order the two were chosen.
    window.navigator().compare({.first = m_runs[7], .second = m_runs[1]});
    window.settle();
    QCOMPARE(window.navigator().place().comparison, (ui::Comparison{.first = m_runs[1], .second = m_runs[7]}));
    QVERIFY(window.visibleText().contains("Stage 7 (join) went from 5 min to 25 min."));
}

void ComparePageTest::saysWhyThereIsNoBaseline() {
    TestWindow window(m_case.casePath());
    window.navigator().compare({.first = m_runs[1]});
    window.settle();
    QVERIFY(window.visibleText().contains("needs 3 earlier successful runs"));
    window.photograph("compare-refused");
    window.press("Choose another run…");
    openRow(window, "runChoices", 6);
    QVERIFY(window.visibleText().contains("within 10% of each other"));
}

void ComparePageTest::drawsAQueryThatOnlyOneRunHas() {
    TestCase testCase;
    testCase.import({dataPath("spark/sql.zstd"), dataPath("spark/plans/python-udf-slow.zstd")});
    const auto jobs = testCase.database().column<EntityId>("SELECT id FROM jobs ORDER BY start_ms");
    TestWindow window(testCase.casePath());
    window.navigator().compare({.first = jobs[0], .second = jobs[1]});
    window.settle();
    window.openTab("Plan");
    auto& choice = window.find<QComboBox>("comparedQuery");
    QString shown;
    for (int index = 0; index < choice.count(); ++index) {
        choice.setCurrentIndex(index);
        emit choice.activated(index);
        window.settle();
        shown += window.visibleText();
        if (index < 2)
            window.photograph(QString("compare-lone-query-%1").arg(index));
    }
    QVERIFY(shown.contains("The later run did not have this query."));
    QVERIFY(shown.contains("The earlier run did not have this query."));
}

void ComparePageTest::periodsLeadToRuns() {
    TestWindow window(m_case.casePath());
    window.turnTo(ui::PageId::Compare);
    window.find<QTabWidget>("compareMode").setCurrentIndex(1);
    window.settle();
    window.photograph("compare-periods");
    window.openTab("Typical durations");
    const QAbstractItemModel& shifts = *window.find<ui::TableView>("seriesShifts").model();
    QCOMPARE(shifts.rowCount(), 2);
    window.press("Vanished (1)");
    QCOMPARE(shifts.index(0, 1).data(), "retired");
    window.press("Worsened (1)");
    openRow(window, "seriesShifts", 0);
    QVERIFY(window.visibleText().contains("went from 5 min to 25 min"));

    window.navigator().back();
    window.settle();
    window.find<QDateTimeEdit>().setDateTime(clockDateTime((firstComparedDay + 1) * dayMs));
    window.settle();
    QVERIFY(window.visibleText().contains("Vanished (0)"));
}

void ComparePageTest::defaultPeriodsCoverTheCase() {
    const auto periods = [](std::int64_t first, std::int64_t second, std::int64_t end) {
        return ui::Comparison{.before = TimeRange{first, second}, .after = TimeRange{second, end}};
    };
    QCOMPARE(ui::defaultPeriods({}, {0, 30 * dayMs - 5}), periods(16 * dayMs, 23 * dayMs, 30 * dayMs));
    QCOMPARE(ui::defaultPeriods({}, {hourMs, 5 * hourMs}), periods(hourMs, 3 * hourMs, 5 * hourMs));
    QCOMPARE(ui::defaultPeriods({50, 70}, {0, dayMs}), periods(30, 50, 70));
    // In 1970, February began on day 31, March on day 59 and April on day 90.
    QCOMPARE(ui::defaultPeriods({}, {0, 65 * dayMs}), periods(0, 31 * dayMs, 59 * dayMs));
    QCOMPARE(ui::defaultPeriods({}, {0, 80 * dayMs}), periods(31 * dayMs, 59 * dayMs, 90 * dayMs));
    QCOMPARE(ui::defaultPeriods({59 * dayMs, 90 * dayMs}, {0, dayMs}), periods(31 * dayMs, 59 * dayMs, 90 * dayMs));
}

PLUMBLINE_TEST(ComparePageTest)

} // namespace plumbline::test

#include "ComparePageTest.moc"
