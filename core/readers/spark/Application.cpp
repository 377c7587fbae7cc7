#include "core/readers/spark/Application.h"

#include "core/base/Strings.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/spark/Actions.h"
#include "core/readers/spark/CachedRdds.h"
#include "core/readers/spark/LogParts.h"
#include "core/readers/spark/Settings.h"
#include "core/readers/spark/SparkJobs.h"
#include "core/readers/spark/Stages.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

std::string firstGiven(std::initializer_list<std::string_view> texts) {
    const auto given = std::ranges::find_if(texts, [](std::string_view text) { return !text.empty(); });
    return std::string(given == texts.end() ? "" : *given);
}

bool isDefaultName(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"", "Spark shell", "PySparkShell", "pyspark-shell", "SparkR", "Databricks Shell"});
    return name.starts_with("SparkSQL::") || std::ranges::find(names, name) != names.end();
}

Job identifyJob(const ChosenLog& log, const ApplicationFacts& application, const Properties& properties) {
    const LogPart& first = log.logParts.front();
    const ApplicationStart start = application.start.value_or(ApplicationStart{});
    Job job{.id = firstGiven({start.id, properties.appId, first.summary.idFromName}), .attempt = start.attempt};
    job.name = application.start ? start.name : firstGiven({properties.appName, first.summary.idFromName});
    job.user = start.user;
    job.queue = firstGiven({properties.yarnQueue, properties.kubernetesNamespace});
    job.group = properties.databricksJob.empty() ? properties.databricksCluster : "job-" + properties.databricksJob;
    job.environment = properties.databricksOrganisation.empty() ? properties.masterKind
                                                                : "databricks-" + properties.databricksOrganisation;
    const auto named = std::ranges::find_if(
        log.logParts, [](const LogPart& logPart) { return !logPart.origin.options.environment.empty(); });
    if (named != log.logParts.end())
        job.environment = named->origin.options.environment;
    if (!isDefaultName(job.name) || !job.group.empty()) {
        job.seriesKey = maskRunIds(job.name);
        job.strictSeriesKey = job.name;
        job.seriesTitle = isDefaultName(job.name) ? job.group : "";
    }
    job.source = first.origin.path;
    job.startMs = start.timeMs ? start.timeMs : application.earliestMs;
    job.detail.engineVersion = application.version;
    job.detail.fromOlderReader =
        std::ranges::any_of(log.logParts, [](const LogPart& logPart) { return logPart.origin.outdated(); });
    job.detail.logsBlockUpdates = application.logsBlockUpdates;
    if (!properties.databricksUser.empty())
        job.detail.notes.push_back(
            Message::tr("Databricks ran it for %1.").name(NameKind::User, properties.databricksUser));
    for (const auto& [name, value] : properties.settings)
        job.detail.settings.push_back({name, value});
    return job;
}

Query commonToQueries(const Job& job, const Properties& properties) {
    return {.id = job.attempt ? job.id + "_" + std::to_string(*job.attempt) : job.id,
            .engine = Engine::Spark,
            .dialect = Dialect::Spark,
            .user = firstGiven({properties.databricksUser, job.user}),
            .pool = job.queue,
            .environment = job.environment,
            .jobIds = {job.id},
            .engineVersion = job.detail.engineVersion};
}

ClusterManager clusterManagerOf(const Properties& properties, std::string_view applicationId) {
    struct KnownManager {
        std::string_view master;
        std::string_view idPrefix;
        ClusterManager manager;
    };
    constexpr auto managers = std::to_array<KnownManager>({{"local", "local-", ClusterManager::Local},
                                                           {"standalone", "app-", ClusterManager::Standalone},
                                                           {"yarn", "application_", ClusterManager::Yarn},
                                                           {"k8s", "spark-", ClusterManager::Kubernetes},
                                                           {"mesos", "mesos-", ClusterManager::Mesos}});
    if (properties.isLocalCluster)
        return ClusterManager::Standalone;
    // The master can be masked, and each manager has its own form of id.
    const auto known = std::ranges::find_if(managers, [&](const KnownManager& each) {
        return properties.masterKind.empty() ? applicationId.starts_with(each.idPrefix)
                                             : properties.masterKind == each.master;
    });
    return known == managers.end() ? ClusterManager::Unknown : known->manager;
}

Service serviceOfLog(const ChosenLog& log, const ApplicationFacts& application, const Properties& properties) {
    if (log.logParts.front().summary.layout == Summary::Layout::Databricks ||
        !properties.databricksOrganisation.empty())
        return Service::Databricks;
    return properties.service == Service::None && application.version.contains("-amzn") ? Service::Emr
                                                                                        : properties.service;
}

std::map<StageKey, std::int64_t> takeLastBatches(ChosenLog& log) {
    std::map<StageKey, std::int64_t> all;
    std::int64_t before = 0;
    for (LogPart& logPart : log.logParts) {
        for (const auto& [stage, batch] : logPart.summary.lastBatchOfStage)
            all.insert_or_assign(all.end(), stage, before + batch);
        logPart.summary.lastBatchOfStage.clear();
        before += std::ssize(logPart.batches);
    }
    return all;
}

/// What is missing from a log whose parts are all there, or wrong in it.
std::vector<Message> describeFlaws(const LogFlaws& flaws, std::int64_t lostJobEnds) {
    std::vector<Message> found;
    if (flaws.missingTaskEnds > 0)
        found.push_back(Message::tr("Task ends missing from stages that succeeded: %1. Totals are too low.")
                            .count(flaws.missingTaskEnds));
    if (lostJobEnds > 0)
        found.push_back(lostJobEnds == 1
                            ? Message::tr("1 Spark job completed, but its end is missing.")
                            : Message::tr("%1 Spark jobs completed, but their ends are missing.").count(lostJobEnds));
    if (!found.empty())
        found.push_back(Message::tr("Spark drops events when it cannot log them fast enough. If the file was not "
                                    "edited, raise spark.scheduler.listenerbus.eventqueue.capacity."));
    if (flaws.tasksWithNegativeMetrics > 0)
        found.push_back(Message::tr("Task attempts that report a negative size or time: %1. Totals leave those out.")
                            .count(flaws.tasksWithNegativeMetrics));
    return found;
}

void addNotes(Assembly& assembly, const ChosenLog& log, std::vector<Message> flaws, Job& job) {
    if (!log.gap.empty()) {
        job.detail.notes.push_back(log.gap);
        flaws.clear();
    }
    if (job.status == JobStatus::Incomplete)
        flaws.push_back(Message::tr(
            "The log has no end: the application was still running, its driver died, or a later part is missing."));
    if (flaws.empty())
        return;
    job.detail.notes.push_back(flaws.size() == 1 ? flaws.front() : Message::sentences(std::move(flaws)));
    if (log.gap.empty())
        assembly.markFile(log.logParts.back().origin.file, FileStatus::Imported, job.detail.notes.back());
}

} // namespace

void assembleApplication(Assembly& assembly) {
    ChosenLog log = chooseLog(assembly);
    if (log.logParts.empty())
        return;
    ApplicationFacts application;
    for (const LogPart& logPart : log.logParts)
        application.updateFrom(logPart.summary.application);
    const Properties properties = application.properties();
    Job job = identifyJob(log, application, properties);
    job.detail.clusterManager = clusterManagerOf(properties, job.id);
    job.detail.service = serviceOfLog(log, application, properties);

    Executions executions(assembly, commonToQueries(job, properties), job.detail);
    Executors executors;
    Streams streams;
    Stages stages({assembly, executions, executors, streams, application}, takeLastBatches(log));
    Actions actions(executions);
    CachedRdds cache;
    SparkJobs sparkJobs;
    std::int64_t number = 0;
    for (const LogPart& logPart : log.logParts) {
        for (const auto& [position, fragment] : logPart.batches) {
            Batch batch = decodeBatch(assembly.load(fragment));
            for (const CacheEvent& event : batch.cache)
                cache.apply(event);
            for (const StreamEvent& event : batch.streamEvents)
                streams.apply(event);
            sparkJobs.apply(batch);
            actions.apply(batch);
            executors.apply(batch);
            // These two move what they need out of the batch, so they come last.
            executions.apply(batch);
            stages.apply(batch, number++);
            executions.storeEnded();
        }
    }
    stages.finish(job);
    executions.storeAll();

    sparkJobs.conclude(job, application);
    stages.explainFailure(job);
    executors.finish(job, sparkJobs.latestMs(), application.latestMs);
    job.detail.cachedDatasets = cache.datasets(application.logsBlockUpdates);
    job.detail.tables = executions.tables();
    job.detail.actions = actions.take();
    job.detail.streams = streams.take();
    job.detail.lacksTaskEvents = stages.flaws().missingTaskEnds > 0 || !log.gap.empty();
    const std::int64_t lostJobEnds = job.status == JobStatus::Incomplete ? 0 : sparkJobs.lostEnds();
    addNotes(assembly, log, describeFlaws(stages.flaws(), lostJobEnds), job);
    assembly.setJob(job);
}

} // namespace plumbline::spark
