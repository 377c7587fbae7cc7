#pragma once

#include "core/model/Job.h"
#include "core/store/Database.h"

namespace plumbline {

void addTableAccesses(Database& database, EntityId subject, const std::vector<TableAccess>& accesses);
void removeTableAccesses(Database& database, EntityId subject);

} // namespace plumbline
