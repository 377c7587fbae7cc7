#pragma once

#include "core/analysis/statements/SharedItemCounts.h"
#include "core/store/Queries.h"
#include "core/store/statements/StatementWrites.h"

#include <unordered_set>

namespace plumbline {

/// All that the case keeps about a query's text.
struct AnalysedText {
    StatementDigest digest;
    Footprint footprint{};
    std::string seriesTitle;
};

/// Safe on any thread.
AnalysedText analyseText(const Query& query, sql::FactBook& facts, const SqlLimits& limits);

/// Keeps the tables that rest on queries' texts in step: workload, footprints and series.
class StatementSaver {
public:
    StatementSaver(Database& database, const SqlLimits& limits) : m_database(database), m_workload(database, limits) {}

    /// Returns what belongs in the query's own row.
    TextColumns save(EntityId id, const Query& query, const AnalysedText& text,
                     const std::optional<StoredStatement>& before);
    /// For a query that has gone.
    void forget(EntityId id);
    /// Call before a commit, once the queries' own rows are saved.
    void endBatch();

private:
    void leaveWorkload(EntityId id, const WorkloadShare& share);

    Database& m_database;
    SharedItemCounts m_workload;
    std::vector<std::pair<SharedKey, EntityId>> m_newItemUses;
    std::unordered_set<Footprint> m_addedFootprints;
    std::unordered_set<Footprint> m_leftFootprints;
};

} // namespace plumbline
