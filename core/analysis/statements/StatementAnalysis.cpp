#include "core/analysis/statements/StatementAnalysis.h"

#include "core/analysis/resources/QueryUsage.h"
#include "core/analysis/statements/StatementSaver.h"
#include "core/base/Codec.h"
#include "core/base/Pipeline.h"
#include "core/checks/query/QueryChecks.h"
#include "core/readers/common/QueryMerge.h"
#include "core/store/Fragments.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/QueryOperators.h"
#include "core/store/Verdicts.h"
#include "core/store/columns/WordIndex.h"
#include "core/store/statements/Statements.h"

#include <utility>

namespace plumbline {
namespace {

MergedQuery mergePacked(const std::vector<StoredFragment>& stored) {
    std::vector<Fragment> fragments;
    fragments.reserve(stored.size());
    for (const StoredFragment& one : stored)
        fragments.push_back(one.fragment);
    return mergeQueryRecords(
        fragments, [&](const Fragment& fragment) { return unpack(stored[&fragment - fragments.data()].packed); });
}

/// Queries go from the case through a worker, which merges and parses them, and back.
class StatementStep {
public:
    explicit StatementStep(AnalysisContext& context)
        : m_context(context), m_database(context.database), m_limits(context.thresholds), m_saver(m_database, m_limits),
          m_words(m_database), m_pipeline(context.workers) {}

    void run() {
        applyChangedFacts();
        if (!isDue(Work::MergeQuery) && !isDue(Work::QuerySql))
            return;
        for (sql::MergedFacts& merged : loadAllTableFacts(m_database))
            m_facts.set(std::move(merged.facts));
        inBatches(Work::MergeQuery, &StatementStep::rebuild);
        // A count that falls below its limit makes more queries due.
        while (isDue(Work::QuerySql))
            inBatches(Work::QuerySql, &StatementStep::analyseAgain);
    }

private:
    using Ids = std::vector<std::int64_t>;

    bool isDue(Work work) { return !peekPending(m_database, work, 0, 1).empty(); }

    /// The due queries of the first block that has any after `last`.
    Ids nextBatch(Work work, std::int64_t last) {
        Ids ids = peekPending(m_database, work, last, idsInBlock);
        const auto isLater = [&ids](std::int64_t id) { return blockOf(EntityId{id}) > blockOf(EntityId{ids.front()}); };
        ids.erase(std::ranges::find_if(ids, isLater), ids.end());
        return ids;
    }

    /// Only the pipeline writes, so a commit holds whole batches while the workers are already in the next.
    void inBatches(Work work, void (StatementStep::*start)(const Ids&)) {
        for (Ids ids = nextBatch(work, 0); !ids.empty(); ids = nextBatch(work, ids.back())) {
            (this->*start)(ids);
            m_pipeline.then([this, work, ids] {
                dropPending(m_database, work, ids);
                m_saver.endBatch();
                m_words.flush();
                // While their rows are in the cache, and so that lists are quick during a long import.
                renewBlock(m_database, Subject::Query, blockOf(EntityId{ids.front()}), Stale::All);
                m_context.endBatch();
            });
        }
        m_pipeline.finish();
    }

    /// Each profile of a table reports a few more rows. Only a change that a rule can see makes its queries due.
    void applyChangedFacts() {
        std::set<std::string> changed;
        for (const std::int64_t pending : takePending(m_database, Work::TableFacts, INT64_MAX)) {
            std::optional<AppliedFacts> now;
            if (const std::optional<TableFacts> facts = loadTableFacts(m_database, EntityId{pending}))
                now = {.name = facts->name, .digest = static_cast<std::int64_t>(m_limits.digestOf(*facts))};
            const std::optional<AppliedFacts> before = exchangeAppliedFacts(m_database, EntityId{pending}, now);
            if (now && now != before)
                changed.insert(now->name);
            if (before && (!now || now->name != before->name))
                changed.insert(before->name);
        }
        markQueriesNaming(m_database, changed);
    }

    void rebuild(const Ids& ids) {
        const bool fresh = !anyAnalysedAmong(m_database, EntityId{ids.front()}, EntityId{ids.back()});
        if (!fresh)
            m_pipeline.then([this, ids] {
                removeWords(m_database, ids);
                for (const std::int64_t id : ids) {
                    removeQuery(m_database, EntityId{id});
                    removeFileMarks(m_database, EntityId{id});
                }
            });
        for (const std::int64_t number : ids) {
            const EntityId id{number};
            std::vector<StoredFragment> fragments = loadPackedFragments(m_database, id);
            std::size_t bytes = 0;
            for (const StoredFragment& fragment : fragments)
                bytes += 4 * fragment.packed.size();
            m_pipeline.add(bytes, [this, id, fresh, fragments = std::move(fragments)] {
                return mergeAndOutline(id, fragments, fresh);
            });
        }
    }

    /// On any thread.
    Pipeline::Store mergeAndOutline(EntityId id, const std::vector<StoredFragment>& fragments, bool fresh) {
        const auto fileOf = [](const StoredFragment& stored) {
            return stored.madeByAssembler ? std::nullopt : std::optional(stored.fragment.file);
        };
        if (fragments.empty())
            return [this, id] { m_saver.forget(id); };
        MergedQuery merged;
        try {
            merged = mergePacked(fragments);
        } catch (const std::exception& failure) {
            return [this, id, fragments, fileOf, why = assemblyFailure(failure)] {
                m_saver.forget(id);
                for (const StoredFragment& fragment : fragments)
                    if (const std::optional<FileId> file = fileOf(fragment))
                        saveFileMark(m_database, id, *file, FileStatus::Failed, why);
            };
        }
        std::erase_if(merged.duplicates, [&](const auto& duplicate) {
            return std::ranges::find(fragments, duplicate.first, fileOf) == fragments.end();
        });
        AnalysedText text = analyseText(merged.query, m_facts, m_limits);
        std::string words = searchWords(merged.query);
        const Figure cpuMs = merged.plan ? threadTimeOf(*merged.plan) : std::nullopt;
        std::vector<Verdict> verdicts;
        std::vector<OperatorRow> operators;
        if (const std::optional<Plan> plan = std::exchange(merged.plan, {})) {
            verdicts = checkQuery(merged.query, *plan, m_context.thresholds);
            operators = operatorRowsOf(plan->operators);
        }
        return [this, id, fresh, cpuMs, merged = std::move(merged), text = std::move(text), words = std::move(words),
                verdicts = std::move(verdicts), operators = std::move(operators)] {
            m_words.add(id, words);
            saveQuery(m_database, id, merged.query, merged.record, !verdicts.empty(),
                      m_saver.save(id, merged.query, text, fresh ? std::nullopt : loadStatement(m_database, id)),
                      cpuMs);
            addOperatorRows(m_database, id, operators);
            if (!verdicts.empty())
                saveVerdicts(m_database, id, VerdictSet::QueryChecks, verdicts);
            for (const auto& [file, why] : merged.duplicates)
                saveFileMark(m_database, id, file, FileStatus::Duplicate, why);
        };
    }

    void analyseAgain(const Ids& ids) {
        for (const std::int64_t number : ids) {
            const EntityId id{number};
            std::optional<Query> query = loadQuery(m_database, id);
            if (!query) {
                m_pipeline.then([this, id] { m_saver.forget(id); });
                continue;
            }
            const std::size_t bytes = query->sql.size();
            m_pipeline.add(
                bytes, [this, id, query = std::move(*query), before = loadStatement(m_database, id)]() mutable {
                    AnalysedText text = analyseText(query, m_facts, m_limits);
                    return [this, id, query = std::move(query), before = std::move(before), text = std::move(text)] {
                        updateQuery(m_database, id, m_saver.save(id, query, text, before));
                    };
                });
        }
    }

    AnalysisContext& m_context;
    Database& m_database;
    SqlLimits m_limits;
    sql::FactBook m_facts;
    StatementSaver m_saver;
    WordIndexWriter m_words;
    Pipeline m_pipeline; // last, as its workers use the others
};

} // namespace

void assembleTableFacts(Database& database, EntityId id, Assembly* assembly) {
    if (!assembly) {
        saveTableFacts(database, id, nullptr);
        return;
    }
    std::vector<TableFacts> records;
    records.reserve(assembly->fragments().size());
    for (const Fragment& fragment : assembly->fragments())
        records.push_back(decode<TableFacts>(assembly->load(fragment)));
    const sql::MergedFacts merged = sql::mergeFacts(std::move(records));
    saveTableFacts(database, id, &merged);
}

void analyseStatements(AnalysisContext& context) {
    StatementStep(context).run();
}

} // namespace plumbline
