#pragma once

#include "core/base/Statistics.h"
#include "core/model/Job.h"
#include "core/model/Task.h"
#include "core/model/Verdict.h"
#include "core/store/resources/RunUsage.h"

#include <span>
#include <vector>

namespace plumbline {

/// Splits what a job held into what it used and what it wasted, by cause and by stage.
class UsageTally {
public:
    /// Both must outlive this.
    UsageTally(const Job& job, std::span<const Stage> stages);

    /// Give it the attempts of every stage. A stage that comes again is ignored.
    void add(std::size_t position, const StageTasks& attempts);
    /// The job's verdicts say which work was repeated and which memory was oversized.
    [[nodiscard]] JobUsage finish(std::span<const Verdict> verdicts) const;

    /// A figure for each stage, by position.
    using ByStage = std::vector<double>;

private:
    /// Times are sums over attempts.
    struct StageTimes {
        bool added = false;
        double taskMs = 0;
        double failedMs = 0;
        double unfinishedMs = 0;
        std::vector<Interval> overruns; ///< of each straggler, from when it should have ended
    };
    /// The size of each part, and how it falls to the stages.
    struct Estimate {
        ByUse<double> parts;
        std::array<ByStage, namesOf(CapacityUse{}).size()> weights;

        ByStage& weightsOf(CapacityUse use) { return weights.at(std::to_underlying(use)); }
    };

    void estimateWork(std::span<const Verdict> verdicts, Estimate& estimate) const;
    void estimateIdleCores(Estimate& estimate) const;
    [[nodiscard]] double coreMsHeldIn(const CoveredTime& time) const;
    [[nodiscard]] double coresOfATask() const;
    [[nodiscard]] std::optional<HeldTime> splitSparkCores(const Estimate& estimate) const;
    [[nodiscard]] std::optional<HeldTime> splitContainerCores(const Estimate& estimate) const;
    [[nodiscard]] std::optional<HeldTime> splitMemory(const std::optional<HeldTime>& cores, const Estimate& estimate,
                                                      Figure oversizedMbMs) const;

    const Job& m_job;
    std::span<const Stage> m_stages;
    std::vector<StageTimes> m_times;
    std::vector<Interval> m_usualWork; ///< when some attempt ran that was not yet a straggler
    double m_endMs = 0;                ///< of the job, or else of its log
};

} // namespace plumbline
