#pragma once

#include "core/sql/Resolution.h"

namespace plumbline::sql {

/// The parts of a MERGE statement.
struct Merge {
    NodeId with = noNode;
    NodeId sourceNode = noNode;
    NodeId on = noNode;
    Index block = noIndex;
    Index target = noIndex; ///< relations
    Index source = noIndex;
    std::vector<NodeId> clauses;     ///< the Whens that can act, in order
    std::vector<NodeId> unreachable; ///< those after one of their kind with no condition
    std::array<bool, 3> kinds{};

    [[nodiscard]] bool has(WhenKind kind) const { return kinds.at(static_cast<std::size_t>(kind)); }
};

/// Absent for any other statement.
std::optional<Merge> findMerge(const Resolution& names);

} // namespace plumbline::sql
