#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// Work that a change has made due. It is marked in the same transaction as the change and taken in the same
/// transaction as its result, so a killed import loses none. Ids are entities', but a series' for `Series`.
enum class Work : std::uint8_t {
    Assemble,    ///< its fragments changed
    JobChecks,   ///< the job was saved
    Series,      ///< a run joined it, left it or changed
    QueryChecks, ///< the query was saved with a profile
    QuerySql,    ///< the query was saved or removed
    TableFacts,  ///< the facts of that `TableFacts` entity changed or went
    TableChecks, ///< the Delta table was saved
};

void markPending(Database& database, Work work, std::int64_t id);
/// Removes and returns up to `limit` ids, lowest first.
std::vector<std::int64_t> takePending(Database& database, Work work, std::int64_t limit);
bool anyPending(Database& database);

} // namespace plumbline
