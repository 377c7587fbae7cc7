#pragma once

#include "core/analysis/resources/UsageSum.h"

// Capacity and money in words, the same in the window and in reports.

namespace plumbline {

Text labelOf(CapacityUse use);
Text labelOf(UsageLevel level);
Text labelOf(UsageMeasure measure);

/// "12 core-h", "3.5 GB-h", "$12.30" or "12.30 EUR". A dash if absent.
Message amountInWords(std::optional<double> amount, UsageMeasure measure, const Prices& prices);
/// How many of the runs a total covers.
Message describeCoverage(const UsageSum& sum, UsageMeasure measure);
/// What the totals leave out. Empty if nothing.
Message describeUsageGaps(const UsageSum& sum);
/// "Held 61 core-h: 36% used, 64% wasted. Held 240 GB-h: …", for one run. Empty if it tells nothing.
Message describeUsage(const UsageSum& sum, const Prices& prices);

} // namespace plumbline
