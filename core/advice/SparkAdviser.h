#pragma once

#include "core/advice/JobAdviser.h"
#include "core/advice/SparkSettings.h"

namespace plumbline::advice {

/// Its parts are in SparkMemory.cpp, SparkPartitions.cpp and SparkExecutors.cpp.
class SparkAdviser final : public JobAdviser {
public:
    SparkAdviser(const Job& job, std::span<const Stage> stages) : m_job(job), m_stages(stages) {}

    [[nodiscard]] Remedy moreHeap(const Stage* stage, double factor) const override;
    [[nodiscard]] Remedy moreOverhead(const Stage* stage) const override;
    [[nodiscard]] Remedy lessMemory(const Stage* stage, std::int64_t peakBytes) const override;
    [[nodiscard]] Remedy endSpill(const Stage& stage) const override;
    [[nodiscard]] Remedy moreTasks(const Stage& stage, std::int64_t wanted) const override;
    [[nodiscard]] Remedy fewerTasks(const Stage& stage, std::int64_t wanted) const override;
    [[nodiscard]] Remedy evenInput(const Stage& stage, Imbalance imbalance) const override;
    [[nodiscard]] Remedy splitHeavyKeys(const Stage& stage, Imbalance imbalance) const override;
    [[nodiscard]] Remedy rerunSlowTasks(const Stage& stage) const override;
    [[nodiscard]] Remedy avoidFailingHosts() const override;
    [[nodiscard]] SettingSyntax syntaxOf(std::string_view setting) const override {
        return settings().syntaxOf(setting);
    }

    [[nodiscard]] Remedy moreDriverHeap(double factor) const;
    /// For a job that never had more than `mostBusyCores` in use, or left them all idle for long stretches.
    [[nodiscard]] Remedy holdFewerCores(std::int64_t mostBusyCores) const;
    /// How to ask for that many cores at most. It should be a multiple of `coreStep`.
    [[nodiscard]] Remedy runOn(std::int64_t cores) const;
    /// The cores that come and go together: an executor's, or one in local mode.
    [[nodiscard]] std::int64_t coreStep() const { return isLocal() ? 1 : executorCores(); }
    /// False where the job got fewer cores than it was allowed, so that asking for more would not act.
    [[nodiscard]] bool couldGetMoreCores() const;

    /// Those of the application or, with a stage, those that its query ran with.
    [[nodiscard]] SparkSettings settings(const Stage* stage = nullptr) const;
    /// The heap of the JVMs that run tasks. In local mode that is the driver's.
    [[nodiscard]] std::int64_t heapBytes() const;
    /// The least that a heap is cut to. Spark keeps 300 MB for itself, so only a small one goes under its default.
    static constexpr std::int64_t leastHeapBytes(double presentBytes) {
        return presentBytes >= 2.0 * gigabyte ? gigabyte : 480 * megabyte;
    }

private:
    [[nodiscard]] bool isLocal() const { return m_job.detail.clusterManager == ClusterManager::Local; }
    /// The platform chooses the executors' size, from the type of node or worker.
    [[nodiscard]] bool sizesAreFixed() const;
    /// A resource profile in the program's code overrides the executors' settings.
    [[nodiscard]] bool usesResourceProfiles() const;
    [[nodiscard]] std::int64_t executorCores() const;
    [[nodiscard]] std::int64_t peakCores() const;
    [[nodiscard]] std::int64_t overheadBytes() const;
    [[nodiscard]] double taskMemoryBytes() const;

    [[nodiscard]] Remedy moreShufflePartitions(const Stage& stage, std::int64_t wanted) const;
    [[nodiscard]] Remedy moreInputSplits(const Stage& stage, std::int64_t wanted) const;
    [[nodiscard]] Remedy splitSkewedJoin(const Stage& stage, Imbalance imbalance) const;
    [[nodiscard]] Remedy releaseIdleExecutors() const;
    void proposeExecutors(Remedy& remedy, std::int64_t executors) const;
    [[nodiscard]] Remedy limitDynamicAllocation(std::int64_t executors) const;

    const Job& m_job;
    std::span<const Stage> m_stages;
};

} // namespace plumbline::advice
