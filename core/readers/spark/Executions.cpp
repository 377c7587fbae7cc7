#include "core/readers/spark/Executions.h"

#include "core/model/QueryRecord.h"
#include "core/model/StageClock.h"
#include "core/readers/spark/OperatorTimes.h"
#include "core/readers/spark/QueryTitle.h"
#include "core/readers/spark/Settings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// Each query keeps these of the application's settings, as the advice on its plan depends on them.
bool shapesPlan(const Setting& setting) {
    return setting.name.ends_with("autoBroadcastJoinThreshold") || setting.name == "spark.sql.adaptive.enabled" ||
           setting.name == "spark.sql.broadcastTimeout";
}

std::vector<PlanStage> planStagesOf(const std::vector<Stage>& attempts) {
    const StageClock clock(attempts);
    std::vector<PlanStage> stages;
    std::map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
        const Stage& attempt = attempts[i];
        const auto [place, isNew] = places.emplace(attempt.id, stages.size());
        PlanStage& stage = isNew ? stages.emplace_back(PlanStage{.id = attempt.id}) : stages[place->second];
        stage.tasks += attempt.totals.tasks.value_or(0);
        stage.taskMs += static_cast<double>(attempt.totals.runMs.value_or(0));
        stage.wallMs += clock.wallMs(i);
        stage.failed = attempt.status == JobStatus::Failed;
    }
    return stages;
}

} // namespace

Executions::Executions(Assembly& assembly, Query common, const JobDetail& application)
    : m_assembly(assembly), m_common(std::move(common)),
      m_commonRun{.databricks = application.service == Service::Databricks},
      m_diskCache(application.setting({diskCacheSetting})) {
    std::ranges::copy_if(application.settings, std::back_inserter(m_commonRun.settings), shapesPlan);
}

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
        takeStatement(*root, m_thrift.ofText(root->start.text, root->start.startMs));
    }
    m_rootOfExecution[id] = root->start.id;
    root->plans.try_emplace(id);
    ++root->openWork;
}

void Executions::takeStatement(Root& root, ThriftOperations::Statement* statement) {
    if (statement == nullptr)
        return;
    statement->executed = true;
    root.user = statement->start.user;
    if (!statement->start.text.empty()) {
        root.start.text = statement->start.text;
        root.start.textIsSql = true;
    }
}

void Executions::noteJob(const JobEvent& job) {
    if (job.kind == JobEvent::Kind::Started) {
        if (Root* root = job.execution ? rootOf(*job.execution) : nullptr) {
            root->openWork += m_executionOfJob.emplace(job.id, *job.execution).second ? 1 : 0;
            takeStatement(*root, m_thrift.ofJobGroup(job.jobGroup));
        }
        return;
    }
    const auto started = m_executionOfJob.extract(job.id);
    Root* root = started.empty() ? nullptr : rootOf(started.mapped());
    if (root == nullptr)
        return;
    --root->openWork;
    root->ending.lastJobCancelled = job.kind == JobEvent::Kind::Cancelled || job.kind == JobEvent::Kind::ShutDown;
    if (job.kind == JobEvent::Kind::Failed && !root->ending.failedJob)
        root->ending.failedJob = job;
}

void Executions::apply(Batch& batch) {
    m_thrift.open(batch.thriftOperations);
    for (ExecutionStart& start : batch.executionStarts)
        begin(start);
    for (ExecutionPlan& plan : batch.plans) {
        if (Root* root = rootOf(plan.id)) {
            ExecutionPlan& kept = root->plans[plan.id];
            kept = std::move(plan);
            root->measured.reset();
        }
    }
    for (const JobEvent& job : batch.jobs)
        noteJob(job);
    for (const DriverMetrics& update : batch.driverMetrics)
        addMetrics(update.id, std::nullopt, update.metrics);
    for (ExecutionEnd& end : batch.executionEnds) {
        if (Root* root = rootOf(end.id)) {
            --root->openWork;
            if (end.id == root->start.id)
                root->ending.end = std::move(end);
        }
    }
    for (Query& failed : m_thrift.close(batch.thriftOperations))
        storeFailedStatement(std::move(failed));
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
        MetricTotal& total = open->metrics[metrics[i]];
        total.value = std::max(total.value, metrics[i + 1]);
        if (stage)
            total.stages.push_back(*stage);
        open->measured.reset();
    }
}

MeasuredPlan& Executions::measure(Root& root) {
    if (!root.measured) {
        root.measured = measurePlans(root.plans, root.metrics);
        nameNestedTargets(*root.measured);
        assignStages(*root.measured, root.stoppedStages);
    }
    return *root.measured;
}

void Executions::closeStage(std::int64_t root, std::int64_t stageId, Stage& stage) {
    stage.queryId = queryId(root);
    Root* open = rootOf(root);
    if (open == nullptr)
        return;
    --open->openWork;
    accumulate(open->inputBytes, stage.totals.inputBytes);
    open->stages.push_back({.id = stage.id,
                            .attempt = stage.attempt,
                            .status = stage.status,
                            .startMs = stage.startMs,
                            .endMs = stage.endMs,
                            .totals = stage.totals,
                            .parents = stage.parents});
    if (stage.status != JobStatus::Succeeded && stage.isSql) {
        open->stoppedStages.push_back({stageId, stage.signature});
        open->measured.reset();
    }
    // Adaptive execution submits stages from threads of its own, and an execution with a label has no line.
    if (stage.callSite.empty())
        stage.callSite = open->start.callSite;
    else if (open->start.callSite.empty())
        open->start.callSite = stage.callSite;
    addPlanToStage(measure(*open), stageId, stage);
}

std::string Executions::queryId(std::int64_t root) const {
    return m_common.id + ":" + std::to_string(root);
}

void Executions::storeEnded() {
    for (auto root = m_roots.begin(); root != m_roots.end();) {
        if (root->second.ending.end && root->second.openWork <= 0) {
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

void Executions::addTables(Query& query, const MeasuredPlan& plan) {
    std::optional<std::string> diskCache;
    if (m_commonRun.databricks) {
        const auto set = std::ranges::find(query.settings, diskCacheSetting, &Setting::name);
        diskCache = set != query.settings.end() ? set->value : m_diskCache;
    }
    TableTally tables;
    tables.add(plan, diskCache);
    query.tables = tables.accesses();
    for (const TableAccess& access : query.tables)
        m_tables.add(access);
}

void Executions::store(Root& root) {
    for (const auto& [execution, plan] : root.plans)
        m_rootOfExecution.erase(execution);
    if (root.plans.size() == 1 && isCommandResult(root.plans.begin()->second))
        return;
    MeasuredPlan& plan = measure(root);
    SparkRun run = m_commonRun;
    run.stages = planStagesOf(root.stages);
    run.lacksMetrics = plan.lacksMetrics;
    shareTaskTime(plan, run.stages);

    Query query = m_common;
    query.id = queryId(root.start.id);
    if (root.start.textIsSql)
        query.sql = std::move(root.start.text);
    else
        query.label = titleOfQuery(plan.operators, root.start.text);
    if (!root.user.empty())
        query.user = std::move(root.user);
    query.startMs = root.start.startMs;
    query.bytesRead = root.inputBytes;
    query.settings = std::move(root.start.settings);
    query.callSite = std::move(root.start.callSite);
    addTables(query, plan);
    concludeQuery(query, root.ending, plan);
    query.ranNoTasks = query.status == QueryStatus::Succeeded && root.stages.empty();
    blameBroadcast(run, plan, query.error);
    m_assembly.addQuery({.form = QueryForm::Event,
                         .query = std::move(query),
                         .plan = Plan{.operators = std::move(plan.operators), .spark = std::move(run)}});
}

void Executions::storeFailedStatement(Query failed) {
    Query query = m_common;
    query.id = m_common.id + ":" + failed.id;
    query.sql = std::move(failed.sql);
    if (!failed.user.empty())
        query.user = std::move(failed.user);
    query.status = failed.status;
    query.error = std::move(failed.error);
    query.startMs = failed.startMs;
    query.durationMs = failed.durationMs;
    m_assembly.addQuery({.form = QueryForm::Event, .query = std::move(query)});
}

} // namespace plumbline::spark
