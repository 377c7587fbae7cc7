#include "core/readers/spark/OperatorStages.h"

#include "core/readers/spark/NodeNames.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

using StageIds = std::vector<std::int64_t>;

void addStageIds(StageIds& stages, const StageIds& more) {
    stages.insert(stages.end(), more.begin(), more.end());
    std::ranges::sort(stages);
    stages.erase(std::ranges::unique(stages).begin(), stages.end());
}

/// These run on the driver, or only stand for work that ran elsewhere.
bool runsNoTasks(const Operator& node) {
    return node.kind == OperatorKind::Command || node.kind == OperatorKind::Reuse ||
           node.kind == OperatorKind::Subquery;
}

/// The stages of each piece, at the place of its top operator.
std::vector<StageIds> stagesOfPieces(const MeasuredPlan& plan) {
    std::vector<StageIds> pieces(plan.operators.size());
    for (const Operator& node : plan.operators)
        if (node.kind != OperatorKind::Exchange)
            addStageIds(pieces[plan.timers[node.id].piece], plan.timers[node.id].reportedBy);
    // The stage that writes an exchange reports its metrics, and so does each that reads it. From the bottom up, that
    // places the pieces that have no metrics of their own.
    std::vector<bool> reported(pieces.size());
    for (std::size_t id = 0; id < pieces.size(); ++id)
        reported[id] = !pieces[id].empty();
    for (std::size_t id = pieces.size(); id-- > 0;) {
        const OperatorTimers& timers = plan.timers[id];
        if (plan.operators[id].kind != OperatorKind::Exchange || timers.reportedBy.empty())
            continue;
        if (pieces[id].empty())
            pieces[id] = {timers.reportedBy.front()};
        if (!timers.reader || reported[plan.timers[*timers.reader].piece])
            continue;
        StageIds readers;
        std::ranges::set_difference(timers.reportedBy, pieces[id], std::back_inserter(readers));
        addStageIds(pieces[plan.timers[*timers.reader].piece], readers);
    }
    return pieces;
}

/// The piece that a stage with no metrics ran: of those whose inputs were complete, the only one that fits its
/// signature best.
Figure pieceOfStoppedStage(const MeasuredPlan& plan, const std::vector<StageIds>& pieces, std::string_view signature) {
    std::map<std::int64_t, int> fits;
    for (const Operator& node : plan.operators) {
        const std::int64_t piece = plan.timers[node.id].piece;
        if (pieces[piece].empty() && !runsNoTasks(node))
            fits[piece] += signature.contains(node.title) ? 1 : 0;
    }
    for (const Operator& node : plan.operators)
        if (const Figure reader = plan.timers[node.id].reader;
            reader && node.kind == OperatorKind::Exchange && pieces[node.id].empty())
            fits.erase(plan.timers[*reader].piece);
    const auto fitOf = [](const auto& entry) { return entry.second; };
    const auto best = std::ranges::max_element(fits, {}, fitOf);
    if (best == fits.end() || std::ranges::count(fits, best->second, fitOf) > 1)
        return std::nullopt;
    return best->first;
}

StageOperator stageOperatorOf(const Operator& node, bool feedsStage) {
    StageOperator shown{.id = node.id,
                        .kind = node.kind,
                        .title = node.title,
                        .detail = node.detail,
                        .table = node.table,
                        .location = node.location,
                        .distribution = node.distribution,
                        .feedsStage = feedsStage,
                        .userRepartition = node.spark.userRepartition,
                        .files = plumbline::figureOf(node.metrics.sum(OperatorMetric::FilesRead)),
                        .fileBytes = plumbline::figureOf(node.metrics.sum(OperatorMetric::FileBytes)),
                        .rows = plumbline::figureOf(node.rows)};
    shown.shuffledJoin = node.join.distribution == Distribution::Hash;
    shown.fullOuter = node.join.type == JoinType::FullOuter;
    return shown;
}

} // namespace

void assignStages(MeasuredPlan& plan, const std::vector<StoppedStage>& stopped) {
    std::vector<StageIds> pieces = stagesOfPieces(plan);
    for (const StoppedStage& stage : stopped) {
        const auto hasIt = [&](const StageIds& stages) { return std::ranges::binary_search(stages, stage.id); };
        if (std::ranges::none_of(pieces, hasIt))
            if (const Figure piece = pieceOfStoppedStage(plan, pieces, stage.signature))
                pieces[*piece] = {stage.id};
    }
    for (Operator& node : plan.operators) {
        OperatorTimers& timers = plan.timers[node.id];
        const bool own = node.kind != OperatorKind::Exchange && !timers.reportedBy.empty();
        // A command that writes through a nested execution runs no task itself.
        if (own || !runsNoTasks(node))
            timers.stages = own ? timers.reportedBy : pieces[timers.piece];
        node.stages.reserve(timers.stages.size());
        for (const std::int64_t stage : timers.stages)
            node.stages.push_back(std::to_string(stage));
    }
}

void addPlanToStage(const MeasuredPlan& plan, std::int64_t stageId, Stage& stage) {
    const auto ran = [&](std::int64_t id) { return std::ranges::binary_search(plan.timers[id].stages, stageId); };
    bool writes = false;
    bool writesTable = false;
    for (const Operator& node : plan.operators) {
        const OperatorTimers& timers = plan.timers[node.id];
        if (node.kind == OperatorKind::Write) {
            writes = true;
            writesTable = writesTable || timers.access || node.title.contains("WriteFiles");
        }
        // The checkpoint fixes the partitions of every shuffle of the query.
        stage.streamHasState = stage.streamHasState || keepsStreamState(node.title);
        if (ran(node.id)) {
            stage.planSignature = stage.planSignature != 0 ? stage.planSignature : node.spark.subplan;
            if (node.kind != OperatorKind::Project)
                stage.operators.push_back(stageOperatorOf(node, false));
        } else if (timers.reader && ran(*timers.reader)) {
            const Operator& source = node.spark.reused ? plan.operators[*node.spark.reused] : node;
            if (source.kind == OperatorKind::Exchange)
                stage.operators.push_back(stageOperatorOf(source, true));
        }
    }
    stage.writesOutside = stage.writesOutside || (writes && !writesTable);
}

} // namespace plumbline::spark
