#include "core/sql/parser/Parser.h"

namespace plumbline::sql {

/// One operator after Spark's `|>`. Filters and joins extend a plain `FROM t`; the rest read it as an unnamed view.
NodeId Parser::pipe(NodeId input) {
    if (atQueryTail())
        return queryTail(wrap(NodeKind::Query, input));
    if (atSetOperator()) {
        const NodeId operation = wrap(NodeKind::SetOperation, input);
        add(operation, setOperator());
        return add(operation, queryOperand());
    }
    NodeId select = input;
    if (!node(input).has(Flag::Implied) || at("as")) {
        const NodeId view = wrap(NodeKind::View, input);
        node(view).set(Flag::Implied);
        if (at("as"))
            return selectAllFrom(wrap(NodeKind::From, add(view, tableAlias())));
        select = selectAllFrom(wrap(NodeKind::From, view));
    }
    if (at("where"))
        return add(select, condition(NodeKind::Where));
    if (at("tablesample")) {
        tableModifiers();
    } else if (atJoin() || atAny({"pivot", "unpivot"})) {
        const NodeId source = joins(node(select).firstChild);
        node(select).height = std::max(node(select).height, node(source).height + 1);
    } else {
        pipeProjection(select);
    }
    return close(select);
}

/// Replaces or extends the `*` of `select`.
NodeId Parser::pipeProjection(NodeId select) {
    const Hash word = expectAny({"select", "where", "extend", "set", "drop", "aggregate", "join", "order", "limit"});
    const NodeId list = m_tree.child(select, NodeKind::SelectList);
    node(select).flags = 0;
    if (word == "select"_w || word == "aggregate"_w)
        node(list).firstChild = node(list).lastChild = noNode;
    if (word == "select"_w && accept("distinct"))
        node(select).set(Flag::Distinct);
    if (!at("group", "by"))
        adopt(list, selectList());
    node(select).height = std::max(node(select).height, node(list).height + 1);
    if (word != "select"_w && word != "extend"_w)
        node(select).set(Flag::Opaque);
    if (word == "aggregate"_w && accept("group", "by")) {
        const NodeId group = open(NodeKind::GroupBy);
        do {
            add(group, groupingItem());
            columnAlias();
        } while (accept(","));
        add(select, group);
    }
    return select;
}

} // namespace plumbline::sql
