#include "core/import/Assembling.h"

#include "core/analysis/statements/StatementAnalysis.h"
#include "core/base/Pipeline.h"
#include "core/import/Formats.h"
#include "core/import/Separating.h"
#include "core/model/QueryRecord.h"
#include "core/readers/common/Namesakes.h"
#include "core/store/Fragments.h"
#include "core/store/Jobs.h"
#include "core/store/Namesakes.h"
#include "core/store/Pending.h"
#include "core/store/tables/Tables.h"

#include <SQLiteCpp/Exception.h>

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

/// Takes the one fragment that a record makes.
struct OneFragment final : FragmentSink {
    void add(Family family, std::string_view key, std::string_view part, std::string_view bytes) override {
        packed = PackedFragment::of(family, key, part, bytes);
    }

    PackedFragment packed;
};

class StoredAssembly final : public Assembly {
public:
    StoredAssembly(AnalysisContext& context, EntityId id, const Entity& entity)
        : m_database(context.database), m_strict(context.thresholds.strict), m_id(id), m_entity(entity),
          m_output(context.workers) {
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
        std::vector<Fragment> nearest;
        std::int64_t greatest = -1;
        for (const EntityId other : namesakesOf(m_database, entityFor(m_database, family, key))) {
            addRelation(m_database, m_id, other);
            std::vector<Fragment> fragments = fragmentsOf(m_database, other);
            if (const std::int64_t nearness = nearnessTo(fragments); nearness > greatest) {
                greatest = nearness;
                nearest = std::move(fragments);
            }
        }
        return nearest;
    }

    bool wasReplaced() override {
        const Fragment& newest = *std::ranges::max_element(m_fragments, {}, &Fragment::reading);
        bool replaced = false;
        for (const EntityId other : namesakesOf(m_database, entityFor(m_database, m_entity.family, m_entity.key))) {
            if (other == m_id)
                continue;
            addRelation(m_database, m_id, other);
            replaced |= std::ranges::any_of(fragmentsOf(m_database, other), [&newest](const Fragment& fragment) {
                return fragment.reading > newest.reading && fragment.options.environment == newest.options.environment;
            });
        }
        return replaced;
    }

    void markFile(FileId file, FileStatus status, Message why) override {
        if (m_ownFiles.contains(file))
            saveFileMark(m_database, m_id, file, status, why);
    }

    void addStage(Stage stage, StageTasks tasks) override {
        const std::size_t bytes = sizeof stage + tasks.tasks.size() * sizeof(Task);
        m_output.add(bytes, [this, stage = std::move(stage), tasks = std::move(tasks)] {
            return [this, packed = PackedStage::of(stage, tasks)] { saveStage(m_database, m_id, m_stages++, packed); };
        });
    }

    void setJob(const Job& job) override { saveJob(m_database, m_id, job, m_strict); }

    void setTable(const Table& table) override { saveTable(m_database, m_id, table); }

    void addQuery(QueryRecord record) override {
        const std::size_t bytes =
            record.query.sql.size() + (record.plan ? record.plan->operators.size() : 0) * sizeof(Operator);
        m_output.add(bytes, [this, record = std::move(record)] {
            OneFragment made;
            made.addQuery(record.query.id, record);
            return [this, packed = std::move(made.packed)] {
                markPending(m_database, Work::MergeQuery, std::to_underlying(feed(packed)));
            };
        });
    }

    void addTableFacts(const TableFacts& facts) override {
        OneFragment made;
        made.addTableFacts(facts);
        touchEntity(m_database, feed(made.packed));
    }

    [[nodiscard]] Pipeline& output() { return m_output; }

    void markAllFailed(const Message& why) {
        for (const FileId file : m_ownFiles)
            markFile(file, FileStatus::Failed, why);
    }

private:
    /// -1 for none.
    [[nodiscard]] std::int64_t nearnessTo(std::span<const Fragment> others) const {
        std::int64_t nearness = -1;
        for (const Fragment& other : others)
            nearness = std::max(nearness, m_ownFiles.contains(other.file) ? nearnessOf(other, other)
                                                                          : nearnessOf(m_fragments.front(), other));
        return nearness;
    }

    EntityId feed(const PackedFragment& fragment) {
        const EntityId fed = entityFor(m_database, fragment.family, fragment.key);
        addFragment(m_database, fed, m_fragments.front().file, m_id, fragment);
        return fed;
    }

    Database& m_database;
    bool m_strict;
    EntityId m_id;
    const Entity& m_entity;
    std::vector<Fragment> m_fragments;
    std::set<FileId> m_ownFiles;
    std::int64_t m_stages = 0;
    Pipeline m_output;
};

/// With no `assembly` the entity's facts are only removed.
void runAssembler(AnalysisContext& context, EntityId id, Family family, Assembly* assembly) {
    Database& database = context.database;
    clearAssembly(database, id);
    if (const Assembler* assembler = assemblerOf(family)) {
        removeJob(database, id);
        removeTable(database, id);
        if (assembly)
            assembler->assemble(*assembly);
    } else if (family == Family::Query) {
        markPending(database, Work::MergeQuery, std::to_underlying(id));
    } else {
        assembleTableFacts(database, id, assembly);
    }
}

void assembleEntity(AnalysisContext& context, EntityId id) {
    const std::optional<Entity> entity = loadEntity(context.database, id);
    if (!entity)
        return;
    StoredAssembly assembly(context, id, *entity);
    try {
        runAssembler(context, id, entity->family, assembly.fragments().empty() ? nullptr : &assembly);
        assembly.output().finish();
    } catch (const SQLite::Exception&) {
        throw;
    } catch (const std::exception& failure) {
        assembly.output().discard();
        runAssembler(context, id, entity->family, nullptr);
        assembly.markAllFailed(assemblyFailure(failure));
    }
}

} // namespace

void assembleEntities(AnalysisContext& context) {
    constexpr std::int64_t batchEntities = 32;
    separateNamesakes(context.database, Work::Assemble);
    for (auto ids = takePending(context.database, Work::Assemble, batchEntities); !ids.empty();
         ids = takePending(context.database, Work::Assemble, batchEntities)) {
        for (const std::int64_t id : ids)
            assembleEntity(context, EntityId{id});
        context.endBatch();
    }
    separateNamesakes(context.database, Work::MergeQuery);
}

} // namespace plumbline
