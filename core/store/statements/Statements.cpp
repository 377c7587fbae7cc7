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

std::vector<TableUsage> loadTableUsage(Database& database) {
    std::vector<TableUsage> tables;
    Rows rows = database.select(
        "SELECT table_name, (SELECT name FROM table_facts WHERE name = known_name), sum(queries), "
        "sum(queries * read), sum(queries * written) FROM footprint_tables "
        "JOIN (SELECT footprint, count(*) AS queries FROM statements GROUP BY footprint) USING (footprint) "
        "GROUP BY table_name ORDER BY table_name");
    while (rows.next()) {
        TableUsage& usage = tables.emplace_back();
        rows.read(usage.table, usage.known, usage.queries, usage.reads, usage.writes);
    }
    return tables;
}

std::vector<EntityId> queriesUsingTable(Database& database, std::string_view table, std::int64_t limit) {
    return database.column<EntityId>(
        "SELECT id FROM queries WHERE id IN (SELECT query FROM query_tables WHERE table_name = ?1 OR known_name = ?1) "
        "ORDER BY start_ms DESC, length(query_id), query_id LIMIT ?2",
        table, limit);
}

std::vector<FilteredColumn> loadFilteredColumns(Database& database, std::string_view table) {
    std::map<std::string, std::int64_t> counts;
    Rows rows =
        database.select("SELECT filtered_columns, (SELECT count(*) FROM statements s WHERE s.footprint = t.footprint) "
                        "FROM footprint_tables t WHERE (table_name = ?1 OR known_name = ?1) AND filtered_columns <> ''",
                        table);
    while (rows.next())
        for (const std::string_view column : split(rows.get<std::string_view>(0), '\n'))
            counts[std::string(column)] += rows.get<std::int64_t>(1);
    std::vector<FilteredColumn> columns;
    columns.reserve(counts.size());
    for (const auto& [column, queries] : counts)
        columns.push_back({column, queries});
    std::ranges::stable_sort(columns, std::greater{}, &FilteredColumn::queries);
    return columns;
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
