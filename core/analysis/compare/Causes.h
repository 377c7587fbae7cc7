#pragma once

#include "core/analysis/compare/RunProfile.h"

namespace plumbline {

/// Why `measure` differs between two profiles: first where the difference arose, then what else changed with it.
std::vector<Message> likelyCauses(Database& database, const RunProfile& before, const RunProfile& after,
                                  Measure measure);

/// The settings whose change is the only thing on record that can explain why `after` takes longer. Empty if the
/// input grew by enough to explain it, if the engine's version changed, or if too many settings did to tell.
std::vector<ChangedSetting> settingsBehindSlowdown(const RunProfile& before, const RunProfile& after);

} // namespace plumbline
