#pragma once

#include "core/readers/TableLog.h"
#include "core/readers/delta/StoredLog.h"

namespace plumbline::delta {

/// Copies the files of a table's change data feed over some versions, so that their rows can be read.
std::expected<ChangeFeed, Message> openFeed(const StoredLog& log, const std::vector<Version>& history,
                                            const ChangeRequest& request, const WalkTableFolder& walk);

} // namespace plumbline::delta
