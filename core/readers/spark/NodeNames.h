#pragma once

#include "core/model/Operator.h"

// What the name of a plan's node says. Photon, RAPIDS, Gluten and Comet add to Spark's names, as in
// "GpuBroadcastHashJoin" and "SortMergeJoinExecTransformer", so a name is told by the words in it.

namespace plumbline::spark {

/// A node that does no work of its own: it frames some operators, or marks a border between them.
bool isFrame(std::string_view name);
/// The N of "WholeStageCodegen (N)".
Figure codegenStageOf(std::string_view name);

OperatorKind kindOfNode(std::string_view name);
/// The name without the table, path or query that Spark may have added to it.
std::string_view titleOfNode(std::string_view name);
/// A join's algorithm and distribution.
void classifyJoin(std::string_view name, JoinFacts& join);

/// Whether the operator keeps the state of a stream.
bool keepsStreamState(std::string_view title);

} // namespace plumbline::spark
