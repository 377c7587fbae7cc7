#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "core/model/Operator.h"

namespace plumbline {

/// `Replaced` does the same job in another way, as a broadcast join does in place of a shuffled one.
enum class PlanChange : std::uint8_t { Kept, Replaced, Added, Removed };

struct PairedOperator {
    Operator node; ///< of the later plan, unless it was removed; its id and inputs are those of the merged plan
    std::optional<Operator> before;
    PlanChange change = PlanChange::Kept;
};

/// The later plan, with each operator's counterpart in the earlier one, and the removed operators where they stood.
/// Operators are paired by what they do and the tables below them, never by id.
std::vector<PairedOperator> mergePlans(const std::vector<Operator>& before, const std::vector<Operator>& after);

/// Two queries that do the same work in two runs, or a query that only one of the runs has.
struct QueryPair {
    std::optional<EntityId> before;
    std::optional<EntityId> after;
    Message name;
    Difference duration;
    Figure beforeStartMs;

    /// The later query, if there is one.
    [[nodiscard]] EntityId shown() const { return after ? *after : before.value(); }
};

/// The pairs of queries with plans, the biggest difference in duration first. A baseline has no plan of its own, so
/// its run of median duration stands for it. Only the first 500 queries of a job are looked at.
std::vector<QueryPair> pairQueries(Database& database, Subject subject, std::span<const EntityId> before,
                                   EntityId after);

} // namespace plumbline
