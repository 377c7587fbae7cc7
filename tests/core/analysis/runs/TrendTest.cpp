#include "core/analysis/series/Trend.h"
#include "core/analysis/changes/Changes.h"
#include "core/report/TrendSvg.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

/// A run on every second day, of so many minutes each.
std::vector<MadeJob> runsOfMinutes(std::initializer_list<int> minutes) {
    std::vector<MadeJob> runs;
    runs.reserve(minutes.size());
    for (const int each : minutes)
        runs.push_back(madeRun("etl", 2 * static_cast<int>(runs.size()), each * minuteMs));
    return runs;
}

} // namespace

class TrendTest : public QObject {
    Q_OBJECT
private slots:
    void aFailedRunNeverPasses() {
        std::vector<MadeJob> runs = runsOfMinutes({10, 10, 10, 10, 10});
        runs.back().job.status = JobStatus::Failed;
        TestCase testCase;
        const std::vector<EntityId> ids = addJobs(testCase, runs);
        const Trend trend = loadTrendOfRun(testCase.database(), ids[0]).value();
        QVERIFY(!trend.runs[3].failed && trend.runs[4].failed);
        QCOMPARE(trend.runs[3].points[Metric::Duration].result, Result::Pass);
        QCOMPARE(trend.runs[4].points[Metric::Duration].result, Result::Unknown);
        QCOMPARE(trendSvg(trend, Metric::Duration, Wording::forPrograms()).count("#c43c00"), 2); // a cross
    }

    void theEarlierLevelStaysUntilTheSeriesIsBack() {
        const auto levelsOf = [](std::initializer_list<std::array<int, 3>> steps) {
            Trend trend{.runs = {{.startMs = 100}}};
            for (const auto& [startMs, before, after] : steps)
                trend.changes.push_back({.startMs = startMs, .before = 1.0 * before, .after = 1.0 * after});
            QStringList levels;
            for (const EarlierLevel& level : earlierLevelsOf(trend, Metric::Duration))
                levels += QString("%1 from %2 to %3").arg(level.value).arg(level.fromMs).arg(level.untilMs);
            return levels.join(", ");
        };
        QCOMPARE(levelsOf({{10, 20, 40}}), "20 from 10 to 100");
        QCOMPARE(levelsOf({{10, 20, 40}, {50, 40, 21}}), "20 from 10 to 50");
        QCOMPARE(levelsOf({{10, 20, 40}, {50, 40, 30}}), "20 from 10 to 100, 40 from 50 to 100");
        QCOMPARE(levelsOf({{10, 20, 40}, {30, 40, 80}, {50, 80, 20}}), "20 from 10 to 50, 40 from 30 to 50");
    }

    void notesShowOnTrendsAndCoincideWithChanges() {
        TestCase testCase;
        const std::vector<EntityId> ids = addJobs(testCase, runsOfMinutes({10, 10, 10, 10, 10, 30, 30, 30, 30}));
        changeCase(testCase, [](Database& database) {
            for (const DateNote& note : std::vector<DateNote>{{7, "too early"},
                                                              {8, "<new> disks"},
                                                              {10, "upgrade"},
                                                              {10, "upgrade"},
                                                              {10, ""},
                                                              {11, "too late"},
                                                              {17, "after the last run"},
                                                              {9, "a mistake"}})
                addDateNote(database, note);
            removeDateNote(database, {9, "a mistake"});
        });
        Database& database = testCase.database();
        QCOMPARE(loadDateNotes(database).size(), 5U);
        const Trend trend = loadTrendOfRun(database, ids[0]).value();
        QCOMPARE(trend.notes.size(), 4U);
        QVERIFY(trendSvg(trend, Metric::Duration, Wording::forPrograms()).contains("&lt;new&gt; disks"));
        const std::vector<Message> causes = causesOf(database, trend.changes.at(0));
        QCOMPARE(Wording::forPrograms()(Message::lines(causes)).split(u'\n').filter("note"),
                 (QStringList{"Coincides with the note of 1970-01-09: “<new> disks”.",
                              "Coincides with the note of 1970-01-11: “upgrade”."}));

        Wording hiding = Wording::forPrograms();
        hiding.setDisguise([](NameKind kind, std::string_view name) {
            return std::string(kind == NameKind::Public ? name : "hidden");
        });
        QVERIFY(!hiding(Message::lines(causes)).contains("upgrade"));
        QVERIFY(!trendSvg(trend, Metric::Duration, hiding).contains("upgrade"));
    }
};

PLUMBLINE_TEST(TrendTest)

} // namespace plumbline::test

#include "TrendTest.moc"
