#include "core/sql/parser/Parser.h"

namespace plumbline::sql {

bool Parser::atDml() const {
    return atAny({"insert", "upsert", "update", "delete", "merge"});
}

/// A query or DML, with the WITH that either may have.
NodeId Parser::dml() {
    if (at("with")) {
        const NodeId id = open(NodeKind::Query);
        add(id, with());
        return add(id, atDml() ? dml() : query());
    }
    switch (peek().hash) {
    case "insert"_w:
    case "upsert"_w: return insert(false);
    case "update"_w: return update();
    case "delete"_w: return deletion();
    case "merge"_w: return merge();
    default: return query();
    }
}

/// A leg of a multi-insert has no FROM and no set operation of its own.
NodeId Parser::insert(bool isLeg) {
    const Nested nested(*this);
    const NodeId id = leaf(NodeKind::Insert);
    skipBracketHints();
    if (accept("with", "schema"))
        expect("evolution");
    node(id).tag = mixed(node(id).tag, expectAny({"into", "overwrite"}));
    if (at("local", "directory") || (at("directory") && (at(TokenKind::String, 1) || at("using", 1)))) {
        for (; !atQuery() && !atEnd() && (!atAny({"map", "reduce"}) || at("keys", 1)); skip())
            node(id).tag = mixed(node(id).tag, peek().hash);
    } else {
        insertTarget(id);
    }
    if (isLeg && atAny({"select", "map", "reduce"})) {
        const NodeId leg = select();
        add(id, atQueryTail() ? queryTail(wrap(NodeKind::Query, leg)) : leg);
    } else if (!atEnd() || tokenAt(m_at - 1).hash != ")"_w || m_tree.dialect != Dialect::Impala) {
        add(id, query()); // Impala's `INSERT INTO t () PARTITION (p = 1)` has none
    }
    m_dmlType = tokenAt(node(id).firstToken).hash == "upsert"_w ? StatementType::Upsert : StatementType::Insert;
    return id;
}

void Parser::insertTarget(NodeId insert) {
    if (!at(".", 1))
        accept("table");
    add(insert, tableName(NodeKind::Target));
    for (;;) {
        if (accept("partition")) {
            const NodeId partition = open(NodeKind::Other, "partition"_w);
            expect("(");
            expressionList(partition);
            expect(")");
            add(insert, partition);
        } else if (accept("replace", "where") || accept("replace", "on")) {
            add(insert, wrap(NodeKind::Other, expression(), "replace"_w));
        } else if (accept("replace", "using") || (at("with", "(") && accept("with"))) {
            skipGroup();
        } else if (at("(") && !atQuery() && !at(")", 1)) {
            add(insert, nameList(open(NodeKind::Other)));
        } else if (at("[")) {
            skipBracketHints();
        } else if (at("as") && atName(1)) {
            advance(2);
        } else if (!acceptExistenceTest() && !accept("by", "name") && !accept("(", ")")) {
            return;
        }
    }
}

NodeId Parser::target() {
    const NodeId id = tableName(NodeKind::Target);
    tableModifiers();
    return add(id, tableAlias());
}

void Parser::assignments(NodeId parent) {
    do {
        const NodeId assignment = open(NodeKind::Assignment);
        add(assignment, dottedName(NodeKind::Name));
        expect("=");
        add(parent, add(assignment, expression()));
    } while (accept(","));
}

NodeId Parser::update() {
    const NodeId id = leaf(NodeKind::Update);
    add(id, target());
    expect("set");
    assignments(id);
    if (at("from"))
        add(id, from());
    if (at("where"))
        add(id, condition(NodeKind::Where));
    m_dmlType = StatementType::Update;
    return id;
}

/// Impala may leave out FROM, or name the target before a FROM with joins.
NodeId Parser::deletion() {
    const NodeId id = leaf(NodeKind::Delete);
    const bool plain = accept("from");
    add(id, target());
    if (!plain && at("from"))
        add(id, from());
    if (at("where"))
        add(id, condition(NodeKind::Where));
    m_dmlType = StatementType::Delete;
    return id;
}

NodeId Parser::merge() {
    const NodeId id = leaf(NodeKind::Merge);
    if (accept("with", "schema"))
        expect("evolution");
    expect("into");
    add(id, target());
    expect("using");
    add(id, relation());
    if (!at("on"))
        fail({"on"});
    add(id, condition(NodeKind::On));
    do
        add(id, whenClause());
    while (at("when"));
    m_dmlType = StatementType::Merge;
    return id;
}

NodeId Parser::whenClause() {
    const NodeId id = open(NodeKind::When);
    expect("when");
    WhenKind kind = accept("not") ? WhenKind::NotMatched : WhenKind::Matched;
    expect("matched");
    if (kind == WhenKind::NotMatched && accept("by") && expectAny({"source", "target"}) == "source"_w)
        kind = WhenKind::NotMatchedBySource;
    node(id).variant = static_cast<std::uint8_t>(kind);
    if (at("and"))
        add(id, condition(NodeKind::Where));
    expect("then");
    const Hash action = kind == WhenKind::NotMatched ? expectAny({"insert"}) : expectAny({"update", "delete"});
    node(id).tag = action;
    if (action == "insert"_w) {
        mergeInsert(id);
    } else if (action == "update"_w) {
        expect("set");
        if (at("*"))
            add(id, star(open(NodeKind::Star)));
        else
            assignments(id);
    }
    return close(id);
}

void Parser::mergeInsert(NodeId when) {
    if (at("*")) {
        add(when, star(open(NodeKind::Star)));
        return;
    }
    if (at("("))
        nameList(when);
    expect("values");
    const NodeId row = open(NodeKind::Row);
    expect("(");
    expressionList(row);
    expect(")");
    add(when, close(row));
}

} // namespace plumbline::sql
