#pragma once

#include "core/model/Message.h"
#include "core/model/TableExtras.h"
#include "core/model/TableSchema.h"

// What is kept of the files in a table's `metadata` folder: the fragments of the `IcebergTable` family.
namespace plumbline::iceberg {

/// A hash of the last part of a path, which is all that manifests and metadata files are found by.
enum class NameId : std::uint64_t {};
/// A hash of a data file's whole path. Paths are not kept: they can hold credentials, and nothing needs their text.
enum class DataPathId : std::uint64_t {};

struct SpecField {
    std::int64_t id = 0;
    std::int64_t sourceId = 0;
    std::string name;
    std::string transform;
    PLUMBLINE_FIELDS(id, sourceId, name, transform)

    /// Version 1 keeps a dropped field in its place.
    [[nodiscard]] bool isDropped() const { return transform == "void"; }
};

struct PartitionSpec {
    std::int64_t id = 0;
    std::vector<SpecField> specFields;
    PLUMBLINE_FIELDS(id, specFields)
};

struct SchemaVersion {
    std::int64_t id = 0;
    std::vector<TableColumn> columns; ///< a column's physical name is its id
    PLUMBLINE_FIELDS(id, columns)
};

struct TableSnapshot {
    std::int64_t id = 0;
    Figure parentId;
    std::int64_t timeMs = 0;
    Figure schemaId;
    std::optional<NameId> list;
    std::vector<NameId> manifests; ///< version 1 may name them here instead
    std::vector<Setting> summary;  ///< in order of name
    PLUMBLINE_FIELDS(id, parentId, timeMs, schemaId, list, manifests, summary)
};

/// When a snapshot became the current one.
struct SnapshotLogEntry {
    std::int64_t snapshotId = 0;
    std::int64_t timeMs = 0;
    PLUMBLINE_FIELDS(snapshotId, timeMs)
};

struct TableMetadata {
    std::int64_t formatVersion = 0;
    std::string uuid;
    std::string location;
    std::int64_t updatedMs = 0;
    std::vector<SchemaVersion> schemas;
    std::int64_t schemaId = 0;
    std::vector<PartitionSpec> specs;
    std::int64_t specId = 0;
    std::vector<Setting> properties; ///< in order of name
    Figure currentSnapshotId;
    std::vector<TableSnapshot> snapshots; ///< in order of id
    std::vector<IcebergRef> refs;
    std::vector<SnapshotLogEntry> snapshotLog;
    std::vector<NameId> metadataLog;
    PLUMBLINE_FIELDS(formatVersion, uuid, location, updatedMs, schemas, schemaId, specs, specId, properties,
                     currentSnapshotId, snapshots, refs, snapshotLog, metadataLog)

    /// These two give null if there is none.
    [[nodiscard]] const TableSnapshot* snapshot(Figure id) const;
    [[nodiscard]] const PartitionSpec* spec(std::int64_t id) const;
    /// Those of the current schema if there is none with that id.
    [[nodiscard]] std::vector<TableColumn> columns(Figure id) const;
};

/// A value of a table's properties or of a snapshot's summary. Empty if there is none.
std::string_view settingNamed(const std::vector<Setting>& settings, std::string_view name);
/// The same as a number that is not negative.
Figure countNamed(const std::vector<Setting>& settings, std::string_view name);

/// `sum += part`, but never past the limits of the type, as damaged metadata can hold any number.
constexpr void addCapped(std::int64_t& sum, std::int64_t part) {
    Figure total = sum;
    accumulate(total, part);
    sum = total.value_or(0);
}

/// One entry of a manifest list.
struct ListedManifest {
    NameId name{};
    std::int64_t bytes = 0;
    std::int64_t specId = 0;
    bool holdsDeletes = false;
    std::int64_t sequence = 0;
    std::int64_t liveFiles = 0; ///< 0 if the list does not say
};

/// It is stored by columns, as each snapshot lists all its manifests again and a record for each would be slow.
struct ManifestList {
    std::vector<NameId> names;
    std::vector<std::int64_t> bytes;
    std::vector<std::int64_t> specIds;
    std::vector<std::uint8_t> holdsDeletes;
    std::vector<std::int64_t> sequences;
    std::vector<std::int64_t> liveFiles;
    PLUMBLINE_FIELDS(names, bytes, specIds, holdsDeletes, sequences, liveFiles)

    void add(const ListedManifest& manifest);
    [[nodiscard]] std::vector<ListedManifest> entries() const;
};

/// A live data file or delete file.
struct ManifestEntry {
    enum class Content : std::uint8_t { Data, PositionDeletes, EqualityDeletes, DeletionVector };

    Content content = Content::Data;
    Figure sequence;                ///< absent if it is the manifest's
    std::optional<DataPathId> path; ///< a data file's own, or the target of a position delete
    std::uint32_t partition = 0;    ///< an index into its manifest's
    std::int64_t records = 0;
    std::int64_t bytes = 0;
    bool hasBounds = false;
    PLUMBLINE_FIELDS(content, sequence, path, partition, records, bytes, hasBounds)
};

/// A transformed value. It is null if it has none of the three.
struct TupleValue {
    std::int64_t fieldId = 0;
    Figure number;
    std::optional<std::string> text;
    std::optional<std::string> bytes;
    PLUMBLINE_FIELDS(fieldId, number, text, bytes)
};

struct PartitionTuple {
    std::uint64_t identity = 0; ///< a hash of the values before they were masked and cut short
    std::vector<TupleValue> values;
    PLUMBLINE_FIELDS(identity, values)
};

/// One column over the live data files of a manifest. Bounds are in Iceberg's binary form.
struct ColumnTotals {
    std::int64_t id = 0;
    std::int64_t withBounds = 0;
    std::int64_t withNullCount = 0;
    std::int64_t nulls = 0;
    std::optional<std::string> lower;
    std::optional<std::string> upper;
    PLUMBLINE_FIELDS(id, withBounds, withNullCount, nulls, lower, upper)
};

struct Manifest {
    std::int64_t bytes = 0;
    std::int64_t specId = 0; ///< from its header, for a snapshot without a list
    std::vector<ManifestEntry> entries;
    std::vector<PartitionTuple> partitions;
    std::vector<ColumnTotals> columns;
    std::vector<std::string> dataFolders; ///< the first few that hold its data files, without partition folders
    PLUMBLINE_FIELDS(bytes, specId, entries, partitions, columns, dataFolders)
};

/// One file. An earlier metadata file, of which only the name matters, has nothing in it.
struct FolderFile {
    Message trouble; ///< why it cannot be used, if so
    std::optional<TableMetadata> metadata;
    std::optional<ManifestList> list;
    std::optional<Manifest> manifest;
    PLUMBLINE_FIELDS(trouble, metadata, list, manifest)
};

} // namespace plumbline::iceberg
