#pragma once

#include "core/store/Database.h"

#include <map>

namespace plumbline {

struct FindingMark {
    bool muted = false;
    std::string note;
};

/// By the finding's id.
std::map<std::string, FindingMark> loadFindingMarks(Database& database);

/// Kept in the case. They need a writer's transaction.
void muteFinding(Database& database, std::string_view findingId, bool muted);
void noteFinding(Database& database, std::string_view findingId, std::string_view note);

} // namespace plumbline
