#pragma once

#include "core/model/Job.h"
#include "core/store/Database.h"

namespace plumbline {

/// The notable commit, if there is one, to each of these tables whose log the case has, between `sinceMs`
/// and `untilMs`. A commit like those that the table always gets is not notable.
std::vector<Message> tableCauses(Database& database, std::span<const TableAccess> tables, std::int64_t sinceMs,
                                 std::int64_t untilMs);

} // namespace plumbline
