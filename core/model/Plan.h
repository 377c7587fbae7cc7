#pragma once

#include "core/model/Operator.h"

// A query's plan as it ran. It holds measurements only, so a changed limit needs no new import.
// Times are in milliseconds.

namespace plumbline {

/// What Impala's timelines and the coordinator's own counters say.
struct ImpalaTimes {
    Amount durationMs;
    Amount lastEventMs;
    Amount planningMs;
    Amount metadataMs;
    bool submittedForAdmission = false;
    Amount queuedMs;
    std::string queueReason;
    bool readyToStart = false;
    Amount startupMs;
    std::string slowestToStart;
    Amount rowsAvailableMs;
    Amount clientWaitMs;
    Amount clientCloseMs;
    Amount materializationMs; ///< less the wait for rows
    bool generatesCode = false;
    Amount codeGenerationMs; ///< the longest of any fragment on any host
    std::string codeGenerationFragment;
    std::string codeGenerationHost;
    Amount metastoreUpdateMs;
    Amount catalogOperationMs;
    PLUMBLINE_FIELDS(durationMs, lastEventMs, planningMs, metadataMs, submittedForAdmission, queuedMs, queueReason,
                     readyToStart, startupMs, slowestToStart, rowsAvailableMs, clientWaitMs, clientCloseMs,
                     materializationMs, generatesCode, codeGenerationMs, codeGenerationFragment, codeGenerationHost,
                     metastoreUpdateMs, catalogOperationMs)
};

enum class QueryPhase : std::uint8_t { Planning, Admission, StartUp, Execution, Fetch };
inline constexpr std::size_t queryPhaseCount = 5;

/// What one host did for a query.
struct HostUse {
    std::string host;
    Amount instances;
    Amount peakBytes;
    Amount bytesRead;
    Amount spilledBytes;
    Amount userMs;
    Amount systemMs;
    PLUMBLINE_FIELDS(host, instances, peakBytes, bytesRead, spilledBytes, userMs, systemMs)
};

/// Only a profile has counters. `Log` is a row of a query log, and `Printout` an EXPLAIN plan or exec summary alone.
enum class RunSource : std::uint8_t { Profile, Log, Printout };

/// What an Impala profile says of the query as a whole. A warehouse's query log says a part of it.
struct ImpalaRun {
    bool returnsRows = false; ///< a QUERY statement
    bool hasPlanText = false;
    bool executed = false; ///< or may have been, in the part that is cut off
    bool cutOff = false;
    bool debugBuild = false;
    ImpalaTimes times;
    std::vector<double> phasesMs; ///< by QueryPhase; they add up to the duration. Empty without a timeline
    std::vector<HostUse> hosts;   ///< in order of name
    std::vector<std::string> tablesMissingStatistics;
    std::vector<std::string> tablesWithCorruptStatistics;
    std::vector<std::string> tablesMissingDiskIds;
    std::optional<std::string> warnings;
    Amount estimatedHostBytes;
    Amount peakHostBytes;
    std::string peakHost;
    Amount spilledHostBytes; ///< the most of any host
    Amount spilledBytes;
    std::optional<Operator> sink; ///< what writes the table; Impala does not number it among the operators
    bool writesToObjectStore = false;
    RunSource source = RunSource::Profile;
    std::optional<bool> lackedStatistics; ///< from a log that does not name the tables, like the next
    std::optional<bool> hadCorruptStatistics;
    std::optional<Operator> allScans; ///< their totals, from a log that has no plan
    PLUMBLINE_FIELDS(returnsRows, hasPlanText, executed, cutOff, debugBuild, times, phasesMs, hosts,
                     tablesMissingStatistics, tablesWithCorruptStatistics, tablesMissingDiskIds, warnings,
                     estimatedHostBytes, peakHostBytes, peakHost, spilledHostBytes, spilledBytes, sink,
                     writesToObjectStore, source, lackedStatistics, hadCorruptStatistics, allScans)
};

/// A stage that ran for a query, with all its attempts.
struct PlanStage {
    std::string id;
    std::int64_t tasks = 0;
    double taskMs = 0; ///< the run time of its tasks, summed
    double wallMs = 0; ///< its part of the query's wall time (StageClock.h)
    bool failed = false;
    PLUMBLINE_FIELDS(id, tasks, taskMs, wallMs, failed)
};

/// What a Spark log says of the query as a whole.
struct SparkRun {
    std::vector<PlanStage> stages;
    std::vector<Setting> settings; ///< those of the application that shape a plan; the query's own override them
    bool databricks = false;
    bool lacksMetrics = false;      ///< it comes from a case of format 2, which kept only rows and times
    Figure failedBroadcast;         ///< the exchange that ended the query
    bool broadcastTimedOut = false; ///< it was too slow, and not too large
    PLUMBLINE_FIELDS(stages, settings, databricks, lacksMetrics, failedBroadcast, broadcastTimedOut)
};

/// A step of a Hive query, as its PerfLogger timed it.
struct HivePhase {
    std::string name;
    std::int64_t ms = 0;
    PLUMBLINE_FIELDS(name, ms)
};

struct Plan {
    std::vector<Operator> operators; ///< the root first, and each before its inputs
    std::optional<ImpalaRun> impala;
    std::optional<SparkRun> spark;
    std::vector<HivePhase> hivePhases; ///< they overlap, as some are parts of others
    PLUMBLINE_FIELDS(operators, impala, spark, hivePhases)
};

/// Finds operators by id, and their neighbours. It points into the operators that it is given.
class PlanIndex {
public:
    explicit PlanIndex(const std::vector<Operator>& operators);

    /// In order of id.
    [[nodiscard]] const std::vector<const Operator*>& operators() const { return m_byId; }
    [[nodiscard]] const Operator* find(std::int64_t id) const;
    [[nodiscard]] const Operator* input(const Operator& node, std::size_t place) const;
    /// The operator that takes this one's rows.
    [[nodiscard]] const Operator* reader(const Operator& node) const;
    /// The operator and all that feed it, the nearest first. It looks at the inputs of no more than `most`.
    [[nodiscard]] std::vector<const Operator*> subtree(const Operator& top, std::size_t most = SIZE_MAX) const;

private:
    std::vector<const Operator*> m_byId;
    std::map<std::int64_t, const Operator*> m_readers;
};

} // namespace plumbline
