#include "tests/support/MadeCluster.h"

#include <string>

namespace plumbline::test {

std::vector<Task> madeWaves(std::int64_t startMs, int tasks, int atOnce, std::int64_t taskMs) {
    std::vector<Task> attempts;
    attempts.reserve(tasks);
    for (int i = 0; i < tasks; ++i)
        attempts.push_back(madeTask(startMs + i / atOnce * taskMs, taskMs));
    return attempts;
}

void holdExecutors(MadeJob& made, int executors, int coresEach) {
    JobDetail& detail = made.job.detail;
    detail.engineVersion = "3.5.1";
    detail.clusterManager = ClusterManager::Yarn;
    for (int i = 1; i <= executors; ++i)
        detail.executors.push_back({.id = 'h' + std::to_string(i), .cores = coresEach, .addedMs = made.job.startMs});
    detail.resources.peakCores = std::int64_t{executors} * coresEach;
    detail.resources.coreMsHeld = *detail.resources.peakCores * made.job.durationMs().value();
}

} // namespace plumbline::test
