#pragma once

#include "core/base/Strings.h"
#include "core/store/tables/TableLinks.h"

#include <functional>
#include <unordered_map>

namespace plumbline {

/// The table's own folder in a reference, as the engine spells it: without partition folders. Empty if not known.
std::string_view tableFolderOf(const TableReference& reference);

/// Finds the logged tables that a job or query means. A log is a copy, far from where the cluster kept it, so only its
/// name and the last parts of its location can agree.
class TableMatcher {
public:
    explicit TableMatcher(std::map<EntityId, TableReference> tables);
    /// The tables that agree best: several only if nothing tells them apart. What a great many tables have in common,
    /// such as the name `orders` with a database for each customer, stands for none of them.
    [[nodiscard]] std::vector<EntityId> find(const TableReference& reference) const;

private:
    using Index = std::unordered_map<std::string, std::vector<EntityId>, TextHash, std::equal_to<>>;

    std::map<EntityId, TableReference> m_tables;
    Index m_byName;
    Index m_byNameEnding;
    Index m_byLastFolders;
};

} // namespace plumbline
