#pragma once

#include "core/model/Basics.h"

#include <string_view>
#include <vector>

namespace plumbline {

/// A column, or a part of one. The children of an array or a map have no names.
struct TableColumn {
    std::string name;
    std::string type;         ///< "struct", "array", "map", or a primitive type as Spark's JSON schemas spell it
    std::string physicalName; ///< its name in statistics, partition values and data files
    Figure id;                ///< its field id in data files, if it has one
    std::vector<TableColumn> children;
    PLUMBLINE_FIELDS(name, type, physicalName, id, children)
};

/// Joins the physical names of a nested column.
inline constexpr char physicalNameSeparator = '\x1f';

/// A column that can have statistics: a struct's fields are leaves, and an array or a map is one.
struct LeafColumn {
    std::vector<std::string> names;
    std::string physicalPath;
    std::string type;
    bool isPartition = false;

    /// Its names, joined by dots.
    [[nodiscard]] std::string path() const;
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isTime() const { return type == "date" || type.starts_with("timestamp"); }
    /// Whether writers record a minimum and a maximum for its type.
    [[nodiscard]] bool canHaveRange() const { return isNumber() || isTime() || type == "string"; }
};

/// The least and greatest values of a column over the live files that record them.
struct ColumnRange {
    std::optional<std::string> minimum;
    std::optional<std::string> maximum;
    Figure nulls;
};

struct TableSchema {
    std::vector<TableColumn> columns;
    std::vector<std::string> partitionColumns;
    std::vector<std::string> clusteringColumns; ///< as LeafColumn::path gives them
    PLUMBLINE_FIELDS(columns, partitionColumns, clusteringColumns)

    [[nodiscard]] bool isPartitionColumn(std::string_view column) const;
    /// Depth first.
    [[nodiscard]] std::vector<LeafColumn> leaves() const;
};

} // namespace plumbline
