#include "core/analysis/pools/QueueReplay.h"

#include "core/base/Strings.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

namespace plumbline {
namespace {

constexpr double mostReplayError = 0.2;
/// The share of MEM_LIMIT that buffers get.
constexpr double bufferShareOfLimit = 0.8;

/// What the log cannot say of a query that was never admitted is taken from the others.
struct QueueHabits {
    double timeoutMs = INFINITY;
    double usualHeldMs = 0;
    double usualBytes = 0;

    explicit QueueHabits(std::span<const PoolRun> runs) {
        std::vector<double> timeouts;
        std::vector<double> holds;
        std::vector<double> sizes;
        for (const PoolRun& run : runs) {
            if (run.fate == PoolRun::Fate::TimedOut)
                timeouts.push_back(run.waitMs());
            if (run.fate == PoolRun::Fate::Admitted)
                holds.push_back(run.heldMs());
            if (run.memoryBytes)
                sizes.push_back(static_cast<double>(*run.memoryBytes));
        }
        timeoutMs = timeouts.empty() ? timeoutMs : medianOf(std::move(timeouts));
        usualHeldMs = holds.empty() ? 0 : medianOf(std::move(holds));
        usualBytes = sizes.empty() ? 0 : medianOf(std::move(sizes));
    }

    [[nodiscard]] double patienceMs(const PoolRun& run) const {
        return run.fate == PoolRun::Fate::Admitted ? std::max(timeoutMs, run.waitMs() + secondMs) : run.waitMs();
    }
};

class ReplayedPool {
public:
    explicit ReplayedPool(const QueueLimits& limits) : m_limits(limits) {}

    /// When the run at the head of the queue fits. Absent if it gives up first.
    std::optional<double> nextRoom(double arrivalMs, double deadlineMs, double bytes) {
        double timeMs = std::max(arrivalMs, m_headFreeMs);
        while (timeMs <= deadlineMs) {
            for (; !m_holders.empty() && m_holders.top().first <= timeMs; m_holders.pop())
                m_heldBytes -= m_holders.top().second;
            if (fits(bytes))
                return timeMs;
            timeMs = m_holders.top().first;
        }
        m_headFreeMs = std::max(m_headFreeMs, deadlineMs);
        return std::nullopt;
    }

    void admit(double timeMs, double heldMs, double bytes) {
        m_headFreeMs = std::max(m_headFreeMs, timeMs);
        m_holders.emplace(timeMs + heldMs, bytes);
        m_heldBytes += bytes;
    }

private:
    [[nodiscard]] bool fits(double bytes) const {
        // Profiles round their sizes.
        constexpr double slack = 1.002;
        return m_holders.empty() ||
               ((!m_limits.running || std::ssize(m_holders) < *m_limits.running) &&
                (!m_limits.poolBytes || m_heldBytes + bytes <= slack * static_cast<double>(*m_limits.poolBytes)));
    }

    using Holder = std::pair<double, double>; ///< its release and its memory
    QueueLimits m_limits;
    std::priority_queue<Holder, std::vector<Holder>, std::greater<>> m_holders;
    double m_heldBytes = 0;
    double m_headFreeMs = -std::numeric_limits<double>::infinity();
};

void countWait(QueueOutcome& outcome, const PoolRun& run, double waitMs, bool timedOut) {
    const auto counted = [](double ms) { return ms >= leastQueueWaitMs ? ms : 0; };
    outcome.waitMs += counted(waitMs);
    outcome.waits += waitMs >= leastQueueWaitMs ? 1 : 0;
    outcome.timeouts += timedOut ? 1 : 0;
    outcome.errorMs += std::abs(counted(waitMs) - counted(run.waitMs()));
}

/// The number, with its unit of size if it has one, that follows the mark.
Figure amountAfter(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(at + mark.size());
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::string_view unit = trimmed(text.substr(digits.size())).substr(0, 2);
    double value = QByteArray(digits.data(), std::ssize(digits) - (digits.ends_with('.') ? 1 : 0)).toDouble();
    if (const std::size_t power = std::string_view("KMGT").find(unit.substr(0, 1)); unit.ends_with('B') && power < 4)
        value *= std::pow(1024.0, static_cast<double>(power + 1));
    return value >= 1 ? Figure(wholeOf(value)) : std::nullopt;
}

/// The number of holders that was commonest while somebody waited, and the most memory that they held for long.
QueueLimits limitsSeenIn(std::span<const PoolRun> runs, const PoolSteps& steps) {
    const PoolSteps::Levels waiting =
        steps.waiting([runs](std::size_t run) { return runs[run].waitMs() >= leastQueueWaitMs ? 1 : 0; });
    const PoolSteps::Levels holders = steps.held([](std::size_t) { return 1; });
    const PoolSteps::Levels bytes =
        steps.held([runs](std::size_t run) { return static_cast<double>(runs[run].memoryBytes.value_or(0)); });
    // Clocks differ a little, so for a moment one query may seem to start before the other has ended.
    constexpr double briefMs = 250;
    std::map<std::int64_t, double> msByHolders;
    QueueLimits seen;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (waiting[step] >= 1 && holders[step] >= 1)
            msByHolders[wholeOf(holders[step])] += steps.lengthMs(step);
        if (steps.lengthMs(step) >= briefMs && bytes[step] >= 1)
            seen.poolBytes = std::max(seen.poolBytes, Figure(wholeOf(bytes[step])));
    }
    if (!msByHolders.empty())
        seen.running = std::ranges::max_element(msByHolders, {}, [](const auto& entry) { return entry.second; })->first;
    return seen;
}

/// Rounded up to a figure that a person would write, in megabytes.
std::int64_t roundMemLimitMb(double bytes) {
    const double stepMb = bytes > 4.0 * gigabyte ? 1024 : 128;
    return wholeOf(std::max(1.0, std::ceil(bytes / megabyte / stepMb)) * stepMb);
}

/// The least MEM_LIMIT that every query's peak fits in. Absent unless all the peaks are known.
Figure fittingMemLimitMb(std::span<const PoolRun> runs) {
    Figure peakBytes;
    for (const PoolRun& run : runs) {
        if (run.memoryBytes && run.heldMs() > 0 && (!run.peakHostBytes || run.hosts <= 0))
            return std::nullopt;
        peakBytes = std::max(peakBytes, run.peakHostBytes);
    }
    return peakBytes.transform(
        [](std::int64_t bytes) { return roundMemLimitMb(static_cast<double>(bytes) / bufferShareOfLimit); });
}

advice::Remedy remedyByMemLimit(std::span<const PoolRun> runs, const QueueModel& model) {
    const Figure limitMb = fittingMemLimitMb(runs);
    if (!limitMb)
        return {};
    QueueLimits limits = model.limits;
    limits.memLimitBytes = *limitMb * megabyte;
    const QueueOutcome after = replayQueue(runs, limits);
    if (after.waitMs > model.replayed.waitMs / 2)
        return {};
    advice::Remedy remedy(Message::tr("The queries reserve far more memory than they use. Give those that reserve more "
                                      "than %1 on a host that MEM_LIMIT, which holds the largest peak among them.")
                              .bytes(*limits.memLimitBytes));
    remedy.say(queueChangeInWords(model.replayed, after));
    const bool inGigabytes = *limitMb % kilobyte == 0;
    return remedy.write(Message::verbatim(inGigabytes ? "SET MEM_LIMIT=%1g;" : "SET MEM_LIMIT=%1m;")
                            .plain(inGigabytes ? *limitMb / kilobyte : *limitMb));
}

/// The least growth of the pool, up to twice its size, that ends nearly all the waiting.
advice::Remedy remedyByLargerPool(std::span<const PoolRun> runs, const QueueModel& model) {
    QueueLimits limits = model.limits;
    QueueOutcome after;
    for (const double factor : {1.25, 1.5, 2.0}) {
        if (model.limits.running)
            limits.running = wholeOf(std::ceil(factor * static_cast<double>(*model.limits.running)));
        else
            limits.poolBytes = roundMemLimitMb(factor * static_cast<double>(*model.limits.poolBytes)) * megabyte;
        after = replayQueue(runs, limits);
        if (after.waitMs <= model.replayed.waitMs / 10)
            break;
    }
    advice::Remedy remedy(
        limits.running
            ? Message::tr("Let the pool run %1 queries at once, if the hosts can do so "
                          "without slowing them.")
                  .count(*limits.running)
            : Message::tr("Give the pool %1 of memory, if the hosts have it to spare.").bytes(*limits.poolBytes));
    return remedy.say(queueChangeInWords(model.replayed, after));
}

} // namespace

QueueReason readQueueReason(std::string_view reason) {
    if (reason.contains("number of running queries"))
        return {Shortage::Slots, amountAfter(reason, "at or over limit ")};
    if (reason.contains("aggregate memory available in pool"))
        return {Shortage::PoolMemory, amountAfter(reason, "max mem resources ")};
    if (reason.contains("memory available on host"))
        return {Shortage::HostMemory};
    return {reason.contains("slots available on host") ? Shortage::HostSlots : Shortage::Unknown};
}

QueueOutcome recordedQueue(std::span<const PoolRun> runs) {
    QueueOutcome outcome;
    for (const PoolRun& run : runs)
        if (!run.arrivedEarlier)
            countWait(outcome, run, run.waitMs(), run.fate == PoolRun::Fate::TimedOut);
    return outcome;
}

QueueOutcome replayQueue(std::span<const PoolRun> runs, const QueueLimits& limits) {
    const QueueHabits habits(runs);
    ReplayedPool pool(limits);
    QueueOutcome outcome;
    for (const PoolRun& run : runs) {
        const bool ran = run.fate == PoolRun::Fate::Admitted;
        double bytes = run.memoryBytes ? static_cast<double>(*run.memoryBytes) : ran ? 0 : habits.usualBytes;
        if (limits.memLimitBytes && run.hosts > 0) {
            const double limitBytes = static_cast<double>(*limits.memLimitBytes);
            bytes = std::min(bytes, limitBytes * static_cast<double>(*run.hosts));
            outcome.overLimit += run.peakHostBytes > limits.memLimitBytes ? 1 : 0;
        }
        if (run.arrivedEarlier) {
            pool.admit(run.admittedMs, run.heldMs(), bytes);
            continue;
        }
        if (!ran && run.waitMs() < leastQueueWaitMs)
            continue;
        const double deadlineMs = run.arrivalMs + habits.patienceMs(run);
        const std::optional<double> admittedMs = pool.nextRoom(run.arrivalMs, deadlineMs, bytes);
        if (admittedMs)
            pool.admit(*admittedMs, ran ? run.heldMs() : habits.usualHeldMs, bytes);
        countWait(outcome, run, admittedMs.value_or(deadlineMs) - run.arrivalMs,
                  !admittedMs && run.fate != PoolRun::Fate::Left);
    }
    return outcome;
}

std::optional<QueueModel> fitQueue(std::span<const PoolRun> runs, const PoolSteps& steps, const QueueReason& reason) {
    // A limit that is read from the runs themselves fits one or two waits too easily.
    constexpr std::int64_t fewestWaits = 3;
    const QueueOutcome recorded = recordedQueue(runs);
    if (recorded.waits < (reason.limit ? 1 : fewestWaits) || reason.shortage == Shortage::HostSlots)
        return std::nullopt;
    const auto tried = [&](const QueueLimits& limits, Shortage shortage) -> std::optional<QueueModel> {
        if (!limits.running && (!limits.poolBytes || !knowsAdmittedMemory(runs)))
            return std::nullopt;
        const QueueModel model{limits, replayQueue(runs, limits), shortage};
        return model.replayed.errorMs <= mostReplayError * recorded.waitMs ? std::optional(model) : std::nullopt;
    };
    if (reason.limit)
        return tried(reason.shortage == Shortage::Slots ? QueueLimits{.running = reason.limit}
                                                        : QueueLimits{.poolBytes = reason.limit},
                     reason.shortage);
    const QueueLimits seen = limitsSeenIn(runs, steps);
    if (reason.shortage != Shortage::Unknown)
        return tried(reason.shortage == Shortage::Slots ? QueueLimits{.running = seen.running}
                                                        : QueueLimits{.poolBytes = seen.poolBytes},
                     reason.shortage);
    std::optional<QueueModel> bySlots = tried({.running = seen.running}, Shortage::Slots);
    const std::optional<QueueModel> byMemory = tried({.poolBytes = seen.poolBytes}, Shortage::PoolMemory);
    if (!bySlots || (byMemory && 2 * byMemory->replayed.errorMs + secondMs < bySlots->replayed.errorMs))
        return byMemory;
    if (!knowsAdmittedMemory(runs) ||
        (byMemory && 2 * bySlots->replayed.errorMs + secondMs >= byMemory->replayed.errorMs))
        bySlots->shortage = Shortage::Unknown;
    return bySlots;
}

Message queueModelInWords(std::span<const PoolRun> runs, const QueueModel& model) {
    const double error = std::max(0.01, std::ceil(100 * model.replayed.errorMs / recordedQueue(runs).waitMs) / 100);
    if (!model.limits.running)
        return Message::tr("A replay of the queue with %1 of memory gives the recorded waits to within %2.")
            .bytes(*model.limits.poolBytes)
            .share(error);
    return Message::sentences(
        {Message::tr("A replay of the queue with room for %1 at once gives the recorded waits to within %2.")
             .count(*model.limits.running)
             .share(error),
         model.shortage == Shortage::Unknown
             ? Message::tr("The log does not show whether the pool's limit of queries or of memory set that number.")
             : Message{}});
}

Message queueChangeInWords(const QueueOutcome& before, const QueueOutcome& after) {
    const bool isSame = std::abs(after.waitMs - before.waitMs) <= 0.01 * before.waitMs;
    Message waits = isSame ? Message::tr("In the replay, the waits come to %1, as they did.").millis(after.waitMs)
                    : after.waits == 0 ? Message::tr("In the replay, no query then waits.")
                                       : Message::tr("In the replay, the waits then come to %1 in place of %2.")
                                             .millis(after.waitMs)
                                             .millis(before.waitMs);
    Message timeouts;
    if (after.waits > 0 && before.timeouts != after.timeouts)
        timeouts = Message::tr("Timeouts go from %1 to %2.").count(before.timeouts).count(after.timeouts);
    return Message::sentences(
        {std::move(waits), std::move(timeouts),
         after.overLimit > 0 ? Message::tr("%1 of the queries used more than that MEM_LIMIT, and would spill or fail.")
                                   .count(after.overLimit)
                             : Message{}});
}

advice::Remedy remedyForQueue(std::span<const PoolRun> runs, const QueueModel& model) {
    advice::Remedy remedy(queueModelInWords(runs, model));
    if (const advice::Remedy byLimit = model.limits.running ? advice::Remedy() : remedyByMemLimit(runs, model);
        byLimit.hasFix())
        return remedy.add(byLimit);
    if (model.shortage == Shortage::HostMemory)
        return remedy.say(Message::tr("The hosts themselves were out of memory to admit, so a larger pool would not "
                                      "help. Run fewer of these queries at once."));
    return remedy.add(remedyByLargerPool(runs, model));
}

} // namespace plumbline
