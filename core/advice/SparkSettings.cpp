#include "core/advice/SparkSettings.h"

#include <algorithm>

namespace plumbline::advice {

SparkSettings::SparkSettings(std::span<const Setting> settings, std::string_view version, bool databricks,
                             std::span<const Setting> overrides)
    : RunSettings(settings, version, overrides), m_databricks(databricks) {}

bool SparkSettings::adaptive() const {
    // Spark 2 has the setting too, but then it is an experiment that only merges partitions.
    return isAtLeast(3, 0) && flag(spark_setting::adaptive).value_or(isAtLeast(3, 2) || m_databricks);
}

bool SparkSettings::coalescesPartitions() const {
    return adaptive() && flag(spark_setting::coalesce).value_or(true);
}

Figure SparkSettings::shufflePartitions() const {
    if (coalescesPartitions())
        if (const Figure initial = count("spark.sql.adaptive.coalescePartitions.initialPartitionNum"))
            return initial;
    return text(spark_setting::shufflePartitions).empty() ? 200 : count(spark_setting::shufflePartitions);
}

std::int64_t SparkSettings::advisoryPartitionBytes() const {
    return bytes(spark_setting::advisorySize)
        .value_or(bytes("spark.sql.adaptive.shuffle.targetPostShuffleInputSize").value_or(64 * megabyte));
}

std::int64_t SparkSettings::maxPartitionBytes() const {
    return bytes(spark_setting::maxPartitionBytes).value_or(128 * megabyte);
}

std::int64_t SparkSettings::broadcastThresholdBytes() const {
    const std::string_view value = text(spark_setting::broadcastThreshold);
    if (value.starts_with('-') || value == "0")
        return -1;
    return bytes(spark_setting::broadcastThreshold).value_or(10 * megabyte);
}

bool SparkSettings::dynamicAllocation() const {
    return flag(spark_setting::dynamicAllocation).value_or(false);
}

SettingSyntax SparkSettings::syntaxOf(std::string_view name) const {
    // What the program sets while it runs wins over an option of spark-submit, and Databricks has no such options.
    if (name.starts_with("spark.sql.") && (m_databricks || isOverridden(name)))
        return SettingSyntax::SparkSession;
    return m_databricks ? SettingSyntax::ClusterConfig : SettingSyntax::SubmitOption;
}

void SparkSettings::propose(Remedy& remedy, std::string_view name, std::string_view value,
                            std::string_view byDefault) const {
    remedy.set({std::string(name), std::string(value)}, text(name).empty() ? byDefault : text(name), syntaxOf(name));
}

std::string sparkSize(std::int64_t bytes) {
    const std::int64_t megabytes = std::max<std::int64_t>(1, (bytes + megabyte - 1) / megabyte);
    return megabytes % 1024 == 0 ? std::to_string(megabytes / 1024) + 'g' : std::to_string(megabytes) + 'm';
}

} // namespace plumbline::advice
