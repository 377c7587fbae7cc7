#include "core/analysis/tables/TableAnalysis.h"

#include "core/analysis/tables/TableMatcher.h"
#include "core/base/Strings.h"
#include "core/checks/table/TableChecks.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/TableUsers.h"
#include "core/store/tables/Tables.h"

namespace plumbline {
namespace {

TableWorkload workloadOf(Database& database, EntityId table, const std::vector<TableReference>& links) {
    TableWorkload workload{.uncachedScans = loadUncachedScans(database, table)};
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
    const std::map<EntityId, TableReference> tables = loadTableIdentities(database);
    if (tables.empty())
        return;
    const TableMatcher matcher(tables);
    std::map<EntityId, std::vector<TableReference>> links;
    for (const TableReference& reference : loadTableReferences(database))
        for (const EntityId table : matcher.find(reference))
            links[table].push_back(reference);
    for (const auto& [table, identity] : tables) {
        saveTableLinks(database, table, links[table]);
        if (saveTableWorkload(database, table, workloadOf(database, table, links[table])))
            markPending(database, Work::TableChecks, std::to_underlying(table));
    }
}

} // namespace

void analyseTables(AnalysisContext& context) {
    Database& database = context.database;
    linkTables(database);
    for (auto due = takePending(database, Work::TableChecks, 1); !due.empty();
         due = takePending(database, Work::TableChecks, 1)) {
        const EntityId id{due.front()};
        if (const std::optional<Table> table = loadTable(database, id); table && !table->summary.dropped)
            saveVerdicts(database, id, VerdictSet::TableChecks,
                         checkTable(*table, loadTableWorkload(database, id), context.thresholds));
        context.endBatch();
    }
}

} // namespace plumbline
