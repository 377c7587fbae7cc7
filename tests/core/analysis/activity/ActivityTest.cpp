#include "core/analysis/activity/Activity.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class ActivityTest : public QObject {
    Q_OBJECT
private slots:
    void lastWeekAgainstTheOneBefore();
    void noComparisonWithAnUncoveredPeriod();
    void absentIsNotZero();
    void peaksMatchCountingEveryMoment();
    void queriesInsideJobsAreNotCountedTwice();
    void extremeTimes();
};

namespace {

constexpr std::int64_t someMidnight = 20'000 * dayMs;

RunSummary queryRun(Figure startMs, std::int64_t durationMs, std::int64_t queuedMs = -1) {
    return {.startMs = startMs,
            .durationMs = durationMs,
            .queuedMs = queuedMs,
            .subject = Subject::Query,
            .engine = Engine::Impala,
            .outcome = Outcome::Succeeded};
}

/// Each lasts as many milliseconds as there were before it.
RunSummaries dailyQueries(int days) {
    RunSummaries all{.pools = {"root"}};
    for (int day = 0; day < days; ++day)
        all.runs.push_back(queryRun(someMidnight + day * dayMs, day));
    return all;
}

} // namespace

void ActivityTest::lastWeekAgainstTheOneBefore() {
    RunSummaries all = dailyQueries(30);
    all.runs.back().outcome = Outcome::Failed;
    const Headline headline = headlineOf(all, {});
    QCOMPARE(headline.current.queries.count, 30);
    QVERIFY(headline.recent);
    QCOMPARE(headline.recent->queries.count, 7);
    QCOMPARE(headline.recent->queries.failed, 1);
    QCOMPARE(headline.recent->queries.p95Ms, 29);
    QVERIFY(headline.previous);
    QCOMPARE(headline.previous->queries.count, 7);
    QCOMPARE(headline.previous->queries.failed, 0);
    QCOMPARE(headline.previous->queries.p95Ms, 22);
    QCOMPARE(headlineOf(dailyQueries(100), {.sinceMs = someMidnight}).current.queries.p95Ms, 94);
}

void ActivityTest::noComparisonWithAnUncoveredPeriod() {
    const Headline early = headlineOf(dailyQueries(30), {someMidnight + 2 * dayMs, someMidnight + 12 * dayMs});
    QCOMPARE(early.current.queries.count, 10);
    QVERIFY(!early.previous);

    RunSummaries straggler = dailyQueries(30);
    straggler.runs.push_back(queryRun(someMidnight + 900 * dayMs, 1));
    QCOMPARE(headlineOf(straggler, {}).current.queries.count, 31);
}

void ActivityTest::absentIsNotZero() {
    const RunSummaries script{.runs = {{.subject = Subject::Query, .engine = Engine::Sql}}, .pools = {""}};
    const RunTotals totals = headlineOf(script, {}).current.queries;
    QCOMPARE(totals.count, 1);
    QVERIFY(!totals.failed && !totals.p95Ms && !totals.queuedMs);
    QCOMPARE(slicesOf(script, {}, 100).count, 0U);
}

void ActivityTest::peaksMatchCountingEveryMoment() {
    QRandomGenerator random(7);
    const TimeSlices slices{.firstMs = 100 * secondMs, .stepMs = 25 * secondMs, .count = 8};
    for (int round = 0; round < 30; ++round) {
        RunSummaries all{.runs = {queryRun(150 * secondMs, secondMs, 999)}, .pools = {"root"}};
        for (int i = 0; i < 40; ++i)
            all.runs.push_back(queryRun(random.bounded(350) * secondMs, random.bounded(60) * secondMs,
                                        random.bounded(-1, 20) * secondMs));
        PoolLane counted{.running = std::vector<std::int64_t>(slices.count),
                         .queued = std::vector<std::int64_t>(slices.count)};
        for (std::int64_t time = slices.firstMs; time < slices.endMs(); time += secondMs) {
            std::int64_t running = 0;
            std::int64_t queued = 0;
            for (const RunSummary& run : all.runs)
                if (const std::int64_t age = time - *run.startMs; age >= 0 && age < run.durationMs)
                    ++(age + secondMs <= run.queuedMs ? queued : running);
            const std::size_t slice = (time - slices.firstMs) / slices.stepMs;
            counted.running[slice] = std::max(counted.running[slice], running);
            counted.queued[slice] = std::max(counted.queued[slice], queued);
        }
        const PoolLane lane = activityOf(all, {}, slices, 1).pools.at(0);
        QCOMPARE(lane.running, counted.running);
        QCOMPARE(lane.queued, counted.queued);
    }
}

void ActivityTest::queriesInsideJobsAreNotCountedTwice() {
    RunSummaries all{.runs = {{.startMs = 0, .durationMs = 10}, queryRun(1, 5), queryRun(2, 5)}, .pools = {"root"}};
    all.runs.back().engine = Engine::Spark;
    const Activity activity = activityOf(all, {}, slicesOf(all, {}, 10), 5);
    QCOMPARE(activity.engines.size(), 2U);
    for (const PoolLane& lane : activity.pools)
        QCOMPARE(lane.running, std::vector<std::int64_t>{1});
}

void ActivityTest::extremeTimes() {
    const RunSummaries all{.runs = {queryRun(INT64_MIN, INT64_MAX, INT64_MAX), queryRun(INT64_MAX, INT64_MAX)},
                           .pools = {""}};
    const TimeSlices slices = slicesOf(all, {}, 100);
    QVERIFY(slices.count > 0 && slices.count <= 101);
    QCOMPARE(activityOf(all, {}, slices, 5).pools.size(), 1U);
    QCOMPARE(headlineOf(all, {}).current.queries.count, 2);
}

PLUMBLINE_TEST(ActivityTest)

} // namespace plumbline::test

#include "ActivityTest.moc"
