#pragma once

#include "core/analysis/activity/Activity.h"
#include "core/analysis/resources/UsageSum.h"
#include "core/store/Filter.h"
#include "core/store/resources/Teams.h"

#include <vector>

namespace plumbline {

/// Where a stage or an operator can be seen.
struct UsagePlace {
    EntityId run{};
    std::string stage; ///< empty for an operator
    Figure operatorId;
};

/// Its children, if it has any, add up to it.
struct UsageNode {
    UsageStep step;
    Message label;
    UsageSum sum;
    std::vector<UsageNode> children; ///< the largest first
    bool isRest = false;             ///< it joins the smallest of its parent's children
    std::optional<UsagePlace> place;

    [[nodiscard]] bool opens() const { return !isRest && step.level != UsageLevel::Part; }
};

struct UsageQuestion {
    Filter filter;
    std::vector<UsageStep> path;         ///< narrows the runs further
    std::optional<UsageLevel> level;     ///< of the children; by default the one under the path
    std::optional<UsageMeasure> measure; ///< what orders them; by default the first that some run has
    std::size_t depth = 3;
    std::size_t mostChildren = 500; ///< of the root; deeper nodes have a dozen at most
};

struct UsageBreakdown {
    UsageNode root;
    UsageLevel level = UsageLevel::Team; ///< of the root's children
    UsageMeasure measure = UsageMeasure::Cores;
    std::vector<Message> path; ///< the labels of the question's steps
    TimeSlices slices;
    std::vector<UsageSum> trend; ///< of the runs that started in each slice
    std::vector<EntityId> jobs;
    std::vector<EntityId> queries;
    Prices prices;
    Teams teams;
};

/// Sums what runs held, by team, pool, user and series. Without rules for teams it starts at the pools. Stages and
/// operators are given only for a path that ends in a series.
UsageBreakdown breakDownUsage(Database& database, const UsageQuestion& question);

} // namespace plumbline
