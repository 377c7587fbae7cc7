#pragma once

#include "core/store/analysis/RunScans.h"

namespace plumbline {

/// Shares out the time that one run lost among its flags, so that no moment is counted twice: causes are served
/// before their symptoms, and all together get at most `budgetMs`. Absent for a flag that has no estimate.
std::vector<Figure> attributeLostTime(std::span<const Flag> flags, Figure budgetMs);

/// Whether a check says that tables lack sound statistics, which one statement for each table mends.
bool blamesStatistics(std::string_view check);
/// Whether a check finds what a planner does when it lacks them.
bool followsFromStatistics(std::string_view check);

} // namespace plumbline
