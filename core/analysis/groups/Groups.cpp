#include "core/analysis/groups/Groups.h"

#include "core/analysis/review/TargetResults.h"
#include "core/base/Strings.h"
#include "core/sql/Lexer.h"
#include "core/store/analysis/SeriesRuns.h"
#include "core/store/fields/NumberTerms.h"
#include "core/store/fields/TermMatching.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace plumbline {
namespace {

struct GroupTally {
    RunGroup group;
    std::vector<std::int64_t> durations;
    std::vector<std::optional<SeriesId>> series;
    std::int64_t onTarget = 0;
    bool hasValue = false; ///< false for the runs that lack the field

    void add(const GroupedRun& run, const SeriesTarget* target) {
        const bool failed = run.outcome == Outcome::Failed;
        ++group.count;
        group.failures += failed ? 1 : 0;
        if (!group.term)
            group.ids.push_back(run.id);
        accumulate(group.totalMs, run.durationMs);
        accumulate(group.taskMs, run.taskMs);
        for (std::size_t i = 0; i < capacityColumns.size(); ++i) {
            accumulate(group.capacity[i], run.capacity[i]);
            group.runsWithCapacity[i] += run.capacity[i] ? 1 : 0;
        }
        if (run.durationMs && run.ended)
            durations.push_back(*run.durationMs);
        const std::optional<bool> met =
            target ? meetsTarget(*target, run.outcome, run.ended, run.startMs, run.durationMs) : std::nullopt;
        onTarget += met == true ? 1 : 0;
        if (met == false)
            group.misses.push_back(run.id);
    }
};

const SeriesTarget* ownTargetOf(const SeriesTargets& targets, std::optional<SeriesId> series) {
    const auto own = series ? targets.find(*series) : targets.end();
    return own != targets.end() ? &own->second : nullptr;
}

Figure percentileOf(std::vector<std::int64_t>& values, std::int64_t percent) {
    if (values.empty())
        return std::nullopt;
    const auto rank = values.begin() + (std::ssize(values) * percent + 99) / 100 - 1;
    std::nth_element(values.begin(), rank, values.end());
    return *rank;
}

bool isBySeries(ColumnId by) {
    return by == ColumnId("series") || by == ColumnId("fingerprint");
}

/// A finished group, and what orders it among those with the same total time.
struct NamedGroup {
    RunGroup group;
    std::string identity;
};

void nameAfterSeries(Database& database, const GroupTally& tally, ColumnId by, NamedGroup& named) {
    for (const std::optional<SeriesId>& id : tally.series) {
        const std::optional<SeriesInfo> series = id ? loadSeries(database, *id) : std::nullopt;
        if (!series || (!named.identity.empty() && named.identity < series->identity()))
            continue;
        named.identity = series->identity();
        named.group.label = series->label();
        if (by == ColumnId("series") && !series->environment.empty())
            named.group.label = Message::verbatim("%1 [%2]")
                                    .message(std::move(named.group.label))
                                    .name(NameKind::Job, series->environment);
    }
    if (tally.series.size() == 1)
        named.group.series = *tally.series.begin();
}

/// Statements that never ran, such as those of a script, form no series.
void nameAfterStatement(Database& database, NamedGroup& named) {
    const std::string text = statementStartOf(database, named.group.ids.front());
    const sql::Token first = sql::Lexer(text, Dialect::Hive).nextSkippingComments();
    named.identity = text.substr(first.kind == sql::TokenKind::End ? 0 : first.begin);
    named.group.label = Message::verbatim("%1").name(NameKind::Sql, named.identity);
}

Message labelWithoutValue(ColumnId by) {
    if (by == ColumnId("series"))
        return Message::tr("In no series");
    if (by == ColumnId("fingerprint"))
        return Message::tr("No SQL text");
    if (by->type == ColumnType::Health || by->type == ColumnType::Issues)
        return Message::tr("Nothing found");
    return Message::tr("Not in the logs");
}

NamedGroup finishGroup(Database& database, GroupTally& tally, ColumnId by) {
    NamedGroup named{.group = std::move(tally.group)};
    RunGroup& group = named.group;
    group.p50Ms = percentileOf(tally.durations, 50);
    group.p95Ms = percentileOf(tally.durations, 95);
    if (const std::int64_t judged = tally.onTarget + std::ssize(group.misses); judged > 0)
        group.metTarget = static_cast<double>(tally.onTarget) / static_cast<double>(judged);

    if (!tally.hasValue) {
        group.label = labelWithoutValue(by);
    } else if (group.term) {
        named.identity = joined(group.term->names, "");
    } else {
        nameAfterSeries(database, tally, by, named);
        if (group.label.empty())
            nameAfterStatement(database, named);
    }
    if (group.series)
        group.ids = std::vector<EntityId>();
    return named;
}

/// Sorts the runs of one block after another into their groups.
class Grouper {
public:
    Grouper(ColumnId by, SeriesTargets targets, Figure targetMs)
        : m_by(by), m_bySeries(isBySeries(by)), m_targets(std::move(targets)),
          m_generalTarget(targetMs.transform([](std::int64_t ms) { return SeriesTarget{.ms = ms}; })) {}

    void add(RunBlock& block, const BlockRows& rows) {
        const GroupedRuns runs(block);
        const StoredColumn& keys = block[m_by];
        if (m_by->type == ColumnType::Number) {
            for (const std::uint32_t row : rows)
                addTo(tallyOfNumber(keys.values[row]), runs[row]);
            return;
        }
        // The groups of each distinct text are looked up once. They lie side by side in `tallies`.
        std::vector<GroupTally*> tallies;
        std::vector<std::pair<std::size_t, std::size_t>> spans(keys.textCount());
        for (const std::uint32_t row : rows) {
            auto& [first, end] = spans[keys.values[row]];
            if (end == 0) {
                first = tallies.size();
                findTallies(block.subject(), keys.text(row), tallies);
                end = tallies.size();
            }
            const GroupedRun run = runs[row];
            for (std::size_t i = first; i < end; ++i)
                addTo(*tallies[i], run);
        }
    }

    std::vector<NamedGroup> finish(Database& database) {
        std::vector<NamedGroup> named;
        named.reserve(m_byName.size() + m_byNumber.size() + m_bands.size() + 1);
        for (auto& [name, tally] : m_byName)
            named.push_back(finishGroup(database, tally, m_by));
        for (auto& [number, tally] : m_byNumber)
            named.push_back(finishGroup(database, tally, m_by));
        for (auto& [start, band] : m_bands)
            named.push_back(finishGroup(database, band.tally, m_by));
        if (m_without.group.count > 0)
            named.push_back(finishGroup(database, m_without, m_by));
        if (m_bands.empty())
            std::ranges::sort(named, [](const NamedGroup& a, const NamedGroup& b) {
                return std::tie(b.group.totalMs, b.group.count, a.identity) <
                       std::tie(a.group.totalMs, a.group.count, b.identity);
            });
        return named;
    }

private:
    struct BandTally {
        NumberTest holds;
        GroupTally tally;
    };

    void addTo(GroupTally& tally, const GroupedRun& run) const {
        const SeriesTarget* own = ownTargetOf(m_targets, run.series);
        tally.add(run, own == nullptr && m_generalTarget ? &*m_generalTarget : own);
        if (m_bySeries && std::ranges::find(tally.series, run.series) == tally.series.end())
            tally.series.push_back(run.series);
    }

    void findTallies(Subject subject, std::string_view text, std::vector<GroupTally*>& tallies) {
        if (const auto known = m_byName.find(text); known != m_byName.end()) {
            tallies.push_back(&known->second);
            return;
        }
        const std::vector<std::string_view> names = namesIn(m_by, subject, text);
        if (names.empty())
            tallies.push_back(&m_without);
        for (const std::string_view name : names) {
            GroupTally& tally = m_byName[std::string(name)];
            if (!std::exchange(tally.hasValue, true) && !m_bySeries)
                tally.group.term = FieldTerm{
                    .column = std::string(m_by->id), .relation = TermRelation::Equal, .names = {std::string(name)}};
            tallies.push_back(&tally);
        }
    }

    GroupTally& tallyOfNumber(std::int64_t value) {
        if (value == StoredColumn::absent)
            return m_without;
        if (m_bySeries) {
            GroupTally& tally = m_byNumber[value];
            tally.hasValue = true;
            return tally;
        }
        if (const auto after = m_bands.upper_bound(value); after != m_bands.begin())
            if (BandTally& band = std::prev(after)->second; band.holds(value))
                return band.tally;
        const FieldTerm term = bandAround(m_by, value);
        const std::int64_t start = term.relation == TermRelation::Less ? INT64_MIN : term.value;
        return m_bands.emplace(start, BandTally{NumberTest(term), {.group = {.term = term}, .hasValue = true}})
            .first->second.tally;
    }

    ColumnId m_by;
    bool m_bySeries;
    SeriesTargets m_targets;
    std::optional<SeriesTarget> m_generalTarget;
    std::unordered_map<std::string, GroupTally, TextHash, std::equal_to<>> m_byName;
    std::unordered_map<std::int64_t, GroupTally> m_byNumber;
    std::map<std::int64_t, BandTally> m_bands; ///< by their least value
    GroupTally m_without;
};

} // namespace

std::vector<RunGroup> groupRuns(Database& database, Subject subject, const Filter& filter, ColumnId by,
                                Figure targetMs) {
    const SeriesTargets targets = loadTargets(database);
    Grouper grouper(by, targets, targetMs);
    scanRuns(database, subject, filter,
             [&grouper](RunBlock& block, const BlockRows& rows) { grouper.add(block, rows); });
    std::vector<NamedGroup> named = grouper.finish(database);
    std::vector<RunGroup> groups;
    groups.reserve(named.size());
    for (NamedGroup& one : named) {
        if (const SeriesTarget* own = ownTargetOf(targets, one.group.series))
            one.group.target = *own;
        groups.push_back(std::move(one.group));
    }
    return groups;
}

Filter narrowedTo(Filter filter, const RunGroup& group) {
    if (group.term) {
        if (std::ranges::find(filter.terms, *group.term) == filter.terms.end())
            filter.terms.push_back(*group.term);
        return filter;
    }
    if (group.series)
        filter.series = group.series;
    else
        filter.ids = group.ids;
    filter.label = group.label;
    return filter;
}

} // namespace plumbline
