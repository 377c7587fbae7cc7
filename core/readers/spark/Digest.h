#pragma once

#include "core/model/Job.h"
#include "core/readers/spark/SqlRecords.h"

#include <functional>
#include <map>

// The fragments of a Spark application. A log, or each part of a rolled one, is a `LogPart`: a run of
// batches, each the digest of about a megabyte of events, and one summary. The assembler replays the batches in order.

namespace plumbline::spark {

struct StageKey {
    std::int64_t id = 0;
    std::int64_t attempt = 0;
    PLUMBLINE_FIELDS(id, attempt)
    auto operator<=>(const StageKey&) const = default;
};

struct StageStart {
    StageKey key;
    std::string name;
    Figure startMs;
    Figure execution;
    std::string signature;
    std::vector<std::int64_t> parentStages;
    Figure outputRdd;
    std::vector<std::int64_t> inputRdds; ///< the outputs of other stages
    std::string callSite;
    std::string method;
    std::vector<StageRdd> rdds;
    StagePurpose purpose = StagePurpose::Work;
    bool isSql = false;
    bool runsPython = false;
    bool writesOutside = false;
    bool keepsState = false;
    std::string stream;
    Figure plannedTasks;
    std::vector<Setting> settings; ///< those of its session that advice reads
    PLUMBLINE_FIELDS(key, name, startMs, execution, signature, parentStages, outputRdd, inputRdds, callSite, method,
                     rdds, purpose, isSql, runsPython, writesOutside, keepsState, stream, plannedTasks, settings)
};

struct StageEnd {
    StageKey key;
    std::string name;
    Figure startMs;
    Figure endMs;
    std::optional<std::string> failure;
    MetricValues metrics;
    Figure plannedTasks;
    Figure pythonMs;
    PLUMBLINE_FIELDS(key, name, startMs, endMs, failure, metrics, plannedTasks, pythonMs)
};

/// The attempts of one stage that ended within one batch.
struct TaskRun {
    StageKey key;
    std::string columns; ///< from encodeTasks
    std::vector<FailureGroup> failures;
    PLUMBLINE_FIELDS(key, columns, failures)
};

/// The start or end of what Spark calls a job.
struct JobEvent {
    enum class Kind : std::uint8_t { Started, Succeeded, Failed, Cancelled, ShutDown };
    Kind kind = Kind::Started;
    std::int64_t id = 0;
    Figure timeMs;
    Figure execution;
    std::string error;
    std::string jobGroup;
    Figure finalStage;
    bool ofStream = false;
    PLUMBLINE_FIELDS(kind, id, timeMs, execution, error, jobGroup, finalStage, ofStream)
};

struct CacheEvent {
    enum class Kind : std::uint8_t { Listed, StageSucceeded, BlockHeld, BlockDropped, Unpersisted };
    Kind kind = Kind::Listed;
    std::int64_t rdd = 0;
    std::int64_t stage = 0;
    std::int64_t partitions = 0; ///< of the RDD or the stage; for a block, its number
    Figure execution;
    bool onlyFills = false; ///< the stage ends in this RDD
    std::string name;       ///< of the RDD; for a block, of its executor
    std::string callSite;
    bool usesDisk = false;
    PLUMBLINE_FIELDS(kind, rdd, stage, partitions, execution, onlyFills, name, callSite, usesDisk)
};

/// What executors with this profile were asked to have.
struct ResourceProfile {
    std::int64_t id = 0;
    Figure heapBytes;
    Figure overheadBytes;
    Figure taskCpus;
    PLUMBLINE_FIELDS(id, heapBytes, overheadBytes, taskCpus)
};

struct StreamEvent {
    enum class Kind : std::uint8_t { Started, Progress, Terminated };
    Kind kind = Kind::Started;
    Stream stream;                    ///< what the event says of it, with at most one batch
    std::int64_t jobEventsBefore = 0; ///< in its batch, since the end of a stream has no time
    PLUMBLINE_FIELDS(kind, stream, jobEventsBefore)
};

struct Batch {
    std::vector<StageStart> stageStarts;
    std::vector<StageEnd> stageEnds;
    std::vector<TaskRun> tasks;
    std::vector<JobEvent> jobs;
    std::vector<Executor> executors; ///< one for each that was added or removed
    std::vector<CacheEvent> cache;
    std::vector<ExecutionStart> executionStarts;
    std::vector<ExecutionPlan> plans; ///< only the last of each execution
    std::vector<DriverMetrics> driverMetrics;
    std::vector<ExecutionEnd> executionEnds;
    std::vector<ThriftOperation> thriftOperations;
    std::vector<ResourceProfile> resourceProfiles;
    std::map<std::string, MemoryPeaks, std::less<>> peaks; ///< by executor
    std::vector<StreamEvent> streamEvents;
    PLUMBLINE_FIELDS(stageStarts, stageEnds, tasks, jobs, executors, cache, executionStarts, plans, driverMetrics,
                     executionEnds, thriftOperations, resourceProfiles, peaks, streamEvents)
};

/// What is kept of a map of Spark's properties.
struct Properties {
    std::string appId;
    std::string appName;
    std::string yarnQueue;
    std::string kubernetesNamespace;
    std::string masterKind;
    std::string databricksCluster;
    std::string databricksOrganisation;
    std::string databricksJob;
    std::string databricksUser;
    std::map<std::string, std::string> settings;
    Service service = Service::None;
    bool isLocalCluster = false; ///< its master is local, but its executors are processes of their own
    PLUMBLINE_FIELDS(appId, appName, yarnQueue, kubernetesNamespace, masterKind, databricksCluster,
                     databricksOrganisation, databricksJob, databricksUser, settings, service, isLocalCluster)

    void updateFrom(const Properties& later);
};

struct ApplicationStart {
    std::string id;
    Figure attempt;
    std::string name;
    std::string user;
    Figure timeMs;
    PLUMBLINE_FIELDS(id, attempt, name, user, timeMs)
};

struct TaskLaunch {
    std::int64_t taskId = 0;
    std::int64_t timeMs = 0;
    PLUMBLINE_FIELDS(taskId, timeMs)
};

/// What some stretch of a log says of the application as a whole.
struct ApplicationFacts {
    std::string version;
    std::optional<ApplicationStart> start;
    std::optional<Properties> environment;
    Properties ofJobs;
    bool ended = false;
    Figure endMs;
    Figure exitCode;
    bool logsBlockUpdates = false;
    Figure earliestMs;
    Figure latestMs;
    std::int64_t events = 0;
    std::optional<TaskLaunch> firstTask; ///< of those that ended, by id
    std::optional<TaskLaunch> lastTask;
    PLUMBLINE_FIELDS(version, start, environment, ofJobs, ended, endMs, exitCode, logsBlockUpdates, earliestMs,
                     latestMs, events, firstTask, lastTask)

    void noteTime(Figure timeMs);
    void noteLaunch(const TaskLaunch& launch);
    void updateFrom(const ApplicationFacts& later);
    /// The environment's properties, over which the session changed some settings.
    [[nodiscard]] Properties properties() const;
};

struct Summary {
    /// A `Loose` part lacks the opening events, and nothing says which part it is. A `Dated` one has Databricks'
    /// file name but not its first line, so the names in its folder give the order.
    enum class Layout : std::uint8_t { Single, Rolling, Compacted, Databricks, Loose, Dated };
    Layout layout = Layout::Single;
    std::int64_t number = 0;
    std::string idFromName;
    std::string laterPartsKey; ///< set if file names put the later parts under another key than this one
    ApplicationFacts application;
    std::map<StageKey, std::int64_t> lastBatchOfStage;
    PLUMBLINE_FIELDS(layout, number, idFromName, laterPartsKey, application, lastBatchOfStage)
};

/// The number of the `Dated` part that is still being written, and so has no date in its name.
inline constexpr std::int64_t newestDate = 1'000'000'000'000;

/// A fragment's part is "<the log part's position in its file>:<batch number>", or ends in this for the summary.
inline constexpr std::string_view summaryPart = "summary";
/// The part of an empty fragment which says that another entity takes this one's later parts.
inline constexpr std::string_view claimPart = "claimed";

std::string encodeBatch(const Batch& batch);
Batch decodeBatch(std::string_view bytes);
std::string encodeSummary(const Summary& summary);
Summary decodeSummary(std::string_view bytes);

/// Numbers the labels of a StageTasks that is being filled.
class LabelIndex {
public:
    std::uint32_t indexIn(std::vector<std::string>& labels, std::string_view label);

private:
    std::map<std::string, std::uint32_t, std::less<>> m_indices;
};

} // namespace plumbline::spark
