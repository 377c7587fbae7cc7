#pragma once

#include "core/demo/Simulation.h"

namespace plumbline::demo {

struct SparkNode {
    std::string name;
    std::string detail;
    std::int64_t rows = 0;    ///< 0 if it counts none
    std::string timer;        ///< the name of its time metric, if it has one
    std::int64_t percent = 0; ///< of the stage's task time that this metric shows
    std::string location;
};

struct SparkStage {
    std::string name;
    Work work;
    std::vector<SparkNode> nodes;     ///< from its output down; the last takes the outputs of `parents`
    std::vector<std::size_t> parents; ///< earlier stages
    bool runsOutOfMemory = false;     ///< one task does, on every attempt, which fails the application
};

/// An application that runs one SQL execution, stage after stage.
struct SparkApplication {
    std::string name;
    std::string user;
    std::string queue;
    std::int64_t startMs = 0;
    std::int64_t executors = 0;
    std::int64_t coresEach = 8;
    std::string executorMemory = "16g";
    std::int64_t shufflePartitions = 0;
    std::string description;
    std::vector<SparkStage> stages;

    [[nodiscard]] std::string id() const;
};

/// The event log that Spark 3.5 on YARN would write.
std::string sparkEventLog(const SparkApplication& application, Dice& dice);

} // namespace plumbline::demo
