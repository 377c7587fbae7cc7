#pragma once

#include "core/model/Basics.h"

#include <string_view>
#include <vector>

namespace plumbline {

enum class TaskOutcome : std::uint8_t { Succeeded, Failed, Killed, Unfinished };

/// One attempt of one task, of any engine.
struct Task {
    std::int64_t id = 0;      ///< Spark's task id; elsewhere the task's number
    std::int64_t index = 0;   ///< the task within its stage; its attempts share it
    std::int64_t attempt = 0; ///< from 0
    TaskOutcome outcome = TaskOutcome::Succeeded;
    bool speculative = false;
    std::uint32_t host = 0;     ///< into StageTasks::labels
    std::uint32_t executor = 0; ///< into StageTasks::labels
    std::uint32_t cause = 0;    ///< why it failed or was killed, in a few words; into StageTasks::labels
    Figure startMs;
    Figure endMs;
    Figure waitMs; ///< from when it could have started until it did; absent for speculative attempts
    Figure runMs;  ///< what GC time is a share of
    Figure gcMs;
    Figure inputBytes;
    Figure outputBytes;
    Figure shuffleReadBytes;
    Figure shuffleWriteBytes;
    Figure spilledBytes;
    Figure spilledRecords;
    Figure outputRecords; ///< records sent on to later stages, which spilled records are measured against
    Figure shuffleEndMs;  ///< when a reducer had all its input
    Figure cpuMs;
    Figure fetchWaitMs; ///< blocked on shuffle input
    Figure shuffleWriteMs;
    Figure deserializeMs;
    Figure resultBytes; ///< sent to the driver
    Figure inputRows;
    Figure shuffleReadRows;
    Figure writtenRows;        ///< to files or tables
    Figure peakMemoryBytes;    ///< Spark's peak execution memory; elsewhere the process's physical memory
    Figure memorySpilledBytes; ///< the size in memory of what `spilledBytes` is on disk

    [[nodiscard]] Figure durationMs() const { return msBetween(startMs, endMs); }
    bool operator==(const Task&) const = default;
};

/// The attempts of one stage. Label 0 is always the empty text.
struct StageTasks {
    std::vector<Task> tasks;
    std::vector<std::string> labels{""};
    bool operator==(const StageTasks&) const = default;
};

/// Packs attempts column by column, which compresses far better than rows.
std::string encodeTasks(const StageTasks& stage);
StageTasks decodeTasks(std::string_view bytes);
/// How many attempts `decodeTasks` would give.
std::size_t countTasks(std::string_view bytes);

} // namespace plumbline
