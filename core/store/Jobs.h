#pragma once

#include "core/model/Job.h"
#include "core/model/Task.h"
#include "core/store/Database.h"

namespace plumbline {

/// A stage and its attempts as they are stored.
struct PackedStage {
    Stage head; ///< only the fields that have columns
    std::string stage;
    std::string tasks;

    static PackedStage of(const Stage& stage, const StageTasks& tasks);
};

/// These mark the job's checks and its series as pending.
void saveJob(Database& database, EntityId id, const Job& job, bool strict);
void removeJob(Database& database, EntityId id);
void saveStage(Database& database, EntityId job, std::int64_t position, const PackedStage& stage);
/// Moves every job to the series that it has in that mode.
void regroupJobs(Database& database, bool strict);

std::optional<Job> loadJob(Database& database, EntityId id);
/// A stage's position is its index here.
std::vector<Stage> loadStages(Database& database, EntityId job);
StageTasks loadTasks(Database& database, EntityId job, std::int64_t stagePosition);
/// The attempts of every stage as they are stored, for another thread to unpack.
std::vector<std::string> loadPackedTasks(Database& database, EntityId job);
StageTasks unpackTasks(std::string_view packed);

/// The jobs with that engine's id, one for each attempt.
std::vector<EntityId> findJobs(Database& database, std::string_view jobId);
/// In order of start, then id; those with no start come last, and only if the range is open.
std::vector<EntityId> jobsStartedIn(Database& database, const TimeRange& range);

} // namespace plumbline
