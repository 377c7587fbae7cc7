#include "core/checks/job/causes/Causes.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline::jobchecks {
namespace {

constexpr Limit smallJobCount{"jobs", 100, Unit::Count, Text::tr("Spark jobs from one place")};
constexpr Limit smallJobMs{"job-ms", 3 * secondMs, Unit::Millis, Text::tr("Usual duration of those jobs")};

/// The calls that came from one place in the program.
struct DriverLoop {
    std::vector<const Action*> calls;
    StageList stages;
    double sparkJobs = 0;
    double loopMs = 0;
    double gainMs = 0;
};

Interval intervalOf(const Action& action) {
    return {realOrZero(action.startMs), realOrZero(action.endMs)};
}

/// An iterative algorithm, such as MLlib's, runs a job for each step, and no query can replace that.
bool isUsersCall(const Action& action) {
    if (action.method.empty() || action.method.starts_with("tree") || action.method == "toLocalIterator")
        return false;
    return action.callSite.empty() ? !action.queryId.empty() : action.callSite.starts_with(action.method);
}

/// PySpark often gives no line, so the calls of one place must also start with a stage that does the same.
std::vector<DriverLoop> callsByPlace(const JobFacts& facts) {
    std::unordered_map<std::string_view, StageList> stagesOfQuery;
    std::unordered_map<std::string_view, StageList> stagesOutsideQueries;
    for (const StageFacts& stage : facts.stages)
        (stage.stage.queryId.empty() ? stagesOutsideQueries[stage.stage.callSite] : stagesOfQuery[stage.stage.queryId])
            .push_back(&stage);
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, DriverLoop> places;
    for (const Action& action : facts.job.detail.actions) {
        if (action.sparkJobs == 0 || !action.startMs || !action.endMs || !isUsersCall(action))
            continue;
        const StageList& ofQuery = stagesOfQuery[action.queryId];
        const bool needsShape = action.callSite.empty() && !ofQuery.empty();
        DriverLoop& loop = places[{action.callSite, action.method,
                                   needsShape ? std::string_view(ofQuery.front()->stage.signature) : ""}];
        const StageList& stages =
            action.queryId.empty() && loop.calls.empty() ? stagesOutsideQueries[action.callSite] : ofQuery;
        loop.stages.insert(loop.stages.end(), stages.begin(), stages.end());
        loop.calls.push_back(&action);
        loop.sparkJobs += static_cast<double>(action.sparkJobs);
    }
    std::vector<DriverLoop> loops;
    loops.reserve(places.size());
    for (auto& [place, loop] : places)
        loops.push_back(std::move(loop));
    return loops;
}

double usualJobMs(const DriverLoop& loop) {
    std::vector<double> durations;
    durations.reserve(loop.calls.size());
    for (const Action* call : loop.calls)
        durations.push_back(realOrZero(msBetween(call->startMs, call->endMs)) / static_cast<double>(call->sparkJobs));
    return medianOf(std::move(durations));
}

/// The time in the loop's own calls, and in the driver's short steps between them. A long pause is not the loop's.
double timeInLoop(const DriverLoop& loop, const CoveredTime& anyCall) {
    std::vector<Interval> rounds;
    rounds.reserve(loop.calls.size());
    double betweenMs = 0;
    for (std::size_t i = 0; i < loop.calls.size(); ++i) {
        const Interval call = rounds.emplace_back(intervalOf(*loop.calls[i]));
        if (i + 1 == loop.calls.size())
            break;
        const Interval gap{call.endMs, std::max(call.endMs, realOrZero(loop.calls[i + 1]->startMs))};
        betweenMs += std::min(gap.endMs - gap.beginMs - anyCall.within(gap), call.endMs - call.beginMs);
    }
    return CoveredTime(std::move(rounds)).totalMs() + std::max(0.0, betweenMs);
}

/// What one query would still need: the tasks' own work on all the cores, with input that the calls share read once.
double timeOfOneQuery(const DriverLoop& loop, double loopMs) {
    std::map<std::pair<std::string_view, double>, double> sharedMs;
    double workMs = 0;
    for (const StageFacts* stage : loop.stages) {
        const double ms =
            realOrZero(stage->stage.totals.runMs) / static_cast<double>(std::max<std::int64_t>(1, stage->taskSlots));
        const Totals& totals = stage->stage.totals;
        if (totals.inputRows > 0)
            sharedMs[{stage->stage.signature, realOrZero(totals.inputRows) + realOrZero(totals.inputBytes)}] = ms;
        else
            workMs += ms;
    }
    for (const auto& [input, ms] : sharedMs)
        workMs += ms;
    constexpr double roundsOfOverhead = 2;
    return workMs + roundsOfOverhead * loopMs / static_cast<double>(loop.calls.size());
}

MaybeVerdict manySmallJobs(const JobFacts& facts, const Limits& limits) {
    if (facts.job.runtime != Engine::Spark)
        return std::nullopt;
    if (MaybeVerdict lacking = unknownForWantOfStages(facts))
        return lacking;
    std::vector<Interval> calls;
    for (const Action& action : facts.job.detail.actions)
        if (action.startMs && action.endMs)
            calls.push_back(intervalOf(action));
    const CoveredTime anyCall(std::move(calls));
    std::vector<DriverLoop> loops = callsByPlace(facts);
    // Adaptive execution runs a job for each stage, so a few large queries also have many.
    std::erase_if(loops, [&limits](const DriverLoop& loop) {
        return loop.sparkJobs < limits[smallJobCount] ||
               static_cast<double>(loop.calls.size()) < limits[smallJobCount] / 4 ||
               usualJobMs(loop) > limits[smallJobMs];
    });
    if (loops.empty())
        return passed(Message::tr("No place in the program ran a long series of short jobs."));
    for (DriverLoop& loop : loops) {
        loop.loopMs = timeInLoop(loop, anyCall);
        loop.gainMs = std::max(0.0, loop.loopMs - timeOfOneQuery(loop, loop.loopMs));
    }

    const DriverLoop& worst = *std::ranges::max_element(loops, {}, &DriverLoop::gainMs);
    const Action& call = *worst.calls.front();
    const std::vector<std::string> tables =
        worst.stages.empty() ? std::vector<std::string>{} : tablesBehind(worst.stages.front()->stage, facts.allStages);
    Verdict verdict = gradedByGain(
        facts, limits, worst.gainMs,
        Message::sentences(
            {Message::tr("The program called %1 %2 times, which ran %3 Spark jobs of about %4 each and took %5 in all.")
                 .message(callInWords(call.callSite, call.method))
                 .count(worst.calls.size())
                 .count(worst.sparkJobs)
                 .millis(usualJobMs(worst))
                 .millis(worst.loopMs),
             tables.empty() ? Message{} : Message::tr("The first of them read %1.").names(NameKind::Table, tables)}));
    verdict.evidence = {.value = worst.sparkJobs,
                        .limit = limits[smallJobCount],
                        .more = {{"calls", static_cast<double>(worst.calls.size())}}};
    blameStages(verdict.evidence, facts, worst.stages);
    verdict.evidence.callSite = call.callSite;
    if (isFlagged(verdict.result))
        verdict.advice = Message::tr("Replace the loop on the driver with one query. Group by the value that the loop "
                                     "goes through, or join with a DataFrame of those values. To write a folder for "
                                     "each, use partitionBy().");
    return verdict;
}

} // namespace

JobCheck manySmallJobsCheck() {
    using enum Symptom;
    return {{"many-small-jobs",
             Text::tr("Many small jobs"),
             Text::tr("Spark only. Finds a place in the program that ran many short Spark jobs, as a loop on the "
                      "driver does. Streams and iterative algorithms are left out."),
             Text::tr("Replace the loop with one grouped query."),
             Text::tr("The time in the loop, less its tasks' work on all the cores with shared input read once."),
             cause::limitsWith({smallJobCount, smallJobMs}),
             {.explains = {RepeatedWork, IdleCores, FewTasks, ManyTasks},
              .grouping = Grouping::Series,
              .evidence = EvidenceView::Timeline}},
            manySmallJobs};
}

} // namespace plumbline::jobchecks
