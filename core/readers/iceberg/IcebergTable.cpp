#include "core/base/Strings.h"
#include "core/model/TableNames.h"
#include "core/readers/TableLog.h"
#include "core/readers/common/TableAssembly.h"
#include "core/readers/iceberg/FileNames.h"
#include "core/readers/iceberg/IcebergFormat.h"
#include "core/readers/iceberg/SnapshotFiles.h"
#include "core/readers/iceberg/SnapshotHistory.h"
#include "core/readers/iceberg/Values.h"

#include <algorithm>
#include <map>

namespace plumbline::iceberg {
namespace {

constexpr std::int64_t newestFormatVersion = 3;

std::optional<Dialect> writerOf(const std::vector<Version>& history) {
    for (auto version = history.rbegin(); version != history.rend(); ++version)
        for (const Dialect dialect : valuesOf<Dialect>())
            if (lowered(version->commit.engine).contains(nameOf(dialect)))
                return dialect;
    return std::nullopt;
}

void describePartitioning(const TableMetadata& metadata, TableSummary& summary) {
    const PartitionSpec* spec = metadata.spec(metadata.specId);
    if (!spec)
        return;
    std::map<std::int64_t, LeafColumn> leaves = leavesById(metadata.columns(metadata.schemaId));
    for (const SpecField& field : spec->specFields) {
        if (field.isDropped())
            continue;
        const LeafColumn& source = leaves[field.sourceId];
        summary.schema.partitionColumns.push_back(field.name);
        summary.iceberg->partitionFields.push_back({field.name, field.transform, source.names, source.type});
    }
}

TableSummary summaryOf(const CurrentMetadata& current, const TableSnapshot* snapshot) {
    const TableMetadata& metadata = current.table;
    const std::string metrics = lowered(settingNamed(metadata.properties, "write.metadata.metrics.default"));
    const std::string format = lowered(settingNamed(metadata.properties, "write.format.default"));
    const Figure targetBytes = countNamed(metadata.properties, "write.target-file-size-bytes");
    const bool isCurrent = !snapshot || snapshot->id == metadata.currentSnapshotId;
    TableSummary summary{.format = TableFormat::Iceberg,
                         .id = metadata.uuid,
                         .timeMs = metadata.updatedMs,
                         .schema = {.columns = metadata.columns(isCurrent ? std::nullopt : snapshot->schemaId)},
                         .properties = metadata.properties,
                         .targetFileBytes = targetBytes > 0 ? targetBytes : std::nullopt,
                         .partial = current.mayBeStale || metadata.formatVersion > newestFormatVersion,
                         .notes = current.doubts,
                         .iceberg =
                             IcebergExtra{.formatVersion = metadata.formatVersion,
                                          .metadataFile = current.name,
                                          .location = metadata.location,
                                          .snapshotId = snapshot ? Figure(snapshot->id) : std::nullopt,
                                          .snapshots = std::ssize(metadata.snapshots),
                                          .refs = metadata.refs,
                                          .upkeep = isCurrent ? std::optional(upkeepOf(current)) : std::nullopt,
                                          .fileFormat = format.empty() ? "parquet" : format,
                                          .collectsBounds = metrics != "none" && metrics != "counts",
                                          .mirrorsDelta = !settingNamed(metadata.properties, "delta-version").empty()}};
    if (!summary.notes.empty())
        summary.notes.insert(summary.notes.begin(),
                             Message::tr("The table is shown as %1 has it.").name(NameKind::Path, current.name));
    if (metadata.formatVersion > newestFormatVersion)
        summary.notes.push_back(
            Message::tr("The table has format version %1, which is unknown to Plumbline, so its figures may be wrong.")
                .plain(metadata.formatVersion));
    describePartitioning(metadata, summary);
    return summary;
}

void groupManifests(const std::vector<ListedManifest>& manifests, IcebergExtra& extra) {
    std::map<std::pair<std::int64_t, bool>, ManifestGroup> groups;
    for (const ListedManifest& listed : manifests) {
        ManifestGroup& group = groups[{listed.specId, listed.holdsDeletes}];
        ++group.manifests;
        addCapped(group.bytes, listed.bytes);
    }
    extra.hasManifestList = true;
    for (const auto& [key, group] : groups)
        extra.manifests.push_back(group);
}

void fallBackOnSummary(const TableMetadata& metadata, const TableSnapshot& snapshot, Message why, Table& table) {
    TableSummary& summary = table.summary;
    const Version& last = table.history.back();
    summary.partial = true;
    summary.notes.push_back(std::move(why));
    summary.notes.push_back(
        Message::tr("The figures are from the snapshot's summary, and the checks of its files cannot "
                    "be made. Open a copy of the table's whole metadata folder."));
    summary.files = last.files;
    summary.bytes = last.bytes;
    summary.rows = last.rows;
    summary.iceberg->deleteFiles = metadata.formatVersion == 1 ? 0 : countNamed(snapshot.summary, "total-delete-files");
    const auto isUnpartitioned = [](const PartitionSpec& spec) {
        return std::ranges::all_of(spec.specFields, &SpecField::isDropped);
    };
    if (std::ranges::all_of(metadata.specs, isUnpartitioned))
        summary.partitions = 0;
}

void countSnapshot(const StoredFolder& folder, const TableMetadata& metadata, const TableSnapshot& snapshot,
                   Table& table) {
    auto manifests = folder.manifestsOf(snapshot);
    if (!manifests) {
        Message why = manifests.error().empty() ? Message::tr("The snapshot's manifest list is missing or encrypted.")
                                                : std::move(manifests.error());
        fallBackOnSummary(metadata, snapshot, std::move(why), table);
        return;
    }
    TableSummary& summary = table.summary;
    groupManifests(*manifests, *summary.iceberg);
    if (auto counted = countFiles(folder, metadata, *manifests, table); !counted) {
        // Without a list, only the manifests themselves have their lengths.
        summary.iceberg->hasManifestList = snapshot.list.has_value();
        fallBackOnSummary(metadata, snapshot, std::move(counted.error()), table);
        return;
    }
    if (const Figure stated = countNamed(snapshot.summary, "total-data-files"); stated && stated != summary.files)
        summary.notes.push_back(
            Message::tr("The snapshot's summary disagrees with its manifests on the number of data files: it has %1.")
                .count(*stated));
    Version& last = table.history.back();
    last.files = summary.files;
    last.bytes = summary.bytes;
    last.rows = summary.rows;
}

/// The table at the last snapshot of `line`.
Table tableAt(const StoredFolder& folder, const CurrentMetadata& current, std::span<const SnapshotLogEntry> line) {
    const TableSnapshot* snapshot = line.empty() ? nullptr : current.table.snapshot(line.back().snapshotId);
    Table table{.summary = summaryOf(current, snapshot), .history = historyOf(folder, current.table, line)};
    if (!snapshot) {
        groupManifests({}, *table.summary.iceberg);
        std::ignore = countFiles(folder, current.table, {}, table);
        return table;
    }
    table.summary.version = std::ssize(line);
    table.summary.earliestVersion = 1;
    table.summary.timeMs = line.back().timeMs;
    table.summary.iceberg->writer = writerOf(table.history);
    countSnapshot(folder, current.table, *snapshot, table);
    return table;
}

using SnapshotLine = std::expected<std::vector<SnapshotLogEntry>, Message>;

SnapshotLine lineToVersion(const TableMetadata& metadata, std::int64_t version) {
    std::vector<SnapshotLogEntry> line = mainLine(metadata);
    if (version > std::ssize(line) || version < std::min<std::int64_t>(std::ssize(line), 1))
        return std::unexpected(Message::tr("The table has no snapshot and no version %1. It may have expired.")
                                   .text(std::to_string(version)));
    line.resize(static_cast<std::size_t>(version));
    return line;
}

/// `asked` is a snapshot's id, on any branch, or else a version.
SnapshotLine lineToOpen(const TableMetadata& metadata, Figure asked) {
    if (asked && !metadata.snapshot(asked))
        return lineToVersion(metadata, *asked);
    std::vector<SnapshotLogEntry> line = mainLine(metadata);
    while (asked && !line.empty() && line.back().snapshotId != asked)
        line.pop_back();
    return asked && line.empty() ? ancestryOf(metadata, asked) : line;
}

/// The metadata has no name. The user's own `db.db` folder says most, as a renamed table keeps its old location.
std::string nameOfTable(const TableSummary& summary) {
    const std::vector<std::string> folders = foldersUpwards(summary.location);
    const bool namesItsDatabase = folders.size() > 1 && !databaseOfFolder(folders[1]).empty();
    std::string name = tableNameOfFolder(
        namesItsDatabase || summary.iceberg->location.empty() ? summary.location : summary.iceberg->location);
    // Trino adds a dash and a UUID to the folder's name.
    constexpr std::size_t suffixLength = 33;
    if (const std::size_t dash = name.size() - std::min(name.size(), suffixLength);
        dash > 0 && name[dash] == '-' && std::ranges::all_of(std::string_view(name).substr(dash + 1), isHexDigit))
        name.resize(dash);
    return name;
}

class IcebergLog final : public TableLog {
public:
    IcebergLog(std::vector<Fragment> fragments, FragmentLoader load)
        : m_fragments(std::move(fragments)), m_folder(m_fragments, std::move(load)), m_current(m_folder.current()) {}

    [[nodiscard]] std::expected<Table, Message> open(std::int64_t version) const override {
        const SnapshotLine line = lineTo(version);
        if (!line)
            return std::unexpected(line.error());
        return tableAt(m_folder, *m_current, *line);
    }

    [[nodiscard]] std::vector<ColumnRange> columnRanges(std::int64_t version) const override {
        const SnapshotLine line = lineTo(version);
        if (!line || line->empty())
            return {};
        const TableSnapshot* snapshot = m_current->table.snapshot(line->back().snapshotId);
        const auto manifests = m_folder.manifestsOf(*snapshot);
        return manifests ? rangesOf(m_folder, *manifests, summaryOf(*m_current, snapshot).schema)
                         : std::vector<ColumnRange>();
    }

    [[nodiscard]] std::expected<ChangeFeed, Message> changes(const std::vector<Version>&, const ChangeRequest&,
                                                             const WalkTableFolder&) const override {
        return std::unexpected(Message::tr("An Iceberg table has no change data feed."));
    }

private:
    /// The versions are those of the stored history, which may be that of another branch.
    [[nodiscard]] SnapshotLine lineTo(std::int64_t version) const {
        if (!m_current)
            return std::unexpected(m_current.error());
        SnapshotLine line = lineToOpen(m_current->table, versionToOpen(m_fragments));
        if (!line || version < 1 || version > std::ssize(*line))
            return lineToVersion(m_current->table, version);
        line->resize(static_cast<std::size_t>(version));
        return line;
    }

    std::vector<Fragment> m_fragments;
    StoredFolder m_folder;
    std::expected<CurrentMetadata, Message> m_current;
};

std::expected<Table, Message> assembledTable(Assembly& assembly) {
    const std::span<const Fragment> fragments = assembly.fragments();
    const StoredFolder folder(fragments, [&assembly](const Fragment& fragment) { return assembly.load(fragment); });
    const auto current = folder.current();
    if (!current)
        return std::unexpected(current.error());
    const SnapshotLine line = lineToOpen(current->table, versionToOpen(fragments));
    if (!line)
        return std::unexpected(line.error());
    Table table = tableAt(folder, *current, *line);
    table.summary.location = assembly.key();
    table.summary.path = shownTableFolder(fragments.front().path);
    table.summary.name = nameOfTable(table.summary);
    return table;
}

} // namespace

void assembleTable(Assembly& assembly) {
    publishTable(assembly, assembledTable(assembly));
}

std::vector<Namesake> separateTables(std::span<const Fragment> fragments, const FragmentLoader& load) {
    std::map<Reading, std::vector<Fragment>, std::greater<>> newestFirst;
    for (const Fragment& fragment : fragments)
        newestFirst[fragment.reading].push_back(fragment);
    std::vector<Namesake> tables;
    std::vector<std::string> ids;
    for (const auto& [reading, together] : newestFirst) {
        std::string id;
        if (newestFirst.size() > 1)
            if (const auto current = StoredFolder(together, load).current())
                id = current->table.uuid;
        const auto mayBeSame = [&id](const std::string& known) { return id.empty() || known.empty() || known == id; };
        const auto place = static_cast<std::size_t>(std::ranges::find_if(ids, mayBeSame) - ids.begin());
        tables.resize(std::max(tables.size(), place + 1));
        ids.resize(tables.size());
        if (!id.empty())
            ids[place] = id;
        std::ranges::transform(together, std::back_inserter(tables[place].fragments), &Fragment::id);
    }
    return tables;
}

std::unique_ptr<TableLog> openTableLog(std::vector<Fragment> fragments, FragmentLoader load) {
    return std::make_unique<IcebergLog>(std::move(fragments), std::move(load));
}

} // namespace plumbline::iceberg
