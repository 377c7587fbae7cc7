#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

class GcTime final : public JobCheck {
public:
    using JobCheck::JobCheck;

    void observe(const StageFacts& facts) override {
        for (const Task* task : facts.succeeded) {
            accumulate(m_tasksGcMs, task->gcMs);
            accumulate(m_tasksRunMs, task->runMs);
        }
        const Figure gcMs = facts.stage.totals.gcMs;
        m_lostMs += facts.wallMs(static_cast<double>(gcMs.value_or(0)));
        if (gcMs > (m_worst ? m_worst->totals.gcMs : 0))
            m_worst = &facts.stage;
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        // Tez leaves out a total of zero, which its attempts still show.
        const Figure total = m_job.totals.gcMs ? m_job.totals.gcMs : m_tasksGcMs;
        if (!total || m_job.totals.taskAttempts == 0)
            return unknown(Message::tr("The log records no garbage collection time."));
        const auto gcMs = static_cast<double>(*total);
        const auto runMs = static_cast<double>(m_job.totals.runMs.value_or(m_tasksRunMs.value_or(0)));
        const bool pastShare = !m_limits.strict && runMs > 0 && gcMs / runMs >= m_limits[limit::gcShare];
        const bool noise = !m_limits.strict && gcMs < m_limits[limit::gcFloor];
        Verdict verdict{.result = noise ? Result::Pass : grade(gcMs > m_limits[limit::gcMs], pastShare),
                        .message = Message::tr("Tasks spent %1 collecting garbage.").millis(gcMs),
                        .evidence = {.value = gcMs, .limit = m_limits[limit::gcMs], .unit = Unit::Millis}};
        if (runMs > 0) {
            verdict.message = Message::tr("Tasks spent %1 collecting garbage, %2 of their run time.")
                                  .millis(gcMs)
                                  .share(gcMs / runMs);
            verdict.evidence.more = {{"share", gcMs / runMs, Unit::Share}};
        }
        if (isFlagged(verdict.result))
            explain(verdict);
        return verdict;
    }

private:
    void explain(Verdict& verdict) const {
        Remedy remedy(m_job);
        if (m_worst) {
            verdict.evidence.stage = m_worst->id;
            verdict.evidence.stageAttempt = m_worst->attempt;
            verdict.impactMs = impact(m_lostMs);
            remedy.say(
                Message::tr("Start with stage %1, which spent %2.").text(m_worst->id).millis(*m_worst->totals.gcMs));
        }
        remedy.say(Message::tr("Give each task more heap, or less data."))
            .moreMemory(verdict.evidence.stage)
            .applyTo(verdict);
    }

    Figure m_tasksGcMs;
    Figure m_tasksRunMs;
    const Stage* m_worst = nullptr;
    double m_lostMs = 0;
};

} // namespace

std::unique_ptr<JobCheck> makeGcTime(const JobFacts& facts, Limits limits) {
    return std::make_unique<GcTime>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
