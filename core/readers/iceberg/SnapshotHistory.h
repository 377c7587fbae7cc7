#pragma once

#include "core/model/Version.h"
#include "core/readers/iceberg/StoredFolder.h"

namespace plumbline::iceberg {

/// The snapshots that readers of the table saw in turn, ending in the current one. A rollback repeats a snapshot.
std::vector<SnapshotLogEntry> mainLine(const TableMetadata& table);
/// A snapshot after those of its ancestors that have not expired.
std::vector<SnapshotLogEntry> ancestryOf(const TableMetadata& table, Figure snapshotId);

/// Figures come from the snapshots' summaries, and from their manifests where a summary lacks them.
std::vector<Version> historyOf(const StoredFolder& folder, const TableMetadata& table,
                               std::span<const SnapshotLogEntry> line);

IcebergUpkeep upkeepOf(const CurrentMetadata& current);

} // namespace plumbline::iceberg
