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

Outcome slowInput(const QueryFacts& facts, const Limits& limits, OperatorKind kind) {
    const auto judge = [&](const Operator& node) -> Outcome {
        if (node.kind != kind)
            return std::nullopt;
        if (!node.inputRows || !node.impala.ownMs)
            return lacking(node.impala.ownMs ? "RowsReturned" : "TotalTime", node);
        Verdict verdict =
            rateVerdict(node, *node.inputRows, *node.impala.ownMs, "TotalTime", limits[inputRate], facts, limits);
        cite(verdict.evidence, "spilled_runs", node.metrics.sum(OperatorMetric::SpilledRuns), Unit::Count);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

Outcome slowHashJoin(const QueryFacts& facts, const Limits& limits) {
    const auto judge = [&](const Operator& node) -> Outcome {
        if (node.join.algorithm != JoinAlgorithm::Hash)
            return std::nullopt;
        const Amount rows = node.metrics.sum(OperatorMetric::ProbeRows);
        const Amount ms = node.metrics.sum(OperatorMetric::ProbeTime);
        if (!rows || !ms)
            return lacking(rows ? "ProbeTime" : "ProbeRows", node);
        Verdict verdict = rateVerdict(node, *rows, *ms, "ProbeTime", limits[probeRate], facts, limits);
        cite(verdict.evidence, "build_rows", buildRowsOf(node), Unit::Count);
        cite(verdict.evidence, "build_ms", buildMsOf(node), Unit::Millis);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

const OperatorMetrics* fileSinkOf(const QueryFacts& facts) {
    const std::optional<Operator>& sink = facts.impala.sink;
    return sink && sink->scan.storage == Storage::Files && sink->metrics.instances > 0 ? &sink->metrics : nullptr;
}

/// Nothing for a query that writes no files, and `unknown` if the sink is in the part that is cut off.
Outcome withoutFileSink(const QueryFacts& facts) {
    return facts.impala.cutOff && facts.impala.sink ? Outcome(lacking("HdfsTableSink")) : std::nullopt;
}

Evidence sinkEvidence(Evidence evidence, const QueryFacts& facts) {
    if (!facts.impala.sink->table.empty())
        evidence.tables = {facts.impala.sink->table};
    cite(evidence, "bytes_written", fileSinkOf(facts)->sum(OperatorMetric::BytesWritten), Unit::Bytes);
    return evidence;
}

Outcome slowWrite(const QueryFacts& facts, const Limits& limits) {
    if (!fileSinkOf(facts))
        return withoutFileSink(facts);
    const OperatorMetrics& sink = *fileSinkOf(facts);
    const Amount ms = sink.sum(OperatorMetric::TotalTime);
    const Amount bytes = sink.sum(OperatorMetric::BytesWritten);
    if (!ms || !bytes || !facts.impala.times.durationMs)
        return lacking(!bytes ? "BytesWritten" : !ms ? "TotalTime" : "End Time");
    const double expectedMs = sink.perInstance(shareOf(*bytes * secondMs, limits[writeSpeed]));
    const double faultMs = std::max(sink.perInstance(*ms) - expectedMs, 0.0);
    const double share = shareOf(faultMs, *facts.impala.times.durationMs);
    Verdict verdict{.message = Message::tr("Writing %1 took %2, where %3 was expected.")
                                   .bytes(*bytes)
                                   .millis(sink.perInstance(*ms))
                                   .millis(expectedMs),
                    .evidence =
                        sinkEvidence(evidenceOf(share, limits[writeShare], Unit::Share, "HdfsWriteTimer"), facts)};
    cite(verdict.evidence, "encode_ms", sink.sum(OperatorMetric::EncodeTime), Unit::Millis);
    cite(verdict.evidence, "compress_ms", sink.sum(OperatorMetric::CompressTime), Unit::Millis);
    cite(verdict.evidence, "write_ms", sink.sum(OperatorMetric::WriteTime), Unit::Millis);
    // Plans say "WRITE TO HDFS" whatever the file system, so where the query reads is the best sign.
    const auto readsObjectStore = [](const Operator& node) { return node.scansFiles() && !node.impala.inHdfs; };
    if (facts.impala.writesToObjectStore || std::ranges::any_of(facts.plan.operators, readsObjectStore))
        verdict.advice =
            Message::tr("Slow writes are a known limit of S3. Write fewer columns and fewer, larger files.");
    return gradedSlow(std::move(verdict), share > limits[writeShare], faultMs, {}, facts, limits);
}

Outcome smallInsertFiles(const QueryFacts& facts, const Limits& limits) {
    if (!fileSinkOf(facts))
        return withoutFileSink(facts);
    const Amount files = fileSinkOf(facts)->sum(OperatorMetric::FilesWritten);
    const Amount bytes = fileSinkOf(facts)->sum(OperatorMetric::BytesWritten);
    if (!files || !bytes)
        return lacking(files ? "BytesWritten" : "FilesCreated");
    const double mean = shareOf(*bytes, *files);
    Verdict verdict{
        .message = Message::tr("The files written have a mean size of %1 (files: %2).").bytes(mean).count(*files),
        .fix = Message::verbatim("INSERT /* +SHUFFLE,CLUSTERED */"),
        .evidence = sinkEvidence(evidenceOf(mean, limits[writtenFileBytes], Unit::Bytes, "FilesCreated"), facts)};
    cite(verdict.evidence, "files", files, Unit::Count);
    cite(verdict.evidence, "partitions", fileSinkOf(facts)->sum(OperatorMetric::PartitionsWritten), Unit::Count);
    return gradedFurther(std::move(verdict), *files >= limits[writtenFiles] && mean < limits[writtenFileBytes],
                         facts.impala.times.metastoreUpdateMs, facts, limits);
}

Message causeOfTimeSkew(const Operator& node) {
    constexpr double unevenRows = 1.5;
    if (!node.impala.slowestRowsFactor)
        return {};
    if (*node.impala.slowestRowsFactor >= unevenRows)
        return Message::
            tr("That instance, on %1, had %2 the mean rows. Look for a frequent key, such as NULL, or a large file.")
                .name(NameKind::Host, node.impala.slowestHost)
                .factor(*node.impala.slowestRowsFactor);
    return Message::tr("That instance had no more rows than the others, so check the load and disks of %1.")
        .name(NameKind::Host, node.impala.slowestHost);
}

Outcome hostTimeSkew(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.metrics.instances < 2 && node.impala.hosts < 2)
            return std::nullopt;
        if (!node.impala.meanMs || !node.impala.longestMs)
            return lacking("Max Time", node);
        const double factor = shareOf(*node.impala.longestMs, *node.impala.meanMs);
        const double excessMs = *node.impala.longestMs - *node.impala.meanMs;
        Verdict verdict{.message = Message::tr("The slowest instance of %1 took %2, and the mean was %3.")
                                       .message(labelOf(node))
                                       .millis(*node.impala.longestMs)
                                       .millis(*node.impala.meanMs),
                        .advice = causeOfTimeSkew(node),
                        .evidence = evidenceOf(factor, limits[hostTimeFactor], Unit::Factor, "TotalTime")};
        verdict.evidence.host = node.impala.slowestHost;
        cite(verdict.evidence, "rows_factor", node.impala.slowestRowsFactor, Unit::Factor);
        return gradedFurther(std::move(verdict), factor >= limits[hostTimeFactor] && excessMs >= limits[hostTimeMs],
                             excessMs, facts, limits);
    });
}

Outcome ineffectivePreaggregation(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (!node.impala.streaming)
            return std::nullopt;
        const Amount passed = node.metrics.sum(OperatorMetric::RowsPassedThrough);
        if (!passed || !node.inputRows)
            return lacking(passed ? "RowsReturned" : "RowsPassedThrough", node);
        const double share = shareOf(*passed, *node.inputRows);
        return gradedFurther({.message = Message::tr("%1 passed on %2 of its %3 rows without merging them.")
                                             .message(labelOf(node))
                                             .share(share)
                                             .count(*node.inputRows),
                              .evidence = evidenceOf(share, limits[passedShare], Unit::Share, "RowsPassedThrough")},
                             share >= limits[passedShare] && *node.inputRows >= limits[preaggregatedRows],
                             node.impala.meanMs, facts, limits);
    });
}

Outcome slowNetwork(const QueryFacts& facts, const Limits& limits) {
    const auto judge = [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Exchange)
            return std::nullopt;
        const Amount bytes = node.metrics.sum(OperatorMetric::BytesSent);
        if (!bytes || (!node.impala.networkMs && *bytes >= limits[sentBytes]))
            return lacking(bytes ? "NetworkThroughput" : "TotalBytesSent", node);
        if (*bytes < limits[sentBytes] || node.impala.networkMs <= 0)
            return gradedOnce({.message = Message::tr("%1 carried only %2, too little to judge the network by.")
                                              .message(labelOf(node))
                                              .bytes(*bytes)},
                              false);
        const double speed = *bytes * secondMs / *node.impala.networkMs;
        Verdict verdict{.message = Message::tr("%1 carried %2 at %3.")
                                       .message(labelOf(node))
                                       .bytes(*bytes)
                                       .number(speed, Unit::BytesPerSecond),
                        .evidence = evidenceOf(speed, limits[networkSpeed], Unit::BytesPerSecond, "NetworkThroughput")};
        cite(verdict.evidence, "rpc_retries", node.metrics.sum(OperatorMetric::RpcRetries), Unit::Count);
        const double faultMs = (*node.impala.networkMs - shareOf(*bytes * secondMs, limits[networkSpeed])) /
                               std::max(node.impala.senders, 1.0);
        return gradedFurther(std::move(verdict), speed < limits[networkSpeed], faultMs, facts, limits);
    };
    return worstOperator(facts, judge, Worse::Lower);
}

std::vector<QueryCheck> furtherOperatorChecks() {
    return {
        {{.id = "host-time-skew",
          .title = Text::tr("Host time skew"),
          .description = Text::tr(
              "Warns when one instance of an operator took far longer than the mean, and fails if that cost much "
              "of the query's time."),
          .advice = Text::tr("If that instance had more rows, a key is too frequent. If not, its host is slow."),
          .impact = Text::tr("The longest instance less the mean one."),
          .limits = {hostTimeFactor, hostTimeMs, failMs, failShare},
          .role = {.shows = Symptom::SlowTask, .explains = {Symptom::SlowOperator}}},
         hostTimeSkew,
         true},
        {{.id = "ineffective-preaggregation",
          .title = Text::tr("Ineffective pre-aggregation"),
          .description = Text::tr(
              "Warns when a streaming aggregation passed on nearly all of many rows, and fails if it took much of "
              "the query's time."),
          .advice = Text::tr(
              "The groups are nearly as many as the rows. Group by fewer columns, or drop a DISTINCT that is not "
              "needed."),
          .impact = Text::tr("The aggregation's own time."),
          .limits = {passedShare, preaggregatedRows, failMs, failShare},
          .role = {.explains = {Symptom::SlowOperator}}},
         ineffectivePreaggregation,
         true},
        {{.id = "slow-network",
          .title = Text::tr("Slow network"),
          .description = Text::tr(
              "Warns when an exchange carried much data slowly, and fails if that cost much of the query's time."),
          .advice = Text::tr("Check the links between the hosts for congestion and lost packets."),
          .impact = Text::tr("A sender's time on the network, less what its bytes would take at the limit's speed."),
          .limits = {networkSpeed, sentBytes, failMs, failShare}},
         slowNetwork,
         true},
        {{.id = "small-insert-files",
          .title = Text::tr("Small files written"),
          .description =
              Text::tr("Warns when an insert wrote many small files, and fails if registering them took much of the "
                       "query's time."),
          .advice = Text::tr("Have one host write each partition with a hint after INSERT, or write fewer partitions."),
          .impact = Text::tr("The time to update the metastore."),
          .limits = {writtenFiles, writtenFileBytes, failMs, failShare},
          .role = {.explains = {Symptom::SlowOperator}}},
         smallInsertFiles,
         true},
    };
}

} // namespace

std::vector<QueryCheck> operatorChecks() {
    std::vector<QueryCheck> checks{
        {{.id = "slow-aggregate",
          .title = Text::tr("Slow aggregate"),
          .description =
              Text::tr("Warns when an aggregation took few input rows a second, and fails if that cost much time."),
          .advice = Text::tr(
              "Simplify the GROUP BY and its aggregates. If other queries compete for the CPU, give them a pool "
              "of their own."),
          .impact = rateImpact,
          .limits = {inputRate, failMs, floorMs, floorRows},
          .role = {.shows = Symptom::SlowOperator}},
         [](const QueryFacts& facts, const Limits& limits) {
             return slowInput(facts, limits, OperatorKind::Aggregation);
         }},
        {{.id = "slow-sorting-speed",
          .title = Text::tr("Slow sorting speed"),
          .description = Text::tr("Warns when a sort took few input rows a second, and fails if that cost much time."),
          .advice = Text::tr("Simplify the ORDER BY and filter more rows first. If the sort spilled, raise MEM_LIMIT."),
          .impact = rateImpact,
          .limits = {inputRate, failMs, floorMs, floorRows},
          .role = {.shows = Symptom::SlowOperator}},
         [](const QueryFacts& facts, const Limits& limits) { return slowInput(facts, limits, OperatorKind::Sort); }},
        {{.id = "slow-hash-join",
          .title = Text::tr("Slow hash join"),
          .description = Text::tr("Warns when a hash join probed few rows a second, and fails if that cost much time."),
          .advice = Text::tr(
              "Simplify the join's predicates, join on numbers instead of strings, and make its right side smaller."),
          .impact = rateImpact,
          .limits = {probeRate, failMs, floorMs, floorRows},
          .role = {.shows = Symptom::SlowOperator}},
         slowHashJoin},
        {{.id = "slow-write-speed",
          .title = Text::tr("Slow write speed"),
          .description = Text::tr(
              "Warns when writing took longer than expected by a large share of the query's time, and fails if "
              "that is also long."),
          .advice = Text::tr("Write fewer columns, and simplify the expressions that fill them."),
          .impact = Text::tr("An instance's time to write, less what its bytes would take at the expected speed."),
          .limits = {writeShare, writeSpeed, failMs, floorMs},
          .role = {.shows = Symptom::SlowOperator}},
         slowWrite},
    };
    std::ranges::move(furtherOperatorChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace plumbline::querychecks
