#include "core/checks/job/JobChecks.h"

#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"

#include <algorithm>

namespace plumbline::jobchecks {

StageFacts::StageFacts(const Stage& ofStage, const StageTasks& ofAttempts) : stage(ofStage), attempts(ofAttempts) {
    succeeded.reserve(attempts.tasks.size());
    double timed = 0;
    for (const Task& task : attempts.tasks) {
        const Figure duration = task.durationMs();
        taskMs += static_cast<double>(duration.value_or(0));
        if (task.outcome != TaskOutcome::Succeeded)
            continue;
        succeeded.push_back(&task);
        meanDurationMs += static_cast<double>(duration.value_or(0));
        timed += duration ? 1 : 0;
    }
    meanDurationMs /= std::max(timed, 1.0);
}

std::string_view StageFacts::label(std::uint32_t index) const {
    return index < attempts.labels.size() ? std::string_view(attempts.labels[index]) : std::string_view();
}

double StageFacts::wallMs(double ofTaskMs) const {
    if (taskMs <= 0)
        return 0;
    // A stage can last longer than its tasks, and that part is not theirs to lose.
    const double durationMs = std::min(taskMs, static_cast<double>(stage.durationMs().value_or(0)));
    return std::min(1.0, ofTaskMs / taskMs) * durationMs;
}

Result JobCheck::grade(bool pastFirst, bool pastSecond) const {
    if (!pastFirst && !pastSecond)
        return Result::Pass;
    return (pastFirst && pastSecond) || m_limits.strict ? Result::Fail : Result::Warn;
}

std::int64_t JobCheck::impact(double lostMs) const {
    return std::clamp<std::int64_t>(wholeOf(lostMs), 0, m_job.durationMs().value_or(INT64_MAX));
}

Verdict unknown(Message why) {
    return {.result = Result::Unknown, .message = std::move(why)};
}

Figure bytesRead(const Task& task) {
    Figure bytes = task.inputBytes;
    accumulate(bytes, task.shuffleReadBytes);
    return bytes;
}

namespace {

struct Registration {
    std::string_view id;
    MakeCheck* make = nullptr;
    bool hasStrictMode = true;
};

constexpr std::array registrations{
    Registration{id::retries, makeRetries},
    Registration{id::gcTime, makeGcTime},
    Registration{id::spillage, makeSpillage},
    Registration{id::waitTime, makeWaitTime},
    Registration{id::caching, makeCaching},
    Registration{id::durationSkew, makeDurationSkew},
    Registration{id::inputSkew, makeInputSkew},
    Registration{id::outputSkew, makeOutputSkew},
    Registration{id::shuffleSkew, makeShuffleSkew},
    Registration{id::speedSkew, makeSpeedSkew},
    Registration{id::slowHost, makeSlowHost, false},
    Registration{id::failingHost, makeFailingHost, false},
    Registration{id::lostExecutors, makeLostExecutors, false},
    Registration{id::idleCores, makeIdleCores, false},
};

/// A check in the user's mode and, if strict mode could say otherwise, in that too.
struct RunningCheck {
    std::string_view id;
    std::unique_ptr<JobCheck> chosen;
    std::unique_ptr<JobCheck> strict;
};

std::vector<RunningCheck> startChecks(const JobFacts& facts, const Thresholds& thresholds) {
    std::vector<RunningCheck> checks;
    checks.reserve(registrations.size());
    for (const Registration& registration : registrations) {
        Limits limits = thresholds.limitsOf(registration.id);
        limits.strict = limits.strict && registration.hasStrictMode;
        RunningCheck check{.id = registration.id, .chosen = registration.make(facts, limits)};
        if (registration.hasStrictMode && !limits.strict) {
            limits.strict = true;
            check.strict = registration.make(facts, std::move(limits));
        }
        checks.push_back(std::move(check));
    }
    return checks;
}

} // namespace
} // namespace plumbline::jobchecks

namespace plumbline {

std::vector<Verdict> checkJob(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks,
                              const Thresholds& thresholds) {
    const auto checks = jobchecks::startChecks({job, stages}, thresholds);
    for (std::size_t position = 0; position < stages.size(); ++position) {
        const StageTasks attempts = loadTasks(position);
        const jobchecks::StageFacts stage(stages[position], attempts);
        for (const auto& check : checks) {
            check.chosen->observe(stage);
            if (check.strict)
                check.strict->observe(stage);
        }
    }

    std::vector<Verdict> verdicts;
    verdicts.reserve(checks.size());
    for (const auto& check : checks) {
        std::optional<Verdict> verdict = check.chosen->verdict();
        if (!verdict)
            continue;
        verdict->check = check.id;
        verdict->failsInStrictMode =
            verdict->result == Result::Fail ||
            (check.strict && check.strict->verdict().value_or(Verdict{}).result == Result::Fail);
        verdicts.push_back(std::move(*verdict));
    }
    return verdicts;
}

} // namespace plumbline
