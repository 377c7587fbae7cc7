#include "core/checks/query/QueryChecks.h"
#include "core/report/Wording.h"
#include "tests/support/ReadProfile.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <map>
#include <set>

namespace plumbline::test {

class QueryChecksTest : public QObject {
    Q_OBJECT
private slots:
    void healthyQueryPassesEverything();
    void limits_data();
    void limits();
    void everyCheckIsTestedBothWaysAndWithoutItsCounter();
    void adviceIsReadyToCopy();
    void memoryAdviceStartsFromTheLimit();
    void settingsAreOfferedOnlyWhereTheyAct();
    void idleClientDoesNotDiluteShares();
    void slowScanSaysWhatBoundIt();
    void changedLimitsApply();
    void checksThatCannotApplyAreLeftOut();
};

namespace {

using enum Result;
using Made = MadeProfile;

struct LimitCase {
    const char* check;
    const char* name;
    Made profile;
    Result normal;
    std::optional<Result> strict; ///< if it differs
};

// The healthy query takes 10 s. Operators 0, 2, 3, 5, 6 and 7 have three instances.
constexpr auto ordersScan = "SCAN_NODE (id=0)";
constexpr auto joinNode = "JOIN_NODE";
constexpr auto joinBuilder = "Hash Join Builder";
constexpr auto preaggregation = "AGGREGATION_NODE (id=3)";

Made waitingForFilters(const std::string& wait) {
    return Made().info(ordersScan, "Runtime filters",
                       "Not all filters arrived (arrived: [], missing [0]), waited for " + wait +
                           ". Arrival delay: 9s000ms.");
}

Made sorting(std::int64_t rowsEach, std::int64_t ms) {
    return Made().set("AGGREGATION_NODE (id=6)", "RowsReturned", rowsEach).ownTime("SORT_NODE", ms);
}

Made sending(std::int64_t bytes, std::int64_t speed) {
    return Made().set("dst_id=4", "TotalBytesSent", bytes).set("dst_id=4", "NetworkThroughput", speed);
}

Made peaking(const std::string& peak, std::int64_t estimate) {
    return Made()
        .info("Execution Profile", "Per Node Peak Memory Usage", "a:1(1.00 MB) b:1(" + peak + ")")
        .info("Summary", "Estimated Per-Host Mem", std::to_string(estimate));
}

std::vector<LimitCase> scanCases() {
    const auto reading = [](std::int64_t read, std::int64_t returned) {
        return Made().set("SCAN_NODE (id=1)", "RowsRead", read).set("SCAN_NODE (id=1)", "RowsReturned", returned);
    };
    const auto skewed = [](std::int64_t others, std::int64_t most) {
        return Made().set(ordersScan, "BytesRead", others * megabyte).set(ordersScan, "BytesRead", most * megabyte, 1);
    };
    const auto remote = [](std::int64_t read, std::int64_t local) {
        return Made()
            .set("SCAN_NODE (id=1)", "BytesRead", read * megabyte)
            .set("SCAN_NODE (id=1)", "BytesReadLocal", local * megabyte);
    };
    const auto rejecting = [](std::int64_t rows) {
        return waitingForFilters("1s000ms").set("Filter 0", "Rows rejected", rows);
    };
    return {
        {"bytes-read-skew", "twice", skewed(200, 400), Pass},
        {"bytes-read-skew", "over twice, 99 MB more", skewed(50, 149), Warn, Fail},
        {"bytes-read-skew", "100 MB more", skewed(50, 150), Fail},
        {"bytes-read-skew", "missing", Made().drop(ordersScan, "BytesRead"), Unknown},
        {"insufficient-partitioning", "few rows", reading(7'999'999, 1), Pass},
        {"insufficient-partitioning", "under 90%", reading(8'000'000, 800'001), Pass},
        {"insufficient-partitioning", "at both", reading(8'000'000, 800'000), Fail},
        {"insufficient-partitioning", "missing", Made().drop(ordersScan, "RowsRead"), Unknown},
        {"many-materialized-columns", "15", Made().set(ordersScan, "NumColumns", 15), Pass},
        {"many-materialized-columns", "16", Made().set(ordersScan, "NumColumns", 16, 2), Fail},
        {"many-materialized-columns", "ORC",
         Made().set(ordersScan, "NumColumns", 16).info(ordersScan, "File Formats", "ORC/NONE:2"), Pass},
        {"many-materialized-columns", "no format named",
         Made().set(ordersScan, "NumColumns", 16).drop(ordersScan, "File Formats"), Fail},
        {"many-materialized-columns", "missing", Made().drop(ordersScan, "NumColumns"), Unknown},
        {"slow-hdfs-scan", "at the rate, the wait aside", waitingForFilters("3s000ms").ownTime(ordersScan, 13'000),
         Pass},
        {"slow-hdfs-scan", "under the floor", Made().ownTime(ordersScan, 10'119), Pass, Fail},
        {"slow-hdfs-scan", "under a second", Made().ownTime(ordersScan, 11'019), Warn, Fail},
        {"slow-hdfs-scan", "a second", Made().ownTime(ordersScan, 11'020), Fail},
        {"slow-hdfs-scan", "only footers", Made().ownTime(ordersScan, 9000).set(ordersScan, "RowsRead", 0), Pass},
        {"slow-hdfs-scan", "missing", Made().drop(ordersScan, "RowsRead"), Unknown},
        {"remote-reads", "under 20%", remote(501, 401), Pass},
        {"remote-reads", "under 100 MB", remote(99, 0), Pass},
        {"remote-reads", "at both", remote(500, 400), Warn},
        {"remote-reads", "costly", remote(500, 0).ownTime("SCAN_NODE (id=1)", 2000), Fail},
        {"remote-reads", "S3", remote(500, 0).inPlan("01:SCAN HDFS", "01:SCAN S3"), Pass},
        {"remote-reads", "missing", Made().drop(ordersScan, "BytesReadLocal"), Unknown},
        {"small-files", "999", Made().inPlan("files=60 size=7.50GB", "files=999 size=1.00MB"), Pass},
        {"small-files", "8 MB", Made().inPlan("files=60 size=7.50GB", "files=1024 size=8.00GB"), Pass},
        {"small-files", "smaller", Made().inPlan("files=60", "files=1000"), Warn},
        {"small-files", "missing", Made().inPlan("files=60 ", ""), Unknown},
        {"runtime-filter-wait", "under 20%", waitingForFilters("1s999ms"), Pass},
        {"runtime-filter-wait", "20%", waitingForFilters("2s000ms"), Fail},
        {"runtime-filter-wait", "missing", Made().drop(ordersScan, "Runtime filters"), Unknown},
        {"runtime-filter-ineffective", "10%", rejecting(100'000), Pass},
        {"runtime-filter-ineffective", "less", rejecting(99'999), Warn},
        {"runtime-filter-ineffective", "a file rejected", rejecting(0).set("Filter 0", "Files rejected", 1, 0), Pass},
        {"runtime-filter-ineffective", "no wait", Made().set("Filter 0", "Rows rejected", 0), Pass},
        {"runtime-filter-ineffective", "missing", Made().drop("Filter 0", "Rows processed"), Unknown},
    };
}

std::vector<LimitCase> operatorCases() {
    const auto writing = [](std::int64_t files, std::int64_t mb) {
        return Made().insert().set("TableSink", "FilesCreated", files).set("TableSink", "BytesWritten", mb * megabyte);
    };
    return {
        {"slow-aggregate", "at the rate", Made().ownTime(preaggregation, 1000), Pass},
        {"slow-aggregate", "under the floor", Made().ownTime(preaggregation, 1099), Pass, Fail},
        {"slow-aggregate", "at the floor", Made().ownTime(preaggregation, 1100), Warn, Fail},
        {"slow-aggregate", "a second", Made().ownTime(preaggregation, 2000), Fail},
        {"slow-aggregate", "missing", Made().drop(joinNode, "RowsReturned"), Unknown},
        {"slow-sorting-speed", "at the rate", sorting(1'000'000, 100), Pass},
        {"slow-sorting-speed", "few rows", sorting(333'333, 900), Pass, Fail},
        {"slow-sorting-speed", "enough rows", sorting(333'334, 900), Warn, Fail},
        {"slow-sorting-speed", "few rows but a second", sorting(10, 1001), Fail},
        {"slow-sorting-speed", "missing", Made().drop("SORT_NODE", "TotalTime"), Unknown},
        {"slow-hash-join", "at the rate", Made().set(joinNode, "ProbeTime", 2000), Pass},
        {"slow-hash-join", "under a second", Made().set(joinNode, "ProbeTime", 2999), Warn, Fail},
        {"slow-hash-join", "a second", Made().set(joinNode, "ProbeTime", 3000), Fail},
        {"slow-hash-join", "missing", Made().drop(joinNode, "ProbeTime"), Unknown},
        {"slow-write-speed", "20%", writing(1, 10).ownTime("TableSink", 3000), Pass},
        {"slow-write-speed", "more", writing(1, 10).ownTime("TableSink", 3001), Fail},
        {"slow-write-speed", "missing", Made().insert().drop("TableSink", "BytesWritten"), Unknown},
        {"small-insert-files", "99", writing(99, 1), Pass},
        {"small-insert-files", "8 MB", writing(100, 800), Pass},
        {"small-insert-files", "smaller", writing(100, 799), Warn},
        {"small-insert-files", "costly", writing(100, 799).set("ImpalaServer", "MetastoreUpdateTimer", 2000), Fail},
        {"small-insert-files", "missing", Made().insert().drop("TableSink", "FilesCreated"), Unknown},
        {"host-time-skew", "under twice", Made().ownTime(joinNode, 1000).ownTime(joinNode, 3990, 1), Pass},
        {"host-time-skew", "under a second", Made().ownTime(joinNode, 3).ownTime(joinNode, 1200, 1), Pass},
        {"host-time-skew", "at both", Made().ownTime(joinNode, 500).ownTime(joinNode, 2000, 1), Warn},
        {"host-time-skew", "costly", Made().ownTime(joinNode, 500).ownTime(joinNode, 3500, 1), Fail},
        {"host-time-skew", "missing", Made().drop("SORT_NODE", "TotalTime"), Unknown},
        {"ineffective-preaggregation", "under 90%", Made().set("Aggregator 0", "RowsPassedThrough", 8'999'999), Pass},
        {"ineffective-preaggregation", "90%", Made().set("Aggregator 0", "RowsPassedThrough", 9'000'000), Warn},
        {"ineffective-preaggregation", "few rows",
         Made().set("Aggregator 0", "RowsPassedThrough", 3'000'000).set(joinNode, "RowsReturned", 3'000'000), Pass},
        {"ineffective-preaggregation", "missing", Made().drop("Aggregator 0", "RowsPassedThrough"), Unknown},
        {"slow-network", "10 MB/s", sending(100 * megabyte, 10 * megabyte), Pass},
        {"slow-network", "little data", sending(99 * megabyte, megabyte), Pass},
        {"slow-network", "slower", sending(100 * megabyte, 9 * megabyte + megabyte / 2), Warn},
        {"slow-network", "costly", sending(100 * megabyte, 5 * megabyte), Fail},
        {"slow-network", "missing", sending(100 * megabyte, 1).drop("dst_id=4", "NetworkThroughput"), Unknown},
    };
}

std::vector<LimitCase> planCases() {
    const auto building = [](std::int64_t rows, std::int64_t probedEach) {
        return Made().set(joinBuilder, "BuildRows", rows).set(joinNode, "ProbeRows", probedEach);
    };
    const auto expecting = [](const char* estimate) { return Made().inPlan("cardinality=30.00M", estimate); };
    const std::string missingWarning =
        "WARNING: The following tables are missing relevant table and/or column statistics.\nshop.orders\n\nF03";
    const std::string corruptWarning =
        "WARNING: The following tables have potentially corrupt table statistics.\nDrop them.\nshop.orders\n\nF03";
    return {
        {"missing-table-statistics", "none", Made().info("Summary", "Tables With Corrupt Table Stats", "shop.orders"),
         Pass},
        {"missing-table-statistics", "listed", Made().info("Summary", "Tables Missing Stats", "shop.orders"), Fail},
        {"missing-table-statistics", "in the plan", Made().inPlan("F03", missingWarning), Fail},
        {"missing-table-statistics", "missing", Made().drop("Summary", "Plan"), Unknown},
        {"corrupt-table-statistics", "none", Made().inPlan("F03", missingWarning), Pass},
        {"corrupt-table-statistics", "listed", Made().info("Summary", "Tables With Corrupt Table Stats", "shop.orders"),
         Fail},
        {"corrupt-table-statistics", "in the plan", Made().inPlan("F03", corruptWarning), Fail},
        {"corrupt-table-statistics", "missing", Made().drop("Summary", "Plan"), Unknown},
        {"cardinality-underestimate", "under 10 times", expecting("cardinality=3.01M"), Pass},
        {"cardinality-underestimate", "10 times", expecting("cardinality=3.00M"), Warn},
        {"cardinality-underestimate", "costly", expecting("cardinality=3.00M").ownTime(preaggregation, 2000), Fail},
        {"cardinality-underestimate", "few rows", Made().inPlan("cardinality=50.00K", "cardinality=1"), Pass},
        {"cardinality-underestimate", "missing", expecting("cardinality=unavailable"), Unknown},
        {"cardinality-overestimate", "under 100 times", expecting("cardinality=2.99G"), Pass},
        {"cardinality-overestimate", "100 times", expecting("cardinality=3.00G"), Warn},
        {"cardinality-overestimate", "under a limit",
         expecting("cardinality=3.00G").inPlan("[STREAMING]", "[STREAMING]\n|  limit: 5"), Pass},
        {"cardinality-overestimate", "a limit above a sort",
         expecting("cardinality=3.00G").inPlan("07:SORT", "07:SORT\n|  limit: 5"), Warn},
        {"cardinality-overestimate", "missing", expecting("cardinality=unavailable"), Unknown},
        {"join-order", "under twice", building(1'199'999, 200'000), Pass},
        {"join-order", "few rows", building(999'999, 1), Pass},
        {"join-order", "twice", building(1'200'000, 200'000), Warn},
        {"join-order", "costly", building(1'200'000, 200'000).set(joinBuilder, "HashTablesBuildTime", 4000), Fail},
        {"join-order", "missing", Made().drop(joinNode, "ProbeRows"), Unknown},
        {"large-broadcast", "as many as probed", building(1'000'000, 1'000'000), Pass},
        {"large-broadcast", "few rows", building(999'999, 1), Pass},
        {"large-broadcast", "more", building(1'000'001, 1'000'000), Warn},
        {"large-broadcast", "missing", Made().drop(joinNode, "ProbeRows"), Unknown},
        {"exploding-join", "under 10 times", building(1, 1'000'001), Pass},
        {"exploding-join", "10 times", building(1, 1'000'000), Warn},
        {"exploding-join", "costly", building(1, 1000).ownTime(joinNode, 2100), Fail},
        {"exploding-join", "missing", Made().drop(joinNode, "ProbeRows"), Unknown},
    };
}

std::vector<LimitCase> memoryCases() {
    return {
        {"aggregation-spilled-partitions", "none", Made().set(joinBuilder, "SpilledPartitions", 1), Pass},
        {"aggregation-spilled-partitions", "in one instance", Made().set("Aggregator 1", "SpilledPartitions", 1, 2),
         Fail},
        {"aggregation-spilled-partitions", "a mean of 0",
         Made().set("Aggregator 1", "SpilledPartitions", 1, 2).aggregate(), Fail},
        {"aggregation-spilled-partitions", "missing", Made().drop("Aggregator 1", "SpilledPartitions"), Unknown},
        {"hashjoin-spilled-partitions", "none", Made().set("Aggregator 1", "SpilledPartitions", 1), Pass},
        {"hashjoin-spilled-partitions", "in the builder", Made().set(joinBuilder, "SpilledPartitions", 1, 0), Fail},
        {"hashjoin-spilled-partitions", "in an old join",
         Made().drop(joinBuilder, "SpilledPartitions").set(joinNode, "SpilledPartitions", 1), Fail},
        {"hashjoin-spilled-partitions", "missing", Made().drop(joinBuilder, "SpilledPartitions"), Unknown},
        {"sort-spilled", "none", Made().ownTime("SORT_NODE", 2000), Pass},
        {"sort-spilled", "an old sort with no merge",
         Made().drop("SORT_NODE", "SpilledRuns").set("SORT_NODE", "TotalMergesPerformed", 0), Pass},
        {"sort-spilled", "one run", Made().set("SORT_NODE", "SpilledRuns", 1, 0), Warn},
        {"sort-spilled", "costly", Made().set("SORT_NODE", "SpilledRuns", 1, 0).ownTime("SORT_NODE", 2000), Fail},
        {"sort-spilled", "missing", Made().drop("SORT_NODE", "SpilledRuns"), Unknown},
        {"memory-overestimate", "under 4 times", peaking("1.00 GB", 4 * gigabyte - 1), Pass},
        {"memory-overestimate", "under 1 GB apart", peaking("2.00 MB", gigabyte), Pass},
        {"memory-overestimate", "4 times", peaking("1.00 GB", 4 * gigabyte), Warn},
        {"memory-overestimate", "queued for it",
         peaking("1.00 GB", 4 * gigabyte)
             .event("Completed admission", 2110)
             .info("Summary", "Initial admission queue reason", "Not enough memory available on host a:1"),
         Fail},
        {"memory-overestimate", "missing", Made().drop("Summary", "Estimated Per-Host Mem"), Unknown},
        {"memory-underestimate", "under twice", peaking("4.00 GB", 2 * gigabyte + 1), Pass},
        {"memory-underestimate", "twice", peaking("2.00 GB", gigabyte), Warn},
        {"memory-underestimate", "missing", Made().drop("Execution Profile", "Per Node Peak Memory Usage"), Unknown},
    };
}

std::vector<LimitCase> timeCases() {
    const auto brief = [] { return Made().info("Summary", "End Time", "2026-01-01 11:00:00.300000000"); };
    const auto materializing = [](std::int64_t ms) {
        return Made().set("ImpalaServer", "RowMaterializationTimer", ms);
    };
    return {
        {"slow-client", "20%", Made().set("ImpalaServer", "ClientFetchWaitTimer", 2000), Pass},
        {"slow-client", "fetching", Made().set("ImpalaServer", "ClientFetchWaitTimer", 2001), Fail},
        {"slow-client", "closing", Made().event("Unregister query", 13'000), Fail},
        {"slow-client", "missing", Made().drop("ImpalaServer", "ClientFetchWaitTimer").drop("Summary", "Last row"),
         Unknown},
        {"slow-code-generation", "20% on each host", Made().set("CodeGen", "MainThreadCodegenTime", 2000), Pass},
        {"slow-code-generation", "more on one", Made().set("CodeGen", "MainThreadCodegenTime", 2001, 1), Fail},
        {"slow-code-generation", "in the background", Made().ownTime("CodeGen", 5000), Pass},
        {"slow-code-generation", "an old total",
         Made().ownTime("CodeGen", 5000).drop("CodeGen", "MainThreadCodegenTime"), Fail},
        {"slow-code-generation", "under the floor", brief(), Pass, Fail},
        {"slow-code-generation", "missing",
         Made().drop("CodeGen", "MainThreadCodegenTime").drop("CodeGen", "TotalTime"), Unknown},
        {"slow-query-planning", "30%", Made().event("Planning finished", 3000), Pass},
        {"slow-query-planning", "more", Made().event("Planning finished", 3001), Fail},
        {"slow-query-planning", "under a second", brief(), Warn, Fail},
        {"slow-query-planning", "missing", Made().drop("Summary", "Planning finished"), Unknown},
        {"slow-row-materialization", "20%", materializing(2000), Pass},
        {"slow-row-materialization", "more", materializing(2001), Fail},
        {"slow-row-materialization", "waiting for rows",
         materializing(9000).set("PLAN_ROOT_SINK", "RowBatchGetWaitTime", 7000), Pass},
        {"slow-row-materialization", "missing", Made().drop("ImpalaServer", "RowMaterializationTimer"), Unknown},
        {"admission-wait", "under 20%", Made().event("Completed admission", 2109), Pass},
        {"admission-wait", "under a second", brief().event("Completed admission", 300), Pass},
        {"admission-wait", "20%", Made().event("Completed admission", 2110), Fail},
        {"admission-wait", "missing", Made().drop("Summary", "Completed admission"), Unknown},
        {"slow-startup", "under 20%", Made().event("All 3", 2159), Pass},
        {"slow-startup", "20%", Made().event("All 3", 2160), Fail},
        {"slow-startup", "missing", Made().drop("Summary", "All 3"), Unknown},
        {"query-warnings", "none", Made(), Pass},
        {"query-warnings", "an error",
         Made().info("Summary", "Errors", "Error converting column: 2 to INT\n(1 of 9 similar)"), Warn},
        {"query-warnings", "disk ids", Made().info("Summary", "Tables With Missing Disk Ids", "shop.orders"), Warn},
        {"query-warnings", "missing", Made().drop("Summary", "Errors"), Unknown},
    };
}

Made withOptions(Made made, const std::string& options) {
    return made.info("Summary", "Query Options (set by configuration)", options);
}

Made scanningKudu(std::int64_t ms) {
    return Made().inPlan("00:SCAN HDFS", "00:SCAN KUDU").rename(ordersScan, "HDFS", "KUDU").ownTime(ordersScan, ms);
}

std::vector<LimitCase> storageCases() {
    const auto writingKudu = [](std::int64_t ms) {
        return Made()
            .insert()
            .rename("TableSink", "Hdfs", "Kudu")
            .set("TableSink", "RowsInserted", 100'000)
            .ownTime("TableSink", ms);
    };
    const auto updating = [](const char* timer, std::int64_t ms) {
        return Made().insert().set("ImpalaServer", timer, ms);
    };
    const auto cached = [](std::int64_t mb) {
        return Made()
            .set("SCAN_NODE (id=1)", "BytesRead", 500 * megabyte)
            .set("SCAN_NODE (id=1)", "BytesReadLocal", 0)
            .set("SCAN_NODE (id=1)", "DataCacheHitBytes", mb * megabyte);
    };
    return {
        {"slow-kudu-scan", "at the rate", scanningKudu(10'000), Pass},
        {"slow-kudu-scan", "a second", scanningKudu(11'020), Fail},
        {"slow-kudu-scan", "missing", scanningKudu(1).drop(ordersScan, "RowsRead"), Unknown},
        {"slow-kudu-write", "20%", writingKudu(3000), Pass},
        {"slow-kudu-write", "more", writingKudu(3001), Fail},
        {"slow-kudu-write", "missing", writingKudu(3001).drop("TableSink", "RowsInserted"), Unknown},
        {"slow-catalog-operation", "under 20%", updating("MetastoreUpdateTimer", 1999), Pass},
        {"slow-catalog-operation", "20%", updating("MetastoreUpdateTimer", 2000), Fail},
        {"slow-catalog-operation", "DDL", updating("CatalogOpExecTimer", 2000), Fail},
        {"slow-catalog-operation", "missing", Made().insert(), Unknown},
        {"remote-reads", "from the data cache", cached(401), Pass},
        {"remote-reads", "partly from the data cache", cached(400), Warn},
        {"memory-overestimate", "MEM_LIMIT fits",
         withOptions(peaking("1.00 GB", 40 * gigabyte), "MEM_LIMIT=2147483648"), Pass},
        {"memory-underestimate", "MEM_LIMIT fits", withOptions(peaking("4.00 GB", gigabyte), "MEM_LIMIT=5g"), Pass},
        {"cardinality-overestimate", "a runtime filter",
         Made().inPlan("cardinality=31.00M", "cardinality=9.00G").set("Filter 0", "Files rejected", 9), Pass},
    };
}

std::vector<LimitCase> joinCases() {
    const auto partitioned = [](std::int64_t rightBytes) {
        return Made()
            .inPlan("INNER JOIN, BROADCAST", "INNER JOIN, PARTITIONED")
            .rename(ordersScan, "HDFS_SCAN", "EXCHANGE")
            .set("(id=0)", "TotalBytesSent", gigabyte)
            .set("dst_id=4", "TotalBytesSent", rightBytes)
            .ownTime("(id=0)", 3000);
    };
    const auto looping = [](std::int64_t built, std::int64_t probedEach) {
        return Made()
            .rename(joinNode, "HASH", "NESTED_LOOP")
            .set(joinBuilder, "BuildRows", built)
            .set(joinNode, "ProbeRows", probedEach)
            .ownTime(joinNode, 3000);
    };
    return {
        {"missed-broadcast", "10 MB", partitioned(10 * megabyte), Pass},
        {"missed-broadcast", "less", partitioned(10 * megabyte - 1), Fail},
        {"missed-broadcast", "missing", partitioned(1).drop("dst_id=4", "TotalBytesSent"), Unknown},
        {"nested-loop-join", "under 10 million pairs", looping(1000, 3333), Pass},
        {"nested-loop-join", "more", looping(1000, 3334), Fail},
        {"nested-loop-join", "missing", looping(1000, 1).drop(joinNode, "ProbeRows"), Unknown},
    };
}

const std::vector<LimitCase>& limitCases() {
    static const auto all = [] {
        std::vector<LimitCase> cases;
        for (std::vector<LimitCase> (*some)() :
             {scanCases, operatorCases, planCases, memoryCases, timeCases, storageCases, joinCases})
            std::ranges::move(some(), std::back_inserter(cases));
        return cases;
    }();
    return all;
}

QueryRecord recordOfProfile(const Made& made, ProfileForm form = ProfileForm::Thrift) {
    return readProfile(made.printed(form), form).value().record;
}

std::map<std::string, Verdict> verdictsByCheck(const QueryRecord& record, const Thresholds& thresholds = {}) {
    std::map<std::string, Verdict> byCheck;
    for (const Verdict& verdict : checkQuery(record.query, *record.plan, thresholds))
        byCheck[verdict.check] = verdict;
    return byCheck;
}

QString inEnglish(const Message& message) {
    return Wording::forPrograms()(message);
}

} // namespace

void QueryChecksTest::healthyQueryPassesEverything() {
    for (const bool strict : {false, true}) {
        const auto verdicts = verdictsByCheck(recordOfProfile(Made()), {.strict = strict});
        QCOMPARE(verdicts.size(),
                 catalogue(Subject::Query).size() - 9); // it has no write, no Kudu, one kind of join, and counters
        for (const auto& [check, verdict] : verdicts)
            QVERIFY2(verdict.result == Pass && !verdict.message.empty() && verdict.fix.empty(), check.c_str());
    }
}

void QueryChecksTest::limits_data() {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const LimitCase& row : limitCases())
        QTest::addRow("%s: %s", row.check, row.name) << index++;
}

void QueryChecksTest::limits() {
    QFETCH(int, index);
    const LimitCase& row = limitCases().at(static_cast<std::size_t>(index));
    // Every case in text, which is the least exact, and in one of the other forms by turns.
    const std::array others{ProfileForm::Thrift, ProfileForm::Json, ProfileForm::ManagerText};
    for (const ProfileForm form : {ProfileForm::Text, others.at(static_cast<std::size_t>(index) % others.size())}) {
        const QueryRecord record = recordOfProfile(row.profile, form);
        const Verdict normal = verdictsByCheck(record)[row.check];
        const Verdict strict = verdictsByCheck(record, {.strict = true})[row.check];
        QCOMPARE(normal.check, row.check);
        QVERIFY2(normal.result == row.normal,
                 qPrintable(toQString(nameOf(normal.result)) + ": " + inEnglish(normal.message)));
        QCOMPARE(strict.result, row.strict.value_or(row.normal));
        QCOMPARE(normal.failsInStrictMode, strict.result == Fail);
        QCOMPARE(!normal.advice.empty(), isFlagged(normal.result));
    }
}

void QueryChecksTest::everyCheckIsTestedBothWaysAndWithoutItsCounter() {
    std::map<std::string_view, std::set<Result>> seen;
    for (const LimitCase& row : limitCases())
        seen[row.check].insert(isFlagged(row.normal) ? Fail : row.normal);
    for (const CheckInfo& check : catalogue(Subject::Query))
        // Spark's plans and query logs have suites of their own.
        QVERIFY2(seen[check.id].size() == 3 || check.id == "python-udf" || check.id == "memory-spill",
                 std::string(check.id).c_str());
}

void QueryChecksTest::adviceIsReadyToCopy() {
    const Made made = Made()
                          .info("Summary", "Tables Missing Stats", "shop.orders,shop.order")
                          .info("Summary", "Impala Version", "impalad version 4.4.0 DEBUG (build 0)")
                          .info("Summary", "Query Options (set by configuration)", "MEM_LIMIT=512m")
                          .set(joinBuilder, "SpilledPartitions", 2)
                          .set("worker3.example:27000", "ScratchBytesWritten", 600 * megabyte, 0)
                          .inPlan("cardinality=31.00M", "cardinality=1.00K")
                          .inPlan("cardinality=30.00M", "cardinality=1")
                          .ownTime(ordersScan, 8000, 1)
                          .set(ordersScan, "RowsRead", 40'000'000, 1);
    auto verdicts = verdictsByCheck(recordOfProfile(made));
    QCOMPARE(inEnglish(verdicts["missing-table-statistics"].fix),
             "COMPUTE STATS shop.`order`;\nCOMPUTE STATS shop.orders;");

    const Verdict& spill = verdicts["hashjoin-spilled-partitions"];
    QCOMPARE(inEnglish(spill.fix), "SET MEM_LIMIT=1280m;"); // 400 MB at the peak, 600 MB spilled, in 80%
    QCOMPARE(spill.evidence.operatorId, 2);
    QCOMPARE(spill.evidence.counter, "SpilledPartitions");
    QCOMPARE(spill.evidence.value, 6);
    QCOMPARE(spill.impactMs, 600);

    const Verdict& estimate = verdicts["cardinality-underestimate"];
    QCOMPARE(estimate.evidence.operatorId, 0); // the join is further off, but only because the scan is
    QCOMPARE(inEnglish(estimate.fix), "COMPUTE STATS shop.orders;");

    auto ofJoinAlone = verdictsByCheck(recordOfProfile(Made().inPlan("cardinality=30.00M", "cardinality=1")));
    QCOMPARE(ofJoinAlone["cardinality-underestimate"].evidence.operatorId, 2);
    QCOMPARE(inEnglish(ofJoinAlone["cardinality-underestimate"].fix), "");
    QVERIFY(inEnglish(ofJoinAlone["cardinality-underestimate"].advice).contains("would not help"));
    auto ofIdleFilter = verdictsByCheck(recordOfProfile(
        Made().inPlan("cardinality=30.00M", "cardinality=1").inPlan("cardinality=31.00M", "cardinality=900.00M")));
    QCOMPARE(inEnglish(ofIdleFilter["cardinality-underestimate"].fix), "COMPUTE STATS shop.orders;");

    const Verdict& skew = verdicts["host-time-skew"];
    QCOMPARE(skew.evidence.host, "worker2.example:27000");
    QCOMPARE(skew.impactMs, 4000);
    QVERIFY(inEnglish(skew.advice).contains("frequent key"));
    QVERIFY(inEnglish(verdicts["slow-hash-join"].message).contains("debug build"));
    auto ofSlowJoin = verdictsByCheck(recordOfProfile(Made(made).set(joinNode, "ProbeTime", 3000)));
    QVERIFY(inEnglish(ofSlowJoin["slow-hash-join"].advice).contains("release build"));
}

void QueryChecksTest::memoryAdviceStartsFromTheLimit() {
    const auto fixOf = [](const Made& made, const char* check) {
        return inEnglish(verdictsByCheck(recordOfProfile(made))[check].fix);
    };
    const Made spilling = Made().set(joinBuilder, "SpilledPartitions", 2);
    const auto spillFixOf = [&](const Made& made) { return fixOf(made, "hashjoin-spilled-partitions"); };
    // Its peak is 400 MB on each of three hosts.
    QCOMPARE(spillFixOf(withOptions(spilling, "MEM_LIMIT=1073741824")), "SET MEM_LIMIT=1280m;");
    QCOMPARE(spillFixOf(Made(spilling).info("Summary", "Cluster Memory Admitted", "3.00 GB")), "SET MEM_LIMIT=1280m;");
    QCOMPARE(spillFixOf(withOptions(spilling, "MEM_LIMIT=21474836480")), "");
    QCOMPARE(spillFixOf(spilling), "");
    QCOMPARE(fixOf(withOptions(spilling, "BUFFER_POOL_LIMIT=1g"), "hashjoin-spilled-partitions"), "");
    QCOMPARE(fixOf(peaking("2.00 GB", 40 * gigabyte), "memory-overestimate"), "SET MEM_LIMIT=2560m;");
    QCOMPARE(fixOf(withOptions(peaking("2.00 GB", gigabyte), "MEM_LIMIT=40g"), "memory-overestimate"),
             "SET MEM_LIMIT=2560m;");
    Made failed = peaking("4.00 GB", gigabyte);
    failed.info("Summary", "Query Status",
                "ExecQueryFInstances rpc query_id=a:b failed: Failed to get minimum memory reservation of 1 MB");
    QCOMPARE(recordOfProfile(failed).query.status, QueryStatus::ExceededMemoryLimit);
    QCOMPARE(fixOf(failed, "memory-underestimate"), "");
}

void QueryChecksTest::settingsAreOfferedOnlyWhereTheyAct() {
    const auto verdictOf = [](const Made& made, const char* check) {
        return verdictsByCheck(recordOfProfile(made))[check];
    };
    const auto fixOf = [&](const Made& made, const char* check) { return inEnglish(verdictOf(made, check).fix); };
    Made skewed = Made().set(ordersScan, "BytesRead", gigabyte).set(ordersScan, "BytesRead", 9 * gigabyte, 1);
    QCOMPARE(fixOf(skewed, "bytes-read-skew"), "SET SCHEDULE_RANDOM_REPLICA=true;");
    QCOMPARE(fixOf(withOptions(skewed, "SCHEDULE_RANDOM_REPLICA=1"), "bytes-read-skew"), "");
    QCOMPARE(fixOf(skewed.inPlan("00:SCAN HDFS", "00:SCAN S3"), "bytes-read-skew"), "");

    Made compiling = Made().set("CodeGen", "MainThreadCodegenTime", 2500);
    QCOMPARE(fixOf(compiling, "slow-code-generation"), "SET ASYNC_CODEGEN=true;");
    QCOMPARE(fixOf(compiling.info("Summary", "Impala Version", "impalad version 3.4.0"), "slow-code-generation"), "");
    QCOMPARE(fixOf(compiling.set("CodeGen", "MainThreadCodegenTime", 9000), "slow-code-generation"),
             "SET DISABLE_CODEGEN=true;");

    QCOMPARE(fixOf(Made().event("Unregister query", 13'000), "slow-client"), "");
    QCOMPARE(fixOf(Made().event("Unregister query", hourMs), "slow-client"), "SET QUERY_TIMEOUT_S=300;");
    QCOMPARE(fixOf(waitingForFilters("3s000ms"), "runtime-filter-wait"), "SET RUNTIME_FILTER_WAIT_TIME_MS=100;");
    const Made unpushed =
        scanningKudu(20'000).inPlan("HDFS partitions=30", "predicates: lower(a) = b\n   HDFS partitions=30");
    QVERIFY(inEnglish(verdictOf(unpushed, "slow-kudu-scan").advice).contains("was not pushed to Kudu"));
}

void QueryChecksTest::slowScanSaysWhatBoundIt() {
    const auto wordsOf = [](const Made& made) {
        return inEnglish(verdictsByCheck(recordOfProfile(made))["slow-hdfs-scan"].message);
    };
    const auto scanning = [](std::int64_t waitMs, std::int64_t cpuMs) {
        return Made()
            .ownTime(ordersScan, 20'020)
            .set(ordersScan, "ScannerIoWaitTime", waitMs)
            .set(ordersScan, "ScannerThreadsUserTime", cpuMs);
    };
    QVERIFY(wordsOf(scanning(10'001, 9000)).contains("bound by storage"));
    QVERIFY(wordsOf(scanning(10'001, 30'000)).contains("bound by CPU"));
    QVERIFY(wordsOf(scanning(100, 10'001)).contains("bound by CPU"));
    QVERIFY(wordsOf(scanning(10'000, 10'000)).contains("Neither storage nor CPU"));
    QVERIFY(!wordsOf(Made().ownTime(ordersScan, 20'020)).contains("storage"));
}

void QueryChecksTest::idleClientDoesNotDiluteShares() {
    // Releases before 3.2 end a query when its client closes it.
    const Made made = Made()
                          .event("Planning finished", 4000)
                          .event("Unregister query", 600'000)
                          .info("Summary", "End Time", "2026-01-01 11:10:00.000000000");
    auto verdicts = verdictsByCheck(recordOfProfile(made));
    QCOMPARE(verdicts["slow-query-planning"].result, Fail);
    QVERIFY(!inEnglish(verdicts["slow-client"].advice).contains("fewer rows"));
    QVERIFY(verdicts["slow-client"].impactMs > 9 * minuteMs);

    const Verdict afterItsEnd =
        verdictsByCheck(recordOfProfile(Made().event("Unregister query", hourMs)))["slow-client"];
    QCOMPARE(afterItsEnd.result, Fail);
    QVERIFY(afterItsEnd.impactMs < secondMs);
}

void QueryChecksTest::changedLimitsApply() {
    Thresholds thresholds;
    thresholds.byCheck["many-materialized-columns"].byLimit["columns"] = 3;
    QCOMPARE(verdictsByCheck(recordOfProfile(Made()), thresholds)["many-materialized-columns"].result, Fail);
}

void QueryChecksTest::checksThatCannotApplyAreLeftOut() {
    const auto ofInsert = verdictsByCheck(recordOfProfile(Made().insert()));
    QVERIFY(!ofInsert.contains("slow-client") && !ofInsert.contains("slow-row-materialization"));
    const auto ofCancelled = verdictsByCheck(recordOfProfile(Made().info("Summary", "Query Status", "Cancelled")));
    QVERIFY(!ofCancelled.contains("cardinality-overestimate") && !ofCancelled.contains("memory-overestimate"));
}

PLUMBLINE_TEST(QueryChecksTest)

} // namespace plumbline::test

#include "QueryChecksTest.moc"
