#pragma once

#include "core/model/Query.h"
#include "core/store/Database.h"

namespace plumbline {

/// `record` is the fragment that holds its operators and profile. Marks its checks and its SQL as pending.
void saveQuery(Database& database, EntityId id, const Query& query, FragmentId record, bool hasProfile);
void removeQuery(Database& database, EntityId id);

/// The query as assembled from all its records.
std::optional<Query> loadQuery(Database& database, EntityId id);
/// The record that won, for its operators, check facts and profile.
QueryRecord loadQueryRecord(Database& database, EntityId id);

std::vector<EntityId> findQueries(Database& database, std::string_view queryId);
/// In order of start, then of source and place in it; those with no start come last, and only if the range is open.
std::vector<EntityId> queriesStartedIn(Database& database, const TimeRange& range);

} // namespace plumbline
