#include "core/checks/sql/Inspection.h"

#include "core/checks/sql/Skipping.h"

namespace plumbline {
namespace {

/// A key's low bits hold its issue, so that the case need keep nothing else about it.
constexpr std::uint64_t sharedIssueBits = 31;

SharedKey sharedKey(SqlIssueId issue, sql::Hash hash) {
    return SharedKey{static_cast<std::int64_t>((hash & ~sharedIssueBits) | static_cast<std::uint64_t>(issue))};
}

} // namespace

SqlIssueId issueOf(SharedKey item) {
    return static_cast<SqlIssueId>(static_cast<std::uint64_t>(item) & sharedIssueBits);
}

namespace sql {
namespace {

Hash mirrored(Hash comparison) {
    switch (comparison) {
    case "<"_w: return ">"_w;
    case ">"_w: return "<"_w;
    case "<="_w: return ">="_w;
    case ">="_w: return "<="_w;
    case "="_w:
    case "<>"_w:
    case "<=>"_w: return comparison;
    default: return mixed(comparison, 1);
    }
}

/// The column that a conjunct compares with constants, if that is a table's and does not yet partition it.
NodeId comparedColumn(const Resolution& names, const Conjunct& conjunct) {
    const Node& test = names.tree[conjunct.node];
    if (test.kind != NodeKind::Test || conjunct.columns.size() != 1 || conjunct.hasSubquery || conjunct.correlated)
        return noNode;
    const NodeId column = conjunct.columns.front();
    const bool isOperand =
        column == test.firstChild || (column == names.tree[test.firstChild].next && column == test.lastChild);
    const Origin& origin = names.column(column)->origin;
    return isOperand && origin.relation != noIndex && !isPartitionColumn(names, origin) ? column : noNode;
}

/// The target of an INSERT of one row of VALUES.
NodeId singleRowTarget(const Resolution& names) {
    const Tree& tree = names.tree;
    const NodeId insert = tree.child(tree.root, NodeKind::Insert);
    const NodeId values = tree.child(insert, NodeKind::Values);
    const bool oneRow = values != noNode && tree[tree[tree[values].firstChild].next].kind != NodeKind::Row;
    const NodeId target = tree.child(insert, NodeKind::Target);
    return tree.type == StatementType::Insert && oneRow && tree[target].parts > 0 ? target : noNode;
}

Message labelOf(const Inspection& statement, const ItemUse& use) {
    if (issueOf(use.key) == SqlIssueId::ManySingleRowInserts)
        return Message::verbatim("%1").name(NameKind::Table, statement.names.tables.front().name);
    const Node& node = statement.tree[use.node];
    return statement.excerpt(node.kind == NodeKind::View ? node.firstChild : use.node);
}

Verdict sharedVerdict(const Inspection& statement, SqlIssueId issue, const std::vector<SharedItem>& items,
                      const std::vector<ItemUse>& firstUses) {
    Verdict verdict{.evidence = {.value = 0, .limit = statement.limits.of(issue)}};
    std::vector<Message> parts;
    std::vector<Message> columns;
    const std::vector<NodeId> skipping = skippingColumns(statement.names);
    for (std::size_t i = 0; i < items.size(); ++i) {
        verdict.evidence.value = std::max(*verdict.evidence.value, static_cast<double>(items[i].statements));
        parts.push_back(Message::tr("%1 (%2 statements)").message(items[i].label).count(items[i].statements));
        if (const ColumnRef* column = statement.names.column(firstUses[i].column)) {
            verdict.evidence.tables.push_back(statement.tableOf(column->origin.relation).name);
            if (std::ranges::binary_search(skipping, firstUses[i].column))
                columns.push_back(columnOf(verdict.evidence.tables.back(), statement.names.nameOf(column->origin)));
        }
    }
    if (issue == SqlIssueId::ManySingleRowInserts) {
        verdict.evidence.tables = {statement.names.tables.front().name};
        verdict.message = Message::tr("%1 statements each insert one row into %2.")
                              .count(items.front().statements)
                              .message(items.front().label);
    } else if (issue == SqlIssueId::PopularFilter) {
        verdict.message = Message::tr("Other statements filter in the same way: %1.").message(listed(std::move(parts)));
        verdict.advice = layoutAdvice(std::move(columns));
    } else {
        verdict.message = Message::tr("Other statements work out the same: %1.").message(listed(std::move(parts)));
    }
    return verdict;
}

} // namespace

std::vector<ItemUse> findSharedItems(const Resolution& names, std::string_view environment) {
    using enum SqlIssueId;
    std::vector<ItemUse> uses;
    const Hash workload = hashOf(environment);
    const auto addAll = [&](SqlIssueId issue, const std::vector<NodeId>& nodes) {
        for (const NodeId id : nodes)
            uses.push_back({.key = sharedKey(issue, mixed(workload, names.hashes[id])), .node = id});
    };
    addAll(PopularCaseExpression, names.cases);
    addAll(PopularInlineView, names.inlineViews);
    addAll(PopularSubquery, names.subqueries);
    if (const NodeId target = singleRowTarget(names); target != noNode)
        addAll(ManySingleRowInserts, {target});
    for (const Block& block : names.blocks) {
        for (const Conjunct& conjunct : block.conjuncts) {
            const NodeId column = comparedColumn(names, conjunct);
            if (column == noNode)
                continue;
            const Node& test = names.tree[conjunct.node];
            const Hash comparison = mixed(column == test.firstChild ? test.tag : mirrored(test.tag), test.flags);
            uses.push_back({.key = sharedKey(PopularFilter, mixed(mixed(workload, names.hashes[column]), comparison)),
                            .node = conjunct.node,
                            .column = column});
        }
    }
    std::ranges::sort(uses);
    return uses;
}

/// The statement's key covers its items, so that statements with one key always add the same to the workload.
WorkloadShare shareOf(const Resolution& names, const std::vector<ItemUse>& uses) {
    WorkloadShare share;
    Hash hash = mixed(names.hashes[names.tree.root], static_cast<Hash>(names.tree.type));
    for (const ItemUse& use : uses) {
        if (share.items.empty() || share.items.back() != use.key)
            share.items.push_back(use.key);
        hash = mixed(hash, static_cast<Hash>(use.key));
    }
    share.statement = sharedKey(SqlIssueId{}, hash);
    return share;
}

void checkWorkload(Inspection& statement, const std::vector<ItemUse>& uses,
                   const std::function<std::int64_t(SharedKey)>& sharers) {
    using enum SqlIssueId;
    std::vector<ItemUse> inTextOrder = uses;
    std::ranges::sort(inTextOrder, {},
                      [&](const ItemUse& use) { return std::pair(statement.tree[use.node].firstToken, use.node); });
    for (const SqlIssueId issue :
         {ManySingleRowInserts, PopularCaseExpression, PopularFilter, PopularInlineView, PopularSubquery}) {
        std::vector<SharedItem> items;
        std::vector<ItemUse> firstUses;
        std::vector<NodeId> culprits;
        std::map<SharedKey, Index> places;
        for (const ItemUse& use : inTextOrder) {
            if (issueOf(use.key) != issue)
                continue;
            const auto [place, isNew] = places.try_emplace(use.key, noIndex);
            const std::int64_t count = isNew ? sharers(use.key) : 0;
            if (isNew && static_cast<double>(count) >= statement.limits.of(issue)) {
                place->second = static_cast<Index>(items.size());
                items.push_back({.key = use.key, .label = labelOf(statement, use), .statements = count});
                firstUses.push_back(use);
            }
            if (place->second != noIndex) {
                items[place->second].spans.push_back(statement.tree.span(use.node));
                culprits.push_back(use.node);
            }
        }
        if (items.empty())
            continue;
        statement.raise(issue, culprits, [&] { return sharedVerdict(statement, issue, items, firstUses); });
        statement.issues.back().items = std::move(items);
    }
}

} // namespace sql
} // namespace plumbline
