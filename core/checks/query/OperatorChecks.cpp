#include "core/checks/query/QueryCheck.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit inputRate{"rows-per-second", 1e7, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit probeRate{"rows-per-second", 5e6, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit writeShare{"share", 0.2, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit writeSpeed{"bytes-per-second", 10 * megabyte, Unit::BytesPerSecond, Text::tr("Expected speed")};
constexpr Limit hostTimeFactor{"factor", 2, Unit::Factor, Text::tr("Longest instance against the mean")};
constexpr Limit hostTimeMs{"excess-ms", secondMs, Unit::Millis, Text::tr("Time more than the mean")};
constexpr Limit passedShare{"share", 0.9, Unit::Share, Text::tr("Share of rows passed through")};
constexpr Limit preaggregatedRows{"rows", 1e7, Unit::Count, Text::tr("Input rows")};
constexpr Limit networkSpeed{"bytes-per-second", 10 * megabyte, Unit::BytesPerSecond, Text::tr("Lowest speed")};
constexpr Limit sentBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes sent")};
constexpr Limit writtenFiles{"files", 100, Unit::Count, Text::tr("Files")};
constexpr Limit writtenFileBytes{"mean-bytes", 8 * megabyte, Unit::Bytes, Text::tr("Smallest mean file size")};

Outcome slowInput(const ProfileFacts& facts, const Limits& limits, OperatorKind kind) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        if (node.kind != kind)
            return std::nullopt;
        if (!node.inputRows || !node.ownMs)
            return lacking(node.ownMs ? "RowsReturned" : "TotalTime", node);
        Verdict verdict =
            rateVerdict(node, *node.inputRows, *node.ownMs, "TotalTime", limits[inputRate], facts, limits);
        cite(verdict.evidence, "spilled_runs", node.counters.sum(Metric::SpilledRuns), Unit::Count);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

Outcome slowHashJoin(const ProfileFacts& facts, const Limits& limits) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        if (node.kind != OperatorKind::HashJoin)
            return std::nullopt;
        const Amount rows = node.counters.sum(Metric::ProbeRows);
        const Amount ms = node.counters.sum(Metric::ProbeTime);
        if (!rows || !ms)
            return lacking(rows ? "ProbeTime" : "ProbeRows", node);
        Verdict verdict = rateVerdict(node, *rows, *ms, "ProbeTime", limits[probeRate], facts, limits);
        cite(verdict.evidence, "build_rows", buildRowsOf(node), Unit::Count);
        cite(verdict.evidence, "build_ms", buildMsOf(node), Unit::Millis);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

/// Nothing for a query that writes no files, and `unknown` if the sink is in the part that is cut off.
Outcome withoutFileSink(const ProfileFacts& facts) {
    return facts.cutOff && !facts.writtenTable.empty() ? Outcome(lacking("HdfsTableSink")) : std::nullopt;
}

Evidence sinkEvidence(Evidence evidence, const ProfileFacts& facts) {
    if (!facts.writtenTable.empty())
        evidence.tables = {facts.writtenTable};
    cite(evidence, "bytes_written", facts.fileSink->sum(Metric::BytesWritten), Unit::Bytes);
    return evidence;
}

Outcome slowWrite(const ProfileFacts& facts, const Limits& limits) {
    if (!facts.fileSink)
        return withoutFileSink(facts);
    const impala::Tallies& sink = *facts.fileSink;
    const Amount ms = sink.sum(Metric::TotalTime);
    const Amount bytes = sink.sum(Metric::BytesWritten);
    if (!ms || !bytes || !facts.times.durationMs)
        return lacking(!bytes ? "BytesWritten" : !ms ? "TotalTime" : "End Time");
    const double expectedMs = sink.perInstance(shareOf(*bytes * secondMs, limits[writeSpeed]));
    const double faultMs = std::max(sink.perInstance(*ms) - expectedMs, 0.0);
    const double share = shareOf(faultMs, *facts.times.durationMs);
    Verdict verdict{.message = Message::tr("Writing %1 took %2, where %3 was expected.")
                                   .bytes(*bytes)
                                   .millis(sink.perInstance(*ms))
                                   .millis(expectedMs),
                    .evidence =
                        sinkEvidence(evidenceOf(share, limits[writeShare], Unit::Share, "HdfsWriteTimer"), facts)};
    cite(verdict.evidence, "encode_ms", sink.sum(Metric::EncodeTimer), Unit::Millis);
    cite(verdict.evidence, "compress_ms", sink.sum(Metric::CompressTimer), Unit::Millis);
    cite(verdict.evidence, "write_ms", sink.sum(Metric::HdfsWriteTimer), Unit::Millis);
    // Plans say "WRITE TO HDFS" whatever the file system, so where the query reads is the best sign.
    const auto readsObjectStore = [](const OperatorFacts& node) {
        return node.kind == OperatorKind::FileScan && !node.scan.inHdfs;
    };
    if (facts.writesToObjectStore || std::ranges::any_of(facts.operators, readsObjectStore))
        verdict.advice =
            Message::tr("Slow writes are a known limit of S3. Write fewer columns and fewer, larger files.");
    return gradedSlow(std::move(verdict), share > limits[writeShare], faultMs, {}, facts, limits);
}

Outcome smallInsertFiles(const ProfileFacts& facts, const Limits& limits) {
    if (!facts.fileSink)
        return withoutFileSink(facts);
    const Amount files = facts.fileSink->sum(Metric::FilesCreated);
    const Amount bytes = facts.fileSink->sum(Metric::BytesWritten);
    if (!files || !bytes)
        return lacking(files ? "BytesWritten" : "FilesCreated");
    const double mean = shareOf(*bytes, *files);
    Verdict verdict{
        .message = Message::tr("The files written have a mean size of %1 (files: %2).").bytes(mean).count(*files),
        .fix = Message::verbatim("INSERT /* +SHUFFLE,CLUSTERED */"),
        .evidence = sinkEvidence(evidenceOf(mean, limits[writtenFileBytes], Unit::Bytes, "FilesCreated"), facts)};
    cite(verdict.evidence, "files", files, Unit::Count);
    cite(verdict.evidence, "partitions", facts.fileSink->sum(Metric::PartitionsCreated), Unit::Count);
    return gradedFurther(std::move(verdict), *files >= limits[writtenFiles] && mean < limits[writtenFileBytes],
                         facts.times.metastoreUpdateMs, facts, limits);
}

Message causeOfTimeSkew(const OperatorFacts& node) {
    constexpr double unevenRows = 1.5;
    if (!node.slowestRowsFactor)
        return {};
    if (*node.slowestRowsFactor >= unevenRows)
        return Message::
            tr("That instance, on %1, had %2 the mean rows. Look for a frequent key, such as NULL, or a large file.")
                .name(NameKind::Host, node.slowestHost)
                .factor(*node.slowestRowsFactor);
    return Message::tr("That instance had no more rows than the others, so check the load and disks of %1.")
        .name(NameKind::Host, node.slowestHost);
}

Outcome hostTimeSkew(const ProfileFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const OperatorFacts& node) -> Outcome {
        if (node.counters.instances < 2 && node.hosts < 2)
            return std::nullopt;
        if (!node.meanMs || !node.longestMs)
            return lacking("Max Time", node);
        const double factor = shareOf(*node.longestMs, *node.meanMs);
        const double excessMs = *node.longestMs - *node.meanMs;
        Verdict verdict{.message = Message::tr("The slowest instance of %1 took %2, and the mean was %3.")
                                       .message(labelOf(node))
                                       .millis(*node.longestMs)
                                       .millis(*node.meanMs),
                        .advice = causeOfTimeSkew(node),
                        .evidence = evidenceOf(factor, limits[hostTimeFactor], Unit::Factor, "TotalTime")};
        verdict.evidence.host = node.slowestHost;
        cite(verdict.evidence, "rows_factor", node.slowestRowsFactor, Unit::Factor);
        return gradedFurther(std::move(verdict), factor >= limits[hostTimeFactor] && excessMs >= limits[hostTimeMs],
                             excessMs, facts, limits);
    });
}

Outcome ineffectivePreaggregation(const ProfileFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const OperatorFacts& node) -> Outcome {
        if (!node.streaming)
            return std::nullopt;
        const Amount passed = node.counters.sum(Metric::RowsPassedThrough);
        if (!passed || !node.inputRows)
            return lacking(passed ? "RowsReturned" : "RowsPassedThrough", node);
        const double share = shareOf(*passed, *node.inputRows);
        return gradedFurther({.message = Message::tr("%1 passed on %2 of its %3 rows without merging them.")
                                             .message(labelOf(node))
                                             .share(share)
                                             .count(*node.inputRows),
                              .evidence = evidenceOf(share, limits[passedShare], Unit::Share, "RowsPassedThrough")},
                             share >= limits[passedShare] && *node.inputRows >= limits[preaggregatedRows], node.meanMs,
                             facts, limits);
    });
}

Outcome slowNetwork(const ProfileFacts& facts, const Limits& limits) {
    const auto judge = [&](const OperatorFacts& node) -> Outcome {
        if (node.kind != OperatorKind::Exchange)
            return std::nullopt;
        const Amount bytes = node.counters.sum(Metric::TotalBytesSent);
        if (!bytes || (!node.networkMs && *bytes >= limits[sentBytes]))
            return lacking(bytes ? "NetworkThroughput" : "TotalBytesSent", node);
        if (*bytes < limits[sentBytes] || node.networkMs <= 0)
            return gradedOnce({.message = Message::tr("%1 carried only %2, too little to judge the network by.")
                                              .message(labelOf(node))
                                              .bytes(*bytes)},
                              false);
        const double speed = *bytes * secondMs / *node.networkMs;
        Verdict verdict{.message = Message::tr("%1 carried %2 at %3.")
                                       .message(labelOf(node))
                                       .bytes(*bytes)
                                       .number(speed, Unit::BytesPerSecond),
                        .evidence = evidenceOf(speed, limits[networkSpeed], Unit::BytesPerSecond, "NetworkThroughput")};
        cite(verdict.evidence, "rpc_retries", node.counters.sum(Metric::RpcRetry), Unit::Count);
        const double faultMs =
            (*node.networkMs - shareOf(*bytes * secondMs, limits[networkSpeed])) / std::max(node.senders, 1.0);
        return gradedFurther(std::move(verdict), speed < limits[networkSpeed], faultMs, facts, limits);
    };
    return worstOperator(facts, judge, Worse::Lower);
}

std::vector<QueryCheck> furtherOperatorChecks() {
    return {
        {{"host-time-skew",
          Text::tr("Host time skew"),
          Text::tr("Warns when one instance of an operator took far longer than the mean, and fails if that cost much "
                   "of the query's time."),
          Text::tr("If that instance had more rows, a key is too frequent. If not, its host is slow."),
          Text::tr("The longest instance less the mean one."),
          {hostTimeFactor, hostTimeMs, failMs, failShare}},
         hostTimeSkew,
         true},
        {{"ineffective-preaggregation",
          Text::tr("Ineffective pre-aggregation"),
          Text::tr("Warns when a streaming aggregation passed on nearly all of many rows, and fails if it took much of "
                   "the query's time."),
          Text::tr("The groups are nearly as many as the rows. Group by fewer columns, or drop a DISTINCT that is not "
                   "needed."),
          Text::tr("The aggregation's own time."),
          {passedShare, preaggregatedRows, failMs, failShare}},
         ineffectivePreaggregation,
         true},
        {{"slow-network",
          Text::tr("Slow network"),
          Text::tr("Warns when an exchange carried much data slowly, and fails if that cost much of the query's time."),
          Text::tr("Check the links between the hosts for congestion and lost packets."),
          Text::tr("A sender's time on the network, less what its bytes would take at the limit's speed."),
          {networkSpeed, sentBytes, failMs, failShare}},
         slowNetwork,
         true},
        {{"small-insert-files",
          Text::tr("Small files written"),
          Text::tr("Warns when an insert wrote many small files, and fails if registering them took much of the "
                   "query's time."),
          Text::tr("Have one host write each partition with a hint after INSERT, or write fewer partitions."),
          Text::tr("The time to update the metastore."),
          {writtenFiles, writtenFileBytes, failMs, failShare}},
         smallInsertFiles,
         true},
    };
}

} // namespace

std::vector<QueryCheck> operatorChecks() {
    std::vector<QueryCheck> checks{
        {{"slow-aggregate",
          Text::tr("Slow aggregate"),
          Text::tr("Warns when an aggregation took few input rows a second, and fails if that cost much time."),
          Text::tr("Simplify the GROUP BY and its aggregates. If other queries compete for the CPU, give them a pool "
                   "of their own."),
          rateImpact,
          {inputRate, failMs, floorMs, floorRows}},
         [](const ProfileFacts& facts, const Limits& limits) {
             return slowInput(facts, limits, OperatorKind::Aggregation);
         }},
        {{"slow-sorting-speed",
          Text::tr("Slow sorting speed"),
          Text::tr("Warns when a sort took few input rows a second, and fails if that cost much time."),
          Text::tr("Simplify the ORDER BY and filter more rows first. If the sort spilled, raise MEM_LIMIT."),
          rateImpact,
          {inputRate, failMs, floorMs, floorRows}},
         [](const ProfileFacts& facts, const Limits& limits) { return slowInput(facts, limits, OperatorKind::Sort); }},
        {{"slow-hash-join",
          Text::tr("Slow hash join"),
          Text::tr("Warns when a hash join probed few rows a second, and fails if that cost much time."),
          Text::tr(
              "Simplify the join's predicates, join on numbers instead of strings, and make its right side smaller."),
          rateImpact,
          {probeRate, failMs, floorMs, floorRows}},
         slowHashJoin},
        {{"slow-write-speed",
          Text::tr("Slow write speed"),
          Text::tr("Warns when writing took longer than expected by a large share of the query's time, and fails if "
                   "that is also long."),
          Text::tr("Write fewer columns, and simplify the expressions that fill them."),
          Text::tr("An instance's time to write, less what its bytes would take at the expected speed."),
          {writeShare, writeSpeed, failMs, floorMs}},
         slowWrite},
    };
    std::ranges::move(furtherOperatorChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace plumbline::querychecks
