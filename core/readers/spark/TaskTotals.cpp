#include "core/readers/spark/TaskTotals.h"

#include "core/readers/spark/Digest.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace plumbline::spark {
namespace {

/// An attempt is several hundred bytes, so its key is sorted, and it is moved only once.
void sortByTask(std::vector<Task>& tasks) {
    std::vector<std::tuple<std::int64_t, std::int64_t, std::int64_t, std::size_t>> keys;
    keys.reserve(tasks.size());
    for (const Task& task : tasks)
        keys.emplace_back(task.index, task.attempt, task.id, keys.size());
    std::ranges::sort(keys);
    for (std::size_t start = 0; start < keys.size(); ++start) {
        if (std::get<3>(keys[start]) == start)
            continue;
        const Task displaced = tasks[start];
        std::size_t place = start;
        for (std::size_t from = 0; (from = std::exchange(std::get<3>(keys[place]), place)) != start; place = from)
            tasks[place] = tasks[from];
        tasks[place] = displaced;
    }
}

} // namespace

StageTasks unpackTasks(std::vector<std::string>& runs) {
    if (runs.size() == 1)
        return decodeTasks(runs.front());
    StageTasks all;
    std::size_t count = 0;
    for (const std::string& columns : runs)
        count += countTasks(columns);
    all.tasks.reserve(count);
    LabelIndex labels;
    std::vector<std::uint32_t> renumbered;
    for (std::string& columns : runs) {
        StageTasks run = decodeTasks(std::exchange(columns, {}));
        renumbered.clear();
        for (const std::string& label : run.labels)
            renumbered.push_back(labels.indexIn(all.labels, label));
        for (Task& task : run.tasks) {
            for (std::uint32_t* label : {&task.host, &task.executor, &task.cause})
                *label = renumbered[*label];
            all.tasks.push_back(task);
        }
    }
    return all;
}

[[gnu::flatten]] void addAttempt(Totals& totals, const Task& task) {
    accumulate(totals.taskAttempts, 1);
    accumulate(totals.succeededAttempts, task.outcome == TaskOutcome::Succeeded ? 1 : 0);
    accumulate(totals.failedAttempts, task.outcome == TaskOutcome::Failed ? 1 : 0);
    accumulate(totals.killedAttempts, task.outcome == TaskOutcome::Killed ? 1 : 0);
    // An attempt that was lost reports nothing, and Spark's own totals count that as 0.
    accumulate(totals.inputBytes, task.inputBytes.value_or(0));
    accumulate(totals.outputBytes, task.outputBytes.value_or(0));
    accumulate(totals.shuffleReadBytes, task.shuffleReadBytes.value_or(0));
    accumulate(totals.shuffleWriteBytes, task.shuffleWriteBytes.value_or(0));
    accumulate(totals.gcMs, task.gcMs.value_or(0));
    accumulate(totals.spilledBytes, task.spilledBytes.value_or(0));
    accumulate(totals.runMs, task.runMs);
    accumulate(totals.taskMs, task.durationMs());
    accumulate(totals.outputRecords, task.outputRecords);
    accumulate(totals.cpuMs, task.cpuMs);
    accumulate(totals.fetchWaitMs, task.fetchWaitMs);
    accumulate(totals.shuffleWriteMs, task.shuffleWriteMs);
    accumulate(totals.deserializeMs, task.deserializeMs);
    accumulate(totals.resultBytes, task.resultBytes);
    accumulate(totals.inputRows, task.inputRows);
    accumulate(totals.shuffleReadRows, task.shuffleReadRows);
    accumulate(totals.writtenRows, task.writtenRows);
    accumulate(totals.memorySpilledBytes, task.memorySpilledBytes);
}

std::int64_t dropNegativeMetrics(std::vector<Task>& tasks) {
    constexpr std::array metrics{&Task::runMs,
                                 &Task::gcMs,
                                 &Task::inputBytes,
                                 &Task::outputBytes,
                                 &Task::shuffleReadBytes,
                                 &Task::shuffleWriteBytes,
                                 &Task::spilledBytes,
                                 &Task::outputRecords,
                                 &Task::cpuMs,
                                 &Task::fetchWaitMs,
                                 &Task::shuffleWriteMs,
                                 &Task::deserializeMs,
                                 &Task::resultBytes,
                                 &Task::inputRows,
                                 &Task::shuffleReadRows,
                                 &Task::writtenRows,
                                 &Task::peakMemoryBytes,
                                 &Task::memorySpilledBytes};
    std::int64_t affected = 0;
    for (Task& task : tasks) {
        bool hadNegative = false;
        for (const auto metric : metrics) {
            if ((task.*metric).value_or(0) < 0) {
                (task.*metric).reset();
                hadNegative = true;
            }
        }
        affected += hadNegative ? 1 : 0;
    }
    return affected;
}

Totals settleTasks(std::vector<Task>& tasks, Figure submittedMs) {
    sortByTask(tasks);
    Totals totals = noAttempts;
    Figure readyMs;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        Task& task = tasks[i];
        if (i == 0 || tasks[i - 1].index != task.index) {
            ++*totals.tasks;
            readyMs = task.attempt == 0 ? submittedMs : std::nullopt;
        }
        if (!task.speculative && readyMs && task.startMs)
            task.waitMs = std::max<std::int64_t>(0, *task.startMs - *readyMs);
        readyMs = std::max(readyMs, task.endMs);
        addAttempt(totals, task);
    }
    return totals;
}

} // namespace plumbline::spark
