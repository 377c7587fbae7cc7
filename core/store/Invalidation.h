#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/Database.h"

namespace plumbline {

/// Marks everything to be assembled, and so analysed, again.
void invalidateEverything(Database& database);
/// Saves new thresholds, and marks the verdicts that they can change.
void saveThresholds(Database& database, const Thresholds& thresholds);

} // namespace plumbline
