#pragma once

#include "core/checks/job/JobChecks.h"

namespace plumbline {

class Database;

/// A stretch of a job's wall time, and what the job's end was waiting for in it.
struct TimeSlice {
    /// `Waiting` is in the queue, or with a stage due and none of its tasks running. `DriverOnly` has no stage at all.
    enum class Kind : std::uint8_t { Waiting, DriverOnly, Stage };
    Kind kind = Kind::Stage;
    std::int64_t beginMs = 0;
    std::int64_t endMs = 0;
    std::optional<std::size_t> stage; ///< the position of the stage that ran or waited
};

/// A stage on the critical path.
struct PathStage {
    std::size_t position = 0;
    std::string id;
    std::int64_t attempt = 0;
    std::string name;
    std::int64_t runningMs = 0; ///< its part of the wall time, without its waiting
};

/// `waitingMs`, `driverOnlyMs` and `stagesMs` add up to `wallMs`.
struct TimeBreakdown {
    std::int64_t wallMs = 0;
    std::int64_t waitingMs = 0;
    std::int64_t driverOnlyMs = 0;
    std::int64_t stagesMs = 0;
    std::vector<PathStage> criticalPath; ///< in order of time
    std::vector<TimeSlice> slices;       ///< in order of time, with no gap or overlap
};

/// An incomplete job is taken up to its last known time. Absent if that, or its start, is unknown.
/// Only stages that take 1% of the wall time or more have their tasks loaded, to look for waiting.
std::optional<TimeBreakdown> breakDownTime(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks);
std::optional<TimeBreakdown> loadTimeBreakdown(Database& database, EntityId job);

} // namespace plumbline
