#include "core/readers/delta/Actions.h"

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"
#include "core/readers/common/JsonSettings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/delta/Paths.h"

#include <algorithm>

namespace plumbline::delta {
namespace {

// Deeper types are shown by their name alone.
constexpr int maxSchemaDepth = 32;

std::string stringOf(const json::Value& value) {
    return std::string(json::text(value));
}

std::vector<std::string> stringsOf(const json::Value& list) {
    std::vector<std::string> strings;
    json::forEachItem(list, [&](const json::Value& item) { strings.push_back(stringOf(item)); });
    return strings;
}

TableColumn typeOf(const json::Value& type, bool mapped, int depth);

std::vector<TableColumn> fieldsOf(const json::Value& structType, bool mapped, int depth) {
    std::vector<TableColumn> fields;
    json::forEachItem(structType["fields"], [&](const json::Value& item) {
        TableColumn field = typeOf(item["type"], mapped, depth);
        field.name = stringOf(item["name"]);
        const std::string_view physicalName = json::text(item["metadata"]["delta.columnMapping.physicalName"]);
        field.physicalName = mapped && !physicalName.empty() ? physicalName : field.name;
        field.id = json::figure(item["metadata"]["delta.columnMapping.id"]);
        fields.push_back(std::move(field));
    });
    return fields;
}

TableColumn typeOf(const json::Value& type, bool mapped, int depth) {
    TableColumn field{.type = stringOf(type.is_string() ? type : type["type"])};
    if (type.is_string() || depth >= maxSchemaDepth)
        return field;
    if (field.type == "struct")
        field.children = fieldsOf(type, mapped, depth + 1);
    else if (field.type == "array")
        field.children = {typeOf(type["elementType"], mapped, depth + 1)};
    else if (field.type == "map")
        field.children = {typeOf(type["keyType"], mapped, depth + 1), typeOf(type["valueType"], mapped, depth + 1)};
    return field;
}

Metadata metadataOf(const json::Value& action) {
    Metadata metadata{.id = stringOf(action["id"]),
                      .name = scrubSecrets(json::text(action["name"])),
                      .partitionColumns = stringsOf(action["partitionColumns"]),
                      .properties = json::keepableSettings(action["configuration"])};
    const bool mapped =
        !equalsIgnoringCase(propertyOf(metadata.properties, "delta.columnMapping.mode").value_or("none"), "none");
    simdjson::dom::parser parser;
    metadata.columns = fieldsOf(json::parse(parser, json::text(action["schemaString"])), mapped, 0);
    return metadata;
}

CommitInfo commitInfoOf(const json::Value& action) {
    const Figure inCommitMs = json::figure(action["inCommitTimestamp"]);
    const std::string_view engine = json::text(action["engineInfo"]);
    return {.timeMs = inCommitMs ? inCommitMs : json::figure(action["timestamp"]),
            .operation = stringOf(action["operation"]),
            .user = stringOf(action["userName"]),
            .engine = scrubSecrets(engine.empty() ? json::text(action["clientVersion"]) : engine),
            .onCluster = !json::text(action["clusterId"]).empty(),
            .parameters = json::keepableSettings(action["operationParameters"]),
            .metrics = json::keepableSettings(action["operationMetrics"])};
}

LogFile::Clustering clusteringOf(const json::Value& domain) {
    LogFile::Clustering clustering;
    if (bool removed = false; domain["removed"].get(removed) == simdjson::SUCCESS && removed)
        return clustering;
    simdjson::dom::parser parser;
    json::forEachItem(json::parse(parser, json::text(domain["configuration"]))["clusteringColumns"],
                      [&](const json::Value& column) {
                          const json::Value path = column.is_object() ? column["physicalName"] : column;
                          clustering.columns.push_back(joined(stringsOf(path), {&physicalNameSeparator, 1}));
                      });
    return clustering;
}

} // namespace

bool parseTableActions(std::string_view line, LogFile& head) {
    simdjson::dom::parser parser;
    const json::Value actions = json::parse(parser, line);
    json::forEachMember(actions, [&](std::string_view kind, const json::Value& action) {
        if (!action.is_object())
            return;
        if (kind == "commitInfo") {
            head.info = commitInfoOf(action);
        } else if (kind == "metaData" &&
                   !(json::text(action["id"]).empty() && json::text(action["schemaString"]).empty())) {
            head.metadata = metadataOf(action);
        } else if (kind == "protocol" && json::figure(action["minReaderVersion"])) {
            head.protocol = {*json::figure(action["minReaderVersion"]), json::figure(action["minWriterVersion"]),
                             stringsOf(action["readerFeatures"]), stringsOf(action["writerFeatures"])};
        } else if (kind == "sidecar" && !json::text(action["path"]).empty()) {
            const std::string_view uri = json::text(action["path"]);
            head.sidecars.emplace_back(baseName(uri.substr(0, uri.find('?'))));
        } else if (kind == "domainMetadata") {
            if (const auto domain = json::text(action["domain"]);
                domain == "delta.clustering" || domain == "delta.liquid")
                head.clustering = clusteringOf(action);
        }
    });
    return actions.is_object();
}

LogFile parseChecksum(std::string_view text) {
    simdjson::dom::parser parser;
    const json::Value checksum = json::parse(parser, text);
    return {.statedFiles = json::figure(checksum["numFiles"]), .statedBytes = json::figure(checksum["tableSizeBytes"])};
}

} // namespace plumbline::delta
