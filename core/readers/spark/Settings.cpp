#include "core/readers/spark/Settings.h"

#include "core/base/Strings.h"
#include "core/readers/common/JavaOptions.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr std::size_t longestValue = 256;

/// Settings whose values are words. Numbers, sizes and switches need no listing.
constexpr auto listedSettings = std::to_array<std::string_view>({
    "spark.databricks.clusterUsageTags.autoTerminationMinutes",
    "spark.databricks.clusterUsageTags.clusterMaxWorkers",
    "spark.databricks.clusterUsageTags.clusterMinWorkers",
    "spark.databricks.clusterUsageTags.clusterNodeType",
    "spark.databricks.clusterUsageTags.clusterScalingType",
    "spark.databricks.clusterUsageTags.clusterWorkers",
    "spark.databricks.clusterUsageTags.sparkVersion",
    "spark.io.compression.codec",
    "spark.kubernetes.resource.type",
    "spark.scheduler.mode",
    "spark.serializer",
    "spark.shuffle.manager",
    "spark.sql.orc.compression.codec",
    "spark.sql.parquet.compression.codec",
    "spark.sql.sources.partitionOverwriteMode",
    "spark.sql.streaming.stateStore.providerClass",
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

/// Each service sets properties of its own. Glue runs on EMR's build of Spark, so a later one here wins.
Service serviceOf(std::string_view property) {
    constexpr auto prefixes = std::to_array<std::pair<std::string_view, Service>>({
        {"spark.databricks.clusterUsageTags.", Service::Databricks},
        {"spark.emr", Service::Emr},
        {"spark.dataproc.", Service::Dataproc},
        {"spark.glue.", Service::Glue},
        {"spark.synapse.", Service::Synapse},
    });
    for (const auto& [prefix, service] : prefixes)
        if (property.starts_with(prefix))
            return service;
    return Service::None;
}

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
    // Databricks takes "auto" for the number of shuffle partitions.
    if (value == "auto" && name.starts_with("spark.sql.") && !looksSecret(name))
        return true;
    if (std::ranges::find(listedSettings, name) != listedSettings.end())
        return !isMasked(value) && scrubSecrets(value) == value;
    return isHarmlessSetting(name, value) && !differsInEveryRun(name);
}

bool mattersInJob(std::string_view name) {
    return name.starts_with("spark.sql.") || name == diskCacheSetting || name == "spark.master" ||
           std::ranges::find(identityProperties, name, &IdentityProperty::name) != identityProperties.end();
}

bool namesStream(std::string_view name) {
    return name == streamProperty || name == "spark.streaming.internal.batchTime";
}

bool shapesStages(std::string_view name) {
    constexpr auto prefixes =
        std::to_array<std::string_view>({"spark.sql.shuffle.partitions", "spark.sql.adaptive.", "spark.sql.files.",
                                         "spark.sql.execution.arrow.", "spark.sql.autoBroadcastJoinThreshold"});
    return name.starts_with("spark.sql.") &&
           std::ranges::any_of(prefixes, [name](std::string_view prefix) { return name.starts_with(prefix); });
}

void keepProperty(Properties& properties, std::string_view name, std::string_view value) {
    properties.service = std::max(properties.service, serviceOf(name));
    const auto identity = std::ranges::find(identityProperties, name, &IdentityProperty::name);
    if (identity != identityProperties.end()) {
        if (!isMasked(value))
            properties.*identity->member = shortened(scrubSecrets(shortened(value, 8 * longestValue)), longestValue);
    } else if (name == "spark.master") {
        properties.masterKind = kindOfMaster(value);
        properties.isLocalCluster = value.starts_with("local-cluster");
    } else if (name == "spark.executor.extraJavaOptions" || name == "spark.driver.extraJavaOptions") {
        if (std::string options = harmlessJavaOptions(value); !options.empty())
            properties.settings.insert_or_assign(std::string(name), std::move(options));
    } else if (isKeptSetting(name, value)) {
        properties.settings.insert_or_assign(std::string(name), std::string(value));
    }
}

} // namespace plumbline::spark
