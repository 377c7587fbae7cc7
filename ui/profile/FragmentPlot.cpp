#include "ui/profile/FragmentPlot.h"

#include "core/base/Strings.h"
#include "core/model/CounterTree.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <utility>

namespace plumbline::ui {
namespace {

struct FragmentWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::FragmentWords)
};

/// Times are from when the instance's host started the query.
struct FragmentInstance {
    std::size_t node = 0;
    QString fragment;
    Figure preparedMs;
    Figure openedMs;
    std::int64_t endMs = 0;
    bool isLast = false; ///< ended well after the rest of its fragment
};

/// "F01" of "Coordinator Fragment F01".
QString fragmentNameOf(std::string_view name) {
    const std::string_view last = name.substr(name.rfind(' ') + 1);
    const bool isNumbered = last.size() > 1 && last.size() < 8 && std::ranges::all_of(last.substr(1), isDigit);
    return isNumbered ? toQString(last) : FragmentWords::tr("Fragment");
}

/// Old releases have no events, and only the instance's total time.
std::optional<FragmentInstance> instanceAt(const CounterTree& profile, std::size_t index, const QString& fragment) {
    const auto msOf = [](std::int64_t nanos) { return std::max<std::int64_t>(0, nanos / 1'000'000); };
    const ProfileNode& node = profile.nodes[index];
    FragmentInstance instance{.node = index, .fragment = fragment};
    Figure endMs;
    for (const EventTimeline& timeline : node.timelines) {
        for (const TimelineEvent& event : timeline.events) {
            endMs = std::max(endMs, Figure(msOf(event.nanos)));
            if (event.label == "Prepare Finished")
                instance.preparedMs = msOf(event.nanos);
            else if (event.label == "Open Finished")
                instance.openedMs = msOf(event.nanos);
        }
    }
    // An instance that was cancelled lacks its last events.
    if (const ProfileCounter* total = node.totalTime())
        endMs = std::max(endMs, Figure(msOf(total->value)));
    instance.endMs = endMs.value_or(0);
    return endMs ? std::optional(instance) : std::nullopt;
}

void markStraggler(std::vector<FragmentInstance>& instances) {
    std::ranges::stable_sort(instances, {}, &FragmentInstance::endMs);
    if (instances.size() < 2)
        return;
    const std::int64_t usualMs = instances[(instances.size() - 2) / 2].endMs;
    instances.back().isLast = instances.back().endMs >= std::max(usualMs + secondMs, usualMs * 3 / 2);
}

std::map<std::string_view, std::vector<FragmentInstance>> instancesByHost(const CounterTree& profile) {
    std::map<std::string_view, std::vector<FragmentInstance>> byHost;
    for (const ProfileNode& fragment : profile.nodes) {
        std::vector<FragmentInstance> instances;
        for (const std::size_t child : fragment.children)
            if (profile.nodes[child].role == NodeRole::Instance)
                if (auto instance = instanceAt(profile, child, fragmentNameOf(fragment.name)))
                    instances.push_back(std::move(*instance));
        markStraggler(instances);
        for (FragmentInstance& instance : instances)
            byHost[profile.nodes[instance.node].host].push_back(std::move(instance));
    }
    return byHost;
}

QString tipOfInstance(const FragmentInstance& instance, const QString& host, const Wording& wording) {
    QStringList lines{FragmentWords::tr("%1 on %2").arg(instance.fragment, host)};
    if (instance.preparedMs)
        lines += FragmentWords::tr("Prepared at %1").arg(wording.figure(instance.preparedMs, Unit::Millis));
    if (instance.openedMs)
        lines += FragmentWords::tr("Open at %1").arg(wording.figure(instance.openedMs, Unit::Millis));
    lines += FragmentWords::tr("Ended at %1").arg(wording.figure(instance.endMs, Unit::Millis));
    return lines.join('\n');
}

} // namespace

TimelinePlot fragmentPlotOf(const CounterTree& profile, const Wording& wording) {
    constexpr std::size_t mostLabelledLanes = 150;
    enum class Phase : std::uint8_t { Run, Prepare, Open, Straggle };
    TimelinePlot plot{.title = FragmentWords::tr("Fragments by host"),
                      .kinds = {{FragmentWords::tr("Producing rows"), Tone::Accent},
                                {FragmentWords::tr("Preparing"), Tone::Warn},
                                {FragmentWords::tr("Opening: builds, sorts and waits"), Tone::Muted},
                                {FragmentWords::tr("Last by far"), Tone::Fail}},
                      .originMs = 0};
    const auto byHost = instancesByHost(profile);
    std::size_t lanes = 0;
    for (const auto& [host, instances] : byHost)
        lanes += instances.size();
    plot.roomy = lanes <= mostLabelledLanes;
    std::map<std::int64_t, QString> tips;
    for (const auto& [address, instances] : byHost) {
        const QString host = wording.name(NameKind::Host, address);
        if (!plot.roomy)
            plot.bands.push_back({host, plot.lanes});
        for (const FragmentInstance& instance : instances) {
            const auto key = static_cast<std::int64_t>(instance.node);
            const int lane = plot.lanes++;
            if (plot.roomy)
                plot.bands.push_back({instance.fragment + "  " + host, lane});
            std::int64_t reachedMs = 0;
            const auto add = [&](Figure untilMs, Phase phase) {
                if (untilMs > reachedMs || (untilMs && phase == Phase::Run))
                    plot.spans.push_back(
                        {std::exchange(reachedMs, *untilMs), *untilMs, key, lane, std::to_underlying(phase)});
            };
            add(instance.preparedMs, Phase::Prepare);
            add(instance.openedMs, Phase::Open);
            add(instance.endMs, instance.isLast && instance.endMs > reachedMs ? Phase::Straggle : Phase::Run);
            tips[key] = tipOfInstance(instance, host, wording);
        }
    }
    plot.describe = [tips = std::move(tips)](std::int64_t key) { return tips.at(key); };
    return plot;
}

Figure topOperatorOf(const CounterTree& profile, std::size_t instance) {
    for (const std::size_t child : profile.nodes.at(instance).children)
        if (profile.nodes[child].role == NodeRole::Operator)
            return profile.nodes[child].operatorId;
    return std::nullopt;
}

} // namespace plumbline::ui
