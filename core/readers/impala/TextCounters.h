#pragma once

#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// Whether the name is that of a time series, "MemoryUsage (500.000ms)".
bool namesTimeSeries(std::string_view name);

/// Adds the counter that is printed as `value`: a plain one, "mean=… min=… max=…" over `instances`, or
/// "(Avg: … ; Number of samples: n)". Returns false if that cannot be read.
bool addPrintedCounter(ProfileNode& node, std::string_view name, std::string_view value, std::int64_t instances);

/// Adds "[a, b, _]", the values by instance of the node's last counter.
void addPrintedInstanceValues(ProfileNode& node, std::string_view list, Profile& profile);

/// Adds "(Total: t, non-child: t, …)" of a node's heading as the counters TotalTime and LocalTime.
void addPrintedTimes(ProfileNode& node, std::string_view times, std::int64_t instances);

/// Adds `key: value`, where an aggregated profile's key ends in its instances, as in "[0-3,7]".
void addPrintedInfo(ProfileNode& node, std::string_view key, std::string_view value);

} // namespace plumbline::impala
