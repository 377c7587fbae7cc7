#pragma once

#include "core/sql/StatementType.h"
#include "core/sql/Syntax.h"

#include <expected>

namespace plumbline::sql {

/// An index into a tree's nodes.
using NodeId = std::uint32_t;
inline constexpr NodeId noNode = 0;

/// The comments give a node's children. A "query" is a Query, SetOperation, Select or Values.
enum class NodeKind : std::uint8_t {
    Other, ///< anything that no rule looks at, told apart by its tag; it may hold expressions and queries
    Name,
    Alias, ///< Names of columns

    Insert,      ///< Target unless it writes a directory, query
    MultiInsert, ///< From, Inserts
    Update,      ///< Target, Assignments, From, Where
    Delete,      ///< Target, From, Where
    Merge,       ///< Target, a FROM item, On, Whens
    When,        ///< Where, then Assignments, a Star, or Names and a Row; the tag is its action
    Assignment,  ///< Name, expression
    Target,      ///< a table that is written: Alias
    Object,      ///< a table that DDL names

    Query,        ///< With, a query or DML, OrderBy, Limit
    With,         ///< Ctes
    Cte,          ///< Alias, query
    SetOperation, ///< queries with an Operator between each two
    Operator,
    Values, ///< Rows
    Select, ///< SelectList, From, Where, GroupBy, Having, Qualify
    SelectList,
    Item, ///< expression, Alias
    Where,
    GroupBy,
    Having,
    Qualify,
    OrderBy, ///< SORT, CLUSTER and DISTRIBUTE BY too
    Limit,

    From,     ///< flat and in the order written: items, Joins, Ons, Usings, Pivots; a join in parentheses is a From
    Table,    ///< Alias
    View,     ///< query, Alias
    Function, ///< Call, Alias
    Join,
    On,
    Using, ///< Names
    Pivot,

    Column,
    Star,
    Literal,
    Variable,
    Call, ///< arguments, Over
    Over, ///< PartitionBy, the rest of the window
    PartitionBy,
    Grouping, ///< ROLLUP, CUBE or GROUPING SETS
    Case,
    And,
    Or,
    Not,
    Test,  ///< a comparison, IN, BETWEEN, LIKE or IS: what is tested, then the other operands
    Chain, ///< operands of one precedence with an Operator between each two
    Row,
    Subquery, ///< query
    Lambda,   ///< Names, expression
};

enum class JoinKind : std::uint8_t { Comma, Inner, Cross, Left, Right, Full, Semi, Anti };
enum class WhenKind : std::uint8_t { Matched, NotMatched, NotMatchedBySource };

enum class Flag : std::uint8_t {
    Distinct = 1,   ///< Select
    Negated = 2,    ///< Test
    Natural = 4,    ///< Join
    Lateral = 8,    ///< View, Function
    Recursive = 16, ///< With
    Implied = 32,   ///< a View or Select that stands for a pipe or for `TABLE t`, and was not written
    Opaque = 64,    ///< a Select whose columns cannot be told from the text
};

struct Node {
    NodeKind kind = NodeKind::Other;
    std::uint8_t flags = 0;
    std::uint8_t variant = 0; ///< a JoinKind, a WhenKind, or a Chain's precedence
    std::uint8_t parts = 0;   ///< of its dotted name, which starts at the token `name`
    std::uint32_t height = 1;
    std::uint32_t name = 0;
    std::uint32_t firstToken = 0; ///< parentheses around it included
    std::uint32_t lastToken = 0;
    NodeId firstChild = noNode;
    NodeId lastChild = noNode;
    NodeId next = noNode;
    Hash tag = 0; ///< its operator, function or value

    [[nodiscard]] bool has(Flag flag) const { return (flags & static_cast<std::uint8_t>(flag)) != 0; }
    void set(Flag flag) { flags |= static_cast<std::uint8_t>(flag); }
};

/// One statement. It refers to its text, which must outlive it.
struct Tree {
    struct Children {
        const Node* nodes;
        NodeId id;
        NodeId operator*() const { return id; }
        void operator++() { id = nodes[id].next; }
        bool operator!=(const Children& other) const { return id != other.id; }
        [[nodiscard]] Children begin() const { return *this; }
        [[nodiscard]] Children end() const { return {nodes, noNode}; }
    };

    std::string_view text;
    Dialect dialect = Dialect::Hive;
    std::vector<Token> tokens; ///< without comments; the last is `End`
    std::vector<Node> nodes;
    NodeId root = noNode;
    StatementType type = StatementType::Other;
    std::optional<TableFacts> declared; ///< by a CREATE TABLE or a change of format, under the name as written

    const Node& operator[](NodeId id) const { return nodes[id]; }
    [[nodiscard]] Children children(NodeId id) const { return {nodes.data(), nodes[id].firstChild}; }
    /// The first of that kind, or `noNode`.
    [[nodiscard]] NodeId child(NodeId parent, NodeKind kind) const;
    [[nodiscard]] std::size_t childCount(NodeId parent) const;
    [[nodiscard]] bool isQuery(NodeId id) const;

    [[nodiscard]] TextSpan span(NodeId id) const;
    [[nodiscard]] std::string_view written(NodeId id) const;

    [[nodiscard]] const Token& partToken(NodeId id, int part) const { return tokens[nodes[id].name + 2 * part]; }
    /// The `wordHash` of one part of a node's name.
    [[nodiscard]] Hash part(NodeId id, int part) const;
    [[nodiscard]] Hash lastPart(NodeId id) const { return part(id, nodes[id].parts - 1); }
    /// Parts `from` up to but not including `to`, in lower case and unquoted.
    [[nodiscard]] std::string nameOf(NodeId id, int from = 0, int to = UINT8_MAX) const;
};

/// Reads one statement of any of the three dialects; `dialect` settles only where they disagree.
std::expected<Tree, SyntaxError> parse(std::string_view text, Dialect dialect);

/// `table` with `database` before it, unless it has a database or there is none.
std::string qualified(std::string table, std::string_view database);

/// Whether a name holds `${x}`, `{{ x }}` or `{x}`, and so may stand for any table.
constexpr bool hasPlaceholder(std::string_view name) {
    return name.contains('{');
}

/// Whether a table's name is that of ``delta.`path` ``.
bool isDeltaPath(std::string_view table);

} // namespace plumbline::sql
