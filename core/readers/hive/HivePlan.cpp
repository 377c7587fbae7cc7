#include "core/readers/hive/HivePlan.h"

#include "core/base/Strings.h"
#include "core/readers/hadoop/KeptText.h"
#include "core/readers/hadoop/TableAliases.h"

#include <algorithm>
#include <span>

namespace plumbline::hive {
namespace {

constexpr std::size_t mostPlanOperators = 2000;

/// Hive writes one item bare, and several as a list.
template <class Visit> void forOneOrEach(const json::Value& value, const Visit& visit) {
    if (value.is_array())
        json::forEachItem(value, visit);
    else if (value.error() == simdjson::SUCCESS)
        visit(value);
}

OperatorKind kindOfHiveOperator(std::string_view title) {
    using enum OperatorKind;
    constexpr auto kinds = std::to_array<std::pair<std::string_view, OperatorKind>>({{"TableScan", Scan},
                                                                                     {"Filter", Filter},
                                                                                     {"Select", Project},
                                                                                     {"Lateral View", Expand},
                                                                                     {"UDTF", Expand},
                                                                                     {"Join", Join},
                                                                                     {"Group By", Aggregation},
                                                                                     {"Reduce Output", Exchange},
                                                                                     {"File Output", Write},
                                                                                     {"PTF", Window},
                                                                                     {"Limit", Limit},
                                                                                     {"Union", Union}});
    const auto* found = std::ranges::find_if(kinds, [title](const auto& kind) { return title.contains(kind.first); });
    return found == kinds.end() ? Other : found->second;
}

/// "id (type: int), amount (type: decimal(9,2))" gives "id, amount".
std::string withoutTypes(std::string_view text) {
    constexpr std::string_view mark = " (type: ";
    std::string plain;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
        plain.append(text.substr(0, at));
        at += mark.size();
        for (int depth = 1; at < text.size() && depth > 0; ++at)
            depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
        text.remove_prefix(at);
    }
    return plain.append(text);
}

/// A text, or the texts of a list or of a join's sides.
std::string expressionsIn(const json::Value& value, std::string_view between = ", ") {
    std::vector<std::string> parts;
    const auto add = [&parts](const json::Value& item) {
        if (!json::text(item).empty())
            parts.push_back(withoutTypes(json::text(item)));
    };
    forOneOrEach(value, add);
    json::forEachMember(value, [&add](std::string_view, const json::Value& side) { add(side); });
    return joined(parts, between);
}

std::string detailOfHiveOperator(OperatorKind kind, const json::Value& said) {
    constexpr std::size_t mostBytes = 1000;
    std::string detail;
    if (kind == OperatorKind::Filter) {
        detail = expressionsIn(said["predicate:"]);
    } else if (kind == OperatorKind::Join) {
        detail = expressionsIn(said["keys:"], " = ");
    } else if (kind == OperatorKind::Exchange) {
        detail = expressionsIn(said["Map-reduce partition columns:"]);
    } else if (kind == OperatorKind::Project) {
        detail = expressionsIn(said["expressions:"]);
    } else if (kind == OperatorKind::Aggregation) {
        detail = expressionsIn(said["aggregations:"]);
        if (const std::string keys = expressionsIn(said["keys:"]); !keys.empty())
            detail.append(detail.empty() ? "GROUP BY " : " GROUP BY ").append(keys);
    }
    return std::string(shortened(hadoop::keptSql(detail), mostBytes));
}

Amount estimatedRowsIn(std::string_view statistics) {
    constexpr std::string_view mark = "Num rows: ";
    if (!statistics.starts_with(mark))
        return std::nullopt;
    statistics.remove_prefix(mark.size());
    const Figure rows = parseFigure(statistics.substr(0, statistics.find(' ')));
    return rows >= 0 ? Amount(static_cast<double>(*rows)) : std::nullopt;
}

class ExplainedPlan {
public:
    explicit ExplainedPlan(std::string_view sql) : m_aliases(sql) {}

    void addStage(const json::Value& stage) {
        m_vertices.clear();
        if (const json::Value tez = stage["Tez"]; tez.is_object()) {
            json::forEachMember(tez["Vertices:"], [this](std::string_view name, const json::Value& vertex) {
                for (const char* tree : {"Map Operator Tree:", "Reduce Operator Tree:"})
                    addTree(vertex[tree], name, true);
            });
            addEdges(tez["Edges:"]);
        } else if (const json::Value job = stage["Map Reduce"]; job.is_object()) {
            addTree(job["Map Operator Tree:"], "map", false);
            addTree(job["Reduce Operator Tree:"], "reduce", false);
            for (const std::size_t head : m_vertices["reduce"].heads)
                for (const std::size_t output : m_vertices["map"].outputs)
                    feed(head, output);
        } else if (const json::Value fetched = stage["Fetch Operator"]["Processor Tree:"];
                   fetched["TableScan"].is_object()) {
            addTree(fetched, "fetch", false);
        }
    }

    /// Each before its inputs.
    std::vector<Operator> takeOperators() {
        std::vector<bool> seen(m_operators.size());
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < m_operators.size(); ++i)
            addAfterInputs(i, seen, order);
        std::vector<Operator> operators(order.size());
        std::ranges::transform(order, operators.rbegin(), [this](std::size_t i) { return std::move(m_operators[i]); });
        return operators;
    }

private:
    struct Vertex {
        std::vector<std::size_t> heads;
        std::vector<std::size_t> outputs;
        std::size_t outputsUsed = 0;
        std::map<std::string_view, std::size_t> outputsByReader; ///< where the plan says
        std::map<std::string_view, std::size_t> mapJoinsByInput;
        std::vector<std::string_view> members; ///< of a union, which has no operators of its own
    };

    void addTree(const json::Value& tree, std::string_view vertex, bool isVertex,
                 std::optional<std::size_t> input = std::nullopt) {
        forOneOrEach(tree, [&](const json::Value& branch) {
            json::forEachMember(branch, [&](std::string_view title, const json::Value& said) {
                if (!said.is_object() || m_operators.size() >= mostPlanOperators)
                    return;
                const std::size_t id = addOperator(title, said, m_vertices[vertex]);
                if (isVertex)
                    m_operators[id].stages = {hadoop::keptWord(vertex)};
                if (input)
                    feed(id, *input);
                else
                    m_vertices[vertex].heads.push_back(id);
                addTree(said["children"], vertex, isVertex, id);
            });
        });
    }

    std::size_t addOperator(std::string_view title, const json::Value& said, Vertex& vertex) {
        // A title is shown even where names are hidden, so it must look like one of Hive's own.
        constexpr std::size_t longestTitle = 48;
        const bool isPlain =
            title.size() <= longestTitle && std::ranges::all_of(title, [](char c) { return isLetter(c) || c == ' '; });
        const std::size_t id = m_operators.size();
        Operator& node = m_operators.emplace_back(Operator{.id = static_cast<std::int64_t>(id),
                                                           .kind = kindOfHiveOperator(title),
                                                           .title = std::string(isPlain ? title : "Operator")});
        node.detail = detailOfHiveOperator(node.kind, said);
        node.estimatedRows = estimatedRowsIn(json::text(said["Statistics:"]));
        if (node.kind == OperatorKind::Scan) {
            node.table = scannedTable(said);
        } else if (node.kind == OperatorKind::Write) {
            node.table = lowered(hadoop::keptWord(json::text(said["table:"]["name:"])));
        } else if (node.kind == OperatorKind::Join) {
            node.join.distribution = title.contains("Map Join") ? Distribution::Broadcast : Distribution::Hash;
            json::forEachMember(said["input vertices:"], [&](std::string_view, const json::Value& name) {
                vertex.mapJoinsByInput[json::text(name)] = id;
            });
        } else if (node.kind == OperatorKind::Exchange) {
            vertex.outputs.push_back(id);
            vertex.outputsByReader[json::text(said["outputname:"])] = id;
        }
        return id;
    }

    /// Only Hive 3 and later name the table.
    [[nodiscard]] std::string scannedTable(const json::Value& said) const {
        const std::string_view table = json::text(said["table:"]);
        const std::string_view database = json::text(said["database:"]);
        if (table.empty())
            return m_aliases.tableOf(json::text(said["alias:"]));
        return lowered(hadoop::keptWord(std::string(database).append(database.empty() ? "" : ".").append(table)));
    }

    void addEdges(const json::Value& edges) {
        // An edge of the type CONTAINS points the other way: from a union to one of its members.
        for (const bool contains : {true, false}) {
            json::forEachMember(edges, [&](std::string_view reader, const json::Value& ofReader) {
                forOneOrEach(ofReader, [&](const json::Value& edge) {
                    const std::string_view type = json::text(edge["type"]);
                    const std::string_view parent = json::text(edge["parent"]);
                    if (contains && type == "CONTAINS")
                        m_vertices[parent].members.push_back(reader);
                    else if (!contains && type != "CONTAINS")
                        addEdge(parent, reader, type == "BROADCAST_EDGE");
                });
            });
        }
    }

    void addEdge(std::string_view parent, std::string_view readerName, bool broadcasts) {
        const Vertex& reader = m_vertices[readerName];
        const auto join = reader.mapJoinsByInput.find(parent);
        if (reader.heads.empty() || ++m_edges > mostPlanOperators)
            return;
        using Names = std::span<const std::string_view>;
        const std::vector<std::string_view>& members = m_vertices[parent].members;
        for (const std::string_view name : members.empty() ? Names(&parent, 1) : Names(members)) {
            Vertex& sender = m_vertices[name];
            if (sender.outputs.empty() || &sender == &reader)
                continue;
            const auto named = sender.outputsByReader.find(readerName);
            const std::size_t output = named != sender.outputsByReader.end()
                                           ? named->second
                                           : sender.outputs[sender.outputsUsed++ % sender.outputs.size()];
            m_operators[output].distribution = broadcasts ? Distribution::Broadcast : Distribution::Hash;
            feed(join != reader.mapJoinsByInput.end() ? join->second : reader.heads.front(), output);
        }
    }

    void feed(std::size_t reader, std::size_t input) {
        constexpr std::size_t mostInputs = 200;
        if (m_operators[reader].inputs.size() < mostInputs)
            m_operators[reader].inputs.push_back(static_cast<std::int64_t>(input));
    }

    void addAfterInputs(std::size_t id, std::vector<bool>& seen, std::vector<std::size_t>& order) const {
        if (seen[id])
            return;
        seen[id] = true;
        for (const std::int64_t input : m_operators[id].inputs)
            addAfterInputs(static_cast<std::size_t>(input), seen, order);
        order.push_back(id);
    }

    hadoop::TableAliases m_aliases;
    std::vector<Operator> m_operators;
    std::map<std::string_view, Vertex> m_vertices; ///< of the stage that is being read
    std::size_t m_edges = 0;
};

} // namespace

std::vector<Operator> readExplainedPlan(const json::Value& plan, std::string_view sql) {
    if (!plan["STAGE PLANS"].is_object())
        return {};
    ExplainedPlan explained(sql);
    json::forEachMember(plan["STAGE PLANS"],
                        [&](std::string_view, const json::Value& stage) { explained.addStage(stage); });
    return explained.takeOperators();
}

std::map<std::string, std::vector<StageOperator>> operatorsByVertex(const std::vector<Operator>& operators) {
    std::map<std::string, std::vector<StageOperator>> byVertex;
    for (const Operator& node : operators) {
        // Every last vertex writes, and that seldom is what makes it slow.
        if (node.stages.empty() || node.kind == OperatorKind::Write || node.kind == OperatorKind::Project ||
            node.kind == OperatorKind::Filter)
            continue;
        byVertex[node.stages.front()].push_back({.id = node.id,
                                                 .kind = node.kind,
                                                 .title = node.title,
                                                 .detail = node.detail,
                                                 .table = node.table,
                                                 .distribution = node.distribution,
                                                 .shuffledJoin = node.join.distribution == Distribution::Hash});
    }
    return byVertex;
}

std::vector<HivePhase> readPhases(const json::Value& perf) {
    std::vector<HivePhase> phases;
    for (const char* name :
         {"waitCompile", "compile", "parse", "semanticAnalyze", "partition-retrieving", "TezCompiler",
          "doAuthorization", "acquireReadWriteLocks", "runTasks", "TezGetSession", "TezBuildDag", "TezSubmitDag",
          "TezSubmitToRunningDag", "TezRunDag", "FileMoves", "RenameOrMoveFiles"})
        if (const Figure ms = json::figure(perf[name]); ms >= 0)
            phases.push_back({name, *ms});
    return phases;
}

} // namespace plumbline::hive
