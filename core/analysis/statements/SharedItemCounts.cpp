#include "core/analysis/statements/SharedItemCounts.h"

#include "core/store/statements/StatementWrites.h"

#include <algorithm>

namespace plumbline {

SharedItemCounts::Count& SharedItemCounts::countOf(SharedKey key) {
    const auto [entry, isNew] = m_counts.try_emplace(key);
    if (isNew) {
        const std::int64_t saved = loadWorkloadCount(m_database, key);
        entry->second = {saved, saved, saved, saved};
    }
    return entry->second;
}

std::int64_t SharedItemCounts::add(SharedKey key, int change) {
    Count& count = countOf(key);
    count.now += change;
    count.lowest = std::min(count.lowest, count.now);
    count.highest = std::max(count.highest, count.now);
    return count.now;
}

bool SharedItemCounts::isPopular(SharedKey item, std::int64_t count) const {
    return issueOf(item) >= SqlIssueId::ManySingleRowInserts &&
           static_cast<double>(count) >= m_limits.of(issueOf(item));
}

SqlIssueSet SharedItemCounts::issuesOf(const WorkloadShare& share) {
    SqlIssueSet issues;
    for (const SharedKey item : share.items)
        if (isPopular(item, sharers(item)))
            issues.set(std::to_underlying(issueOf(item)));
    return issues;
}

void SharedItemCounts::count(const WorkloadShare& share, int change) {
    if (share.items.empty())
        return;
    const bool firstOrLastRun = add(share.statement, change) == (change > 0 ? 1 : 0);
    for (const SharedKey item : share.items)
        if (firstOrLastRun || issueOf(item) == SqlIssueId::ManySingleRowInserts)
            add(item, change);
}

/// Queries saved since the last call saw counts between the lowest and the highest.
void SharedItemCounts::save() {
    std::vector<std::pair<SharedKey, Count>> counts(m_counts.begin(), m_counts.end());
    m_counts.clear();
    std::ranges::sort(counts, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [key, count] : counts) {
        if (count.now != count.saved)
            saveWorkloadCount(m_database, key, count.now);
        if (isPopular(key, count.now) && !isPopular(key, count.lowest))
            raiseIssueOfItem(m_database, key);
        else if (!isPopular(key, count.now) && isPopular(key, count.highest))
            markQueriesWithItem(m_database, key);
    }
}

} // namespace plumbline
