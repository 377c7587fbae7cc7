#pragma once

#include "core/readers/spark/Digest.h"

#include <set>

namespace plumbline::spark {

/// Follows the RDDs that are marked for caching: who uses them, and how many of their partitions are held.
class CachedRdds {
public:
    void apply(const CacheEvent& event);
    [[nodiscard]] std::vector<CachedDataset> datasets(bool logsBlockUpdates) const;

private:
    struct Rdd {
        CachedDataset dataset;
        std::set<std::int64_t> stages;
        Figure fillingExecution;
        bool readByFillingExecution = false;
        bool persisted = true;
    };

    void noteListing(const CacheEvent& event);
    void noteSuccess(const CacheEvent& event);
    void noteBlock(const CacheEvent& event);

    std::map<std::int64_t, Rdd> m_rdds;
    std::map<std::int64_t, std::set<std::int64_t>> m_rddsOfOpenStages;
    /// By RDD and partition, the executors that hold it.
    std::map<std::int64_t, std::map<std::int64_t, std::set<std::string>>> m_blocks;
};

} // namespace plumbline::spark
