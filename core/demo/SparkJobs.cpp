#include "core/demo/SparkLog.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

SparkNode scanNode(std::string_view database, std::string_view table, std::int64_t rows,
                   std::string_view index = "InMemoryFileIndex") {
    return {.name = fill("Scan parquet spark_catalog.$.$", {database, table}),
            .detail = "Batched: true, Format: Parquet",
            .rows = rows,
            .timer = "scan time",
            .percent = 64,
            .location = fill("$(1 paths)[$/$.db/$]", {index, warehouse, database, table})};
}

SparkNode exchangeNode(std::string_view key, std::int64_t partitions) {
    return {.name = "Exchange",
            .detail = fill("hashpartitioning($, $)", {key, partitions}),
            .timer = "shuffle write time",
            .percent = 7};
}

SparkNode insertNode(std::string_view database, std::string_view table, std::int64_t rows) {
    return {.name = "Execute InsertIntoHadoopFsRelationCommand",
            .detail = fill("$/$.db/$, false, Parquet, Overwrite, `spark_catalog`.`$`.`$`",
                           {warehouse, database, table, database, table}),
            .rows = rows,
            .timer = "task commit time",
            .percent = 4};
}

SparkNode aggregateNode(std::string_view keys, std::int64_t rows, std::int64_t percent) {
    return {.name = "HashAggregate",
            .detail = fill("(keys=[$])", {keys}),
            .rows = rows,
            .timer = "time in aggregation build",
            .percent = percent};
}

SparkNode sortNode(std::string_view key, std::int64_t percent) {
    return {.name = "Sort", .detail = fill("[$ ASC NULLS FIRST]", {key}), .timer = "sort time", .percent = percent};
}

SparkApplication nightlyEtl(int day, Dice& dice) {
    const bool slow = day >= badTuesday;
    const std::int64_t partitions = slow ? 24 : 96;
    const std::int64_t ordersBytes = ordersFirstFiles * ordersFileBytes + (day + 1) * ordersDailyBytes +
                                     (slow ? backfillFiles * backfillFileBytes : 0);
    const std::int64_t orders = ordersBytes / 64;
    const std::int64_t shuffled = ordersBytes * 7 / 10;
    const std::int64_t customersBytes = 3 * gigabyte;
    const std::int64_t summed = dice.around(9 * gigabyte, 2);
    const std::string date = formatTime(timeOn(day, 0));
    return {.name = "nightly-etl-" + date,
            .user = "etl",
            .queue = "root.etl",
            .startMs = timeOn(day, 5, 30),
            .executors = 12,
            .shufflePartitions = partitions,
            .description = "insertInto at nightly_etl.py:67",
            .stages = {
                {.name = "load_orders at nightly_etl.py:31",
                 .work = {.tasks = 96,
                          .taskMs = (slow ? 310 : 205) * secondMs,
                          .inputBytes = ordersBytes,
                          .shuffleWriteBytes = shuffled},
                 .nodes = {exchangeNode("customer_id", partitions),
                           {.name = "Filter", .detail = "(status = paid)", .rows = orders * 9 / 10},
                           scanNode("sales", "orders", orders, "PreparedDeltaFileIndex")}},
                {.name = "load_customers at nightly_etl.py:38",
                 .work = {.tasks = 96,
                          .taskMs = 32 * secondMs,
                          .inputBytes = customersBytes,
                          .shuffleWriteBytes = gigabyte},
                 .nodes = {exchangeNode("customer_id", partitions),
                           scanNode("sales", "customers", 24'180'000, "PreparedDeltaFileIndex")}},
                {.name = "join_revenue at nightly_etl.py:52",
                 .work = {.tasks = partitions,
                          .taskMs = (slow ? 1710 : 270) * secondMs,
                          .shuffleReadBytes = shuffled + gigabyte,
                          .shuffleWriteBytes = summed,
                          .spilledBytes = slow ? shuffled * 3 / 2 : 0,
                          .gcPerMille = slow ? 9 : 6},
                 .nodes = {exchangeNode("order_date", 96),
                           aggregateNode("customer_id, segment, order_date", summed / 48, 88),
                           sortNode("customer_id", slow ? 71 : 38),
                           {.name = "SortMergeJoin",
                            .detail = "[customer_id], [customer_id], Inner",
                            .rows = orders * 9 / 10}},
                 .parents = {0, 1}},
                {.name = "save_revenue at nightly_etl.py:67",
                 .work = {.tasks = 96, .taskMs = 150 * secondMs, .shuffleReadBytes = summed, .outputBytes = summed / 2},
                 .nodes = {insertNode("marts", "customer_revenue", summed / 48), sortNode("order_date", 35)},
                 .parents = {2}},
            }};
}

SparkApplication sessionize(int day, Dice& dice) {
    const bool crawlerVisited = day == 9 || day == 17 || day == 27;
    const std::int64_t clicksBytes = dice.around(6 * gigabyte, 3);
    return {.name = "sessionize-clicks",
            .user = "web",
            .queue = "root.etl",
            .startMs = timeOn(day, 1, 15),
            .executors = 6,
            .shufflePartitions = 48,
            .description = "saveAsTable at Sessionize.scala:88",
            .stages = {
                {.name = "repartition at Sessionize.scala:54",
                 .work = {.tasks = 48,
                          .taskMs = 110 * secondMs,
                          .inputBytes = clicksBytes,
                          .shuffleWriteBytes = clicksBytes / 2},
                 .nodes = {exchangeNode("visitor_id", 48), scanNode("web", "clicks", clicksBytes / 90)}},
                {.name = "saveAsTable at Sessionize.scala:88",
                 .work = {.tasks = 48,
                          .taskMs = 85 * secondMs,
                          .shuffleReadBytes = clicksBytes / 2,
                          .outputBytes = clicksBytes / 8,
                          .hotFactor = crawlerVisited ? 7 : 1},
                 .nodes = {insertNode("web", "sessions", clicksBytes / 1100),
                           {.name = "Window", .detail = "[lag(clicked_at)], [visitor_id]"},
                           sortNode("visitor_id", 46)},
                 .parents = {0}},
            }};
}

SparkApplication churnFeatures(std::int64_t startMs, bool fails, Dice& dice) {
    const std::int64_t sessionsBytes = dice.around(4 * gigabyte, 3);
    return {.name = "churn-features",
            .user = "ml",
            .queue = "root.ml",
            .startMs = startMs,
            .executors = 8,
            .coresEach = 4,
            .executorMemory = "8g",
            .shufflePartitions = 32,
            .description = "parquet at churn_features.py:120",
            .stages = {
                {.name = "groupBy at churn_features.py:74",
                 .work = {.tasks = 32,
                          .taskMs = 140 * secondMs,
                          .inputBytes = sessionsBytes,
                          .shuffleWriteBytes = sessionsBytes / 3},
                 .nodes = {exchangeNode("customer_id", 32), aggregateNode("customer_id", sessionsBytes / 400, 90),
                           scanNode("web", "sessions", sessionsBytes / 140)}},
                {.name = "parquet at churn_features.py:120",
                 .work = {.tasks = 32,
                          .taskMs = 95 * secondMs,
                          .shuffleReadBytes = sessionsBytes / 3,
                          .outputBytes = sessionsBytes / 5},
                 .nodes = {insertNode("ml", "churn_features", sessionsBytes / 900),
                           aggregateNode("customer_id", sessionsBytes / 900, 72)},
                 .parents = {0},
                 .runsOutOfMemory = fails},
            }};
}

SparkApplication stockLevels(std::int64_t startMs, Dice& dice) {
    const std::int64_t movesBytes = dice.around(900 * megabyte, 4);
    return {
        .name = "stock-levels",
        .user = "logistics",
        .queue = "root.default",
        .startMs = startMs,
        .executors = 3,
        .coresEach = 4,
        .executorMemory = "8g",
        .shufflePartitions = 12,
        .description =
            fill("INSERT OVERWRITE TABLE supply.stock_levels\nSELECT store_id, product_id, sum(quantity) AS on_hand\n"
                 "FROM supply.stock_moves\nWHERE moved_on <= '$'\nGROUP BY store_id, product_id",
                 {formatTime(startMs)}),
        .stages = {
            {.name = "sum_moves at stock_levels.py:19",
             .work =
                 {.tasks = 12, .taskMs = 58 * secondMs, .inputBytes = movesBytes, .shuffleWriteBytes = movesBytes / 6},
             .nodes = {exchangeNode("store_id, product_id", 12),
                       aggregateNode("store_id, product_id", movesBytes / 200, 90),
                       scanNode("supply", "stock_moves", movesBytes / 30)}},
            {.name = "save_levels at stock_levels.py:26",
             .work = {.tasks = 12,
                      .taskMs = 24 * secondMs,
                      .shuffleReadBytes = movesBytes / 6,
                      .outputBytes = movesBytes / 20},
             .nodes = {insertNode("supply", "stock_levels", movesBytes / 700),
                       aggregateNode("store_id, product_id", movesBytes / 700, 60)},
             .parents = {0}},
        }};
}

} // namespace

void writeSparkJobs(const AddFile& add) {
    constexpr int dayOfFailure = 26;
    Dice dice(1);
    const auto run = [&](SparkApplication application) {
        application.startMs += dice.between(2 * secondMs, 20 * secondMs);
        add("spark-history/" + application.id(), sparkEventLog(application, dice));
    };
    for (int day = 0; day < dayCount; ++day) {
        run(sessionize(day, dice));
        run(churnFeatures(timeOn(day, 3), day == dayOfFailure, dice));
        run(nightlyEtl(day, dice));
        if (day == dayOfFailure)
            run(churnFeatures(timeOn(day, 9, 30), false, dice));
        if (day + 1 < dayCount) {
            run(stockLevels(timeOn(day, 12), dice));
            run(stockLevels(timeOn(day, 20), dice));
        }
    }
}

} // namespace plumbline::demo
