#pragma once

#include "core/analysis/compare/RunComparison.h"

#include <vector>

namespace plumbline {

/// A part is named if it accounts for this share of the difference, and a figure if it moved by this share.
inline constexpr double tellingShare = 0.2;

/// The stages, operators or phases that account for the difference in `measure`: two at most, the larger first.
/// None of them is said to save, or to add, more than the whole run did.
std::vector<Message> whereDifferenceArose(const RunComparison& comparison, Measure measure);

/// "Spill went from 0 B to 3 GB." Both sides must be known.
Message describeTotal(const Difference& total);

} // namespace plumbline
