#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The nodes of the demo's Spark plans, with the names and metrics that Spark 3.5 gives them.

namespace plumbline::demo {

struct SparkMetric {
    /// Who reports it. `ReadingTasks` are those of the stage that reads an exchange.
    enum class From : std::uint8_t { Tasks, ReadingTasks, Driver };

    std::string name;
    std::string type; ///< "sum", "size", "timing" or "nsTiming"
    std::int64_t value = 0;
    From from = From::Tasks;
    std::int64_t runTimePercent = 0; ///< in place of `value`, for a timer: its share of the stage's run time
};

struct SparkNode {
    std::string name;
    std::string text; ///< Spark's simpleString
    std::vector<SparkMetric> metrics;
    std::vector<SparkNode> children;
    std::string location;
    bool makesRdd = false;                ///< false for a node that is compiled into a WholeStageCodegen
    std::optional<std::size_t> fromStage; ///< it only stands for the plan of that earlier stage
};

/// The files of a table, as one scan reads them.
struct ScannedTable {
    std::string_view database;
    std::string_view name;
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    std::int64_t rows = 0;
    bool isDelta = false;
};

/// Rows that go through a shuffle or into a table.
struct RowFlow {
    std::int64_t rows = 0;
    std::int64_t bytes = 0; ///< compressed
};

/// How much larger rows are in memory than in a shuffle file or a spill.
inline constexpr std::int64_t memoryPerDiskByte = 4;

constexpr std::int64_t shuffleWriteMsOf(std::int64_t bytes) {
    return bytes / 12'000;
}

constexpr std::int64_t fetchWaitMsOf(std::int64_t bytes) {
    return bytes / 9'000;
}

SparkNode stageOutput(std::size_t stage);
SparkNode scanNode(const ScannedTable& table, std::string_view columns);
SparkNode kafkaScanNode(std::int64_t rows);
SparkNode filterNode(std::string_view condition, std::int64_t rows, SparkNode input);
SparkNode sortNode(std::string_view key, std::int64_t percent, std::int64_t spilledMemoryBytes, SparkNode input);
SparkNode aggregateNode(std::string_view keys, std::string_view functions, std::int64_t rows, std::int64_t percent,
                        SparkNode input);
SparkNode joinNode(std::string_view leftKey, std::string_view rightKey, std::int64_t rows, SparkNode left,
                   SparkNode right);
SparkNode windowNode(std::string_view text, SparkNode input);
/// Frames `top` and the nodes below it, down to those that make an RDD of their own.
SparkNode codegenNode(int number, std::int64_t percent, SparkNode top);
/// An empty `key` sends all rows to a single partition. `inCode` is a repartition that the program asked for.
SparkNode exchangeNode(std::string_view key, std::int64_t partitions, RowFlow flow, SparkNode input,
                       bool inCode = false);
SparkNode insertNode(std::string_view database, std::string_view table, std::int64_t files, RowFlow flow,
                     SparkNode input);
SparkNode streamWriteNode(SparkNode input);
SparkNode createViewNode(std::string_view view);

} // namespace plumbline::demo
