#include "core/advice/sizing/WhatIf.h"
#include "core/checks/job/JobChecks.h"
#include "core/report/Wording.h"
#include "tests/support/MadeCluster.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <cmath>

namespace plumbline::test {

class WhatIfTest : public QObject {
    Q_OBJECT
private slots:
    void predictsRealRunsAtOtherSizes_data();
    void predictsRealRunsAtOtherSizes();
    void keepsTheDriversTime();
    void aStageWaitsOnlyForTheParentThatStartedIt();
    void aStageWithAnOldParentWaitsForTheDriver();
    void retriesRunInTurnAndCopiesDoNotCount();
    void lateExecutorsAreNoFasterWithMoreCores();
    void tasksTakeTheirCpus();
    void checksItself();
    void staysSilent_data();
    void staysSilent();
    void recommendsInThePlatformsWords_data();
    void recommendsInThePlatformsWords();
    void recommendsMoreOnlyWhereItCouldBeHad();
    void idleCoresTakesItsFixFromTheReplay();
    void estimatesStayWithinTheirBounds();
    void countsCoresHeldAndBusy();
};

namespace {

advice::AttemptLoader attemptsIn(const MadeJob& made) {
    return [&made](std::size_t position) { return made.tasks.at(position); };
}

advice::WhatIf whatIfOf(const MadeJob& made) {
    return {made.job, made.stages, attemptsIn(made)};
}

/// Eight tasks of an hour, at once, on ten executors of four cores.
MadeJob oversizedRun() {
    MadeJob made;
    made.addStage("0", madeWaves(0, 8, 8, hourMs));
    holdExecutors(made, 10, 4);
    return made;
}

template <class Change> MadeJob oversizedRunWith(const Change& change) {
    MadeJob made = oversizedRun();
    change(made.job);
    return made;
}

QString adviceAndFixOf(const Verdict& verdict) {
    return Wording::forPrograms()(Message::lines({verdict.advice, verdict.fix}));
}

QString idleCoresAdviceOf(const MadeJob& made) {
    for (const Verdict& verdict : checkJob(made.job, made.stages, attemptsIn(made), {}))
        if (verdict.check == "idle-cores")
            return adviceAndFixOf(verdict);
    return {};
}

} // namespace

void WhatIfTest::predictsRealRunsAtOtherSizes_data() {
    QTest::addColumn<QString>("name");
    QTest::newRow("stages in a row") << "nightly-rollup";
    QTest::newRow("two jobs at once") << "twin-exports";
}

void WhatIfTest::predictsRealRunsAtOtherSizes() {
    QFETCH(QString, name);
    TestCase testCase;
    testCase.import({dataPath("spark/sizing/" + name + "-2.zstd"), dataPath("spark/sizing/" + name + "-8.zstd")});
    const QJsonArray jobs = testCase.report().value("jobs").toArray();
    QCOMPARE(jobs.size(), 2);
    QCOMPARE(jobs[0]["what_if"].toArray().size(), 3); // a quarter and half of two cores are both one
    QVERIFY(std::abs(jobs[0]["what_if_check"]["error"].toDouble(1)) < 0.03);
    const QJsonValue onEight = jobs[0]["what_if"][2];
    const QJsonValue onTwo = jobs[1]["what_if"][0];
    QCOMPARE(onEight["cores"].toInt(), 8);
    QCOMPARE(onTwo["cores"].toInt(), 2);
    for (const char* field : {"duration_ms", "core_ms_held"}) {
        QVERIFY2(std::abs(onEight[field].toDouble() / jobs[1][field].toDouble() - 1) < 0.05, field);
        QVERIFY2(std::abs(onTwo[field].toDouble() / jobs[0][field].toDouble() - 1) < 0.05, field);
    }
}

void WhatIfTest::keepsTheDriversTime() {
    MadeJob made;
    made.addStage("0", madeWaves(1000, 8, 4, 1000));
    made.addStage("1", madeWaves(8000, 4, 4, 1000));
    made.job.endMs = 10'000;
    holdExecutors(made, 4, 1);
    const advice::WhatIf whatIf = whatIfOf(made);
    QCOMPARE(whatIf.replayError(), 0.0);
    QCOMPARE(whatIf.on(2).durationMs, 13'000.0);
    QCOMPARE(whatIf.on(2).stagesMs, 6000.0);
    QCOMPARE(whatIf.on(2).coreMsHeld, 26'000.0);
    QCOMPARE(whatIf.on(16).durationMs, 9000.0);
    QCOMPARE(whatIf.on(16).coreMsHeld, 144'000.0);
    QCOMPARE(Wording::forPrograms()(whatIf.describe(whatIf.on(2))),
             "Half the cores (2 in place of 4): 30% longer, 35% cheaper.");
}

void WhatIfTest::aStageWaitsOnlyForTheParentThatStartedIt() {
    MadeJob made;
    made.addStage("0", {madeTask(0, 3000)});
    made.addStage("1", madeWaves(0, 4, 1, 1000));
    made.addStage("2", {madeTask(4000, 5000)}).parents = {"1"};
    holdExecutors(made, 2, 1);
    QCOMPARE(whatIfOf(made).on(8).durationMs, 6000.0);
    made.stages[2].parents.clear();
    QCOMPARE(whatIfOf(made).on(8).durationMs, 8000.0);
}

void WhatIfTest::aStageWithAnOldParentWaitsForTheDriver() {
    MadeJob made;
    made.addStage("0", {madeTask(0, 1000)});
    made.addStage("1", madeWaves(1000, 8, 1, 1000));
    made.addStage("2", {madeTask(9000, 1000)}).parents = {"0"};
    holdExecutors(made, 1, 1);
    QCOMPARE(whatIfOf(made).on(4).durationMs, 4000.0);
}

void WhatIfTest::retriesRunInTurnAndCopiesDoNotCount() {
    std::vector<Task> attempts{madeTask(0, 2000), madeTask(2000, 3000), madeTask(4000, 1000)};
    attempts[0].outcome = TaskOutcome::Failed;
    attempts[1].attempt = 1;
    attempts[2].attempt = 2;
    attempts[2].speculative = true;
    MadeJob made;
    made.addStage("0", attempts);
    holdExecutors(made, 2, 1);
    QCOMPARE(whatIfOf(made).on(8).durationMs, 5000.0);
    QCOMPARE(whatIfOf(made).on(1).durationMs, 5000.0);
}

void WhatIfTest::lateExecutorsAreNoFasterWithMoreCores() {
    // The first executor comes after 10 s, and the second after 20 s.
    MadeJob made;
    made.addStage("0", {madeTask(10'000, 10'000), madeTask(20'000, 10'000), madeTask(20'000, 10'000)}).startMs = 0;
    holdExecutors(made, 2, 1);
    made.job.detail.executors[0].addedMs = 10'000;
    made.job.detail.executors[1].addedMs = 20'000;
    made.job.detail.resources.coreMsHeld = 30'000;
    const advice::WhatIf whatIf = whatIfOf(made);
    QVERIFY(whatIf.hasEstimates());
    QVERIFY(whatIf.on(8).durationMs > 20'000);
    QVERIFY(whatIf.on(1).durationMs > 33'000);
}

void WhatIfTest::tasksTakeTheirCpus() {
    MadeJob made;
    made.addStage("0", madeWaves(0, 4, 2, 1000));
    holdExecutors(made, 1, 4);
    made.job.detail.executors[0].taskCpus = 2;
    const std::vector<advice::SizeEstimate> sizes = whatIfOf(made).standardSizes();
    QCOMPARE(sizes.size(), 3U);
    QCOMPARE(sizes[0].cores, 2);
    QCOMPARE(sizes[0].durationMs, 4000.0);
    QCOMPARE(sizes[1].durationMs, 1000.0);
}

void WhatIfTest::checksItself() {
    // The second task started late although a core was free.
    const auto withWait = [](std::int64_t waitMs) {
        MadeJob made;
        made.addStage("0", {madeTask(0, 8000), madeTask(waitMs, 8000)});
        holdExecutors(made, 2, 1);
        return made;
    };
    const MadeJob atTheLimit = withWait(2000);
    QCOMPARE(whatIfOf(atTheLimit).replayError(), -0.2);
    QCOMPARE(whatIfOf(atTheLimit).on(1).durationMs, 20'000.0); // twice the replay's time, so twice the real time
    const MadeJob pastIt = withWait(2001);
    QVERIFY(!whatIfOf(pastIt).hasEstimates());
    QVERIFY(Wording::forPrograms()(whatIfOf(pastIt).whySilent()).contains("more than 20% off"));
}

void WhatIfTest::staysSilent_data() {
    QTest::addColumn<MadeJob>("made");
    const auto row = [](const char* reason, const auto& change) { QTest::newRow(reason) << oversizedRunWith(change); };
    row("Only Spark", [](Job& job) { job.runtime = Engine::Tez; });
    row("a stream", [](Job& job) { job.detail.streams.emplace_back(); });
    row("start or end", [](Job& job) { job.endMs.reset(); });
    row("did not succeed", [](Job& job) { job.status = JobStatus::Failed; });
    row("lacks some", [](Job& job) { job.detail.lacksTaskEvents = true; });
    row("how many cores", [](Job& job) { job.detail.resources.peakCores.reset(); });
    row("resource profiles", [](Job& job) { job.detail.executors[0].taskCpus = 2; });
    MadeJob idle = oversizedRun();
    idle.stages.clear();
    QTest::newRow("no tasks") << idle;
}

void WhatIfTest::staysSilent() {
    QFETCH(MadeJob, made);
    QVERIFY(Wording::forPrograms()(whatIfOf(made).whySilent()).contains(QTest::currentDataTag()));
}

void WhatIfTest::recommendsInThePlatformsWords_data() {
    QTest::addColumn<MadeJob>("made");
    QTest::addColumn<QString>("ending");
    const auto row = [](const char* name, const auto& change, const char* ending) {
        QTest::newRow(name) << oversizedRunWith(change) << ending;
    };
    const auto under = [](ClusterManager manager) {
        return [manager](Job& job) { job.detail.clusterManager = manager; };
    };
    const auto on = [](Service service) { return [service](Job& job) { job.detail.service = service; }; };
    row("YARN", under(ClusterManager::Yarn), "\n--conf spark.executor.instances=2");
    row("standalone", under(ClusterManager::Standalone), "\n--conf spark.cores.max=8");
    row("local", under(ClusterManager::Local), "\n--conf spark.master=local[8]");
    row("an unknown manager", under(ClusterManager::Unknown), "Set the number of executors to 2.");
    row("Databricks", on(Service::Databricks), "the maximum of its autoscaling, to 2.");
    row("Glue", on(Service::Glue), "workers to 3, of which one is the driver.");
    row("resource profiles", [](Job& job) { job.detail.executors[0].resourceProfile = 1; }, "in its code.");
    row(
        "dynamic allocation",
        [](Job& job) {
            job.detail.settings = {{"spark.dynamicAllocation.enabled", "true"},
                                   {"spark.dynamicAllocation.minExecutors", "10"}};
        },
        "\n--conf spark.dynamicAllocation.maxExecutors=2\n--conf spark.dynamicAllocation.minExecutors=2");
}

void WhatIfTest::recommendsInThePlatformsWords() {
    QFETCH(MadeJob, made);
    QFETCH(QString, ending);
    const advice::WhatIf whatIf = whatIfOf(made);
    Verdict verdict;
    whatIf.remedyFor(whatIf.recommendedSize().value()).applyTo(verdict);
    QVERIFY2(adviceAndFixOf(verdict).endsWith(ending), qPrintable(adviceAndFixOf(verdict)));
}

void WhatIfTest::recommendsMoreOnlyWhereItCouldBeHad() {
    MadeJob made;
    made.addStage("0", madeWaves(0, 80, 8, minuteMs));
    holdExecutors(made, 2, 4);
    QCOMPARE(whatIfOf(made).recommendedSize().value().cores, 16);
    made.job.detail.settings = {{"spark.executor.instances", "3"}};
    QVERIFY(!whatIfOf(made).recommendedSize());
    made.job.detail.settings = {{"spark.dynamicAllocation.enabled", "true"}};
    QVERIFY(!whatIfOf(made).recommendedSize());
}

void WhatIfTest::idleCoresTakesItsFixFromTheReplay() {
    // All 40 cores are busy for a minute, so only a replay can tell that 8 would do.
    MadeJob made;
    made.addStage("0", madeWaves(0, 40, 40, minuteMs));
    made.addStage("1", madeWaves(minuteMs, 8, 8, 49 * minuteMs));
    holdExecutors(made, 10, 4);
    const QString words = idleCoresAdviceOf(made);
    QVERIFY2(words.contains("8 cores in place of 40: 8% longer, 78% cheaper."), qPrintable(words));
    QVERIFY(words.endsWith("spark.executor.instances=2"));

    // Here fewer cores would make it much longer.
    MadeJob bursty;
    bursty.addStage("0", madeWaves(0, 40, 40, 10 * minuteMs));
    bursty.job.endMs = hourMs;
    holdExecutors(bursty, 10, 4);
    QVERIFY(idleCoresAdviceOf(bursty).contains("spark.dynamicAllocation.enabled=true"));
}

void WhatIfTest::estimatesStayWithinTheirBounds() {
    QRandomGenerator random(17);
    for (int round = 0; round < 300; ++round) {
        // Stages overlap, take no time, and name any stage as a parent, even themselves.
        MadeJob made;
        const int stages = random.bounded(1, 8);
        for (int i = 0; i < stages; ++i) {
            const std::int64_t startMs = random.bounded(5) * secondMs;
            const int tasks = random.bounded(1, 9);
            const std::int64_t taskMs = random.bounded(3) * secondMs;
            made.addStage(std::to_string(i), madeWaves(startMs, tasks, 2, taskMs)).parents = {
                std::to_string(random.bounded(stages))};
        }
        *made.job.endMs += secondMs;
        holdExecutors(made, 4, 1);
        const advice::TaskReplay replay(made.job, made.stages, attemptsIn(made), 1);
        const auto workMs = static_cast<double>(*made.job.totals.taskMs);
        for (const std::int64_t cores : {1, 3, 16}) {
            const advice::TaskReplay::Times times = replay.on(cores);
            QVERIFY(times.stagesMs * static_cast<double>(cores) >= workMs); // so every task was run
            QVERIFY(times.stagesMs <= workMs && times.stagesMs < times.durationMs);
        }
    }
}

void WhatIfTest::countsCoresHeldAndBusy() {
    MadeJob made;
    made.addStage("0", madeWaves(0, 3, 2, 1000));
    holdExecutors(made, 2, 4);
    Executor& first = made.job.detail.executors[0];
    first.taskCpus = 2;
    first.totals = made.job.totals;
    made.job.detail.executors[1].removedMs = 500;
    const advice::CoreSteps held = advice::coresHeld(made.job, made.job.endMs);
    QCOMPARE(held.most(), 8.0);
    QCOMPARE(held.most({600, 700}), 4.0);
    QCOMPARE(held.coreMs({-5000, 5000}), 10'000.0);
    QCOMPARE(held.coreMs({250, 750}, 6), 2500.0);
    QCOMPARE(advice::coresBusy(made.job, made.stages, attemptsIn(made)).coreMs({0, 2000}), 6000.0);
    QCOMPARE(advice::idleShareOf(first, made.job), 0.25);
    QCOMPARE(advice::idleShareOf(made.job.detail.executors[1], made.job), 1.0);
    first.addedMs.reset();
    QVERIFY(!advice::idleShareOf(first, made.job));
}

PLUMBLINE_TEST(WhatIfTest)

} // namespace plumbline::test

#include "WhatIfTest.moc"
