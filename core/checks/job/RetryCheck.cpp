#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

using Tally = std::map<std::string, double, std::less<>>;

/// The key with the highest count; of equals, the first by name.
std::pair<std::string, double> commonest(const Tally& tally) {
    const auto top = std::ranges::max_element(tally, {}, &Tally::value_type::second);
    return top != tally.end() ? std::pair<std::string, double>(*top) : std::pair<std::string, double>();
}

class Retries final : public JobCheck {
public:
    using JobCheck::JobCheck;

    void observe(const StageFacts& facts) override {
        double failedMs = 0;
        for (const Task& task : facts.attempts.tasks) {
            if (!facts.label(task.host).empty() && m_firstHost.empty())
                m_firstHost = facts.label(task.host);
            m_manyHosts = m_manyHosts || (task.host != 0 && facts.label(task.host) != m_firstHost);
            if (task.outcome != TaskOutcome::Failed)
                continue;
            failedMs += static_cast<double>(task.durationMs().value_or(0));
            ++m_causes[std::string(facts.label(task.cause))];
            ++m_hosts[std::string(facts.label(task.host))];
            ++m_stages[facts.stage.id];
        }
        m_lostMs += facts.wallMs(failedMs);
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        const Totals& totals = m_job.totals;
        if (!totals.failedAttempts || totals.tasks.value_or(0) <= 0)
            return unknown(Message::tr("The log records no task attempts."));
        const auto failed = static_cast<double>(*totals.failedAttempts);
        const double share = failed / static_cast<double>(*totals.tasks);
        Verdict verdict{.result = share > m_limits[limit::failedShare] ? Result::Fail : Result::Pass,
                        .message = failed == 0
                                       ? Message::tr("No attempt failed.")
                                       : Message::tr("Failed attempts: %1, which is %2 of the number of tasks (%3).")
                                             .count(failed)
                                             .share(share)
                                             .count(*totals.tasks),
                        .evidence = {.value = share, .limit = m_limits[limit::failedShare], .unit = Unit::Share}};
        if (verdict.result == Result::Fail)
            explain(verdict, failed);
        return verdict;
    }

private:
    void explain(Verdict& verdict, double failed) const {
        const auto [cause, withCause] = commonest(m_causes);
        const auto [host, onHost] = commonest(m_hosts);
        std::vector<Message> parts{verdict.message};
        if (!cause.empty())
            parts.push_back(
                Message::tr("The commonest cause is %1 (%2).").name(NameKind::Error, cause).count(withCause));
        if (m_manyHosts && !host.empty() && onHost > 1 && onHost > failed / 2) {
            parts.push_back(Message::tr("%1 of them ran on %2.").count(onHost).name(NameKind::Host, host));
            verdict.evidence.host = host;
        }
        verdict.message = Message::sentences(std::move(parts));
        verdict.evidence.stage = commonest(m_stages).first;
        verdict.evidence.more = {{"failed_attempts", failed}, {"tasks", static_cast<double>(*m_job.totals.tasks)}};
        verdict.impactMs = impact(m_lostMs);
        advise(verdict, cause);
    }

    void advise(Verdict& verdict, const std::string& cause) const {
        const bool memory =
            blamesMemory(cause) || std::ranges::any_of(m_job.detail.failures, [&cause](const FailureGroup& group) {
                return group.cause == cause && blamesMemory(group.error);
            });
        Remedy remedy(m_job);
        if (memory)
            remedy.say(Message::tr("The tasks ran out of memory. Give them more, or less data each."))
                .moreMemory(verdict.evidence.stage);
        else if (cause.starts_with("FetchFailed") || cause.starts_with("OUTPUT_LOST") ||
                 cause.starts_with("Too many fetch failures"))
            remedy.say(Message::tr("Shuffle output was lost. Find out why the executor or node that held it went."));
        else if (!verdict.evidence.host.empty())
            remedy.say(Message::tr("Check the disks and logs of %1.").name(NameKind::Host, verdict.evidence.host));
        else if (!verdict.evidence.stage.empty())
            remedy.say(Message::tr("Read the first error of stage %1. If the same task fails each time, the cause is "
                                   "in the code or the data, and more retries will not help.")
                           .text(verdict.evidence.stage));
        else
            remedy.say(Message::tr("Read the logs of the failed attempts for the cause."));
        remedy.applyTo(verdict);
    }

    Tally m_causes;
    Tally m_hosts;
    Tally m_stages;
    std::string m_firstHost;
    bool m_manyHosts = false;
    double m_lostMs = 0;
};

} // namespace

std::unique_ptr<JobCheck> makeRetries(const JobFacts& facts, Limits limits) {
    return std::make_unique<Retries>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
