#pragma once

#include "core/checks/sql/SqlChecks.h"
#include "core/store/Database.h"

#include <unordered_map>

namespace plumbline {

/// How many statements have each shared item: the case's counts, with changes that are not yet saved.
class SharedItemCounts {
public:
    SharedItemCounts(Database& database, const SqlLimits& limits) : m_database(database), m_limits(limits) {}

    [[nodiscard]] std::int64_t sharers(SharedKey key) { return countOf(key).now; }
    /// The issues that a statement's items raise now.
    [[nodiscard]] SqlIssueSet issuesOf(const WorkloadShare& share);

    /// Counts one more run of a statement, or with -1, one less.
    void count(const WorkloadShare& share, int change);
    /// Saves the counts, and brings the queries of items that passed their limit, either way, up to date.
    void save();

private:
    struct Count {
        std::int64_t saved = 0;
        std::int64_t now = 0;
        std::int64_t lowest = 0;
        std::int64_t highest = 0;
    };

    Count& countOf(SharedKey key);
    std::int64_t add(SharedKey key, int change);
    [[nodiscard]] bool isPopular(SharedKey item, std::int64_t count) const;

    Database& m_database;
    const SqlLimits& m_limits;
    std::unordered_map<SharedKey, Count> m_counts;
};

} // namespace plumbline
