#pragma once

#include "core/checks/CauseGrade.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/StageWords.h"

#include <span>

// The job checks that name a cause, and what they share.

namespace plumbline::jobchecks {

std::vector<JobCheck> causeChecks();

JobCheck tooFewTasksCheck();
JobCheck tooManyTasksCheck();
JobCheck repeatedWorkCheck();
JobCheck schemaInferenceCheck();
JobCheck manySmallJobsCheck();
JobCheck largeResultCheck();
JobCheck driverBoundCheck();
JobCheck outOfMemoryCheck();
JobCheck oversizedMemoryCheck();
JobCheck streamFallingBehindCheck();
JobCheck streamStateGrowthCheck();
JobCheck heavyKeyCheck();
JobCheck shuffleBoundCheck();

using StageList = std::vector<const StageFacts*>;

/// Grades a cause by the time that its fix would win back, which a flagged verdict has as its impact.
Verdict gradedByGain(const JobFacts& facts, const Limits& limits, double gainMs, Message message);
/// Points the evidence at the first of the stages, and lists the others and the tables behind it.
void blameStages(Evidence& evidence, const JobFacts& facts, const StageList& stages,
                 const StageOperator* node = nullptr);
/// The gain if each stage lost this share of its part of the wall time.
double gainOfShorterStages(const JobFacts& facts, const StageList& stages, double share);

/// Why a check that reads a Spark job's stages cannot judge this one, if it cannot.
MaybeVerdict unknownForWantOfStages(const JobFacts& facts);
/// Whether it is a stage's first attempt, which succeeded outside any stream, and the log has all its tasks.
bool isWholeBatchStage(const StageFacts& stage);

/// The first operator of that kind that ran in the stage. Null if none did.
const StageOperator* operatorIn(const Stage& stage, OperatorKind kind);
/// From files, caches and shuffles together.
double rowsReadBy(const Stage& stage);
double bytesReadBy(const Stage& stage);
/// "collect at etl.py:12", or "collect()" where the line is not known.
Message callInWords(std::string_view callSite, std::string_view method);
/// Says how many stages are alike, if there is more than one.
Message moreLikeIt(std::size_t stages);
/// The method that a Spark stage's name starts with.
std::string_view methodOf(const Stage& stage);

inline double realOrZero(Figure figure) {
    return static_cast<double>(figure.value_or(0));
}

} // namespace plumbline::jobchecks
