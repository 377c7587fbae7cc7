#include "core/base/Strings.h"
#include "core/readers/common/StackTraces.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/Settings.h"
#include "core/readers/spark/StageOrigin.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

bool readStageKey(std::string_view key, JsonValue& value, StageKey& stage) {
    if (key != "Stage ID" && key != "Stage Attempt ID")
        return false;
    (key == "Stage ID" ? stage.id : stage.attempt) = figureOf(value).value_or(0);
    return true;
}

void readRdd(JsonValue& info, StageOrigin& origin) {
    RddInfo& rdd = origin.rdds.emplace_back();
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
            eachItem(value, [&](JsonValue& id) { origin.parentRdds.push_back(figureOf(id).value_or(-1)); });
        else if (key == "Storage Level")
            eachField(value, [&](std::string_view use, JsonValue& flag) {
                rdd.marked = rdd.marked || ((use == "Use Memory" || use == "Use Disk") && isTrue(flag));
                rdd.usesDisk = rdd.usesDisk || (use == "Use Disk" && isTrue(flag));
            });
    });
}

void readStageProperty(std::string_view name, JsonValue& value, StageStart& stage, StageOrigin& origin) {
    if (name == executionProperty) {
        stage.execution = figureOf(value);
    } else if (name == "spark.job.description" || name == "spark.job.tags") {
        (name == "spark.job.tags" ? origin.tags : origin.description) = textOf(value);
    } else if (namesStream(name)) {
        stage.stream = name == streamProperty ? keepableLabel(textOf(value)) : "dstream";
    } else if (shapesStages(name)) {
        if (const std::string_view text = textOf(value); isKeptSetting(name, text))
            stage.settings.push_back({std::string(name), std::string(text)});
    }
}

void readSqlMetric(JsonValue& accumulable, StageEnd& stage) {
    Figure id;
    Figure total;
    std::string_view name;
    const auto isSql = [&name] { return !name.starts_with("\"internal."); };
    eachField(accumulable, [&](std::string_view key, JsonValue& value) {
        if (key == "ID")
            id = figureOf(value);
        else if (key == "Name")
            name = value.raw_json_token();
        else if (key == "Value" && isSql())
            total = figureOf(value);
    });
    if (!isSql() || !id || !total)
        return;
    stage.metrics.insert(stage.metrics.end(), {*id, *total});
    // The timer of a later Python operator runs while an earlier one works, so the longest stands for all.
    if (name.starts_with("\"time to run Python workers\"") && total >= 0)
        stage.pythonMs = std::max(stage.pythonMs, total);
}

} // namespace

void readStageSubmitted(EventLine& line, Piece& piece) {
    StageStart stage;
    StageOrigin origin;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (readStageKey(key, value, stage.key))
            return;
        if (key == "Stage Name")
            origin.name = textOf(value);
        else if (key == "Details")
            origin.stack = textOf(value);
        else if (key == "Number of Tasks")
            stage.plannedTasks = figureOf(value);
        else if (key == "Submission Time")
            stage.startMs = timeOf(value);
        else if (key == "Parent IDs")
            stage.parentStages = figuresOf(value);
        else if (key == "RDD Info")
            eachItem(value, [&](JsonValue& rdd) { readRdd(rdd, origin); });
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Stage Info")
            eachField(value, readInfo);
        else if (key == "Properties")
            eachField(value,
                      [&](std::string_view name, JsonValue& text) { readStageProperty(name, text, stage, origin); });
    });
    describeStage(stage, origin);
    listCachedRdds(stage, origin, piece.batch.cache);
    piece.application.noteTime(stage.startMs);
    piece.batch.stageStarts.push_back(std::move(stage));
}

void readStageCompleted(EventLine& line, Piece& piece) {
    StageEnd stage;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (readStageKey(key, value, stage.key))
            return;
        if (key == "Stage Name")
            stage.name = keepableLabel(textOf(value));
        else if (key == "Number of Tasks")
            stage.plannedTasks = figureOf(value);
        else if (key == "Submission Time")
            stage.startMs = timeOf(value);
        else if (key == "Completion Time")
            stage.endMs = timeOf(value);
        else if (key == "Failure Reason")
            stage.failure = optionalText(value).transform(keepableTrace);
        else if (key == "Accumulables")
            eachItem(value, [&](JsonValue& accumulable) { readSqlMetric(accumulable, stage); });
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Stage Info")
            eachField(value, readInfo);
    });
    if (!stage.failure)
        piece.batch.cache.push_back({.kind = CacheEvent::Kind::StageSucceeded,
                                     .stage = stage.key.id,
                                     .partitions = stage.plannedTasks.value_or(0)});
    piece.application.noteTime(stage.endMs);
    piece.batch.stageEnds.push_back(std::move(stage));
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
    piece.application.logsBlockUpdates = true;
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
