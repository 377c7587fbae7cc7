#include "core/readers/iceberg/MetadataJson.h"

#include "core/base/Strings.h"
#include "core/readers/common/JsonSettings.h"
#include "core/readers/common/Refusal.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/iceberg/FileNames.h"

#include <algorithm>

namespace plumbline::iceberg {
namespace {

// Deeper types are shown by their name alone.
constexpr int maxTypeDepth = 32;
constexpr std::int64_t firstPartitionFieldId = 1000;

std::int64_t timeIn(const json::Value& value) {
    constexpr std::int64_t endOfYear9999Ms = 253'402'300'799'999;
    return std::clamp<std::int64_t>(json::figure(value).value_or(0), 0, endOfYear9999Ms);
}

TableColumn columnOfType(const json::Value& type, int depth);

std::vector<TableColumn> columnsOfStruct(const json::Value& type, int depth) {
    std::vector<TableColumn> columns;
    json::forEachItem(type["fields"], [&](const json::Value& field) {
        TableColumn& column = columns.emplace_back(columnOfType(field["type"], depth));
        column.name = json::text(field["name"]);
        column.id = json::figure(field["id"]);
        column.physicalName = std::to_string(column.id.value_or(-1));
    });
    return columns;
}

TableColumn columnOfType(const json::Value& type, int depth) {
    const std::string_view name = json::text(type.is_string() ? type : type["type"]);
    TableColumn column{.type = std::string(name == "int" ? "integer" : name == "list" ? "array" : name)};
    if (type.is_string() || depth >= maxTypeDepth)
        return column;
    if (name == "struct")
        column.children = columnsOfStruct(type, depth + 1);
    else if (name == "list")
        column.children = {columnOfType(type["element"], depth + 1)};
    else if (name == "map")
        column.children = {columnOfType(type["key"], depth + 1), columnOfType(type["value"], depth + 1)};
    return column;
}

void readSchemas(const json::Value& root, TableMetadata& table) {
    const auto add = [&table](const json::Value& schema) {
        table.schemas.push_back({json::figure(schema["schema-id"]).value_or(0), columnsOfStruct(schema, 0)});
    };
    json::forEachItem(root["schemas"], add);
    if (table.schemas.empty())
        add(root["schema"]);
    table.schemaId = json::figure(root["current-schema-id"]).value_or(table.schemas.back().id);
}

std::vector<SpecField> specFieldsIn(const json::Value& list) {
    std::vector<SpecField> fields;
    json::forEachItem(list, [&fields](const json::Value& field) {
        // Version 3 allows a transform several sources.
        const Figure source = json::figure(field["source-id"]);
        fields.push_back({.id = json::figure(field["field-id"]).value_or(firstPartitionFieldId + std::ssize(fields)),
                          .sourceId = source ? *source : json::figure(field["source-ids"].at(0)).value_or(-1),
                          .name = std::string(json::text(field["name"])),
                          .transform = lowered(json::text(field["transform"]))});
    });
    return fields;
}

void readSpecs(const json::Value& root, TableMetadata& table) {
    json::forEachItem(root["partition-specs"], [&table](const json::Value& spec) {
        table.specs.push_back({json::figure(spec["spec-id"]).value_or(0), specFieldsIn(spec["fields"])});
    });
    if (table.specs.empty())
        table.specs.push_back({0, specFieldsIn(root["partition-spec"])});
    table.specId = json::figure(root["default-spec-id"]).value_or(table.specs.back().id);
}

TableSnapshot snapshotIn(const json::Value& value) {
    TableSnapshot snapshot{.id = json::figure(value["snapshot-id"]).value_or(0),
                           .parentId = json::figure(value["parent-snapshot-id"]),
                           .timeMs = timeIn(value["timestamp-ms"]),
                           .schemaId = json::figure(value["schema-id"]),
                           .summary = json::keepableSettings(value["summary"])};
    // These have partition values in their names.
    std::erase_if(snapshot.summary, [](const Setting& each) { return each.name.starts_with("partitions."); });
    if (const json::Value manifests = value["manifests"]; manifests.is_array() && !value["manifest-list"].is_string())
        json::forEachItem(manifests,
                          [&](const json::Value& path) { snapshot.manifests.push_back(nameIdOf(json::text(path))); });
    else
        snapshot.list = nameIdOf(json::text(value["manifest-list"]));
    return snapshot;
}

void readSnapshots(const json::Value& root, TableMetadata& table) {
    json::forEachItem(root["snapshots"], [&](const json::Value& each) { table.snapshots.push_back(snapshotIn(each)); });
    std::ranges::stable_sort(table.snapshots, {}, &TableSnapshot::id);
    json::forEachMember(root["refs"], [&table](std::string_view name, const json::Value& ref) {
        table.refs.push_back({.name = scrubSecrets(name),
                              .isBranch = equalsIgnoringCase(json::text(ref["type"]), "branch"),
                              .snapshotId = json::figure(ref["snapshot-id"]).value_or(0),
                              .minSnapshots = json::figure(ref["min-snapshots-to-keep"]),
                              .maxSnapshotAgeMs = json::figure(ref["max-snapshot-age-ms"])});
    });
    std::ranges::sort(table.refs, {}, &IcebergRef::name);
    json::forEachItem(root["snapshot-log"], [&table](const json::Value& entry) {
        table.snapshotLog.push_back({json::figure(entry["snapshot-id"]).value_or(0), timeIn(entry["timestamp-ms"])});
    });
    if (const Figure current = json::figure(root["current-snapshot-id"]); current != -1)
        table.currentSnapshotId = current;
    const bool hasMain = std::ranges::count(table.refs, std::string("main"), &IcebergRef::name) > 0;
    if (table.currentSnapshotId && !hasMain)
        table.refs.push_back({.name = "main", .isBranch = true, .snapshotId = *table.currentSnapshotId});
}

FolderFile metadataIn(const json::Value& root) {
    if (!root.is_object())
        return {.trouble = Message::tr("It is cut off or damaged.")};
    const Figure formatVersion = json::figure(root["format-version"]);
    if (!formatVersion || !json::figure(root["last-column-id"]))
        return {};
    TableMetadata table{.formatVersion = *formatVersion,
                        .uuid = scrubSecrets(json::text(root["table-uuid"])),
                        .location = scrubSecrets(json::text(root["location"])),
                        .updatedMs = timeIn(root["last-updated-ms"]),
                        .properties = json::keepableSettings(root["properties"])};
    readSchemas(root, table);
    readSpecs(root, table);
    readSnapshots(root, table);
    json::forEachItem(root["metadata-log"], [&table](const json::Value& entry) {
        table.metadataLog.push_back(nameIdOf(json::text(entry["metadata-file"])));
    });
    if (table.currentSnapshotId && !table.snapshot(table.currentSnapshotId))
        return {.trouble = Message::tr("Its current snapshot is not among its snapshots.")};
    return {.metadata = std::move(table)};
}

} // namespace

FolderFile parseMetadata(std::string_view text) {
    simdjson::dom::parser parser;
    try {
        return metadataIn(json::parse(parser, text));
    } catch (const Refusal& refusal) {
        return {.trouble = refusal.why};
    }
}

Figure peekUpdatedMs(std::string_view text) {
    constexpr std::string_view key = "\"last-updated-ms\"";
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(std::min(text.find_first_not_of(": \t\r\n", at + key.size()), text.size()));
    return parseFigure(text.substr(0, text.find_first_not_of("0123456789")));
}

std::vector<TableColumn> parseColumns(std::string_view text) {
    simdjson::dom::parser parser;
    return columnsOfStruct(json::parse(parser, text), 0);
}

} // namespace plumbline::iceberg
