#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// The part of a migration that needs C++: see `RecordUpgrade` in store/Migrations.h.
void upgradeRecords(Database& database, int fromFormat);

} // namespace plumbline
