#include "core/readers/spark/Actions.h"

#include "core/readers/spark/QueryTitle.h"

#include <algorithm>

namespace plumbline::spark {

bool Actions::isFull() const {
    constexpr std::size_t mostActions = 20'000;
    return m_actions.size() >= mostActions;
}

void Actions::noteExecution(const ExecutionStart& start) {
    if (const auto root = m_ofExecution.find(start.root.value_or(start.id)); root != m_ofExecution.end()) {
        m_ofExecution.emplace(start.id, root->second);
    } else if (!isStreamBatch(start.text) && !isFull()) {
        m_ofExecution.emplace(start.id, m_actions.size());
        m_actions.push_back({.queryId = m_executions.queryId(start.id),
                             .callSite = start.callSite,
                             .method = start.method,
                             .startMs = start.startMs});
    }
}

void Actions::noteJob(const JobEvent& event) {
    if (event.kind != JobEvent::Kind::Started) {
        if (const auto started = m_ofJob.extract(event.id); !started.empty()) {
            m_actions[started.mapped()].endMs = event.timeMs;
            m_actions[started.mapped()].failed = event.kind == JobEvent::Kind::Failed;
        }
    } else if (event.execution) {
        if (const auto execution = m_ofExecution.find(*event.execution); execution != m_ofExecution.end())
            ++m_actions[execution->second].sparkJobs;
    } else if (!event.ofStream && !isFull()) {
        m_ofJob[event.id] = m_actions.size();
        if (event.finalStage)
            m_ofFinalStage[*event.finalStage] = m_actions.size();
        m_actions.push_back({.startMs = event.timeMs, .sparkJobs = 1});
    }
}

/// A Spark job has the call site of its last stage. An execution with a label for a description takes its stages'.
void Actions::noteStage(const StageStart& stage) {
    const Positions& positions = stage.execution ? m_ofExecution : m_ofFinalStage;
    const auto position = positions.find(stage.execution.value_or(stage.key.id));
    if (position == positions.end())
        return;
    Action& action = m_actions[position->second];
    if (action.callSite.empty())
        action.callSite = stage.callSite;
    if (action.method.empty())
        action.method = stage.method;
    m_ofFinalStage.erase(stage.key.id);
}

void Actions::apply(const Batch& batch) {
    for (const ExecutionStart& start : batch.executionStarts)
        noteExecution(start);
    for (const JobEvent& event : batch.jobs)
        noteJob(event);
    for (const StageStart& stage : batch.stageStarts)
        noteStage(stage);
    for (const ExecutionEnd& end : batch.executionEnds) {
        // A root ends after the executions within it, so it has the last word.
        if (const auto started = m_ofExecution.extract(end.id); !started.empty()) {
            Action& action = m_actions[started.mapped()];
            action.endMs = std::max(action.endMs, end.endMs);
            action.failed = end.error && !end.error->empty();
        }
    }
}

std::vector<Action> Actions::take() {
    std::ranges::stable_sort(m_actions, {}, &Action::startMs);
    return std::move(m_actions);
}

} // namespace plumbline::spark
