#include "core/checks/sql/Inspection.h"

namespace plumbline::sql {
namespace {

Evidence countEvidence(std::size_t count, double limit) {
    return {.value = static_cast<double>(count), .limit = limit};
}

bool exceeds(std::size_t count, double limit) {
    return static_cast<double>(count) > limit;
}

/// Raises `issue` if there are more culprits than its limit. `pattern` takes their number and the limit.
void raiseIfMany(Inspection& statement, SqlIssueId issue, const std::vector<NodeId>& culprits, Message pattern) {
    const double limit = statement.limits.of(issue);
    if (exceeds(culprits.size(), limit))
        statement.raise(issue, culprits, [&] {
            return Verdict{.message = std::move(pattern).count(culprits.size()).count(limit),
                           .evidence = countEvidence(culprits.size(), limit)};
        });
}

void manyJoins(Inspection& statement) {
    std::vector<NodeId> joins;
    std::vector<NodeId> conditions;
    for (const Block& block : statement.names.blocks) {
        joins.insert(joins.end(), block.joins.begin(), block.joins.end());
        for (const ImplicitJoin& join : block.implicitJoins)
            conditions.push_back(join.node);
        for (const Conjunct& conjunct : block.conjuncts)
            if (conjunct.role == Conjunct::Role::Join)
                conditions.push_back(conjunct.node);
    }
    const double joinLimit = statement.limits.of(SqlIssueId::ManyJoins, 0);
    const double conditionLimit = statement.limits.of(SqlIssueId::ManyJoins, 1);
    const bool tooManyJoins = exceeds(joins.size(), joinLimit);
    if (!tooManyJoins && !exceeds(conditions.size(), conditionLimit))
        return;
    statement.raise(SqlIssueId::ManyJoins, tooManyJoins ? joins : conditions, [&] {
        Message ofJoins = joins.size() == 1 ? Message::tr("1 join") : Message::tr("%1 joins").count(joins.size());
        Message ofConditions = conditions.size() == 1 ? Message::tr("1 join condition")
                                                      : Message::tr("%1 join conditions").count(conditions.size());
        return Verdict{.message = Message::tr("The statement has %1 (limit %2) and %3 (limit %4).")
                                      .message(std::move(ofJoins))
                                      .count(joinLimit)
                                      .message(std::move(ofConditions))
                                      .count(conditionLimit),
                       .evidence = tooManyJoins ? countEvidence(joins.size(), joinLimit)
                                                : countEvidence(conditions.size(), conditionLimit)};
    });
}

/// Tells `d1.year` from `d2.year`, which hash alike as both are one table's column.
Hash relationsUsedBy(const Resolution& names, NodeId id) {
    const ColumnRef* column = names.column(id);
    Hash hash = column ? mixed(column->relation, names.tree.part(id, column->part)) : 0;
    for (const NodeId child : names.tree.children(id))
        if (!names.tree.isQuery(child))
            hash = mixed(hash, relationsUsedBy(names, child));
    return hash;
}

void manyGroupByColumns(Inspection& statement) {
    if (statement.tree.dialect == Dialect::Impala)
        return;
    std::vector<NodeId> most;
    for (const Block& block : statement.names.blocks) {
        if (!exceeds(block.groupItems.size(), statement.limits.of(SqlIssueId::ManyGroupByColumns)))
            continue;
        KeyMap seen;
        std::vector<NodeId> distinct;
        for (const NodeId item : block.groupItems)
            if (seen.insert(item) &&
                seen.insert(mixed(statement.names.hashes[item], relationsUsedBy(statement.names, item))))
                distinct.push_back(item);
        if (distinct.size() > most.size())
            most = std::move(distinct);
    }
    raiseIfMany(statement, SqlIssueId::ManyGroupByColumns, most,
                Message::tr("One GROUP BY has %1 columns; the limit is %2."));
}

void manyQueryBlocks(Inspection& statement) {
    std::vector<NodeId> selects;
    for (const Block& block : statement.names.blocks) {
        if (statement.tree[block.node].kind != NodeKind::Select)
            continue;
        const NodeId list = statement.tree.child(block.node, NodeKind::SelectList);
        selects.push_back(list != noNode ? list : block.node);
    }
    raiseIfMany(statement, SqlIssueId::ManyQueryBlocks, selects,
                Message::tr("The statement has %1 query blocks; the limit is %2."));
}

std::size_t leavesOf(const Tree& tree, NodeId id) {
    const NodeKind kind = tree[id].kind;
    if (kind != NodeKind::And && kind != NodeKind::Or && kind != NodeKind::Not)
        return 1;
    std::size_t leaves = 0;
    for (const NodeId child : tree.children(id))
        leaves += leavesOf(tree, child);
    return leaves;
}

void manyWhereExpressions(Inspection& statement) {
    const double limit = statement.limits.of(SqlIssueId::ManyWhereExpressions);
    std::vector<NodeId> clauses;
    std::size_t most = 0;
    for (const NodeId clause : statement.names.whereClauses) {
        const std::size_t leaves = leavesOf(statement.tree, statement.tree[clause].firstChild);
        most = std::max(most, leaves);
        if (exceeds(leaves, limit))
            clauses.push_back(clause);
    }
    if (!clauses.empty())
        statement.raise(SqlIssueId::ManyWhereExpressions, clauses, [&] {
            return Verdict{.message =
                               Message::tr("One WHERE has %1 expressions; the limit is %2.").count(most).count(limit),
                           .evidence = countEvidence(most, limit)};
        });
}

} // namespace

void checkSizes(Inspection& statement) {
    manyJoins(statement);
    manyGroupByColumns(statement);
    raiseIfMany(statement, SqlIssueId::ManyInlineViews, statement.names.inlineViews,
                Message::tr("The statement has %1 inline views; the limit is %2."));
    manyQueryBlocks(statement);
    manyWhereExpressions(statement);
}

} // namespace plumbline::sql
