#include "core/readers/iceberg/SnapshotFiles.h"

#include "core/model/TableNames.h"
#include "core/readers/iceberg/Values.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace plumbline::iceberg {
namespace {

using EntryContent = ManifestEntry::Content;

/// Adds up the live entries of a snapshot's manifests.
class FileCounter {
public:
    explicit FileCounter(const TableMetadata& metadata) : m_metadata(metadata) {
        // An old spec may use a column that has been dropped since.
        for (const SchemaVersion& schema : metadata.schemas)
            for (const auto& [id, leaf] : leavesById(schema.columns))
                m_types[id] = leaf.type;
    }

    void add(const ListedManifest& listed, const Manifest& manifest) {
        std::vector<std::size_t> places;
        places.reserve(manifest.partitions.size());
        for (const PartitionTuple& tuple : manifest.partitions)
            places.push_back(placeOf(listed.specId, tuple));
        for (const ManifestEntry& entry : manifest.entries) {
            const PlacedFile file{entry.content, places.at(entry.partition), entry.sequence.value_or(listed.sequence),
                                  entry.path, entry.records};
            (entry.content == EntryContent::Data ? m_data : m_deletes).push_back(file);
            if (entry.content == EntryContent::Data)
                addData(entry, file);
        }
        m_dataFolders.insert(manifest.dataFolders.begin(), manifest.dataFolders.end());
        for (const ColumnTotals& column : manifest.columns) {
            m_coverage[column.id].withMinimum += column.withBounds;
            m_coverage[column.id].withNullCount += column.withNullCount;
        }
    }

    void finish(Table& table) {
        TableSummary& summary = table.summary;
        IcebergFiles& files = summary.iceberg->files.emplace();
        const bool isExact = applyDeletes(files) && m_countsAllRows;
        summary.iceberg->deleteFiles = std::ssize(m_deletes);
        summary.iceberg->borrowedFolders = borrowedFolders();
        summary.files = std::ssize(m_data);
        summary.bytes = m_bytes;
        summary.deletedRows = isExact ? Figure(std::min(files.deleteRecords, m_rows)) : std::nullopt;
        summary.rows = isExact ? Figure(m_rows - *summary.deletedRows) : std::nullopt;
        summary.filesWithDeletionVectors = m_filesWithVectors;
        summary.partitions = 0;
        Layout& layout = table.layout.emplace();
        layout.storedRows = m_rows;
        for (PartitionTally& tally : m_partitions) {
            Partition& partition = tally.partition;
            if (partition.fileBytes.empty())
                continue;
            *summary.partitions += partition.values.empty() ? 0 : 1;
            files.partitionsOfOldSpecs += !partition.values.empty() && tally.specId != m_metadata.specId ? 1 : 0;
            std::ranges::sort(partition.fileBytes);
            if (tally.rowsAreUnknown || (m_newestGlobalDelete > tally.oldestSequence))
                partition.rows.reset();
            layout.partitions.push_back(std::move(partition));
        }
        std::ranges::stable_sort(layout.partitions, {}, &Partition::values);
        for (const LeafColumn& leaf : summary.schema.leaves()) {
            layout.coverage.push_back(m_coverage[idOfLeaf(leaf)]);
            layout.coverage.back().physicalPath = leaf.physicalPath;
        }
        std::ranges::sort(layout.coverage, {}, &ColumnCoverage::physicalPath);
    }

private:
    struct PartitionTally {
        Partition partition;
        std::int64_t specId = 0;
        std::int64_t oldestSequence = INT64_MAX; ///< of its data files
        bool rowsAreUnknown = false;
    };
    struct PlacedFile {
        EntryContent content = EntryContent::Data;
        std::size_t place = 0; ///< in `m_partitions`
        std::int64_t sequence = 0;
        std::optional<DataPathId> path;
        std::int64_t records = 0;
    };
    struct DeleteTarget {
        const PlacedFile* file = nullptr;
        bool hasVector = false;
        bool isTaken = false; ///< by a delete that was counted
    };

    [[nodiscard]] std::vector<std::string> borrowedFolders() const {
        constexpr std::size_t mostFolders = 32;
        const std::string own = std::string(comparableFolder(m_metadata.location)) + '/';
        std::vector<std::string> folders;
        for (const std::string& folder : m_dataFolders)
            if (folders.size() < mostFolders && !(std::string(comparableFolder(folder)) + '/').starts_with(own))
                folders.push_back(folder);
        return folders;
    }

    std::vector<Setting> valuesIn(std::int64_t specId, const PartitionTuple& tuple) {
        const PartitionSpec* spec = m_metadata.spec(specId);
        std::vector<Setting> values;
        for (std::size_t i = 0; i < tuple.values.size(); ++i) {
            const TupleValue& value = tuple.values[i];
            SpecField field{.name = std::to_string(value.fieldId)};
            if (spec) {
                // Early writers numbered the fields of each spec afresh.
                const auto byId = std::ranges::find(spec->specFields, value.fieldId, &SpecField::id);
                if (byId == spec->specFields.end() && i >= spec->specFields.size())
                    continue;
                field = byId != spec->specFields.end() ? *byId : spec->specFields[i];
            }
            if (!field.isDropped())
                values.push_back({field.name, partitionText(value, field.transform, m_types[field.sourceId])});
        }
        return values;
    }

    std::size_t placeOf(std::int64_t specId, const PartitionTuple& tuple) {
        const auto [entry, isNew] = m_places.try_emplace({specId, tuple.identity}, m_partitions.size());
        if (isNew)
            m_partitions.push_back({{.values = valuesIn(specId, tuple), .rows = 0}, specId});
        return entry->second;
    }

    void addData(const ManifestEntry& entry, const PlacedFile& file) {
        PartitionTally& tally = m_partitions[file.place];
        const std::int64_t records = std::max<std::int64_t>(entry.records, 0);
        tally.oldestSequence = std::min(tally.oldestSequence, file.sequence);
        tally.rowsAreUnknown |= entry.records < 0;
        tally.partition.fileBytes.push_back(entry.bytes);
        tally.partition.filesWithoutStatistics += entry.records != 0 && !entry.hasBounds ? 1 : 0;
        addCapped(tally.partition.bytes, entry.bytes);
        accumulate(tally.partition.rows, records);
        m_oldestSequence = std::min(m_oldestSequence, file.sequence);
        m_countsAllRows &= entry.records >= 0;
        addCapped(m_bytes, entry.bytes);
        addCapped(m_rows, records);
    }

    void findTargets() {
        for (const PlacedFile& deletes : m_deletes)
            if (deletes.path)
                m_targets.try_emplace(*deletes.path);
        for (const PlacedFile& data : m_data)
            if (const auto target = m_targets.find(data.path.value_or(DataPathId{})); target != m_targets.end())
                target->second.file = &data;
        for (const PlacedFile& deletes : m_deletes)
            if (deletes.content == EntryContent::DeletionVector && deletes.path && applies(deletes))
                m_filesWithVectors += std::exchange(m_targets.at(*deletes.path).hasVector, true) ? 0 : 1;
    }

    [[nodiscard]] bool isGlobal(const PlacedFile& deletes) const {
        return deletes.content == EntryContent::EqualityDeletes && m_partitions[deletes.place].partition.values.empty();
    }

    [[nodiscard]] bool applies(const PlacedFile& deletes) const {
        const PartitionTally& tally = m_partitions[deletes.place];
        if (deletes.content == EntryContent::EqualityDeletes)
            return (isGlobal(deletes) ? m_oldestSequence : tally.oldestSequence) < deletes.sequence;
        if (!deletes.path)
            return !tally.partition.fileBytes.empty() && tally.oldestSequence <= deletes.sequence;
        const DeleteTarget& target = m_targets.at(*deletes.path);
        return target.file && target.file->place == deletes.place && target.file->sequence <= deletes.sequence &&
               (deletes.content == EntryContent::DeletionVector || !target.hasVector);
    }

    /// Returns whether each record of the deletes that apply is sure to be a different row.
    bool applyDeletes(IcebergFiles& files) {
        findTargets();
        bool isExact = true;
        for (const PlacedFile& deletes : m_deletes) {
            files.deletionVectors += deletes.content == EntryContent::DeletionVector ? 1 : 0;
            if (!applies(deletes)) {
                ++files.danglingDeletes;
                continue;
            }
            const std::int64_t records = std::max<std::int64_t>(deletes.records, 0);
            const bool isOwn = deletes.path && !std::exchange(m_targets.at(*deletes.path).isTaken, true);
            PartitionTally& tally = m_partitions[deletes.place];
            addCapped(files.deleteRecords, records);
            tally.partition.rows = std::max<std::int64_t>(tally.partition.rows.value_or(0) - records, 0);
            tally.rowsAreUnknown |= !isOwn;
            isExact &= isOwn;
            if (isGlobal(deletes))
                m_newestGlobalDelete = std::max(m_newestGlobalDelete, deletes.sequence);
        }
        return isExact;
    }

    const TableMetadata& m_metadata;
    std::unordered_map<std::int64_t, std::string> m_types;
    std::map<std::pair<std::int64_t, std::uint64_t>, std::size_t> m_places;
    std::vector<PartitionTally> m_partitions;
    std::vector<PlacedFile> m_data;
    std::vector<PlacedFile> m_deletes;
    std::unordered_map<DataPathId, DeleteTarget> m_targets;
    std::set<std::string> m_dataFolders;
    std::unordered_map<std::int64_t, ColumnCoverage> m_coverage;
    std::int64_t m_bytes = 0;
    std::int64_t m_rows = 0;
    std::int64_t m_filesWithVectors = 0;
    std::int64_t m_oldestSequence = INT64_MAX;
    std::int64_t m_newestGlobalDelete = INT64_MIN;
    bool m_countsAllRows = true;
};

} // namespace

std::expected<void, Message> countFiles(const StoredFolder& folder, const TableMetadata& metadata,
                                        const std::vector<ListedManifest>& manifests, Table& table) {
    FileCounter counter(metadata);
    std::unordered_set<NameId> seen;
    std::int64_t absent = 0;
    Message damage;
    for (const ListedManifest& listed : manifests) {
        // A damaged list could name one large manifest a million times.
        if (!seen.insert(listed.name).second)
            continue;
        if (auto manifest = folder.manifest(listed))
            counter.add(listed, *manifest);
        else if (manifest.error().empty())
            ++absent;
        else if (damage.empty())
            damage = std::move(manifest.error());
    }
    if (absent > 0 || !damage.empty())
        return std::unexpected(
            Message::sentences({absent > 0 ? Message::tr("Manifests that are missing or encrypted: %1 of %2.")
                                                 .count(absent)
                                                 .count(manifests.size())
                                           : Message(),
                                std::move(damage)}));
    counter.finish(table);
    return {};
}

std::vector<ColumnRange> rangesOf(const StoredFolder& folder, const std::vector<ListedManifest>& manifests,
                                  const TableSchema& schema) {
    const std::map<std::int64_t, LeafColumn> leaves = leavesById(schema.columns);
    std::unordered_map<std::int64_t, ColumnTotals> columns;
    std::unordered_set<NameId> seen;
    for (const ListedManifest& listed : manifests) {
        const auto manifest = seen.insert(listed.name).second ? folder.manifest(listed) : Manifest{};
        if (!manifest)
            return {};
        for (const ColumnTotals& part : manifest->columns) {
            const auto leaf = leaves.find(part.id);
            const BoundOrder order = leaf != leaves.end() ? boundOrderOf(leaf->second.type) : BoundOrder::None;
            ColumnTotals& whole = columns[part.id];
            if (part.lower)
                keepLower(whole.lower, *part.lower, order);
            if (part.upper)
                keepUpper(whole.upper, *part.upper, order);
            whole.withNullCount += part.withNullCount;
            addCapped(whole.nulls, part.nulls);
        }
    }
    std::vector<ColumnRange> ranges;
    for (const LeafColumn& leaf : schema.leaves()) {
        const std::int64_t id = idOfLeaf(leaf);
        const ColumnTotals& whole = columns[id];
        const auto text = [&type = leaves.at(id).type](const std::string& bound) { return boundText(bound, type); };
        ranges.push_back({whole.lower.transform(text), whole.upper.transform(text),
                          whole.withNullCount > 0 ? Figure(whole.nulls) : std::nullopt});
    }
    return ranges;
}

} // namespace plumbline::iceberg
