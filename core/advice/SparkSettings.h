#pragma once

#include "core/advice/Remedy.h"
#include "core/advice/RunSettings.h"

namespace plumbline::advice {

/// What a Spark run's settings come to, with the defaults of its version, and how to change one on its platform.
class SparkSettings : public RunSettings {
public:
    SparkSettings(std::span<const Setting> settings, std::string_view version, bool databricks,
                  std::span<const Setting> overrides = {});

    [[nodiscard]] bool onDatabricks() const { return m_databricks; }
    [[nodiscard]] bool adaptive() const;
    [[nodiscard]] bool coalescesPartitions() const;
    /// Absent where Databricks chooses the number.
    [[nodiscard]] Figure shufflePartitions() const;
    [[nodiscard]] std::int64_t advisoryPartitionBytes() const;
    [[nodiscard]] std::int64_t maxPartitionBytes() const;
    /// Negative if broadcasts are turned off.
    [[nodiscard]] std::int64_t broadcastThresholdBytes() const;
    [[nodiscard]] bool dynamicAllocation() const;

    /// Adds a setting to a remedy, written as this run would have to change it. `byDefault` is what it comes to when
    /// the run does not record it.
    void propose(Remedy& remedy, std::string_view name, std::string_view value, std::string_view byDefault = {}) const;
    [[nodiscard]] SettingSyntax syntaxOf(std::string_view name) const;

private:
    bool m_databricks;
};

/// A size as Spark's settings take it: "4g" or "512m".
std::string sparkSize(std::int64_t bytes);

namespace spark_setting {
inline constexpr std::string_view adaptive = "spark.sql.adaptive.enabled";
inline constexpr std::string_view advisorySize = "spark.sql.adaptive.advisoryPartitionSizeInBytes";
inline constexpr std::string_view broadcastThreshold = "spark.sql.autoBroadcastJoinThreshold";
inline constexpr std::string_view coalesce = "spark.sql.adaptive.coalescePartitions.enabled";
inline constexpr std::string_view dynamicAllocation = "spark.dynamicAllocation.enabled";
inline constexpr std::string_view maxPartitionBytes = "spark.sql.files.maxPartitionBytes";
inline constexpr std::string_view shufflePartitions = "spark.sql.shuffle.partitions";
} // namespace spark_setting

} // namespace plumbline::advice
