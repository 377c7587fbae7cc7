#include "core/checks/sql/SqlChecks.h"

#include "core/checks/sql/Inspection.h"
#include "core/checks/sql/Skipping.h"
#include "core/sql/Fingerprint.h"
#include "core/sql/Script.h"

namespace plumbline {
namespace {

using TablesByName = std::map<std::string_view, QueryTable>;

void addTextTables(TablesByName& tables, const sql::Resolution& names) {
    for (const sql::TableMention& mention : names.tables) {
        QueryTable& table = tables[mention.name];
        table.read = table.read || mention.read;
        table.written = table.written || mention.written;
    }
    for (const sql::NodeId column : sql::skippingColumns(names)) {
        const std::string fields = names.tree.nameOf(column, names.column(column)->part + 1);
        for (const sql::Origin& origin : names.tableColumns(column)) {
            auto& filtered = tables[names.tables[names.relations[origin.relation].table].name].filteredColumns;
            filtered.push_back(names.nameOf(origin));
            if (!fields.empty())
                filtered.back().append(".").append(fields);
        }
    }
}

/// The query's own, else the one in which its source found a table that the text names without a database.
std::string_view databaseOfQuery(const Query& query, const sql::Tree& tree) {
    if (!query.database.empty() || query.tables.empty())
        return query.database;
    sql::KeyMap written;
    for (sql::NodeId id = 0; id < tree.nodes.size(); ++id) {
        const sql::NodeKind kind = tree[id].kind;
        if (kind == sql::NodeKind::Table || kind == sql::NodeKind::Target || kind == sql::NodeKind::Object)
            written.insert(hashOf(tree.nameOf(id)));
    }
    for (const TableAccess& access : query.tables) {
        const std::string_view table = access.table;
        if (written.find(hashOf(table)) == sql::noIndex && written.find(hashOf(sql::bareName(table))) != sql::noIndex)
            return table.substr(0, table.rfind('.'));
    }
    return {};
}

/// The engine may qualify a name further than the text does. It is still one table.
void addSourceTables(TablesByName& tables, const Query& query) {
    for (const TableAccess& access : query.tables) {
        if (access.table.empty())
            continue;
        std::string_view name = access.table;
        while (!tables.contains(name) && name.contains('.'))
            name.remove_prefix(name.find('.') + 1);
        QueryTable& table = tables[tables.contains(name) ? name : access.table];
        (access.written ? table.written : table.read) = true;
    }
}

std::vector<QueryTable> tablesOfQuery(const Query& query, const sql::Resolution* names, sql::FactBook& facts) {
    TablesByName byName;
    if (names)
        addTextTables(byName, *names);
    addSourceTables(byName, query);
    std::vector<QueryTable> tables;
    tables.reserve(byName.size());
    for (auto& [name, table] : byName) {
        const sql::KnownTable* known = facts.find(name);
        table.name = name;
        table.knownName = known ? known->facts.name : table.name;
        sql::sortUnique(table.filteredColumns);
        tables.push_back(std::move(table));
    }
    return tables;
}

/// Fills in `review` too if it is given; then `sharers` must be.
StatementDigest examine(const Query& query, sql::FactBook& facts, const SqlLimits& limits, SqlReview* review,
                        const std::function<std::int64_t(SharedKey)>& sharers) {
    StatementDigest digest{.type = fromName<sql::StatementType>(query.statementTypeHint)};
    const Dialect dialect = dialectOf(query);
    if (review)
        review->dialect = dialect;
    if (query.sql.empty()) {
        digest.tables = tablesOfQuery(query, nullptr, facts);
        return digest;
    }
    auto tree = sql::parse(query.sql, dialect);
    if (!tree) {
        digest.type = digest.type.value_or(sql::StatementType::NotParsed);
        digest.fingerprint = sql::fingerprint(shortened(query.sql, sql::maxStatementBytes), dialect);
        digest.tables = tablesOfQuery(query, nullptr, facts);
        if (review)
            review->error = std::move(tree.error());
        return digest;
    }
    const sql::Resolution names(*tree, databaseOfQuery(query, *tree), facts);
    digest.parsed = true;
    digest.type = tree->type;
    digest.fingerprint = sql::fingerprint(tree->tokens);
    digest.tables = tablesOfQuery(query, &names, facts);
    if (tree->type == sql::StatementType::Explain)
        return digest;

    sql::Inspection statement(names, limits, review != nullptr);
    for (const auto check :
         {sql::checkSizes, sql::checkText, sql::checkAgainstFacts, sql::checkPartitionFilters, sql::checkMerge})
        check(statement);
    sql::checkPartitionCounts(statement, digest.tables, facts);
    digest.issues = statement.raised;
    const std::vector<sql::ItemUse> uses = sql::findSharedItems(names, query.environment);
    digest.share = sql::shareOf(names, uses);
    if (review) {
        sql::checkWorkload(statement, uses, sharers);
        statement.finish();
        review->issues = std::move(statement.issues);
        review->missingFacts = std::move(statement.missingFacts);
    }
    return digest;
}

} // namespace

Dialect dialectOf(const Query& query) {
    if (query.dialect)
        return *query.dialect;
    switch (query.engine) {
    case Engine::Impala: return Dialect::Impala;
    case Engine::Spark: return Dialect::Spark;
    case Engine::Sql: return sql::guessDialect(query.sql);
    default: return Dialect::Hive;
    }
}

StatementDigest digestStatement(const Query& query, sql::FactBook& facts, const SqlLimits& limits) {
    return examine(query, facts, limits, nullptr, {});
}

SqlReview reviewStatement(const Query& query, sql::FactBook& facts, const SqlLimits& limits,
                          const std::function<std::int64_t(SharedKey)>& sharers) {
    SqlReview review;
    StatementDigest digest = examine(query, facts, limits, &review, sharers);
    review.parsed = digest.parsed;
    review.type = digest.type;
    review.fingerprint = std::move(digest.fingerprint);
    review.tables.reserve(digest.tables.size());
    for (QueryTable& table : digest.tables)
        review.tables.push_back(std::move(table.name));
    return review;
}

} // namespace plumbline
