#pragma once

#include "core/base/Workers.h"
#include "core/checks/Catalogue.h"
#include "core/store/Database.h"

namespace plumbline {

/// What a step of the analysis works with. Steps run on the writer's thread, inside its transaction: each takes
/// its pending work (store/Pending.h) in batches until none is left. Only that thread may use `database`.
struct AnalysisContext {
    Database& database;
    Workers& workers;
    const Thresholds& thresholds;
    /// Call between batches, with no Rows open: it may commit, and throws when the user has cancelled.
    std::function<void()> endBatch;
};

} // namespace plumbline
