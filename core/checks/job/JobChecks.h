#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Job.h"
#include "core/model/Task.h"
#include "core/model/Verdict.h"

#include <functional>

namespace plumbline {

/// Gives the attempts of the stage at a position.
using TaskLoader = std::function<StageTasks(std::size_t position)>;

/// Every job check but the baselines, in the catalogue's order. Asks for each stage's tasks once, and holds one
/// stage's at a time.
std::vector<Verdict> checkJob(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks,
                              const Thresholds& thresholds);

} // namespace plumbline
