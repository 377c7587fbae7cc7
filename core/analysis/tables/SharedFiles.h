#pragma once

#include "core/analysis/tables/TableMatcher.h"

namespace plumbline {

/// The names of the tables that a table's clean-up could damage, as in `TableWorkload`.
struct FileSharers {
    std::vector<std::string> borrowers;
    std::vector<std::string> tenants;
};

/// Only the tables that have any are listed.
std::map<EntityId, FileSharers> findFileSharers(Database& database, const TableMatcher& matcher);

} // namespace plumbline
