#include "core/advice/RunSettings.h"
#include "core/advice/SparkAdviser.h"
#include "core/base/Strings.h"
#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <cmath>

namespace plumbline::jobchecks {
namespace {

constexpr Limit busyCoreShare{"busy-share", 0.5, Unit::Share, Text::tr("Share of the cores that were busy")};

enum class FewTasksReason : std::uint8_t { SinglePartition, Coalesce, WholeFiles, EmptySplits, Source, Partitions };

struct NarrowStage {
    const StageFacts* facts = nullptr;
    FewTasksReason reason = FewTasksReason::Partitions;
    const StageOperator* node = nullptr;
    double tasks = 0; ///< that had work
    double cores = 0;
    double busyCores = 0; ///< on average, with the tasks of other stages
    double wanted = 0;
    double savedMs = 0;
};

/// How many tasks ran at each time, taking each stage's to be spread evenly over it.
class RunningTasks {
public:
    explicit RunningTasks(const JobFacts& facts) {
        for (const StageFacts& stage : facts.stages) {
            if (stage.durationMs() > 0) {
                m_steps[realOrZero(stage.stage.startMs)].tasks += stage.taskMs / stage.durationMs();
                m_steps[realOrZero(stage.stage.endMs)].tasks -= stage.taskMs / stage.durationMs();
            }
        }
        Step last;
        double lastMs = 0;
        for (auto& [timeMs, step] : m_steps) {
            step = last = {last.tasks + step.tasks, last.taskMsBefore + last.tasks * (timeMs - lastMs)};
            lastMs = timeMs;
        }
    }

    /// The stage must have a duration.
    [[nodiscard]] double besideStage(const StageFacts& stage) const {
        const double taskMs = m_steps.at(realOrZero(stage.stage.endMs)).taskMsBefore -
                              m_steps.at(realOrZero(stage.stage.startMs)).taskMsBefore;
        return std::max(0.0, taskMs - stage.taskMs) / stage.durationMs();
    }

private:
    struct Step {
        double tasks = 0;
        double taskMsBefore = 0;
    };
    std::map<double, Step> m_steps;
};

/// The tasks that could have run at once.
double coresFor(const JobFacts& facts, const StageFacts& stage) {
    const double peakCores = realOrZero(facts.job.detail.resources.peakCores);
    // A YARN queue gives containers on demand, and any real one has room for a few.
    constexpr double fewestContainers = 4;
    if (facts.job.runtime != Engine::Spark)
        return std::max(peakCores, fewestContainers);
    const advice::SparkSettings settings = advice::SparkAdviser(facts.job, facts.allStages).settings();
    const double taskCpus = std::max(1.0, realOrZero(settings.count("spark.task.cpus")));
    // Dynamic allocation gives executors back just because the tasks are few.
    return std::max(static_cast<double>(stage.taskSlots), settings.dynamicAllocation() ? peakCores / taskCpus : 0);
}

/// The most tasks that the stage's data is worth. A short task with little data is mostly a JVM warming up.
double usefulTasksOf(const JobFacts& facts, const StageFacts& stage, double tasks) {
    const double bytes = bytesReadBy(stage.stage);
    const double longestMs = stage[TaskFigure::Duration].largest.value;
    if (facts.job.runtime != Engine::Spark)
        return longestMs >= minuteMs ? bytes / (256.0 * megabyte) : 0;
    double rows = rowsReadBy(stage.stage);
    for (const StageOperator& node : stage.stage.operators)
        rows = std::max(rows, node.feedsStage ? 0 : realOrZero(node.rows));
    constexpr double manyRows = 100'000;
    constexpr double fewestRows = 50;
    const bool hasMuchData = rows >= manyRows * tasks || (bytes >= 16.0 * megabyte * tasks && rows != tasks);
    return hasMuchData || longestMs >= 30.0 * secondMs ? std::max(rows / fewestRows, bytes / (4.0 * megabyte)) : 0;
}

/// Each task writes a file, and very many small ones would slow their readers down.
double worthwhileFiles(double writtenBytes) {
    return static_cast<double>(advice::roundedUp(writtenBytes / (64.0 * megabyte)));
}

/// A split that holds the start of no row group reads nothing. Without such splits this is all the tasks.
double tasksWithRows(const JobFacts& facts, const StageFacts& stage) {
    const StageOperator* scan = operatorIn(stage.stage, OperatorKind::Scan);
    if (!scan || scan->files.value_or(0) <= 0 || stage.stage.totals.shuffleReadBytes > 0 ||
        stage.stage.totals.inputRows <= 0)
        return static_cast<double>(stage.succeeded);
    const auto attempts = facts.attemptsOf(stage);
    return static_cast<double>(std::ranges::count_if(attempts->tasks, [](const Task& task) {
        return task.outcome == TaskOutcome::Succeeded && task.inputRows > 0;
    }));
}

void findReason(NarrowStage& narrow) {
    const Stage& stage = narrow.facts->stage;
    const auto single = std::ranges::find_if(stage.operators, [](const StageOperator& node) {
        return node.feedsStage && node.distribution == Distribution::Single;
    });
    const bool readsShuffle = stage.totals.shuffleReadBytes > 0;
    const StageOperator* scan = readsShuffle ? nullptr : operatorIn(stage, OperatorKind::Scan);
    const bool rddReadsFiles = !readsShuffle && !stage.rdds.empty() && !stage.rdds.front().location.empty();
    const bool rddCoalesces = std::ranges::find(stage.rdds, "coalesce", &StageRdd::operation) != stage.rdds.end();
    const auto found = [&narrow](FewTasksReason reason, const StageOperator* node) {
        narrow.reason = reason;
        narrow.node = node;
    };
    // Spark SQL cuts a file that it can split into a part for each core, of 4 MB at least.
    constexpr double splitBytes = 8.0 * megabyte;
    if (single != stage.operators.end() && narrow.tasks == 1)
        found(FewTasksReason::SinglePartition, operatorIn(stage, OperatorKind::Window));
    else if (operatorIn(stage, OperatorKind::Coalesce) || rddCoalesces)
        found(FewTasksReason::Coalesce, operatorIn(stage, OperatorKind::Coalesce));
    else if (narrow.tasks < static_cast<double>(narrow.facts->succeeded))
        found(FewTasksReason::EmptySplits, scan);
    else if (scan && realOrZero(scan->files) == narrow.tasks && realOrZero(scan->fileBytes) > splitBytes * narrow.tasks)
        found(FewTasksReason::WholeFiles, scan);
    else if (rddReadsFiles && containsAny(stage.rdds.front().location, {".gz", ".zst", ".zip"}))
        found(FewTasksReason::WholeFiles, nullptr);
    else if (scan && !scan->files && stage.totals.inputBytes <= 0)
        found(FewTasksReason::Source, scan);
}

std::optional<NarrowStage> asNarrow(const JobFacts& facts, const StageFacts& stage, const RunningTasks& running,
                                    const Limits& limits) {
    const Stage& ran = stage.stage;
    // A limit reads one partition first, and more only if it must.
    const bool triesFewFirst = ran.totals.shuffleReadBytes <= 0 && ran.totals.shuffleWriteBytes <= 0 &&
                               (operatorIn(ran, OperatorKind::Limit) ||
                                containsAny(methodOf(ran), {"take", "first", "head", "show", "isEmpty", "runJob"}));
    const Spread& durations = stage[TaskFigure::Duration];
    // Tasks shorter than this are not worth cutting further.
    const double shortestMs = facts.job.runtime == Engine::Spark ? 0.5 * secondMs : 30.0 * secondMs;
    if (!isWholeBatchStage(stage) || (ran.purpose != StagePurpose::Work && ran.purpose != StagePurpose::Broadcast) ||
        triesFewFirst || stage.durationMs() <= shortestMs)
        return std::nullopt;
    NarrowStage narrow{.facts = &stage, .tasks = static_cast<double>(stage.succeeded), .cores = coresFor(facts, stage)};
    const double mostBusy = limits[busyCoreShare] * narrow.cores;
    if (stage.taskMs / stage.durationMs() > narrow.cores)
        return std::nullopt;
    narrow.tasks = tasksWithRows(facts, stage);
    // One task far longer than the rest is skew, which more tasks do not mend.
    const bool isSkewed =
        narrow.tasks > 1 && durations.largest.value > 3 * (stage.taskMs - durations.largest.value) / (narrow.tasks - 1);
    const double others = running.besideStage(stage);
    narrow.busyCores = narrow.tasks + others;
    narrow.wanted = std::floor(std::min(2 * narrow.cores, usefulTasksOf(facts, stage, narrow.tasks)));
    if (const double writtenBytes = realOrZero(ran.totals.outputBytes); writtenBytes > 0)
        narrow.wanted =
            std::min(narrow.wanted, std::max(worthwhileFiles(writtenBytes), std::min(narrow.cores, 8 * narrow.tasks)));
    if (narrow.tasks < 1 || std::floor(narrow.busyCores) > mostBusy || isSkewed || narrow.wanted < 2 * narrow.tasks)
        return std::nullopt;
    // Every task would have to start up again, so only running time can be shared out.
    const double runShare =
        std::min(1.0, realOrZero(ran.totals.runMs.value_or(ran.totals.taskMs.value_or(0))) / stage.taskMs);
    const double longestMs = std::min(durations.largest.value * runShare, facts.clock.wallMs(stage.position));
    const double spread = std::min(narrow.cores / narrow.busyCores, narrow.wanted / narrow.tasks);
    narrow.savedMs = std::max(0.0, longestMs - std::max(shortestMs, longestMs / spread));
    findReason(narrow);
    return narrow;
}

Message reasonInWords(const NarrowStage& narrow) {
    const Stage& stage = narrow.facts->stage;
    switch (narrow.reason) {
    case FewTasksReason::SinglePartition:
        return (narrow.node ? Message::tr("A window with no PARTITION BY brings all %1 rows to that task.")
                            : Message::tr("The query gathers all %1 rows in one partition."))
            .count(rowsReadBy(stage));
    case FewTasksReason::Coalesce:
        return Message::tr("A coalesce() call narrows everything before it in the stage to that many tasks.");
    case FewTasksReason::WholeFiles:
        return Message::tr("Each task read one whole file of about %1, which Spark could not split.")
            .bytes((narrow.node ? realOrZero(narrow.node->fileBytes) : bytesReadBy(stage)) / narrow.tasks);
    case FewTasksReason::EmptySplits:
        return Message::tr("Its other tasks (%1) read no rows, as a row group or stripe cannot be split.")
            .count(static_cast<double>(narrow.facts->succeeded) - narrow.tasks);
    case FewTasksReason::Source:
        return Message::tr("The source gave its %1 rows in no more partitions than that.").count(rowsReadBy(stage));
    case FewTasksReason::Partitions: break;
    }
    return {};
}

Message narrownessInWords(const JobFacts& facts, const NarrowStage& narrow, std::size_t alike) {
    const Stage& stage = narrow.facts->stage;
    const Message place = stageInWords(stage, facts.allStages, narrow.node);
    const double durationMs = narrow.facts->durationMs();
    const double peakCores = realOrZero(facts.job.detail.resources.peakCores);
    Message room = Message::tr("The job had room for %1 at once.").count(narrow.cores);
    if (facts.job.runtime != Engine::Spark)
        room = Message::sentences({Message::tr("That is %1 for a task.").bytes(bytesReadBy(stage) / narrow.tasks),
                                   peakCores >= narrow.cores
                                       ? Message::tr("Elsewhere in the job, %1 ran at once.").count(peakCores)
                                       : Message{}});
    return Message::sentences(
        {narrow.tasks == 1 ? Message::tr("One task did all the work of %1, for %2.").message(place).millis(durationMs)
                           : Message::tr("Only %1 tasks did the work of %2, for %3.")
                                 .count(narrow.tasks)
                                 .message(place)
                                 .millis(durationMs),
         std::move(room), reasonInWords(narrow), moreLikeIt(alike)});
}

advice::Remedy remedyForCoalesce(const NarrowStage& narrow) {
    const Totals& totals = narrow.facts->stage.totals;
    const double rowsOut = realOrZero(totals.writtenRows) + realOrZero(totals.outputRecords);
    if (rowsOut > rowsReadBy(narrow.facts->stage) / 2)
        return advice::Remedy(Message::tr("Drop the coalesce(), or pass it %1. If the output must be that few files, "
                                          "repartition() at least lets the steps before the write use every core.")
                                  .count(narrow.wanted));
    return advice::Remedy(Message::tr("Call repartition() in place of coalesce(). The work before it then uses every "
                                      "core, and only its result is brought together, in no particular order."))
        .write(Message::verbatim(".repartition(%1)").plain(narrow.tasks));
}

advice::Remedy remedyForFewTasks(const JobFacts& facts, const NarrowStage& narrow) {
    using advice::Remedy;
    switch (narrow.reason) {
    case FewTasksReason::SinglePartition:
        return Remedy(
            narrow.node ? Message::tr("Give the window a PARTITION BY. For a total over all rows, compute it once with "
                                      "an aggregate and cross join that one row. For unique numbers, use "
                                      "monotonically_increasing_id() or zipWithIndex().")
                        : Message::tr("Drop the repartition(1), the large LIMIT or the aggregate over all rows that "
                                      "gathers them, or move it after the costly steps."));
    case FewTasksReason::Coalesce: return remedyForCoalesce(narrow);
    case FewTasksReason::WholeFiles:
        return Remedy(Message::tr("Have the input written as %1 files or more, or in a form that can be split, such as "
                                  "Parquet or bzip2. Gzip and multi-line JSON or CSV are always read whole.")
                          .count(narrow.wanted));
    case FewTasksReason::EmptySplits:
        return Remedy(Message::tr("Write the input as %1 files or more, or with smaller row groups. Until then, call "
                                  "repartition(%2) straight after the read.")
                          .count(narrow.wanted)
                          .plain(narrow.wanted));
    case FewTasksReason::Source:
        return Remedy(Message::tr("Have the source read in parallel. For JDBC, set partitionColumn, lowerBound, "
                                  "upperBound and numPartitions, to no more connections than the database can take."));
    case FewTasksReason::Partitions: break;
    }
    Remedy remedy = facts.adviser->moreTasks(narrow.facts->stage, wholeOf(narrow.wanted));
    if (narrow.facts->stage.totals.outputBytes > 0)
        remedy.say((narrow.tasks == 1
                        ? Message::tr("The output is then %1 files in place of one. If its reader needs a "
                                      "single file, join them afterwards.")
                        : Message::tr("The output is then in more, smaller files."))
                       .count(narrow.wanted));
    return remedy;
}

MaybeVerdict tooFewTasks(const JobFacts& facts, const Limits& limits) {
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (facts.job.runtime == Engine::Spark && !facts.job.detail.resources.peakCores)
        return unknown(Message::tr("The log does not say how many cores the executors had."));
    const RunningTasks running(facts);
    std::map<std::pair<FewTasksReason, std::string_view>, std::vector<NarrowStage>> alike;
    for (const StageFacts& stage : facts.stages)
        if (const auto narrow = asNarrow(facts, stage, running, limits); narrow && narrow->savedMs > 0)
            alike[{narrow->reason, stage.stage.signature}].push_back(*narrow);
    if (alike.empty())
        return passed(Message::tr("No long stage left half of the cores idle for want of tasks."));

    std::vector<NarrowStage>& worst = std::ranges::max_element(alike, {}, [](const auto& entry) {
                                          double savedMs = 0;
                                          for (const NarrowStage& narrow : entry.second)
                                              savedMs += narrow.savedMs;
                                          return savedMs;
                                      })->second;
    std::ranges::stable_sort(worst, std::greater{}, &NarrowStage::savedMs);
    std::vector<StageClock::EarlierEnd> ends;
    StageList stages;
    for (const NarrowStage& narrow : worst) {
        ends.push_back({narrow.facts->position, narrow.savedMs});
        stages.push_back(narrow.facts);
    }
    const NarrowStage& first = worst.front();
    Verdict verdict =
        gradedByGain(facts, limits, facts.clock.gainOfEarlierEnds(ends), narrownessInWords(facts, first, worst.size()));
    verdict.evidence = {.value = first.busyCores / first.cores,
                        .limit = limits[busyCoreShare],
                        .unit = Unit::Share,
                        .more = {{"tasks", first.tasks}, {"cores", first.cores}}};
    blameStages(verdict.evidence, facts, stages, first.node);
    if (isFlagged(verdict.result))
        remedyForFewTasks(facts, first).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck tooFewTasksCheck() {
    using enum Symptom;
    return {{"too-few-tasks",
             Text::tr("Too few tasks"),
             Text::tr("Finds a long stage with data enough to share out, which kept few of the cores busy because it "
                      "had too few tasks: a single partition, a coalesce(), or files that cannot be split."),
             Text::tr("Give the stage at least a task for each core."),
             Text::tr("The tasks' running time less what it would be on all the cores, where no other stage hides it."),
             cause::limitsWith({busyCoreShare}),
             {.shows = FewTasks,
              .explains = {Spill, GarbageCollection, SlowTask, UnevenData, UnevenInput, IdleCores},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::Timeline}},
            tooFewTasks};
}

} // namespace plumbline::jobchecks
