#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Query.h"
#include "core/model/Verdict.h"

namespace plumbline {

struct Plan;

/// The verdict of every query check that applies, in the catalogue's order.
std::vector<Verdict> checkQuery(const Query& query, const Plan& plan, const Thresholds& thresholds);

} // namespace plumbline
