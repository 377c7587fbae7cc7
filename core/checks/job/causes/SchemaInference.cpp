#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <cmath>

namespace plumbline::jobchecks {
namespace {

constexpr Limit inferredBytes{"floor-bytes", 10 * megabyte, Unit::Bytes, Text::tr("Noise floor")};

/// Inference runs outside any query, so the files have a name only in the later scan that reads as many bytes.
const StageFacts* laterReaderOf(const JobFacts& facts, const StageFacts& inference) {
    const double bytes = realOrZero(inference.stage.totals.inputBytes);
    for (const StageFacts& stage : std::span(facts.stages).subspan(inference.position + 1)) {
        const StageOperator* scan = operatorIn(stage.stage, OperatorKind::Scan);
        if (scan && stage.stage.purpose != StagePurpose::SchemaInference &&
            std::abs(realOrZero(scan->fileBytes) - bytes) <= 0.03 * bytes)
            return &stage;
    }
    return nullptr;
}

advice::Remedy remedyForInference(std::string_view method) {
    advice::Remedy remedy(Message::tr("Give the schema, so that the files are read only once. To get it, print "
                                      "df.schema after one run that infers it."));
    if (method == "csv" || method == "json" || method == "xml")
        remedy.write(Message::verbatim("spark.read.schema(schema).%1(path)").text(method));
    else if (method == "load")
        remedy.write(Message::verbatim("spark.read.format(format).schema(schema).load(path)"));
    return remedy;
}

MaybeVerdict schemaInference(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    StageList stages;
    double bytes = 0;
    for (const StageFacts& stage : facts.stages) {
        // A short stage over little data is mostly a JVM warming up, which the next stage would then have to do.
        const bool matters = realOrZero(stage.stage.totals.inputBytes) >= limits[inferredBytes] ||
                             stage[TaskFigure::Duration].largest.value >= 10.0 * secondMs ||
                             stage.taskMs >= 1.0 * minuteMs;
        if (stage.stage.purpose == StagePurpose::SchemaInference && matters) {
            stages.push_back(&stage);
            bytes += realOrZero(stage.stage.totals.inputBytes);
        }
    }
    if (stages.empty())
        return passed(Message::tr("No large input was read only to infer its schema."));

    std::ranges::stable_sort(stages, std::greater{}, &StageFacts::taskMs);
    const Stage& worst = stages.front()->stage;
    const StageFacts* reader = laterReaderOf(facts, *stages.front());
    const std::vector<std::string> tables =
        reader ? tablesBehind(reader->stage, facts.allStages) : std::vector<std::string>{};
    // The stages also last for as long as they wait for executors, which the next ones would do in their place.
    double gainMs = 0;
    for (const StageFacts* stage : stages)
        gainMs += facts.busyTime().within({realOrZero(stage->stage.startMs), realOrZero(stage->stage.endMs)});
    gainMs = std::min(gainMs, gainOfShorterStages(facts, stages, 1));
    Verdict verdict =
        gradedByGain(facts, limits, gainMs,
                     Message::sentences({Message::tr("To infer a schema, %1 read %2 in stage %3, which took %4.")
                                             .message(callInWords(worst.callSite, methodOf(worst)))
                                             .bytes(realOrZero(worst.totals.inputBytes))
                                             .text(worst.id)
                                             .millis(stages.front()->durationMs()),
                                         tables.empty() ? Message{}
                                                        : Message::tr("Stage %1 then read %2 again for its rows.")
                                                              .text(reader->stage.id)
                                                              .name(NameKind::Table, tables.front()),
                                         moreLikeIt(stages.size())}));
    verdict.evidence = {.value = bytes, .limit = limits[inferredBytes], .unit = Unit::Bytes};
    blameStages(verdict.evidence, facts, stages);
    if (!tables.empty())
        verdict.evidence.tables = {tables.front()};
    if (isFlagged(verdict.result))
        remedyForInference(methodOf(worst)).applyTo(verdict);
    return verdict;
}

} // namespace

JobCheck schemaInferenceCheck() {
    using enum Symptom;
    return {{"schema-inference",
             Text::tr("Schema inference"),
             Text::tr("Spark only. Finds CSV, JSON or XML files that were read once just to infer their schema."),
             Text::tr("Give the reader the schema."),
             Text::tr("The wall time of the stages that inferred it."),
             cause::limitsWith({inferredBytes}),
             {.explains = {SlowTask, UnevenData, UnevenInput, GarbageCollection}}},
            schemaInference};
}

} // namespace plumbline::jobchecks
