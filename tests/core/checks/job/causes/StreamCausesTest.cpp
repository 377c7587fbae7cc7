#include "tests/core/checks/job/causes/MadeRun.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

/// A row comes in each millisecond, and each batch takes those that came since the one before it started.
MadeRun withBatches(const std::vector<std::int64_t>& durations, std::int64_t triggerMs = 2 * secondMs) {
    MadeRun made;
    Stream& stream = made.job.detail.streams.emplace_back(Stream{.id = "s", .name = "payments", .startMs = 0});
    std::int64_t rows = triggerMs;
    for (const std::int64_t ms : durations) {
        stream.batches.push_back({.id = std::ssize(stream.batches),
                                  .startMs = made.job.endMs,
                                  .durationMs = ms,
                                  .inputRows = rows,
                                  .inputRowsPerSecond = 1000,
                                  .processedRowsPerSecond = 1000 * static_cast<double>(rows) / static_cast<double>(ms),
                                  .processingMs = ms});
        rows = std::max(ms, triggerMs);
        made.idle(rows);
    }
    return made;
}

MadeRun withState(const std::vector<std::int64_t>& thousands) {
    MadeRun made = withBatches(std::vector<std::int64_t>(thousands.size(), 500));
    for (std::size_t i = 0; i < thousands.size(); ++i)
        made.job.detail.streams[0].batches[i].stateRows = 1000 * thousands[i];
    return made;
}

} // namespace

class StreamCausesTest : public QObject {
    Q_OBJECT
private slots:
    void growingBatchesFallBehind() {
        constexpr auto check = "stream-falling-behind";
        const Verdict verdict = withBatches({900, 3000, 4000, 6000, 9000}).verdict(check);
        QCOMPARE(verdict.result, Result::Fail);
        QCOMPARE(verdict.impactMs, 1000 + 3000 + 6000);
        QVERIFY(wordsOf(verdict).contains("Stream payments is falling behind"));
        QCOMPARE(withBatches({900, 3900, 4100, 5900, 6100}).result(check), "warn");
        QCOMPARE(withBatches({900, 3900, 4100, 5900, 6000}).result(check), "pass");
        QCOMPARE(withBatches({900, 3000, 4000, 6000, 9000}, minuteMs).result(check), "pass");
        QCOMPARE(withBatches({900, 5000, 5000, 5000, 5000, 5000}).result(check), "pass");
        QCOMPARE(withBatches({900, 3000, 6000, 9000, 900, 800, 900}).result(check), "pass");
        QCOMPARE(withBatches({900, 3000, 6000, 9000}).result(check), "unknown");
        QCOMPARE(MadeRun().result(check), "none");
    }

    void cappedBatchesFallBehindByTheirBacklog() {
        MadeRun made = withBatches(std::vector<std::int64_t>(12, 5000));
        for (StreamBatch& batch : made.job.detail.streams[0].batches)
            batch.backlog = 4000 * batch.id;
        QVERIFY(wordsOf(made.verdict("stream-falling-behind")).contains("left to read grew"));
        for (StreamBatch& batch : made.job.detail.streams[0].batches)
            batch.backlog = 100'000 - 4000 * batch.id;
        QCOMPARE(made.result("stream-falling-behind"), "pass");
    }

    void theAdviceFollowsThePhaseThatGrew() {
        MadeRun made = withBatches({900, 3000, 4000, 6000, 9000});
        for (StreamBatch& batch : made.job.detail.streams[0].batches) {
            batch.processingMs = 2900;
            batch.sourceMs = *batch.durationMs - 2900;
        }
        QVERIFY(wordsOf(made.verdict("stream-falling-behind")).contains("asking the source"));
    }

    void stateThatOnlyGrowsIsFlagged() {
        constexpr auto check = "stream-state-growth";
        QCOMPARE(withState({2, 3, 4, 5, 6, 7, 8, 9, 10}).result(check), "warn");
        QCOMPARE(withState({1, 2, 3, 4, 5, 6, 7, 8, 9}).result(check), "pass");
        QCOMPARE(withState({3, 4, 5, 6, 7, 8, 9, 10}).result(check), "unknown");
        QCOMPARE(withState({2, 3, 4, 5, 6, 5, 8, 9, 10, 11, 12}).result(check), "pass");
        QCOMPARE(withState({10, 50, 75, 87, 93, 96, 98, 99, 100}).result(check), "pass");
        QCOMPARE(withBatches({1, 1}).result(check), "none");
        MadeRun made = withState({2, 3, 4, 5, 6, 7, 8, 9, 10});
        Stream& stream = made.job.detail.streams[0];
        stream.batches.back().stateBytes = gigabyte;
        stream.stateOperator = "dedupe";
        QCOMPARE(made.result(check), "fail");
        QVERIFY(wordsOf(made.verdict(check)).contains("dropDuplicates"));
        stream.hasWatermark = true;
        QCOMPARE(made.result(check), "pass");
        stream.batches.back().startMs = 3 * dayMs;
        QCOMPARE(made.result(check), "fail");
    }
};

PLUMBLINE_TEST(StreamCausesTest)

} // namespace plumbline::test

#include "StreamCausesTest.moc"
