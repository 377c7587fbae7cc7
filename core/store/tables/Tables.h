#pragma once

#include "core/model/Table.h"
#include "core/store/Database.h"

// The tables whose log the case has, at the version that was opened.

namespace plumbline {

/// The table must not be there yet. Marks its checks as pending.
void saveTable(Database& database, EntityId id, const Table& table);
void removeTable(Database& database, EntityId id);

/// In order of path.
std::vector<EntityId> listLoggedTables(Database& database);
std::optional<TableSummary> loadTableSummary(Database& database, EntityId id);
std::optional<Table> loadTable(Database& database, EntityId id);
/// Oldest first. Entries without a time, such as holes, are included only if the range is open.
std::vector<Version> loadTableHistory(Database& database, EntityId id, const TimeRange& range = {});

} // namespace plumbline
