#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// Work that a change has made due. It is marked in the same transaction as the change and taken in the same
/// transaction as its result, so a killed import loses none. Ids are entities', but for `Series` and the blocks.
enum class Work : std::uint8_t {
    Assemble,    ///< its fragments changed
    JobChecks,   ///< the job was saved
    Series,      ///< a run joined it, left it or changed
    QueryChecks, ///< the query was saved with a profile
    QuerySql,    ///< a limit, a fact or a count that its SQL issues rest on changed
    TableFacts,  ///< the facts of that `TableFacts` entity changed or went
    TableChecks, ///< the table was saved
    MergeQuery,  ///< in place of `Assemble` for a query, which is rebuilt after the tables' facts are known
    QueryBlock,  ///< a query of that block changed
    BlockIssues, ///< of that block, only SQL issues changed
    JobBlock,    ///< a job of that block changed
};

void markPending(Database& database, Work work, std::int64_t id);
/// Removes and returns up to `limit` ids, lowest first.
std::vector<std::int64_t> takePending(Database& database, Work work, std::int64_t limit);
/// For a step that reads ahead of what it has stored: up to `limit` ids above `after`, which stay pending.
std::vector<std::int64_t> peekPending(Database& database, Work work, std::int64_t after, std::int64_t limit);
void dropPending(Database& database, Work work, std::span<const std::int64_t> ids);
bool anyPending(Database& database);

} // namespace plumbline
