#include "core/report/QueryReviews.h"

#include "core/store/Queries.h"

namespace plumbline {

void forEachReviewedQuery(Database& database, std::span<const EntityId> ids,
                          const std::function<void(EntityId, const Query&, const SqlReview&)>& visit) {
    for (const EntityId id : ids)
        if (const auto query = loadQuery(database, id))
            visit(id, *query, SqlReview{});
}

} // namespace plumbline
