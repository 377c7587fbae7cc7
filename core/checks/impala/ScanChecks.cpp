#include "core/checks/plan/PlanCheck.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit readSkewFactor{"factor", 2, Unit::Factor, Text::tr("Busiest host against the others' mean")};
constexpr Limit readSkewBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes more than the others' mean")};
constexpr Limit columnsRead{"columns", 15, Unit::Count, Text::tr("Columns read")};
constexpr Limit scanRate{"rows-per-second", 1e6, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit remoteShare{"share", 0.2, Unit::Share, Text::tr("Share read from other hosts")};
constexpr Limit remoteBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes read from other hosts")};
constexpr Limit filterWaitMs{"wait-ms", secondMs, Unit::Millis, Text::tr("Wait")};
constexpr Limit filterWaitShare{"share", 0.2, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit filteredRows{"rows", 1e6, Unit::Count, Text::tr("Rows filtered")};
constexpr Limit rejectedShare{"rejected-share", 0.1, Unit::Share, Text::tr("Lowest share of rows rejected")};

Outcome bytesReadSkew(const QueryFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const Operator& node) -> Outcome {
        if (node.impala.hosts.value_or(node.metrics.instances) < 2)
            return std::nullopt;
        if (!node.impala.busiestHostBytes)
            return unknownAs(Message::tr("The profile does not give the bytes that each host read for %1.")
                                 .message(labelOf(node, facts)));
        const double most = *node.impala.busiestHostBytes;
        const double others = node.impala.otherHostsMeanBytes.value_or(0);
        Verdict verdict{
            .message = Message::tr("For %1, %2 read %3 and the other hosts %4 on average.")
                           .message(labelOf(node, facts))
                           .name(NameKind::Host, node.impala.busiestHost)
                           .bytes(most)
                           .bytes(others),
            .evidence = evidenceOf(most / std::max(others, 1.0), limits[readSkewFactor], Unit::Factor, "BytesRead")};
        facts.impalaAdviser.spreadReads(node).applyTo(verdict);
        verdict.evidence.host = node.impala.busiestHost;
        cite(verdict.evidence, "host_bytes", most, Unit::Bytes);
        cite(verdict.evidence, "other_hosts_mean_bytes", others, Unit::Bytes);
        const Amount faultMs = node.impala.longestMs && node.impala.meanMs
                                   ? Amount(*node.impala.longestMs - *node.impala.meanMs)
                                   : std::nullopt;
        verdict = gradedOnce(std::move(verdict), most > limits[readSkewFactor] * others, faultMs);
        if (verdict.result == Result::Fail && !limits.strict && most - others < limits[readSkewBytes])
            verdict.result = Result::Warn;
        return verdict;
    });
}

Outcome manyColumns(const QueryFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const Operator& node) -> Outcome {
        if (node.scan.parquet == false)
            return std::nullopt;
        const Amount columns = node.metrics.largest(OperatorMetric::ColumnsRead);
        if (!columns)
            return lacking("NumColumns", node, facts);
        const double limit = limits[columnsRead];
        return gradedOnce(
            {.message = (*columns > 1 ? Message::tr("%1 read %2 columns.") : Message::tr("Columns that %1 read: %2."))
                            .message(labelOf(node, facts))
                            .count(*columns),
             .advice = facts.impalaAdviser.readFewerColumns(),
             .evidence = evidenceOf(*columns, limit, Unit::Count, "NumColumns")},
            *columns > limit, scanningMs(node, shareOf(*columns - limit, *columns)));
    });
}

enum class ScanBound : std::uint8_t { Unknown, Storage, Cpu, Neither };

/// What a scan's threads spent their time on. All times are summed over them.
struct ScanTimes {
    Amount storageMs;
    Amount cpuMs;
    ScanBound bound = ScanBound::Unknown;
};

ScanTimes scanTimesOf(const Operator& scan, double ms) {
    // A scanner's wait includes the opening of its file. With MT_DOP there are no scanner threads, only their timers.
    ScanTimes times{
        std::max(scan.metrics.sum(OperatorMetric::IoWaitTime), scan.metrics.sum(OperatorMetric::OpenFileTime)),
        scan.metrics.sum(OperatorMetric::ScannerCpuTime)};
    if (!times.cpuMs)
        times.cpuMs = scan.metrics.sum(OperatorMetric::DecodeTime);
    if (times.storageMs > ms / 2 && times.storageMs >= times.cpuMs)
        times.bound = ScanBound::Storage;
    else if (times.cpuMs > ms / 2)
        times.bound = ScanBound::Cpu;
    else if (times.storageMs && scan.metrics.sum(OperatorMetric::ScannerCpuTime))
        times.bound = ScanBound::Neither;
    return times;
}

Message boundRemark(const ScanTimes& times) {
    switch (times.bound) {
    case ScanBound::Storage:
        return Message::tr("It was bound by storage: its threads waited %1 in all for reads.").millis(*times.storageMs);
    case ScanBound::Cpu:
        return Message::tr("It was bound by CPU: its threads computed for %1 in all.").millis(*times.cpuMs);
    case ScanBound::Neither:
        return Message::
            tr("Neither storage nor CPU explains that: its threads waited %1 in all for reads, and computed for %2.")
                .millis(*times.storageMs)
                .millis(*times.cpuMs);
    case ScanBound::Unknown: break;
    }
    return {};
}

Message fileScanAdvice(const Operator& scan, double ms, ScanBound bound, const QueryFacts& facts) {
    if (bound == ScanBound::Cpu)
        return scan.scan.parquet == false
                   ? Message::tr(
                         "Read fewer columns, and simplify any predicates of the scan. If the files are text or Avro, "
                         "store the table as Parquet, which is far cheaper to decode.")
                   : Message::tr("Read fewer columns, and simplify any predicates of the scan.");
    if (!scan.impala.inHdfs)
        return Message::sentences(
            {Message::tr("Slow scans are a known limit of S3 and other object stores. Use larger files."),
             facts.impalaAdviser.cacheRemoteData(scan)});
    if (scan.metrics.sum(OperatorMetric::OpenFileTime) > ms / 2)
        return Message::tr("Opening files took long. Check the NameNode's load, and compact small files.");
    if (bound == ScanBound::Storage)
        return Message::tr("The scan mostly waited for reads. Check the hosts' disks and their load.");
    if (bound == ScanBound::Neither)
        return Message::tr(
            "Check whether other work kept the hosts' cores busy, and whether the scan had many small files.");
    return {};
}

Message kuduScanAdvice(const Operator& scan) {
    if (scan.scan.filters.empty())
        return {};
    return Message::tr("The predicate %1 was not pushed to Kudu, which therefore sent every row. Compare a bare column "
                       "with a constant, by =, <, >, BETWEEN or IN.")
        .name(NameKind::Sql, scan.scan.filters);
}

Outcome slowScan(const QueryFacts& facts, const Limits& limits, Storage storage) {
    const auto judge = [&](const Operator& node) -> Outcome {
        const Amount rows = node.metrics.sum(OperatorMetric::RowsRead);
        if (node.kind != OperatorKind::Scan || node.scan.storage != storage || rows == 0)
            return std::nullopt;
        if (!rows || !node.impala.ownMs)
            return lacking(rows ? "TotalTime" : "RowsRead", node, facts);
        const double ms = std::max(*node.impala.ownMs - node.impala.filterWaitMs.value_or(0), 0.0);
        Verdict verdict = rateVerdict(node, *rows, ms, "RowsRead", limits[scanRate], facts, limits);
        if (isFlagged(verdict.result) && node.impala.expectsFilters && !node.impala.filterWaitMs &&
            node.impala.slowestHost.empty())
            return lacking("Runtime filters", node,
                           facts); // aggregated JSON drops the wait, which may be all of the time
        cite(verdict.evidence, "io_wait_ms", node.metrics.sum(OperatorMetric::IoWaitTime), Unit::Millis);
        cite(verdict.evidence, "open_file_ms", node.metrics.sum(OperatorMetric::OpenFileTime), Unit::Millis);
        cite(verdict.evidence, "filter_wait_ms", node.impala.filterWaitMs, Unit::Millis);
        const ScanTimes times = scanTimesOf(node, ms);
        cite(verdict.evidence, "cpu_ms", times.cpuMs, Unit::Millis);
        if (isFlagged(verdict.result) && times.bound != ScanBound::Unknown)
            addRemark(verdict, boundRemark(times));
        verdict.advice = storage == Storage::Kudu ? kuduScanAdvice(node) : fileScanAdvice(node, ms, times.bound, facts);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

Outcome remoteReads(const QueryFacts& facts, const Limits& limits) {
    return worstFileScan(facts, [&](const Operator& node) -> Outcome {
        if (!node.impala.inHdfs)
            return std::nullopt;
        const Amount read = node.metrics.sum(OperatorMetric::BytesRead);
        const Amount local = node.metrics.sum(OperatorMetric::LocalBytesRead);
        if (!read || !local)
            return lacking(read ? "BytesReadLocal" : "BytesRead", node, facts);
        const double remote =
            std::max(*read - *local - node.metrics.sum(OperatorMetric::CacheHitBytes).value_or(0), 0.0);
        const double share = shareOf(remote, *read);
        const Amount unexpected = node.metrics.sum(OperatorMetric::UnexpectedRemoteBytes);
        Verdict verdict{.message = Message::tr("%1 read %2 of its %3 from other hosts.")
                                       .message(labelOf(node, facts))
                                       .bytes(remote)
                                       .bytes(*read),
                        .evidence = evidenceOf(share, limits[remoteShare], Unit::Share, "BytesReadLocal")};
        verdict.advice = Message::sentences(
            {Message::tr("Run Impala on the hosts that hold the data."), facts.impalaAdviser.cacheRemoteData(node)});
        cite(verdict.evidence, "remote_bytes", remote, Unit::Bytes);
        cite(verdict.evidence, "unexpected_remote_bytes", unexpected, Unit::Bytes);
        if (unexpected > remote / 2 && !node.table.empty()) {
            verdict.advice = Message::tr("Blocks have moved since Impala loaded their locations. Load them again.");
            verdict.fix = statementsFor("INVALIDATE METADATA %1;", {node.table});
        }
        return gradedAsDiagnosis(std::move(verdict), share >= limits[remoteShare] && remote >= limits[remoteBytes],
                                 scanningMs(node, share), facts, limits);
    });
}

Outcome filterWait(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        const Amount wait = node.impala.longestFilterWaitMs;
        if (!wait && !node.impala.expectsFilters)
            return std::nullopt;
        if (!wait || !facts.timeMs)
            return lacking(wait ? "End Time" : "Runtime filters", node, facts);
        const double share = shareOf(*wait, *facts.timeMs);
        Verdict verdict{
            .message = Message::tr("%1 waited %2 for runtime filters.").message(labelOf(node, facts)).millis(*wait),
            .evidence = evidenceOf(share, limits[filterWaitShare], Unit::Share, "Runtime filters")};
        if (const std::optional<AwaitedFilter> filter = awaitedFilterOf(node, facts))
            addRemark(verdict, Message::tr("%1 makes %2 once it has read all of its right side, %3.")
                                   .message(labelOf(*filter->join, facts))
                                   .text(filter->name)
                                   .message(dataOf(*facts.index.input(*filter->join, 1), facts)));
        if (node.impala.filtersMissed)
            advice::Remedy(Message::tr("Not all of them arrived, so the wait was wasted."))
                .add(facts.impalaAdviser.waitLessForFilters(*wait))
                .applyTo(verdict);
        return gradedAsDiagnosis(std::move(verdict), share >= limits[filterWaitShare] && *wait >= limits[filterWaitMs],
                                 wait, facts, limits);
    });
}

Outcome ineffectiveFilter(const QueryFacts& facts, const Limits& limits) {
    const auto judge = [&](const Operator& node) -> Outcome {
        const Amount wait = node.impala.longestFilterWaitMs;
        if (!node.scansFiles() || (node.impala.filters.empty() && !node.impala.expectsFilters))
            return std::nullopt;
        if (node.impala.filters.empty() || !wait)
            return lacking(wait ? "Rows processed" : "Runtime filters", node, facts);
        Outcome worst;
        for (const RuntimeFilter& filter : node.impala.filters) {
            const double share = shareOf(filter.rowsRejected, filter.rowsProcessed);
            Verdict verdict{.message = Message::tr("Runtime filter %1 rejected %2 of %3 rows in %4, which waited %5.")
                                           .plain(filter.id)
                                           .share(share)
                                           .count(filter.rowsProcessed)
                                           .message(labelOf(node, facts))
                                           .millis(*wait),
                            .evidence = evidenceOf(share, limits[rejectedShare], Unit::Share, "Rows rejected")};
            cite(verdict.evidence, "false_positive_share", filter.falsePositiveShare, Unit::Share);
            if (filter.rowsProcessed == 0)
                verdict.evidence.value.reset();
            constexpr double overfull = 0.5;
            if (filter.falsePositiveShare > overfull)
                verdict.advice = Message::tr("The filter is too small for its keys. Raise RUNTIME_FILTER_MAX_SIZE.");
            else
                advice::Remedy(Message::tr("The join drops few rows, so its filter is not worth the wait."))
                    .add(facts.impalaAdviser.waitLessForFilters(*wait))
                    .applyTo(verdict);
            const bool past = share < limits[rejectedShare] && filter.rowsProcessed >= limits[filteredRows] &&
                              filter.filesRejected == 0 && *wait >= limits[filterWaitMs];
            keepWorse(worst, gradedAsDiagnosis(std::move(verdict), past, wait, facts, limits), Worse::Lower);
        }
        return worst;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

std::vector<QueryCheck> furtherScanChecks() {
    constexpr Text waitImpact = Text::tr("The longest wait of any of the scan's instances.");
    return {
        {{.id = "slow-kudu-scan",
          .title = Text::tr("Slow Kudu scan"),
          .description =
              Text::tr("Warns when a scan of Kudu read few rows a second, its wait for runtime filters aside, and "
                       "fails if that cost much time."),
          .advice =
              Text::tr("Filter on the table's primary key or partition columns, and check the tablet servers' load."),
          .impact = rateImpact,
          .limits = {scanRate, failMs, floorMs, floorRows},
          .role = {.shows = Symptom::SlowOperator}},
         [](const QueryFacts& facts, const Limits& limits) { return slowScan(facts, limits, Storage::Kudu); },
         true},
        {{.id = "remote-reads",
          .title = Text::tr("Remote reads"),
          .description = Text::tr(
              "Warns when a scan of HDFS read much of its data from other hosts, and fails if that took much of "
              "the query's time."),
          .advice = Text::tr("Run Impala on the hosts that hold the data, or turn on the data cache."),
          .impact = Text::tr("The scan's time, in proportion to the bytes read remotely."),
          .limits = {remoteShare, remoteBytes, failMs, failShare},
          .role = {.explains = {Symptom::SlowOperator}}},
         remoteReads,
         true},
        {{.id = "runtime-filter-wait",
          .title = Text::tr("Runtime filter wait"),
          .description = Text::tr("Fails when a scan waited for runtime filters for much of the query's time."),
          .advice = Text::tr("Speed up the right side of the join that makes the filter."),
          .impact = waitImpact,
          .limits = {filterWaitShare, filterWaitMs, failMs, failShare},
          .role = {.shows = Symptom::LateFilter}},
         filterWait,
         true},
        {{.id = "runtime-filter-ineffective",
          .title = Text::tr("Ineffective runtime filter"),
          .description = Text::tr(
              "Warns when a scan waited for a filter that rejected few rows and no files, and fails if the wait "
              "was much of the query's time."),
          .advice = Text::tr(
              "The join drops few rows, so its filter is not worth the wait. Lower RUNTIME_FILTER_WAIT_TIME_MS "
              "for this query."),
          .impact = waitImpact,
          .limits = {rejectedShare, filteredRows, filterWaitMs, failMs, failShare},
          .role = {.explains = {Symptom::LateFilter}}},
         ineffectiveFilter,
         true},
    };
}

} // namespace

std::vector<QueryCheck> scanChecks() {
    std::vector<QueryCheck> checks{
        {{.id = "bytes-read-skew",
          .title = Text::tr("Bytes read skew"),
          .description =
              Text::tr("Warns when one host read several times as much of a scan as the others, and fails if the "
                       "difference is also large."),
          .advice = Text::tr("Rebalance HDFS or split large files, and let Impala choose among replicas at random."),
          .impact = Text::tr("The scan's longest instance less its mean one."),
          .limits = {readSkewFactor, readSkewBytes},
          .role = {.shows = Symptom::UnevenData, .explains = {Symptom::SlowTask, Symptom::SlowOperator}}},
         bytesReadSkew},
        {{.id = "many-materialized-columns",
          .title = Text::tr("Many materialized columns"),
          .description = Text::tr("Fails when a scan of Parquet files read many columns."),
          .advice = Text::tr("Select only the columns that are needed. Each one costs reads, memory and decoding."),
          .impact = Text::tr("The scan's time, in proportion to the columns past the limit."),
          .limits = {columnsRead}},
         manyColumns},
        {{.id = "slow-hdfs-scan",
          .title = Text::tr("Slow HDFS scan"),
          .description = Text::tr(
              "Warns when a scan read few rows a second, its wait for runtime filters aside, and fails if that "
              "cost much time."),
          .advice = Text::tr("Check the disks and the NameNode's load, and simplify any predicates of the scan."),
          .impact = rateImpact,
          .limits = {scanRate, failMs, floorMs, floorRows},
          .role = {.shows = Symptom::SlowOperator}},
         [](const QueryFacts& facts, const Limits& limits) { return slowScan(facts, limits, Storage::Files); }},
    };
    std::ranges::move(furtherScanChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace plumbline::querychecks
