#pragma once

#include "core/analysis/compare/PeriodTotals.h"
#include "core/analysis/review/FixResults.h"
#include "core/model/Verdict.h"
#include "core/report/Wording.h"
#include "core/store/review/Targets.h"

#include <optional>
#include <string_view>
#include <vector>

// Targets, fixes and periods, in the same words in the window and in reports.

namespace plumbline {

/// "within 20 min" or "by 06:00 UTC"
Message describeTarget(const SeriesTarget& target);

Text labelOf(FixResult::State state);
Result resultOf(FixResult::State state);
/// Whether the finding is gone, and then a sentence for each figure that was measured.
std::vector<Message> describeFix(const FixResult& fix, std::string_view currency);
/// "5 h saved so far"; empty unless the fix paid in time or capacity.
Message describeSaving(const FixResult& fix);

/// "March 2026", "Q1 2026", "Week 13, 2026", or the times of any other range.
QString titleOfPeriod(const TimeRange& range, const Wording& wording);
Message titleOfTally(Tally tally, std::string_view currency);
Unit unitOf(Tally tally);
/// What keeps two periods from being alike: their lengths, or the days of them that the case lacks.
Message describeCoverage(const PeriodTotals& totals, const Wording& wording);
/// Empty if every run has the figure.
Message describeCoverage(const PeriodTotals& totals, Tally tally);

} // namespace plumbline
