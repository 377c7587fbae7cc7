#pragma once

#include "core/store/Database.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// The user's word that a finding was fixed.
struct FixMark {
    std::string finding; ///< its id
    std::int64_t fixedMs = 0;
    Message title;
};

/// The latest first. Use it inside a Transaction.
std::vector<FixMark> loadFixMarks(Database& database);
/// The same marks' times, by the finding's id.
std::map<std::string, std::int64_t> loadFixTimes(Database& database);

/// These need a writer's transaction.
void saveFixMark(Database& database, const FixMark& mark);
void removeFixMark(Database& database, std::string_view findingId);

/// A table's finding has no runs, so its newest commit says how recent the case's knowledge of it is.
struct TableAge {
    std::string key;
    Figure newestCommitMs;
};
std::map<EntityId, TableAge> loadTableAges(Database& database);

} // namespace plumbline
