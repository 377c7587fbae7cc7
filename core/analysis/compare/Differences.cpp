#include "core/analysis/compare/RunProfile.h"
#include "core/base/Strings.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

Difference differenceIn(const std::vector<Difference>& figures, Measure measure) {
    const auto found = std::ranges::find(figures, measure, &Difference::measure);
    return found != figures.end() ? *found : Difference{.measure = measure};
}

std::vector<Difference> differencesOf(const RunProfile::Figures& before, const RunProfile::Figures& after) {
    std::vector<Difference> differences;
    for (const Measure measure : valuesOf<Measure>()) {
        const auto valueIn = [measure](const RunProfile::Figures& figures) {
            const auto found = figures.find(measure);
            return found != figures.end() ? std::optional(found->second) : std::nullopt;
        };
        if (valueIn(before) || valueIn(after))
            differences.push_back({measure, valueIn(before), valueIn(after)});
    }
    return differences;
}

/// From 0 to 1. A figure is damped by what is small for its unit, so that 3 ms against 1 ms does not lead the list.
double weightOf(const Difference& difference, double durationMs) {
    if (!difference.delta())
        return -1;
    const Unit unit = unitOf(difference.measure);
    const double small = unit == Unit::Millis ? std::max(1.0, durationMs) : unit == Unit::Bytes ? megabyte : 1;
    return std::abs(*difference.delta()) / std::max({*difference.before, *difference.after, small});
}

PartComparison pairOf(const RunProfile::Part& before, const RunProfile::Part& after) {
    const RunProfile::Part& named = after.count > 0 ? after : before;
    return {.name = named.name,
            .isStage = named.isStage,
            .beforeId = before.id,
            .afterId = after.id,
            .beforeCount = before.count,
            .afterCount = after.count,
            .figures = differencesOf(before.figures, after.figures)};
}

/// Pairs parts with the same structure, then, longest first, those that only do the same thing.
std::vector<PartComparison> pairParts(const RunProfile& before, const RunProfile& after) {
    using Parts = std::vector<const RunProfile::Part*>;
    std::vector<PartComparison> pairs;
    std::map<std::uint64_t, std::pair<Parts, Parts>> unpaired;
    for (const auto& [key, part] : before.parts) {
        if (const auto twin = after.parts.find(key); twin != after.parts.end())
            pairs.push_back(pairOf(part, twin->second));
        else
            unpaired[part.likeness].first.push_back(&part);
    }
    for (const auto& [key, part] : after.parts)
        if (!before.parts.contains(key))
            unpaired[part.likeness].second.push_back(&part);

    const RunProfile::Part none;
    for (auto& [likeness, sides] : unpaired) {
        auto& [earlier, later] = sides;
        const std::size_t count = std::max(earlier.size(), later.size());
        for (Parts* side : {&earlier, &later}) {
            std::ranges::stable_sort(*side, std::greater(), &RunProfile::Part::longestMs);
            side->resize(count, &none);
        }
        for (std::size_t i = 0; i < count; ++i)
            pairs.push_back(pairOf(*earlier[i], *later[i]));
    }
    std::ranges::stable_sort(pairs, std::greater(), [](const PartComparison& pair) {
        return std::pair(std::abs(pair.growth(Measure::Duration)), std::abs(pair.growth(Measure::Rows)));
    });
    return pairs;
}

Message settingValue(const std::map<std::string, std::string>& settings, const std::string& name) {
    const auto found = settings.find(name);
    if (found == settings.end())
        return {};
    const std::string& value = found->second;
    constexpr std::size_t longestFigure = 16;
    const bool figure = !value.empty() && value.size() <= longestFigure && std::ranges::count(value, '.') < 2 &&
                        (isDigit(value.front()) || value.front() == '-');
    const bool flag = equalsIgnoringCase(value, "true") || equalsIgnoringCase(value, "false");
    return Message::verbatim("%1").name(figure || flag ? NameKind::Public : NameKind::Job, value);
}

std::vector<SettingDifference> settingDifferences(const RunProfile& before, const RunProfile& after) {
    if (!before.settings || !after.settings)
        return {};
    std::map<std::string, std::string> all = *before.settings;
    all.insert(after.settings->begin(), after.settings->end());
    std::vector<SettingDifference> differences;
    for (const auto& [name, value] : all) {
        SettingDifference difference{name, settingValue(*before.settings, name), settingValue(*after.settings, name)};
        if (difference.before != difference.after && !before.unsettled.contains(name) &&
            !after.unsettled.contains(name))
            differences.push_back(std::move(difference));
    }
    std::ranges::stable_partition(differences, [](const SettingDifference& difference) {
        return !difference.before.empty() && !difference.after.empty();
    });
    return differences;
}

std::vector<PlanDifference> planDifferences(const RunProfile& before, const RunProfile& after) {
    if (before.plan.empty() || after.plan.empty())
        return {};
    std::map<std::uint64_t, PlanDifference> steps;
    for (const auto& [key, step] : before.plan)
        steps[key] = {.step = step.name, .before = step.count};
    for (const auto& [key, step] : after.plan)
        steps[key] = {.step = step.name, .before = steps[key].before, .after = step.count};
    std::vector<PlanDifference> differences;
    for (auto& [key, step] : steps)
        if (step.before != step.after)
            differences.push_back(std::move(step));
    // Steps that came or went lead, and of those the ones that name tables: joins and scans.
    std::ranges::stable_sort(differences, std::greater(), [](const PlanDifference& step) {
        return std::tuple(step.before == 0 || step.after == 0, step.step.arguments.size(),
                          std::abs(step.after - step.before));
    });
    return differences;
}

} // namespace

std::optional<double> Difference::delta() const {
    return before && after ? std::optional(*after - *before) : std::nullopt;
}

std::optional<double> Difference::share() const {
    return delta() && *before > 0 ? std::optional(*delta() / *before) : std::nullopt;
}

Difference PartComparison::figure(Measure measure) const {
    return differenceIn(figures, measure);
}

double PartComparison::growth(Measure measure) const {
    Difference difference = figure(measure);
    if (beforeCount == 0)
        difference.before = 0;
    if (afterCount == 0)
        difference.after = 0;
    return difference.delta().value_or(0);
}

Difference RunComparison::total(Measure measure) const {
    return differenceIn(totals, measure);
}

RunComparison compareProfiles(const RunProfile& before, const RunProfile& after) {
    RunComparison comparison{.subject = after.subject,
                             .before = before.side,
                             .after = after.side,
                             .totals = differencesOf(before.totals, after.totals),
                             .parts = pairParts(before, after),
                             .settings = settingDifferences(before, after),
                             .plan = planDifferences(before, after)};
    const Difference duration = comparison.total(Measure::Duration);
    const double durationMs = std::max(duration.before, duration.after).value_or(0);
    std::ranges::stable_sort(comparison.totals, std::greater(),
                             [durationMs](const Difference& total) { return weightOf(total, durationMs); });
    return comparison;
}

} // namespace plumbline
