#pragma once

#include "core/readers/impala/Values.h"

#include <map>

namespace plumbline::impala {

/// The times and memory of one row of the ExecSummary table.
struct SummaryCost {
    Amount meanMs;
    Amount longestMs;
    Amount peakBytes;
};

/// What the Summary's Plan and ExecSummary say of one operator. Its views point into the profile.
struct PlannedOperator {
    std::string_view name;               ///< "HASH JOIN"
    std::string_view detail;             ///< "INNER JOIN, BROADCAST"
    std::vector<std::string_view> lines; ///< its properties in the plan
    std::vector<std::int64_t> inputs;
    Amount estimatedRows;
    Amount rows; ///< rounded; for a broadcast exchange, those of one receiver
    Amount hosts;
    Amount instances;
    SummaryCost cost;
    SummaryCost feederCost; ///< of an exchange's sender, or of a join's separate build
    bool cancelled = false;

    /// The rest of the first line that starts with `start`.
    [[nodiscard]] std::optional<std::string_view> property(std::string_view start) const;
    /// A scan's "db.table" in lower case, or empty.
    [[nodiscard]] std::string table() const;
};

/// The files that a scan of a file system is to read, and the table's partitions.
struct ScanExtent {
    Amount partitionsRead;
    Amount partitions;
    Amount files;
    Amount bytes;
    bool allInHdfs = true;
};
ScanExtent extentOf(const PlannedOperator& scan);

struct PrintedPlan {
    bool present = false;
    std::map<std::int64_t, PlannedOperator> operators;
    std::vector<std::int64_t> order; ///< as printed, so the root is first
    std::string writtenTable;
    bool writesToObjectStore = false;
    bool writesToKudu = false;
    std::vector<std::string> tablesMissingStatistics;
    std::vector<std::string> tablesWithCorruptStatistics;
    std::vector<std::string> tablesMissingDiskIds;
};

PrintedPlan readPlan(const ProfileNode& summary);

/// The numbers of the runtime filters that a join makes, or that a scan applies.
std::vector<std::int64_t> filterIdsOf(const PlannedOperator& planned);

/// The cells under `header` in a table whose values end where their headers do, as that of the runtime filters.
std::vector<std::string_view> rightAlignedColumn(std::string_view table, std::string_view header);

} // namespace plumbline::impala
