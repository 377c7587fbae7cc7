#include "core/analysis/findings/Findings.h"
#include "core/analysis/pools/HeldPool.h"
#include "core/report/Wording.h"
#include "core/store/Verdicts.h"
#include "tests/support/MadePool.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>
#include <numeric>

namespace plumbline::test {

class PoolTest : public QObject {
    Q_OBJECT
private slots:
    void reasonsAreRead();
    void holdersShareTheWait();
    void aLongHolderIsFound();
    void otherPoolsAndShortWaitsAreLeftOut();
    void slowHoldersGetTheWaits_data();
    void slowHoldersGetTheWaits();
    void onlyExplainedWaitsFold();
    void timeoutsPointToTheirCause();
    void aSampleOfThePoolBlamesNobody();
    void aMemLimitIsReplayed();
    void aLargerPoolIsReplayed();
    void aJobWaitsBehindASlowJob();
    void replaysKeepTheirLimits();
};

namespace {

constexpr const char* twoAtOnce = "number of running queries 2 is at or over limit 2 (configured statically).";
constexpr const char* poolIsFull = "Not enough aggregate memory available in pool root.bi with max mem resources "
                                   "64.00 GB. Needed 32.00 GB but only 0 was available.";

std::optional<HeldPool> heldFor(TestCase& testCase, EntityId id, Subject subject = Subject::Query) {
    const Transaction reading(testCase.database());
    return whoHeldThePool(testCase.database(), subject, id);
}

/// By the first part of their ids.
std::map<std::string, Finding> poolFindings(TestCase& testCase) {
    const Transaction reading(testCase.database());
    std::map<std::string, Finding> byType;
    for (const Finding& finding : rankFindings(testCase.database(), {}, 100).findings)
        byType[finding.id.substr(0, finding.id.find(':'))] = finding;
    return byType;
}

QString cardOf(const Finding& finding) {
    const Verdict& example = finding.example;
    return Wording::forPrograms()(Message::lines({example.message, example.advice, example.fix}));
}

/// Two queries hold the pool for 100 s. Three short ones then wait 90, 80 and 80 s.
MadePool crowdedPool(const char* reason) {
    MadePool pool;
    pool.reason = reason;
    for (const auto& [arrival, held] : {std::pair(0, 100), {0, 100}, {10, 10}, {20, 10}, {30, 10}})
        pool.submit(arrival, held);
    return pool;
}

} // namespace

void PoolTest::reasonsAreRead() {
    QVERIFY(readQueueReason(twoAtOnce).shortage == Shortage::Slots);
    QCOMPARE(readQueueReason(twoAtOnce).limit, 2);
    QCOMPARE(readQueueReason("number of running queries 20 is at or over limit 20.").limit, 20);
    QCOMPARE(readQueueReason(poolIsFull).limit, 64 * gigabyte);
    const QueueReason host = readQueueReason("Not enough memory available on host h1:27000. Needed 2.00 GB");
    QVERIFY(host.shortage == Shortage::HostMemory && !host.limit);
    QVERIFY(readQueueReason("queue is not empty (size 3)").shortage == Shortage::Unknown);
    QVERIFY(!readQueueReason("number of running queries is at or over limit ").limit);
}

void PoolTest::holdersShareTheWait() {
    TestCase testCase;
    const std::vector<EntityId> ids = crowdedPool(twoAtOnce).addTo(testCase, {0});
    const HeldPool held = heldFor(testCase, ids[4]).value();
    QCOMPARE(held.reason, twoAtOnce);
    std::map<std::string, double> shares;
    for (const PoolNeighbour& neighbour : held.neighbours)
        shares[neighbour.name] = neighbour.share * 80;
    QCOMPARE(shares["q0"], 35.0);
    QCOMPARE(shares["q2"], 5.0);
    QCOMPARE(shares["q4"], 0.0);
    QCOMPARE(held.model.value().limits.running, 2);
    const QString summary = Wording::forPrograms()(held.summary);
    QVERIFY2(summary.contains("4 other runs") && summary.contains("Missing table statistics: db.orders"),
             qPrintable(summary));
}

void PoolTest::aLongHolderIsFound() {
    MadePool pool;
    pool.running = 1;
    pool.submit(0, 36'000);
    pool.submit(35'990, 1);
    TestCase testCase;
    const HeldPool held = heldFor(testCase, pool.addTo(testCase)[1]).value();
    QCOMPARE(held.neighbours.at(0).share, 1.0);
    QVERIFY2(!held.model, "one wait cannot show a limit");
}

void PoolTest::otherPoolsAndShortWaitsAreLeftOut() {
    MadePool pool = crowdedPool("");
    pool.records[0].query.pool = "root.etl";
    pool.records[1].query.environment = "test";
    pool.records[3].query.queuedMs = 999;
    pool.records[4].query.queuedMs.reset();
    TestCase testCase;
    const std::vector<EntityId> ids = pool.addTo(testCase);
    const HeldPool held = heldFor(testCase, ids[2]).value();
    for (const PoolNeighbour& neighbour : held.neighbours)
        QVERIFY(neighbour.name != "q0" && neighbour.name != "q1");
    QVERIFY(!heldFor(testCase, ids[3]) && !heldFor(testCase, ids[4]));
}

void PoolTest::slowHoldersGetTheWaits_data() {
    QTest::addColumn<QString>("reason");
    QTest::addColumn<double>("share");
    QTest::addColumn<bool>("folds");
    QTest::newRow("a profile's reason") << twoAtOnce << 0.9 << true;
    QTest::newRow("a log with no reason") << "" << 0.9 << true;
    QTest::newRow("over half of each wait") << twoAtOnce << 0.6 << true;
    QTest::newRow("under half") << twoAtOnce << 0.49 << false;
}

void PoolTest::slowHoldersGetTheWaits() {
    QFETCH(QString, reason);
    QFETCH(double, share);
    QFETCH(bool, folds);
    TestCase testCase;
    crowdedPool(qPrintable(reason)).addTo(testCase, {0, 1}, share);
    const auto findings = poolFindings(testCase);
    const Finding& cause = findings.at("missing-table-statistics");
    QCOMPARE(findings.contains("admission-wait"), !folds);
    QCOMPARE(cause.impactMs, qRound(200 * share + (folds ? 250 : 0)) * secondMs);
    QCOMPARE(cause.symptoms.size(), folds ? 1U : 0U);
    QCOMPARE(cardOf(cause).contains("filled root.bi, where they kept 3 queries waiting"), folds);
}

void PoolTest::onlyExplainedWaitsFold() {
    MadePool pool = crowdedPool(twoAtOnce);
    for (const int arrival : {1000, 1000, 1010})
        pool.submit(arrival, 40);
    TestCase testCase;
    const std::vector<EntityId> ids = pool.addTo(testCase, {0, 1});
    const Finding wait = poolFindings(testCase).at("admission-wait");
    QCOMPARE(wait.items, std::vector{ids[7]});
    QCOMPARE(wait.worst, ids[7]);
    QCOMPARE(wait.impactMs, 30 * secondMs);
}

void PoolTest::timeoutsPointToTheirCause() {
    MadePool pool;
    pool.reason = twoAtOnce;
    pool.timeoutMs = minuteMs;
    for (const int arrival : {0, 0, 10, 20})
        pool.submit(arrival, 100);
    TestCase testCase;
    pool.addTo(testCase, {0, 1});
    const auto findings = poolFindings(testCase);
    QCOMPARE(findings.at("missing-table-statistics").impactMs, (180 + 120) * secondMs);
    const Finding& timeouts = findings.at("timeout");
    QVERIFY(!timeouts.impactMs && !timeouts.minor && timeouts.items.size() == 2);
    QVERIFY2(cardOf(timeouts).contains("Missing table statistics: db.orders"), qPrintable(cardOf(timeouts)));
}

void PoolTest::aSampleOfThePoolBlamesNobody() {
    MadePool pool = crowdedPool("number of running queries 20 is at or over limit 20.");
    TestCase testCase;
    const std::vector<EntityId> ids = pool.addTo(testCase, {0, 1});
    QVERIFY(!heldFor(testCase, ids[2]).value().model);
    const auto findings = poolFindings(testCase);
    QCOMPARE(findings.at("admission-wait").impactMs, 250 * secondMs);
    QVERIFY(!cardOf(findings.at("admission-wait")).contains("replay"));
}

void PoolTest::aMemLimitIsReplayed() {
    TestCase testCase;
    crowdedPool(poolIsFull).addTo(testCase);
    const QString card = cardOf(poolFindings(testCase).at("admission-wait"));
    QVERIFY2(card.contains("SET MEM_LIMIT=1280m;") && card.contains("no query then waits"), qPrintable(card));
}

void PoolTest::aLargerPoolIsReplayed() {
    for (const auto& [reason, words] :
         {std::pair(twoAtOnce, "run 3 queries at once"), {poolIsFull, "the pool 96 GB"}}) {
        MadePool pool = crowdedPool(reason);
        for (QueryRecord& record : pool.records)
            record.query.peakMemoryBytes = 7 * gigabyte;
        TestCase testCase;
        pool.addTo(testCase);
        const QString card = cardOf(poolFindings(testCase).at("admission-wait"));
        QVERIFY2(card.contains(words) && !card.contains("MEM_LIMIT"), qPrintable(card));
    }
}

void PoolTest::aJobWaitsBehindASlowJob() {
    MadeJob slow = madeRun("slow", 1, hourMs);
    MadeJob starved(Engine::MapReduce);
    starved.job.id = starved.job.name = "starved";
    starved.job.startMs = dayMs + 10 * minuteMs;
    Task task = madeTask(dayMs + hourMs + secondMs, minuteMs);
    task.waitMs = 50 * minuteMs;
    starved.addStage("map", {task});
    slow.job.queue = starved.job.queue = "root.etl";
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, {slow, starved});
    const HeldPool held = heldFor(testCase, ids[1], Subject::Job).value();
    QCOMPARE(held.waiter.waitMs(), 50.0 * minuteMs);
    QVERIFY(held.neighbours.at(0).name == "slow" && held.neighbours.at(0).share > 0.99);
    QVERIFY(cardOf(poolFindings(testCase).at("task-wait-time")).contains("slow held the most"));

    changeCase(testCase, [&](Database& database) {
        saveVerdicts(database, ids[0], VerdictSet::JobChecks,
                     {{.check = "disk-spillage", .result = Result::Fail, .impactMs = 40 * minuteMs}});
    });
    const auto findings = poolFindings(testCase);
    QVERIFY(!findings.contains("task-wait-time") && findings.at("disk-spillage").impactMs > 80 * minuteMs);
}

void PoolTest::replaysKeepTheirLimits() {
    QRandomGenerator random(16);
    for (int round = 0; round < 200; ++round) {
        MadePool pool;
        pool.running = random.bounded(1, 5);
        pool.timeoutMs = round % 2 == 0 ? minuteMs : dayMs;
        std::vector<PoolRun> runs;
        for (int arrival = 0; runs.size() < 40; arrival += random.bounded(1, 12)) {
            const Query& query = pool.submit(arrival, random.bounded(1, 60));
            const auto at = [&query](Figure ms) { return static_cast<double>(query.startMs.value() + ms.value()); };
            runs.push_back({.arrivalMs = at(0),
                            .admittedMs = at(query.queuedMs),
                            .releasedMs = at(query.durationMs),
                            .fate = query.error.empty() ? PoolRun::Fate::Admitted : PoolRun::Fate::TimedOut});
        }
        const QueueOutcome recorded = recordedQueue(runs);
        const auto size = static_cast<std::int64_t>(pool.running);
        if (recorded.timeouts == 0)
            QCOMPARE(replayQueue(runs, {.running = size}).errorMs, 0.0);
        QCOMPARE(replayQueue(runs, {.running = 40}).waits, 0);
        const std::vector<double> blame =
            blameForWaits(PoolSteps(runs), poolWeightsOf(runs, false), [](std::size_t) { return 1; });
        QVERIFY(std::abs(std::reduce(blame.begin(), blame.end()) - recorded.waitMs) < 1);
    }
}

PLUMBLINE_TEST(PoolTest)

} // namespace plumbline::test

#include "PoolTest.moc"
