#include "core/analysis/findings/Queues.h"

#include "core/analysis/pools/HeldPool.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace plumbline {
namespace {

bool isQueueing(const Finding& finding) {
    if (finding.subject == Subject::Job)
        return roleOf(finding.example.check).shows == Symptom::TaskWait;
    return finding.subject == Subject::Query &&
           (finding.kind == Finding::Kind::Timeout || roleOf(finding.example.check).grouping == Grouping::Pool);
}

/// A case may hold only some of a pool's runs, and those need not be what filled it. These are the signs that they
/// were.
class FullPoolSigns {
public:
    FullPoolSigns(const Pool& pool, std::span<const PoolRun> runs, const PoolSteps& steps, const QueueReason& reason)
        : m_runs(runs), m_toleranceMs(pool.subject == Subject::Job ? 30.0 * secondMs : 0.5 * secondMs) {
        for (const PoolRun& run : runs)
            if (run.heldMs() > 0)
                m_releases.emplace_back(run.releasedMs, run.id);
        std::ranges::sort(m_releases);
        if (!reason.limit)
            return;
        const bool bySlots = reason.shortage == Shortage::Slots;
        m_heldOverWaits = steps.overWaits(steps.held(
            [&](std::size_t run) { return bySlots ? 1 : static_cast<double>(runs[run].memoryBytes.value_or(0)); }));
        // A pool can refuse a large query while much of its memory is free.
        m_fullLevel = (bySlots ? 0.9 : 0.5) * static_cast<double>(*reason.limit);
    }

    /// Its holders add up to the limit that Impala names, or else the wait ended when one of them did.
    [[nodiscard]] bool show(std::size_t waiter) const {
        const PoolRun& run = m_runs[waiter];
        if (!m_heldOverWaits.empty())
            return m_heldOverWaits[waiter] >= m_fullLevel * run.waitMs();
        for (auto next = std::ranges::lower_bound(m_releases, run.admittedMs - m_toleranceMs, {}, &Release::first);
             next != m_releases.end() && next->first <= run.admittedMs + m_toleranceMs; ++next)
            if (next->second != run.id)
                return run.fate == PoolRun::Fate::Admitted;
        return false;
    }

private:
    using Release = std::pair<double, EntityId>;
    std::span<const PoolRun> m_runs;
    double m_toleranceMs;
    std::vector<Release> m_releases;
    std::vector<double> m_heldOverWaits;
    double m_fullLevel = 0;
};

Message titleOfCause(const OpenFinding& open) {
    const CheckInfo* check = findCheck(open.finding.example.check);
    Message title = check ? Message{.pattern = check->title} : Message{};
    return open.causeLabel.empty() ? title
                                   : Message::verbatim("%1: %2").message(std::move(title)).message(open.causeLabel);
}

/// Leaves the finding its other items, and chooses the worst of them.
void removeItems(OpenFinding& open, const std::vector<std::size_t>& positions) {
    std::vector<bool> removed(open.itemsByStart.size());
    for (const std::size_t position : positions)
        removed[position] = true;
    Finding& finding = open.finding;
    finding.firstMs = finding.lastMs = std::nullopt;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < removed.size(); ++i) {
        if (removed[i])
            continue;
        if (const Figure startMs = open.itemsByStart[i].first) {
            finding.firstMs = std::min(finding.firstMs.value_or(INT64_MAX), *startMs);
            finding.lastMs = std::max(finding.lastMs, startMs);
        }
        open.itemsByStart[kept] = open.itemsByStart[i];
        open.itemGainsMs[kept++] = open.itemGainsMs[i];
    }
    open.concerned.runMs *= static_cast<double>(kept) / static_cast<double>(removed.size());
    open.itemsByStart.resize(kept);
    open.itemGainsMs.resize(kept);
    if (kept > 0)
        finding.worst = open.run =
            open.itemsByStart[std::ranges::max_element(open.itemGainsMs) - open.itemGainsMs.begin()].second;
}

} // namespace

QueueBlame::QueueBlame(Database& database, std::vector<OpenFinding*>& findings) : m_database(database) {
    loadQueues(findings);
    if (m_queues.empty())
        return;
    loadCauses(findings);
    for (auto& [pool, queue] : m_queues)
        blame(pool, queue);
    dropExplainedWaits(findings);
}

void QueueBlame::loadQueues(std::span<OpenFinding* const> findings) {
    // A job's wait is read from its tasks, which is slow, so only the costliest findings' are.
    constexpr std::size_t mostJobWaits = 300;
    std::vector<OpenFinding*> queueing;
    std::ranges::copy_if(findings, std::back_inserter(queueing),
                         [](const OpenFinding* open) { return isQueueing(open->finding); });
    std::ranges::sort(queueing, std::greater(),
                      [](const OpenFinding* open) { return std::tie(open->finding.impactMs, open->finding.id); });
    std::map<Pool, std::vector<PoolRun>> waiters;
    std::size_t jobWaits = 0;
    for (OpenFinding* open : queueing) {
        const Finding& finding = open->finding;
        for (std::size_t i = 0; i < open->itemGainsMs.size(); ++i) {
            const EntityId id = open->itemsByStart[i].second;
            if (finding.subject == Subject::Job && (open->itemGainsMs[i] <= 0 || ++jobWaits > mostJobWaits))
                continue;
            const auto waiting = loadWaitingRun(m_database, finding.subject, id);
            if (!waiting || (finding.kind == Finding::Kind::Timeout && waiting->second.fate != PoolRun::Fate::TimedOut))
                continue;
            waiters[waiting->first].push_back(waiting->second);
            m_waits.emplace(id, Item{open, i, static_cast<double>(open->itemGainsMs[i].value_or(0))});
        }
    }
    std::map<Pool, CoveredTime> times;
    for (const auto& [pool, runs] : waiters) {
        std::vector<Interval> waits(runs.size());
        std::ranges::transform(runs, waits.begin(), &PoolRun::wait);
        times.emplace(pool, CoveredTime(std::move(waits)));
    }
    for (auto& [pool, runs] : loadPoolRuns(m_database, times)) {
        if (pool.subject == Subject::Job)
            markWaits(runs, waiters.at(pool));
        m_queues[pool].runs = std::move(runs);
    }
}

void QueueBlame::loadCauses(std::span<OpenFinding* const> findings) {
    std::unordered_map<EntityId, const PoolRun*> holders;
    for (const auto& [pool, queue] : m_queues)
        for (const PoolRun& run : queue.runs)
            if (run.heldMs() > 0)
                holders.emplace(run.id, &run);
    for (OpenFinding* open : findings) {
        if (open->finding.kind != Finding::Kind::Check || isQueueing(open->finding))
            continue;
        for (std::size_t i = 0; i < open->itemGainsMs.size(); ++i) {
            const auto gainMs = static_cast<double>(open->itemGainsMs[i].value_or(0));
            const auto holder = gainMs > 0 ? holders.find(open->itemsByStart[i].second) : holders.end();
            if (holder != holders.end() && lengthensHold(open->finding.example.check, gainMs, *holder->second))
                m_causes.emplace(holder->first, Item{open, i, gainMs});
        }
    }
}

/// For each run, the share of its hold that its findings would win back.
std::vector<double> QueueBlame::curableShares(const Queue& queue) const {
    std::vector<double> shares(queue.runs.size());
    for (std::size_t i = 0; i < shares.size(); ++i)
        for (auto [cause, end] = m_causes.equal_range(queue.runs[i].id); cause != end; ++cause)
            shares[i] = std::min(1.0, shares[i] + cause->second.gainMs / queue.runs[i].heldMs());
    return shares;
}

void QueueBlame::blame(const Pool& pool, Queue& queue) {
    const std::vector<PoolRun>& runs = queue.runs;
    const PoolSteps steps(runs);
    if (pool.subject == Subject::Query) {
        queue.reason = tellingReasonOf(m_database, runs);
        queue.model = fitQueue(runs, steps, queue.reason);
    }
    queue.weights =
        poolWeightsOf(runs, queue.model ? !queue.model->limits.running : queue.reason.shortage != Shortage::Slots);
    const std::vector<double> shares = curableShares(queue);
    const std::vector<double> curableMs =
        steps.overWaits(PoolSteps::ratio(steps.held([&](std::size_t run) { return queue.weights[run] * shares[run]; }),
                                         steps.held([&](std::size_t run) { return queue.weights[run]; })));

    // As within a run, causes that account for half of a symptom get all of its time.
    const FullPoolSigns signs(pool, runs, steps, queue.reason);
    std::vector<double> rates(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i)
        if (m_waits.contains(runs[i].id) && curableMs[i] >= runs[i].waitMs() / 2 && (queue.model || signs.show(i)))
            rates[i] = takeWait(runs[i], queue) / curableMs[i];
    if (queue.explainedWaits.empty())
        return;
    std::vector<double> creditMs =
        blameForWaits(steps, queue.weights, [&rates](std::size_t run) { return rates[run]; });
    std::ranges::transform(creditMs, shares, creditMs.begin(), std::multiplies());
    creditCauses(pool, queue, creditMs);
}

/// Takes the run's time from the findings of its wait, and returns it.
double QueueBlame::takeWait(const PoolRun& run, Queue& queue) {
    queue.explainedWaits.push_back(run.id);
    queue.explainedTimeouts += run.fate == PoolRun::Fate::TimedOut ? 1 : 0;
    std::int64_t takenMs = 0;
    for (auto [wait, end] = m_waits.equal_range(run.id); wait != end; ++wait) {
        const Item& item = wait->second;
        m_explained[item.open].push_back(item.position);
        if (Figure& impactMs = item.open->finding.impactMs) {
            const std::int64_t partMs = std::min(*impactMs, wholeOf(item.gainMs));
            *impactMs -= partMs;
            takenMs += partMs;
        }
    }
    return static_cast<double>(takenMs);
}

void QueueBlame::creditCauses(const Pool& pool, Queue& queue, const std::vector<double>& creditMs) {
    std::unordered_map<OpenFinding*, double> byCause;
    for (std::size_t i = 0; i < creditMs.size(); ++i) {
        const auto [first, end] = m_causes.equal_range(queue.runs[i].id);
        const double gainMs =
            std::accumulate(first, end, 0.0, [](double sum, const auto& cause) { return sum + cause.second.gainMs; });
        for (auto cause = first; cause != end; ++cause)
            byCause[cause->second.open] += creditMs[i] * cause->second.gainMs / gainMs;
    }
    const double allMs = std::reduce(creditMs.begin(), creditMs.end());
    std::pair<std::int64_t, std::string_view> most;
    for (const auto& [open, ms] : byCause) {
        if (wholeOf(ms) <= 0)
            continue;
        accumulate(open->finding.impactMs, wholeOf(ms));
        open->symptoms.emplace(pool.subject == Subject::Job ? "task-wait-time" : "admission-wait");
        Credit& credit = m_credits[open];
        credit.allMs += ms;
        if (ms > credit.ofPoolMs)
            credit = {&pool, ms, ms >= 0.9 * allMs, credit.allMs};
        if (const std::pair merit(wholeOf(ms), std::string_view(open->finding.id)); merit > most) {
            most = merit;
            queue.mainCause = titleOfCause(*open);
        }
    }
}

void QueueBlame::dropExplainedWaits(std::vector<OpenFinding*>& findings) {
    std::erase_if(findings, [this](OpenFinding* open) {
        const auto explained = m_explained.find(open);
        if (explained == m_explained.end())
            return false;
        if (open->finding.kind == Finding::Kind::Timeout) {
            if (open->finding.impactMs == 0)
                open->finding.impactMs.reset();
            return false;
        }
        removeItems(*open, explained->second);
        return open->itemsByStart.empty() && open->finding.impactMs.value_or(0) == 0;
    });
}

/// Names the statement or job whose runs held the most of the pool while others waited.
Message QueueBlame::holdersInWords(const Pool& pool, const Queue& queue) const {
    const std::vector<PoolRun>& runs = queue.runs;
    const auto waited = [&](std::size_t run) { return m_waits.contains(runs[run].id) ? 1.0 : 0.0; };
    const std::vector<double> blame = blameForWaits(PoolSteps(runs), queue.weights, waited);
    struct Holders {
        double blameMs = 0;
        std::int64_t runs = 0;
        std::size_t worst = 0;
    };
    std::map<std::pair<std::optional<SeriesId>, EntityId>, Holders> bySeries;
    double waitMs = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        waitMs += waited(i) * runs[i].waitMs();
        if (blame[i] < 1)
            continue;
        Holders& holders = bySeries[{runs[i].series, runs[i].series ? EntityId{} : runs[i].id}];
        holders.blameMs += blame[i];
        if (holders.runs++ == 0 || blame[i] > blame[holders.worst])
            holders.worst = i;
    }
    if (bySeries.empty())
        return pool.subject == Subject::Job
                   ? Message::tr("No other job's log covers that time, so the logs cannot show what held the queue.")
                   : Message::tr("The logs show no other query that ran in the pool then. The query log of that time "
                                 "would show what held it.");
    const Holders& most = std::ranges::max_element(bySeries, {}, [](const auto& entry) {
                              return std::pair(entry.second.blameMs, entry.second.worst);
                          })->second;
    const EntityId worst = runs[most.worst].id;
    const double share = std::min(1.0, most.blameMs / waitMs);
    if (pool.subject == Subject::Job)
        return Message::tr("Of the jobs in the case, %1 held the most of the queue meanwhile.")
            .name(NameKind::Job, loadJob(m_database, worst).value_or(Job{}).title());
    if (share < 0.1)
        return Message::tr("No one statement filled the pool: none held more than %1 of it while queries waited.")
            .share(share);
    Message words = most.runs == 1 ? Message::tr("While queries waited, query %1 held the most of the pool: %2.")
                                   : Message::tr("While queries waited, %3 runs of the statement of query %1 held the "
                                                 "most of the pool: %2.");
    words = std::move(words).name(NameKind::Job, loadQuery(m_database, worst).value_or(Query{}).id).share(share);
    return most.runs == 1 ? words : std::move(words).count(most.runs);
}

void QueueBlame::describe(const OpenFinding& open, Finding& finding) const {
    Verdict& example = finding.example;
    if (const auto found = m_credits.find(&open); found != m_credits.end() && found->second.allMs >= secondMs) {
        const Credit& credit = found->second;
        const Queue& queue = m_queues.at(*credit.pool);
        if (credit.isSole)
            finding.keptWaiting = queue.explainedWaits;
        Message filled = credit.isSole ? Message::tr("These slow runs also filled %1, where they kept %2 waiting.")
                                       : Message::tr("With others, these slow runs filled %1 and kept %2 waiting.");
        Message waiters = queue.explainedWaits.size() == 1 ? Message::tr("another run")
                          : credit.pool->subject == Subject::Job
                              ? Message::tr("%1 jobs").count(queue.explainedWaits.size())
                              : Message::tr("%1 queries").count(queue.explainedWaits.size());
        example.message = Message::sentences(
            {example.message, std::move(filled).name(NameKind::Job, credit.pool->name).message(std::move(waiters)),
             queue.explainedTimeouts > 0 ? Message::tr("%1 of those timed out.").count(queue.explainedTimeouts)
                                         : Message{},
             Message::tr("The gain includes %1 of waiting.").millis(credit.allMs)});
        return;
    }
    if (finding.minor || !isQueueing(finding) || !m_waits.contains(finding.worst))
        return;
    const auto waiting = loadPoolRun(m_database, finding.subject, finding.worst);
    const auto found = waiting ? m_queues.find(waiting->first) : m_queues.end();
    if (found == m_queues.end())
        return;
    const auto& [pool, queue] = *found;
    const auto explained = m_explained.find(&open);
    if (finding.kind == Finding::Kind::Timeout && explained != m_explained.end() &&
        2 * explained->second.size() >= finding.items.size() && !queue.mainCause.empty()) {
        example.advice =
            Message::tr("They waited behind queries that another finding made slow (%1), and their time is "
                        "counted there. Fix that before you raise the pool's limits or its timeout.")
                .message(queue.mainCause);
        finding.followsAnother = true;
        return;
    }
    example.message = Message::sentences({example.message, holdersInWords(pool, queue)});
    if (queue.model)
        remedyForQueue(queue.runs, *queue.model).applyTo(example);
}

} // namespace plumbline
