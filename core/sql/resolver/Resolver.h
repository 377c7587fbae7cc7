#pragma once

#include "core/sql/Resolution.h"

namespace plumbline::sql {

/// What a name is the name of, in Resolution's map.
enum class NameSpace : std::uint8_t { Alias, Output, Renamed, Cte, Parameter };

constexpr Hash scopedName(NameSpace space, std::int64_t scope, Hash name) {
    return mixed(mixed(static_cast<Hash>(space), static_cast<Hash>(scope)), name);
}

/// Fills a Resolution in one walk of the tree. Each group of steps below has a source file of that name.
class Resolver {
public:
    Resolver(Resolution& out, std::string_view database, FactBook& facts);
    void run();

private:
    /// Where an expression stands.
    struct Place {
        Index block = noIndex;
        bool seesBlock = true; ///< false in an inline view, which cannot use its neighbours' columns
        enum class Outputs : std::uint8_t { Hidden, AfterColumns, First } outputs = Outputs::Hidden;
    };
    struct Cte {
        Index query = noIndex; ///< absent inside its own recursive body
        NodeId columnNames = noNode;
    };

    // Blocks
    Index query(NodeId id, Place place);
    Index withClauses(NodeId id, Place place);
    Index setOperation(NodeId id, Place place);
    Index select(NodeId id, Place place);
    Index values(NodeId id, Place place);
    Index openBlock(NodeId id, Place place);
    Index closeBlock(Index block, Hash hash, bool singleRow);
    Hash selectList(NodeId id, Index block);
    void addOutput(Index block, Output output);
    Hash groupBy(NodeId id, Index block);
    void addGroupItem(NodeId id, Index block);
    Hash dml(NodeId id, Place place);
    Hash multiInsert(NodeId id, Place place);

    // Sources
    Hash from(NodeId id, Index block);
    void noteJoin(NodeId join, NodeId item, std::size_t rightBegin, const JoinSides& sides, Index block);
    void joinImplicitly(NodeId id, std::size_t rightBegin, const JoinSides& sides, Index block);
    Hash fromItem(NodeId id, Index block);
    Relation namedRelation(NodeId id, Index block);
    Relation view(NodeId id, Index block);
    [[nodiscard]] Index collectionParent(NodeId id, Index block) const;
    Index addRelation(Relation relation, NodeId alias);
    Index mention(NodeId id);
    Hash target(NodeId id, Index block);
    void registerNames(NodeId alias);

    // Columns
    Hash expression(NodeId id, Place place);
    Hash children(NodeId id, Place place);
    Hash lambda(NodeId id, Place place);
    Hash conditions(NodeId clause, Place place, const JoinSides& join = {});
    void classify(Conjunct& conjunct, const Block& block) const;
    Hash column(NodeId id, Place place);
    [[nodiscard]] Index qualifiedRelation(NodeId id, int parts, Index scope, std::uint8_t& used) const;
    ColumnRef unqualified(Hash name, Place place);
    ColumnRef inBlock(Hash name, Index scope);
    void noteUse(NodeId id, const ColumnRef& reference, Place place);
    [[nodiscard]] Conjunct* openConjunct(Index block);

    Block& blockAt(Index index) { return m_out.blocks[index]; }

    /// What the walk keeps for each block while it is inside it.
    struct Progress {
        bool inConjunct = false;
        Index lastUsed = noIndex; ///< the relation last referred to
    };

    Resolution& m_out;
    const Tree& m_tree;
    std::string_view m_database;
    FactBook& m_facts;
    std::vector<Progress> m_progress;
    std::vector<Cte> m_ctes;
    Index m_sharedFrom = noIndex; ///< for the next SELECT, if it is a leg
    std::size_t m_aggregates = 0; ///< calls seen so far in the current SELECT
    int m_lambdas = 0;            ///< how many the walk is inside
};

} // namespace plumbline::sql
