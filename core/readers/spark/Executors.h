#pragma once

#include "core/model/Task.h"
#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

/// Follows the executors of one application: their lives, sizes, peaks and work.
class Executors {
public:
    void apply(const Batch& batch);
    void addWork(const StageTasks& stage);
    /// Gives a concluded job its executors and resources. `lastJobMs` is when the last Spark job ended, and `latestMs`
    /// the last time in the log.
    void finish(Job& job, Figure lastJobMs, Figure latestMs);

private:
    void noteChange(const Executor& change);
    void setSizes(Executor& executor, const JobDetail& detail) const;

    std::map<std::string, Executor> m_executors;
    std::map<std::int64_t, ResourceProfile> m_profiles;
    std::map<std::string, MemoryPeaks> m_peaks;
};

} // namespace plumbline::spark
