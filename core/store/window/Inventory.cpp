#include "core/store/window/Inventory.h"

#include "core/model/Calendar.h"
#include "core/model/Source.h"
#include "core/store/RunSummaries.h"

namespace plumbline {

CaseSize loadCaseSize(Database& database) {
    Rows rows = database.select(R"(
        SELECT (SELECT count(*) FROM imports), (SELECT count(*) FROM jobs), (SELECT count(*) FROM queries),
            (SELECT count(*) FROM queries WHERE ran_no_tasks),
            (SELECT count(*) FROM entities WHERE family IN (?, ?) AND EXISTS (SELECT 1 FROM fragments WHERE entity_id = entities.id)),
            min(start_ms), max(start_ms)
        FROM (SELECT min(start_ms) AS start_ms FROM jobs UNION ALL SELECT max(start_ms) FROM jobs
            UNION ALL SELECT min(start_ms) FROM queries UNION ALL SELECT max(start_ms) FROM queries))",
                                Family::DeltaTable, Family::IcebergTable);
    rows.next();
    CaseSize size;
    rows.read(size.imports, size.jobs, size.queries, size.commands, size.tables, size.firstMs, size.lastMs);
    return size;
}

std::vector<Coverage> loadCoverage(Database& database) {
    std::map<Engine, Coverage> byEngine;
    // Jobs come first in the order of subjects.
    std::map<std::tuple<Subject, Engine, Figure>, std::int64_t> counts;
    for (const RunSummary& run : loadRunSummaries(database, {}).runs)
        ++counts[{run.subject, run.engine, run.startMs ? Figure(dayOf(*run.startMs)) : std::nullopt}];
    for (const auto& [key, count] : counts) {
        const auto& [subject, engine, day] = key;
        Coverage& coverage = byEngine[engine];
        coverage.engine = engine;
        (subject == Subject::Job ? coverage.jobs : coverage.queries) += count;
        if (day)
            coverage.runsByDay.try_emplace(*day, count);
    }
    std::vector<Coverage> all;
    all.reserve(byEngine.size());
    for (auto& [engine, coverage] : byEngine)
        all.push_back(std::move(coverage));
    return all;
}

std::vector<EntityId> queriesOfImport(Database& database, ImportId import) {
    return database.column<EntityId>(R"(
        SELECT id FROM queries WHERE id IN (SELECT entity_id FROM fragments
            WHERE maker_id IS NULL AND file_id IN (SELECT id FROM files WHERE import_id = ?)))",
                                     import);
}

} // namespace plumbline
