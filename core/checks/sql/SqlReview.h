#pragma once

#include "core/sql/StatementType.h"
#include "core/sql/Syntax.h"

namespace plumbline {

/// Names something that statements of one environment can share: a filter, a subquery, an inline view, a CASE,
/// or the table of single-row inserts.
enum class SharedKey : std::int64_t {};

struct SharedItem {
    SharedKey key{};
    Message label;               ///< such as "orders.state =", or the start of its text
    std::vector<TextSpan> spans; ///< where this statement has it
    std::int64_t statements = 0; ///< how many distinct statements have it; for single-row inserts, how many in all
};

struct SqlIssue {
    Verdict verdict;               ///< its `evidence.spans` are the culprits, in order
    sql::TextPosition position;    ///< of the first culprit
    std::vector<SharedItem> items; ///< for the issues that span the workload
};

enum class TableFact : std::uint8_t { Size, PartitionColumns, Partitions, DistinctValues, Format };

/// A fact that rules need for this statement, and that the case lacks.
struct MissingFact {
    TableFact fact = TableFact::Size;
    std::vector<std::string> tables;
    std::vector<std::string_view> checks; ///< ids of the issues that it would decide
    Message message;                      ///< says both, as a sentence
};

/// All that one statement's text gives.
struct SqlReview {
    Dialect dialect = Dialect::Hive;
    bool parsed = false;
    std::optional<sql::SyntaxError> error;  ///< absent too if there is no text
    std::optional<sql::StatementType> type; ///< absent if there is no text, and the engine named none
    std::string fingerprint;
    std::vector<std::string> tables; ///< sorted
    std::vector<SqlIssue> issues;    ///< in the catalogue's order
    std::vector<MissingFact> missingFacts;
};

} // namespace plumbline
