#include "core/analysis/findings/SeriesAdvice.h"

#include "core/analysis/findings/Slowdowns.h"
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
        SettingsToPutBack found{.sinceMs = change.startMs, .remedy = advice::Remedy(describeChange(change))};
        found.remedy.add(puttingBack(database, slowdown));
        for (const ChangedSetting& setting : slowdown.explanation.settings)
            found.names.push_back(setting.name);
        return std::make_shared<const SettingsToPutBack>(std::move(found));
    }
    return nullptr;
}

void putBack(const SettingsToPutBack& settings, std::vector<Verdict>& verdicts) {
    for (Verdict& verdict : verdicts)
        if (std::ranges::find_first_of(verdict.settings, settings.names, {}, &Setting::name) != verdict.settings.end())
            settings.remedy.applyTo(verdict);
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
    std::optional<RunName> job = loadRunName(m_database, run);
    if (job && job->subject == Subject::Query)
        job = sparkJobOf(m_database, run).and_then([this](EntityId id) { return loadRunName(m_database, id); });
    if (!job || !job->series)
        return nullptr;
    const auto [known, isNew] = m_bySeries.try_emplace(*job->series);
    if (isNew)
        known->second = findSettingsToPutBack(m_database, *job->series);
    return known->second && job->startMs >= known->second->sinceMs ? known->second : nullptr;
}

} // namespace plumbline
