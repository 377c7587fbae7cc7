#pragma once

#include "core/analysis/pools/QueueReplay.h"

namespace plumbline {

/// A run with the wait that matters: a query's for admission, and a job's for its launch or, if that was longer, for
/// its tasks to start. Absent if it has no pool, or did not wait.
std::optional<std::pair<Pool, PoolRun>> loadWaitingRun(Database& database, Subject subject, EntityId id);
/// Puts each of the waiters in the place of the run with its id, and keeps the order of arrival.
void markWaits(std::vector<PoolRun>& runs, std::span<const PoolRun> waiters);

/// Why Impala queued the query, from its profile or its error. Empty if neither says.
std::string loadQueueReason(Database& database, EntityId query);
/// The first reason among those of the longest waits that names a limit. Most say only that the queue was not empty.
QueueReason tellingReasonOf(Database& database, std::span<const PoolRun> runs);

/// A run that held the pool, or waited for it, about the time of one wait.
struct PoolNeighbour {
    PoolRun run;
    std::string name; ///< a job's title, or a query's id
    std::string sql;
    std::string user;
    double share = 0;  ///< of the pool, over the wait
    std::string cause; ///< the check that would shorten its hold the most
    std::string causeTables;
};

/// Who held the pool while one query or job waited.
struct HeldPool {
    Pool pool;
    PoolRun waiter;
    std::string reason;
    Interval shown;                        ///< the wait, with some time on both sides
    std::vector<PoolNeighbour> neighbours; ///< of that time, in order of arrival, the waiter among them
    std::int64_t leftOut = 0;              ///< further neighbours, which held the least
    Message summary;
    std::vector<PoolRun> busyPeriod; ///< what is replayed
    std::optional<QueueModel> model;
};

std::optional<HeldPool> whoHeldThePool(Database& database, Subject subject, EntityId id);

/// Whether the time that a check blames on a run is time in which the run held its pool.
bool lengthensHold(std::string_view check, double gainMs, const PoolRun& run);

} // namespace plumbline
