#include "core/sql/parser/Parser.h"

#include <utility>

namespace plumbline::sql {

/// Tells common table expressions from `WITH SERDEPROPERTIES (…)` and other options.
bool Parser::atWith(std::size_t ahead) const {
    if (!at("with", ahead) || (!atWord(ahead + 1) && !at(TokenKind::String, ahead + 1)))
        return false;
    if (at("recursive", ahead + 1) && atName(ahead + 2))
        return true;
    if (at("(", ahead + 2) && atAny({"select", "values"}, ahead + 3))
        return true;
    const std::size_t afterName = at("(", ahead + 2) ? pastGroup(ahead + 2) : ahead + 2;
    return at("as", afterName) && at("(", afterName + 1) && !at(TokenKind::String, ahead + 3);
}

/// At a parenthesis, whether it holds a query and nothing else: `((SELECT 1) UNION …)` does, `((SELECT 1) + 2)` not.
bool Parser::atQuery(std::size_t ahead) const {
    for (int depth = 0; at("(", ahead) && depth <= maxNesting; ++depth) {
        if (!at("(", ++ahead))
            break;
        const std::size_t after = pastGroup(ahead);
        if (!atAny({")", "|>"}, after) && !atSetOperator(after) && !atQueryTail(after))
            return false;
    }
    switch (peek(ahead).hash) {
    case "select"_w: return true;
    case "from"_w: return atWord(ahead + 1) || at("(", ahead + 1);
    case "with"_w: return atWith(ahead);
    case "table"_w: return atName(ahead + 1);
    case "describe"_w:
    case "desc"_w: return ahead > 0 && atAny({"history", "detail"}, ahead + 1) && !atAny({",", ")"}, ahead + 2);
    case "values"_w: // also a column's name
        if (at(TokenKind::Word, ahead + 1))
            return atAny({"null", "true", "false", "interval"}, ahead + 1) ||
                   (!atAny({"in", "and", "or", "like", "not"}, ahead + 1) &&
                    (at("(", ahead + 2) || at(TokenKind::String, ahead + 2)));
        return atAny({"(", "-"}, ahead + 1) || (!at(TokenKind::Symbol, ahead + 1) && !at(TokenKind::End, ahead + 1));
    default: return false;
    }
}

bool Parser::atQueryTail(std::size_t ahead) const {
    switch (peek(ahead).hash) {
    case "order"_w:
    case "sort"_w:
    case "cluster"_w:
    case "distribute"_w: return at("by", ahead + 1);
    case "limit"_w: return !atAny({",", "from", ")"}, ahead + 1);
    case "offset"_w:
        return !atAny({",", ")"}, ahead + 1) && !at(TokenKind::End, ahead + 1) &&
               (!at(TokenKind::Word, ahead + 1) || at("(", ahead + 2));
    case "fetch"_w: return atAny({"first", "next"}, ahead + 1);
    case "window"_w: return atName(ahead + 1) && at("as", ahead + 2);
    default: return false;
    }
}

bool Parser::atSetOperator(std::size_t ahead) const {
    return atAny({"union", "intersect", "except", "minus"}, ahead) && !atAny({",", ")"}, ahead + 1);
}

NodeId Parser::query() {
    const Nested nested(*this);
    if (!at("with"))
        return queryBody();
    const NodeId id = open(NodeKind::Query);
    add(id, with());
    return add(id, queryBody());
}

NodeId Parser::parenthesisedQuery() {
    expect("(");
    const NodeId id = query();
    expect(")");
    return id;
}

NodeId Parser::with() {
    const NodeId id = leaf(NodeKind::With);
    if (at("recursive") && atName(1)) {
        advance();
        node(id).set(Flag::Recursive);
    }
    do {
        const NodeId cte = open(NodeKind::Cte);
        const NodeId alias = aliasName();
        add(cte, at("(") && !atQuery() ? nameList(alias) : alias);
        if (accept("max", "recursion"))
            advance(2);
        if (!at("("))
            expect("as");
        add(id, add(cte, parenthesisedQuery()));
    } while (accept(","));
    return id;
}

/// Set operations stay flat and in the order written. ORDER BY and LIMIT belong to the whole, unless another
/// operand follows them.
NodeId Parser::queryBody() {
    NodeId body = queryOperand();
    NodeId operation = noNode;
    while (atSetOperator() || atQueryTail()) {
        const NodeId tail = atQueryTail() ? queryTail(open(NodeKind::Query)) : noNode;
        if (!atSetOperator() && operation != noNode)
            body = add(std::exchange(operation, noNode), body);
        if (tail != noNode) {
            body = wrap(NodeKind::Query, body);
            adopt(body, tail);
        }
        if (!atSetOperator())
            break;
        operation = operation == noNode ? wrap(NodeKind::SetOperation, body) : add(operation, body);
        add(operation, setOperator());
        body = at("with") ? query() : queryOperand();
    }
    if (operation != noNode)
        body = add(operation, body);
    while (accept("|>"))
        body = pipe(body);
    return body;
}

NodeId Parser::queryOperand() {
    switch (peek().hash) {
    case "select"_w:
    case "map"_w:
    case "reduce"_w: return select();
    case "values"_w: return values();
    case "from"_w: return fromFirst();
    case "("_w: {
        const auto first = static_cast<std::uint32_t>(m_at);
        const NodeId id = parenthesisedQuery();
        node(id).firstToken = first;
        return close(id);
    }
    case "table"_w: {
        const NodeId from = leaf(NodeKind::From);
        return selectAllFrom(add(from, tableName(NodeKind::Table)));
    }
    case "describe"_w:
    case "desc"_w: return describedTable();
    default: break;
    }
    if (!at(TokenKind::Variable))
        fail(Text::tr("a query"));
    // A dbt macro may write a whole query.
    const NodeId id = leaf(NodeKind::Select);
    node(id).set(Flag::Implied);
    node(id).set(Flag::Opaque);
    return id;
}

/// A placeholder after a whole item or clause stands for more of them, of which nothing is known.
void Parser::skipPlaceholders() {
    while (at(TokenKind::Variable))
        advance();
}

/// Databricks lets `DESCRIBE HISTORY t` stand for a query.
NodeId Parser::describedTable() {
    const NodeId id = leaf(NodeKind::Select);
    node(id).set(Flag::Implied);
    node(id).set(Flag::Opaque);
    expectAny({"history", "detail"});
    return add(id, accept(TokenKind::String) ? noNode : tableName(NodeKind::Object));
}

NodeId Parser::setOperator() {
    const NodeId id = leaf(NodeKind::Operator);
    Hash tag = node(id).tag == "minus"_w ? "except"_w : node(id).tag;
    if (accept("all"))
        tag = tag == "union"_w ? "union all"_w : mixed(tag, "all"_w);
    else
        accept("distinct");
    node(id).tag = tag;
    return close(id);
}

NodeId Parser::queryTail(NodeId query) {
    while (atQueryTail()) {
        if (at("window")) {
            add(query, namedWindows());
        } else if (at("by", 1)) {
            const NodeId order = leaf(NodeKind::OrderBy);
            advance();
            add(query, sortList(order));
        } else {
            add(query, limit());
        }
        skipPlaceholders();
    }
    return query;
}

/// Hive allows the list in parentheses, directions and all.
bool Parser::atSortGroup() const {
    if (!at("(") || atQuery())
        return false;
    for (std::size_t ahead = 1; ahead < pastGroup(); ahead = at("(", ahead) ? pastGroup(ahead) : ahead + 1)
        if (atAny({"asc", "desc", "nulls"}, ahead) && atAny({",", ")", "nulls", "first", "last"}, ahead + 1))
            return true;
    return false;
}

NodeId Parser::sortList(NodeId parent) {
    do {
        const bool directed = atSortGroup() && accept("(");
        const Nested nested(*this);
        add(parent, directed ? sortList(open(NodeKind::Row)) : logical(NodeKind::Or));
        if (directed)
            expect(")");
        if (at("desc"))
            add(parent, leaf(NodeKind::Operator));
        else
            accept("asc");
        if (accept("nulls"))
            add(parent, close(open(NodeKind::Operator, expectAny({"first", "last"}))));
    } while (accept(","));
    return close(parent);
}

/// A Limit's last child is its number of rows.
NodeId Parser::limit() {
    const NodeId id = leaf(at("offset") ? NodeKind::Other : NodeKind::Limit);
    if (node(id).tag == "fetch"_w) {
        advance();
        if (!atAny({"row", "rows"}))
            add(id, unary());
        expectAny({"rows", "row"});
        expect("only");
    } else if (!accept("all")) {
        expressionList(id);
        acceptAny({"rows", "row"});
    }
    return close(id);
}

NodeId Parser::values() {
    const NodeId id = leaf(NodeKind::Values);
    const bool wasInValues = std::exchange(m_inValues, true);
    do {
        // Impala lets all the rows stand in one more pair of parentheses.
        const bool enclosed = m_tree.dialect == Dialect::Impala && at("(", "(") && !atQuery(1) &&
                              at(",", pastGroup(1)) && at("(", pastGroup(1) + 1) && accept("(");
        do {
            const NodeId row = expression();
            add(id, node(row).kind == NodeKind::Row ? row : wrap(NodeKind::Row, row));
        } while (enclosed && accept(","));
        if (enclosed) {
            queryTail(id);
            expect(")");
        }
    } while (accept(","));
    m_inValues = wasInValues;
    return add(id, tableAlias());
}

NodeId Parser::select(NodeId leadingFrom) {
    const NodeId id = leadingFrom == noNode ? open(NodeKind::Select) : wrap(NodeKind::Select, leadingFrom);
    if (!at("select") || (at("transform", 1) && at("(", 2) && atAny({"using", "row", "recordwriter"}, pastGroup(2))))
        return selectClauses(transform(id));
    advance();
    for (skipBracketHints(); atAny({"distinct", "all", "straight_join"}) && !atAny({",", "from"}, 1);)
        if (advance().hash == "distinct"_w)
            node(id).set(Flag::Distinct);
    return selectClauses(add(id, selectList()));
}

NodeId Parser::selectList() {
    const NodeId list = open(NodeKind::SelectList);
    do {
        const NodeId item = wrap(NodeKind::Item, expression());
        add(list, add(item, columnAlias()));
        skipPlaceholders();
    } while (accept(","));
    return list;
}

/// `SELECT TRANSFORM (…)`, `MAP …` or `REDUCE …`, which pass rows through a script.
NodeId Parser::transform(NodeId select) {
    node(select).set(Flag::Opaque);
    const NodeId script = open(NodeKind::Other, "transform"_w);
    accept("select");
    expectAny({"select", "transform", "map", "reduce"});
    expressionList(script);
    const auto skipFormat = [this] {
        while (at("row", "format") || atAny({"recordwriter", "recordreader"})) {
            advance(2);
            while (at(TokenKind::String) || at("serdeproperties", "(") || at("defined", "as") || at("map", "keys") ||
                   atAny({"delimited", "serde", "with", "fields", "collection", "items", "lines", "terminated",
                          "escaped", "by", "null", "("}))
                advance(at("(") ? pastGroup() : (atAny({"defined", "map"}) ? 2 : 1));
        }
    };
    skipFormat();
    expect("using");
    add(script, operand());
    if (accept("as")) {
        const bool enclosed = accept("(");
        do {
            add(script, name());
            if (atBareAlias() && !atAny({"row", "recordreader"}))
                add(script, dataType());
        } while (accept(","));
        if (enclosed)
            expect(")");
    }
    skipFormat();
    return add(select, script);
}

NodeId Parser::selectClauses(NodeId select) {
    if (at("from") && m_tree.child(select, NodeKind::From) == noNode)
        add(select, from());
    while (at("lateral", "view"))
        add(select, lateralView());
    while (at(TokenKind::Variable) && (at("where", 1) || at(TokenKind::Variable, 1)))
        advance();
    if (at("where")) {
        add(select, condition(NodeKind::Where));
    } else if (at(TokenKind::Variable)) { // it may be a WHERE
        const NodeId where = open(NodeKind::Where);
        add(select, add(where, leaf(NodeKind::Variable)));
    }
    if (at("group"))
        add(select, groupBy());
    skipPlaceholders();
    if (at("having"))
        add(select, condition(NodeKind::Having));
    while (at("qualify") || (at("window") && atQueryTail()))
        add(select, at("window") ? namedWindows() : condition(NodeKind::Qualify));
    return select;
}

NodeId Parser::condition(NodeKind kind) {
    const NodeId id = open(kind);
    advance();
    NodeId tested = expression();
    // As in `WHERE 1 = 1 ${more}`, a variable may stand for further conditions.
    if (at(TokenKind::Variable) && node(tested).kind != NodeKind::And)
        tested = wrap(NodeKind::And, tested);
    while (at(TokenKind::Variable))
        add(tested, leaf(NodeKind::Variable));
    return add(id, tested);
}

NodeId Parser::groupBy() {
    const NodeId id = open(NodeKind::GroupBy);
    advance();
    expect("by");
    if (at("all") && !atAny({"(", ",", "."}, 1)) {
        node(id).tag = advance().hash;
        return close(id);
    }
    do
        add(id, groupingItem());
    while (accept(",") || at("grouping", "sets"));
    if (at("with") && atAny({"rollup", "cube"}, 1)) {
        advance();
        add(id, leaf(NodeKind::Grouping));
    }
    return at("grouping", "sets") ? add(id, groupingItem()) : id;
}

NodeId Parser::groupingItem() {
    const Nested nested(*this);
    if (at("(", ")")) {
        const NodeId empty = leaf(NodeKind::Row);
        advance();
        return close(empty);
    }
    if (!at("grouping", "sets") && !(atAny({"rollup", "cube"}) && at("(", 1)))
        return logical(NodeKind::Or);
    const NodeId id = leaf(NodeKind::Grouping);
    accept("sets");
    expect("(");
    do
        add(id, groupingItem());
    while (accept(","));
    expect(")");
    return close(id);
}

NodeId Parser::namedWindows() {
    const NodeId id = leaf(NodeKind::Other);
    do {
        add(id, name());
        expect("as");
        add(id, window());
    } while (accept(","));
    return id;
}

NodeId Parser::selectAllFrom(NodeId from) {
    const NodeId item = wrap(NodeKind::Item, open(NodeKind::Star));
    const NodeId id = wrap(NodeKind::Select, from);
    node(id).set(Flag::Implied);
    return add(id, wrap(NodeKind::SelectList, item));
}

/// Hive's `FROM t SELECT …` and `FROM t INSERT … INSERT …`, and the `FROM t` that starts a pipe.
NodeId Parser::fromFirst() {
    const NodeId source = from();
    if (atAny({"select", "map", "reduce"}))
        return select(source);
    if (!at("insert"))
        return selectAllFrom(source);
    const NodeId id = wrap(NodeKind::MultiInsert, source);
    while (at("insert"))
        add(id, insert(true));
    return id;
}

} // namespace plumbline::sql
