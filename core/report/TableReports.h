#pragma once

#include "core/model/ChangeFeed.h"
#include "core/report/Wording.h"

class QIODevice;

namespace plumbline {

/// The output of `history`, for what `loadTableHistory` gives.
void writeHistoryText(const std::vector<Version>& history, const Wording& wording, QIODevice& out);
void writeHistoryJson(const std::vector<Version>& history, const Wording& wording, QIODevice& out);

/// The output of `table-changes`: the rows, or with only the log the counts. After an error the output is
/// well-formed, and has the rows up to there. The caller shows the feed's `whatIsMissing`.
using ChangesWritten = std::expected<void, Message>;
ChangesWritten writeChangesText(const ChangeFeed& feed, const Wording& wording, QIODevice& out);
ChangesWritten writeChangesJson(const ChangeFeed& feed, const Wording& wording, QIODevice& out);
ChangesWritten writeChangesCsv(const ChangeFeed& feed, const Wording& wording, QIODevice& out);

} // namespace plumbline
