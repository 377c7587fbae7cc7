#include "core/store/tables/TableLinks.h"

#include "core/base/Codec.h"
#include "core/model/TableFacts.h"
#include "core/store/Pending.h"
#include "core/store/Queries.h"

namespace plumbline {
namespace {

std::vector<TableReference> referencesIn(Rows rows) {
    std::vector<TableReference> references;
    while (rows.next())
        references.push_back({rows.get<std::string>(0), rows.get<std::string>(1)});
    return references;
}

// A table's commits are among the causes of a change in a series.
void markLinkedSeries(Database& database, EntityId table) {
    database.execute(
        "INSERT OR IGNORE INTO pending SELECT ?1, series_id FROM ("
        "SELECT series_id FROM jobs WHERE id IN (SELECT subject_id FROM linked_accesses WHERE table_id = ?2) "
        "UNION SELECT series_id FROM queries WHERE id IN ("
        "SELECT subject_id FROM linked_accesses WHERE table_id = ?2 UNION SELECT query FROM query_tables "
        "WHERE table_name IN (SELECT table_name FROM table_links WHERE table_id = ?2))) "
        "WHERE series_id IS NOT NULL",
        Work::Series, table);
}

} // namespace

std::vector<TableReference> loadTableReferences(Database& database) {
    return referencesIn(database.select("SELECT coalesce(table_name, ''), coalesce(location, '') FROM (SELECT DISTINCT "
                                        "table_name, location FROM table_accesses) "
                                        "UNION SELECT table_name, '' FROM footprint_tables ORDER BY 1, 2"));
}

std::map<EntityId, TableReference> loadTableIdentities(Database& database) {
    std::map<EntityId, TableReference> identities;
    for (Rows rows = database.select("SELECT id, name, location FROM logged_tables WHERE NOT dropped"); rows.next();)
        identities[rows.get<EntityId>(0)] = {rows.get<std::string>(1), rows.get<std::string>(2)};
    return identities;
}

std::vector<EntityId> listTablesOfFormat(Database& database, TableFormat format) {
    return database.column<EntityId>("SELECT id FROM logged_tables WHERE format = ? AND NOT dropped", format);
}

std::vector<ShallowClone> loadShallowClones(Database& database) {
    std::vector<ShallowClone> clones;
    for (Rows rows = database.select("SELECT id, name, borrows_from FROM logged_tables "
                                     "WHERE borrows_from IS NOT NULL AND NOT dropped ORDER BY name");
         rows.next();)
        clones.push_back({rows.get<EntityId>(0), rows.get<std::string>(1), rows.get<std::string>(2)});
    return clones;
}

void saveTableLinks(Database& database, EntityId table, const std::vector<TableReference>& links) {
    if (links == loadTableLinks(database, table))
        return;
    markLinkedSeries(database, table);
    database.execute("DELETE FROM table_links WHERE table_id = ?", table);
    for (const TableReference& link : links)
        database.execute("INSERT INTO table_links VALUES (?, ?, ?)", link.name, link.location, table);
    markLinkedSeries(database, table);
}

std::vector<TableReference> loadTableLinks(Database& database, EntityId table) {
    return referencesIn(
        database.select("SELECT table_name, location FROM table_links WHERE table_id = ? ORDER BY 1, 2", table));
}

std::optional<EntityId> findLinkedTable(Database& database, std::string_view name, std::string_view location) {
    return database.value<EntityId>("SELECT id FROM table_links AS links JOIN logged_tables AS tables ON id = table_id "
                                    "WHERE table_name = ? AND links.location = ? ORDER BY path, tables.location",
                                    std::string(name), std::string(location));
}

std::optional<EntityId> findOnlyTableNamed(Database& database, std::string_view name) {
    const auto tables = database.column<EntityId>(
        "SELECT DISTINCT table_id FROM table_links WHERE table_name = ? LIMIT 2", std::string(name));
    return tables.size() == 1 && !name.empty() ? std::optional(tables.front()) : std::nullopt;
}

std::optional<Dialect> loadUsualDialect(Database& database, EntityId table) {
    if (database.value<TableFormat>("SELECT format FROM logged_tables WHERE id = ?", table) != TableFormat::Iceberg)
        return std::nullopt;
    Rows rows = database.select(R"(
        SELECT engine, min(id) FROM (
            SELECT engine, id FROM linked_accesses CROSS JOIN jobs ON id = subject_id WHERE table_id = ?1
            UNION SELECT engine, id FROM linked_accesses CROSS JOIN queries ON id = subject_id WHERE table_id = ?1
            UNION SELECT engine, id FROM table_links CROSS JOIN footprint_tables USING (table_name)
                  CROSS JOIN statements USING (footprint) CROSS JOIN queries USING (id) WHERE table_id = ?1)
        GROUP BY engine ORDER BY engine = 'sql', count(*) DESC, engine)",
                                table);
    if (!rows.next())
        return std::nullopt;
    switch (rows.get<Engine>(0)) {
    case Engine::Spark: return Dialect::Spark;
    case Engine::Impala: return Dialect::Impala;
    case Engine::Sql: return loadQuery(database, rows.get<EntityId>(1)).value_or(Query{}).dialect;
    default: return Dialect::Hive;
    }
}

std::optional<TableWorkload::UncachedScans> loadUncachedScans(Database& database, EntityId table) {
    // Only the share of the bytes that those scans read counts.
    Rows rows =
        database.select("SELECT job_id, CAST(total(scans_without_disk_cache) AS INTEGER) AS uncached, "
                        "CAST(sum(1.0 * bytes_read * scans_without_disk_cache / max(scans, 1)) AS INTEGER) AS bytes "
                        "FROM linked_accesses JOIN jobs ON jobs.id = subject_id "
                        "WHERE table_id = ? AND scans_without_disk_cache IS NOT NULL "
                        "GROUP BY jobs.id ORDER BY uncached DESC, bytes DESC, job_id",
                        table);
    if (!rows.next())
        return std::nullopt;
    TableWorkload::UncachedScans most;
    rows.read(most.application, most.scans, most.bytes);
    return most;
}

bool saveTableWorkload(Database& database, EntityId table, const TableWorkload& workload) {
    database.execute("UPDATE logged_tables SET workload = ?1 WHERE id = ?2 AND workload IS NOT ?1",
                     Blob{encode(workload)}, table);
    return database.changedRows() > 0;
}

TableWorkload loadTableWorkload(Database& database, EntityId table) {
    Rows rows = database.select("SELECT workload FROM logged_tables WHERE id = ?", table);
    return rows.next() ? decode<TableWorkload>(rows.get<Blob>(0).bytes) : TableWorkload{};
}

} // namespace plumbline
