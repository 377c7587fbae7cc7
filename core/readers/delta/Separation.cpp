#include "core/readers/delta/Separation.h"

#include "core/base/Codec.h"
#include "core/model/Job.h"
#include "core/readers/delta/Log.h"
#include "core/readers/delta/Paths.h"

#include <algorithm>
#include <map>
#include <set>

namespace plumbline::delta {
namespace {

/// The files that one import found in the folder together, or that several found of one table.
struct LogSighting {
    struct Commit {
        Figure timeMs;
        std::uint64_t hash = 0; ///< of all the fragments of its file
        ReaderRevision revision{};
    };

    std::vector<FragmentId> fragments;
    std::map<std::int64_t, Commit> commits; ///< those that are whole
    std::set<std::int64_t> versions;        ///< of commits and checkpoints
    std::set<std::string> tableIds;
};

LogSighting sightingOf(const std::vector<const Fragment*>& fragments, const FragmentLoader& load) {
    LogSighting seen;
    std::map<FileId, std::uint64_t> hashes;
    for (const Fragment* fragment : fragments) {
        seen.fragments.push_back(fragment->id);
        hashes[fragment->file] += fragment->hash;
    }
    for (const Fragment* fragment : fragments) {
        const std::optional<LogName> name = parseLogName(fragment->part);
        if (!name || (name->kind != LogName::Kind::Commit && name->kind != LogName::Kind::Checkpoint))
            continue;
        const auto head = decode<LogFile>(load(*fragment));
        seen.versions.insert(name->version);
        if (head.metadata)
            seen.tableIds.insert(head.metadata->id);
        if (name->kind == LogName::Kind::Commit && head.trouble.empty())
            seen.commits[name->version] = {head.info ? head.info->timeMs : std::nullopt, hashes[fragment->file],
                                           fragment->revision};
    }
    return seen;
}

/// A commit is written once and never changed.
bool disagreeOnACommit(const LogSighting& a, const LogSighting& b) {
    return std::ranges::any_of(a.commits, [&b](const auto& entry) {
        const auto& [version, one] = entry;
        const auto other = b.commits.find(version);
        if (other == b.commits.end())
            return false;
        return one.timeMs || other->second.timeMs
                   ? one.timeMs != other->second.timeMs
                   : one.revision == other->second.revision && one.hash != other->second.hash;
    });
}

/// Whether `made` begins with a table's creation, after `other` had its last commit.
bool wasMadeAfter(const LogSighting& made, const LogSighting& other) {
    if (!made.commits.contains(0) || other.commits.empty())
        return false;
    const Figure sinceMs = msBetween(other.commits.rbegin()->second.timeMs, made.commits.at(0).timeMs);
    // The clocks of two writers may differ.
    return sinceMs > minuteMs;
}

/// Some writers give a table a new id when they replace its schema, in a commit that follows on.
bool haveOtherIds(const LogSighting& earlier, const LogSighting& later) {
    const auto isShared = [&later](const std::string& id) { return later.tableIds.contains(id); };
    if (earlier.tableIds.empty() || later.tableIds.empty() || std::ranges::any_of(earlier.tableIds, isShared))
        return false;
    return *later.versions.begin() - 1 != *earlier.versions.rbegin();
}

bool areOfDifferentTables(const LogSighting& earlier, const LogSighting& later) {
    return disagreeOnACommit(earlier, later) || wasMadeAfter(later, earlier) || wasMadeAfter(earlier, later) ||
           haveOtherIds(earlier, later);
}

void addTo(LogSighting& table, LogSighting earlier) {
    table.fragments.insert(table.fragments.end(), earlier.fragments.begin(), earlier.fragments.end());
    table.commits.merge(earlier.commits);
    table.versions.merge(earlier.versions);
    table.tableIds.merge(earlier.tableIds);
}

} // namespace

std::vector<Namesake> separateTables(std::span<const Fragment> fragments, const FragmentLoader& load) {
    std::map<Reading, std::vector<const Fragment*>, std::greater<>> newestFirst;
    for (const Fragment& fragment : fragments)
        newestFirst[fragment.reading].push_back(&fragment);
    if (newestFirst.size() == 1) {
        Namesake only;
        std::ranges::transform(fragments, std::back_inserter(only.fragments), &Fragment::id);
        return {std::move(only)};
    }
    std::vector<LogSighting> tables;
    for (const auto& [reading, together] : newestFirst) {
        LogSighting seen = sightingOf(together, load);
        // The oldest table so far is the nearest in time, so it is tried first.
        const auto same = std::find_if(tables.rbegin(), tables.rend(), [&seen](const LogSighting& table) {
            return !areOfDifferentTables(seen, table);
        });
        addTo(same != tables.rend() ? *same : tables.emplace_back(), std::move(seen));
    }
    // No name stays the same as a log is cleaned up, so each table keeps the entity that holds its files.
    std::vector<Namesake> namesakes;
    namesakes.reserve(tables.size());
    for (LogSighting& table : tables)
        namesakes.push_back({.fragments = std::move(table.fragments)});
    return namesakes;
}

} // namespace plumbline::delta
