#pragma once

#include "core/model/Job.h"

namespace plumbline::spark {

/// The texts of a plan's node.
struct NodeTexts {
    std::string_view name;
    std::string_view description;
    std::string_view location; ///< from its metadata
    std::string_view rawPlan;  ///< the whole plan's text, with JSON's escapes still in it
};

/// The table that a node scans or writes, if it does.
std::optional<TableAccess> tableAccessOf(const NodeTexts& node);

} // namespace plumbline::spark
