#include "core/checks/plan/PlanCheck.h"

#include <algorithm>
#include <cmath>

namespace plumbline::querychecks {
namespace {

constexpr Limit scannedFiles{"files", 1000, Unit::Count, Text::tr("Impala: files")};
constexpr Limit writtenFiles{"files", 100, Unit::Count, Text::tr("Impala: files")};
constexpr Limit meanFileBytes{"mean-bytes", 8 * megabyte, Unit::Bytes, Text::tr("Impala: smallest mean file size")};
constexpr Limit sparkFiles{"spark-files", 100, Unit::Count, Text::tr("Spark: most files")};
constexpr Limit sparkFileBytes{"spark-mean-bytes", 3 * megabyte, Unit::Bytes,
                               Text::tr("Spark: smallest mean file size")};
constexpr Limit unprunedRows{"rows", 8e6, Unit::Count, Text::tr("Impala: rows read")};
constexpr Limit sparkUnprunedRows{"spark-rows", 1e6, Unit::Count, Text::tr("Spark: rows read")};
constexpr Limit droppedShare{"dropped-share", 0.9, Unit::Share, Text::tr("Share of rows dropped")};

/// The files that an operator read or wrote, against what its engine's limits allow.
struct FileSet {
    double files = 0;
    double bytes = 0;
    double limitBytes = 0;
    bool tooSmall = false;

    [[nodiscard]] double meanBytes() const { return shareOf(bytes, files); }
    [[nodiscard]] double wantedFiles() const { return std::max(std::ceil(bytes / (128 * megabyte)), 1.0); }
    /// The share of the work that is saved with so many files. Spark itself reckons a file as 4 MB more to read.
    [[nodiscard]] double savedShare(double filesAfter) const {
        constexpr double openBytes = 4 * megabyte;
        return std::max(1 - shareOf(bytes + filesAfter * openBytes, bytes + files * openBytes), 0.0);
    }
    /// Even in an object store a file takes no longer than this to open or to close. The rest is other work.
    [[nodiscard]] double mostSavedMs() const { return files * 250; }
};

FileSet fileSetOf(double files, double bytes, const Limit& impalaFiles, const QueryFacts& facts, const Limits& limits) {
    FileSet set{files, bytes, limits[facts.plan.impala ? meanFileBytes : sparkFileBytes]};
    const bool many = facts.plan.impala ? files >= limits[impalaFiles] : files > limits[sparkFiles];
    set.tooSmall = many && set.meanBytes() < set.limitBytes;
    return set;
}

Gain gainOfCompacting(const Operator& scan, const FileSet& set, const QueryFacts& facts) {
    Gain gain(facts);
    if (facts.plan.impala) {
        const Amount openMs = scan.metrics.sum(OperatorMetric::OpenFileTime);
        return gain.ofWallTime(openMs ? std::min(Amount(scan.metrics.perInstance(*openMs)), scanningMs(scan, 1))
                                      : openMs);
    }
    const Amount partitions = scan.metrics.sum(OperatorMetric::PartitionsRead);
    const double share = set.savedShare(advice::hasManyFilesEachPartition(set.files, partitions)
                                            ? std::max(set.wantedFiles(), partitions.value_or(1))
                                            : set.wantedFiles());
    gain.ofOperator(scan, share, set.mostSavedMs());
    return gain.ms() ? gain.ofWallTime(partOf(scan.metrics.sum(OperatorMetric::ListingTime), share)) : gain;
}

Outcome smallFiles(const QueryFacts& facts, const Limits& limits) {
    const auto judge = [&](const Operator& node) -> Outcome {
        const Amount files = node.metrics.sum(OperatorMetric::FilesRead);
        const Amount bytes = node.metrics.sum(OperatorMetric::FileBytes);
        if (!files || !bytes)
            return lackingFigure("files=", files ? "size of files read" : "number of files read", node, facts);
        const FileSet set = fileSetOf(*files, *bytes, scannedFiles, facts, limits);
        Verdict verdict{.message = (*files > 1 ? Message::tr("%1 read %3 files with a mean size of %2.")
                                               : Message::tr("Files that %1 read: %3, of %2."))
                                       .message(labelOf(node, facts))
                                       .bytes(set.meanBytes())
                                       .count(*files),
                        .evidence = evidenceOf(set.meanBytes(), set.limitBytes, Unit::Bytes,
                                               facts.plan.impala ? "TotalRawHdfsOpenFileTime" : "")};
        cite(verdict.evidence, "files", files, Unit::Count);
        if (set.tooSmall)
            facts.adviser().compactFiles(node, set.wantedFiles()).applyTo(verdict);
        return gradedByEngine(std::move(verdict), set.tooSmall, gainOfCompacting(node, set, facts), facts, limits);
    };
    Outcome worst = worstFileScan(facts, judge, Worse::Lower);
    // Spark's plan gives no folder for an Iceberg table, but newer releases count the files of its scan.
    const auto judgeIceberg = [&judge](const Operator& node) -> Outcome {
        const bool isCounted = node.scan.layout == FileLayout::Iceberg && node.metrics.sum(OperatorMetric::FilesRead);
        return isCounted && !node.scansFiles() ? judge(node) : std::nullopt;
    };
    keepWorse(worst, worstOperator(facts, judgeIceberg, Worse::Lower), Worse::Lower);
    return worst;
}

Verdict judgeWrite(const Operator& write, const QueryFacts& facts, const Limits& limits) {
    const Amount files = write.metrics.sum(OperatorMetric::FilesWritten);
    const Amount bytes = write.metrics.sum(OperatorMetric::BytesWritten);
    if (!files || !bytes)
        return lackingFigure(files ? "BytesWritten" : "FilesCreated",
                             files ? "written output" : "number of written files", write, facts);
    const Amount partitions = write.metrics.sum(OperatorMetric::PartitionsWritten);
    const FileSet set = fileSetOf(*files, *bytes, writtenFiles, facts, limits);
    Verdict verdict{
        .message = (*files > 1 ? Message::tr("%1 wrote %3 files with a mean size of %2.")
                               : Message::tr("Files that %1 wrote: %3, of %2."))
                       .message(labelOf(write, facts))
                       .bytes(set.meanBytes())
                       .count(*files),
        .evidence = evidenceOf(set.meanBytes(), set.limitBytes, Unit::Bytes, facts.plan.impala ? "FilesCreated" : "")};
    blameTable(verdict.evidence, write);
    cite(verdict.evidence, "bytes_written", bytes, Unit::Bytes);
    cite(verdict.evidence, "files", files, Unit::Count);
    cite(verdict.evidence, "partitions", partitions, Unit::Count);
    if (set.tooSmall)
        facts.adviser().writeLargerFiles(write, set.wantedFiles()).applyTo(verdict);
    const double share = set.savedShare(advice::hasManyFilesEachPartition(*files, partitions)
                                            ? std::max(set.wantedFiles(), partitions.value_or(1))
                                            : set.wantedFiles());
    Gain gain(facts);
    gain.ofOperator(write, share, set.mostSavedMs())
        .ofWallTime(partOf(write.metrics.sum(OperatorMetric::CommitTime), share))
        .ofWallTime(facts.impala.times.metastoreUpdateMs);
    return gradedByEngine(std::move(verdict), set.tooSmall, gain, facts, limits);
}

Outcome smallInsertFiles(const QueryFacts& facts, const Limits& limits) {
    if (facts.plan.impala)
        return judgeSink(facts, Storage::Files, [&](const Operator& sink) { return judgeWrite(sink, facts, limits); });
    const auto judge = [&](const Operator& node) -> Outcome {
        const bool writesFiles = !node.location.empty() || node.metrics.sum(OperatorMetric::FilesWritten);
        return node.kind == OperatorKind::Write && writesFiles ? Outcome(judgeWrite(node, facts, limits))
                                                               : std::nullopt;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

/// The scan and the operators above it, up to the one that applies its filters. Impala's and Photon's scans do that
/// themselves.
std::vector<const Operator*> pathToFilter(const Operator& scan, const QueryFacts& facts) {
    std::vector<const Operator*> path{&scan};
    if (facts.plan.impala)
        return path;
    const Operator* above = facts.index.reader(scan);
    for (; above && above->kind == OperatorKind::Project && path.size() < 4; above = facts.index.reader(*above))
        path.push_back(above);
    if (!above || above->kind != OperatorKind::Filter)
        return {&scan};
    path.push_back(above);
    return path;
}

Message pruningAdvice(const Operator& scan, const QueryFacts& facts) {
    const ScanFacts& read = scan.scan;
    if (read.partitionColumns.empty())
        return Message::tr(
                   "Filter %1 on its partition columns, or partition it by the columns that queries filter on most.")
            .message(dataOf(scan, facts));
    return Message::tr(
               "%1 is partitioned by %2, which the filter does not use. If the rows that you want lie in known "
               "partitions, add a condition on %2 itself. If not, sort the table's files by the filtered columns.")
        .message(dataOf(scan, facts))
        .names(NameKind::Column, read.partitionColumns);
}

Outcome judgePruning(const Operator& scan, const QueryFacts& facts, const Limits& limits) {
    const Amount partitions = scan.metrics.sum(OperatorMetric::PartitionsRead);
    if (facts.plan.spark && (partitions < 2 || scan.scan.filters.empty()))
        return std::nullopt;
    const std::vector<const Operator*> path = pathToFilter(scan, facts);
    Amount read = scan.metrics.sum(OperatorMetric::RowsRead);
    read = read || facts.plan.impala ? read : scan.rows;
    const Amount kept = path.back()->rows;
    if (!read || !kept)
        return lackingFigure(read ? "RowsReturned" : "RowsRead", "number of output rows", scan, facts);
    const double dropped = shareOf(std::max(*read - *kept, 0.0), *read);
    Verdict verdict{.message = Message::tr("%1 read %2 rows, and its filters dropped %3 of them.")
                                   .message(labelOf(scan, facts))
                                   .count(*read)
                                   .share(dropped),
                    .advice = pruningAdvice(scan, facts),
                    .evidence =
                        evidenceOf(dropped, limits[droppedShare], Unit::Share, facts.plan.impala ? "RowsRead" : "")};
    cite(verdict.evidence, "rows_read", read, Unit::Count);
    cite(verdict.evidence, "rows_returned", kept, Unit::Count);
    const bool dropsMost =
        dropped >= limits[droppedShare] && *read >= limits[facts.plan.impala ? unprunedRows : sparkUnprunedRows];
    if (facts.plan.impala)
        return gradedOnce(std::move(verdict), dropsMost, scanningMs(scan, dropped));
    const bool readsAll = scan.scan.partitionFilters.empty();
    if (readsAll)
        addRemark(verdict, Message::tr("It has no partition filter, so it read all %1 partitions to find %2.")
                               .count(*partitions)
                               .name(NameKind::Sql, scan.scan.filters));
    Gain gain(facts);
    for (const Operator* node : path)
        gain.ofOperator(*node, std::min(dropped, 1 - 1 / *partitions));
    return gradedCause(std::move(verdict), dropsMost && readsAll, gain, facts, limits);
}

Outcome insufficientPartitioning(const QueryFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const Operator& scan) {
        return facts.spark.lacksMetrics ? Outcome(Verdict{}) : judgePruning(scan, facts, limits);
    });
}

} // namespace

std::vector<QueryCheck> fileChecks() {
    using enum Symptom;
    return {
        {{.id = "small-files",
          .title = Text::tr("Small files"),
          .description =
              Text::tr("Warns when a scan covers many small files, and fails if opening them took much of the "
                       "query's time. A Spark query passes if that took little."),
          .advice = Text::tr("Compact the table, or partition it more coarsely."),
          .impact = Text::tr("Impala: an instance's time to open files. Spark: the share of the scan's time, and of "
                             "listing, that fewer files would save if a file costs as much as 4 MB of data."),
          .limits = limitsOfBothEngines({scannedFiles, meanFileBytes, sparkFiles, sparkFileBytes}),
          .role = {.shows = Symptom::SmallFiles, .explains = {SlowOperator, ManyTasks, TaskWait}}},
         smallFiles,
         true},
        {{.id = "small-insert-files",
          .title = Text::tr("Small files written"),
          .description =
              Text::tr("Warns when a query wrote many small files, and fails if that took much of its time. A "
                       "Spark query passes if that took little."),
          .advice = Text::tr("Have one task or host write each partition, or write fewer partitions."),
          .impact = Text::tr("Impala: the time to update the metastore. Spark: the share of the time to write and to "
                             "commit that fewer files would save."),
          .limits = limitsOfBothEngines({writtenFiles, meanFileBytes, sparkFiles, sparkFileBytes}),
          .role = {.explains = {SlowOperator, ManyTasks, TaskWait}}},
         smallInsertFiles,
         true},
        {{.id = "insufficient-partitioning",
          .title = Text::tr("Insufficient partitioning"),
          .description =
              Text::tr("Fails when a scan read many rows and its filters dropped nearly all of them. A Spark "
                       "scan must also have read every partition, and is graded by the time that this took."),
          .advice = Text::tr("Filter on partition columns, or partition by the columns that queries filter on most."),
          .impact = Text::tr("The time to scan and to filter, in proportion to the rows dropped."),
          .limits = cause::limitsWith({unprunedRows, droppedShare, sparkUnprunedRows}),
          .role = {.explains = {SlowOperator, TaskWait}}},
         insufficientPartitioning},
    };
}

} // namespace plumbline::querychecks
