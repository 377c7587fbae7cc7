#pragma once

#include "core/checks/sql/SqlLimits.h"
#include "core/checks/sql/SqlReview.h"
#include "core/sql/FactBook.h"
#include "core/sql/MergeRewrite.h"
#include "core/sql/Script.h"
#include "core/store/Database.h"

namespace plumbline {

struct Query;

/// One statement of typed text. The spans and positions of `review` and `merge` count within `statement.sql`;
/// `statement.inScript` maps a span to the typed text.
struct ScriptReview {
    sql::ScriptStatement statement;
    SqlReview review;
    std::optional<sql::MergeRewrite> merge;
};

/// Reviews statements against a case's table facts and workload. The case keeps only which issues a query has;
/// their words and places are worked out here, when they are shown. It caches facts, so use it within one transaction.
class StatementReviewer {
public:
    StatementReviewer(Database& database, const Thresholds& thresholds);

    /// A query of the case, from `loadQuery`.
    [[nodiscard]] SqlReview review(const Query& query);
    /// Absent unless the query is a MERGE.
    [[nodiscard]] std::optional<sql::MergeRewrite> rewriteMerge(const Query& query);
    /// Text that is not in the case, as if it were imported into `environment`. The dialect is guessed if absent.
    [[nodiscard]] std::vector<ScriptReview> reviewScript(std::string_view script, std::optional<Dialect> dialect,
                                                         std::string_view environment = {});

private:
    Database& m_database;
    SqlLimits m_limits;
    sql::FactBook m_facts;
};

/// The case's table facts, read as they are needed.
sql::FactBook factBookOf(Database& database);

} // namespace plumbline
