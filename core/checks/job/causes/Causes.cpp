#include "core/checks/job/causes/Causes.h"

#include <algorithm>

namespace plumbline::jobchecks {

std::vector<JobCheck> causeChecks() {
    return {tooFewTasksCheck(),     tooManyTasksCheck(),        repeatedWorkCheck(),      schemaInferenceCheck(),
            manySmallJobsCheck(),   largeResultCheck(),         driverBoundCheck(),       outOfMemoryCheck(),
            oversizedMemoryCheck(), streamFallingBehindCheck(), streamStateGrowthCheck(), heavyKeyCheck(),
            shuffleBoundCheck()};
}

Verdict gradedByGain(const JobFacts& facts, const Limits& limits, double gainMs, Message message) {
    Verdict verdict{.result = cause::grade(gainMs, facts.runMs(), limits), .message = std::move(message)};
    if (isFlagged(verdict.result))
        verdict.impactMs = facts.impact(gainMs);
    else
        verdict.message = Message::sentences({verdict.message, Message::tr("That costs little of the run's time.")});
    return verdict;
}

void blameStages(Evidence& evidence, const JobFacts& facts, const StageList& stages, const StageOperator* node) {
    if (stages.empty())
        return;
    constexpr std::size_t mostListed = 2000;
    for (const StageFacts* stage : std::span(stages).first(std::min(stages.size(), mostListed)))
        evidence.otherStages.push_back(stage->stage.id);
    blameStage(evidence, stages.front()->stage, node);
    evidence.tables = tablesBehind(stages.front()->stage, facts.allStages);
}

double gainOfShorterStages(const JobFacts& facts, const StageList& stages, double share) {
    std::vector<StageClock::EarlierEnd> ends;
    ends.reserve(stages.size());
    double wallMs = 0;
    for (const StageFacts* stage : stages) {
        ends.push_back({stage->position, share * stage->durationMs()});
        wallMs += facts.clock.wallMs(stage->position);
    }
    return std::min(share * wallMs, facts.clock.gainOfEarlierEnds(ends));
}

MaybeVerdict unknownForWantOfStages(const JobFacts& facts) {
    if (facts.job.detail.fromOlderReader)
        return unknownUntilImportedAgain();
    if (std::ranges::none_of(facts.stages, [](const StageFacts& stage) { return stage.taskMs > 0; }))
        return unknown(Message::tr("The log records no task attempts."));
    return std::nullopt;
}

bool isWholeBatchStage(const StageFacts& stage) {
    const Stage& ran = stage.stage;
    return ran.status == JobStatus::Succeeded && ran.attempt == 0 && ran.stream.empty() && stage.succeeded > 0 &&
           ran.plannedTasks <= ran.totals.tasks;
}

const StageOperator* operatorIn(const Stage& stage, OperatorKind kind) {
    const auto found = std::ranges::find_if(
        stage.operators, [kind](const StageOperator& node) { return node.kind == kind && !node.feedsStage; });
    return found == stage.operators.end() ? nullptr : &*found;
}

double rowsReadBy(const Stage& stage) {
    return realOrZero(stage.totals.inputRows) + realOrZero(stage.totals.shuffleReadRows);
}

double bytesReadBy(const Stage& stage) {
    return realOrZero(stage.totals.inputBytes) + realOrZero(stage.totals.shuffleReadBytes);
}

Message callInWords(std::string_view callSite, std::string_view method) {
    if (!callSite.empty())
        return Message::verbatim("%1").name(NameKind::Path, callSite);
    return method.empty() ? Message::tr("a call to Spark") : Message::verbatim("%1()").name(NameKind::Path, method);
}

Message moreLikeIt(std::size_t stages) {
    return stages > 1 ? Message::tr("The job has %1 such stages.").count(stages) : Message{};
}

std::string_view methodOf(const Stage& stage) {
    const std::size_t at = stage.name.find(" at ");
    const std::string_view method = std::string_view(stage.name).substr(0, at == std::string::npos ? 0 : at);
    return method.contains('$') ? "" : method;
}

} // namespace plumbline::jobchecks
