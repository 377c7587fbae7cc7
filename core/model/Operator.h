#pragma once

#include "core/model/OperatorKind.h"
#include "core/model/OperatorMetric.h"

#include <vector>

// One node of a plan, with what was measured of it. Times are in milliseconds, and an empty text means absent.

namespace plumbline {

enum class JoinType : std::uint8_t {
    Unknown,
    Inner,
    Cross,
    LeftOuter,
    RightOuter,
    FullOuter,
    LeftSemi,
    RightSemi,
    LeftAnti,
    RightAnti,
};
enum class JoinAlgorithm : std::uint8_t { None, Hash, SortMerge, NestedLoop };

struct JoinFacts {
    JoinType type = JoinType::Unknown;
    JoinAlgorithm algorithm = JoinAlgorithm::None;
    Distribution distribution = Distribution::Unknown; ///< `Broadcast` for one side, or `Hash` for both
    bool buildsLeft = false;                           ///< the side held in memory is usually the right one
    std::vector<std::string> leftKeys;
    std::vector<std::string> rightKeys;
    std::string condition; ///< what is tested besides the keys, as SQL
    bool conditionHasOr = false;
    bool conditionHasRange = false;
    bool nullAware = false; ///< the anti join of NOT IN
    std::string strategy;   ///< the engine's word for `distribution`, unless the operator's title has it
    PLUMBLINE_FIELDS(type, algorithm, distribution, buildsLeft, leftKeys, rightKeys, condition, conditionHasOr,
                     conditionHasRange, nullAware, strategy)
};

enum class Storage : std::uint8_t { Other, Files, Kudu };
/// `Files` is a folder of files, with no log of a table format.
enum class FileLayout : std::uint8_t { Files, Delta, Iceberg };

struct ScanFacts {
    Storage storage = Storage::Other;
    FileLayout layout = FileLayout::Files;
    std::optional<bool> parquet;
    std::vector<std::string> partitionColumns; ///< those that the plan shows
    std::string partitionFilters;              ///< as SQL, like the next two
    std::string pushedFilters;                 ///< those that the storage was given
    std::string filters;                       ///< those that the engine applies to the rows read
    PLUMBLINE_FIELDS(storage, layout, parquet, partitionColumns, partitionFilters, pushedFilters, filters)
};

/// One of Impala's runtime filters, at the scan that applies it.
struct RuntimeFilter {
    std::int64_t id = 0;
    double rowsProcessed = 0;
    double rowsRejected = 0;
    double filesRejected = 0; ///< with row groups and splits
    Amount falsePositiveShare;
    PLUMBLINE_FIELDS(id, rowsProcessed, rowsRejected, filesRejected, falsePositiveShare)
};

/// What the instances of an operator did on one host.
struct HostWork {
    std::int64_t host = 0; ///< an index of `ImpalaRun::hosts`
    std::int64_t instances = 0;
    double longestMs = 0;
    std::int64_t rows = 0;
    Figure bytesRead;
    Figure peakBytes;
    PLUMBLINE_FIELDS(host, instances, longestMs, rows, bytesRead, peakBytes)
};

/// What only Impala measures of an operator.
struct ImpalaOperator {
    Amount hosts;
    Amount ownMs; ///< summed over instances
    Amount meanMs;
    Amount longestMs;
    Amount feederMs; ///< the mean time of an exchange's senders, or of a join's separate build
    std::string slowestHost;
    Amount slowestRowsFactor; ///< the slowest instance's input rows against the mean
    Amount networkMs;         ///< what sending an exchange's bytes took, summed over senders
    double senders = 0;
    bool streaming = false;
    bool canSpill = true;
    bool repeated = false; ///< runs once for each row of a subplan, as its estimate does not
    std::vector<HostWork> byHost;

    // The rest is for scans.
    bool inHdfs = true;
    std::string busiestHost;
    Amount busiestHostBytes;
    Amount otherHostsMeanBytes;
    bool expectsFilters = false;
    Amount filterWaitMs; ///< summed over instances
    Amount longestFilterWaitMs;
    bool filtersMissed = false;
    std::vector<RuntimeFilter> filters;
    std::vector<std::int64_t> filterIds; ///< the runtime filters that a join makes, or that a scan is to apply
    std::vector<std::int64_t> missedFilterIds;
    PLUMBLINE_FIELDS(hosts, ownMs, meanMs, longestMs, feederMs, slowestHost, slowestRowsFactor, networkMs, senders,
                     streaming, canSpill, repeated, byHost, inHdfs, busiestHost, busiestHostBytes, otherHostsMeanBytes,
                     expectsFilters, filterWaitMs, longestFilterWaitMs, filtersMissed, filters, filterIds,
                     missedFilterIds)
};

/// One of Spark's SQL metrics, under the name that its web interface shows.
struct SqlMetric {
    std::string name;
    double value = 0;
    Unit unit = Unit::Count;
    PLUMBLINE_FIELDS(name, value, unit)
};

/// What only Spark has.
struct SparkOperator {
    std::vector<SqlMetric> metrics;     ///< all that are not zero
    std::vector<std::string> functions; ///< the Python functions that it calls
    bool rowAtATime = false;            ///< Python without Arrow
    bool userRepartition = false;       ///< an exchange that the code asked for with a partition count
    Figure reused;                      ///< the operator that a `Reuse` stands for
    Figure codegenStage;                ///< the N of the WholeStageCodegen (N) that frames it
    std::uint64_t subplan = 0;          ///< equal for operators that compute the same rows in the same way
    bool timeIsEstimated = false;       ///< Spark did not time all of it, so it has a share of its stage's time
    PLUMBLINE_FIELDS(metrics, functions, rowAtATime, userRepartition, reused, codegenStage, subplan, timeIsEstimated)
};

struct Operator {
    std::int64_t id = 0;
    OperatorKind kind = OperatorKind::Other;
    std::string title;                ///< the engine's word for it, which holds no name from the user's data
    std::vector<std::int64_t> inputs; ///< operator ids, a join's left side first
    std::string detail;               ///< its keys, predicates or functions, as SQL
    std::string table;                ///< read or written
    std::string location;
    Amount rows;
    Amount estimatedRows;
    Amount inputRows; ///< of its first input
    /// Its own time, without its inputs'. Impala: that of a mean instance. Spark: summed over tasks.
    Amount timeMs;
    Amount peakMemoryBytes;
    bool stoppedEarly = false; ///< by a LIMIT or a cancellation
    OperatorMetrics metrics;
    std::vector<std::string> stages;                   ///< ids of the stages that ran it
    Distribution distribution = Distribution::Unknown; ///< of an exchange
    JoinFacts join;
    ScanFacts scan; ///< for a write, only its storage, layout and partition columns
    ImpalaOperator impala;
    SparkOperator spark;
    PLUMBLINE_FIELDS(id, kind, title, inputs, detail, table, location, rows, estimatedRows, inputRows, timeMs,
                     peakMemoryBytes, stoppedEarly, metrics, stages, distribution, join, scan, impala, spark)

    /// The title, with how a join moves its rows if the title does not say so: "HASH JOIN, BROADCAST".
    [[nodiscard]] std::string titleWithStrategy() const {
        return join.strategy.empty() ? title : title + ", " + join.strategy;
    }
    /// Whether it returns as many rows as it takes, in which case Spark may not count them.
    [[nodiscard]] bool passesRowsOn() const {
        using enum OperatorKind;
        return kind == Project || kind == Sort || kind == Window || kind == Exchange || kind == ShuffleRead ||
               kind == Coalesce || kind == Reuse || kind == Python;
    }
    [[nodiscard]] Amount outputRows() const { return rows || !passesRowsOn() ? rows : inputRows; }
    /// Whether `timeMs` is summed over tasks, and so can be more than the query took.
    [[nodiscard]] bool hasTaskTime() const { return !stages.empty() || spark.timeIsEstimated; }
    /// The table, or else the last part of the folder.
    [[nodiscard]] std::string shortName() const;
    [[nodiscard]] bool scansFiles() const { return kind == OperatorKind::Scan && scan.storage == Storage::Files; }
};

} // namespace plumbline
