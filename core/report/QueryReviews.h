#pragma once

#include "core/checks/sql/SqlReview.h"
#include "core/model/Query.h"
#include "core/store/Database.h"

#include <functional>

namespace plumbline {

/// Calls `visit` for each of the queries, in order, with what its text gives.
void forEachReviewedQuery(Database& database, std::span<const EntityId> ids,
                          const std::function<void(EntityId, const Query&, const SqlReview&)>& visit);

} // namespace plumbline
