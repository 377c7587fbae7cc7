#pragma once

#include "core/report/Wording.h"
#include "core/store/columns/RunCounts.h"
#include "ui/widgets/CountList.h"

#include <vector>

namespace plumbline::ui {

/// The list of counts at the left of Jobs or Queries. `counts` are those of `current.scope()`.
std::vector<CountItem> countItemsOf(Subject subject, const RunCounts& counts, const Filter& current,
                                    const Wording& wording);

} // namespace plumbline::ui
