#pragma once

#include "core/analysis/resources/Breakdown.h"

#include <span>

namespace plumbline {

struct PartedRun {
    EntityId id{};
    Subject subject = Subject::Job;
    std::string environment;
    RunUsage usage;
};

/// The stages of these jobs and the operators of these queries, in no order. Their amounts add up to the runs'.
std::vector<UsageNode> partsOfRuns(Database& database, std::span<const PartedRun> runs, const Prices& prices);

} // namespace plumbline
