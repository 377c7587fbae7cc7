#include "core/demo/SparkLog.h"
#include "core/demo/Story.h"

#include <utility>

namespace plumbline::demo {
namespace {

/// A stage that scans a table, perhaps through some more nodes, into a shuffle.
SparkStage scanStage(std::string callSite, std::int64_t tasks, std::int64_t taskMs, const ScannedTable& table,
                     RowFlow shuffled, SparkNode plan) {
    return {.callSite = std::move(callSite),
            .work = {.tasks = tasks, .taskMs = taskMs, .inputBytes = table.bytes, .shuffleWriteBytes = shuffled.bytes},
            .rows = {.input = table.rows, .shuffleWritten = shuffled.rows},
            .plan = std::move(plan)};
}

/// A stage that reads a shuffle and writes a table.
SparkStage saveStage(std::string callSite, std::int64_t tasks, std::int64_t taskMs, RowFlow shuffled, RowFlow saved,
                     SparkNode plan) {
    return {.callSite = std::move(callSite),
            .work = {.tasks = tasks, .taskMs = taskMs, .shuffleReadBytes = shuffled.bytes, .outputBytes = saved.bytes},
            .rows = {.shuffleRead = shuffled.rows, .output = saved.rows},
            .plan = std::move(plan)};
}

ScannedTable ordersOn(int day) {
    const bool backfilled = day >= badTuesday;
    const int appends = day - firstDay + 1;
    const std::int64_t bytes = ordersFirstFiles * ordersFileBytes + appends * ordersDailyBytes +
                               (backfilled ? backfillFiles * backfillFileBytes : 0);
    return {"sales", "orders", ordersFirstFiles + appends + (backfilled ? backfillFiles : 0), bytes, bytes / 64, true};
}

/// With a quarter of the partitions, a task's share of the orders no longer fits in its memory.
SparkStage revenueJoin(std::int64_t partitions, RowFlow orders, RowFlow customers, RowFlow summed) {
    const bool spills = partitions < 96;
    const std::int64_t spilledBytes = spills ? orders.bytes : 0;
    SparkNode join = joinNode(
        "customer_id#3L", "customer_id#41L", orders.rows,
        codegenNode(2, spills ? 80 : 58,
                    sortNode("customer_id#3L", spills ? 62 : 34, spilledBytes * memoryPerDiskByte, stageOutput(0))),
        codegenNode(4, 4, sortNode("customer_id#41L", 2, 0, stageOutput(1))));
    SparkNode sums =
        aggregateNode("customer_id#3L, segment#43, order_date#5", "sum(amount#6)", summed.rows, 92, std::move(join));
    return {.callSite = "join_revenue at nightly_etl.py:52",
            .work = {.tasks = partitions,
                     .taskMs = (spills ? 1540 : 270) * secondMs,
                     .shuffleReadBytes = orders.bytes + customers.bytes,
                     .shuffleWriteBytes = summed.bytes,
                     .spilledBytes = spilledBytes,
                     .gcPerMille = spills ? 9 : 6},
            .rows = {.shuffleRead = orders.rows + customers.rows, .shuffleWritten = summed.rows},
            .plan = exchangeNode("order_date#5", 96, summed, codegenNode(5, 97, std::move(sums)), true)};
}

SparkExecution revenueByCustomer(int day, std::int64_t partitions, RowFlow summed) {
    const ScannedTable orders = ordersOn(day);
    const ScannedTable customers{"sales", "customers", 24, 3 * gigabyte, 24'180'000, true};
    const RowFlow paid{orders.rows * 9 / 10, orders.bytes * 7 / 10};
    const RowFlow named{customers.rows, gigabyte};
    const RowFlow saved{summed.rows, summed.bytes / 2};
    SparkNode paidOrders =
        filterNode("status#4 = paid", paid.rows, scanNode(orders, "customer_id#3L,status#4,order_date#5,amount#6"));
    return {
        .description = "insertInto at nightly_etl.py:67",
        .stages = {
            scanStage("load_orders at nightly_etl.py:31", 96, (day >= badTuesday ? 310 : 205) * secondMs, orders, paid,
                      exchangeNode("customer_id#3L", partitions, paid, codegenNode(1, 96, std::move(paidOrders)))),
            scanStage("load_customers at nightly_etl.py:38", 96, 32 * secondMs, customers, named,
                      exchangeNode("customer_id#41L", partitions, named,
                                   codegenNode(3, 96, scanNode(customers, "customer_id#41L,segment#43")))),
            revenueJoin(partitions, paid, named, summed),
            saveStage("save_revenue at nightly_etl.py:67", 96, 150 * secondMs, summed, saved,
                      insertNode("marts", "customer_revenue", 96, saved,
                                 codegenNode(6, 95, sortNode("order_date#5", 35, 0, stageOutput(2)))))}};
}

SparkExecution countRevenueRows(RowFlow summed) {
    const std::string callSite = "count at nightly_etl.py:71";
    const ScannedTable revenue{"marts", "customer_revenue", 96, summed.bytes / 2, summed.rows};
    const RowFlow counts{24, 24 * std::int64_t{59}};
    SparkNode partial = aggregateNode("", "partial_count(1)", counts.rows, 90, scanNode(revenue, ""));
    SparkStage scan = scanStage(callSite, counts.rows, 4 * secondMs, revenue, counts,
                                exchangeNode("", 1, counts, codegenNode(1, 96, std::move(partial))));
    scan.work.inputBytes = revenue.files * 40 * kilobyte; // A count reads only the files' footers.
    return {.description = callSite,
            .stages = {std::move(scan),
                       saveStage(callSite, 1, 90, counts, {},
                                 codegenNode(2, 60, aggregateNode("", "count(1)", 1, 40, stageOutput(0))))}};
}

SparkApplication nightlyEtl(int day, Dice& dice) {
    const std::int64_t partitions = day >= badTuesday ? 24 : 96;
    const std::int64_t summedBytes = dice.around(9 * gigabyte, 2);
    const RowFlow summed{summedBytes / 48, summedBytes};
    return {.name = "nightly-etl-" + formatTime(timeOn(day, 0)),
            .user = "etl",
            .queue = "root.etl",
            .startMs = timeOn(day, 5, 30),
            .executors = 12,
            .shufflePartitions = partitions,
            .executions = {{.description = "createOrReplaceTempView at nightly_etl.py:24",
                            .command = createViewNode("paid_orders")},
                           revenueByCustomer(day, partitions, summed),
                           countRevenueRows(summed)}};
}

SparkApplication sessionize(int day, Dice& dice) {
    const bool crawlerVisited = day == 9 || day == 17 || day == 27;
    const std::int64_t bytes = dice.around(6 * gigabyte, 3);
    const ScannedTable clicks{"web", "clicks", 48, bytes, bytes / 90};
    const RowFlow shuffled{clicks.rows, bytes / 2};
    const RowFlow saved{clicks.rows, bytes / 8};
    const std::string callSite = "saveAsTable at Sessionize.scala:88";
    SparkStage save = saveStage(
        callSite, 48, 85 * secondMs, shuffled, saved,
        insertNode(
            "web", "sessions", 48, saved,
            windowNode("[lag(clicked_at#2, -1, null) AS previous#9], [visitor_id#1], [clicked_at#2 ASC NULLS FIRST]",
                       codegenNode(2, 70, sortNode("visitor_id#1", 46, 0, stageOutput(0))))));
    save.work.hotFactor = crawlerVisited ? 7 : 1;
    SparkStage scan = scanStage("repartition at Sessionize.scala:54", 48, 110 * secondMs, clicks, shuffled,
                                exchangeNode("visitor_id#1", 48, shuffled,
                                             codegenNode(1, 96, scanNode(clicks, "visitor_id#1,clicked_at#2,url#3"))));
    return {.name = "sessionize-clicks",
            .user = "web",
            .queue = "root.etl",
            .startMs = timeOn(day, 1, 15),
            .executors = 6,
            .shufflePartitions = 48,
            .executions = {{.description = callSite, .stages = {std::move(scan), std::move(save)}}}};
}

/// A GROUP BY over one table into another, with a task for each core in both of its stages.
struct GroupedInsert {
    std::string scanSite;
    std::string saveSite;
    std::int64_t tasks = 0;
    std::int64_t scanMs = 0;
    std::int64_t saveMs = 0;
    ScannedTable source;
    std::string_view keys;
    std::string_view function;
    RowFlow partial;
    std::string_view database;
    std::string_view table;
    RowFlow saved;

    [[nodiscard]] std::vector<SparkStage> stages() const {
        SparkNode first = aggregateNode(keys, fill("partial_$", {function}), partial.rows, 90, scanNode(source, keys));
        SparkNode second = aggregateNode(keys, function, saved.rows, 66, stageOutput(0));
        return {scanStage(scanSite, tasks, scanMs, source, partial,
                          exchangeNode(keys, tasks, partial, codegenNode(1, 96, std::move(first)))),
                saveStage(saveSite, tasks, saveMs, partial, saved,
                          insertNode(database, table, tasks, saved, codegenNode(2, 95, std::move(second))))};
    }
};

SparkApplication churnFeatures(std::int64_t startMs, bool fails, Dice& dice) {
    const std::int64_t bytes = dice.around(4 * gigabyte, 3);
    const GroupedInsert features{.scanSite = "groupBy at churn_features.py:74",
                                 .saveSite = "parquet at churn_features.py:120",
                                 .tasks = 32,
                                 .scanMs = 140 * secondMs,
                                 .saveMs = 95 * secondMs,
                                 .source = {"web", "sessions", 48, bytes, bytes / 140},
                                 .keys = "customer_id#1L",
                                 .function = "avg(seconds#4)",
                                 .partial = {bytes / 400, bytes / 3},
                                 .database = "ml",
                                 .table = "churn_features",
                                 .saved = {bytes / 900, bytes / 5}};
    SparkExecution execution{.description = features.saveSite, .stages = features.stages()};
    execution.stages.back().runsOutOfMemory = fails;
    execution.stages.back().work.hotFactor = startMs < timeOn(dayOfFix, 0) ? 6 : 1; // guests shared one customer id
    return {.name = "churn-features",
            .user = "ml",
            .queue = "root.ml",
            .startMs = startMs,
            .executors = 8,
            .coresEach = 4,
            .heapGigabytes = 8,
            .shufflePartitions = features.tasks,
            .executions = {std::move(execution)}};
}

SparkApplication stockLevels(std::int64_t startMs, Dice& dice) {
    const std::int64_t bytes = dice.around(900 * megabyte, 4);
    const GroupedInsert levels{.scanSite = "sum_moves at stock_levels.py:19",
                               .saveSite = "save_levels at stock_levels.py:26",
                               .tasks = 12,
                               .scanMs = 58 * secondMs,
                               .saveMs = 24 * secondMs,
                               .source = {"supply", "stock_moves", 12, bytes, bytes / 30},
                               .keys = "store_id#1, product_id#2",
                               .function = "sum(quantity#3)",
                               .partial = {bytes / 200, bytes / 6},
                               .database = "supply",
                               .table = "stock_levels",
                               .saved = {bytes / 700, bytes / 20}};
    const std::string sql =
        fill("INSERT OVERWRITE TABLE supply.stock_levels\nSELECT store_id, product_id, sum(quantity) AS on_hand\n"
             "FROM supply.stock_moves\nWHERE moved_on <= '$'\nGROUP BY store_id, product_id",
             {formatTime(startMs)});
    return {.name = "stock-levels",
            .user = "logistics",
            .queue = "root.default",
            .startMs = startMs,
            .executors = 3,
            .coresEach = 4,
            .heapGigabytes = 8,
            .shufflePartitions = levels.tasks,
            .executions = {{.description = sql, .stages = levels.stages()}}};
}

constexpr std::int64_t ordersPerSecond = 900;

/// From the 37th batch on, a row takes nearly twice as long, so each batch leaves more input for the next.
SparkExecution orderAlertsBatch(int number, std::int64_t rows) {
    const std::int64_t msPerSecondOfInput = number < 36 ? 520 : 960;
    SparkStage stage{.callSite = "start at order_alerts.py:44",
                     .work = {.tasks = 8, .taskMs = 3 * secondMs + rows / ordersPerSecond * msPerSecondOfInput},
                     .rows = {.input = rows},
                     .plan = streamWriteNode(
                         codegenNode(1, 97, filterNode("risk_of(value#8) > 0.9", rows / 400, kafkaScanNode(rows))))};
    return {.stages = {std::move(stage)}};
}

SparkApplication orderAlerts() {
    return {.name = "order-alerts",
            .user = "risk",
            .queue = "root.default",
            .startMs = timeOn(badTuesday - 1, 19),
            .executors = 2,
            .coresEach = 4,
            .heapGigabytes = 4,
            .shufflePartitions = 8,
            .stream = SparkStream{"order-alerts", minuteMs, ordersPerSecond, 50, orderAlertsBatch}};
}

} // namespace

void writeSparkJobs(const AddFile& add) {
    constexpr int dayOfFailure = 26;
    Dice dice(1);
    const auto run = [&](SparkApplication application) {
        application.startMs += dice.between(2 * secondMs, 20 * secondMs);
        add("spark-history/" + application.id(), sparkEventLog(application, dice));
    };
    for (int day = firstDay; day < endDay; ++day) {
        run(sessionize(day, dice));
        run(churnFeatures(timeOn(day, 3), day == dayOfFailure, dice));
        run(nightlyEtl(day, dice));
        if (day == dayOfFailure)
            run(churnFeatures(timeOn(day, 9, 30), false, dice));
        if (day >= 0)
            run(stockLevels(timeOn(day, 12), dice));
        run(stockLevels(timeOn(day, 20), dice));
    }
    run(orderAlerts());
}

} // namespace plumbline::demo
