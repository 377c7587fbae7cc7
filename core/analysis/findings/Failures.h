#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/model/ErrorText.h"
#include "core/store/analysis/RunScans.h"

namespace plumbline {

/// Whether a run that did not succeed failed, timed out or was cancelled.
Finding::Kind failureKindOf(const TroubledRun& run);
/// Fills in the title, and the example's words, from one of its runs.
void describeFailures(Finding& finding, std::string_view status, std::string_view error);

} // namespace plumbline
