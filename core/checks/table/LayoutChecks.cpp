// How the live files are sized, partitioned and indexed.

#include "core/checks/table/TableCheck.h"

#include "core/base/Strings.h"
#include "core/checks/table/IcebergFixes.h"

#include <QVersionNumber>

#include <algorithm>
#include <cmath>

namespace plumbline::tablechecks {
namespace {

constexpr Limit smallFileBytes{"small-bytes", 64 * megabyte, Unit::Bytes, Text::tr("A file is small under")};
constexpr Limit targetFileBytes{"target-bytes", 128 * megabyte, Unit::Bytes, Text::tr("Size of a compacted file")};
constexpr Limit excessFiles{"excess-files", 50, Unit::Count, Text::tr("Files that compaction would save")};
constexpr Limit excessShare{"excess-share", 0.5, Unit::Share, Text::tr("Their share of all files, to fail")};

/// OPTIMIZE leaves files alone that have the size which the table asks for.
double filesSavedIn(const Partition& partition, Figure ownTargetBytes, const Limits& limits) {
    double files = 0;
    double bytes = 0;
    const bool aimsLower = ownTargetBytes && real(*ownTargetBytes) < limits[targetFileBytes];
    const double targetBytes = aimsLower ? real(*ownTargetBytes) : limits[targetFileBytes];
    const double smallBytes = aimsLower ? std::min(targetBytes / 2, limits[smallFileBytes]) : limits[smallFileBytes];
    for (const std::int64_t size : partition.fileBytes) {
        if (real(size) < smallBytes) {
            ++files;
            bytes += real(size);
        }
    }
    return std::max(0.0, files - std::max(1.0, std::ceil(bytes / std::max(1.0, targetBytes))));
}

/// Whether the newest commit names an open-source Delta Lake before that release.
bool isWrittenByDeltaBefore(const CheckedTable& table, const QVersionNumber& release) {
    constexpr std::string_view product = "Delta-Lake/";
    const std::string_view engine = table.commits.empty() ? std::string_view() : table.commits.back()->commit.engine;
    const std::size_t at = engine.find(product);
    const QVersionNumber version =
        at == std::string_view::npos
            ? QVersionNumber()
            : QVersionNumber::fromString(QString::fromUtf8(QByteArrayView(engine.substr(at + product.size()))));
    return !table.delta().onDatabricks && !version.isNull() && version < release;
}

TableRemedy optimizeDelta(const CheckedTable& table) {
    if (isWrittenByDeltaBefore(table, {1, 2}))
        return {Message::tr("Compact them with OPTIMIZE, after an upgrade: the table's writer is older than Delta Lake "
                            "1.2, which brought it.")};
    if (isWrittenByDeltaBefore(table, {3, 1}))
        return {Message::tr("Compact them, and schedule that. The table's writer is older than Delta Lake 3.1, which "
                            "can compact after each write."),
                table.statement("OPTIMIZE %1;")};
    const bool optimizesWrites = table.delta().optimizesWrites;
    const bool compacts = table.delta().compactsAfterWrites;
    const Message properties =
        Message::list({optimizesWrites ? Message() : Message::verbatim("'delta.autoOptimize.optimizeWrite' = 'true'"),
                       compacts ? Message() : Message::verbatim("'delta.autoOptimize.autoCompact' = 'true'")});
    return {
        .advice =
            properties.empty()
                ? Message::tr(
                      "Compact them. Auto optimize is already on for the table, so check that its writers support it "
                      "and that no session sets spark.databricks.delta.autoCompact.enabled or "
                      "spark.databricks.delta.optimizeWrite.enabled to false.")
                : Message::tr("Compact them, and turn on auto optimize so that new writes make fewer, larger files."),
        .fix = Message::lines(
            {table.statement("OPTIMIZE %1;"), properties.empty() ? Message() : table.setProperties(properties)})};
}

std::optional<Verdict> checkSmallFiles(const CheckedTable& table, const Limits& limits) {
    if (!table.layout)
        return withoutManifests();
    double saved = 0;
    for (const Partition& partition : table.layout->partitions)
        saved += filesSavedIn(partition, table.summary.targetFileBytes, limits);
    const TableSummary& totals = table.summary;
    const bool many = saved >= limits[excessFiles];
    TableRemedy remedy = totals.iceberg ? compactIceberg(table) : optimizeDelta(table);
    return Verdict{
        .result = resultOf(many && saved >= limits[excessShare] * real(*totals.files), many),
        .message = Message::tr("Compaction would take the number of files from %1 to %2. They average %3.")
                       .count(*totals.files)
                       .count(real(*totals.files) - saved)
                       .bytes(shareOf(*totals.bytes, *totals.files)),
        .advice = std::move(remedy.advice),
        .fix = std::move(remedy.fix),
        .evidence = {.value = saved, .limit = limits[excessFiles], .more = {{"files", real(*totals.files)}}}};
}

constexpr Limit tinyPartitionBytes{"tiny-bytes", 128 * megabyte, Unit::Bytes,
                                   Text::tr("The median partition is tiny under")};
constexpr Limit tinyPartitionsToWarn{"tiny-warn", 100, Unit::Count, Text::tr("Tiny partitions, to warn")};
constexpr Limit tinyPartitionsToFail{"tiny-fail", 1000, Unit::Count, Text::tr("Tiny partitions, to fail")};
constexpr Limit mostPartitions{"partitions", 30'000, Unit::Count, Text::tr("Most partitions of any size")};

double medianPartitionBytes(const Layout& layout) {
    std::vector<double> sizes;
    sizes.reserve(layout.partitions.size());
    for (const Partition& partition : layout.partitions)
        sizes.push_back(real(partition.bytes));
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : (sizes[sizes.size() / 2] + sizes[(sizes.size() - 1) / 2]) / 2;
}

/// Delta clusters by at most four columns, each of which must have a minimum and a maximum.
Message clusteredCopy(const CheckedTable& table) {
    constexpr std::size_t mostColumns = 4;
    std::vector<Message> names;
    bool anyLate = false;
    const std::vector<LeafColumn> leaves = table.summary.schema.leaves();
    for (const std::string& column : table.summary.schema.partitionColumns) {
        const auto leaf = std::ranges::find_if(
            leaves, [&column](const LeafColumn& each) { return equalsIgnoringCase(each.path(), column); });
        if (leaf == leaves.end() || !leaf->canHaveRange() || names.size() == mostColumns)
            continue;
        names.push_back(columnName({column}));
        anyLate = anyLate || leaf - leaves.begin() >= DeltaStatistics::defaultLeadingColumns;
    }
    if (names.empty())
        return {};
    return Message::verbatim(anyLate ? "CREATE TABLE clustered_copy USING DELTA CLUSTER BY (%1) TBLPROPERTIES "
                                       "('delta.dataSkippingNumIndexedCols' = '-1') AS SELECT * FROM %2;"
                                     : "CREATE TABLE clustered_copy USING DELTA CLUSTER BY (%1) AS SELECT * FROM %2;")
        .message(Message::list(std::move(names)))
        .message(table.name);
}

TableRemedy coarsenDelta(const CheckedTable& table) {
    Message copy = clusteredCopy(table);
    return {.advice = copy.empty()
                          ? Message::tr("OPTIMIZE cannot merge files across partitions. Copy the table into one "
                                        "with coarser partitions, then switch to it.")
                          : Message::tr("OPTIMIZE cannot merge files across partitions. Copy the table into one "
                                        "with coarser partitions, or with none and clustered instead (Delta 3.1 "
                                        "or later), then switch to it. The copy starts without history."),
            .fix = std::move(copy)};
}

std::optional<Verdict> checkPartitions(const CheckedTable& table, const Limits& limits) {
    const std::vector<std::string>& columns = table.summary.schema.partitionColumns;
    if (columns.empty())
        return std::nullopt;
    if (!table.layout)
        return withoutManifests();
    const double partitions = real(*table.summary.partitions);
    const double median = medianPartitionBytes(*table.layout);
    const bool tiny = median < limits[tinyPartitionBytes];
    const bool tooMany = partitions > limits[mostPartitions];
    double limit = tiny && !tooMany ? limits[tinyPartitionsToWarn] : limits[mostPartitions];
    for (const double step : {50'000.0, 100'000.0})
        if (tooMany && partitions > step)
            limit = std::max(limit, step);
    TableRemedy remedy = table.summary.iceberg ? coarsenIceberg(table) : coarsenDelta(table);
    return Verdict{
        .result = resultOf(tooMany || (tiny && partitions >= limits[tinyPartitionsToFail]),
                           tiny && partitions >= limits[tinyPartitionsToWarn]),
        .message = Message::sentences({Message::tr("Partitions by %1: %2, with a median size of %3.")
                                           .names(NameKind::Column, columns)
                                           .count(partitions)
                                           .bytes(median),
                                       tooMany ? Message::tr("That is more than %1.").count(limit) : Message()}),
        .advice = std::move(remedy.advice),
        .fix = std::move(remedy.fix),
        .evidence = {.value = partitions, .limit = limit, .more = {{"median_partition_bytes", median, Unit::Bytes}}}};
}

constexpr Limit unindexedShare{"share", 0.10, Unit::Share, Text::tr("Share of files without statistics, to fail")};

/// OPTIMIZE rewrites a file only to merge it with another small one of its partition.
bool optimizeReachesAll(const Layout& layout) {
    return std::ranges::all_of(layout.partitions, [](const Partition& partition) {
        return partition.filesWithoutStatistics == 0 ||
               (partition.fileBytes.size() > 1 && real(partition.fileBytes.back()) < targetFileBytes.byDefault);
    });
}

/// A column that Delta lets the table be Z-ordered by, and if it can be, one that queries filter on.
std::optional<LeafColumn> columnToOrderBy(const CheckedTable& table) {
    std::vector<LeafColumn> leaves = table.summary.schema.leaves();
    std::erase_if(leaves, [&table](const LeafColumn& leaf) {
        return leaf.isPartition || !leaf.canHaveRange() || !table.delta().statistics.covers(leaf.physicalPath);
    });
    if (leaves.empty() || table.delta().isClustered || isWrittenByDeltaBefore(table, {2, 0}))
        return std::nullopt;
    const auto filtered = std::ranges::find_if(leaves, [&table](const LeafColumn& leaf) {
        return std::ranges::binary_search(table.workload.filteredColumns, lowered(leaf.path()));
    });
    return filtered != leaves.end() ? *filtered : leaves.front();
}

TableRemedy analyzeDelta(const CheckedTable& table) {
    const auto remedy = [](Message words, Message fix) {
        return TableRemedy{
            Message::sentences({std::move(words), Message::tr("Check that the writer collects them "
                                                              "(spark.databricks.delta.stats.collect).")}),
            std::move(fix)};
    };
    if (table.delta().onDatabricks)
        return remedy(Message::tr("Add them in place, which needs Databricks Runtime 14.3 or later."),
                      table.statement("ANALYZE TABLE %1 COMPUTE DELTA STATISTICS;"));
    if (optimizeReachesAll(*table.layout) && !isWrittenByDeltaBefore(table, {1, 2}))
        return remedy(Message::tr("These files are small, so compact them, which writes their statistics too."),
                      table.statement("OPTIMIZE %1;"));
    if (const std::optional<LeafColumn> column = columnToOrderBy(table))
        return remedy(Message::tr("Outside Databricks, a file gets them only when it is written again. Z-ordering "
                                  "does that to the whole table: order it by the column that queries filter most."),
                      table.statement("OPTIMIZE %1 ZORDER BY (%2);").message(columnName(column->names)));
    return remedy(Message::tr("Outside Databricks, a file gets them only when it is written again, and OPTIMIZE would "
                              "leave some of these alone. Rewrite the data that queries read most."),
                  {});
}

std::optional<Verdict> checkMissingStatistics(const CheckedTable& table, const Limits& limits) {
    if (!table.layout)
        return withoutManifests();
    const TableSummary& totals = table.summary;
    const std::int64_t lacking = table.layout->filesWithoutStatistics();
    const double share = shareOf(lacking, *totals.files);
    TableRemedy remedy = totals.iceberg ? collectIcebergBounds(table) : analyzeDelta(table);
    return Verdict{
        .result = resultOf(lacking > 0 && share >= limits[unindexedShare], lacking > 0),
        .message = lacking > 0 ? Message::tr("Files without statistics, which no query can skip: %1 of %2.")
                                     .count(lacking)
                                     .count(*totals.files)
                               : Message::tr("Every file has statistics."),
        .advice = std::move(remedy.advice),
        .fix = std::move(remedy.fix),
        .evidence = {
            .value = share, .limit = limits[unindexedShare], .unit = Unit::Share, .more = {{"files", real(lacking)}}}};
}

constexpr Limit longTextShare{"long-text-share", 0.5, Unit::Share,
                              Text::tr("Share of files in which a string is long")};

struct ColumnFindings {
    std::vector<std::string> late;     ///< could be skipped on, but come after the indexed columns
    std::vector<std::string> longText; ///< indexed, to little use
    std::vector<std::string> filtered; ///< filtered on, without statistics
    std::vector<Message> suggested;
    bool listIsRefused = false;
};

ColumnFindings findColumns(const CheckedTable& table, const Limits& limits, std::int64_t indexed, bool chosen) {
    const TableSummary& totals = table.summary;
    const std::int64_t withStatistics = *totals.files - table.layout->filesWithoutStatistics();
    ColumnFindings found;
    std::int64_t position = 0;
    for (const LeafColumn& leaf : table.summary.schema.leaves()) {
        if (leaf.isPartition)
            continue;
        const ColumnCoverage coverage = table.layout->coverageOf(leaf.physicalPath);
        const bool isIndexed = indexed < 0 || position++ < indexed;
        const bool isLate = !chosen && !isIndexed && (leaf.isNumber() || leaf.isTime()) && coverage.withMinimum == 0;
        const bool isLong = !chosen && isIndexed && leaf.type == "string" && coverage.withLongText > 0 &&
                            shareOf(coverage.withLongText, withStatistics) >= limits[longTextShare];
        const bool canHaveRange = leaf.canHaveRange();
        const bool clusters = std::ranges::count(table.summary.schema.clusteringColumns, leaf.path()) > 0;
        const bool isFiltered = std::ranges::binary_search(table.workload.filteredColumns, lowered(leaf.path()));
        const bool isMissed =
            isFiltered && canHaveRange && *totals.files > 0 && coverage.withMinimum + coverage.withNullCount == 0;
        if (isLate)
            found.late.push_back(leaf.path());
        if (isLong)
            found.longText.push_back(leaf.path());
        if (isMissed)
            found.filtered.push_back(leaf.path());
        // The list goes inside a string literal, and Delta refuses one that leaves out a clustering column.
        const bool isUseful =
            clusters || isLate || isFiltered || (!isLong && (coverage.withMinimum > 0 || (isIndexed && !chosen)));
        if (isUseful && canHaveRange && leaf.path().find_first_of("'\\") == std::string::npos)
            found.suggested.push_back(columnName(leaf.names));
        else
            found.listIsRefused = found.listIsRefused || clusters;
    }
    // A checkpoint may have dropped the commit that named the clustering columns.
    found.listIsRefused |= table.delta().isClustered && table.summary.schema.clusteringColumns.empty();
    return found;
}

Message columnsSentence(Message sentence, std::vector<std::string> columns) {
    constexpr std::size_t shown = 8;
    if (columns.empty())
        return {};
    const std::size_t hidden = columns.size() - std::min(columns.size(), shown);
    columns.resize(columns.size() - hidden);
    Message list =
        (hidden > 0 ? Message::tr("%1 and %2 more") : Message::verbatim("%1")).names(NameKind::Column, columns);
    return std::move(sentence).message(std::move(list).count(hidden));
}

std::optional<Verdict> checkStatisticsColumns(const CheckedTable& table, const Limits& limits) {
    const std::int64_t indexed = table.delta().statistics.leadingColumns;
    const bool chosen = table.delta().statistics.isChosen;
    ColumnFindings found = findColumns(table, limits, indexed, chosen);
    Message message = Message::sentences(
        {columnsSentence(Message::tr("Queries filter on columns that have no statistics: %1."), found.filtered),
         columnsSentence(Message::tr("Only the first %1 columns get statistics, which leaves out %2.").count(indexed),
                         found.late),
         columnsSentence(Message::tr("Long strings get statistics that are costly and seldom help: %1."),
                         found.longText)});
    if (message.empty())
        message = chosen ? Message::tr("The table chooses which columns get statistics.")
                         : Message::tr("No number or date is left without statistics, and no long string has them.");
    return Verdict{
        .result = resultOf(!found.filtered.empty() || (!found.late.empty() && !found.longText.empty()),
                           !found.late.empty() || !found.longText.empty()),
        .message = std::move(message),
        .advice = Message::tr(
            "Name the columns that get statistics, keeping those that queries filter on. Existing files keep "
            "their old statistics until they are rewritten."),
        .fix = found.suggested.empty() || found.listIsRefused
                   ? Message()
                   : table.setProperties(Message::verbatim("'delta.dataSkippingStatsColumns' = '%1'")
                                             .message(Message::list(std::move(found.suggested)))),
        .evidence = {.more = {{"columns_left_out", real(found.late.size())},
                              {"long_string_columns", real(found.longText.size())},
                              {"filtered_columns_without_statistics", real(found.filtered.size())}}}};
}

} // namespace

std::vector<TableCheck> layoutChecks() {
    std::vector<TableCheck> checks{
        {{.id = "delta-small-files",
          .title = Text::tr("Small files"),
          .description =
              Text::tr("Counts the files that compaction would save, partition by partition. It warns when they are "
                       "many, and fails when they are also a large share of the table."),
          .advice = Text::tr("Run OPTIMIZE, and turn on optimized writes and auto compaction."),
          .limits = {smallFileBytes, targetFileBytes, excessFiles, excessShare},
          .role = {.explains = {Symptom::SmallFiles}, .evidence = EvidenceView::TableFiles, .stake = Stake::Scans}},
         checkSmallFiles},
        {{.id = "delta-too-many-partitions",
          .title = Text::tr("Too many partitions"),
          .description =
              Text::tr("Warns, then fails, as the number of partitions grows while the median one is tiny. It also "
                       "fails for a very large number of any size."),
          .advice = Text::tr("Partition more coarsely, or cluster the table instead."),
          .limits = {tinyPartitionBytes, tinyPartitionsToWarn, tinyPartitionsToFail, mostPartitions},
          .role = {.evidence = EvidenceView::TableFiles, .stake = Stake::Scans}},
         checkPartitions},
        {{.id = "delta-missing-statistics",
          .title = Text::tr("Files without statistics"),
          .description =
              Text::tr("Warns if any live file has no statistics, and fails if a large share has none. Queries cannot "
                       "skip such files."),
          .advice = Text::tr("Rewrite the files or recompute their statistics, and let the writer collect them."),
          .limits = {unindexedShare},
          .role = {.evidence = EvidenceView::TableSchema, .stake = Stake::Scans}},
         checkMissingStatistics},
        {{.id = "delta-statistics-columns",
          .title = Text::tr("Statistics on the wrong columns"),
          .description =
              Text::tr("Warns if numbers or dates come after the columns that get statistics, or if long strings are "
                       "among those. It fails for both, or if a query filters on a column without statistics."),
          .advice = Text::tr("List the useful columns in delta.dataSkippingStatsColumns."),
          .limits = {longTextShare},
          .role = {.evidence = EvidenceView::TableSchema}},
         checkStatisticsColumns},
    };
    const auto addForIceberg = [&checks](decltype(TableCheck::evaluate) evaluate, std::string_view id, Text advice) {
        CheckInfo info = std::ranges::find(checks, evaluate, &TableCheck::evaluate)->info;
        info.id = id;
        info.advice = advice;
        checks.push_back({std::move(info), evaluate, TableFormat::Iceberg});
    };
    addForIceberg(checkSmallFiles, "iceberg-small-files", Text::tr("Compact the data files, and schedule that."));
    addForIceberg(checkPartitions, "iceberg-too-many-partitions",
                  Text::tr("Change to a coarser partition spec, and rewrite the data files."));
    addForIceberg(checkMissingStatistics, "iceberg-missing-statistics",
                  Text::tr("Let writers collect column bounds, and rewrite the data files."));
    return checks;
}

} // namespace plumbline::tablechecks
