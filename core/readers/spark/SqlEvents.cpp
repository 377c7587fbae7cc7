#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/spark/CallSites.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/NodeDescriptions.h"
#include "core/readers/spark/PlanMetrics.h"
#include "core/readers/spark/QueryTitle.h"
#include "core/readers/spark/Settings.h"
#include "core/sql/Syntax.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// Nodes past these limits are left out. Each level of a plan is two of JSON.
constexpr int deepestNode = 400;
constexpr std::size_t mostNodes = 20'000;

void readScanMetadata(JsonValue& metadata, NodeTexts& texts) {
    eachField(metadata, [&](std::string_view key, JsonValue& value) {
        if (key == "Location")
            texts.location = textOf(value);
        else if (key == "Format")
            texts.format = textOf(value);
        else if (key == "ReadSchema")
            texts.readSchema = textOf(value);
        else if (key == "PartitionFilters")
            texts.partitionFilters = textOf(value);
        else if (key == "PushedFilters")
            texts.pushedFilters = textOf(value);
        else if (key == "DataFilters")
            texts.dataFilters = textOf(value);
    });
}

class PlanInfoReader {
public:
    ExecutionPlan read(JsonValue& info, std::string_view rawPlan) {
        m_rawPlan = rawPlan;
        readNode(info, std::nullopt, 0);
        return {.nodes = std::move(m_nodes), .metricNames = m_names.take()};
    }

private:
    void readMetrics(JsonValue& list, std::vector<PlanMetric>& metrics) {
        eachItem(list, [&](JsonValue& metric) {
            std::string_view name;
            std::string_view type;
            Figure accumulator;
            eachField(metric, [&](std::string_view key, JsonValue& value) {
                if (key == "name")
                    name = textOf(value);
                else if (key == "accumulatorId")
                    accumulator = figureOf(value);
                else if (key == "metricType")
                    type = textOf(value);
            });
            if (accumulator)
                metrics.push_back(m_names.metricOf(name, type, *accumulator));
        });
        m_names.dropPartTimers(metrics);
    }

    /// Under a reused exchange or subquery, Spark prints the original again. One of its metrics is enough to find it.
    void readOriginal(JsonValue& info, PlanNode& reuse) {
        std::vector<PlanMetric> metrics;
        eachField(info, [&](std::string_view key, JsonValue& value) {
            if (key == "metrics")
                readMetrics(value, metrics);
        });
        if (!metrics.empty())
            reuse.reusedAccumulator = metrics.front().accumulator;
    }

    void readNode(JsonValue& info, Figure parent, int depth) {
        if (depth >= deepestNode || m_nodes.size() >= mostNodes)
            return;
        const std::int64_t index = std::ssize(m_nodes);
        m_nodes.emplace_back();
        PlanNode node{.parent = parent};
        NodeTexts texts{.rawPlan = m_rawPlan};
        const auto readChild = [&](JsonValue& child) {
            if (texts.name.starts_with("Reused"))
                readOriginal(child, node);
            else
                readNode(child, index, depth + 1);
        };
        eachField(info, [&](std::string_view key, JsonValue& value) {
            if (key == "nodeName")
                texts.name = textOf(value);
            else if (key == "simpleString")
                texts.description = textOf(value);
            else if (key == "metrics")
                readMetrics(value, node.metrics);
            else if (key == "metadata")
                readScanMetadata(value, texts);
            else if (key == "children")
                eachItem(value, readChild);
        });
        describeNode(texts, node);
        m_nodes[index] = std::move(node);
    }

    std::string_view m_rawPlan;
    std::vector<PlanNode> m_nodes;
    MetricNames m_names;
};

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
            m_plan = PlanInfoReader().read(value, m_rawPlan);
    }

    /// Returns the execution's id.
    std::int64_t keep() {
        if (!m_id)
            throw BadLine{};
        m_plan.id = *m_id;
        if (!m_plan.nodes.empty() && !hasPlan(m_piece, *m_id))
            m_piece.batch.plans.push_back(std::move(m_plan));
        return *m_id;
    }

private:
    Piece& m_piece;
    Figure m_id;
    std::string_view m_rawPlan;
    ExecutionPlan m_plan;
};

void describeExecution(ExecutionStart& start, std::string_view description, std::string_view stack) {
    description = trimmed(description);
    start.callSite = userCallSite(description, stack);
    start.method = calledMethod(description, stack);
    start.textIsSql =
        !description.ends_with("...") && !isCallSite(description) && !sql::findSyntaxError(description, Dialect::Spark);
    start.text = start.textIsSql ? scrubSql(description, Dialect::Spark) : keepableLabel(description);
}

void readThriftOperation(EventLine& line, Piece& piece, ThriftOperation::Kind kind) {
    ThriftOperation event{.kind = kind};
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "id")
            event.id = keepableLabel(textOf(value));
        else if (key == "groupId")
            event.group = keepableLabel(textOf(value));
        else if (key == "userName")
            event.user = keepableLabel(textOf(value));
        else if (key == "statement")
            event.text = scrubSql(trimmed(textOf(value)), Dialect::Spark);
        else if (key == "errorMsg")
            event.text = keepableError(textOf(value));
        else if (key == "startTime" || key == "finishTime")
            event.timeMs = timeOf(value);
    });
    piece.batch.thriftOperations.push_back(std::move(event));
}

} // namespace

void readThriftStart(EventLine& line, Piece& piece) {
    readThriftOperation(line, piece, ThriftOperation::Kind::Started);
}

void readThriftError(EventLine& line, Piece& piece) {
    readThriftOperation(line, piece, ThriftOperation::Kind::Failed);
}

void readThriftClose(EventLine& line, Piece& piece) {
    readThriftOperation(line, piece, ThriftOperation::Kind::Closed);
}

bool hasPlan(const Piece& piece, std::int64_t execution) {
    return std::ranges::find(piece.batch.plans, execution, &ExecutionPlan::id) != piece.batch.plans.end();
}

void readExecutionStart(EventLine& line, Piece& piece) {
    ExecutionStart start;
    PlanFields plan(piece);
    std::string_view description;
    std::string_view stack;
    const auto readSetting = [&](std::string_view name, JsonValue& value) {
        if (const std::string_view text = textOf(value); isKeptSetting(name, text))
            start.settings.push_back({std::string(name), std::string(text)});
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "rootExecutionId")
            start.root = figureOf(value);
        else if (key == "description")
            description = textOf(value);
        else if (key == "details")
            stack = textOf(value);
        else if (key == "time")
            start.startMs = timeOf(value);
        else if (key == "modifiedConfigs")
            eachField(value, readSetting);
        else
            plan.read(key, value);
    });
    start.id = plan.keep();
    describeExecution(start, description, stack);
    std::ranges::sort(start.settings);
    piece.application.noteTime(start.startMs);
    piece.batch.executionStarts.push_back(std::move(start));
}

void readPlanUpdate(EventLine& line, Piece& piece) {
    PlanFields plan(piece);
    line.read([&](std::string_view key, JsonValue& value) { plan.read(key, value); });
    plan.keep();
}

void readDriverMetrics(EventLine& line, Piece& piece) {
    DriverMetrics update;
    std::map<std::int64_t, Figure> sums; // a size is sent once for each partition
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "executionId")
            update.id = figureOf(value).value_or(-1);
        else if (key == "accumUpdates")
            eachItem(value, [&](JsonValue& item) {
                if (const MetricValues pair = figuresOf(item); pair.size() == 2)
                    accumulate(sums[pair[0]], pair[1]);
            });
    });
    for (const auto& [accumulator, sum] : sums)
        update.metrics.insert(update.metrics.end(), {accumulator, *sum});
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
    piece.application.noteTime(end.endMs);
    piece.batch.executionEnds.push_back(std::move(end));
}

} // namespace plumbline::spark
