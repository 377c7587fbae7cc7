#include "core/store/console/SavedQueries.h"

namespace plumbline {

void saveConsoleQuery(Database& database, const SavedQuery& query) {
    database.execute("INSERT OR REPLACE INTO saved_queries VALUES (?, ?)", query.name, query.sql);
}

void removeConsoleQuery(Database& database, std::string_view name) {
    database.execute("DELETE FROM saved_queries WHERE name = ?", name);
}

std::vector<SavedQuery> loadConsoleQueries(Database& database) {
    std::vector<SavedQuery> queries;
    for (Rows rows = database.select("SELECT name, sql FROM saved_queries ORDER BY name COLLATE NOCASE"); rows.next();)
        queries.push_back({rows.get<std::string>(0), rows.get<std::string>(1)});
    return queries;
}

} // namespace plumbline
