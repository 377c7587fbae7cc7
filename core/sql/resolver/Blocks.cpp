#include "core/sql/resolver/Resolver.h"

#include <algorithm>

namespace plumbline::sql {

Resolver::Resolver(Resolution& out, std::string_view database, FactBook& facts)
    : m_out(out), m_tree(out.tree), m_database(database), m_facts(facts) {}

void Resolver::run() {
    expression(m_tree.root, {});
}

Index Resolver::query(NodeId id, Place place) {
    const std::size_t aggregatesOutside = std::exchange(m_aggregates, 0);
    Index index = noIndex;
    switch (m_tree[id].kind) {
    case NodeKind::Query: index = withClauses(id, place); break;
    case NodeKind::SetOperation: index = setOperation(id, place); break;
    case NodeKind::Select: index = select(id, place); break;
    case NodeKind::Values: index = values(id, place); break;
    default: {
        const Hash hash = expression(id, place);
        index = closeBlock(openBlock(id, place), hash, false);
    }
    }
    m_aggregates = aggregatesOutside;
    m_out.hashes[id] = m_out.queries[index].hash;
    return index;
}

/// A query with WITH before it, or ORDER BY and LIMIT after. A CTE's hash counts where it is used.
Index Resolver::withClauses(NodeId id, Place place) {
    NodeId child = m_tree[id].firstChild;
    std::vector<std::pair<Hash, Index>> hidden;
    if (m_tree[child].kind == NodeKind::With) {
        for (const NodeId cte : m_tree.children(child)) {
            const NodeId alias = m_tree[cte].firstChild;
            const Hash key = scopedName(NameSpace::Cte, 0, m_tree.part(alias, 0));
            const auto index = static_cast<Index>(m_ctes.size());
            m_ctes.push_back({.columnNames = m_tree[alias].firstChild == noNode ? noNode : alias});
            registerNames(alias);
            hidden.emplace_back(key, m_out.m_names.find(key));
            if (m_tree[child].has(Flag::Recursive))
                m_out.m_names[key] = index;
            const Index body = query(m_tree[cte].lastChild, place);
            m_ctes[index].query = body;
            m_out.m_names[key] = index;
        }
        child = m_tree[child].next;
    }
    const Index index = query(child, place);
    for (child = m_tree[child].next; child != noNode; child = m_tree[child].next) {
        const Hash clause = expression(child, {.block = m_out.queries[index].block, .outputs = Place::Outputs::First});
        BoundQuery& bound = m_out.queries[index];
        bound.hash = mixed(bound.hash, clause);
        const Node& rows = m_tree[m_tree[child].lastChild];
        if (m_tree[child].kind == NodeKind::Limit && m_tree[child].lastChild != noNode) {
            bound.limited = true;
            bound.singleRow = bound.singleRow || rows.tag == "1"_w || rows.tag == "0"_w;
        }
    }
    for (auto entry = hidden.rbegin(); entry != hidden.rend(); ++entry)
        m_out.m_names[entry->first] = entry->second;
    return index;
}

Index Resolver::setOperation(NodeId id, Place place) {
    BoundQuery bound;
    for (const NodeId child : m_tree.children(id)) {
        const Node& node = m_tree[child];
        if (node.kind == NodeKind::Operator) {
            bound.unionAll = bound.unionAll == noNode && node.tag == "union all"_w ? child : bound.unionAll;
            // INTERSECT binds more tightly than a UNION ALL before it.
            bound.distinct = node.tag == "union"_w || node.tag == "except"_w ||
                             (node.tag == "intersect"_w && (bound.distinct || bound.operands.size() == 1));
            bound.hash = mixed(bound.hash, node.tag);
        } else {
            bound.operands.push_back(query(child, place));
            bound.hash = mixed(bound.hash, m_out.hashes[child]);
        }
    }
    m_out.queries.push_back(std::move(bound));
    return static_cast<Index>(m_out.queries.size() - 1);
}

Index Resolver::openBlock(NodeId id, Place place) {
    const auto index = static_cast<Index>(m_out.blocks.size());
    m_out.blocks.push_back({.node = id, .scope = index, .enclosing = place.block, .seesEnclosing = place.seesBlock});
    m_progress.emplace_back();
    return index;
}

Index Resolver::closeBlock(Index block, Hash hash, bool singleRow) {
    m_out.queries.push_back({.block = block, .singleRow = singleRow, .hash = hash});
    return static_cast<Index>(m_out.queries.size() - 1);
}

Index Resolver::select(NodeId id, Place place) {
    const Index block = openBlock(id, place);
    const NodeId source = m_tree.child(id, NodeKind::From);
    if (const Index shared = std::exchange(m_sharedFrom, noIndex); shared != noIndex && source == noNode)
        blockAt(block).scope = shared;
    const Index scope = blockAt(block).scope;
    blockAt(block).distinct = m_tree[id].has(Flag::Distinct);
    blockAt(block).opaque = m_tree[id].has(Flag::Opaque);

    Hash hash = mixed(blockAt(block).distinct ? 1 : 0, source == noNode ? 0 : from(source, block));
    for (const NodeId child : m_tree.children(id))
        if (m_tree[child].kind == NodeKind::Function)
            hash = mixed(hash, fromItem(child, scope));
    for (const NodeId child : m_tree.children(id)) {
        const Place late{.block = block, .outputs = Place::Outputs::AfterColumns};
        switch (m_tree[child].kind) {
        case NodeKind::From:
        case NodeKind::Function: break;
        case NodeKind::SelectList: hash = mixed(hash, selectList(child, block)); break;
        case NodeKind::GroupBy: hash = mixed(hash, groupBy(child, block)); break;
        case NodeKind::Where: hash = mixed(hash, conditions(child, {.block = block})); break;
        case NodeKind::Having:
        case NodeKind::Qualify: hash = mixed(hash, conditions(child, late)); break;
        default: hash = mixed(hash, expression(child, {.block = block}));
        }
    }
    Block& done = blockAt(block);
    done.aggregates = m_aggregates > 0;
    const bool readsSingleRows = std::ranges::all_of(
        blockAt(scope).relations, [this](Index relation) { return m_out.relations[relation].singleRow; });
    return closeBlock(block, hash, readsSingleRows || (done.aggregates && done.groupItems.empty()));
}

void Resolver::addOutput(Index block, Output output) {
    std::vector<Output>& outputs = blockAt(block).outputs;
    if (output.name != 0)
        if (Index& position = m_out.m_names[scopedName(NameSpace::Output, block, output.name)]; position == noIndex)
            position = static_cast<Index>(outputs.size());
    outputs.push_back(output);
}

Hash Resolver::selectList(NodeId id, Index block) {
    Hash hash = 0;
    bool starredAll = false;
    for (const NodeId item : m_tree.children(id)) {
        const NodeId value = m_tree[item].firstChild;
        const NodeId alias = m_tree[value].next;
        const std::size_t aggregatesBefore = m_aggregates;
        hash = mixed(hash, expression(value, {.block = block}));
        const NodeId named = alias != noNode ? alias : (m_tree[value].kind == NodeKind::Column ? value : noNode);
        Block& current = blockAt(block);
        current.opaque = current.opaque || (alias != noNode && m_tree[alias].parts == 0);
        if (m_tree[value].kind == NodeKind::Star) {
            current.firstStar = std::min(current.firstStar, current.outputs.size());
            std::uint8_t used = 0;
            const Index relation = qualifiedRelation(value, m_tree[value].parts, current.scope, used);
            if (m_tree[value].parts == 0 && !std::exchange(starredAll, true))
                current.starred = blockAt(current.scope).relations;
            else if (relation == noIndex || used < m_tree[value].parts)
                current.opaque = current.opaque || m_tree[value].parts > 0;
            else if (!starredAll)
                current.starred.push_back(relation);
            hash = mixed(hash, relation == noIndex || blockAt(current.scope).relations.size() == 1
                                   ? 0
                                   : m_out.relations[relation].hash);
        }
        addOutput(block, {.name = m_tree[named].parts > 0 ? m_tree.lastPart(named) : 0,
                          .expression = value,
                          .aggregates = m_aggregates > aggregatesBefore});
    }
    return hash;
}

Hash Resolver::groupBy(NodeId id, Index block) {
    const Hash hash = children(id, {.block = block, .outputs = Place::Outputs::AfterColumns});
    Block& current = blockAt(block);
    current.groups = true;
    if (m_tree[id].tag == "all"_w)
        for (const Output& output : current.outputs)
            if (!output.aggregates && m_tree[output.expression].kind != NodeKind::Literal)
                current.groupItems.push_back(output.expression);
    for (const NodeId item : m_tree.children(id))
        addGroupItem(item, block);
    return hash;
}

void Resolver::addGroupItem(NodeId id, Index block) {
    const NodeKind kind = m_tree[id].kind;
    if (kind == NodeKind::Grouping || kind == NodeKind::Row) {
        for (const NodeId item : m_tree.children(id))
            addGroupItem(item, block);
        return;
    }
    Block& current = blockAt(block);
    const std::int64_t position = kind == NodeKind::Literal ? parseFigure(m_tree.written(id)).value_or(0) : 0;
    const bool byPosition =
        position > 0 && static_cast<std::size_t>(position) <= std::min(current.outputs.size(), current.firstStar);
    current.groupItems.push_back(byPosition ? current.outputs[position - 1].expression : id);
}

Index Resolver::values(NodeId id, Place place) {
    const Index block = openBlock(id, place);
    blockAt(block).opaque = true;
    const Hash hash = children(id, {.block = block});
    const NodeId second = m_tree[m_tree[id].firstChild].next;
    return closeBlock(block, hash, second == noNode || m_tree[second].kind != NodeKind::Row);
}

/// UPDATE, DELETE and MERGE, whose target is a relation too.
Hash Resolver::dml(NodeId id, Place place) {
    const Index block = openBlock(id, place);
    const NodeId source = m_tree.child(id, NodeKind::From);
    const NodeId written = m_tree[id].firstChild;
    Hash hash = source == noNode ? 0 : from(source, block);
    hash = mixed(hash, target(written, block));
    NodeId child = m_tree[written].next;
    if (m_tree[id].kind == NodeKind::Merge) {
        hash = mixed(hash, fromItem(child, block));
        blockAt(block).joins.push_back(child);
        child = m_tree[child].next;
    }
    for (; child != noNode; child = m_tree[child].next) {
        const NodeKind kind = m_tree[child].kind;
        if (kind == NodeKind::Where || kind == NodeKind::On)
            hash = mixed(hash, conditions(child, {.block = block}));
        else if (kind != NodeKind::From)
            hash = mixed(hash, expression(child, {.block = block}));
    }
    return mixed(hash, m_tree[id].tag);
}

Hash Resolver::multiInsert(NodeId id, Place place) {
    const Index block = openBlock(id, place);
    Hash hash = from(m_tree[id].firstChild, block);
    for (NodeId leg = m_tree[m_tree[id].firstChild].next; leg != noNode; leg = m_tree[leg].next) {
        for (const NodeId child : m_tree.children(leg)) {
            m_sharedFrom = m_tree.isQuery(child) ? block : noIndex;
            hash = mixed(hash, expression(child, place));
        }
    }
    m_sharedFrom = noIndex;
    return hash;
}

} // namespace plumbline::sql
