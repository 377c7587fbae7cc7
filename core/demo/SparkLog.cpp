#include "core/demo/SparkLog.h"

#include "core/base/Strings.h"
#include "core/demo/SparkPlanJson.h"
#include "core/demo/Story.h"

#include <algorithm>
#include <utility>

namespace plumbline::demo {
namespace {

constexpr std::string_view sqlEvent = R"({"Event":"org.apache.spark.sql.execution.ui.SparkListener)";
constexpr std::string_view streamEvent = R"({"Event":"org.apache.spark.sql.streaming.StreamingQueryListener$Query)";
constexpr std::string_view memoryKill =
    "Container killed by YARN for exceeding physical memory limits. 9.1 GB of 8.8 GB physical memory used. "
    "Consider boosting spark.executor.memoryOverhead.";

std::string isoTime(std::int64_t epochMs) {
    return formatTime(epochMs, "yyyy-MM-ddTHH:mm:ss.zzzZ");
}

/// A task's part of the stage's rows, going by its part of the bytes.
std::int64_t rowsOfTask(std::int64_t stageRows, Figure taskBytes, const Work& work, std::int64_t stageBytes) {
    if (stageBytes == 0)
        return stageRows / work.tasks;
    return static_cast<std::int64_t>(static_cast<double>(stageRows) * static_cast<double>(*taskBytes) /
                                     static_cast<double>(stageBytes));
}

std::string taskMetrics(const SparkStage& stage, const Task& task, std::int64_t taskMemoryBytes, Dice& dice) {
    constexpr std::int64_t nanosecondsInMs = 1'000'000;
    const Work& work = stage.work;
    const std::int64_t read = *task.shuffleReadBytes;
    const std::int64_t fetchMs = std::min(fetchWaitMsOf(read), *task.runMs / 4);
    const std::int64_t writeMs = std::min(shuffleWriteMsOf(*task.shuffleWriteBytes), *task.runMs / 4);
    // A task that spills or reads files spends more of its time waiting for a disk.
    const std::int64_t cpuPercent = dice.around(task.spilledBytes > 0 ? 58 : task.inputBytes > 0 ? 78 : 92, 4);
    const std::int64_t cpuMs = (*task.runMs - *task.gcMs - fetchMs - writeMs) * cpuPercent / 100;
    const std::int64_t peakBytes = std::min(taskMemoryBytes, 32 * megabyte + read * memoryPerDiskByte);
    return fill(
        R"(,"Task Metrics":{"Executor Deserialize Time":$,"Executor Run Time":$,"Executor CPU Time":$,)"
        R"("Peak Execution Memory":$,"Result Size":$,"JVM GC Time":$,"Memory Bytes Spilled":$,"Disk Bytes Spilled":$,)"
        R"("Shuffle Read Metrics":{"Fetch Wait Time":$,"Remote Bytes Read":$,"Local Bytes Read":$,"Total Records Read":$},)"
        R"("Shuffle Write Metrics":{"Shuffle Bytes Written":$,"Shuffle Write Time":$,"Shuffle Records Written":$},)"
        R"("Input Metrics":{"Bytes Read":$,"Records Read":$},"Output Metrics":{"Bytes Written":$,"Records Written":$}})",
        {dice.between(4, 25), task.runMs, cpuMs * nanosecondsInMs, peakBytes, dice.between(2400, 5200), task.gcMs,
         *task.spilledBytes * memoryPerDiskByte, task.spilledBytes, fetchMs, read - read / hostCount, read / hostCount,
         rowsOfTask(stage.rows.shuffleRead, read, work, work.shuffleReadBytes), task.shuffleWriteBytes,
         writeMs * nanosecondsInMs,
         rowsOfTask(stage.rows.shuffleWritten, task.shuffleWriteBytes, work, work.shuffleWriteBytes), task.inputBytes,
         rowsOfTask(stage.rows.input, task.inputBytes, work, work.inputBytes), task.outputBytes,
         rowsOfTask(stage.rows.output, task.outputBytes, work, work.outputBytes)});
}

class SparkLogWriter {
public:
    SparkLogWriter(const SparkApplication& application, Dice& dice)
        : m_app(application), m_dice(dice), m_nowMs(application.startMs) {}

    std::string write() {
        open();
        for (const SparkExecution& execution : m_app.executions) {
            m_nowMs += m_dice.between(300, 900);
            if (m_error.empty())
                execute(execution, {});
        }
        if (m_app.stream)
            runStream(*m_app.stream);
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
            R"("spark.executor.memory":"$g","spark.sql.shuffle.partitions":"$","spark.sql.adaptive.enabled":"false",)"
            R"("spark.eventLog.logStageExecutorMetrics":"true",)"
            R"("spark.serializer":"org.apache.spark.serializer.KryoSerializer"},"System Properties":{},"Classpath Entries":{}})",
            {m_app.id(), m_app.name, m_app.queue, m_app.executors, m_app.coresEach, m_app.heapGigabytes,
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

    /// `moreProperties` are those of each of its Spark jobs, each after a comma.
    void execute(const SparkExecution& execution, std::string_view moreProperties) {
        const std::int64_t id = m_nextExecution++;
        const SparkPlanJson plan(execution, m_ids);
        line(R"($SQLExecutionStart","executionId":$,"rootExecutionId":$,"description":$,"details":"",)"
             R"("physicalPlanDescription":"","sparkPlanInfo":$,"time":$,"modifiedConfigs":{}})",
             {sqlEvent, id, id, jsonString(execution.description), plan.tree(), m_nowMs});
        const std::string properties =
            fill(R"({"spark.sql.execution.id":"$","spark.sql.execution.root.id":"$"$})", {id, id, moreProperties});
        const std::size_t firstStage = m_nextStage;
        for (std::size_t place = 0; place < execution.stages.size() && m_error.empty(); ++place) {
            runJob(execution.stages[place], plan, place, firstStage, properties);
            if (const std::string updates = plan.driverUpdates(place); !updates.empty() && m_error.empty())
                line(R"($DriverAccumUpdates","executionId":$,"accumUpdates":[$]})", {sqlEvent, id, updates});
        }
        m_nowMs += execution.stages.empty() ? m_dice.between(5, 40) : m_dice.between(400, 1200);
        line(R"($SQLExecutionEnd","executionId":$,"time":$,"errorMessage":$})",
             {sqlEvent, id, m_nowMs, jsonString(m_error)});
    }

    void runStream(const SparkStream& stream) {
        const std::string id = m_dice.uuid();
        const std::string runId = m_dice.uuid();
        const std::string identity = fill(R"("id":"$","runId":"$")", {id, runId});
        line(R"($StartedEvent",$,"name":"$","timestamp":"$"})", {streamEvent, identity, stream.name, isoTime(m_nowMs)});
        std::int64_t previousMs = m_nowMs - stream.triggerMs;
        for (int number = 0; number < stream.batches; ++number) {
            const std::int64_t startMs = m_nowMs = std::max(m_nowMs, previousMs + stream.triggerMs);
            const std::int64_t sinceMs = startMs - std::exchange(previousMs, startMs);
            const std::int64_t rows = m_dice.around(stream.rowsPerSecond, 2) * sinceMs / secondMs;
            const std::int64_t offsetsMs = m_dice.between(40, 120);
            const std::int64_t planningMs = m_dice.between(60, 140);
            const std::int64_t commitMs = m_dice.between(80, 200);
            m_nowMs += offsetsMs + commitMs + planningMs;
            SparkExecution batch = stream.batch(number, rows);
            batch.description = fill("$\nid = $\nrunId = $\nbatch = $", {stream.name, id, runId, number});
            execute(batch, fill(R"(,"sql.streaming.queryId":"$","streaming.sql.batchId":"$")", {id, number}));
            const std::int64_t processingMs = m_nowMs - startMs - offsetsMs - commitMs - planningMs;
            const std::int64_t durationMs = (m_nowMs += commitMs) - startMs;
            line(R"($ProgressEvent","progress":{$,"name":"$","timestamp":"$","batchId":$,"batchDuration":$,)"
                 R"("durationMs":{"triggerExecution":$,"latestOffset":$,"walCommit":$,"queryPlanning":$,"addBatch":$,)"
                 R"("commitOffsets":$},"eventTime":{},"stateOperators":[],)"
                 R"("sources":[{"description":"KafkaV2[Subscribe[orders]]","numInputRows":$,"inputRowsPerSecond":$.0,)"
                 R"("processedRowsPerSecond":$.0,"metrics":{}}],"sink":{"description":"KafkaTable"}}})",
                 {streamEvent, identity, stream.name, isoTime(startMs), number, durationMs, durationMs, offsetsMs,
                  commitMs, planningMs, processingMs, commitMs, rows, rows * secondMs / sinceMs,
                  rows * secondMs / durationMs});
        }
        line(R"($TerminatedEvent",$,"exception":null})", {streamEvent, identity});
    }

    /// `metrics` is empty for an attempt that failed.
    void endTask(std::size_t stage, const Task& task, std::int64_t executor, const std::string& host,
                 std::string_view reason, std::string_view metrics = {}) {
        line(
            R"({"Event":"SparkListenerTaskEnd","Stage ID":$,"Stage Attempt ID":0,"Task End Reason":$,"Task Info":{"Task ID":$,)"
            R"("Index":$,"Attempt":$,"Launch Time":$,"Executor ID":"$","Host":"$","Speculative":false,"Finish Time":$,)"
            R"("Failed":$,"Accumulables":[]}$})",
            {stage, reason, m_nextTask++, task.index, task.attempt, task.startMs, executor + 1, host, task.endMs,
             metrics.empty() ? "true" : "false", metrics});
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

    /// Returns their run time.
    std::int64_t runTasks(const SparkStage& stage, std::size_t id) {
        const std::int64_t cores = m_app.executors * m_app.coresEach;
        // An executor's running tasks share six tenths of its heap.
        const std::int64_t sharers = std::clamp<std::int64_t>(stage.work.tasks / m_app.executors, 1, m_app.coresEach);
        const std::int64_t taskMemoryBytes = (m_app.heapGigabytes * gigabyte - 300 * megabyte) * 6 / 10 / sharers;
        std::vector<Task> tasks = simulate(m_dice, stage.work, m_nowMs, cores);
        std::ranges::stable_sort(tasks, {}, &Task::endMs);
        std::int64_t runMs = 0;
        for (const Task& task : tasks) {
            m_nowMs = *task.endMs;
            runMs += *task.runMs;
            const std::int64_t executor = task.executor % m_app.executors;
            if (stage.runsOutOfMemory && &task == &tasks.back())
                runOutOfMemory(id, task);
            else
                endTask(id, task, executor, hostName(executor), R"({"Reason":"Success"})",
                        taskMetrics(stage, task, taskMemoryBytes, m_dice));
        }
        return runMs;
    }

    void logExecutorPeaks(const SparkStage& stage, std::size_t id) {
        const std::int64_t percent = stage.work.spilledBytes > 0 ? 88 : stage.work.shuffleReadBytes > 0 ? 72 : 58;
        for (std::int64_t executor = 1; executor <= std::min(m_app.executors, stage.work.tasks); ++executor) {
            const std::int64_t heapBytes = m_dice.around(m_app.heapGigabytes * gigabyte * percent / 100, 5);
            line(R"({"Event":"SparkListenerStageExecutorMetrics","Executor ID":"$","Stage ID":$,"Stage Attempt ID":0,)"
                 R"("Executor Metrics":{"JVMHeapMemory":$,"OnHeapExecutionMemory":$,"OnHeapStorageMemory":$}})",
                 {executor, id, heapBytes, heapBytes * 6 / 10, m_dice.between(200 * kilobyte, 900 * kilobyte)});
        }
    }

    void runJob(const SparkStage& stage, const SparkPlanJson& plan, std::size_t place, std::size_t firstStage,
                const std::string& properties) {
        const std::size_t id = m_nextStage++;
        const std::int64_t startMs = m_nowMs += m_dice.between(200, 700);
        std::vector<std::string> parents;
        parents.reserve(plan.parentsOf(place).size());
        for (const std::size_t parent : plan.parentsOf(place))
            parents.push_back(std::to_string(firstStage + parent));
        // It lacks its closing brace.
        const std::string info = fill(R"({"Stage ID":$,"Stage Attempt ID":0,"Stage Name":"$","Number of Tasks":$,)"
                                      R"("RDD Info":[$],"Parent IDs":[$],"Details":"")",
                                      {id, stage.callSite, stage.work.tasks, plan.rdds(place), joined(parents, ",")});
        line(R"({"Event":"SparkListenerJobStart","Job ID":$,"Submission Time":$,"Stage Infos":[$}],"Stage IDs":[$],)"
             R"("Properties":$})",
             {id, startMs, info, id, properties});
        line(R"({"Event":"SparkListenerStageSubmitted","Stage Info":$,"Submission Time":$,"Accumulables":[]},)"
             R"("Properties":$})",
             {info, startMs, properties});
        const std::int64_t runMs = runTasks(stage, id);
        m_nowMs += m_dice.between(10, 60);
        logExecutorPeaks(stage, id);
        line(R"({"Event":"SparkListenerStageCompleted","Stage Info":$,"Submission Time":$,"Completion Time":$,)"
             R"($"Accumulables":[$]}})",
             {info, startMs, m_nowMs, m_error.empty() ? "" : fill(R"("Failure Reason":"$",)", {m_error}),
              plan.accumulables(place, runMs)});
        line(R"({"Event":"SparkListenerJobEnd","Job ID":$,"Completion Time":$,"Job Result":$})",
             {id, m_nowMs,
              m_error.empty() ? R"({"Result":"JobSucceeded"})"
                              : fill(R"({"Result":"JobFailed","Exception":{"Message":"$"}})", {m_error})});
    }

    const SparkApplication& m_app;
    Dice& m_dice;
    std::int64_t m_nowMs;
    SparkIds m_ids;
    std::int64_t m_nextExecution = 0;
    std::size_t m_nextStage = 0;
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
