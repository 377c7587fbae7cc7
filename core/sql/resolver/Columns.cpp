#include "core/sql/resolver/Resolver.h"

#include <algorithm>

namespace plumbline::sql {

bool isAggregate(const Node& node) {
    static const KeyMap aggregates = [] {
        constexpr std::string_view names =
            "any_value approx_count_distinct approx_percentile approx_top_k appx_median array_agg avg bit_and bit_or "
            "bit_xor bitmap_construct_agg bitmap_or_agg bool_and bool_or collect_list collect_set compute_stats "
            "context_ngrams corr count count_if count_min_sketch covar_pop covar_samp distinctpc distinctpcsa "
            "ds_hll_sketch ds_hll_union ds_kll_sketch ds_theta_sketch every first first_value group_concat "
            "histogram_numeric hll_sketch_agg hll_union_agg kurtosis last last_value listagg max max_by mean median "
            "min min_by mode ndv ngrams percentile percentile_approx percentile_cont percentile_disc regr_avgx "
            "regr_avgy regr_count regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy sampled_ndv skewness "
            "std stddev stddev_pop stddev_samp string_agg sum try_avg try_sum var_pop var_samp variance variance_pop "
            "variance_samp";
        KeyMap map;
        for (const std::string_view name : split(names, ' '))
            map.insert(wordHash(name));
        return map;
    }();
    return node.kind == NodeKind::Call && aggregates.find(node.tag) != noIndex;
}

/// Any node outside a FROM. Gives its hash.
Hash Resolver::expression(NodeId id, Place place) {
    const Node& node = m_tree[id];
    Hash hash = 0;
    switch (node.kind) {
    case NodeKind::Column: hash = column(id, place); break;
    case NodeKind::Lambda: hash = lambda(id, place); break;
    case NodeKind::Query:
    case NodeKind::SetOperation:
    case NodeKind::Select:
    case NodeKind::Values: query(id, place); return m_out.hashes[id];
    case NodeKind::Update:
    case NodeKind::Delete:
    case NodeKind::Merge: hash = dml(id, place); break;
    case NodeKind::MultiInsert: hash = multiInsert(id, place); break;
    case NodeKind::Target:
    case NodeKind::Object:
        if (node.parts > 0)
            mention(id);
        return m_out.hashes[id];
    case NodeKind::Name: hash = m_tree.lastPart(id); break;
    case NodeKind::Subquery:
        if (Conjunct* conjunct = openConjunct(place.block))
            conjunct->hasSubquery = true;
        hash = expression(node.firstChild, {.block = place.block});
        if (!m_tree[node.firstChild].has(Flag::Implied))
            m_out.subqueries.push_back(id);
        break;
    default: hash = children(id, place);
    }
    if (node.kind == NodeKind::Case)
        m_out.cases.push_back(id);
    else if (isAggregate(node) && m_tree.child(id, NodeKind::Over) == noNode)
        ++m_aggregates;
    else if (Conjunct* conjunct = node.kind == NodeKind::Variable ? openConjunct(place.block) : nullptr)
        conjunct->hasVariable = true;
    m_out.hashes[id] = hash;
    return hash;
}

Hash Resolver::children(NodeId id, Place place) {
    const Node& node = m_tree[id];
    Hash hash = mixed(node.tag, static_cast<Hash>(node.kind) << 16U | Hash{node.flags} << 8U | node.variant);
    for (const NodeId child : m_tree.children(id))
        if (m_tree[child].kind != NodeKind::Alias)
            hash = mixed(hash, expression(child, place));
    return hash;
}

Hash Resolver::lambda(NodeId id, Place place) {
    const NodeId body = m_tree[id].lastChild;
    const auto count = [&](int change) {
        for (NodeId name = m_tree[id].firstChild; name != body; name = m_tree[name].next)
            m_out.m_names[scopedName(NameSpace::Parameter, 0, m_tree.part(name, 0))] += change;
    };
    count(1);
    ++m_lambdas;
    const Hash hash = children(id, place);
    --m_lambdas;
    count(-1);
    return hash;
}

Conjunct* Resolver::openConjunct(Index block) {
    const Index scope = block == noIndex ? noIndex : blockAt(block).scope;
    return scope != noIndex && m_progress[scope].inConjunct ? &blockAt(scope).conjuncts.back() : nullptr;
}

Hash Resolver::conditions(NodeId clause, Place place, const JoinSides& join) {
    const NodeId condition = m_tree[clause].firstChild;
    const NodeKind kind = m_tree[clause].kind;
    const Index scope = blockAt(place.block).scope;
    if (kind == NodeKind::Where)
        m_out.whereClauses.push_back(clause);
    auto hash = static_cast<Hash>(kind);
    const bool several = m_tree[condition].kind == NodeKind::And;
    for (const NodeId id : m_tree.children(several ? condition : clause)) {
        blockAt(scope).conjuncts.push_back({.node = id, .clause = kind, .join = join});
        m_progress[scope].inConjunct = true;
        hash = mixed(hash, expression(id, place));
        m_progress[scope].inConjunct = false;
        classify(blockAt(scope).conjuncts.back(), blockAt(scope));
    }
    return hash;
}

void Resolver::classify(Conjunct& conjunct, const Block& block) const {
    sortUnique(conjunct.links);
    std::vector<Hash> unresolved;
    Index owner = noIndex;
    bool joins = false;
    for (const NodeId id : conjunct.columns) {
        const ColumnRef& reference = *m_out.column(id);
        if (reference.relation == noIndex) {
            unresolved.push_back(m_tree.part(id, reference.part));
        } else {
            const Index other = std::exchange(owner, m_out.relations[reference.relation].owner);
            joins = joins || (other != noIndex && other != owner);
        }
    }
    sortUnique(unresolved);
    conjunct.unresolved = unresolved.size();

    const Node& node = m_tree[conjunct.node];
    if (!unresolved.empty() && !block.joins.empty() && node.kind == NodeKind::Test &&
        (node.tag == "="_w || node.tag == "<=>"_w)) {
        const std::uint32_t leftEnd = m_tree[node.firstChild].lastToken;
        joins = joins ||
                (m_tree[conjunct.columns.front()].name <= leftEnd && m_tree[conjunct.columns.back()].name > leftEnd);
    }
    const bool afterGrouping = conjunct.clause == NodeKind::Having || conjunct.clause == NodeKind::Qualify;
    if (joins && !afterGrouping)
        conjunct.role = Conjunct::Role::Join;
    else if (afterGrouping || !conjunct.columns.empty() || conjunct.hasSubquery || conjunct.hasVariable)
        conjunct.role = Conjunct::Role::Filter;
}

/// The relation of `scope` that the first of `parts` parts name, as `t`, `db.t` or `catalog.db.t`.
Index Resolver::qualifiedRelation(NodeId id, int parts, Index scope, std::uint8_t& used) const {
    for (int count = 1; count <= std::min(parts, 3); ++count) {
        const Hash last = m_tree.part(id, count - 1);
        const Hash name = count == 1 ? last : mixed(m_tree.part(id, count - 2), last);
        Index relation = m_out.m_names.find(scopedName(NameSpace::Alias, scope, name));
        if (count == 1 && parts > 1) // `sales.sales.id` starts with a database
            if (m_out.m_names.find(scopedName(NameSpace::Alias, scope, mixed(last, m_tree.part(id, 1)))) != noIndex)
                relation = noIndex;
        if (relation != noIndex) {
            used = static_cast<std::uint8_t>(count);
            return relation;
        }
    }
    return noIndex;
}

Hash Resolver::column(NodeId id, Place place) {
    const int parts = m_tree[id].parts;
    if (m_lambdas > 0 && m_out.m_names.find(scopedName(NameSpace::Parameter, 0, m_tree.part(id, 0))) != noIndex)
        return m_tree.lastPart(id);
    ColumnRef reference;
    bool visible = true;
    for (Index block = parts > 1 ? place.block : noIndex; block != noIndex && reference.relation == noIndex;
         block = blockAt(block).enclosing) {
        if (std::exchange(visible, blockAt(block).seesEnclosing))
            reference.relation = qualifiedRelation(id, parts - 1, blockAt(block).scope, reference.part);
    }
    const Hash name = m_tree.part(id, reference.part);
    if (reference.relation != noIndex)
        reference.origin = m_out.originIn(reference.relation, name);
    else
        reference = unqualified(name, place);
    if (reference.origin.hash == 0)
        reference.origin.hash = name;
    if (reference.origin.spelling == noNode) {
        reference.origin.spelling = id;
        reference.origin.part = reference.part;
    }
    m_out.m_columnOfNode[id] = static_cast<Index>(m_out.m_columns.size());
    m_out.m_columns.push_back(reference);
    noteUse(id, reference, place);

    Hash hash = reference.origin.hash;
    for (int field = reference.part + 1; field < parts; ++field)
        hash = mixed(hash, m_tree.part(id, field));
    return hash;
}

ColumnRef Resolver::unqualified(Hash name, Place place) {
    if (place.block == noIndex)
        return {};
    ColumnRef reference = inBlock(name, blockAt(place.block).scope);
    const bool outputWins =
        place.outputs == Place::Outputs::First || reference.origin.presence == Origin::Presence::No ||
        (place.outputs != Place::Outputs::Hidden && reference.origin.presence != Origin::Presence::Yes);
    const Index output = outputWins ? m_out.m_names.find(scopedName(NameSpace::Output, place.block, name)) : noIndex;
    if (output != noIndex) {
        const NodeId named = blockAt(place.block).outputs[output].expression;
        const ColumnRef* plain = m_out.column(named);
        return {.relation = plain ? plain->relation : noIndex, .origin = m_out.originOf(named)};
    }
    for (Index block = place.block; reference.origin.presence == Origin::Presence::No;) {
        const bool visible = blockAt(block).seesEnclosing;
        block = blockAt(block).enclosing;
        if (block == noIndex)
            break;
        if (visible)
            reference = inBlock(name, blockAt(block).scope);
    }
    return reference;
}

ColumnRef Resolver::inBlock(Hash name, Index scope) {
    ColumnRef reference;
    reference.origin = m_out.originAmong(blockAt(scope).relations, name, reference.relation, 0);
    return reference;
}

/// Tells the conjunct that the column belongs to. To a subquery's own conjunct, an outer column is a constant.
void Resolver::noteUse(NodeId id, const ColumnRef& reference, Place place) {
    if (place.block == noIndex)
        return;
    const Index scope = blockAt(place.block).scope;
    const Index home = reference.relation == noIndex ? scope : m_out.relations[reference.relation].block;
    if (reference.relation != noIndex)
        m_progress[home].lastUsed = reference.relation;
    if (Conjunct* own = home != scope ? openConjunct(scope) : nullptr)
        own->correlated = true;
    Conjunct* conjunct = openConjunct(home);
    if (conjunct && home == scope)
        conjunct->columns.push_back(id);
    if (conjunct && reference.relation != noIndex)
        conjunct->links.push_back(m_out.relations[reference.relation].owner);
}

} // namespace plumbline::sql
