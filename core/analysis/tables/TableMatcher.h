#pragma once

#include "core/store/delta/DeltaLinks.h"

#include <functional>

namespace plumbline {

/// What to call a table whose metadata has no name: its folder, with the database if that is in a `db.db` folder.
std::string tableNameOfFolder(std::string_view location);

/// The table's own folder in a reference, as the engine spells it: without partition folders. Empty if not known.
std::string_view tableFolderOf(const TableReference& reference);

/// Finds the Delta tables that a job or query means. A log is a copy, far from where the cluster kept it, so only its
/// name and the last parts of its location can agree.
class TableMatcher {
public:
    explicit TableMatcher(std::map<EntityId, TableReference> tables);
    /// The tables that agree best: several only if nothing tells them apart.
    [[nodiscard]] std::vector<EntityId> find(const TableReference& reference) const;

private:
    std::map<EntityId, TableReference> m_tables;
    std::multimap<std::string, EntityId, std::less<>> m_byLastPart;
};

} // namespace plumbline
