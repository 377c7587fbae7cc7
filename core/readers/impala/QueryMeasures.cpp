#include "core/readers/impala/QueryMeasures.h"

#include "core/base/Strings.h"
#include "core/model/Calendar.h"
#include "core/model/ErrorStatus.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/impala/OperatorMeasures.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline::impala {
namespace {

Amount counterMs(const ProfileNode& node, std::string_view name) {
    const ProfileCounter* counter = node.counter(name);
    return counter ? Amount(static_cast<double>(counter->value) / nanosPerMs) : std::nullopt;
}

Amount spanMs(Amount from, Amount to) {
    return from && to ? Amount(std::max(*to - *from, 0.0)) : std::nullopt;
}

Amount lastEventMs(const EventTimeline& timeline) {
    return timeline.events.empty() ? Amount() : static_cast<double>(timeline.events.back().nanos) / nanosPerMs;
}

Amount durationOf(const Profile& profile) {
    const ProfileNode& summary = profile.summary();
    const Amount start = wallClockMs(summary.text("Start Time"));
    const Amount end = wallClockMs(summary.text("End Time"));
    const Amount timed = lastEventMs(queryTimeline(profile));
    if (!start || !end || *end < *start)
        return timed;
    // No query outlasts its timeline, unless the clocks went forward meanwhile.
    const bool clocksChanged = timed && eventMs(queryTimeline(profile), "Unregister query") &&
                               std::abs(*end - *start - *timed - hourMs) < minuteMs;
    return clocksChanged ? timed : *end - *start;
}

Amount metadataLoadMs(const ProfileNode& summary) {
    Amount longest;
    for (const EventTimeline& timeline : summary.timelines) {
        longest = std::max(
            longest, spanMs(eventMs(timeline, "Metadata load started"), eventMs(timeline, "Metadata load finished")));
        double before = 0;
        for (const TimelineEvent& event : timeline.events) {
            const double at = static_cast<double>(event.nanos) / nanosPerMs;
            if (event.label.starts_with("Metadata of all"))
                longest = std::max(longest, spanMs(before, at));
            before = at;
        }
    }
    return longest;
}

/// The part of RowMaterializationTimer that was spent waiting for the fragments' rows.
double rowWaitMs(const Profile& profile, const Execution& execution) {
    for (const Sample& instance : execution.instances) {
        if (!instance.placement->coordinator)
            continue;
        if (const Amount wait = counterMs(profile.child(*instance.node, "PLAN_ROOT_SINK"), "RowBatchGetWaitTime"))
            return *wait;
        const ProfileNode& timings = profile.child(*instance.node, "Fragment Instance Lifecycle Timings");
        return counterMs(timings.name.empty() ? *instance.node : timings, "ExecTreeExecTime").value_or(0);
    }
    return 0;
}

void measureCodeGeneration(const Execution& execution, ImpalaTimes& times) {
    times.generatesCode = !execution.codeGeneration.empty();
    for (const Sample& sample : execution.codeGeneration) {
        const std::string_view name =
            sample.node->counter("MainThreadCodegenTime") ? "MainThreadCodegenTime" : "TotalTime";
        const Amount ms = sample.largest(sample.node->counter(name));
        if (ms <= times.codeGenerationMs)
            continue;
        times.codeGenerationMs = ms;
        times.codeGenerationFragment = sample.placement->fragment;
        times.codeGenerationHost = sample.placement->hosts.size() == 1 ? sample.placement->hosts.front() : "";
    }
}

ImpalaTimes measureTimes(const Profile& profile, const Execution& execution) {
    const ProfileNode& summary = profile.summary();
    const ProfileNode& server = profile.section("ImpalaServer");
    const EventTimeline& timeline = queryTimeline(profile);
    const auto at = [&](std::string_view label) { return eventMs(timeline, label); };
    ImpalaTimes times{.durationMs = durationOf(profile), .lastEventMs = lastEventMs(timeline)};
    times.planningMs = at("Planning finished");
    times.metadataMs = metadataLoadMs(summary);
    times.submittedForAdmission = at("Submit for admission").has_value();
    times.queuedMs = spanMs(at("Submit for admission"), at("Completed admission"));
    times.queueReason = keepableError(summary.text("Initial admission queue reason"));
    times.readyToStart = at("Ready to start").has_value();
    times.startupMs = spanMs(at("Ready to start"), startedMs(timeline));
    times.slowestToStart = trimmed(profile.section("Execution Profile").text("Slowest backend to start up"));
    times.rowsAvailableMs = at("Rows available");
    times.clientWaitMs = counterMs(server, "ClientFetchWaitTimer");
    times.clientCloseMs = spanMs(at("Last row fetched"), at("Unregister query"));
    // Without the coordinator's part, the wait for rows cannot be told from the work.
    if (!profile.cutOff ||
        std::ranges::any_of(execution.instances, [](const Sample& s) { return s.placement->coordinator; }))
        times.materializationMs = spanMs(rowWaitMs(profile, execution), counterMs(server, "RowMaterializationTimer"));
    times.metastoreUpdateMs = counterMs(server, "MetastoreUpdateTimer");
    times.catalogOperationMs = counterMs(server, "CatalogOpExecTimer");
    measureCodeGeneration(execution, times);
    return times;
}

/// Calls `take(host, value)` for each of "host:port(value) host:port(value)".
template <class Take> void forEachHostValue(std::string_view text, Take take) {
    for (std::size_t close = text.find(')'); close != std::string_view::npos; close = text.find(')')) {
        const std::string_view item = text.substr(0, close);
        if (const std::size_t open = item.find('('); open != std::string_view::npos)
            take(trimmed(item.substr(0, open)), item.substr(open + 1));
        text.remove_prefix(close + 1);
    }
}

std::vector<HostUse> hostsOf(const Profile& profile, const Execution& execution) {
    const ProfileNode& whole = profile.section("Execution Profile");
    std::map<std::string_view, HostUse> byName;
    const auto takeSizes = [&](std::string_view key, Amount HostUse::* field) {
        forEachHostValue(whole.text(key), [&](auto host, auto value) { byName[host].*field = parseSize(value); });
    };
    const auto takeTimes = [&](std::string_view key, Amount HostUse::* field) {
        forEachHostValue(whole.text(key), [&](auto host, auto value) {
            if (const Amount nanos = parseNanos(value))
                byName[host].*field = *nanos / nanosPerMs;
        });
    };
    for (const Sample& instance : execution.instances)
        for (const std::string_view host : instance.placement->hosts)
            addTo(byName[host].instances, 1);
    for (const auto& [id, run] : execution.operators) {
        for (const Sample& sample : run.samples) {
            const std::vector<double> bytes = sample.byInstance("BytesRead");
            for (std::size_t i = 0; i < bytes.size(); ++i)
                addTo(byName[sample.placement->hosts[i]].bytesRead, bytes[i]);
        }
    }
    takeSizes("Per Node Peak Memory Usage", &HostUse::peakBytes);
    takeSizes("Per Node Bytes Read", &HostUse::bytesRead);
    takeTimes("Per Node User Time", &HostUse::userMs);
    takeTimes("Per Node System Time", &HostUse::systemMs);
    // Old releases repeat a host's spilled bytes in each of its instances.
    for (const Sample& instance : execution.instances)
        if (const ProfileCounter* written = profile.child(*instance.node, "BlockMgr").counter("BytesWritten");
            written && instance.placement->hosts.size() == 1) {
            Amount& spilled = byName[instance.placement->hosts.front()].spilledBytes;
            spilled = std::max(spilled, Amount(written->value));
        }
    for (const std::size_t host : profile.child(whole, "Per Node Profiles").children)
        if (const ProfileCounter* written = profile.nodes[host].counter("ScratchBytesWritten"))
            byName[profile.nodes[host].name].spilledBytes = static_cast<double>(written->value);

    std::vector<HostUse> hosts;
    hosts.reserve(byName.size());
    for (auto& [name, use] : byName) {
        use.host = name;
        hosts.push_back(std::move(use));
    }
    return hosts;
}

std::vector<double> phasesOf(const Profile& profile) {
    const EventTimeline& timeline = queryTimeline(profile);
    const Amount whole = durationOf(profile);
    if (!whole || timeline.events.empty())
        return {};
    const auto at = [&](std::string_view label) { return eventMs(timeline, label); };
    // A phase that began and never finished lasts to the end. One that never began takes no time.
    const Amount rowsReady = at("Rows available") ? at("Rows available") : at("Request finished");
    const Amount admitted = at("Completed admission") ? at("Completed admission") : at("Ready to start");
    const std::array<Amount, queryPhaseCount> ends{
        at("Planning finished"),
        at("Submit for admission") ? admitted : Amount(0),
        at("Ready to start") ? (startedMs(timeline) ? startedMs(timeline) : rowsReady) : Amount(0),
        rowsReady,
        whole,
    };
    std::vector<double> phases(queryPhaseCount);
    double reached = 0;
    for (std::size_t i = 0; i < queryPhaseCount; ++i) {
        const double end = std::max(reached, std::min(ends.at(i).value_or(*whole), *whole));
        phases.at(i) = end - std::exchange(reached, end);
    }
    return phases;
}

void addHosts(ImpalaRun& run, std::vector<HostUse> hosts) {
    run.hosts = std::move(hosts);
    for (const HostUse& use : run.hosts) {
        if (use.peakBytes > run.peakHostBytes) {
            run.peakHostBytes = use.peakBytes;
            run.peakHost = use.host;
        }
        run.spilledHostBytes = std::max(run.spilledHostBytes, use.spilledBytes);
        addTo(run.spilledBytes, use.spilledBytes);
    }
}

std::optional<Operator> sinkOf(const Profile& profile, const PrintedPlan& printed, const Execution& execution) {
    if (execution.tableSinks.empty() && printed.writtenTable.empty())
        return std::nullopt;
    Operator sink{.kind = OperatorKind::Write, .table = printed.writtenTable};
    // The sink of a profile that is cut off may be known only from the plan.
    const std::string_view name = execution.tableSinks.empty() ? "" : execution.tableSinks.front().node->name;
    if (name.starts_with("Kudu") || printed.writesToKudu)
        sink.scan.storage = Storage::Kudu;
    else if (name.starts_with("Hdfs") || name.empty())
        sink.scan.storage = Storage::Files;
    sink.title = sink.scan.storage == Storage::Kudu ? "KUDU WRITER" : "HDFS WRITER";
    sink.metrics = tally(profile, execution.tableSinks);
    return sink;
}

} // namespace

Amount wallClockMs(std::string_view text) {
    text = trimmed(text);
    constexpr std::string_view shape = "yyyy-MM-dd HH:mm:ss";
    if (text.size() < shape.size())
        return std::nullopt;
    const auto part = [text](std::size_t at, std::size_t size) {
        return static_cast<int>(parseFigure(text.substr(at, size)).value_or(-1));
    };
    const QDate date(part(0, 4), part(5, 2), part(8, 2));
    const QTime clock(part(11, 2), part(14, 2), part(17, 2));
    if (!date.isValid() || !clock.isValid())
        return std::nullopt;
    const double fraction = parseCount(text.substr(shape.size())).value_or(0);
    return static_cast<double>(dayOf(date) * dayMs + clock.msecsSinceStartOfDay()) +
           std::clamp(fraction, 0.0, 1.0) * secondMs;
}

std::optional<QueryStatus> statusOf(const ProfileNode& summary) {
    const std::string_view status = trimmed(summary.text("Query Status"));
    if (status.empty())
        return std::nullopt;
    if (status != "OK")
        return statusOfError(status);
    if (trimmed(summary.text("End Time")).empty())
        return QueryStatus::Running;
    return trimmed(summary.info("Query State").value_or("FINISHED")) == "FINISHED" ? QueryStatus::Succeeded
                                                                                   : QueryStatus::Cancelled;
}

Plan measureProfile(const Profile& profile, const PrintedPlan& printed, const Execution& execution) {
    const ProfileNode& summary = profile.summary();
    const std::string_view type = trimmed(summary.text("Query Type"));
    ImpalaRun run{.returnsRows = type == "QUERY",
                  .hasPlanText = printed.present,
                  .executed = !execution.instances.empty() || (profile.cutOff && printed.present),
                  .cutOff = profile.cutOff,
                  .debugBuild = summary.text("Impala Version").contains("DEBUG"),
                  .times = measureTimes(profile, execution),
                  .phasesMs = phasesOf(profile),
                  .tablesMissingStatistics = printed.tablesMissingStatistics,
                  .tablesWithCorruptStatistics = printed.tablesWithCorruptStatistics,
                  .tablesMissingDiskIds = printed.tablesMissingDiskIds,
                  .warnings =
                      summary.info("Errors") ? std::optional(keepableError(summary.text("Errors"))) : std::nullopt,
                  .estimatedHostBytes = parseCount(summary.text("Estimated Per-Host Mem")),
                  .sink = sinkOf(profile, printed, execution),
                  .writesToObjectStore = printed.writesToObjectStore};
    run.source = profile.source;
    if (profile.source != RunSource::Profile)
        run.executed =
            std::ranges::any_of(printed.operators, [](const auto& entry) { return entry.second.rows.has_value(); });
    addHosts(run, hostsOf(profile, execution));
    std::vector<Operator> operators = measureOperators(profile, printed, execution, run.hosts);
    return {.operators = std::move(operators), .impala = std::move(run)};
}

} // namespace plumbline::impala
