#include "core/analysis/findings/SeriesAdvice.h"

#include "core/analysis/findings/Slowdowns.h"
#include "core/base/Strings.h"
#include "core/model/MemorySizes.h"
#include "core/store/Jobs.h"
#include "core/store/RunLinks.h"

#include <algorithm>

namespace plumbline {
namespace {

std::shared_ptr<const SettingsToPutBack> findSettingsToPutBack(Database& database, SeriesId id) {
    const std::optional<SeriesInfo> series = loadSeries(database, id);
    for (const Change& change : series ? loadSeriesChanges(database, *series) : std::vector<Change>()) {
        if (!change.ongoing || !lostMs(change))
            continue;
        const Slowdown slowdown{change, explainChange(database, change)};
        if (slowdown.explanation.settings.empty())
            continue;
        SettingsToPutBack found{.sinceMs = change.startMs,
                                .settings = slowdown.explanation.settings,
                                .remedy = advice::Remedy(describeChange(change))};
        found.remedy.add(puttingBack(database, slowdown));
        return std::make_shared<const SettingsToPutBack>(std::move(found));
    }
    return nullptr;
}

/// A run that lacks memory must not be given less, whatever its series used to have.
bool givesWay(const Setting& proposed, const ChangedSetting& changed) {
    if (proposed.name != changed.name)
        return false;
    const Figure now = parseMemorySize(changed.after.value_or(""));
    const bool wantsMore = lowered(proposed.name).contains("memory") && now && parseMemorySize(proposed.value) > now;
    return !wantsMore || parseMemorySize(changed.before.value_or("")) > now;
}

void putBack(const SettingsToPutBack& back, std::vector<Verdict>& verdicts) {
    for (Verdict& verdict : verdicts)
        if (!verdict.causedFailure &&
            std::ranges::find_first_of(verdict.settings, back.settings, givesWay) != verdict.settings.end())
            back.remedy.applyTo(verdict);
}

bool stillHas(const Job& job, const SettingsToPutBack& back) {
    return std::ranges::all_of(back.settings, [&job](const ChangedSetting& changed) {
        return job.detail.setting({changed.name}) == changed.after.value_or("");
    });
}

} // namespace

std::vector<Verdict> AdvisedVerdicts::unpacked() const {
    std::vector<Verdict> verdicts = packed.unpacked();
    if (toPutBack)
        putBack(*toPutBack, verdicts);
    return verdicts;
}

AdvisedVerdicts SeriesAdvice::packedVerdictsOf(EntityId run) {
    PackedVerdicts packed = loadPackedVerdicts(m_database, run);
    auto toPutBack = packed.sets.empty() ? nullptr : toPutBackFor(run);
    return {std::move(packed), std::move(toPutBack)};
}

std::vector<Verdict> SeriesAdvice::verdictsOf(EntityId run) {
    std::vector<Verdict> verdicts = loadVerdicts(m_database, run);
    if (std::ranges::any_of(verdicts, [](const Verdict& verdict) { return !verdict.settings.empty(); }))
        if (const auto toPutBack = toPutBackFor(run))
            putBack(*toPutBack, verdicts);
    return verdicts;
}

std::vector<Verdict> SeriesAdvice::verdictsOfQuery(EntityId query, std::string_view queryId) {
    std::vector<Verdict> verdicts = verdictsOf(query);
    if (const std::optional<EntityId> job = sparkJobOf(m_database, query))
        for (Verdict& verdict : verdictsOf(*job))
            if (isFlagged(verdict.result) && verdict.evidence.query == queryId)
                verdicts.push_back(std::move(verdict));
    return verdicts;
}

std::shared_ptr<const SettingsToPutBack> SeriesAdvice::toPutBackFor(EntityId run) {
    const EntityId jobId = sparkJobOf(m_database, run).value_or(run);
    const std::optional<RunName> job = loadRunName(m_database, jobId);
    if (!job || job->subject != Subject::Job || !job->series)
        return nullptr;
    const auto [known, isNew] = m_bySeries.try_emplace(*job->series);
    if (isNew)
        known->second = findSettingsToPutBack(m_database, *job->series);
    if (!known->second || job->startMs < known->second->sinceMs)
        return nullptr;
    const std::optional<Job> loaded = loadJob(m_database, jobId);
    return loaded && outcomeOf(loaded->status) != Outcome::Failed && stillHas(*loaded, *known->second) ? known->second
                                                                                                       : nullptr;
}

} // namespace plumbline
