#include "core/readers/hadoop/Conf.h"

#include "core/base/Strings.h"
#include "core/readers/common/JavaOptions.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/hadoop/KeptText.h"

#include <QByteArray>

#include <algorithm>
#include <unordered_map>

namespace plumbline::hadoop {
namespace {

enum class PropertyUse : std::uint8_t {
    Tuning, ///< kept if its value is a number, boolean, size or duration
    Label,
    JavaOptions,
    Group,
    QueryId,
    QueryText,
    WorkflowName,
    QueryPart,
    MapperCommand,
};

const std::unordered_map<std::string_view, PropertyUse>& propertyUses() {
    using enum PropertyUse;
    static const std::unordered_map<std::string_view, PropertyUse> uses{
        {"hive.query.id", QueryId},
        {"hive.query.string", QueryText},
        {"mapreduce.workflow.name", WorkflowName},
        {"mapreduce.workflow.node.name", QueryPart},
        {"stream.map.streamprocessor", MapperCommand},
        {"airflow.ctx.dag.dag_id", Group},
        {"airflow.ctx.dag_id", Group},
        {"azkaban.flow.flowid", Group},
        {"cascading.app.name", Group},
        {"hive.query.name", Label},
        {"tez.queue.name", Label},
        {"hive.execution.mode", Label},
        {"mapreduce.map.java.opts", JavaOptions},
        {"mapreduce.reduce.java.opts", JavaOptions},
        {"hive.tez.java.opts", JavaOptions},
        {"mapred.child.java.opts", JavaOptions},
        {"tez.task.launch.cmd-opts", JavaOptions},
        {"mapreduce.job.heap.memory-mb.ratio", Tuning},
        {"mapreduce.map.cpu.vcores", Tuning},
        {"mapreduce.reduce.cpu.vcores", Tuning},
        {"mapreduce.job.running.map.limit", Tuning},
        {"mapreduce.job.running.reduce.limit", Tuning},
        {"mapreduce.map.memory.mb", Tuning},
        {"mapreduce.reduce.memory.mb", Tuning},
        {"mapreduce.map.speculative", Tuning},
        {"mapreduce.reduce.speculative", Tuning},
        {"mapreduce.task.io.sort.mb", Tuning},
        {"mapreduce.task.io.sort.factor", Tuning},
        {"mapreduce.map.sort.spill.percent", Tuning},
        {"mapreduce.reduce.shuffle.input.buffer.percent", Tuning},
        {"mapreduce.job.reduces", Tuning},
        {"mapreduce.map.output.compress", Tuning},
        {"mapreduce.reduce.shuffle.parallelcopies", Tuning},
        {"tez.runtime.compress", Tuning},
        {"mapreduce.job.reduce.slowstart.completedmaps", Tuning},
        {"mapreduce.input.fileinputformat.split.minsize", Tuning},
        {"mapreduce.input.fileinputformat.split.maxsize", Tuning},
        {"hive.exec.reducers.max", Tuning},
        {"hive.exec.reducers.bytes.per.reducer", Tuning},
        {"hive.auto.convert.join", Tuning},
        {"hive.auto.convert.join.noconditionaltask.size", Tuning},
        {"hive.groupby.skewindata", Tuning},
        {"hive.optimize.skewjoin", Tuning},
        {"hive.vectorized.execution.enabled", Tuning},
        {"hive.tez.container.size", Tuning},
        {"tez.task.resource.memory.mb", Tuning},
        {"tez.am.speculation.enabled", Tuning},
        {"tez.runtime.io.sort.mb", Tuning},
        {"tez.grouping.min-size", Tuning},
        {"tez.grouping.max-size", Tuning},
        {"tez.grouping.split-count", Tuning},
        {"tez.grouping.split-waves", Tuning},
        {"tez.container.max.java.heap.fraction", Tuning},
        {"tez.task.resource.cpu.vcores", Tuning},
        {"tez.runtime.unordered.output.buffer.size-mb", Tuning},
        {"hive.tez.cpu.vcores", Tuning},
        {"hive.tez.auto.reducer.parallelism", Tuning},
        {"hive.map.aggr", Tuning},
        {"hive.mapred.reduce.tasks.speculative.execution", Tuning},
        {"yarn.scheduler.minimum-allocation-mb", Tuning},
        {"yarn.scheduler.maximum-allocation-mb", Tuning},
    };
    return uses;
}

/// Streaming and some versions of Hive form-encode the text, which then has no white space.
std::string formDecoded(std::string_view value) {
    if (std::ranges::any_of(value, isSpace))
        return std::string(value);
    QByteArray encoded(value.data(), std::ssize(value));
    return QByteArray::fromPercentEncoding(encoded.replace('+', ' ')).toStdString();
}

} // namespace

bool isWantedProperty(std::string_view name) {
    return propertyUses().contains(name);
}

void applyProperty(RunRecord& run, std::string_view name, std::string_view value) {
    const auto use = propertyUses().find(name);
    value = trimmed(value);
    if (use == propertyUses().end())
        return;
    const auto keep = [&](std::string_view kept) {
        if (kept.empty())
            run.settings.erase(std::string(name));
        else
            run.settings[std::string(name)] = keptLine(kept);
    };
    switch (use->second) {
    case PropertyUse::Tuning: keep(isHarmlessSetting(name, value) ? value : std::string_view()); break;
    case PropertyUse::Label: keep(value); break;
    case PropertyUse::JavaOptions: keep(harmlessJavaOptions(value)); break;
    case PropertyUse::Group: run.group = keptLine(value); break;
    case PropertyUse::QueryId:
        run.queryId = keptWord(value);
        run.isHive = !value.empty();
        break;
    case PropertyUse::QueryText: run.sql = keptSql(formDecoded(value)); break;
    case PropertyUse::WorkflowName:
        if (run.sql.empty())
            run.sql = keptSql(value);
        break;
    case PropertyUse::QueryPart: run.queryPart = keptWord(value); break;
    case PropertyUse::MapperCommand: run.mapperCommand = std::to_string(hashOf(maskRunIds(formDecoded(value)))); break;
    }
}

std::vector<Setting> settingsOf(const RunRecord& run) {
    std::vector<Setting> settings;
    settings.reserve(run.settings.size());
    for (const auto& [name, value] : run.settings)
        settings.push_back({name, value});
    return settings;
}

} // namespace plumbline::hadoop
