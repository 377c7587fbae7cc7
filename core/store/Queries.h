#pragma once

#include "core/checks/CheckSet.h"
#include "core/model/Query.h"
#include "core/sql/StatementType.h"
#include "core/store/Database.h"

namespace plumbline {

struct Plan;
struct QueryRecord;

/// The columns of a query that come from the analysis of its text.
struct TextColumns {
    std::optional<SeriesId> series;
    std::string_view fingerprint;
    bool parsed = false;
    std::optional<sql::StatementType> type;
    CheckSet issues;
};

/// The id must be free. `record` is the fragment with its plan, and `checked` says that it has verdicts.
/// `cpuMs` is the time that Impala's threads ran for it.
void saveQuery(Database& database, EntityId id, const Query& query, FragmentId record, bool checked,
               const TextColumns& text, Figure cpuMs = {});
void updateQuery(Database& database, EntityId id, const TextColumns& text);
void removeQuery(Database& database, EntityId id);

/// The query as assembled from all its records.
std::optional<Query> loadQuery(Database& database, EntityId id);
/// The record that won, for its plan and its counters.
QueryRecord loadQueryRecord(Database& database, EntityId id);
/// Empty if the query has none.
Plan loadPlan(Database& database, EntityId id);

std::vector<EntityId> findQueries(Database& database, std::string_view queryId);
/// In order of start, then of source and place in it; those with no start come last, and only if the range is open.
std::vector<EntityId> queriesStartedIn(Database& database, const TimeRange& range);

} // namespace plumbline
