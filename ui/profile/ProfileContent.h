#pragma once

#include "core/model/Plan.h"
#include "ui/charts/Timeline.h"
#include "ui/models/CellModel.h"
#include "ui/profile/PlanSheet.h"

namespace plumbline {
class CounterTree;
class Database;
} // namespace plumbline

namespace plumbline::ui {

class CounterRows;

/// All that the profile's tabs show of one query. It is made on a worker, and never changes.
struct ProfileContent {
    EntityId id{};
    std::uint64_t version = 0; ///< equal for the same record, verdicts and wording
    Wording wording;
    std::optional<EntityId> job; ///< whose stages the operators name
    std::shared_ptr<const PlanSheet> plan;
    std::vector<Row> operatorRows;

    // The rest is only for queries with a profile.
    std::shared_ptr<const CounterTree> profile;
    std::shared_ptr<const CounterRows> counters;
    std::vector<double> phasesMs; ///< by QueryPhase, or empty
    std::vector<Row> eventRows;   ///< of a Hive query too
    TimelinePlot fragments;
    std::vector<std::string> hosts; ///< a host's row has its place here as its key
    std::vector<Row> hostRows;
    std::map<std::int64_t, std::vector<Row>> hostRowsByOperator;
};

/// Gives `shown` again if that is still up to date.
std::shared_ptr<const ProfileContent> loadProfileContent(Database& database, EntityId id, const Wording& wording,
                                                         const std::shared_ptr<const ProfileContent>& shown);

/// The columns of the content's rows.
std::vector<Column> operatorColumns();
std::vector<Column> eventColumns();
std::vector<Column> hostColumns();
std::vector<Column> operatorHostColumns();

} // namespace plumbline::ui
