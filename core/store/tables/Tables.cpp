#include "core/store/tables/Tables.h"

#include "core/base/Codec.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/TableLinks.h"

namespace plumbline {

void saveTable(Database& database, EntityId id, const Table& table) {
    const TableSummary& summary = table.summary;
    const std::string layout = table.layout ? pack(encode(*table.layout)) : std::string();
    database.execute(
        "INSERT INTO logged_tables (id, path, location, name, format, dropped, borrows_from, summary, layout) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, summary.path, summary.location, summary.name, summary.format, summary.dropped,
        summary.delta ? orNull(summary.delta->borrowsFrom) : std::nullopt, Blob{pack(encode(summary))},
        table.layout ? std::optional(Blob{layout}) : std::nullopt);
    for (const Version& version : table.history)
        database.execute("INSERT INTO table_versions VALUES (?, ?, ?, ?)", id, version.number, version.timeMs,
                         Blob{encode(version)});
    if (!summary.dropped)
        markPending(database, Work::TableChecks, std::to_underlying(id));
}

void removeTable(Database& database, EntityId id) {
    saveTableLinks(database, id, {});
    removeVerdicts(database, id);
    database.execute("DELETE FROM logged_tables WHERE id = ?", id);
    database.execute("DELETE FROM table_versions WHERE table_id = ?", id);
}

std::vector<EntityId> listLoggedTables(Database& database) {
    return database.column<EntityId>("SELECT id FROM logged_tables ORDER BY path, location, dropped, id");
}

std::optional<TableSummary> loadTableSummary(Database& database, EntityId id) {
    Rows rows = database.select("SELECT summary FROM logged_tables WHERE id = ?", id);
    if (!rows.next())
        return std::nullopt;
    return decode<TableSummary>(unpack(rows.get<Blob>(0).bytes));
}

std::optional<Table> loadTable(Database& database, EntityId id) {
    Rows rows = database.select("SELECT summary, layout FROM logged_tables WHERE id = ?", id);
    if (!rows.next())
        return std::nullopt;
    Table table{.summary = decode<TableSummary>(unpack(rows.get<Blob>(0).bytes)),
                .history = loadTableHistory(database, id)};
    if (const auto layout = rows.get<std::optional<Blob>>(1))
        table.layout = decode<Layout>(unpack(layout->bytes));
    return table;
}

std::vector<Version> loadTableHistory(Database& database, EntityId id, const TimeRange& range) {
    std::vector<Version> history;
    Rows rows = database.select("SELECT data FROM table_versions WHERE table_id = ?1 AND (?2 IS NULL OR time_ms >= ?2) "
                                "AND (?3 IS NULL OR time_ms < ?3) ORDER BY version",
                                id, range.sinceMs, range.untilMs);
    while (rows.next())
        history.push_back(decode<Version>(rows.get<Blob>(0).bytes));
    return history;
}

} // namespace plumbline
