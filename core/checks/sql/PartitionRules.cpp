#include "core/checks/sql/Inspection.h"

#include "core/checks/sql/Skipping.h"

#include <map>
#include <set>

namespace plumbline::sql {
namespace {

/// Finds the reads of tables whose partitions some condition can skip. Sets of relations are sorted.
class Pruning {
public:
    explicit Pruning(const Resolution& names)
        : m_names(names), m_tree(names.tree), m_pruned(names.relations.size()), m_filtered(names.relations.size()),
          m_blocks(names.relations.size()) {
        for (const Block& block : names.blocks) {
            for (const Index relation : block.relations)
                m_blocks[relation] = &block;
            for (const Conjunct& conjunct : block.conjuncts)
                noteNeverNull(conjunct, block);
        }
        markFilteredRelations();
        for (const Block& block : names.blocks)
            pruneIn(block);
    }

    [[nodiscard]] bool prunes(Index relation) const { return m_pruned[relation]; }
    /// Whether its partitions are filtered in the ON of a join that preserves it.
    [[nodiscard]] bool isFilteredInVain(Index relation) const { return m_filteredInVain.contains(relation); }

private:
    using Relations = std::vector<Index>;

    void markFilteredRelations() {
        std::vector<bool> hasFilter(m_names.queries.size());
        for (std::size_t index = 0; index < hasFilter.size(); ++index) {
            const BoundQuery& query = m_names.queries[index];
            bool filters = query.limited || query.singleRow;
            for (const Index operand : query.operands)
                filters = filters || hasFilter[operand];
            if (query.block != noIndex) {
                const Block& block = m_names.blocks[query.block];
                filters = filters || std::ranges::count(block.conjuncts, Conjunct::Role::Filter, &Conjunct::role) > 0;
                for (const Index relation : block.relations)
                    filters = filters || (m_names.relations[relation].query != noIndex &&
                                          hasFilter[m_names.relations[relation].query]);
            }
            hasFilter[index] = filters;
        }
        for (std::size_t relation = 0; relation < m_filtered.size(); ++relation)
            m_filtered[relation] =
                m_names.relations[relation].query != noIndex && hasFilter[m_names.relations[relation].query];
        for (const Block& block : m_names.blocks)
            for (const Conjunct& conjunct : block.conjuncts)
                for (const Index relation : conjunct.links)
                    m_filtered[relation] = m_filtered[relation] || (conjunct.role == Conjunct::Role::Filter &&
                                                                    !keepsAllRows(conjunct.join, relation));
    }

    /// A multi-insert reads its FROM once, so it skips only what every leg does.
    Relations prunedByEveryLeg(const Block& block) {
        std::optional<Relations> common;
        std::size_t next = 0;
        for (NodeId leg = m_tree[m_tree[block.node].firstChild].next; leg != noNode; leg = m_tree[leg].next) {
            Relations own;
            while (next < block.conjuncts.size() &&
                   m_tree[block.conjuncts[next].node].firstToken <= m_tree[leg].lastToken) {
                const Conjunct& conjunct = block.conjuncts[next++];
                if (conjunct.role != Conjunct::Role::Filter)
                    continue;
                const Relations pruned = prunedBy(conjunct.node, conjunct);
                own.insert(own.end(), pruned.begin(), pruned.end());
            }
            sortUnique(own);
            common = common ? intersection(std::move(*common), own) : std::move(own);
        }
        return common.value_or(Relations{});
    }

    void pruneIn(const Block& block) {
        const bool hasLegs = m_tree[block.node].kind == NodeKind::MultiInsert;
        if (hasLegs)
            mark(prunedByEveryLeg(block));
        // An unresolved column may be any relation's, so its filter may be too.
        const bool looseFilter = std::ranges::any_of(block.conjuncts, [](const Conjunct& conjunct) {
            return conjunct.role == Conjunct::Role::Filter && conjunct.unresolved > 0;
        });
        const bool anyFiltered =
            std::ranges::any_of(block.relations, [this](Index other) { return m_filtered[other]; });
        for (const Conjunct& conjunct : block.conjuncts) {
            const Node& node = m_tree[conjunct.node];
            if (conjunct.hasVariable && conjunct.columns.empty()) {
                m_undecided = true;
            } else if (conjunct.role == Conjunct::Role::Filter) {
                if (!hasLegs || conjunct.clause == NodeKind::On)
                    mark(prunedBy(conjunct.node, conjunct));
            } else if (conjunct.role == Conjunct::Role::Join && (node.tag == "="_w || node.tag == "<=>"_w)) {
                for (const NodeId side : m_tree.children(conjunct.node)) {
                    const std::span<const NodeId> own = columnsIn(m_tree, side, conjunct);
                    const Index self = own.empty() ? noIndex : m_names.column(own.front())->relation;
                    const bool otherFiltered = std::ranges::any_of(
                        conjunct.links, [&](Index other) { return other != self && m_filtered[other]; });
                    if (otherFiltered || looseFilter || (conjunct.unresolved > 0 && anyFiltered))
                        mark(prunedBy(side, conjunct));
                }
            }
        }
        for (const ImplicitJoin& join : block.implicitJoins) {
            for (const auto& [own, other] : {std::pair(join.left, join.right), std::pair(join.right, join.left)}) {
                const Origin origin =
                    m_tree[join.node].parts > 0 ? m_names.originIn(own, m_tree.lastPart(join.node)) : Origin{};
                if ((looseFilter || m_filtered[other]) && mayPartition(origin) && !keepsAllRows(join.sides, own))
                    m_pruned[origin.relation] = true;
            }
        }
        if (std::exchange(m_undecided, false))
            mark(block.relations);
    }

    void mark(const Relations& relations) {
        for (const Index relation : relations)
            m_pruned[relation] = true;
    }

    /// While some partition columns are unknown, any column may be one.
    [[nodiscard]] bool mayPartition(const Origin& origin) const {
        const KnownTable* known = m_names.knownTable(origin.relation);
        return known && (!known->facts.allPartitionColumnsKnown || isPartitionColumn(m_names, origin));
    }

    /// Whether the join keeps the relation's rows whatever its ON says. A WHERE that drops the NULLs of the other side
    /// makes an outer join an inner one.
    [[nodiscard]] bool keepsAllRows(const JoinSides& join, Index relation) const {
        if (!join.preserves(relation))
            return false;
        const bool isLeft = relation < join.rightBegin;
        const auto neverNull = m_neverNull.find(m_blocks[relation]);
        if (join.isAnti || neverNull == m_neverNull.end())
            return true;
        const auto other = neverNull->second.lower_bound(isLeft ? join.rightBegin : join.leftBegin);
        return other == neverNull->second.end() || *other >= (isLeft ? join.end : join.rightBegin);
    }

    void noteNeverNull(const Conjunct& conjunct, const Block& block) {
        const Node& test = m_tree[conjunct.node];
        if (conjunct.clause != NodeKind::Where || test.kind != NodeKind::Test || test.tag == "<=>"_w ||
            (test.tag == "null"_w && !test.has(Flag::Negated)))
            return;
        if (const ColumnRef* column = m_names.column(test.firstChild); column && column->relation != noIndex)
            m_neverNull[&block].insert(column->relation);
    }

    /// The tables that every one of the columns is a partition column of, or an expression of such columns.
    Relations prunedByAll(std::span<const NodeId> columns, int depth) {
        Relations common;
        for (const NodeId& column : columns) {
            Relations tables;
            for (const Origin& origin : m_names.originsOf(column)) {
                if (origin.definition != noNode) {
                    const Relations traced = prunedByExpression(origin.definition, depth + 1);
                    tables.insert(tables.end(), traced.begin(), traced.end());
                } else if (mayPartition(origin)) {
                    tables.push_back(origin.relation);
                }
            }
            sortUnique(tables);
            common = &column == columns.data() ? std::move(tables) : intersection(std::move(common), tables);
        }
        return common;
    }

    /// A filter on a view's expression is applied to the table, unless the expression needs other rows.
    Relations prunedByExpression(NodeId expression, int depth) {
        if (const auto known = m_byExpression.find(expression); known != m_byExpression.end())
            return known->second;
        std::vector<NodeId> columns;
        for (std::vector<NodeId> due{expression}; !due.empty();) {
            const NodeId id = due.back();
            due.pop_back();
            const NodeKind kind = m_tree[id].kind;
            if (kind == NodeKind::Over || kind == NodeKind::Subquery || isAggregate(m_tree[id]) || depth > maxNesting)
                return m_byExpression[expression] = {};
            if (m_names.column(id))
                columns.push_back(id);
            for (const NodeId child : m_tree.children(id))
                due.push_back(child);
        }
        Relations pruned = prunedByAll(columns, depth);
        return m_byExpression[expression] = std::move(pruned);
    }

    /// A leaf prunes if all its columns are partition columns, an AND if one operand does, and an OR if all do.
    Relations prunedBy(NodeId id, const Conjunct& conjunct) {
        const NodeKind kind = m_tree[id].kind;
        if (kind != NodeKind::And && kind != NodeKind::Or) {
            const std::span<const NodeId> columns = columnsIn(m_tree, id, conjunct);
            Relations pruned = prunedByAll(columns, 0);
            if (pruned.empty() || !keepsAllRows(conjunct.join, m_names.column(columns.front())->relation))
                return pruned;
            if (conjunct.role == Conjunct::Role::Filter)
                m_filteredInVain.insert(pruned.begin(), pruned.end());
            return {};
        }
        Relations pruned;
        for (const NodeId operand : m_tree.children(id)) {
            Relations more = prunedBy(operand, conjunct);
            if (kind == NodeKind::And || operand == m_tree[id].firstChild)
                pruned.insert(pruned.end(), more.begin(), more.end());
            else
                pruned = intersection(std::move(pruned), more);
        }
        sortUnique(pruned);
        return pruned;
    }

    static Relations intersection(Relations some, const Relations& others) {
        std::erase_if(some, [&others](Index relation) { return !std::ranges::binary_search(others, relation); });
        return some;
    }

    const Resolution& m_names;
    const Tree& m_tree;
    std::vector<bool> m_pruned;
    std::vector<bool> m_filtered;
    std::vector<const Block*> m_blocks;                  ///< by relation
    std::map<const Block*, std::set<Index>> m_neverNull; ///< the relations whose NULL rows a block's WHERE drops
    std::set<Index> m_filteredInVain;
    std::map<NodeId, Relations> m_byExpression;
    bool m_undecided = false;
};

/// The reads of partitioned tables, the target of a MERGE aside.
std::vector<Index> partitionedReads(Inspection& statement) {
    std::vector<Index> reads;
    for (Index relation = 0; relation < std::ssize(statement.names.relations); ++relation) {
        if (statement.names.relations[relation].table == noIndex || statement.names.relations[relation].opaque)
            continue;
        const TableMention& table = statement.tableOf(relation);
        if (table.written && statement.tree.type == StatementType::Merge)
            continue;
        if (table.known && !table.known->facts.partitionColumns.empty())
            reads.push_back(relation);
        else if (!table.known || !table.known->facts.allPartitionColumnsKnown)
            statement.lacks(TableFact::PartitionColumns, table.name, SqlIssueId::MissingPartitionFilter);
    }
    return reads;
}

} // namespace

void checkPartitionFilters(Inspection& statement) {
    std::vector<Index> reads = partitionedReads(statement);
    if (reads.empty())
        return;
    const Pruning pruning(statement.names);
    std::erase_if(reads, [&](Index relation) { return pruning.prunes(relation); });
    std::vector<NodeId> culprits;
    culprits.reserve(reads.size());
    for (const Index relation : reads)
        culprits.push_back(statement.names.relations[relation].node);
    if (culprits.empty())
        return;
    statement.raise(SqlIssueId::MissingPartitionFilter, culprits, [&] {
        Verdict verdict;
        std::vector<Message> columns;
        std::vector<std::string> preserved;
        for (const Index relation : reads) {
            const TableMention& table = statement.tableOf(relation);
            verdict.evidence.tables.push_back(table.name);
            if (pruning.isFilteredInVain(relation))
                preserved.push_back(table.name);
            for (const std::string& column : table.known->facts.partitionColumns)
                columns.push_back(columnOf(table.name, column));
        }
        verdict.message = Message::tr("Every partition of %1 is read.")
                              .message(listedNames(NameKind::Table, verdict.evidence.tables));
        verdict.advice = preserved.empty()
                             ? Message::tr("If only some partitions are needed, add a filter on a partition column, "
                                           "joined to the others by AND: %1.")
                                   .message(listed(std::move(columns)))
                             : Message::tr("The condition on the partitions of %1 is in the ON of a join that keeps "
                                           "all of that table's rows. Move it to WHERE or into a subquery, which also "
                                           "takes the other partitions' rows out of the result.")
                                   .message(listedNames(NameKind::Table, preserved));
        return verdict;
    });
}

void checkPartitionCounts(Inspection& statement, const std::vector<QueryTable>& tables, FactBook& facts) {
    const QueryTable* worst = nullptr;
    Figure most;
    for (const QueryTable& table : tables) {
        const KnownTable* known = facts.find(table.name);
        const Figure partitions = known ? known->facts.partitions : std::nullopt;
        if (partitions > most) {
            worst = &table;
            most = partitions;
        }
        const bool unpartitioned =
            known && known->facts.allPartitionColumnsKnown && known->facts.partitionColumns.empty();
        if (!partitions && !unpartitioned && (table.read || table.written))
            statement.lacks(TableFact::Partitions, table.name, SqlIssueId::TooManyPartitions30k);
    }
    const std::optional<SqlIssueId> issue = statement.limits.partitionIssue(most);
    if (!issue)
        return;
    std::vector<NodeId> culprits;
    for (const TableMention& table : statement.names.tables)
        if (table.name == worst->name)
            culprits.push_back(table.node);
    statement.raise(*issue, culprits, [&] {
        const double limit = statement.limits.of(*issue);
        return Verdict{.message = Message::tr("%1 has %2 partitions; the limit is %3.")
                                      .name(NameKind::Table, worst->name)
                                      .count(*most)
                                      .count(limit),
                       .evidence = {.value = static_cast<double>(*most), .limit = limit, .tables = {worst->name}}};
    });
}

} // namespace plumbline::sql
