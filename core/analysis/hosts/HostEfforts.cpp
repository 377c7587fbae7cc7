#include "core/analysis/hosts/HostEfforts.h"

#include "core/checks/job/JobFacts.h"
#include "core/model/HostName.h"

#include <algorithm>
#include <set>
#include <span>

namespace plumbline {
namespace {

struct TimedWork {
    HostEffort* host = nullptr;
    double ms = 0;
    double data = 0;
};

/// The lower median, so that of two hosts the faster sets the pace.
double usualOfWork(std::span<TimedWork> work, double TimedWork::* figure) {
    const auto middle = work.begin() + (std::ssize(work) - 1) / 2;
    std::ranges::nth_element(work, middle, {}, figure);
    return std::max(1.0, (*middle).*figure);
}

/// `work` is all of one stage or operator. One host alone has nothing to be compared with.
void countSlowWork(std::span<TimedWork> work) {
    if (std::ranges::all_of(work, [&](const TimedWork& one) { return one.host == work.front().host; }))
        return;
    const double usualMs = usualOfWork(work, &TimedWork::ms);
    const double usualData = usualOfWork(work, &TimedWork::data);
    for (const TimedWork& one : work) {
        const double dueMs = usualMs * std::max(1.0, one.data / usualData);
        ++one.host->compared;
        one.host->slow += one.ms >= 2 * dueMs && one.ms >= dueMs + secondMs ? 1 : 0;
    }
}

HostEffort& effortOn(HostEfforts& hosts, std::string_view host) {
    const auto known = hosts.find(withoutPort(host));
    return known != hosts.end() ? known->second : hosts[std::string(withoutPort(host))];
}

double realOrZero(Figure figure) {
    return static_cast<double>(figure.value_or(0));
}

} // namespace

JobHostTally::JobHostTally(const Job& job, std::size_t stages) : m_added(stages) {
    for (const Executor& executor : job.detail.executors) {
        if (executor.host.empty())
            continue;
        HostEffort& host = effortOn(m_hosts, executor.host);
        ++host.executors;
        host.lostExecutors += executor.lost ? 1 : 0;
    }
}

void JobHostTally::add(std::size_t position, const StageTasks& attempts) {
    if (m_added.at(position))
        return;
    m_added[position] = true;
    std::vector<HostEffort*> byLabel(attempts.labels.size());
    std::set<std::pair<const HostEffort*, std::int64_t>> failedTasks;
    std::vector<TimedWork> timed;
    timed.reserve(attempts.tasks.size());
    for (const Task& task : attempts.tasks) {
        if (jobchecks::labelOf(attempts, task.host).empty())
            continue;
        HostEffort*& host = byLabel[task.host];
        host = host ? host : &effortOn(m_hosts, attempts.labels[task.host]);
        const Figure durationMs = task.durationMs();
        ++host->attempts;
        accumulate(host->taskMs, durationMs);
        if (task.outcome == TaskOutcome::Succeeded && durationMs)
            timed.push_back(
                {host, realOrZero(durationMs), realOrZero(task.inputBytes) + realOrZero(task.shuffleReadBytes)});
        if (task.outcome != TaskOutcome::Failed)
            continue;
        ++host->failedAttempts;
        if (!jobchecks::isFaultElsewhere(jobchecks::labelOf(attempts, task.cause)) &&
            failedTasks.emplace(host, task.index).second)
            ++host->ownFailures;
    }
    if (constexpr std::size_t leastTasks = 4; timed.size() >= leastTasks)
        countSlowWork(timed);
}

HostEfforts hostEffortsOf(const Plan& plan) {
    HostEfforts hosts;
    if (!plan.impala || plan.impala->source != RunSource::Profile)
        return hosts;
    std::vector<HostEffort*> byPlace;
    byPlace.reserve(plan.impala->hosts.size());
    for (const HostUse& use : plan.impala->hosts)
        byPlace.push_back(&effortOn(hosts, use.host));
    std::vector<TimedWork> timed;
    for (const Operator& node : plan.operators) {
        // An exchange's time is spent waiting for other hosts.
        if (node.kind == OperatorKind::Exchange)
            continue;
        timed.clear();
        for (const HostWork& work : node.impala.byHost)
            if (work.host >= 0 && work.host < std::ssize(byPlace))
                timed.push_back({byPlace[work.host], work.longestMs, realOrZero(work.bytesRead.value_or(work.rows))});
        countSlowWork(timed);
    }
    return hosts;
}

} // namespace plumbline
