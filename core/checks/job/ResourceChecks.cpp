#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"
#include "core/checks/job/Statistics.h"
#include "core/model/Strings.h"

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

/// The time to write so many bytes to local disk and read them back.
double spillMs(double bytes) {
    constexpr double diskBytesPerMs = 100.0 * megabyte / secondMs;
    return 2 * bytes / diskBytesPerMs;
}

/// MapReduce and Tez, which count spilled records.
class RecordSpillage final : public JobCheck {
public:
    using JobCheck::JobCheck;

    void observe(const StageFacts& facts) override {
        for (const Task* task : facts.succeeded)
            accumulate(m_tasksSpilled, task->spilledRecords);
        if (facts.stage.totals.spilledRecords > (m_worst ? m_worst->totals.spilledRecords : 0))
            m_worst = &facts.stage;
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        const Figure total = m_job.totals.spilledRecords ? m_job.totals.spilledRecords : m_tasksSpilled;
        if (!total)
            return unknown(Message::tr("The log has no counter of spilled records."));
        if (*total <= 0)
            return Verdict{.result = Result::Pass, .message = Message::tr("Nothing was spilled.")};
        const auto spilled = static_cast<double>(*total);
        const auto output = static_cast<double>(m_job.totals.outputRecords.value_or(0));
        const bool many = spilled >= m_limits[limit::spilledRecords];
        if (output <= 0 && !(many && m_limits.strict))
            return unknown(Message::tr("The log has no counter of output records to compare the spills with."));

        const bool repeated = output > 0 && spilled / output >= m_limits[limit::spillRatio];
        Verdict verdict{.result = repeated || m_limits.strict ? grade(many, repeated) : Result::Pass,
                        .message = Message::tr("Spilled records: %1.").count(spilled),
                        .evidence = {.value = spilled, .limit = m_limits[limit::spilledRecords]}};
        if (output > 0 && (repeated || !isFlagged(verdict.result))) {
            verdict.message = Message::tr("Spilled records: %1, or %2 the output records. Sorting alone needs 2×.")
                                  .count(spilled)
                                  .factor(spilled / output);
            verdict.evidence = {.value = spilled / output,
                                .limit = m_limits[limit::spillRatio],
                                .unit = Unit::Factor,
                                .more = {{"spilled_records", spilled}, {"output_records", output}}};
        }
        if (isFlagged(verdict.result))
            explain(verdict, output > 0 ? spilled / output : 0);
        return verdict;
    }

private:
    void explain(Verdict& verdict, double ratio) const {
        Remedy remedy(m_job);
        if (m_worst) {
            verdict.evidence.stage = m_worst->id;
            remedy.say(Message::tr("Stage %1 spilled the most.").text(m_worst->id));
        }
        const Totals& totals = m_job.totals;
        if (totals.shuffleWriteBytes && totals.taskMs > 0 && m_job.durationMs()) {
            const double avoidable = std::max(0.0, ratio - 2) * static_cast<double>(*totals.shuffleWriteBytes);
            const double share = std::min(1.0, spillMs(avoidable) / static_cast<double>(*totals.taskMs));
            verdict.impactMs = impact(share * static_cast<double>(*m_job.durationMs()));
        }
        if (verdict.evidence.stage == "reduce")
            remedy.say(Message::tr("Give the reducers more memory to merge in, or use more of them."))
                .moreMemory("reduce");
        else
            remedy.say(Message::tr("Enlarge the sort buffer, keeping it under half of the task's heap."))
                .largerSortBuffer();
        remedy.applyTo(verdict);
    }

    Figure m_tasksSpilled;
    const Stage* m_worst = nullptr;
};

/// Spark, which counts spilled bytes. Strict mode leaves this rule as it is.
class ByteSpillage final : public JobCheck {
public:
    ByteSpillage(const JobFacts& facts, Limits limits) : JobCheck(facts, std::move(limits)) { m_limits.strict = false; }

    void observe(const StageFacts& facts) override {
        const Totals& totals = facts.stage.totals;
        if (!totals.spilledBytes)
            return;
        Spill spill{.bytes = static_cast<double>(*totals.spilledBytes),
                    .read = static_cast<double>(totals.inputBytes.value_or(0)) +
                            static_cast<double>(totals.shuffleReadBytes.value_or(0)),
                    .stage = &facts.stage};
        if (spill.bytes > 0 && spill.bytes >= m_limits[limit::spillFloor])
            spill.result = grade(spill.bytes >= m_limits[limit::spilledBytes],
                                 spill.read <= 0 || spill.bytes / spill.read >= m_limits[limit::spillShare]);
        if (isFlagged(spill.result))
            m_lostMs += facts.wallMs(spillMs(spill.bytes));
        if (!m_worst.stage || std::tie(spill.result, spill.bytes) > std::tie(m_worst.result, m_worst.bytes))
            m_worst = spill;
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (!m_worst.stage || m_job.totals.taskAttempts == 0)
            return unknown(Message::tr("The log records no task metrics."));
        if (m_worst.bytes <= 0)
            return Verdict{.result = Result::Pass, .message = Message::tr("Nothing was spilled.")};
        const Stage& stage = *m_worst.stage;
        Verdict verdict{.result = m_worst.result,
                        .message = Message::tr("Stage %1 spilled %2 to disk, having read %3.")
                                       .text(stage.id)
                                       .bytes(m_worst.bytes)
                                       .bytes(m_worst.read),
                        .evidence = {.value = m_worst.bytes,
                                     .limit = m_limits[limit::spilledBytes],
                                     .unit = Unit::Bytes,
                                     .stage = stage.id,
                                     .stageAttempt = stage.attempt,
                                     .more = {{"read_bytes", m_worst.read, Unit::Bytes}}}};
        if (isFlagged(verdict.result)) {
            verdict.impactMs = impact(m_lostMs);
            advise(verdict, stage);
        }
        return verdict;
    }

private:
    struct Spill {
        Result result = Result::Pass;
        double bytes = 0;
        double read = 0;
        const Stage* stage = nullptr;
    };

    void advise(Verdict& verdict, const Stage& stage) const {
        const auto tasks = static_cast<double>(stage.totals.tasks.value_or(0));
        Remedy remedy(m_job);
        const double eachBytes = tasks > 0 ? m_worst.read / tasks : 0;
        // Partitions this small spill only for want of memory, and more of them would just add overhead.
        if (stage.totals.shuffleReadBytes.value_or(0) <= 0 || eachBytes < 32 * megabyte) {
            remedy.say(Message::tr("Give each task more heap, or less data.")).moreMemory(stage.id).applyTo(verdict);
            return;
        }
        const char* setting = stage.queryId.empty() ? "spark.default.parallelism" : "spark.sql.shuffle.partitions";
        const std::int64_t asked = parseFigure(settingOf(m_job, setting)).value_or(stage.queryId.empty() ? 0 : 200);
        const std::int64_t wanted = wholeOf(std::max(2 * tasks, m_worst.read / (128.0 * megabyte)));
        remedy
            .say(Message::tr("Its partitions, of %1 on average, do not fit in memory. Use %2 instead of %3, or larger "
                             "executors.")
                     .bytes(eachBytes)
                     .count(wanted)
                     .count(tasks))
            .set(setting, std::max(wanted, asked));
        // With fewer tasks than were asked for, adaptive execution merged them.
        if (!stage.queryId.empty() && tasks < static_cast<double>(asked))
            remedy.set("spark.sql.adaptive.advisoryPartitionSizeInBytes",
                       wholeOf(m_worst.read / static_cast<double>(wanted) / megabyte) * megabyte);
        remedy.applyTo(verdict);
    }

    Spill m_worst;
    double m_lostMs = 0;
};

class Caching final : public JobCheck {
public:
    using JobCheck::JobCheck;

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_job.runtime != Engine::Spark)
            return std::nullopt;
        if (m_job.totals.taskAttempts.value_or(0) == 0)
            return unknown(Message::tr("The log records no task attempts."));
        std::vector<const CachedDataset*> marked;
        for (const CachedDataset& dataset : m_job.detail.cachedDatasets)
            if (!dataset.name.starts_with("Delta Table State"))
                marked.push_back(&dataset);
        if (marked.empty())
            return Verdict{.result = Result::Pass, .message = Message::tr("The program cached nothing.")};
        if (m_job.status == JobStatus::Incomplete)
            return unknown(Message::tr("The log is incomplete, so later uses of the cache may be missing."));

        const auto isPartial = [](const CachedDataset* rdd) {
            return rdd->heldPartitions && *rdd->heldPartitions < rdd->partitions;
        };
        if (const auto found = std::ranges::find_if(marked, isPartial); found != marked.end())
            return notFullyCached(**found);
        const auto isUnread = [](const CachedDataset* rdd) { return rdd->uses <= 1; };
        if (const auto found = std::ranges::find_if(marked, isUnread); found != marked.end())
            return neverRead(**found, std::ranges::count_if(marked, isUnread));
        if (!m_job.detail.logsBlockUpdates)
            return unknown(Message::tr("Whatever was cached was read again, but the log does not show whether it fit. "
                                       "Set spark.eventLog.logBlockUpdates.enabled=true to record that."));
        return Verdict{.result = Result::Pass, .message = Message::tr("Whatever was cached fit and was read again.")};
    }

private:
    static Verdict notFullyCached(const CachedDataset& rdd) {
        return {.result = Result::Fail,
                .message = Message::tr("RDD %1 (%2) was not fully cached: %3 of %4 partitions were held.")
                               .plain(rdd.id)
                               .name(NameKind::Path, rdd.callSite)
                               .count(*rdd.heldPartitions)
                               .count(rdd.partitions),
                .advice = Message::tr("The rest is computed again at each use. Let it go to disk, cache fewer "
                                      "columns, or raise spark.executor.memory."),
                .fix = Message::verbatim(".persist(StorageLevel.MEMORY_AND_DISK)"),
                .evidence = {.value = static_cast<double>(*rdd.heldPartitions),
                             .limit = static_cast<double>(rdd.partitions),
                             .stage = rdd.stage}};
    }

    static Verdict neverRead(const CachedDataset& rdd, std::int64_t all) {
        return {.result = Result::Fail,
                .message =
                    Message::sentences({Message::tr("RDD %1 (%2) was cached and never read again.")
                                            .plain(rdd.id)
                                            .name(NameKind::Path, rdd.callSite),
                                        all > 1 ? Message::tr("That is true of %1 RDDs.").count(all) : Message{}}),
                .advice = Message::tr("Remove its cache() or persist() call, unless a library makes it."),
                .evidence = {.stage = rdd.stage, .more = {{"unread_rdds", static_cast<double>(all)}}}};
    }
};

} // namespace

std::unique_ptr<JobCheck> makeRetries(const JobFacts& facts, Limits limits) {
    return std::make_unique<Retries>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeGcTime(const JobFacts& facts, Limits limits) {
    return std::make_unique<GcTime>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeSpillage(const JobFacts& facts, Limits limits) {
    if (facts.job.runtime == Engine::Spark)
        return std::make_unique<ByteSpillage>(facts, std::move(limits));
    return std::make_unique<RecordSpillage>(facts, std::move(limits));
}

std::unique_ptr<JobCheck> makeCaching(const JobFacts& facts, Limits limits) {
    return std::make_unique<Caching>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
