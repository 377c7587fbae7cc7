#pragma once

#include "core/store/tables/TableLinks.h"

#include <functional>

namespace plumbline {

/// The table's own folder in a reference, as the engine spells it: without partition folders. Empty if not known.
std::string_view tableFolderOf(const TableReference& reference);

/// Finds the logged tables that a job or query means. A log is a copy, far from where the cluster kept it, so only its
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
