#include "core/analysis/statements/StatementAnalysis.h"

#include "core/analysis/statements/Workload.h"
#include "core/model/Codec.h"
#include "core/store/Pending.h"
#include "core/store/Queries.h"
#include "core/store/Series.h"
#include "core/store/statements/QuerySearch.h"
#include "core/store/statements/StatementWrites.h"
#include "core/store/statements/Statements.h"

#include <atomic>
#include <future>
#include <thread>
#include <unordered_set>

namespace plumbline {
namespace {

constexpr std::int64_t statementsPerBatch = 4096;
constexpr std::size_t textBytesAtOnce = 8 * megabyte;

/// One pending query, on its way from the case through a worker and back.
struct PendingStatement {
    struct Worked {
        StatementOutline outline;
        Footprint footprint{};
        std::string words; ///< empty if the index has them
    };

    EntityId id{};
    std::optional<Query> query; ///< absent if it was removed
    std::optional<StoredStatement> before;
    std::future<Worked> worked;
    std::packaged_task<Worked(const PendingStatement&)> work;
};

Footprint footprintOf(const std::vector<QueryTable>& tables) {
    sql::Hash hash = 0;
    for (const QueryTable& table : tables) {
        hash = sql::mixed(sql::mixed(hash, hashOf(table.name)), hashOf(table.knownName));
        hash = sql::mixed(hash, (table.read ? 1 : 0) + (table.written ? 2 : 0));
        for (const std::string& column : table.filteredColumns)
            hash = sql::mixed(hash, hashOf(column));
    }
    return Footprint{static_cast<std::int64_t>(hash)};
}

/// The start of the text, on one line.
std::string seriesTitleOf(const Query& query) {
    constexpr std::size_t maxBytes = 200;
    const std::uint32_t begin = sql::Lexer(query.sql, Dialect::Hive).nextSkippingComments().begin;
    std::string title;
    for (const char c : shortened(std::string_view(query.sql).substr(begin), maxBytes))
        if (!isSpace(c) || !title.ends_with(' '))
            title += isSpace(c) ? ' ' : c;
    return title;
}

class StatementStep {
public:
    explicit StatementStep(AnalysisContext& context)
        : m_context(context), m_database(context.database), m_limits(context.thresholds),
          m_workload(m_database, m_limits) {}

    void run() {
        applyChangedFacts();
        std::vector<std::int64_t> ids = takePending(m_database, Work::QuerySql, statementsPerBatch);
        if (!ids.empty())
            for (sql::MergedFacts& merged : loadAllTableFacts(m_database))
                m_facts.set(std::move(merged.facts));
        for (; !ids.empty(); ids = takePending(m_database, Work::QuerySql, statementsPerBatch)) {
            for (std::span<const std::int64_t> rest = ids; !rest.empty();) {
                std::vector<PendingStatement> statements = load(rest);
                rest = rest.subspan(statements.size());
                analyse(statements);
            }
            m_workload.save();
            for (const Footprint footprint : std::exchange(m_leftFootprints, {}))
                removeFootprintIfUnused(m_database, footprint);
            m_addedFootprints.clear();
            m_context.checkpoint();
        }
    }

private:
    /// Each profile of a table reports a few more rows. Only a change that a rule can see makes its queries due.
    void applyChangedFacts() {
        for (const std::int64_t pending : takePending(m_database, Work::TableFacts, INT64_MAX)) {
            std::optional<AppliedFacts> now;
            if (const std::optional<TableFacts> facts = loadTableFacts(m_database, EntityId{pending}))
                now = {.name = facts->name, .digest = static_cast<std::int64_t>(m_limits.digestOf(*facts))};
            const std::optional<AppliedFacts> before = exchangeAppliedFacts(m_database, EntityId{pending}, now);
            if (now && now != before)
                markQueriesNaming(m_database, now->name);
            if (before && (!now || now->name != before->name))
                markQueriesNaming(m_database, before->name);
        }
    }

    /// As many of the first ids as fit in memory at once.
    std::vector<PendingStatement> load(std::span<const std::int64_t> ids) {
        std::vector<PendingStatement> statements;
        statements.reserve(ids.size());
        for (std::size_t bytes = 0; statements.size() < ids.size() && bytes < textBytesAtOnce;) {
            const EntityId id{ids[statements.size()]};
            PendingStatement& statement = statements.emplace_back(PendingStatement{
                .id = id, .query = loadQuery(m_database, id), .before = loadStatement(m_database, id)});
            statement.work = decltype(statement.work)([this](const PendingStatement& own) { return workOn(own); });
            statement.worked = statement.work.get_future();
            bytes += statement.query ? statement.query->sql.size() : 0;
        }
        return statements;
    }

    /// On any thread.
    PendingStatement::Worked workOn(const PendingStatement& statement) {
        if (!statement.query)
            return {};
        PendingStatement::Worked worked{.outline = outlineStatement(*statement.query, m_facts, m_limits)};
        worked.footprint = footprintOf(worked.outline.tables);
        if (!statement.before || !statement.before->indexed)
            worked.words = searchWords(*statement.query);
        return worked;
    }

    /// The writer saves each statement as soon as it is worked out, and works one out itself when it would wait.
    void analyse(std::vector<PendingStatement>& statements) {
        std::atomic<std::size_t> next = 0;
        const auto workOnNext = [&] {
            const std::size_t index = next++;
            if (index < statements.size())
                statements[index].work(statements[index]);
            return index < statements.size();
        };
        const auto saveAll = [&] {
            for (PendingStatement& statement : statements) {
                while (statement.worked.wait_for(std::chrono::seconds(0)) != std::future_status::ready &&
                       workOnNext()) {
                }
                save(statement, statement.worked.get());
            }
        };
        std::packaged_task<void()> saving(saveAll);
        m_context.workers.runOnAll([&, writer = std::this_thread::get_id()] {
            if (std::this_thread::get_id() == writer)
                saving();
            else
                while (workOnNext()) {
                }
        });
        saving.get_future().get();
    }

    void save(const PendingStatement& statement, const PendingStatement::Worked& worked) {
        const auto& [outline, footprint, words] = worked;
        const std::optional<StoredStatement>& before = statement.before;
        const bool sameShare = before && before->share == outline.share;
        if (before && !sameShare) {
            m_workload.count(before->share, -1);
            for (const SharedKey item : before->share.items)
                removeItemUse(m_database, item, statement.id);
        }
        if (before && before->footprint != footprint)
            m_leftFootprints.insert(before->footprint);
        if (!statement.query) {
            removeStatement(m_database, statement.id);
            return;
        }
        if (!sameShare) {
            m_workload.count(outline.share, 1);
            for (const SharedKey item : outline.share.items)
                addItemUse(m_database, item, statement.id);
        }
        if (m_addedFootprints.insert(footprint).second)
            addFootprint(m_database, footprint, outline.tables);
        if (!before || !before->indexed)
            indexQuery(m_database, statement.id, words);
        saveStatement(m_database, statement.id, footprint, outline.share);
        saveOutline(m_database, statement.id, outline, outline.issueMask | m_workload.issueMask(outline.share),
                    before && before->series ? before->series : seriesOf(*statement.query, outline));
    }

    /// Only queries that ran form series.
    std::optional<SeriesId> seriesOf(const Query& query, const StatementOutline& outline) {
        if (outline.fingerprint.empty() || (!query.startMs && !query.durationMs && !query.status))
            return std::nullopt;
        return joinSeries(m_database, Subject::Query, outline.fingerprint, "", query.environment, seriesTitleOf(query));
    }

    AnalysisContext& m_context;
    Database& m_database;
    SqlLimits m_limits;
    sql::FactBook m_facts;
    Workload m_workload;
    std::unordered_set<Footprint> m_addedFootprints;
    std::unordered_set<Footprint> m_leftFootprints;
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
