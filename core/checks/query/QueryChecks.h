#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"
#include "core/readers/impala/ProfileFacts.h"

namespace plumbline {

/// The verdict of every query check that applies, in the catalogue's order.
std::vector<Verdict> checkQuery(const impala::ProfileFacts& facts, const Thresholds& thresholds);

} // namespace plumbline
