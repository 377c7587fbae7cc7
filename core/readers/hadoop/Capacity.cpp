#include "core/readers/hadoop/Capacity.h"

#include "core/base/Statistics.h"
#include "core/base/Strings.h"
#include "core/model/MemorySizes.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

Figure jobCounter(const Job& job, std::string_view name) {
    const auto& counters = job.detail.counters;
    const auto found = std::ranges::find_if(
        counters, [name](const Counter& counter) { return counter.group == "JobCounter" && counter.name == name; });
    return found == counters.end() || found->value <= 0 ? std::nullopt : Figure(found->value);
}

/// A size of -1 means that another setting decides.
Figure positiveSetting(const Job& job, std::string_view name) {
    constexpr std::int64_t largest = std::int64_t{1} << 30;
    const Figure value = parseFigure(job.detail.setting({name}));
    return value > 0 && value < largest ? value : std::nullopt;
}

Figure mapReduceContainerMb(const Job& job, const std::string& phase) {
    const std::string counted = phase == "map" ? "MILLIS_MAPS" : "MILLIS_REDUCES";
    const Figure mbMs = jobCounter(job, "MB_" + counted);
    if (const Figure ms = jobCounter(job, counted); ms && mbMs && *mbMs / *ms < gigabyte)
        return *mbMs / *ms;
    if (const Figure set = positiveSetting(job, "mapreduce." + phase + ".memory.mb"))
        return set;
    // From Hadoop 3 the container follows from the heap, which takes four fifths of it.
    const Figure heap =
        heapOfJavaOptions(job.detail.setting({"mapreduce." + phase + ".java.opts", "mapred.child.java.opts"}));
    return heap.transform([](std::int64_t bytes) { return bytes / megabyte * 5 / 4; });
}

Figure containerMbOf(const Job& job, const Stage& stage) {
    if (job.runtime == Engine::MapReduce)
        return mapReduceContainerMb(job, stage.id);
    // LLAP runs tasks in daemons that are not the query's.
    if (job.detail.setting({"hive.execution.mode"}) == "llap")
        return std::nullopt;
    if (job.engine != Engine::Hive)
        return positiveSetting(job, "tez.task.resource.memory.mb");
    const Figure size = positiveSetting(job, "hive.tez.container.size");
    return size ? size : positiveSetting(job, "mapreduce.map.memory.mb");
}

std::int64_t containerCoresOf(const Job& job, const Stage& stage) {
    if (job.runtime == Engine::MapReduce)
        return positiveSetting(job, "mapreduce." + stage.id + ".cpu.vcores").value_or(1);
    return positiveSetting(job, job.engine == Engine::Hive ? "hive.tez.cpu.vcores" : "tez.task.resource.cpu.vcores")
        .value_or(1);
}

Figure sumOfPhases(const Job& job, const std::string& counter) {
    Figure sum = jobCounter(job, counter + "_MAPS");
    accumulate(sum, jobCounter(job, counter + "_REDUCES"));
    return sum;
}

} // namespace

void CapacityTally::add(Stage& stage, std::span<const Task> attempts) {
    const Figure containerMb = containerMbOf(m_job, stage);
    const std::int64_t cores = containerCoresOf(m_job, stage);
    if (containerMb > 0)
        stage.containerBytes = *containerMb * megabyte;
    m_knowsMemory = m_knowsMemory && containerMb > 0;
    if (const Figure taskMs = stage.totals.taskMs) {
        accumulate(m_sums.coreMsHeld, wholeOf(static_cast<double>(*taskMs) * static_cast<double>(cores)));
        accumulate(m_sums.memoryMbMsHeld,
                   wholeOf(static_cast<double>(*taskMs) * static_cast<double>(containerMb.value_or(0))));
    }
    m_sums.peakHeapBytes = std::max(m_sums.peakHeapBytes, stage.peakTaskMemoryBytes);
    for (const Task& attempt : attempts) {
        if (attempt.durationMs() > 0) {
            m_coreChanges[*attempt.startMs] += cores;
            m_coreChanges[*attempt.endMs] -= cores;
        }
    }
}

Resources CapacityTally::resources() const {
    Resources resources = m_sums;
    // Hadoop counts 0 where it cannot measure a process, as in local mode.
    resources.coreMsUsed = m_job.totals.cpuMs > 0 ? m_job.totals.cpuMs : std::nullopt;
    if (!m_knowsMemory)
        resources.memoryMbMsHeld.reset();
    if (const Figure counted = sumOfPhases(m_job, "VCORES_MILLIS"))
        resources.coreMsHeld = counted;
    if (const Figure counted = sumOfPhases(m_job, "MB_MILLIS"))
        resources.memoryMbMsHeld = counted;
    std::int64_t cores = 0;
    for (const auto& [timeMs, change] : m_coreChanges)
        resources.peakCores = std::max(resources.peakCores.value_or(0), cores += change);
    return resources;
}

} // namespace plumbline::hadoop
