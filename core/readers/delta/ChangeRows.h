#pragma once

#include "core/model/ChangeFeed.h"
#include "core/readers/delta/Replay.h"

#include <memory>

namespace plumbline::delta {

class PrivateCopy;

/// Copies of the files of a table's folder.
using FileCopies = std::map<PathId, std::shared_ptr<const PrivateCopy>>;

/// The data, change and deletion vector files that reading `file` needs.
std::vector<PathId> filesNeededBy(const FeedFile& file);

/// Reads the feed of one commit from `files`, which are all its feed files and all in `copies`.
/// Gives false if `take` stopped it.
std::expected<bool, Message> readChangeRows(const TableSummary& table, const Version& version,
                                            std::span<const FeedFile> files, const FileCopies& copies,
                                            const TakeChangeRow& take);

} // namespace plumbline::delta
