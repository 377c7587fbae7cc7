#include "core/demo/SparkPlanJson.h"

#include "core/base/Strings.h"

namespace plumbline::demo {

SparkPlanJson::SparkPlanJson(const SparkExecution& execution, SparkIds& ids)
    : m_execution(execution), m_ids(ids), m_stages(execution.stages.size()) {
    const std::size_t last = m_stages.empty() ? 0 : m_stages.size() - 1;
    m_tree = write(m_stages.empty() ? execution.command : execution.stages.back().plan, last, last).json;
}

SparkPlanJson::Written SparkPlanJson::write(const SparkNode& node, std::size_t stage, std::size_t readingStage) {
    if (node.fromStage)
        return writeInput(*node.fromStage, stage);
    Written written;
    std::vector<std::string> children;
    children.reserve(node.children.size());
    for (const SparkNode& child : node.children) {
        Written input = write(child, stage, readingStage);
        children.push_back(std::move(input.json));
        written.rddIds.insert(written.rddIds.end(), input.rddIds.begin(), input.rddIds.end());
    }
    std::vector<std::string> metrics;
    metrics.reserve(node.metrics.size());
    for (const SparkMetric& metric : node.metrics) {
        const std::int64_t id = m_ids.accumulator++;
        m_stages[metric.from == SparkMetric::From::ReadingTasks ? readingStage : stage].metrics.push_back(
            {id, &metric});
        metrics.push_back(fill(R"({"name":"$","accumulatorId":$,"metricType":"$"})", {metric.name, id, metric.type}));
    }
    if (node.makesRdd)
        addRdd(written, node, node.location.empty() ? "MapPartitionsRDD" : "FileScanRDD", stage);
    const std::string metadata =
        node.location.empty() ? ""
                              : fill(R"("Location":"$","Format":"Parquet","PartitionFilters":"[]")", {node.location});
    written.json = fill(R"({"nodeName":"$","simpleString":"$","children":[$],"metadata":{$},"metrics":[$]})",
                        {node.name, node.text, joined(children, ","), metadata, joined(metrics, ",")});
    return written;
}

SparkPlanJson::Written SparkPlanJson::writeInput(std::size_t from, std::size_t stage) {
    m_stages[stage].parents.push_back(from);
    const SparkNode& exchange = m_execution.stages[from].plan;
    Written written = write(exchange, from, stage);
    addRdd(written, exchange, "ShuffledRowRDD", stage);
    return written;
}

void SparkPlanJson::addRdd(Written& written, const SparkNode& node, std::string_view kind, std::size_t stage) {
    const std::int64_t id = m_ids.rdd++;
    const SparkStage& owner = m_execution.stages[stage];
    m_stages[stage].rdds.push_back(
        fill(R"({"RDD ID":$,"Name":"$","Scope":"{\"id\":\"$\",\"name\":\"$\"}","Callsite":"$","Parent IDs":[$],)"
             R"("Storage Level":{"Use Disk":false,"Use Memory":false,"Deserialized":false,"Replication":1},)"
             R"("Number of Partitions":$})",
             {id, kind, id, node.name, owner.callSite, joined(written.rddIds, ","), owner.work.tasks}));
    written.rddIds = {std::to_string(id)};
}

std::string SparkPlanJson::rdds(std::size_t stage) const {
    // Spark lists the stage's last RDD first.
    return joined({m_stages[stage].rdds.rbegin(), m_stages[stage].rdds.rend()}, ",");
}

std::string SparkPlanJson::accumulables(std::size_t stage, std::int64_t runMs) const {
    std::vector<std::string> values;
    for (const auto& [id, metric] : m_stages[stage].metrics)
        if (metric->from != SparkMetric::From::Driver)
            values.push_back(fill(R"({"ID":$,"Name":"$","Value":"$","Internal":true,"Metadata":"sql"})",
                                  {id, metric->name, metric->value + runMs * metric->runTimePercent / 100}));
    return joined(values, ",");
}

std::string SparkPlanJson::driverUpdates(std::size_t stage) const {
    std::vector<std::string> values;
    for (const auto& [id, metric] : m_stages[stage].metrics)
        if (metric->from == SparkMetric::From::Driver)
            values.push_back(fill("[$,$]", {id, metric->value}));
    return joined(values, ",");
}

} // namespace plumbline::demo
