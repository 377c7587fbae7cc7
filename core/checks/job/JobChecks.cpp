#include "core/checks/job/JobChecks.h"

#include "core/advice/Conflicts.h"
#include "core/checks/job/BaselineChecks.h"
#include "core/checks/job/JobCatalogue.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/causes/Causes.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

const std::vector<JobCheck>& allJobChecks() {
    static const std::vector<JobCheck> checks = [] {
        std::vector<JobCheck> all;
        for (const auto& some :
             {failureChecks(), memoryChecks(), capacityChecks(), skewChecks(), hostChecks(), causeChecks()})
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }();
    return checks;
}

MaybeVerdict verdictOf(const JobCheck& check, const JobFacts& facts, const Thresholds& thresholds) {
    Limits limits = thresholds.limitsOf(check.info.id);
    limits.strict = limits.strict && check.hasStrictMode;
    MaybeVerdict verdict = check.evaluate(facts, limits);
    if (!verdict)
        return verdict;
    verdict->check = check.info.id;
    verdict->failsInStrictMode = verdict->result == Result::Fail;
    if (!verdict->failsInStrictMode && check.hasStrictMode && !limits.strict) {
        limits.strict = true;
        verdict->failsInStrictMode = check.evaluate(facts, limits).value_or(Verdict{}).result == Result::Fail;
    }
    return verdict;
}

/// One run gets one value for a setting: that of what made it fail, or else of the larger gain.
void reconcileSettings(std::vector<Verdict>& verdicts) {
    std::vector<Verdict*> proposing;
    for (Verdict& verdict : verdicts)
        if (!verdict.settings.empty())
            proposing.push_back(&verdict);
    std::ranges::stable_sort(proposing, std::greater(), [](const Verdict* verdict) {
        return std::pair(verdict->causedFailure, verdict->impactMs);
    });
    advice::ProposedSettings proposed;
    for (Verdict* verdict : proposing)
        proposed.reconcile(*verdict, {.pattern = findCheck(verdict->check)->title});
}

} // namespace

Result grade(bool pastFirst, bool pastSecond, const Limits& limits) {
    if (!pastFirst && !pastSecond)
        return Result::Pass;
    return (pastFirst && pastSecond) || limits.strict ? Result::Fail : Result::Warn;
}

Verdict passed(Message why) {
    return {.result = Result::Pass, .message = std::move(why)};
}

Verdict unknown(Message why) {
    return {.result = Result::Unknown, .message = std::move(why)};
}

Verdict unknownUntilImportedAgain() {
    return unknown(Message::tr("An earlier release read this log and did not keep what this check needs. Import the "
                               "bundle again."));
}

} // namespace plumbline::jobchecks

namespace plumbline {

std::span<const CheckInfo> jobCatalogue() {
    static const std::vector<CheckInfo> rows = [] {
        std::vector<CheckInfo> all(baselineRows().begin(), baselineRows().end());
        for (const jobchecks::JobCheck& check : jobchecks::allJobChecks())
            all.push_back(check.info);
        return all;
    }();
    return rows;
}

std::vector<Verdict> checkJob(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks,
                              const Thresholds& thresholds) {
    const jobchecks::JobFacts facts(job, stages, loadTasks);
    std::vector<Verdict> verdicts;
    for (const jobchecks::JobCheck& check : jobchecks::allJobChecks())
        if (std::optional<Verdict> verdict = jobchecks::verdictOf(check, facts, thresholds))
            verdicts.push_back(std::move(*verdict));
    jobchecks::reconcileSettings(verdicts);
    return verdicts;
}

} // namespace plumbline
