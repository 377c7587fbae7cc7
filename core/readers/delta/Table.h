#pragma once

#include "core/readers/delta/Log.h"

// A table at one version, as its log gives it.

namespace plumbline::delta {

/// An UPDATE, DELETE or MERGE that removes data.
struct Edit {
    Figure rowsBefore;
    Figure changedRows;
    Figure rewrittenRows; ///< of the files that it removes and does not add again
    std::int64_t rewrittenBytes = 0;
    PLUMBLINE_FIELDS(rowsBefore, changedRows, rewrittenRows, rewrittenBytes)

    [[nodiscard]] bool isCounted() const { return rowsBefore && changedRows; }
};

/// A commit's rows in the change data feed, as far as the log alone tells.
struct ChangeCounts {
    Figure inserted;
    Figure updated;
    Figure deleted;
    bool net = false; ///< a file's deletion vector was replaced, so inserts and deletes in it may have cancelled out
    PLUMBLINE_FIELDS(inserted, updated, deleted, net)
};

/// One entry of the history: a commit, a version that only a checkpoint records, or a hole.
struct Version {
    std::int64_t number = 0;
    bool hasCommit = false;
    bool hasCheckpoint = false;
    Figure holeEnd; ///< the commits from `number` to this one are missing or unreadable
    Figure timeMs;
    CommitInfo info;
    Figure files; ///< afterwards; absent if the version cannot be rebuilt
    Figure bytes;
    Figure rows;
    std::int64_t addedFiles = 0;
    std::int64_t addedBytes = 0;
    std::int64_t removedFiles = 0;
    std::int64_t removedBytes = 0;
    std::int64_t changeFiles = 0;
    bool addsData = false;
    bool removesData = false;
    std::optional<bool> hasChangeFeed;
    std::optional<Edit> edit;
    ChangeCounts changes;
    PLUMBLINE_FIELDS(number, hasCommit, hasCheckpoint, holeEnd, timeMs, info, files, bytes, rows, addedFiles,
                     addedBytes, removedFiles, removedBytes, changeFiles, addsData, removesData, hasChangeFeed, edit,
                     changes)

    [[nodiscard]] bool canBeOpened() const { return files.has_value(); }
};

/// Sums over the live files.
struct FileTotals {
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    std::int64_t records = 0; ///< with the hidden rows
    std::int64_t hiddenRows = 0;
    std::int64_t filesWithVectors = 0;
    std::int64_t filesWithoutStatistics = 0;
    PLUMBLINE_FIELDS(files, bytes, records, hiddenRows, filesWithVectors, filesWithoutStatistics)

    [[nodiscard]] Figure rows() const;
};

struct TableSummary {
    std::string location; ///< of its folder on this machine, perhaps inside an archive
    std::string path;     ///< the same, as Sources shows it
    std::string name;     ///< lower case: from its metadata, else from its folder
    std::int64_t version = 0;
    Figure timeMs; ///< of the newest commit: the checks' "now"
    Figure lastCheckpoint;
    std::int64_t earliestVersion = 0;
    Metadata metadata;
    Protocol protocol;
    std::vector<std::string> clusteringColumns;
    FileTotals totals;
    std::int64_t partitions = 0;
    bool writtenByStream = false;
    bool partial = false;
    std::vector<Message> notes;
    PLUMBLINE_FIELDS(location, path, name, version, timeMs, lastCheckpoint, earliestVersion, metadata, protocol,
                     clusteringColumns, totals, partitions, writtenByStream, partial, notes)
};

/// An unpartitioned table with files has one, without values.
struct Partition {
    std::string values; ///< as in FileBlock::partitions
    std::vector<std::int64_t> fileBytes;
    std::int64_t bytes = 0;
    Figure rows;
    PLUMBLINE_FIELDS(values, fileBytes, bytes, rows)
};

/// How many live files have each statistic for a column.
struct ColumnCoverage {
    std::string physicalPath;
    std::int64_t withMinimum = 0;
    std::int64_t withNullCount = 0;
    std::int64_t withLongText = 0;
    PLUMBLINE_FIELDS(physicalPath, withMinimum, withNullCount, withLongText)
};

/// The files that are not live and were last removed at one time.
struct Removal {
    std::int64_t timeMs = 0;
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    PLUMBLINE_FIELDS(timeMs, files, bytes)
};

/// Each list is in order of its items' first member.
struct Layout {
    std::vector<Partition> partitions;
    std::vector<ColumnCoverage> coverage;
    std::vector<Removal> removals;
    PLUMBLINE_FIELDS(partitions, coverage, removals)

    [[nodiscard]] ColumnCoverage coverageOf(std::string_view physicalPath) const;
};

struct Table {
    TableSummary summary;
    Layout layout;
    std::vector<Version> history; ///< oldest first, up to the summary's version
};

/// A column that can have statistics: a struct's fields are leaves, and an array or a map is one.
struct Leaf {
    std::vector<std::string> names;
    std::string physicalPath;
    std::string type;
    bool isPartition = false;

    [[nodiscard]] std::string path() const;
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isTime() const { return type == "date" || type.starts_with("timestamp"); }
};
/// Depth first.
std::vector<Leaf> leavesOf(const Metadata& metadata);

/// The newest version dated `timeMs` or earlier, or null.
const Version* versionAt(const std::vector<Version>& history, std::int64_t timeMs);

/// `sum + part`, saturating.
constexpr std::int64_t plus(std::int64_t sum, std::int64_t part) {
    Figure total = sum;
    accumulate(total, part);
    return total.value_or(0);
}

} // namespace plumbline::delta
