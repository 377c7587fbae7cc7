#pragma once

#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

/// Follows what Spark calls jobs, which say how the application ended.
class SparkJobs {
public:
    void apply(const Batch& batch);
    /// Sets the job's status, end and error, and adds notes on them.
    void conclude(Job& job, const ApplicationFacts& application) const;

    /// The Spark jobs whose last stage completed, but whose own end the log lacks.
    [[nodiscard]] std::int64_t lostEnds() const;
    /// When the last of them started or ended.
    [[nodiscard]] Figure latestMs() const { return m_latestMs; }

private:
    struct OpenJob {
        JobEvent start;
        bool stagesCompleted = false;
        std::optional<ExecutionEnd> executionEnd;

        /// Adaptive execution leaves Spark jobs running once their query has no more need of them.
        [[nodiscard]] bool isLeftOver(Figure cancelledMs) const;
    };

    void noteEnd(const JobEvent& end);
    void noteStreamEnds(const Batch& batch);
    [[nodiscard]] bool anyRunning() const;

    std::map<std::int64_t, OpenJob> m_open;
    std::optional<JobEvent> m_fatal; ///< the failure that the application has not got past
    std::optional<JobEvent> m_shutDown;
    std::string m_streamError; ///< of a stream that died with no Spark job starting after it
    std::int64_t m_failed = 0;
    Figure m_latestMs;
};

} // namespace plumbline::spark
