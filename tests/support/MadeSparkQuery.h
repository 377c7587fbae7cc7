#pragma once

#include "core/model/Basics.h"

#include <QByteArray>

#include <map>
#include <vector>

namespace plumbline::test {

/// A node of a Spark plan, with the values of its metrics.
struct MadePlanNode {
    std::string name;
    std::string arguments;
    /// A name that has "time" or "duration" in it is in milliseconds. A negative value was never reported.
    std::map<std::string, std::int64_t> metrics;
    std::vector<MadePlanNode> children;
    int stage = 0; ///< that reports its metrics; a negative one is the driver
    std::map<std::string, std::string> metadata;
    bool sameAsBefore = false; ///< it has the accumulators of the last node of that name

    [[nodiscard]] MadePlanNode with(const std::string& metric, std::int64_t value) const;
    [[nodiscard]] MadePlanNode inStage(int number) const;
};

inline const std::string outputRows = "number of output rows";

/// A scan of ten Parquet files with 1 GB in all, which took a tenth of a second.
MadePlanNode madeScan(const std::string& table, std::int64_t rows);
/// The shuffle that `input` writes in that stage.
MadePlanNode madeShuffle(const MadePlanNode& input, std::int64_t bytes, int stage);
/// The broadcast of `input`, which the driver took 10 ms to build.
MadePlanNode madeBroadcast(const MadePlanNode& input, std::int64_t bytes, int stage);

/// An application with the one query "app-1:1". Its stages have one task each, and run one after another.
struct MadeSparkQuery {
    MadePlanNode plan;
    std::vector<std::int64_t> stageMs{10 * secondMs};
    std::int64_t driverMs = 0; ///< after the last stage
    std::string description = "save at etl.py:12";
    std::map<std::string, std::string> settings;
    std::string error; ///< with which the last stage and the query fail

    [[nodiscard]] QByteArray log() const;
};

} // namespace plumbline::test
