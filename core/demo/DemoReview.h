#pragma once

#include "core/store/Database.h"

namespace plumbline::demo {

/// Gives the demo's case what its users would have entered: teams, targets and a finding marked as fixed, but no
/// prices. A case that has any of these already is left alone. It needs a writer's transaction.
void addReviewEntries(Database& database);

} // namespace plumbline::demo
