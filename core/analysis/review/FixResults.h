#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/review/FixMarks.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace plumbline {

/// The mean of one figure over the successful runs on each side of a fix. Each series weighs as many runs as it has
/// had since, on both sides, so that another mix of series does not pass for a gain.
struct FixEffect {
    double before = 0;
    double after = 0;
    std::int64_t runs = 0; ///< since the fix

    /// Over all runs since the fix; negative if they took more.
    [[nodiscard]] double saved() const { return (before - after) * static_cast<double>(runs); }
    /// Whether it fell by a tenth or more.
    [[nodiscard]] bool fell() const { return before > 0 && after <= 0.9 * before; }
};

/// What the case shows of a finding that was marked as fixed. Its runs are the ended ones of the series that had the
/// finding, each series from its first run that had it.
struct FixResult {
    enum class State : std::uint8_t {
        CameBack,   ///< it was gone, and then showed again
        StillThere, ///< it showed again before it could count as gone
        Paid,       ///< it is gone, and time, capacity or the share of failures fell
        Gone,       ///< it is gone, with no gain that can be measured
        TooEarly,   ///< too few runs have followed
        Unknown,    ///< the case has nothing to hold it against
    };
    struct Side {
        std::int64_t runs = 0;
        std::int64_t failures = 0;
        std::int64_t affected = 0; ///< those with the finding
    };

    FixMark mark;
    State state = State::Unknown;
    Subject subject = Subject::Job;
    Side before;
    Side after;
    std::int64_t runsNeeded = 0; ///< without the finding, before it counts as gone
    Figure returnedMs;           ///< the start of the first run since the fix that has it
    std::vector<EntityId> returns;
    std::vector<EntityId> runsSince;
    std::optional<SeriesId> series; ///< if there is just one
    std::optional<EntityId> table;  ///< for a table's finding, which has no runs
    std::optional<FixEffect> durationMs;
    std::optional<FixEffect> coreMsHeld;
    std::optional<FixEffect> memoryMbMsHeld;
    std::optional<FixEffect> money;
};
constexpr auto namesOf(FixResult::State) {
    return enumNames("came-back", "still-there", "paid", "gone", "too-early", "unknown");
}

/// Of every mark, by the runs of the whole case: in order of state, and then the most time saved first. Use it inside
/// a Transaction.
std::vector<FixResult> measureFixes(Database& database);

} // namespace plumbline
