#pragma once

#include "core/store/Database.h"

#include <map>

namespace plumbline {

/// How much a case holds. Quick at any size.
struct CaseSize {
    std::int64_t imports = 0;
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
    std::int64_t commands = 0; ///< those of the queries that lists leave out
    std::int64_t tables = 0;
    Figure firstMs; ///< the earliest and the latest start
    Figure lastMs;
};
CaseSize loadCaseSize(Database& database);

/// What one engine has in a case. Days are as `dayOf` counts them.
struct Coverage {
    Engine engine = Engine::Spark;
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
    std::map<std::int64_t, std::int64_t> runsByDay; ///< jobs, or queries where the engine has no job that day
};
std::vector<Coverage> loadCoverage(Database& database);

/// The queries that an import's files hold.
std::vector<EntityId> queriesOfImport(Database& database, ImportId import);

} // namespace plumbline
