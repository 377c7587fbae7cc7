#include "core/checks/sql/Inspection.h"

#include "core/checks/sql/Skipping.h"

namespace plumbline::sql {
namespace {

bool sizeIsKnown(const TableMention& table) {
    return table.known && (table.known->facts.rows || table.known->facts.bytes);
}

Message tableWithSize(const TableMention& table) {
    const TableFacts& facts = table.known->facts;
    std::vector<Message> sizes;
    if (facts.rows)
        sizes.push_back(Message::tr("%1 rows").count(*facts.rows));
    if (facts.bytes)
        sizes.push_back(Message::verbatim("%1").bytes(*facts.bytes));
    return Message::verbatim("%1 (%2)").name(NameKind::Table, table.name).message(Message::list(std::move(sizes)));
}

/// A column of a table, and where the statement uses it.
struct ColumnCulprit {
    NodeId node = noNode;
    Origin origin;
};

std::vector<NodeId> nodesOf(const std::vector<ColumnCulprit>& culprits) {
    std::vector<NodeId> nodes;
    nodes.reserve(culprits.size());
    for (const ColumnCulprit& culprit : culprits)
        nodes.push_back(culprit.node);
    return nodes;
}

void highCardinalityGroupBy(Inspection& statement) {
    constexpr SqlIssueId issue = SqlIssueId::HighCardinalityGroupBy;
    const auto distinctValues = [&](const Origin& origin) {
        const KnownTable* known = statement.names.knownTable(origin.relation);
        const KnownTable::Column* column = known ? known->column(origin.name) : nullptr;
        return column ? column->distinctValues : std::nullopt;
    };
    std::vector<ColumnCulprit> culprits;
    for (const Block& block : statement.names.blocks) {
        bool anyUnresolved = false;
        for (const NodeId item : block.groupItems) {
            const ColumnRef* plain = statement.names.column(item);
            if (!plain || plain->part + 1 != statement.tree[item].parts)
                continue;
            for (const Origin& origin : statement.names.tableColumns(item)) {
                if (const Figure count = distinctValues(origin); !count)
                    statement.lacks(TableFact::DistinctValues, statement.tableOf(origin.relation).name, issue);
                else if (static_cast<double>(*count) >= statement.limits.of(issue))
                    culprits.push_back({item, origin});
            }
            anyUnresolved = anyUnresolved || (plain->relation == noIndex && plain->origin.definition == noNode);
        }
        for (const Index relation : block.relations)
            if (anyUnresolved && statement.names.relations[relation].table != noIndex)
                statement.lacks(TableFact::DistinctValues, statement.tableOf(relation).name, issue);
    }
    if (culprits.empty())
        return;
    statement.raise(issue, nodesOf(culprits), [&] {
        Verdict verdict{.evidence = {.value = 0, .limit = statement.limits.of(issue)}};
        std::vector<Message> parts;
        for (const auto& [node, origin] : culprits) {
            const std::string& table = statement.tableOf(origin.relation).name;
            const auto count = static_cast<double>(*distinctValues(origin));
            parts.push_back(
                Message::tr("%1 (%2 values)").message(columnOf(table, statement.names.nameOf(origin))).count(count));
            verdict.evidence.value = std::max(*verdict.evidence.value, count);
            verdict.evidence.tables.push_back(table);
        }
        verdict.message = Message::tr("Grouping by %1 makes very many groups.").message(listed(std::move(parts)));
        return verdict;
    });
}

/// The large tables that each query stands for when it is joined.
class LargeTables {
public:
    LargeTables(const Inspection& statement, SqlIssueId issue) : m_statement(statement), m_issue(issue) {
        const Resolution& names = statement.names;
        m_byQuery.reserve(names.queries.size());
        for (const BoundQuery& query : names.queries) {
            std::vector<Index> tables;
            const Block* block = query.block == noIndex ? nullptr : &names.blocks[query.block];
            const bool shrinks =
                query.limited || query.distinct || (block && (block->groups || block->aggregates || block->distinct));
            if (!shrinks && block)
                tables = in(*block);
            for (const Index operand : query.operands)
                if (!shrinks)
                    append(tables, m_byQuery[operand]);
            m_byQuery.push_back(std::move(tables));
        }
    }

    /// Their relations, once for each time that they are joined.
    [[nodiscard]] std::vector<Index> in(const Block& block) const {
        std::vector<Index> tables;
        for (const Index index : block.relations) {
            const KnownTable* known = m_statement.names.knownTable(index);
            if (known && m_statement.limits.isLarge(known->facts, m_issue))
                append(tables, {index});
            else if (const Index query = m_statement.names.relations[index].query; query != noIndex)
                append(tables, m_byQuery[query]);
        }
        return tables;
    }

private:
    /// CTEs that each join the last to itself double the list.
    static void append(std::vector<Index>& tables, const std::vector<Index>& more) {
        constexpr std::size_t maxTables = 64;
        for (std::size_t i = 0; i < more.size() && tables.size() < maxTables; ++i)
            tables.push_back(more[i]);
    }

    const Inspection& m_statement;
    SqlIssueId m_issue;
    std::vector<std::vector<Index>> m_byQuery;
};

/// The large tables of the FROM that joins most of them.
std::vector<Index> mostLargeTablesJoined(const Inspection& statement, SqlIssueId issue) {
    const bool anyLarge = std::ranges::any_of(statement.names.tables, [&](const TableMention& table) {
        return table.known && statement.limits.isLarge(table.known->facts, issue);
    });
    if (!anyLarge)
        return {};
    const LargeTables large(statement, issue);
    std::vector<Index> most;
    for (const Block& block : statement.names.blocks)
        if (std::vector<Index> tables = large.in(block); !block.joins.empty() && tables.size() > most.size())
            most = std::move(tables);
    return most;
}

void largeJoins(Inspection& statement) {
    using enum SqlIssueId;
    for (const Block& block : statement.names.blocks)
        for (const Index relation : block.relations)
            if (!block.joins.empty() && statement.names.relations[relation].table != noIndex &&
                !sizeIsKnown(statement.tableOf(relation)))
                for (const SqlIssueId issue : {JoinAcrossLargeTables, JoinOnLargeTable})
                    statement.lacks(TableFact::Size, statement.tableOf(relation).name, issue);

    std::vector<Index> large = mostLargeTablesJoined(statement, JoinAcrossLargeTables);
    const bool across = large.size() > 1;
    if (!across)
        large = mostLargeTablesJoined(statement, JoinOnLargeTable);
    std::vector<NodeId> culprits;
    culprits.reserve(large.size());
    for (const Index relation : large)
        culprits.push_back(statement.names.relations[relation].node);
    if (culprits.empty())
        return;
    statement.raise(across ? JoinAcrossLargeTables : JoinOnLargeTable, culprits, [&] {
        Verdict verdict{.evidence = {.value = static_cast<double>(large.size())}};
        std::vector<Message> parts;
        for (const Index relation : large) {
            parts.push_back(tableWithSize(statement.tableOf(relation)));
            verdict.evidence.tables.push_back(statement.tableOf(relation).name);
        }
        Message pattern = across ? Message::tr("Large tables are joined to each other: %1.")
                                 : Message::tr("A large table is joined: %1.");
        verdict.message = std::move(pattern).message(listed(std::move(parts)));
        return verdict;
    });
}

/// Whether the column is a large table's, and known not to be a partition column.
bool scansLargeTable(Inspection& statement, const Origin& origin) {
    constexpr SqlIssueId issue = SqlIssueId::FilterOnLargeTable;
    const TableMention& table = statement.tableOf(origin.relation);
    if (!sizeIsKnown(table))
        statement.lacks(TableFact::Size, table.name, issue);
    if (!table.known || !statement.limits.isLarge(table.known->facts, issue))
        return false;
    if (isPartitionColumn(statement.names, origin))
        return false;
    const TableFacts& facts = table.known->facts;
    const bool decided = facts.allPartitionColumnsKnown || (facts.partitions && *facts.partitions <= 1);
    if (!decided)
        statement.lacks(TableFact::PartitionColumns, table.name, issue);
    return decided;
}

void filterOnLargeTable(Inspection& statement) {
    std::vector<ColumnCulprit> culprits;
    for (const Block& block : statement.names.blocks)
        for (const Conjunct& conjunct : block.conjuncts)
            for (const NodeId column : conjunct.columns)
                if (conjunct.role == Conjunct::Role::Filter)
                    for (const Origin& origin : statement.names.tableColumns(column))
                        if (scansLargeTable(statement, origin))
                            culprits.push_back({column, origin});
    if (culprits.empty())
        return;
    statement.raise(SqlIssueId::FilterOnLargeTable, nodesOf(culprits), [&] {
        Verdict verdict;
        const std::vector<NodeId> skipping = skippingColumns(statement.names);
        std::vector<Message> parts;
        std::vector<Message> layout;
        for (const auto& [node, origin] : culprits) {
            verdict.evidence.tables.push_back(statement.tableOf(origin.relation).name);
            parts.push_back(columnOf(verdict.evidence.tables.back(), statement.names.nameOf(origin)));
            if (std::ranges::binary_search(skipping, node))
                layout.push_back(parts.back());
        }
        const Message columns = listed(std::move(parts));
        verdict.message = Message::tr("A large table is filtered on %1, which skips no partition.").message(columns);
        verdict.advice = layoutAdvice(std::move(layout));
        return verdict;
    });
}

} // namespace

void checkAgainstFacts(Inspection& statement) {
    highCardinalityGroupBy(statement);
    largeJoins(statement);
    filterOnLargeTable(statement);
}

} // namespace plumbline::sql
