#include "core/analysis/tables/TableAnalysis.h"

#include "core/analysis/tables/TableMatcher.h"
#include "core/base/Strings.h"
#include "core/checks/table/TableChecks.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/TableUsers.h"
#include "core/store/tables/Tables.h"
#include <algorithm>

namespace plumbline {
namespace {

TableWorkload workloadOf(Database& database, EntityId table, const std::vector<TableReference>& links) {
    TableWorkload workload{.uncachedScans = loadUncachedScans(database, table),
                           .dialect = loadUsualDialect(database, table)};
    for (const TableReference& link : links) {
        if (!link.name.contains('/') && link.name.size() > workload.name.size())
            workload.name = link.name;
        // SQL's names have lost their case, so only a plan's location can be quoted.
        if (workload.location.empty() && !link.location.empty())
            workload.location = tableFolderOf(link);
    }
    // A shorter name may be the longest one without its database or catalog.
    workload.hasRivalNames = std::ranges::any_of(links, [&workload](const TableReference& link) {
        return !link.name.empty() && !link.name.contains('/') && !('.' + workload.name).ends_with('.' + link.name);
    });
    if (workload.hasRivalNames) {
        workload.name.clear();
        workload.location.clear();
    }
    for (const auto& [column, queries] : loadFilterCounts(database, links))
        workload.filteredColumns.push_back(column);
    return workload;
}

TableReference sourceOf(const ShallowClone& clone) {
    return clone.source.contains('/') ? TableReference{.location = clone.source}
                                      : TableReference{.name = lowered(clone.source)};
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
    std::map<EntityId, std::vector<std::string>> borrowers;
    for (const ShallowClone& clone : loadShallowClones(database))
        for (const EntityId table : matcher.find(sourceOf(clone)))
            if (table != clone.id)
                borrowers[table].push_back(clone.name);
    for (const auto& [table, identity] : tables) {
        saveTableLinks(database, table, links[table]);
        TableWorkload workload = workloadOf(database, table, links[table]);
        workload.borrowers = std::move(borrowers[table]);
        if (saveTableWorkload(database, table, workload))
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
