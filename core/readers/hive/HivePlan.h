#pragma once

#include "core/model/Plan.h"
#include "core/readers/common/Json.h"

#include <map>

namespace plumbline::hive {

/// The operators of EXPLAIN FORMATTED, as Hive's hook logs it. Those of a Tez vertex have its name as their stage.
std::vector<Operator> readExplainedPlan(const json::Value& plan, std::string_view sql);
std::map<std::string, std::vector<StageOperator>> operatorsByVertex(const std::vector<Operator>& operators);

/// The steps that are worth showing of the hook's pair PERF, in the order in which they run.
std::vector<HivePhase> readPhases(const json::Value& perf);

} // namespace plumbline::hive
