#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/store/findings/TroubledRuns.h"

namespace plumbline {

/// Whether a run that did not succeed failed, timed out or was cancelled.
Finding::Kind failureKindOf(const TroubledRun& run);
/// Fills in the title and the example's words from the worst item, whose status and error these are.
void describeFailures(Database& database, Finding& finding, std::string_view status, std::string_view error,
                      Engine engine);

} // namespace plumbline
