#include "core/analysis/tables/TableAnalysis.h"

#include "core/analysis/tables/SharedFiles.h"
#include "core/analysis/tables/TableMatcher.h"
#include "core/checks/table/TableChecks.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/TableUsers.h"
#include "core/store/tables/Tables.h"
#include <algorithm>

namespace plumbline {
namespace {

/// How jobs and queries refer to a table.
struct TableLinks {
    std::vector<TableReference> all;
    std::vector<TableReference> certain; ///< those that can mean no other table, which alone may name it in a fix
};

TableWorkload workloadOf(Database& database, EntityId table, const TableLinks& links) {
    TableWorkload workload{.uncachedScans = loadUncachedScans(database, table),
                           .dialect = loadUsualDialect(database, table)};
    for (const TableReference& link : links.certain) {
        if (!link.name.contains('/') && link.name.size() > workload.name.size())
            workload.name = link.name;
        // SQL's names have lost their case, so only a plan's location can be quoted.
        if (workload.location.empty() && !link.location.empty())
            workload.location = tableFolderOf(link);
    }
    // A shorter name may be the longest one without its database or catalog.
    workload.hasRivalNames = std::ranges::any_of(links.certain, [&workload](const TableReference& link) {
        return !link.name.empty() && !link.name.contains('/') && !('.' + workload.name).ends_with('.' + link.name);
    });
    if (workload.hasRivalNames) {
        workload.name.clear();
        workload.location.clear();
    }
    for (const auto& [column, queries] : loadFilterCounts(database, links.all))
        workload.filteredColumns.push_back(column);
    return workload;
}

void linkTables(Database& database) {
    const std::map<EntityId, TableReference> tables = loadTableIdentities(database);
    if (tables.empty())
        return;
    const TableMatcher matcher(tables);
    std::map<EntityId, TableLinks> links;
    for (const TableReference& reference : loadTableReferences(database)) {
        const std::vector<EntityId> meant = matcher.find(reference);
        for (const EntityId table : meant)
            links[table].all.push_back(reference);
        if (meant.size() == 1)
            links[meant.front()].certain.push_back(reference);
    }
    std::map<std::string_view, int> tablesByName;
    for (const auto& [table, identity] : tables)
        ++tablesByName[identity.name];
    std::map<EntityId, FileSharers> sharers = findFileSharers(database, matcher);
    for (const auto& [table, identity] : tables) {
        saveTableLinks(database, table, links[table].all);
        TableWorkload workload = workloadOf(database, table, links[table]);
        workload.hasRivalNames |= workload.name.empty() && tablesByName[identity.name] > 1;
        workload.borrowers = std::move(sharers[table].borrowers);
        workload.tenants = std::move(sharers[table].tenants);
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
