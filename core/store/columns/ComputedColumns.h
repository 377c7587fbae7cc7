#pragma once

#include "core/store/columns/RunBlock.h"
#include "core/store/resources/Prices.h"

namespace plumbline {

/// Works out a column that is `computed` from the block's other columns.
StoredColumn computeColumn(Database& database, RunBlock& block, Computed computed);

/// What the capacity that a run held costs, in `moneyParts`. Absent if none of it is both known and priced.
Figure costInParts(const Price& price, Figure coreMs, Figure memoryMbMs);

} // namespace plumbline
