#pragma once

#include "core/model/Query.h"

#include <map>

// What the query checks need from a profile. It holds measurements only, so a changed limit needs no new import.
// Times are in milliseconds.

namespace plumbline::impala {

/// A figure that is worked with as a real number, so that no sum or difference overflows.
using Amount = std::optional<double>;

/// The counters that are kept, by their names in the profile.
enum class Metric : std::uint8_t {
    RowsReturned,
    PeakMemoryUsage,
    TotalTime,
    RowsRead,
    BytesRead,
    BytesReadLocal,
    BytesReadRemoteUnexpected,
    NumColumns,
    NumRowGroups,
    ScannerIoWaitTime,
    TotalRawHdfsOpenFileTime,
    SpilledPartitions,
    SpilledRuns,
    RowsPassedThrough,
    ProbeRows,
    ProbeTime,
    BuildRows,
    BuildTime,
    BuildRowsPartitionTime,
    HashTablesBuildTime,
    TotalBytesSent,
    RpcRetry,
    BytesWritten,
    FilesCreated,
    PartitionsCreated,
    RowsInserted,
    EncodeTimer,
    CompressTimer,
    HdfsWriteTimer,
    TotalMergesPerformed,
};
constexpr auto namesOf(Metric) {
    return enumNames("RowsReturned", "PeakMemoryUsage", "TotalTime", "RowsRead", "BytesRead", "BytesReadLocal",
                     "BytesReadRemoteUnexpected", "NumColumns", "NumRowGroups", "ScannerIoWaitTime",
                     "TotalRawHdfsOpenFileTime", "SpilledPartitions", "SpilledRuns", "RowsPassedThrough", "ProbeRows",
                     "ProbeTime", "BuildRows", "BuildTime", "BuildRowsPartitionTime", "HashTablesBuildTime",
                     "TotalBytesSent", "RpcRetry", "BytesWritten", "FilesCreated", "PartitionsCreated", "RowsInserted",
                     "EncodeTimer", "CompressTimer", "HdfsWriteTimer", "TotalMergesPerformed");
}

/// Counters over the instances of an operator or sink.
struct Tallies {
    struct Tally {
        double sum = 0;
        double largest = 0;
        PLUMBLINE_FIELDS(sum, largest)
    };
    std::map<Metric, Tally> byMetric;
    double instances = 0;
    PLUMBLINE_FIELDS(byMetric, instances)

    [[nodiscard]] Amount sum(Metric metric) const {
        const auto found = byMetric.find(metric);
        return found != byMetric.end() ? Amount(found->second.sum) : std::nullopt;
    }
    [[nodiscard]] Amount largest(Metric metric) const {
        const auto found = byMetric.find(metric);
        return found != byMetric.end() ? Amount(found->second.largest) : std::nullopt;
    }
    /// One instance's share of a time that was summed over them all.
    [[nodiscard]] double perInstance(double total) const { return instances > 1 ? total / instances : total; }
};

enum class OperatorKind : std::uint8_t {
    Other,
    FileScan,
    OtherScan,
    Aggregation,
    Sort,
    HashJoin,
    NestedLoopJoin,
    Exchange
};

/// One runtime filter at the scan that applies it.
struct FilterFacts {
    std::int64_t id = 0;
    double rowsProcessed = 0;
    double rowsRejected = 0;
    double filesRejected = 0; ///< with row groups and splits
    Amount falsePositiveShare;
    PLUMBLINE_FIELDS(id, rowsProcessed, rowsRejected, filesRejected, falsePositiveShare)
};

struct ScanFacts {
    std::string table;
    std::optional<bool> parquet;
    bool inHdfs = true;
    Amount files;
    Amount plannedBytes;
    std::string busiestHost;
    Amount busiestHostBytes;
    Amount otherHostsMeanBytes;
    bool expectsFilters = false;
    Amount filterWaitMs; ///< summed over instances
    Amount longestFilterWaitMs;
    bool filtersMissed = false;
    std::vector<FilterFacts> filters;
    PLUMBLINE_FIELDS(table, parquet, inHdfs, files, plannedBytes, busiestHost, busiestHostBytes, otherHostsMeanBytes,
                     expectsFilters, filterWaitMs, longestFilterWaitMs, filtersMissed, filters)
};

struct OperatorFacts {
    std::int64_t id = 0;
    OperatorKind kind = OperatorKind::Other;
    std::string name; ///< "HASH JOIN"
    std::vector<std::int64_t> inputs;
    Tallies counters; ///< with those of its helpers, its builders and its senders
    Amount hosts;
    Amount rows;
    Amount estimatedRows;
    Amount inputRows; ///< of its first input
    Amount ownMs;     ///< summed over instances
    Amount meanMs;
    Amount longestMs;
    Amount feederMs; ///< the mean time of an exchange's senders, or of a join's separate build
    std::string slowestHost;
    Amount slowestRowsFactor; ///< the slowest instance's input rows against the mean
    Amount networkMs;         ///< what sending an exchange's bytes took, summed over senders
    double senders = 0;
    bool broadcast = false;
    bool streaming = false;
    bool canSpill = true;
    bool stoppedEarly = false; ///< by a LIMIT or a cancellation
    bool repeated = false;     ///< runs once for each row of a subplan, as its estimate does not
    ScanFacts scan;
    PLUMBLINE_FIELDS(id, kind, name, inputs, counters, hosts, rows, estimatedRows, inputRows, ownMs, meanMs, longestMs,
                     feederMs, slowestHost, slowestRowsFactor, networkMs, senders, broadcast, streaming, canSpill,
                     stoppedEarly, repeated, scan)

    [[nodiscard]] bool isJoin() const { return kind == OperatorKind::HashJoin || kind == OperatorKind::NestedLoopJoin; }
    [[nodiscard]] bool isScan() const { return kind == OperatorKind::FileScan || kind == OperatorKind::OtherScan; }
};

/// What the timelines and the coordinator's own counters say.
struct TimeFacts {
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
    Amount clientWaitMs;
    Amount clientCloseMs;
    Amount materializationMs; ///< less the wait for rows
    bool generatesCode = false;
    Amount codeGenerationMs; ///< the longest of any fragment on any host
    std::string codeGenerationFragment;
    std::string codeGenerationHost;
    Amount metastoreUpdateMs;
    PLUMBLINE_FIELDS(durationMs, lastEventMs, planningMs, metadataMs, submittedForAdmission, queuedMs, queueReason,
                     readyToStart, startupMs, slowestToStart, clientWaitMs, clientCloseMs, materializationMs,
                     generatesCode, codeGenerationMs, codeGenerationFragment, codeGenerationHost, metastoreUpdateMs)
};

struct ProfileFacts {
    std::optional<QueryStatus> status;
    bool returnsRows = false; ///< a QUERY statement
    bool hasPlan = false;
    bool executed = false; ///< or may have been, in the part that is cut off
    bool cutOff = false;
    bool debugBuild = false;
    TimeFacts times;
    std::vector<OperatorFacts> operators; ///< in order of id
    std::vector<std::string> tablesMissingStatistics;
    std::vector<std::string> tablesWithCorruptStatistics;
    std::vector<std::string> tablesMissingDiskIds;
    std::optional<std::string> warnings;
    Amount estimatedHostBytes;
    Amount peakHostBytes;
    std::string peakHost;
    Amount spilledHostBytes; ///< the most of any host
    Amount spilledBytes;
    std::optional<Tallies> fileSink;
    std::string writtenTable;
    bool writesToObjectStore = false;
    PLUMBLINE_FIELDS(status, returnsRows, hasPlan, executed, cutOff, debugBuild, times, operators,
                     tablesMissingStatistics, tablesWithCorruptStatistics, tablesMissingDiskIds, warnings,
                     estimatedHostBytes, peakHostBytes, peakHost, spilledHostBytes, spilledBytes, fileSink,
                     writtenTable, writesToObjectStore)

    [[nodiscard]] const OperatorFacts* find(std::int64_t id) const;
};

std::string encodeFacts(const ProfileFacts& facts);
ProfileFacts decodeFacts(std::string_view bytes);

} // namespace plumbline::impala
