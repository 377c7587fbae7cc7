#pragma once

#include "core/checks/job/JobLimits.h"
#include "core/model/Job.h"
#include "core/model/Task.h"
#include "core/model/Verdict.h"

#include <algorithm>
#include <memory>

namespace plumbline::jobchecks {

struct JobFacts {
    const Job& job;
    std::span<const Stage> stages;
};

/// One stage with its attempts, and what several checks need of them.
struct StageFacts {
    StageFacts(const Stage& ofStage, const StageTasks& ofAttempts);

    [[nodiscard]] std::string_view label(std::uint32_t index) const;
    /// The share of the stage's duration that corresponds to so much of its task time.
    [[nodiscard]] double wallMs(double ofTaskMs) const;

    const Stage& stage;
    const StageTasks& attempts;
    std::vector<const Task*> succeeded;
    double taskMs = 0;
    double meanDurationMs = 0; ///< of the successful attempts
};

/// One check of one job in one mode. It is shown each stage in turn, and then gives its verdict.
class JobCheck {
public:
    JobCheck(const JobFacts& facts, Limits limits) : m_job(facts.job), m_limits(std::move(limits)) {}
    virtual ~JobCheck() = default;

    virtual void observe(const StageFacts&) {}
    /// Absent if the check cannot apply to the job.
    [[nodiscard]] virtual std::optional<Verdict> verdict() const = 0;

protected:
    /// Warns past one limit and fails past both; strict mode fails past either.
    [[nodiscard]] Result grade(bool pastFirst, bool pastSecond) const;
    /// No estimate exceeds the job's duration.
    [[nodiscard]] std::int64_t impact(double lostMs) const;

    const Job& m_job;
    Limits m_limits;
};

Verdict unknown(Message why);
/// Input and shuffle read together.
Figure bytesRead(const Task& task);

using MakeCheck = std::unique_ptr<JobCheck>(const JobFacts& facts, Limits limits);
MakeCheck makeRetries, makeGcTime, makeSpillage, makeWaitTime, makeCaching;
MakeCheck makeDurationSkew, makeInputSkew, makeOutputSkew, makeShuffleSkew, makeSpeedSkew;
MakeCheck makeSlowHost, makeFailingHost, makeLostExecutors, makeIdleCores;

} // namespace plumbline::jobchecks
