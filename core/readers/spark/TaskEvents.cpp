#include "core/readers/common/StackTraces.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

struct TaskEnd {
    StageKey stage;
    Task task;
    std::string_view host;
    std::string_view executor;
    std::string_view reason;
    std::string_view className;
    std::string_view description;
    std::string_view stackTrace;
    Figure heapBytes;
};

void readTaskReason(JsonValue& reason, TaskEnd& end) {
    eachField(reason, [&](std::string_view key, JsonValue& value) {
        if (key == "Reason")
            end.reason = textOf(value);
        else if (key == "Class Name")
            end.className = textOf(value);
        else if (key == "Description" || key == "Message" || key == "Loss Reason")
            end.description = textOf(value);
        else if (key == "Full Stack Trace")
            end.stackTrace = textOf(value);
    });
}

void readTaskInfo(JsonValue& info, TaskEnd& end) {
    Task& task = end.task;
    eachField(info, [&](std::string_view key, JsonValue& value) {
        if (key == "Task ID")
            task.id = figureOf(value).value_or(0);
        else if (key == "Index")
            task.index = figureOf(value).value_or(0);
        else if (key == "Attempt")
            task.attempt = figureOf(value).value_or(0);
        else if (key == "Launch Time")
            task.startMs = timeOf(value);
        else if (key == "Finish Time")
            task.endMs = timeOf(value);
        else if (key == "Host")
            end.host = textOf(value);
        else if (key == "Executor ID")
            end.executor = textOf(value);
        else if (key == "Speculative")
            task.speculative = isTrue(value);
    });
}

Figure millisOfNanos(JsonValue& value) {
    constexpr std::int64_t nanosPerMs = 1'000'000;
    return figureOf(value).transform([](std::int64_t ns) { return ns < 0 ? -1 : (ns + nanosPerMs / 2) / nanosPerMs; });
}

/// A negative part makes the sum negative, so that the assembler leaves it out.
void addPart(Figure& sum, JsonValue& value) {
    const Figure part = figureOf(value);
    if (sum < 0 || part.value_or(0) < 0)
        sum = -1;
    else
        accumulate(sum, part);
}

void readGroupMetric(std::string_view key, JsonValue& value, Task& task) {
    if (key == "Bytes Read")
        addPart(task.inputBytes, value);
    else if (key == "Records Read")
        task.inputRows = figureOf(value);
    else if (key == "Bytes Written")
        addPart(task.outputBytes, value);
    else if (key == "Records Written")
        task.writtenRows = figureOf(value);
    else if (key == "Remote Bytes Read" || key == "Local Bytes Read")
        addPart(task.shuffleReadBytes, value);
    else if (key == "Fetch Wait Time")
        task.fetchWaitMs = figureOf(value);
    else if (key == "Total Records Read")
        task.shuffleReadRows = figureOf(value);
    else if (key == "Shuffle Bytes Written")
        addPart(task.shuffleWriteBytes, value);
    else if (key == "Shuffle Write Time")
        task.shuffleWriteMs = millisOfNanos(value);
    else if (key == "Shuffle Records Written")
        task.outputRecords = figureOf(value);
}

void readTaskMetrics(JsonValue& metrics, Task& task) {
    JsonObject groups;
    if (!fits(metrics.get(groups)))
        return;
    // Spark 1 leaves out the groups that a task did not use.
    task.gcMs = task.inputBytes = task.outputBytes = task.shuffleReadBytes = task.shuffleWriteBytes = 0;
    task.spilledBytes = 0;
    eachField(groups, [&](std::string_view key, JsonValue& value) {
        if (key == "Executor Run Time")
            task.runMs = figureOf(value);
        else if (key == "Executor CPU Time")
            task.cpuMs = millisOfNanos(value);
        else if (key == "Executor Deserialize Time")
            task.deserializeMs = figureOf(value);
        else if (key == "Peak Execution Memory")
            task.peakMemoryBytes = figureOf(value);
        else if (key == "Result Size")
            task.resultBytes = figureOf(value);
        else if (key == "JVM GC Time")
            addPart(task.gcMs, value);
        else if (key == "Memory Bytes Spilled")
            task.memorySpilledBytes = figureOf(value);
        else if (key == "Disk Bytes Spilled")
            addPart(task.spilledBytes, value);
        else if (key == "Input Metrics" || key == "Output Metrics" || key == "Shuffle Read Metrics" ||
                 key == "Shuffle Write Metrics")
            eachField(value,
                      [&task](std::string_view name, JsonValue& metric) { readGroupMetric(name, metric, task); });
    });
}

/// The description of an exception that only wraps another says little, and then the stack trace has the cause.
std::string errorOf(const TaskEnd& end) {
    return keepableTrace(end.stackTrace.contains("\nCaused by: ") ? end.stackTrace : end.description);
}

void notePeakHeap(const TaskEnd& end, Batch& batch) {
    auto peaks = batch.peaks.find(end.executor);
    if (peaks == batch.peaks.end())
        peaks = batch.peaks.emplace(end.executor, MemoryPeaks{}).first;
    peaks->second.heapBytes = std::max(peaks->second.heapBytes, end.heapBytes);
}

void noteUnsuccessful(TaskEnd& end, EndedTasks& ended) {
    const bool killed = end.reason == "TaskKilled" || end.reason == "TaskCommitDenied";
    std::string cause(end.reason);
    if (!end.className.empty())
        cause.append(": ").append(end.className);
    cause = keepableLabel(cause);
    end.task.outcome = killed ? TaskOutcome::Killed : TaskOutcome::Failed;
    end.task.cause = ended.labels.indexIn(ended.stage.labels, cause);
    if (killed)
        return;
    auto group = std::ranges::find_if(
        ended.failures, [&](const FailureGroup& known) { return known.host == end.host && known.cause == cause; });
    if (group == ended.failures.end())
        group = ended.failures.insert(group, {.cause = cause,
                                              .host = std::string(end.host),
                                              .stage = std::to_string(end.stage.id),
                                              .error = errorOf(end),
                                              .firstMs = end.task.endMs});
    ++group->attempts;
}

} // namespace

// Most lines of a log are these. Inlined, a key's comparison with a literal takes a few instructions.
[[gnu::flatten]] void readTaskEnd(EventLine& line, Piece& piece) {
    TaskEnd end;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Stage ID")
            end.stage.id = figureOf(value).value_or(0);
        else if (key == "Stage Attempt ID")
            end.stage.attempt = figureOf(value).value_or(0);
        else if (key == "Task Executor Metrics")
            eachField(value, [&](std::string_view name, JsonValue& bytes) {
                if (name == "JVMHeapMemory")
                    end.heapBytes = figureOf(bytes);
            });
        else if (key == "Task End Reason")
            readTaskReason(value, end);
        else if (key == "Task Info")
            readTaskInfo(value, end);
        else if (key == "Task Metrics")
            readTaskMetrics(value, end.task);
    });
    if (end.reason.empty())
        throw BadLine{};
    // A second end of an attempt that succeeded, and whose output was then lost.
    if (end.reason == "Resubmitted")
        return;
    EndedTasks& ended = piece.endedTasks[end.stage];
    end.task.host = ended.labels.indexIn(ended.stage.labels, end.host);
    end.task.executor = ended.labels.indexIn(ended.stage.labels, end.executor);
    if (end.reason != "Success")
        noteUnsuccessful(end, ended);
    if (end.heapBytes > 0)
        notePeakHeap(end, piece.batch);
    piece.application.noteTime(end.task.endMs);
    if (end.task.startMs)
        piece.application.noteLaunch({end.task.id, *end.task.startMs});
    ended.stage.tasks.push_back(end.task);
}

} // namespace plumbline::spark
