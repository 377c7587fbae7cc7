#pragma once

#include "core/readers/delta/Table.h"
#include "core/store/Database.h"

namespace plumbline {

/// The table must not be there yet. Marks its checks as pending.
void saveDeltaTable(Database& database, EntityId id, const delta::Table& table);
void removeDeltaTable(Database& database, EntityId id);

/// In order of path.
std::vector<EntityId> listDeltaTables(Database& database);
std::optional<delta::TableSummary> loadDeltaSummary(Database& database, EntityId id);
std::optional<delta::Table> loadDeltaTable(Database& database, EntityId id);
/// Oldest first. Entries without a time, such as holes, are included only if the range is open.
std::vector<delta::Version> loadDeltaHistory(Database& database, EntityId id, const TimeRange& range = {});

} // namespace plumbline
