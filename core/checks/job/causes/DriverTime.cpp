#include "core/advice/SparkAdviser.h"
#include "core/base/Strings.h"
#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <cmath>

// The two checks of time in which the driver worked alone.

namespace plumbline::jobchecks {
namespace {

constexpr Limit largeResultBytes{"bytes", 20 * megabyte, Unit::Bytes, Text::tr("Result sent to the driver")};
constexpr Limit longGapMs{"gap-ms", minuteMs, Unit::Millis, Text::tr("Time with no stage")};

/// When some stage was running or waiting for cores. One that never ended lasts until the run's end.
CoveredTime timeInStages(const JobFacts& facts) {
    const double endMs = realOrZero(facts.job.startMs) + facts.runMs();
    std::vector<Interval> intervals;
    for (const Stage& stage : facts.allStages)
        if (stage.startMs)
            intervals.push_back({realOrZero(stage.startMs), stage.endMs ? realOrZero(stage.endMs) : endMs});
    return CoveredTime(std::move(intervals));
}

/// How long after `timeMs` the next stage began, or the run ended.
double gapAfter(const JobFacts& facts, const CoveredTime& inStages, double timeMs) {
    const std::vector<Interval>& busy = inStages.intervals();
    const auto next = std::ranges::upper_bound(busy, timeMs, {}, &Interval::endMs);
    return std::max(0.0, (next == busy.end() ? realOrZero(facts.job.startMs) + facts.runMs() : next->beginMs) - timeMs);
}

/// The rows that a stage sent to the program, in bytes. Every task also sends its metrics, and a broadcast is Spark's.
double collectedBytes(const StageFacts& stage) {
    constexpr double metricsBytes = 16.0 * kilobyte;
    const Stage& ran = stage.stage;
    const bool isBroadcast = std::ranges::any_of(ran.operators, [](const StageOperator& node) {
        return node.kind == OperatorKind::Exchange && node.distribution == Distribution::Broadcast && !node.feedsStage;
    });
    const double bytes = realOrZero(ran.totals.resultBytes);
    const double besideRows = metricsBytes * static_cast<double>(stage.succeeded);
    const bool collects = ran.status == JobStatus::Succeeded && ran.endMs && ran.purpose == StagePurpose::Work &&
                          !isBroadcast && ran.totals.shuffleWriteBytes <= 0 && ran.totals.outputBytes <= 0 &&
                          !methodOf(ran).starts_with("tree");
    return collects && bytes >= 3 * besideRows ? bytes : 0;
}

/// No driver needs longer than this to take a result in and go through it. A longer gap has another cause.
double mostMsToHandle(double bytes) {
    return bytes / megabyte * secondMs;
}

struct Collections {
    StageList stages;
    double bytes = 0;
    double aloneMs = 0;
    double transferMs = 0;
};

advice::Remedy remedyForResult(const JobFacts& facts, const Stage& stage) {
    advice::Remedy remedy(Message::tr("Aggregate, filter or write the data on the cluster, and bring only the outcome "
                                      "to the driver."));
    const advice::SparkSettings settings = advice::SparkAdviser(facts.job, facts.allStages).settings(&stage);
    constexpr std::string_view oldName = "spark.sql.execution.arrow.enabled";
    constexpr std::string_view name = "spark.sql.execution.arrow.pyspark.enabled";
    const bool onByDefault = settings.onDatabricks() || settings.isAtLeast(4, 2);
    if (methodOf(stage) == "toPandas" && settings.isAtLeast(2, 3) &&
        !settings.flag(name).value_or(settings.flag(oldName).value_or(onByDefault))) {
        remedy.say(
            Message::tr("If pandas needs every row, have Arrow convert them, which needs PyArrow on the driver."));
        settings.propose(remedy, settings.isAtLeast(3, 0) ? name : oldName, "true", "false");
    }
    return remedy;
}

MaybeVerdict largeResult(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (!facts.job.totals.resultBytes)
        return unknown(Message::tr("The log lacks the size of the tasks' results."));
    const CoveredTime inStages = timeInStages(facts);
    std::map<std::string_view, Collections> byCall;
    for (const StageFacts& stage : facts.stages) {
        const double bytes = collectedBytes(stage);
        if (bytes <= 0 || bytes < limits[largeResultBytes])
            continue;
        Collections& all = byCall[stage.stage.callSite.empty() ? stage.stage.name : stage.stage.callSite];
        all.stages.push_back(&stage);
        all.bytes += bytes;
        all.aloneMs += std::min(gapAfter(facts, inStages, realOrZero(stage.stage.endMs)), mostMsToHandle(bytes));
        const Totals& totals = stage.stage.totals;
        all.transferMs += facts.clock.gainOfLessWork(stage.position, stage.taskMs - realOrZero(totals.runMs) -
                                                                         realOrZero(totals.deserializeMs));
    }
    if (byCall.empty())
        return passed(Message::tr("No large result was sent to the driver."));

    Collections& worst = std::ranges::max_element(byCall, {}, [](const auto& entry) {
                             return entry.second.aloneMs + entry.second.transferMs;
                         })->second;
    std::ranges::stable_sort(worst.stages, std::greater{},
                             [](const StageFacts* stage) { return collectedBytes(*stage); });
    const Stage& stage = worst.stages.front()->stage;
    // The cluster would still have to do what the driver did, though with all its cores and no conversion.
    constexpr double savedShare = 0.9;
    Verdict verdict = gradedByGain(
        facts, limits, savedShare * worst.aloneMs + worst.transferMs,
        Message::sentences(
            {Message::tr("The tasks of %1 sent %2 to the driver.")
                 .message(stageInWords(stage, facts.allStages))
                 .bytes(realOrZero(stage.totals.resultBytes)),
             worst.stages.size() > 1
                 ? Message::tr("That call ran %1 times, for %2 in all.").count(worst.stages.size()).bytes(worst.bytes)
                 : Message{},
             worst.aloneMs >= secondMs
                 ? Message::tr("The driver then worked alone for %1, with no task running.").millis(worst.aloneMs)
                 : Message{}}));
    verdict.evidence = {.value = realOrZero(stage.totals.resultBytes),
                        .limit = limits[largeResultBytes],
                        .unit = Unit::Bytes,
                        .more = {{"driver_ms", worst.aloneMs, Unit::Millis}}};
    blameStages(verdict.evidence, facts, worst.stages);
    if (isFlagged(verdict.result))
        remedyForResult(facts, stage).applyTo(verdict);
    return verdict;
}

/// A stretch in which executors were held and no stage ran.
struct DriverGap {
    Interval time;
    double unexplainedMs = 0;
    double cores = 0; ///< held, on average
    const Action* before = nullptr;
    const Action* after = nullptr;
    const Action* within = nullptr;     ///< the call that was open for most of it
    const StageFacts* writer = nullptr; ///< that call's stage, if one had just finished writing files
};

/// `actions` are in order of start. Of calls that overlap, it looks only at the last few that started.
void placeAmongActions(DriverGap& gap, const std::vector<Action>& actions) {
    const double middleMs = (gap.time.beginMs + gap.time.endMs) / 2;
    const auto next = std::ranges::upper_bound(actions, middleMs, {},
                                               [](const Action& action) { return realOrZero(action.startMs); });
    gap.after = next == actions.end() ? nullptr : &*next;
    gap.before = next == actions.begin() ? nullptr : &*std::prev(next);
    constexpr std::ptrdiff_t mostSearched = 32;
    for (auto action = next - std::min(mostSearched, next - actions.begin()); action != next; ++action)
        if (2 * (std::min(realOrZero(action->endMs), gap.time.endMs) -
                 std::max(realOrZero(action->startMs), gap.time.beginMs)) >
            gap.time.endMs - gap.time.beginMs)
            gap.within = &*action;
}

/// The core time that executors were held for within a stretch.
double coreMsHeldIn(const Job& job, Interval time) {
    double coreMs = 0;
    for (const Executor& executor : job.detail.executors) {
        const double fromMs = std::max(time.beginMs, realOrZero(executor.addedMs));
        const double untilMs = std::min(time.endMs, realOrZero(executor.removedMs.value_or(INT64_MAX)));
        coreMs += realOrZero(executor.cores) * std::max(0.0, untilMs - fromMs);
    }
    return coreMs;
}

/// The time that executors were held, less that of stages and of streams, which wait for their triggers.
std::vector<Interval> timeWithoutStages(const JobFacts& facts) {
    const Job& job = facts.job;
    double endMs = realOrZero(job.startMs) + facts.runMs();
    for (const Stream& stream : job.detail.streams)
        endMs = std::min(endMs, realOrZero(stream.startMs));
    for (const Stage& stage : facts.allStages)
        endMs = stage.stream.empty() ? endMs : std::min(endMs, realOrZero(stage.startMs));
    std::vector<Interval> lives;
    for (const Executor& executor : job.detail.executors)
        if (executor.addedMs && executor.cores > 0)
            lives.push_back(
                {realOrZero(executor.addedMs), std::min(endMs, realOrZero(executor.removedMs.value_or(INT64_MAX)))});
    std::vector<Interval> gaps;
    const CoveredTime inStages = timeInStages(facts);
    const CoveredTime held(std::move(lives));
    auto busy = inStages.intervals().begin();
    for (Interval rest : held.intervals()) {
        for (; busy != inStages.intervals().end() && busy->beginMs < rest.endMs; ++busy) {
            if (busy->beginMs > rest.beginMs)
                gaps.push_back({rest.beginMs, busy->beginMs});
            rest.beginMs = std::max(rest.beginMs, busy->endMs);
            if (busy->endMs > rest.endMs)
                break;
        }
        if (rest.endMs > rest.beginMs)
            gaps.push_back(rest);
    }
    return gaps;
}

std::vector<DriverGap> longDriverGaps(const JobFacts& facts, const Limits& limits) {
    std::map<double, double> collectedAt;
    for (const StageFacts& stage : facts.stages)
        if (const double bytes = collectedBytes(stage); bytes >= largeResultBytes.byDefault)
            collectedAt[realOrZero(stage.stage.endMs)] += bytes;
    std::map<double, const StageFacts*> writerEndingAt;
    for (const StageFacts& stage : facts.stages)
        if (stage.stage.totals.outputBytes > 0 || operatorIn(stage.stage, OperatorKind::Write))
            writerEndingAt[realOrZero(stage.stage.endMs)] = &stage;
    const bool isInteractive = facts.job.isInteractive();
    std::vector<DriverGap> gaps;
    for (const Interval& time : timeWithoutStages(facts)) {
        const auto collected = collectedAt.find(time.beginMs);
        DriverGap gap{.time = time,
                      .unexplainedMs = time.endMs - time.beginMs -
                                       (collected == collectedAt.end() ? 0 : mostMsToHandle(collected->second))};
        if (gap.unexplainedMs < limits[longGapMs])
            continue;
        gap.cores = coreMsHeldIn(facts.job, time) / (time.endMs - time.beginMs);
        placeAmongActions(gap, facts.job.detail.actions);
        if (const auto writer = writerEndingAt.find(time.beginMs);
            gap.within && writer != writerEndingAt.end() && writer->second->stage.queryId == gap.within->queryId)
            gap.writer = writer->second;
        // A Databricks cluster is up before its job's program starts, and stays up after it.
        const bool isOutsideProgram = facts.job.detail.service == Service::Databricks && (!gap.before || !gap.after);
        if (gap.within || !(isInteractive || isOutsideProgram))
            gaps.push_back(gap);
    }
    return gaps;
}

Message commitInWords(const DriverGap& gap) {
    const Stage& stage = gap.writer->stage;
    const auto target = std::ranges::find_if(stage.operators, [](const StageOperator& node) {
        return node.kind == OperatorKind::Write && !node.table.empty();
    });
    const Message call = callInWords(gap.within->callSite, gap.within->method);
    if (target == stage.operators.end())
        return Message::tr("The tasks of stage %1 had written their files, and %2 had not yet returned.")
            .text(stage.id)
            .message(call);
    return Message::tr("The tasks of stage %1 had written their files for %2, and %3 had not yet returned.")
        .text(stage.id)
        .name(NameKind::Table, target->table)
        .message(call);
}

Message placeOfGap(const DriverGap& gap) {
    if (gap.writer)
        return commitInWords(gap);
    const auto words = [](const Action* action) { return callInWords(action->callSite, action->method); };
    if (gap.within)
        return Message::tr("That was within %1.").message(words(gap.within));
    if (gap.before && gap.after)
        return Message::tr("That was between %1 and %2.").message(words(gap.before)).message(words(gap.after));
    if (gap.before)
        return Message::tr("That was after the program's last call, %1.").message(words(gap.before));
    return gap.after ? Message::tr("That was before the program's first call, %1.").message(words(gap.after))
                     : Message{};
}

/// Then the time goes to copying bytes, which fewer files would not change.
bool wroteLargeFiles(const StageFacts& writer) {
    return writer[TaskFigure::Output].usual >= 64.0 * megabyte;
}

Message adviceOnGap(const DriverGap& gap) {
    if (gap.writer)
        return Message::sentences(
            {Message::tr("The driver was most likely committing the write: it moves each file into place, which on an "
                         "object store is a copy, and registers each partition. Write the table as Delta or Iceberg, "
                         "which commit without moving files."),
             wroteLargeFiles(*gap.writer) ? Message() : Message::tr("Fewer files and partitions also shorten it.")});
    if (gap.within)
        return Message::tr("Spark's driver was planning the query, listing files, waiting for the metastore or "
                           "committing output. Its log for that time says which. Fewer files and partitions shorten "
                           "the last three.");
    if (gap.before && !gap.after)
        return Message::tr("Call spark.stop() as soon as the last Spark call returns, so that the executors are "
                           "released. If the code after it works on the data, move that work onto the cluster.");
    if (!gap.before)
        return Message::tr("Do what needs no cluster before the Spark session is created. If that code lists files or "
                           "works on the data, move it onto the cluster.");
    return Message::tr("Look at the code between those two calls. If it works on the data, move that work onto the "
                       "cluster. If it waits for another system, release the executors first or split the job there.");
}

MaybeVerdict driverBound(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    if (!facts.job.detail.resources.peakCores || !facts.job.startMs)
        return unknown(Message::tr("The log does not record when executors came and went."));
    if (facts.job.detail.lacksTaskEvents)
        return unknown(Message::tr("The log lacks events, so stages may have run where it shows none."));
    const std::vector<DriverGap> gaps = longDriverGaps(facts, limits);
    if (gaps.empty())
        return passed(facts.job.isInteractive()
                          ? Message::tr("No call kept the driver working alone for long. Time between the calls of an "
                                        "interactive session is not counted.")
                          : Message::tr("The driver never worked alone for long without a known reason."));

    double aloneMs = 0;
    double gainMs = 0;
    double wasteCoreMs = 0;
    for (const DriverGap& gap : gaps) {
        aloneMs += gap.unexplainedMs;
        // The log cannot show how much of the driver's work could be shared out or dropped.
        gainMs += gap.unexplainedMs / 2;
        wasteCoreMs += gap.unexplainedMs * gap.cores;
    }
    const DriverGap& worst = *std::ranges::max_element(gaps, {}, &DriverGap::unexplainedMs);
    Verdict verdict{
        .result = cause::grade(aloneMs, facts.runMs(), limits),
        .message = Message::sentences(
            {Message::tr("For %1 from %2, no stage ran while the job held %3 cores.")
                 .millis(worst.time.endMs - worst.time.beginMs)
                 .time(worst.time.beginMs)
                 .count(std::ceil(worst.cores)),
             placeOfGap(worst),
             gaps.size() > 1 ? Message::tr("There were %1 such gaps, of %2 in all.").count(gaps.size()).millis(aloneMs)
                             : Message{}}),
        .evidence = {.value = worst.unexplainedMs, .limit = limits[longGapMs], .unit = Unit::Millis}};
    if (const Action* call = worst.within ? worst.within : worst.before ? worst.before : worst.after) {
        verdict.evidence.callSite = call->callSite;
        verdict.evidence.query = call->queryId;
    }
    if (isFlagged(verdict.result)) {
        verdict.impactMs = facts.impact(gainMs);
        verdict.wasteCoreMs = wholeOf(wasteCoreMs);
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("The log cannot show how much of that time can be saved, so the gain in run "
                                          "time assumes half.")});
        verdict.advice = adviceOnGap(worst);
    }
    return verdict;
}

} // namespace

JobCheck largeResultCheck() {
    using enum Symptom;
    return {{"large-result",
             Text::tr("Large result"),
             Text::tr("Spark only. Finds a call such as collect() or toPandas() that brought much data to the driver, "
                      "which then worked alone."),
             Text::tr("Aggregate or write the data on the cluster."),
             Text::tr("The transfer, and nine tenths of the time until the next stage, at most a second for each MB."),
             cause::limitsWith({largeResultBytes}),
             {.explains = {IdleCores}, .grouping = Grouping::Series, .evidence = EvidenceView::Timeline}},
            largeResult};
}

JobCheck driverBoundCheck() {
    using enum Symptom;
    return {{"driver-bound",
             Text::tr("Driver working alone"),
             Text::tr("Spark only. Finds long stretches in which executors were held and no stage ran, and which "
                      "neither a large result, a stream's trigger nor an interactive session explains."),
             Text::tr("Move the driver's work onto the cluster, or release the executors while it lasts."),
             Text::tr("Half of those stretches, as the log does not show what the driver did. The cores held in them "
                      "are its waste."),
             cause::limitsWith({longGapMs}),
             {.shows = IdleDriver,
              .explains = {IdleCores},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::Timeline}},
            driverBound};
}

} // namespace plumbline::jobchecks
