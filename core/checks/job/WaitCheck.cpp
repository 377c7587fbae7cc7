#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

std::vector<Interval> runningIntervals(const StageFacts& facts) {
    std::vector<Interval> intervals;
    intervals.reserve(facts.attempts.tasks.size());
    for (const Task& task : facts.attempts.tasks) {
        // An attempt that never ended ran for as long as the log knows.
        const Figure endMs = task.outcome == TaskOutcome::Unfinished ? INT64_MAX : task.endMs;
        if (task.startMs && endMs)
            intervals.push_back({static_cast<double>(*task.startMs), static_cast<double>(*endMs)});
    }
    return intervals;
}

class WaitTime final : public JobCheck {
public:
    WaitTime(const JobFacts& facts, Limits limits) : JobCheck(facts, std::move(limits)), m_stages(facts.stages) {}

    void observe(const StageFacts& facts) override {
        const double floorMs = m_limits.strict ? 0 : m_limits[limit::waitFloor];
        const double longMs = m_limits[limit::waitMs];
        const double largeShare = m_limits[limit::waitShare];
        const bool queuesBehindItself = m_job.runtime == Engine::Spark && !m_limits.strict;
        std::optional<CoveredTime> running;
        std::optional<Wait> worst;
        for (const Task* task : facts.succeeded) {
            if (!task->waitMs || !task->durationMs())
                continue;
            Wait wait{.waitMs = static_cast<double>(*task->waitMs),
                      .startMs = static_cast<double>(*task->startMs),
                      .task = task->id,
                      .stage = &facts.stage};
            if (wait.waitMs > 0)
                wait.share = wait.waitMs / (wait.waitMs + static_cast<double>(*task->durationMs()));
            if (wait.waitMs > 0 && wait.waitMs >= floorMs)
                wait.result = grade(wait.waitMs >= longMs, wait.share >= largeShare);
            if (isFlagged(wait.result)) {
                if (!running)
                    running.emplace(runningIntervals(facts));
                wait.idleMs = wait.waitMs - running->within(wait.interval());
                if (queuesBehindItself && wait.idleMs < longMs)
                    wait.result = Result::Warn;
            }
            if (!worst || wait.rank() > worst->rank())
                worst = wait;
        }
        if (worst && isFlagged(worst->result))
            m_lostMs += stalledMs(facts, *worst);
        if (worst && (!m_worst || worst->rank() > m_worst->rank()))
            m_worst = worst;
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (!m_worst)
            return unknown(Message::tr("The log has no successful attempt with a known wait."));
        const Wait& wait = *m_worst;
        Verdict verdict{.result = wait.result,
                        .message = Message::tr("The longest wait for a task to start was %1.").millis(wait.waitMs),
                        .evidence = {.value = wait.waitMs,
                                     .limit = m_limits[limit::waitMs],
                                     .unit = Unit::Millis,
                                     .stage = wait.stage->id,
                                     .stageAttempt = wait.stage->attempt,
                                     .task = wait.task}};
        if (!isFlagged(wait.result))
            return verdict;
        verdict.message = Message::tr("Task %1 of stage %2 waited %3 to start, %4 of its wait and run time. For %5 of "
                                      "that, no task of the stage ran.")
                              .plain(wait.task)
                              .text(wait.stage->id)
                              .millis(wait.waitMs)
                              .share(wait.share)
                              .millis(wait.idleMs);
        verdict.evidence.more = {{"share", wait.share, Unit::Share}, {"idle_ms", wait.idleMs, Unit::Millis}};
        verdict.impactMs = impact(m_lostMs);
        advise(verdict, wait);
        return verdict;
    }

private:
    struct Wait {
        Result result = Result::Pass;
        double waitMs = 0;
        double share = 0;
        double idleMs = 0;
        double startMs = 0;
        std::int64_t task = 0;
        const Stage* stage = nullptr;

        [[nodiscard]] Interval interval() const { return {startMs - waitMs, startMs}; }
        [[nodiscard]] std::pair<Result, double> rank() const { return {result, waitMs}; }
    };

    /// Spark submits a stage when its parents have ended. The others schedule tasks while those still run.
    [[nodiscard]] double stalledMs(const StageFacts& facts, const Wait& wait) const {
        if (m_job.runtime == Engine::Spark)
            return wait.idleMs;
        std::vector<Interval> busy = runningIntervals(facts);
        for (const std::string& parentId : facts.stage.parents) {
            const auto parent = std::ranges::find(m_stages, parentId, &Stage::id);
            if (parent != m_stages.end() && parent->endMs)
                busy.push_back({wait.interval().beginMs, static_cast<double>(*parent->endMs)});
        }
        return wait.waitMs - CoveredTime(std::move(busy)).within(wait.interval());
    }

    void advise(Verdict& verdict, const Wait& wait) const {
        Remedy remedy(m_job);
        if (wait.idleMs < wait.waitMs / 2) {
            remedy.say(Message::tr("It mostly queued behind the stage's other tasks. More cores would run more of "
                                   "them at once."));
        } else if (wait.stage->id == "reduce" && m_lostMs < wait.waitMs / 2) {
            remedy.say(Message::tr("Reducers start only when enough maps have finished, so speed up the maps."));
        } else if (m_job.queue.empty()) {
            remedy.say(Message::tr("The job had no capacity. See what else ran then, and move one of them."));
        } else {
            remedy.say(Message::tr("Queue %1 had no capacity for the job. See what else ran there, and move one of "
                                   "them or enlarge the queue.")
                           .name(NameKind::Job, m_job.queue));
        }
        remedy.applyTo(verdict);
    }

    std::span<const Stage> m_stages;
    std::optional<Wait> m_worst;
    double m_lostMs = 0;
};

} // namespace

std::unique_ptr<JobCheck> makeWaitTime(const JobFacts& facts, Limits limits) {
    return std::make_unique<WaitTime>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
