#include "core/base/Strings.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/Settings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

struct RddInfo {
    std::int64_t id = 0;
    std::string_view name;
    std::string_view scope;
    std::string_view callSite;
    std::int64_t partitions = 0;
    bool marked = false;
};

struct StageRdds {
    std::vector<RddInfo> listed;
    std::vector<std::int64_t> parents;
};

bool readStageKey(std::string_view key, JsonValue& value, StageKey& stage) {
    if (key != "Stage ID" && key != "Stage Attempt ID")
        return false;
    (key == "Stage ID" ? stage.id : stage.attempt) = figureOf(value).value_or(0);
    return true;
}

void readRdd(JsonValue& info, StageRdds& rdds) {
    RddInfo& rdd = rdds.listed.emplace_back();
    eachField(info, [&](std::string_view key, JsonValue& value) {
        if (key == "RDD ID")
            rdd.id = figureOf(value).value_or(0);
        else if (key == "Name")
            rdd.name = textOf(value);
        else if (key == "Scope")
            rdd.scope = textOf(value);
        else if (key == "Callsite")
            rdd.callSite = textOf(value);
        else if (key == "Number of Partitions")
            rdd.partitions = figureOf(value).value_or(0);
        else if (key == "Parent IDs")
            eachItem(value, [&](JsonValue& id) { rdds.parents.push_back(figureOf(id).value_or(-1)); });
        else if (key == "Storage Level")
            eachField(value, [&](std::string_view use, JsonValue& flag) {
                rdd.marked = rdd.marked || ((use == "Use Memory" || use == "Use Disk") && isTrue(flag));
            });
    });
}

/// A scope is JSON within a string, such as {"id":"4","name":"WholeStageCodegen (2)"}.
std::string_view operationOf(const RddInfo& rdd) {
    constexpr std::string_view key = "\"name\":\"";
    const std::size_t at = rdd.scope.find(key);
    if (at == std::string_view::npos)
        return rdd.name;
    const std::string_view rest = rdd.scope.substr(at + key.size());
    return trimmed(rest.substr(0, rest.find_first_of("\"(#\\")));
}

/// The stage's call site without its line, which edits move, and then its operations. `rdds` is sorted by id.
std::string signatureOf(std::string_view name, const std::vector<RddInfo>& rdds) {
    constexpr std::size_t mostOperations = 16;
    std::vector<std::string_view> seen;
    std::string signature(name.substr(0, name.rfind(':')));
    for (const RddInfo& rdd : rdds) {
        const std::string_view operation = operationOf(rdd);
        if (operation.empty() || seen.size() == mostOperations || std::ranges::find(seen, operation) != seen.end())
            continue;
        signature += seen.empty() ? ": " : " > ";
        signature += operation;
        seen.push_back(operation);
    }
    return maskRunIds(keepableLabel(signature));
}

void describeByRdds(StageStart& stage, StageRdds& rdds, std::vector<CacheEvent>& cache) {
    std::ranges::sort(rdds.listed, {}, &RddInfo::id);
    stage.signature = signatureOf(stage.name, rdds.listed);
    if (!rdds.listed.empty())
        stage.outputRdd = rdds.listed.back().id;
    for (const std::int64_t parent : rdds.parents)
        if (!std::ranges::binary_search(rdds.listed, parent, {}, &RddInfo::id))
            stage.inputRdds.push_back(parent);
    for (const RddInfo& rdd : rdds.listed)
        if (rdd.marked && !rdd.name.starts_with("Delta Table State"))
            cache.push_back({.kind = CacheEvent::Kind::Listed,
                             .rdd = rdd.id,
                             .stage = stage.key.id,
                             .partitions = rdd.partitions,
                             .execution = stage.execution,
                             .onlyFills = rdd.id == stage.outputRdd,
                             .name = keepableLabel(rdd.name),
                             .callSite = keepableLabel(rdd.callSite)});
}

void readSqlMetric(JsonValue& accumulable, MetricValues& metrics) {
    Figure id;
    Figure total;
    bool isSql = true;
    eachField(accumulable, [&](std::string_view key, JsonValue& value) {
        if (key == "ID")
            id = figureOf(value);
        else if (key == "Name")
            isSql = !value.raw_json_token().starts_with("\"internal.");
        else if (key == "Value" && isSql)
            total = figureOf(value);
    });
    if (isSql && id && total)
        metrics.insert(metrics.end(), {*id, *total});
}

struct TaskEnd {
    StageKey stage;
    Task task;
    std::string_view host;
    std::string_view executor;
    std::string_view reason;
    std::string_view className;
    std::string_view description;
};

void readTaskReason(JsonValue& reason, TaskEnd& end) {
    eachField(reason, [&](std::string_view key, JsonValue& value) {
        if (key == "Reason")
            end.reason = textOf(value);
        else if (key == "Class Name")
            end.className = textOf(value);
        else if (key == "Description" || key == "Message" || key == "Loss Reason")
            end.description = textOf(value);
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

void readTaskMetrics(JsonValue& metrics, Task& task) {
    JsonObject groups;
    if (!fits(metrics.get(groups)))
        return;
    // Spark 1 leaves out the groups that a task did not use.
    task.gcMs = task.inputBytes = task.outputBytes = task.shuffleReadBytes = task.shuffleWriteBytes = 0;
    task.spilledBytes = 0;
    const auto readGroup = [&task](std::string_view key, JsonValue& value) {
        if (key == "Bytes Read")
            accumulate(task.inputBytes, figureOf(value));
        else if (key == "Bytes Written")
            accumulate(task.outputBytes, figureOf(value));
        else if (key == "Remote Bytes Read" || key == "Local Bytes Read")
            accumulate(task.shuffleReadBytes, figureOf(value));
        else if (key == "Shuffle Bytes Written")
            accumulate(task.shuffleWriteBytes, figureOf(value));
        else if (key == "Shuffle Records Written")
            task.outputRecords = figureOf(value);
    };
    eachField(groups, [&](std::string_view key, JsonValue& value) {
        if (key == "Executor Run Time")
            task.runMs = figureOf(value);
        else if (key == "JVM GC Time")
            accumulate(task.gcMs, figureOf(value));
        else if (key == "Disk Bytes Spilled")
            accumulate(task.spilledBytes, figureOf(value));
        else if (key == "Input Metrics" || key == "Output Metrics" || key == "Shuffle Read Metrics" ||
                 key == "Shuffle Write Metrics")
            eachField(value, readGroup);
    });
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
                                              .error = keepableError(end.description)});
    ++group->attempts;
}

} // namespace

void readStageSubmitted(EventLine& line, Piece& piece) {
    StageStart stage;
    StageRdds rdds;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (readStageKey(key, value, stage.key))
            return;
        if (key == "Stage Name")
            stage.name = keepableLabel(textOf(value));
        else if (key == "Submission Time")
            stage.startMs = timeOf(value);
        else if (key == "Parent IDs")
            stage.parentStages = figuresOf(value);
        else if (key == "RDD Info")
            eachItem(value, [&](JsonValue& rdd) { readRdd(rdd, rdds); });
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Stage Info")
            eachField(value, readInfo);
        else if (key == "Properties")
            eachField(value, [&](std::string_view name, JsonValue& text) {
                if (name == executionProperty)
                    stage.execution = figureOf(text);
            });
    });
    describeByRdds(stage, rdds, piece.batch.cache);
    piece.outline.noteTime(stage.startMs);
    piece.batch.stageStarts.push_back(std::move(stage));
}

void readStageCompleted(EventLine& line, Piece& piece) {
    StageEnd stage;
    std::int64_t tasks = 0;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (readStageKey(key, value, stage.key))
            return;
        if (key == "Stage Name")
            stage.name = keepableLabel(textOf(value));
        else if (key == "Number of Tasks")
            tasks = figureOf(value).value_or(0);
        else if (key == "Submission Time")
            stage.startMs = timeOf(value);
        else if (key == "Completion Time")
            stage.endMs = timeOf(value);
        else if (key == "Failure Reason")
            stage.failure = optionalText(value).transform(keepableError);
        else if (key == "Accumulables")
            eachItem(value, [&](JsonValue& accumulable) { readSqlMetric(accumulable, stage.metrics); });
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Stage Info")
            eachField(value, readInfo);
    });
    if (!stage.failure)
        piece.batch.cache.push_back(
            {.kind = CacheEvent::Kind::StageSucceeded, .stage = stage.key.id, .partitions = tasks});
    piece.outline.noteTime(stage.endMs);
    piece.batch.stageEnds.push_back(std::move(stage));
}

void readTaskEnd(EventLine& line, Piece& piece) {
    TaskEnd end;
    line.read([&](std::string_view key, JsonValue& value) {
        if (readStageKey(key, value, end.stage))
            return;
        if (key == "Task End Reason")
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
    piece.outline.noteTime(end.task.endMs);
    ended.stage.tasks.push_back(end.task);
}

void readBlockUpdated(EventLine& line, Piece& piece) {
    CacheEvent event;
    std::string_view block;
    Figure bytes;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (key == "Block ID")
            block = textOf(value);
        else if (key == "Memory Size" || key == "Disk Size")
            accumulate(bytes, figureOf(value));
        else if (key == "Block Manager ID")
            eachField(value, [&](std::string_view part, JsonValue& text) {
                if (part == "Executor ID")
                    event.name = textOf(text);
            });
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Block Updated Info")
            eachField(value, readInfo);
    });
    piece.outline.logsBlockUpdates = true;
    const std::vector<std::string_view> parts = split(shortened(block, 64), '_');
    if (parts.size() != 3 || parts[0] != "rdd")
        return;
    event.kind = bytes > 0 ? CacheEvent::Kind::BlockHeld : CacheEvent::Kind::BlockDropped;
    event.rdd = parseFigure(parts[1]).value_or(-1);
    event.partitions = parseFigure(parts[2]).value_or(-1);
    piece.batch.cache.push_back(std::move(event));
}

void readUnpersist(EventLine& line, Piece& piece) {
    CacheEvent event{.kind = CacheEvent::Kind::Unpersisted};
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "RDD ID")
            event.rdd = figureOf(value).value_or(-1);
    });
    piece.batch.cache.push_back(std::move(event));
}

} // namespace plumbline::spark
