#include "core/analysis/compare/PeriodTotals.h"
#include "core/analysis/findings/Findings.h"
#include "core/analysis/groups/Groups.h"
#include "core/analysis/review/FixResults.h"
#include "core/analysis/review/TargetResults.h"
#include "core/model/CalendarPeriod.h"
#include "core/report/Composition.h"
#include "core/report/Redaction.h"
#include "core/report/review/PeriodReport.h"
#include "core/report/review/ReviewWords.h"
#include "core/store/Imports.h"
#include "core/store/RunSummaries.h"
#include "core/store/Sources.h"
#include "core/store/resources/Prices.h"
#include "core/store/resources/Teams.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

namespace plumbline::test {
namespace {

/// A run a day from `firstDay`. 's' has a straggler and takes 40 minutes, 'l' takes as long without one, '.' takes 10,
/// and 'f' fails. Each holds 20 cores.
std::vector<MadeJob> runsLike(std::string_view nights, int firstDay = 0, const std::string& name = "etl") {
    std::vector<MadeJob> runs;
    for (const char night : nights) {
        const int day = firstDay + static_cast<int>(runs.size());
        MadeJob& run = runs.emplace_back(madeRun(name, day, 0));
        std::vector<Task> tasks(20, madeTask(day * dayMs, (night == 'l' ? 40 : 10) * minuteMs));
        if (night == 's')
            tasks.back() = madeTask(day * dayMs, 40 * minuteMs);
        run.addStage("join", std::move(tasks));
        run.job.user = name + "-user";
        run.job.detail.resources.coreMsHeld = 20 * (*run.job.endMs - *run.job.startMs);
        if (night == 'f') {
            run.job.status = JobStatus::Failed;
            run.job.error = "Disk quota exceeded";
        }
    }
    return runs;
}

RankedFindings findingsIn(TestCase& testCase) {
    const Transaction reading(testCase.database());
    return rankFindings(testCase.database(), {}, 10);
}

void markFirstFinding(TestCase& testCase, int day) {
    const Finding finding = findingsIn(testCase).findings.at(0);
    changeCase(testCase, [&](Database& database) { saveFixMark(database, {finding.id, day * dayMs, finding.title}); });
}

FixResult onlyFixIn(TestCase& testCase) {
    const Transaction reading(testCase.database());
    return measureFixes(testCase.database()).at(0);
}

void removeAllImports(TestCase& testCase) {
    for (const Import& import : loadImports(testCase.database()))
        QVERIFY(testCase.writer()->removeImport(import.id).has_value());
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT
private slots:
    void overruns() {
        const SeriesTarget within{.ms = 100};
        QCOMPARE(meetsTarget(within, Outcome::Succeeded, true, {}, 100), true);
        QCOMPARE(meetsTarget(within, Outcome::Succeeded, true, {}, 101), false);
        QCOMPARE(meetsTarget(within, Outcome::Failed, true, {}, 1), false);
        QVERIFY(!meetsTarget(within, Outcome::Unknown, false, 0, 1));
        QVERIFY(!meetsTarget(within, Outcome::Succeeded, true, 0, {}));

        const SeriesTarget bySix{SeriesTarget::Kind::FinishBy, 6 * hourMs};
        QCOMPARE(overrunOf(bySix, dayMs + 5 * hourMs, hourMs), 0);
        QCOMPARE(overrunOf(bySix, dayMs + 22 * hourMs, 9 * hourMs), hourMs);
        QCOMPARE(overrunOf(bySix, dayMs + 7 * hourMs, hourMs), 2 * hourMs);
        QCOMPARE(overrunOf(bySix, 14 * hourMs - 1, 1), 8 * hourMs);
        QCOMPARE(overrunOf(bySix, 14 * hourMs, 0), -16 * hourMs);
        QVERIFY(!overrunOf(bySix, {}, 1));
    }

    void aTargetCountsMissesAndOutlastsItsRuns() {
        TestCase testCase;
        const std::vector<EntityId> ids = addJobs(testCase, runsLike("..sf"));
        addJobs(testCase, runsLike("ll", 0, "other"));
        const SeriesId series = loadRunName(testCase.database(), ids[0]).value().series.value();
        changeCase(testCase,
                   [&](Database& database) { saveTarget(database, series, SeriesTarget{.ms = 15 * minuteMs}); });
        const TargetResult result = judgeTargets(testCase.database(), {}).at(0);
        QCOMPARE(result.shareMet(), 0.5);
        QCOMPARE(result.worstOverrunMs(), 25 * minuteMs);
        QVERIFY(result.misses.at(1).run == ids[3] && !result.misses[1].overrunMs);
        QCOMPARE(judgeTargets(testCase.database(), {0, 2 * dayMs}).at(0).shareMet(), 1.0);
        QVERIFY(!judgeTargets(testCase.database(), {.sinceMs = 9 * dayMs}).at(0).shareMet());

        // In a group of both series, each run is held to its own target.
        const RunGroup both = groupRuns(testCase.database(), Subject::Job, {}, "pool", hourMs).at(0);
        QCOMPARE(both.misses, (std::vector{ids[2], ids[3]}));

        removeAllImports(testCase);
        QVERIFY(loadTargets(testCase.database()).empty());
        addJobs(testCase, runsLike("l", 0, "other"));
        addJobs(testCase, runsLike("s", 20));
        const TargetResult again = judgeTargets(testCase.database(), {}).at(0);
        QCOMPARE(again.series.title, "etl");
        changeCase(testCase, [&](Database& database) { saveTarget(database, again.series.id, std::nullopt); });
        QVERIFY(judgeTargets(testCase.database(), {}).empty());
    }

    void laterImportsJudgeAFix_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("state");
        QTest::newRow("nothing new") << "sss" << "" << "too-early";
        QTest::newRow("quicker") << "sss" << "." << "paid";
        QTest::newRow("as slow as before") << "sss" << "ll" << "gone";
        QTest::newRow("quicker, but failing") << "sss" << ".f" << "gone";
        QTest::newRow("no change") << "sss" << "s." << "still-there";
        QTest::newRow("a relapse") << "sss" << "..s" << "came-back";
        QTest::newRow("now and then, and three good runs") << "s.s." << "..." << "too-early";
        QTest::newRow("now and then, and four") << "s.s." << "...." << "paid";
        QTest::newRow("now and then, as ever") << "s.s." << ".s" << "still-there";
        QTest::newRow("failures end") << "ff" << "." << "paid";
    }

    void laterImportsJudgeAFix() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, state);
        TestCase testCase;
        addJobs(testCase, runsLike(before.toStdString()));
        markFirstFinding(testCase, 10);
        addJobs(testCase, runsLike(after.toStdString(), 10));
        const FixResult fix = onlyFixIn(testCase);
        QCOMPARE(toQString(nameOf(fix.state)), state);

        const std::vector<Finding> findings = findingsIn(testCase).findings;
        const auto marked = std::ranges::find(findings, fix.mark.finding, &Finding::id);
        QVERIFY(marked != findings.end());
        QCOMPARE(marked->fixed, !after.contains(u's'));
    }

    void aFixIsMeasuredAndReported() {
        TestCase testCase;
        addJobs(testCase, runsLike("..ss"));
        addJobs(testCase, runsLike("...", 9, "bystander"));
        markFirstFinding(testCase, 10);
        addJobs(testCase, runsLike("...", 10));
        changeCase(testCase, [](Database& database) { savePrices(database, {"EUR", {{"", {.coreHour = 0.5}}}}); });
        const FixResult fix = onlyFixIn(testCase);
        QCOMPARE(fix.before.runs, 2);
        QCOMPARE(fix.durationMs.value().saved(), 90.0 * minuteMs);
        QCOMPARE(fix.coreMsHeld.value().saved(), 30.0 * hourMs);
        QCOMPARE(fix.money.value().saved(), 15.0);
        QVERIFY(!fix.memoryMbMsHeld);
        QCOMPARE(testCase.report()["fixes"][0]["state"], "paid");
        const QByteArray text = runCli({"report", "--cache", testCase.casePath()}).output;
        QVERIFY2(text.contains("[PAID OFF]") && text.contains("from 40 min to 10 min a run"), text);

        removeAllImports(testCase);
        addJobs(testCase, runsLike("...", 10));
        QCOMPARE(onlyFixIn(testCase).state, FixResult::State::Unknown);
    }

    void calendarPeriods() {
        const auto at = [](int year, int month, int day) {
            return QDate(1970, 1, 1).daysTo({year, month, day}) * dayMs;
        };
        const Wording words = Wording::forPrograms();
        QCOMPARE(periodAround(at(2024, 3, 1) - 1, PeriodLength::Month), TimeRange(at(2024, 2, 1), at(2024, 3, 1)));
        QCOMPARE(periodAround(at(2025, 12, 31), PeriodLength::Quarter), TimeRange(at(2025, 10, 1), at(2026, 1, 1)));
        const TimeRange week = periodAround(at(2026, 1, 4), PeriodLength::Week);
        QCOMPARE(week, TimeRange(at(2025, 12, 29), at(2026, 1, 5)));
        QCOMPARE(titleOfPeriod(week, words), "Week 1, 2026");
        QCOMPARE(titleOfPeriod({at(2025, 10, 1), at(2026, 1, 1)}, words), "Q4 2025");
        QVERIFY(!calendarLengthOf({at(2026, 1, 2), at(2026, 2, 2)}));
        QCOMPARE(periodsOver({at(2026, 2, 1), at(2026, 4, 1)}, PeriodLength::Month, 9).size(), 3U);
    }

    void periodsAreTotalledPricedAndExported() {
        TestCase testCase;
        addJobs(testCase, runsLike("..ll", 29));
        addJobs(testCase, runsLike(".", 30, "zqx"));
        changeCase(testCase,
                   [](Database& database) { saveTeams(database, {{{.team = "zqx team", .users = {"zqx*"}}}}); });
        const PeriodRequest request{{0, 31 * dayMs}, {31 * dayMs, 59 * dayMs}, Tally::CoresHeld};
        QVERIFY(!tallyPeriods(testCase.database(), request.before, request.after).has(Tally::Money));
        changeCase(testCase, [](Database& database) { savePrices(database, {"", {{"", {.coreHour = 3}}}}); });

        Database& database = testCase.database();
        const Transaction reading(database);
        const PeriodTotals totals = tallyPeriods(database, request.before, request.after);
        QCOMPARE(totalMovementOf(totals, Tally::Money, Basis::Total).change().value(), 80.0 - 30.0);
        QCOMPARE(totalMovementOf(totals, Tally::Runs, Basis::PerDay).before, 1.5);
        QVERIFY(!totalMovementOf(totals, Tally::MemoryHeld, Basis::Total).after);
        const Mover& last = totals.teams.at(rankMovers(totals, totals.teams, Tally::Time, Basis::Total).at(1));
        QCOMPARE(movementOf(totals, last.sides, Tally::Time, Basis::Total).share(), -1.0);
        // The first day is outside the case, so nothing is known of it.
        QVERIFY(!totalMovementOf(tallyPeriods(database, {0, dayMs}, request.after), Tally::Runs, Basis::Total).before);

        for (const bool hidden : {false, true}) {
            Wording words = Wording::forPrograms();
            if (hidden)
                words.setDisguise(redact);
            QBuffer html;
            QBuffer csv;
            QVERIFY(html.open(QIODevice::WriteOnly) && csv.open(QIODevice::WriteOnly));
            Document document(Medium::Html);
            composePeriodReport(database, request, words, document);
            writeAsHtml(document, html);
            writePeriodCsv(database, request, words, csv);
            QVERIFY(html.data().contains("the case covers 2.") && html.data().contains("image/svg+xml"));
            QVERIFY2(csv.data().contains("case,,1970-02-01 00:00:00,1970-03-01 00:00:00,2,2,0,4800000,"), csv.data());
            QCOMPARE(html.data().contains("zqx"), !hidden);
            QCOMPARE(csv.data().contains("zqx"), !hidden);
        }
    }

    void teamsSeriesAndSlicesAddUp() {
        QRandomGenerator random(17);
        std::vector<MadeJob> runs;
        for (int i = 0; i < 60; ++i) {
            MadeJob& run =
                runs.emplace_back(madeRun("job" + std::to_string(i % 7), i, random.bounded(1, 900) * secondMs));
            run.job.user = "user" + std::to_string(random.bounded(4));
            if (random.bounded(3) > 0)
                run.job.detail.resources.coreMsHeld = random.bounded(1, 90) * hourMs;
        }
        TestCase testCase;
        addJobs(testCase, runs);
        changeCase(testCase, [](Database& database) {
            saveTeams(database, {{{.team = "a", .users = {"user0"}}, {.team = "b", .names = {"job3"}}}});
        });
        const PeriodTotals totals = tallyPeriods(testCase.database(), {.untilMs = 31 * dayMs}, {.sinceMs = 31 * dayMs});
        QCOMPARE(totals.periods[1].total[Tally::Runs], 29.0);
        QCOMPARE(totals.teams.size(), 3U);
        for (const std::size_t side : {0U, 1U}) {
            for (const Tally tally : valuesOf<Tally>()) {
                std::array<double, 3> sums{};
                for (const Mover& team : totals.teams)
                    sums[0] += team.sides.at(side)[tally].value_or(0);
                for (const Mover& series : totals.series)
                    sums[1] += series.sides.at(side)[tally].value_or(0);
                for (const PeriodSlice& slice : totals.periods.at(side).slices)
                    sums[2] += slice.tallies[tally].value_or(0);
                for (const double sum : sums)
                    QCOMPARE(sum, totals.periods.at(side).total[tally].value_or(0));
            }
        }
    }

    void batchQueriesAreToldFromInteractiveOnes() {
        TestCase testCase;
        testCase.import({testCase.write("log.csv", "sql,status,start_ms,duration_ms,engine\n"
                                                   "select a from t,OK,1772323200000,1,impala\n"
                                                   "select b from t,OK,1772323201000,2,spark\n"
                                                   "insert into u select a from t,OK,1772323202000,3,impala\n"
                                                   "select c from t,OK,1772323203000,4,hive\n")});
        const RunSummaries all = loadRunSummaries(testCase.database(), {});
        QCOMPARE(all.runs.size(), 4U);
        for (const RunSummary& run : all.runs)
            QCOMPARE(run.batch, run.durationMs > 2);
    }
};
PLUMBLINE_TEST(ReviewTest)

} // namespace plumbline::test

#include "ReviewTest.moc"
