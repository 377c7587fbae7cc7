#include "core/readers/spark/CachedRdds.h"

#include <algorithm>

namespace plumbline::spark {

void CachedRdds::apply(const CacheEvent& event) {
    switch (event.kind) {
    case CacheEvent::Kind::Listed: noteListing(event); break;
    case CacheEvent::Kind::StageSucceeded: noteSuccess(event); break;
    case CacheEvent::Kind::BlockHeld:
    case CacheEvent::Kind::BlockDropped: noteBlock(event); break;
    case CacheEvent::Kind::Unpersisted:
        m_blocks.erase(event.rdd);
        if (const auto rdd = m_rdds.find(event.rdd); rdd != m_rdds.end())
            rdd->second.persisted = false;
        break;
    }
}

void CachedRdds::noteListing(const CacheEvent& event) {
    const auto [place, isNew] = m_rdds.try_emplace(event.rdd);
    Rdd& rdd = place->second;
    rdd.persisted = true;
    m_rddsOfOpenStages[event.stage].insert(event.rdd);
    if (!rdd.stages.insert(event.stage).second)
        return;
    if (isNew) {
        rdd.dataset = {.id = event.rdd,
                       .name = event.name,
                       .callSite = event.callSite,
                       .partitions = event.partitions,
                       .stage = std::to_string(event.stage),
                       .usesDisk = event.usesDisk};
        if (event.onlyFills)
            rdd.fillingExecution = event.execution;
    } else if (event.execution && event.execution == rdd.fillingExecution && !rdd.readByFillingExecution) {
        // Adaptive execution fills a cache in a stage of its own. That and the stage that wanted the rows are one use.
        rdd.readByFillingExecution = true;
        return;
    }
    ++rdd.dataset.uses;
}

void CachedRdds::noteSuccess(const CacheEvent& event) {
    const auto listed = m_rddsOfOpenStages.extract(event.stage);
    if (listed.empty())
        return;
    for (const std::int64_t id : listed.mapped()) {
        Rdd& rdd = m_rdds.at(id);
        if (!rdd.persisted || rdd.dataset.partitions != event.partitions)
            continue;
        const auto blocks = m_blocks.find(id);
        const std::int64_t held = blocks == m_blocks.end() ? 0 : std::ssize(blocks->second);
        rdd.dataset.heldPartitions = std::min(held, rdd.dataset.heldPartitions.value_or(held));
    }
}

void CachedRdds::noteBlock(const CacheEvent& event) {
    auto& partitions = m_blocks[event.rdd];
    std::set<std::string>& executors = partitions[event.partitions];
    if (event.kind == CacheEvent::Kind::BlockHeld)
        executors.insert(event.name);
    else
        executors.erase(event.name);
    if (executors.empty())
        partitions.erase(event.partitions);
}

std::vector<CachedDataset> CachedRdds::datasets(bool logsBlockUpdates) const {
    std::vector<CachedDataset> datasets;
    datasets.reserve(m_rdds.size());
    for (const auto& [id, rdd] : m_rdds) {
        datasets.push_back(rdd.dataset);
        if (!logsBlockUpdates)
            datasets.back().heldPartitions.reset();
    }
    // A streaming application marks thousands. Those at fault are the ones to keep.
    constexpr std::size_t mostDatasets = 1000;
    if (datasets.size() > mostDatasets) {
        std::ranges::stable_partition(datasets, [](const CachedDataset& dataset) {
            return dataset.uses == 1 || dataset.heldPartitions.value_or(dataset.partitions) < dataset.partitions;
        });
        datasets.resize(mostDatasets);
    }
    return datasets;
}

} // namespace plumbline::spark
