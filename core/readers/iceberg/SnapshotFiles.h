#pragma once

#include "core/model/Table.h"
#include "core/readers/iceberg/StoredFolder.h"

namespace plumbline::iceberg {

/// Fills in the layout and the figures of a table whose schema is set. If a manifest is absent or unreadable it changes
/// nothing, and says why.
std::expected<void, Message> countFiles(const StoredFolder& folder, const TableMetadata& metadata,
                                        const std::vector<ListedManifest>& manifests, Table& table);

/// One for each leaf of the schema, or none if a manifest is absent or unreadable.
std::vector<ColumnRange> rangesOf(const StoredFolder& folder, const std::vector<ListedManifest>& manifests,
                                  const TableSchema& schema);

} // namespace plumbline::iceberg
