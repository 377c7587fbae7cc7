#pragma once

#include "core/model/TableFacts.h"
#include "core/model/TableWorkload.h"
#include "core/store/Database.h"

#include <map>

// Which jobs and queries use which of the tables that have a log.

namespace plumbline {

/// A table as jobs or queries refer to it. Either text may be empty.
struct TableReference {
    std::string name;
    std::string location;
    auto operator<=>(const TableReference&) const = default;
};

/// Those of plans and of SQL texts, each once and in order.
std::vector<TableReference> loadTableReferences(Database& database);

/// Each logged table's own name and location.
std::map<EntityId, TableReference> loadTableIdentities(Database& database);

/// `links` is in order. If they differ from before, the series of the runs concerned become pending.
void saveTableLinks(Database& database, EntityId table, const std::vector<TableReference>& links);
std::vector<TableReference> loadTableLinks(Database& database, EntityId table);
/// The logged table that a job's TableAccess, or a name in a query, means.
std::optional<EntityId> findLinkedTable(Database& database, std::string_view name, std::string_view location);

/// The logged table that a name means wherever it is used. Absent if it means none, or several.
std::optional<EntityId> findOnlyTableNamed(Database& database, std::string_view name);

/// That of the engine that uses an Iceberg table most, else that of a script that names it. Absent for other tables.
std::optional<Dialect> loadUsualDialect(Database& database, EntityId table);
std::optional<TableWorkload::UncachedScans> loadUncachedScans(Database& database, EntityId table);

/// Returns whether it differs from the one saved before.
bool saveTableWorkload(Database& database, EntityId table, const TableWorkload& workload);
TableWorkload loadTableWorkload(Database& database, EntityId table);

/// Without those that were dropped.
std::vector<EntityId> listTablesOfFormat(Database& database, TableFormat format);

struct ShallowClone {
    EntityId id{};
    std::string name;
    std::string source; ///< a name or a location
};
std::vector<ShallowClone> loadShallowClones(Database& database);

} // namespace plumbline
