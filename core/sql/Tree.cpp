#include "core/sql/Tree.h"

#include <algorithm>

namespace plumbline::sql {

NodeId Tree::child(NodeId parent, NodeKind kind) const {
    for (const NodeId id : children(parent))
        if (nodes[id].kind == kind)
            return id;
    return noNode;
}

std::size_t Tree::childCount(NodeId parent) const {
    std::size_t count = 0;
    for (NodeId id = nodes[parent].firstChild; id != noNode; id = nodes[id].next)
        ++count;
    return count;
}

bool Tree::isQuery(NodeId id) const {
    const NodeKind kind = nodes[id].kind;
    return kind == NodeKind::Query || kind == NodeKind::SetOperation || kind == NodeKind::Select ||
           kind == NodeKind::Values;
}

TextSpan Tree::span(NodeId id) const {
    return {tokens[nodes[id].firstToken].begin, tokens[nodes[id].lastToken].end};
}

std::string_view Tree::written(NodeId id) const {
    const auto [begin, end] = span(id);
    return text.substr(begin, end - begin);
}

Hash Tree::part(NodeId id, int part) const {
    const Token& token = partToken(id, part);
    return token.kind == TokenKind::String ? wordHash(stringText(token, text)) : token.name();
}

std::string Tree::nameOf(NodeId id, int from, int to) const {
    std::string name;
    for (int part = from; part < std::min<int>(to, nodes[id].parts); ++part) {
        if (part > from)
            name += '.';
        name += nameText(partToken(id, part), text);
    }
    return name;
}

std::string qualified(std::string table, std::string_view database) {
    // A name that is one variable may well hold its own database.
    const bool variable = table.find('{') <= (table.starts_with('$') ? 1U : 0U) && table.find('}') + 2 >= table.size();
    if (database.empty() || variable || table.contains('.'))
        return table;
    return lowered(database) + '.' + table;
}

bool isDeltaPath(std::string_view table) {
    return table.starts_with("delta.") && table.contains('/');
}

std::optional<SyntaxError> findSyntaxError(std::string_view text, Dialect dialect) {
    auto tree = parse(text, dialect);
    return tree ? std::nullopt : std::optional(std::move(tree.error()));
}

std::optional<TableFacts> declaredFacts(std::string_view text, Dialect dialect, std::string_view database,
                                        std::optional<TableFormat> defaultFormat) {
    const Hash first = Lexer(text, dialect).nextSkippingComments().hash;
    if (first != "create"_w && first != "replace"_w && first != "alter"_w && first != "convert"_w)
        return std::nullopt;
    auto tree = parse(text, dialect);
    if (!tree || !tree->declared)
        return std::nullopt;
    tree->declared->name = qualified(std::move(tree->declared->name), database);
    if (!tree->declared->format)
        tree->declared->format = defaultFormat;
    return std::move(tree->declared);
}

} // namespace plumbline::sql
