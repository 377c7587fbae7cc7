#include "core/analysis/compare/TableCauses.h"

#include "core/store/tables/TableLinks.h"
#include "core/store/tables/Tables.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

constexpr double notableShift = 1.25;
/// How far back to look for the operations that a table always gets.
constexpr std::int64_t habitMs = 30 * dayMs;

/// The larger factor by which the number of files or their size moved; 1 if neither is known.
double shiftBetween(const Version& before, const Version& after) {
    const auto factor = [](Figure from, Figure to) {
        if (!from || !to)
            return 1.0;
        return static_cast<double>(std::max(*from, *to)) / std::max(1.0, static_cast<double>(std::min(*from, *to)));
    };
    return std::max(factor(before.files, after.files), factor(before.bytes, after.bytes));
}

Message describeShift(const Version& before, const Version& after) {
    if (shiftBetween(before, after) < notableShift)
        return {};
    const auto figure = [](Figure value) { return value ? static_cast<double>(*value) : NAN; };
    return Message::tr("Its files went from %1 (%2) to %3 (%4).")
        .count(figure(before.files))
        .bytes(figure(before.bytes))
        .count(figure(after.files))
        .bytes(figure(after.bytes));
}

/// `history` ends where the later runs begin, and those of its versions that follow `sinceMs` are the suspects.
Message notableCommit(const std::string& table, const std::vector<Version>& history, std::int64_t sinceMs) {
    const auto first =
        std::ranges::find_if(history, [sinceMs](const auto& version) { return version.timeMs > sinceMs; });
    if (first == history.end())
        return {};
    const auto previous = [&history](auto version) { return version == history.begin() ? version : version - 1; };
    std::set<std::string_view> habits;
    for (const Version& version : std::span(history.begin(), first))
        habits.insert(version.commit.operation);

    // A large shift outranks an unusual operation, and of equals the first is taken.
    const auto notability = [&](auto version) {
        const double shift = shiftBetween(*previous(version), *version);
        const bool unusual = version->hasCommit && !habits.contains(version->commit.operation);
        return shift >= notableShift ? shift : unusual ? 1.0 : 0.0;
    };
    auto suspect = first;
    for (auto version = first; version != history.end(); ++version)
        if (notability(version) > notability(suspect))
            suspect = version;
    if (notability(suspect) > 0) {
        const std::string& operation = suspect->commit.operation;
        Message opening =
            suspect->snapshotId
                ? Message::tr("Coincides with snapshot %1 of %2 (%3, %4).").text(std::to_string(*suspect->snapshotId))
                : Message::tr("Coincides with version %1 of %2 (%3, %4).").plain(suspect->number);
        return Message::sentences({std::move(opening)
                                       .name(NameKind::Table, table)
                                       .text(operation.empty() ? "?" : operation)
                                       .time(suspect->timeMs.value_or(sinceMs)),
                                   describeShift(*previous(suspect), *suspect)});
    }
    Message overall = describeShift(*previous(first), history.back());
    if (overall.empty())
        return {};
    if (first->snapshotId)
        return Message::sentences({Message::tr("Coincides with the snapshots of %1 from %2 to %3.")
                                       .name(NameKind::Table, table)
                                       .time(first->timeMs.value_or(sinceMs))
                                       .time(history.back().timeMs.value_or(sinceMs)),
                                   std::move(overall)});
    return Message::sentences({Message::tr("Coincides with versions %1 to %2 of %3.")
                                   .plain(first->number)
                                   .plain(history.back().number)
                                   .name(NameKind::Table, table),
                               std::move(overall)});
}

} // namespace

std::vector<Message> tableCauses(Database& database, std::span<const TableAccess> tables, std::int64_t sinceMs,
                                 std::int64_t untilMs) {
    constexpr std::size_t mostTables = 2;
    Figure habitsSinceMs = sinceMs;
    accumulate(habitsSinceMs, -habitMs);
    std::set<EntityId> seen;
    std::vector<Message> causes;
    for (const TableAccess& access : tables) {
        const std::optional<EntityId> id = findLinkedTable(database, access.table, access.location);
        const auto summary = id && seen.insert(*id).second ? loadTableSummary(database, *id) : std::nullopt;
        if (!summary || causes.size() == mostTables)
            continue;
        Message cause =
            notableCommit(summary->name, loadTableHistory(database, *id, {habitsSinceMs, untilMs}), sinceMs);
        if (!cause.empty())
            causes.push_back(std::move(cause));
    }
    return causes;
}

} // namespace plumbline
