#pragma once

#include "core/advice/Remedy.h"
#include "core/analysis/pools/PoolSteps.h"

// Replays an Impala pool's queue: first come, first served, with each query holding the pool for as long as it did.

namespace plumbline {

/// An absent limit holds nothing back.
struct QueueLimits {
    Figure running; ///< queries at once
    Figure poolBytes;
    Figure memLimitBytes; ///< on each host, for the queries that were admitted with more
};

/// The waits of the runs that arrived in the time that was loaded.
struct QueueOutcome {
    double waitMs = 0;
    std::int64_t waits = 0;
    std::int64_t timeouts = 0;
    std::int64_t overLimit = 0; ///< queries whose peak would not fit in the MEM_LIMIT
    double errorMs = 0;         ///< how far each wait is from the recorded one, summed
};

/// What Impala's reason for a wait says was used up.
enum class Shortage : std::uint8_t { Unknown, Slots, PoolMemory, HostMemory, HostSlots };
struct QueueReason {
    Shortage shortage = Shortage::Unknown;
    Figure limit; ///< slots or bytes
};
QueueReason readQueueReason(std::string_view reason);

/// Limits under which a replay gives the waits that were recorded.
struct QueueModel {
    QueueLimits limits;
    QueueOutcome replayed;
    Shortage shortage = Shortage::Unknown; ///< `Unknown` if a limit of slots and one of memory both fit
};

/// The runs are in order of arrival.
QueueOutcome recordedQueue(std::span<const PoolRun> runs);
QueueOutcome replayQueue(std::span<const PoolRun> runs, const QueueLimits& limits);
/// Tries the limit in Impala's reason, and those that the runs themselves show. Absent if none comes within 20%.
std::optional<QueueModel> fitQueue(std::span<const PoolRun> runs, const PoolSteps& steps, const QueueReason& reason);

/// "A replay with 2 slots gives the recorded waits to within 3%."
Message queueModelInWords(std::span<const PoolRun> runs, const QueueModel& model);
/// "The waits would fall from 9 min to 40 s, and no query would time out."
Message queueChangeInWords(const QueueOutcome& before, const QueueOutcome& after);
/// What a MEM_LIMIT, more slots or more memory would win.
advice::Remedy remedyForQueue(std::span<const PoolRun> runs, const QueueModel& model);

} // namespace plumbline
