#pragma once

#include "core/store/Filter.h"

namespace plumbline {

/// The columns of the list of jobs, in the order shown.
enum class JobColumn : std::uint8_t {
    Name,
    Status,
    Health,
    Start,
    Duration,
    Input,
    Output,
    Engine,
    Shuffle,
    TaskTime,
    User,
    Queue,
    Environment,
    Id
};

struct JobListing {
    std::vector<EntityId> ids;
    std::map<JobColumn, std::int64_t> largest; ///< of the durations and sizes
};

/// Ties are broken by start, the latest first.
JobListing listJobs(Database& database, const Filter& filter, JobColumn order, bool descending);

struct JobRow {
    EntityId id{};
    std::string name;
    std::string jobId;
    Figure attempt;
    Engine engine = Engine::Spark;
    JobStatus status = JobStatus::Succeeded;
    std::int64_t failMask = 0;
    std::int64_t warnMask = 0;
    Figure startMs;
    Figure durationMs;
    Figure inputBytes;
    Figure outputBytes;
    Figure shuffleBytes;
    Figure taskMs;
    std::string user;
    std::string queue;
    std::string environment;
};

/// In no particular order, and without those that are gone.
std::vector<JobRow> loadJobRows(Database& database, std::span<const EntityId> ids);

/// How many jobs each choice of the list of health checks would leave.
struct JobCounts {
    struct Flags {
        std::int64_t fails = 0;
        std::int64_t warns = 0;
    };
    std::map<Health, std::int64_t> byHealth;
    std::map<Engine, std::int64_t> byEngine;
    std::vector<Flags> byCheck; ///< in the catalogue's order
};
JobCounts countJobs(Database& database, const Filter& scope);

/// The queries that a job ran, or ran for.
std::vector<EntityId> queriesOfJob(Database& database, const Job& job, std::span<const Stage> stages);

} // namespace plumbline
