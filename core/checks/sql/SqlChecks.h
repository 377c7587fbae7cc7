#pragma once

#include "core/checks/sql/SqlLimits.h"
#include "core/checks/sql/SqlReview.h"
#include "core/model/Query.h"

#include <functional>

namespace plumbline {

namespace sql {
class FactBook;
}

/// A table of a query, from its text or from its source.
struct QueryTable {
    std::string name;
    std::string knownName; ///< the table with facts that it stands for, else `name`
    bool read = false;
    bool written = false;
    std::vector<std::string> filteredColumns; ///< in a way that a layout could serve; sorted
};

/// What a statement adds to the workload of its environment.
struct WorkloadShare {
    SharedKey statement{};        ///< equal for statements that are the same
    std::vector<SharedKey> items; ///< sorted, each once
    bool operator==(const WorkloadShare&) const = default;
};

/// The issue that an item raises when enough statements have it.
SqlIssueId issueOf(SharedKey item);

/// What the case keeps of a statement.
struct StatementDigest {
    bool parsed = false;
    std::optional<sql::StatementType> type;
    std::string fingerprint;
    std::vector<QueryTable> tables; ///< in order of name
    SqlIssueSet issues;             ///< without those of the workload
    WorkloadShare share;
};

/// The query's own, else its engine's, else a guess from its text.
Dialect dialectOf(const Query& query);

StatementDigest digestStatement(const Query& query, sql::FactBook& facts, const SqlLimits& limits);

/// The same issues with their words and places. `sharers` says how many statements of the workload have an item.
SqlReview reviewStatement(const Query& query, sql::FactBook& facts, const SqlLimits& limits,
                          const std::function<std::int64_t(SharedKey)>& sharers);

} // namespace plumbline
