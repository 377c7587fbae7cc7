#include "core/advice/SparkAdviser.h"

#include <algorithm>

// The Spark adviser's remedies that change how many executors there are, and which of them get tasks.

namespace plumbline::advice {

Remedy SparkAdviser::rerunSlowTasks(const Stage& stage) const {
    if (isLocal())
        return {};
    // The setting holds for the whole application, not only for the slow stage.
    if (stage.writesOutside || std::ranges::any_of(m_stages, &Stage::writesOutside))
        return Remedy(Message::tr("Do not turn on speculation: this job's tasks write to another system, and a task "
                                  "that ran twice would write its rows twice."));
    const SparkSettings given = settings();
    if (given.flag("spark.speculation").value_or(false))
        return Remedy(Message::tr("Speculation was on and did not help."));
    // An RDD's function may do anything, and the log does not show what.
    const bool mayHaveEffects = !stage.isSql || stage.runsPython;
    Remedy remedy(Message::tr("Speculation reruns slow tasks on another host. Use it only if every task of the job is "
                              "safe to run twice, as writes to a database or a service may be duplicated."));
    if (!mayHaveEffects)
        given.propose(remedy, "spark.speculation", "true");
    return remedy;
}

Remedy SparkAdviser::avoidFailingHosts() const {
    const SparkSettings given = settings();
    constexpr std::string_view newName = "spark.excludeOnFailure.enabled";
    constexpr std::string_view oldName = "spark.blacklist.enabled";
    if (!given.isAtLeast(2, 2) || given.flag(newName).value_or(given.flag(oldName).value_or(false)))
        return {};
    Remedy remedy(Message::tr("Until it is repaired, let Spark keep tasks off hosts on which they fail."));
    given.propose(remedy, given.isAtLeast(3, 1) ? newName : oldName, "true");
    return remedy;
}

Remedy SparkAdviser::holdFewerCores(std::int64_t mostBusyCores) const {
    const bool neverFull = mostBusyCores > 0 && 2 * mostBusyCores <= peakCores();
    const Message sizeWords = neverFull ? Message::tr("The job never kept more than %1 of its %2 cores busy.")
                                              .count(mostBusyCores)
                                              .count(peakCores())
                                        : Message{};
    if (m_job.detail.service == Service::Databricks)
        return Remedy(sizeWords).say(Message::tr("Turn on the cluster's autoscaling with a low minimum of workers. "
                                                 "Give a shared cluster a short auto-termination, and run scheduled "
                                                 "work on a job cluster, which ends with it."));
    if (sizesAreFixed())
        return Remedy(sizeWords).say(Message::tr("Turn on the platform's autoscaling, or ask for fewer workers."));
    if (isLocal())
        return Remedy(sizeWords).say(Message::tr("In local mode the cores are those of one machine. Use a smaller "
                                                 "one, or stop the session when its work is done."));
    const SparkSettings given = settings();
    const std::int64_t executors = (mostBusyCores + executorCores() - 1) / executorCores();
    if (!neverFull || executors * executorCores() >= peakCores() || given.dynamicAllocation())
        return Remedy(sizeWords).add(releaseIdleExecutors());

    Remedy remedy(sizeWords);
    remedy.say(Message::tr("Ask for only as many as it uses."));
    proposeExecutors(remedy, executors);
    return remedy;
}

Remedy SparkAdviser::runOn(std::int64_t cores) const {
    const SparkSettings given = settings();
    const std::int64_t executors = std::max<std::int64_t>(1, cores / executorCores());
    if (m_job.detail.service == Service::Databricks)
        return Remedy(
            Message::tr("Set the cluster's workers, or the maximum of its autoscaling, to %1.").count(executors));
    if (m_job.detail.service == Service::Glue)
        return Remedy(
            Message::tr("Set the job's number of workers to %1, of which one is the driver.").count(executors + 1));
    if (sizesAreFixed())
        return Remedy(Message::tr("Set the executors of the session or job definition to %1.").count(executors));
    if (isLocal()) {
        Remedy remedy(Message::tr("In local mode the cost changes only with the size of the machine."));
        given.propose(remedy, "spark.master", "local[" + std::to_string(cores) + ']');
        return remedy;
    }
    if (usesResourceProfiles())
        return Remedy(
            Message::tr("Its resource profiles ask for executors of their own, so set the size in its code."));
    if (given.dynamicAllocation())
        return limitDynamicAllocation(executors);
    Remedy remedy(Message::tr("Set the number of executors to %1.").count(executors));
    proposeExecutors(remedy, executors);
    return remedy;
}

void SparkAdviser::proposeExecutors(Remedy& remedy, std::int64_t executors) const {
    const ClusterManager manager = m_job.detail.clusterManager;
    if (manager == ClusterManager::Standalone || manager == ClusterManager::Mesos)
        settings().propose(remedy, "spark.cores.max", std::to_string(executors * executorCores()));
    else if (manager != ClusterManager::Unknown)
        settings().propose(remedy, "spark.executor.instances", std::to_string(executors));
}

Remedy SparkAdviser::limitDynamicAllocation(std::int64_t executors) const {
    const SparkSettings given = settings();
    Remedy remedy(Message::tr("Set the most executors that dynamic allocation may take to %1.").count(executors));
    given.propose(remedy, "spark.dynamicAllocation.maxExecutors", std::to_string(executors));
    // Spark refuses to start with more executors than the maximum.
    for (const std::string_view name : {"spark.dynamicAllocation.minExecutors",
                                        "spark.dynamicAllocation.initialExecutors", "spark.executor.instances"})
        if (given.count(name) > executors)
            given.propose(remedy, name, std::to_string(executors));
    return remedy;
}

bool SparkAdviser::couldGetMoreCores() const {
    if (sizesAreFixed())
        return true;
    if (isLocal() || usesResourceProfiles())
        return false;
    const SparkSettings given = settings();
    const std::int64_t executors = peakCores() / executorCores();
    const auto reached = [&given](std::string_view name, std::int64_t had) {
        return given.count(name) && given.count(name) <= had;
    };
    const ClusterManager manager = m_job.detail.clusterManager;
    const bool limitsCores = manager == ClusterManager::Standalone || manager == ClusterManager::Mesos;
    if (given.dynamicAllocation())
        return reached("spark.dynamicAllocation.maxExecutors", executors) &&
               !(limitsCores && given.count("spark.cores.max"));
    if (limitsCores)
        return reached("spark.cores.max", peakCores());
    return given.count("spark.executor.instances").value_or(0) <= executors;
}

Remedy SparkAdviser::releaseIdleExecutors() const {
    const SparkSettings given = settings();
    if (!m_job.detail.streams.empty())
        return Remedy(Message::tr("A stream's batches keep executors from ever counting as idle. Run it on fewer of "
                                  "them, or on a schedule with the AvailableNow trigger."));
    constexpr std::string_view fewest = "spark.dynamicAllocation.minExecutors";
    if (given.dynamicAllocation()) {
        if (given.count(fewest) > 1) {
            Remedy remedy(Message::tr("Dynamic allocation is on, but its minimum keeps idle executors."));
            given.propose(remedy, fewest, "1");
            return remedy;
        }
        return Remedy(Message::tr("Dynamic allocation is on, but it keeps an executor that has one task, cached data "
                                  "or tracked shuffle files. Unpersist what is no longer needed, and stop the session "
                                  "when its work is done."));
    }
    const bool hasShuffleService = given.flag("spark.shuffle.service.enabled").value_or(false);
    if (!hasShuffleService && !given.isAtLeast(3, 0))
        return Remedy(Message::tr("Ask for fewer executors, or have the external shuffle service set up and then "
                                  "turn on dynamic allocation, which needs it in this version of Spark."));
    Remedy remedy(Message::tr("Let dynamic allocation release idle executors, up to the number that the job has now. "
                              "Those that hold cached data or shuffle files may stay."));
    given.propose(remedy, spark_setting::dynamicAllocation, "true", "false");
    if (!hasShuffleService)
        given.propose(remedy, "spark.dynamicAllocation.shuffleTracking.enabled", "true",
                      given.isAtLeast(3, 4) ? "true" : "");
    // Spark refuses to start with more executors than the maximum.
    const std::int64_t most = std::max(
        {peakCores() / executorCores(), std::int64_t{1}, given.count("spark.executor.instances").value_or(0),
         given.count("spark.dynamicAllocation.initialExecutors").value_or(0), given.count(fewest).value_or(0)});
    given.propose(remedy, "spark.dynamicAllocation.maxExecutors", std::to_string(most));
    return remedy;
}

} // namespace plumbline::advice
