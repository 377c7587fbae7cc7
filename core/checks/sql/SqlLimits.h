#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/TableFacts.h"
#include <bitset>

namespace plumbline {

/// In the catalogue's order.
enum class SqlIssueId : std::uint8_t {
    ManyJoins,
    ManyGroupByColumns,
    ManyInlineViews,
    ManyQueryBlocks,
    ManyWhereExpressions,
    CartesianJoin,
    NoFilters,
    InlineViews,
    UnsupportedUpdateDelete,
    HighCardinalityGroupBy,
    JoinAcrossLargeTables,
    JoinOnLargeTable,
    MissingPartitionFilter,
    FilterOnLargeTable,
    TooManyPartitions30k,
    TooManyPartitions50k,
    TooManyPartitions100k,
    ManySingleRowInserts,
    PopularCaseExpression,
    PopularFilter,
    PopularInlineView,
    PopularSubquery,
    MergeUnreachableClause,
    MergeMissingPartitionFilter,
    MergeSourceNotUnique,
};
constexpr auto namesOf(SqlIssueId) {
    return enumNames(
        "many-joins", "many-group-by-columns", "many-inline-views", "many-query-blocks", "many-where-expressions",
        "cartesian-join", "no-filters", "inline-views", "unsupported-update-delete", "high-cardinality-group-by",
        "join-across-large-tables", "join-on-large-table", "missing-partition-filter", "filter-on-large-table",
        "too-many-partitions-30k", "too-many-partitions-50k", "too-many-partitions-100k", "many-single-row-inserts",
        "popular-case-expression", "popular-filter", "popular-inline-view", "popular-subquery",
        "merge-unreachable-clause", "merge-missing-partition-filter", "merge-source-not-unique");
}

/// A bit for each issue, in the catalogue's order.
using SqlIssueSet = std::bitset<namesOf(SqlIssueId{}).size()>;

/// The limits of all SQL issues, looked up once for many statements.
class SqlLimits {
public:
    explicit SqlLimits(const Thresholds& thresholds = {});

    /// `which` counts the issue's limits in the catalogue.
    [[nodiscard]] double of(SqlIssueId issue, std::size_t which = 0) const {
        return m_values.at(static_cast<std::size_t>(issue)).at(which);
    }
    /// By the limits of one of the three issues of large tables.
    [[nodiscard]] bool isLarge(const TableFacts& table, SqlIssueId issue) const;
    /// The highest of the three issues of too many partitions that applies.
    [[nodiscard]] std::optional<SqlIssueId> partitionIssue(Figure partitions) const;
    /// Equal for two versions of a table's facts that give every statement the same issues.
    [[nodiscard]] std::uint64_t digestOf(const TableFacts& table) const;

private:
    std::array<std::array<double, 2>, namesOf(SqlIssueId{}).size()> m_values{};
};

} // namespace plumbline
