#include "tests/support/MadeSparkQuery.h"

#include "core/base/JsonText.h"
#include "core/base/Strings.h"
#include "core/demo/Simulation.h"

namespace plumbline::test {
namespace {

using demo::fill;

std::string objectOfTexts(const std::map<std::string, std::string>& texts) {
    std::vector<std::string> members;
    members.reserve(texts.size());
    for (const auto& [key, text] : texts)
        members.push_back(jsonString(key) + ':' + jsonString(text));
    return '{' + joined(members, ",") + '}';
}

class MadePlanPrinter {
public:
    std::string print(const MadePlanNode& node) {
        std::int64_t accumulator = node.sameAsBefore ? m_firstOfName.at(node.name) : m_next;
        m_firstOfName[node.name] = accumulator;
        m_next += std::ssize(node.metrics);
        std::vector<std::string> metrics;
        for (const auto& [name, value] : node.metrics) {
            const bool isTime = name.contains("time") || name.contains("duration");
            metrics.push_back(
                fill(R"({"name":"$","accumulatorId":$,"metricType":"$"})", {name, accumulator,
                                                                            isTime                  ? "timing"
                                                                            : name.contains("size") ? "size"
                                                                                                    : "sum"}));
            if (value >= 0 && !node.sameAsBefore)
                m_values[node.stage].push_back(
                    fill(node.stage < 0 ? "[$,$]" : R"({"ID":$,"Value":"$"})", {accumulator, value}));
            ++accumulator;
        }
        std::vector<std::string> children;
        children.reserve(node.children.size());
        for (const MadePlanNode& child : node.children)
            children.push_back(print(child));
        return fill(R"({"nodeName":$,"simpleString":$,"children":[$],"metadata":$,"metrics":[$]})",
                    {jsonString(node.name), jsonString(node.name + ' ' + node.arguments), joined(children, ","),
                     objectOfTexts(node.metadata), joined(metrics, ",")});
    }

    std::string valuesOf(int stage) { return joined(m_values[stage], ","); }

private:
    std::int64_t m_next = 1;
    std::map<std::string, std::int64_t> m_firstOfName;
    std::map<int, std::vector<std::string>> m_values;
};

std::string madeEvent(std::string_view name, const std::string& fields) {
    const bool isSql = name.starts_with("SQL") || name.starts_with("Driver");
    return fill("{\"Event\":\"$SparkListener$\",$}\n",
                {isSql ? "org.apache.spark.sql.execution.ui." : "", name, fields});
}

std::string madeStageEvents(int stage, std::int64_t startMs, std::int64_t endMs, const std::string& values,
                            const std::string& error) {
    const std::string info = fill(
        R"("Stage Info":{"Stage ID":$,"Stage Attempt ID":0,"Number of Tasks":1,"Submission Time":$)", {stage, startMs});
    return madeEvent("StageSubmitted", info + R"(},"Properties":{"spark.sql.execution.id":"1"})") +
           madeEvent("TaskEnd",
                     fill(R"("Stage ID":$,"Stage Attempt ID":0,"Task End Reason":{"Reason":"Success"},"Task Info":)"
                          R"({"Task ID":$,"Launch Time":$,"Finish Time":$},"Task Metrics":{"Executor Run Time":$})",
                          {stage, stage, startMs, endMs, endMs - startMs})) +
           madeEvent("StageCompleted",
                     info + fill(R"(,"Completion Time":$,"Accumulables":[$]$})",
                                 {endMs, values, error.empty() ? "" : ",\"Failure Reason\":" + jsonString(error)}));
}

} // namespace

MadePlanNode MadePlanNode::with(const std::string& metric, std::int64_t value) const {
    MadePlanNode changed = *this;
    changed.metrics[metric] = value;
    return changed;
}

MadePlanNode MadePlanNode::inStage(int number) const {
    MadePlanNode moved = *this;
    moved.stage = number;
    return moved;
}

MadePlanNode madeScan(const std::string& table, std::int64_t rows) {
    return {.name = "Scan parquet spark_catalog.shop." + table,
            .arguments = "[id#1L,kind#2,day#3]",
            .metrics = {{outputRows, rows},
                        {"number of files read", 10},
                        {"size of files read", gigabyte},
                        {"scan time", 100}},
            .metadata = {{"Location", "InMemoryFileIndex(1 paths)[s3://lake/" + table + "]"},
                         {"ReadSchema", "struct<id:bigint,kind:map<string,decimal(9,2)>>"}}};
}

MadePlanNode madeShuffle(const MadePlanNode& input, std::int64_t bytes, int stage) {
    return {.name = "Exchange",
            .arguments = "hashpartitioning(id#1L, 200), ENSURE_REQUIREMENTS, [plan_id=" + std::to_string(stage) + "]",
            .metrics = {{"data size", bytes}, {"shuffle records written", input.metrics.at(outputRows)}},
            .children = {input.inStage(stage)},
            .stage = stage};
}

MadePlanNode madeBroadcast(const MadePlanNode& input, std::int64_t bytes, int stage) {
    return {.name = "BroadcastExchange",
            .metrics = {{"data size", bytes}, {outputRows, input.metrics.at(outputRows)}, {"time to build", 10}},
            .children = {input.inStage(stage)},
            .stage = -1};
}

QByteArray MadeSparkQuery::log() const {
    MadePlanPrinter printer;
    std::int64_t nowMs = 1'700'000'000'000;
    std::string text = madeEvent("LogStart", R"("Spark Version":"3.5.1")");
    text += madeEvent("EnvironmentUpdate", R"("Spark Properties":)" + objectOfTexts(settings));
    text += madeEvent("ApplicationStart", fill(R"("App Name":"etl","App ID":"app-1","Timestamp":$)", {nowMs}));
    text += madeEvent("SQLExecutionStart", fill(R"("executionId":1,"description":$,"sparkPlanInfo":$,"time":$)",
                                                {jsonString(description), printer.print(plan), nowMs}));
    for (int stage = 0; stage < std::ssize(stageMs); ++stage) {
        const bool isLast = stage + 1 == std::ssize(stageMs);
        text += madeStageEvents(stage, nowMs, nowMs + stageMs[stage], printer.valuesOf(stage), isLast ? error : "");
        nowMs += stageMs[stage];
    }
    nowMs += driverMs;
    text += madeEvent("DriverAccumUpdates", fill(R"("executionId":1,"accumUpdates":[$])", {printer.valuesOf(-1)}));
    text +=
        madeEvent("SQLExecutionEnd", fill(R"("executionId":1,"time":$,"errorMessage":$)", {nowMs, jsonString(error)}));
    text += madeEvent("ApplicationEnd", fill(R"("Timestamp":$)", {nowMs}));
    return QByteArray::fromStdString(text);
}

} // namespace plumbline::test
