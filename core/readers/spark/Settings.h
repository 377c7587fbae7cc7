#pragma once

#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

inline constexpr std::string_view executionProperty = "spark.sql.execution.id";
inline constexpr std::string_view streamProperty = "sql.streaming.queryId";
inline constexpr std::string_view diskCacheSetting = "spark.databricks.io.cache.enabled";

/// Whether a setting may be stored. Ports, ids and times are left out too, as they differ in every run.
bool isKeptSetting(std::string_view name, std::string_view value);
/// Whether a property of a Spark job can add to what the environment says.
bool mattersInJob(std::string_view name);
/// Whether a property marks the work of a stream, structured or of DStreams.
bool namesStream(std::string_view name);
/// Whether advice reads this setting for one stage, since a session may change it between queries.
bool shapesStages(std::string_view name);
/// Takes in one property, if it is of use and may be stored.
void keepProperty(Properties& properties, std::string_view name, std::string_view value);

} // namespace plumbline::spark
