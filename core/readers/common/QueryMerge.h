#pragma once

#include "core/model/QueryRecord.h"
#include "core/readers/Assembler.h"

#include <functional>
#include <map>

namespace plumbline {

struct MergedQuery {
    Query query;
    FragmentId record{}; ///< the one that won
    std::optional<Plan> plan;
    std::map<FileId, Message> duplicates; ///< the files that add nothing to it, and why
};

/// Assembles the `Query` family: the best record wins, and the others fill in what it lacks.
MergedQuery mergeQueryRecords(std::span<const Fragment> fragments,
                              const std::function<std::string(const Fragment&)>& load);

} // namespace plumbline
