#pragma once

#include "core/analysis/compare/RunProfile.h"

namespace plumbline {

/// Why `measure` differs between two profiles: first where the difference arose, then what else changed with it.
std::vector<Message> likelyCauses(Database& database, const RunProfile& before, const RunProfile& after,
                                  Measure measure);

} // namespace plumbline
