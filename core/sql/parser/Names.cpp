#include "core/sql/parser/Parser.h"

namespace plumbline::sql {

/// Anything that can be a name where nothing else can stand, such as after a dot or AS.
bool Parser::atWord(std::size_t ahead) const {
    const Token& token = peek(ahead);
    if (token.kind == TokenKind::Number)
        return isLetter(m_tree.text[token.end - 1]) && !token.in(m_tree.text).contains('.');
    return token.kind <= TokenKind::Variable || (token.kind == TokenKind::String && m_tree.text[token.begin] == '"');
}

/// Spark lets nearly every keyword be a name, so only those that would hide a mistake are reserved.
bool Parser::atName(std::size_t ahead) const {
    switch (peek(ahead).hash) {
    case "select"_w:
    case "from"_w:
    case "where"_w:
    case "having"_w:
    case "union"_w:
    case "join"_w:
    case "on"_w:
    case "as"_w:
    case "and"_w:
    case "or"_w:
    case "when"_w:
    case "then"_w:
    case "else"_w: return false;
    case "group"_w:
    case "order"_w: return !at("by", ahead + 1);
    default: return atWord(ahead);
    }
}

/// Whether a word is an alias without AS, and not the start of what follows.
bool Parser::atBareAlias(std::size_t ahead) const {
    if (!atName(ahead))
        return false;
    switch (peek(ahead).hash) {
    case "using"_w:
    case "set"_w:
    case "insert"_w:
    case "into"_w:
    case "with"_w:
    case "for"_w:
    case "lateral"_w:
    case "tablesample"_w:
    case "qualify"_w:
    case "not"_w:
    case "is"_w:
    case "in"_w:
    case "by"_w:
    case "between"_w:
    case "create"_w: return false;
    case "watermark"_w: return !at("delay", ahead + 2);
    case "pivot"_w:
    case "unpivot"_w: return !atAny({"(", "include", "exclude"}, ahead + 1);
    case "map"_w:
    case "reduce"_w: return !atName(ahead + 1) || !atAny({",", ".", "using", "("}, ahead + 2);
    default: return !atJoin(ahead) && !atQueryTail(ahead) && !atSetOperator(ahead);
    }
}

NodeId Parser::name(NodeKind kind) {
    if (!atWord())
        fail(Text::tr("a name"));
    const NodeId id = open(kind);
    node(id).parts = 1;
    advance();
    return id;
}

NodeId Parser::dottedName(NodeKind kind) {
    if (!atName() && !at(".", 1))
        fail(Text::tr("a name"));
    const NodeId id = name(kind);
    for (; at(".") && atWord(1) && node(id).parts < UINT8_MAX; advance(2))
        ++node(id).parts;
    return close(id);
}

/// Spark's `IDENTIFIER('t')` is named by its string, and has no name if that is worked out at run time.
NodeId Parser::tableName(NodeKind kind) {
    if (!at("identifier", "(")) {
        if (!atName() && !at(".", 1))
            fail(Text::tr("a table name"));
        return dottedName(kind);
    }
    const NodeId id = open(kind);
    if (at(TokenKind::String, 2) && at(")", 3)) {
        node(id).name += 2;
        node(id).parts = 1;
    }
    advance();
    skipGroup();
    return close(id);
}

NodeId Parser::nameList(NodeId parent) {
    expect("(");
    do {
        add(parent, dottedName(NodeKind::Name));
        if (accept("comment"))
            expectString();
    } while (accept(","));
    expect(")");
    return close(parent);
}

/// Impala lets any alias be a string.
NodeId Parser::aliasName() {
    if (!at(TokenKind::String))
        return name(NodeKind::Alias);
    const NodeId alias = leaf(NodeKind::Alias);
    node(alias).parts = 1;
    return alias;
}

NodeId Parser::columnAlias() {
    if (!accept("as") && !atBareAlias() && !at(TokenKind::String) && !(at("(") && atName(1) && at(",", 2)))
        return noNode;
    return at("(") ? nameList(open(NodeKind::Alias)) : aliasName();
}

NodeId Parser::tableAlias() {
    // As in `FROM t {where}`, a placeholder that ends the FROM is more likely a clause than an alias.
    if (at(TokenKind::Variable) &&
        (at(TokenKind::End, 1) || atAny({")", "group"}, 1) || atQueryTail(1) || atSetOperator(1)))
        return noNode;
    if (at("as") ? atQuery(1) : !atBareAlias() && !at(TokenKind::String))
        return noNode;
    if (accept("as") && at("("))
        return nameList(open(NodeKind::Alias));
    const NodeId alias = aliasName();
    return at("(") && !atQuery() ? nameList(alias) : alias;
}

NodeId Parser::dataType() {
    const Nested nested(*this);
    if (!atName())
        fail(Text::tr("a type"));
    const NodeId type = leaf(NodeKind::Other);
    const Hash word = node(type).tag;
    if (word == "interval"_w && atUnit())
        return units(type);
    if (word == "array"_w || word == "map"_w || word == "struct"_w || word == "uniontype"_w) {
        if (!accept("<>") && accept("<") && !accept(">"))
            typeArguments(type);
        return close(type);
    }
    acceptAny({"precision", "varying"});
    if (accept("(")) {
        do
            add(type, unary());
        while (accept(","));
        expect(")");
    }
    if (atAny({"with", "without"}) && atAny({"local", "time"}, 1)) {
        advance();
        accept("local");
        expect("time");
        expect("zone");
    }
    if (accept("collate"))
        add(type, dottedName(NodeKind::Name));
    return close(type);
}

void Parser::typeArguments(NodeId type) {
    do {
        if (node(type).tag == "struct"_w) {
            add(type, name());
            accept(":");
        }
        add(type, dataType());
        accept("not", "null");
        if (accept("comment"))
            expectString();
    } while (accept(","));
    expect(">");
}

/// Impala's `[SHUFFLE]` and the like.
void Parser::skipBracketHints() {
    if (!accept("["))
        return;
    while (at(TokenKind::Word) || at(",") || at("("))
        skip();
    expect("]");
}

} // namespace plumbline::sql
