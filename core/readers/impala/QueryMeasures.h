#pragma once

#include "core/model/Plan.h"
#include "core/model/Query.h"
#include "core/readers/impala/Execution.h"
#include "core/readers/impala/PrintedPlan.h"

namespace plumbline::impala {

Plan measureProfile(const Profile& profile, const PrintedPlan& printed, const Execution& execution);

std::optional<QueryStatus> statusOf(const ProfileNode& summary);

/// A Summary's "Start Time" or "End Time": the coordinator's wall clock, read as UTC, in epoch milliseconds.
Amount wallClockMs(std::string_view text);

} // namespace plumbline::impala
