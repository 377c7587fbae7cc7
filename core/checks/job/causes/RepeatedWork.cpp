#include "core/base/Strings.h"
#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <set>

namespace plumbline::jobchecks {
namespace {

constexpr Limit repeatCount{"times", 2, Unit::Count, Text::tr("Times computed")};

/// Reading a cache back and filling it are not free. The more rows it holds, the less it saves.
constexpr double savedBySmallCache = 0.9;
constexpr double savedByLargeCache = 0.5;

struct Repetition {
    enum class Of : std::uint8_t { Subplan, Input, Rdd };
    Of of = Of::Subplan;
    StageList stages;  ///< the first, which has to run, and then its repeats
    StageList related; ///< repeats of other stages that the same cache would save
    double gainMs = 0;
    const StageRdd* rdd = nullptr;
};

template <class Key> using StageGroups = std::map<Key, StageList>;

/// Whether a table that the stage reads may have changed in the run, so that reading it again was needed.
bool readsWrittenTable(const Job& job, const Stage& stage) {
    return std::ranges::any_of(stage.operators, [&job](const StageOperator& node) {
        return node.kind == OperatorKind::Scan &&
               std::ranges::count_if(job.detail.tables, [&node](const TableAccess& access) {
                   return access.written &&
                          (node.table.empty() ? !node.location.empty() && access.location == node.location
                                              : access.table == node.table);
               }) > 0;
    });
}

bool couldBeCached(const JobFacts& facts, const StageFacts& stage) {
    const Stage& ran = stage.stage;
    return isWholeBatchStage(stage) && (ran.purpose == StagePurpose::Work || ran.purpose == StagePurpose::Broadcast) &&
           !readsWrittenTable(facts.job, ran);
}

/// The cheapest stages bound the work that all have in common. Keeps the stages that make the most of it.
double keepCommonWork(const JobFacts& facts, StageList& stages, std::size_t fewest) {
    const auto wallMs = [&facts](const StageFacts* stage) { return facts.clock.wallMs(stage->position); };
    std::ranges::stable_sort(stages, std::greater{}, wallMs);
    std::size_t best = 0;
    double commonMs = 0;
    for (std::size_t count = std::max<std::size_t>(2, fewest); count <= stages.size(); ++count) {
        if (const double ms = static_cast<double>(count - 1) * wallMs(stages[count - 1]); ms > commonMs) {
            commonMs = ms;
            best = count;
        }
    }
    stages.resize(best);
    std::ranges::sort(stages, {}, &StageFacts::position);
    return commonMs;
}

double savedShareOf(const Stage& stage) {
    const double rowsOut = realOrZero(stage.totals.outputRecords) + realOrZero(stage.totals.writtenRows);
    return rowsOut > rowsReadBy(stage) / 2 && rowsOut > 100'000 ? savedByLargeCache : savedBySmallCache;
}

/// Stages that compute the same subplan from as many rows. Those of the same queries belong to one DataFrame.
void findRepeatedSubplans(const JobFacts& facts, std::size_t fewest, std::vector<Repetition>& found) {
    StageGroups<std::pair<std::uint64_t, double>> equal;
    for (const StageFacts& stage : facts.stages)
        if (stage.stage.planSignature != 0 && !operatorIn(stage.stage, OperatorKind::Write) &&
            couldBeCached(facts, stage))
            equal[{stage.stage.planSignature, rowsReadBy(stage.stage)}].push_back(&stage);
    std::map<std::vector<std::string_view>, Repetition> byQueries;
    std::map<std::vector<std::string_view>, double> largestMs;
    for (const auto& [key, stages] : equal) {
        if (stages.size() < fewest)
            continue;
        // The slowest one stands for the one that has to run, as the first is often slowed by a cold JVM.
        double wallMs = 0;
        double slowestMs = 0;
        std::vector<std::string_view> queries;
        for (const StageFacts* stage : stages) {
            wallMs += facts.clock.wallMs(stage->position);
            slowestMs = std::max(slowestMs, facts.clock.wallMs(stage->position));
            queries.push_back(stage->stage.queryId);
        }
        const double gainMs = (wallMs - slowestMs) * savedShareOf(stages.front()->stage);
        Repetition& repetition = byQueries[queries];
        repetition.gainMs += gainMs;
        repetition.related.insert(repetition.related.end(), stages.begin() + 1, stages.end());
        if (double& largest = largestMs[queries]; gainMs >= largest) {
            largest = gainMs;
            repetition.stages = stages;
        }
    }
    for (auto& [queries, repetition] : byQueries)
        found.push_back(std::move(repetition));
}

/// Queries that differ, but each parse all of the same files, fetch the same rows or run the same Python on them.
/// A columnar scan reads only what its query needs, and a cache would seldom be faster.
void findRepeatedInputs(const JobFacts& facts, std::size_t fewest, std::vector<Repetition>& found) {
    StageGroups<std::tuple<std::string_view, std::string_view, std::string_view, double>> equal;
    for (const StageFacts& stage : facts.stages) {
        const Stage& ran = stage.stage;
        const StageOperator* scan = operatorIn(ran, OperatorKind::Scan);
        if (!scan || (scan->table.empty() && scan->location.empty()) || ran.totals.shuffleReadBytes > 0 ||
            operatorIn(ran, OperatorKind::CacheScan) || !couldBeCached(facts, stage))
            continue;
        const StageOperator* python = operatorIn(ran, OperatorKind::Python);
        const bool readsAll =
            scan->fileBytes > 0 && realOrZero(ran.totals.inputBytes) >= 0.95 * realOrZero(scan->fileBytes);
        const bool isRemote = !scan->files && ran.totals.inputBytes <= 0 && ran.totals.inputRows > 0;
        if (readsAll || isRemote || python)
            equal[{scan->table, scan->location, python ? std::string_view(python->detail) : "",
                   readsAll ? realOrZero(scan->fileBytes) : rowsReadBy(ran)}]
                .push_back(&stage);
    }
    for (auto& [key, stages] : equal) {
        const double commonMs = keepCommonWork(facts, stages, fewest + 1);
        if (!stages.empty() && stages.front()->stage.queryId != stages.back()->stage.queryId)
            found.push_back({.of = Repetition::Of::Input, .stages = stages, .gainMs = commonMs * savedByLargeCache});
    }
}

/// How many RDDs, from the first, all these stages have in common.
std::size_t sharedLineage(const StageList& stages) {
    const std::vector<StageRdd>& first = stages.front()->stage.rdds;
    std::size_t shared = first.size();
    for (const StageFacts* stage : stages) {
        const auto differs = std::ranges::mismatch(first, stage->stage.rdds, {}, &StageRdd::id, &StageRdd::id);
        shared = std::min(shared, static_cast<std::size_t>(differs.in1 - first.begin()));
    }
    return shared;
}

void findRepeatedRdds(const JobFacts& facts, std::size_t fewest, std::vector<Repetition>& found) {
    StageGroups<std::tuple<std::int64_t, double, std::size_t>> equal;
    for (const StageFacts& stage : facts.stages) {
        const Stage& ran = stage.stage;
        // Sorting and numbering look at their input once more by themselves.
        if (!ran.rdds.empty() && std::ranges::none_of(ran.rdds, &StageRdd::cached) && couldBeCached(facts, stage) &&
            !containsAny(methodOf(ran), {"sortBy", "zipWithIndex", "takeSample"}))
            equal[{ran.rdds.front().id, rowsReadBy(ran), stage.succeeded}].push_back(&stage);
    }
    for (auto& [key, stages] : equal) {
        if (stages.size() < fewest)
            continue;
        const Stage& first = stages.front()->stage;
        const std::size_t shared = sharedLineage(stages);
        // PySpark makes a new RDD of all its steps for each action, so only the input shows there.
        const StageRdd& last = first.rdds[shared - 1];
        const bool sharesSteps = shared > 1 && last.operation != first.rdds.front().operation;
        if (!sharesSteps && first.totals.inputBytes <= 0)
            continue;
        const double commonMs = keepCommonWork(facts, stages, sharesSteps ? fewest : fewest + 1);
        const bool sharesAll = sharesSteps && shared + 1 >= first.rdds.size();
        if (!stages.empty())
            found.push_back({.of = Repetition::Of::Rdd,
                             .stages = stages,
                             .gainMs = commonMs * (sharesAll ? savedBySmallCache : savedByLargeCache),
                             .rdd = sharesSteps ? &last : nullptr});
    }
}

Message repetitionInWords(const JobFacts& facts, const Repetition& repetition) {
    const Stage& first = repetition.stages.front()->stage;
    const std::size_t times = repetition.stages.size();
    const Message place = stageInWords(first, facts.allStages);
    double wallMs = 0;
    std::set<std::string> calls;
    constexpr std::size_t mostCalls = 4;
    for (const StageFacts* stage : repetition.stages) {
        wallMs += facts.clock.wallMs(stage->position);
        if (!stage->stage.callSite.empty() && stage->stage.callSite != first.callSite && calls.size() < mostCalls)
            calls.insert(stage->stage.callSite);
    }
    Message opening = Message::tr("The work of %1 was done %2 times on the same data, taking %3 in all.");
    if (repetition.of == Repetition::Of::Input || (repetition.of == Repetition::Of::Rdd && !repetition.rdd))
        opening = Message::tr("The whole input of %1 was read %2 times, by stages that took %3 in all.");
    return Message::sentences(
        {std::move(opening).message(place).count(times).millis(wallMs),
         repetition.rdd && !repetition.rdd->callSite.empty()
             ? Message::tr("Each time, the RDD made by %1 was computed anew.")
                   .name(NameKind::Path, repetition.rdd->callSite)
             : Message{},
         calls.empty()
             ? Message{}
             : Message::tr("It was asked for again by %1.").names(NameKind::Path, {calls.begin(), calls.end()})});
}

advice::Remedy remedyForRepetition(const JobFacts& facts, const Repetition& repetition) {
    const Stage& first = repetition.stages.front()->stage;
    double heapBytes = 0;
    for (const Executor& executor : facts.job.detail.executors)
        heapBytes += realOrZero(executor.heapBytes.value_or(gigabyte));
    const bool keepsShuffle = repetition.of == Repetition::Of::Subplan && first.totals.shuffleWriteBytes > 0;
    if ((keepsShuffle ? realOrZero(first.totals.shuffleWriteBytes) : bytesReadBy(first)) > heapBytes)
        return advice::Remedy(Message::tr("Spark computes a result anew for each action. This one may be too large to "
                                          "cache, so write it once as Parquet and read that."));
    if (repetition.of == Repetition::Of::Rdd)
        return advice::Remedy(Message::tr("Spark computes an RDD anew for each action. Persist the last RDD that the "
                                          "actions share, and unpersist it after them."))
            .write(Message::verbatim("rdd.persist(StorageLevel.MEMORY_AND_DISK)"));
    return advice::Remedy(
               Message::tr("Spark computes a DataFrame or view anew each time that it is used. Cache the last "
                           "one that these uses share (in SQL, CACHE TABLE), and unpersist it after them."))
        .write(Message::verbatim("df = df.cache()"));
}

MaybeVerdict repeatedWork(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (std::ranges::all_of(facts.allStages,
                            [](const Stage& stage) { return stage.planSignature == 0 && stage.rdds.empty(); }))
        return unknown(Message::tr("The log has neither the plans nor the RDDs of its stages."));
    const auto fewest = static_cast<std::size_t>(std::max<std::int64_t>(2, wholeOf(limits[repeatCount])));
    std::vector<Repetition> found;
    findRepeatedSubplans(facts, fewest, found);
    findRepeatedInputs(facts, fewest, found);
    findRepeatedRdds(facts, fewest, found);
    if (found.empty())
        return passed(Message::tr("No stage repeats the work of another."));

    const Repetition& worst = *std::ranges::max_element(found, {}, &Repetition::gainMs);
    Verdict verdict = gradedByGain(facts, limits, worst.gainMs, repetitionInWords(facts, worst));
    verdict.evidence = {.value = static_cast<double>(worst.stages.size()), .limit = limits[repeatCount]};
    StageList blamed = worst.stages;
    std::ranges::copy_if(worst.related, std::back_inserter(blamed), [&worst](const StageFacts* stage) {
        return stage->stage.planSignature != worst.stages.front()->stage.planSignature;
    });
    blameStages(verdict.evidence, facts, blamed);
    if (isFlagged(verdict.result))
        remedyForRepetition(facts, worst).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck repeatedWorkCheck() {
    return {
        {"repeated-work",
         Text::tr("Repeated work"),
         Text::tr("Spark only. Finds stages that compute the same subplan or RDD from the same data. Stages that "
                  "only read the same whole input count from one time more."),
         Text::tr("Cache the shared result, or write it once and read that."),
         Text::tr("The wall time of the repeats, less a tenth for the cache, or a half if it would hold many rows."),
         cause::limitsWith({repeatCount}),
         {.shows = Symptom::RepeatedWork, .grouping = Grouping::Series, .evidence = EvidenceView::Timeline}},
        repeatedWork};
}

} // namespace plumbline::jobchecks
