#include "core/checks/sql/SqlCatalogue.h"

#include "core/checks/sql/SqlLimits.h"

namespace plumbline {
namespace {

constexpr Limit largeRows{
    .key = "rows", .byDefault = 100'000'000, .unit = Unit::Count, .label = Text::tr("Rows of a large table")};
constexpr Limit largeBytes{
    .key = "bytes", .byDefault = 10.0 * gigabyte, .unit = Unit::Bytes, .label = Text::tr("Size of a large table")};
constexpr Limit popularStatements{
    .key = "statements", .byDefault = 3, .unit = Unit::Count, .label = Text::tr("Distinct statements")};

std::vector<CheckInfo> statementIssues() {
    return {
        {.id = nameOf(SqlIssueId::ManyJoins),
         .title = Text::tr("Many joins"),
         .description = Text::tr("The statement has more joins, or more join conditions, than the limit."),
         .advice = Text::tr("Store a join that many statements repeat as a table, or split the statement into steps."),
         .limits = {{.key = "joins", .byDefault = 5, .unit = Unit::Count, .label = Text::tr("Joins")},
                    {.key = "conditions", .byDefault = 10, .unit = Unit::Count, .label = Text::tr("Join conditions")}}},
        {.id = nameOf(SqlIssueId::ManyGroupByColumns),
         .title = Text::tr("Many GROUP BY columns"),
         .description = Text::tr("One GROUP BY has more distinct expressions than the limit. Never raised for Impala."),
         .advice = Text::tr("Group by the keys alone, and join the descriptive columns back afterwards."),
         .limits = {{.key = "columns", .byDefault = 10, .unit = Unit::Count, .label = Text::tr("Columns")}}},
        {.id = nameOf(SqlIssueId::ManyInlineViews),
         .title = Text::tr("Many inline views"),
         .description = Text::tr("The statement has more inline views than the limit."),
         .advice = Text::tr("Name the steps with WITH, and store the costly ones in temporary tables."),
         .limits = {{.key = "views", .byDefault = 10, .unit = Unit::Count, .label = Text::tr("Inline views")}}},
        {.id = nameOf(SqlIssueId::ManyQueryBlocks),
         .title = Text::tr("Many query blocks"),
         .description = Text::tr("The statement has more SELECTs than the limit."),
         .advice = Text::tr(
             "Fold SELECTs that differ only in a value into one with IN or CASE, or split the statement into steps."),
         .limits = {{.key = "blocks", .byDefault = 50, .unit = Unit::Count, .label = Text::tr("Query blocks")}}},
        {.id = nameOf(SqlIssueId::ManyWhereExpressions),
         .title = Text::tr("Very long WHERE clause"),
         .description = Text::tr("One WHERE has more expressions than the limit."),
         .advice = Text::tr("Replace a chain of ORs with IN, or load the values into a table and join it."),
         .limits = {{.key = "expressions", .byDefault = 2000, .unit = Unit::Count, .label = Text::tr("Expressions")}}},
        {.id = nameOf(SqlIssueId::CartesianJoin),
         .title = Text::tr("Cartesian join"),
         .description = Text::tr("The statement has tables that no condition in ON, USING or WHERE connects, with or "
                                 "without the words CROSS JOIN. A side with a single row does not count."),
         .advice = Text::tr("Add a condition that connects the tables. If every pair is meant, filter or aggregate "
                            "both sides first.")},
        {.id = nameOf(SqlIssueId::NoFilters),
         .title = Text::tr("No filters"),
         .description = Text::tr("The statement reads a table and has no filter anywhere."),
         .advice = Text::tr("Add a WHERE that keeps only the rows you need, on a partition column if there is one.")},
        {.id = nameOf(SqlIssueId::InlineViews),
         .title = Text::tr("Inline views"),
         .description = Text::tr("The statement has a query in parentheses in a FROM."),
         .advice = Text::tr("Filter inside the view, and select only the columns you need. Store one that is costly or "
                            "repeated as a table.")},
        {.id = nameOf(SqlIssueId::UnsupportedUpdateDelete),
         .title = Text::tr("Unsupported UPDATE or DELETE"),
         .description = Text::tr("The target is not known to be a Kudu, Iceberg, Delta or Hive ACID table."),
         .advice = Text::tr("Convert the table to a format that can change rows. INSERT OVERWRITE can do the same job, "
                            "but it deletes every row of a partition that its query does not select again.")},
    };
}

std::vector<CheckInfo> tableFactIssues() {
    return {
        {.id = nameOf(SqlIssueId::HighCardinalityGroupBy),
         .title = Text::tr("High-cardinality GROUP BY"),
         .description = Text::tr("A GROUP BY column has at least as many distinct values as the limit."),
         .advice =
             Text::tr("Filter before grouping, group by a coarser column, or keep the result in a summary table."),
         .limits = {{.key = "distinct-values",
                     .byDefault = 1'000'000,
                     .unit = Unit::Count,
                     .label = Text::tr("Distinct values")}}},
        {.id = nameOf(SqlIssueId::JoinAcrossLargeTables),
         .title = Text::tr("Join across large tables"),
         .description = Text::tr("One FROM joins two or more large tables."),
         .advice = Text::tr(
             "Filter or aggregate each side before the join, or store them joined if many statements need that."),
         .limits = {largeRows, largeBytes}},
        {.id = nameOf(SqlIssueId::JoinOnLargeTable),
         .title = Text::tr("Join on a large table"),
         .description = Text::tr("One FROM joins exactly one large table."),
         .advice = Text::tr("Filter the large table before the join, and keep statistics current so that the small "
                            "side is the one broadcast."),
         .limits = {largeRows, largeBytes}},
        {.id = nameOf(SqlIssueId::MissingPartitionFilter),
         .title = Text::tr("Missing partition filter"),
         .description = Text::tr("A partitioned table is read with no filter that can skip partitions. A condition in "
                                 "ON skips none of the side that an outer join preserves."),
         .advice = Text::tr(
             "If only some partitions are needed, add a filter on a partition column, joined to the others by AND.")},
        {.id = nameOf(SqlIssueId::FilterOnLargeTable),
         .title = Text::tr("Filter on a large table"),
         .description = Text::tr("A large table is filtered on a column that is not a partition column."),
         .advice = Text::tr("Sort or cluster the table by that column, so that files can be skipped. Partition by it "
                            "only if it has few distinct values."),
         .limits = {largeRows, largeBytes}},
        {.id = nameOf(SqlIssueId::TooManyPartitions30k),
         .title = Text::tr("Too many partitions (30K)"),
         .description = Text::tr("A table of the statement has more partitions than the limit. Only the highest of the "
                                 "three levels is raised."),
         .advice = Text::tr("Copy the table into one that is partitioned by a coarser column, such as month instead of "
                            "day. Dropping old partitions also helps, but deletes their data."),
         .limits = {{.key = "partitions", .byDefault = 30'000, .unit = Unit::Count, .label = Text::tr("Partitions")}}},
        {.id = nameOf(SqlIssueId::TooManyPartitions50k),
         .title = Text::tr("Too many partitions (50K)"),
         .description = Text::tr("A table of the statement has more partitions than the limit. Only the highest of the "
                                 "three levels is raised."),
         .advice = Text::tr("Copy the table into one that is partitioned by a coarser column, such as month instead of "
                            "day. Dropping old partitions also helps, but deletes their data."),
         .limits = {{.key = "partitions", .byDefault = 50'000, .unit = Unit::Count, .label = Text::tr("Partitions")}}},
        {.id = nameOf(SqlIssueId::TooManyPartitions100k),
         .title = Text::tr("Too many partitions (100K)"),
         .description = Text::tr("A table of the statement has more partitions than the limit. Only the highest of the "
                                 "three levels is raised."),
         .advice = Text::tr("Copy the table into one that is partitioned by a coarser column, such as month instead of "
                            "day. Dropping old partitions also helps, but deletes their data."),
         .limits = {{.key = "partitions", .byDefault = 100'000, .unit = Unit::Count, .label = Text::tr("Partitions")}}},
    };
}

std::vector<CheckInfo> workloadIssues() {
    return {
        {.id = nameOf(SqlIssueId::ManySingleRowInserts),
         .title = Text::tr("Many single-row inserts"),
         .description = Text::tr("At least as many statements as the limit insert one row each into the same table."),
         .advice = Text::tr("Insert the rows in batches, or load them from a file. Except in Kudu, each insert "
                            "otherwise writes a tiny file."),
         .limits = {{.key = "inserts", .byDefault = 10, .unit = Unit::Count, .label = Text::tr("Inserts")}}},
        {.id = nameOf(SqlIssueId::PopularCaseExpression),
         .title = Text::tr("Popular CASE expression"),
         .description = Text::tr("At least as many distinct statements as the limit have the same CASE expression."),
         .advice = Text::tr(
             "Work it out once while loading and store it as a column, or keep the mapping in a lookup table."),
         .limits = {popularStatements}},
        {.id = nameOf(SqlIssueId::PopularFilter),
         .title = Text::tr("Popular filter"),
         .description = Text::tr("At least as many distinct statements as the limit filter the same column in the same "
                                 "way, literals aside. Partition columns do not count."),
         .advice = Text::tr("Sort or cluster the table by that column, so that files can be skipped. Partition by it "
                            "only if it has few distinct values."),
         .limits = {popularStatements}},
        {.id = nameOf(SqlIssueId::PopularInlineView),
         .title = Text::tr("Popular inline view"),
         .description = Text::tr("At least as many distinct statements as the limit have the same inline view."),
         .advice = Text::tr(
             "Store its result as a table or a materialized view, refresh it when its sources change, and read that."),
         .limits = {popularStatements}},
        {.id = nameOf(SqlIssueId::PopularSubquery),
         .title = Text::tr("Popular subquery"),
         .description = Text::tr("At least as many distinct statements as the limit have the same subquery."),
         .advice = Text::tr(
             "Store its result as a table or a materialized view, refresh it when its sources change, and join that."),
         .limits = {popularStatements}},
    };
}

std::vector<CheckInfo> mergeIssues() {
    return {
        {.id = nameOf(SqlIssueId::MergeUnreachableClause),
         .title = Text::tr("Unreachable MERGE clause"),
         .description = Text::tr("A WHEN clause follows one of its kind that has no condition."),
         .advice =
             Text::tr("Put the clause without a condition last among its kind, or remove the one that never runs.")},
        {.id = nameOf(SqlIssueId::MergeMissingPartitionFilter),
         .title = Text::tr("MERGE without a partition filter"),
         .description = Text::tr("The target is partitioned and ON names none of its partition columns, so all of it "
                                 "is scanned. Never raised with WHEN NOT MATCHED BY SOURCE, which would delete or "
                                 "change the rows that a narrower ON leaves out."),
         .advice = Text::tr("Add to ON a range of partitions that holds every target row that the source can match. A "
                            "row outside it would miss its change, or be inserted a second time.")},
        {.id = nameOf(SqlIssueId::MergeSourceNotUnique),
         .title = Text::tr("MERGE source may not be unique"),
         .description = Text::tr("The source comes from a UNION ALL or a join and is not made unique on the keys of "
                                 "ON, so a target row can match twice."),
         .advice = Text::tr("Keep one source row for each key, with GROUP BY or with row_number() filtered to 1. The "
                            "other rows are then left out.")},
    };
}

} // namespace

std::span<const CheckInfo> sqlCatalogue() {
    static const std::vector<CheckInfo> checks = [] {
        std::vector<CheckInfo> all;
        for (const auto& group : {statementIssues(), tableFactIssues(), workloadIssues(), mergeIssues()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return checks;
}

} // namespace plumbline
