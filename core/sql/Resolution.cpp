#include "core/sql/resolver/Resolver.h"

#include <functional>

namespace plumbline::sql {

using Presence = Origin::Presence;

Resolution::Resolution(const Tree& parsed, std::string_view database, FactBook& facts)
    : tree(parsed), hashes(parsed.nodes.size()), m_columnOfNode(parsed.nodes.size(), noIndex),
      m_steps(100'000 + 64 * std::ssize(parsed.tokens)) {
    m_columns.reserve(parsed.nodes.size() / 3);
    Resolver(*this, database, facts).run();
}

const ColumnRef* Resolution::column(NodeId id) const {
    return m_columnOfNode[id] == noIndex ? nullptr : &m_columns[m_columnOfNode[id]];
}

const KnownTable* Resolution::knownTable(Index relation) const {
    const Index table = relation == noIndex ? noIndex : relations[relation].table;
    return table == noIndex ? nullptr : tables[table].known;
}

bool Resolution::mayTrace(int depth) const {
    return depth < maxNesting && --m_steps > 0;
}

Origin Resolution::originIn(Index relation, Hash name, int depth) const {
    const Relation& source = relations[relation];
    const Origin untraced{.presence = Presence::Maybe, .name = name, .hash = mixed(source.hash, name)};
    if (source.columnNames != noNode) {
        const Index position = m_names.find(scopedName(NameSpace::Renamed, source.columnNames, name));
        if (position == noIndex)
            return {};
        return source.query != noIndex ? outputAt(source.query, position)
                                       : Origin{.presence = Presence::Yes, .hash = mixed(source.hash, position)};
    }
    if (source.query != noIndex)
        return outputOf(source.query, name, depth + 1);
    if (source.table == noIndex || source.opaque)
        return untraced;
    Origin origin = untraced;
    origin.relation = relation;
    if (const KnownTable* known = tables[source.table].known) {
        if (known->column(name))
            origin.presence = Presence::Yes;
        else if (!known->facts.columns.empty())
            origin.presence = Presence::No;
    }
    return origin;
}

Origin Resolution::originOf(NodeId expression) const {
    const ColumnRef* plain = column(expression);
    Origin origin{.definition = expression, .hash = hashes[expression]};
    if (plain && plain->part + 1 == tree[expression].parts)
        origin = plain->origin;
    origin.presence = Presence::Yes;
    return origin;
}

/// The first operand names a set operation's columns. `noIndex` if a star hides the position.
Index Resolution::positionOf(Index query, Hash name) const {
    while (queries[query].block == noIndex)
        query = queries[query].operands.front();
    const Index block = queries[query].block;
    const Index position = m_names.find(scopedName(NameSpace::Output, block, name));
    return static_cast<std::size_t>(position) < blocks[block].firstStar ? position : noIndex;
}

Origin Resolution::outputAt(Index query, std::size_t position) const {
    Index first = query;
    while (queries[first].block == noIndex)
        first = queries[first].operands.front();
    const Block& block = blocks[queries[first].block];
    Origin origin{.presence = Presence::Yes, .hash = mixed(queries[query].hash, position)};
    if (position >= std::min(block.firstStar, block.outputs.size()))
        return origin;
    if (first == query)
        return originOf(block.outputs[position].expression);
    origin.branches = query;
    origin.name = block.outputs[position].name;
    return origin;
}

Origin Resolution::outputOf(Index query, Hash name, int depth) const {
    const BoundQuery& source = queries[query];
    Origin origin{.presence = Presence::Maybe, .name = name, .hash = mixed(source.hash, name)};
    if (!mayTrace(depth))
        return origin;
    if (source.block == noIndex) {
        if (const Index position = positionOf(query, name); position != noIndex)
            return outputAt(query, position);
        origin.presence = outputOf(source.operands.front(), name, depth + 1).presence;
        origin.branches = query;
        return origin;
    }
    const Block& block = blocks[source.block];
    if (const Index position = m_names.find(scopedName(NameSpace::Output, source.block, name)); position != noIndex)
        return originOf(block.outputs[position].expression);
    Index found = noIndex;
    return block.opaque ? origin : originAmong(block.starred, name, found, depth);
}

/// The relation known to have the column, else the only one that may. If several may, `found` stays absent.
Origin Resolution::originAmong(const std::vector<Index>& candidates, Hash name, Index& found, int depth) const {
    const Origin unresolved{.presence = Presence::Maybe, .name = name, .hash = name};
    Origin origin;
    Index possible = noIndex;
    bool ambiguous = false;
    for (const Index candidate : candidates) {
        if (!mayTrace(depth))
            return unresolved;
        const Origin there = originIn(candidate, name, depth);
        if (there.presence == Presence::Yes) {
            found = candidate;
            return there;
        }
        if (there.presence == Presence::Maybe) {
            ambiguous = ambiguous || (possible != noIndex && relations[possible].owner != relations[candidate].owner);
            origin = possible == noIndex ? there : unresolved;
            possible = candidate;
        }
    }
    found = ambiguous ? noIndex : possible;
    return origin;
}

std::vector<Origin> Resolution::tableColumns(NodeId id) const {
    std::vector<Origin> found = originsOf(id);
    std::erase_if(found, [](const Origin& origin) { return origin.relation == noIndex; });
    return found;
}

std::vector<Origin> Resolution::originsOf(NodeId id) const {
    const ColumnRef* reference = column(id);
    const auto isTraced = [](const Origin& origin) {
        return origin.relation != noIndex || origin.definition != noNode;
    };
    if (!reference || (!isTraced(reference->origin) && reference->origin.branches == noIndex))
        return {};
    std::vector<Origin> found{reference->origin};
    for (std::size_t i = 0; i < found.size(); ++i) {
        const Origin whole = found[i];
        if (whole.branches == noIndex)
            continue;
        const Index position = positionOf(whole.branches, whole.name);
        for (const Index operand : queries[whole.branches].operands) {
            if (!mayTrace(0))
                break;
            const Index block = queries[operand].block;
            const bool byName = position == noIndex ||
                                (block != noIndex && blocks[block].firstStar <= static_cast<std::size_t>(position));
            Origin& origin = found.emplace_back(byName ? outputOf(operand, whole.name) : outputAt(operand, position));
            if (origin.spelling == noNode) {
                origin.spelling = whole.spelling;
                origin.part = whole.part;
            }
        }
    }
    std::erase_if(found, std::not_fn(isTraced));
    return found;
}

std::string Resolution::nameOf(const Origin& origin) const {
    return tree.nameOf(origin.spelling, origin.part, origin.part + 1);
}

} // namespace plumbline::sql
