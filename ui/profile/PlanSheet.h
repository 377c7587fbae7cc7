#pragma once

#include "core/analysis/compare/PlanPairs.h"
#include "core/report/Wording.h"
#include "ui/profile/Graph.h"

namespace plumbline {
class CounterTree;
struct Plan;
} // namespace plumbline

namespace plumbline::ui {

/// An operator with its words, in which names are already hidden if they are to be.
struct PlanEntry {
    Operator node;
    std::optional<Operator> before; ///< in a comparison
    PlanChange change = PlanChange::Kept;
    QString title;
    QString subtitle;   ///< its table, keys or condition
    QString searchText; ///< all that a search looks at
    std::optional<GraphFrame> frame;
    QString stage;         ///< "Stage 4" or "Fragment F01"
    bool plumbing = false; ///< it only hands rows on, costs little and is blamed for nothing
};

/// A plan, or the differences of two, ready to be shown. It is made on a worker, and never changes.
struct PlanSheet {
    EntityId query{};
    Wording wording;
    std::vector<PlanEntry> entries;
    std::vector<Verdict> findings; ///< those that blame an operator, worst first
    bool compared = false;
    bool hasCounters = false;
    bool hasJob = false; ///< whose stages the operators name

    [[nodiscard]] const PlanEntry* find(Figure id) const;
    /// The worst that blames that operator, or null.
    [[nodiscard]] const Verdict* findingOf(std::int64_t id) const;
};

/// Fills in the entries of a sheet that has its wording and findings. `profile` names Impala's fragments, and may be
/// null.
void addEntries(PlanSheet& sheet, std::vector<PairedOperator> operators, const Plan& plan, Engine engine,
                const CounterTree* profile);

/// The later query's plan, with its differences from the earlier one's.
PlanSheet loadComparedPlans(Database& database, const QueryPair& pair, const Wording& wording);

} // namespace plumbline::ui
