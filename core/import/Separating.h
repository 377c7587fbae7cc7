#pragma once

#include "core/store/Pending.h"

namespace plumbline {

/// Among the entities for which `work` is due, makes one entity of each run or table that shares its key with another.
/// `work` is `Assemble`, or `MergeQuery` for queries. Doing it again changes nothing.
void separateNamesakes(Database& database, Work work);

} // namespace plumbline
