#include "core/base/Statistics.h"
#include "core/base/Strings.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::jobchecks {
namespace {

/// The entry of each label of one stage, looked up by name only once.
template <class Entry> class HostEntries {
public:
    using ByName = std::map<std::string, Entry, std::less<>>;
    HostEntries(ByName& byName, const StageFacts& facts)
        : m_byName(byName), m_facts(facts), m_byLabel(facts.attempts.labels.size()) {}

    /// Null for an attempt with no host.
    Entry* of(const Task& task) {
        if (m_facts.label(task.host).empty())
            return nullptr;
        Entry*& entry = m_byLabel[task.host];
        if (!entry)
            entry = &m_byName[m_facts.attempts.labels[task.host]];
        return entry;
    }

private:
    ByName& m_byName;
    const StageFacts& m_facts;
    std::vector<Entry*> m_byLabel;
};

class SlowHost final : public JobCheck {
public:
    using JobCheck::JobCheck;

    void observe(const StageFacts& facts) override {
        HostEntries<Host> hosts(m_hosts, facts);
        std::vector<double> durations;
        std::vector<double> sizes;
        std::set<const Host*> seen;
        for (const Task* task : facts.succeeded) {
            const Host* host = task->durationMs() ? hosts.of(*task) : nullptr;
            if (!host)
                continue;
            if (seen.size() < 2)
                seen.insert(host);
            durations.push_back(static_cast<double>(*task->durationMs()));
            sizes.push_back(static_cast<double>(bytesRead(*task).value_or(0)));
        }
        constexpr std::size_t leastTasks = 4;
        if (seen.size() < 2 || durations.size() < leastTasks)
            return;

        const double usualMs = std::max(1.0, medianOf(std::move(durations)));
        const double usualBytes = std::max(1.0, medianOf(std::move(sizes)));
        const double wallPerTaskMs = facts.wallMs(1);
        const double factor = m_limits[limit::hostFactor];
        for (const Task* task : facts.succeeded) {
            Host* host = task->durationMs() ? hosts.of(*task) : nullptr;
            if (!host)
                continue;
            const auto tookMs = static_cast<double>(*task->durationMs());
            const double dueMs =
                usualMs * std::max(1.0, static_cast<double>(bytesRead(*task).value_or(0)) / usualBytes);
            ++host->tasks;
            host->slowTasks += tookMs >= factor * dueMs ? 1 : 0;
            host->tookMs += tookMs;
            host->dueMs += dueMs;
            host->wallMs += (tookMs - dueMs) * wallPerTaskMs;
            host->stageId = facts.stage.id;
        }
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_hosts.empty())
            return unknown(Message::tr("The log has no successful attempt with a known host."));
        if (m_hosts.size() == 1)
            return std::nullopt;
        const HostEntries<Host>::ByName::value_type* worst = nullptr;
        for (const auto& entry : m_hosts)
            if (isSlow(entry.second) && (!worst || entry.second.lostMs() > worst->second.lostMs()))
                worst = &entry;
        if (!worst)
            return Verdict{.result = Result::Pass, .message = Message::tr("No host is much slower than the others.")};

        const auto& [name, host] = *worst;
        Verdict verdict{.result = grade(true, host.lostMs() >= m_limits[limit::hostLostMs]),
                        .message = Message::tr("The %1 tasks on %2 took %3 the time usual in their stages, which "
                                               "cost %4 of task time.")
                                       .count(host.tasks)
                                       .name(NameKind::Host, name)
                                       .factor(host.tookMs / host.dueMs)
                                       .millis(host.lostMs()),
                        .impactMs = impact(host.wallMs),
                        .evidence = {.value = host.tookMs / host.dueMs,
                                     .limit = m_limits[limit::hostFactor],
                                     .unit = Unit::Factor,
                                     .host = name,
                                     .more = {{"tasks", host.tasks}, {"lost_task_ms", host.lostMs(), Unit::Millis}}}};
        Remedy(m_job)
            .say(Message::tr("Check the disks, network and other load of %1. Meanwhile, speculation reruns its slow "
                             "tasks elsewhere.")
                     .name(NameKind::Host, name))
            .speculate(host.stageId)
            .applyTo(verdict);
        return verdict;
    }

private:
    struct Host {
        double tasks = 0;
        double slowTasks = 0;
        double tookMs = 0;
        double dueMs = 0;
        double wallMs = 0;
        std::string_view stageId;

        [[nodiscard]] double lostMs() const { return tookMs - dueMs; }
    };

    /// Most of its tasks must be slow, as one straggler is skew.
    [[nodiscard]] bool isSlow(const Host& host) const {
        return host.tasks >= m_limits[limit::hostFloorTasks] && host.slowTasks > host.tasks / 2 &&
               host.tookMs >= m_limits[limit::hostFactor] * host.dueMs && host.lostMs() >= m_limits[limit::hostFloorMs];
    }

    HostEntries<Host>::ByName m_hosts;
};

class FailingHost final : public JobCheck {
public:
    using JobCheck::JobCheck;

    void observe(const StageFacts& facts) override {
        HostEntries<Host> hosts(m_hosts, facts);
        std::set<std::pair<const Host*, std::int64_t>> failedTasks;
        for (const Task& task : facts.attempts.tasks) {
            const bool failed = task.outcome == TaskOutcome::Failed && !isFaultElsewhere(facts.label(task.cause));
            Host* host = failed || task.outcome == TaskOutcome::Succeeded ? hosts.of(task) : nullptr;
            if (!host)
                continue;
            ++host->attempts;
            ++m_attempts;
            if (!failed)
                continue;
            ++host->failures;
            ++m_failures;
            host->failedTasks += failedTasks.emplace(host, task.index).second ? 1 : 0;
            host->wallMs += facts.wallMs(static_cast<double>(task.durationMs().value_or(0)));
        }
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_hosts.empty())
            return unknown(Message::tr("The log has no finished attempt with a known host."));
        if (m_hosts.size() == 1)
            return std::nullopt;
        const HostEntries<Host>::ByName::value_type* worst = nullptr;
        for (const auto& entry : m_hosts)
            if (isFailing(entry.second) && (!worst || entry.second.failures > worst->second.failures))
                worst = &entry;
        if (!worst)
            return Verdict{.result = Result::Pass, .message = Message::tr("Failures do not gather on one host.")};

        const auto& [name, host] = *worst;
        const double share = host.failures / host.attempts;
        Verdict verdict{.result = grade(true, share >= m_limits[limit::hostFailureShare]),
                        .message = Message::tr("%1 of %2 attempts failed on %3, against %4 on the other hosts.")
                                       .count(host.failures)
                                       .count(host.attempts)
                                       .name(NameKind::Host, name)
                                       .share(shareElsewhere(host)),
                        .impactMs = impact(host.wallMs),
                        .evidence = {.value = share,
                                     .limit = m_limits[limit::hostFailureShare],
                                     .unit = Unit::Share,
                                     .host = name,
                                     .more = {{"failed_attempts", host.failures}}}};
        Remedy remedy(m_job);
        remedy.say(Message::tr("Check the disks and logs of %1.").name(NameKind::Host, name));
        if (m_job.runtime == Engine::Spark)
            remedy.set("spark.excludeOnFailure.enabled", "true");
        remedy.applyTo(verdict);
        return verdict;
    }

private:
    struct Host {
        double attempts = 0;
        double failures = 0;
        double failedTasks = 0; ///< one bad record can fail the same task again and again on a sound host
        double wallMs = 0;
    };

    static bool isFaultElsewhere(std::string_view cause) {
        return cause.starts_with("FetchFailed") || cause.starts_with("ExecutorLostFailure");
    }

    [[nodiscard]] double shareElsewhere(const Host& host) const {
        return (m_failures - host.failures) / (m_attempts - host.attempts);
    }

    [[nodiscard]] bool isFailing(const Host& host) const {
        const double share = host.failures / host.attempts;
        // The others must have run enough attempts to have failed too, were they as bad.
        const double least = m_limits[limit::hostFloorFailures];
        return host.failures > 0 && host.failedTasks >= least && share * (m_attempts - host.attempts) >= least &&
               host.failures > m_failures / 2 && share >= m_limits[limit::hostFailureFactor] * shareElsewhere(host);
    }

    HostEntries<Host>::ByName m_hosts;
    double m_attempts = 0;
    double m_failures = 0;
};

class LostExecutors final : public JobCheck {
public:
    LostExecutors(const JobFacts& facts, Limits limits) : JobCheck(facts, std::move(limits)) {
        for (const Executor& executor : m_job.detail.executors)
            if (executor.lost)
                m_lost.insert(executor.id);
    }

    void observe(const StageFacts& facts) override {
        double failedMs = 0;
        for (const Task& task : facts.attempts.tasks)
            if (task.outcome == TaskOutcome::Failed && m_lost.contains(facts.label(task.executor)))
                failedMs += static_cast<double>(task.durationMs().value_or(0));
        m_lostMs += facts.wallMs(failedMs);
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_job.runtime != Engine::Spark)
            return std::nullopt;
        const std::vector<Executor>& executors = m_job.detail.executors;
        if (std::ranges::none_of(executors, [](const Executor& one) { return one.addedMs || one.removedMs; }))
            return unknown(Message::tr("The log does not record when executors came and went."));
        if (m_lost.empty())
            return Verdict{.result = Result::Pass, .message = Message::tr("No executor was lost.")};

        const auto lost = static_cast<double>(m_lost.size());
        const double share = lost / static_cast<double>(executors.size());
        const Executor& first = *std::ranges::find_if(executors, &Executor::lost);
        Verdict verdict{
            .result = grade(lost >= m_limits[limit::lostCount], share >= m_limits[limit::lostShare]),
            .message = Message::tr("Executors lost: %1 of %2. Executor %3 on %4 ended with: %5")
                           .count(lost)
                           .count(executors.size())
                           .text(first.id)
                           .name(NameKind::Host, first.host)
                           .name(NameKind::Error, shortened(split(first.removedReason, '\n').front(), 200)),
            .evidence = {.value = lost, .limit = m_limits[limit::lostCount], .more = {{"share", share, Unit::Share}}}};
        if (!isFlagged(verdict.result))
            return verdict;
        verdict.impactMs = impact(m_lostMs);
        Remedy remedy(m_job);
        if (std::ranges::any_of(executors,
                                [](const Executor& one) { return one.lost && blamesMemory(one.removedReason); }))
            remedy.say(Message::tr("Executors were killed for their memory use. Allow them more beyond the heap."))
                .moreMemoryOverhead();
        else
            remedy.say(Message::tr("Look in the cluster manager's log for preemption, reclaimed spot instances or "
                                   "lost nodes."));
        remedy.applyTo(verdict);
        return verdict;
    }

private:
    std::set<std::string_view> m_lost;
    double m_lostMs = 0;
};

class IdleCores final : public JobCheck {
public:
    using JobCheck::JobCheck;

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_job.runtime != Engine::Spark)
            return std::nullopt;
        const double heldMs = heldCoreMs();
        if (heldMs <= 0 || !m_job.totals.taskMs)
            return unknown(Message::tr("The log lacks the job's end, its tasks or its executors' cores."));
        const auto coresPerTask = static_cast<double>(parseFigure(settingOf(m_job, "spark.task.cpus")).value_or(1));
        const double usedMs = std::clamp(static_cast<double>(*m_job.totals.taskMs) * coresPerTask, 0.0, heldMs);
        const double idleMs = heldMs - usedMs;
        const bool idle = idleMs / heldMs >= m_limits[limit::idleShare] && idleMs >= m_limits[limit::idleFloor];
        Verdict verdict{.result = idle ? grade(true, idleMs >= m_limits[limit::idleMs]) : Result::Pass,
                        .message = Message::tr("Cores had no task for %1 of the time that they were held, %2 in all.")
                                       .share(idleMs / heldMs)
                                       .millis(idleMs),
                        .evidence = {.value = idleMs / heldMs,
                                     .limit = m_limits[limit::idleShare],
                                     .unit = Unit::Share,
                                     .more = {{"idle_core_ms", idleMs, Unit::Millis}}}};
        if (!idle)
            return verdict;
        const auto durationMs = static_cast<double>(std::max<std::int64_t>(1, m_job.durationMs().value_or(0)));
        Remedy(m_job)
            .say(Message::tr("On average the job held %1 cores and used %2. Ask for fewer, or release idle executors.")
                     .count(heldMs / durationMs)
                     .count(usedMs / durationMs))
            .set("spark.dynamicAllocation.enabled", "true")
            .set("spark.dynamicAllocation.shuffleTracking.enabled", "true")
            .applyTo(verdict);
        return verdict;
    }

private:
    [[nodiscard]] double heldCoreMs() const {
        if (!m_job.endMs)
            return 0;
        double heldMs = 0;
        for (const Executor& executor : m_job.detail.executors) {
            if (!executor.addedMs || !executor.cores)
                continue;
            const auto untilMs = static_cast<double>(std::min(*m_job.endMs, executor.removedMs.value_or(INT64_MAX)));
            heldMs +=
                std::max(0.0, untilMs - static_cast<double>(*executor.addedMs)) * static_cast<double>(*executor.cores);
        }
        return heldMs;
    }
};

} // namespace

std::unique_ptr<JobCheck> makeSlowHost(const JobFacts& facts, Limits limits) {
    return std::make_unique<SlowHost>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeFailingHost(const JobFacts& facts, Limits limits) {
    return std::make_unique<FailingHost>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeLostExecutors(const JobFacts& facts, Limits limits) {
    return std::make_unique<LostExecutors>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeIdleCores(const JobFacts& facts, Limits limits) {
    return std::make_unique<IdleCores>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
