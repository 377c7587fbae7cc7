#pragma once

#include "core/model/Basics.h"

#include <map>

namespace plumbline {

/// A figure that is worked with as a real number, so that no sum or difference overflows.
using Amount = std::optional<double>;

/// Rounded, and held to what fits.
Figure figureOf(Amount amount);
/// Adds `part` to `sum`, which stays absent until some part is present.
void addTo(Amount& sum, Amount part);

/// The measurements of an operator that checks and comparisons use. Times are in milliseconds. Each reader maps its
/// engine's names to these.
enum class OperatorMetric : std::uint8_t {
    RowsReturned,
    PeakMemory,
    TotalTime,
    // Scans.
    RowsRead,
    BytesRead,
    FilesRead,
    FileBytes, ///< the size of the files read, of which a scan may need only some columns
    PartitionsRead,
    LocalBytesRead,
    UnexpectedRemoteBytes,
    CacheHitBytes,
    CacheMissBytes,
    ColumnsRead,
    RowGroups,
    IoWaitTime,
    OpenFileTime,
    ListingTime,
    // Aggregations, sorts and joins.
    SpilledPartitions,
    SpilledRuns,
    SpilledBytes,
    Merges,
    RowsPassedThrough,
    ProbeRows,
    ProbeTime,
    BuildRows,
    BuildTime,
    BuildPartitionTime,
    HashTableTime,
    Pairs, ///< of rows that a nested loop compared
    // Exchanges.
    DataSize, ///< of the rows in memory
    BytesSent,
    RpcRetries,
    Partitions,
    BroadcastTime,
    // Python.
    PythonTime,
    // Writes.
    BytesWritten,
    FilesWritten,
    PartitionsWritten,
    RowsWritten,
    EncodeTime,
    CompressTime,
    WriteTime,
    CommitTime,
    // The threads of a scan.
    ScannerCpuTime,
    DecodeTime,
};

/// The metrics of an operator over its instances or tasks.
struct OperatorMetrics {
    struct Tally {
        double sum = 0;
        double largest = 0;
        PLUMBLINE_FIELDS(sum, largest)
    };
    std::map<OperatorMetric, Tally> byMetric;
    double instances = 0;
    PLUMBLINE_FIELDS(byMetric, instances)

    void add(OperatorMetric metric, double sum, double largest);
    void add(OperatorMetric metric, Amount value);
    [[nodiscard]] Amount sum(OperatorMetric metric) const;
    [[nodiscard]] Amount largest(OperatorMetric metric) const;
    /// One instance's share of a time that was summed over them all.
    [[nodiscard]] double perInstance(double total) const { return instances > 1 ? total / instances : total; }
};

} // namespace plumbline
