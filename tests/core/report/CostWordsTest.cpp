#include "core/report/CostWords.h"

#include "core/analysis/changes/StreamChanges.h"
#include "core/analysis/time/JobQueries.h"
#include "core/analysis/time/StageLabel.h"
#include "core/checks/job/BaselineChecks.h"
#include "core/report/Wording.h"
#include "core/store/RunLinks.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class CostWordsTest : public QObject {
    Q_OBJECT

    static QString inWords(const Message& message) { return Wording::forPrograms()(message); }

private slots:
    void taskTimeIsSplitLargestFirst() {
        Stage stage{.id = "2", .totals = {.gcMs = 12'000, .runMs = 59'000, .taskMs = 60'000}};
        QVERIFY(describeTaskTime(stage).empty());
        stage.totals.cpuMs = 15'000;
        stage.totals.fetchWaitMs = 30'000;
        QCOMPARE(inWords(describeTaskTime(stage)),
                 "Stage 2 took 1 min of task time: 50% fetching shuffle data, 25% CPU, 20% garbage collection.");
    }

    void wasteStandsBesideTime() {
        QVERIFY(describeCosts({}).empty());
        const Verdict verdict{.impactMs = 3 * hourMs, .wasteCoreMs = 417 * hourMs};
        QCOMPARE(inWords(Message::list(describeCosts(verdict))), "about 3 h lost, 417 core-hours idle");
        QCOMPARE(inWords(Message::list(describeCosts({.wasteMemoryMbMs = 2048 * (5 * minuteMs)}))),
                 "10 GB-minutes unused");
        const Job job{.detail = {.resources = {.coreMsHeld = 500 * hourMs, .coreMsUsed = 83 * hourMs}}};
        QCOMPARE(inWords(describeContext(verdict, job, {})),
                 "The job held 500 core-hours, and its tasks used 17% of that.");
        QVERIFY(describeContext(verdict, {}, {}).empty());
    }

    void aStageIsNamedByWhatItDoes() {
        Stage stage{.id = "1", .name = "parquet at NativeMethodAccessorImpl.java:0"};
        stage.operators = {{.kind = OperatorKind::Aggregation, .title = "HashAggregate"},
                           {.kind = OperatorKind::Scan, .title = "Scan parquet", .table = "sales.orders"}};
        QCOMPARE(inWords(stageLabelOf(stage)), "scan sales.orders, HashAggregate");
        stage.callSite = "save at etl.py:12";
        QCOMPARE(inWords(stageLabelOf(stage)),
                 QString::fromUtf8("scan sales.orders, HashAggregate · save at etl.py:12"));
        QVERIFY(stageLabelOf({.id = "map", .name = "Map"}).empty());
    }

    void aSlowRunExplainsNothing() {
        const Job job{.startMs = 0, .endMs = 100'000};
        const auto flagged = [](std::string_view check, std::int64_t ms) {
            return std::vector{Verdict{.check = std::string(check), .result = Result::Fail, .impactMs = ms}};
        };
        QVERIFY(oneCheckExplainsHalf(job, flagged("disk-spillage", 50'000), {}));
        QVERIFY(!oneCheckExplainsHalf(job, flagged("disk-spillage", 49'999), {}));
        QVERIFY(!oneCheckExplainsHalf(job, flagged(baselineCheckId(Metric::Duration), 90'000), {}));
        const std::vector<JobQuery> queries(2, {.flagged = flagged("small-files", 30'000)});
        QVERIFY(oneCheckExplainsHalf(job, {}, queries));
    }

    void aStreamsChangeNamesItsPhase() {
        Stream stream;
        for (std::int64_t batch = 0; batch < 40; ++batch) {
            const std::int64_t listingMs = batch < 25 ? 100 : 9'100;
            stream.batches.push_back({.id = 500 + batch,
                                      .startMs = batch * minuteMs,
                                      .durationMs = listingMs + 3'900,
                                      .inputRows = 1000,
                                      .sourceMs = listingMs,
                                      .processingMs = 3'900});
        }
        const std::vector<StreamChange> changes = detectStreamChanges(stream);
        QCOMPARE(changes.size(), 1U);
        QCOMPARE(
            inWords(changes[0].words),
            "Batch duration rose from 4 s to 13 s with batch 525. Most of the difference is in finding new input.");
        stream.batches.resize(25);
        QVERIFY(detectStreamChanges(stream).empty());
        QVERIFY(detectStreamChanges({}).empty());
    }

    void aQueryLinksToTheAttemptThatRanIt() {
        const MadeJob first = madeRun("etl", 0, hourMs);
        const MadeJob second = madeRun("etl", 1, hourMs);
        TestCase testCase;
        const std::vector<EntityId> jobs = addJobs(testCase, {first, second});
        changeCase(testCase, [](Database& database) { database.execute("UPDATE jobs SET job_id = 'app'"); });
        const auto jobsAt = [&](std::int64_t startMs) {
            return jobsOfQuery(testCase.database(), {.id = "app/0", .startMs = startMs, .jobIds = {"app"}});
        };
        QVERIFY(jobsAt(minuteMs) == std::vector{jobs[0]});
        QVERIFY(jobsAt(dayMs + minuteMs) == std::vector{jobs[1]});
    }
};

PLUMBLINE_TEST(CostWordsTest)

} // namespace plumbline::test

#include "CostWordsTest.moc"
