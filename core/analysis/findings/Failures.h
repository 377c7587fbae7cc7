#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/store/analysis/RunScans.h"

namespace plumbline {

/// The line of an engine's error text that says what went wrong, without the wrapping of tasks, stages and causes.
std::string_view headlineOf(std::string_view error);
/// Equal for errors that differ only in ids, hosts, times and sizes.
std::string errorSignature(std::string_view error);

/// Whether a run that did not succeed failed, timed out or was cancelled.
Finding::Kind failureKindOf(const TroubledRun& run);
/// Fills in the title, and the example's words, from one of its runs.
void describeFailures(Finding& finding, std::string_view status, std::string_view error);

} // namespace plumbline
