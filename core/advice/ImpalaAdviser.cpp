#include "core/advice/ImpalaAdviser.h"

#include "core/base/Statistics.h"
#include "core/base/Strings.h"
#include "core/sql/Lexer.h"

#include <algorithm>
#include <cmath>

namespace plumbline::advice {
namespace {

/// The share of MEM_LIMIT that buffers get. An operator spills when they are full.
constexpr double bufferShare = 0.8;

/// Rounded up to a figure that a person would write.
std::string impalaSize(double bytes) {
    constexpr double stepMb = 128;
    const double mb = std::max(std::ceil(bytes / megabyte / stepMb), 1.0) * stepMb;
    if (mb > 4 * kilobyte || std::fmod(mb, kilobyte) == 0)
        return std::to_string(wholeOf(std::ceil(mb / kilobyte))) + 'g';
    return std::to_string(wholeOf(mb)) + 'm';
}

} // namespace

void ImpalaAdviser::propose(Remedy& remedy, std::string_view option, std::string_view value) const {
    remedy.set({std::string(option), std::string(value)}, m_options.text(option), SettingSyntax::SetStatement);
}

void ImpalaAdviser::proposeMemoryLimit(Remedy& remedy, double bytes) const {
    remedy.set({"MEM_LIMIT", impalaSize(bytes)}, {}, SettingSyntax::SetStatement);
}

bool ImpalaAdviser::isOn(std::string_view option) const {
    return m_options.text(option) == "1" || m_options.flag(option).value_or(false);
}

bool ImpalaAdviser::hasHint(std::string_view hint) const {
    const std::string text = lowered(m_query.sql);
    return std::ranges::any_of(enumNames("+", "+ ", "["), [&](std::string_view opening) {
        return text.contains(std::string(opening).append(hint));
    });
}

Remedy ImpalaAdviser::compactFiles(const Operator& scan, double /*wantedFiles*/) const {
    const Amount bytes = scan.metrics.sum(OperatorMetric::FileBytes);
    if (scan.scan.layout == FileLayout::Iceberg) {
        Remedy remedy(Message::tr("Compact the Iceberg table, which changes no rows."));
        if (m_options.isAtLeast(4, 4) && !scan.table.empty())
            remedy.write(Message::verbatim("OPTIMIZE TABLE %1;").name(NameKind::Table, sql::quotedName(scan.table)));
        return remedy;
    }
    if (!hasManyFilesEachPartition(scan.metrics.sum(OperatorMetric::FilesRead).value_or(0),
                                   scan.metrics.sum(OperatorMetric::PartitionsRead)))
        return Remedy(
            bytes && *bytes <= 256.0 * megabyte
                ? Message::tr(
                      "Each partition holds very little, so compacting them would not help: all that the scan read "
                      "would fit in one file. Copy the table into one with far fewer partitions, or with none.")
                : Message::tr("Each partition holds very little, so compacting them would not help. Partition the "
                              "table more coarsely, and aim for files of 256 MB."));
    return Remedy(
        Message::tr("Compact the table into files of about 256 MB. Copy it to a new table and switch to that, "
                    "as INSERT OVERWRITE loses whatever another writer adds meanwhile."));
}

Remedy ImpalaAdviser::writeLargerFiles(const Operator& write, double /*wantedFiles*/) const {
    const auto below =
        std::ranges::find_if(m_operators, [](const Operator& node) { return node.kind != OperatorKind::Sort; });
    const bool isShuffled = below != m_operators.end() && below->distribution == Distribution::Hash;
    if (isShuffled || write.metrics.instances < 2 || hasHint("shuffle"))
        return Remedy(
            Message::tr("One host already writes each partition, so the table has too many partitions for its "
                        "data. Partition it more coarsely."));
    Remedy remedy(Message::tr("Each host writes a file to each partition. Have one host write each, with a hint just "
                              "before SELECT."));
    return remedy.write(Message::verbatim("/* +SHUFFLE */"));
}

Remedy ImpalaAdviser::broadcast(const Operator& /*side*/, const Message& sideName, double /*bytes*/) const {
    if (hasHint("shuffle"))
        return Remedy(Message::tr("Drop the SHUFFLE hint from the join with %1.").message(sideName));
    Remedy remedy(
        Message::tr("Broadcast %1: write it on the right of the join, and add STRAIGHT_JOIN after SELECT and a "
                    "hint after JOIN.")
            .message(sideName));
    return remedy.write(Message::verbatim("JOIN /* +BROADCAST */"));
}

Remedy ImpalaAdviser::stopBroadcast(const Operator& join, Amount /*bytes*/) const {
    if (join.join.nullAware)
        return Remedy(
            Message::tr("NOT IN always broadcasts its subquery. Write NOT EXISTS, if neither column is ever NULL."));
    if (hasHint("broadcast"))
        return Remedy(Message::tr("Drop the BROADCAST hint from this join."));
    Remedy remedy(
        Message::tr("Partition both sides with a hint after JOIN, or compute statistics so that the planner does."));
    return remedy.write(Message::verbatim("JOIN /* +SHUFFLE */"));
}

Amount ImpalaAdviser::admittedHostBytes() const {
    const Admission& admission = m_query.admission;
    const std::int64_t hosts = admission.hosts.value_or(std::ssize(m_run.hosts));
    return admission.memoryBytes > 0 && hosts > 0
               ? Amount(static_cast<double>(*admission.memoryBytes) / static_cast<double>(hosts))
               : std::nullopt;
}

Remedy ImpalaAdviser::endSpill() const {
    if (m_options.bytes("BUFFER_POOL_LIMIT"))
        return Remedy(
            Message::tr("Or unset BUFFER_POOL_LIMIT, which caps this query's buffers whatever its MEM_LIMIT."));
    const Amount peak = m_run.peakHostBytes;
    if (!peak)
        return {};
    // To stay in memory a host needs its peak and what it spilled. Where that is not recorded, as much again.
    Amount spilled = m_run.spilledHostBytes;
    if (!spilled && m_run.spilledBytes && !m_run.hosts.empty())
        spilled = *m_run.spilledBytes / static_cast<double>(m_run.hosts.size());
    const double neededBytes = (*peak + (spilled > 0 ? *spilled : *peak)) / bufferShare;
    const Figure limit = memoryLimit();
    const Amount allowed = limit ? Amount(*limit) : admittedHostBytes();
    if (!allowed && m_run.source != RunSource::Profile)
        return Remedy(Message::tr("The log does not show its memory limit. If that is under %1 on a host, raise it.")
                          .bytes(neededBytes));
    // Operators reserve buffers in steps, so a query can spill well under its limit, but not this far under.
    constexpr double leastUsedShare = 0.25;
    if (!allowed || *peak < leastUsedShare * *allowed)
        return Remedy(Message::tr("No limit of its own held it to its peak of %1 on a host, so setting MEM_LIMIT "
                                  "would not help. Look at what else held the hosts' memory at that time.")
                          .bytes(*peak));
    Remedy remedy((limit ? Message::tr("Or raise MEM_LIMIT from %1, of which buffers get 80%, if the pool allows more.")
                         : Message::tr("Or ask for more than the %1 a host that it was admitted with, if the pool has "
                                       "that much."))
                      .bytes(*allowed));
    proposeMemoryLimit(remedy, std::max(neededBytes, *allowed / bufferShare));
    return remedy;
}

Remedy ImpalaAdviser::reserveThePeak() const {
    if (m_query.status == QueryStatus::ExceededMemoryLimit)
        return Remedy(Message::tr("The query ran out of memory, so its peak is less than it needs. Compute statistics, "
                                  "so that admission control reserves enough."));
    if (m_run.spilledBytes > 0 || !m_run.peakHostBytes)
        return Remedy(Message::tr("The query also spilled, so its peak is less than it needs. Compute statistics."));
    const Figure limit = memoryLimit();
    Remedy remedy(limit ? Message::tr("Admission control reserves the whole MEM_LIMIT of %1. Set one nearer the peak.")
                              .bytes(*limit)
                        : Message::tr("Without a MEM_LIMIT, admission control reserves the estimate. Set one a little "
                                      "above the peak."));
    proposeMemoryLimit(remedy, *m_run.peakHostBytes / bufferShare);
    return remedy;
}

Message ImpalaAdviser::cacheRemoteData(const Operator& scan) const {
    if (!m_options.isAtLeast(3, 3))
        return {};
    if (isOn("DISABLE_DATA_CACHE"))
        return Message::tr("The query turned the data cache off: unset DISABLE_DATA_CACHE.");
    if (scan.metrics.sum(OperatorMetric::CacheHitBytes) > 0 || scan.metrics.sum(OperatorMetric::CacheMissBytes) > 0)
        return Message::tr("The data cache is on and lacked this data. If it is read often, enlarge the cache.");
    return Message::tr("If this data is read often, turn on the data cache with the daemons' --data_cache flag.");
}

Message ImpalaAdviser::readFewerColumns() const {
    const std::string_view text = m_query.sql;
    if (!(text.starts_with("SELECT NDV(") || text.starts_with("SELECT NDV_NO_FINALIZE(")) ||
        !text.contains("COUNT(CASE WHEN "))
        return {};
    return Message::tr("COMPUTE STATS runs this query, on every column. If it is too slow, list only the columns that "
                       "queries join, filter or group on, in parentheses after the table's name.");
}

Message ImpalaAdviser::storeFewerStatistics() const {
    const std::string opening = lowered(trimmed(m_query.sql).substr(0, 40));
    if (!opening.starts_with("compute") || opening.contains("incremental"))
        return {};
    return Message::tr("COMPUTE STATS stores a row count for every partition. If few of them change, COMPUTE "
                       "INCREMENTAL STATS updates only those, but needs more of the catalog's memory. Check the "
                       "metastore's load too.");
}

Remedy ImpalaAdviser::spreadReads(const Operator& scan) const {
    constexpr std::string_view option = "SCHEDULE_RANDOM_REPLICA";
    // Only HDFS has replicas to choose among, and the choice cannot divide a file.
    if (!scan.impala.inHdfs || scan.metrics.sum(OperatorMetric::FilesRead).value_or(INFINITY) < scan.impala.hosts)
        return Remedy(Message::tr("Write the table in more files, of even size."));
    if (isOn(option))
        return Remedy(Message::tr("Rebalance HDFS, or split the largest files."));
    Remedy remedy(Message::tr("Rebalance HDFS or split large files, and let Impala choose among replicas at random."));
    propose(remedy, option, "true");
    return remedy;
}

Remedy ImpalaAdviser::waitLessForFilters(double waitMs) const {
    constexpr std::string_view option = "RUNTIME_FILTER_WAIT_TIME_MS";
    // 0 would not do: it means the daemons' own default.
    constexpr std::int64_t shortWaitMs = 100;
    if (waitMs <= shortWaitMs)
        return {};
    Remedy remedy(
        Message::tr("Shorten the wait for this query alone, as other scans may gain from theirs. A filter that "
                    "comes later is still applied."));
    const auto gains = [](const Operator& node) {
        return !node.impala.filtersMissed && std::ranges::any_of(node.impala.filters, [](const RuntimeFilter& filter) {
            return filter.filesRejected > 0 || filter.rowsRejected > filter.rowsProcessed / 2;
        });
    };
    if (std::ranges::any_of(m_operators, gains))
        return Remedy(Message::tr("Other filters of this query are worth their wait, so leave the wait as it is, and "
                                  "speed up the right side of the join that makes this one."));
    propose(remedy, option, std::to_string(shortWaitMs));
    return remedy;
}

Remedy ImpalaAdviser::generateLessCode() const {
    // Interpreting costs about a tenth of a microsecond more for each row.
    constexpr double rowsEachMs = 10'000;
    double rows = 0;
    for (const Operator& node : m_operators)
        rows += node.metrics.perInstance(std::max(node.metrics.sum(OperatorMetric::RowsRead), node.rows).value_or(0));
    if (!m_run.cutOff && rows / rowsEachMs < m_run.times.codeGenerationMs.value_or(0) / 2) {
        Remedy remedy(Message::tr("The query handles few rows, so it is faster without code generation."));
        propose(remedy, "DISABLE_CODEGEN", "true");
        return remedy;
    }
    Remedy remedy(
        Message::tr("Simplify long expressions. The query handles too many rows to do without generated code."));
    if (m_options.isAtLeast(4, 0) && !isOn("ASYNC_CODEGEN")) {
        remedy.say(Message::tr("It can start while that is compiled."));
        propose(remedy, "ASYNC_CODEGEN", "true");
    }
    return remedy;
}

Remedy ImpalaAdviser::endIdleQueries(double idleMs) const {
    constexpr std::string_view option = "QUERY_TIMEOUT_S";
    constexpr std::int64_t timeoutSeconds = 300;
    Remedy remedy(Message::tr("Have the client fetch its rows and close the query at once."));
    const std::int64_t present = m_options.count(option).value_or(0);
    if (idleMs > timeoutSeconds * secondMs && (present <= 0 || present > timeoutSeconds)) {
        remedy.say(Message::tr("Or set an idle timeout, after which the client can fetch no more rows."));
        propose(remedy, option, std::to_string(timeoutSeconds));
    }
    return remedy;
}

Remedy ImpalaAdviser::shortenQueue() const {
    const std::string& reason = m_run.times.queueReason;
    Remedy remedy(Message::tr("See what held the pool meanwhile. If those queries were slow, fix them first."));
    if (reason.contains("memory"))
        return remedy.say(Message::tr("The pool or a host had no memory left to admit this one, so also lower the "
                                      "MEM_LIMIT of the queries that reserve more than they use."));
    if (reason.contains("number of running queries"))
        return remedy.say(
            Message::tr("The pool was at its limit of running queries. Raise that only if the hosts have room."));
    if (reason.contains("slots available on host"))
        return remedy.say(Message::tr("A host had no admission slots left, and a query takes as many as its MT_DOP. "
                                      "Lower that for the queries that held them."));
    return remedy.say(Message::tr("Otherwise run this one at a quieter time, or in a pool with more room."));
}

} // namespace plumbline::advice
