#include "core/base/Strings.h"
#include "core/checks/query/QueryChecks.h"
#include "core/report/Wording.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"
#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/MadeSparkQuery.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <algorithm>

namespace plumbline::test {

/// The plan checks on Spark's queries. QueryChecksTest has them on Impala's.
class PlanChecksTest : public QObject {
    Q_OBJECT
private slots:
    void limits_data();
    void limits();
    void advice_data();
    void advice();
    void verdictSaysWhereAndWhatItWins();
    void failedBroadcastIsTheCause();
    void olderCaseAsksForTheBundle();
    void realRuns_data();
    void realRuns();
};

namespace {

using Node = MadePlanNode;
using SparkQuery = MadeSparkQuery;

SparkQuery scanningFiles(std::int64_t files, std::int64_t bytes, std::int64_t ms = 9000) {
    return {madeScan("orders", 1000)
                .with("number of files read", files)
                .with("size of files read", bytes)
                .with("scan time", ms)};
}

SparkQuery writingFiles(std::int64_t files, std::int64_t bytes, std::int64_t partitions = 10) {
    return {{"Execute InsertIntoHadoopFsRelationCommand",
             "/lake/totals, false, [day#3, shop#4], Parquet, [path=/lake/totals]",
             {{"number of written files", files},
              {"written output", bytes},
              {"number of dynamic part", partitions},
              {outputRows, 1000}},
             {{"WriteFiles", "", {}, {madeScan("orders", 1000)}}}}};
}

SparkQuery filtering(std::int64_t read, std::int64_t kept, const std::string& partitionFilters = "[isnotnull(day#3)]",
                     std::int64_t partitions = 60) {
    Node scan = madeScan("orders", read).with("number of partitions read", partitions);
    scan.metadata["DataFilters"] = "[isnotnull(id#1L), (id#1L > 7)]";
    scan.metadata["PartitionFilters"] = partitionFilters;
    return {{"Filter", "(id#1L > 7)", {{outputRows, kept}}, {{"ColumnarToRow", "", {{outputRows, read}}, {scan}}}}};
}

SparkQuery mergingSides(std::int64_t leftBytes, std::int64_t rightBytes, const std::string& type = "Inner") {
    const auto sorted = [](const Node& input) { return Node{"Sort", "[id#1L ASC]", {{"sort time", 0}}, {input}, 2}; };
    const Node left = madeShuffle(madeScan("orders", leftBytes / 100), leftBytes, 0);
    const Node right = madeShuffle(madeScan("stores", 200).with("size of files read", megabyte), rightBytes, 1);
    return {{"SortMergeJoin", "[id#1L], [id#9L], " + type, {{outputRows, 1000}}, {sorted(left), sorted(right)}, 2},
            {5000, 100, 4900}};
}

SparkQuery joining(const std::string& name, const std::string& arguments, std::int64_t left, std::int64_t right,
                   std::int64_t rows, std::int64_t broadcastBytes = megabyte) {
    return {{name,
             arguments,
             {{outputRows, rows}},
             {madeScan("orders", left).inStage(1), madeBroadcast(madeScan("stores", right), broadcastBytes, 0)},
             1},
            {100, 9900}};
}

SparkQuery hashing(std::int64_t left, std::int64_t right, std::int64_t rows, std::int64_t broadcastBytes = megabyte) {
    return joining("BroadcastHashJoin", "[id#1L], [id#9L], Inner, BuildRight, false", left, right, rows,
                   broadcastBytes);
}

SparkQuery looping(std::int64_t left, std::int64_t right,
                   const std::string& condition = ", ((a#1 = a#2) OR (b#3 = b#4))") {
    return joining("BroadcastNestedLoopJoin", "BuildRight, Inner" + condition, left, right, 10);
}

SparkQuery broadcasting(std::int64_t bytes, std::int64_t buildMs = 10'000) {
    SparkQuery query = hashing(1000, 1000, 1000, bytes);
    query.plan.children[1].metrics["time to build"] = query.driverMs = buildMs;
    return query;
}

SparkQuery callingPython(std::int64_t pythonMs, const std::string& name = "BatchEvalPython", std::int64_t rows = 1000) {
    const Node python{name,
                      "[clean(note#2)#8], [pythonUDF0#9]",
                      {{outputRows, rows}, {"time to run Python workers", pythonMs}},
                      {madeScan("orders", rows).with("scan time", 0)}};
    return {{"Project", "[upper(pythonUDF0#9)]", {}, {python}}};
}

SparkQuery changed(SparkQuery query, const std::function<void(SparkQuery&)>& change) {
    change(query);
    return query;
}

SparkQuery withThreshold(SparkQuery query, const std::string& threshold) {
    query.settings["spark.sql.autoBroadcastJoinThreshold"] = threshold;
    return query;
}

std::optional<Verdict> verdictOfSparkQuery(const SparkQuery& query, std::string_view check) {
    ImportedLogs logs(query.log());
    Database& database = logs.store.database();
    for (Verdict& verdict : loadVerdicts(database, findQueries(database, "app-1:1").at(0)))
        if (verdict.check == check)
            return std::move(verdict);
    return std::nullopt;
}

QString worded(const Message& message) {
    return Wording::forPrograms()(message);
}

struct PlanLimitCase {
    const char* check;
    const char* name;
    SparkQuery query;
    std::optional<Result> expected; ///< nothing if the check is left out
};

std::vector<PlanLimitCase> fileLimitCases() {
    using enum Result;
    return {
        {"small-files", "100 files", scanningFiles(100, megabyte), Pass},
        {"small-files", "101 files", scanningFiles(101, megabyte), Fail},
        {"small-files", "3 MB each", scanningFiles(1000, 3000 * megabyte), Pass},
        {"small-files", "smaller", scanningFiles(1000, 2999 * megabyte), Fail},
        {"small-files", "under a second", scanningFiles(4000, 0, 1000), Pass},
        {"small-files", "a second and a tenth", scanningFiles(4000, 0, 1001), Warn},
        {"small-files", "under a quarter", scanningFiles(4000, 0, 2500), Warn},
        {"small-files", "a quarter", scanningFiles(4000, 0, 2501), Fail},
        {"small-files", "under a tenth", changed(scanningFiles(4000, 0), [](SparkQuery& q) { q.driverMs = 81'000; }),
         Pass},
        {"small-files", "missing", scanningFiles(-1, megabyte), Unknown},
        {"small-insert-files", "100 files", writingFiles(100, megabyte), Pass},
        {"small-insert-files", "101 files", writingFiles(101, megabyte), Fail},
        {"small-insert-files", "3 MB each", writingFiles(1000, 3000 * megabyte), Pass},
        {"small-insert-files", "smaller", writingFiles(1000, 2999 * megabyte), Fail},
        {"small-insert-files", "other work",
         changed(writingFiles(101, megabyte), [](SparkQuery& q) { q.stageMs = {hourMs}; }), Pass},
        {"small-insert-files", "missing", writingFiles(1000, -1), Unknown},
        {"insufficient-partitioning", "few rows", filtering(999'999, 1), Pass},
        {"insufficient-partitioning", "under 90%", filtering(1'000'000, 100'001), Pass},
        {"insufficient-partitioning", "at both", filtering(1'000'000, 100'000), Fail},
        {"insufficient-partitioning", "pruned", filtering(1'000'000, 1, "[(day#3 > 2024-01-01)]"), Pass},
        {"insufficient-partitioning", "pruned at run time",
         filtering(1'000'000, 1, "[dynamicpruningexpression(day#3 IN x#7)]"), Pass},
        {"insufficient-partitioning", "one partition", filtering(1'000'000, 1, "[]", 1), std::nullopt},
        {"insufficient-partitioning", "missing", filtering(1'000'000, -1), Unknown},
    };
}

std::vector<PlanLimitCase> joinLimitCases() {
    using enum Result;
    return {
        {"missed-broadcast", "10 MB", mergingSides(gigabyte, 10 * megabyte), Pass},
        {"missed-broadcast", "less", mergingSides(gigabyte, 10 * megabyte - 1), Fail},
        {"missed-broadcast", "99 MB beside under 10 GB", mergingSides(10 * gigabyte - 1, 99 * megabyte), Pass},
        {"missed-broadcast", "99 MB beside 10 GB", mergingSides(10 * gigabyte, 99 * megabyte), Fail},
        {"missed-broadcast", "100 MB beside 10 GB", mergingSides(10 * gigabyte, 100 * megabyte), Pass},
        {"missed-broadcast", "both small", mergingSides(9 * megabyte, kilobyte), Pass},
        {"missed-broadcast", "the other side is kept", mergingSides(gigabyte, kilobyte, "LeftOuter"), Fail},
        {"missed-broadcast", "the small side is kept", mergingSides(gigabyte, kilobyte, "RightOuter"), Pass},
        {"missed-broadcast", "both are kept", mergingSides(gigabyte, kilobyte, "FullOuter"), Pass},
        {"missed-broadcast", "missing", mergingSides(gigabyte, -1), Unknown},
        {"large-broadcast", "1 GB", broadcasting(gigabyte), Pass},
        {"large-broadcast", "more", broadcasting(gigabyte + 1), Fail},
        {"large-broadcast", "quickly built", broadcasting(gigabyte + 1, 999), Pass},
        {"large-broadcast", "missing", broadcasting(-1), Unknown},
        {"nested-loop-join", "10 million pairs", looping(10'000, 1000), Pass},
        {"nested-loop-join", "more", looping(10'001, 1000), Fail},
        {"nested-loop-join", "99 rows", looping(100'000'000, 99), Pass},
        {"nested-loop-join", "100 rows", looping(100'000'000, 100), Fail},
        {"nested-loop-join", "missing", looping(-1, 1000), Unknown},
        {"exploding-join", "under 10 times", hashing(100'001, 10, 1'000'000), Pass},
        {"exploding-join", "under a million", hashing(10, 10, 999'999), Pass},
        {"exploding-join", "at both", hashing(10, 100'000, 1'000'000), Fail},
        {"exploding-join", "missing", hashing(10, 10, -1), Unknown},
        {"python-udf", "under a second", callingPython(1333), Pass},
        {"python-udf", "a second", callingPython(1334), Warn},
        {"python-udf", "a quarter", callingPython(3334), Fail},
        {"python-udf", "not timed before Spark 4.1", callingPython(-1), Fail},
        {"python-udf", "with Arrow", callingPython(9000, "ArrowEvalPython"), Pass},
        {"python-udf", "missing", callingPython(9000, "BatchEvalPython", -1), Unknown},
    };
}

const std::vector<PlanLimitCase>& planLimitCases() {
    static const auto all = [] {
        std::vector<PlanLimitCase> cases = fileLimitCases();
        std::ranges::move(joinLimitCases(), std::back_inserter(cases));
        return cases;
    }();
    return all;
}

struct PlanAdviceCase {
    const char* check;
    const char* name;
    SparkQuery query;
    const char* fix;
    const char* inAdvice;
};

const std::vector<PlanAdviceCase>& planAdviceCases() {
    const auto inDelta = [](const std::string& name, const std::string& path) {
        return changed(scanningFiles(4000, megabyte), [&](SparkQuery& q) {
            q.plan.name = name;
            q.plan.metadata["Location"] = "PreparedDeltaFileIndex(1 paths)[" + path + "]";
        });
    };
    const auto inSql = [](SparkQuery& q) { q.description = "INSERT INTO totals SELECT * FROM orders"; };
    const auto largeFiles = [](SparkQuery& q) {
        q.plan.children[1].children[0].children[0].metrics["size of files read"] = gigabyte;
    };
    static const std::vector<PlanAdviceCase> cases{
        {"small-files", "a folder", scanningFiles(4000, megabyte), "", "new folder"},
        {"small-files", "a Delta table", inDelta("Scan parquet shop.order", "dbfs:/a/b"), "OPTIMIZE shop.`order`;", ""},
        {"small-files", "a Delta path", inDelta("Scan parquet ", "dbfs:/a/b"), "OPTIMIZE delta.`dbfs:/a/b`;", ""},
        {"small-files", "a path cut short", inDelta("Scan parquet ", "dbfs:/a/b..."), "", "OPTIMIZE"},
        {"small-files",
         "a file a partition",
         {scanningFiles(4000, megabyte).plan.with("number of partitions read", 4000)},
         "",
         "coarsely"},
        {"small-insert-files", "partitioned", writingFiles(2000, megabyte), R"(.repartition(col("day"), col("shop")))",
         ""},
        {"small-insert-files", "in SQL", changed(writingFiles(2000, megabyte), inSql), "DISTRIBUTE BY day, shop", ""},
        {"small-insert-files", "not partitioned", writingFiles(2000, gigabyte, 0), ".repartition(8)", ""},
        {"small-insert-files", "a file a partition", writingFiles(2000, megabyte, 2000), "", "too many partitions"},
        {"insufficient-partitioning", "the column", filtering(1'000'000, 1), "", "partitioned by day,"},
        {"missed-broadcast", "forbidden", withThreshold(mergingSides(gigabyte, kilobyte), "-1"),
         "--conf spark.sql.autoBroadcastJoinThreshold=10m", "=-1"},
        {"missed-broadcast", "allowed", mergingSides(gigabyte, kilobyte), "", "shop.stores in broadcast()"},
        {"missed-broadcast", "the default would not act",
         changed(withThreshold(mergingSides(gigabyte, kilobyte), "-1"), largeFiles), "", "broadcast()"},
        {"large-broadcast", "a high threshold", withThreshold(broadcasting(2 * gigabyte), "1g"),
         "--conf spark.sql.autoBroadcastJoinThreshold=10m", ""},
        {"large-broadcast", "only a hint can", withThreshold(broadcasting(2 * gigabyte), "-1"), "", "the code asks"},
        {"nested-loop-join", "an OR", looping(100'000, 1000), "", "UNION ALL"},
        {"nested-loop-join", "a range", looping(100'000, 1000, ", ((a#1 >= a#2) AND (a#1 < b#4))"), "", "buckets"},
        {"nested-loop-join", "no condition", looping(100'000, 1000, ""), "", "no condition"},
        {"exploding-join", "the keys", hashing(1000, 1000, 1'000'000), "", "values of id occur"},
        {"python-udf", "the function", callingPython(9000), "", "Write clean with"},
    };
    return cases;
}

} // namespace

void PlanChecksTest::limits_data() {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const PlanLimitCase& row : planLimitCases())
        QTest::addRow("%s: %s", row.check, row.name) << index++;
}

void PlanChecksTest::limits() {
    QFETCH(int, index);
    const PlanLimitCase& row = planLimitCases().at(static_cast<std::size_t>(index));
    const std::optional<Verdict> verdict = verdictOfSparkQuery(row.query, row.check);
    QCOMPARE(verdict.has_value(), row.expected.has_value());
    if (!verdict)
        return;
    QVERIFY2(verdict->result == row.expected,
             qPrintable(toQString(nameOf(verdict->result)) + ": " + worded(verdict->message)));
    QCOMPARE(verdict->failsInStrictMode, verdict->result == Result::Fail);
    QCOMPARE(!verdict->advice.empty(), isFlagged(verdict->result));
    QCOMPARE(verdict->impactMs.has_value(), isFlagged(verdict->result));
}

void PlanChecksTest::advice_data() {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const PlanAdviceCase& row : planAdviceCases())
        QTest::addRow("%s: %s", row.check, row.name) << index++;
}

void PlanChecksTest::advice() {
    QFETCH(int, index);
    const PlanAdviceCase& row = planAdviceCases().at(static_cast<std::size_t>(index));
    const Verdict verdict = verdictOfSparkQuery(row.query, row.check).value();
    QVERIFY(isFlagged(verdict.result));
    QCOMPARE(worded(verdict.fix), row.fix);
    QVERIFY2(worded(verdict.advice).contains(row.inAdvice), qPrintable(worded(verdict.advice)));
}

void PlanChecksTest::verdictSaysWhereAndWhatItWins() {
    const Verdict verdict = verdictOfSparkQuery(mergingSides(gigabyte, kilobyte), "missed-broadcast").value();
    QCOMPARE(worded(verdict.message), "SortMergeJoin shuffled 1 GB of shop.orders to join it with 1 KB of shop.stores. "
                                      "The query was run by save at etl.py:12.");
    QCOMPARE(verdict.evidence.operatorId, 0);
    QCOMPARE(verdict.evidence.callSite, "save at etl.py:12");
    QCOMPARE(verdict.evidence.stage, "0");
    QCOMPARE(verdict.evidence.otherStages, std::vector<std::string>{"2"});
    // Of 10 s, both scans and half of the merge remain.
    QVERIFY2(verdict.impactMs > 8500 && verdict.impactMs < 9800, qPrintable(QString::number(*verdict.impactMs)));
}

void PlanChecksTest::failedBroadcastIsTheCause() {
    const auto failingWith = [](const std::string& error) {
        SparkQuery query = hashing(-1, 1000, -1, -1);
        query.plan.children[0].metrics.clear();
        query.plan.children[1].metrics.clear();
        query.stageMs = {2000};
        query.error = error;
        return verdictOfSparkQuery(query, "large-broadcast").value();
    };
    const Verdict refused = failingWith("Cannot broadcast the table that is larger than 8GB: 9 GB");
    QVERIFY(refused.result == Result::Fail && refused.causedFailure);
    QVERIFY(worded(refused.message).contains("shop.stores is too large"));
    QCOMPARE(refused.evidence.stage, "0");
    QVERIFY(worded(failingWith("Could not execute broadcast in 300 secs.").advice).contains("broadcastTimeout"));
    QVERIFY(!failingWith("java.io.FileNotFoundException: /lake/stores/0.parquet").causedFailure);
}

void PlanChecksTest::olderCaseAsksForTheBundle() {
    QueryRecord record = ImportedLogs(mergingSides(gigabyte, kilobyte).log()).query("app-1:1");
    record.plan->spark->lacksMetrics = true;
    const std::vector<Verdict> verdicts = checkQuery(record.query, *record.plan, {});
    QCOMPARE(verdicts.size(), 4U); // of its scans and its join
    for (const Verdict& verdict : verdicts)
        QVERIFY2(verdict.result == Result::Unknown && worded(verdict.message).contains("Import the bundle again"),
                 verdict.check.c_str());
}

void PlanChecksTest::realRuns_data() {
    QTest::addColumn<QString>("check");
    QTest::addColumn<QString>("named");
    QTest::addColumn<int>("gainedMs"); // by the mended twin, or the whole of a query that failed
    QTest::newRow("tiny-files-read") << "small-files" << "default.meter_readings" << 13'623;
    QTest::newRow("tiny-files-written") << "small-insert-files" << "store_ledger" << 11'414;
    QTest::newRow("no-partition-pruning") << "insufficient-partitioning" << "default.sales" << 2843;
    QTest::newRow("missed-broadcast") << "missed-broadcast" << "default.stores" << 3449;
    QTest::newRow("nested-loop-join") << "nested-loop-join" << "default.accounts" << 4543;
    QTest::newRow("exploding-join") << "exploding-join" << "visits" << 5059;
    QTest::newRow("python-udf") << "python-udf" << "function reference" << 3938;
    QTest::newRow("broadcast-failure") << "large-broadcast" << "orders" << 1137;
}

void PlanChecksTest::realRuns() {
    const auto flaggedIn = [](const char* twin) {
        ImportedLogs logs(readFile(dataPath(QString("spark/plans/%1-%2.zstd").arg(QTest::currentDataTag(), twin))));
        std::vector<Verdict> flagged;
        for (const EntityId id : queriesStartedIn(logs.store.database(), {}))
            std::ranges::copy_if(loadVerdicts(logs.store.database(), id), std::back_inserter(flagged), isFlagged,
                                 &Verdict::result);
        return flagged;
    };
    QFETCH(QString, named);
    QFETCH(int, gainedMs);
    const std::vector<Verdict> slow = flaggedIn("slow");
    QCOMPARE(slow.size(), 1U);
    QTEST(toQString(slow[0].check), "check");
    QVERIFY2(worded(slow[0].message).contains(named), qPrintable(worded(slow[0].message)));
    QVERIFY2(slow[0].impactMs > gainedMs * 6 / 10 && slow[0].impactMs < gainedMs * 14 / 10,
             qPrintable(QString::number(*slow[0].impactMs)));
    QVERIFY(!slow[0].evidence.stage.empty());
    QVERIFY(flaggedIn("mended").empty());
}

PLUMBLINE_TEST(PlanChecksTest)

} // namespace plumbline::test

#include "PlanChecksTest.moc"
