#pragma once

#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

/// The changes that started in the range: slowdowns first, by the time that they have cost, then the rest by size.
std::vector<Change> loadChanges(Database& database, const TimeRange& range);

/// What a slowdown has added to its runs so far; absent for any other change.
Figure lostMs(const Change& change);

/// One sentence, without the series' name: "Duration rose from 20 min to 41 min on 2026-03-10 02:00."
Message describeChange(const Change& change);

/// Likely causes, the likeliest first, from comparing the runs before and after. Loads up to ten runs, so ask only
/// for the changes that are shown.
std::vector<Message> causesOf(Database& database, const Change& change);

} // namespace plumbline
