#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <array>

namespace plumbline::jobchecks {
namespace {

constexpr Limit batchGrowth{"growth", 1.5, Unit::Factor, Text::tr("Growth of the batches' duration or backlog")};
constexpr Limit stateBatches{"batches", 8, Unit::Count, Text::tr("Batches in which state grew")};
constexpr Limit stateRowsFloor{"floor-rows", 10'000, Unit::Count, Text::tr("Noise floor")};
constexpr Limit largeStateBytes{"bytes", gigabyte, Unit::Bytes, Text::tr("State that fails")};

using Batches = std::span<const StreamBatch>;
using BatchFigure = Figure StreamBatch::*;

/// The figure in the first half of the batches, and in the last three.
struct Trend {
    double early = 0;
    double late = 0;

    Trend(Batches batches, BatchFigure figure)
        : early(medianIn(batches.first(std::max<std::size_t>(1, batches.size() / 2)), figure)),
          late(medianIn(batches.last(std::min<std::size_t>(3, (batches.size() + 1) / 2)), figure)) {}

private:
    static double medianIn(Batches batches, BatchFigure figure) {
        std::vector<double> values(batches.size());
        std::ranges::transform(batches, values.begin(),
                               [figure](const StreamBatch& batch) { return realOrZero(batch.*figure); });
        return medianOf(std::move(values));
    }
};

/// The first batch reads whatever was waiting and starts the JVMs, so it says nothing of the stream's pace.
std::vector<StreamBatch> steadyBatchesOf(const Stream& stream) {
    std::vector<StreamBatch> batches;
    for (const StreamBatch& batch : Batches(stream.batches).subspan(std::min<std::size_t>(1, stream.batches.size())))
        if (batch.startMs && batch.durationMs && batch.inputRows > 0)
            batches.push_back(batch);
    return batches;
}

double timeOver(Batches batches, double usualMs) {
    double overMs = 0;
    // Of a long run only every so many batches are kept, and each stands for those up to the next.
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const double standsFor =
            i + 1 < batches.size()
                ? std::max(1.0, static_cast<double>(batches[i + 1].id) - static_cast<double>(batches[i].id))
                : 1;
        overMs += standsFor * std::max(0.0, realOrZero(batches[i].durationMs) - usualMs);
    }
    return overMs;
}

Message streamInWords(const Stream& stream) {
    if (!stream.name.empty())
        return Message::tr("Stream %1").name(NameKind::Job, stream.name);
    return stream.source.empty() ? Message::tr("The stream") : Message::tr("The stream from %1").text(stream.source);
}

/// Its stages that do the same as the one with the most task time, the latest first.
StageList heaviestStagesOf(const JobFacts& facts, const Stream& stream) {
    std::map<std::string_view, std::pair<double, StageList>> alike;
    for (auto stage = facts.stages.rbegin(); stage != facts.stages.rend(); ++stage) {
        if (stage->stage.stream == stream.id && stage->stage.status == JobStatus::Succeeded) {
            auto& [taskMs, stages] = alike[stage->stage.signature];
            taskMs += stage->taskMs;
            stages.push_back(&*stage);
        }
    }
    const auto heaviest = std::ranges::max_element(alike, {}, [](const auto& entry) { return entry.second.first; });
    return heaviest == alike.end() ? StageList{} : heaviest->second.second;
}

/// The trigger's interval is not logged. A batch outlasted it if the next had to start at once.
bool runsWithoutPause(Batches recent) {
    const StreamBatch& first = recent.front();
    const StreamBatch& last = recent.back();
    const double batches = static_cast<double>(last.id) - static_cast<double>(first.id);
    double busyMs = 0;
    for (const StreamBatch& batch : recent.first(recent.size() - 1))
        busyMs += realOrZero(batch.durationMs) * batches / static_cast<double>(recent.size() - 1);
    return busyMs >= 0.9 * (realOrZero(last.startMs) - realOrZero(first.startMs));
}

struct Lag {
    const Stream* stream = nullptr;
    std::vector<StreamBatch> batches;
    double growth = 0;
    double behindMs = 0; ///< for how long it had been falling behind
    double lostMs = 0;
    Message measured;
};

/// With no cap on a batch, input that outruns processing makes each batch longer. With one, the backlog grows.
std::optional<Lag> lagOf(const Stream& stream, std::vector<StreamBatch> batches, const Limits& limits) {
    constexpr std::size_t recentCount = 10;
    constexpr double mostOf = 0.7;
    const Batches recent = Batches(batches).last(std::min(recentCount, batches.size()));
    const Trend durations(batches, &StreamBatch::durationMs);
    const Trend backlog(batches, &StreamBatch::backlog);
    const auto outrun = std::ranges::count_if(recent, [](const StreamBatch& batch) {
        return batch.processedRowsPerSecond && batch.inputRowsPerSecond > batch.processedRowsPerSecond;
    });
    const bool slows = static_cast<double>(outrun) >= mostOf * static_cast<double>(recent.size()) &&
                       durations.late >= limits[batchGrowth] * durations.early && durations.late >= secondMs;
    const double lastRows = realOrZero(batches.back().inputRows);
    const bool piles = backlog.late >= limits[batchGrowth] * backlog.early &&
                       backlog.late - backlog.early >= lastRows && recent.back().backlog > recent.front().backlog;
    if (!(slows || piles) || !runsWithoutPause(recent.last(std::min<std::size_t>(4, recent.size()))))
        return std::nullopt;
    Lag lag{.stream = &stream};
    if (slows) {
        const double paceMs = std::min(durations.early, realOrZero(batches.front().durationMs));
        lag.growth = durations.late / std::max(1.0, durations.early);
        lag.behindMs = lag.lostMs = timeOver(batches, paceMs);
        lag.measured =
            Message::tr("Its batches grew from %1 to %2, with no pause between them. In the last one, %3 rows "
                        "a second came in and %4 were processed.")
                .millis(paceMs)
                .millis(realOrZero(batches.back().durationMs))
                .count(wholeOf(batches.back().inputRowsPerSecond.value_or(0)))
                .count(wholeOf(batches.back().processedRowsPerSecond.value_or(0)));
    } else {
        lag.growth = backlog.late / std::max(1.0, backlog.early);
        lag.behindMs = (realOrZero(batches.back().startMs) - realOrZero(batches.front().startMs)) / 2;
        lag.lostMs = std::min(lag.behindMs, (backlog.late - backlog.early) / lastRows * durations.late);
        lag.measured = Message::tr("Its batches run with no pause between them, yet what is left to read grew from %1 "
                                   "to %2.")
                           .count(backlog.early)
                           .count(backlog.late);
    }
    lag.batches = std::move(batches);
    return lag;
}

advice::Remedy remedyForProcessing(const StageList& stages) {
    using advice::Remedy;
    const StageFacts* stage = stages.empty() ? nullptr : stages.front();
    if (stage && stage->stage.runsPython)
        return Remedy(Message::tr("Make its Python cheaper for each row: use built-in functions or a join with a "
                                  "static table, or a vectorised UDF that handles a batch of rows in one call."));
    if (stage && 2 * static_cast<std::int64_t>(stage->succeeded) <= stage->taskSlots && stage->stage.parents.empty())
        return Remedy(Message::tr("That stage has %1 tasks for %2 cores. Give the source more partitions (for Kafka, "
                                  "the option minPartitions), or call repartition() after it.")
                          .count(stage->succeeded)
                          .count(stage->taskSlots));
    return Remedy(Message::tr("Make the work on each row cheaper, or add cores and partitions to match. A cap on the "
                              "size of a batch keeps batches short, but the stream still falls behind."));
}

/// Says which phase of a batch grew the most or, if none did, which is the longest.
void explainLag(Verdict& verdict, const JobFacts& facts, const Lag& lag) {
    constexpr std::array phases{&StreamBatch::processingMs, &StreamBatch::sourceMs, &StreamBatch::planningMs,
                                &StreamBatch::commitMs};
    const Trend durations(lag.batches, &StreamBatch::durationMs);
    const bool grew = durations.late > 1.2 * durations.early;
    const BatchFigure phase = *std::ranges::max_element(phases, {}, [&](BatchFigure each) {
        const Trend trend(lag.batches, each);
        return trend.late - (grew ? trend.early : 0);
    });
    Message where;
    advice::Remedy remedy;
    if (phase == &StreamBatch::processingMs) {
        const StageList stages = heaviestStagesOf(facts, *lag.stream);
        where = stages.empty() ? Message::tr("The time goes into processing the rows.")
                               : Message::tr("The time goes into processing the rows, most of it in %1.")
                                     .message(stageInWords(stages.front()->stage, facts.allStages));
        blameStages(verdict.evidence, facts, stages);
        remedy = remedyForProcessing(stages);
    } else if (phase == &StreamBatch::sourceMs) {
        where = Message::tr("The time goes into asking the source what is new.");
        remedy.say(Message::tr("A source of files lists its whole folder for each batch, so move the files that were "
                               "read elsewhere. For a message queue, check how quickly its brokers answer."));
    } else if (phase == &StreamBatch::planningMs) {
        where = Message::tr("The time goes into planning each batch.");
        remedy.say(Message::tr("Simplify the query, and cache any static table that it joins with."));
    } else {
        where = Message::tr("The time goes into writing the checkpoint.");
        remedy.say(Message::tr("Check how quickly the checkpoint's storage answers, and keep it near the cluster."));
    }
    verdict.message = Message::sentences({verdict.message, std::move(where)});
    remedy.applyTo(verdict);
}

/// Nothing if the job has no stream, and a verdict only if that cannot be known.
MaybeVerdict verdictWithoutStreams(const Job& job) {
    return job.runtime == Engine::Spark && job.detail.fromOlderReader ? MaybeVerdict(unknownUntilImportedAgain())
                                                                      : std::nullopt;
}

MaybeVerdict streamFallingBehind(const JobFacts& facts, const Limits& limits) {
    if (facts.job.detail.streams.empty())
        return verdictWithoutStreams(facts.job);
    constexpr std::size_t fewestBatches = 4;
    std::optional<Lag> worst;
    bool judged = false;
    for (const Stream& stream : facts.job.detail.streams) {
        std::vector<StreamBatch> batches = steadyBatchesOf(stream);
        if (batches.size() < fewestBatches)
            continue;
        judged = true;
        if (auto lag = lagOf(stream, std::move(batches), limits); lag && (!worst || lag->lostMs > worst->lostMs))
            worst = std::move(lag);
    }
    if (!judged)
        return unknown(Message::tr("The log has too few batches with input to show a stream's pace."));
    if (!worst)
        return passed(Message::tr("No stream was falling behind its input when the log ended."));
    // A stream that ran well for days and is falling behind now needs attention, however small a share that is.
    Verdict verdict{
        .result = std::max(Result::Warn, cause::grade(worst->behindMs, facts.runMs(), limits)),
        .message = Message::sentences(
            {Message::tr("%1 is falling behind its input.").message(streamInWords(*worst->stream)), worst->measured}),
        .impactMs = facts.impact(worst->lostMs),
        .evidence = {.value = worst->growth, .limit = limits[batchGrowth], .unit = Unit::Factor}};
    explainLag(verdict, facts, *worst);
    return verdict;
}

/// State that levels off has a bounded set of keys. Under a watermark, rows may just not be due yet.
bool onlyGrows(const Stream& stream, const Limits& limits) {
    const Batches batches = stream.batches;
    std::size_t grew = 0;
    for (std::size_t i = 1; i < batches.size(); ++i) {
        if (!batches[i].stateRows || batches[i].stateRows < batches[i - 1].stateRows || batches[i].stateRowsRemoved > 0)
            return false;
        grew += batches[i].stateRows > batches[i - 1].stateRows ? 1 : 0;
    }
    const auto rowsAt = [batches](std::size_t i) { return realOrZero(batches[i].stateRows); };
    const std::size_t last = batches.size() - 1;
    const std::size_t third = last / 3;
    const double spanMs = realOrZero(msBetween(batches.front().startMs, batches.back().startMs));
    return static_cast<double>(grew) >= limits[stateBatches] && rowsAt(last) >= limits[stateRowsFloor] &&
           rowsAt(last) - rowsAt(last - third) >= (rowsAt(third) - rowsAt(0)) / 2 && rowsAt(last) >= 1.1 * rowsAt(0) &&
           (!stream.hasWatermark || spanMs > 2.0 * dayMs);
}

Message adviceOnState(const Stream& stream) {
    const Message restart = Message::tr("Rows that come later than that are then dropped, and the change may need a "
                                        "new checkpoint.");
    if (stream.stateOperator.contains("WithState"))
        return Message::tr("Give the state a timeout or a time to live, and remove a key's state when that passes.");
    if (stream.stateOperator.contains("dedupe"))
        return Message::sentences({Message::tr("Call withWatermark() and include its time column in dropDuplicates(), "
                                               "or use dropDuplicatesWithinWatermark() from Spark 3.5."),
                                   restart});
    if (stream.stateOperator.contains("Join"))
        return Message::sentences({Message::tr("Call withWatermark() on both sides, and bound the time between them in "
                                               "the join's condition."),
                                   restart});
    return Message::sentences({Message::tr("Call withWatermark(), group by a window of that time column, and use the "
                                           "append or update output mode."),
                               restart});
}

MaybeVerdict streamStateGrowth(const JobFacts& facts, const Limits& limits) {
    if (facts.job.detail.streams.empty())
        return verdictWithoutStreams(facts.job);
    const Stream* worst = nullptr;
    bool hasState = false;
    bool judged = false;
    for (const Stream& stream : facts.job.detail.streams) {
        if (stream.batches.empty() || !stream.batches.back().stateRows)
            continue;
        hasState = true;
        if (static_cast<double>(stream.batches.size()) <= limits[stateBatches])
            continue;
        judged = true;
        if (onlyGrows(stream, limits) && (!worst || stream.batches.back().stateRows > worst->batches.back().stateRows))
            worst = &stream;
    }
    if (!hasState)
        return std::nullopt;
    if (!judged)
        return unknown(Message::tr("The log has too few batches to show how a stream's state develops."));
    if (!worst)
        return passed(Message::tr("No stream's state grows without bound, as far as the log shows."));

    const StreamBatch& last = worst->batches.back();
    const Batches later = Batches(worst->batches).subspan(1);
    const Trend durations(later, &StreamBatch::durationMs);
    const Trend input(later, &StreamBatch::inputRows);
    // Batches that slowed down with no more input did so for their state.
    const bool slowed = durations.late > 1.2 * durations.early && input.late <= 1.2 * input.early;
    const double lostMs = slowed ? timeOver(later, durations.early) : 0;
    Verdict verdict{.result = realOrZero(last.stateBytes) >= limits[largeStateBytes]
                                  ? Result::Fail
                                  : std::max(Result::Warn, cause::grade(lostMs, facts.runMs(), limits)),
                    .message = Message::sentences(
                        {Message::tr("%1 never removes a row from its state, which grew from %2 to %3 rows in %4.")
                             .message(streamInWords(*worst))
                             .count(realOrZero(worst->batches.front().stateRows))
                             .count(realOrZero(last.stateRows))
                             .millis(realOrZero(msBetween(worst->batches.front().startMs, last.startMs))),
                         last.stateBytes > 0 ? Message::tr("It now takes %1.").bytes(*last.stateBytes) : Message{},
                         worst->hasWatermark ? Message::tr("Its watermark has freed nothing.")
                                             : Message::tr("It has no watermark.")}),
                    .advice = adviceOnState(*worst),
                    .evidence = {.value = realOrZero(last.stateRows), .limit = limits[stateRowsFloor]}};
    if (slowed)
        verdict.impactMs = facts.impact(lostMs);
    const double heldMs = realOrZero(msBetween(worst->batches.front().startMs, last.startMs));
    verdict.wasteMemoryMbMs = wholeOf(realOrZero(last.stateBytes) / megabyte * heldMs / 2);
    return verdict;
}

} // namespace

JobCheck streamFallingBehindCheck() {
    using enum Symptom;
    return {{"stream-falling-behind",
             Text::tr("Stream falling behind"),
             Text::tr("Spark only. Warns when a stream's last batches run without a pause and its input outruns them, "
                      "so that they or the backlog keep growing. Fails when that took much of the run."),
             Text::tr("Shorten the phase of the batch that grew."),
             Text::tr("What the batches took beyond their earlier pace, or the time needed to clear the new backlog."),
             {batchGrowth, cause::failShare},
             {.shows = StreamBehind, .grouping = Grouping::Series, .evidence = EvidenceView::Batches}},
            streamFallingBehind};
}

JobCheck streamStateGrowthCheck() {
    using enum Symptom;
    return {{"stream-state-growth",
             Text::tr("Growing stream state"),
             Text::tr("Spark only. Warns when a stream's state keeps growing and no row is ever removed, with no "
                      "watermark or for over two days. Fails when the state is large or has slowed the batches much."),
             Text::tr("Add a watermark or a timeout, so that old state is dropped."),
             Text::tr("What the batches took beyond their earlier pace, if their input did not grow."),
             {stateBatches, stateRowsFloor, largeStateBytes, cause::failShare},
             {.explains = {StreamBehind, GarbageCollection, OutOfMemory},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::Batches}},
            streamStateGrowth};
}

} // namespace plumbline::jobchecks
