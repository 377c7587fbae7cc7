#pragma once

#include "core/analysis/changes/Changes.h"
#include "core/analysis/findings/Findings.h"
#include "core/report/Report.h"

namespace plumbline {

/// The findings that involve something in the scope, worst first.
std::vector<Finding> findingsOf(const Report& report, std::size_t most);
/// The changes in the series of the scope's runs, worst first.
std::vector<Change> changesOf(const Report& report);

} // namespace plumbline
