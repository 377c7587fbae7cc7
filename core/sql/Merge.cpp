#include "core/sql/Merge.h"

namespace plumbline::sql {

std::optional<Merge> findMerge(const Resolution& names) {
    const Tree& tree = names.tree;
    if (tree.type != StatementType::Merge)
        return std::nullopt;
    const auto block =
        std::ranges::find(names.blocks, NodeKind::Merge, [&](const Block& some) { return tree[some.node].kind; });
    Merge merge{.with = tree.child(tree.child(tree.root, NodeKind::Query), NodeKind::With),
                .sourceNode = tree[tree[block->node].firstChild].next,
                .on = tree.child(block->node, NodeKind::On),
                .block = block->scope,
                .target = block->relations.front(),
                .source = block->relations.back()};
    std::array<bool, 3> closed{};
    for (NodeId clause = tree[merge.on].next; clause != noNode; clause = tree[clause].next) {
        const std::size_t kind = tree[clause].variant;
        (closed.at(kind) ? merge.unreachable : merge.clauses).push_back(clause);
        closed.at(kind) = closed.at(kind) || tree.child(clause, NodeKind::Where) == noNode;
        merge.kinds.at(kind) = true;
    }
    return merge;
}

} // namespace plumbline::sql
