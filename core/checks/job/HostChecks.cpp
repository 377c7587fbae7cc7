#include "core/checks/job/JobCheck.h"

#include <algorithm>

// Checks that find a host unlike the others.

namespace plumbline::jobchecks {
namespace {

constexpr Limit hostFactor{"factor", 2, Unit::Factor, Text::tr("Multiple of the expected time")};
constexpr Limit hostLostMs{"lost-ms", 10 * minuteMs, Unit::Millis, Text::tr("Task time lost")};
constexpr Limit hostFloorMs{"floor-ms", 2 * minuteMs, Unit::Millis, Text::tr("Noise floor: time lost")};
constexpr Limit hostFloorTasks{"floor-tasks", 5, Unit::Count, Text::tr("Noise floor: tasks")};

constexpr Limit hostFailureFactor{"factor", 5, Unit::Factor, Text::tr("Multiple of the other hosts' rate")};
constexpr Limit hostFailureShare{"share", 0.25, Unit::Share, Text::tr("Share of the host's attempts")};
constexpr Limit hostFloorFailures{"floor-tasks", 3, Unit::Count, Text::tr("Noise floor: tasks")};

using NamedHost = std::pair<const std::string, HostFacts>;

double lostMsOf(const HostFacts& host) {
    return host.tookMs - host.dueMs;
}

/// Most of its tasks must be slow, as one straggler is skew.
bool isSlow(const HostFacts& host, const Limits& limits) {
    const double factor = limits[hostFactor];
    const auto slowTasks = std::ranges::count_if(host.slowness, [factor](double times) { return times >= factor; });
    return static_cast<double>(host.slowness.size()) >= limits[hostFloorTasks] &&
           2 * slowTasks > std::ssize(host.slowness) && host.tookMs >= factor * host.dueMs &&
           lostMsOf(host) >= limits[hostFloorMs];
}

MaybeVerdict slowHost(const JobFacts& facts, const Limits& limits) {
    const auto timed =
        std::ranges::count_if(facts.hosts, [](const NamedHost& host) { return host.second.ranTimedTask; });
    if (timed == 0)
        return unknown(Message::tr("The log has no successful attempt with a known host."));
    if (timed == 1)
        return std::nullopt;
    const NamedHost* worst = nullptr;
    for (const NamedHost& host : facts.hosts)
        if (isSlow(host.second, limits) && (!worst || lostMsOf(host.second) > lostMsOf(worst->second)))
            worst = &host;
    if (!worst)
        return passed(Message::tr("No host is much slower than the others."));

    const auto& [name, host] = *worst;
    const auto tasks = static_cast<double>(host.slowness.size());
    Verdict verdict{.result = grade(true, lostMsOf(host) >= limits[hostLostMs], limits),
                    .message = Message::tr("The %1 tasks on %2 took %3 the time usual in their stages, which cost %4 "
                                           "of task time.")
                                   .count(tasks)
                                   .name(NameKind::Host, name)
                                   .factor(host.tookMs / host.dueMs)
                                   .millis(lostMsOf(host)),
                    .impactMs = facts.impact(host.delayWallMs),
                    .evidence = {.value = host.tookMs / host.dueMs,
                                 .limit = limits[hostFactor],
                                 .unit = Unit::Factor,
                                 .host = name,
                                 .more = {{"tasks", tasks}, {"lost_task_ms", lostMsOf(host), Unit::Millis}}}};
    for (const std::size_t position : host.stages)
        verdict.evidence.otherStages.push_back(facts.allStages[position].id);
    advice::Remedy(Message::tr("Check the disks, network and other load of %1, or take it out of the cluster.")
                       .name(NameKind::Host, name))
        .add(facts.adviser->rerunSlowTasks(facts.allStages[host.stages.back()]))
        .applyTo(verdict);
    return verdict;
}

MaybeVerdict failingHost(const JobFacts& facts, const Limits& limits) {
    double attempts = 0;
    double failures = 0;
    std::size_t hosts = 0;
    for (const auto& [name, host] : facts.hosts) {
        attempts += host.attempts;
        failures += host.failures;
        hosts += host.attempts > 0 ? 1 : 0;
    }
    if (hosts == 0)
        return unknown(Message::tr("The log has no finished attempt with a known host."));
    if (hosts == 1)
        return std::nullopt;

    const auto& [name, host] =
        *std::ranges::max_element(facts.hosts, {}, [](const NamedHost& one) { return one.second.failures; });
    const double share = host.failures > 0 ? host.failures / host.attempts : 0;
    const double shareElsewhere = (failures - host.failures) / (attempts - host.attempts);
    // The others must have run enough attempts to have failed too, were they as bad.
    const double least = limits[hostFloorFailures];
    if (host.failures <= failures / 2 || host.failedTasks < least || share * (attempts - host.attempts) < least ||
        share < limits[hostFailureFactor] * shareElsewhere)
        return passed(Message::tr("Failures do not gather on one host."));

    Verdict verdict{.result = grade(true, share >= limits[hostFailureShare], limits),
                    .message = Message::tr("%1 of %2 attempts failed on %3, against %4 on the other hosts.")
                                   .count(host.failures)
                                   .count(host.attempts)
                                   .name(NameKind::Host, name)
                                   .share(shareElsewhere),
                    .impactMs = facts.impact(host.failureWallMs),
                    .evidence = {.value = share,
                                 .limit = limits[hostFailureShare],
                                 .unit = Unit::Share,
                                 .host = name,
                                 .more = {{"failed_attempts", host.failures}}}};
    advice::Remedy(Message::tr("Check the disks and logs of %1.").name(NameKind::Host, name))
        .add(facts.adviser->avoidFailingHosts())
        .applyTo(verdict);
    return verdict;
}

} // namespace

std::vector<JobCheck> hostChecks() {
    using enum Symptom;
    return {
        {{"slow-host",
          Text::tr("Slow host"),
          Text::tr("Warns when most tasks on one host took a multiple of their stage's median, allowing for the data "
                   "that they read. Fails when that lost much task time."),
          Text::tr("Check the host's disks, network and other load, or take it out of the cluster."),
          Text::tr("Each stage's part of the wall time, times the share of its task time that the host lost."),
          {hostFactor, hostLostMs, hostFloorMs, hostFloorTasks},
          {.explains = {SlowTask}, .grouping = Grouping::Host, .evidence = EvidenceView::Executors}},
         slowHost},
        {{"failing-host",
          Text::tr("Failing host"),
          Text::tr("Warns when tasks failed on one host at a multiple of the other hosts' rate, and fails when a "
                   "large share of its attempts did. Lost executors and failed fetches do not count."),
          Text::tr("Read the host's logs, check its disks, and keep tasks off it until it is repaired."),
          Text::tr("Each stage's part of the wall time, times the share of its task time that failed on the host."),
          {hostFailureFactor, hostFailureShare, hostFloorFailures},
          {.explains = {FailedTasks}, .grouping = Grouping::Host, .evidence = EvidenceView::Failures}},
         failingHost},
    };
}

} // namespace plumbline::jobchecks
