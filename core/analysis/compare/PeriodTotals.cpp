#include "core/analysis/compare/PeriodTotals.h"

#include "core/model/Calendar.h"
#include "core/store/analysis/RunChoices.h"
#include "core/store/resources/Prices.h"
#include "core/store/resources/Teams.h"
#include "core/store/review/MeteredRuns.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace plumbline {
namespace {

Tallies talliesOf(const MeteredRun& run) {
    Tallies tallies;
    tallies[Tally::Runs] = 1;
    if (run.outcome != Outcome::Unknown)
        tallies[Tally::Failures] = run.outcome == Outcome::Failed ? 1 : 0;
    tallies[Tally::Time] = run.durationMs;
    tallies[Tally::CoresHeld] = run.coreMsHeld;
    tallies[Tally::CoresUsed] = run.coreMsUsed;
    tallies[Tally::MemoryHeld] = run.memoryMbMsHeld;
    tallies[Tally::Money] = run.money;
    return tallies;
}

void addTallies(Tallies& sum, const Tallies& part) {
    for (std::size_t i = 0; i < sum.sums.size(); ++i)
        if (part.sums[i])
            sum.sums[i] = sum.sums[i].value_or(0) + *part.sums[i];
}

/// By the clock, so that a month in which the clocks change has whole days.
double daysFrom(std::int64_t sinceMs, std::int64_t untilMs) {
    const std::int64_t days = untilMs > sinceMs ? stepsBetween(sinceMs, untilMs, dayMs) : 0;
    const std::int64_t restMs = std::max<std::int64_t>(0, untilMs - afterSteps(sinceMs, days, dayMs));
    return static_cast<double>(days) + static_cast<double>(restMs) / dayMs;
}

/// Also keeps a damaged log's times within what the arithmetic can hold.
TalliedPeriod closedPeriod(const TimeRange& range, const TimeRange& span) {
    const auto sane = [](Figure timeMs) { return std::clamp<std::int64_t>(timeMs.value_or(0), 0, 1'000'000 * dayMs); };
    const std::int64_t firstMs = startOfDay(dayOf(sane(span.sinceMs)));
    const std::int64_t lastMs = startOfDay(dayOf(sane(span.untilMs) - 1) + 1);
    const std::int64_t sinceMs = sane(range.sinceMs.value_or(firstMs));
    const std::int64_t untilMs = std::max(sinceMs, sane(range.untilMs.value_or(lastMs)));
    return {.range = {sinceMs, untilMs},
            .coveredDays = daysFrom(std::max(sinceMs, firstMs), std::min(untilMs, lastMs))};
}

std::int64_t sliceLengthFor(const PeriodTotals& totals) {
    constexpr double mostSlices = 100;
    const double leastMs = std::max(totals.periods[0].days(), totals.periods[1].days()) * dayMs / mostSlices;
    for (const std::int64_t stepMs : {minuteMs, 10 * minuteMs, hourMs, dayMs})
        if (static_cast<double>(stepMs) >= leastMs)
            return stepMs;
    return static_cast<std::int64_t>(std::ceil(leastMs / (7 * dayMs))) * 7 * dayMs;
}

class PeriodTallier {
public:
    explicit PeriodTallier(Database& database) : m_database(database), m_hasTeams(!loadTeams(database).rules.empty()) {}

    void add(TalliedPeriod& period, std::size_t side, std::int64_t sliceMs) {
        const std::int64_t sinceMs = *period.range.sinceMs;
        const std::int64_t untilMs = *period.range.untilMs;
        for (std::int64_t fromMs = sinceMs, toMs = 0; fromMs < untilMs; fromMs = toMs) {
            toMs = afterSteps(sinceMs, std::ssize(period.slices) + 1, sliceMs);
            period.slices.push_back({.range = {fromMs, std::min(toMs, untilMs)}});
        }
        forEachMeteredRun(m_database, {.time = period.range}, [&](const MeteredRun& run) {
            if (run.insideJob)
                return;
            const Tallies tallies = talliesOf(run);
            addTallies(period.total, tallies);
            for (std::size_t i = 0; i < tallies.sums.size(); ++i)
                period.runsWith.at(i) += tallies.sums.at(i) ? 1 : 0;
            PeriodSlice& slice = period.slices.at(
                std::min<std::size_t>(stepsBetween(sinceMs, *run.startMs, sliceMs), period.slices.size() - 1));
            addTallies(slice.tallies, tallies);
            slice.hasJobs = slice.hasJobs || run.subject == Subject::Job;
            addRun(m_series[run.series], run, side, tallies, !run.series);
            auto team = m_teams.find(run.team);
            team = team != m_teams.end() ? team : m_teams.try_emplace(std::string(run.team)).first;
            addRun(team->second, run, side, tallies, m_hasTeams);
        });
    }

    [[nodiscard]] std::vector<Mover> teams() {
        if (!m_hasTeams)
            return {};
        std::vector<Mover> movers;
        movers.reserve(m_teams.size());
        for (auto& [team, mover] : m_teams) {
            mover.label = team.empty() ? Message::tr("No team") : Message::verbatim("%1").name(NameKind::Job, team);
            movers.push_back(std::move(mover));
        }
        return movers;
    }

    [[nodiscard]] std::vector<Mover> series() {
        std::vector<Mover> movers;
        movers.reserve(m_series.size());
        for (auto& [id, mover] : m_series) {
            mover.series = id ? loadSeries(m_database, *id) : std::nullopt;
            mover.label = mover.series ? mover.series->label() : Message::tr("No series");
            if (mover.series && !mover.series->environment.empty())
                mover.label = Message::verbatim("%1 [%2]")
                                  .message(mover.series->label())
                                  .name(NameKind::Job, mover.series->environment);
            movers.push_back(std::move(mover));
        }
        // Ids depend on the order of imports, and must not decide between equal movers.
        std::ranges::sort(movers, [](const Mover& a, const Mover& b) {
            if (!a.series || !b.series)
                return a.series && !b.series;
            return std::tie(a.series->subject, a.series->key, a.series->group, a.series->environment) <
                   std::tie(b.series->subject, b.series->key, b.series->group, b.series->environment);
        });
        return movers;
    }

private:
    static void addRun(Mover& mover, const MeteredRun& run, std::size_t side, const Tallies& tallies, bool listed) {
        addTallies(mover.sides.at(side), tallies);
        if (listed)
            (run.subject == Subject::Job ? mover.jobs : mover.queries).push_back(run.id);
    }

    Database& m_database;
    bool m_hasTeams;
    std::map<std::string, Mover, std::less<>> m_teams;
    std::unordered_map<std::optional<SeriesId>, Mover> m_series;
};

} // namespace

double TalliedPeriod::days() const {
    return daysFrom(range.sinceMs.value_or(0), range.untilMs.value_or(0));
}

Tally PeriodTotals::mainTally() const {
    for (const Tally tally : {Tally::Money, Tally::CoresHeld, Tally::Time})
        if (has(tally))
            return tally;
    return Tally::Runs;
}

std::optional<double> Movement::change() const {
    return before && after ? std::optional(*after - *before) : std::nullopt;
}

std::optional<double> Movement::share() const {
    return before > 0 && after ? std::optional(*after / *before - 1) : std::nullopt;
}

PeriodTotals tallyPeriods(Database& database, const TimeRange& before, const TimeRange& after) {
    const TimeRange span = spanOfRuns(database);
    PeriodTotals totals{.periods = {closedPeriod(before, span), closedPeriod(after, span)},
                        .currency = loadPrices(database).currency};
    const std::int64_t sliceMs = sliceLengthFor(totals);
    PeriodTallier tallier(database);
    for (std::size_t side = 0; side < totals.periods.size(); ++side)
        tallier.add(totals.periods.at(side), side, sliceMs);
    totals.teams = tallier.teams();
    totals.series = tallier.series();
    return totals;
}

Movement movementOf(const PeriodTotals& totals, const std::array<Tallies, 2>& sides, Tally tally, Basis basis) {
    if (!sides[0][tally] && !sides[1][tally])
        return {};
    const auto on = [&](std::size_t side) -> std::optional<double> {
        const double days = totals.periods.at(side).coveredDays;
        // Nothing is known of a period that lies outside the case.
        if (days <= 0)
            return std::nullopt;
        const std::optional<double> sum = sides.at(side)[Tally::Runs] ? sides.at(side)[tally] : 0.0;
        return sum && basis == Basis::PerDay ? *sum / days : sum;
    };
    return {on(0), on(1)};
}

Movement totalMovementOf(const PeriodTotals& totals, Tally tally, Basis basis) {
    return movementOf(totals, {totals.periods[0].total, totals.periods[1].total}, tally, basis);
}

std::vector<std::size_t> rankMovers(const PeriodTotals& totals, const std::vector<Mover>& movers, Tally tally,
                                    Basis basis) {
    std::vector<std::size_t> places;
    std::vector<std::pair<std::optional<double>, std::optional<double>>> sizes(movers.size());
    for (std::size_t place = 0; place < movers.size(); ++place) {
        const Movement movement = movementOf(totals, movers[place].sides, tally, basis);
        sizes[place] = {movement.change().transform([](double change) { return std::abs(change); }), movement.after};
        if (movement.before || movement.after)
            places.push_back(place);
    }
    std::ranges::stable_sort(places, [&sizes](std::size_t a, std::size_t b) { return sizes[a] > sizes[b]; });
    return places;
}

} // namespace plumbline
