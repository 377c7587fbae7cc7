#include "core/analysis/resources/StageShares.h"

#include "core/analysis/time/StageLabel.h"
#include "core/base/Statistics.h"
#include "core/base/Strings.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

namespace plumbline {
namespace {

constexpr std::size_t mostStageShares = 40;

/// The last share is what falls to no stage.
void shareOut(const HeldTime& whole, std::span<const std::vector<double>> weights,
              std::optional<HeldTime> RunUsage::* resource, std::vector<RunUsage>& shares) {
    std::vector<HeldTime> times(shares.size());
    for (const CapacityUse use : valuesOf<CapacityUse>()) {
        const std::vector<double>& ofUse = weights[std::to_underlying(use)];
        const double total = std::accumulate(ofUse.begin(), ofUse.end(), 0.0);
        // Rounding the running sum leaves nothing over.
        double before = 0;
        std::int64_t given = 0;
        for (std::size_t i = 0; i < ofUse.size() && total > 0; ++i) {
            before += ofUse[i];
            const std::int64_t due =
                std::clamp(wholeOf(static_cast<double>(whole[use]) * (before / total)), given, whole[use]);
            times[i][use] = due - std::exchange(given, due);
        }
        times.back()[use] = whole[use] - given;
    }
    for (std::size_t i = 0; i < shares.size(); ++i)
        shares[i].*resource = times[i];
}

void joinUsage(RunUsage& sum, const RunUsage& part) {
    for (const auto resource : {&RunUsage::coreMs, &RunUsage::memoryMbMs})
        if (part.*resource)
            sum.*resource = (sum.*resource).value_or(HeldTime{}) += *(part.*resource);
}

std::pair<Figure, Figure> sizeOfUsage(const RunUsage& usage) {
    return {usage.coreMs.transform(&HeldTime::held), usage.memoryMbMs.transform(&HeldTime::held)};
}

bool holdsAnything(const RunUsage& usage) {
    const auto [cores, memory] = sizeOfUsage(usage);
    return cores > 0 || memory > 0;
}

Message labelOfShare(const Stage& stage) {
    const Message label = stageLabelOf(stage);
    return (label.empty() ? Message::tr("Stage %1") : Message::tr("Stage %1: %2"))
        .name(parseFigure(stage.id) ? NameKind::Public : NameKind::Job, stage.id)
        .message(label);
}

} // namespace

std::vector<StageUsage> shareAmongStages(const RunUsage& whole, std::span<const Stage> stages,
                                         std::span<const std::vector<double>> weights) {
    std::vector<RunUsage> shares(stages.size() + 1);
    for (const auto resource : {&RunUsage::coreMs, &RunUsage::memoryMbMs})
        if (whole.*resource)
            shareOut(*(whole.*resource), weights, resource, shares);

    std::vector<std::size_t> largestFirst(stages.size());
    std::iota(largestFirst.begin(), largestFirst.end(), 0);
    std::ranges::stable_sort(largestFirst, std::greater(), [&](std::size_t i) { return sizeOfUsage(shares[i]); });
    std::vector<StageUsage> joined;
    std::map<std::string_view, std::size_t> places;
    StageUsage others{.key = "others", .label = Message::tr("Other stages")};
    for (const std::size_t i : largestFirst) {
        if (!holdsAnything(shares[i]))
            continue;
        const Stage& stage = stages[i];
        const std::string& work = stage.signature.empty() ? stage.id : stage.signature;
        if (joined.size() < mostStageShares && places.try_emplace(work, joined.size()).second)
            joined.push_back(
                {.key = "stage " + std::to_string(hashOf(work)), .stage = stage.id, .label = labelOfShare(stage)});
        const auto place = places.find(work);
        joinUsage(place == places.end() ? others.usage : joined[place->second].usage, shares[i]);
    }
    if (holdsAnything(others.usage))
        joined.push_back(std::move(others));
    if (holdsAnything(shares.back()))
        joined.push_back({.key = "outside", .label = Message::tr("Outside any stage"), .usage = shares.back()});
    return joined;
}

} // namespace plumbline
