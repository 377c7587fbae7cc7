#include "core/analysis/Assembling.h"

#include "core/analysis/statements/StatementAnalysis.h"
#include "core/analysis/tables/TableAnalysis.h"
#include "core/readers/Reader.h"
#include "core/readers/common/QueryMerge.h"
#include "core/readers/hive/HiveFormat.h"
#include "core/readers/mapreduce/MapReduceFormat.h"
#include "core/readers/spark/SparkFormat.h"
#include "core/store/Fragments.h"
#include "core/store/Jobs.h"
#include "core/store/Pending.h"
#include "core/store/Queries.h"

#include <SQLiteCpp/Exception.h>

#include <set>

namespace plumbline {
namespace {

class StoredAssembly final : public Assembly, private FragmentSink {
public:
    StoredAssembly(AnalysisContext& context, EntityId id, const Entity& entity)
        : m_database(context.database), m_strict(context.thresholds.strict), m_id(id), m_entity(entity) {
        for (StoredFragment& stored : listFragments(m_database, id)) {
            if (!stored.madeByAssembler)
                m_ownFiles.insert(stored.fragment.file);
            m_fragments.push_back(std::move(stored.fragment));
        }
    }

    [[nodiscard]] const std::string& key() const override { return m_entity.key; }
    [[nodiscard]] std::span<const Fragment> fragments() const override { return m_fragments; }
    std::string load(const Fragment& fragment) override { return loadFragment(m_database, fragment.id); }

    std::vector<Fragment> related(Family family, std::string_view key) override {
        const EntityId other = entityFor(m_database, family, key);
        addRelation(m_database, m_id, other);
        std::vector<Fragment> fragments;
        for (StoredFragment& stored : listFragments(m_database, other))
            fragments.push_back(std::move(stored.fragment));
        return fragments;
    }

    void markFile(FileId file, FileStatus status, Message why) override {
        if (m_ownFiles.contains(file))
            saveFileMark(m_database, m_id, file, status, why);
    }

    void addStage(const Stage& stage, const StageTasks& tasks) override {
        saveStage(m_database, m_id, m_stages++, stage, tasks);
    }

    void setJob(const Job& job) override { saveJob(m_database, m_id, job, m_strict); }
    void addQuery(std::string_view key, const QueryRecord& record) override { FragmentSink::addQuery(key, record); }
    void addTableFacts(const TableFacts& facts) override { FragmentSink::addTableFacts(facts); }

    void markAllFailed(const Message& why) {
        for (const FileId file : m_ownFiles)
            markFile(file, FileStatus::Failed, why);
    }

private:
    void add(Family family, std::string_view key, std::string_view part, std::string_view bytes) override {
        const EntityId fed = entityFor(m_database, family, key);
        addFragment(m_database, fed, m_fragments.front().file, m_id, PackedFragment::of(family, key, part, bytes));
        touchEntity(m_database, fed);
    }

    Database& m_database;
    bool m_strict;
    EntityId m_id;
    const Entity& m_entity;
    std::vector<Fragment> m_fragments;
    std::set<FileId> m_ownFiles;
    std::int64_t m_stages = 0;
};

void assembleJob(Database& database, EntityId id, Assembly* assembly, void (*assemble)(Assembly&)) {
    removeJob(database, id);
    if (assembly)
        assemble(*assembly);
}

void assembleQuery(Database& database, EntityId id, Assembly* assembly) {
    if (!assembly) {
        removeQuery(database, id);
        return;
    }
    const MergedQuery merged = mergeQueryRecords(*assembly);
    saveQuery(database, id, merged.query, merged.record, merged.hasProfile);
}

/// With no `assembly` the entity's facts are only removed.
void runAssembler(AnalysisContext& context, EntityId id, Family family, Assembly* assembly) {
    Database& database = context.database;
    clearAssembly(database, id);
    switch (family) {
    case Family::SparkApplication: return assembleJob(database, id, assembly, assembleSparkApplication);
    case Family::MapReduceJob: return assembleJob(database, id, assembly, assembleMapReduceJob);
    case Family::TezSession: return assembleJob(database, id, assembly, assembleTezSession);
    case Family::TezDag: return assembleJob(database, id, assembly, assembleTezDag);
    case Family::DeltaTable: return assembleDeltaTable(database, id, assembly);
    case Family::Query: return assembleQuery(database, id, assembly);
    case Family::TableFacts: return assembleTableFacts(database, id, assembly);
    }
}

void assembleEntity(AnalysisContext& context, EntityId id) {
    const std::optional<Entity> entity = loadEntity(context.database, id);
    if (!entity)
        return;
    StoredAssembly assembly(context, id, *entity);
    try {
        runAssembler(context, id, entity->family, assembly.fragments().empty() ? nullptr : &assembly);
    } catch (const SQLite::Exception&) {
        throw;
    } catch (const std::exception& failure) {
        // Left pending, one bad entity would stop every later change to the case.
        runAssembler(context, id, entity->family, nullptr);
        assembly.markAllFailed(
            Message::tr("Its contents could not be put together: %1").name(NameKind::Error, failure.what()));
    }
}

} // namespace

void assembleEntities(AnalysisContext& context) {
    constexpr std::int64_t batchEntities = 32;
    for (;;) {
        const auto ids = takePending(context.database, Work::Assemble, batchEntities);
        if (ids.empty())
            return;
        for (const std::int64_t id : ids)
            assembleEntity(context, EntityId{id});
        context.checkpoint();
    }
}

} // namespace plumbline
