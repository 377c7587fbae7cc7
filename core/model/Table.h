#pragma once

#include "core/model/Layout.h"
#include "core/model/Message.h"
#include "core/model/TableExtras.h"
#include "core/model/TableFacts.h"
#include "core/model/TableSchema.h"
#include "core/model/Version.h"

// A table at one version, as its log gives it, whatever its format.

namespace plumbline {

struct TableSummary {
    TableFormat format = TableFormat::Other;
    std::string id;       ///< its own, which copies of it share
    std::string location; ///< of its folder on this machine, perhaps inside an archive
    std::string path;     ///< the same, as Sources shows it
    std::string name;     ///< lower case: from its metadata, else from its folder
    std::int64_t version = 0;
    Figure timeMs; ///< of the newest commit: the checks count ages from it
    std::int64_t earliestVersion = 0;
    Figure oldestVersionWithData; ///< its data files must still exist; absent if that cannot be told
    TableSchema schema;
    std::vector<Setting> properties; ///< in order of name
    Figure targetFileBytes;          ///< only if the table sets its own
    Figure files;
    Figure bytes;
    Figure rows;
    Figure partitions;  ///< 0 if it is not partitioned
    Figure deletedRows; ///< marked as deleted, but still in the live files
    Figure filesWithDeletionVectors;
    bool partial = false;
    std::vector<Message> notes;
    std::optional<DeltaExtra> delta;
    bool dropped = false; ///< another table has its folder now, so it is not checked, and no name stands for it
    std::optional<IcebergExtra> iceberg;
    PLUMBLINE_FIELDS(format, id, location, path, name, version, timeMs, earliestVersion, oldestVersionWithData, schema,
                     properties, targetFileBytes, files, bytes, rows, partitions, deletedRows, filesWithDeletionVectors,
                     partial, notes, delta, dropped, iceberg)
};

struct Table {
    TableSummary summary;
    std::optional<Layout> layout; ///< absent if the log has the totals but not the list of files
    std::vector<Version> history; ///< oldest first, up to the summary's version
};

/// What a table's log tells the SQL issues.
TableFacts factsOf(const TableSummary& table);
/// How far back time travel reaches, by the log and by the data. For Iceberg, the snapshot and its source.
Message describeReach(const TableSummary& table);

} // namespace plumbline
