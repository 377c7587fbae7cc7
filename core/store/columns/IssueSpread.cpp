#include "core/store/columns/IssueSpread.h"

#include "core/store/columns/RunScan.h"

#include <algorithm>

namespace plumbline {
namespace {

class SpreadTally {
public:
    void add(Database& database, RunBlock& block, std::uint32_t row) {
        const EntityId id{block["entity"].values[row]};
        const Figure startMs = block["start"].figure(row);
        const Merit merit{block["duration"].values[row], ~block["start"].values[row]};
        if (m_spread.queries.empty() || merit > m_merit ||
            (merit == m_merit && comesFirst(database, id, block["id"].text(row)))) {
            m_merit = merit;
            m_spread.longest = id;
            m_longestId.reset();
        }
        m_spread.queries.push_back(id);
        if (startMs && (!m_spread.firstMs || startMs < m_spread.firstMs))
            m_spread.firstMs = startMs;
        m_spread.lastMs = std::max(m_spread.lastMs, startMs);
    }

    IssueSpread take() { return std::move(m_spread); }

private:
    using Merit = std::pair<std::int64_t, std::int64_t>; ///< the duration, and how early it started

    /// So that the order of imports changes nothing.
    bool comesFirst(Database& database, EntityId id, std::string_view queryId) {
        if (!m_longestId)
            m_longestId = database.value<std::string>("SELECT query_id FROM queries WHERE id = ?", m_spread.longest);
        const auto sourceOf = [&database](EntityId query) {
            return database.value<std::string>("SELECT source FROM query_details WHERE id = ?", query);
        };
        return queryId != m_longestId ? queryId < m_longestId : sourceOf(id) < sourceOf(m_spread.longest);
    }

    IssueSpread m_spread;
    Merit m_merit;
    std::optional<std::string> m_longestId;
};

} // namespace

std::vector<IssueSpread> loadIssueSpreads(Database& database, const TimeRange& range) {
    const std::span<const CheckInfo> issues = catalogue(Subject::Sql);
    std::vector<SpreadTally> tallies(issues.size());
    const auto talliesOf = [&](std::string_view stored) {
        const CheckSet raised(stored);
        std::vector<SpreadTally*> found;
        for (const std::string_view id : raised.ids())
            if (const auto issue = std::ranges::find(issues, id, &CheckInfo::id); issue != issues.end())
                found.push_back(&tallies[issue - issues.begin()]);
        return found;
    };
    scanRuns(database, Subject::Query, {.time = range, .showsCommands = true},
             [&](RunBlock& block, const BlockRows& rows) {
                 const StoredColumn& column = block["issues"];
                 const auto byPlace = column.byText(talliesOf);
                 for (const std::uint32_t row : rows)
                     for (SpreadTally* tally : byPlace[column.values[row]])
                         tally->add(database, block, row);
             });
    std::vector<IssueSpread> spreads(tallies.size());
    std::ranges::transform(tallies, spreads.begin(), &SpreadTally::take);
    return spreads;
}

} // namespace plumbline
