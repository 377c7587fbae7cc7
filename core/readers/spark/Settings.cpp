#include "core/readers/spark/Settings.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr std::size_t longestValue = 256;

/// Settings whose values are words. Numbers, sizes and switches need no listing.
constexpr auto listedSettings = std::to_array<std::string_view>({
    "spark.databricks.clusterUsageTags.clusterNodeType",
    "spark.databricks.clusterUsageTags.clusterWorkers",
    "spark.databricks.clusterUsageTags.sparkVersion",
    "spark.io.compression.codec",
    "spark.scheduler.mode",
    "spark.serializer",
    "spark.sql.orc.compression.codec",
    "spark.sql.parquet.compression.codec",
    "spark.sql.sources.partitionOverwriteMode",
    "spark.submit.deployMode",
});

struct IdentityProperty {
    std::string_view name;
    std::string Properties::* member;
};

constexpr auto identityProperties = std::to_array<IdentityProperty>({
    {"spark.app.id", &Properties::appId},
    {"spark.app.name", &Properties::appName},
    {"spark.yarn.queue", &Properties::yarnQueue},
    {"spark.kubernetes.namespace", &Properties::kubernetesNamespace},
    {"spark.databricks.clusterUsageTags.clusterName", &Properties::databricksCluster},
    {"spark.databricks.clusterUsageTags.clusterOwnerOrgId", &Properties::databricksOrganisation},
    {"spark.databricks.job.id", &Properties::databricksJob},
    {"user", &Properties::databricksUser},
});

bool isMasked(std::string_view value) {
    return value.contains("(redacted)") || value == "[REDACTED]";
}

bool differsInEveryRun(std::string_view name) {
    constexpr auto endings = std::to_array<std::string_view>(
        {".port", "Port", "_PORT", ".id", "Id", "_ID", "-id", "startTime", "submitTime", "Timestamp"});
    return name.starts_with("spark.databricks.clusterUsageTags.") || name.contains(".label.") ||
           name.contains(".annotation.") || name.contains("Env.") ||
           std::ranges::any_of(endings, [name](std::string_view ending) { return name.ends_with(ending); });
}

std::string_view kindOfMaster(std::string_view master) {
    for (const std::string_view kind : {"local", "yarn", "k8s", "mesos"})
        if (master.starts_with(kind))
            return kind;
    return master.starts_with("spark://") ? "standalone" : "";
}

} // namespace

bool isKeptSetting(std::string_view name, std::string_view value) {
    if (value.size() > longestValue || name.size() > longestValue)
        return false;
    if (std::ranges::find(listedSettings, name) != listedSettings.end())
        return !isMasked(value) && scrubSecrets(value) == value;
    return isHarmlessSetting(name, value) && !differsInEveryRun(name);
}

bool mattersInJob(std::string_view name) {
    return name.starts_with("spark.sql.") || name == diskCacheSetting || name == "spark.master" ||
           std::ranges::find(identityProperties, name, &IdentityProperty::name) != identityProperties.end();
}

void keepProperty(Properties& properties, std::string_view name, std::string_view value) {
    const auto identity = std::ranges::find(identityProperties, name, &IdentityProperty::name);
    if (identity != identityProperties.end()) {
        if (!isMasked(value))
            properties.*identity->member = shortened(value, longestValue);
    } else if (name == "spark.master") {
        properties.masterKind = kindOfMaster(value);
    } else if (isKeptSetting(name, value)) {
        properties.settings.insert_or_assign(std::string(name), std::string(value));
    }
}

} // namespace plumbline::spark
