#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plumbline::jobchecks {
namespace {

constexpr Limit manyTasks{"tasks", 200, Unit::Count, Text::tr("Tasks in a stage")};
constexpr Limit fixedCostShare{"overhead-share", 0.5, Unit::Share, Text::tr("Share of task time that is overhead")};

struct CrowdedStage {
    const StageFacts* facts = nullptr;
    double emptyTasks = 0;
    double fixedShare = 0; ///< of its task time, which tasks take however little they have to do
    double wanted = 0;
    double gainMs = 0;
};

/// The mean without the largest few, which are those that started an executor or met a pause.
double meanWithoutLargest(std::vector<double> values, std::size_t leftOut) {
    const std::size_t kept = values.size() - std::min(leftOut, values.size() / 10);
    const auto end = values.begin() + static_cast<std::ptrdiff_t>(kept);
    std::ranges::nth_element(values, end);
    return kept == 0 ? 0 : std::accumulate(values.begin(), end, 0.0) / static_cast<double>(kept);
}

/// What a Spark task takes with nothing to do: as the empty ones show it, or else the time round its run.
double fixedMsOfSparkTask(const JobFacts& facts, const StageFacts& stage, double& emptyTasks) {
    // Where no task reads anything, as after parallelize(), that says nothing of their work.
    const bool countsRows = rowsReadBy(stage.stage) > 0;
    std::vector<double> overheads;
    std::vector<double> empties;
    const auto attempts = facts.attemptsOf(stage);
    for (const Task& task : attempts->tasks) {
        if (task.outcome != TaskOutcome::Succeeded || !task.durationMs() || !task.runMs)
            continue;
        // Sending a large result is work too.
        overheads.push_back(
            task.resultBytes > megabyte ? 0 : std::max(0.0, realOrZero(task.durationMs()) - realOrZero(task.runMs)));
        if (countsRows && task.inputRows <= 0 && task.shuffleReadRows <= 0 && task.shuffleReadBytes <= 0)
            empties.push_back(realOrZero(task.durationMs()));
    }
    emptyTasks = static_cast<double>(empties.size());
    const auto firstWave = static_cast<std::size_t>(std::max<std::int64_t>(1, stage.taskSlots));
    const double overheadMs = meanWithoutLargest(std::move(overheads), firstWave);
    constexpr std::size_t fewestEmpties = 10;
    if (empties.size() >= fewestEmpties)
        return std::max(overheadMs, meanWithoutLargest(std::move(empties), firstWave));
    // A task that handles a few hundred rows in an instant is all start-up, inside its run as well.
    constexpr double fewRows = 1000;
    constexpr double instantMs = 50;
    const Spread& durations = stage[TaskFigure::Duration];
    const bool isTiny = countsRows && rowsReadBy(stage.stage) <= fewRows * static_cast<double>(stage.succeeded) &&
                        durations.usual <= instantMs;
    return std::max(overheadMs, isTiny ? 0.8 * durations.usual : 0);
}

/// Hadoop does not time a task's start. The quickest attempt bounds it, as does what a JVM or a reused container takes.
double fixedMsOfHadoopTask(const JobFacts& facts, const StageFacts& stage) {
    const double startUpMs = facts.job.runtime == Engine::MapReduce ? 10.0 * secondMs : 1.0 * secondMs;
    return bytesReadBy(stage.stage) > 0 ? std::min(stage[TaskFigure::Duration].smallest.value, startUpMs) : 0;
}

std::optional<CrowdedStage> asCrowded(const JobFacts& facts, const StageFacts& stage, const Limits& limits) {
    const auto tasks = static_cast<double>(stage.succeeded);
    const StageOperator* scan = operatorIn(stage.stage, OperatorKind::Scan);
    // A scan's tasks follow from its files, which the check of small files judges.
    if (!isWholeBatchStage(stage) || tasks < limits[manyTasks] || stage.taskMs <= 0 ||
        stage.stage.purpose != StagePurpose::Work || (scan && scan->files > 0))
        return std::nullopt;
    const bool isSpark = facts.job.runtime == Engine::Spark;
    const double fittingBytes = isSpark ? 64.0 * megabyte : 128.0 * megabyte;
    const double bytes = std::max(bytesReadBy(stage.stage), realOrZero(stage.stage.totals.shuffleWriteBytes));
    CrowdedStage crowded{.facts = &stage};
    crowded.wanted =
        std::max({1.0, (isSpark ? 2 : 1) * static_cast<double>(stage.taskSlots), std::ceil(bytes / fittingBytes)});
    constexpr double leastReduction = 4;
    if (tasks < leastReduction * crowded.wanted)
        return std::nullopt;
    const double fixedMs =
        isSpark ? fixedMsOfSparkTask(facts, stage, crowded.emptyTasks) : fixedMsOfHadoopTask(facts, stage);
    crowded.fixedShare = std::min(1.0, fixedMs * tasks / stage.taskMs);
    if (crowded.fixedShare < limits[fixedCostShare])
        return std::nullopt;
    crowded.gainMs = std::min(facts.clock.gainOfLessWork(stage.position, fixedMs * (tasks - crowded.wanted)),
                              stage.durationMs() - stage[TaskFigure::Duration].largest.value);
    return crowded;
}

advice::Remedy remedyForManyTasks(const JobFacts& facts, const CrowdedStage& crowded) {
    const Stage& stage = crowded.facts->stage;
    const std::int64_t wanted = wholeOf(crowded.wanted);
    if (stage.totals.shuffleReadBytes > 0)
        return facts.adviser->fewerTasks(stage, wanted);
    if (operatorIn(stage, OperatorKind::CacheScan) || std::ranges::any_of(stage.rdds, &StageRdd::cached))
        return advice::Remedy(Message::tr("Cached data keeps the partitions that it was cached with. Call coalesce() "
                                          "before caching it."))
            .write(Message::verbatim(".coalesce(%1).cache()").plain(wanted));
    if (!stage.rdds.empty() && !stage.rdds.front().location.empty())
        return advice::Remedy(Message::tr("An RDD has a task for each file at least. Merge the input into fewer "
                                          "files, or read it as a DataFrame, which packs small files together."));
    return facts.adviser->fewerTasks(stage, wanted);
}

Message crowdingInWords(const JobFacts& facts, const CrowdedStage& crowded, std::size_t alike) {
    const Stage& stage = crowded.facts->stage;
    const Message place = stageInWords(stage, facts.allStages);
    const std::size_t tasks = crowded.facts->succeeded;
    Message opening = Message::tr("There are %1 tasks in %2.").count(tasks).message(place);
    if (rowsReadBy(stage) > 0)
        opening = Message::tr("There are %1 tasks for only %2 rows (%3) in %4.")
                      .count(tasks)
                      .count(rowsReadBy(stage))
                      .bytes(bytesReadBy(stage))
                      .message(place);
    else if (bytesReadBy(stage) > 0)
        opening =
            Message::tr("There are %1 tasks for only %2 in %3.").count(tasks).bytes(bytesReadBy(stage)).message(place);
    return Message::sentences(
        {opening,
         crowded.emptyTasks > 1 ? Message::tr("%1 of them read nothing.").count(crowded.emptyTasks) : Message{},
         Message::tr("Starting and ending tasks takes %1 of their time.").share(crowded.fixedShare),
         moreLikeIt(alike)});
}

MaybeVerdict tooManyTasks(const JobFacts& facts, const Limits& limits) {
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (facts.job.runtime == Engine::Spark && !facts.job.totals.runMs)
        return unknown(Message::tr("The log lacks the tasks' metrics."));
    // Stages with as many tasks as each other, from the same kind of input, mostly have one setting to thank.
    struct Group {
        double gainMs = 0;
        std::vector<CrowdedStage> stages;
    };
    std::map<std::pair<bool, std::size_t>, Group> groups;
    for (const StageFacts& stage : facts.stages) {
        if (const auto crowded = asCrowded(facts, stage, limits); crowded && crowded->gainMs > 0) {
            Group& group = groups[{stage.stage.totals.shuffleReadBytes > 0, stage.succeeded}];
            group.gainMs += crowded->gainMs;
            group.stages.push_back(*crowded);
        }
    }
    if (groups.empty())
        return passed(Message::tr("No stage has hundreds of tasks that are mostly overhead."));

    Group& worst = std::ranges::max_element(groups, {}, [](const auto& entry) { return entry.second.gainMs; })->second;
    std::ranges::stable_sort(worst.stages, std::greater{}, &CrowdedStage::gainMs);
    const CrowdedStage& first = worst.stages.front();
    Verdict verdict = gradedByGain(facts, limits, worst.gainMs, crowdingInWords(facts, first, worst.stages.size()));
    verdict.evidence = {
        .value = first.fixedShare,
        .limit = limits[fixedCostShare],
        .unit = Unit::Share,
        .more = {{"tasks", static_cast<double>(first.facts->succeeded)}, {"empty_tasks", first.emptyTasks}}};
    StageList stages(worst.stages.size());
    std::ranges::transform(worst.stages, stages.begin(), &CrowdedStage::facts);
    blameStages(verdict.evidence, facts, stages);
    if (isFlagged(verdict.result))
        remedyForManyTasks(facts, first).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck tooManyTasksCheck() {
    using enum Symptom;
    return {{"too-many-tasks",
             Text::tr("Too many tasks"),
             Text::tr("Finds stages of hundreds of tasks that are mostly empty, or spend most of their time starting "
                      "and ending."),
             Text::tr("Use as many partitions as the data needs, or let adaptive execution merge them."),
             Text::tr("What the surplus tasks take with nothing to do, as a share of their stages' wall time."),
             cause::limitsWith({manyTasks, fixedCostShare}),
             {.shows = ManyTasks,
              .explains = {TaskWait, SlowTask, UnevenData, UnevenInput},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::TaskDuration}},
            tooManyTasks};
}

} // namespace plumbline::jobchecks
