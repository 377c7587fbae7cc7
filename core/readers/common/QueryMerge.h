#pragma once

#include "core/model/Query.h"
#include "core/readers/Assembler.h"

namespace plumbline {

struct MergedQuery {
    Query query;
    FragmentId record{}; ///< the one that won
    bool hasProfile = false;
};

/// Assembles the `Query` family: the best record wins, and the others fill in what it lacks.
MergedQuery mergeQueryRecords(Assembly& assembly);

} // namespace plumbline
