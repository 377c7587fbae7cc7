#include "core/checks/query/QueryCheck.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit readSkewFactor{"factor", 2, Unit::Factor, Text::tr("Busiest host against the others' mean")};
constexpr Limit readSkewBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes more than the others' mean")};
constexpr Limit unprunedRows{"rows", 8e6, Unit::Count, Text::tr("Rows read")};
constexpr Limit droppedShare{"dropped-share", 0.9, Unit::Share, Text::tr("Share of rows dropped")};
constexpr Limit columnsRead{"columns", 15, Unit::Count, Text::tr("Columns read")};
constexpr Limit scanRate{"rows-per-second", 1e6, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit remoteShare{"share", 0.2, Unit::Share, Text::tr("Share read from other hosts")};
constexpr Limit remoteBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes read from other hosts")};
constexpr Limit scannedFiles{"files", 1000, Unit::Count, Text::tr("Files")};
constexpr Limit scannedFileBytes{"mean-bytes", 8 * megabyte, Unit::Bytes, Text::tr("Smallest mean file size")};
constexpr Limit filterWaitMs{"wait-ms", secondMs, Unit::Millis, Text::tr("Wait")};
constexpr Limit filterWaitShare{"share", 0.2, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit filteredRows{"rows", 1e6, Unit::Count, Text::tr("Rows filtered")};
constexpr Limit rejectedShare{"rejected-share", 0.1, Unit::Share, Text::tr("Lowest share of rows rejected")};

Outcome worstFileScan(const ProfileFacts& facts, const std::function<Outcome(const OperatorFacts&)>& judge,
                      Worse direction = Worse::Higher) {
    return worstOperator(
        facts,
        [&](const OperatorFacts& node) { return node.kind == OperatorKind::FileScan ? judge(node) : std::nullopt; },
        direction);
}

/// `share` of one instance's time in the scan, less its wait for runtime filters.
Amount scanningMs(const OperatorFacts& node, double share) {
    if (!node.ownMs)
        return std::nullopt;
    return share * node.counters.perInstance(std::max(*node.ownMs - node.scan.filterWaitMs.value_or(0), 0.0));
}

Outcome bytesReadSkew(const ProfileFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const OperatorFacts& node) -> Outcome {
        if (node.hosts.value_or(node.counters.instances) < 2)
            return std::nullopt;
        if (!node.scan.busiestHostBytes)
            return unknownAs(
                Message::tr("The profile does not give the bytes that each host read for %1.").message(labelOf(node)));
        const double most = *node.scan.busiestHostBytes;
        const double others = node.scan.otherHostsMeanBytes.value_or(0);
        Verdict verdict{
            .message = Message::tr("For %1, %2 read %3 and the other hosts %4 on average.")
                           .message(labelOf(node))
                           .name(NameKind::Host, node.scan.busiestHost)
                           .bytes(most)
                           .bytes(others),
            .fix = Message::verbatim("SET SCHEDULE_RANDOM_REPLICA=true;"),
            .evidence = evidenceOf(most / std::max(others, 1.0), limits[readSkewFactor], Unit::Factor, "BytesRead")};
        verdict.evidence.host = node.scan.busiestHost;
        cite(verdict.evidence, "host_bytes", most, Unit::Bytes);
        cite(verdict.evidence, "other_hosts_mean_bytes", others, Unit::Bytes);
        const Amount faultMs = node.longestMs && node.meanMs ? Amount(*node.longestMs - *node.meanMs) : std::nullopt;
        verdict = gradedOnce(std::move(verdict), most > limits[readSkewFactor] * others, faultMs);
        if (verdict.result == Result::Fail && !limits.strict && most - others < limits[readSkewBytes])
            verdict.result = Result::Warn;
        return verdict;
    });
}

Outcome insufficientPartitioning(const ProfileFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const OperatorFacts& node) -> Outcome {
        const Amount read = node.counters.sum(Metric::RowsRead);
        const Amount returned = node.counters.sum(Metric::RowsReturned);
        if (!read || !returned)
            return lacking(read ? "RowsReturned" : "RowsRead", node);
        const double dropped = shareOf(std::max(*read - *returned, 0.0), *read);
        Verdict verdict{
            .message = Message::tr("%1 read %2 rows, and its filters dropped %3 of them.")
                           .message(labelOf(node))
                           .count(*read)
                           .share(dropped),
            .advice =
                Message::tr(
                    "Filter %1 on its partition columns, or partition it by the columns that queries filter on most.")
                    .message(labelOf(node)),
            .evidence = evidenceOf(dropped, limits[droppedShare], Unit::Share, "RowsRead")};
        cite(verdict.evidence, "rows_read", read, Unit::Count);
        cite(verdict.evidence, "rows_returned", returned, Unit::Count);
        return gradedOnce(std::move(verdict), *read >= limits[unprunedRows] && dropped >= limits[droppedShare],
                          scanningMs(node, dropped));
    });
}

Outcome manyColumns(const ProfileFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const OperatorFacts& node) -> Outcome {
        if (node.scan.parquet == false)
            return std::nullopt;
        const Amount columns = node.counters.largest(Metric::NumColumns);
        if (!columns)
            return lacking("NumColumns", node);
        const double limit = limits[columnsRead];
        return gradedOnce({.message = Message::tr("Columns that %1 read: %2.").message(labelOf(node)).count(*columns),
                           .evidence = evidenceOf(*columns, limit, Unit::Count, "NumColumns")},
                          *columns > limit, scanningMs(node, shareOf(*columns - limit, *columns)));
    });
}

Outcome slowScan(const ProfileFacts& facts, const Limits& limits) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        const Amount rows = node.counters.sum(Metric::RowsRead);
        if (rows == 0)
            return std::nullopt;
        if (!rows || !node.ownMs)
            return lacking(rows ? "TotalTime" : "RowsRead", node);
        const double ms = std::max(*node.ownMs - node.scan.filterWaitMs.value_or(0), 0.0);
        Verdict verdict = rateVerdict(node, *rows, ms, "RowsRead", limits[scanRate], facts, limits);
        if (isFlagged(verdict.result) && node.scan.expectsFilters && !node.scan.filterWaitMs &&
            node.slowestHost.empty())
            return lacking("Runtime filters", node); // aggregated JSON drops the wait, which may be all of the time
        cite(verdict.evidence, "io_wait_ms", node.counters.sum(Metric::ScannerIoWaitTime), Unit::Millis);
        cite(verdict.evidence, "open_file_ms", node.counters.sum(Metric::TotalRawHdfsOpenFileTime), Unit::Millis);
        cite(verdict.evidence, "filter_wait_ms", node.scan.filterWaitMs, Unit::Millis);
        if (!node.scan.inHdfs)
            verdict.advice = Message::tr("Slow scans are a known limit of S3 and other object stores. Use larger "
                                         "files, and turn on the data cache.");
        else if (node.counters.sum(Metric::TotalRawHdfsOpenFileTime) > ms / 2)
            verdict.advice =
                Message::tr("Opening files took long. Check the NameNode's load, and compact small files.");
        else if (node.counters.sum(Metric::ScannerIoWaitTime) > ms / 2)
            verdict.advice = Message::tr("The scan mostly waited for reads. Check the hosts' disks and their load.");
        return verdict;
    };
    return worstFileScan(facts, judge, Worse::Lower);
}

Outcome remoteReads(const ProfileFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const OperatorFacts& node) -> Outcome {
        if (!node.scan.inHdfs)
            return std::nullopt;
        const Amount read = node.counters.sum(Metric::BytesRead);
        const Amount local = node.counters.sum(Metric::BytesReadLocal);
        if (!read || !local)
            return lacking(read ? "BytesReadLocal" : "BytesRead", node);
        const double remote = std::max(*read - *local, 0.0);
        const double share = shareOf(remote, *read);
        const Amount unexpected = node.counters.sum(Metric::BytesReadRemoteUnexpected);
        Verdict verdict{
            .message =
                Message::tr("%1 read %2 of its %3 from other hosts.").message(labelOf(node)).bytes(remote).bytes(*read),
            .evidence = evidenceOf(share, limits[remoteShare], Unit::Share, "BytesReadLocal")};
        cite(verdict.evidence, "remote_bytes", remote, Unit::Bytes);
        cite(verdict.evidence, "unexpected_remote_bytes", unexpected, Unit::Bytes);
        if (unexpected > remote / 2 && !node.scan.table.empty()) {
            verdict.advice = Message::tr("Blocks have moved since Impala loaded their locations. Load them again.");
            verdict.fix = statementsFor("INVALIDATE METADATA %1;", {node.scan.table});
        }
        return gradedFurther(std::move(verdict), share >= limits[remoteShare] && remote >= limits[remoteBytes],
                             scanningMs(node, share), facts, limits);
    });
}

Outcome smallFiles(const ProfileFacts& facts, const Limits& limits) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        if (!node.scan.files || !node.scan.plannedBytes)
            return lacking("files=", node);
        const double mean = shareOf(*node.scan.plannedBytes, *node.scan.files);
        Verdict verdict{.message = Message::tr("The files of %1 have a mean size of %2 (files: %3).")
                                       .message(labelOf(node))
                                       .bytes(mean)
                                       .count(*node.scan.files),
                        .evidence =
                            evidenceOf(mean, limits[scannedFileBytes], Unit::Bytes, "TotalRawHdfsOpenFileTime")};
        cite(verdict.evidence, "files", node.scan.files, Unit::Count);
        Amount faultMs = node.counters.sum(Metric::TotalRawHdfsOpenFileTime);
        if (faultMs)
            faultMs = std::min(Amount(node.counters.perInstance(*faultMs)), scanningMs(node, 1));
        return gradedFurther(std::move(verdict),
                             *node.scan.files >= limits[scannedFiles] && mean < limits[scannedFileBytes], faultMs,
                             facts, limits);
    };
    return worstFileScan(facts, judge, Worse::Lower);
}

Outcome filterWait(const ProfileFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const OperatorFacts& node) -> Outcome {
        const Amount wait = node.scan.longestFilterWaitMs;
        if (!wait && !node.scan.expectsFilters)
            return std::nullopt;
        if (!wait || !facts.times.durationMs)
            return lacking(wait ? "End Time" : "Runtime filters", node);
        const double share = shareOf(*wait, *facts.times.durationMs);
        Verdict verdict{.message =
                            Message::tr("%1 waited %2 for runtime filters.").message(labelOf(node)).millis(*wait),
                        .evidence = evidenceOf(share, limits[filterWaitShare], Unit::Share, "Runtime filters")};
        if (node.scan.filtersMissed)
            verdict.advice = Message::tr("Not all of them arrived, so the wait was wasted. Lower "
                                         "RUNTIME_FILTER_WAIT_TIME_MS, or raise it until they do.");
        return gradedFurther(std::move(verdict), share >= limits[filterWaitShare] && *wait >= limits[filterWaitMs],
                             wait, facts, limits);
    });
}

Outcome ineffectiveFilter(const ProfileFacts& facts, const Limits& limits) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        const Amount wait = node.scan.longestFilterWaitMs;
        if (node.kind != OperatorKind::FileScan || (node.scan.filters.empty() && !node.scan.expectsFilters))
            return std::nullopt;
        if (node.scan.filters.empty() || !wait)
            return lacking(wait ? "Rows processed" : "Runtime filters", node);
        Outcome worst;
        for (const impala::FilterFacts& filter : node.scan.filters) {
            const double share = shareOf(filter.rowsRejected, filter.rowsProcessed);
            Verdict verdict{.message = Message::tr("Runtime filter %1 rejected %2 of %3 rows in %4, which waited %5.")
                                           .plain(filter.id)
                                           .share(share)
                                           .count(filter.rowsProcessed)
                                           .message(labelOf(node))
                                           .millis(*wait),
                            .evidence = evidenceOf(share, limits[rejectedShare], Unit::Share, "Rows rejected")};
            cite(verdict.evidence, "false_positive_share", filter.falsePositiveShare, Unit::Share);
            if (filter.rowsProcessed == 0)
                verdict.evidence.value.reset();
            constexpr double overfull = 0.5;
            if (filter.falsePositiveShare > overfull)
                verdict.advice = Message::tr("The filter is too small for its keys. Raise RUNTIME_FILTER_MAX_SIZE.");
            const bool past = share < limits[rejectedShare] && filter.rowsProcessed >= limits[filteredRows] &&
                              filter.filesRejected == 0 && *wait >= limits[filterWaitMs];
            keepWorse(worst, gradedFurther(std::move(verdict), past, wait, facts, limits), Worse::Lower);
        }
        return worst;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

std::vector<QueryCheck> furtherScanChecks() {
    constexpr Text waitImpact = Text::tr("The longest wait of any of the scan's instances.");
    return {
        {{"remote-reads",
          Text::tr("Remote reads"),
          Text::tr("Warns when a scan of HDFS read much of its data from other hosts, and fails if that took much of "
                   "the query's time."),
          Text::tr("Run Impala on the hosts that hold the data, or turn on the data cache."),
          Text::tr("The scan's time, in proportion to the bytes read remotely."),
          {remoteShare, remoteBytes, failMs, failShare}},
         remoteReads,
         true},
        {{"small-files",
          Text::tr("Small files"),
          Text::tr(
              "Warns when a scan covers many small files, and fails if opening them took much of the query's time."),
          Text::tr("Compact the table with INSERT OVERWRITE, or partition it more coarsely. Aim for files of 256 MB."),
          Text::tr("An instance's time to open files, up to the scan's own time."),
          {scannedFiles, scannedFileBytes, failMs, failShare}},
         smallFiles,
         true},
        {{"runtime-filter-wait",
          Text::tr("Runtime filter wait"),
          Text::tr("Fails when a scan waited for runtime filters for much of the query's time."),
          Text::tr("Speed up the right side of the join that makes the filter, or lower RUNTIME_FILTER_WAIT_TIME_MS."),
          waitImpact,
          {filterWaitShare, filterWaitMs, failMs, failShare}},
         filterWait,
         true},
        {{"runtime-filter-ineffective",
          Text::tr("Ineffective runtime filter"),
          Text::tr("Warns when a scan waited for a filter that rejected few rows and no files, and fails if the wait "
                   "was much of the query's time."),
          Text::tr("The join drops few rows, so its filter is not worth the wait. Lower RUNTIME_FILTER_WAIT_TIME_MS "
                   "for this query."),
          waitImpact,
          {rejectedShare, filteredRows, filterWaitMs, failMs, failShare}},
         ineffectiveFilter,
         true},
    };
}

} // namespace

std::vector<QueryCheck> scanChecks() {
    std::vector<QueryCheck> checks{
        {{"bytes-read-skew",
          Text::tr("Bytes read skew"),
          Text::tr("Warns when one host read several times as much of a scan as the others, and fails if the "
                   "difference is also large."),
          Text::tr("Rebalance HDFS or split large files, and let Impala choose among replicas at random."),
          Text::tr("The scan's longest instance less its mean one."),
          {readSkewFactor, readSkewBytes}},
         bytesReadSkew},
        {{"insufficient-partitioning",
          Text::tr("Insufficient partitioning"),
          Text::tr("Fails when a scan read many rows and its filters dropped nearly all of them."),
          Text::tr("Filter on partition columns, or partition by the columns that queries filter on most."),
          Text::tr("The scan's time, in proportion to the rows dropped."),
          {unprunedRows, droppedShare}},
         insufficientPartitioning},
        {{"many-materialized-columns",
          Text::tr("Many materialized columns"),
          Text::tr("Fails when a scan of Parquet files read many columns."),
          Text::tr("Select only the columns that are needed. Each one costs reads, memory and decoding."),
          Text::tr("The scan's time, in proportion to the columns past the limit."),
          {columnsRead}},
         manyColumns},
        {{"slow-hdfs-scan",
          Text::tr("Slow HDFS scan"),
          Text::tr("Warns when a scan read few rows a second, its wait for runtime filters aside, and fails if that "
                   "cost much time."),
          Text::tr("Simplify the scan's predicates, and check the disks and the NameNode's load."),
          rateImpact,
          {scanRate, failMs, floorMs, floorRows}},
         slowScan},
    };
    std::ranges::move(furtherScanChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace plumbline::querychecks
