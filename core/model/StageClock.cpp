#include "core/model/StageClock.h"

#include "core/model/Job.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {

StageClock::StageClock(std::span<const Stage> stages) : m_stages(stages.size()) {
    std::unordered_map<std::string_view, Figure> firstEnds;
    for (const Stage& stage : stages)
        firstEnds.try_emplace(stage.id, stage.endMs);
    for (std::size_t position = 0; position < stages.size(); ++position) {
        const Stage& stage = stages[position];
        if (!stage.startMs || !stage.endMs || *stage.endMs <= *stage.startMs)
            continue;
        // Reducers start while their maps still run, but that time is the maps' to win or lose.
        std::int64_t beginMs = *stage.startMs;
        for (const std::string& parent : stage.parents)
            if (const auto found = firstEnds.find(parent); found != firstEnds.end() && found->second < stage.endMs)
                beginMs = std::max(beginMs, found->second.value_or(beginMs));
        m_stages[position] = {.interval = {static_cast<double>(beginMs), static_cast<double>(*stage.endMs)},
                              .taskMs = static_cast<double>(stage.totals.taskMs.value_or(0))};
    }
    shareWallTime();
}

void StageClock::shareWallTime() {
    struct Edge {
        double timeMs = 0;
        bool opens = false;
        std::size_t position = 0;
    };
    std::vector<Edge> edges;
    for (std::size_t position = 0; position < m_stages.size(); ++position) {
        if (const Interval& interval = m_stages[position].interval; interval.endMs > interval.beginMs) {
            edges.push_back({interval.beginMs, true, position});
            edges.push_back({interval.endMs, false, position});
        }
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) { return std::tuple(edge.timeMs, edge.opens, edge.position); });

    // `msPerTask` sums the wall time that one running task stands for, so a stage's part is a difference of two sums.
    constexpr double fewestTasks = 1e-3;
    constexpr double mostTasks = 1e7;
    double msPerTask = 0;
    double runningTasks = 0;
    double lastMs = 0;
    std::size_t open = 0;
    for (const Edge& edge : edges) {
        if (open > 0) {
            msPerTask += (edge.timeMs - lastMs) / std::max(runningTasks, fewestTasks);
            m_coveredMs += edge.timeMs - lastMs;
        }
        lastMs = edge.timeMs;
        TimedStage& stage = m_stages[edge.position];
        const double tasks =
            std::clamp(stage.taskMs / (stage.interval.endMs - stage.interval.beginMs), fewestTasks, mostTasks);
        stage.wallMs = edge.opens ? msPerTask : (msPerTask - stage.wallMs) * tasks;
        open = edge.opens ? open + 1 : open - 1;
        runningTasks += edge.opens ? tasks : -tasks;
        if (open == 0)
            runningTasks = msPerTask = 0;
    }
}

double StageClock::gainOfLessWork(std::size_t position, double taskMs) const {
    const TimedStage& stage = m_stages[position];
    if (stage.taskMs <= 0)
        return 0;
    // A stage can last longer than its tasks, and that part is not theirs to win back.
    return std::clamp(taskMs / stage.taskMs, 0.0, 1.0) * std::min(stage.taskMs, stage.wallMs);
}

double StageClock::gainOfEarlierEnds(std::span<const EarlierEnd> ends) const {
    if (ends.empty())
        return 0;
    std::vector<Interval> intervals;
    intervals.reserve(m_stages.size());
    for (const TimedStage& stage : m_stages)
        intervals.push_back(stage.interval);
    for (const EarlierEnd& end : ends)
        intervals[end.position].endMs -= std::max(0.0, end.byMs);
    return std::max(0.0, m_coveredMs - CoveredTime(std::move(intervals)).totalMs());
}

} // namespace plumbline
