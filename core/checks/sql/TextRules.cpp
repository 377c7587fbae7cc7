#include "core/checks/sql/Inspection.h"

#include <numeric>

namespace plumbline::sql {
namespace {

/// Which relations the conditions connect, as disjoint sets.
class RelationGroups {
public:
    explicit RelationGroups(const Resolution& names) : m_names(names), m_leaders(names.relations.size()) {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    [[nodiscard]] bool counts(Index relation) const {
        return !m_names.relations[relation].dependent && !m_names.relations[relation].singleRow;
    }

    Index leaderOf(Index relation) {
        while (m_leaders[relation] != relation)
            relation = m_leaders[relation] = m_leaders[m_leaders[relation]];
        return relation;
    }

    void connect(const std::vector<Index>& relations) {
        Index previous = noIndex;
        for (const Index relation : relations) {
            if (!counts(relation))
                continue;
            if (previous != noIndex) {
                const Index one = leaderOf(previous);
                const Index other = leaderOf(relation);
                m_leaders[std::max(one, other)] = std::min(one, other);
            }
            previous = relation;
        }
    }

private:
    const Resolution& m_names;
    std::vector<Index> m_leaders;
};

/// The first relation of each group but the first, unless unresolved columns may connect them all.
std::vector<Index> unconnectedRelations(const Tree& tree, const Block& block, RelationGroups& groups) {
    std::size_t possibleLinks = 0;
    for (const ImplicitJoin& join : block.implicitJoins)
        groups.connect({join.left, join.right});
    for (const Conjunct& conjunct : block.conjuncts) {
        if (conjunct.clause != NodeKind::Where && conjunct.clause != NodeKind::On)
            continue;
        if (tree[conjunct.node].kind == NodeKind::Variable)
            return {};
        groups.connect(conjunct.links);
        if (conjunct.unresolved > 0)
            possibleLinks += conjunct.unresolved - (conjunct.links.empty() ? 1 : 0);
    }
    std::vector<Index> leaders;
    for (const Index relation : block.relations)
        if (groups.counts(relation) && groups.leaderOf(relation) == relation)
            leaders.push_back(relation);
    if (leaders.size() <= possibleLinks + 1)
        return {};
    leaders.erase(leaders.begin());
    return leaders;
}

void cartesianJoin(Inspection& statement) {
    RelationGroups groups(statement.names);
    std::vector<NodeId> crossJoins;
    std::vector<NodeId> unconnected;
    for (const Block& block : statement.names.blocks) {
        if (block.joins.empty())
            continue;
        for (const Index relation : unconnectedRelations(statement.tree, block, groups)) {
            const NodeId item = statement.names.relations[relation].node;
            const auto cross = std::ranges::lower_bound(block.crossJoins, item, {},
                                                        [&](NodeId join) { return statement.tree[join].next; });
            if (cross != block.crossJoins.end() && statement.tree[*cross].next == item)
                crossJoins.push_back(*cross);
            else
                unconnected.push_back(item);
        }
    }
    std::vector<NodeId> culprits = crossJoins;
    culprits.insert(culprits.end(), unconnected.begin(), unconnected.end());
    if (culprits.empty())
        return;
    statement.raise(SqlIssueId::CartesianJoin, culprits, [&] {
        std::vector<Message> sentences;
        const auto say = [&](Message pattern, const std::vector<NodeId>& nodes, bool quoteNext) {
            std::vector<Message> parts;
            parts.reserve(nodes.size());
            for (const NodeId id : nodes)
                parts.push_back(statement.excerpt(quoteNext ? statement.tree[id].next : id));
            if (!parts.empty())
                sentences.push_back(std::move(pattern).message(listed(std::move(parts))));
        };
        say(Message::tr("CROSS JOIN pairs every row with every row of %1."), crossJoins, true);
        say(Message::tr("The conditions do not connect all the tables, so every row is paired with every row of %1."),
            unconnected, false);
        return Verdict{.message = Message::sentences(std::move(sentences))};
    });
}

void noFilters(Inspection& statement) {
    using enum StatementType;
    constexpr std::array readers{Select, Insert, Upsert, CreateTableAsSelect, Update, Delete};
    if (std::ranges::find(readers, statement.tree.type) == readers.end())
        return;
    for (const Block& block : statement.names.blocks)
        if (std::ranges::find(block.conjuncts, Conjunct::Role::Filter, &Conjunct::role) != block.conjuncts.end())
            return;
    std::vector<NodeId> culprits;
    std::vector<std::string> tables;
    for (const TableMention& table : statement.names.tables) {
        if (table.read) {
            culprits.push_back(table.node);
            tables.push_back(table.name);
        }
    }
    if (!culprits.empty())
        statement.raise(SqlIssueId::NoFilters, culprits, [&] {
            return Verdict{.message = Message::tr("No filter limits the rows read from %1.")
                                          .message(listedNames(NameKind::Table, tables)),
                           .evidence = {.tables = tables}};
        });
}

void inlineViews(Inspection& statement) {
    const std::vector<NodeId>& views = statement.names.inlineViews;
    if (views.empty())
        return;
    statement.raise(SqlIssueId::InlineViews, views, [&] {
        KeyMap seen;
        std::vector<Message> names;
        std::vector<Message> repeats;
        for (const NodeId view : views) {
            const NodeId alias = statement.tree.child(view, NodeKind::Alias);
            names.push_back(statement.excerpt(alias != noNode ? alias : view));
            if (!seen.insert(statement.names.hashes[view]))
                repeats.push_back(names.back());
        }
        Verdict verdict{.message = Message::tr("Inline views: %1.").message(listed(std::move(names))),
                        .evidence = {.value = static_cast<double>(views.size())}};
        if (!repeats.empty()) {
            verdict.message = Message::sentences(
                {verdict.message,
                 Message::tr("Repeated from an earlier one: %1.").message(listed(std::move(repeats)))});
            verdict.advice = Message::tr("Write the repeated view once, in a WITH clause or a temporary table.");
        }
        return verdict;
    });
}

void unsupportedUpdateDelete(Inspection& statement) {
    if (statement.tree.type != StatementType::Update && statement.tree.type != StatementType::Delete)
        return;
    const auto target = std::ranges::find_if(statement.names.tables, &TableMention::written);
    if (target == statement.names.tables.end() || isDeltaPath(target->name))
        return;
    const std::optional<TableFormat> format = target->known ? target->known->facts.format : std::nullopt;
    if (format.value_or(TableFormat::Other) != TableFormat::Other)
        return;
    if (!format)
        statement.lacks(TableFact::Format, target->name, SqlIssueId::UnsupportedUpdateDelete);
    statement.raise(SqlIssueId::UnsupportedUpdateDelete, {target->node}, [&] {
        Message pattern = format
                              ? Message::tr("%1 is not a Kudu, Iceberg, Delta or ACID table, so %2 will fail.")
                              : Message::tr("%1 is not known to be a Kudu, Iceberg, Delta or ACID table, as %2 needs.");
        return Verdict{.message =
                           std::move(pattern).name(NameKind::Table, target->name).text(nameOf(statement.tree.type)),
                       .advice = format ? Message()
                                        : Message::tr("If it is one, import its CREATE TABLE or its statistics, and "
                                                      "this issue goes. Otherwise convert it to one of those formats."),
                       .evidence = {.tables = {target->name}}};
    });
}

} // namespace

void checkText(Inspection& statement) {
    cartesianJoin(statement);
    noFilters(statement);
    inlineViews(statement);
    unsupportedUpdateDelete(statement);
}

} // namespace plumbline::sql
