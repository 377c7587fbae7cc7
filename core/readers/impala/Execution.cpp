#include "core/readers/impala/Execution.h"

#include "core/readers/impala/PrintedPlan.h"

#include <algorithm>

namespace plumbline::impala {
namespace {

double inSampleUnit(std::int64_t value, CounterUnit unit) {
    return static_cast<double>(value) / (unit == CounterUnit::Nanos ? nanosPerMs : 1);
}

std::string_view hostOfInstance(std::string_view name) {
    return textAfter(name, "(host=", ")");
}

std::string_view fragmentLabel(std::string_view name) {
    return textAfter(name, "Fragment ");
}

std::size_t planNodesUnder(const ProfileNode& node, const Profile& profile) {
    std::size_t count = 0;
    for (const std::size_t child : node.children)
        if (planNodeId(profile.nodes[child].name))
            count += 1 + planNodesUnder(profile.nodes[child], profile);
    return count;
}

/// How many instances an aggregated fragment has.
double instancesBehind(const ProfileNode& fragment) {
    std::int64_t count = std::max<std::int64_t>(std::ssize(fragment.instanceNames), 1);
    for (const CounterSpread& spread : fragment.spreads)
        count = spread.ofSamples ? count : std::max(count, spread.count);
    return static_cast<double>(count);
}

} // namespace

Amount Sample::sum(const ProfileCounter* counter) const {
    if (!counter)
        return std::nullopt;
    const CounterSpread* spread = node->spreadOf(*counter);
    if (spread && !spread->ofSamples) // a mean can round to 0
        return inSampleUnit(std::max(spread->sum.value_or(0), spread->max.value_or(0)), counter->unit);
    return inSampleUnit(counter->value, counter->unit) * (placement->averaged ? placement->instances : 1);
}

Amount Sample::largest(const ProfileCounter* counter) const {
    if (!counter)
        return std::nullopt;
    const CounterSpread* spread = node->spreadOf(*counter);
    return inSampleUnit(spread && !spread->ofSamples ? spread->max.value_or(counter->value) : counter->value,
                        counter->unit);
}

std::vector<double> Sample::byInstance(std::string_view counter) const {
    const ProfileCounter* found = node->counter(counter);
    const std::size_t count = placement->hosts.size();
    if (!found)
        return {};
    const CounterSpread* spread = node->spreadOf(*found);
    std::vector<double> values;
    if (count == 1 || (spread && spread->min && spread->min == spread->max && spread->byInstance.empty())) {
        values.assign(count, inSampleUnit(found->value, found->unit));
    } else if (spread && spread->byInstance.size() == count) {
        values.reserve(count);
        for (const Figure value : spread->byInstance)
            values.push_back(inSampleUnit(value.value_or(0), found->unit));
    }
    return values;
}

Execution::Execution(const Profile& profile) : m_profile(profile) {
    const ProfileNode* averaged = nullptr;
    for (const std::size_t index : profile.section("Execution Profile").children) {
        const ProfileNode& node = profile.nodes[index];
        if (node.name.starts_with("Averaged Fragment")) {
            averaged = &node;
        } else if (node.name.starts_with("Fragment") || node.name.starts_with("Coordinator Fragment")) {
            const bool paired = averaged && fragmentLabel(averaged->name) == fragmentLabel(node.name);
            addFragment(node, paired ? averaged : nullptr);
            averaged = paired ? nullptr : averaged;
        } else if (node.name == "Per Node Profiles") {
            addHostCodeGeneration(node);
        }
    }
    lacksInstances = lacksInstances || averaged != nullptr;
}

void Execution::addFragment(const ProfileNode& fragment, const ProfileNode* averaged) {
    Placement placement{.fragment = fragmentLabel(fragment.name), .coordinator = fragment.name.starts_with("Coord")};
    const auto isInstance = [this](std::size_t child) { return m_profile.nodes[child].name.starts_with("Instance "); };
    const auto seen = static_cast<double>(std::ranges::count_if(fragment.children, isInstance));
    if (const Amount expected = averaged ? parseCount(averaged->text("num instances")) : std::nullopt) {
        lacksInstances = lacksInstances || seen < *expected;
        const bool isLast = &fragment == &m_profile.nodes[m_profile.section("Execution Profile").children.back()];
        if (m_profile.cutOff && isLast) {
            placement.instances = *expected;
            placement.averaged = true;
            addInstance(*averaged, std::move(placement));
            return;
        }
    }
    if (seen == 0) {
        // An aggregated fragment, or an old release's coordinator, is itself its instances.
        placement.instances = instancesBehind(fragment);
        for (const std::string_view name : fragment.instanceNames)
            placement.hosts.push_back(hostOfInstance(name));
        if (const std::string_view host = m_profile.summary().text("Coordinator");
            placement.coordinator && placement.hosts.empty() && !host.empty())
            placement.hosts = {host};
        addInstance(fragment, std::move(placement));
        return;
    }
    std::size_t mostPlanNodes = 0;
    for (const std::size_t child : fragment.children) {
        if (!isInstance(child))
            continue;
        placement.hosts = {hostOfInstance(m_profile.nodes[child].name)};
        addInstance(m_profile.nodes[child], placement);
        const std::size_t planNodes = planNodesUnder(m_profile.nodes[child], m_profile);
        lacksInstances = lacksInstances || (child == fragment.children.back() && planNodes < mostPlanNodes);
        mostPlanNodes = std::max(mostPlanNodes, planNodes);
    }
}

void Execution::addInstance(const ProfileNode& root, Placement placement) {
    const Placement* kept = &m_placements.emplace_back(std::move(placement));
    instances.push_back({&root, kept});
    Figure fed;
    Figure top;
    for (const std::size_t child : root.children) {
        const Sample sample{&m_profile.nodes[child], kept};
        const std::string_view name = sample.node->name;
        if (const Figure id = planNodeId(name)) {
            addPlanNode(sample, *id);
            top = id;
        } else if (const Figure reader = numberAfter(name, name.contains("dst_id=") ? "dst_id=" : "join_node_id=")) {
            operators[*reader].feeders.push_back(sample);
            fed = reader;
        } else if (name.contains("TableSink")) {
            tableSinks.push_back(sample);
        } else if (name == "CodeGen") {
            codeGeneration.push_back(sample);
        }
    }
    if (fed && top && operators[*fed].feeders.size() == 1)
        operators[*fed].inputs.push_back(*top);
}

void Execution::addPlanNode(const Sample& sample, std::int64_t id) {
    OperatorRun& run = operators[id];
    const std::vector<Sample> inputs = inputsOf(sample);
    if (run.samples.empty()) {
        run.kind = sample.node->name.substr(0, sample.node->name.find("_NODE"));
        std::vector<std::int64_t> ids;
        ids.reserve(inputs.size());
        for (const Sample& input : inputs)
            ids.push_back(*planNodeId(input.node->name));
        run.inputs.insert(run.inputs.begin(), ids.begin(), ids.end());
    }
    run.samples.push_back(sample);
    for (const Sample& input : inputs)
        addPlanNode(input, *planNodeId(input.node->name));
}

void Execution::addHostCodeGeneration(const ProfileNode& hosts) {
    for (const std::size_t host : hosts.children) {
        for (const std::size_t child : m_profile.nodes[host].children) {
            const ProfileNode& fragment = m_profile.nodes[child];
            const ProfileNode& codeGen = m_profile.child(fragment, "CodeGen");
            if (codeGen.name.empty())
                continue;
            m_placements.push_back({fragmentLabel(fragment.name), {m_profile.nodes[host].name}});
            codeGeneration.push_back({&codeGen, &m_placements.back()});
        }
    }
}

std::vector<Sample> Execution::inputsOf(const Sample& sample) const {
    std::vector<Sample> inputs;
    for (const std::size_t child : sample.node->children)
        if (planNodeId(m_profile.nodes[child].name))
            inputs.push_back({&m_profile.nodes[child], sample.placement});
    if (inputs.size() > 1)
        std::rotate(inputs.begin(), inputs.end() - 1, inputs.end());
    return inputs;
}

Amount Execution::ownMs(const Sample& sample) const {
    if (const Amount local = sample.sum("LocalTime"))
        return local;
    Amount own = sample.sum("TotalTime");
    if (!own)
        return own;
    for (const Sample& input : inputsOf(sample))
        *own -= input.sum("TotalTime").value_or(0);
    return std::max(*own - sample.sum("InactiveTotalTime").value_or(0), 0.0);
}

std::vector<InstanceWork> Execution::workOf(const OperatorRun& run) const {
    std::vector<InstanceWork> work;
    for (const Sample& sample : run.samples) {
        const std::vector<std::string_view>& hosts = sample.placement->hosts;
        if (hosts.empty())
            return {};
        const std::size_t first = work.size();
        for (const std::string_view host : hosts)
            work.push_back({host});
        const auto take = [&](const Sample& from, std::string_view counter, auto apply) {
            const std::vector<double> values = from.byInstance(counter);
            for (std::size_t i = 0; i < values.size(); ++i)
                apply(work[first + i], values[i]);
            return !values.empty() || !from.node->counter(counter);
        };
        bool told = take(sample, "RowsReturned", [](InstanceWork& w, double v) { w.rows = v; });
        take(sample, "BytesRead", [](InstanceWork& w, double v) { w.bytesRead = v; });
        take(sample, "PeakMemoryUsage", [](InstanceWork& w, double v) { w.peakBytes = v; });
        told = take(sample, "TotalTime", [](InstanceWork& w, double v) { w.ownMs = v; }) && told;
        const auto lessTime = [](InstanceWork& w, double v) { w.ownMs = std::max(w.ownMs - v, 0.0); };
        take(sample, "InactiveTotalTime", lessTime);
        for (const Sample& input : inputsOf(sample)) {
            take(input, "TotalTime", lessTime);
            take(input, "RowsReturned", [](InstanceWork& w, double v) { w.inputRows += v; });
        }
        take(sample, "LocalTime", [](InstanceWork& w, double v) { w.ownMs = v; });
        take(sample, "RowsRead", [](InstanceWork& w, double v) { w.inputRows = v; });
        if (!told)
            return {};
    }
    return work;
}

const EventTimeline& queryTimeline(const Profile& profile) {
    static const EventTimeline none;
    for (const EventTimeline& timeline : profile.summary().timelines)
        if (timeline.name == "Query Timeline" || eventMs(timeline, "Query submitted") ||
            eventMs(timeline, "Start execution"))
            return timeline;
    return none;
}

Amount eventMs(const EventTimeline& timeline, std::string_view labelStart) {
    for (const TimelineEvent& event : timeline.events)
        if (event.label.starts_with(labelStart))
            return static_cast<double>(event.nanos) / nanosPerMs;
    return std::nullopt;
}

Amount startedMs(const EventTimeline& timeline) {
    for (const TimelineEvent& event : timeline.events)
        if (event.label.ends_with(" started") &&
            (event.label.starts_with("All ") || event.label.starts_with("Remote ")))
            return static_cast<double>(event.nanos) / nanosPerMs;
    return std::nullopt;
}

bool lacksParts(const Profile& profile) {
    if (profile.section("ImpalaServer").name.empty())
        return true;
    const Execution execution(profile);
    if (startedMs(queryTimeline(profile)) && execution.instances.empty())
        return true;
    // Instances of a query that failed or still runs may never have reported.
    const ProfileNode& summary = profile.summary();
    if (summary.text("Query Status") != "OK" || summary.text("End Time").empty() || execution.instances.empty())
        return false;
    const auto ranUnseen = [&](const auto& entry) {
        const auto run = execution.operators.find(entry.first);
        return entry.second.rows != 0 && (run == execution.operators.end() || run->second.samples.empty() ||
                                          (run->second.samples.back().node == &profile.nodes.back() &&
                                           !profile.nodes.back().counter("RowsReturned")));
    };
    return execution.lacksInstances || std::ranges::any_of(readPlan(summary).operators, ranUnseen);
}

} // namespace plumbline::impala
