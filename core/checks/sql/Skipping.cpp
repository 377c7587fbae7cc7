#include "core/checks/sql/Skipping.h"

#include "core/checks/sql/Inspection.h"

#include <algorithm>
#include <array>

namespace plumbline::sql {
namespace {

bool searchesText(const Node& operand) {
    constexpr std::array searches{"instr"_w,       "locate"_w,         "position"_w,    "contains"_w,
                                  "regexp_like"_w, "regexp_extract"_w, "find_in_set"_w, "endswith"_w};
    return operand.kind == NodeKind::Call && std::ranges::find(searches, operand.tag) != searches.end();
}

/// Whether the pattern's first string starts with a wildcard, as in `concat('%', name, '%')` too.
bool opensWithWildcard(const Tree& tree, NodeId pattern) {
    for (std::uint32_t token = tree[pattern].firstToken; token <= tree[pattern].lastToken; ++token)
        if (tree.tokens[token].kind == TokenKind::String)
            return stringText(tree.tokens[token], tree.text).find_first_of("%_") == 0;
    return false;
}

bool canSkip(const Tree& tree, const Node& test) {
    constexpr std::array ranges{"="_w,  "<=>"_w,     "<"_w,    ">"_w,    "<="_w,   ">="_w,
                                "in"_w, "between"_w, "null"_w, "true"_w, "false"_w};
    if (test.has(Flag::Negated) || searchesText(tree[test.firstChild]))
        return false;
    return test.tag == "like"_w ? !opensWithWildcard(tree, tree[test.firstChild].next)
                                : std::ranges::find(ranges, test.tag) != ranges.end();
}

void addSkippingColumns(const Tree& tree, NodeId id, const Conjunct& filter, std::vector<NodeId>& columns) {
    const Node& node = tree[id];
    if (node.kind == NodeKind::And || node.kind == NodeKind::Or) {
        for (const NodeId operand : tree.children(id))
            addSkippingColumns(tree, operand, filter, columns);
    } else if (node.kind == NodeKind::Column || (node.kind == NodeKind::Test && canSkip(tree, node))) {
        const std::span<const NodeId> tested = columnsIn(tree, id, filter);
        columns.insert(columns.end(), tested.begin(), tested.end());
    }
}

} // namespace

std::vector<NodeId> skippingColumns(const Resolution& names) {
    std::vector<NodeId> columns;
    for (const Block& block : names.blocks)
        for (const Conjunct& conjunct : block.conjuncts)
            if (conjunct.role == Conjunct::Role::Filter && conjunct.clause != NodeKind::Having && !conjunct.correlated)
                addSkippingColumns(names.tree, conjunct.node, conjunct, columns);
    std::ranges::sort(columns);
    return columns;
}

std::span<const NodeId> columnsIn(const Tree& tree, NodeId id, const Conjunct& conjunct) {
    const auto token = [&tree](NodeId column) { return tree[column].name; };
    const auto first = std::ranges::lower_bound(conjunct.columns, tree[id].firstToken, {}, token);
    return {first, std::ranges::upper_bound(first, conjunct.columns.end(), tree[id].lastToken, {}, token)};
}

bool isPartitionColumn(const Resolution& names, const Origin& origin) {
    const KnownTable* known = names.knownTable(origin.relation);
    const KnownTable::Column* column = known ? known->column(origin.name) : nullptr;
    return column && column->partitions;
}

Message layoutAdvice(std::vector<Message> columns) {
    if (columns.empty())
        return Message::tr("No layout of the table lets this kind of condition skip files. Add a condition on a "
                           "partition column, or work the test out while loading and store its result as a column.");
    return Message::tr(
               "Sort or cluster the table by %1, so that files can be skipped. Partition by a column only if it "
               "has few distinct values.")
        .message(listed(std::move(columns)));
}

} // namespace plumbline::sql
