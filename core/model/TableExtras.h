#pragma once

#include "core/model/Basics.h"

#include <vector>

// What only the tables of one format have. Its reader works these out from the log, with the format's defaults.

namespace plumbline {

struct DeltaProtocol {
    std::int64_t readerVersion = 0;
    Figure writerVersion;
    std::vector<std::string> readerFeatures;
    std::vector<std::string> writerFeatures;
    PLUMBLINE_FIELDS(readerVersion, writerVersion, readerFeatures, writerFeatures)
};

/// How long a Delta table keeps either its log or its removed files.
struct RetentionPeriod {
    /// A property whose name is close to the real one, and which therefore has no effect.
    struct Misspelling {
        std::string name;
        Figure meantMs;
        PLUMBLINE_FIELDS(name, meantMs)
    };
    std::string property;
    Figure ms; ///< the default if the property is not set; absent if it cannot be parsed
    bool isSet = false;
    std::vector<Misspelling> misspellings;
    PLUMBLINE_FIELDS(property, ms, isSet, misspellings)
};

struct DeltaRetention {
    static constexpr std::int64_t defaultLogMs = 30 * dayMs;
    static constexpr std::int64_t defaultFilesMs = 7 * dayMs;

    RetentionPeriod log;
    RetentionPeriod files;
    bool keepsLogForGood = false; ///< the cleanup of expired commits is turned off
    Figure lastVacuumVersion;
    Figure lastVacuumRetentionMs;
    Figure vacuumedUntilMs; ///< files that were removed before this time are gone
    PLUMBLINE_FIELDS(log, files, keepsLogForGood, lastVacuumVersion, lastVacuumRetentionMs, vacuumedUntilMs)
};

/// Which columns the writers of a Delta table collect statistics for.
struct DeltaStatistics {
    static constexpr std::int64_t defaultLeadingColumns = 32;

    std::int64_t leadingColumns = defaultLeadingColumns; ///< the first so many leaves; negative for all
    bool isChosen = false;                               ///< the table lists the columns instead
    std::vector<std::string> columns;                    ///< the leaves that this comes to, as physical paths in order
    PLUMBLINE_FIELDS(leadingColumns, isChosen, columns)

    [[nodiscard]] bool covers(const std::string& physicalPath) const;
};

struct DeltaExtra {
    DeltaProtocol protocol;
    DeltaRetention retention;
    DeltaStatistics statistics;
    Figure lastCheckpoint;
    std::int64_t checkpointInterval = 0; ///< the table's own, else its writer's default
    bool onDatabricks = false;           ///< the newest commit was made there
    bool isCatalogManaged = false;
    bool isClustered = false;
    bool hasChangeFeed = false;
    bool writesDeletionVectors = false;
    bool optimizesWrites = false;
    bool compactsAfterWrites = false;
    std::string otherReadersProperty; ///< a property that is on so that other formats' readers can read the files
    std::string borrowsFrom;          ///< the name or location of the table whose files a shallow clone still uses
    bool ownFilesUnknown =
        false; ///< a clone that an older reader read, which did not tell its files from borrowed ones
    PLUMBLINE_FIELDS(protocol, retention, statistics, lastCheckpoint, checkpointInterval, onDatabricks,
                     isCatalogManaged, isClustered, hasChangeFeed, writesDeletionVectors, optimizesWrites,
                     compactsAfterWrites, otherReadersProperty, borrowsFrom, ownFilesUnknown)
};

/// A branch or a tag.
struct IcebergRef {
    std::string name;
    bool isBranch = false;
    std::int64_t snapshotId = 0;
    Figure minSnapshots; ///< a branch's own retention, if it has one
    Figure maxSnapshotAgeMs;
    PLUMBLINE_FIELDS(name, isBranch, snapshotId, minSnapshots, maxSnapshotAgeMs)
};

/// A field of the partition spec that new files get.
struct IcebergPartitionField {
    std::string name;
    std::string transform;           ///< as the metadata spells it: "identity", "day", "bucket[16]"
    std::vector<std::string> source; ///< the names that lead to its column; empty if the schema lacks it
    std::string sourceType;
    PLUMBLINE_FIELDS(name, transform, source, sourceType)
};

/// What the manifests tell of a snapshot's delete files and partitions.
struct IcebergFiles {
    std::int64_t deletionVectors = 0;
    std::int64_t danglingDeletes = 0; ///< they apply to no live data file
    std::int64_t deleteRecords = 0;   ///< of those that do apply
    std::int64_t partitionsOfOldSpecs = 0;
    PLUMBLINE_FIELDS(deletionVectors, danglingDeletes, deleteRecords, partitionsOfOldSpecs)
};

/// The manifests of one partition spec and one content, which alone can be merged with each other.
struct ManifestGroup {
    std::int64_t manifests = 0;
    std::int64_t bytes = 0;
    PLUMBLINE_FIELDS(manifests, bytes)
};

/// A snapshot that is past its retention, and that no branch or tag keeps.
struct OverdueSnapshot {
    std::int64_t overdueMs = 0;
    std::int64_t heldBytes = 0; ///< of the files that its children removed
    PLUMBLINE_FIELDS(overdueMs, heldBytes)
};

/// How an Iceberg table is cleaned up. It belongs to the table as it is now, and not to a snapshot.
struct IcebergUpkeep {
    std::int64_t updatedMs = 0;
    std::int64_t maxSnapshotAgeMs = 0;
    std::vector<OverdueSnapshot> overdue;
    Figure unloggedMetadataFiles; ///< absent if only the current one was collected
    bool deletesOldMetadata = false;
    bool mayShareFiles = false; ///< `gc.enabled` is off
    PLUMBLINE_FIELDS(updatedMs, maxSnapshotAgeMs, overdue, unloggedMetadataFiles, deletesOldMetadata, mayShareFiles)
};

struct IcebergExtra {
    std::int64_t formatVersion = 0;
    std::string metadataFile; ///< the name of the one that was taken for the current one
    std::string location;     ///< on the cluster
    Figure snapshotId;        ///< absent for a table that has never been written
    std::int64_t snapshots = 0;
    std::vector<IcebergRef> refs;
    std::vector<IcebergPartitionField> partitionFields;
    Figure deleteFiles;
    std::optional<IcebergFiles> files; ///< present with the table's layout
    bool hasManifestList = false;
    std::vector<ManifestGroup> manifests;
    std::optional<IcebergUpkeep> upkeep; ///< absent at an earlier snapshot
    std::optional<Dialect> writer;       ///< of the newest snapshot that names its engine
    std::string fileFormat;              ///< of new data files, in lower case
    bool collectsBounds = true;
    bool mirrorsDelta = false; ///< UniForm writes the metadata, and Iceberg's engines may only read the table
    std::vector<std::string> borrowedFolders; ///< some of those outside `location` that hold its live data files
    PLUMBLINE_FIELDS(formatVersion, metadataFile, location, snapshotId, snapshots, refs, partitionFields, deleteFiles,
                     files, hasManifestList, manifests, upkeep, writer, fileFormat, collectsBounds, mirrorsDelta,
                     borrowedFolders)
};

} // namespace plumbline
