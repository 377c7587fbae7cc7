#include "core/analysis/groups/Groups.h"

#include "core/analysis/review/TargetResults.h"
#include "core/base/Strings.h"
#include "core/store/analysis/SeriesRuns.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

struct GroupTally {
    RunGroup group;
    std::vector<std::int64_t> durations;
    std::vector<std::optional<SeriesId>> series;
    std::int64_t onTarget = 0;

    void add(const GroupedRun& run, std::optional<SeriesTarget> target) {
        const bool failed = run.outcome == Outcome::Failed;
        ++group.count;
        group.failures += failed ? 1 : 0;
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

std::optional<SeriesTarget> targetOf(const SeriesTargets& targets, std::optional<SeriesId> series, Figure generalMs) {
    if (const auto own = series ? targets.find(*series) : targets.end(); own != targets.end())
        return own->second;
    return generalMs ? std::optional(SeriesTarget{.ms = *generalMs}) : std::nullopt;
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

NamedGroup finishGroup(Database& database, const std::string& key, GroupTally& tally, ColumnId by) {
    NamedGroup named{.group = std::move(tally.group)};
    RunGroup& group = named.group;
    group.p50Ms = percentileOf(tally.durations, 50);
    group.p95Ms = percentileOf(tally.durations, 95);
    if (const std::int64_t judged = tally.onTarget + std::ssize(group.misses); judged > 0)
        group.metTarget = static_cast<double>(tally.onTarget) / static_cast<double>(judged);

    if (isBySeries(by) && !key.empty()) {
        nameAfterSeries(database, tally, by, named);
    } else if (!key.empty()) {
        group.label = Message::verbatim("%1").name(by->names, key);
        named.identity = key;
        if (by->filter)
            group.name = key;
    }
    if (group.label.empty())
        group.label = Message::tr("(none)");
    if (group.series || !group.name.empty())
        group.ids = std::vector<EntityId>();
    return named;
}

} // namespace

std::vector<RunGroup> groupRuns(Database& database, Subject subject, const Filter& filter, ColumnId by,
                                Figure targetMs) {
    std::unordered_map<std::string, GroupTally, TextHash, std::equal_to<>> tallies;
    const SeriesTargets targets = loadTargets(database);
    const auto addTo = [&](std::string_view key, const GroupedRun& run) {
        auto found = tallies.find(key);
        if (found == tallies.end())
            found = tallies.try_emplace(std::string(key)).first;
        GroupTally& tally = found->second;
        if (!tally.group.ids.empty() && tally.group.ids.back() == run.id)
            return;
        tally.add(run, targetOf(targets, run.series, targetMs));
        if (isBySeries(by) && std::ranges::find(tally.series, run.series) == tally.series.end())
            tally.series.push_back(run.series);
    };
    const bool severalKeys = by->in(subject).onePerLine;
    forEachRun(database, subject, filter, by, [&](const GroupedRun& run) {
        if (!severalKeys)
            return addTo(run.groupKey, run);
        for (const std::string_view key : split(run.groupKey, '\n'))
            addTo(key, run);
    });

    std::vector<NamedGroup> named;
    named.reserve(tallies.size());
    for (auto& [key, tally] : tallies)
        named.push_back(finishGroup(database, key, tally, by));
    std::ranges::sort(named, [](const NamedGroup& a, const NamedGroup& b) {
        return std::tie(b.group.totalMs, b.group.count, a.identity) <
               std::tie(a.group.totalMs, a.group.count, b.identity);
    });
    std::vector<RunGroup> groups;
    groups.reserve(named.size());
    for (NamedGroup& one : named) {
        one.group.target = targetOf(targets, one.group.series, std::nullopt);
        groups.push_back(std::move(one.group));
    }
    return groups;
}

Filter narrowedTo(Filter filter, const RunGroup& group, ColumnId by) {
    if (!group.name.empty()) {
        filter.*(by->filter) = group.name;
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
