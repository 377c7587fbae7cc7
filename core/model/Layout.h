#pragma once

#include "core/model/Basics.h"

#include <string_view>
#include <vector>

// How a table's data lies in files.

namespace plumbline {

/// The live files that have the same partition values. An unpartitioned table with files has one, without values.
struct Partition {
    std::vector<Setting> values;         ///< by column name; a null value is left out
    std::vector<std::int64_t> fileBytes; ///< the smallest first
    std::int64_t bytes = 0;
    Figure rows;
    std::int64_t filesWithoutStatistics = 0;
    PLUMBLINE_FIELDS(values, fileBytes, bytes, rows, filesWithoutStatistics)
};

/// How many live files have each statistic for a column.
struct ColumnCoverage {
    std::string physicalPath;
    std::int64_t withMinimum = 0;
    std::int64_t withNullCount = 0;
    std::int64_t withLongText = 0; ///< the minimum and the maximum differ, and the writer has cut both short
    PLUMBLINE_FIELDS(physicalPath, withMinimum, withNullCount, withLongText)
};

/// Files in the table's folder that are no longer live, and were last removed at the same time.
struct RemovedFiles {
    std::int64_t timeMs = 0;
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    PLUMBLINE_FIELDS(timeMs, files, bytes)
};

struct Layout {
    std::vector<Partition> partitions;
    std::vector<ColumnCoverage> coverage; ///< in order of path
    std::vector<RemovedFiles> removed;    ///< oldest first
    std::int64_t storedRows = 0;          ///< in the files that have a row count, with the rows marked as deleted
    PLUMBLINE_FIELDS(partitions, coverage, removed, storedRows)

    [[nodiscard]] ColumnCoverage coverageOf(std::string_view physicalPath) const;
    [[nodiscard]] std::int64_t files() const;
    [[nodiscard]] std::int64_t filesWithoutStatistics() const;
};

} // namespace plumbline
