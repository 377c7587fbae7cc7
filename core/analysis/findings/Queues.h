#pragma once

#include "core/analysis/findings/Collector.h"
#include "core/analysis/pools/QueueReplay.h"

namespace plumbline {

/// Blames waits on the runs that held the pool. A wait behind runs that other findings made slow is their symptom, and
/// gives them its time.
class QueueBlame {
public:
    /// A finding of waits that are all explained is removed. One of timeouts stays, without their time.
    QueueBlame(Database& database, std::vector<OpenFinding*>& findings);

    /// Adds to a cause the queue that it made, and to a wait or timeout who held the pool and what would end it.
    void describe(const OpenFinding& open, Finding& finding) const;

private:
    /// An item of a finding.
    struct Item {
        OpenFinding* open = nullptr;
        std::size_t position = 0;
        double gainMs = 0;
    };
    using Items = std::unordered_multimap<EntityId, Item>;
    struct Queue {
        std::vector<PoolRun> runs;
        std::vector<double> weights;
        QueueReason reason;
        std::optional<QueueModel> model;
        std::vector<EntityId> explainedWaits;
        std::int64_t explainedTimeouts = 0;
        Message mainCause;
    };
    struct Credit {
        const Pool* pool = nullptr; ///< the one that gave the most
        double ofPoolMs = 0;
        bool isSole = false; ///< nearly all of that pool's explained waits went to it
        double allMs = 0;
    };

    void loadQueues(std::span<OpenFinding* const> findings);
    void loadCauses(std::span<OpenFinding* const> findings);
    void blame(const Pool& pool, Queue& queue);
    [[nodiscard]] std::vector<double> curableShares(const Queue& queue) const;
    double takeWait(const PoolRun& run, Queue& queue);
    void creditCauses(const Pool& pool, Queue& queue, const std::vector<double>& creditMs);
    void dropExplainedWaits(std::vector<OpenFinding*>& findings);
    [[nodiscard]] Message holdersInWords(const Pool& pool, const Queue& queue) const;

    Database& m_database;
    std::map<Pool, Queue> m_queues;
    Items m_waits;
    Items m_causes;
    std::unordered_map<const OpenFinding*, std::vector<std::size_t>> m_explained; ///< positions of items
    std::unordered_map<const OpenFinding*, Credit> m_credits;
};

} // namespace plumbline
