#pragma once

#include "core/store/pools/PoolRuns.h"

#include <functional>
#include <span>

namespace plumbline {

/// Admission takes a moment even in an empty pool, so a shorter wait is no queueing.
inline constexpr double leastQueueWaitMs = secondMs;

/// A pool's time, cut wherever a run arrives, is admitted or ends. Sums over any number of runs and waits then take one
/// pass. It points into the runs.
class PoolSteps {
public:
    /// One value for each step.
    using Levels = std::vector<double>;
    using Weight = std::function<double(std::size_t run)>;

    explicit PoolSteps(std::span<const PoolRun> runs);

    [[nodiscard]] std::size_t size() const { return m_timesMs.size(); }
    [[nodiscard]] double lengthMs(std::size_t step) const;
    /// The sum of the weights of the runs that held the pool, or that waited.
    [[nodiscard]] Levels held(const Weight& weight) const;
    [[nodiscard]] Levels waiting(const Weight& weight) const;

    /// For each run, the levels times their lengths, over its hold or its wait.
    [[nodiscard]] std::vector<double> overHolds(const Levels& levels) const;
    [[nodiscard]] std::vector<double> overWaits(const Levels& levels) const;
    /// `part` as a share of `whole`, and 0 where that is nothing.
    [[nodiscard]] static Levels ratio(Levels part, const Levels& whole);

private:
    struct Steps {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    [[nodiscard]] Levels sum(const std::vector<Steps>& spans, const Weight& weight) const;
    [[nodiscard]] std::vector<double> over(const std::vector<Steps>& spans, const Levels& levels) const;

    std::vector<double> m_timesMs;
    std::vector<Steps> m_waits;
    std::vector<Steps> m_holds;
};

/// How much of its pool each run took: its memory if `byMemory` and every holder's is known, and otherwise one slot.
std::vector<double> poolWeightsOf(std::span<const PoolRun> runs, bool byMemory);
bool knowsAdmittedMemory(std::span<const PoolRun> runs);

/// Shares out the waits of the runs that `counts` among the runs that held the pool meanwhile, by their weights.
std::vector<double> blameForWaits(const PoolSteps& steps, const std::vector<double>& weights,
                                  const PoolSteps::Weight& counts);

} // namespace plumbline
