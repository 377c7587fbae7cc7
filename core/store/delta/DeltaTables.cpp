#include "core/store/delta/DeltaTables.h"

#include "core/base/Codec.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/delta/DeltaLinks.h"

namespace plumbline {

void saveDeltaTable(Database& database, EntityId id, const delta::Table& table) {
    const delta::TableSummary& summary = table.summary;
    database.execute("INSERT INTO delta_tables (id, path, location, name, summary, layout) VALUES (?, ?, ?, ?, ?, ?)",
                     id, summary.path, summary.location, summary.name, Blob{pack(encode(summary))},
                     Blob{pack(encode(table.layout))});
    for (const delta::Version& version : table.history)
        database.execute("INSERT INTO delta_versions VALUES (?, ?, ?, ?)", id, version.number, version.timeMs,
                         Blob{encode(version)});
    markPending(database, Work::TableChecks, std::to_underlying(id));
}

void removeDeltaTable(Database& database, EntityId id) {
    saveDeltaLinks(database, id, {});
    removeVerdicts(database, id);
    database.execute("DELETE FROM delta_tables WHERE id = ?", id);
    database.execute("DELETE FROM delta_versions WHERE table_id = ?", id);
}

std::vector<EntityId> listDeltaTables(Database& database) {
    return database.column<EntityId>("SELECT id FROM delta_tables ORDER BY path, location");
}

std::optional<delta::TableSummary> loadDeltaSummary(Database& database, EntityId id) {
    Rows rows = database.select("SELECT summary FROM delta_tables WHERE id = ?", id);
    if (!rows.next())
        return std::nullopt;
    return decode<delta::TableSummary>(unpack(rows.get<Blob>(0).bytes));
}

std::optional<delta::Table> loadDeltaTable(Database& database, EntityId id) {
    Rows rows = database.select("SELECT summary, layout FROM delta_tables WHERE id = ?", id);
    if (!rows.next())
        return std::nullopt;
    return delta::Table{.summary = decode<delta::TableSummary>(unpack(rows.get<Blob>(0).bytes)),
                        .layout = decode<delta::Layout>(unpack(rows.get<Blob>(1).bytes)),
                        .history = loadDeltaHistory(database, id)};
}

std::vector<delta::Version> loadDeltaHistory(Database& database, EntityId id, const TimeRange& range) {
    std::vector<delta::Version> history;
    Rows rows = database.select("SELECT data FROM delta_versions WHERE table_id = ?1 AND (?2 IS NULL OR time_ms >= ?2) "
                                "AND (?3 IS NULL OR time_ms < ?3) ORDER BY version",
                                id, range.sinceMs, range.untilMs);
    while (rows.next())
        history.push_back(decode<delta::Version>(rows.get<Blob>(0).bytes));
    return history;
}

} // namespace plumbline
