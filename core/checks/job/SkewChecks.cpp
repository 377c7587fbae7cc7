#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>
#include <cmath>

namespace plumbline::jobchecks {
namespace {

enum class SkewOf : std::uint8_t { Duration, Input, Output, Shuffle, Speed };

/// Among so few tasks, two deviations are barely or never reached.
constexpr std::size_t smallStageTasks = 5;
/// Lets a value that is exactly at a limit count as there, whatever the rounding of the mean.
constexpr double roundingSlack = 1 + 1e-9;

struct Sample {
    double value = 0;
    const Task* task = nullptr;
};

struct Spread {
    double mean = 0;
    double deviation = 0;
};

Spread spreadOf(const std::vector<Sample>& samples) {
    const auto count = static_cast<double>(samples.size());
    // Summing distances from one of the values keeps equal values at a deviation of exactly 0.
    const double origin = samples.front().value;
    double sum = 0;
    for (const Sample& sample : samples)
        sum += sample.value - origin;
    const double mean = origin + sum / count;
    double squares = 0;
    for (const Sample& sample : samples)
        squares += (sample.value - mean) * (sample.value - mean);
    return {mean, std::sqrt(squares / count)};
}

class Skew final : public JobCheck {
public:
    Skew(const JobFacts& facts, Limits limits, SkewOf of)
        : JobCheck(facts, std::move(limits)), m_of(of), m_stageCount(facts.stages.size()),
          m_deviations(m_limits[limit::deviations]), m_distance(m_limits[distanceLimit()]),
          m_floorMs(m_limits[limit::skewFloorMs]),
          m_floorBytes(m_limits[of == SkewOf::Speed ? limit::speedFloorBytes : limit::skewFloorBytes]) {}

    void observe(const StageFacts& facts) override {
        m_anySucceeded = m_anySucceeded || !facts.succeeded.empty();
        m_samples.clear();
        for (const Task* task : facts.succeeded)
            if (const auto value = measure(*task))
                m_samples.push_back({*value, task});
        if (m_samples.size() < 2)
            return;
        const Spread spread = spreadOf(m_samples);
        if (spread.deviation <= 0)
            return;

        Outlier worst;
        for (const Sample& sample : m_samples) {
            const Outlier outlier = judge(facts, sample, spread);
            if (outlier.rank() > worst.rank())
                worst = outlier;
        }
        if (isFlagged(worst.result)) {
            m_lostMs += worst.lostMs;
            ++m_flaggedStages;
        }
        if (worst.rank() > m_worst.rank()) {
            m_worst = worst;
            m_host = facts.label(worst.host);
            m_meanRead = meanRead(facts);
        }
    }

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (!m_anySucceeded)
            return unknown(Message::tr("The log has no successful task attempt."));
        if (!m_anyMeasured && m_of == SkewOf::Shuffle && m_stageCount == 1)
            return std::nullopt;
        if (!m_anyMeasured)
            return unknown(Message::tr("The log does not record this figure for tasks."));
        Verdict verdict{.result = m_worst.result, .message = Message::tr("No task stands out from its stage.")};
        if (m_worst.stage)
            verdict.evidence = evidence();
        if (!isFlagged(verdict.result))
            return verdict;
        verdict.message = Message::sentences(
            {describe(), afterShuffle(),
             m_flaggedStages > 1 ? Message::tr("%1 stages have such a task.").count(m_flaggedStages) : Message{}});
        verdict.impactMs = impact(m_lostMs);
        advise(verdict);
        return verdict;
    }

private:
    struct Outlier {
        Result result = Result::Pass;
        double distance = 0; ///< from the mean, on the side that counts
        double value = 0;
        Spread spread;
        double lostMs = 0;
        std::size_t tasks = 0;
        std::int64_t task = 0;
        std::uint32_t host = 0;
        Figure inputBytes;
        Figure shuffleBytes;
        std::optional<double> afterShuffleMs;
        const Stage* stage = nullptr;

        [[nodiscard]] std::pair<Result, double> rank() const { return {result, distance}; }
    };

    [[nodiscard]] const Limit& distanceLimit() const {
        return m_of == SkewOf::Duration ? limit::skewMs : m_of == SkewOf::Speed ? limit::skewSpeed : limit::skewBytes;
    }

    [[nodiscard]] Figure figureOf(const Task& task) const {
        Figure output = task.outputBytes;
        switch (m_of) {
        case SkewOf::Duration: return task.durationMs();
        case SkewOf::Input: return task.inputBytes;
        case SkewOf::Shuffle: return task.shuffleReadBytes;
        case SkewOf::Speed: return bytesRead(task);
        case SkewOf::Output: break;
        }
        if (m_job.runtime != Engine::Spark)
            accumulate(output, task.shuffleWriteBytes);
        return output;
    }

    std::optional<double> measure(const Task& task) {
        const Figure figure = figureOf(task);
        if (!figure)
            return std::nullopt;
        m_anyMeasured = true;
        if (m_of != SkewOf::Speed)
            return static_cast<double>(*figure);
        const std::int64_t durationMs = task.durationMs().value_or(0);
        if (*figure <= 0 || durationMs <= 0)
            return std::nullopt;
        return static_cast<double>(*figure) * secondMs / static_cast<double>(durationMs);
    }

    [[nodiscard]] Outlier judge(const StageFacts& facts, const Sample& sample, const Spread& spread) const {
        const double above = sample.value - spread.mean;
        const double distance = m_limits.strict ? std::abs(above) : m_of == SkewOf::Speed ? -above : above;
        if (distance <= 0)
            return {};
        const Task& task = *sample.task;
        const auto durationMs = static_cast<double>(task.durationMs().value_or(0));
        const double dueMs = m_of == SkewOf::Speed ? durationMs * sample.value / spread.mean : facts.meanDurationMs;
        Outlier outlier{.distance = distance,
                        .value = sample.value,
                        .spread = spread,
                        .lostMs = std::max(0.0, durationMs - dueMs),
                        .tasks = m_samples.size(),
                        .task = task.id,
                        .host = task.host,
                        .inputBytes = task.inputBytes,
                        .shuffleBytes = task.shuffleReadBytes,
                        .stage = &facts.stage};
        if (task.shuffleEndMs > task.startMs && task.endMs >= task.shuffleEndMs)
            outlier.afterShuffleMs = static_cast<double>(*task.endMs) - static_cast<double>(*task.shuffleEndMs);
        if (m_limits.strict || !isNoise(outlier, task))
            outlier.result = grade(standsOut(sample, distance, spread), distance * roundingSlack >= m_distance);
        return outlier;
    }

    [[nodiscard]] bool isNoise(const Outlier& outlier, const Task& task) const {
        if (m_of == SkewOf::Speed)
            return static_cast<double>(*bytesRead(task)) < m_floorBytes || outlier.lostMs * roundingSlack < m_floorMs;
        return outlier.distance * roundingSlack < (m_of == SkewOf::Duration ? m_floorMs : m_floorBytes);
    }

    [[nodiscard]] bool standsOut(const Sample& sample, double distance, const Spread& spread) const {
        if (m_limits.strict || m_of == SkewOf::Speed || m_samples.size() > smallStageTasks)
            return distance * roundingSlack >= m_deviations * spread.deviation;
        std::vector<double> others;
        for (const Sample& other : m_samples)
            if (other.task != sample.task)
                others.push_back(other.value);
        return sample.value >= m_limits[limit::smallStageFactor] * medianOf(std::move(others));
    }

    static double meanRead(const StageFacts& facts) {
        double sum = 0;
        for (const Task* task : facts.succeeded)
            sum += static_cast<double>(bytesRead(*task).value_or(0));
        return sum / static_cast<double>(facts.succeeded.size());
    }

    [[nodiscard]] Evidence evidence() const {
        const Unit unit = distanceLimit().unit;
        const double side = m_worst.value > m_worst.spread.mean ? 1 : -1;
        Evidence evidence{.value = m_worst.value,
                          .limit = std::max(0.0, m_worst.spread.mean + side * m_distance),
                          .unit = unit,
                          .stage = m_worst.stage->id,
                          .stageAttempt = m_worst.stage->attempt,
                          .task = m_worst.task};
        if (isFlagged(m_worst.result)) {
            evidence.host = m_host;
            evidence.more = {{"mean", m_worst.spread.mean, unit},
                             {"deviation", m_worst.spread.deviation, unit},
                             {"deviations", m_worst.distance / m_worst.spread.deviation},
                             {"tasks", static_cast<double>(m_worst.tasks)}};
        }
        return evidence;
    }

    [[nodiscard]] Message pattern() const {
        switch (m_of) {
        case SkewOf::Duration: return Message::tr("Task %1 of stage %2 took %3; the mean of its %4 tasks is %5.");
        case SkewOf::Input: return Message::tr("Task %1 of stage %2 read %3; the mean of its %4 tasks is %5.");
        case SkewOf::Output: return Message::tr("Task %1 of stage %2 wrote %3; the mean of its %4 tasks is %5.");
        case SkewOf::Shuffle: return Message::tr("Task %1 of stage %2 fetched %3; the mean of its %4 tasks is %5.");
        case SkewOf::Speed: break;
        }
        return Message::tr("Task %1 of stage %2 processed %3; the mean of its %4 tasks is %5.");
    }

    [[nodiscard]] Message describe() const {
        const Unit unit = distanceLimit().unit;
        return pattern()
            .plain(m_worst.task)
            .text(m_worst.stage->id)
            .number(m_worst.value, unit)
            .count(m_worst.tasks)
            .number(m_worst.spread.mean, unit);
    }

    /// A reducer that starts early idles until the last map ends.
    [[nodiscard]] Message afterShuffle() const {
        if (m_of != SkewOf::Duration || !m_worst.afterShuffleMs)
            return {};
        return Message::tr("It ran for %1 after its shuffle ended.").millis(*m_worst.afterShuffleMs);
    }

    /// What the skew comes down to: a slow task that had far more data is a case of skewed data.
    [[nodiscard]] SkewOf rootCause() const {
        if (m_of != SkewOf::Duration)
            return m_of;
        const auto input = static_cast<double>(m_worst.inputBytes.value_or(0));
        const auto shuffle = static_cast<double>(m_worst.shuffleBytes.value_or(0));
        if (input + shuffle <= 1.5 * m_meanRead)
            return SkewOf::Speed;
        return shuffle > input ? SkewOf::Shuffle : SkewOf::Input;
    }

    void advise(Verdict& verdict) const {
        Remedy remedy(m_job);
        const SkewOf cause = rootCause();
        if ((m_worst.value < m_worst.spread.mean) != (m_of == SkewOf::Speed)) {
            remedy.say(Message::tr("Only strict mode counts a task on this side of the mean. It delays nothing."));
        } else if (cause == SkewOf::Input) {
            remedy
                .say(Message::tr("The task had more input than the others. Use smaller splits, and rewrite files "
                                 "that cannot be split, such as gzip."))
                .smallerSplits(m_meanRead);
        } else if (cause == SkewOf::Shuffle) {
            remedy
                .say(Message::tr("A few join or grouping keys hold much of the data, often null or a default. Filter "
                                 "or salt them, or broadcast the smaller side of the join."))
                .splitFrequentKeys();
        } else if (cause == SkewOf::Output) {
            remedy.say(Message::tr("Spread the rows by a key with more values before stage %1, and check for a join "
                                   "that multiplies them.")
                           .text(m_worst.stage->id));
        } else {
            remedy.say(Message::tr("The amount of data does not explain it. Look for costly records, or rerun slow "
                                   "tasks elsewhere with speculation."));
            if (!m_host.empty())
                remedy.say(Message::tr("It ran on %1.").name(NameKind::Host, m_host));
            remedy.speculate(m_worst.stage->id);
        }
        remedy.applyTo(verdict);
    }

    SkewOf m_of;
    std::size_t m_stageCount;
    double m_deviations;
    double m_distance;
    double m_floorMs;
    double m_floorBytes;
    std::vector<Sample> m_samples; ///< of the stage being observed
    bool m_anySucceeded = false;
    bool m_anyMeasured = false;
    Outlier m_worst;
    std::string m_host;
    double m_meanRead = 0;
    double m_lostMs = 0;
    std::int64_t m_flaggedStages = 0;
};

} // namespace

std::unique_ptr<JobCheck> makeDurationSkew(const JobFacts& facts, Limits limits) {
    return std::make_unique<Skew>(facts, std::move(limits), SkewOf::Duration);
}

std::unique_ptr<JobCheck> makeInputSkew(const JobFacts& facts, Limits limits) {
    return std::make_unique<Skew>(facts, std::move(limits), SkewOf::Input);
}

std::unique_ptr<JobCheck> makeOutputSkew(const JobFacts& facts, Limits limits) {
    return std::make_unique<Skew>(facts, std::move(limits), SkewOf::Output);
}

std::unique_ptr<JobCheck> makeShuffleSkew(const JobFacts& facts, Limits limits) {
    return std::make_unique<Skew>(facts, std::move(limits), SkewOf::Shuffle);
}

std::unique_ptr<JobCheck> makeSpeedSkew(const JobFacts& facts, Limits limits) {
    return std::make_unique<Skew>(facts, std::move(limits), SkewOf::Speed);
}

} // namespace plumbline::jobchecks
