#include "tests/core/checks/job/causes/MadeRun.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class HadoopCausesTest : public QObject {
    Q_OBJECT
private slots:
    void heavyKey_data();
    void heavyKey();
    void aHeavyKeyIsMendedByItsOperator();
    void moreReducersNeedMoreKeys();
    void manySmallMapsAreGrouped();
    void shuffleBound_data();
    void shuffleBound();
    void aRawShuffleIsCompressed();
};

namespace {

/// Hive on Tez: a map of 10 s over db.orders, and then these reducers.
MadeRun hiveRun(const std::vector<std::int64_t>& reducerSeconds, std::int64_t bytesEach = 100 * megabyte) {
    MadeRun made(8, Engine::Tez);
    made.job.engine = Engine::Hive;
    made.job.detail.settings = {{"hive.tez.container.size", "4096"}};
    made.addStage("Map 1", {madeTask(0, 10 * secondMs)}).operators = {
        {.kind = OperatorKind::Scan, .title = "TableScan", .table = "db.orders"}};
    std::vector<Task> reducers;
    for (const std::int64_t seconds : reducerSeconds)
        reducers.emplace_back(madeTask(10 * secondMs, seconds * secondMs)).shuffleReadBytes = bytesEach;
    made.addStage("Reducer 2", std::move(reducers)).parents = {"Map 1"};
    return made;
}

constexpr ReduceKeys oneHeavyKey{.all = 4000,
                                 .busiestTask = 3,
                                 .busiestRows = 9'000'000,
                                 .busiestKeys = 1000,
                                 .usualRows = 1'000'000,
                                 .usualKeys = 1000};

StageOperator groupingBy(const std::string& detail) {
    return {.kind = OperatorKind::Aggregation, .title = "Group By Operator", .detail = detail};
}

void timeTheShuffle(MadeRun& made, Figure fetchMs, Figure cpuMs) {
    made.job.totals.fetchWaitMs = made.stages[1].totals.fetchWaitMs = fetchMs;
    made.job.totals.cpuMs = made.stages[1].totals.cpuMs = cpuMs;
}

} // namespace

void HadoopCausesTest::heavyKey_data() {
    QTest::addColumn<int>("rows");
    QTest::addColumn<int>("keys");
    QTest::addColumn<int>("usualRows");
    QTest::addColumn<int>("seconds");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char* name, int rows, int keys, int usualRows, int seconds, const char* expected) {
        QTest::newRow(name) << rows << keys << usualRows << seconds << QByteArray(expected);
    };
    row("twice the rows from as many keys", 2'000'000, 1000, 1'000'000, 300, "fail");
    row("a row fewer", 1'999'999, 900, 1'000'000, 300, "pass");
    row("the rows come with their keys", 9'000'000, 9000, 1'000'000, 300, "pass");
    row("at the floor", 100'000, 1000, 1000, 300, "fail");
    row("under the floor", 99'999, 1000, 1000, 300, "pass");
    row("a little slower", 9'000'000, 1000, 1'000'000, 125, "warn");
    row("no slower", 9'000'000, 1000, 1'000'000, 101, "pass");
    row("no counter", 0, 0, 0, 300, "unknown");
}

void HadoopCausesTest::heavyKey() {
    QFETCH(int, rows);
    QFETCH(int, keys);
    QFETCH(int, usualRows);
    QFETCH(int, seconds);
    MadeRun made = hiveRun({100, 100, 100, seconds});
    if (keys > 0)
        made.stages[1].reduceKeys = ReduceKeys{keys + 3000, 3, rows, keys, usualRows, 1000};
    QTEST(made.result("heavy-key"), "expected");
    QCOMPARE(MadeRun().busyUntil(minuteMs).result("heavy-key"), "none");
}

void HadoopCausesTest::aHeavyKeyIsMendedByItsOperator() {
    const auto wordsWith = [](const StageOperator& node) {
        MadeRun made = hiveRun({100, 100, 100, 900});
        made.stages[1].reduceKeys = oneHeavyKey;
        made.stages[1].operators = {node};
        return wordsOf(made.verdict("heavy-key"));
    };
    const QString join = wordsWith({.kind = OperatorKind::Join, .title = "Merge Join Operator", .shuffledJoin = true});
    for (const char* part : {"Merge Join Operator on db.orders", "more reducers would not help", "UNION ALL"})
        QVERIFY2(join.contains(part) && !join.contains("SET"), qPrintable(join));
    QVERIFY(wordsWith(groupingBy("collect_set(a) GROUP BY k")).contains("SET hive.groupby.skewindata=true;"));
    QVERIFY(!wordsWith(groupingBy("count(DISTINCT a), count(DISTINCT b) GROUP BY k")).contains("skewindata"));
}

void HadoopCausesTest::moreReducersNeedMoreKeys() {
    const auto wordsWith = [](std::int64_t keys, const char* detail) {
        MadeRun made = hiveRun({900}, 4 * gigabyte);
        made.stages[1].reduceKeys = ReduceKeys{.all = keys, .busiestRows = 9'000'000, .busiestKeys = keys};
        made.stages[1].operators = {groupingBy(detail)};
        return wordsOf(made.verdict("too-few-tasks"));
    };
    QVERIFY(wordsWith(5000, "sum(a) GROUP BY k").contains("SET mapreduce.job.reduces=16;"));
    QVERIFY(wordsWith(3, "sum(a) GROUP BY k").contains("SET mapreduce.job.reduces=3;"));
    QVERIFY(wordsWith(1, "sum(a) GROUP BY k").contains("would stay idle"));
    const QString whole = wordsWith(5000, "count(DISTINCT a)");
    QVERIFY2(whole.contains("over all rows runs in one reducer") && !whole.contains("SET"), qPrintable(whole));
}

void HadoopCausesTest::manySmallMapsAreGrouped() {
    MadeRun made(8, Engine::Tez);
    made.job.engine = Engine::Hive;
    made.run({.tasks = 2000, .ms = 1200, .inputBytes = megabyte});
    const QString words = wordsOf(made.verdict("too-many-tasks"));
    QVERIFY2(words.contains("SET tez.grouping.min-size=134217728;"), qPrintable(words));
}

void HadoopCausesTest::shuffleBound_data() {
    QTest::addColumn<int>("seconds");
    QTest::addColumn<int>("fetchMs");
    QTest::addColumn<int>("cpuMs");
    QTest::addColumn<QByteArray>("expected");
    QTest::newRow("most of the time") << 100 << 90'000 << 10'000 << QByteArray("fail");
    QTest::newRow("half") << 100 << 50'000 << 10'000 << QByteArray("warn");
    QTest::newRow("under half") << 100 << 49'000 << 10'000 << QByteArray("pass");
    QTest::newRow("at the floor") << 11 << 10'000 << 1000 << QByteArray("warn");
    QTest::newRow("under the floor") << 11 << 9999 << 1000 << QByteArray("pass");
    QTest::newRow("busy merging") << 100 << 90'000 << 80'000 << QByteArray("pass");
    QTest::newRow("no timer") << 100 << -1 << 10'000 << QByteArray("unknown");
    QTest::newRow("no CPU time") << 100 << 90'000 << -1 << QByteArray("unknown");
}

void HadoopCausesTest::shuffleBound() {
    QFETCH(int, seconds);
    QFETCH(int, fetchMs);
    QFETCH(int, cpuMs);
    MadeRun made = hiveRun({seconds, seconds});
    timeTheShuffle(made, fetchMs < 0 ? Figure() : 2 * fetchMs, cpuMs < 0 ? Figure() : 2 * cpuMs);
    QTEST(made.result("shuffle-bound"), "expected");
}

void HadoopCausesTest::aRawShuffleIsCompressed() {
    for (const int ratio : {1, 3}) {
        MadeRun made = hiveRun({100, 100}, gigabyte);
        timeTheShuffle(made, 180'000, 10'000);
        made.stages[1].counters = {{"TaskCounter", "SHUFFLE_BYTES_DECOMPRESSED", gigabyte * 2 * ratio}};
        QCOMPARE(wordsOf(made.verdict("shuffle-bound")).contains("SET tez.runtime.compress=true;"), ratio == 1);
    }
}

PLUMBLINE_TEST(HadoopCausesTest)

} // namespace plumbline::test

#include "HadoopCausesTest.moc"
