#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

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

} // namespace

std::unique_ptr<JobCheck> makeSpillage(const JobFacts& facts, Limits limits) {
    if (facts.job.runtime == Engine::Spark)
        return std::make_unique<ByteSpillage>(facts, std::move(limits));
    return std::make_unique<RecordSpillage>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
