#include "core/store/statements/StatementWrites.h"

#include "core/base/Codec.h"
#include "core/checks/CheckSet.h"
#include "core/store/Pending.h"
#include "core/store/columns/RunBlock.h"

namespace plumbline {
namespace {

struct ItemList {
    std::vector<SharedKey> items;
    PLUMBLINE_FIELDS(items)
};

} // namespace

bool anyAnalysedAmong(Database& database, EntityId first, EntityId last) {
    return database
        .value<int>("SELECT 1 FROM queries WHERE id BETWEEN ?1 AND ?2 "
                    "UNION ALL SELECT 1 FROM statements WHERE id BETWEEN ?1 AND ?2 "
                    "UNION ALL SELECT 1 FROM file_marks WHERE entity_id BETWEEN ?1 AND ?2 LIMIT 1",
                    first, last)
        .has_value();
}

std::optional<StoredStatement> loadStatement(Database& database, EntityId id) {
    Rows rows = database.select("SELECT footprint, statement_key, items, series_id "
                                "FROM statements LEFT JOIN queries USING (id) WHERE id = ?",
                                id);
    if (!rows.next())
        return std::nullopt;
    StoredStatement stored;
    Blob items;
    rows.read(stored.footprint, stored.share.statement, items, stored.series);
    stored.share.items = decode<ItemList>(items.bytes).items;
    return stored;
}

void saveStatement(Database& database, EntityId id, Footprint footprint, const WorkloadShare& share) {
    database.execute("INSERT INTO statements VALUES (?, ?, ?, ?)", id, footprint, share.statement,
                     Blob{encode(ItemList{share.items})});
}

void removeStatement(Database& database, EntityId id) {
    database.execute("DELETE FROM statements WHERE id = ?", id);
}

void addFootprint(Database& database, Footprint footprint, const std::vector<QueryTable>& tables) {
    for (const QueryTable& table : tables)
        database.execute("INSERT OR IGNORE INTO footprint_tables VALUES (?, ?, ?, ?, ?, ?)", footprint, table.name,
                         table.knownName, table.read, table.written, joined(table.filteredColumns, "\n"));
}

void removeFootprintIfUnused(Database& database, Footprint footprint) {
    database.execute("DELETE FROM footprint_tables WHERE footprint = ?1 "
                     "AND NOT EXISTS (SELECT 1 FROM statements WHERE footprint = ?1)",
                     footprint);
}

void addItemUse(Database& database, SharedKey item, EntityId query) {
    database.execute("INSERT OR IGNORE INTO statement_items VALUES (?, ?)", item, query);
}

void removeItemUse(Database& database, SharedKey item, EntityId query) {
    database.execute("DELETE FROM statement_items WHERE item = ? AND query = ?", item, query);
}

std::int64_t loadWorkloadCount(Database& database, SharedKey key) {
    return database.value<std::int64_t>("SELECT count FROM workload_counts WHERE key = ?", key).value_or(0);
}

void saveWorkloadCount(Database& database, SharedKey key, std::int64_t count) {
    if (count > 0)
        database.execute("INSERT OR REPLACE INTO workload_counts VALUES (?, ?)", key, count);
    else
        database.execute("DELETE FROM workload_counts WHERE key = ?", key);
}

void raiseIssueOfItem(Database& database, SharedKey item) {
    CheckSet issue;
    issue.insert(nameOf(issueOf(item)));
    database.execute("UPDATE queries SET sql_issues = sql_issues || ?1 "
                     "WHERE id IN (SELECT query FROM statement_items WHERE item = ?2) "
                     "AND NOT instr(',' || sql_issues, ',' || ?1)",
                     issue.text(), item);
    if (database.changedRows() > 0)
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, query / ? FROM statement_items WHERE item = ?",
                         Work::BlockIssues, idsInBlock, item);
}

void markQueriesWithItem(Database& database, SharedKey item) {
    database.execute("INSERT OR IGNORE INTO pending SELECT ?, query FROM statement_items WHERE item = ?",
                     Work::QuerySql, item);
}

void saveTableFacts(Database& database, EntityId id, const sql::MergedFacts* merged) {
    if (merged)
        database.execute("INSERT OR REPLACE INTO table_facts VALUES (?, ?, ?, ?)", id, merged->facts.name,
                         sql::bareName(merged->facts.name), Blob{encode(*merged)});
    else
        database.execute("DELETE FROM table_facts WHERE id = ?", id);
    markPending(database, Work::TableFacts, std::to_underlying(id));
}

std::optional<AppliedFacts> exchangeAppliedFacts(Database& database, EntityId id,
                                                 const std::optional<AppliedFacts>& now) {
    std::optional<AppliedFacts> before;
    if (Rows rows = database.select("SELECT name, digest FROM applied_facts WHERE id = ?", id); rows.next())
        before = {.name = rows.get<std::string>(0), .digest = rows.get<std::int64_t>(1)};
    if (now)
        database.execute("INSERT OR REPLACE INTO applied_facts VALUES (?, ?, ?)", id, now->name, now->digest);
    else
        database.execute("DELETE FROM applied_facts WHERE id = ?", id);
    return before;
}

void markQueriesNaming(Database& database, const std::set<std::string>& tables) {
    // Thousands of tables can share a bare name, so each name is marked once.
    std::set<std::string> names = tables;
    std::set<std::string> folders;
    for (const std::string& table : tables) {
        names.emplace(sql::bareName(table));
        folders.emplace(sql::bareName(table));
        if (Rows rows = database.select("SELECT data FROM table_facts WHERE name = ?", table); rows.next())
            folders.insert(sql::lastFolderOf(decode<sql::MergedFacts>(rows.get<Blob>(0).bytes).facts.location));
    }
    if (names.empty())
        return;
    // delta.`path` may mean a table by its name or by its location.
    for (Rows rows = database.select("SELECT DISTINCT table_name, known_name FROM footprint_tables "
                                     "WHERE table_name > 'delta.' AND table_name < 'delta/'");
         rows.next();)
        if (auto path = rows.get<std::string>(0);
            tables.contains(rows.get<std::string>(1)) || folders.contains(sql::lastFolderOf(path)))
            names.insert(std::move(path));
    for (const std::string& name : names)
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, query FROM query_tables WHERE table_name = ?",
                         Work::QuerySql, name);
}

} // namespace plumbline
