#pragma once

// Hadoop configurations hold secrets in the clear, so only listed properties are kept.

#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::hadoop {

/// Whether `applyProperty` has any use for it.
bool isWantedProperty(std::string_view name);
/// Takes a setting, the scheduler's name for the run, or its link to a Hive query. Anything else is dropped.
void applyProperty(RunRecord& run, std::string_view name, std::string_view value);

std::vector<Setting> settingsOf(const RunRecord& run);

} // namespace plumbline::hadoop
