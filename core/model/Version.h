#pragma once

#include "core/model/Basics.h"

#include <vector>

// A table's history.

namespace plumbline {

/// What the writer recorded of a commit.
struct Commit {
    std::string operation; ///< in the writer's words, and only for showing: code looks at Version::kind
    std::string user;
    std::string engine;
    std::vector<Setting> parameters;
    std::vector<Setting> metrics;
    PLUMBLINE_FIELDS(operation, user, engine, parameters, metrics)
};

/// An UPDATE, DELETE or MERGE that removes data.
struct RowEdit {
    Figure rowsBefore;
    Figure changedRows;
    Figure rewrittenRows; ///< of the files that it removes and does not add again
    std::int64_t rewrittenBytes = 0;
    PLUMBLINE_FIELDS(rowsBefore, changedRows, rewrittenRows, rewrittenBytes)

    [[nodiscard]] bool isCounted() const { return rowsBefore && changedRows; }
};

/// The rows that a commit changed, as far as the log alone tells.
struct ChangeCounts {
    Figure inserted;
    Figure updated;
    Figure deleted;
    bool net = false; ///< a file's deletion vector was replaced, so inserts and deletes in it may have cancelled out
    PLUMBLINE_FIELDS(inserted, updated, deleted, net)
};

/// What only a version of a Delta table has.
struct DeltaVersion {
    bool hasCheckpoint = false;
    bool onDatabricks = false;
    std::optional<bool> hasChangeFeed; ///< absent if the table's properties at this version are not known
    std::int64_t changeFiles = 0;
    PLUMBLINE_FIELDS(hasCheckpoint, onDatabricks, hasChangeFeed, changeFiles)
};

/// One entry of the history: a commit, a version whose commit is gone but whose files are known, or a hole.
struct Version {
    /// `Cleanup` deletes old files from storage, as VACUUM does.
    enum class Kind : std::uint8_t { Other, Compaction, Cleanup, StreamWrite };

    std::int64_t number = 0;
    bool hasCommit = false;
    Figure holeEnd; ///< the commits from `number` to this one are missing or unreadable
    Figure timeMs;
    Kind kind = Kind::Other;
    Commit commit;
    Figure files; ///< afterwards; absent if the version cannot be rebuilt
    Figure bytes;
    Figure rows;
    std::int64_t addedFiles = 0;
    std::int64_t removedFiles = 0;
    bool addsData = false;
    bool removesData = false;
    std::optional<RowEdit> edit;
    ChangeCounts changes;
    DeltaVersion delta;
    Figure snapshotId; ///< Iceberg only, where `number` is the place in the history, from 1
    PLUMBLINE_FIELDS(number, hasCommit, holeEnd, timeMs, kind, commit, files, bytes, rows, addedFiles, removedFiles,
                     addsData, removesData, edit, changes, delta, snapshotId)

    [[nodiscard]] bool canBeOpened() const { return files.has_value(); }
};

/// The newest version dated `timeMs` or earlier, or null.
const Version* versionAt(const std::vector<Version>& history, std::int64_t timeMs);

} // namespace plumbline
