#pragma once

#include "core/demo/Simulation.h"
#include "core/demo/SparkPlan.h"

#include <optional>
#include <string>
#include <vector>

namespace plumbline::demo {

/// How many rows a stage's tasks handle in all.
struct StageRows {
    std::int64_t input = 0;
    std::int64_t shuffleRead = 0;
    std::int64_t shuffleWritten = 0;
    std::int64_t output = 0;
};

struct SparkStage {
    std::string callSite;
    Work work;
    StageRows rows;
    SparkNode plan;               ///< that of the last stage is the whole execution's
    bool runsOutOfMemory = false; ///< one task does, on every attempt, which fails the application
};

struct SparkExecution {
    std::string description;
    std::vector<SparkStage> stages; ///< they run one after the other
    SparkNode command;              ///< the plan of an execution that has no stages
};

/// A stream that reads Kafka at a steady rate, on a fixed trigger.
struct SparkStream {
    std::string name;
    std::int64_t triggerMs = 0;
    std::int64_t rowsPerSecond = 0;
    int batches = 0;
    SparkExecution (*batch)(int number, std::int64_t rows) = nullptr;
};

struct SparkApplication {
    std::string name;
    std::string user;
    std::string queue;
    std::int64_t startMs = 0;
    std::int64_t executors = 0;
    std::int64_t coresEach = 8;
    std::int64_t heapGigabytes = 16;
    std::int64_t shufflePartitions = 0;
    std::vector<SparkExecution> executions;
    std::optional<SparkStream> stream;

    [[nodiscard]] std::string id() const;
};

/// The event log that Spark 3.5 on YARN would write.
std::string sparkEventLog(const SparkApplication& application, Dice& dice);

} // namespace plumbline::demo
