#pragma once

#include "core/store/analysis/SeriesRuns.h"

namespace plumbline {

/// How one series fared in the second period against the first.
struct SeriesShift {
    enum class Kind : std::uint8_t { Worsened, Improved, Appeared, Vanished, Steady };
    struct Period {
        std::int64_t runs = 0;
        std::int64_t failures = 0;
        std::optional<double> medianMs;  ///< of the successful runs
        std::optional<EntityId> typical; ///< the successful run nearest to that median
    };

    SeriesInfo series;
    Kind kind = Kind::Steady;
    Period before;
    Period after;
    /// The time that the shift adds to the second period, or saves if negative.
    double addedMs = 0;
};
constexpr auto namesOf(SeriesShift::Kind) {
    return enumNames("worsened", "improved", "appeared", "vanished", "steady");
}

/// Every series of jobs or queries that ran in either period, by kind and then by the size of `addedMs`. A series
/// worsened or improved if its share of failures moved by 20 points, or else its median duration by a quarter.
std::vector<SeriesShift> comparePeriods(Database& database, const TimeRange& before, const TimeRange& after);

} // namespace plumbline
