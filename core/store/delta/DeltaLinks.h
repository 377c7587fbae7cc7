#pragma once

#include "core/checks/table/TableChecks.h"
#include "core/store/Database.h"

// Which jobs and queries use which Delta table.

namespace plumbline {

/// A table as jobs or queries refer to it. Either text may be empty.
struct TableReference {
    std::string name;
    std::string location;
    auto operator<=>(const TableReference&) const = default;
};

/// Those of plans and of SQL texts, each once and in order.
std::vector<TableReference> loadTableReferences(Database& database);

/// Each Delta table's own name and location.
std::map<EntityId, TableReference> loadDeltaIdentities(Database& database);

/// `links` is in order. If they differ from before, the series of the runs concerned become pending.
void saveDeltaLinks(Database& database, EntityId table, const std::vector<TableReference>& links);
std::vector<TableReference> loadDeltaLinks(Database& database, EntityId table);
/// The Delta table that a job's TableAccess, or a name in a query, means.
std::optional<EntityId> findDeltaTable(Database& database, std::string_view name, std::string_view location);

std::optional<delta::Workload::UncachedScans> loadUncachedScans(Database& database, EntityId table);

/// Returns whether it differs from the one saved before.
bool saveDeltaWorkload(Database& database, EntityId table, const delta::Workload& workload);
delta::Workload loadDeltaWorkload(Database& database, EntityId table);

} // namespace plumbline
