#pragma once

#include "core/readers/spark/NodeDescriptions.h"

namespace plumbline::spark {

/// The table that a node scans or writes, if it does.
std::optional<TableAccess> tableAccessOf(const NodeTexts& node, OperatorKind kind);

} // namespace plumbline::spark
