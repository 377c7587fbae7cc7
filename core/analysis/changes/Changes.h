#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

/// The changes that started in the range: slowdowns first, by the time that they have cost, then the rest by size.
std::vector<Change> loadChanges(Database& database, const TimeRange& range);

/// What a slowdown has added to its runs so far; absent for any other change.
Figure lostMs(const Change& change);

/// One sentence, without the series' name: "Duration rose from 20 min to 41 min on 2026-03-10 02:00."
Message describeChange(const Change& change);

struct ChangeExplanation {
    std::vector<Message> causes; ///< the likeliest first
    /// For a step up in duration that nothing else on record explains: the settings that changed with it. Putting them
    /// back is the fix, if the change is `ongoing`.
    std::vector<ChangedSetting> settings;
    std::string stage; ///< the one that grew most, by its id in the last of `runsAfter`; empty if none stands out
};

/// Compares the runs before and after. It loads up to ten runs, so ask only for the changes that are shown.
ChangeExplanation explainChange(Database& database, const Change& change);
/// The same, for its words alone.
std::vector<Message> causesOf(Database& database, const Change& change);

} // namespace plumbline
