#pragma once

#include "core/base/Statistics.h"
#include "core/model/Job.h"
#include "core/model/Task.h"

#include <cmath>
#include <functional>
#include <span>
#include <vector>

namespace plumbline::advice {

/// Gives the attempts of the stage at a position.
using AttemptLoader = std::function<StageTasks(std::size_t position)>;

/// A number of cores over time. It is 0 before the first change and after the last.
class CoreSteps {
public:
    /// So many cores, for an interval.
    struct Hold {
        Interval interval;
        double cores = 0;
    };

    CoreSteps() = default;
    explicit CoreSteps(std::span<const Hold> holds);

    [[nodiscard]] bool empty() const { return m_steps.empty(); }
    /// The most at any moment of the window, both ends included.
    [[nodiscard]] double most(Interval window = {-HUGE_VAL, HUGE_VAL}) const;
    /// The core time in the window, counting at most `cap` cores at any moment.
    [[nodiscard]] double coreMs(Interval window, double cap = HUGE_VAL) const;

private:
    struct Step {
        double fromMs = 0;
        double cores = 0;
    };
    /// The step that holds at that time, or the first if none does yet.
    [[nodiscard]] std::size_t stepAt(double timeMs) const;

    std::vector<Step> m_steps;
};

/// The job's end or, if it has none, the last time in its log.
Figure lastKnownMs(const Job& job, std::span<const Stage> stages);
/// From when it was added until it was removed, or until `endMs`. Absent if the log lacks either time.
std::optional<Interval> lifeOf(const Executor& executor, Figure endMs);
/// The share of its core time in which it had no task. Absent if the log cannot tell.
std::optional<double> idleShareOf(const Executor& executor, const Job& job);

/// The cores of a Spark job's executors. Empty if the log does not give them all.
CoreSteps coresHeld(const Job& job, Figure endMs);
/// The cores that had a task. For MapReduce and Tez, the attempts that were running.
CoreSteps coresBusy(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts);

} // namespace plumbline::advice
