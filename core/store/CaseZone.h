#pragma once

#include "core/model/TimeZone.h"
#include "core/store/Database.h"

namespace plumbline {

/// The zone that the user chose for the case. Until then it is the one zone that its imports name, or else UTC.
const TimeZone& loadCaseZone(Database& database);
void saveCaseZone(Database& database, const TimeZone& zone);

} // namespace plumbline
