#include "core/checks/query/QueryCheck.h"

#include <algorithm>

namespace plumbline::querychecks {
namespace {

constexpr Limit inputRate{"rows-per-second", 1e7, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit probeRate{"rows-per-second", 5e6, Unit::RowsPerSecond, Text::tr("Lowest rate of a thread")};
constexpr Limit writeShare{"share", 0.2, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit writeSpeed{"bytes-per-second", 10 * megabyte, Unit::BytesPerSecond, Text::tr("Expected speed")};
constexpr Limit kuduWriteRate{"rows-per-second", 1e5, Unit::RowsPerSecond, Text::tr("Expected rate")};
constexpr Limit hostTimeFactor{"factor", 2, Unit::Factor, Text::tr("Longest instance against the mean")};
constexpr Limit hostTimeMs{"excess-ms", secondMs, Unit::Millis, Text::tr("Time more than the mean")};
constexpr Limit passedShare{"share", 0.9, Unit::Share, Text::tr("Share of rows passed through")};
constexpr Limit preaggregatedRows{"rows", 1e7, Unit::Count, Text::tr("Input rows")};
constexpr Limit networkSpeed{"bytes-per-second", 10 * megabyte, Unit::BytesPerSecond, Text::tr("Lowest speed")};
constexpr Limit sentBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Bytes sent")};

Outcome slowInput(const QueryFacts& facts, const Limits& limits, OperatorKind kind) {
    const auto judge = [&](const Operator& node) -> Outcome {
        if (node.kind != kind)
            return std::nullopt;
        if (!node.inputRows || !node.impala.ownMs)
            return lacking(node.impala.ownMs ? "RowsReturned" : "TotalTime", node, facts);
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
            return lacking(rows ? "ProbeTime" : "ProbeRows", node, facts);
        Verdict verdict = rateVerdict(node, *rows, *ms, "ProbeTime", limits[probeRate], facts, limits);
        cite(verdict.evidence, "build_rows", buildRowsOf(node, facts), Unit::Count);
        cite(verdict.evidence, "build_ms", buildMsOf(node), Unit::Millis);
        return verdict;
    };
    return worstOperator(facts, judge, Worse::Lower);
}

Verdict judgeWriteSpeed(const Operator& sink, const QueryFacts& facts, const Limits& limits) {
    const OperatorMetrics& metrics = sink.metrics;
    const bool toKudu = sink.scan.storage == Storage::Kudu;
    const Amount ms = metrics.sum(OperatorMetric::TotalTime);
    const Amount written = metrics.sum(toKudu ? OperatorMetric::RowsWritten : OperatorMetric::BytesWritten);
    if (!ms || !facts.timeMs)
        return lacking(ms ? "End Time" : "TotalTime");
    if (!written)
        return lacking(toKudu ? "TotalNumRows" : "BytesWritten");
    const double expectedMs =
        metrics.perInstance(shareOf(*written * secondMs, limits[toKudu ? kuduWriteRate : writeSpeed]));
    const double faultMs = std::max(metrics.perInstance(*ms) - expectedMs, 0.0);
    const double share = shareOf(faultMs, *facts.timeMs);
    Verdict verdict{
        .message = (toKudu ? Message::tr("Writing %1 rows to Kudu took %2, where %3 was expected.").count(*written)
                           : Message::tr("Writing %1 took %2, where %3 was expected.").bytes(*written))
                       .millis(metrics.perInstance(*ms))
                       .millis(expectedMs),
        .evidence = evidenceOf(share, limits[writeShare], Unit::Share, toKudu ? "KuduApplyTimer" : "HdfsWriteTimer")};
    blameTable(verdict.evidence, sink);
    cite(verdict.evidence, "bytes_written", metrics.sum(OperatorMetric::BytesWritten), Unit::Bytes);
    cite(verdict.evidence, "encode_ms", metrics.sum(OperatorMetric::EncodeTime), Unit::Millis);
    cite(verdict.evidence, "compress_ms", metrics.sum(OperatorMetric::CompressTime), Unit::Millis);
    cite(verdict.evidence, "write_ms", metrics.sum(OperatorMetric::WriteTime), Unit::Millis);
    // Plans say "WRITE TO HDFS" whatever the file system, so where the query reads is the best sign.
    const auto readsObjectStore = [](const Operator& node) { return node.scansFiles() && !node.impala.inHdfs; };
    if (!toKudu && (facts.impala.writesToObjectStore || std::ranges::any_of(facts.plan.operators, readsObjectStore)))
        verdict.advice =
            Message::tr("Slow writes are a known limit of S3. Write fewer columns and fewer, larger files.");
    return gradedSlow(std::move(verdict), share > limits[writeShare], faultMs, {}, facts, limits);
}

Outcome slowWrite(const QueryFacts& facts, const Limits& limits, Storage storage) {
    return judgeSink(facts, storage, [&](const Operator& sink) { return judgeWriteSpeed(sink, facts, limits); });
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
            return lacking("Max Time", node, facts);
        const double factor = shareOf(*node.impala.longestMs, *node.impala.meanMs);
        const double excessMs = *node.impala.longestMs - *node.impala.meanMs;
        Verdict verdict{.message = Message::tr("The slowest instance of %1 took %2, and the mean was %3.")
                                       .message(labelOf(node, facts))
                                       .millis(*node.impala.longestMs)
                                       .millis(*node.impala.meanMs),
                        .advice = causeOfTimeSkew(node),
                        .evidence = evidenceOf(factor, limits[hostTimeFactor], Unit::Factor, "TotalTime")};
        verdict.evidence.host = node.impala.slowestHost;
        cite(verdict.evidence, "rows_factor", node.impala.slowestRowsFactor, Unit::Factor);
        return gradedAsDiagnosis(std::move(verdict), factor >= limits[hostTimeFactor] && excessMs >= limits[hostTimeMs],
                                 excessMs, facts, limits);
    });
}

Outcome ineffectivePreaggregation(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (!node.impala.streaming)
            return std::nullopt;
        const Amount passed = node.metrics.sum(OperatorMetric::RowsPassedThrough);
        if (!passed || !node.inputRows)
            return lacking(passed ? "RowsReturned" : "RowsPassedThrough", node, facts);
        const double share = shareOf(*passed, *node.inputRows);
        return gradedAsDiagnosis({.message = Message::tr("%1 passed on %2 of its %3 rows without merging them.")
                                                 .message(labelOf(node, facts))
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
            return lacking(bytes ? "NetworkThroughput" : "TotalBytesSent", node, facts);
        if (*bytes < limits[sentBytes] || node.impala.networkMs <= 0)
            return gradedOnce({.message = Message::tr("%1 carried only %2, too little to judge the network by.")
                                              .message(labelOf(node, facts))
                                              .bytes(*bytes)},
                              false);
        const double speed = *bytes * secondMs / *node.impala.networkMs;
        Verdict verdict{.message = Message::tr("%1 carried %2 at %3.")
                                       .message(labelOf(node, facts))
                                       .bytes(*bytes)
                                       .number(speed, Unit::BytesPerSecond),
                        .evidence = evidenceOf(speed, limits[networkSpeed], Unit::BytesPerSecond, "NetworkThroughput")};
        cite(verdict.evidence, "rpc_retries", node.metrics.sum(OperatorMetric::RpcRetries), Unit::Count);
        const double faultMs = (*node.impala.networkMs - shareOf(*bytes * secondMs, limits[networkSpeed])) /
                               std::max(node.impala.senders, 1.0);
        return gradedAsDiagnosis(std::move(verdict), speed < limits[networkSpeed], faultMs, facts, limits);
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
          .advice = Text::tr("Simplify the ORDER BY and filter more rows first."),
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
          .limits = {writeShare, writeSpeed, failMs, floorMs}},
         [](const QueryFacts& facts, const Limits& limits) { return slowWrite(facts, limits, Storage::Files); }},
        {{.id = "slow-kudu-write",
          .title = Text::tr("Slow Kudu write"),
          .description =
              Text::tr("Warns when writing to Kudu took longer than expected by a large share of the query's "
                       "time, and fails if that is also long."),
          .advice =
              Text::tr("Check the tablet servers for memory pressure and for compactions that lag. Spread the rows "
                       "over more tablets, with hash partitions."),
          .impact = Text::tr("An instance's time to write, less what its rows would take at the expected rate."),
          .limits = {writeShare, kuduWriteRate, failMs, floorMs}},
         [](const QueryFacts& facts, const Limits& limits) { return slowWrite(facts, limits, Storage::Kudu); },
         true},
    };
    std::ranges::move(furtherOperatorChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace plumbline::querychecks
