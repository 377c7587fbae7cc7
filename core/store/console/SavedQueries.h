#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// A statement that the user saved in the SQL console.
struct SavedQuery {
    std::string name;
    std::string sql;
};

/// Replaces the one with that name.
void saveConsoleQuery(Database& database, const SavedQuery& query);
void removeConsoleQuery(Database& database, std::string_view name);
/// In order of name.
std::vector<SavedQuery> loadConsoleQueries(Database& database);

} // namespace plumbline
