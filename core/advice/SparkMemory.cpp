#include "core/advice/SparkAdviser.h"

#include <algorithm>
#include <cmath>

// The Spark adviser's remedies that change a size of memory.

namespace plumbline::advice {
namespace {

constexpr std::string_view executorMemory = "spark.executor.memory";
constexpr std::string_view driverMemory = "spark.driver.memory";
constexpr std::string_view executorOverhead = "spark.executor.memoryOverhead";
/// Beyond this, pauses grow long and few nodes have room for the container.
constexpr std::int64_t largestUsefulHeapBytes = 64 * gigabyte;

/// Whole gigabytes from 2 GB, and quarters of one below that.
std::int64_t roundMemory(double bytes) {
    const double step = bytes > 2.0 * gigabyte ? gigabyte : 256 * megabyte;
    return static_cast<std::int64_t>(std::ceil(std::min(bytes, 0x1p56) / step) * step);
}

Figure largestOf(const std::vector<Executor>& executors, Figure Executor::* figure) {
    Figure largest;
    for (const Executor& executor : executors)
        largest = std::max(largest, executor.*figure);
    return largest > 0 ? largest : std::nullopt;
}

} // namespace

SparkSettings SparkAdviser::settings(const Stage* stage) const {
    const JobDetail& detail = m_job.detail;
    return {detail.settings, detail.engineVersion, detail.service == Service::Databricks,
            stage ? std::span(stage->settings) : std::span<const Setting>()};
}

bool SparkAdviser::sizesAreFixed() const {
    const Service service = m_job.detail.service;
    return service == Service::Databricks || service == Service::Glue || service == Service::Synapse;
}

bool SparkAdviser::usesResourceProfiles() const {
    return largestOf(m_job.detail.executors, &Executor::resourceProfile).has_value();
}

std::int64_t SparkAdviser::heapBytes() const {
    return largestOf(m_job.detail.executors, &Executor::heapBytes)
        .value_or(settings().bytes(isLocal() ? driverMemory : executorMemory, megabyte).value_or(gigabyte));
}

std::int64_t SparkAdviser::executorCores() const {
    const Figure cores = largestOf(m_job.detail.executors, &Executor::cores);
    return std::clamp<std::int64_t>(cores.value_or(settings().count("spark.executor.cores").value_or(1)), 1, INT32_MAX);
}

std::int64_t SparkAdviser::overheadBytes() const {
    const SparkSettings given = settings();
    for (const std::string_view name : {executorOverhead, std::string_view("spark.yarn.executor.memoryOverhead")})
        if (const Figure bytes = given.bytes(name, megabyte))
            return *bytes;
    // Kubernetes gives Python and R programs four times the usual share.
    const bool outsideJvm =
        m_job.detail.clusterManager == ClusterManager::Kubernetes && std::ranges::any_of(m_stages, &Stage::runsPython);
    const double factor =
        given.number("spark.executor.memoryOverheadFactor")
            .value_or(
                given.number("spark.kubernetes.memoryOverheadFactor")
                    .value_or(
                        given.number("spark.yarn.executor.memoryOverheadFactor").value_or(outsideJvm ? 0.4 : 0.1)));
    const auto byFactor = static_cast<std::int64_t>(std::clamp(factor, 0.0, 10.0) * static_cast<double>(heapBytes()));
    return std::max(byFactor, given.bytes("spark.executor.minMemoryOverhead", megabyte).value_or(384 * megabyte));
}

double SparkAdviser::taskMemoryBytes() const {
    constexpr std::int64_t reservedBytes = 300 * megabyte;
    const SparkSettings given = settings();
    const double fraction = std::clamp(given.number("spark.memory.fraction").value_or(0.6), 0.001, 1.0);
    double bytes = static_cast<double>(std::max(heapBytes() - reservedBytes, reservedBytes / 2)) * fraction;
    if (given.flag("spark.memory.offHeap.enabled").value_or(false))
        bytes = static_cast<double>(given.bytes("spark.memory.offHeap.size").value_or(std::llround(bytes)));
    const std::int64_t taskCpus = std::max<std::int64_t>(1, given.count("spark.task.cpus").value_or(1));
    const std::int64_t tasksAtOnce = std::max<std::int64_t>(1, executorCores() / taskCpus);
    return bytes / static_cast<double>(tasksAtOnce);
}

Remedy SparkAdviser::moreHeap(const Stage*, double factor) const {
    if (sizesAreFixed())
        return Remedy(Message::tr("Choose a worker type with more memory for each core; this platform sizes the "
                                  "executors from it."));
    if (isLocal())
        return Remedy(Message::tr("In local mode the tasks run in the driver.")).add(moreDriverHeap(factor));
    const std::int64_t wanted = roundMemory(static_cast<double>(heapBytes()) * factor);
    if (usesResourceProfiles())
        return Remedy(
            Message::tr("The program's resource profile sizes the executors: ask it for a heap of %1.").bytes(wanted));
    Remedy remedy;
    if (wanted <= largestUsefulHeapBytes) {
        remedy.say(Message::tr("Raise the executors' heap to %1.").bytes(wanted));
        settings().propose(remedy, executorMemory, sparkSize(wanted), sparkSize(heapBytes()));
    } else if (executorCores() > 1) {
        remedy.say(Message::tr("The heap is %1 already, so run half as many tasks in each executor. The job then "
                               "needs twice the executors to keep its pace.")
                       .bytes(heapBytes()));
        settings().propose(remedy, "spark.executor.cores", std::to_string(executorCores() / 2),
                           std::to_string(executorCores()));
    } else {
        remedy.say(Message::tr("Each task has a heap of %1 already, so give it less data.").bytes(heapBytes()));
    }
    return remedy;
}

Remedy SparkAdviser::moreDriverHeap(double factor) const {
    if (sizesAreFixed())
        return Remedy(Message::tr("Choose a driver type with more memory; this platform sizes the driver from it."));
    const std::int64_t present = settings().bytes(driverMemory, megabyte).value_or(gigabyte);
    const std::int64_t wanted = roundMemory(static_cast<double>(present) * factor);
    Remedy remedy(Message::tr("Raise the driver's heap to %1 when you submit the job, as the program cannot change "
                              "it once it has started.")
                      .bytes(wanted));
    settings().propose(remedy, driverMemory, sparkSize(wanted), sparkSize(present));
    return remedy;
}

Remedy SparkAdviser::moreOverhead(const Stage*) const {
    if (sizesAreFixed())
        return moreHeap(nullptr, 2);
    const ClusterManager manager = m_job.detail.clusterManager;
    if (manager == ClusterManager::Local || manager == ClusterManager::Standalone)
        return Remedy(Message::tr("No container limits these executors, so the host itself ran short of memory. Run "
                                  "fewer executors on it, or give them a smaller heap."));
    const std::int64_t wanted = std::max(gigabyte, roundMemory(2.0 * static_cast<double>(overheadBytes())));
    Remedy remedy(Message::tr("Allow each executor %1 beside its heap, in place of %2. Python workers and native "
                              "buffers live there.")
                      .bytes(wanted)
                      .bytes(overheadBytes()));
    if (usesResourceProfiles())
        return remedy.say(Message::tr("Ask for it in the program's resource profile."));
    const SparkSettings given = settings();
    const bool oldName = given.knowsVersion() && !given.isAtLeast(2, 3);
    if (oldName)
        given.propose(remedy, "spark.yarn.executor.memoryOverhead", std::to_string(wanted / megabyte));
    else
        given.propose(remedy, executorOverhead, sparkSize(wanted));
    return remedy;
}

Remedy SparkAdviser::lessMemory(const Stage*, std::int64_t peakBytes) const {
    constexpr double margin = 1.3;
    const double needed = margin * static_cast<double>(peakBytes);
    const std::int64_t least = leastHeapBytes(static_cast<double>(heapBytes()));
    const std::int64_t wanted = needed <= static_cast<double>(least) ? least : roundMemory(needed);
    if (wanted * 10 > heapBytes() * 9)
        return Remedy(Message::tr("The heap is near the least that Spark works well with, so leave it as it is."));
    if (sizesAreFixed())
        return Remedy(Message::tr("Choose a worker type with less memory for each core; a heap of %1 for each "
                                  "executor is enough.")
                          .bytes(wanted));
    Remedy remedy(Message::tr("A heap of %1 holds the peak with room to spare. Size it for your largest input, if "
                              "this run was not it.")
                      .bytes(wanted));
    if (usesResourceProfiles())
        return remedy.say(Message::tr("Ask for it in the program's resource profile."));
    const SparkSettings given = settings();
    given.propose(remedy, isLocal() ? driverMemory : executorMemory, sparkSize(wanted), sparkSize(heapBytes()));
    // The overhead is a share of the heap unless it is set, and what lives there needs as much as before.
    const ClusterManager manager = m_job.detail.clusterManager;
    if ((manager == ClusterManager::Yarn || manager == ClusterManager::Kubernetes) && given.isAtLeast(2, 3) &&
        given.text(executorOverhead).empty() && overheadBytes() > 384 * megabyte) {
        remedy.say(Message::tr("Keep the overhead at its present size, which would otherwise shrink with the heap."));
        given.propose(remedy, executorOverhead, sparkSize(overheadBytes()));
    }
    return remedy;
}

} // namespace plumbline::advice
