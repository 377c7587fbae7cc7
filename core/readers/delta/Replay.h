#pragma once

#include "core/model/Table.h"
#include "core/readers/delta/LiveFiles.h"

namespace plumbline::delta {

struct ReplayOptions {
    Figure version; ///< to open; the newest by default
    bool withRanges = false;
    Figure changesFrom; ///< list the files that the change data feed needs, from this version on
};

/// A file whose rows are in the change data feed.
struct FeedFile {
    std::int64_t version = 0;
    FileAction action;
    std::string partition;
};

struct Replayed {
    Table table;                     ///< without its location and path, and with a name only if its metadata has one
    std::vector<ColumnRange> ranges; ///< one for each of its schema's leaves
    std::vector<FeedFile> feedFiles; ///< in order of version
};

/// Rebuilds a version and the history up to it. If a commit that it needs is missing, the table is partial and at
/// the version before. An error means that there is no table.
std::expected<Replayed, Message> replay(const StoredLog& log, const ReplayOptions& options);
/// The same, but it is also an error if the log breaks off before the version asked for.
std::expected<Replayed, Message> replayExactly(const StoredLog& log, const ReplayOptions& options);

} // namespace plumbline::delta
