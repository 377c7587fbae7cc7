#pragma once

#include "core/checks/Catalogue.h"
#include "core/checks/job/JobFacts.h"

namespace plumbline {

/// Every job check but the baselines, in the catalogue's order. A large job's attempts are held one stage at a time.
std::vector<Verdict> checkJob(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks,
                              const Thresholds& thresholds);

} // namespace plumbline
