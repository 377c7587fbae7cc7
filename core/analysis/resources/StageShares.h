#pragma once

#include "core/model/Job.h"
#include "core/model/Usage.h"

#include <span>
#include <vector>

namespace plumbline {

/// Shares out each part of `whole` by its weights, which are by CapacityUse and then by the stage's position. A part
/// without weights falls to no stage. Stages that do the same are joined, and so are the smallest of a long job.
/// The shares add up to `whole` exactly.
std::vector<StageUsage> shareAmongStages(const RunUsage& whole, std::span<const Stage> stages,
                                         std::span<const std::vector<double>> weights);

} // namespace plumbline
