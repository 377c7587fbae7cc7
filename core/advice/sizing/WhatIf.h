#pragma once

#include "core/advice/Remedy.h"
#include "core/advice/sizing/TaskReplay.h"

#include <optional>
#include <set>
#include <span>
#include <vector>

namespace plumbline::advice {

/// A Spark job on one number of cores.
struct SizeEstimate {
    std::int64_t cores = 0;
    double durationMs = 0;
    double stagesMs = 0; ///< the part of it in which some stage runs
    double coreMsHeld = 0;
};

/// What a Spark job would take and hold on other numbers of cores. It first replays the run at its own size, and gives
/// no estimate if that is too far off. It points into the job and its stages.
class WhatIf {
public:
    static constexpr double mostReplayError = 0.20;
    /// A recommended size may add this share to the duration or the cost, and must save at least as much of the other.
    static constexpr double tolerance = 0.10;

    WhatIf(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts);

    /// Why there are no estimates. Empty if there are.
    [[nodiscard]] const Message& whySilent() const { return m_whySilent; }
    [[nodiscard]] bool hasEstimates() const { return m_whySilent.empty(); }
    /// The replay at the run's own size against the run: 0.05 is 5% longer. Absent if it was not replayed.
    [[nodiscard]] std::optional<double> replayError() const { return m_replayError; }

    // The rest needs `hasEstimates`.

    /// The run as it was, at its peak cores.
    [[nodiscard]] const SizeEstimate& actual() const { return m_actual; }
    [[nodiscard]] SizeEstimate on(std::int64_t cores) const;
    /// At a quarter, half, twice and four times its cores, each size once.
    [[nodiscard]] std::vector<SizeEstimate> standardSizes() const;
    /// From an eighth of its cores to four times as many, in order, with the run itself.
    [[nodiscard]] std::vector<SizeEstimate> curve() const;

    /// The fewest whole executors that keep the duration within the tolerance, if that saves enough.
    [[nodiscard]] std::optional<SizeEstimate> smallerSize() const;
    /// That size or, failing it, the most executors that keep the cost within the tolerance. Absent if the run's own
    /// size is the best.
    [[nodiscard]] std::optional<SizeEstimate> recommendedSize() const;

    /// "Half the cores (8 in place of 16): 8% longer, 46% cheaper."
    [[nodiscard]] Message describe(const SizeEstimate& size) const;
    /// How to ask for that size on the run's platform, and what the replay cannot foresee.
    [[nodiscard]] Remedy remedyFor(const SizeEstimate& size) const;

private:
    [[nodiscard]] std::vector<SizeEstimate> onEach(const std::set<std::int64_t>& counts) const;
    [[nodiscard]] std::optional<SizeEstimate> largerSize() const;
    [[nodiscard]] std::int64_t coresTimes(double factor, std::int64_t step) const;

    const Job& m_job;
    std::span<const Stage> m_stages;
    std::int64_t m_coresPerTask = 1;
    std::int64_t m_coreStep = 1; ///< the cores that can be added or taken away at a time
    std::optional<TaskReplay> m_replay;
    std::optional<double> m_replayError;
    Message m_whySilent;
    SizeEstimate m_actual;
    double m_scale = 1; ///< real time for each unit of replayed time
};

/// Empty if the log has what a replay needs.
Message whyNotReplayable(const Job& job);

} // namespace plumbline::advice
