#include "core/analysis/statements/StatementReviewer.h"

#include "core/analysis/statements/SharedItemCounts.h"
#include "core/store/statements/StatementWrites.h"
#include "core/store/statements/Statements.h"

namespace plumbline {
namespace {

/// Puts a script's own CREATE TABLEs among the case's facts, with the trust that an import would give them.
void addDeclaredFacts(sql::FactBook& book, Database& database, TableFacts declared) {
    std::vector<TableFacts> records{std::move(declared)};
    if (std::optional<sql::MergedFacts> known = loadTableFacts(database, records.front().name))
        records.insert(records.begin(), std::move(known->facts));
    book.set(sql::mergeFacts(std::move(records)).facts);
}

} // namespace

sql::FactBook factBookOf(Database& database) {
    return sql::FactBook([&database](std::string_view bareName) { return loadTableFactsNamed(database, bareName); });
}

StatementReviewer::StatementReviewer(Database& database, const Thresholds& thresholds)
    : m_database(database), m_limits(thresholds), m_facts(factBookOf(database)) {}

SqlReview StatementReviewer::review(const Query& query) {
    return reviewStatement(query, m_facts, m_limits,
                           [this](SharedKey key) { return loadWorkloadCount(m_database, key); });
}

std::optional<sql::MergeRewrite> StatementReviewer::rewriteMerge(const Query& query) {
    return sql::rewriteMerge(query.sql, dialectOf(query), query.database, m_facts);
}

std::vector<ScriptReview> StatementReviewer::reviewScript(std::string_view script, std::optional<Dialect> dialect,
                                                          std::string_view environment) {
    Query query{.dialect = dialect ? *dialect : sql::guessDialect(script), .environment = std::string(environment)};
    const auto queryOf = [&query](const sql::ScriptStatement& statement) -> const Query& {
        query.sql = statement.sql;
        query.database = statement.database;
        return query;
    };
    std::vector<sql::ScriptStatement> statements = sql::splitScript(script, *query.dialect);
    sql::FactBook facts = factBookOf(m_database);
    for (const sql::ScriptStatement& statement : statements)
        if (auto declared =
                sql::declaredFacts(statement.sql, *query.dialect, statement.database, sql::defaultTableFormat(script)))
            addDeclaredFacts(facts, m_database, std::move(*declared));
    SharedItemCounts workload(m_database, m_limits);
    for (const sql::ScriptStatement& statement : statements)
        workload.count(digestStatement(queryOf(statement), facts, m_limits).share, 1);

    std::vector<ScriptReview> reviews;
    reviews.reserve(statements.size());
    for (sql::ScriptStatement& statement : statements) {
        ScriptReview& reviewed = reviews.emplace_back();
        reviewed.review =
            reviewStatement(queryOf(statement), facts, m_limits, [&](SharedKey key) { return workload.sharers(key); });
        if (reviewed.review.type == sql::StatementType::Merge)
            reviewed.merge = sql::rewriteMerge(statement.sql, *query.dialect, statement.database, facts);
        reviewed.statement = std::move(statement);
    }
    return reviews;
}

} // namespace plumbline
