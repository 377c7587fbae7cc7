#include "core/store/statements/Statements.h"

#include "core/base/Codec.h"
#include "core/store/statements/StatementWrites.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

std::vector<sql::MergedFacts> mergedFactsIn(Rows rows) {
    std::vector<sql::MergedFacts> tables;
    while (rows.next())
        tables.push_back(decode<sql::MergedFacts>(rows.get<Blob>(0).bytes));
    return tables;
}

} // namespace

std::vector<sql::MergedFacts> loadAllTableFacts(Database& database) {
    return mergedFactsIn(database.select("SELECT data FROM table_facts ORDER BY name"));
}

std::optional<sql::MergedFacts> loadTableFacts(Database& database, std::string_view table) {
    auto found = mergedFactsIn(database.select("SELECT data FROM table_facts WHERE name = ?", table));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<TableFacts> loadTableFacts(Database& database, EntityId id) {
    auto found = mergedFactsIn(database.select("SELECT data FROM table_facts WHERE id = ?", id));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front().facts));
}

std::vector<TableFacts> loadTableFactsNamed(Database& database, std::string_view bareName) {
    std::vector<TableFacts> tables;
    for (auto& merged : mergedFactsIn(
             bareName.empty() ? database.select("SELECT data FROM table_facts")
                              : database.select("SELECT data FROM table_facts WHERE bare_name = ?", bareName)))
        tables.push_back(std::move(merged.facts));
    return tables;
}

std::vector<EntityId> queriesSharing(Database& database, SharedKey item, std::int64_t limit) {
    std::vector<EntityId> queries;
    std::set<SharedKey> seen;
    Rows rows = database.select("SELECT query, statement_key FROM statement_items JOIN statements ON id = query "
                                "WHERE item = ? ORDER BY query",
                                item);
    while (std::ssize(queries) < limit && rows.next())
        if (seen.insert(rows.get<SharedKey>(1)).second || issueOf(item) == SqlIssueId::ManySingleRowInserts)
            queries.push_back(rows.get<EntityId>(0));
    return queries;
}

} // namespace plumbline
