#pragma once

#include "core/model/Basics.h"
#include "core/store/Database.h"

#include <string_view>
#include <vector>

namespace plumbline {

/// The jobs whose names, ids or errors hold every word of `search`, in either case of its letters.
std::vector<EntityId> searchJobs(Database& database, std::string_view search);

} // namespace plumbline
