#include "core/checks/job/JobCheck.h"
#include "core/checks/job/StageWords.h"
#include "core/model/ErrorText.h"

#include <algorithm>
#include <set>

// Checks of attempts that failed and executors that were lost.

namespace plumbline::jobchecks {
namespace {

constexpr Limit failedShare{"failed-share", 0.10, Unit::Share, Text::tr("Failed attempts per task")};
constexpr Limit lostCount{"executors", 3, Unit::Count, Text::tr("Executors lost")};
constexpr Limit lostShare{"share", 0.10, Unit::Share, Text::tr("Share of all executors")};

using CountByName = std::map<std::string, double, std::less<>>;

/// The key with the highest count; of equals, the first by name.
std::pair<std::string, double> commonest(const CountByName& counts) {
    const auto top = std::ranges::max_element(counts, {}, &CountByName::value_type::second);
    return top != counts.end() ? std::pair<std::string, double>(*top) : std::pair<std::string, double>();
}

struct FailedAttempts {
    CountByName byCause;
    CountByName byHost;
    const StageFacts* worstStage = nullptr;
    std::vector<std::string> stages;
    double gainMs = 0;
};

/// Sums the failed attempts that `counts` accepts.
FailedAttempts failedAttemptsOf(const JobFacts& facts,
                                const std::function<bool(const StageTasks&, const Task&)>& counts) {
    FailedAttempts all;
    std::int64_t most = 0;
    for (const StageFacts& stage : facts.stages) {
        if (stage.stage.totals.failedAttempts.value_or(0) == 0)
            continue;
        const auto attempts = facts.attemptsOf(stage);
        std::int64_t failed = 0;
        double failedMs = 0;
        for (const Task& task : attempts->tasks) {
            if (task.outcome != TaskOutcome::Failed || !counts(*attempts, task))
                continue;
            ++failed;
            failedMs += static_cast<double>(task.durationMs().value_or(0));
            ++all.byCause[std::string(labelOf(*attempts, task.cause))];
            ++all.byHost[std::string(labelOf(*attempts, task.host))];
        }
        all.gainMs += facts.clock.gainOfLessWork(stage.position, failedMs);
        if (failed > 0)
            all.stages.push_back(stage.stage.id);
        if (failed > most) {
            most = failed;
            all.worstStage = &stage;
        }
    }
    return all;
}

/// The wall time of the stage attempts that computed lost shuffle output again.
double rerunStagesMs(const JobFacts& facts) {
    std::set<std::string_view> completed;
    double wallMs = 0;
    for (const StageFacts& stage : facts.stages) {
        if (completed.contains(stage.stage.id))
            wallMs += facts.clock.wallMs(stage.position);
        if (stage.stage.status == JobStatus::Succeeded)
            completed.insert(stage.stage.id);
    }
    return wallMs;
}

advice::Remedy remedyForRetries(const JobFacts& facts, const Stage* stage, const std::string& cause,
                                const std::string& error, const std::string& host) {
    const MemoryFault fault = memoryFaultOf(cause + '\n' + error);
    if (fault == MemoryFault::Heap)
        return advice::Remedy(Message::tr("The tasks ran out of heap.")).add(facts.adviser->moreHeap(stage, 2));
    if (fault == MemoryFault::Overhead)
        return advice::Remedy(Message::tr("The tasks' containers were killed for their memory use."))
            .add(facts.adviser->moreOverhead(stage));
    if (cause.starts_with("FetchFailed") || cause.starts_with("OUTPUT_LOST") ||
        cause.starts_with("Too many fetch failures"))
        return advice::Remedy(
            Message::tr("Shuffle output was lost. Find out why the executor or node that held it went."));
    if (!host.empty())
        return advice::Remedy(Message::tr("Check the disks and logs of %1.").name(NameKind::Host, host));
    if (facts.job.status == JobStatus::Succeeded && !(stage && stage->status == JobStatus::Failed))
        return advice::Remedy(Message::tr("Retries hid the error this time. Fix what it names before it outlasts "
                                          "them and fails the job."));
    return advice::Remedy(Message::tr("Fix what the error names. If the same task fails each time, the cause is in "
                                      "the code or the data, and more retries will not help."));
}

void explainRetries(Verdict& verdict, const JobFacts& facts, double failed) {
    const FailedAttempts attempts = failedAttemptsOf(facts, [](const StageTasks&, const Task&) { return true; });
    const auto [cause, withCause] = commonest(attempts.byCause);
    const auto [host, onHost] = commonest(attempts.byHost);
    const auto& groups = facts.job.detail.failures;
    const Stage* stage = attempts.worstStage ? &attempts.worstStage->stage : nullptr;
    const auto group = std::ranges::find(groups, cause, &FailureGroup::cause);
    // One class of exception, such as Python's, can stand for different errors in different stages.
    const bool endedItsStage =
        stage && stage->status == JobStatus::Failed && !stage->error.empty() && !cause.starts_with("FetchFailed");
    const std::string error = endedItsStage ? stage->error : group != groups.end() ? group->error : "";

    std::vector<Message> parts{verdict.message};
    verdict.evidence.otherStages = attempts.stages;
    if (stage) {
        blameStage(verdict.evidence, *stage);
        parts.push_back(Message::tr("The most failed in %1.").message(stageInWords(*stage, facts.allStages)));
    }
    if (facts.hosts.size() > 1 && !host.empty() && onHost > 1 && onHost > failed / 2) {
        parts.push_back(Message::tr("%1 of them ran on %2.").count(onHost).name(NameKind::Host, host));
        // One bad record fails its task again and again on a sound host.
        if (const auto found = facts.hosts.find(host); found != facts.hosts.end() && found->second.failedTasks > 1)
            verdict.evidence.host = host;
    }
    if (const std::string headline = headlineOf(error.empty() ? cause : error); !headline.empty())
        parts.push_back(
            (endedItsStage ? Message::tr("That stage failed with: %1")
                           : Message::tr("The commonest kind of error (%1 of them) is like this: %2").count(withCause))
                .name(NameKind::Error, headline));
    verdict.message = Message::sentences(std::move(parts));
    verdict.impactMs = facts.impact(attempts.gainMs);
    remedyForRetries(facts, stage, cause, error, verdict.evidence.host).applyTo(verdict);
}

MaybeVerdict taskRetries(const JobFacts& facts, const Limits& limits) {
    const Totals& totals = facts.job.totals;
    if (!totals.failedAttempts || totals.tasks.value_or(0) <= 0)
        return unknown(Message::tr("The log records no task attempts."));
    const auto failed = static_cast<double>(*totals.failedAttempts);
    const double share = failed / static_cast<double>(*totals.tasks);
    Verdict verdict{.result = share > limits[failedShare] ? Result::Fail : Result::Pass,
                    .message = failed == 0
                                   ? Message::tr("No attempt failed.")
                                   : (failed == 1
                                          ? Message::tr("%1 attempt failed, which is %2 of the number of tasks (%3).")
                                          : Message::tr("%1 attempts failed, which is %2 of the number of tasks (%3)."))
                                         .count(failed)
                                         .share(share)
                                         .count(*totals.tasks),
                    .evidence = {.value = share, .limit = limits[failedShare], .unit = Unit::Share}};
    if (verdict.result == Result::Fail) {
        verdict.evidence.more = {{"failed_attempts", failed}, {"tasks", static_cast<double>(*totals.tasks)}};
        explainRetries(verdict, facts, failed);
    }
    return verdict;
}

advice::Remedy remedyForLoss(const JobFacts& facts, MemoryFault fault) {
    if (fault == MemoryFault::Heap)
        return advice::Remedy(Message::tr("The executors ran out of heap.")).add(facts.adviser->moreHeap(nullptr, 2));
    if (fault == MemoryFault::Overhead)
        return advice::Remedy(Message::tr("The executors were killed for their memory use."))
            .add(facts.adviser->moreOverhead(nullptr));
    if (fault == MemoryFault::Terminated && facts.job.detail.clusterManager != ClusterManager::Kubernetes)
        return advice::Remedy(Message::tr("On YARN, an executor that runs out of heap ends itself with exit code "
                                          "143. Search its stdout for OutOfMemoryError, and raise its memory if that "
                                          "is there. If not, it was preempted or its node was shut down."));
    return advice::Remedy(Message::tr("Something outside the job took them away. Ask the cluster's operators about "
                                      "preemption, evictions, reclaimed spot instances or lost nodes at that time."));
}

MaybeVerdict lostExecutors(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    const std::vector<Executor>& executors = facts.job.detail.executors;
    if (std::ranges::none_of(executors, [](const Executor& one) { return one.addedMs || one.removedMs; }))
        return unknown(Message::tr("The log does not record when executors came and went."));
    std::set<std::string_view> lostIds;
    std::map<MemoryFault, std::vector<const Executor*>> byFault;
    for (const Executor& executor : executors) {
        if (executor.lost) {
            lostIds.insert(executor.id);
            byFault[memoryFaultOf(executor.removedReason)].push_back(&executor);
        }
    }
    if (lostIds.empty())
        return passed(Message::tr("No executor was lost."));

    const auto& [fault, alike] = *std::ranges::max_element(byFault, {}, [](const auto& entry) {
        return std::pair(entry.second.size(), entry.first != MemoryFault::None);
    });
    const Executor& example = *alike.front();
    const auto lost = static_cast<double>(lostIds.size());
    const double share = lost / static_cast<double>(executors.size());
    const std::string reason = headlineOf(example.removedReason);
    Verdict verdict{
        .result = grade(lost >= limits[lostCount], share >= limits[lostShare], limits),
        .message = Message::sentences({Message::tr("Executors lost: %1 of %2.").count(lost).count(executors.size()),
                                       reason.empty() ? Message{}
                                                      : Message::tr("Executor %1 on %2 ended with: %3")
                                                            .text(example.id)
                                                            .name(NameKind::Host, example.host)
                                                            .name(NameKind::Error, reason)}),
        .evidence = {.value = lost, .limit = limits[lostCount], .more = {{"share", share, Unit::Share}}}};
    if (!isFlagged(verdict.result))
        return verdict;
    const FailedAttempts attempts = failedAttemptsOf(facts, [&lostIds](const StageTasks& stage, const Task& task) {
        return lostIds.contains(labelOf(stage, task.executor)) || labelOf(stage, task.cause).starts_with("FetchFailed");
    });
    verdict.impactMs = facts.impact(attempts.gainMs + rerunStagesMs(facts));
    verdict.causedFailure = facts.job.status == JobStatus::Failed && facts.job.error.contains("ExecutorLostFailure");
    remedyForLoss(facts, fault).applyTo(verdict);
    return verdict;
}

} // namespace

std::vector<JobCheck> failureChecks() {
    using enum Symptom;
    return {
        {{"task-retries",
          Text::tr("Task retries"),
          Text::tr("Fails when failed attempts exceed a share of the job's tasks. Killed attempts are not failures."),
          Text::tr("Fix the commonest cause first. Memory errors need larger containers or smaller tasks."),
          Text::tr("Each stage's part of the wall time, times the share of its task time that failed attempts took."),
          {failedShare},
          {.shows = FailedTasks, .grouping = Grouping::Series, .evidence = EvidenceView::Failures}},
         taskRetries,
         true},
        {{"lost-executors",
          Text::tr("Lost executors"),
          Text::tr("Spark only. Counts executors removed by a fault, not by scaling down. Warns past one limit and "
                   "fails past both."),
          Text::tr(
              "Raise the heap or the overhead if they ran out of it; otherwise look for preemption or lost nodes."),
          Text::tr("The wall time of the attempts that failed with them, and of the stages that then ran again."),
          {lostCount, lostShare},
          {.shows = LostExecutors,
           .explains = {FailedTasks, TaskWait},
           .grouping = Grouping::Series,
           .evidence = EvidenceView::Executors}},
         lostExecutors},
    };
}

} // namespace plumbline::jobchecks
