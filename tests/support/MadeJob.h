#pragma once

#include "core/model/Job.h"
#include "core/model/Task.h"

namespace plumbline::test {

/// The facts of a job, as an assembler would give them.
struct MadeJob {
    Job job{.id = "job", .status = JobStatus::Succeeded, .startMs = 0, .endMs = 0};
    std::vector<Stage> stages;
    std::vector<StageTasks> tasks;

    MadeJob() = default;
    explicit MadeJob(Engine runtime);
    /// The stage spans its attempts, and the job grows to hold it. An attempt's host and executor n are "h<n>", and
    /// its cause 9 is "FetchFailed". Attempts get ids in order, and an index too unless they are retries.
    Stage& addStage(const std::string& id, std::vector<Task> attempts);
};

/// A successful attempt on host 1.
Task madeTask(std::int64_t startMs, std::int64_t durationMs);

} // namespace plumbline::test
