#pragma once

#include "core/advice/Remedy.h"
#include "core/model/Job.h"

#include <memory>
#include <span>

namespace plumbline::advice {

/// A task that got far more data than the others of its stage.
struct Imbalance {
    double largestBytes = 0;
    double usualBytes = 0;
};

/// A check says what is wrong with a job and by how much. The adviser of the job's engine knows its versions,
/// platforms and defaults, and offers a setting only where that would act, help and do no harm.
class JobAdviser {
public:
    virtual ~JobAdviser() = default;

    /// At least `factor` times the heap, for the tasks of that stage or, with none, of the whole job.
    [[nodiscard]] virtual Remedy moreHeap(const Stage* stage, double factor) const = 0;
    /// For a container that was killed for the memory that it used beside the heap.
    [[nodiscard]] virtual Remedy moreOverhead(const Stage* stage) const = 0;
    /// 1.3 times the peak: of the heap for Spark, and of the physical memory elsewhere.
    [[nodiscard]] virtual Remedy lessMemory(const Stage* stage, std::int64_t peakBytes) const = 0;
    /// For a stage in which most tasks spilled.
    [[nodiscard]] virtual Remedy endSpill(const Stage& stage) const = 0;

    /// About that many tasks for a stage, whether it reads a shuffle or files.
    [[nodiscard]] virtual Remedy moreTasks(const Stage& stage, std::int64_t wanted) const = 0;
    [[nodiscard]] virtual Remedy fewerTasks(const Stage& stage, std::int64_t wanted) const = 0;

    [[nodiscard]] virtual Remedy evenInput(const Stage& stage, Imbalance imbalance) const = 0;
    [[nodiscard]] virtual Remedy splitHeavyKeys(const Stage& stage, Imbalance imbalance) const = 0;

    /// Speculation, unless a task of the job must not run twice.
    [[nodiscard]] virtual Remedy rerunSlowTasks(const Stage& stage) const = 0;
    [[nodiscard]] virtual Remedy avoidFailingHosts() const = 0;

    [[nodiscard]] virtual SettingSyntax syntaxOf(std::string_view setting) const = 0;
};

/// It points into the job and its stages.
std::unique_ptr<JobAdviser> adviserFor(const Job& job, std::span<const Stage> stages);

} // namespace plumbline::advice
