#pragma once

#include "core/advice/Remedy.h"
#include "core/analysis/changes/Changes.h"
#include "core/analysis/findings/Collector.h"

namespace plumbline {

/// A series of jobs that became slower for good, and what came with that.
struct Slowdown {
    Change change;
    ChangeExplanation explanation;
};
using Slowdowns = std::unordered_map<const OpenFinding*, Slowdown>;

/// Gives the time of each of the largest slowdowns to the finding that began with it in the stage that grew, and
/// removes the baseline's finding, which is then only its symptom. With no such finding, the baseline's keeps it.
Slowdowns creditSlowdowns(Database& database, const TimeRange& range, std::vector<OpenFinding*>& findings);

/// Gives the settings that changed with it their earlier values.
advice::Remedy puttingBack(Database& database, const Slowdown& slowdown);

/// Says since when. If settings changed then, the fix becomes to put them back.
void describeSlowdown(Database& database, const Slowdown& slowdown, Finding& finding);

} // namespace plumbline
