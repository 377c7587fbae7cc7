#include "core/readers/spark/Application.h"

#include "core/base/Strings.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/spark/CachedRdds.h"
#include "core/readers/spark/Segments.h"
#include "core/readers/spark/Settings.h"
#include "core/readers/spark/Stages.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// What Spark's own jobs say of how the application ended.
struct JobTrail {
    std::set<std::int64_t> open;
    std::optional<JobEvent> last; ///< leaving out those that were cancelled
    std::optional<JobEvent> shutDown;
    std::int64_t failed = 0;
    Figure latestMs;

    void add(const JobEvent& event) {
        latestMs = std::max(latestMs, event.timeMs);
        if (event.kind == JobEvent::Kind::Started) {
            open.insert(event.id);
            return;
        }
        open.erase(event.id);
        failed += event.kind == JobEvent::Kind::Failed ? 1 : 0;
        if (event.kind == JobEvent::Kind::ShutDown)
            shutDown = event;
        else if (event.kind != JobEvent::Kind::Cancelled)
            last = event;
    }
};

std::string firstGiven(std::initializer_list<std::string_view> texts) {
    const auto given = std::ranges::find_if(texts, [](std::string_view text) { return !text.empty(); });
    return std::string(given == texts.end() ? "" : *given);
}

bool isDefaultName(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"", "Spark shell", "PySparkShell", "pyspark-shell", "SparkR", "Databricks Shell"});
    return name.starts_with("SparkSQL::") || std::ranges::find(names, name) != names.end();
}

Job identifyJob(const ChosenLog& log, const Outline& outline, const Properties& properties) {
    const Segment& first = log.segments.front();
    const ApplicationStart start = outline.start.value_or(ApplicationStart{});
    Job job{.id = firstGiven({start.id, properties.appId, first.summary.idFromName}), .attempt = start.attempt};
    job.name = outline.start ? start.name : firstGiven({properties.appName, first.summary.idFromName});
    job.user = start.user;
    job.queue = firstGiven({properties.yarnQueue, properties.kubernetesNamespace});
    job.group = properties.databricksJob.empty() ? properties.databricksCluster : "job-" + properties.databricksJob;
    job.environment = properties.databricksOrganisation.empty() ? properties.masterKind
                                                                : "databricks-" + properties.databricksOrganisation;
    const auto named = std::ranges::find_if(
        log.segments, [](const Segment& segment) { return !segment.origin.options.environment.empty(); });
    if (named != log.segments.end())
        job.environment = named->origin.options.environment;
    if (!isDefaultName(job.name) || !job.group.empty()) {
        job.seriesKey = maskRunIds(job.name);
        job.strictSeriesKey = job.name;
        job.seriesTitle = isDefaultName(job.name) ? job.group : "";
    }
    job.source = first.origin.path;
    job.startMs = start.timeMs ? start.timeMs : outline.earliestMs;
    job.detail.engineVersion = outline.version;
    job.detail.logsBlockUpdates = outline.logsBlockUpdates;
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

void concludeJob(Job& job, const Outline& outline, const JobTrail& trail, bool isDatabricks) {
    // Databricks stops a cluster without logging the application's end.
    if (!outline.ended && !(isDatabricks && trail.open.empty()))
        return;
    job.endMs = outline.endMs ? outline.endMs : outline.latestMs;
    const bool lastFailed = trail.last && trail.last->kind == JobEvent::Kind::Failed;
    const bool badExit = outline.exitCode.value_or(0) != 0;
    if (badExit)
        job.detail.notes.push_back(Message::tr("The driver exited with code %1.").plain(*outline.exitCode));
    if (lastFailed || badExit) {
        job.status = JobStatus::Failed;
        job.error = lastFailed ? trail.last->error : "";
    } else if (trail.shutDown || !trail.open.empty()) {
        job.status = JobStatus::Killed;
        job.error = trail.shutDown ? trail.shutDown->error : "";
    } else {
        job.status = JobStatus::Succeeded;
    }
    if (trail.failed > 0 && !lastFailed)
        job.detail.notes.push_back(
            Message::tr("Spark jobs that failed before the application went on: %1.").count(trail.failed));
}

bool isFault(std::string_view removedReason) {
    const std::string reason = lowered(removedReason);
    const auto says = [&reason](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&reason](std::string_view phrase) { return reason.contains(phrase); });
    };
    return !says({"explicit termination", "killed by driver", "code 0", "status: 0"}) &&
           says({"lost", "heartbeat", "exceed", "oom", "memory", "exit code", "exited with", "exit status",
                 "disassociated", "preempt", "evict", "fail", "spot", "bad node", "unresponsive"});
}

void markLostExecutors(Job& job, const JobTrail& trail) {
    // Executors that go after the last Spark job are being shut down, whatever the reason says.
    for (Executor& executor : job.detail.executors)
        executor.lost = isFault(executor.removedReason) &&
                        (job.status != JobStatus::Succeeded || executor.removedMs <= trail.latestMs);
}

std::map<StageKey, std::int64_t> takeLastBatches(ChosenLog& log) {
    std::map<StageKey, std::int64_t> all;
    std::int64_t before = 0;
    for (Segment& segment : log.segments) {
        for (const auto& [stage, batch] : segment.summary.lastBatchOfStage)
            all.insert_or_assign(all.end(), stage, before + batch);
        segment.summary.lastBatchOfStage.clear();
        before += std::ssize(segment.batches);
    }
    return all;
}

std::optional<std::string> diskCacheOf(const Properties& properties, bool isDatabricks) {
    if (!isDatabricks)
        return std::nullopt;
    const auto set = properties.settings.find(std::string(diskCacheSetting));
    return set == properties.settings.end() ? "" : set->second;
}

void addNotes(Assembly& assembly, const ChosenLog& log, const Properties& properties, Job& job) {
    if (!log.gap.empty())
        job.detail.notes.push_back(log.gap);
    if (!properties.databricksUser.empty())
        job.detail.notes.push_back(
            Message::tr("Databricks ran it for %1.").name(NameKind::User, properties.databricksUser));
    if (job.status != JobStatus::Incomplete)
        return;
    const Message noEnd = Message::tr(
        "The log has no end: the application was still running, its driver died, or a later part is missing.");
    job.detail.notes.push_back(noEnd);
    if (log.gap.empty())
        assembly.markFile(log.segments.back().origin.file, FileStatus::Imported, noEnd);
}

} // namespace

void assembleApplication(Assembly& assembly) {
    ChosenLog log = chooseLog(assembly);
    if (log.segments.empty())
        return;
    Outline outline;
    for (const Segment& segment : log.segments)
        outline.updateFrom(segment.summary.outline);
    const Properties properties = outline.properties();
    const bool isDatabricks = log.segments.front().summary.layout == Summary::Layout::Databricks ||
                              !properties.databricksOrganisation.empty();
    Job job = identifyJob(log, outline, properties);

    Executions executions(assembly, commonToQueries(job, properties), diskCacheOf(properties, isDatabricks));
    Stages stages(assembly, executions, takeLastBatches(log));
    CachedRdds cache;
    JobTrail trail;
    std::int64_t number = 0;
    for (const Segment& segment : log.segments) {
        for (const auto& [position, fragment] : segment.batches) {
            Batch batch = decodeBatch(assembly.load(fragment));
            for (const JobEvent& event : batch.jobs)
                trail.add(event);
            for (const CacheEvent& event : batch.cache)
                cache.apply(event);
            executions.apply(batch);
            stages.apply(batch, number++);
            executions.storeEnded();
        }
    }
    stages.finish(job);
    executions.storeAll();

    concludeJob(job, outline, trail, isDatabricks);
    if (job.status == JobStatus::Failed && !job.error.empty()) {
        job.detail.failedStage = stages.lastFailure().stage;
        job.detail.failedHost = stages.lastFailure().host;
    }
    markLostExecutors(job, trail);
    job.detail.cachedDatasets = cache.datasets(outline.logsBlockUpdates);
    job.detail.tables = executions.tables();
    addNotes(assembly, log, properties, job);
    assembly.setJob(job);
}

} // namespace plumbline::spark
