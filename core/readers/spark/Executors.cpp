#include "core/readers/spark/Executors.h"

#include "core/base/Statistics.h"
#include "core/base/Strings.h"
#include "core/model/MemorySizes.h"
#include "core/readers/spark/TaskTotals.h"

#include <QByteArray>

#include <algorithm>

namespace plumbline::spark {
namespace {

Figure overheadOf(const JobDetail& detail, std::int64_t heapBytes) {
    const bool onKubernetes = detail.clusterManager == ClusterManager::Kubernetes;
    const std::string_view set =
        detail.setting({"spark.executor.memoryOverhead", "spark.yarn.executor.memoryOverhead"});
    if (const Figure bytes = parseMemorySize(set, megabyte))
        return bytes;
    const std::string_view factorText = detail.setting(
        {"spark.executor.memoryOverheadFactor",
         onKubernetes ? "spark.kubernetes.memoryOverheadFactor" : "spark.yarn.executor.memoryOverheadFactor"});
    // Kubernetes allows more for the workers of Python and R.
    const std::string_view language = detail.setting({"spark.kubernetes.resource.type"});
    const double byDefault = onKubernetes && (language == "python" || language == "r") ? 0.4 : 0.1;
    const double factor = QByteArray(factorText.data(), std::ssize(factorText)).toDouble();
    const std::int64_t heapMb = heapBytes / megabyte;
    const std::int64_t sharedMb =
        static_cast<std::int64_t>(std::min(factor > 0 ? factor : byDefault, 100.0) * static_cast<double>(heapMb));
    const Figure least = parseMemorySize(detail.setting({"spark.executor.minMemoryOverhead"}), megabyte);
    return std::max(sharedMb * megabyte, least.value_or(384 * megabyte));
}

bool isFault(std::string_view removedReason) {
    const std::string reason = lowered(removedReason);
    return !containsAny(reason, {"explicit termination", "killed by driver", "code 0", "status: 0"}) &&
           containsAny(reason,
                       {"lost", "heartbeat", "exceed", "oom", "memory", "exit code", "exited with", "exit status",
                        "disassociated", "preempt", "evict", "fail", "spot", "bad node", "unresponsive"});
}

/// Without the events that add executors, which Spark logs from 1.3, what was held is unknown.
Resources resourcesOf(const Job& job, Figure endMs) {
    Resources resources;
    std::map<std::int64_t, std::int64_t> coreChanges;
    bool knowsCores = true;
    bool knowsMemory = true;
    for (const Executor& executor : job.detail.executors) {
        const auto times = [](Figure ms, std::int64_t size) {
            return ms.transform(
                [size](auto each) { return wholeOf(static_cast<double>(each) * static_cast<double>(size)); });
        };
        accumulate(resources.coreMsUsed, times(executor.totals.taskMs, executor.taskCpus.value_or(1)));
        resources.peakHeapBytes = std::max(resources.peakHeapBytes, executor.peaks.heapBytes);
        const Figure untilMs = executor.removedMs && executor.removedMs < endMs ? executor.removedMs : endMs;
        const Figure lifeMs = msBetween(executor.addedMs, untilMs);
        if (!lifeMs || executor.cores <= 0) {
            knowsCores = knowsCores && !executor.totals.taskAttempts;
            continue;
        }
        const std::int64_t cores = std::min<std::int64_t>(*executor.cores, 1'000'000);
        accumulate(resources.coreMsHeld, times(lifeMs, cores));
        coreChanges[*executor.addedMs] += cores;
        coreChanges[*executor.addedMs + *lifeMs] -= cores;
        knowsMemory = knowsMemory && executor.heapBytes;
        accumulate(resources.memoryMbMsHeld,
                   times(lifeMs, (executor.heapBytes.value_or(0) + executor.overheadBytes.value_or(0)) / megabyte));
    }
    std::int64_t cores = 0;
    for (const auto& [timeMs, change] : coreChanges)
        resources.peakCores = std::max(resources.peakCores.value_or(0), cores += change);
    if (!knowsCores)
        resources.coreMsHeld = resources.peakCores = std::nullopt;
    if (!knowsCores || !knowsMemory)
        resources.memoryMbMsHeld.reset();
    if (job.totals.taskAttempts == 0)
        resources.coreMsUsed = 0;
    return resources;
}

} // namespace

void Executors::noteChange(const Executor& change) {
    Executor& executor = m_executors[change.id];
    if (change.addedMs) {
        executor.host = change.host;
        executor.cores = change.cores;
        executor.addedMs = change.addedMs;
        executor.resourceProfile = change.resourceProfile;
    } else if (!executor.removedMs) {
        executor.removedMs = change.removedMs;
        executor.removedReason = change.removedReason;
    }
}

void Executors::apply(const Batch& batch) {
    for (const Executor& change : batch.executors)
        noteChange(change);
    for (const ResourceProfile& profile : batch.resourceProfiles)
        m_profiles[profile.id] = profile;
    for (const auto& [id, peaks] : batch.peaks)
        m_peaks[id].raiseTo(peaks);
}

void Executors::addWork(const StageTasks& stage) {
    std::vector<Executor*> executors(stage.labels.size());
    for (const Task& task : stage.tasks) {
        Executor*& executor = executors[task.executor];
        if (executor == nullptr) {
            executor = &m_executors[stage.labels[task.executor]];
            if (executor->host.empty())
                executor->host = stage.labels[task.host];
        }
        addAttempt(executor->totals, task);
        if (task.outcome == TaskOutcome::Failed && stage.labels[task.cause] == "ExecutorLostFailure")
            ++executor->lostTasks;
    }
}

void Executors::setSizes(Executor& executor, const JobDetail& detail) const {
    const auto known = m_profiles.find(executor.resourceProfile.value_or(0));
    const ResourceProfile profile = known == m_profiles.end() ? ResourceProfile{} : known->second;
    executor.taskCpus = profile.taskCpus ? profile.taskCpus : parseFigure(detail.setting({"spark.task.cpus"}));
    if (executor.taskCpus <= 0)
        executor.taskCpus.reset();
    if (detail.clusterManager == ClusterManager::Local) {
        // The driver's heap is fixed before Spark starts, so its default is not Spark's to say.
        executor.heapBytes = parseMemorySize(detail.setting({"spark.driver.memory"}), megabyte);
        return;
    }
    executor.heapBytes =
        profile.heapBytes ? profile.heapBytes : parseMemorySize(detail.setting({"spark.executor.memory"}), megabyte);
    if (!executor.heapBytes && detail.clusterManager != ClusterManager::Unknown && detail.service == Service::None)
        executor.heapBytes = gigabyte;
    const bool hasContainer =
        detail.clusterManager != ClusterManager::Unknown && detail.clusterManager != ClusterManager::Standalone;
    if (hasContainer && executor.heapBytes)
        executor.overheadBytes =
            profile.overheadBytes ? profile.overheadBytes : overheadOf(detail, *executor.heapBytes);
}

void Executors::finish(Job& job, Figure lastJobMs, Figure latestMs) {
    m_executors.erase("");
    job.detail.driverPeaks = m_peaks["driver"];
    job.detail.executors.reserve(m_executors.size());
    for (auto& [id, executor] : m_executors) {
        executor.id = id;
        executor.peaks = m_peaks[id];
        setSizes(executor, job.detail);
        // Executors that go after the last Spark job are being shut down, whatever the reason says.
        executor.lost =
            executor.lostTasks > 0 || (isFault(executor.removedReason) &&
                                       (job.status != JobStatus::Succeeded || executor.removedMs <= lastJobMs));
        job.detail.executors.push_back(std::move(executor));
    }
    // Ids are numbers, but for "driver".
    std::ranges::stable_sort(job.detail.executors, {}, [](const Executor& executor) { return executor.id.size(); });
    job.detail.resources = resourcesOf(job, job.endMs ? job.endMs : latestMs);
}

} // namespace plumbline::spark
