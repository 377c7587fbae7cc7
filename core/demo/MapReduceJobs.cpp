#include "core/base/Strings.h"
#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

/// The part of Hadoop's schema that these histories use.
std::string historySchema() {
    const auto record = [](std::string_view name, std::string_view texts, std::string_view numbers,
                           std::string_view more = {}) {
        std::vector<std::string> fields;
        for (const auto& [names, type] : {std::pair(texts, "string"), std::pair(numbers, "long")})
            for (const std::string_view field : split(names, ' '))
                fields.push_back(fill(R"({"name":"$","type":"$"})", {field, type}));
        return fill(R"({"type":"record","name":"$","fields":[$$]})", {name, joined(fields, ","), more});
    };
    const std::string counters = fill(
        R"(,{"name":"counters","type":{"type":"record","name":"JhCounters","fields":[{"name":"name","type":"string"},)"
        R"({"name":"groups","type":{"type":"array","items":{"type":"record","name":"JhCounterGroup","fields":[)"
        R"({"name":"name","type":"string"},{"name":"counts","type":{"type":"array","items":$}}]}}}]}})",
        {record("JhCounter", "name", "value")});
    const std::vector<std::string> records{
        record("JobSubmitted", "jobid jobName userName jobQueueName", "submitTime"),
        record("JobInited", "jobid", "launchTime totalMaps totalReduces"),
        record("TaskStarted", "taskid taskType", "startTime"),
        record("TaskAttemptStarted", "taskid taskType attemptId trackerName", "startTime"),
        record("MapAttemptFinished", "taskid taskType attemptId taskStatus hostname", "mapFinishTime finishTime",
               counters),
        record("ReduceAttemptFinished", "taskid taskType attemptId taskStatus hostname", "shuffleFinishTime finishTime",
               R"(,{"name":"counters","type":"JhCounters"})"),
        record("JobFinished", "jobid", "finishTime")};
    return fill(
        R"({"type":"record","name":"Event","namespace":"org.apache.hadoop.mapreduce.jobhistory","fields":[)"
        R"({"name":"type","type":{"type":"enum","name":"EventType","symbols":["JOB_SUBMITTED","JOB_INITED","JOB_FINISHED",)"
        R"("TASK_STARTED","MAP_ATTEMPT_STARTED","MAP_ATTEMPT_FINISHED","REDUCE_ATTEMPT_STARTED","REDUCE_ATTEMPT_FINISHED"]}},)"
        R"({"name":"event","type":[$]}]})",
        {joined(records, ",")});
}

std::string historyEvent(std::string_view type, std::string_view record, const std::string& fields) {
    return fill(R"({"type":"$","event":{"org.apache.hadoop.mapreduce.jobhistory.$":{$}}})"
                "\n",
                {type, record, fields});
}

std::string mapReduceCounters(const Task& task) {
    constexpr std::int64_t recordBytes = 110;
    return fill(
        R"({"name":"COUNTERS","groups":[{"name":"org.apache.hadoop.mapreduce.FileSystemCounter","counts":[)"
        R"({"name":"HDFS_BYTES_READ","value":$},{"name":"HDFS_BYTES_WRITTEN","value":$}]},)"
        R"({"name":"org.apache.hadoop.mapreduce.TaskCounter","counts":[{"name":"MAP_OUTPUT_RECORDS","value":$},)"
        R"({"name":"MAP_OUTPUT_MATERIALIZED_BYTES","value":$},{"name":"REDUCE_SHUFFLE_BYTES","value":$},)"
        R"({"name":"SPILLED_RECORDS","value":$},{"name":"GC_TIME_MILLIS","value":$}]}]})",
        {task.inputBytes, task.outputBytes, *task.shuffleWriteBytes / recordBytes, task.shuffleWriteBytes,
         task.shuffleReadBytes, (*task.shuffleWriteBytes + *task.shuffleReadBytes) / recordBytes, task.gcMs});
}

std::string phaseEvents(const std::string& id, bool maps, std::int64_t scheduledMs, const std::vector<Task>& tasks) {
    const std::string type = maps ? "MAP" : "REDUCE";
    std::string events;
    for (const Task& task : tasks) {
        const std::string number = fill("$_$_$", {id, maps ? "m" : "r", zeroPadded(task.index, 6)});
        const std::string ofTask = fill(R"("taskid":"task_$","taskType":"$")", {number, type});
        const std::string ofAttempt = fill(R"($,"attemptId":"attempt_$_0")", {ofTask, number});
        const std::string host = hostName(task.executor);
        events += historyEvent("TASK_STARTED", "TaskStarted", fill(R"($,"startTime":$)", {ofTask, scheduledMs}));
        events += historyEvent(type + "_ATTEMPT_STARTED", "TaskAttemptStarted",
                               fill(R"($,"trackerName":"$","startTime":$)", {ofAttempt, host, task.startMs}));
        events +=
            historyEvent(type + "_ATTEMPT_FINISHED", maps ? "MapAttemptFinished" : "ReduceAttemptFinished",
                         fill(R"($,"taskStatus":"SUCCEEDED","hostname":"$","$":$,"finishTime":$,"counters":$)",
                              {ofAttempt, host, maps ? "mapFinishTime" : "shuffleFinishTime",
                               *task.startMs + *task.runMs / (maps ? 1 : 4), task.endMs, mapReduceCounters(task)}));
    }
    return events;
}

} // namespace

void writeMapReduceJobs(const AddFile& add) {
    constexpr std::int64_t maps = 18;
    constexpr std::int64_t reduces = 6;
    const std::string header = fill("Avro-Json\n$\n", {historySchema()});
    Dice dice(2);
    for (int day = firstDay; day < endDay; ++day) {
        const std::int64_t submitMs = timeOn(day, 0, 20) + dice.between(0, 9000);
        const std::int64_t launchMs = submitMs + dice.between(4000, 7000);
        const std::int64_t logBytes = dice.around(2200 * megabyte, 3);
        const auto mapTasks = simulate(
            dice, {.tasks = maps, .taskMs = 62 * secondMs, .inputBytes = logBytes, .shuffleWriteBytes = logBytes / 4},
            launchMs + 2500, maps);
        const auto reduceTasks = simulate(
            dice,
            {.tasks = reduces, .taskMs = 130 * secondMs, .shuffleReadBytes = logBytes / 4, .outputBytes = logBytes / 9},
            lastEndMs(mapTasks), reduces);
        const std::int64_t endMs = lastEndMs(reduceTasks) + 1200;
        const std::string id = yarnId(submitMs, 1);
        std::string history = header;
        history += historyEvent(
            "JOB_SUBMITTED", "JobSubmitted",
            fill(
                R"("jobid":"job_$","jobName":"archive-weblogs $","userName":"ops","jobQueueName":"root.default","submitTime":$)",
                {id, formatTime(submitMs - dayMs), submitMs}));
        history += historyEvent(
            "JOB_INITED", "JobInited",
            fill(R"("jobid":"job_$","launchTime":$,"totalMaps":$,"totalReduces":$)", {id, launchMs, maps, reduces}));
        history += phaseEvents(id, true, launchMs, mapTasks);
        history += phaseEvents(id, false, launchMs, reduceTasks);
        history += historyEvent("JOB_FINISHED", "JobFinished", fill(R"("jobid":"job_$","finishTime":$)", {id, endMs}));

        const std::string stem = fill("mapreduce-history/$/job_$", {formatTime(submitMs, "yyyy/MM/dd"), id});
        add(fill("$-$-ops-archive%2Dweblogs-$-$-$-SUCCEEDED-root.default.jhist",
                 {stem, submitMs, endMs, maps, reduces}),
            history);
        add(stem + "_conf.xml", R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?><configuration>
<property><name>mapreduce.job.reduces</name><value>6</value></property>
<property><name>mapreduce.map.memory.mb</name><value>2048</value></property>
<property><name>mapreduce.reduce.memory.mb</name><value>4096</value></property>
<property><name>mapreduce.task.io.sort.mb</name><value>256</value></property>
</configuration>
)");
    }
}

} // namespace plumbline::demo
