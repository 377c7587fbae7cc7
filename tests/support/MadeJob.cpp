#include "tests/support/MadeJob.h"

#include <algorithm>

namespace plumbline::test {

MadeJob::MadeJob(Engine runtime) {
    job.engine = job.runtime = runtime;
}

Stage& MadeJob::addStage(const std::string& id, std::vector<Task> attempts) {
    Stage& stage = stages.emplace_back(Stage{.id = id, .name = id, .signature = id});
    std::int64_t number = 0;
    for (Task& task : attempts) {
        task.id = number++;
        task.index = task.attempt == 0 ? task.id : task.index;
        task.executor = task.host;
        const std::int64_t dueMs = *task.startMs - task.waitMs.value_or(0);
        stage.startMs = std::min(stage.startMs.value_or(dueMs), dueMs);
        stage.endMs = std::max(stage.endMs, task.endMs);
        stage.totals += {.taskAttempts = 1,
                         .failedAttempts = task.outcome == TaskOutcome::Failed ? 1 : 0,
                         .inputBytes = task.inputBytes,
                         .outputBytes = task.outputBytes,
                         .shuffleReadBytes = task.shuffleReadBytes,
                         .gcMs = task.gcMs,
                         .spilledRecords = task.spilledRecords,
                         .spilledBytes = task.spilledBytes,
                         .tasks = task.attempt == 0 ? 1 : 0,
                         .runMs = task.durationMs(),
                         .taskMs = task.durationMs(),
                         .outputRecords = task.outputRecords};
    }
    job.totals += stage.totals;
    job.detail.resources.coreMsUsed = job.totals.taskMs;
    job.endMs = std::max(job.endMs, stage.endMs);
    tasks.push_back({std::move(attempts), {"", "h1", "h2", "h3", "h4", "h5", "h6", "h7", "h8", "FetchFailed"}});
    return stage;
}

Task madeTask(std::int64_t startMs, std::int64_t durationMs) {
    return {.host = 1, .startMs = startMs, .endMs = startMs + durationMs};
}

} // namespace plumbline::test
