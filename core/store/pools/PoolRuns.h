#pragma once

#include "core/base/Statistics.h"
#include "core/checks/Catalogue.h"
#include "core/store/Database.h"

#include <map>

namespace plumbline {

/// An Impala pool, whose runs are queries, or a YARN queue, whose runs are jobs.
struct Pool {
    Subject subject = Subject::Query;
    std::string name;
    std::string environment;
    auto operator<=>(const Pool&) const = default;
};

/// A query or job as its pool saw it. Times are epoch milliseconds.
struct PoolRun {
    /// A run that `TimedOut` or `Left` was never admitted, and `admittedMs` is when it stopped waiting.
    enum class Fate : std::uint8_t { Admitted, TimedOut, Left };

    EntityId id{};
    double arrivalMs = 0;
    double admittedMs = 0;
    double releasedMs = 0;
    Fate fate = Fate::Admitted;
    Figure memoryBytes; ///< admitted on all hosts; for a job, the mean that it held
    Figure hosts;
    Figure peakHostBytes;
    std::optional<SeriesId> series;
    bool arrivedEarlier = false; ///< before the time that was loaded, so what it waited for is not at hand

    [[nodiscard]] Interval wait() const { return {arrivalMs, admittedMs}; }
    [[nodiscard]] Interval hold() const { return {admittedMs, releasedMs}; }
    [[nodiscard]] double waitMs() const { return admittedMs - arrivalMs; }
    [[nodiscard]] double heldMs() const { return releasedMs - admittedMs; }
};

/// Absent if the run names no pool, lacks its times, or is a query that Impala did not run.
std::optional<std::pair<Pool, PoolRun>> loadPoolRun(Database& database, Subject subject, EntityId id);

/// For each pool, the runs that waited in it or held it in those times, in order of arrival. It reads each run once,
/// however many pools there are.
std::map<Pool, std::vector<PoolRun>> loadPoolRuns(Database& database, const std::map<Pool, CoveredTime>& times);

} // namespace plumbline
