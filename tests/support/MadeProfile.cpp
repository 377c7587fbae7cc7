#include "tests/support/MadeProfile.h"

#include "core/model/Basics.h"

#include <QtGlobal>

#include <algorithm>
#include <numeric>

namespace plumbline::test {
namespace {

constexpr std::int64_t madeMs = 1'000'000;

constexpr std::string_view madePlan = R"(
----------------
Per-Host Resource Estimates: Memory=512MB

F03:PLAN FRAGMENT [UNPARTITIONED] hosts=1 instances=1
PLAN-ROOT SINK
|
08:MERGING-EXCHANGE [UNPARTITIONED]
|  tuple-ids=3 row-size=20B cardinality=2.90K
|
F02:PLAN FRAGMENT [HASH(o.item)] hosts=3 instances=3
07:SORT
|  order by: sum(total) DESC
|  tuple-ids=3 row-size=20B cardinality=2.91K
|
06:AGGREGATE [FINALIZE]
|  group by: o.item
|  tuple-ids=2 row-size=20B cardinality=2.92K
|
05:EXCHANGE [HASH(o.item)]
|  tuple-ids=2 row-size=20B cardinality=9.10K
|
F00:PLAN FRAGMENT [RANDOM] hosts=3 instances=3
03:AGGREGATE [STREAMING]
|  group by: o.item
|  tuple-ids=2 row-size=20B cardinality=9.20K
|
02:HASH JOIN [INNER JOIN, BROADCAST]
|  hash predicates: o.customer = c.id
|  runtime filters: RF000[bloom] <- c.id
|  tuple-ids=0,1 row-size=40B cardinality=30.00M
|
|--04:EXCHANGE [BROADCAST]
|  |  tuple-ids=1 row-size=8B cardinality=51.00K
|  |
|  F01:PLAN FRAGMENT [RANDOM] hosts=1 instances=1
|  01:SCAN HDFS [shop.customers c, RANDOM]
|     HDFS partitions=1/1 files=1 size=4.00MB
|     stored statistics:
|       table: rows=50.00K size=4.00MB
|     tuple-ids=1 row-size=8B cardinality=50.00K
|
00:SCAN HDFS [shop.orders o, RANDOM]
   partition predicates: o.`day` >= CAST('2025-01-01' AS DATE), region IN ('n', 's')
   HDFS partitions=30/730 files=60 size=7.50GB
   runtime filters: RF000[bloom] -> o.customer
   stored statistics:
     table: rows=1.20G size=180.00GB
     partitions: 30/30 rows=31.00M
   tuple-ids=0 row-size=32B cardinality=31.00M
----------------)";

MadeNode madeNode(std::string name, std::int64_t ownMs,
                  const std::vector<std::pair<std::string, std::int64_t>>& counters,
                  std::vector<MadeNode> children = {}) {
    MadeNode node{.name = std::move(name), .children = std::move(children), .ownNanos = ownMs * madeMs};
    for (const auto& [counter, value] : counters) {
        MadeCounter& added = node.counters.emplace_back(MadeCounter{counter});
        added.values = {value * (added.unit() == 5 ? madeMs : 1)};
    }
    return node;
}

MadeNode madeSender(int to) {
    return madeNode("KrpcDataStreamSender (dst_id=" + std::to_string(to) + ")", 1,
                    {{"NetworkThroughput", 200 * megabyte}, {"RpcRetry", 0}, {"TotalBytesSent", megabyte}});
}

MadeNode madeExchange(int id, std::int64_t rows) {
    return madeNode("EXCHANGE_NODE (id=" + std::to_string(id) + ")", 1,
                    {{"PeakMemoryUsage", megabyte}, {"RowsReturned", rows}});
}

MadeNode madeScan(int id, std::int64_t ownMs, std::int64_t rows, std::int64_t bytes) {
    MadeNode scan = madeNode("HDFS_SCAN_NODE (id=" + std::to_string(id) + ")", ownMs,
                             {{"BytesRead", bytes},
                              {"BytesReadLocal", bytes},
                              {"NumColumns", 4},
                              {"NumRowGroups", 20},
                              {"PeakMemoryUsage", 40 * megabyte},
                              {"RowsRead", rows},
                              {"RowsReturned", rows},
                              {"ScannerIoWaitTime", 1},
                              {"TotalRawHdfsOpenFileTime", 1}});
    scan.infos = {{"File Formats", "PARQUET/SNAPPY:20"}};
    return scan;
}

std::vector<MadeNode> joiningInstance() {
    MadeNode scan = madeScan(0, 2000, 10'000'000, 50 * megabyte);
    scan.infos.emplace_back("Runtime filters", "All filters arrived. Waited 20ms. Maximum arrival delay: 25ms.");
    scan.children = {madeNode("Filter 0 (1.00 MB)", 0,
                              {{"Files rejected", 0}, {"Rows processed", 1'000'000}, {"Rows rejected", 500'000}})};
    const MadeNode builder = madeNode(
        "Hash Join Builder (join_node_id=2)", 0,
        {{"BuildRows", 50'000}, {"BuildRowsPartitionTime", 3}, {"HashTablesBuildTime", 2}, {"SpilledPartitions", 0}});
    const MadeNode join = madeNode("HASH_JOIN_NODE (id=2)", 600,
                                   {{"ProbeRows", 10'000'000}, {"ProbeTime", 500}, {"RowsReturned", 10'000'000}},
                                   {builder, madeExchange(4, 50'000), scan});
    const MadeNode grouper = madeNode("GroupingAggregator 0", 0, {{"RowsPassedThrough", 0}, {"RowsReturned", 3000}});
    return {madeSender(5), madeNode("AGGREGATION_NODE (id=3)", 400, {{"RowsReturned", 3000}}, {grouper, join})};
}

std::vector<MadeNode> mergingInstance() {
    const MadeNode grouper = madeNode("GroupingAggregator 1", 0, {{"RowsReturned", 1000}, {"SpilledPartitions", 0}});
    const MadeNode merge =
        madeNode("AGGREGATION_NODE (id=6)", 0, {{"RowsReturned", 1000}}, {grouper, madeExchange(5, 3000)});
    return {madeSender(8), madeNode("SORT_NODE (id=7)", 0, {{"RowsReturned", 1000}, {"SpilledRuns", 0}}, {merge})};
}

std::string madeHost(int number) {
    return "worker" + std::to_string(number) + ".example:27000";
}

MadeNode madeExecution(const std::string& id) {
    MadeNode execution =
        madeNode("Execution Profile " + id, 0, {{"TotalBytesRead", 154 * megabyte}}, {{.name = "Per Node Profiles"}});
    execution.infos = {{"Slowest backend to start up", madeHost(2)},
                       {"Per Node Peak Memory Usage",
                        madeHost(1) + "(300.00 MB) " + madeHost(2) + "(400.00 MB) " + madeHost(3) + "(200.00 MB)"}};
    for (int host = 1; host <= 3; ++host)
        execution.children.front().children.push_back(
            madeNode(madeHost(host), 0, {{"ScratchBytesWritten", 0}},
                     {madeNode("Fragment F00", 0, {},
                               {madeNode("CodeGen", 90, {{"CompileTime", 30}, {"MainThreadCodegenTime", 80}})})}));
    int serial = 0;
    const auto addFragment = [&](const std::string& name, int hosts, const std::vector<MadeNode>& tree) {
        MadeNode& fragment = execution.children.emplace_back(MadeNode{name});
        for (int host = 1; host <= hosts; ++host) {
            std::string instance = "Instance " + id.substr(0, id.size() - 1);
            instance.append(std::to_string(serial++)).append(" (host=").append(madeHost(host)).append(")");
            fragment.children.push_back(madeNode(instance, 1, {{"RowsProduced", 3000}}, tree));
        }
    };
    addFragment("Coordinator Fragment F03", 1,
                {madeNode("PLAN_ROOT_SINK", 1, {{"RowBatchGetWaitTime", 0}}), madeExchange(8, 3000)});
    addFragment("Fragment F02", 3, mergingInstance());
    addFragment("Fragment F01", 1, {madeSender(4), madeScan(1, 10, 50'000, 4 * megabyte)});
    addFragment("Fragment F00", 3, joiningInstance());
    return execution;
}

MadeNode madeSummary() {
    MadeNode summary{.name = "Summary"};
    summary.infos = {{"Session ID", "11aa:22bb"},
                     {"Start Time", "2026-01-01 11:00:00.000000000"},
                     {"End Time", "2026-01-01 11:00:10.000000000"},
                     {"Query Type", "QUERY"},
                     {"Query State", "FINISHED"},
                     {"Query Status", "OK"},
                     {"Impala Version", "impalad version 4.4.0 RELEASE (build 0)"},
                     {"User", "reports"},
                     {"Delegated User", ""},
                     {"Default Db", "shop"},
                     {"Sql Statement",
                      "SELECT o.item, sum(total)\n  FROM orders o JOIN customers c ON o.customer = c.id\n\n"
                      " WHERE o.day >= '2025-01-01' AND 1 < 2 & 3\nGROUP BY o.item ORDER BY 2 DESC"},
                     {"Coordinator", madeHost(1)},
                     {"Query Options (set by configuration)", "MT_DOP=1,TIMEZONE=Europe/Berlin"},
                     {"Plan", std::string(madePlan)},
                     {"Estimated Per-Host Mem", "536870912"},
                     {"Request Pool", "root.reports"},
                     {"Errors", ""}};
    summary.timelines = {
        {"Query Compilation", {{"Metadata of all 2 tables cached", 5 * madeMs}, {"Planning finished", 60 * madeMs}}},
        {"Query Timeline",
         {{"Query submitted", 0},
          {"Planning finished", 100 * madeMs},
          {"Submit for admission", 110 * madeMs},
          {"Completed admission", 150 * madeMs},
          {"Ready to start on 3 backends", 160 * madeMs},
          {"All 3 execution backends (8 fragment instances) started", 200 * madeMs},
          {"Rows available", 9000 * madeMs},
          {"Last row fetched", 10'000 * madeMs},
          {"Unregister query", 10'000 * madeMs}}}};
    return summary;
}

void collectNodes(MadeNode& node, std::string_view part, std::vector<MadeNode*>& found) {
    if (node.name.contains(part))
        found.push_back(&node);
    for (MadeNode& child : node.children)
        collectNodes(child, part, found);
}

/// A negative own time leaves the node without any.
std::int64_t addTotalTimes(MadeNode& node) {
    std::int64_t total = node.ownNanos;
    for (MadeNode& child : node.children)
        total += addTotalTimes(child);
    if (node.ownNanos > 0 || (node.ownNanos == 0 && node.isOperator()))
        node.counters.push_back({"TotalTime", {total}});
    return std::max<std::int64_t>(total, 0);
}

void mergeInstance(MadeNode& whole, const MadeNode& instance, const std::string& name) {
    const bool first = whole.instances.empty();
    whole.instances.push_back(name);
    for (std::size_t i = 0; i < whole.counters.size() && !first; ++i)
        whole.counters[i].values.push_back(instance.counters.at(i).values.front());
    const auto count = std::ssize(whole.instances);
    whole.ownNanos = (whole.ownNanos * (count - 1) + instance.ownNanos) / count;
    for (std::size_t i = 0; i < whole.children.size(); ++i)
        mergeInstance(whole.children[i], instance.children.at(i), name);
}

void keepOnlyMeans(MadeNode& node) {
    node.instances.clear();
    for (MadeCounter& counter : node.counters)
        counter.values = {counter.mean()};
    std::ranges::for_each(node.children, keepOnlyMeans);
}

} // namespace

int MadeCounter::unit() const {
    if (name.ends_with("Time") || name.ends_with("Timer"))
        return 5;
    if (name.ends_with("Throughput"))
        return 4;
    return name.contains("Bytes") || name.contains("Memory") ? 3 : 0;
}

std::int64_t MadeCounter::mean() const {
    return std::reduce(values.begin(), values.end()) / std::ssize(values);
}

const MadeCounter* MadeNode::counter(std::string_view counterName) const {
    const auto found = std::ranges::find(counters, counterName, &MadeCounter::name);
    return found != counters.end() ? &*found : nullptr;
}

MadeProfile::MadeProfile(std::string id) : m_id(std::move(id)) {
    m_root =
        madeNode("Query (id=" + m_id + ")", 0, {},
                 {madeSummary(),
                  madeNode("ImpalaServer", 0,
                           {{"ClientFetchWaitTimer", 0}, {"NumRowsFetched", 3000}, {"RowMaterializationTimer", 20}}),
                  madeExecution(m_id)});
}

std::vector<MadeNode*> MadeProfile::find(std::string_view node, std::optional<int> instance) {
    std::vector<MadeNode*> found;
    collectNodes(m_root, node, found);
    if (found.empty())
        qFatal("The profile has no node \"%s\"", std::string(node).c_str());
    return instance ? std::vector{found.at(static_cast<std::size_t>(*instance))} : found;
}

MadeProfile& MadeProfile::set(std::string_view node, const std::string& counter, std::int64_t value,
                              std::optional<int> instance) {
    const MadeCounter changed = madeNode({}, 0, {{counter, value}}).counters.front();
    for (MadeNode* found : find(node, instance)) {
        const auto old = std::ranges::find(found->counters, counter, &MadeCounter::name);
        (old != found->counters.end() ? *old : found->counters.emplace_back()) = changed;
    }
    return *this;
}

MadeProfile& MadeProfile::ownTime(std::string_view node, std::int64_t ms, std::optional<int> instance) {
    for (MadeNode* found : find(node, instance))
        found->ownNanos = ms * madeMs;
    return *this;
}

MadeProfile& MadeProfile::info(std::string_view node, const std::string& key, const std::string& value) {
    for (MadeNode* found : find(node)) {
        const auto old = std::ranges::find_if(found->infos, [&](const auto& info) { return info.first == key; });
        (old != found->infos.end() ? *old : found->infos.emplace_back()) = {key, value};
    }
    return *this;
}

MadeProfile& MadeProfile::event(const std::string& label, std::int64_t ms) {
    std::vector<MadeEvent>& events = find("Summary").front()->timelines.back().second;
    const auto old =
        std::ranges::find_if(events, [&](const MadeEvent& event) { return event.label.starts_with(label); });
    (old != events.end() ? *old : events.emplace_back(MadeEvent{label})).nanos = ms * madeMs;
    return *this;
}

MadeProfile& MadeProfile::drop(std::string_view node, std::string_view name) {
    for (MadeNode* found : find(node)) {
        std::erase_if(found->counters, [name](const MadeCounter& counter) { return counter.name == name; });
        std::erase_if(found->infos, [name](const auto& info) { return info.first == name; });
        for (auto& [title, events] : found->timelines)
            std::erase_if(events, [name](const MadeEvent& event) { return event.label.starts_with(name); });
        if (name == "TotalTime")
            found->ownNanos = -1;
    }
    return *this;
}

MadeProfile& MadeProfile::inPlan(std::string_view from, std::string_view to) {
    for (auto& [key, value] : find("Summary").front()->infos)
        if (key == "Plan")
            value.replace(value.find(from), from.size(), to);
    return *this;
}

MadeProfile& MadeProfile::rename(std::string_view node, std::string_view from, std::string_view to) {
    for (MadeNode* found : find(node))
        found->name.replace(found->name.find(from), from.size(), to);
    return *this;
}

MadeProfile& MadeProfile::insert() {
    *find("PLAN_ROOT_SINK").front() = madeNode(
        "HdfsTableSink", 1000, {{"BytesWritten", 100 * megabyte}, {"FilesCreated", 1}, {"RowsInserted", 3000}});
    return inPlan("PLAN-ROOT SINK", "WRITE TO HDFS [shop.totals, OVERWRITE=false]")
        .info("Summary", "Query Type", "DML")
        .set("ImpalaServer", "NumRowsFetched", 0);
}

MadeProfile& MadeProfile::aggregate() {
    m_aggregated = true;
    return *this;
}

MadeNode MadeProfile::finished() const {
    MadeNode root = m_root;
    addTotalTimes(root);
    std::vector<MadeNode> fragments = std::move(root.children.back().children);
    std::vector<MadeNode>& printed = root.children.back().children = {fragments.front()};
    for (auto fragment = fragments.begin() + 1; fragment != fragments.end(); ++fragment) {
        MadeNode whole = fragment->children.front();
        for (const MadeNode& instance : fragment->children)
            mergeInstance(whole, instance, instance.name);
        whole.name = fragment->name;
        if (!m_aggregated) {
            whole.name = "Averaged " + fragment->name.substr(fragment->name.find("Fragment"));
            whole.infos = {{"num instances", std::to_string(whole.instances.size())}};
            keepOnlyMeans(whole);
        }
        printed.push_back(std::move(whole));
        if (!m_aggregated)
            printed.push_back(*fragment);
    }
    return root;
}

} // namespace plumbline::test
