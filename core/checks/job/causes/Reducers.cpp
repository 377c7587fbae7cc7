#include "core/advice/ReducerAdvice.h"
#include "core/checks/job/causes/Causes.h"

#include <algorithm>

// The causes that only MapReduce's and Tez's counters show.

namespace plumbline::jobchecks {
namespace {

constexpr Limit heavyRowsFactor{"rows-factor", 2, Unit::Factor, Text::tr("Rows as a multiple of the others' median")};
constexpr Limit heavyRowsFloor{"floor-rows", 100'000, Unit::Count, Text::tr("Noise floor: rows")};
constexpr Limit fetchShare{"fetch-share", 0.5, Unit::Share, Text::tr("Share of task time in fetching")};
constexpr Limit fetchFloorMs{"floor-ms", 10 * secondMs, Unit::Millis, Text::tr("Noise floor: a task's fetching")};

bool hasHadoopShuffle(const JobFacts& facts) {
    return facts.job.runtime != Engine::Spark &&
           std::ranges::any_of(facts.allStages, [](const Stage& stage) { return !stage.parents.empty(); });
}

/// The stage that would win most, of those for which `gainOf` gives a gain.
template <class Gain> std::pair<const StageFacts*, double> costliestStage(const JobFacts& facts, Gain gainOf) {
    std::pair<const StageFacts*, double> worst{nullptr, 0};
    for (const StageFacts& stage : facts.stages)
        if (const double gainMs = isWholeBatchStage(stage) ? gainOf(stage) : 0; gainMs > worst.second)
            worst = {&stage, gainMs};
    return worst;
}

double gainOfSpreadKey(const JobFacts& facts, const StageFacts& stage, const Limits& limits) {
    const std::optional<ReduceKeys>& keys = stage.stage.reduceKeys;
    if (!keys || stage.succeeded < 2 || !keys->hasHeavyKey())
        return 0;
    const auto rows = static_cast<double>(keys->busiestRows);
    if (rows < limits[heavyRowsFloor] || rows < limits[heavyRowsFactor] * static_cast<double>(keys->usualRows))
        return 0;
    double tookMs = 0;
    const auto attempts = facts.attemptsOf(stage);
    for (const Task& task : attempts->tasks)
        if (task.index == keys->busiestTask && task.outcome == TaskOutcome::Succeeded)
            tookMs = realOrZero(task.durationMs());
    // Spreading the rows leaves the stage all its work.
    const double neededMs = stage.taskMs / static_cast<double>(std::max<std::int64_t>(1, stage.taskSlots));
    const StageClock::EarlierEnd end{
        stage.position, std::min(tookMs - stage[TaskFigure::Duration].mean, stage.durationMs() - neededMs)};
    return end.byMs > 0 ? facts.clock.gainOfEarlierEnds({&end, 1}) : 0;
}

MaybeVerdict heavyKey(const JobFacts& facts, const Limits& limits) {
    if (!hasHadoopShuffle(facts))
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (std::ranges::none_of(facts.allStages, [](const Stage& stage) { return stage.reduceKeys.has_value(); }))
        return unknown(Message::tr("No reducer that succeeded has the counter REDUCE_INPUT_GROUPS."));
    const auto [worst, gainMs] =
        costliestStage(facts, [&](const StageFacts& stage) { return gainOfSpreadKey(facts, stage, limits); });
    if (!worst)
        return passed(Message::tr("No reducer was held up by a key with far more rows than the rest."));
    const Stage& stage = worst->stage;
    const ReduceKeys keys = stage.reduceKeys.value_or(ReduceKeys{});
    Verdict verdict = gradedByGain(facts, limits, gainMs,
                                   Message::tr("In %1, task %2 got %3 rows; the median of the other %4 is %5.")
                                       .message(stageInWords(stage, facts.allStages))
                                       .plain(keys.busiestTask)
                                       .count(keys.busiestRows)
                                       .count(worst->succeeded - 1)
                                       .count(keys.usualRows));
    verdict.evidence = {
        .value = static_cast<double>(keys.busiestRows),
        .limit = std::max(limits[heavyRowsFloor], limits[heavyRowsFactor] * static_cast<double>(keys.usualRows)),
        .task = keys.busiestTask,
        .more = {{"keys", static_cast<double>(keys.busiestKeys)}, {"usual_keys", static_cast<double>(keys.usualKeys)}}};
    blameStages(verdict.evidence, facts, {worst});
    if (isFlagged(verdict.result))
        facts.adviser->splitHeavyKeys(stage, {}).applyTo(verdict);
    return verdict;
}

/// Of the time in which the stage's tasks had all their input to work on.
double fetchShareOf(const JobFacts& facts, const StageFacts& stage) {
    Figure inputsEndMs;
    for (const Stage& other : facts.allStages)
        if (std::ranges::find(stage.stage.parents, other.id) != stage.stage.parents.end())
            inputsEndMs = std::max(inputsEndMs, other.endMs);
    double workMs = 0;
    const auto attempts = facts.attemptsOf(stage);
    for (const Task& task : attempts->tasks)
        if (task.outcome == TaskOutcome::Succeeded)
            workMs += realOrZero(msBetween(std::max(task.startMs, inputsEndMs), task.endMs));
    return workMs > 0 ? std::min(1.0, realOrZero(stage.stage.totals.fetchWaitMs) / workMs) : 0;
}

double gainOfLighterShuffle(const JobFacts& facts, const StageFacts& stage, const Limits& limits) {
    const double fetchMs = realOrZero(stage.stage.totals.fetchWaitMs);
    if (fetchMs <= 0 || fetchMs < limits[fetchFloorMs] * static_cast<double>(stage.succeeded))
        return 0;
    // The shuffle's timers also run while a task merges, and that is work.
    const Totals& totals = stage.stage.totals;
    if (!totals.cpuMs || realOrZero(totals.cpuMs) > stage.taskMs - fetchMs / 2)
        return 0;
    const double share = fetchShareOf(facts, stage);
    // When one task fetches most of it, the trouble is skew.
    const Spread& fetched = stage[TaskFigure::ShuffleRead];
    if (share < limits[fetchShare] || (fetched.count > 1 && fetched.largest.value > 3 * fetched.usual))
        return 0;
    return gainOfShorterStages(facts, {&stage}, 1) * share / 2;
}

MaybeVerdict shuffleBound(const JobFacts& facts, const Limits& limits) {
    if (!hasHadoopShuffle(facts))
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (!facts.job.totals.fetchWaitMs || !facts.job.totals.cpuMs)
        return unknown(Message::tr("The log lacks the time that tasks spent in the shuffle, or on the CPU."));
    const auto [worst, gainMs] =
        costliestStage(facts, [&](const StageFacts& stage) { return gainOfLighterShuffle(facts, stage, limits); });
    if (!worst)
        return passed(Message::tr("No stage spent long, and most of its time, fetching its input."));
    const Stage& stage = worst->stage;
    const double share = fetchShareOf(facts, *worst);
    const double fetchMs = realOrZero(stage.totals.fetchWaitMs);
    const double bytes = realOrZero(stage.totals.shuffleReadBytes);
    Verdict verdict = gradedByGain(
        facts, limits, gainMs,
        Message::tr("Once its input was ready, %1 spent %2 of its time fetching it: %3, at %4 for each task.")
            .message(stageInWords(stage, facts.allStages))
            .share(share)
            .bytes(bytes)
            .number(bytes / fetchMs * secondMs, Unit::BytesPerSecond));
    verdict.evidence = {.value = share,
                        .limit = limits[fetchShare],
                        .unit = Unit::Share,
                        .more = {{"fetch_ms", fetchMs, Unit::Millis}, {"shuffle_bytes", bytes, Unit::Bytes}}};
    blameStages(verdict.evidence, facts, {worst});
    if (isFlagged(verdict.result))
        advice::lightenShuffle(facts.job, facts.allStages, stage).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck heavyKeyCheck() {
    using enum Symptom;
    return {
        {"heavy-key",
         Text::tr("Heavy key"),
         Text::tr("MapReduce and Tez only. Finds a reducer that got far more rows than the others from no more keys, "
                  "which more reducers would not fix."),
         Text::tr("Find the frequent join or grouping key, often null or a default, and filter, salt or split it."),
         Text::tr("How much sooner the stage would end with that task at the mean, where no other stage still ran."),
         cause::limitsWith({heavyRowsFactor, heavyRowsFloor}),
         {.shows = UnevenData,
          .explains = {SlowTask, UnevenData, Spill, GarbageCollection, FewTasks},
          .grouping = Grouping::Series,
          .evidence = EvidenceView::TaskDuration}},
        heavyKey};
}

JobCheck shuffleBoundCheck() {
    return {{"shuffle-bound",
             Text::tr("Bound by the shuffle"),
             Text::tr("MapReduce and Tez only. Finds a stage whose tasks spent most of their time fetching input that "
                      "was ready. Waiting for earlier stages does not count."),
             Text::tr("Send less through the shuffle: compress it, and filter or aggregate before it."),
             Text::tr("Half of the fetching, as a share of the stage's wall time."),
             cause::limitsWith({fetchShare, fetchFloorMs}),
             {.shows = Symptom::SlowOperator, .grouping = Grouping::Series, .evidence = EvidenceView::TaskShuffleRead}},
            shuffleBound};
}

} // namespace plumbline::jobchecks
