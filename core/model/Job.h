#pragma once

#include "core/model/Message.h"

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
    PLUMBLINE_FIELDS(taskAttempts, succeededAttempts, failedAttempts, killedAttempts, inputBytes, outputBytes,
                     shuffleReadBytes, shuffleWriteBytes, gcMs, spilledRecords, spilledBytes, tasks, runMs, taskMs,
                     outputRecords)

    Totals& operator+=(const Totals& other);
    bool operator==(const Totals&) const = default;
};

struct Counter {
    std::string group;
    std::string name;
    std::int64_t value = 0;
    PLUMBLINE_FIELDS(group, name, value)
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
    PLUMBLINE_FIELDS(id, attempt, name, status, startMs, endMs, totals, parents, error, queryId, signature, counters)

    [[nodiscard]] Figure durationMs() const;
};

struct Executor {
    std::string id;
    std::string host;
    Figure cores;
    Figure addedMs;
    Figure removedMs;
    std::string removedReason;
    bool lost = false; ///< removed by a fault, not by scaling down or shutting down
    Totals totals;
    PLUMBLINE_FIELDS(id, host, cores, addedMs, removedMs, removedReason, lost, totals)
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
    PLUMBLINE_FIELDS(id, name, callSite, partitions, heldPartitions, uses, stage)
};

/// Failed attempts that share a cause and a host.
struct FailureGroup {
    std::string cause;
    std::string host;
    std::string stage; ///< of the first of them
    std::string error; ///< the first one's text
    std::int64_t attempts = 0;
    PLUMBLINE_FIELDS(cause, host, stage, error, attempts)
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
    PLUMBLINE_FIELDS(engineVersion, failedStage, failedHost, settings, executors, cachedDatasets, logsBlockUpdates,
                     failures, counters, tables, notes, launchMs)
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
};

} // namespace plumbline
