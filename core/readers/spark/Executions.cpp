#include "core/readers/spark/Executions.h"

#include "core/readers/spark/Settings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// It repeats the command before it.
bool isCommandResult(const std::vector<PlanNode>& plan) {
    return plan.size() == 1 && plan.front().name == "CommandResult";
}

/// CREATE TABLE AS SELECT names its table, and the insert nested in it gives only the folder.
void nameNestedTarget(std::vector<TableAccess>& accesses) {
    if (accesses.empty() || !accesses.front().written || !accesses.front().location.empty())
        return;
    for (TableAccess& access : accesses)
        if (access.written && access.table.empty())
            access.table = accesses.front().table;
}

} // namespace

Executions::Executions(Assembly& assembly, Query common, std::optional<std::string> diskCache)
    : m_assembly(assembly), m_common(std::move(common)), m_diskCache(std::move(diskCache)) {}

Executions::Root* Executions::rootOf(std::int64_t execution) {
    const auto root = m_rootOfExecution.find(execution);
    return root == m_rootOfExecution.end() ? nullptr : &m_roots.at(root->second);
}

void Executions::begin(ExecutionStart& start) {
    if (m_rootOfExecution.contains(start.id))
        return;
    const std::int64_t id = start.id;
    Root* root = rootOf(start.root.value_or(id));
    if (root == nullptr) {
        root = &m_roots[id];
        root->start = std::move(start);
    }
    m_rootOfExecution[id] = root->start.id;
    root->plans.try_emplace(id);
    ++root->openWork;
}

void Executions::noteJob(const JobEvent& job) {
    if (job.kind == JobEvent::Kind::Started) {
        if (Root* root = job.execution ? rootOf(*job.execution) : nullptr)
            root->openWork += m_executionOfJob.emplace(job.id, *job.execution).second ? 1 : 0;
        return;
    }
    const auto started = m_executionOfJob.extract(job.id);
    Root* root = started.empty() ? nullptr : rootOf(started.mapped());
    if (root == nullptr)
        return;
    --root->openWork;
    root->lastJobCancelled = job.kind == JobEvent::Kind::Cancelled || job.kind == JobEvent::Kind::ShutDown;
    if (job.kind == JobEvent::Kind::Failed && !root->failedJob)
        root->failedJob = job;
}

void Executions::apply(Batch& batch) {
    for (ExecutionStart& start : batch.executionStarts)
        begin(start);
    for (ExecutionPlan& plan : batch.plans)
        if (Root* root = rootOf(plan.id))
            root->plans[plan.id] = std::move(plan.nodes);
    for (const JobEvent& job : batch.jobs)
        noteJob(job);
    for (const DriverMetrics& update : batch.driverMetrics)
        addMetrics(update.id, std::nullopt, update.metrics);
    for (ExecutionEnd& end : batch.executionEnds) {
        if (Root* root = rootOf(end.id)) {
            --root->openWork;
            if (end.id == root->start.id)
                root->end = std::move(end);
        }
    }
}

Figure Executions::openStage(std::int64_t execution) {
    Root* root = rootOf(execution);
    if (root == nullptr)
        return std::nullopt;
    ++root->openWork;
    return root->start.id;
}

void Executions::addMetrics(std::int64_t root, Figure stage, const MetricValues& metrics) {
    Root* open = rootOf(root);
    for (std::size_t i = 0; open != nullptr && i + 1 < metrics.size(); i += 2) {
        // A stage reports an accumulator's total so far, not its own share.
        MetricTotal& total = open->metrics.try_emplace(metrics[i], MetricTotal{.value = -1}).first->second;
        total.value = std::max(total.value, metrics[i + 1]);
        if (stage)
            total.stages.push_back(*stage);
    }
}

void Executions::closeStage(std::int64_t root, Figure inputBytes) {
    if (Root* open = rootOf(root)) {
        --open->openWork;
        accumulate(open->inputBytes, inputBytes);
    }
}

std::string Executions::queryId(std::int64_t root) const {
    return m_common.id + ":" + std::to_string(root);
}

void Executions::storeEnded() {
    for (auto root = m_roots.begin(); root != m_roots.end();) {
        if (root->second.end && root->second.openWork <= 0) {
            store(root->second);
            root = m_roots.erase(root);
        } else {
            ++root;
        }
    }
}

void Executions::storeAll() {
    for (auto& [id, root] : m_roots)
        store(root);
    m_roots.clear();
}

void Executions::store(Root& root) {
    for (const auto& [execution, plan] : root.plans)
        m_rootOfExecution.erase(execution);
    if (root.plans.size() == 1 && isCommandResult(root.plans.begin()->second))
        return;
    QueryRecord record{.form = QueryForm::Event, .query = m_common, .plan = Plan{}};
    Query& query = record.query;
    query.id = queryId(root.start.id);
    (root.start.textIsSql ? query.sql : query.label) = std::move(root.start.text);
    query.startMs = root.start.startMs;
    query.bytesRead = root.inputBytes;
    query.settings = std::move(root.start.settings);

    std::optional<std::string> diskCache = m_diskCache;
    if (const auto set = std::ranges::find(query.settings, diskCacheSetting, &Setting::name);
        diskCache && set != query.settings.end())
        diskCache = set->value;
    for (auto& [execution, plan] : root.plans)
        if (!isCommandResult(plan))
            appendPlan(record, std::move(plan), root.metrics, diskCache);
    nameNestedTarget(query.tables);
    TableTally tables;
    for (const TableAccess& access : query.tables) {
        tables.add(access);
        m_tables.add(access);
    }
    query.tables = tables.accesses();

    if (!root.end) {
        query.status = QueryStatus::Running;
    } else if (root.end->error && !root.end->error->empty()) {
        query.status = record.plan->operators.empty() ? QueryStatus::AnalysisException : QueryStatus::OtherFailure;
        query.error = *root.end->error;
    } else if (!root.end->error && root.failedJob) {
        query.status = QueryStatus::OtherFailure;
        query.error = root.failedJob->error;
    } else if (!root.end->error && root.lastJobCancelled) {
        query.status = QueryStatus::Cancelled;
    } else {
        query.status = QueryStatus::Succeeded;
        query.rowsProduced = rowsProducedBy(record.plan->operators);
    }
    if (root.end && root.end->endMs && query.startMs)
        query.durationMs = std::max<std::int64_t>(0, *root.end->endMs - *query.startMs);
    m_assembly.addQuery(std::move(record));
}

} // namespace plumbline::spark
