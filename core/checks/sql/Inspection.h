#pragma once

#include "core/checks/sql/SqlChecks.h"
#include "core/sql/Resolution.h"

namespace plumbline::sql {

/// The rules' view of one statement, and what they found in it.
class Inspection {
public:
    /// Without `worded` it only notes which issues there are, which is all that an import needs.
    Inspection(const Resolution& resolution, const SqlLimits& sqlLimits, bool worded)
        : tree(resolution.tree), names(resolution), limits(sqlLimits), m_worded(worded) {}

    const Tree& tree;
    const Resolution& names;
    const SqlLimits& limits;
    SqlIssueSet raised;
    std::vector<SqlIssue> issues;
    std::vector<MissingFact> missingFacts;

    /// `word` gives the verdict's message and evidence, and its advice if that is more than the catalogue's.
    template <class Word> void raise(SqlIssueId issue, const std::vector<NodeId>& culprits, const Word& word) {
        raised.set(std::to_underlying(issue));
        if (m_worded)
            addIssue(issue, culprits, word());
    }

    /// Notes that `issue` could not be decided for a table.
    void lacks(TableFact fact, std::string_view table, SqlIssueId issue);
    /// Puts the issues in the catalogue's order, and words the missing facts.
    void finish();

    [[nodiscard]] const TableMention& tableOf(Index relation) const {
        return names.tables[names.relations[relation].table];
    }
    /// The start of a node's text, on one line.
    [[nodiscard]] Message excerpt(NodeId id) const;

private:
    void addIssue(SqlIssueId issue, const std::vector<NodeId>& culprits, Verdict verdict);

    bool m_worded;
};

/// Each once and in order; a very long list ends with how many more there are.
Message listed(std::vector<Message> parts);
Message listedNames(NameKind kind, const std::vector<std::string>& names);
/// "table.column".
Message columnOf(std::string_view table, std::string_view column);

void checkSizes(Inspection& statement);
void checkText(Inspection& statement);
void checkAgainstFacts(Inspection& statement);
void checkPartitionCounts(Inspection& statement, const std::vector<QueryTable>& tables, FactBook& facts);
void checkPartitionFilters(Inspection& statement);
void checkMerge(Inspection& statement);

/// One place where a statement has a shared item.
struct ItemUse {
    SharedKey key{};
    NodeId node = noNode;
    NodeId column = noNode; ///< of a filter
    auto operator<=>(const ItemUse&) const = default;
};
/// In order of key.
std::vector<ItemUse> findSharedItems(const Resolution& names, std::string_view environment);
WorkloadShare shareOf(const Resolution& names, const std::vector<ItemUse>& uses);
void checkWorkload(Inspection& statement, const std::vector<ItemUse>& uses,
                   const std::function<std::int64_t(SharedKey)>& sharers);

} // namespace plumbline::sql
