#include "core/readers/spark/Operators.h"

#include "core/readers/spark/NodeNames.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr double nanosInMilli = 1e6;

void addSorted(std::vector<std::int64_t>& stages, const std::vector<std::int64_t>& more) {
    for (const std::int64_t stage : more)
        if (const auto place = std::ranges::lower_bound(stages, stage); place == stages.end() || *place != stage)
            stages.insert(place, stage);
}

SqlMetric shownMetric(const MetricName& name, double value) {
    switch (name.type) {
    case MetricName::Type::Size: return {name.text, value, Unit::Bytes};
    case MetricName::Type::Millis: return {name.text, value, Unit::Millis};
    case MetricName::Type::Nanos: return {name.text, value / nanosInMilli, Unit::Millis};
    case MetricName::Type::Sum:
    case MetricName::Type::Average: break;
    }
    return {name.text, value, Unit::Count};
}

bool startsPiece(OperatorKind kind) {
    return kind == OperatorKind::Exchange || kind == OperatorKind::Subquery || kind == OperatorKind::Reuse;
}

class PlanMeasurer {
public:
    explicit PlanMeasurer(const MetricTotals& totals) : m_totals(totals) {}

    void add(const ExecutionPlan& plan) {
        const Place outer{.consumer = m_plan.operators.empty() ? Figure() : Figure(0), .startsPiece = true};
        std::vector<Place> places;
        places.reserve(plan.nodes.size());
        m_plan.operators.reserve(m_plan.operators.empty() ? plan.nodes.size() : 0);
        for (const PlanNode& node : plan.nodes) {
            Place place = node.parent ? places.at(*node.parent) : outer;
            if (isFrame(node.name))
                enterFrame(node, place);
            else if (!place.repeated && !isPartOfWrite(node, place))
                addOperator(node, plan.metricNames, place);
            places.push_back(std::move(place));
        }
    }

    MeasuredPlan finish() {
        for (const auto& [id, accumulator] : m_reuses)
            if (const auto owner = m_owners.find(accumulator); owner != m_owners.end() && owner->second != id)
                m_plan.operators[id].spark.reused = owner->second;
        // What a `Reuse` stands for may come before or after it.
        for (int pass = 0; pass < (m_reuses.empty() ? 1 : 2); ++pass)
            for (std::size_t id = m_plan.operators.size(); id-- > 0;)
                takeFromInputs(m_plan.operators[id], m_signatures[id]);
        return std::move(m_plan);
    }

private:
    /// What a node hands down to its children.
    struct Place {
        Figure consumer;
        bool startsPiece = false;
        bool behindCache = false;
        bool repeated = false; ///< the subtree is already in the plan
        Figure codegenStage;
        std::vector<std::int64_t> frameAccumulators;
    };

    /// An insert counts the files that the node under it writes.
    [[nodiscard]] bool isPartOfWrite(const PlanNode& node, const Place& place) const {
        return node.name == "WriteFiles" && node.parent && place.consumer &&
               m_plan.operators[*place.consumer].kind == OperatorKind::Write;
    }

    /// Photon broadcasts by a shuffle into one partition, which every executor then reads.
    [[nodiscard]] bool isBroadcastSide(Figure read) const {
        if (!read || m_plan.operators[*read].kind != OperatorKind::ShuffleRead || !m_plan.timers[*read].reader)
            return false;
        const Operator& join = m_plan.operators[*m_plan.timers[*read].reader];
        return m_plan.operators[*read].title.starts_with("Photon") &&
               join.join.distribution == Distribution::Broadcast &&
               (join.inputs.front() == *read) == join.join.buildsLeft;
    }

    static void enterFrame(const PlanNode& frame, Place& place) {
        if (frame.name.starts_with("WholeStage") || frame.name.starts_with("Input"))
            place.codegenStage = codegenStageOf(frame.name);
        place.startsPiece = place.startsPiece || frame.name.ends_with("QueryStage");
        if (!frame.metrics.empty())
            place.frameAccumulators.push_back(frame.metrics.front().accumulator);
    }

    static Operator describedOperator(const PlanNode& node) {
        Operator described{.kind = node.kind ? *node.kind : kindOfNode(node.name),
                           .title = std::string(titleOfNode(node.name)),
                           .detail = node.detail,
                           .distribution = node.distribution.value_or(Distribution::Unknown),
                           .join = node.join.value_or(JoinFacts{}),
                           .scan = node.scan.value_or(ScanFacts{})};
        if (node.access) {
            described.table = node.access->table;
            described.location = node.access->location;
            described.scan.storage = described.location.empty() ? Storage::Other : Storage::Files;
        }
        if (described.kind == OperatorKind::Join)
            classifyJoin(node.name, described.join);
        described.spark.functions = node.functions;
        described.spark.rowAtATime = node.name.contains("BatchEvalPython");
        described.spark.userRepartition = node.userRepartition;
        return described;
    }

    void addOperator(const PlanNode& node, const std::vector<MetricName>& names, Place& place) {
        const std::int64_t id = std::ssize(m_plan.operators);
        Operator& added = m_plan.operators.emplace_back(describedOperator(node));
        OperatorTimers& timers = m_plan.timers.emplace_back();
        added.id = id;
        added.spark.codegenStage = place.codegenStage;
        if (added.kind == OperatorKind::Exchange && isBroadcastSide(place.consumer))
            added.distribution = Distribution::Broadcast;
        m_signatures.push_back(node.signature);
        m_plan.lacksMetrics = m_plan.lacksMetrics || !node.kind;
        // Adaptive execution, and each reader of a cached DataFrame, print the same nodes again with the same metrics.
        const Figure first = node.metrics.empty() ? Figure() : node.metrics.front().accumulator;
        place.repeated = first && added.kind != OperatorKind::Reuse && !m_owners.emplace(*first, id).second;
        if (place.repeated)
            added = {.id = id, .kind = OperatorKind::Reuse, .title = "Reused " + added.title};
        if (const Figure reused = place.repeated ? first : node.reusedAccumulator)
            m_reuses.emplace_back(id, *reused);

        timers.reader = place.consumer;
        timers.behindCache = place.behindCache;
        timers.piece = place.startsPiece || startsPiece(added.kind) ? id : m_plan.timers[*place.consumer].piece;
        if (place.consumer)
            m_plan.operators[*place.consumer].inputs.push_back(id);
        if (!place.repeated) {
            timers.access = node.access;
            for (const PlanMetric& metric : node.metrics)
                addMetric(metric, names, added, timers);
            addFrames(place, id);
        }
        place.consumer = id;
        place.behindCache = place.behindCache || added.kind == OperatorKind::CacheScan;
        place.startsPiece = added.kind == OperatorKind::CacheScan;
        place.frameAccumulators.clear();
    }

    /// A frame's timer runs while the operators above and below it work too, so it tells only which stage ran it.
    void addFrames(const Place& place, std::int64_t id) {
        for (const std::int64_t accumulator : place.frameAccumulators) {
            m_owners.emplace(accumulator, id);
            if (const auto total = m_totals.find(accumulator); total != m_totals.end())
                addSorted(m_plan.timers[id].reportedBy, total->second.stages);
        }
    }

    void addMetric(const PlanMetric& metric, const std::vector<MetricName>& names, Operator& node,
                   OperatorTimers& timers) const {
        const auto total = m_totals.find(metric.accumulator);
        if (total == m_totals.end())
            return;
        const std::vector<std::int64_t>& stages = total->second.stages;
        using enum PlanMetric::Kind;
        if (metric.kind != Other || node.kind == OperatorKind::Exchange)
            addSorted(timers.reportedBy, stages);
        if (total->second.value < 0)
            return;
        const auto value = static_cast<double>(total->second.value);
        const double ms = value / (metric.kind == OwnNs || metric.kind == InclusiveNs ? nanosInMilli : 1);
        switch (metric.kind) {
        case Rows: node.rows = std::max(node.rows, Amount(value)); break;
        case OwnMs:
        case OwnNs:
            for (const std::int64_t stage : stages)
                timers.ownMsByStage[stage] += ms / static_cast<double>(stages.size());
            break;
        case InclusiveMs:
        case InclusiveNs: timers.inclusiveMs = ms; break;
        case PeakMemory: node.peakMemoryBytes = value; break;
        case FileBytes:
            if (timers.access)
                timers.access->bytesRead = total->second.value;
            break;
        case DiskCache: timers.usedDiskCache = timers.usedDiskCache || value > 0; break;
        case Other: break;
        }
        if (metric.name)
            addNamedMetric(names.at(*metric.name), value, node, timers);
    }

    static void addNamedMetric(const MetricName& name, double value, Operator& node, OperatorTimers& timers) {
        SqlMetric shown = shownMetric(name, value);
        if (name.metric)
            node.metrics.add(*name.metric, shown.value);
        timers.timedInFull = timers.timedInFull || name.timesAll;
        // Spark logs an average as the sum of its tasks' averages, which means nothing.
        if (value > 0 && name.type != MetricName::Type::Average)
            node.spark.metrics.push_back(std::move(shown));
    }

    void takeFromInputs(Operator& node, std::uint64_t signature) {
        constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
        const std::vector<Operator>& operators = m_plan.operators;
        const Figure first = node.inputs.empty() ? node.spark.reused : node.inputs.front();
        if (first)
            node.inputRows = operators[*first].outputRows();
        node.spark.subplan = signature;
        for (const std::int64_t input : node.inputs)
            node.spark.subplan = node.spark.subplan * mixer + operators[input].spark.subplan;
        if (first && (node.kind == OperatorKind::Reuse || node.kind == OperatorKind::ShuffleRead))
            node.spark.subplan = operators[*first].spark.subplan;
        if (m_plan.lacksMetrics)
            node.spark.subplan = 0;
    }

    const MetricTotals& m_totals;
    MeasuredPlan m_plan;
    std::vector<std::uint64_t> m_signatures;
    std::unordered_map<std::int64_t, std::int64_t> m_owners;     ///< operators, by their first accumulator
    std::vector<std::pair<std::int64_t, std::int64_t>> m_reuses; ///< operators, and an accumulator of what they reuse
};

} // namespace

bool isCommandResult(const ExecutionPlan& plan) {
    return plan.nodes.size() == 1 && plan.nodes.front().name == "CommandResult";
}

MeasuredPlan measurePlans(const std::map<std::int64_t, ExecutionPlan>& plans, const MetricTotals& totals) {
    PlanMeasurer measurer(totals);
    for (const auto& [execution, plan] : plans)
        if (!isCommandResult(plan))
            measurer.add(plan);
    return measurer.finish();
}

Figure rowsProducedBy(const std::vector<Operator>& operators) {
    if (operators.empty())
        return std::nullopt;
    const Operator* current = &operators.front();
    while (!current->rows && current->kind == OperatorKind::Write && current->inputs.size() == 1)
        current = &operators.at(current->inputs.front());
    return plumbline::figureOf(current->outputRows());
}

} // namespace plumbline::spark
