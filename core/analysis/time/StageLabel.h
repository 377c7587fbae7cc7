#pragma once

#include "core/model/Job.h"

namespace plumbline {

/// What a stage does, in a few words: "SortMergeJoin, HashAggregate · save at etl.py:12". It has the stage's main
/// operators and its line of the user's code, where the log has them, and otherwise the engine's name for it.
/// Empty if that name says no more than its id.
Message stageLabelOf(const Stage& stage);

} // namespace plumbline
