#pragma once

#include "core/advice/sizing/CoreSteps.h"

#include <span>
#include <vector>

namespace plumbline::advice {

/// Schedules a Spark job's recorded tasks again, on any number of cores. Each task takes as long as it did, each stage
/// starts after what it waited for, and the driver's time between stages stays as it was.
class TaskReplay {
public:
    /// The job must have a start and an end. The attempts are read once, and only their durations are kept.
    TaskReplay(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts,
               std::int64_t coresPerTask);

    struct Times {
        double durationMs = 0;
        double stagesMs = 0; ///< in which some stage ran
    };
    /// With at most that many cores at once.
    [[nodiscard]] Times on(std::int64_t cores) const;

    [[nodiscard]] bool hasTasks() const;
    [[nodiscard]] const CoreSteps& held() const { return m_held; }

private:
    class Scheduler;

    struct ReplayedStage {
        Interval recorded;          ///< from its submission to its end
        Interval launches;          ///< from its first task's start to its last task's start
        std::vector<double> taskMs; ///< in order of launch, each with its retries
        double tailMs = 0;          ///< from its last task's end to its own
        double delayMs = 0;         ///< from the end of what it waited for until it could launch a task
        double offeredCores = 0;    ///< the most that the job had while this stage had tasks to launch
        std::size_t awaitedParents = 0;
        std::vector<std::size_t> children; ///< those that wait for it as a parent
    };
    /// A stage that waits for the first `ended` stages of `m_byEnd`.
    struct Barrier {
        std::size_t ended = 0;
        std::size_t stage = 0;
    };

    static ReplayedStage timesOf(const Stage& stage, const StageTasks& attempts);
    void link(std::span<const Stage* const> stages);
    void addWaitsForExecutors();

    Interval m_run;
    std::int64_t m_coresPerTask;
    CoreSteps m_held;
    double m_peakCores;
    std::vector<ReplayedStage> m_stages; ///< in Spark's order of priority
    std::vector<std::size_t> m_byEnd;
    std::vector<Barrier> m_barriers; ///< in order of `ended`
};

} // namespace plumbline::advice
