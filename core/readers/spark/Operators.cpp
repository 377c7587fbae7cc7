#include "core/readers/spark/Operators.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// A node's metrics, and what its inputs add to them.
struct NodeFigures {
    Figure rows;
    Figure peakMemoryBytes;
    Figure bytesRead;
    std::optional<double> ownMs;
    std::optional<double> inclusiveMs;
    double inputsMs = 0; ///< of the inputs in the same stage
    bool usedDiskCache = false;
    bool behindCache = false;
    std::vector<std::int64_t> stages;
};

/// Nodes that only mark a border within the plan.
bool isScaffolding(std::string_view name) {
    return name == "InputAdapter" || name == "AdaptiveSparkPlan" || name.ends_with("QueryStage");
}

bool endsStage(std::string_view name) {
    return name.contains("Exchange") || name.contains("Subquery") || name.ends_with("QueryStage");
}

NodeFigures figuresOfNode(const PlanNode& node, const MetricTotals& totals) {
    NodeFigures figures;
    for (const PlanMetric& metric : node.metrics) {
        const auto total = totals.find(metric.accumulator);
        if (total == totals.end())
            continue;
        figures.stages.insert(figures.stages.end(), total->second.stages.begin(), total->second.stages.end());
        // A metric that was never set is -1.
        const std::int64_t value = total->second.value;
        if (value < 0)
            continue;
        using enum PlanMetric::Kind;
        const double ms = static_cast<double>(value) / (metric.kind == OwnNs || metric.kind == InclusiveNs ? 1e6 : 1);
        switch (metric.kind) {
        case Rows: figures.rows = std::max(figures.rows, Figure(value)); break;
        case OwnMs:
        case OwnNs: figures.ownMs = figures.ownMs.value_or(0) + ms; break;
        case InclusiveMs:
        case InclusiveNs: figures.inclusiveMs = ms; break;
        case PeakMemory: figures.peakMemoryBytes = value; break;
        case BytesRead: figures.bytesRead = value; break;
        case DiskCache: figures.usedDiskCache = figures.usedDiskCache || value > 0; break;
        }
    }
    std::ranges::sort(figures.stages);
    figures.stages.erase(std::ranges::unique(figures.stages).begin(), figures.stages.end());
    return figures;
}

std::vector<NodeFigures> figuresOfPlan(const std::vector<PlanNode>& plan, const MetricTotals& totals) {
    std::vector<NodeFigures> figures;
    figures.reserve(plan.size());
    for (const PlanNode& node : plan) {
        NodeFigures own = figuresOfNode(node, totals);
        if (node.parent) {
            const NodeFigures& parent = figures.at(*node.parent);
            const std::string& parentName = plan[*node.parent].name;
            own.behindCache = parent.behindCache || parentName.contains("InMemoryTableScan") ||
                              parentName.starts_with("Scan In-memory");
            if (node.metrics.empty() && !endsStage(parentName) && !endsStage(node.name) && !own.behindCache)
                own.stages = parent.stages;
        }
        figures.push_back(std::move(own));
    }
    // Some timers run while the node's inputs work, so what those took comes off.
    for (std::size_t i = plan.size(); i-- > 0;) {
        NodeFigures& own = figures[i];
        if (own.inclusiveMs)
            own.ownMs = std::max(own.ownMs.value_or(0), *own.inclusiveMs - own.inputsMs);
        if (plan[i].parent && !endsStage(plan[i].name))
            figures[*plan[i].parent].inputsMs += own.inputsMs + own.ownMs.value_or(0);
    }
    return figures;
}

TableAccess measuredAccess(const PlanNode& node, const NodeFigures& figures,
                           const std::optional<std::string>& diskCache) {
    TableAccess access = *node.access;
    // The plan of a cached DataFrame is repeated under each of its readers, where it does not run.
    if (access.written || (figures.behindCache && figures.stages.empty()))
        return access;
    access.scans = 1;
    access.bytesRead = figures.bytesRead;
    if (diskCache && lowered(node.name).contains("parquet")) {
        const bool off = diskCache->empty() ? !figures.usedDiskCache && !figures.stages.empty()
                                            : equalsIgnoringCase(*diskCache, "false");
        access.scansWithoutDiskCache = off ? 1 : 0;
    }
    return access;
}

bool passesRowsOn(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"Project", "Sort", "Exchange", "AQEShuffleRead", "CustomShuffleReader", "WriteFiles", "Coalesce", "Window"});
    return name.starts_with("WholeStageCodegen") || name.contains("AsSelect") ||
           std::ranges::find(names, name) != names.end();
}

} // namespace

void appendPlan(QueryRecord& record, std::vector<PlanNode> plan, const MetricTotals& totals,
                const std::optional<std::string>& diskCache) {
    const std::vector<NodeFigures> figures = figuresOfPlan(plan, totals);
    std::vector<Operator>& operators = record.plan->operators;
    const Figure outer = operators.empty() ? Figure() : Figure(0);
    std::vector<Figure> operatorOf(plan.size());
    operators.reserve(operators.empty() ? plan.size() : 0);
    for (std::size_t i = 0; i < plan.size(); ++i) {
        PlanNode& node = plan[i];
        const Figure consumer = node.parent ? operatorOf[*node.parent] : outer;
        if (node.name.empty() || isScaffolding(node.name)) {
            operatorOf[i] = consumer;
            continue;
        }
        if (node.access)
            record.query.tables.push_back(measuredAccess(node, figures[i], diskCache));
        const std::int64_t id = std::ssize(operators);
        operatorOf[i] = id;
        if (consumer)
            operators[*consumer].inputs.push_back(id);
        // The name of a scan ends in its table's, which has a field of its own.
        if (const std::size_t space = node.name.rfind(' '); node.access && !node.access->table.empty() &&
                                                            !node.access->written && space != std::string::npos &&
                                                            !node.name.contains('('))
            node.name.resize(space);
        Operator& added = operators.emplace_back(Operator{.id = id,
                                                          .title = std::move(node.name),
                                                          .detail = std::move(node.detail),
                                                          .table = node.access ? node.access->table : "",
                                                          .rows = Amount(figures[i].rows),
                                                          .timeMs = figures[i].ownMs,
                                                          .peakMemoryBytes = Amount(figures[i].peakMemoryBytes)});
        for (const std::int64_t stage : figures[i].stages)
            added.stages.push_back(std::to_string(stage));
    }
}

Figure rowsProducedBy(const std::vector<Operator>& operators) {
    if (operators.empty())
        return std::nullopt;
    const Operator* current = &operators.front();
    while (!current->rows && current->inputs.size() == 1 && passesRowsOn(current->title))
        current = &operators.at(current->inputs.front());
    return plumbline::figureOf(current->rows);
}

void TableTally::add(const TableAccess& access) {
    const auto [place, isNew] =
        m_accesses.try_emplace({access.table.empty() ? access.location : access.table, access.written}, access);
    if (isNew)
        return;
    TableAccess& sum = place->second;
    if (sum.location.empty())
        sum.location = access.location;
    sum.scans += access.scans;
    accumulate(sum.bytesRead, access.bytesRead);
    accumulate(sum.scansWithoutDiskCache, access.scansWithoutDiskCache);
}

std::vector<TableAccess> TableTally::accesses() const {
    std::vector<TableAccess> all;
    all.reserve(m_accesses.size());
    for (const auto& [key, access] : m_accesses)
        all.push_back(access);
    return all;
}

} // namespace plumbline::spark
