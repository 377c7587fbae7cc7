#pragma once

#include "core/store/Filter.h"

#include <functional>
#include <optional>
#include <string_view>

namespace plumbline {

/// A job or query, with its time, its capacity and what that cost.
struct MeteredRun {
    EntityId id{};
    Subject subject = Subject::Job;
    std::optional<SeriesId> series;
    Outcome outcome = Outcome::Unknown;
    bool ended = false;
    bool insideJob = false; ///< a query whose engine's jobs are in the case, so that sums count it through them
    Figure startMs;
    Figure durationMs;
    Figure coreMsHeld;
    Figure coreMsUsed;
    Figure memoryMbMsHeld;
    std::optional<double> money; ///< of what it held, at the case's prices
    std::string_view team;       ///< empty if no rule takes it; it lasts until the next row

    /// Whether its duration is that of the whole work.
    [[nodiscard]] bool completed() const { return ended && outcome != Outcome::Failed; }
};

/// The jobs, and then the queries, that pass the filter.
void forEachMeteredRun(Database& database, const Filter& filter, const std::function<void(const MeteredRun&)>& visit);

} // namespace plumbline
