#include "core/analysis/findings/Slowdowns.h"

#include "core/advice/JobAdviser.h"
#include "core/store/Jobs.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isSlowRun(const Finding& finding) {
    return roleOf(finding.example.check).shows == Symptom::SlowRun;
}

/// The finding that was not there before the change, and that most runs since then have in the stage that grew.
OpenFinding* causeAmong(Database& database, std::span<OpenFinding* const> ofSeries, const Slowdown& slowdown) {
    const Change& change = slowdown.change;
    const std::vector<Flag> flags =
        change.runsAfter.empty() ? std::vector<Flag>() : loadFlags(database, change.runsAfter.back());
    OpenFinding* cause = nullptr;
    for (OpenFinding* open : ofSeries) {
        const Finding& finding = open->finding;
        if (isSlowRun(finding) || finding.firstMs < change.startMs || finding.impactMs.value_or(0) <= 0 ||
            2 * std::ssize(open->itemsByStart) < std::min<std::int64_t>(change.runs, std::ssize(change.runsAfter)))
            continue;
        const auto flag = std::ranges::find(flags, finding.example.check, &Flag::check);
        const bool inGrownStage =
            flag != flags.end() && std::ranges::binary_search(flag->stages, slowdown.explanation.stage);
        if ((inGrownStage || open->symptoms.contains(baselineCheckId(Metric::Duration))) &&
            (!cause || std::tie(finding.impactMs, finding.id) > std::tie(cause->finding.impactMs, cause->finding.id)))
            cause = open;
    }
    return cause;
}

} // namespace

advice::Remedy puttingBack(Database& database, const Slowdown& slowdown) {
    const EntityId last = slowdown.change.runsAfter.back();
    const Job job = loadJob(database, last).value_or(Job{});
    const auto adviser = advice::adviserFor(job, {});
    advice::Remedy remedy;
    for (const ChangedSetting& setting : slowdown.explanation.settings) {
        if (!setting.before) {
            remedy.say(Message::tr("With that run, %1 was set to %2. Remove it again.")
                           .text(setting.name)
                           .text(setting.after.value_or("")));
            continue;
        }
        remedy.say(
            setting.after
                ? Message::tr("With that run, %1 changed from %2 to %3. Put it back.")
                      .text(setting.name)
                      .text(*setting.before)
                      .text(*setting.after)
                : Message::tr("Up to that run, %1 was %2. Set it again.").text(setting.name).text(*setting.before));
        remedy.set({setting.name, *setting.before}, {}, adviser->syntaxOf(setting.name));
    }
    return remedy;
}

Slowdowns creditSlowdowns(Database& database, const TimeRange& range, std::vector<OpenFinding*>& findings) {
    // Each explanation loads ten runs, so only the costliest slowdowns get one.
    constexpr std::size_t mostSlowdowns = 8;
    Slowdowns slowdowns;
    for (Change& change : loadChanges(database, range)) {
        if (!lostMs(change) || slowdowns.size() == mostSlowdowns)
            break;
        std::vector<OpenFinding*> ofSeries;
        for (OpenFinding* open : findings)
            if (open->series == change.series.id && open->finding.kind == Finding::Kind::Check &&
                open->finding.lastMs >= change.startMs && !slowdowns.contains(open))
                ofSeries.push_back(open);
        if (change.series.subject != Subject::Job || ofSeries.empty())
            continue;
        Slowdown slowdown{.explanation = explainChange(database, change)};
        slowdown.change = std::move(change);

        const auto found = std::ranges::find_if(ofSeries, [](OpenFinding* open) { return isSlowRun(open->finding); });
        OpenFinding* const baseline = found != ofSeries.end() ? *found : nullptr;
        OpenFinding* const cause = causeAmong(database, ofSeries, slowdown);
        if (cause) {
            Figure& gainMs = cause->finding.impactMs;
            const Figure ownMs = gainMs;
            // A baseline forgets, so the change itself tells best what it has cost, unless the range cuts it short.
            if (!range.untilMs)
                gainMs = std::max(gainMs, lostMs(slowdown.change));
            else if (baseline)
                accumulate(gainMs, baseline->finding.impactMs);
            cause->symptoms.emplace(baselineCheckId(Metric::Duration));
            if (baseline && baseline->finding.firstMs >= slowdown.change.startMs)
                std::erase(findings, baseline);
            else if (baseline && baseline->finding.impactMs)
                baseline->finding.impactMs =
                    std::max<std::int64_t>(0, *baseline->finding.impactMs - (*gainMs - *ownMs));
        }
        if (cause || baseline)
            slowdowns.emplace(cause ? cause : baseline, std::move(slowdown));
    }
    return slowdowns;
}

void describeSlowdown(Database& database, const Slowdown& slowdown, Finding& finding) {
    Verdict& example = finding.example;
    const ChangeExplanation& explanation = slowdown.explanation;
    const bool unexplained = isSlowRun(finding);
    const bool bySettings = slowdown.change.ongoing && !explanation.settings.empty();
    example.message = Message::sentences(
        {describeChange(slowdown.change),
         unexplained ? (bySettings && !explanation.causes.empty() ? explanation.causes.front() : Message{})
                     : example.message,
         slowdown.change.ongoing ? Message{} : Message::tr("The duration has changed again since then.")});
    if (bySettings)
        puttingBack(database, slowdown).applyTo(example);
    else if (unexplained && !explanation.causes.empty())
        example.advice = Message::sentences(explanation.causes);
    if (unexplained)
        finding.title = bySettings ? Message::tr("Slower since %1 changed").text(explanation.settings.front().name)
                                   : Message::tr("Slower than it used to be");
}

} // namespace plumbline
