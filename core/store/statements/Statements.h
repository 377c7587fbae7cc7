#pragma once

#include "core/checks/sql/SqlReview.h"
#include "core/sql/FactBook.h"
#include "core/store/Database.h"

// What the analysis of statements leaves in the case, for others to read. SQL may also use the view `query_tables`.

namespace plumbline {

/// In order of name.
std::vector<sql::MergedFacts> loadAllTableFacts(Database& database);
/// By its exact name.
std::optional<sql::MergedFacts> loadTableFacts(Database& database, std::string_view table);

/// A table that queries name.
/// One query for each distinct statement that has the item, in order of id.
std::vector<EntityId> queriesSharing(Database& database, SharedKey item, std::int64_t limit);

} // namespace plumbline
