#pragma once

#include "core/model/PackedCounterTree.h"
#include "core/model/Plan.h"
#include "core/model/Query.h"

namespace plumbline {

/// What one source says of one query: the fragment of the `Query` family.
struct QueryRecord {
    QueryForm form = QueryForm::Script;
    Query query;
    std::optional<Plan> plan;
    PackedCounterTree counters; ///< empty unless the source is a profile
    PLUMBLINE_FIELDS(form, query, plan, counters)
};

} // namespace plumbline
