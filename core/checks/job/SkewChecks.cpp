#include "core/checks/job/JobCheck.h"
#include "core/checks/job/StageWords.h"

#include <algorithm>
#include <cmath>

// Checks that find a task unlike the others of its stage.

namespace plumbline::jobchecks {
namespace {

constexpr Limit skewDeviations{"deviations", 2, Unit::Count, Text::tr("Standard deviations")};
constexpr Limit smallStageFactor{"small-stage-factor", 2, Unit::Factor,
                                 Text::tr("Up to 5 tasks: multiple of the others' median")};
constexpr Limit skewMs{"difference-ms", 5 * minuteMs, Unit::Millis, Text::tr("Distance from the mean")};
constexpr Limit skewBytes{"difference-bytes", 100 * megabyte, Unit::Bytes, Text::tr("Distance from the mean")};
constexpr Limit skewSpeed{"difference-bytes-per-second", megabyte, Unit::BytesPerSecond,
                          Text::tr("Distance from the mean")};
constexpr Limit skewFloorMs{"floor-ms", 30 * secondMs, Unit::Millis, Text::tr("Noise floor")};
constexpr Limit skewFloorBytes{"floor-bytes", 10 * megabyte, Unit::Bytes, Text::tr("Noise floor")};
constexpr Limit speedFloorMs{"floor-ms", 30 * secondMs, Unit::Millis, Text::tr("Noise floor: time lost")};
constexpr Limit speedFloorBytes{"floor-bytes", megabyte, Unit::Bytes, Text::tr("Noise floor: data read")};

/// Among so few tasks, two deviations are barely or never reached.
constexpr std::size_t smallStageTasks = 5;
/// Lets a value that is exactly at a limit count as there, whatever the rounding of the mean.
constexpr double roundingSlack = 1 + 1e-9;

/// The task of one stage that is furthest from the mean.
struct Outlier {
    Result result = Result::Pass;
    double distance = 0; ///< on the side that counts
    Spread::Extreme task;
    double shorterMs = 0; ///< how much sooner the stage would end without it
    const StageFacts* stage = nullptr;

    [[nodiscard]] auto rank() const { return std::tuple(result, isFlagged(result) ? shorterMs : 0, distance); }
};

class SkewJudge {
public:
    SkewJudge(const JobFacts& facts, const Limits& limits, TaskFigure figure)
        : m_facts(facts), m_limits(limits), m_figure(figure), m_distance(limits[distanceLimit()]),
          m_deviations(limits[skewDeviations]), m_floor(limits[figure == TaskFigure::Duration ? skewFloorMs
                                                               : figure == TaskFigure::Speed  ? speedFloorMs
                                                                                              : skewFloorBytes]) {}

    [[nodiscard]] MaybeVerdict verdict() const {
        const auto& stages = m_facts.stages;
        if (std::ranges::none_of(stages, &StageFacts::succeeded))
            return unknown(Message::tr("The log has no successful task attempt."));
        const TaskFigure recorded = m_figure == TaskFigure::Speed ? TaskFigure::Read : m_figure;
        if (std::ranges::none_of(stages, [recorded](const StageFacts& stage) { return stage[recorded].count > 0; }))
            return m_figure == TaskFigure::ShuffleRead && stages.size() == 1
                       ? MaybeVerdict()
                       : unknown(Message::tr("The log does not record this figure for tasks."));

        Outlier worst;
        std::vector<StageClock::EarlierEnd> flagged;
        for (const StageFacts& stage : stages) {
            const Outlier outlier = worstOf(stage);
            if (isFlagged(outlier.result))
                flagged.push_back({stage.position, outlier.shorterMs});
            if (outlier.rank() > worst.rank())
                worst = outlier;
        }
        Verdict verdict{.result = worst.result, .message = Message::tr("No task stands out from its stage.")};
        if (worst.stage)
            explain(verdict, worst, flagged);
        return verdict;
    }

private:
    [[nodiscard]] const Limit& distanceLimit() const {
        return m_figure == TaskFigure::Duration ? skewMs : m_figure == TaskFigure::Speed ? skewSpeed : skewBytes;
    }

    [[nodiscard]] bool isOfData() const { return m_figure != TaskFigure::Duration && m_figure != TaskFigure::Speed; }

    [[nodiscard]] Outlier worstOf(const StageFacts& stage) const {
        const Spread& spread = stage[m_figure];
        if (spread.count < 2 || spread.deviation <= 0)
            return {};
        const bool bySpeed = m_figure == TaskFigure::Speed;
        Outlier worst = judge(stage, bySpeed ? spread.smallest : spread.largest);
        const auto consider = [&](const Spread::Extreme& task) {
            const Outlier other = judge(stage, task);
            if (std::tie(other.result, other.distance) > std::tie(worst.result, worst.distance))
                worst = other;
        };
        if (m_limits.strict) {
            consider(bySpeed ? spread.largest : spread.smallest);
        } else if (bySpeed && stage[TaskFigure::Duration].largest.value * roundingSlack >= m_floor) {
            // The slowest reader may be under a floor that a faster one is past.
            const auto attempts = m_facts.attemptsOf(stage);
            for (std::size_t i = 0; i < attempts->tasks.size(); ++i) {
                const Task& task = attempts->tasks[i];
                const auto speed = figureOf(task, m_figure, m_facts.job.runtime);
                if (speed && task.outcome == TaskOutcome::Succeeded)
                    consider({*speed, static_cast<double>(*task.durationMs()), i});
            }
        }
        return worst;
    }

    [[nodiscard]] Outlier judge(const StageFacts& stage, const Spread::Extreme& task) const {
        const Spread& spread = stage[m_figure];
        const bool bySpeed = m_figure == TaskFigure::Speed;
        const double above = task.value - spread.mean;
        const double distance = m_limits.strict ? std::abs(above) : bySpeed ? -above : above;
        if (distance <= 0)
            return {};
        const double dueMs = bySpeed ? task.durationMs * task.value / spread.mean : stage[TaskFigure::Duration].mean;
        double lostMs = std::max(0.0, task.durationMs - dueMs);
        // A few small tasks pull the mean down, but a task can only win what it has beyond the usual one.
        if (isOfData() && task.value > 0)
            lostMs = std::min(lostMs, task.durationMs * std::max(0.0, 1 - spread.usual / task.value));
        // Spreading the data leaves the stage all its work, and that takes time on the slots that it has.
        const double neededMs =
            (stage.taskMs - (bySpeed ? lostMs : 0)) / static_cast<double>(std::max<std::int64_t>(1, stage.taskSlots));
        // A few fast tasks pull the mean speed up, too.
        const double winnableMs = bySpeed && spread.usual > 0
                                      ? std::min(lostMs, task.durationMs * std::max(0.0, 1 - task.value / spread.usual))
                                      : lostMs;
        Outlier outlier{.distance = distance,
                        .task = task,
                        .shorterMs = std::max(0.0, std::min(winnableMs, stage.durationMs() - neededMs)),
                        .stage = &stage};
        const double readBytes = task.value * task.durationMs / secondMs;
        const bool noise =
            bySpeed ? readBytes * roundingSlack < m_limits[speedFloorBytes] || lostMs * roundingSlack < m_floor
                    : distance * roundingSlack < m_floor;
        if (noise && !m_limits.strict)
            return outlier;
        const bool standsOut = m_limits.strict || bySpeed || spread.count > smallStageTasks
                                   ? distance * roundingSlack >= m_deviations * spread.deviation
                                   : task.value >= m_limits[smallStageFactor] * spread.usual;
        outlier.result = grade(standsOut, distance * roundingSlack >= m_distance, m_limits);
        return outlier;
    }

    void explain(Verdict& verdict, const Outlier& worst, std::span<const StageClock::EarlierEnd> flagged) const {
        const Stage& stage = worst.stage->stage;
        const Spread& spread = (*worst.stage)[m_figure];
        const auto attempts = m_facts.attemptsOf(*worst.stage);
        const Task& task = attempts->tasks.at(worst.task.attempt);
        const Unit unit = distanceLimit().unit;
        const bool larger = worst.task.value > spread.mean;
        Evidence& evidence = verdict.evidence;
        evidence = {.value = worst.task.value,
                    .limit = std::max(0.0, spread.mean + (larger ? m_distance : -m_distance)),
                    .unit = unit,
                    .stage = stage.id,
                    .stageAttempt = stage.attempt,
                    .task = task.id};
        if (!isFlagged(worst.result))
            return;
        evidence.host = labelOf(*attempts, task.host);
        evidence.more = {{"mean", spread.mean, unit},
                         {"deviation", spread.deviation, unit},
                         {"deviations", worst.distance / spread.deviation},
                         {"tasks", static_cast<double>(spread.count)}};
        for (const StageClock::EarlierEnd& end : flagged)
            if (end.byMs > 0)
                evidence.otherStages.push_back(m_facts.allStages[end.position].id);
        blameStage(evidence, stage);

        verdict.message = Message::sentences(
            {pattern()
                 .message(stageInWords(stage, m_facts.allStages))
                 .plain(task.id)
                 .number(worst.task.value, unit)
                 .count(spread.count - 1)
                 .number(spread.usual, unit),
             timeInWords(*worst.stage, task),
             flagged.size() > 1 ? Message::tr("%1 stages have such a task.").count(flagged.size()) : Message{}});
        verdict.impactMs = m_facts.impact(m_facts.clock.gainOfEarlierEnds(flagged));
        if (larger == (m_figure == TaskFigure::Speed))
            verdict.advice = Message::tr("Only strict mode counts a task on this side of the mean. It delays nothing.");
        else if (isOfData() && worst.task.value < 1.5 * spread.usual)
            verdict.advice =
                Message::tr("Most of the stage's tasks have nearly as much, so there is little to even out.");
        else
            remedyFor(*worst.stage, task, evidence.host).applyTo(verdict);
    }

    [[nodiscard]] Message pattern() const {
        switch (m_figure) {
        case TaskFigure::Duration: return Message::tr("In %1, task %2 took %3; the median of the other %4 is %5.");
        case TaskFigure::Input: return Message::tr("In %1, task %2 read %3; the median of the other %4 is %5.");
        case TaskFigure::Output: return Message::tr("In %1, task %2 wrote %3; the median of the other %4 is %5.");
        case TaskFigure::ShuffleRead:
            return Message::tr("In %1, task %2 fetched %3; the median of the other %4 is %5.");
        default: return Message::tr("In %1, task %2 processed %3; the median of the other %4 is %5.");
        }
    }

    [[nodiscard]] Message timeInWords(const StageFacts& stage, const Task& task) const {
        if (m_figure != TaskFigure::Duration && task.durationMs())
            return Message::tr("It took %1, and the stage %2.").millis(*task.durationMs()).millis(stage.durationMs());
        // A reducer that starts early idles until the last map ends.
        if (task.shuffleEndMs > task.startMs && task.endMs >= task.shuffleEndMs)
            return Message::tr("It ran for %1 after its shuffle ended.")
                .millis(*msBetween(task.shuffleEndMs, task.endMs));
        return {};
    }

    /// A slow task that had far more data is a case of skewed data.
    [[nodiscard]] advice::Remedy remedyFor(const StageFacts& stage, const Task& task, const std::string& host) const {
        const auto input = static_cast<double>(task.inputBytes.value_or(0));
        const auto shuffle = static_cast<double>(task.shuffleReadBytes.value_or(0));
        const bool hadMore = m_figure == TaskFigure::Duration && input + shuffle > 2 * stage[TaskFigure::Read].usual &&
                             input + shuffle > 1.5 * stage[TaskFigure::Read].mean;
        if (m_figure == TaskFigure::ShuffleRead || (hadMore && shuffle > input))
            return m_facts.adviser->splitHeavyKeys(stage.stage, {shuffle, stage[TaskFigure::ShuffleRead].usual});
        if (m_figure == TaskFigure::Input || hadMore)
            return m_facts.adviser->evenInput(stage.stage, {input, stage[TaskFigure::Input].usual});
        if (m_figure == TaskFigure::Output)
            return advice::Remedy(Message::tr("Spread the rows by a key with more values before this stage, and check "
                                              "for a join that multiplies them."));
        return remedyForSlowTask(stage, task, host);
    }

    [[nodiscard]] bool hadASlowTwin(const StageFacts& stage, const Task& task) const {
        const auto attempts = m_facts.attemptsOf(stage);
        return std::ranges::any_of(attempts->tasks, [&task](const Task& other) {
            return other.index == task.index && other.speculative != task.speculative && other.host != task.host &&
                   other.durationMs() > task.durationMs().value_or(0) / 2;
        });
    }

    [[nodiscard]] advice::Remedy remedyForSlowTask(const StageFacts& stage, const Task& task,
                                                   const std::string& host) const {
        const auto shareOf = [&task](Figure partMs) {
            return static_cast<double>(partMs.value_or(0)) /
                   std::max(1.0, static_cast<double>(task.durationMs().value_or(0)));
        };
        if (shareOf(task.gcMs) >= 0.5)
            return advice::Remedy(Message::tr("It spent %1 of its time collecting garbage.").share(shareOf(task.gcMs)))
                .add(m_facts.adviser->moreHeap(&stage.stage, 1.5));
        if (shareOf(task.fetchWaitMs) >= 0.5)
            return advice::Remedy(Message::tr("It spent %1 of its time waiting for shuffle data, so the executors "
                                              "that served it, or the network, were slow or lost.")
                                      .share(shareOf(task.fetchWaitMs)));
        if (shareOf(task.cpuMs) >= 0.7)
            return advice::Remedy(Message::tr("It read no more than the others but computed for %1 of its time, so "
                                              "some of its rows are costly: a key with many matches in a join, or "
                                              "very large values. Another host would be no faster.")
                                      .share(shareOf(task.cpuMs)));
        advice::Remedy remedy(Message::tr("The amount of data does not explain it."));
        if (task.cpuMs && !stage.stage.runsPython)
            remedy.say(Message::tr("It computed for only %1 of its time, and otherwise waited for storage or another "
                                   "system.")
                           .share(shareOf(task.cpuMs)));
        if (hadASlowTwin(stage, task))
            return remedy.say(
                Message::tr("A speculative copy was no faster, so the host is not at fault. Look at what "
                            "the code waits for in partition %1: a lock, a sleep, or a call to a service.")
                    .plain(task.index));
        if (!host.empty() && m_facts.hosts.size() > 1)
            remedy.say(Message::tr("It ran on %1.").name(NameKind::Host, host));
        return remedy.add(m_facts.adviser->rerunSlowTasks(stage.stage));
    }

    const JobFacts& m_facts;
    const Limits& m_limits;
    TaskFigure m_figure;
    double m_distance;
    double m_deviations;
    double m_floor;
};

template <TaskFigure figure> MaybeVerdict skewOf(const JobFacts& facts, const Limits& limits) {
    return SkewJudge(facts, limits, figure).verdict();
}

} // namespace

std::vector<JobCheck> skewChecks() {
    using enum Symptom;
    const std::vector dataLimits{skewDeviations, smallStageFactor, skewBytes, skewFloorBytes};
    constexpr Text impact = Text::tr("How much sooner the flagged stages would end with that task at the mean, but no "
                                     "sooner than their work allows on the job's cores, and only where no other stage "
                                     "still ran.");
    constexpr Symptoms ofUnevenData{SlowTask, Spill, GarbageCollection, IdleCores, FewTasks};
    constexpr Symptoms ofHeavyKeys{SlowTask, Spill, GarbageCollection, IdleCores, FewTasks, UnevenData};
    return {
        {{"skew-task-duration",
          Text::tr("Task duration skew"),
          Text::tr("Finds a task that took far longer than the mean of its stage. Warns past one limit and fails past "
                   "both."),
          Text::tr("If the task read more than the others, spread the data. If not, suspect its host."),
          impact,
          {skewDeviations, smallStageFactor, skewMs, skewFloorMs},
          {.shows = SlowTask,
           .explains = {SlowTask, IdleCores},
           .grouping = Grouping::Series,
           .evidence = EvidenceView::TaskDuration}},
         skewOf<TaskFigure::Duration>,
         true},
        {{"skew-input-data",
          Text::tr("Input data skew"),
          Text::tr("Finds a task that read far more input than the mean of its stage. Warns past one limit and fails "
                   "past both."),
          Text::tr("Use smaller splits, and files of even size in a format that can be split."),
          impact,
          dataLimits,
          {.shows = UnevenInput,
           .explains = {SlowTask, Spill, GarbageCollection, IdleCores, UnevenData},
           .grouping = Grouping::Series,
           .evidence = EvidenceView::TaskInput}},
         skewOf<TaskFigure::Input>,
         true},
        {{"skew-output-data",
          Text::tr("Output data skew"),
          Text::tr("Finds a task that wrote far more than the mean of its stage. Warns past one limit and fails past "
                   "both."),
          Text::tr("Spread the rows by a key with more values before writing them."),
          impact,
          dataLimits,
          {.shows = UnevenData,
           .explains = ofUnevenData,
           .grouping = Grouping::Series,
           .evidence = EvidenceView::TaskOutput}},
         skewOf<TaskFigure::Output>,
         true},
        {{"skew-shuffle-input",
          Text::tr("Shuffle input skew"),
          Text::tr("Finds a task that received far more shuffled data than the mean of its stage. Warns past one "
                   "limit and fails past both."),
          Text::tr("Find the frequent join or grouping key, often null or a default, and filter, salt or split it."),
          impact,
          dataLimits,
          {.explains = ofHeavyKeys, .grouping = Grouping::Series, .evidence = EvidenceView::TaskShuffleRead}},
         skewOf<TaskFigure::ShuffleRead>,
         true},
        {{"skew-processing-speed",
          Text::tr("Processing speed skew"),
          Text::tr("Finds a task that worked through its data far more slowly than the mean of its stage. Warns past "
                   "one limit and fails past both."),
          Text::tr("Check the task's host, and look for records that are costly to process."),
          Text::tr("How much sooner the flagged stages would end with that task at the mean speed, where no other "
                   "stage still ran."),
          {skewDeviations, skewSpeed, speedFloorBytes, speedFloorMs},
          {.shows = SlowTask, .grouping = Grouping::Series, .evidence = EvidenceView::TaskSpeed}},
         skewOf<TaskFigure::Speed>,
         true},
    };
}

} // namespace plumbline::jobchecks
