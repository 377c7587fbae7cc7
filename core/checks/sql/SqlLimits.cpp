#include "core/checks/sql/SqlLimits.h"

#include "core/checks/sql/SqlCatalogue.h"
#include "core/sql/Hash.h"

#include <bit>

namespace plumbline {
namespace {

bool reaches(Figure figure, double limit) {
    return figure && static_cast<double>(*figure) >= limit;
}

} // namespace

SqlLimits::SqlLimits(const Thresholds& thresholds) {
    for (std::size_t issue = 0; issue < m_values.size(); ++issue) {
        const CheckInfo& check = sqlCatalogue()[issue];
        const Limits limits = thresholds.limitsOf(check.id);
        for (std::size_t which = 0; which < check.limits.size(); ++which)
            m_values.at(issue).at(which) = limits[check.limits[which]];
    }
}

bool SqlLimits::isLarge(const TableFacts& table, SqlIssueId issue) const {
    return reaches(table.rows, of(issue, 0)) || reaches(table.bytes, of(issue, 1));
}

std::optional<SqlIssueId> SqlLimits::partitionIssue(Figure partitions) const {
    using enum SqlIssueId;
    for (const SqlIssueId issue : {TooManyPartitions100k, TooManyPartitions50k, TooManyPartitions30k})
        if (partitions && static_cast<double>(*partitions) > of(issue))
            return issue;
    return std::nullopt;
}

std::uint64_t SqlLimits::digestOf(const TableFacts& table) const {
    using enum SqlIssueId;
    sql::Hash digest = hashOf(table.name);
    const auto add = [&digest](auto value) { digest = sql::mixed(digest, static_cast<sql::Hash>(value)); };
    for (const auto& limits : m_values)
        add(sql::mixed(std::bit_cast<sql::Hash>(limits[0]), std::bit_cast<sql::Hash>(limits[1])));
    for (const SqlIssueId issue : {JoinAcrossLargeTables, JoinOnLargeTable, FilterOnLargeTable})
        add(isLarge(table, issue));
    add(partitionIssue(table.partitions).value_or(ManyJoins));
    add(table.partitions.value_or(0) > 1);
    add(table.partitions.has_value());
    add(table.format.value_or(TableFormat::Other));
    add(hashOf(joined(table.columns, "\n")));
    add(hashOf(joined(table.partitionColumns, "\n")));
    add(table.allPartitionColumnsKnown);
    add(hashOf(table.location));
    add(table.source >= FactSource::TableLog);
    for (const auto& [column, count] : table.distinctValues)
        add(sql::mixed(hashOf(column), reaches(count, of(HighCardinalityGroupBy)) ? 1 : 0));
    return digest;
}

} // namespace plumbline
