#include "core/readers/impala/OperatorMeasures.h"

#include "core/base/Strings.h"
#include "core/readers/impala/OperatorKinds.h"
#include "core/readers/impala/SummaryMeasures.h"

#include <QByteArray>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace plumbline::impala {
namespace {

std::optional<OperatorMetric> metricNamed(std::string_view name) {
    using enum OperatorMetric;
    static const std::unordered_map<std::string_view, OperatorMetric> byName{
        {"RowsReturned", RowsReturned},
        {"TotalTime", TotalTime},
        {"RowsRead", RowsRead},
        {"BytesRead", BytesRead},
        {"SpilledPartitions", SpilledPartitions},
        {"SpilledRuns", SpilledRuns},
        {"RowsPassedThrough", RowsPassedThrough},
        {"ProbeRows", ProbeRows},
        {"ProbeTime", ProbeTime},
        {"BuildRows", BuildRows},
        {"BuildTime", BuildTime},
        {"BytesWritten", BytesWritten},
        {"PeakMemoryUsage", PeakMemory},
        {"BytesReadLocal", LocalBytesRead},
        {"BytesReadRemoteUnexpected", UnexpectedRemoteBytes},
        {"NumColumns", ColumnsRead},
        {"NumRowGroups", RowGroups},
        {"ScannerIoWaitTime", IoWaitTime},
        {"TotalRawHdfsOpenFileTime", OpenFileTime},
        {"BuildRowsPartitionTime", BuildPartitionTime},
        {"HashTablesBuildTime", HashTableTime},
        {"TotalBytesSent", BytesSent},
        {"RpcRetry", RpcRetries},
        {"FilesCreated", FilesWritten},
        {"PartitionsCreated", PartitionsWritten},
        {"RowsInserted", RowsWritten},
        {"EncodeTimer", EncodeTime},
        {"CompressTimer", CompressTime},
        {"HdfsWriteTimer", WriteTime},
        {"TotalMergesPerformed", Merges},
        {"DataCacheHitBytes", CacheHitBytes},
        {"DataCacheMissBytes", CacheMissBytes},
        {"KuduApplyTimer", WriteTime},
        {"ScannerThreadsUserTime", ScannerCpuTime},
        {"ScannerThreadsSysTime", ScannerCpuTime},
        {"MaterializeTupleTime", DecodeTime},
        {"DecompressionTime", DecodeTime},
        {"KuduClientTime", IoWaitTime},
        // Old releases, and Kudu's sink, have other names for some.
        {"LeftChildRows", ProbeRows},
        {"LeftChildTime", ProbeTime},
        {"BytesSent", BytesSent},
        {"MaterializeTupleTime(*)", DecodeTime},
        {"TotalRawHdfsOpenFileTime(*)", OpenFileTime},
        {"TotalNumRows", RowsWritten},
    };
    const auto found = byName.find(name);
    return found != byName.end() ? std::optional(found->second) : std::nullopt;
}

void addCounters(const Sample& sample, bool isHelper, OperatorMetrics& metrics) {
    for (const ProfileCounter& counter : sample.node->counters) {
        const auto metric = metricNamed(counter.name);
        // Helpers repeat their operator's rows, memory and time.
        if (!metric || (isHelper && *metric <= OperatorMetric::TotalTime))
            continue;
        metrics.add(*metric, *sample.sum(&counter), *sample.largest(&counter));
    }
}

bool anyInfoHas(const OperatorRun& run, std::string_view key, std::string_view word) {
    return std::ranges::any_of(run.samples, [&](const Sample& sample) {
        return std::ranges::any_of(
            sample.node->infos, [&](const InfoString& info) { return info.key == key && info.value.contains(word); });
    });
}

class OperatorMeasurer {
public:
    OperatorMeasurer(const Profile& profile, const Execution& execution, const std::vector<HostUse>& hosts)
        : m_profile(profile), m_execution(execution), m_hosts(hosts) {
        const std::string_view table = profile.section("Execution Profile").text("Final filter table");
        const auto ids = rightAlignedColumn(table, "ID");
        const auto shares = rightAlignedColumn(table, "Est fpp");
        for (std::size_t row = 0; row < ids.size(); ++row) {
            bool isNumber = false;
            const double share = QByteArray::fromStdString(std::string(shares[row])).toDouble(&isNumber);
            if (const Figure id = parseFigure(ids[row]); id && isNumber)
                m_falsePositives[*id] = share;
        }
    }

    [[nodiscard]] Operator measure(std::int64_t id, const PlannedOperator& planned, const OperatorRun& run) const {
        Operator node = describeOperator(planned, run.kind);
        node.id = id;
        node.inputs = run.inputs.size() >= planned.inputs.size() ? run.inputs : planned.inputs;
        node.metrics = tally(m_profile, run.samples);
        node.rows = node.metrics.sum(OperatorMetric::RowsReturned);
        node.estimatedRows = planned.estimatedRows;
        if (!node.rows && planned.rows)
            node.rows = *planned.rows * (node.distribution == Distribution::Broadcast ? planned.hosts.value_or(1) : 1);
        node.stoppedEarly = planned.cancelled || planned.property("limit:");
        node.impala.filterIds = filterIdsOf(planned);
        measureFeeders(run, node);
        measureTime(planned, run, node);
        if (node.kind == OperatorKind::Aggregation)
            measureAggregation(planned, run, node);
        if (node.kind == OperatorKind::Sort)
            node.impala.canSpill = !node.title.contains("TOP-N") && !node.title.contains("PARTIAL") &&
                                   !anyInfoHas(run, "SortType", "TopN");
        if (node.kind == OperatorKind::Scan)
            measureScan(planned, run, node);
        // Sending to an exchange, and building for a join, are that operator's work wherever they run.
        node.timeMs = node.impala.meanMs;
        addTo(node.timeMs, node.impala.feederMs);
        const Amount peak = node.metrics.largest(OperatorMetric::PeakMemory);
        node.peakMemoryBytes = peak ? peak : planned.cost.peakBytes;
        if (node.kind == OperatorKind::Join)
            addTo(node.peakMemoryBytes, planned.feederCost.peakBytes);
        return node;
    }

private:
    void measureFeeders(const OperatorRun& run, Operator& node) const {
        for (const Sample& feeder : run.feeders) {
            addCounters(feeder, true, node.metrics);
            if (node.kind != OperatorKind::Exchange)
                continue;
            node.impala.senders += feeder.placement->instances;
            const auto counter = [&](std::string_view name, std::string_view oldName) {
                return feeder.node->counter(feeder.node->counter(name) ? name : oldName);
            };
            const Amount bytes = feeder.sum(counter("TotalBytesSent", "BytesSent"));
            const ProfileCounter* speed = counter("NetworkThroughput", "NetworkThroughput(*)");
            if (bytes && speed && speed->value > 0)
                addTo(node.impala.networkMs, *bytes / static_cast<double>(speed->value) * secondMs);
        }
    }

    void measureTime(const PlannedOperator& planned, const OperatorRun& run, Operator& node) const {
        std::set<std::string_view> hosts;
        for (const Sample& sample : run.samples) {
            addTo(node.impala.ownMs, m_execution.ownMs(sample));
            if (const auto inputs = m_execution.inputsOf(sample); !inputs.empty())
                addTo(node.inputRows, inputs.front().sum("RowsReturned"));
            hosts.insert(sample.placement->hosts.begin(), sample.placement->hosts.end());
        }
        node.impala.hosts = hosts.empty() ? planned.hosts : Amount(hosts.size());
        node.impala.meanMs = planned.cost.meanMs;
        node.impala.longestMs = planned.cost.longestMs;
        node.impala.feederMs = planned.feederCost.meanMs;
        if (!node.impala.meanMs && node.impala.ownMs)
            node.impala.meanMs = node.metrics.perInstance(*node.impala.ownMs);
        const std::vector<InstanceWork> work = m_execution.workOf(run);
        if (work.empty())
            return;
        const InstanceWork& slowest = *std::ranges::max_element(work, {}, &InstanceWork::ownMs);
        node.impala.slowestHost = slowest.host;
        node.impala.byHost = sumByHost(work);
        if (!node.impala.longestMs && node.impala.ownMs)
            node.impala.longestMs = slowest.ownMs;
        double inputRows = 0;
        for (const InstanceWork& instance : work)
            inputRows += instance.inputRows;
        if (inputRows > 0)
            node.impala.slowestRowsFactor = slowest.inputRows * static_cast<double>(work.size()) / inputRows;
    }

    [[nodiscard]] std::vector<HostWork> sumByHost(const std::vector<InstanceWork>& instances) const {
        std::map<std::int64_t, HostWork> byHost;
        for (const InstanceWork& instance : instances) {
            const std::int64_t host =
                std::ranges::lower_bound(m_hosts, instance.host, {}, &HostUse::host) - m_hosts.begin();
            HostWork& work = byHost.try_emplace(host, HostWork{.host = host}).first->second;
            ++work.instances;
            work.longestMs = std::max(work.longestMs, instance.ownMs);
            work.rows = wholeOf(static_cast<double>(work.rows) + instance.rows);
            accumulate(work.bytesRead, figureOf(instance.bytesRead));
            accumulate(work.peakBytes, figureOf(instance.peakBytes));
        }
        std::vector<HostWork> sums;
        sums.reserve(byHost.size());
        for (const auto& [host, work] : byHost)
            sums.push_back(work);
        return sums;
    }

    void measureAggregation(const PlannedOperator& planned, const OperatorRun& run, Operator& node) const {
        double groupers = 0;
        bool hasAggregators = false;
        for (const std::size_t child :
             run.samples.empty() ? std::vector<std::size_t>() : run.samples.front().node->children) {
            groupers += m_profile.nodes[child].name.starts_with("GroupingAggregator") ? 1 : 0;
            hasAggregators = hasAggregators || m_profile.nodes[child].name.contains("Aggregator");
        }
        const auto passed = node.metrics.byMetric.find(OperatorMetric::RowsPassedThrough);
        node.impala.streaming = planned.detail.contains("STREAMING") || passed != node.metrics.byMetric.end();
        // Each of several aggregators sees every input row.
        if (passed != node.metrics.byMetric.end() && groupers > 1)
            passed->second.sum /= groupers;
        const bool groups = hasAggregators ? groupers > 0 : planned.lines.empty() || planned.property("group by:");
        node.impala.canSpill = groups && !node.impala.streaming;
    }

    void measureScan(const PlannedOperator& planned, const OperatorRun& run, Operator& node) const {
        ImpalaOperator& scan = node.impala;
        const ScanExtent extent = extentOf(planned);
        node.table = planned.table();
        if (node.table.empty() && !run.samples.empty())
            node.table = lowered(run.samples.front().node->text("Table Name"));
        scan.inHdfs = extent.allInHdfs || planned.name.empty();
        node.metrics.add(OperatorMetric::FilesRead, extent.files);
        node.metrics.add(OperatorMetric::FileBytes, extent.bytes);
        node.metrics.add(OperatorMetric::PartitionsRead, extent.partitionsRead);
        scan.expectsFilters = planned.property("runtime filters:").has_value();
        if (anyInfoHas(run, "File Formats", "/"))
            node.scan.parquet = anyInfoHas(run, "File Formats", "PARQUET");
        else if (node.metrics.sum(OperatorMetric::RowsReturned))
            node.scan.parquet = node.metrics.sum(OperatorMetric::RowGroups).has_value();
        measureHostShares(run, scan);
        std::map<std::int64_t, RuntimeFilter> filters;
        for (const Sample& sample : run.samples) {
            measureFilterWait(sample, scan);
            measureFilters(sample, filters);
        }
        for (const auto& [id, filter] : filters)
            scan.filters.push_back(filter);
    }

    static void measureHostShares(const OperatorRun& run, ImpalaOperator& scan) {
        std::map<std::string_view, double> byHost;
        double all = 0;
        for (const Sample& sample : run.samples) {
            const std::vector<double> bytes = sample.byInstance("BytesRead");
            if (bytes.empty() && sample.node->counter("BytesRead"))
                return;
            for (std::size_t i = 0; i < bytes.size(); ++i) {
                byHost[sample.placement->hosts[i]] += bytes[i];
                all += bytes[i];
            }
        }
        if (byHost.size() < 2)
            return;
        const auto busiest = std::ranges::max_element(byHost, {}, [](const auto& entry) { return entry.second; });
        scan.busiestHost = busiest->first;
        scan.busiestHostBytes = busiest->second;
        scan.otherHostsMeanBytes = (all - busiest->second) / static_cast<double>(byHost.size() - 1);
    }

    static void measureFilterWait(const Sample& sample, ImpalaOperator& scan) {
        for (const InfoString& info : sample.node->infos) {
            if (info.key != "Runtime filters")
                continue;
            std::string_view wait =
                textAfter(info.value, info.value.contains("aited for ") ? "aited for " : "aited ", " ,\n");
            wait.remove_suffix(wait.ends_with('.') ? 1 : 0);
            const Amount nanos = parseNanos(wait);
            if (!nanos)
                continue;
            addTo(scan.filterWaitMs, *nanos / nanosPerMs * static_cast<double>(info.instances));
            scan.longestFilterWaitMs = std::max(scan.longestFilterWaitMs.value_or(0), *nanos / nanosPerMs);
            scan.filtersMissed = scan.filtersMissed || !info.value.starts_with("All filters");
            for (const std::string_view missing : split(textAfter(info.value, "missing [", "]"), ','))
                if (const Figure id = parseFigure(trimmed(missing)); id &&
                                                                     std::ranges::binary_search(scan.filterIds, *id) &&
                                                                     std::ranges::count(scan.missedFilterIds, *id) == 0)
                    scan.missedFilterIds.push_back(*id);
        }
    }

    void measureFilters(const Sample& scan, std::map<std::int64_t, RuntimeFilter>& filters) const {
        for (const std::size_t child : scan.node->children) {
            const Sample sample{&m_profile.nodes[child], scan.placement};
            const Figure id = sample.node->name.starts_with("Filter ") ? numberAfter(sample.node->name, " ") : Figure();
            if (!id || !sample.node->counter("Rows processed"))
                continue;
            RuntimeFilter& filter = filters[*id];
            filter.id = *id;
            filter.rowsProcessed += sample.sum("Rows processed").value_or(0);
            filter.rowsRejected += sample.sum("Rows rejected").value_or(0);
            for (const std::string_view counter : {"Files rejected", "RowGroups rejected", "Splits rejected"})
                filter.filesRejected += sample.sum(counter).value_or(0);
            if (const auto share = m_falsePositives.find(*id); share != m_falsePositives.end())
                filter.falsePositiveShare = share->second;
        }
    }

    const Profile& m_profile;
    const Execution& m_execution;
    const std::vector<HostUse>& m_hosts;
    std::map<std::int64_t, double> m_falsePositives;
};

/// A LIMIT stops the operators below it, down to one that takes all its input before it returns a row.
/// Everything below a subplan's second input runs once for each row.
void passDownMarks(std::vector<Operator>& operators) {
    std::vector<Operator*> pending;
    pending.reserve(operators.size());
    for (Operator& node : operators)
        pending.push_back(&node);
    while (!pending.empty()) {
        const Operator& reader = *pending.back();
        pending.pop_back();
        const bool blocks =
            reader.kind == OperatorKind::Sort || (reader.kind == OperatorKind::Aggregation && !reader.impala.streaming);
        for (std::size_t place = 0; place < reader.inputs.size(); ++place) {
            const auto input = std::ranges::lower_bound(operators, reader.inputs[place], {}, &Operator::id);
            if (input == operators.end() || input->id != reader.inputs[place])
                continue;
            const bool stopped = reader.stoppedEarly && !blocks && !(reader.kind == OperatorKind::Join && place > 0);
            const bool repeated = reader.impala.repeated || (reader.kind == OperatorKind::Subquery && place > 0);
            if ((stopped && !input->stoppedEarly) || (repeated && !input->impala.repeated))
                pending.push_back(&*input);
            input->stoppedEarly = input->stoppedEarly || stopped;
            input->impala.repeated = input->impala.repeated || repeated;
        }
    }
}

void sortAsPrinted(std::vector<Operator>& operators, const PrintedPlan& plan) {
    std::set<std::int64_t> inputs;
    for (const Operator& node : operators)
        inputs.insert(node.inputs.begin(), node.inputs.end());
    std::map<std::int64_t, std::size_t> printed;
    for (const std::int64_t id : plan.order)
        printed.emplace(id, printed.size());
    std::ranges::stable_sort(operators, {}, [&](const Operator& node) {
        const auto place = printed.find(node.id);
        return std::pair(place != printed.end() ? place->second : printed.size(), inputs.contains(node.id));
    });
}

} // namespace

OperatorMetrics tally(const Profile& profile, std::span<const Sample> samples) {
    OperatorMetrics metrics;
    for (const Sample& sample : samples) {
        metrics.instances += sample.placement->instances;
        addCounters(sample, false, metrics);
        for (const std::size_t child : sample.node->children) {
            const std::string_view name = profile.nodes[child].name;
            if (name.contains("Aggregator") || name.contains("Builder"))
                addCounters({&profile.nodes[child], sample.placement}, true, metrics);
        }
    }
    return metrics;
}

std::vector<Operator> measureOperators(const Profile& profile, const PrintedPlan& plan, const Execution& execution,
                                       const std::vector<HostUse>& hosts) {
    std::set<std::int64_t> ids(plan.order.begin(), plan.order.end());
    for (const auto& [id, run] : execution.operators)
        if (!run.samples.empty())
            ids.insert(id);
    const OperatorMeasurer measurer(profile, execution, hosts);
    const PlannedOperator unplanned;
    const OperatorRun notRun;
    std::vector<Operator> operators;
    operators.reserve(ids.size());
    for (const std::int64_t id : ids) {
        const auto planned = plan.operators.find(id);
        const auto run = execution.operators.find(id);
        operators.push_back(measurer.measure(id, planned != plan.operators.end() ? planned->second : unplanned,
                                             run != execution.operators.end() ? run->second : notRun));
    }
    if (profile.source != RunSource::Profile)
        measureFromSummary(operators, plan);
    passDownMarks(operators);
    sortAsPrinted(operators, plan);
    return operators;
}

} // namespace plumbline::impala
