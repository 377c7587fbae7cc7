#include "core/demo/SparkLog.h"

#include "core/base/Strings.h"
#include "core/demo/Story.h"

#include <algorithm>

namespace plumbline::demo {
namespace {

constexpr std::string_view sqlEvent = R"({"Event":"org.apache.spark.sql.execution.ui.SparkListenerSQL)";
constexpr std::string_view executionProperties = R"({"spark.sql.execution.id":"0","spark.sql.execution.root.id":"0"})";
constexpr std::string_view memoryKill =
    "Container killed by YARN for exceeding physical memory limits. 9.1 GB of 8.8 GB physical memory used. "
    "Consider boosting spark.executor.memoryOverhead.";

/// Numbers a node's RDD, and its two accumulators from twice that.
std::size_t nodeNumber(std::size_t stage, std::size_t nodesBelow) {
    return stage * 10 + nodesBelow;
}

class SparkLogWriter {
public:
    SparkLogWriter(const SparkApplication& application, Dice& dice)
        : m_app(application), m_dice(dice), m_nowMs(application.startMs) {}

    std::string write() {
        open();
        m_nowMs += m_dice.between(2000, 4000);
        line(R"($ExecutionStart","executionId":0,"rootExecutionId":0,"description":$,"details":"",)"
             R"("physicalPlanDescription":"","sparkPlanInfo":$,"time":$,"modifiedConfigs":{}})",
             {sqlEvent, jsonString(m_app.description), plan(m_app.stages.size() - 1, 0), m_nowMs});
        for (std::size_t stage = 0; stage < m_app.stages.size() && m_error.empty(); ++stage)
            runJob(stage);
        m_nowMs += m_dice.between(1500, 4000);
        line(R"($ExecutionEnd","executionId":0,"time":$,"errorMessage":$})", {sqlEvent, m_nowMs, jsonString(m_error)});
        line(R"({"Event":"SparkListenerApplicationEnd","Timestamp":$})", {m_nowMs + m_dice.between(300, 900)});
        return std::move(m_log);
    }

private:
    void line(std::string_view pattern, std::initializer_list<Filling> values) {
        m_log.append(fill(pattern, values)).append("\n");
    }

    void open() {
        line(R"({"Event":"SparkListenerLogStart","Spark Version":"3.5.1"})", {});
        line(
            R"({"Event":"SparkListenerEnvironmentUpdate","JVM Information":{},"Spark Properties":{"spark.app.id":"$",)"
            R"("spark.app.name":"$","spark.master":"yarn","spark.submit.deployMode":"cluster","spark.yarn.queue":"$",)"
            R"("spark.driver.memory":"4g","spark.executor.instances":"$","spark.executor.cores":"$",)"
            R"("spark.executor.memory":"$","spark.sql.shuffle.partitions":"$","spark.sql.adaptive.enabled":"false",)"
            R"("spark.serializer":"org.apache.spark.serializer.KryoSerializer"},"System Properties":{},"Classpath Entries":{}})",
            {m_app.id(), m_app.name, m_app.queue, m_app.executors, m_app.coresEach, m_app.executorMemory,
             m_app.shufflePartitions});
        line(R"({"Event":"SparkListenerApplicationStart","App Name":"$","App ID":"$","Timestamp":$,"User":"$"})",
             {m_app.name, m_app.id(), m_nowMs, m_app.user});
        m_nowMs += m_dice.between(6000, 8000);
        for (std::int64_t executor = 0; executor < m_app.executors; ++executor) {
            m_nowMs += m_dice.between(50, 400);
            addExecutor(executor, hostName(executor));
        }
    }

    void addExecutor(std::int64_t executor, const std::string& host) {
        line(
            R"({"Event":"SparkListenerExecutorAdded","Timestamp":$,"Executor ID":"$","Executor Info":{"Host":"$","Total Cores":$,"Log Urls":{}}})",
            {m_nowMs, executor + 1, host, m_app.coresEach});
    }

    [[nodiscard]] std::string plan(std::size_t stage, std::size_t depth) const {
        const SparkStage& owner = m_app.stages[stage];
        const SparkNode& node = owner.nodes[depth];
        std::vector<std::string> children;
        if (depth + 1 < owner.nodes.size())
            children.push_back(plan(stage, depth + 1));
        else
            for (const std::size_t parent : owner.parents)
                children.push_back(plan(parent, 0));
        const std::size_t accumulator = 2 * nodeNumber(stage, owner.nodes.size() - 1 - depth);
        std::vector<std::string> metrics;
        if (node.rows > 0)
            metrics.push_back(
                fill(R"({"name":"number of output rows","accumulatorId":$,"metricType":"sum"})", {accumulator}));
        if (!node.timer.empty())
            metrics.push_back(
                fill(R"({"name":"$","accumulatorId":$,"metricType":"timing"})", {node.timer, accumulator + 1}));
        return fill(R"({"nodeName":"$","simpleString":"$ $","children":[$],"metadata":{$},"metrics":[$]})",
                    {node.name, node.name, node.detail, joined(children, ","),
                     node.location.empty() ? "" : fill(R"("Location":"$")", {node.location}), joined(metrics, ",")});
    }

    /// Without its closing brace.
    [[nodiscard]] std::string stageInfo(std::size_t index) const {
        const SparkStage& stage = m_app.stages[index];
        std::vector<std::string> parents;
        std::vector<std::string> inputs;
        for (const std::size_t parent : stage.parents) {
            parents.push_back(std::to_string(parent));
            inputs.push_back(std::to_string(nodeNumber(parent, m_app.stages[parent].nodes.size() - 1)));
        }
        std::vector<std::string> rdds;
        rdds.reserve(stage.nodes.size());
        for (const SparkNode& node : stage.nodes) {
            const std::size_t id = nodeNumber(index, stage.nodes.size() - 1 - rdds.size());
            rdds.push_back(fill(
                R"({"RDD ID":$,"Name":"MapPartitionsRDD","Scope":"{\"id\":\"$\",\"name\":\"$\"}","Callsite":"$","Parent IDs":[$],)"
                R"("Storage Level":{"Use Disk":false,"Use Memory":false,"Deserialized":false,"Replication":1},"Number of Partitions":$})",
                {id, id, node.name, stage.name,
                 &node == &stage.nodes.back() ? joined(inputs, ",") : std::to_string(id - 1), stage.work.tasks}));
        }
        return fill(
            R"({"Stage ID":$,"Stage Attempt ID":0,"Stage Name":"$","Number of Tasks":$,"RDD Info":[$],"Parent IDs":[$],"Details":"")",
            {index, stage.name, stage.work.tasks, joined(rdds, ","), joined(parents, ",")});
    }

    std::string accumulables(std::size_t index, const std::vector<Task>& tasks) {
        Figure runMs;
        for (const Task& task : tasks)
            accumulate(runMs, task.runMs);
        const std::vector<SparkNode>& nodes = m_app.stages[index].nodes;
        constexpr std::string_view pattern = R"({"ID":$,"Name":"$","Value":"$","Internal":true,"Metadata":"sql"})";
        std::vector<std::string> values;
        for (std::size_t depth = 0; depth < nodes.size(); ++depth) {
            const SparkNode& node = nodes[depth];
            const std::size_t accumulator = 2 * nodeNumber(index, nodes.size() - 1 - depth);
            if (node.rows > 0)
                values.push_back(fill(pattern, {accumulator, "number of output rows", node.rows}));
            if (!node.timer.empty())
                values.push_back(fill(pattern, {accumulator + 1, node.timer, *runMs * node.percent / 100}));
        }
        return joined(values, ",");
    }

    void endTask(std::size_t stage, const Task& task, std::int64_t executor, const std::string& host,
                 std::string_view reason) {
        const bool succeeded = task.outcome == TaskOutcome::Succeeded;
        const std::string metrics = fill(
            R"(,"Task Metrics":{"Executor Run Time":$,"JVM GC Time":$,"Memory Bytes Spilled":$,"Disk Bytes Spilled":$,)"
            R"("Shuffle Read Metrics":{"Remote Bytes Read":$,"Local Bytes Read":$},"Shuffle Write Metrics":{"Shuffle Bytes Written":$},)"
            R"("Input Metrics":{"Bytes Read":$},"Output Metrics":{"Bytes Written":$}})",
            {task.runMs, task.gcMs, *task.spilledBytes * 4, task.spilledBytes,
             *task.shuffleReadBytes - *task.shuffleReadBytes / hostCount, *task.shuffleReadBytes / hostCount,
             task.shuffleWriteBytes, task.inputBytes, task.outputBytes});
        line(
            R"({"Event":"SparkListenerTaskEnd","Stage ID":$,"Stage Attempt ID":0,"Task End Reason":$,"Task Info":{"Task ID":$,)"
            R"("Index":$,"Attempt":$,"Launch Time":$,"Executor ID":"$","Host":"$","Speculative":false,"Finish Time":$,)"
            R"("Failed":$,"Accumulables":[]}$})",
            {stage, reason, m_nextTask++, task.index, task.attempt, task.startMs, executor + 1, host, task.endMs,
             succeeded ? "false" : "true", succeeded ? metrics : ""});
    }

    /// Each attempt takes its executor with it, and YARN puts the next one on the same host.
    void runOutOfMemory(std::size_t stage, Task task) {
        constexpr int mostAttempts = 4;
        std::int64_t executor = task.executor % m_app.executors;
        const std::string host = hostName(executor);
        task.outcome = TaskOutcome::Failed;
        for (task.attempt = 0; task.attempt < mostAttempts; ++task.attempt) {
            if (task.attempt > 0) {
                m_nowMs += m_dice.between(5000, 9000);
                executor = m_app.executors + task.attempt - 1;
                addExecutor(executor, host);
                task.startMs = m_nowMs + 200;
            }
            m_nowMs += task.attempt == 0 ? 2000 : m_dice.around(*task.runMs, 10);
            task.endMs = m_nowMs;
            endTask(
                stage, task, executor, host,
                fill(
                    R"({"Reason":"ExecutorLostFailure","Executor ID":"$","Exit Caused By App":true,"Loss Reason":"$"})",
                    {executor + 1, memoryKill}));
            line(R"({"Event":"SparkListenerExecutorRemoved","Timestamp":$,"Executor ID":"$","Removed Reason":"$"})",
                 {m_nowMs, executor + 1, memoryKill});
        }
        m_error =
            fill("Job aborted due to stage failure: Task $ in stage $.0 failed 4 times, most recent failure: Lost task "
                 "$.3 in stage $.0 "
                 "(TID $) ($ executor $): ExecutorLostFailure (executor $ exited caused by one of the running tasks) "
                 "Reason: $",
                 {task.index, stage, task.index, stage, m_nextTask - 1, host, executor + 1, executor + 1, memoryKill});
    }

    void runJob(std::size_t index) {
        const SparkStage& stage = m_app.stages[index];
        const std::int64_t startMs = m_nowMs += m_dice.between(300, 1200);
        const std::string info = stageInfo(index);
        line(
            R"({"Event":"SparkListenerJobStart","Job ID":$,"Submission Time":$,"Stage Infos":[$}],"Stage IDs":[$],"Properties":$})",
            {index, startMs, info, index, executionProperties});
        line(
            R"({"Event":"SparkListenerStageSubmitted","Stage Info":$,"Submission Time":$,"Accumulables":[]},"Properties":$})",
            {info, startMs, executionProperties});
        std::vector<Task> tasks = simulate(m_dice, stage.work, startMs, m_app.executors * m_app.coresEach);
        std::ranges::stable_sort(tasks, {}, &Task::endMs);
        for (const Task& task : tasks) {
            m_nowMs = *task.endMs;
            const std::int64_t executor = task.executor % m_app.executors;
            if (stage.runsOutOfMemory && &task == &tasks.back())
                runOutOfMemory(index, task);
            else
                endTask(index, task, executor, hostName(executor), R"({"Reason":"Success"})");
        }
        m_nowMs += m_dice.between(10, 60);
        line(
            R"({"Event":"SparkListenerStageCompleted","Stage Info":$,"Submission Time":$,"Completion Time":$,$"Accumulables":[$]}})",
            {info, startMs, m_nowMs, m_error.empty() ? "" : fill(R"("Failure Reason":"$",)", {m_error}),
             m_error.empty() ? accumulables(index, tasks) : ""});
        line(R"({"Event":"SparkListenerJobEnd","Job ID":$,"Completion Time":$,"Job Result":$})",
             {index, m_nowMs,
              m_error.empty() ? R"({"Result":"JobSucceeded"})"
                              : fill(R"({"Result":"JobFailed","Exception":{"Message":"$"}})", {m_error})});
    }

    const SparkApplication& m_app;
    Dice& m_dice;
    std::int64_t m_nowMs;
    std::int64_t m_nextTask = 0;
    std::string m_error;
    std::string m_log;
};

} // namespace

std::string SparkApplication::id() const {
    return "application_" + yarnId(startMs, 0);
}

std::string sparkEventLog(const SparkApplication& application, Dice& dice) {
    return SparkLogWriter(application, dice).write();
}

} // namespace plumbline::demo
