#include "core/demo/SparkPlan.h"

#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

#include <utility>

namespace plumbline::demo {
namespace {

SparkMetric outputRows(std::int64_t rows) {
    return {"number of output rows", "sum", rows};
}

SparkMetric timer(const char* name, std::int64_t percent) {
    return {.name = name, .type = "timing", .runTimePercent = percent};
}

SparkNode over(SparkNode input, SparkNode node) {
    node.children.push_back(std::move(input));
    return node;
}

/// Spark puts an InputAdapter where compiled code takes rows from a node that is not compiled with it.
void adaptInputs(SparkNode& node) {
    for (SparkNode& child : node.children) {
        if (child.makesRdd || child.fromStage)
            child = over(std::move(child), {.name = "InputAdapter", .text = "InputAdapter"});
        else
            adaptInputs(child);
    }
}

} // namespace

SparkNode stageOutput(std::size_t stage) {
    return {.fromStage = stage};
}

SparkNode scanNode(const ScannedTable& table, std::string_view columns) {
    using enum SparkMetric::From;
    const std::string name = fill("parquet spark_catalog.$.$", {table.database, table.name});
    const std::string location =
        fill("$(1 paths)[$/$.db/$]",
             {table.isDelta ? "PreparedDeltaFileIndex" : "InMemoryFileIndex", warehouse, table.database, table.name});
    return over({.name = "Scan " + name,
                 .text = fill("FileScan $[$] Batched: true, Format: Parquet, Location: $, PartitionFilters: []",
                              {name, columns, location}),
                 .metrics = {{"number of files read", "sum", table.files, Driver},
                             {"size of files read", "size", table.bytes, Driver},
                             {"metadata time", "timing", table.files / 8, Driver},
                             timer("scan time", 64),
                             outputRows(table.rows)},
                 .location = location,
                 .makesRdd = true},
                {.name = "ColumnarToRow", .text = "ColumnarToRow", .metrics = {outputRows(table.rows)}});
}

SparkNode kafkaScanNode(std::int64_t rows) {
    return {.name = "MicroBatchScan",
            .text = "MicroBatchScan[key#7, value#8, timestamp#12] class org.apache.spark.sql.kafka010.KafkaScan",
            .metrics = {outputRows(rows)},
            .makesRdd = true};
}

SparkNode filterNode(std::string_view condition, std::int64_t rows, SparkNode input) {
    return over(std::move(input),
                {.name = "Filter", .text = fill("Filter ($)", {condition}), .metrics = {outputRows(rows)}});
}

SparkNode sortNode(std::string_view key, std::int64_t percent, std::int64_t spilledMemoryBytes, SparkNode input) {
    return over(std::move(input),
                {.name = "Sort",
                 .text = fill("Sort [$ ASC NULLS FIRST], false, 0", {key}),
                 .metrics = {timer("sort time", percent), {"spill size", "size", spilledMemoryBytes}}});
}

SparkNode aggregateNode(std::string_view keys, std::string_view functions, std::int64_t rows, std::int64_t percent,
                        SparkNode input) {
    return over(std::move(input), {.name = "HashAggregate",
                                   .text = fill("HashAggregate(keys=[$], functions=[$])", {keys, functions}),
                                   .metrics = {timer("time in aggregation build", percent), outputRows(rows)}});
}

SparkNode joinNode(std::string_view leftKey, std::string_view rightKey, std::int64_t rows, SparkNode left,
                   SparkNode right) {
    return over(std::move(right),
                over(std::move(left), {.name = "SortMergeJoin",
                                       .text = fill("SortMergeJoin [$], [$], Inner", {leftKey, rightKey}),
                                       .metrics = {outputRows(rows)}}));
}

SparkNode windowNode(std::string_view text, SparkNode input) {
    return over(std::move(input), {.name = "Window", .text = fill("Window $", {text}), .makesRdd = true});
}

SparkNode codegenNode(int number, std::int64_t percent, SparkNode top) {
    adaptInputs(top);
    const std::string name = fill("WholeStageCodegen ($)", {number});
    return over(std::move(top),
                {.name = name, .text = name, .metrics = {timer("duration", percent)}, .makesRdd = true});
}

SparkNode exchangeNode(std::string_view key, std::int64_t partitions, RowFlow flow, SparkNode input, bool inCode) {
    using enum SparkMetric::From;
    const std::string partitioning =
        key.empty() ? "SinglePartition" : fill("hashpartitioning($, $)", {key, partitions});
    return over(std::move(input),
                {.name = "Exchange",
                 .text = fill("Exchange $, $", {partitioning, inCode ? "REPARTITION_BY_NUM" : "ENSURE_REQUIREMENTS"}),
                 .metrics = {{"shuffle records written", "sum", flow.rows},
                             {"shuffle bytes written", "size", flow.bytes},
                             {"data size", "size", flow.bytes * memoryPerDiskByte},
                             {"shuffle write time", "nsTiming", shuffleWriteMsOf(flow.bytes) * 1'000'000},
                             {"number of partitions", "sum", partitions, Driver},
                             {"records read", "sum", flow.rows, ReadingTasks},
                             {"remote bytes read", "size", flow.bytes - flow.bytes / hostCount, ReadingTasks},
                             {"local bytes read", "size", flow.bytes / hostCount, ReadingTasks},
                             {"fetch wait time", "timing", fetchWaitMsOf(flow.bytes), ReadingTasks}},
                 .makesRdd = true});
}

SparkNode insertNode(std::string_view database, std::string_view table, std::int64_t files, RowFlow flow,
                     SparkNode input) {
    using enum SparkMetric::From;
    const std::string name = "Execute InsertIntoHadoopFsRelationCommand";
    return over(over(std::move(input), {.name = "WriteFiles", .text = "WriteFiles", .makesRdd = true}),
                {.name = name,
                 .text = fill("$ $/$.db/$, false, Parquet, Overwrite, `spark_catalog`.`$`.`$`",
                              {name, warehouse, database, table, database, table}),
                 .metrics = {{"number of written files", "sum", files, Driver},
                             {"written output", "size", flow.bytes, Driver},
                             {"number of output rows", "sum", flow.rows, Driver},
                             timer("task commit time", 1)}});
}

SparkNode streamWriteNode(SparkNode input) {
    return over(std::move(input), {.name = "WriteToDataSourceV2",
                                   .text = "WriteToDataSourceV2 MicroBatchWrite[writer: KafkaStreamingWrite]"});
}

SparkNode createViewNode(std::string_view view) {
    return {.name = "Execute CreateViewCommand", .text = fill("Execute CreateViewCommand `$`, LocalTempView", {view})};
}

} // namespace plumbline::demo
