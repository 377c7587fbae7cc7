#pragma once

#include "core/model/Calendar.h"
#include "core/store/RunSummaries.h"

namespace plumbline {

/// The jobs, or the queries, that started in a period.
struct RunTotals {
    std::int64_t count = 0;
    Figure failed; ///< absent if none of them has a status
    Figure p95Ms;  ///< without the batch queries
    Figure batchP95Ms;
    Figure taskMs;
    Figure queuedMs;
};

struct PeriodFigures {
    TimeRange range;
    RunTotals jobs;
    RunTotals queries;
};

struct Headline {
    PeriodFigures current;
    std::optional<PeriodFigures> recent; ///< for the whole case: its last week, or the later half of a shorter one
    std::optional<PeriodFigures>
        previous; ///< as long as `recent`, or else `current`, and just before, if the case covers it
};

/// `current` is always the range. Without one, there is no comparison if the last two weeks hold little of the case.
Headline headlineOf(const RunSummaries& all, const TimeRange& range);

/// Slices of time that start at a round time of the shown zone, and are equal by its clocks.
struct TimeSlices {
    std::int64_t firstMs = 0;
    std::int64_t stepMs = 1;
    std::size_t count = 0;

    [[nodiscard]] std::int64_t startOf(std::size_t slice) const {
        return afterSteps(firstMs, static_cast<std::int64_t>(slice), stepMs);
    }
    [[nodiscard]] std::int64_t endMs() const { return startOf(count); }
    [[nodiscard]] std::optional<std::size_t> sliceOf(std::int64_t timeMs) const {
        const auto slice = timeMs < firstMs ? count : static_cast<std::size_t>(stepsBetween(firstMs, timeMs, stepMs));
        return slice < count ? std::optional(slice) : std::nullopt;
    }
};

/// About `most` slices at most, over the range or, where that is open, the runs. None if no run has a start.
TimeSlices slicesOf(const RunSummaries& all, const TimeRange& range, std::size_t most);

/// How many runs started in each slice, by Outcome.
using Starts = std::vector<std::array<std::int64_t, 3>>;
Starts queryStarts(const RunSummaries& all, const TimeRange& range, const TimeSlices& slices);

struct EngineLane {
    Subject subject = Subject::Job;
    Engine engine = Engine::Spark;
    Starts starts;
};

struct PoolLane {
    Subject subject = Subject::Job;
    std::string pool;
    std::vector<std::int64_t> running; ///< the most at once in each slice
    std::vector<std::int64_t> queued;
};

/// An engine that has jobs is shown by its jobs alone, as its queries run inside them.
struct Activity {
    TimeSlices slices;
    std::vector<EngineLane> engines;
    std::vector<PoolLane> pools; ///< those that queued longest first, then the busiest
    std::size_t poolsLeftOut = 0;
};

Activity activityOf(const RunSummaries& all, const TimeRange& range, const TimeSlices& slices, std::size_t mostPools);

} // namespace plumbline
