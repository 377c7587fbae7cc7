#include "core/readers/hadoop/RunAssembly.h"

#include "core/base/Strings.h"
#include "core/model/QueryRecord.h"
#include "core/readers/hadoop/Capacity.h"
#include "core/readers/hadoop/Conf.h"
#include "core/readers/hadoop/ReduceFacts.h"
#include "core/readers/hadoop/Series.h"
#include "core/readers/hadoop/TableAliases.h"

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace plumbline::hadoop {
namespace {

using AttemptEntry = std::pair<const AttemptKey, AttemptRecord>;

Figure earlierOf(Figure a, Figure b) {
    return a && b ? std::min(a, b) : std::max(a, b);
}

Totals totalsOf(const Measures& measures) {
    return {.inputBytes = measures.inputBytes,
            .outputBytes = measures.outputBytes,
            .shuffleReadBytes = measures.shuffleReadBytes,
            .shuffleWriteBytes = measures.shuffleWriteBytes,
            .gcMs = measures.gcMs,
            .spilledRecords = measures.spilledRecords,
            .spilledBytes = measures.spilledBytes,
            .outputRecords = measures.outputRecords,
            .cpuMs = measures.cpuMs,
            .inputRows = measures.inputRows,
            .shuffleReadRows = measures.shuffleReadRows};
}

/// Only attempts whose last word is success add their counters, which then equal the engine's own totals.
Totals totalsOf(const AttemptRecord& attempt, const Task& task) {
    const bool succeeded = task.outcome == TaskOutcome::Succeeded;
    Totals totals = succeeded && attempt.measures ? totalsOf(*attempt.measures) : Totals{};
    totals.taskAttempts = 1;
    totals.succeededAttempts = succeeded;
    totals.failedAttempts = task.outcome == TaskOutcome::Failed;
    totals.killedAttempts = task.outcome == TaskOutcome::Killed;
    totals.taskMs = task.durationMs();
    if (succeeded)
        totals.fetchWaitMs = task.fetchWaitMs;
    if (succeeded && task.gcMs)
        totals.runMs = task.runMs;
    return totals;
}

void setMeasures(Task& task, Measures measures, Engine runtime) {
    task.cpuMs = measures.cpuMs;
    task.peakMemoryBytes = measures.physicalMemoryBytes;
    task.inputRows = measures.inputRows;
    task.shuffleReadRows = measures.shuffleReadRows;
    if (runtime == Engine::Tez) // which leaves out counters that are zero
        std::apply([](auto&... figure) { ((figure = figure.value_or(0)), ...); }, measures.fields());
    task.inputBytes = measures.inputBytes;
    task.outputBytes = measures.outputBytes;
    task.shuffleReadBytes = measures.shuffleReadBytes;
    task.shuffleWriteBytes = measures.shuffleWriteBytes;
    task.gcMs = measures.gcMs;
    task.spilledRecords = measures.spilledRecords;
    task.spilledBytes = measures.spilledBytes;
    task.outputRecords = measures.outputRecords;
}

/// The last failure of the task that failed most often and never succeeded.
const AttemptEntry* fatalAttempt(const RunRecord& run) {
    const AttemptEntry* fatal = nullptr;
    std::pair<std::int64_t, Figure> worst;
    for (auto next = run.attempts.begin(); next != run.attempts.end();) {
        const AttemptKey first = next->first;
        const AttemptEntry* last = nullptr;
        std::int64_t failures = 0;
        bool succeeded = false;
        for (; next != run.attempts.end() && next->first.stage == first.stage && next->first.task == first.task;
             ++next) {
            succeeded |= next->second.outcome == TaskOutcome::Succeeded;
            if (next->second.outcome == TaskOutcome::Failed) {
                last = &*next;
                ++failures;
            }
        }
        if (last && !succeeded && std::pair(failures, last->second.endMs) > worst) {
            worst = {failures, last->second.endMs};
            fatal = last;
        }
    }
    return fatal;
}

class LabelTable {
public:
    explicit LabelTable(std::vector<std::string>& labels) : m_labels(labels) {}
    std::uint32_t operator()(std::string_view label) {
        const auto [entry, added] = m_indices.try_emplace(label, static_cast<std::uint32_t>(m_labels.size()));
        if (added)
            m_labels.emplace_back(label);
        return entry->second;
    }

private:
    std::vector<std::string>& m_labels;
    std::unordered_map<std::string_view, std::uint32_t> m_indices{{"", 0}};
};

class JobBuilder {
public:
    JobBuilder(Assembly& assembly, const RunRecord& run, Job& job) : m_assembly(assembly), m_run(run), m_job(job) {}

    void build() {
        explainFailure();
        for (const auto& [key, scheduledMs] : m_run.scheduledMs)
            ++m_taskCounts[key.stage];
        if (m_run.attempts.empty())
            addStagesWithoutAttempts();
        for (auto next = m_run.attempts.begin(); next != m_run.attempts.end();)
            next = addStage(next);
        // Tasks of a stage that never ran count too.
        if (!m_run.scheduledMs.empty())
            m_job.totals.tasks = std::ssize(m_run.scheduledMs);

        m_job.detail.resources = m_capacity.resources();
        for (auto& [key, group] : m_failures)
            m_job.detail.failures.push_back(std::move(group));
        std::ranges::stable_sort(m_job.detail.failures, std::greater(), &FailureGroup::attempts);
        for (auto& [id, container] : m_containers)
            m_job.detail.executors.push_back(std::move(container));
    }

private:
    using AttemptIterator = std::map<AttemptKey, AttemptRecord>::const_iterator;

    [[nodiscard]] const StageRecord& recordOf(std::int64_t stage) const {
        static const StageRecord unknown;
        const auto record = m_run.stages.find(stage);
        return record == m_run.stages.end() ? unknown : record->second;
    }

    [[nodiscard]] std::string nameOfStage(std::int64_t stage) const {
        const std::string& name = recordOf(stage).name;
        return name.empty() ? "vertex_" + std::to_string(stage) : name;
    }

    /// The engine's own diagnostics mostly say only that a task failed; that task's last attempt says why.
    void explainFailure() {
        if (m_job.status == JobStatus::Succeeded)
            return;
        m_job.error = m_run.error;
        if (m_job.status != JobStatus::Failed)
            return;
        const AttemptEntry* fatal =
            m_run.error.empty() || m_run.error.contains("Task failed") ? fatalAttempt(m_run) : nullptr;
        if (fatal) {
            m_job.detail.failedStage = nameOfStage(fatal->first.stage);
            m_job.detail.failedHost = fatal->second.host;
            if (!fatal->second.error.empty())
                m_job.error = fatal->second.error;
            return;
        }
        for (const auto& [number, stage] : m_run.stages)
            if (stage.status == JobStatus::Failed && m_job.detail.failedStage.empty())
                m_job.detail.failedStage = nameOfStage(number);
    }

    /// From the query's plan. Without one, the DAG itself names what each vertex scans.
    [[nodiscard]] std::vector<StageOperator> operatorsOf(const std::string& vertex) const {
        if (const auto planned = m_run.operators.find(vertex); planned != m_run.operators.end())
            return planned->second;
        std::vector<StageOperator> scans;
        if (const auto inputs = m_run.inputs.find(vertex); inputs != m_run.inputs.end())
            for (const std::string& alias : inputs->second)
                if (std::string table = m_aliases.tableOf(alias); !table.empty())
                    scans.push_back({.kind = OperatorKind::Scan, .title = "TableScan", .table = std::move(table)});
        return scans;
    }

    [[nodiscard]] Stage describeStage(std::int64_t number) const {
        const StageRecord& record = recordOf(number);
        Stage stage{.id = nameOfStage(number), .endMs = record.endMs, .queryId = m_run.queryId};
        stage.name = stage.signature = stage.id;
        stage.counters = record.counters;
        stage.operators = operatorsOf(stage.id);
        stage.reduceKeys = reduceKeysOf(m_run, number);
        if (const auto parents = m_run.parents.find(stage.id); parents != m_run.parents.end())
            stage.parents = parents->second;
        if (const auto tasks = m_taskCounts.find(number); tasks != m_taskCounts.end())
            stage.totals.tasks = tasks->second;
        if (record.status != JobStatus::Succeeded)
            stage.error = stage.id == m_job.detail.failedStage ? m_job.error : record.error;
        return stage;
    }

    [[nodiscard]] JobStatus impliedStatus(const Stage& stage) const {
        if (m_job.status == JobStatus::Succeeded || stage.totals.succeededAttempts >= stage.totals.tasks)
            return JobStatus::Succeeded;
        if (m_job.status == JobStatus::Incomplete)
            return JobStatus::Incomplete;
        return stage.id == m_job.detail.failedStage ? JobStatus::Failed : JobStatus::Killed;
    }

    void addStagesWithoutAttempts() {
        for (const auto& [number, record] : m_run.stages) {
            if (m_job.runtime != Engine::Tez || !record.startMs)
                continue;
            Stage stage = describeStage(number);
            stage.startMs = record.startMs;
            stage.status = record.status.value_or(JobStatus::Incomplete);
            stage.totals += totalsOf(record.measures.value_or(Measures{}));
            m_job.totals += stage.totals;
            m_assembly.addStage(std::move(stage), {});
        }
        if (m_run.measures)
            m_job.totals = totalsOf(*m_run.measures);
        if (m_job.runtime == Engine::MapReduce) // which always records its attempts
            m_job.totals += {.taskAttempts = 0, .succeededAttempts = 0, .failedAttempts = 0, .killedAttempts = 0};
    }

    /// `earlierEndMs` is when the task's earlier attempts had ended.
    [[nodiscard]] Figure waitOf(const AttemptEntry& entry, Figure earlierEndMs) const {
        const auto& [key, attempt] = entry;
        if (m_job.runtime == Engine::Tez)
            return msBetween(attempt.createdMs, attempt.startMs);
        const auto scheduled = m_run.scheduledMs.find({key.stage, key.task});
        if (attempt.speculative || scheduled == m_run.scheduledMs.end())
            return std::nullopt;
        return msBetween(std::max(scheduled->second, earlierEndMs), attempt.startMs);
    }

    [[nodiscard]] Task taskOf(const AttemptEntry& entry, Figure earlierEndMs, LabelTable& label) const {
        const auto& [key, attempt] = entry;
        Task task{.id = key.task,
                  .index = key.task,
                  .attempt = key.attempt,
                  .outcome = attempt.outcome.value_or(TaskOutcome::Unfinished),
                  .speculative = attempt.speculative,
                  .host = label(attempt.host),
                  .executor = label(attempt.container),
                  .cause = label(attempt.cause),
                  .startMs = attempt.startMs,
                  .endMs = attempt.endMs,
                  .waitMs = waitOf(entry, earlierEndMs),
                  .runMs = msBetween(attempt.startMs, attempt.endMs),
                  .shuffleEndMs = attempt.shuffleEndMs};
        if (attempt.measures)
            setMeasures(task, *attempt.measures, m_job.runtime);
        return task;
    }

    void noteAttempt(const AttemptRecord& attempt, const Totals& totals, const std::string& stageId) {
        if (attempt.outcome == TaskOutcome::Failed) {
            FailureGroup& group = m_failures[{attempt.cause, attempt.host}];
            if (group.attempts++ == 0)
                group = {attempt.cause, attempt.host, stageId, attempt.error, 1, attempt.endMs};
        }
        if (attempt.container.empty())
            return;
        Executor& container = m_containers[attempt.container];
        container.id = attempt.container;
        container.host = attempt.host;
        container.totals += totals;
        if (attempt.cause.starts_with("CONTAINER_EXITED") || attempt.cause.starts_with("NODE_FAILED")) {
            container.lost = true;
            ++container.lostTasks;
            container.removedMs = attempt.endMs;
            container.removedReason = attempt.cause;
        }
    }

    /// Returns the first attempt of the next stage.
    AttemptIterator addStage(AttemptIterator next) {
        const std::int64_t number = next->first.stage;
        Stage stage = describeStage(number);
        StageTasks tasks;
        LabelTable label(tasks.labels);
        std::int64_t tasksSeen = 0;
        Figure earlierEndMs;
        Figure lastEndMs;
        for (; next != m_run.attempts.end() && next->first.stage == number; ++next) {
            if (tasks.tasks.empty() || tasks.tasks.back().index != next->first.task) {
                ++tasksSeen;
                earlierEndMs.reset();
            }
            Task& task = tasks.tasks.emplace_back(taskOf(*next, earlierEndMs, label));
            task.fetchWaitMs = m_job.runtime == Engine::Tez ? tezFetchMs(next->second, stage.parents.size())
                                                            : mapReduceFetchMs(next->second, m_mapsEndMs);
            const Totals totals = totalsOf(next->second, task);
            stage.totals += totals;
            noteAttempt(next->second, totals, stage.id);
            stage.peakTaskMemoryBytes = std::max(stage.peakTaskMemoryBytes, task.peakMemoryBytes);
            stage.startMs = earlierOf(stage.startMs, task.startMs);
            earlierEndMs = std::max(earlierEndMs, task.endMs);
            lastEndMs = std::max(lastEndMs, task.endMs);
        }
        stage.totals.tasks = stage.totals.tasks.value_or(tasksSeen);
        stage.status = recordOf(number).status.value_or(impliedStatus(stage));
        if (!stage.endMs && stage.status != JobStatus::Incomplete)
            stage.endMs = lastEndMs;
        m_job.totals += stage.totals;
        m_capacity.add(stage, tasks.tasks);
        m_assembly.addStage(std::move(stage), std::move(tasks));
        return next;
    }

    Assembly& m_assembly;
    const RunRecord& m_run;
    Job& m_job;
    CapacityTally m_capacity{m_job};
    TableAliases m_aliases{m_run.inputs.empty() ? std::string_view() : m_run.sql};
    Figure m_mapsEndMs = mapsEndOf(m_run);
    std::map<std::int64_t, std::int64_t> m_taskCounts;
    std::map<std::pair<std::string_view, std::string_view>, FailureGroup> m_failures;
    std::map<std::string_view, Executor> m_containers;
};

std::vector<Message> notesOn(const RunRecord& run, Engine runtime) {
    std::vector<Message> notes;
    if (run.masterAttempt > 1)
        notes.push_back(Message::tr("The application master was started %1 times.").count(*run.masterAttempt));
    if (run.name.starts_with("oozie:launcher:"))
        notes.push_back(Message::tr("An Oozie launcher only waits for the real work, so look at its duration alone."));
    if (!run.submitMs && run.launchMs)
        notes.push_back(Message::tr("The source lacks the time of submission, so the duration starts at the launch."));
    if (runtime == Engine::Tez && run.attempts.empty() && run.status == JobStatus::Succeeded)
        notes.push_back(Message::tr("The source has no task attempts. Import them too, or set "
                                    "tez.history.logging.log.level to ALL."));
    return notes;
}

QueryStatus queryStatusOf(JobStatus status) {
    switch (status) {
    case JobStatus::Succeeded: return QueryStatus::Succeeded;
    case JobStatus::Failed: return QueryStatus::OtherFailure;
    case JobStatus::Killed: return QueryStatus::Cancelled;
    case JobStatus::Incomplete: break;
    }
    return QueryStatus::Running;
}

QueryRecord queryRecordOf(const Job& job, const RunRecord& run) {
    return {.form = QueryForm::Job,
            .query = {.id = job.queryId,
                      .engine = Engine::Hive,
                      .sql = run.sql,
                      .label = run.sql.empty() ? job.name : "",
                      .dialect = Dialect::Hive,
                      .user = job.user,
                      .pool = job.queue,
                      .environment = job.environment,
                      .status = queryStatusOf(job.status),
                      .error = job.error,
                      .startMs = job.startMs,
                      .durationMs = job.durationMs(),
                      .bytesRead = job.totals.inputBytes,
                      .jobIds = {job.id},
                      .settings = job.detail.settings}};
}

} // namespace

void assembleRun(Assembly& assembly, const RunRecord& run, Engine runtime, const Fragment& source) {
    Job job{.id = assembly.key(),
            .engine = run.isHive ? Engine::Hive : runtime,
            .runtime = runtime,
            .name = run.name,
            .environment = source.options.environment,
            .user = run.user,
            .queue = run.queue,
            .queryId = run.queryId,
            .source = source.path,
            .status = run.status.value_or(JobStatus::Incomplete),
            .startMs = run.submitMs ? run.submitMs : run.launchMs,
            .endMs = run.status ? run.endMs : std::nullopt,
            .detail = {.engineVersion = run.engineVersion,
                       .settings = settingsOf(run),
                       .counters = run.counters,
                       .notes = notesOn(run, runtime),
                       .launchMs = run.launchMs,
                       .clusterManager = ClusterManager::Yarn}};
    for (const Fragment& fragment : assembly.fragments())
        if (job.environment.empty())
            job.environment = fragment.options.environment;
    job.detail.fromOlderReader = source.outdated();
    nameSeries(job, run);
    JobBuilder(assembly, run, job).build();
    assembly.setJob(job);
    if (!job.queryId.empty())
        assembly.addQuery(queryRecordOf(job, run));
}

} // namespace plumbline::hadoop
