#include "core/analysis/compare/PlanPairs.h"

#include "core/base/Strings.h"
#include "core/model/Plan.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/RunLinks.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>
#include <unordered_map>

namespace plumbline {
namespace {

/// What must be equal for two things to be paired, from the strictest test to the loosest. An empty key pairs nothing.
using PairingKeys = std::vector<std::string>;

/// For each of `after`, the place of its counterpart in `before`. Those with equal keys are paired in order.
std::vector<std::optional<std::size_t>> pairByKeys(const std::vector<PairingKeys>& before,
                                                   const std::vector<PairingKeys>& after) {
    std::vector<std::optional<std::size_t>> counterparts(after.size());
    std::vector<bool> taken(before.size());
    for (std::size_t test = 0; !after.empty() && test < after.front().size(); ++test) {
        std::unordered_map<std::string_view, std::deque<std::size_t>> waiting;
        for (std::size_t i = 0; i < before.size(); ++i)
            if (!taken[i] && !before[i][test].empty())
                waiting[before[i][test]].push_back(i);
        for (std::size_t i = 0; i < after.size(); ++i) {
            const auto found = waiting.find(after[i][test]);
            if (counterparts[i] || found == waiting.end() || found->second.empty())
                continue;
            counterparts[i] = found->second.front();
            taken[found->second.front()] = true;
            found->second.pop_front();
        }
    }
    return counterparts;
}

std::vector<PairingKeys> operatorKeysOf(const std::vector<Operator>& operators) {
    std::vector<PairingKeys> keys(operators.size());
    std::unordered_map<std::int64_t, std::uint64_t> tablesBelow;
    for (std::size_t i = operators.size(); i-- > 0;) {
        const Operator& node = operators[i];
        std::uint64_t tables = node.kind == OperatorKind::Scan ? hashOf(node.shortName()) : 0;
        for (const std::int64_t input : node.inputs)
            tables += tablesBelow[input];
        tablesBelow[node.id] = tables;
        const std::string below = '\n' + std::to_string(tables);
        const std::string title = node.titleWithStrategy();
        const std::string exact = joined({title, node.table, node.detail}, "\n");
        const bool hasRole = node.kind != OperatorKind::Other && node.kind != OperatorKind::Project;
        // The last two are for what has moved in the tree, and for what reads a folder that is named after the day.
        keys[i] = {exact + below, title + below, hasRole ? std::to_string(std::to_underlying(node.kind)) + below : "",
                   exact, node.kind == OperatorKind::Scan && node.table.empty() ? title : ""};
    }
    return keys;
}

/// Puts the removed operators into the later plan.
class PlanMerger {
public:
    PlanMerger(const std::vector<Operator>& before, const std::vector<Operator>& after) : m_before(before) {
        const auto counterparts = pairByKeys(operatorKeysOf(before), operatorKeysOf(after));
        m_merged.reserve(after.size());
        for (std::size_t i = 0; i < after.size(); ++i) {
            PairedOperator& paired = m_merged.emplace_back(PairedOperator{after[i], {}, PlanChange::Added});
            m_nextId = std::max(m_nextId, after[i].id + 1);
            for (const std::int64_t input : after[i].inputs)
                m_readers.emplace(input, i);
            if (!counterparts[i])
                continue;
            paired.before = before[*counterparts[i]];
            const bool same = paired.before->titleWithStrategy() == after[i].titleWithStrategy();
            paired.change = same ? PlanChange::Kept : PlanChange::Replaced;
            m_places[paired.before->id] = {i, true};
        }
    }

    std::vector<PairedOperator> merge() {
        std::for_each(m_before.rbegin(), m_before.rend(), [this](const Operator& node) { place(node); });
        return std::move(m_merged);
    }

private:
    struct MergedPlace {
        std::size_t index = 0;
        bool hasReader = false; ///< or is a root of the later plan
    };

    void place(const Operator& old) {
        if (!m_places.contains(old.id))
            addRemoved(old);
        const std::size_t index = m_places.at(old.id).index;
        for (const std::int64_t id : old.inputs)
            if (const auto input = m_places.find(id);
                id != old.id && input != m_places.end() && !std::exchange(input->second.hasReader, true))
                m_merged[index].node.inputs.push_back(m_merged[input->second.index].node.id);
    }

    /// It goes between its first input that is still there and what reads that input now.
    void addRemoved(const Operator& old) {
        const std::size_t index = m_merged.size();
        Operator& removed = m_merged.emplace_back(PairedOperator{old, old, PlanChange::Removed}).node;
        removed.id = m_nextId++;
        removed.inputs.clear();
        removed.stages.clear();
        removed.spark.reused.reset();
        const auto anchor = std::ranges::find_if(
            old.inputs, [this](std::int64_t id) { return m_places.contains(id) && m_places.at(id).hasReader; });
        m_places[old.id] = {index, anchor != old.inputs.end()};
        if (anchor == old.inputs.end())
            return;
        const std::int64_t input = m_merged[m_places.at(*anchor).index].node.id;
        removed.inputs = {input};
        if (const auto reader = m_readers.find(input); reader != m_readers.end()) {
            const std::size_t readerIndex = reader->second;
            std::ranges::replace(m_merged[readerIndex].node.inputs, input, removed.id);
            m_readers[removed.id] = readerIndex;
        }
        m_readers[input] = index;
    }

    const std::vector<Operator>& m_before;
    std::vector<PairedOperator> m_merged;
    std::unordered_map<std::int64_t, MergedPlace> m_places;  ///< by id in the earlier plan
    std::unordered_map<std::int64_t, std::size_t> m_readers; ///< by id in the merged plan
    std::int64_t m_nextId = 0;
};

using StoredQuery = std::pair<EntityId, Query>;

/// One of the two may be null.
QueryPair pairOf(const StoredQuery* before, const StoredQuery* after) {
    constexpr std::size_t mostSqlBytes = 300;
    const Query& query = (after ? after : before)->second;
    const auto idOf = [](const StoredQuery* of) { return of ? std::optional(of->first) : std::nullopt; };
    const auto msOf = [](const StoredQuery* of) {
        return of && of->second.durationMs ? Amount(*of->second.durationMs) : std::nullopt;
    };
    return {.before = idOf(before),
            .after = idOf(after),
            .name = query.sql.empty() ? Message::verbatim("%1").name(NameKind::Job, query.label)
                                      : Message::verbatim("%1").name(NameKind::Sql, shortened(query.sql, mostSqlBytes)),
            .duration = {Measure::Duration, msOf(before), msOf(after)},
            .beforeStartMs = before ? before->second.startMs : std::nullopt};
}

/// A query that one run lacks differs by all of its time.
double differenceMsOf(const QueryPair& pair) {
    const Difference& duration = pair.duration;
    return pair.before && pair.after ? std::abs(duration.delta().value_or(0))
                                     : duration.before.value_or(0) + duration.after.value_or(0);
}

struct PlannedQueries {
    std::vector<StoredQuery> queries;
    std::vector<PairingKeys> keys;
    bool isWhole = true; ///< false if the job has more queries than are looked at
};

PairingKeys queryKeysOf(const Query& query, const std::vector<Operator>& operators) {
    std::set<std::string> names;
    for (const Operator& node : operators)
        if (node.kind == OperatorKind::Scan || node.kind == OperatorKind::Write)
            names.insert(node.shortName());
    const std::string tables = joined({names.begin(), names.end()}, "\n");
    const std::string text = query.sql + query.label;
    return {text + '\n' + tables, operators.front().title + '\n' + tables, text, tables};
}

PlannedQueries plannedQueriesOf(Database& database, Subject subject, EntityId run) {
    constexpr std::size_t mostQueries = 500;
    std::vector<EntityId> ids{run};
    if (const std::optional<Job> job = subject == Subject::Job ? loadJob(database, run) : std::nullopt)
        ids = queriesOfJob(database, *job, loadStages(database, run));
    PlannedQueries planned{.isWhole = ids.size() <= mostQueries};
    ids.resize(std::min(ids.size(), mostQueries));
    for (const EntityId id : ids) {
        std::optional<Query> query = loadQuery(database, id);
        const std::vector<Operator> operators = query ? loadPlan(database, id).operators : std::vector<Operator>();
        // A job's plans of one operator are its commands.
        if (operators.size() < (subject == Subject::Job ? 2U : 1U))
            continue;
        planned.keys.push_back(queryKeysOf(*query, operators));
        planned.queries.emplace_back(id, std::move(*query));
    }
    return planned;
}

EntityId runOfMedianDuration(Database& database, Subject subject, std::span<const EntityId> runs) {
    std::vector<std::pair<Figure, EntityId>> timed;
    timed.reserve(runs.size());
    for (const EntityId run : runs)
        timed.emplace_back(subject == Subject::Job ? loadJob(database, run).value_or(Job{}).durationMs()
                                                   : loadQuery(database, run).value_or(Query{}).durationMs,
                           run);
    std::ranges::sort(timed);
    return timed[(timed.size() - 1) / 2].second;
}

} // namespace

std::vector<PairedOperator> mergePlans(const std::vector<Operator>& before, const std::vector<Operator>& after) {
    return PlanMerger(before, after).merge();
}

std::vector<QueryPair> pairQueries(Database& database, Subject subject, std::span<const EntityId> before,
                                   EntityId after) {
    if (before.empty())
        return {};
    const PlannedQueries earlier = plannedQueriesOf(database, subject, runOfMedianDuration(database, subject, before));
    const PlannedQueries later = plannedQueriesOf(database, subject, after);
    // A run whose plans are unknown may well have had the other's queries.
    if (earlier.queries.empty() || later.queries.empty())
        return {};
    auto counterparts = pairByKeys(earlier.keys, later.keys);
    if (earlier.queries.size() == 1 && later.queries.size() == 1)
        counterparts = {0};
    std::vector<QueryPair> pairs;
    std::vector<bool> paired(earlier.queries.size());
    for (std::size_t i = 0; i < counterparts.size(); ++i) {
        const std::optional<std::size_t> place = counterparts[i];
        if (place)
            paired[*place] = true;
        if (place || earlier.isWhole)
            pairs.push_back(pairOf(place ? &earlier.queries[*place] : nullptr, &later.queries[i]));
    }
    for (std::size_t i = 0; i < paired.size(); ++i)
        if (!paired[i] && later.isWhole)
            pairs.push_back(pairOf(&earlier.queries[i], nullptr));
    std::ranges::stable_sort(pairs, std::greater(), differenceMsOf);
    return pairs;
}

} // namespace plumbline
