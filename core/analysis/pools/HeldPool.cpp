#include "core/analysis/pools/HeldPool.h"

#include "core/analysis/findings/Folding.h"
#include "core/base/Strings.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace plumbline {
namespace {

/// The wait that `task-wait-time` flagged, unless the job mostly queued behind its own tasks.
std::optional<Interval> flaggedTaskWait(Database& database, EntityId job) {
    const std::vector<Verdict> verdicts = loadVerdicts(database, job);
    const auto verdict = std::ranges::find(verdicts, "task-wait-time", &Verdict::check);
    if (verdict == verdicts.end() || !isFlagged(verdict->result) ||
        2 * static_cast<double>(verdict->impactMs.value_or(0)) < verdict->evidence.value)
        return std::nullopt;
    const Evidence& evidence = verdict->evidence;
    const std::vector<Stage> stages = loadStages(database, job);
    const auto stage = std::ranges::find_if(stages, [&evidence](const Stage& candidate) {
        return candidate.id == evidence.stage && candidate.attempt == evidence.stageAttempt;
    });
    if (stage == stages.end())
        return std::nullopt;
    for (const Task& task : loadTasks(database, job, stage - stages.begin()).tasks)
        if (task.id == evidence.task && task.outcome == TaskOutcome::Succeeded && task.startMs && task.waitMs)
            return Interval{static_cast<double>(*task.startMs) - static_cast<double>(*task.waitMs),
                            static_cast<double>(*task.startMs)};
    return std::nullopt;
}

/// The runs that are linked to that time by runs that overlap.
std::vector<PoolRun> busyPeriodAt(const std::vector<PoolRun>& runs, double timeMs) {
    std::vector<Interval> stays(runs.size());
    std::ranges::transform(runs, stays.begin(),
                           [](const PoolRun& run) { return Interval{run.arrivalMs, run.releasedMs + 1}; });
    const CoveredTime busy(std::move(stays));
    const auto period = std::ranges::upper_bound(busy.intervals(), timeMs, {}, &Interval::endMs);
    std::vector<PoolRun> linked;
    if (period != busy.intervals().end())
        std::ranges::copy_if(runs, std::back_inserter(linked), [&period](const PoolRun& run) {
            return run.arrivalMs >= period->beginMs && run.arrivalMs < period->endMs;
        });
    return linked;
}

/// Folds the run's verdicts as the findings do, so that both name the same cause.
void findCause(PoolNeighbour& neighbour, const TroubledRun& run) {
    double mostMs = neighbour.run.heldMs() / 4;
    const RunDiagnosis diagnosis = diagnose(run);
    for (const RunCause& cause : diagnosis.causes) {
        const auto gainMs = static_cast<double>(cause.gainMs.value_or(0));
        if (cause.flag && gainMs > mostMs && lengthensHold(cause.flag->check, gainMs, neighbour.run)) {
            mostMs = gainMs;
            neighbour.cause = cause.flag->check;
            neighbour.causeTables = cause.flag->tables;
        }
    }
}

void nameNeighbour(Database& database, Subject subject, PoolNeighbour& neighbour) {
    constexpr std::size_t mostSqlBytes = 400;
    TroubledRun run{.id = neighbour.run.id, .subject = subject, .flags = loadFlags(database, neighbour.run.id)};
    if (subject == Subject::Job) {
        const Job job = loadJob(database, run.id).value_or(Job{});
        neighbour.name = job.title();
        neighbour.user = job.user;
        run.durationMs = job.durationMs();
    } else {
        const Query query = loadQuery(database, run.id).value_or(Query{});
        neighbour.name = query.id;
        neighbour.user = query.user;
        neighbour.sql = shortened(query.sql, mostSqlBytes);
        run.durationMs = query.durationMs;
    }
    if (neighbour.run.heldMs() > 0)
        findCause(neighbour, run);
}

void addNeighbours(Database& database, HeldPool& held, const std::vector<PoolRun>& runs, bool byMemory) {
    constexpr std::size_t mostNeighbours = 200;
    const std::vector<double> blame =
        blameForWaits(PoolSteps(runs), poolWeightsOf(runs, byMemory),
                      [&](std::size_t run) { return runs[run].id == held.waiter.id ? 1 : 0; });
    std::vector<PoolNeighbour>& neighbours = held.neighbours;
    for (std::size_t i = 0; i < runs.size(); ++i)
        if (runs[i].arrivalMs < held.shown.endMs && runs[i].releasedMs > held.shown.beginMs)
            neighbours.push_back({.run = runs[i], .share = blame[i] / held.waiter.waitMs()});
    if (neighbours.size() > mostNeighbours) {
        std::ranges::stable_sort(neighbours, std::greater(), [&held](const PoolNeighbour& neighbour) {
            return std::pair(neighbour.run.id == held.waiter.id, neighbour.share);
        });
        held.leftOut = std::ssize(neighbours) - static_cast<std::int64_t>(mostNeighbours);
        neighbours.resize(mostNeighbours);
        std::ranges::stable_sort(neighbours, {},
                                 [](const PoolNeighbour& neighbour) { return neighbour.run.arrivalMs; });
    }
    for (PoolNeighbour& neighbour : neighbours)
        nameNeighbour(database, held.pool.subject, neighbour);
}

Message causeOfHolders(const HeldPool& held) {
    std::map<std::pair<std::string_view, std::string_view>, double> shares;
    for (const PoolNeighbour& neighbour : held.neighbours)
        if (!neighbour.cause.empty())
            shares[{neighbour.cause, neighbour.causeTables}] += neighbour.share;
    const auto most = std::ranges::max_element(shares, {}, [](const auto& entry) { return entry.second; });
    const CheckInfo* check = most != shares.end() && most->second >= 0.25 ? findCheck(most->first.first) : nullptr;
    if (!check)
        return {};
    Message cause{.pattern = check->title};
    if (const std::string_view tables = most->first.second; !tables.empty() && !tables.contains(','))
        cause = Message::verbatim("%1: %2").message(std::move(cause)).name(NameKind::Table, tables);
    return Message::tr("%1 of what they held went to runs that were slow for one reason (%2). Fix that first.")
        .share(std::min(1.0, most->second))
        .message(std::move(cause));
}

Message summaryOf(const HeldPool& held) {
    const bool isJob = held.pool.subject == Subject::Job;
    Message wait = isJob ? Message::tr("The job waited %1 in queue %2.")
                   : held.waiter.fate == PoolRun::Fate::TimedOut
                       ? Message::tr("The query waited %1 in pool %2, and timed out.")
                       : Message::tr("The query waited %1 in pool %2.");
    wait = std::move(wait).millis(held.waiter.waitMs()).name(NameKind::Job, held.pool.name);
    const auto holders =
        std::ranges::count_if(held.neighbours, [](const PoolNeighbour& one) { return one.share > 1e-9; });
    if (holders == 0)
        return Message::sentences(
            {std::move(wait),
             isJob ? Message::tr("The case has no other job that ran in the queue then. Import the logs of that time, "
                                 "of other queues too, as they share the cluster.")
                   : Message::tr("The case has no other query that ran in the pool then. Import the query log of that "
                                 "time, or the profiles of every coordinator.")});
    Message others = holders == 1 ? Message::tr("One other run in the case held it meanwhile.")
                                  : Message::tr("%1 other runs in the case held it meanwhile.").count(holders);
    return Message::sentences(
        {std::move(wait), held.leftOut > 0 ? Message{} : std::move(others), causeOfHolders(held)});
}

} // namespace

std::optional<std::pair<Pool, PoolRun>> loadWaitingRun(Database& database, Subject subject, EntityId id) {
    auto loaded = loadPoolRun(database, subject, id);
    if (!loaded)
        return std::nullopt;
    PoolRun& run = loaded->second;
    if (subject == Subject::Query)
        return run.waitMs() >= leastQueueWaitMs ? std::move(loaded) : std::nullopt;
    if (const auto wait = flaggedTaskWait(database, id); wait && wait->endMs - wait->beginMs > run.waitMs()) {
        run.arrivalMs = wait->beginMs;
        run.admittedMs = wait->endMs;
        run.releasedMs = std::max(run.releasedMs, run.admittedMs);
    }
    // YARN takes some seconds to launch a job in an empty queue.
    return run.waitMs() >= 30.0 * secondMs ? std::move(loaded) : std::nullopt;
}

void markWaits(std::vector<PoolRun>& runs, std::span<const PoolRun> waiters) {
    std::unordered_map<EntityId, const PoolRun*> byId;
    for (const PoolRun& waiter : waiters)
        byId.emplace(waiter.id, &waiter);
    for (PoolRun& run : runs)
        if (const auto waiter = byId.find(run.id); waiter != byId.end())
            run = *waiter->second;
    std::ranges::stable_sort(runs, {}, &PoolRun::arrivalMs);
}

std::string loadQueueReason(Database& database, EntityId query) {
    const Query loaded = loadQuery(database, query).value_or(Query{});
    // The error has the latest reason, which is the one that kept the head of the queue out.
    constexpr std::string_view mark = "Queued reason: ";
    const std::size_t at = loaded.error.find(mark);
    return at == std::string::npos ? loaded.admission.reason : loaded.error.substr(at + mark.size());
}

QueueReason tellingReasonOf(Database& database, std::span<const PoolRun> runs) {
    constexpr std::size_t mostTried = 50;
    std::vector<const PoolRun*> waiters;
    for (const PoolRun& run : runs)
        if (run.waitMs() >= leastQueueWaitMs)
            waiters.push_back(&run);
    std::ranges::stable_sort(waiters, std::greater(), [](const PoolRun* run) { return run->waitMs(); });
    for (const PoolRun* run : std::span(waiters).first(std::min(waiters.size(), mostTried)))
        if (const QueueReason reason = readQueueReason(loadQueueReason(database, run->id));
            reason.shortage != Shortage::Unknown)
            return reason;
    return {};
}

bool lengthensHold(std::string_view check, double gainMs, const PoolRun& run) {
    const CheckRole role = roleOf(check);
    if (role.shows == Symptom::SlowRun || role.shows == Symptom::TaskWait || role.grouping == Grouping::Pool ||
        check == "slow-query-planning" || check == "slow-catalog-operation")
        return false;
    // A client may idle before the query has given its resources back, or after.
    return check != "slow-client" || gainMs <= run.heldMs();
}

std::optional<HeldPool> whoHeldThePool(Database& database, Subject subject, EntityId id) {
    const auto waiting = loadWaitingRun(database, subject, id);
    if (!waiting)
        return std::nullopt;
    HeldPool held{.pool = waiting->first, .waiter = waiting->second};
    const PoolRun& waiter = held.waiter;
    held.shown = {waiter.arrivalMs - waiter.waitMs() / 2, waiter.admittedMs + waiter.waitMs() / 2};
    constexpr double replayedMs = 15.0 * minuteMs;
    const CoveredTime time({{held.shown.beginMs - replayedMs, held.shown.endMs + replayedMs}});
    std::vector<PoolRun> runs = std::move(loadPoolRuns(database, {{held.pool, time}})[held.pool]);
    markWaits(runs, {&waiter, 1});

    bool byMemory = true;
    if (subject == Subject::Query) {
        held.reason = loadQueueReason(database, id);
        held.busyPeriod = busyPeriodAt(runs, waiter.arrivalMs);
        const QueueReason reason = tellingReasonOf(database, held.busyPeriod);
        held.model = fitQueue(held.busyPeriod, PoolSteps(held.busyPeriod), reason);
        byMemory = held.model ? !held.model->limits.running : reason.shortage != Shortage::Slots;
    }
    addNeighbours(database, held, runs, byMemory);
    held.summary = summaryOf(held);
    return held;
}

} // namespace plumbline
