#include "core/analysis/tables/TableAnalysis.h"

#include "core/analysis/tables/TableMatcher.h"
#include "core/base/Strings.h"
#include "core/readers/delta/Paths.h"
#include "core/readers/delta/Replay.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/delta/DeltaTables.h"
#include "core/store/delta/TableUsers.h"

#include <set>

namespace plumbline {
namespace {

Figure versionToOpen(std::span<const Fragment> fragments) {
    Figure lowest;
    for (const Fragment& fragment : fragments)
        if (const Figure asked = fragment.options.asOfVersion; asked && (!lowest || asked < lowest))
            lowest = asked;
    return lowest;
}

// Each import has its own row for the table in Sources, and one marked file speaks for that row.
void markTable(Assembly& assembly, FileStatus status, const Message& why) {
    std::set<ImportId> marked;
    for (const Fragment& fragment : assembly.fragments())
        if (marked.insert(fragment.import).second)
            assembly.markFile(fragment.file, status, why);
}

delta::Workload workloadOf(Database& database, EntityId table, const std::vector<TableReference>& links) {
    delta::Workload workload{.uncachedScans = loadUncachedScans(database, table)};
    for (const TableReference& link : links) {
        if (!link.name.contains('/') && link.name.size() > workload.name.size())
            workload.name = link.name;
        // SQL's names have lost their case, so only a plan's location can be quoted.
        if (workload.location.empty() && !link.location.empty())
            workload.location = tableFolderOf(link);
    }
    for (const auto& [column, queries] : loadFilterCounts(database, links))
        workload.filteredColumns.push_back(column);
    return workload;
}

void linkTables(Database& database) {
    const std::map<EntityId, TableReference> tables = loadDeltaIdentities(database);
    if (tables.empty())
        return;
    const TableMatcher matcher(tables);
    std::map<EntityId, std::vector<TableReference>> links;
    for (const TableReference& reference : loadTableReferences(database))
        for (const EntityId table : matcher.find(reference))
            links[table].push_back(reference);
    for (const auto& [table, identity] : tables) {
        saveDeltaLinks(database, table, links[table]);
        if (saveDeltaWorkload(database, table, workloadOf(database, table, links[table])))
            markPending(database, Work::TableChecks, std::to_underlying(table));
    }
}

} // namespace

TableFacts factsOfDeltaTable(const delta::TableSummary& table) {
    TableFacts facts{.name = table.name,
                     .source = FactSource::DeltaLog,
                     .observedMs = table.timeMs,
                     .rows = table.totals.rows(),
                     .bytes = table.totals.bytes,
                     .partitions = table.partitions,
                     .format = TableFormat::Delta,
                     .allPartitionColumnsKnown = true};
    for (const delta::Field& column : table.metadata.columns)
        facts.columns.push_back(lowered(column.name));
    for (const std::string& column : table.metadata.partitionColumns)
        facts.partitionColumns.push_back(lowered(column));
    return facts;
}

void assembleDeltaTable(Database& database, EntityId id, Assembly* assembly) {
    removeDeltaTable(database, id);
    if (!assembly)
        return;
    const std::span<const Fragment> fragments = assembly->fragments();
    const delta::StoredLog log(fragments, [assembly](const Fragment& fragment) { return assembly->load(fragment); });
    auto replayed = delta::replay(log, {.version = versionToOpen(fragments)});
    if (!replayed) {
        markTable(*assembly, FileStatus::Failed, replayed.error());
        return;
    }
    delta::TableSummary& summary = replayed->table.summary;
    summary.location = assembly->key();
    summary.path = delta::shownFolderOf(fragments.front().path);
    summary.name = summary.metadata.name.empty() ? tableNameOfFolder(summary.location) : lowered(summary.metadata.name);
    markTable(*assembly, summary.partial ? FileStatus::Partial : FileStatus::Imported,
              Message::sentences(summary.notes));
    assembly->addTableFacts(factsOfDeltaTable(summary));
    saveDeltaTable(database, id, replayed->table);
}

void analyseTables(AnalysisContext& context) {
    Database& database = context.database;
    linkTables(database);
    for (auto due = takePending(database, Work::TableChecks, 1); !due.empty();
         due = takePending(database, Work::TableChecks, 1)) {
        const EntityId id{due.front()};
        if (const std::optional<delta::Table> table = loadDeltaTable(database, id))
            saveVerdicts(database, id, VerdictSet::TableChecks,
                         delta::checkTable(*table, loadDeltaWorkload(database, id), context.thresholds));
        context.checkpoint();
    }
}

} // namespace plumbline
