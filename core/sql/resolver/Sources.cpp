#include "core/sql/resolver/Resolver.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

JoinSides sidesOf(const Tree& tree, NodeId join, Index leftBegin, Index rightBegin) {
    const auto kind = static_cast<JoinKind>(tree[join].variant);
    const bool isAnti = kind == JoinKind::Anti;
    const bool isRight = kind == JoinKind::Right || (isAnti && tree.tokens[tree[join].firstToken].hash == "right"_w);
    return {.leftBegin = leftBegin,
            .rightBegin = rightBegin,
            .preservesLeft = kind == JoinKind::Left || kind == JoinKind::Full || (isAnti && !isRight),
            .preservesRight = isRight || kind == JoinKind::Full,
            .isAnti = isAnti};
}

} // namespace

Hash Resolver::from(NodeId id, Index block) {
    const auto relationsSoFar = [this] { return static_cast<Index>(m_out.relations.size()); };
    Hash hash = 0;
    NodeId join = noNode;
    JoinSides sides{.leftBegin = relationsSoFar()};
    std::size_t rightBegin = blockAt(block).relations.size();
    for (const NodeId child : m_tree.children(id)) {
        switch (m_tree[child].kind) {
        case NodeKind::Alias: break;
        case NodeKind::On: hash = mixed(hash, conditions(child, {.block = block}, sides)); break;
        case NodeKind::Join:
            join = child;
            rightBegin = blockAt(block).relations.size();
            sides = sidesOf(m_tree, join, sides.leftBegin, relationsSoFar());
            hash = mixed(hash, children(child, {}));
            break;
        case NodeKind::Using:
            for (const NodeId name : m_tree.children(child))
                joinImplicitly(name, rightBegin, sides, block);
            hash = mixed(hash, children(child, {}));
            break;
        default:
            hash = mixed(hash, fromItem(child, block));
            sides.end = relationsSoFar();
            if (join != noNode)
                noteJoin(std::exchange(join, noNode), child, rightBegin, sides, block);
        }
    }
    return hash;
}

/// The right side is the block's relations from `rightBegin`.
void Resolver::noteJoin(NodeId join, NodeId item, std::size_t rightBegin, const JoinSides& sides, Index block) {
    Block& current = blockAt(block);
    const auto independent = [this](Index relation) { return !m_out.relations[relation].dependent; };
    const auto begin = current.relations.begin();
    const auto right = begin + static_cast<std::ptrdiff_t>(rightBegin);
    if (std::none_of(right, current.relations.end(), independent) || std::none_of(begin, right, independent))
        return;
    const auto kind = static_cast<JoinKind>(m_tree[join].variant);
    current.joins.push_back(item);
    current.multipliesRows = current.multipliesRows || (kind != JoinKind::Semi && kind != JoinKind::Anti);
    if (kind == JoinKind::Cross)
        current.crossJoins.push_back(join);
    if (m_tree[join].has(Flag::Natural))
        joinImplicitly(join, rightBegin, sides, block);
}

/// Links the right side to the nearest relation before it that may have the column.
void Resolver::joinImplicitly(NodeId id, std::size_t rightBegin, const JoinSides& sides, Index block) {
    Block& current = blockAt(block);
    const auto suits = [&](Index relation) {
        return !m_out.mayTrace(0) || (!m_out.relations[relation].singleRow &&
                                      (m_tree[id].parts == 0 ||
                                       m_out.originIn(relation, m_tree.lastPart(id)).presence != Origin::Presence::No));
    };
    const auto boundary = current.relations.begin() + static_cast<std::ptrdiff_t>(rightBegin);
    const auto left = std::find_if(std::reverse_iterator(boundary), current.relations.rend(), suits);
    const auto right = std::find_if(boundary, current.relations.end(), suits);
    current.implicitJoins.push_back(
        {.node = id,
         .left = m_out.relations[left != current.relations.rend() ? *left : *(boundary - 1)].owner,
         .right = m_out.relations[right != current.relations.end() ? *right : *boundary].owner,
         .sides = sides});
}

Hash Resolver::fromItem(NodeId id, Index block) {
    const Node& node = m_tree[id];
    NodeId alias = m_tree.child(id, NodeKind::Alias);
    m_progress[block].lastUsed = noIndex;
    Relation relation{.node = id, .block = block};
    if (node.kind == NodeKind::Table) {
        relation = namedRelation(id, block);
    } else if (node.kind == NodeKind::View) {
        relation = view(id, block);
        if (alias == noNode && m_tree[node.firstChild].kind == NodeKind::Values)
            alias = m_tree.child(node.firstChild, NodeKind::Alias);
    } else if (node.kind == NodeKind::From) {
        relation.hash = from(id, block);
        if (alias == noNode)
            return relation.hash;
        relation.dependent = true;
    } else {
        relation.hash = children(id, {.block = block});
        relation.dependent =
            node.has(Flag::Lateral) || node.kind == NodeKind::Pivot || m_progress[block].lastUsed != noIndex;
    }
    addRelation(relation, alias);
    return relation.hash;
}

Relation Resolver::namedRelation(NodeId id, Index block) {
    Relation relation{.node = id, .block = block};
    const int parts = m_tree[id].parts;
    const Index cte = parts == 1 ? m_out.m_names.find(scopedName(NameSpace::Cte, 0, m_tree.part(id, 0))) : noIndex;
    if (cte != noIndex) {
        relation.query = m_ctes[cte].query;
        relation.columnNames = m_ctes[cte].columnNames;
        relation.singleRow = relation.query != noIndex && m_out.queries[relation.query].singleRow;
        relation.hash = relation.query != noIndex ? m_out.queries[relation.query].hash : 0;
    } else if (const Index parent = collectionParent(id, block); parent != noIndex) {
        m_progress[m_out.relations[parent].block].lastUsed = parent;
        relation.dependent = true;
        relation.hash = mixed(m_out.relations[parent].hash, m_tree.lastPart(id));
    } else if (parts > 0) {
        relation.table = mention(id);
        m_out.tables[relation.table].read = true;
        relation.opaque = m_tree.dialect == Dialect::Impala && parts > 2;
        relation.hash = m_out.hashes[id];
    }
    return relation;
}

/// In Impala, the earlier relation that `c.orders` is a nested collection of.
Index Resolver::collectionParent(NodeId id, Index block) const {
    if (m_tree.dialect != Dialect::Impala || m_tree[id].parts < 2)
        return noIndex;
    const Hash head = m_tree.part(id, 0);
    for (; block != noIndex; block = m_out.blocks[block].enclosing) {
        const Index parent = m_out.m_names.find(scopedName(NameSpace::Alias, block, head));
        if (parent == noIndex)
            continue;
        // After `sales.sales`, `sales.items` is another table of that database.
        const NodeId named = m_out.relations[parent].node;
        const bool namesDatabase =
            m_tree[named].parts == 2 && m_tree.part(named, 0) == head && m_tree.child(named, NodeKind::Alias) == noNode;
        return namesDatabase ? noIndex : parent;
    }
    return noIndex;
}

Relation Resolver::view(NodeId id, Index block) {
    const Node& node = m_tree[id];
    const std::size_t firstInside = m_out.relations.size();
    const Index inner = query(node.firstChild, {.block = block, .seesBlock = node.has(Flag::Lateral)});
    const BoundQuery& bound = m_out.queries[inner];
    const bool isValues = bound.block != noIndex && m_tree[blockAt(bound.block).node].kind == NodeKind::Values;
    m_out.hashes[id] = bound.hash;
    if (!isValues && !node.has(Flag::Implied))
        m_out.inlineViews.push_back(id);
    const auto inside = m_out.relations.begin() + static_cast<std::ptrdiff_t>(firstInside);
    const bool readsOnlyPaths = m_tree.dialect == Dialect::Impala && inside != m_out.relations.end() &&
                                std::all_of(inside, m_out.relations.end(), std::mem_fn(&Relation::dependent));
    return {.node = id,
            .block = block,
            .query = inner,
            .dependent = node.has(Flag::Lateral) || readsOnlyPaths,
            .singleRow = bound.singleRow,
            .hash = bound.hash};
}

Index Resolver::addRelation(Relation relation, NodeId alias) {
    const auto index = static_cast<Index>(m_out.relations.size());
    std::vector<Index>& siblings = blockAt(relation.block).relations;
    Index parent = m_progress[relation.block].lastUsed;
    parent = parent == noIndex && !siblings.empty() ? siblings.back() : parent;
    relation.owner = relation.dependent && parent != noIndex ? m_out.relations[parent].owner : index;
    if (m_tree[alias].firstChild != noNode) {
        registerNames(alias);
        relation.columnNames = alias;
    }
    // Without an alias, a table goes by its last name, or by that with its database.
    const NodeId named = alias != noNode ? alias : relation.node;
    const int parts = m_tree[named].parts;
    if (parts > 0)
        m_out.m_names[scopedName(NameSpace::Alias, relation.block, m_tree.lastPart(named))] = index;
    if (alias == noNode && relation.table != noIndex) {
        const Hash database = parts > 1 ? m_tree.part(named, parts - 2) : wordHash(m_database);
        m_out.m_names[scopedName(NameSpace::Alias, relation.block, mixed(database, m_tree.lastPart(named)))] = index;
    }
    siblings.push_back(index);
    m_out.relations.push_back(relation);
    return index;
}

void Resolver::registerNames(NodeId alias) {
    Index position = 0;
    for (const NodeId name : m_tree.children(alias))
        m_out.m_names[scopedName(NameSpace::Renamed, alias, m_tree.lastPart(name))] = position++;
}

Index Resolver::mention(NodeId id) {
    const int parts = m_tree.dialect == Dialect::Impala ? 2 : UINT8_MAX;
    std::string name = qualified(m_tree.nameOf(id, 0, parts), m_database);
    const KnownTable* known = hasPlaceholder(name) ? nullptr : m_facts.find(name);
    m_out.hashes[id] = wordHash(name);
    m_out.tables.push_back(
        {.name = std::move(name), .node = id, .known = known, .written = m_tree[id].kind == NodeKind::Target});
    return static_cast<Index>(m_out.tables.size() - 1);
}

/// Impala's target may name a relation of the FROM, which is then already in the block.
Hash Resolver::target(NodeId id, Index block) {
    const int parts = m_tree[id].parts;
    std::uint8_t used = 0;
    Index relation = qualifiedRelation(id, parts, block, used);
    if (relation == noIndex || used < parts) {
        const std::string name = qualified(m_tree.nameOf(id), m_database);
        const std::vector<Index>& joined = blockAt(block).relations;
        const auto same = std::ranges::find_if(joined, [&](Index other) {
            return m_out.relations[other].table != noIndex && m_out.tables[m_out.relations[other].table].name == name;
        });
        relation = same != joined.end() ? *same : noIndex;
    }
    if (relation == noIndex) {
        const Index table = parts > 0 ? mention(id) : noIndex;
        relation = addRelation({.node = id, .block = block, .table = table, .hash = m_out.hashes[id]},
                               m_tree.child(id, NodeKind::Alias));
    }
    if (const Index table = m_out.relations[relation].table; table != noIndex)
        m_out.tables[table].read = m_out.tables[table].written = true;
    return m_out.relations[relation].hash;
}

} // namespace plumbline::sql
