#include "core/readers/spark/Stages.h"

#include "core/base/Strings.h"
#include "core/readers/spark/Settings.h"
#include "core/readers/spark/TaskTotals.h"

#include <algorithm>
#include <utility>

namespace plumbline::spark {
namespace {

JobStatus statusOfStage(const std::optional<StageEnd>& end) {
    if (!end)
        return JobStatus::Incomplete;
    if (!end->failure)
        return JobStatus::Succeeded;
    const std::string_view reason = *end->failure;
    const bool cancelled = reason.substr(0, 64).contains(" cancelled") && !reason.starts_with("Job aborted");
    return cancelled ? JobStatus::Killed : JobStatus::Failed;
}

std::string hostOfLastFailure(const StageTasks& stage) {
    const Task* last = nullptr;
    for (const Task& task : stage.tasks)
        if (task.outcome == TaskOutcome::Failed && (last == nullptr || task.endMs > last->endMs))
            last = &task;
    return last == nullptr ? std::string() : stage.labels[last->host];
}

/// Whether an error is of a kind that a dying executor brings about in other tasks.
bool followsFromAnother(std::string_view error) {
    return containsAny(error, {"RejectedExecutionException", "ExecutorLostFailure", "InterruptedException",
                               "ClosedByInterruptException", "Filesystem closed", "FileAlreadyExistsException",
                               "Shutdown in progress", "FetchFailed"});
}

} // namespace

Stages::Stages(const StageContext& context, std::map<StageKey, std::int64_t> lastBatchOfStage)
    : m_context(context), m_settings(context.application.properties().settings),
      m_lastBatch(std::move(lastBatchOfStage)), m_totals(noAttempts) {
    std::map<std::string, std::string> atStart = context.application.environment.value_or(Properties{}).settings;
    for (const auto& [name, value] : m_settings)
        if (shapesStages(name) && atStart[name] != value)
            m_startingSettings.push_back({name, atStart[name]});
}

void Stages::noteStart(StageStart& start) {
    OpenStage& open = m_open[start.key];
    if (start.execution && !open.root)
        open.root = m_context.executions.openStage(*start.execution);
    if (start.outputRdd)
        m_stageOfOutput[*start.outputRdd] = start.key.id;
    // A stage whose output is reused gets a new id in each job, under which it is skipped. Its RDD stays the same.
    std::erase_if(start.parentStages, [this](std::int64_t id) {
        const auto ran = m_lastBatch.lower_bound({id, 0});
        return ran == m_lastBatch.end() || ran->first.id != id;
    });
    for (const std::int64_t rdd : start.inputRdds)
        if (const auto maker = m_stageOfOutput.find(rdd); maker != m_stageOfOutput.end())
            start.parentStages.push_back(maker->second);
    std::ranges::sort(start.parentStages);
    start.parentStages.erase(std::ranges::unique(start.parentStages).begin(), start.parentStages.end());
    open.start = std::move(start);
}

void Stages::noteTasks(TaskRun& run) {
    OpenStage& open = m_open[run.key];
    open.taskColumns.push_back(std::move(run.columns));
    for (const FailureGroup& group : run.failures) {
        if (!open.firstFailure)
            open.firstFailure = group;
        if (const auto [known, isNew] = m_failures.try_emplace({group.cause, group.host}, group); !isNew)
            known->second.attempts += group.attempts;
    }
}

void Stages::apply(Batch& batch, std::int64_t number) {
    for (StageStart& start : batch.stageStarts)
        noteStart(start);
    for (TaskRun& run : batch.tasks)
        noteTasks(run);
    for (StageEnd& end : batch.stageEnds) {
        OpenStage& open = m_open[end.key];
        if (open.root)
            m_context.executions.addMetrics(*open.root, end.key.id, end.metrics);
        end.metrics = {};
        open.end = std::move(end);
    }
    storeSettled(number);
}

void Stages::storeSettled(std::int64_t batch) {
    // Stages wait for those with lower ids, to be shown in order, but not for one that runs on and on.
    constexpr std::size_t mostWaiting = 2000;
    const bool keepOrder = m_open.size() <= mostWaiting;
    for (auto open = m_open.begin(); open != m_open.end();) {
        const auto last = m_lastBatch.find(open->first);
        if (last == m_lastBatch.end() || last->second <= batch) {
            store(open->first, open->second);
            open = m_open.erase(open);
        } else if (keepOrder) {
            break;
        } else {
            ++open;
        }
    }
}

void Stages::takeStart(Stage& stage, StageStart& start) const {
    stage.name = std::move(start.name);
    stage.startMs = stage.startMs ? stage.startMs : start.startMs;
    stage.plannedTasks = stage.plannedTasks ? stage.plannedTasks : start.plannedTasks;
    stage.signature = std::move(start.signature);
    for (const std::int64_t parent : start.parentStages)
        stage.parents.push_back(std::to_string(parent));
    stage.callSite = std::move(start.callSite);
    stage.rdds = std::move(start.rdds);
    stage.purpose = start.purpose;
    // An earlier release kept the execution and nothing of the RDDs.
    stage.isSql = start.isSql || (start.execution && stage.rdds.empty());
    stage.runsPython = start.runsPython;
    stage.writesOutside = start.writesOutside;
    stage.stream = std::move(start.stream);
    stage.streamHasState = start.keepsState || m_context.streams.hasState(stage.stream);
    if (!start.execution || !start.isSql)
        return;
    for (const Setting& setting : m_startingSettings)
        if (std::ranges::find(start.settings, setting.name, &Setting::name) == start.settings.end())
            stage.settings.push_back(setting);
    for (Setting& setting : start.settings)
        if (const auto ofJob = m_settings.find(setting.name);
            ofJob == m_settings.end() || ofJob->second != setting.value)
            stage.settings.push_back(std::move(setting));
}

/// A later attempt of a stage can succeed with fewer tasks, as those of the one before it still count.
void Stages::noteMissingTasks(const Stage& stage) {
    const std::int64_t missing = stage.plannedTasks.value_or(0) - stage.totals.taskAttempts.value_or(0);
    if (stage.status != JobStatus::Succeeded || stage.attempt > 0 || missing <= 0)
        return;
    m_flaws.missingTaskEnds += std::min<std::int64_t>(missing, INT32_MAX);
}

void Stages::store(const StageKey& key, OpenStage& open) {
    if (!open.start && open.taskColumns.empty())
        return;
    Stage stage{.id = std::to_string(key.id), .attempt = key.attempt, .status = statusOfStage(open.end)};
    if (open.end) {
        stage.name = std::move(open.end->name);
        stage.startMs = open.end->startMs;
        stage.endMs = open.end->endMs;
        stage.error = open.end->failure.value_or("");
        stage.plannedTasks = open.end->plannedTasks;
    }
    if (open.start)
        takeStart(stage, *open.start);
    if (stage.signature.empty())
        stage.signature = stage.name;
    StageTasks tasks = unpackTasks(open.taskColumns);
    m_flaws.tasksWithNegativeMetrics += dropNegativeMetrics(tasks.tasks);
    stage.totals = settleTasks(tasks.tasks, stage.startMs);
    stage.totals.pythonMs = open.end ? open.end->pythonMs : std::nullopt;
    for (const Task& task : tasks.tasks)
        stage.peakTaskMemoryBytes = std::max(stage.peakTaskMemoryBytes, task.peakMemoryBytes);
    noteMissingTasks(stage);
    m_totals += stage.totals;
    m_context.executors.addWork(tasks);
    if (stage.status == JobStatus::Failed) {
        constexpr std::size_t mostFailedStages = 64;
        if (m_failedStages.size() == mostFailedStages)
            m_failedStages.erase(m_failedStages.begin());
        m_failedStages.push_back({stage.endMs, stage.id, stage.error, hostOfLastFailure(tasks), open.firstFailure});
    }
    if (open.root)
        m_context.executions.closeStage(*open.root, key.id, stage);
    // Only the last stage of such a call does the writing.
    stage.writesOutside = stage.writesOutside && stage.totals.shuffleWriteBytes <= 0;
    m_context.assembly.addStage(std::move(stage), std::move(tasks));
}

void Stages::explainFailure(Job& job) const {
    // A stream that died by itself, or a driver that exited with a code, has no stage to blame.
    if (job.status != JobStatus::Failed || job.error.empty() || m_failedStages.empty())
        return;
    constexpr std::size_t comparedBytes = 120;
    const FailedStage& failed = *std::ranges::max_element(m_failedStages, {}, [&job](const FailedStage& stage) {
        const bool hasJobsError = !stage.error.empty() && job.error.contains(stage.error.substr(0, comparedBytes));
        return std::pair(hasJobsError, stage.endMs);
    });
    job.detail.failedStage = failed.id;
    job.detail.failedHost = failed.host;
    constexpr std::string_view thrown = "ExceptionFailure: ";
    if (!failed.firstFailure || !failed.firstFailure->cause.starts_with(thrown) || !followsFromAnother(job.error))
        return;
    const FailureGroup& first = *failed.firstFailure;
    const std::string exception = first.cause.substr(thrown.size());
    if (job.error.contains(exception) || followsFromAnother(first.cause))
        return;
    // Only the first line of the later error is kept, or its causes would pass for those of the first.
    job.error = (first.error.starts_with(exception) ? first.error : exception + ": " + first.error) + "\n\n" +
                job.error.substr(0, job.error.find('\n'));
    job.detail.failedHost = first.host;
}

void Stages::finish(Job& job) {
    storeSettled(INT64_MAX);
    job.totals = m_totals;
    constexpr std::size_t mostGroups = 500;
    std::vector<FailureGroup>& failures = job.detail.failures;
    for (auto& [key, group] : m_failures)
        failures.push_back(std::move(group));
    std::ranges::stable_sort(failures, std::greater{}, &FailureGroup::attempts);
    failures.resize(std::min(failures.size(), mostGroups));
}

} // namespace plumbline::spark
