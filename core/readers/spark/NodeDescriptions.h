#pragma once

#include "core/readers/spark/SqlRecords.h"

namespace plumbline::spark {

/// The texts of a plan's node, as the event has them.
struct NodeTexts {
    std::string_view name;
    std::string_view description;
    std::string_view rawPlan; ///< the whole plan's text, with JSON's escapes still in it

    // These come from a scan's metadata, where they are not cut short as in its description.
    std::string_view location;
    std::string_view format;
    std::string_view readSchema;
    std::optional<std::string_view> partitionFilters;
    std::optional<std::string_view> pushedFilters;
    std::optional<std::string_view> dataFilters;
};

/// Fills in all that the texts say of a node, without credentials.
void describeNode(const NodeTexts& texts, PlanNode& node);

/// A command's arguments. From Spark 4 on, some have them only in the plan's text.
std::string_view argumentsOfCommand(const NodeTexts& texts);

} // namespace plumbline::spark
