#pragma once

#include "core/store/analysis/SeriesRuns.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plumbline {

/// What a period's runs add up to. The names give the units.
enum class Tally : std::uint8_t { Runs, Failures, Time, CoresHeld, CoresUsed, MemoryHeld, Money };
constexpr auto namesOf(Tally) {
    return enumNames("runs", "failures", "time_ms", "core_ms_held", "core_ms_used", "memory_mb_ms_held", "money");
}

/// A sum is absent until some run has the figure.
struct Tallies {
    std::array<std::optional<double>, namesOf(Tally{}).size()> sums;

    std::optional<double>& operator[](Tally tally) { return sums.at(static_cast<std::size_t>(tally)); }
    const std::optional<double>& operator[](Tally tally) const { return sums.at(static_cast<std::size_t>(tally)); }
};

/// A team or a series in the earlier period and in the later.
struct Mover {
    Message label;
    std::optional<SeriesInfo> series;
    std::array<Tallies, 2> sides;
    std::vector<EntityId> jobs; ///< these two only where no series selects its runs
    std::vector<EntityId> queries;
};

struct PeriodSlice {
    TimeRange range;
    Tallies tallies;
    bool hasJobs = false;
};

struct TalliedPeriod {
    TimeRange range;
    double coveredDays = 0; ///< from the day of the case's first run to that of its last
    Tallies total;
    std::array<std::int64_t, namesOf(Tally{}).size()> runsWith{}; ///< how many runs have each figure
    std::vector<PeriodSlice> slices;                              ///< of the same length in both periods

    [[nodiscard]] double days() const;
};

struct PeriodTotals {
    std::array<TalliedPeriod, 2> periods;
    std::vector<Mover> teams; ///< none if the case has no rules
    std::vector<Mover> series;
    std::string currency;

    [[nodiscard]] bool has(Tally tally) const { return periods[0].total[tally] || periods[1].total[tally]; }
    /// Money if there is any, else the cores held, else time.
    [[nodiscard]] Tally mainTally() const;
};

/// One figure in both periods. Where nothing ran it is 0, and where no run has it, absent.
struct Movement {
    std::optional<double> before;
    std::optional<double> after;

    [[nodiscard]] std::optional<double> change() const;
    /// Of `before`; absent if that is 0.
    [[nodiscard]] std::optional<double> share() const;
};

/// Whether sums are divided by the days that the case covers, so that periods of unlike length compare.
enum class Basis : std::uint8_t { Total, PerDay };

/// A run counts in the period in which it started, and a query that ran as jobs counts through them. An open end is
/// that of the case.
PeriodTotals tallyPeriods(Database& database, const TimeRange& before, const TimeRange& after);

Movement movementOf(const PeriodTotals& totals, const std::array<Tallies, 2>& sides, Tally tally, Basis basis);
Movement totalMovementOf(const PeriodTotals& totals, Tally tally, Basis basis);
/// The places of those that have the figure, the largest change up or down first.
std::vector<std::size_t> rankMovers(const PeriodTotals& totals, const std::vector<Mover>& movers, Tally tally,
                                    Basis basis);

} // namespace plumbline
