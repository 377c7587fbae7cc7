#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/PlanTables.h"
#include "core/readers/spark/Settings.h"
#include "core/sql/Syntax.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// Nodes past these limits are left out. Each level of a plan is two of JSON.
constexpr int deepestNode = 400;
constexpr std::size_t mostNodes = 20'000;

struct MetricName {
    std::string_view name;
    PlanMetric::Kind kind;
};

constexpr auto metricNames = [] {
    using enum PlanMetric::Kind;
    return std::to_array<MetricName>({
        {"number of output rows", Rows},
        {"output rows", Rows},
        {"rows output", Rows},
        {"duration", InclusiveMs},
        {"time in aggregation build", InclusiveMs},
        {"aggregate time", InclusiveMs},
        {"exclusive time", OwnMs},
        {"op time", OwnMs},
        {"scan time", OwnMs},
        {"sort time", OwnMs},
        {"shuffle write time", OwnMs},
        {"time to build", OwnMs},
        {"time to build hash map", OwnMs},
        {"time to broadcast", OwnMs},
        {"task commit time", OwnMs},
        {"job commit time", OwnMs},
        {"peak memory", PeakMemory},
        {"peak memory usage", PeakMemory},
        {"size of files read", BytesRead},
        {"cache hits size", DiskCache},
        {"cache misses size", DiskCache},
        {"cache writes size", DiskCache},
    });
}();

class NodeMetrics {
public:
    void read(JsonValue& metric) {
        std::string_view name;
        Figure accumulator;
        bool inNanoseconds = false;
        eachField(metric, [&](std::string_view key, JsonValue& value) {
            if (key == "name")
                name = textOf(value);
            else if (key == "accumulatorId")
                accumulator = figureOf(value);
            else if (key == "metricType")
                inNanoseconds = value.raw_json_token().starts_with("\"nsTiming");
        });
        constexpr std::string_view oldEnding = " total (min, med, max)";
        name.remove_suffix(name.ends_with(oldEnding) ? oldEnding.size() : 0);
        const auto known = std::ranges::find(metricNames, name, &MetricName::name);
        if (known == metricNames.end() || !accumulator)
            return;
        PlanMetric found{.kind = known->kind, .accumulator = *accumulator};
        if (inNanoseconds && found.kind == Kind::OwnMs)
            found.kind = Kind::OwnNs;
        else if (inNanoseconds && found.kind == Kind::InclusiveMs)
            found.kind = Kind::InclusiveNs;
        if (name == "exclusive time" || name == "op time")
            m_wholeTime = found;
        else
            m_metrics.push_back(found);
    }

    std::vector<PlanMetric> take() {
        if (m_wholeTime) {
            std::erase_if(m_metrics,
                          [](const PlanMetric& m) { return m.kind >= Kind::OwnMs && m.kind <= Kind::InclusiveNs; });
            m_metrics.push_back(*m_wholeTime);
        }
        return std::move(m_metrics);
    }

private:
    using Kind = PlanMetric::Kind;
    std::vector<PlanMetric> m_metrics;
    std::optional<PlanMetric> m_wholeTime; ///< Photon and GPU nodes time all their work, and parts of it again
};

/// Commands and connectors print their options, in forms that no scrubbing can be trusted with.
std::string detailOf(const NodeTexts& node) {
    if (node.name.starts_with("Execute "))
        return {};
    std::string_view detail = node.description;
    detail.remove_prefix(detail.starts_with(node.name) ? node.name.size() : 0);
    for (const std::string_view options : {"Map(", "Map@", "options", "TableSpec("})
        detail = detail.substr(0, detail.find(options));
    return keepableLabel(trimmed(detail));
}

void readNode(JsonValue& info, Figure parent, int depth, std::string_view rawPlan, std::vector<PlanNode>& nodes) {
    if (depth >= deepestNode || nodes.size() >= mostNodes)
        return;
    const std::size_t index = nodes.size();
    nodes.emplace_back();
    NodeTexts texts{.rawPlan = rawPlan};
    NodeMetrics metrics;
    eachField(info, [&](std::string_view key, JsonValue& value) {
        if (key == "nodeName")
            texts.name = textOf(value);
        else if (key == "simpleString")
            texts.description = textOf(value);
        else if (key == "metrics")
            eachItem(value, [&](JsonValue& metric) { metrics.read(metric); });
        else if (key == "metadata")
            eachField(value, [&](std::string_view name, JsonValue& text) {
                if (name == "Location")
                    texts.location = textOf(text);
            });
        else if (key == "children" && !texts.name.starts_with("Reused")) // which repeats what it reuses
            eachItem(value, [&](JsonValue& child) {
                readNode(child, static_cast<std::int64_t>(index), depth + 1, rawPlan, nodes);
            });
    });
    nodes[index] = {.name = keepableLabel(trimmed(texts.name)),
                    .detail = detailOf(texts),
                    .parent = parent,
                    .metrics = metrics.take(),
                    .access = tableAccessOf(texts)};
}

/// The fields that a start and an update share.
class PlanFields {
public:
    explicit PlanFields(Piece& piece) : m_piece(piece) {}

    void read(std::string_view key, JsonValue& value) {
        if (key == "executionId")
            m_id = figureOf(value);
        else if (key == "physicalPlanDescription")
            m_rawPlan = value.raw_json_token();
        else if (key == "sparkPlanInfo" && !(m_id && hasPlan(m_piece, *m_id)))
            readNode(value, std::nullopt, 0, m_rawPlan, m_nodes);
    }

    /// Returns the execution's id.
    std::int64_t keep() {
        if (!m_id)
            throw BadLine{};
        if (!m_nodes.empty() && !hasPlan(m_piece, *m_id))
            m_piece.batch.plans.push_back({.id = *m_id, .nodes = std::move(m_nodes)});
        return *m_id;
    }

private:
    Piece& m_piece;
    Figure m_id;
    std::string_view m_rawPlan;
    std::vector<PlanNode> m_nodes;
};

/// Such as "show at <console>:24", which could pass for a statement.
bool isCallSite(std::string_view text) {
    const std::size_t space = text.find(' ');
    const std::size_t colon = text.rfind(':');
    return space != std::string_view::npos && text.substr(space).starts_with(" at ") &&
           colon != std::string_view::npos && parseFigure(text.substr(colon + 1));
}

void describeExecution(ExecutionStart& start, std::string_view description) {
    description = trimmed(description);
    start.textIsSql =
        !description.ends_with("...") && !isCallSite(description) && !sql::findSyntaxError(description, Dialect::Spark);
    start.text = start.textIsSql ? scrubSql(description, Dialect::Spark) : keepableLabel(description);
}

} // namespace

bool hasPlan(const Piece& piece, std::int64_t execution) {
    return std::ranges::find(piece.batch.plans, execution, &ExecutionPlan::id) != piece.batch.plans.end();
}

void readExecutionStart(EventLine& line, Piece& piece) {
    ExecutionStart start;
    PlanFields plan(piece);
    std::string_view description;
    const auto readSetting = [&](std::string_view name, JsonValue& value) {
        if (const std::string_view text = textOf(value); isKeptSetting(name, text))
            start.settings.push_back({std::string(name), std::string(text)});
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "rootExecutionId")
            start.root = figureOf(value);
        else if (key == "description")
            description = textOf(value);
        else if (key == "time")
            start.startMs = timeOf(value);
        else if (key == "modifiedConfigs")
            eachField(value, readSetting);
        else
            plan.read(key, value);
    });
    start.id = plan.keep();
    describeExecution(start, description);
    std::ranges::sort(start.settings);
    piece.outline.noteTime(start.startMs);
    piece.batch.executionStarts.push_back(std::move(start));
}

void readPlanUpdate(EventLine& line, Piece& piece) {
    PlanFields plan(piece);
    line.read([&](std::string_view key, JsonValue& value) { plan.read(key, value); });
    plan.keep();
}

void readDriverMetrics(EventLine& line, Piece& piece) {
    DriverMetrics update;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "executionId")
            update.id = figureOf(value).value_or(-1);
        else if (key == "accumUpdates")
            eachItem(value, [&](JsonValue& item) {
                if (const MetricValues pair = figuresOf(item); pair.size() == 2)
                    update.metrics.insert(update.metrics.end(), pair.begin(), pair.end());
            });
    });
    piece.batch.driverMetrics.push_back(std::move(update));
}

void readExecutionEnd(EventLine& line, Piece& piece) {
    ExecutionEnd end;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "executionId")
            end.id = figureOf(value).value_or(-1);
        else if (key == "time")
            end.endMs = timeOf(value);
        else if (key == "errorMessage")
            end.error = optionalText(value).transform(keepableError);
    });
    piece.outline.noteTime(end.endMs);
    piece.batch.executionEnds.push_back(std::move(end));
}

} // namespace plumbline::spark
