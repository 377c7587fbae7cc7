#include "tests/support/MadeCase.h"

#include "core/base/Codec.h"
#include "core/store/Files.h"
#include "core/store/Fragments.h"
#include "core/store/Imports.h"
#include "core/store/Jobs.h"

namespace plumbline::test {
namespace {

/// An entity lasts only while it has a fragment, and that needs a file.
EntityId entityWith(Database& database, Family family, const std::string& key, std::string_view bytes) {
    const EntityId id = entityFor(database, family, key);
    const Import import = beginImport(database, {.path = "made", .location = "/made"}, Reading{});
    const FileId file = addUnpublishedFile(database, import.id);
    database.execute("UPDATE files SET published = 1, path = ?, status = 'imported', revision = ? WHERE id = ?", key,
                     ReaderRevision::Current, file);
    addFragment(database, id, file, std::nullopt, PackedFragment::of(family, key, "", bytes));
    return id;
}

} // namespace

MadeJob madeRun(const std::string& name, int day, std::int64_t durationMs) {
    MadeJob made;
    made.job.id = name + '-' + std::to_string(day);
    made.job.name = made.job.seriesKey = made.job.strictSeriesKey = name;
    made.job.startMs = day * dayMs;
    made.addStage("load", {madeTask(day * dayMs, durationMs)});
    return made;
}

Query madeQuery(const std::string& id, const std::string& sql, std::int64_t startMs, std::int64_t durationMs) {
    return {.id = id,
            .engine = Engine::Impala,
            .sql = sql,
            .dialect = Dialect::Impala,
            .status = QueryStatus::Succeeded,
            .startMs = startMs,
            .durationMs = durationMs};
}

void changeCase(TestCase& testCase, const std::function<void(Database&)>& edit) {
    if (!testCase.writer()->change(edit))
        qFatal("The case could not be changed");
}

std::vector<EntityId> addJobs(TestCase& testCase, const std::vector<MadeJob>& jobs) {
    std::vector<EntityId> ids;
    changeCase(testCase, [&](Database& database) {
        for (const MadeJob& made : jobs) {
            const EntityId id = entityWith(database, Family::SparkApplication, made.job.id, "");
            removeJob(database, id);
            for (std::size_t i = 0; i < made.stages.size(); ++i)
                saveStage(database, id, static_cast<std::int64_t>(i), PackedStage::of(made.stages[i], made.tasks[i]));
            saveJob(database, id, made.job, false);
            ids.push_back(id);
        }
    });
    return ids;
}

std::vector<EntityId> addQueries(TestCase& testCase, const std::vector<QueryRecord>& records) {
    std::vector<EntityId> ids;
    changeCase(testCase, [&](Database& database) {
        for (const QueryRecord& record : records) {
            const EntityId id = entityWith(database, Family::Query, record.query.id, encode(record));
            touchEntity(database, id);
            ids.push_back(id);
        }
    });
    return ids;
}

} // namespace plumbline::test
