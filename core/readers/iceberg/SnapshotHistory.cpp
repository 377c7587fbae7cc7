#include "core/readers/iceberg/SnapshotHistory.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <unordered_set>

namespace plumbline::iceberg {
namespace {

/// Works out a snapshot's files and size from its manifests, each of which is loaded once for all snapshots.
class SnapshotSizes {
public:
    explicit SnapshotSizes(const StoredFolder& folder) : m_folder(folder) {}

    void fillIn(const TableSnapshot& snapshot, Version& version) {
        const auto manifests = snapshot.list ? m_folder.manifestsOf(snapshot) : namedIn(snapshot);
        if (!manifests)
            return;
        LiveTotals sum;
        for (const ListedManifest& listed : *manifests) {
            const std::optional<LiveTotals> part =
                listed.holdsDeletes ? LiveTotals{.hasDeletes = listed.liveFiles > 0} : totalsOf(listed);
            if (!part)
                return;
            sum.add(*part);
        }
        version.files = sum.files;
        version.bytes = sum.bytes;
        if (!sum.hasDeletes && countNamed(snapshot.summary, "total-delete-files").value_or(0) == 0)
            version.rows = sum.rows;
    }

private:
    struct LiveTotals {
        std::int64_t files = 0;
        std::int64_t bytes = 0;
        std::int64_t rows = 0;
        bool hasDeletes = false; ///< or a file without a count, which leaves the rows just as unknown

        void add(const LiveTotals& other) {
            addCapped(files, other.files);
            addCapped(bytes, other.bytes);
            addCapped(rows, other.rows);
            hasDeletes |= other.hasDeletes;
        }
    };

    static std::expected<std::vector<ListedManifest>, Message> namedIn(const TableSnapshot& snapshot) {
        std::vector<ListedManifest> listed(snapshot.manifests.size());
        std::ranges::transform(snapshot.manifests, listed.begin(), [](NameId name) { return ListedManifest{name}; });
        return listed;
    }

    std::optional<LiveTotals> totalsOf(const ListedManifest& listed) {
        const auto [known, isNew] = m_totals.try_emplace(listed.name);
        if (!isNew)
            return known->second;
        if (const auto manifest = m_folder.manifest(listed)) {
            known->second = LiveTotals{};
            for (const ManifestEntry& entry : manifest->entries)
                known->second->add(entry.content == ManifestEntry::Content::Data
                                       ? LiveTotals{1, entry.bytes, entry.records, entry.records < 0}
                                       : LiveTotals{.hasDeletes = true});
        }
        return known->second;
    }

    const StoredFolder& m_folder;
    std::unordered_map<NameId, std::optional<LiveTotals>> m_totals;
};

std::string engineIn(const std::vector<Setting>& summary) {
    const std::string_view name = settingNamed(summary, "engine-name");
    if (!name.empty())
        return std::string(trimmed(std::string(name).append(" ").append(settingNamed(summary, "engine-version"))));
    if (!settingNamed(summary, "spark.app.id").empty())
        return "spark";
    return settingNamed(summary, "trino_query_id").empty() ? "" : "trino";
}

void describeWrite(const std::vector<Setting>& summary, Version& version) {
    const std::string_view operation = settingNamed(summary, "operation");
    version.commit = {.operation = std::string(operation),
                      .user = std::string(settingNamed(summary, "trino_user")),
                      .engine = engineIn(summary)};
    for (const Setting& setting : summary) {
        const bool isFigure = parseFigure(setting.value) && !setting.name.contains('.');
        if (setting.name != "operation" && setting.name != "trino_user")
            (isFigure ? version.commit.metrics : version.commit.parameters).push_back(setting);
    }
    version.addedFiles = countNamed(summary, "added-data-files").value_or(0);
    version.removedFiles = countNamed(summary, "deleted-data-files").value_or(0);
    if (operation == "replace") {
        version.kind = Version::Kind::Compaction;
        return;
    }
    version.addsData = version.addedFiles > 0;
    version.removesData = version.removedFiles > 0 || countNamed(summary, "added-delete-files") > 0;
}

/// The totals of size and records take in delete files, so they are the table's only if it has none.
void takeTotals(const TableMetadata& table, const std::vector<Setting>& summary, Version& version) {
    const Figure deleteFiles = countNamed(summary, "total-delete-files");
    version.files = countNamed(summary, "total-data-files");
    if (deleteFiles == 0 || (!deleteFiles && table.formatVersion == 1)) {
        version.bytes = countNamed(summary, "total-files-size");
        version.rows = countNamed(summary, "total-records");
    }
}

/// For each snapshot, how long the table or a branch keeps it. INT64_MAX is for good.
std::vector<std::int64_t> retentionsOf(const TableMetadata& table, std::int64_t maxAgeMs) {
    const std::int64_t usualMinimum = countNamed(table.properties, "history.expire.min-snapshots-to-keep").value_or(1);
    std::vector<std::int64_t> keptMs(table.snapshots.size(), maxAgeMs);
    // How many more of its line a branch keeps, and how long. A walk ends where an earlier one did as much.
    std::vector<std::pair<std::int64_t, std::int64_t>> walked(table.snapshots.size(), {0, maxAgeMs});
    for (const IcebergRef& ref : table.refs) {
        std::int64_t left =
            ref.isBranch
                ? std::max<std::int64_t>(std::min(ref.minSnapshots.value_or(usualMinimum), std::int64_t{INT32_MAX}), 1)
                : 1;
        const std::int64_t ownMs = ref.isBranch ? ref.maxSnapshotAgeMs.value_or(0) : 0;
        for (const TableSnapshot* each = table.snapshot(ref.snapshotId); each; each = table.snapshot(each->parentId)) {
            const auto index = static_cast<std::size_t>(each - table.snapshots.data());
            auto& [mostLeft, longestMs] = walked[index];
            if (left <= mostLeft && ownMs <= longestMs)
                break;
            mostLeft = std::max(mostLeft, left);
            longestMs = std::max(longestMs, ownMs);
            keptMs[index] = mostLeft > 0 ? INT64_MAX : longestMs;
            left = std::max<std::int64_t>(left - 1, 0);
        }
    }
    return keptMs;
}

} // namespace

std::vector<SnapshotLogEntry> ancestryOf(const TableMetadata& table, Figure snapshotId) {
    std::vector<SnapshotLogEntry> line;
    std::unordered_set<std::int64_t> seen;
    for (const TableSnapshot* each = table.snapshot(snapshotId); each && seen.insert(each->id).second;
         each = table.snapshot(each->parentId))
        line.push_back({each->id, each->timeMs});
    return {line.rbegin(), line.rend()};
}

std::vector<SnapshotLogEntry> mainLine(const TableMetadata& table) {
    std::vector<SnapshotLogEntry> line = table.snapshotLog;
    std::erase_if(line, [&table](const SnapshotLogEntry& entry) { return !table.snapshot(entry.snapshotId); });
    // The log is optional.
    if (line.empty() || line.back().snapshotId != table.currentSnapshotId)
        return ancestryOf(table, table.currentSnapshotId);
    return line;
}

std::vector<Version> historyOf(const StoredFolder& folder, const TableMetadata& table,
                               std::span<const SnapshotLogEntry> line) {
    SnapshotSizes sizes(folder);
    std::vector<Version> history;
    history.reserve(line.size());
    std::unordered_map<std::int64_t, std::size_t> firstPlaces;
    for (const SnapshotLogEntry& entry : line) {
        const TableSnapshot& snapshot = *table.snapshot(entry.snapshotId);
        Version version{
            .number = std::ssize(history) + 1, .hasCommit = true, .timeMs = entry.timeMs, .snapshotId = snapshot.id};
        if (const auto [first, isNew] = firstPlaces.try_emplace(snapshot.id, history.size()); isNew) {
            describeWrite(snapshot.summary, version);
            takeTotals(table, snapshot.summary, version);
            if (!version.files || !version.bytes)
                sizes.fillIn(snapshot, version);
        } else {
            const Version& before = history[first->second];
            version.commit.operation = "rollback";
            version.files = before.files;
            version.bytes = before.bytes;
            version.rows = before.rows;
        }
        history.push_back(std::move(version));
    }
    return history;
}

IcebergUpkeep upkeepOf(const CurrentMetadata& current) {
    const TableMetadata& table = current.table;
    const auto is = [&table](std::string_view name, std::string_view value) {
        return equalsIgnoringCase(settingNamed(table.properties, name), value);
    };
    IcebergUpkeep upkeep{.updatedMs = table.updatedMs,
                         .maxSnapshotAgeMs =
                             countNamed(table.properties, "history.expire.max-snapshot-age-ms").value_or(5 * dayMs),
                         .unloggedMetadataFiles = current.unloggedFiles,
                         .deletesOldMetadata = is("write.metadata.delete-after-commit.enabled", "true"),
                         // Java takes any other word for false.
                         .mayShareFiles = !is("gc.enabled", "") && !is("gc.enabled", "true")};
    std::unordered_map<std::int64_t, std::int64_t> removedByChildren;
    for (const TableSnapshot& child : table.snapshots)
        if (child.parentId)
            addCapped(removedByChildren[*child.parentId], countNamed(child.summary, "removed-files-size").value_or(0));
    const std::vector<std::int64_t> keptMs = retentionsOf(table, upkeep.maxSnapshotAgeMs);
    for (std::size_t i = 0; i < table.snapshots.size(); ++i) {
        const TableSnapshot& snapshot = table.snapshots[i];
        if (const std::int64_t ageMs = table.updatedMs - snapshot.timeMs;
            ageMs > keptMs[i] && snapshot.id != table.currentSnapshotId)
            upkeep.overdue.push_back({ageMs - keptMs[i], removedByChildren[snapshot.id]});
    }
    return upkeep;
}

} // namespace plumbline::iceberg
