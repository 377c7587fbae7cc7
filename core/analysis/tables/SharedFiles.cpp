#include "core/analysis/tables/SharedFiles.h"

#include "core/model/TableNames.h"
#include "core/store/tables/Tables.h"

#include <algorithm>

namespace plumbline {
namespace {

constexpr std::size_t mostNamedSharers = 8;

TableReference sourceOf(const ShallowClone& clone) {
    return clone.source.contains('/') ? TableReference{.location = clone.source}
                                      : TableReference{.name = lowered(clone.source)};
}

struct PlacedTable {
    EntityId entity{};
    std::string id;
    std::string name;
    std::string folder;
    std::vector<std::string> borrowedFolders;
};

std::vector<PlacedTable> loadIcebergPlaces(Database& database) {
    std::vector<PlacedTable> tables;
    for (const EntityId id : listTablesOfFormat(database, TableFormat::Iceberg))
        if (std::optional<TableSummary> table = loadTableSummary(database, id); table && table->iceberg)
            tables.push_back({id, std::move(table->id), std::move(table->name), std::move(table->iceberg->location),
                              std::move(table->iceberg->borrowedFolders)});
    std::ranges::stable_sort(tables, {}, &PlacedTable::name);
    return tables;
}

/// Iceberg's metadata has the locations on the cluster, so these are compared exactly.
void addIcebergSharers(Database& database, std::map<EntityId, FileSharers>& sharers) {
    const std::vector<PlacedTable> tables = loadIcebergPlaces(database);
    std::multimap<std::string_view, const PlacedTable*> byFolder;
    for (const PlacedTable& table : tables)
        byFolder.emplace(comparableFolder(table.folder), &table);
    const auto tellOwners = [&](const PlacedTable& guest, std::string_view location, auto FileSharers::* list) {
        for (std::string_view folder = comparableFolder(location); !folder.empty();
             folder = folder.substr(0, folder.contains('/') ? folder.rfind('/') : 0)) {
            for (auto [owner, end] = byFolder.equal_range(folder); owner != end; ++owner) {
                if (owner->second->id == guest.id && owner->second->name == guest.name)
                    continue;
                std::vector<std::string>& names = sharers[owner->second->entity].*list;
                if (names.size() < mostNamedSharers && std::ranges::count(names, guest.name) == 0)
                    names.push_back(guest.name);
            }
        }
    };
    for (const PlacedTable& table : tables) {
        tellOwners(table, table.folder, &FileSharers::tenants);
        for (const std::string& folder : table.borrowedFolders)
            tellOwners(table, folder, &FileSharers::borrowers);
    }
}

} // namespace

std::map<EntityId, FileSharers> findFileSharers(Database& database, const TableMatcher& matcher) {
    std::map<EntityId, FileSharers> sharers;
    for (const ShallowClone& clone : loadShallowClones(database))
        for (const EntityId table : matcher.find(sourceOf(clone)))
            if (table != clone.id)
                sharers[table].borrowers.push_back(clone.name);
    addIcebergSharers(database, sharers);
    return sharers;
}

} // namespace plumbline
