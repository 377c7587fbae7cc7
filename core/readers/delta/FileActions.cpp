#include "core/readers/delta/Actions.h"

#include "core/readers/common/LineChunks.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/delta/DeletionVectors.h"
#include "core/readers/delta/Paths.h"
#include "core/readers/delta/StatisticsParser.h"

#include <algorithm>

namespace plumbline::delta {

using namespace jsonstream;

namespace {

std::optional<DeletionVector> readVectorDescriptor(JsonObject descriptor) {
    DeletionVector vector;
    std::string_view storage;
    std::string_view place;
    eachField(descriptor, [&](std::string_view key, JsonValue& value) {
        if (key == "storageType")
            storage = scalarOf(value).value_or("");
        else if (key == "pathOrInlineDv")
            place = scalarOf(value).value_or("");
        else if (key == "offset")
            vector.offset = amountOf(value);
        else if (key == "sizeInBytes")
            vector.sizeBytes = amountOf(value).value_or(0);
        else if (key == "cardinality")
            vector.cardinality = amountOf(value).value_or(0);
    });
    if (storage.empty())
        return std::nullopt;
    vector.id =
        hashOf(std::string(storage).append(place) + (vector.offset ? '@' + std::to_string(*vector.offset) : ""));
    if (storage == "i")
        vector.inlineText = place;
    else if (storage == "u")
        vector.file = pathIdOfFile(vectorFileName(place));
    return vector;
}

class ActionParser {
public:
    ParsedActions parse(std::string_view text) &&;

private:
    bool parseLine(std::string_view line);
    void readLine(JsonObject line);
    void readFileAction(JsonObject fields, FileAction::Kind kind);
    std::uint32_t readPartition(JsonObject values);

    ParsedActions m_parsed;
    JsonParser m_parser;
    std::string m_mended;
    StatisticsParser m_statistics;
    std::optional<FileAction> m_action;
    bool m_hasTableAction = false;
    std::vector<std::pair<std::string_view, std::string_view>> m_partitionValues;
    std::string m_partition;
    std::map<std::string, std::uint32_t> m_partitionIndexes;
};

ParsedActions ActionParser::parse(std::string_view text) && {
    while (!text.empty() && !m_parsed.endsInBadLine) {
        const std::string_view line = trimmed(takeLine(text));
        ++m_parsed.lines;
        m_parsed.endsInBadLine = !line.empty() && !parseLine(line);
    }
    m_parsed.statistics = m_statistics.finish(m_parsed.files);
    return std::move(m_parsed);
}

bool ActionParser::parseLine(std::string_view line) {
    if (!readOrMend(m_parser, line, m_mended, [this](JsonObject object) { readLine(object); }))
        return false;
    ++m_parsed.actions;
    if (m_action) {
        FileBlock& files = m_parsed.files;
        m_action->records = m_statistics.records();
        if (m_action->kind == FileAction::Kind::Add)
            m_action->coverage = m_statistics.keep(static_cast<std::uint32_t>(files.actions.size()), files);
        files.actions.push_back(std::move(*m_action));
        return true;
    }
    return !m_hasTableAction || parseTableActions(line, m_parsed.head);
}

void ActionParser::readLine(JsonObject line) {
    m_action.reset();
    m_hasTableAction = false;
    eachField(line, [this](std::string_view key, JsonValue& value) {
        if (m_action || !isObject(value))
            return;
        if (key == "add")
            readFileAction(value, FileAction::Kind::Add);
        else if (key == "remove")
            readFileAction(value, FileAction::Kind::Remove);
        else if (key == "cdc")
            readFileAction(value, FileAction::Kind::Change);
        else
            m_hasTableAction = true;
    });
}

void ActionParser::readFileAction(JsonObject fields, FileAction::Kind kind) {
    FileAction action{.kind = kind};
    std::string_view path;
    bool hasStatisticsText = false;
    m_statistics.clear();
    eachField(fields, [&](std::string_view key, JsonValue& value) {
        if (key == "path") {
            path = scalarOf(value).value_or("");
        } else if (key == "size") {
            action.sizeBytes = amountOf(value);
        } else if (key == "dataChange") {
            action.changesData = scalarOf(value) == "true";
        } else if (key == "modificationTime" || key == "deletionTimestamp") {
            action.timeMs = amountOf(value);
        } else if (key == "stats" && value.raw_json_token().starts_with("\"{")) {
            m_statistics.readText(value.get_string());
            hasStatisticsText = m_statistics.records().has_value();
        } else if (!isObject(value)) {
            return;
        } else if (key == "partitionValues") {
            action.partition = readPartition(value);
        } else if (key == "stats_parsed" && !hasStatisticsText) {
            m_statistics.read(value);
        } else if (key == "deletionVector") {
            action.vector = readVectorDescriptor(value);
        }
    });
    // A colon in a relative path is escaped.
    action.isOutside = path.starts_with('/') || path.substr(0, path.find('/')).ends_with(':');
    // Some writers fill a checkpoint's other kinds of action with empty structs instead of nulls.
    if (path.empty() && action.sizeBytes.value_or(0) == 0)
        return;
    if (path.empty() || (kind == FileAction::Kind::Add && !action.sizeBytes))
        throw BadJson();
    action.path = pathIdOfUri(path);
    m_action = std::move(action);
}

std::uint32_t ActionParser::readPartition(JsonObject values) {
    m_partitionValues.clear();
    for (simdjson::ondemand::field field : values) {
        const std::string_view name = field.unescaped_key();
        if (const std::string_view value = scalarOf(field.value()).value_or(""); !value.empty())
            m_partitionValues.emplace_back(name, value);
    }
    std::ranges::sort(m_partitionValues);
    m_partition.clear();
    for (const auto& [name, value] : m_partitionValues)
        m_partition.append(name).append(1, partitionSeparator).append(value).append(1, partitionSeparator);

    std::vector<std::string>& partitions = m_parsed.files.partitions;
    const auto [place, isNew] = m_partitionIndexes.try_emplace(m_partition, partitions.size());
    if (isNew) {
        std::string& kept = partitions.emplace_back();
        for (const auto& [name, value] : m_partitionValues)
            kept.append(name).append(1, partitionSeparator).append(scrubSecrets(value)).append(1, partitionSeparator);
    }
    return place->second;
}

} // namespace

ParsedActions parseActions(std::string_view text) {
    return ActionParser().parse(text);
}

} // namespace plumbline::delta
