#pragma once

#include "core/model/Query.h"
#include "core/readers/impala/QueryMeasures.h"
#include "ui/models/CellModel.h"
#include "ui/profile/Graph.h"

namespace plumbline {
class Database;
}

namespace plumbline::ui {

class CounterTree;

/// All that the profile's tabs show of one query. It is made on a worker, and never changes.
struct ProfileContent {
    EntityId id{};
    std::uint64_t version = 0; ///< equal for the same record, verdicts and wording
    Wording wording;
    std::vector<Operator> operators;
    std::vector<Verdict> findings; ///< those that blame an operator, worst first
    std::optional<EntityId> job;   ///< whose stages the operators name
    Graph graph;
    std::vector<Row> operatorRows;

    // The rest comes from an Impala profile.
    std::shared_ptr<const impala::Profile> profile;
    std::shared_ptr<const CounterTree> counters;
    std::optional<std::array<double, impala::phaseCount>> phases;
    std::vector<Row> eventRows;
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
