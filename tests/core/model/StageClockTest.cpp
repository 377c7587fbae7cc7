#include "core/model/StageClock.h"
#include "core/model/Job.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class StageClockTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheCriticalPathGains();
    void reducersWaitForTheirMaps();
    void partsAddUpToTheCoveredTime();
};

namespace {

Stage timedStage(const std::string& id, std::int64_t startMs, std::int64_t endMs, std::int64_t taskMs) {
    return {.id = id, .startMs = startMs, .endMs = endMs, .totals = {.taskMs = taskMs}};
}

} // namespace

void StageClockTest::onlyTheCriticalPathGains() {
    const std::array stages{timedStage("0", 0, 100, 300), timedStage("1", 0, 60, 60)};
    const StageClock clock(stages);
    using Ends = std::vector<StageClock::EarlierEnd>;
    QCOMPARE(clock.gainOfEarlierEnds(Ends{{1, 50}}), 0.0);
    QCOMPARE(clock.gainOfEarlierEnds(Ends{{0, 70}}), 40.0);
    QCOMPARE(clock.gainOfEarlierEnds(Ends{{0, 70}, {1, 50}}), 70.0);
    QCOMPARE(clock.wallMs(1), 15.0);
    QCOMPARE(clock.gainOfLessWork(0, 150), 42.5);
}

void StageClockTest::reducersWaitForTheirMaps() {
    std::array stages{timedStage("map", 0, 100, 400), timedStage("reduce", 10, 120, 110)};
    stages[1].parents = {"map"};
    QCOMPARE(StageClock(stages).gainOfEarlierEnds(std::vector<StageClock::EarlierEnd>{{0, 30}}), 30.0);
}

void StageClockTest::partsAddUpToTheCoveredTime() {
    QRandomGenerator random(11);
    for (int round = 0; round < 100; ++round) {
        std::vector<Stage> stages;
        std::vector<Interval> intervals;
        for (int count = random.bounded(1, 20); count > 0; --count) {
            const int startMs = random.bounded(10'000);
            const int endMs = startMs + random.bounded(3000);
            stages.push_back(timedStage(std::to_string(count), startMs, endMs, random.bounded(50'000)));
            intervals.push_back({static_cast<double>(startMs), static_cast<double>(endMs)});
        }
        const StageClock clock(stages);
        double sumMs = 0;
        for (std::size_t position = 0; position < stages.size(); ++position)
            sumMs += clock.wallMs(position);
        QCOMPARE(clock.coveredMs(), CoveredTime(intervals).totalMs());
        QVERIFY(std::abs(sumMs - clock.coveredMs()) < 0.01);
    }
}

PLUMBLINE_TEST(StageClockTest)

} // namespace plumbline::test

#include "StageClockTest.moc"
