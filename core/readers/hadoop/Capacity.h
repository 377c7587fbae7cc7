#pragma once

#include "core/model/Job.h"
#include "core/model/Task.h"

#include <map>
#include <span>

namespace plumbline::hadoop {

/// Sums the capacity that the attempts of a MapReduce job or a Tez DAG held and used.
class CapacityTally {
public:
    /// The job already has its settings and counters.
    explicit CapacityTally(const Job& job) : m_job(job) {}

    /// Also gives the stage the size of its containers.
    void add(Stage& stage, std::span<const Task> attempts);
    [[nodiscard]] Resources resources() const;

private:
    const Job& m_job;
    Resources m_sums;
    bool m_knowsMemory = true;
    std::map<std::int64_t, std::int64_t> m_coreChanges; ///< by time
};

} // namespace plumbline::hadoop
