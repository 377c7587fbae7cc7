#pragma once

#include "core/sql/Tree.h"

namespace plumbline::sql {

/// A keyword or symbol of the grammar, hashed when it is compiled.
struct Keyword {
    consteval Keyword(const char* spelling) : hash(wordHash(spelling)), text(spelling) {}
    Hash hash;
    const char* text;
};

/// A cursor over a statement's tokens, and the tree that grows from them. A fault is thrown as a SyntaxError.
class TreeBuilder {
protected:
    /// Counts one level of nesting while it lives.
    class Nested {
    public:
        explicit Nested(TreeBuilder& builder);
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;
        ~Nested() { --m_builder.m_depth; }

    private:
        TreeBuilder& m_builder;
    };

    TreeBuilder(std::string_view text, Dialect dialect);

    [[nodiscard]] const Token& tokenAt(std::size_t index) const { return m_tree.tokens[std::min(index, m_end)]; }
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const { return tokenAt(m_at + ahead); }
    [[nodiscard]] bool atEnd() const { return m_at >= m_end; }
    [[nodiscard]] bool at(Keyword keyword, std::size_t ahead = 0) const { return peek(ahead).hash == keyword.hash; }
    [[nodiscard]] bool at(TokenKind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    [[nodiscard]] bool at(Keyword first, Keyword second) const { return at(first) && at(second, 1); }
    [[nodiscard]] bool atAny(std::initializer_list<Keyword> keywords, std::size_t ahead = 0) const;
    /// How far ahead the token after the parenthesis that closes the one at `ahead` is.
    [[nodiscard]] std::size_t pastGroup(std::size_t ahead = 0) const;

    const Token& advance(std::size_t tokens = 1);
    bool accept(Keyword keyword);
    bool accept(TokenKind kind);
    bool accept(Keyword first, Keyword second);
    bool acceptAny(std::initializer_list<Keyword> keywords);
    void expect(Keyword keyword);
    /// Gives the hash of the one that was there.
    Hash expectAny(std::initializer_list<Keyword> keywords);
    void expectString();
    /// Skips one token, or all from an opening parenthesis to its closing one.
    void skip();
    void skipGroup();

    [[noreturn]] void fail(Text expected) const;
    [[noreturn]] void fail(std::initializer_list<Keyword> expected) const;

    Node& node(NodeId id) { return m_tree.nodes[id]; }
    /// A node that starts at the next token.
    NodeId open(NodeKind kind, Hash tag = 0);
    /// A node that starts with `first`, its first child.
    NodeId wrap(NodeKind kind, NodeId first, Hash tag = 0);
    /// A node for the next token, which it takes.
    NodeId leaf(NodeKind kind);
    /// Adds `child` unless it is `noNode`, and ends `parent` at the last token taken. Gives `parent`.
    NodeId add(NodeId parent, NodeId child);
    NodeId close(NodeId id) { return add(id, noNode); }
    /// Moves all the children of `donor` to the end of `parent`'s.
    void adopt(NodeId parent, NodeId donor);

    Tree m_tree;
    std::size_t m_at = 0;

private:
    [[noreturn]] void failExpecting(Message expected) const;
    [[noreturn]] void failTooDeep() const;
    [[noreturn]] void raise(Message message) const;

    std::size_t m_end = 0;
    std::vector<std::uint32_t> m_closers; ///< for each opening parenthesis, the index of its closing one
    int m_depth = 0;
};

} // namespace plumbline::sql
