#pragma once

#include "core/model/PackedCounterTree.h"
#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// Makes the profile's node names and info strings fit to keep: valid UTF-8, without credentials, and with only the
/// harmless query options' values. Call it before anything is taken from the profile.
void scrubProfile(Profile& profile);

/// The tree as the case file keeps it. This scrubs the names of counters and events, which go nowhere else.
PackedCounterTree packProfile(Profile& profile);

} // namespace plumbline::impala
