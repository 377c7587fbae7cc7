#pragma once

#include "core/sql/FactBook.h"
#include "core/sql/KeyMap.h"
#include "core/sql/Tree.h"

namespace plumbline::sql {

/// One mention of a table or a view of the catalogue.
struct TableMention {
    std::string name; ///< lower case, and qualified if its database is known
    NodeId node = noNode;
    const KnownTable* known = nullptr;
    bool read = false;
    bool written = false;
};

/// An item of a FROM, or the target of an UPDATE, DELETE or MERGE.
struct Relation {
    NodeId node = noNode;
    Index block = noIndex;
    Index table = noIndex;       ///< its mention, if it is a table
    Index query = noIndex;       ///< if it is a CTE or a query in parentheses
    NodeId columnNames = noNode; ///< an Alias that renames its columns
    /// Itself, but for a dependent item, the relation of its block that it hangs from.
    Index owner = noIndex;
    bool dependent = false; ///< LATERAL, UNNEST or a collection path: it multiplies no rows by another table's
    bool opaque = false;    ///< its columns are not its table's
    bool singleRow = false;
    Hash hash = 0;
};

/// What a column stands for, traced through CTEs and inline views.
struct Origin {
    enum class Presence : std::uint8_t { No, Maybe, Yes };
    Presence presence = Presence::No;
    std::uint8_t part = 0;
    NodeId spelling = noNode;   ///< a Column whose `part` is the name that it has in its table
    NodeId definition = noNode; ///< the expression that it is a name for, if it is no plain column
    Index relation = noIndex;   ///< the table that it is a column of
    Index branches = noIndex;   ///< the set operation that it is a column of
    Hash name = 0;              ///< there
    Hash hash = 0;
};

struct ColumnRef {
    Index relation = noIndex; ///< absent if it is unresolved or names an output
    std::uint8_t part = 0;    ///< the column's own name; qualifiers come before it, and fields after
    Origin origin;
};

/// The two sides of a join, as ranges of `Resolution::relations`. A preserved side keeps rows that match nothing.
struct JoinSides {
    Index leftBegin = 0;
    Index rightBegin = 0;
    Index end = 0;
    bool preservesLeft = false;
    bool preservesRight = false;
    bool isAnti = false;

    [[nodiscard]] bool contains(Index relation) const { return relation >= leftBegin && relation < end; }
    [[nodiscard]] bool preserves(Index relation) const {
        return contains(relation) && (relation < rightBegin ? preservesLeft : preservesRight);
    }
};

/// An operand of the top-level ANDs of a clause.
struct Conjunct {
    enum class Role : std::uint8_t { Constant, Filter, Join };
    NodeId node = noNode;
    NodeKind clause = NodeKind::Where;
    Role role = Role::Constant;
    bool hasSubquery = false;
    bool hasVariable = false;
    bool correlated = false;     ///< it uses a column of an outer block
    JoinSides join;              ///< whose ON it is in
    std::vector<NodeId> columns; ///< those of its own block, resolved or not
    std::vector<Index> links;    ///< the owners of those and of the ones that its subqueries use; sorted, each once
    std::size_t unresolved = 0;  ///< distinct names
};

/// Two relations that USING or NATURAL joins.
struct ImplicitJoin {
    NodeId node = noNode; ///< the column's Name, or the natural Join
    Index left = noIndex;
    Index right = noIndex;
    JoinSides sides;
};

struct Output {
    Hash name = 0;
    NodeId expression = noNode; ///< or a Star
    bool aggregates = false;
};

/// A SELECT or VALUES, or the relations and conditions of DML.
struct Block {
    NodeId node = noNode;
    Index scope = noIndex;     ///< the block with its relations and conjuncts: itself, unless it is a leg
    Index enclosing = noIndex; ///< the block in whose text it stands
    bool seesEnclosing = true;
    std::vector<Index> relations;
    std::vector<Conjunct> conjuncts;
    std::vector<ImplicitJoin> implicitJoins;
    std::vector<NodeId> joins;      ///< the relations after the first, without dependent ones
    std::vector<NodeId> crossJoins; ///< the words CROSS JOIN
    bool multipliesRows = false;    ///< it has a join other than a semi or anti join
    std::vector<Output> outputs;
    std::vector<Index> starred; ///< the relations that its stars expand
    std::size_t firstStar = SIZE_MAX;
    std::vector<NodeId> groupItems; ///< through ROLLUP, CUBE, GROUPING SETS, positions and ALL
    bool groups = false;
    bool aggregates = false;
    bool distinct = false;
    bool opaque = false;
};

/// A block, or a set operation. Whatever a query reads comes before it in the list.
struct BoundQuery {
    Index block = noIndex;
    std::vector<Index> operands;
    NodeId unionAll = noNode; ///< its first UNION ALL
    bool distinct = false;    ///< of a set operation: its last operator removes duplicates
    bool limited = false;
    bool singleRow = false;
    Hash hash = 0;
};

/// Whether a node is a call of a function that engines know as an aggregate, with or without OVER.
bool isAggregate(const Node& node);

/// A statement with its names resolved. Hashes are equal where trees are, but for comments, parentheses, case and
/// aliases, with each column taken as its table's.
class Resolution {
public:
    /// `database` qualifies bare table names. The tree and the facts must outlive this.
    Resolution(const Tree& parsed, std::string_view database, FactBook& facts);

    const Tree& tree;
    std::vector<TableMention> tables;
    std::vector<Relation> relations;
    std::vector<Block> blocks;
    std::vector<BoundQuery> queries;
    std::vector<NodeId> inlineViews;
    std::vector<NodeId> subqueries; ///< those in expressions
    std::vector<NodeId> cases;
    std::vector<NodeId> whereClauses;
    std::vector<Hash> hashes; ///< by node; an inline view's is its query's

    /// Null for a node that is no column, such as a lambda's parameter.
    [[nodiscard]] const ColumnRef* column(NodeId id) const;
    [[nodiscard]] const KnownTable* knownTable(Index relation) const;
    /// What a relation's, or a query's, column of that name is.
    [[nodiscard]] Origin originIn(Index relation, Hash name, int depth = 0) const;
    [[nodiscard]] Origin outputOf(Index query, Hash name, int depth = 0) const;
    /// The columns of tables that a Column stands for: several if it comes through a set operation.
    [[nodiscard]] std::vector<Origin> tableColumns(NodeId column) const;
    /// The same, with the expressions that it is a name for.
    [[nodiscard]] std::vector<Origin> originsOf(NodeId column) const;
    /// The name that such a column has in its table.
    [[nodiscard]] std::string nameOf(const Origin& origin) const;

private:
    friend class Resolver;

    [[nodiscard]] Origin originOf(NodeId expression) const;
    [[nodiscard]] Origin outputAt(Index query, std::size_t position) const;
    [[nodiscard]] Index positionOf(Index query, Hash name) const;
    [[nodiscard]] Origin originAmong(const std::vector<Index>& candidates, Hash name, Index& found, int depth) const;
    [[nodiscard]] bool mayTrace(int depth) const;

    std::vector<ColumnRef> m_columns;
    std::vector<Index> m_columnOfNode;
    KeyMap m_names; ///< aliases, outputs and CTEs, each under its scope
    /// Stars over CTEs that each read the last twice fan out without end. Tracing stops when this is spent, and
    /// what is left stays unresolved.
    mutable std::int64_t m_steps = 0;
};

} // namespace plumbline::sql
