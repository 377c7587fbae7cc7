#include "core/analysis/review/FixResults.h"

#include "core/analysis/review/Sightings.h"
#include "core/store/review/MeteredRuns.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace plumbline {
namespace {

/// One figure of one series, before the fix and after it.
struct SidedSum {
    std::array<double, 2> sums{};
    std::array<std::int64_t, 2> counts{};

    void add(bool after, std::optional<double> value) {
        sums.at(after ? 1 : 0) += value.value_or(0);
        counts.at(after ? 1 : 0) += value ? 1 : 0;
    }
};

struct FixedSeries {
    std::int64_t firstSeenMs = INT64_MAX;
    SidedSum durationMs;
    SidedSum coreMsHeld;
    SidedSum memoryMbMsHeld;
    SidedSum money;
};

class FixTally {
public:
    FixTally(FixMark mark, FindingSightings sightings)
        : m_result{.mark = std::move(mark)}, m_sightings(std::move(sightings)) {
        for (const auto& [run, sighting] : m_sightings.runs) {
            m_result.subject = sighting.subject;
            if (sighting.startMs >= m_result.mark.fixedMs) {
                m_result.returns.push_back(run);
                m_result.returnedMs = std::min(m_result.returnedMs.value_or(INT64_MAX), *sighting.startMs);
            } else if (sighting.startMs && sighting.series) {
                std::int64_t& firstMs = m_series[*sighting.series].firstSeenMs;
                firstMs = std::min(firstMs, *sighting.startMs);
            }
        }
    }

    void add(const MeteredRun& run) {
        const auto found = m_series.find(*run.series);
        if (found == m_series.end() || run.startMs < found->second.firstSeenMs)
            return;
        const bool after = run.startMs >= m_result.mark.fixedMs;
        FixResult::Side& side = after ? m_result.after : m_result.before;
        ++side.runs;
        side.failures += run.outcome == Outcome::Failed ? 1 : 0;
        side.affected += m_sightings.runs.contains(run.id) ? 1 : 0;
        if (after) {
            m_result.runsSince.push_back(run.id);
            m_runsBeforeReturn += run.startMs < m_result.returnedMs ? 1 : 0;
        }
        if (!run.completed())
            return;
        FixedSeries& series = found->second;
        series.durationMs.add(after, run.durationMs);
        series.coreMsHeld.add(after, run.coreMsHeld);
        series.memoryMbMsHeld.add(after, run.memoryMbMsHeld);
        series.money.add(after, run.money);
    }

    FixResult finish() {
        m_result.durationMs = effectOn(&FixedSeries::durationMs);
        m_result.coreMsHeld = effectOn(&FixedSeries::coreMsHeld);
        m_result.memoryMbMsHeld = effectOn(&FixedSeries::memoryMbMsHeld);
        m_result.money = effectOn(&FixedSeries::money);
        if (m_series.size() == 1)
            m_result.series = m_series.begin()->first;
        // One good run says little of a finding that came and went, so that needs twice its usual interval.
        if (const FixResult::Side& before = m_result.before; before.affected > 0)
            m_result.runsNeeded =
                before.affected == before.runs ? 1 : (2 * before.runs + before.affected - 1) / before.affected;
        m_result.table = m_sightings.table;
        m_result.subject = m_result.table ? Subject::Table : m_result.subject;
        m_result.state = m_result.table ? stateOfTable() : stateOfRuns();
        return std::move(m_result);
    }

private:
    [[nodiscard]] std::optional<FixEffect> effectOn(SidedSum FixedSeries::* figure) const {
        FixEffect effect;
        for (const auto& [id, series] : m_series) {
            const auto& [sums, counts] = series.*figure;
            if (counts[0] == 0)
                continue;
            effect.before += sums[0] / static_cast<double>(counts[0]) * static_cast<double>(counts[1]);
            effect.after += sums[1];
            effect.runs += counts[1];
        }
        if (effect.runs == 0)
            return std::nullopt;
        effect.before /= static_cast<double>(effect.runs);
        effect.after /= static_cast<double>(effect.runs);
        return effect;
    }

    [[nodiscard]] FixResult::State stateOfTable() const {
        using enum FixResult::State;
        if (!m_sightings.tableHasIt)
            return Gone;
        return m_sightings.tableCommitMs >= m_result.mark.fixedMs ? StillThere : TooEarly;
    }

    [[nodiscard]] FixResult::State stateOfRuns() const {
        using enum FixResult::State;
        const FixResult& result = m_result;
        if (result.returnedMs)
            return result.runsNeeded > 0 && m_runsBeforeReturn >= result.runsNeeded ? CameBack : StillThere;
        if (result.runsNeeded == 0)
            return Unknown;
        if (result.after.runs < result.runsNeeded)
            return TooEarly;
        const auto failedShare = [](const FixResult::Side& side) {
            return static_cast<double>(side.failures) / static_cast<double>(side.runs);
        };
        constexpr double tellingFailures = 0.1;
        const double fewerFailures = failedShare(result.before) - failedShare(result.after);
        // Runs that are quicker, but fail more often, are no gain.
        if (fewerFailures <= -tellingFailures)
            return Gone;
        const auto fell = [](const std::optional<FixEffect>& effect) { return effect && effect->fell(); };
        const bool endedFailures = result.before.failures >= result.before.affected && result.after.failures == 0;
        return fell(result.durationMs) || fell(result.coreMsHeld) || fell(result.memoryMbMsHeld) || endedFailures ||
                       fewerFailures >= tellingFailures
                   ? Paid
                   : Gone;
    }

    FixResult m_result;
    FindingSightings m_sightings;
    std::map<SeriesId, FixedSeries> m_series;
    std::int64_t m_runsBeforeReturn = 0;
};

} // namespace

std::vector<FixResult> measureFixes(Database& database) {
    const std::vector<FixMark> marks = loadFixMarks(database);
    if (marks.empty())
        return {};
    std::map<std::string, FindingSightings> sightings = findSightings(database, marks);
    std::vector<FixTally> tallies;
    tallies.reserve(marks.size());
    for (const FixMark& mark : marks)
        tallies.emplace_back(mark, std::move(sightings[mark.finding]));
    forEachMeteredRun(database, {}, [&tallies](const MeteredRun& run) {
        if (run.series && run.ended && run.startMs)
            for (FixTally& tally : tallies)
                tally.add(run);
    });

    std::vector<FixResult> results;
    results.reserve(tallies.size());
    for (FixTally& tally : tallies)
        results.push_back(tally.finish());
    std::ranges::stable_sort(results, {}, [](const FixResult& result) {
        return std::pair(result.state, -result.durationMs.value_or(FixEffect{}).saved());
    });
    return results;
}

} // namespace plumbline
