#pragma once

#include "core/advice/JobAdviser.h"
#include "core/model/Job.h"
#include "core/model/StageClock.h"
#include "core/model/Task.h"

#include <functional>
#include <map>
#include <memory>

// What the job checks are given. One pass over the attempts sums them up, stage by stage and host by host. A check
// that needs single attempts asks for those of the few stages that matter.

namespace plumbline {

/// Gives the attempts of the stage at a position.
using TaskLoader = std::function<StageTasks(std::size_t position)>;

namespace jobchecks {

/// A figure of an attempt. `Read` is input and shuffle read together, and `Speed` is that for each second.
enum class TaskFigure : std::uint8_t { Duration, Input, Output, ShuffleRead, Read, Speed };
inline constexpr std::size_t taskFigureCount = 6;

std::optional<double> figureOf(const Task& task, TaskFigure figure, Engine runtime);

/// One figure over the successful attempts of a stage that have it.
struct Spread {
    struct Extreme {
        double value = 0;
        double durationMs = 0;
        std::size_t attempt = 0; ///< into StageTasks::tasks
    };
    std::size_t count = 0;
    double mean = 0;
    double deviation = 0;
    double usual = 0; ///< the median of all but the largest
    Extreme largest;
    Extreme smallest;
};

struct StageFacts {
    const Stage& stage;
    std::size_t position = 0;
    std::size_t succeeded = 0;
    std::size_t spilled = 0; ///< successful attempts that spilled bytes to disk
    double taskMs = 0;       ///< of all attempts
    double failedMs = 0;
    std::int64_t mostRunning = 0; ///< attempts at one time
    std::int64_t taskSlots = 0;   ///< the attempts that could have run at once; `mostRunning` if that is not known
    std::optional<double> longestWaitMs;
    double largestWaitShare = 0; ///< of an attempt's wait and run time
    std::array<Spread, taskFigureCount> spreads{};

    [[nodiscard]] const Spread& operator[](TaskFigure figure) const { return spreads[std::to_underlying(figure)]; }
    [[nodiscard]] double durationMs() const { return static_cast<double>(stage.durationMs().value_or(0)); }
};

struct HostFacts {
    double attempts = 0;    ///< that succeeded, or failed by no fault of another host
    double failures = 0;    ///< of those
    double failedTasks = 0; ///< one bad record can fail the same task again and again on a sound host
    double failureWallMs = 0;

    bool ranTimedTask = false;
    /// For each attempt in a stage that several hosts shared, its time against what is usual for its amount of data.
    std::vector<float> slowness;
    double tookMs = 0;
    double dueMs = 0;
    double delayWallMs = 0;
    std::vector<std::size_t> stages; ///< the positions of those shared stages
};

class JobFacts {
public:
    JobFacts(const Job& ofJob, std::span<const Stage> ofStages, TaskLoader loadTasks);

    /// Of a large job's stages only the last one asked for stays in memory; others are read from the case again.
    [[nodiscard]] std::shared_ptr<const StageTasks> attemptsOf(const StageFacts& stage) const;
    /// The job's duration. For an incomplete job, the time until its last stage began or ended.
    [[nodiscard]] double runMs() const { return m_runMs; }
    /// A gain for a verdict. It is never more than the run, and never all of one that succeeded.
    [[nodiscard]] std::int64_t impact(double gainMs) const;
    /// When some attempt, of any stage, was running.
    [[nodiscard]] const CoveredTime& busyTime() const { return m_busy; }
    /// The cores of the executors that were there at that time. 0 if the log does not say.
    [[nodiscard]] std::int64_t coresAt(double timeMs) const;

    const Job& job;
    std::span<const Stage> allStages; ///< by the same positions as `stages`
    std::unique_ptr<const advice::JobAdviser> adviser;
    StageClock clock;
    std::vector<StageFacts> stages;
    std::map<std::string, HostFacts, std::less<>> hosts;
    Totals succeededTotals; ///< only `gcMs`, `runMs` and `spilledRecords`, for logs that leave out the job's

private:
    void countCores();

    TaskLoader m_loadTasks;
    std::vector<std::shared_ptr<const StageTasks>> m_keptAttempts;
    mutable std::shared_ptr<const StageTasks> m_latestAttempts;
    mutable std::size_t m_latestPosition = 0;
    std::vector<std::pair<double, std::int64_t>> m_coresFrom; ///< in order of time
    CoveredTime m_busy{{}};
    double m_runMs = 0;
};

/// Empty if there is no such label.
std::string_view labelOf(const StageTasks& attempts, std::uint32_t index);
/// Whether an attempt that failed of this cause says nothing against the host that ran it.
bool isFaultElsewhere(std::string_view cause);
/// When the attempts ran. One that never ended runs for ever.
std::vector<Interval> runningIntervals(const StageTasks& attempts);

} // namespace jobchecks
} // namespace plumbline
