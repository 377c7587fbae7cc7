#include "core/readers/spark/OperatorTimes.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// The rows of one side of a join, and whether the join's own stage made them.
struct SideRows {
    Amount rows;
    bool fromExchange = false;
};

SideRows rowsOfSide(const MeasuredPlan& plan, std::int64_t input) {
    const Operator* side = &plan.operators[input];
    // Each executor reads a broadcast, so the rows that were read are a multiple of those that were sent.
    while ((side->kind == OperatorKind::ShuffleRead || (!side->rows && side->passesRowsOn())) &&
           side->kind != OperatorKind::Exchange && !side->inputs.empty())
        side = &plan.operators[side->inputs.front()];
    return {side->outputRows(), side->kind == OperatorKind::Exchange || side->kind == OperatorKind::Reuse};
}

void measureJoin(Operator& join, const MeasuredPlan& plan, double tasks) {
    if (join.inputs.size() < 2)
        return;
    const SideRows left = rowsOfSide(plan, join.inputs[0]);
    const SideRows right = rowsOfSide(plan, join.inputs[1]);
    const bool isProduct =
        join.join.algorithm == JoinAlgorithm::NestedLoop && join.join.distribution != Distribution::Broadcast;
    // A Cartesian product has a task for each pair of partitions, and computes both anew in each. Its inputs' counts
    // are then too high, together by a factor of its tasks.
    const double repeats = isProduct && !(left.fromExchange && right.fromExchange) ? std::max(tasks, 1.0) : 1;
    if (left.rows && right.rows && join.join.algorithm == JoinAlgorithm::NestedLoop)
        join.metrics.add(OperatorMetric::Pairs,
                         std::max(*left.rows * *right.rows / repeats, isProduct ? join.rows.value_or(0) : 0));
    if (repeats > 1)
        return;
    join.metrics.add(OperatorMetric::BuildRows, join.join.buildsLeft ? left.rows : right.rows);
    join.metrics.add(OperatorMetric::ProbeRows, join.join.buildsLeft ? right.rows : left.rows);
}

double workOfJoin(const Operator& join) {
    const double out = join.rows.value_or(0);
    if (const Amount pairs = join.metrics.sum(OperatorMetric::Pairs))
        return *pairs / 2 + out;
    const double built =
        join.join.distribution == Distribution::Broadcast ? 0 : join.metrics.sum(OperatorMetric::BuildRows).value_or(0);
    return 2 * (join.metrics.sum(OperatorMetric::ProbeRows).value_or(0) + built + out);
}

/// What the operator's timers do not cover, in units of filtering one row. Only the ratios matter.
double untimedWork(const Operator& node, const OperatorTimers& timers) {
    constexpr double fileWork = 200'000;
    const double in = node.inputRows.value_or(node.rows.value_or(0));
    const double out = node.rows.value_or(0);
    if (timers.timedInFull)
        return 0;
    using enum OperatorKind;
    switch (node.kind) {
    case Scan:
        return timers.ownMsByStage.empty()
                   ? 20 * out + fileWork * node.metrics.sum(OperatorMetric::FilesRead).value_or(0)
                   : 0;
    case Write: return 10 * in + fileWork * node.metrics.sum(OperatorMetric::FilesWritten).value_or(0);
    case Python: return (node.spark.rowAtATime ? 100 : 30) * in;
    case Join: return workOfJoin(node);
    case Window: return 8 * in;
    case Sort: return 5 * in;
    case Aggregation:
    case Exchange: return 4 * in;
    case Source:
    case CacheScan:
    case Expand: return out;
    case Filter: return 2 * in;
    case Project: return node.detail.contains('(') ? 2 * in : in / 4;
    case Other: return 2 * in;
    case Limit:
    case Union:
    case ShuffleRead:
    case Coalesce:
    case Subquery:
    case Reuse:
    case Command: break;
    }
    return 0;
}

/// Shares out the task time of one stage.
class StageSharer {
public:
    StageSharer(MeasuredPlan& plan, std::int64_t stage) : m_plan(plan), m_stage(stage) {}

    /// `members` are the operators that ran in the stage or were read by it, in order of id.
    void share(const std::vector<std::int64_t>& members, double taskMs) {
        std::map<std::int64_t, Pool> pools;
        Pool whole;
        double timedMs = 0;
        for (const std::int64_t id : members)
            timedMs += ownMs(id);
        m_leftMs = std::max(taskMs - timedMs, 0.0);
        // From the bottom up, each operator hands what is known of it and of its inputs to the one above it.
        for (auto id = members.rbegin(); id != members.rend(); ++id) {
            const OperatorTimers& timers = m_plan.timers[*id];
            Pool pool = std::move(pools[*id]);
            pool.knownMs += ownMs(*id);
            if (std::ranges::binary_search(timers.stages, m_stage)) {
                pool.untimed.push_back(*id);
                if (timers.inclusiveMs)
                    settle(pool, *timers.inclusiveMs / static_cast<double>(timers.stages.size()) - pool.knownMs);
            }
            const bool readHere = timers.reader && std::ranges::binary_search(members, *timers.reader);
            Pool& above = readHere ? pools[*timers.reader] : whole;
            above.knownMs += pool.knownMs;
            above.untimed.insert(above.untimed.end(), pool.untimed.begin(), pool.untimed.end());
        }
        settle(whole, m_leftMs);
    }

private:
    struct Pool {
        double knownMs = 0;
        std::vector<std::int64_t> untimed;
    };

    [[nodiscard]] double ownMs(std::int64_t id) const {
        const auto own = m_plan.timers[id].ownMsByStage.find(m_stage);
        return own != m_plan.timers[id].ownMsByStage.end() ? own->second : 0;
    }

    /// An operator that ran in several stages counts its rows once for all of them.
    [[nodiscard]] double workOf(std::int64_t id) const {
        return untimedWork(m_plan.operators[id], m_plan.timers[id]) /
               static_cast<double>(m_plan.timers[id].stages.size());
    }

    void settle(Pool& pool, double ms) {
        ms = std::clamp(ms, 0.0, m_leftMs);
        double work = 0;
        for (const std::int64_t id : pool.untimed)
            work += workOf(id);
        if (work <= 0)
            return;
        for (const std::int64_t id : pool.untimed) {
            if (const double own = workOf(id); own > 0) {
                addTo(m_plan.operators[id].timeMs, ms * own / work);
                m_plan.operators[id].spark.timeIsEstimated = true;
            }
        }
        m_leftMs -= ms;
        pool = {.knownMs = pool.knownMs + ms};
    }

    MeasuredPlan& m_plan;
    std::int64_t m_stage;
    double m_leftMs = 0;
};

} // namespace

void shareTaskTime(MeasuredPlan& plan, const std::vector<PlanStage>& stages) {
    std::map<std::int64_t, const PlanStage*> byId;
    for (const PlanStage& stage : stages)
        byId.emplace(parseFigure(stage.id).value_or(-1), &stage);
    std::map<std::int64_t, std::vector<std::int64_t>> members;
    for (Operator& node : plan.operators) {
        const OperatorTimers& timers = plan.timers[node.id];
        double tasks = 0;
        for (const std::int64_t stage : timers.stages) {
            members[stage].push_back(node.id);
            if (const auto known = byId.find(stage); known != byId.end())
                tasks += static_cast<double>(known->second->tasks);
        }
        for (const auto& [stage, ms] : timers.ownMsByStage) {
            addTo(node.timeMs, ms);
            if (!std::ranges::binary_search(timers.stages, stage))
                members[stage].push_back(node.id);
        }
        if (node.kind == OperatorKind::Join)
            measureJoin(node, plan, tasks);
    }
    for (const auto& [stage, ids] : members)
        if (const auto known = byId.find(stage); known != byId.end())
            StageSharer(plan, stage).share(ids, known->second->taskMs);
}

} // namespace plumbline::spark
