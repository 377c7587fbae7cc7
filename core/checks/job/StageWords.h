#pragma once

#include "core/model/Job.h"
#include "core/model/Verdict.h"

#include <span>

// How a verdict names a stage, so that the job's owner can find it in their code.

namespace plumbline::jobchecks {

/// The operator that most likely takes a stage's time and memory. Null if its operators are not known.
const StageOperator* mainOperatorOf(const Stage& stage);
/// The tables that a stage reads, itself or through the stages that feed it. A folder stands in for a table with no
/// name. There are three at most.
std::vector<std::string> tablesBehind(const Stage& stage, std::span<const Stage> stages);

/// "stage 4 (SortMergeJoin, data of orders, customers; save at etl.py:12)", with as much of that as the log has.
/// `node` replaces the stage's main operator.
Message stageInWords(const Stage& stage, std::span<const Stage> stages, const StageOperator* node = nullptr);
/// Points the evidence at the stage, its query, its main operator and its line of code.
void blameStage(Evidence& evidence, const Stage& stage, const StageOperator* node = nullptr);

} // namespace plumbline::jobchecks
