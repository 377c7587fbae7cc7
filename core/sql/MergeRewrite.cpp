#include "core/sql/MergeRewrite.h"

#include "core/base/Codec.h"
#include "core/sql/Merge.h"
#include "core/sql/Script.h"

#include <set>

namespace plumbline::sql {
namespace {

/// What a leg writes: each column's name and value, in order.
using ColumnValues = std::vector<std::pair<std::string, std::string>>;

class MultiInsertWriter {
public:
    MultiInsertWriter(const Resolution& names, const Merge& merge)
        : m_names(names), m_tree(names.tree), m_merge(merge), m_targetNode(names.relations[merge.target].node),
          m_target(aliasOf(m_targetNode, "target")), m_source(aliasOf(merge.sourceNode, "source")) {
        if (const KnownTable* known = names.knownTable(merge.target)) {
            m_columns = known->facts.columns;
            m_partitionColumns = known->facts.partitionColumns;
        }
    }

    MergeRewrite write() && {
        writeJoin();
        std::array<std::string, 3> earlier; // for each kind, that no clause before this one acted
        for (const NodeId clause : m_merge.clauses) {
            if (m_out.text.size() > maxStatementBytes) {
                m_out.warnings.push_back(Message::tr("The rewrite stops at the limit of %1.").bytes(maxStatementBytes));
                break;
            }
            const auto kind = static_cast<WhenKind>(m_tree[clause].variant);
            std::string where = stateOf(kind) + earlier.at(m_tree[clause].variant);
            if (const NodeId condition = m_tree.child(clause, NodeKind::Where)) {
                const std::string text = textOf(m_tree[condition].firstChild, kind);
                where.append(" AND (").append(text).append(")");
                earlier.at(m_tree[clause].variant).append(" AND NOT coalesce((").append(text).append("), FALSE)");
            }
            writeClause(clause, where);
        }
        if (m_merge.has(WhenKind::Matched))
            writeLeg(LegKind::Cardinality, noNode, "merge_tmp_table", "cardinality_violation(" + rowId() + ")",
                     stateOf(WhenKind::Matched) + "\n  GROUP BY " + rowId() + " HAVING count(*) > 1");
        m_out.text += ';';
        for (const NodeId clause : m_merge.unreachable)
            m_out.unreachable.push_back(m_tree.span(clause));
        if (m_listedColumns)
            m_out.warnings.push_back(Message::tr("The columns of %1 are not all known, so the legs list only those "
                                                 "that the MERGE names. Add its CREATE TABLE to see whole rows.")
                                         .name(NameKind::Table, m_tree.nameOf(m_targetNode)));
        return std::move(m_out);
    }

private:
    [[nodiscard]] std::string aliasOf(NodeId item, std::string_view fallback) const {
        NodeId named = m_tree.child(item, NodeKind::Alias);
        if (named == noNode && m_tree[m_tree[item].firstChild].kind == NodeKind::Values)
            named = m_tree.child(m_tree[item].firstChild, NodeKind::Alias);
        named = named == noNode ? item : named;
        const int parts = m_tree[named].parts;
        return std::string(parts > 0 ? m_tree.partToken(named, parts - 1).in(m_tree.text) : fallback);
    }

    [[nodiscard]] std::string rowId() const { return m_target + ".ROW__ID"; }

    void writeJoin() {
        const bool bySource = m_merge.has(WhenKind::NotMatchedBySource);
        const bool byTarget = m_merge.has(WhenKind::NotMatched);
        std::string source(m_tree.written(m_merge.sourceNode));
        if (aliasOf(m_merge.sourceNode, "").empty())
            source += ' ' + m_source;
        if (bySource)
            source = "(SELECT " + m_source + ".*, 1 AS source__row FROM " + source + ") " + m_source;
        std::string& text = m_out.text;
        if (m_merge.with != noNode)
            text.append(m_tree.written(m_merge.with)).append("\n");
        text.append("FROM ").append(m_tree.written(m_targetNode));
        text.append(bySource ? (byTarget ? " FULL OUTER" : " LEFT OUTER") : (byTarget ? " RIGHT OUTER" : " INNER"));
        text.append(" JOIN ").append(source).append(" ON ").append(m_tree.written(m_tree[m_merge.on].firstChild));
    }

    /// The rows of the join that clauses of a kind see. ON is not repeated, as it can hold on a NULL-extended row.
    [[nodiscard]] std::string stateOf(WhenKind kind) const {
        if (kind == WhenKind::NotMatched)
            return rowId() + " IS NULL";
        if (kind == WhenKind::NotMatchedBySource)
            return m_source + ".source__row IS NULL";
        const bool bySource = m_merge.has(WhenKind::NotMatchedBySource);
        return rowId() + " IS NOT NULL" + (bySource ? " AND " + m_source + ".source__row IS NOT NULL" : "");
    }

    /// An unmatched clause sees one side only, but its leg sees both: names that the other side may have too are
    /// qualified.
    void findAmbiguous(NodeId id, bool inSubquery, Index own, std::vector<std::uint32_t>& offsets) const {
        if (const ColumnRef* column = m_names.column(id); column && column->part == 0) {
            const Hash name = m_tree.part(id, 0);
            const Index other = own == m_merge.source ? m_merge.target : m_merge.source;
            const bool ofMerge = !inSubquery || column->relation == own || column->relation == other;
            if (ofMerge && m_tree.partToken(id, 0).hash != "default"_w &&
                m_names.originIn(own, name).presence != Origin::Presence::No &&
                m_names.originIn(other, name).presence != Origin::Presence::No)
                offsets.push_back(m_tree.partToken(id, 0).begin);
        }
        for (const NodeId child : m_tree.children(id))
            findAmbiguous(child, inSubquery || m_tree.isQuery(child), own, offsets);
    }

    [[nodiscard]] std::string textOf(NodeId expression, WhenKind kind) const {
        std::vector<std::uint32_t> offsets;
        if (kind != WhenKind::Matched)
            findAmbiguous(expression, false, kind == WhenKind::NotMatched ? m_merge.source : m_merge.target, offsets);
        std::ranges::sort(offsets);
        auto [copied, end] = m_tree.span(expression);
        std::string text;
        for (const std::uint32_t offset : offsets) {
            text.append(m_tree.text.substr(copied, offset - copied));
            text.append(kind == WhenKind::NotMatched ? m_source : m_target).append(".");
            copied = offset;
        }
        return text.append(m_tree.text.substr(copied, end - copied));
    }

    [[nodiscard]] std::string columnName(NodeId name) const {
        const int parts = m_tree[name].parts;
        const Hash target = Lexer(m_target, m_tree.dialect).next().name();
        int first = 0;
        for (int part = 0; part + 1 < parts && first == 0; ++part)
            first = m_tree.part(name, part) == target ? part + 1 : 0;
        return m_tree.nameOf(name, first);
    }

    static std::string valueFrom(const std::string& alias, const std::string& column) {
        return alias + '.' + quotedName(column);
    }

    /// The values that a clause names. A name is empty where only the position is known.
    [[nodiscard]] ColumnValues valuesOf(NodeId clause) const {
        const auto kind = static_cast<WhenKind>(m_tree[clause].variant);
        ColumnValues values;
        std::size_t position = 0;
        for (const NodeId child : m_tree.children(clause)) {
            const Node& node = m_tree[child];
            if (node.kind == NodeKind::Assignment) {
                values.emplace_back(columnName(node.firstChild), textOf(node.lastChild, kind));
            } else if (node.kind == NodeKind::Name) {
                values.emplace_back(columnName(child), "NULL");
            } else if (node.kind == NodeKind::Star) {
                return starValues(child);
            } else if (node.kind == NodeKind::Row) {
                const bool inTableOrder = values.empty() && m_tree.childCount(child) == m_columns.size();
                for (const NodeId value : m_tree.children(child)) {
                    if (position == values.size())
                        values.emplace_back(inTableOrder ? m_columns[position] : "", "");
                    values[position++].second = textOf(value, kind);
                }
            }
        }
        return values;
    }

    [[nodiscard]] ColumnValues starValues(NodeId star) const {
        if (m_columns.empty())
            return {{"", m_source + ".*"}};
        std::set<std::string> excepted;
        for (const NodeId name : m_tree.children(star))
            excepted.insert(columnName(name));
        ColumnValues values;
        for (const std::string& column : m_columns)
            if (!excepted.contains(column))
                values.emplace_back(column, valueFrom(m_source, column));
        return values;
    }

    /// Gives an update every column of the target, unless it sets something that is not one of them.
    bool completeRow(ColumnValues& values) const {
        std::map<std::string, std::string> set(values.begin(), values.end());
        ColumnValues row;
        row.reserve(m_columns.size());
        for (const std::string& column : m_columns) {
            auto given = set.extract(column);
            row.emplace_back(column, given ? std::move(given.mapped()) : valueFrom(m_target, column));
        }
        if (set.empty())
            values = std::move(row);
        return set.empty();
    }

    /// Takes the partition columns out of `values`, and gives what the leg selects for them.
    std::vector<std::string> takePartitionValues(ColumnValues& values, LegKind kind) const {
        if (!values.empty() && values.front().first.empty())
            return {};
        std::map<std::string, std::string> given(values.begin(), values.end());
        std::vector<std::string> taken;
        taken.reserve(m_partitionColumns.size());
        for (const std::string& column : m_partitionColumns) {
            auto value = given.extract(column);
            taken.push_back(value ? value.mapped() : (kind == LegKind::Insert ? "NULL" : valueFrom(m_target, column)));
        }
        std::erase_if(values, [&](const auto& value) { return !given.contains(value.first); });
        return taken;
    }

    void writeClause(NodeId clause, const std::string& where) {
        const Hash action = m_tree[clause].tag;
        const LegKind kind =
            action == "insert"_w ? LegKind::Insert : (action == "update"_w ? LegKind::Update : LegKind::Delete);
        ColumnValues values = valuesOf(clause);
        const bool positional = !values.empty() && values.front().first.empty();
        const NodeId star = m_tree.child(clause, NodeKind::Star);
        bool listsColumns = m_tree.child(clause, NodeKind::Name) != noNode || m_tree[star].firstChild != noNode;
        if (kind == LegKind::Update)
            listsColumns = !completeRow(values);
        m_listedColumns =
            m_listedColumns || (kind == LegKind::Update && listsColumns) || (positional && star != noNode);
        const std::vector<std::string> partitionValues = takePartitionValues(values, kind);

        std::vector<std::string> names;
        std::vector<std::string> selected;
        if (kind != LegKind::Insert) {
            names.emplace_back("ROW__ID");
            selected.push_back(rowId());
        }
        for (auto& [name, value] : values) {
            names.push_back(quotedName(name));
            selected.push_back(std::move(value));
        }
        selected.insert(selected.end(), partitionValues.begin(), partitionValues.end());
        const std::string columnList = listsColumns && !positional ? " (" + joined(names, ", ") + ")" : "";
        writeLeg(kind, clause, tableWithPartitions() + columnList, joined(selected, ", "),
                 kind == LegKind::Insert ? where : where + "\n  SORT BY " + rowId());
    }

    [[nodiscard]] std::string tableWithPartitions() const {
        const NodeId alias = m_tree.child(m_targetNode, NodeKind::Alias);
        std::uint32_t last = alias == noNode ? m_tree[m_targetNode].lastToken : m_tree[alias].firstToken - 1;
        last -= alias != noNode && m_tree.tokens[last].hash == "as"_w ? 1 : 0;
        const std::uint32_t begin = m_tree.span(m_targetNode).begin;
        std::string text(m_tree.text.substr(begin, m_tree.tokens[last].end - begin));
        std::vector<std::string> columns(m_partitionColumns.size());
        std::ranges::transform(m_partitionColumns, columns.begin(), quotedName);
        return columns.empty() ? text : text + " PARTITION (" + joined(columns, ", ") + ")";
    }

    void writeLeg(LegKind kind, NodeId clause, std::string_view into, std::string_view selected,
                  std::string_view rest) {
        std::string& text = m_out.text;
        text += '\n';
        const auto begin = static_cast<std::uint32_t>(text.size());
        text.append("INSERT INTO ").append(into).append(" -- ").append(nameOf(kind));
        text.append("\n  SELECT ").append(selected).append("\n  WHERE ").append(rest);
        m_out.legs.push_back({.kind = kind,
                              .clause = clause == noNode ? std::nullopt : std::optional(m_tree.span(clause)),
                              .span = {begin, static_cast<std::uint32_t>(text.size())}});
    }

    const Resolution& m_names;
    const Tree& m_tree;
    const Merge& m_merge;
    NodeId m_targetNode;
    std::string m_target; ///< what qualifies its columns
    std::string m_source;
    std::vector<std::string> m_columns;
    std::vector<std::string> m_partitionColumns;
    bool m_listedColumns = false;
    MergeRewrite m_out;
};

std::optional<MergeRewrite> rewriteTree(const Tree& tree, std::string_view database, FactBook& facts) {
    if (tree.type != StatementType::Merge)
        return std::nullopt;
    const Resolution names(tree, database, facts);
    const Merge merge = *findMerge(names);
    return MultiInsertWriter(names, merge).write();
}

bool mentionsMerge(std::string_view text, Dialect dialect) {
    const std::vector<Token> tokens = tokenize(shortened(text, maxStatementBytes), dialect);
    const Hash first = tokens.empty() ? 0 : tokens.front().hash;
    return first == "merge"_w || (first == "with"_w && std::ranges::count(tokens, "matched"_w, &Token::hash) > 0);
}

} // namespace

std::optional<MergeRewrite> rewriteMerge(std::string_view text, Dialect dialect, std::string_view database,
                                         FactBook& facts) {
    const auto tree = parse(text, dialect);
    return tree ? rewriteTree(*tree, database, facts) : std::nullopt;
}

ScriptRewrite rewriteMerges(std::string_view script, Dialect dialect, FactBook& facts, const VariableNames& withheld) {
    std::vector<ScriptStatement> statements;
    splitScript(
        script, dialect, [&](ScriptStatement&& statement) { statements.push_back(std::move(statement)); }, withheld);
    const auto declare = [&](const ScriptStatement& statement) {
        if (auto declared = declaredFacts(statement.sql, dialect, statement.database);
            declared && !declared->columns.empty())
            facts.set(std::move(*declared));
    };
    // A table counts wherever the script creates it, but of several the last before the MERGE does.
    std::for_each(statements.rbegin(), statements.rend(), declare);
    ScriptRewrite whole;
    std::set<std::string> warned;
    for (const ScriptStatement& statement : statements) {
        declare(statement);
        if (!mentionsMerge(statement.sql, dialect))
            continue;
        const auto tree = parse(statement.sql, dialect);
        if (!tree) {
            const TextPosition at = positionOf(script, statement.inScript(tree.error().span).begin);
            whole.errors.push_back(
                Message::tr("Line %1, column %2: %3").plain(at.line).plain(at.column).message(tree.error().message));
        } else if (const auto rewrite = rewriteTree(*tree, statement.database, facts)) {
            whole.text.append(whole.text.empty() ? "-- Hive marks update and delete legs internally: this explains a "
                                                   "MERGE and must not be run in its place.\n"
                                                 : "\n");
            whole.text.append(rewrite->text).append("\n");
            for (const Message& warning : rewrite->warnings)
                if (warned.insert(encode(warning)).second)
                    whole.warnings.push_back(warning);
        }
    }
    return whole;
}

} // namespace plumbline::sql
