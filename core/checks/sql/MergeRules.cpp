#include "core/checks/sql/Inspection.h"
#include "core/checks/sql/Skipping.h"
#include "core/sql/Merge.h"

#include <set>

namespace plumbline::sql {
namespace {

void unreachableClauses(Inspection& statement, const Merge& merge) {
    if (merge.unreachable.empty())
        return;
    statement.raise(SqlIssueId::MergeUnreachableClause, merge.unreachable, [&] {
        std::vector<Message> clauses;
        clauses.reserve(merge.unreachable.size());
        for (const NodeId clause : merge.unreachable)
            clauses.push_back(statement.excerpt(clause));
        return Verdict{.message =
                           Message::tr("An earlier clause with no condition takes every row, so this never runs: %1.")
                               .message(listed(std::move(clauses)))};
    });
}

void mergePartitionFilter(Inspection& statement, const Merge& merge) {
    constexpr SqlIssueId issue = SqlIssueId::MergeMissingPartitionFilter;
    // A narrower ON would leave the other partitions' rows unmatched, and that clause would then delete or change them.
    if (statement.names.relations[merge.target].table == noIndex || merge.has(WhenKind::NotMatchedBySource))
        return;
    const TableMention& table = statement.tableOf(merge.target);
    if (!table.known || !table.known->facts.allPartitionColumnsKnown) {
        statement.lacks(TableFact::PartitionColumns, table.name, issue);
        return;
    }
    const std::vector<std::string>& columns = table.known->facts.partitionColumns;
    for (const Conjunct& conjunct : statement.names.blocks[merge.block].conjuncts) {
        if (conjunct.hasVariable && conjunct.columns.empty())
            return;
        for (const NodeId id : conjunct.columns) {
            const Origin& origin = statement.names.column(id)->origin;
            if (origin.relation == merge.target && isPartitionColumn(statement.names, origin))
                return;
        }
    }
    if (!columns.empty())
        statement.raise(issue, {merge.on}, [&] {
            return Verdict{
                .message = Message::tr("ON names no partition column of %1, so all of it is scanned.")
                               .name(NameKind::Table, table.name),
                .advice = Message::sentences(
                    {Message::tr("Add a range of constants on %1 to ON, but only one that holds every target row that "
                                 "the source can match.")
                         .message(listedNames(NameKind::Column, columns)),
                     merge.has(WhenKind::NotMatched)
                         ? Message::tr("A row outside it would not be matched, and would be inserted a second time.")
                         : Message::tr("A row outside it would not be matched, and would miss its change.")}),
                .evidence = {.tables = {table.name}}};
        });
}

/// Looks through a MERGE's source for a UNION ALL or a join that nothing above it makes unique on the keys.
class Duplicates {
public:
    Duplicates(const Resolution& names, const Merge& merge) : m_names(names), m_tree(names.tree) {
        for (const Conjunct& conjunct : names.blocks[merge.block].conjuncts) {
            const Node& test = m_tree[conjunct.node];
            if (test.kind != NodeKind::Test || (test.tag != "="_w && test.tag != "<=>"_w) || test.has(Flag::Negated))
                continue;
            for (const NodeId side : m_tree.children(conjunct.node)) {
                const ColumnRef* column = names.column(side);
                if (column && column->relation != merge.target) {
                    m_keys.insert(names.hashes[side]);
                    for (const Origin& origin : names.originsOf(side))
                        noteKeyOrigin(origin, test.tag == "="_w);
                    m_keyNames.insert(m_tree.lastPart(side));
                    keys.push_back(m_tree.nameOf(side, column->part));
                }
            }
        }
        m_causes.reserve(names.queries.size());
        for (Index query = 0; query < std::ssize(names.queries); ++query)
            m_causes.push_back(causeIn(query));
    }

    std::vector<std::string> keys;

    /// `noNode` if the relation cannot repeat a key for these reasons.
    [[nodiscard]] NodeId causeFor(Index relation) const {
        const Index query = m_names.relations[relation].query;
        return query == noIndex ? noNode : m_causes[query];
    }

private:
    /// A key is a key in each branch of a set operation too. Where it is NULL under `=`, that branch matches nothing.
    void noteKeyOrigin(const Origin& origin, bool underEquals) {
        m_keys.insert(origin.hash);
        const Node& value = m_tree[origin.definition];
        const Node& plain = value.kind == NodeKind::Other && value.tag == "cast"_w ? m_tree[value.firstChild] : value;
        if (underEquals && plain.kind == NodeKind::Literal && plain.tag == "null"_w)
            m_nullKeys.insert(origin.definition);
    }

    [[nodiscard]] bool matchesNothing(Index query) const {
        const Index block = m_names.queries[query].block;
        return block != noIndex && std::ranges::any_of(m_names.blocks[block].outputs, [this](const Output& output) {
                   return m_nullKeys.contains(output.expression);
               });
    }

    [[nodiscard]] NodeId causeIn(Index index) const {
        const BoundQuery& query = m_names.queries[index];
        if (query.singleRow || matchesNothing(index))
            return noNode;
        if (query.block == noIndex) {
            const auto matching =
                std::ranges::count_if(query.operands, [this](Index operand) { return !matchesNothing(operand); });
            NodeId cause = matching > 1 ? query.unionAll : noNode;
            for (const Index operand : query.operands)
                cause = cause == noNode ? m_causes[operand] : cause;
            return query.distinct && keysCoverOutputs(index) ? noNode : cause;
        }
        const Block& block = m_names.blocks[query.block];
        if ((block.groups && keysCover(block.groupItems)) || (block.distinct && keysCoverOutputs(index)) ||
            keepsFirstRows(block))
            return noNode;
        if (block.multipliesRows)
            return block.joins.front();
        return block.relations.empty() ? noNode : causeFor(block.relations.front());
    }

    [[nodiscard]] bool isKey(NodeId id) const {
        const ColumnRef* column = m_names.column(id);
        const bool unresolved = column && column->relation == noIndex && column->origin.definition == noNode;
        return m_keys.find(m_names.hashes[id]) != noIndex || m_tree[id].kind == NodeKind::Literal ||
               (unresolved && m_keyNames.find(m_tree.lastPart(id)) != noIndex);
    }

    [[nodiscard]] bool keysCover(const std::vector<NodeId>& items) const {
        return std::ranges::all_of(items, [this](NodeId id) { return isKey(id); });
    }

    /// What a star hides cannot be judged, and counts as covered.
    [[nodiscard]] bool keysCoverOutputs(Index query, int depth = 0) const {
        Index first = query;
        while (m_names.queries[first].block == noIndex)
            first = m_names.queries[first].operands.front();
        const Block& block = m_names.blocks[m_names.queries[first].block];
        if (block.outputs.size() == 1 && block.starred.size() == 1 && first == query && depth < maxNesting)
            if (const Index inner = m_names.relations[block.starred.front()].query; inner != noIndex)
                return keysCoverOutputs(inner, depth + 1);
        return std::ranges::all_of(block.outputs, [&](const Output& output) {
            return m_tree[output.expression].kind == NodeKind::Star || (first == query && isKey(output.expression)) ||
                   m_keys.find(m_names.outputOf(query, output.name).hash) != noIndex;
        });
    }

    /// Whether a condition keeps row number 1 of partitions that the keys cover.
    [[nodiscard]] bool keepsFirstRows(const Block& block) const {
        return std::ranges::any_of(block.conjuncts, [&](const Conjunct& conjunct) {
            const Node& test = m_tree[conjunct.node];
            if (test.kind != NodeKind::Test || test.has(Flag::Negated) || m_tree.childCount(conjunct.node) != 2 ||
                (block.multipliesRows && conjunct.clause != NodeKind::Qualify))
                return false;
            const bool flipped = m_tree[test.firstChild].kind == NodeKind::Literal;
            const Hash bound = m_tree[flipped ? test.firstChild : test.lastChild].tag;
            const bool first = (bound == "1"_w &&
                                (test.tag == "="_w || test.tag == "in"_w || test.tag == (flipped ? ">="_w : "<="_w))) ||
                               (bound == "2"_w && test.tag == (flipped ? ">"_w : "<"_w));
            return first && numbersRowsByKeys(flipped ? test.lastChild : test.firstChild);
        });
    }

    [[nodiscard]] bool numbersRowsByKeys(NodeId id) const {
        const ColumnRef* column = m_names.column(id);
        const NodeId call = column ? column->origin.definition : id;
        if (m_tree[call].kind != NodeKind::Call || m_tree[call].tag != "row_number"_w)
            return false;
        for (const NodeId item :
             m_tree.children(m_tree.child(m_tree.child(call, NodeKind::Over), NodeKind::PartitionBy)))
            if (!isKey(item))
                return false;
        return true;
    }

    const Resolution& m_names;
    const Tree& m_tree;
    KeyMap m_keys;
    KeyMap m_keyNames;
    std::set<NodeId> m_nullKeys;
    std::vector<NodeId> m_causes; ///< by query
};

void sourceNotUnique(Inspection& statement, const Merge& merge) {
    if (!merge.has(WhenKind::Matched))
        return;
    const Duplicates duplicates(statement.names, merge);
    const NodeId cause = duplicates.causeFor(merge.source);
    if (cause == noNode)
        return;
    statement.raise(SqlIssueId::MergeSourceNotUnique, {cause}, [&] {
        Verdict verdict{.message = statement.tree[cause].kind == NodeKind::Operator
                                       ? Message::tr("The source comes from a UNION ALL, so two of its rows can match "
                                                     "one target row, and the MERGE then fails.")
                                       : Message::tr("The source comes from a join, so two of its rows can match one "
                                                     "target row, and the MERGE then fails.")};
        if (!duplicates.keys.empty())
            verdict.advice = Message::tr("Keep one source row for each key: GROUP BY %1, or filter row_number() OVER "
                                         "(PARTITION BY %1 ORDER BY …) to 1. The other rows are then left out, so "
                                         "order by what marks the right one.")
                                 .message(listedNames(NameKind::Column, duplicates.keys));
        return verdict;
    });
}

} // namespace

void checkMerge(Inspection& statement) {
    if (const std::optional<Merge> merge = findMerge(statement.names)) {
        unreachableClauses(statement, *merge);
        mergePartitionFilter(statement, *merge);
        sourceNotUnique(statement, *merge);
    }
}

} // namespace plumbline::sql
