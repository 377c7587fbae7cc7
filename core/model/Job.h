#pragma once

#include "core/model/Message.h"
#include "core/model/OperatorKind.h"

namespace plumbline {

enum class JobStatus : std::uint8_t { Succeeded, Failed, Killed, Incomplete };
constexpr auto namesOf(JobStatus) {
    return enumNames("succeeded", "failed", "killed", "incomplete");
}

/// Sums over a stage or a job. Each engine's reader decides which attempts count.
struct Totals {
    Figure taskAttempts;
    Figure succeededAttempts;
    Figure failedAttempts;
    Figure killedAttempts;
    Figure inputBytes;
    Figure outputBytes;
    Figure shuffleReadBytes;
    Figure shuffleWriteBytes;
    Figure gcMs;
    Figure spilledRecords;
    Figure spilledBytes;
    Figure tasks;         ///< distinct tasks, which retries are a share of
    Figure runMs;         ///< run time of the attempts that `gcMs` sums
    Figure taskMs;        ///< start to end of every attempt: the capacity used
    Figure outputRecords; ///< as Task::outputRecords
    Figure cpuMs;
    Figure fetchWaitMs;
    Figure shuffleWriteMs;
    Figure deserializeMs;
    Figure pythonMs; ///< "time to run Python workers", which Spark logs from 4.1
    Figure resultBytes;
    Figure inputRows;
    Figure shuffleReadRows;
    Figure writtenRows;
    Figure memorySpilledBytes;
    PLUMBLINE_FIELDS(taskAttempts, succeededAttempts, failedAttempts, killedAttempts, inputBytes, outputBytes,
                     shuffleReadBytes, shuffleWriteBytes, gcMs, spilledRecords, spilledBytes, tasks, runMs, taskMs,
                     outputRecords, cpuMs, fetchWaitMs, shuffleWriteMs, deserializeMs, pythonMs, resultBytes, inputRows,
                     shuffleReadRows, writtenRows, memorySpilledBytes)

    Totals& operator+=(const Totals& other);
    bool operator==(const Totals&) const = default;
};

struct Counter {
    std::string group;
    std::string name;
    std::int64_t value = 0;
    PLUMBLINE_FIELDS(group, name, value)
};

/// An RDD that a stage outside Spark SQL computes or reads from the cache.
struct StageRdd {
    std::int64_t id = 0;
    std::string operation; ///< such as "textFile" or "map"
    std::string location;  ///< the files that it reads
    std::string callSite;  ///< as Stage::callSite
    bool cached = false;
    PLUMBLINE_FIELDS(id, operation, location, callSite, cached)
};

/// Why a Spark stage ran. All but `Work` are what Spark or a table format does on the program's behalf.
enum class StagePurpose : std::uint8_t { Work, SchemaInference, FileMetadata, TableLog, Broadcast, RangeSampling };

/// How a MapReduce or Tez stage's shuffled rows fell on keys, by REDUCE_INPUT_GROUPS and REDUCE_INPUT_RECORDS.
struct ReduceKeys {
    std::int64_t all = 0;
    std::int64_t busiestTask = 0; ///< the one that got the most rows
    std::int64_t busiestRows = 0;
    std::int64_t busiestKeys = 0;
    std::int64_t usualRows = 0; ///< the median of the other tasks; 0 if there are none
    std::int64_t usualKeys = 0;
    PLUMBLINE_FIELDS(all, busiestTask, busiestRows, busiestKeys, usualRows, usualKeys)

    /// Whether the busiest task has its rows from a few keys that are far larger than the rest, not from many keys.
    [[nodiscard]] bool hasHeavyKey() const {
        const auto each = [](std::int64_t rows, std::int64_t keys) {
            return keys > 0 ? static_cast<double>(rows) / static_cast<double>(keys) : 0;
        };
        return usualKeys > 0 ? each(busiestRows, busiestKeys) >= 2 * each(usualRows, usualKeys) : busiestKeys == 1;
    }
};

/// One attempt of a Spark stage, a MapReduce phase or a Tez vertex.
struct Stage {
    std::string id;
    std::int64_t attempt = 0;
    std::string name;
    JobStatus status = JobStatus::Succeeded;
    Figure startMs;
    Figure endMs;
    Totals totals;
    std::vector<std::string> parents; ///< ids of the stages that feed it
    std::string error;
    std::string queryId;   ///< the SQL execution that it ran for
    std::string signature; ///< what it does, free of ids, to pair it with the same stage of another run
    std::vector<Counter> counters;
    std::string callSite; ///< such as "collect at etl.py:12"; empty if the log names no line of the user's code
    std::vector<StageOperator> operators; ///< the top one first, with the exchanges that feed it
    std::vector<StageRdd> rdds;           ///< from its first input to its output; empty in a SQL execution
    StagePurpose purpose = StagePurpose::Work;
    bool isSql = false; ///< Spark SQL planned it, so the spark.sql settings act on it
    bool runsPython = false;
    bool writesOutside = false; ///< its tasks have effects that no commit guards, as over JDBC or in a foreach
    std::string stream;         ///< the id of the stream that it ran for
    bool streamHasState = false;
    Figure plannedTasks;             ///< more than `totals.tasks` if it stopped early or the log lost events
    Figure peakTaskMemoryBytes;      ///< the most that one of its attempts had
    std::uint64_t planSignature = 0; ///< equal for stages that compute the same subplan; 0 if it has no plan
    std::vector<Setting> settings;   ///< where the session's differed from the job's; an empty value was not set
    Figure containerBytes;           ///< MapReduce and Tez: the memory that each of its attempts held
    std::optional<ReduceKeys> reduceKeys;
    PLUMBLINE_FIELDS(id, attempt, name, status, startMs, endMs, totals, parents, error, queryId, signature, counters,
                     callSite, operators, rdds, purpose, isSql, runsPython, writesOutside, stream, streamHasState,
                     plannedTasks, peakTaskMemoryBytes, planSignature, settings, containerBytes, reduceKeys)

    [[nodiscard]] Figure durationMs() const;
};

/// What a stage's task time consists of. The parts that are present add up to its `totals.taskMs`.
struct TaskTimeParts {
    Figure cpuMs;
    Figure gcMs;
    Figure shuffleFetchMs;
    Figure shuffleWriteMs;
    Figure pythonMs;
    Figure overheadMs; ///< scheduling, deserialising, sending the result, and attempts that reported nothing
    Figure otherMs;    ///< running but on no CPU, which is mostly waiting for storage or another system
};

TaskTimeParts splitTaskTime(const Stage& stage);

/// The most memory that a JVM was seen to use. Spark samples it, so a brief peak can be missed.
struct MemoryPeaks {
    Figure heapBytes;
    Figure executionBytes; ///< of the heap, for sorts, joins and aggregates
    Figure storageBytes;   ///< of the heap, for cached data and broadcasts
    Figure processBytes;   ///< resident, with its Python workers
    Figure pythonBytes;
    PLUMBLINE_FIELDS(heapBytes, executionBytes, storageBytes, processBytes, pythonBytes)

    void raiseTo(const MemoryPeaks& other);
};

/// A Spark executor or a Tez container. In local mode the driver is the one executor.
struct Executor {
    std::string id;
    std::string host;
    Figure cores;
    Figure addedMs;
    Figure removedMs;
    std::string removedReason;
    bool lost = false; ///< removed by a fault, not by scaling down or shutting down
    Totals totals;
    Figure heapBytes;     ///< as its resource profile, the settings or their defaults give it
    Figure overheadBytes; ///< likewise, what its container holds beside the heap; absent where there is no container
    MemoryPeaks peaks;
    Figure resourceProfile;
    Figure taskCpus;            ///< the cores that each task takes on it; absent means 1
    std::int64_t lostTasks = 0; ///< attempts that ended because it went
    PLUMBLINE_FIELDS(id, host, cores, addedMs, removedMs, removedReason, lost, totals, heapBytes, overheadBytes, peaks,
                     resourceProfile, taskCpus, lostTasks)
};

/// An RDD that the program marked for caching.
struct CachedDataset {
    std::int64_t id = 0;
    std::string name;
    std::string callSite;
    std::int64_t partitions = 0;
    Figure heldPartitions; ///< the fewest held after a stage computed them all; absent without block events
    std::int64_t uses = 0; ///< 1 means that it was never read again
    std::string stage;     ///< the first that computed it
    bool usesDisk = false; ///< its storage level puts on disk what does not fit in memory
    PLUMBLINE_FIELDS(id, name, callSite, partitions, heldPartitions, uses, stage, usesDisk)
};

/// Failed attempts that share a cause and a host.
struct FailureGroup {
    std::string cause;
    std::string host;
    std::string stage; ///< of the first of them
    std::string error; ///< the first one's text
    std::int64_t attempts = 0;
    Figure firstMs; ///< when the first of them ended
    PLUMBLINE_FIELDS(cause, host, stage, error, attempts, firstMs)
};

/// The reads or writes of one table by one job or query.
struct TableAccess {
    std::string table;    ///< lower case and unquoted; empty if only the location is known
    std::string location; ///< may be cut short by the engine, and then ends in "..."
    bool written = false;
    std::int64_t scans = 0;
    Figure bytesRead;
    Figure scansWithoutDiskCache; ///< Databricks only
    PLUMBLINE_FIELDS(table, location, written, scans, bytesRead, scansWithoutDiskCache)
};

/// One call of the program that made Spark work: a root SQL execution, or a Spark job outside any.
struct Action {
    std::string queryId;  ///< empty for a Spark job outside any execution
    std::string callSite; ///< as Stage::callSite
    std::string method;   ///< such as "collect", which is known even where the line is not
    Figure startMs;
    Figure endMs;
    std::int64_t sparkJobs = 0;
    bool failed = false;
    PLUMBLINE_FIELDS(queryId, callSite, method, startMs, endMs, sparkJobs, failed)
};

/// One micro-batch of a stream.
struct StreamBatch {
    std::int64_t id = 0;
    Figure startMs;
    Figure durationMs;
    Figure inputRows;
    std::optional<double> inputRowsPerSecond;
    std::optional<double> processedRowsPerSecond;
    Figure sourceMs;     ///< finding the new input: latestOffset, getOffset and getBatch
    Figure planningMs;   ///< queryPlanning
    Figure processingMs; ///< addBatch
    Figure commitMs;     ///< walCommit and commitOffsets
    Figure stateRows;
    Figure stateRowsRemoved;
    Figure stateBytes;
    Figure backlog; ///< offsets or files that the sources had left to read, where they report it
    PLUMBLINE_FIELDS(id, startMs, durationMs, inputRows, inputRowsPerSecond, processedRowsPerSecond, sourceMs,
                     planningMs, processingMs, commitMs, stateRows, stateRowsRemoved, stateBytes, backlog)
};

/// A Structured Streaming query, with all its runs in one application.
struct Stream {
    std::string id; ///< Spark's id for it, which a restart keeps
    std::string name;
    std::string source;        ///< the kind of its first source, such as "KafkaV2"
    std::string stateOperator; ///< the one with the most rows, such as "dedupe"
    bool hasWatermark = false;
    Figure startMs;
    std::string error;                ///< what it died of
    std::vector<StreamBatch> batches; ///< in order; of a very long run, an even sample
    PLUMBLINE_FIELDS(id, name, source, stateOperator, hasWatermark, startMs, error, batches)
};

enum class ClusterManager : std::uint8_t { Unknown, Local, Standalone, Yarn, Kubernetes, Mesos };
/// A managed service, which has defaults of its own and keeps some settings from its users.
enum class Service : std::uint8_t { None, Databricks, Emr, Dataproc, Glue, Synapse };

/// The capacity that a job held and used.
struct Resources {
    Figure coreMsHeld;
    Figure coreMsUsed;
    Figure memoryMbMsHeld;
    Figure peakHeapBytes; ///< of any executor; for MapReduce and Tez, the most physical memory of any attempt
    Figure peakCores;     ///< the most held at once
    PLUMBLINE_FIELDS(coreMsHeld, coreMsUsed, memoryMbMsHeld, peakHeapBytes, peakCores)
};

/// What only the checks and the detail view need.
struct JobDetail {
    std::string engineVersion;
    std::string failedStage;
    std::string failedHost;
    std::vector<Setting> settings;
    std::vector<Executor> executors;
    std::vector<CachedDataset> cachedDatasets;
    bool logsBlockUpdates = false;
    std::vector<FailureGroup> failures;
    std::vector<Counter> counters;
    std::vector<TableAccess> tables;
    std::vector<Message> notes;
    Figure launchMs; ///< when it left the queue, where the engine records that
    ClusterManager clusterManager = ClusterManager::Unknown;
    Service service = Service::None;
    Resources resources;
    MemoryPeaks driverPeaks;
    std::vector<Action> actions; ///< by start, without the batches of streams; of a very long run, the first ones
    std::vector<Stream> streams;
    bool lacksTaskEvents = false; ///< Spark dropped some, or a part of the log is missing, so totals are too low
    bool fromOlderReader = false; ///< an earlier release read its files, and kept none of the facts added since
    PLUMBLINE_FIELDS(engineVersion, failedStage, failedHost, settings, executors, cachedDatasets, logsBlockUpdates,
                     failures, counters, tables, notes, launchMs, clusterManager, service, resources, driverPeaks,
                     actions, streams, lacksTaskEvents, fromOlderReader)

    /// The value of the first of these settings that the job has. Empty if it has none.
    [[nodiscard]] std::string_view setting(std::initializer_list<std::string_view> names) const;
};

/// One Spark application attempt, MapReduce job or Tez DAG. An empty text means absent.
struct Job {
    std::string id;
    Figure attempt;
    Engine engine = Engine::Spark;
    Engine runtime = Engine::Spark; ///< whose settings apply: Spark, MapReduce or Tez, also when `engine` is Hive
    std::string name;
    std::string group;
    std::string environment;
    std::string seriesKey;       ///< the name with run ids masked; empty if it joins no series
    std::string strictSeriesKey; ///< the same for strict mode
    std::string seriesTitle;     ///< what to call the series, if its key is not readable
    std::string user;
    std::string queue;
    std::string queryId;
    std::string source; ///< the path of the file that it mainly came from
    JobStatus status = JobStatus::Incomplete;
    std::string error;
    Figure startMs;
    Figure endMs;
    Totals totals;
    JobDetail detail;

    [[nodiscard]] Figure durationMs() const;
    /// What to call it everywhere: its name, or its group where every application has the same name, or else its id.
    [[nodiscard]] const std::string& title() const;
    /// A shell, a notebook or a server is idle until someone gives it work, and hands over each result as it goes.
    [[nodiscard]] bool isInteractive() const;
};

} // namespace plumbline
