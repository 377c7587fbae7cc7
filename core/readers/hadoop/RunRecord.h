#pragma once

// What MapReduce and Tez have in common. Every reader of either fills a RunRecord, and that is its fragment.

#include "core/model/Job.h"
#include "core/model/Task.h"

#include <map>

namespace plumbline::hadoop {

/// The counters that totals and checks use.
struct Measures {
    Figure inputBytes;
    Figure outputBytes;
    Figure shuffleReadBytes;
    Figure shuffleWriteBytes;
    Figure gcMs;
    Figure spilledRecords;
    Figure spilledBytes;
    Figure outputRecords;
    Figure cpuMs;
    Figure physicalMemoryBytes;
    Figure inputRows;
    Figure shuffleReadRows;
    Figure reduceKeys;
    Figure shufflePhaseMs; ///< Tez only: from the start of each input to the end of its fetching, summed
    Figure lastInputMs;    ///< likewise, to when the last task that feeds it was done
    PLUMBLINE_FIELDS(inputBytes, outputBytes, shuffleReadBytes, shuffleWriteBytes, gcMs, spilledRecords, spilledBytes,
                     outputRecords, cpuMs, physicalMemoryBytes, inputRows, shuffleReadRows, reduceKeys, shufflePhaseMs,
                     lastInputMs)
};

/// A stage is a MapReduce phase or a Tez vertex's number.
struct TaskKey {
    std::int64_t stage = 0;
    std::int64_t task = 0;
    PLUMBLINE_FIELDS(stage, task)
    auto operator<=>(const TaskKey&) const = default;
};

struct AttemptKey {
    std::int64_t stage = 0;
    std::int64_t task = 0;
    std::int64_t attempt = 0;
    PLUMBLINE_FIELDS(stage, task, attempt)
    auto operator<=>(const AttemptKey&) const = default;
};

struct AttemptRecord {
    std::optional<TaskOutcome> outcome;
    Figure createdMs; ///< Tez only
    Figure startMs;
    Figure endMs;
    Figure shuffleEndMs;
    bool speculative = false;
    std::string host;
    std::string container; ///< Tez only, which reuses them
    std::string cause;
    std::string error;
    std::optional<Measures> measures;
    PLUMBLINE_FIELDS(outcome, createdMs, startMs, endMs, shuffleEndMs, speculative, host, container, cause, error,
                     measures)
};

struct StageRecord {
    std::string name;
    std::optional<JobStatus> status;
    Figure startMs;
    Figure endMs;
    std::string error;
    std::vector<Counter> counters;
    std::optional<Measures> measures;
    PLUMBLINE_FIELDS(name, status, startMs, endMs, error, counters, measures)
};

/// What one file says of a job or DAG, or of the configuration, session or query that it ran under.
struct RunRecord {
    std::string name;
    std::string user;
    std::string queue;
    std::string group;
    bool isHive = false;
    std::string queryId;
    std::string sql;
    std::string queryPart;     ///< Hive on MapReduce: "Stage-2"
    std::string mapperCommand; ///< of a streaming job; a hash, as commands hold secrets
    std::string engineVersion;
    std::map<std::string, std::string> settings;
    std::optional<JobStatus> status;
    std::string error;
    Figure submitMs;
    Figure launchMs;
    Figure endMs;
    Figure masterAttempt; ///< from 1
    std::vector<Counter> counters;
    std::optional<Measures> measures;
    std::map<std::string, std::vector<std::string>> parents; ///< by name, for every stage of the plan
    std::map<std::int64_t, StageRecord> stages;
    std::map<TaskKey, Figure> scheduledMs; ///< for every task
    std::map<AttemptKey, AttemptRecord> attempts;
    std::map<std::string, std::vector<StageOperator>> operators; ///< by vertex, from a Hive query's plan
    std::map<std::string, std::vector<std::string>> inputs;      ///< by vertex, the aliases of the tables that it reads
    PLUMBLINE_FIELDS(name, user, queue, group, isHive, queryId, sql, queryPart, mapperCommand, engineVersion, settings,
                     status, error, submitMs, launchMs, endMs, masterAttempt, counters, measures, parents, stages,
                     scheduledMs, attempts, operators, inputs)
};

/// Adds later events: what they say replaces what was known.
void overlay(RunRecord& known, RunRecord later);
/// Adds what `known` lacks, and says whether there was any.
bool fillGaps(RunRecord& known, RunRecord lesser);

std::string encodeRun(const RunRecord& run);
RunRecord decodeRun(std::string_view bytes);

/// The engines write 0 or -1 for a time that never came.
constexpr Figure realTime(Figure epochMs) {
    return epochMs > 0 ? epochMs : std::nullopt;
}

} // namespace plumbline::hadoop
