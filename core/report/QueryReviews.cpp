#include "core/report/QueryReviews.h"

#include "core/analysis/statements/StatementReviewer.h"
#include "core/store/CaseFile.h"
#include "core/store/Queries.h"

namespace plumbline {

void forEachReviewedQuery(Database& database, std::span<const EntityId> ids,
                          const std::function<void(EntityId, const Query&, const SqlReview&)>& visit) {
    StatementReviewer reviewer(database, loadThresholds(database));
    for (const EntityId id : ids)
        if (const auto query = loadQuery(database, id))
            visit(id, *query, reviewer.review(*query));
}

} // namespace plumbline
