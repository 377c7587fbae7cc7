#include "core/readers/impala/OperatorMeasures.h"

#include "core/base/Strings.h"

#include <QByteArray>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace plumbline::impala {
namespace {

std::optional<Metric> metricNamed(std::string_view name) {
    static const auto metrics = [] {
        // Old releases, and Kudu's sink, have other names for some.
        std::unordered_map<std::string_view, Metric> byName{
            {"LeftChildRows", Metric::ProbeRows},
            {"LeftChildTime", Metric::ProbeTime},
            {"BytesSent", Metric::TotalBytesSent},
            {"TotalRawHdfsOpenFileTime(*)", Metric::TotalRawHdfsOpenFileTime},
            {"TotalNumRows", Metric::RowsInserted}};
        for (const Metric metric : valuesOf<Metric>())
            byName.emplace(nameOf(metric), metric);
        return byName;
    }();
    const auto found = metrics.find(name);
    return found != metrics.end() ? std::optional(found->second) : std::nullopt;
}

void addCounters(const Sample& sample, bool isHelper, Tallies& tallies) {
    for (const ProfileCounter& counter : sample.node->counters) {
        const auto metric = metricNamed(counter.name);
        // Helpers repeat their operator's rows, memory and time.
        if (!metric || (isHelper && *metric <= Metric::TotalTime))
            continue;
        Tallies::Tally& tally = tallies.byMetric[*metric];
        tally.sum += *sample.sum(&counter);
        tally.largest = std::max(tally.largest, *sample.largest(&counter));
    }
}

OperatorKind kindOf(std::string_view planName, std::string_view nodeKind) {
    using enum OperatorKind;
    const auto either = [&](std::string_view inPlan, std::string_view asNode) {
        return nodeKind.empty() ? planName.contains(inPlan) : nodeKind.contains(asNode);
    };
    if (either("SCAN HDFS", "HDFS_SCAN") || either("SCAN S3", "HDFS_SCAN"))
        return FileScan;
    if (either("SCAN ", "SCAN"))
        return OtherScan;
    if (either("AGGREGATE", "AGGREGATION"))
        return Aggregation;
    if (either("SORT", "SORT") || either("TOP-N", "TOPN"))
        return Sort;
    if (either("HASH JOIN", "HASH_JOIN"))
        return HashJoin;
    if (either("NESTED LOOP JOIN", "NESTED_LOOP_JOIN") || either("CROSS JOIN", "CROSS_JOIN"))
        return NestedLoopJoin;
    return either("EXCHANGE", "EXCHANGE") ? Exchange : Other;
}

bool anyInfoHas(const OperatorRun& run, std::string_view key, std::string_view word) {
    return std::ranges::any_of(run.samples, [&](const Sample& sample) {
        return std::ranges::any_of(
            sample.node->infos, [&](const InfoString& info) { return info.key == key && info.value.contains(word); });
    });
}

class OperatorMeasurer {
public:
    OperatorMeasurer(const Profile& profile, const Execution& execution) : m_profile(profile), m_execution(execution) {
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

    [[nodiscard]] OperatorFacts measure(std::int64_t id, const PlannedOperator& planned, const OperatorRun& run) const {
        OperatorFacts facts{.id = id, .kind = kindOf(planned.name, run.kind), .name = std::string(planned.name)};
        if (facts.name.empty()) {
            facts.name = run.kind;
            std::ranges::replace(facts.name, '_', ' ');
        }
        facts.inputs = run.inputs.size() >= planned.inputs.size() ? run.inputs : planned.inputs;
        facts.counters = tally(m_profile, run.samples);
        facts.rows = facts.counters.sum(Metric::RowsReturned);
        facts.estimatedRows = planned.estimatedRows;
        facts.broadcast = planned.detail.contains("BROADCAST") && !facts.isScan();
        if (!facts.rows && planned.rows)
            facts.rows = *planned.rows * (facts.broadcast && !facts.isJoin() ? planned.hosts.value_or(1) : 1);
        facts.stoppedEarly = planned.cancelled || planned.property("limit:");
        measureFeeders(run, facts);
        measureTime(planned, run, facts);
        if (facts.kind == OperatorKind::Aggregation)
            measureAggregation(planned, run, facts);
        if (facts.kind == OperatorKind::Sort)
            facts.canSpill = !facts.name.contains("TOP-N") && !facts.name.contains("PARTIAL") &&
                             !anyInfoHas(run, "SortType", "TopN");
        if (facts.isScan())
            measureScan(planned, run, facts);
        return facts;
    }

private:
    void measureFeeders(const OperatorRun& run, OperatorFacts& facts) const {
        for (const Sample& feeder : run.feeders) {
            addCounters(feeder, true, facts.counters);
            if (facts.kind != OperatorKind::Exchange)
                continue;
            facts.senders += feeder.placement->instances;
            const auto counter = [&](std::string_view name, std::string_view oldName) {
                return feeder.node->counter(feeder.node->counter(name) ? name : oldName);
            };
            const Amount bytes = feeder.sum(counter("TotalBytesSent", "BytesSent"));
            const ProfileCounter* speed = counter("NetworkThroughput", "NetworkThroughput(*)");
            if (bytes && speed && speed->value > 0)
                addTo(facts.networkMs, *bytes / static_cast<double>(speed->value) * secondMs);
        }
    }

    void measureTime(const PlannedOperator& planned, const OperatorRun& run, OperatorFacts& facts) const {
        std::set<std::string_view> hosts;
        for (const Sample& sample : run.samples) {
            addTo(facts.ownMs, m_execution.ownMs(sample));
            if (const auto inputs = m_execution.inputsOf(sample); !inputs.empty())
                addTo(facts.inputRows, inputs.front().sum("RowsReturned"));
            hosts.insert(sample.placement->hosts.begin(), sample.placement->hosts.end());
        }
        facts.hosts = hosts.empty() ? planned.hosts : Amount(hosts.size());
        facts.meanMs = planned.cost.meanMs;
        facts.longestMs = planned.cost.longestMs;
        facts.feederMs = planned.feederCost.meanMs;
        if (!facts.meanMs && facts.ownMs)
            facts.meanMs = facts.counters.perInstance(*facts.ownMs);
        const std::vector<InstanceWork> work = m_execution.workOf(run);
        if (work.empty())
            return;
        const InstanceWork& slowest = *std::ranges::max_element(work, {}, &InstanceWork::ownMs);
        facts.slowestHost = slowest.host;
        if (!facts.longestMs && facts.ownMs)
            facts.longestMs = slowest.ownMs;
        double inputRows = 0;
        for (const InstanceWork& instance : work)
            inputRows += instance.inputRows;
        if (inputRows > 0)
            facts.slowestRowsFactor = slowest.inputRows * static_cast<double>(work.size()) / inputRows;
    }

    void measureAggregation(const PlannedOperator& planned, const OperatorRun& run, OperatorFacts& facts) const {
        double groupers = 0;
        bool hasAggregators = false;
        for (const std::size_t child :
             run.samples.empty() ? std::vector<std::size_t>() : run.samples.front().node->children) {
            groupers += m_profile.nodes[child].name.starts_with("GroupingAggregator") ? 1 : 0;
            hasAggregators = hasAggregators || m_profile.nodes[child].name.contains("Aggregator");
        }
        const auto passed = facts.counters.byMetric.find(Metric::RowsPassedThrough);
        facts.streaming = planned.detail.contains("STREAMING") || passed != facts.counters.byMetric.end();
        // Each of several aggregators sees every input row.
        if (passed != facts.counters.byMetric.end() && groupers > 1)
            passed->second.sum /= groupers;
        const bool groups = hasAggregators ? groupers > 0 : planned.lines.empty() || planned.property("group by:");
        facts.canSpill = groups && !facts.streaming;
    }

    void measureScan(const PlannedOperator& planned, const OperatorRun& run, OperatorFacts& facts) const {
        ScanFacts& scan = facts.scan;
        const ScanExtent extent = extentOf(planned);
        scan.table = planned.table();
        if (scan.table.empty() && !run.samples.empty())
            scan.table = lowered(run.samples.front().node->text("Table Name"));
        scan.inHdfs = extent.allInHdfs || planned.name.empty();
        scan.files = extent.files;
        scan.plannedBytes = extent.bytes;
        scan.expectsFilters = planned.property("runtime filters:").has_value();
        if (anyInfoHas(run, "File Formats", "/"))
            scan.parquet = anyInfoHas(run, "File Formats", "PARQUET");
        else if (facts.counters.sum(Metric::RowsReturned))
            scan.parquet = facts.counters.sum(Metric::NumRowGroups).has_value();
        measureHostShares(run, scan);
        std::map<std::int64_t, FilterFacts> filters;
        for (const Sample& sample : run.samples) {
            measureFilterWait(sample, scan);
            measureFilters(sample, filters);
        }
        for (const auto& [id, filter] : filters)
            scan.filters.push_back(filter);
    }

    static void measureHostShares(const OperatorRun& run, ScanFacts& scan) {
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

    static void measureFilterWait(const Sample& sample, ScanFacts& scan) {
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
        }
    }

    void measureFilters(const Sample& scan, std::map<std::int64_t, FilterFacts>& filters) const {
        for (const std::size_t child : scan.node->children) {
            const Sample sample{&m_profile.nodes[child], scan.placement};
            const Figure id = sample.node->name.starts_with("Filter ") ? numberAfter(sample.node->name, " ") : Figure();
            if (!id || !sample.node->counter("Rows processed"))
                continue;
            FilterFacts& filter = filters[*id];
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
    std::map<std::int64_t, double> m_falsePositives;
};

/// A LIMIT stops the operators below it, down to one that takes all its input before it returns a row.
/// Everything below a subplan's second input runs once for each row.
void passDownMarks(std::vector<OperatorFacts>& operators) {
    std::vector<OperatorFacts*> pending;
    pending.reserve(operators.size());
    for (OperatorFacts& facts : operators)
        pending.push_back(&facts);
    while (!pending.empty()) {
        const OperatorFacts& reader = *pending.back();
        pending.pop_back();
        const bool blocks =
            reader.kind == OperatorKind::Sort || (reader.kind == OperatorKind::Aggregation && !reader.streaming);
        for (std::size_t place = 0; place < reader.inputs.size(); ++place) {
            const auto input = std::ranges::lower_bound(operators, reader.inputs[place], {}, &OperatorFacts::id);
            if (input == operators.end() || input->id != reader.inputs[place])
                continue;
            const bool stopped = reader.stoppedEarly && !blocks && !(reader.isJoin() && place > 0);
            const bool repeated = reader.repeated || (reader.name == "SUBPLAN" && place > 0);
            if ((stopped && !input->stoppedEarly) || (repeated && !input->repeated))
                pending.push_back(&*input);
            input->stoppedEarly = input->stoppedEarly || stopped;
            input->repeated = input->repeated || repeated;
        }
    }
}

} // namespace

Tallies tally(const Profile& profile, std::span<const Sample> samples) {
    Tallies tallies;
    for (const Sample& sample : samples) {
        tallies.instances += sample.placement->instances;
        addCounters(sample, false, tallies);
        for (const std::size_t child : sample.node->children) {
            const std::string_view name = profile.nodes[child].name;
            if (name.contains("Aggregator") || name.contains("Builder"))
                addCounters({&profile.nodes[child], sample.placement}, true, tallies);
        }
    }
    return tallies;
}

std::vector<OperatorFacts> measureOperators(const Profile& profile, const Plan& plan, const Execution& execution) {
    std::set<std::int64_t> ids(plan.order.begin(), plan.order.end());
    for (const auto& [id, run] : execution.operators)
        if (!run.samples.empty())
            ids.insert(id);
    const OperatorMeasurer measurer(profile, execution);
    const PlannedOperator unplanned;
    const OperatorRun notRun;
    std::vector<OperatorFacts> operators;
    operators.reserve(ids.size());
    for (const std::int64_t id : ids) {
        const auto planned = plan.operators.find(id);
        const auto run = execution.operators.find(id);
        operators.push_back(measurer.measure(id, planned != plan.operators.end() ? planned->second : unplanned,
                                             run != execution.operators.end() ? run->second : notRun));
    }
    passDownMarks(operators);
    return operators;
}

} // namespace plumbline::impala
