#include "core/readers/delta/ChangeRows.h"

#include "core/base/JsonText.h"
#include "core/readers/common/JsonStream.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/delta/DeletionVectors.h"
#include "core/readers/delta/NumberText.h"
#include "core/readers/delta/Parquet.h"

#include <QFile>

#include <algorithm>

namespace plumbline::delta {

using namespace jsonstream;

namespace {

constexpr int maxValueDepth = 100;

ChangeValue partitionCell(const TableColumn& column, std::string_view partition) {
    const std::optional<std::string_view> text = partitionValue(partition, column.physicalName);
    if (!text)
        return {};
    if (LeafColumn{.type = column.type}.isNumber() && isJsonNumber(*text))
        return {ChangeValue::Kind::Json, numberText(*text, &column)};
    const bool isBoolean = column.type == "boolean" && (text == "true" || text == "false");
    return {isBoolean ? ChangeValue::Kind::Json : ChangeValue::Kind::Text, std::string(*text)};
}

/// Turns the lines of one Parquet file into rows with the table's columns and names.
class RowParser {
public:
    RowParser(const TableSummary& table, std::string_view partition)
        : m_columns(table.schema.columns),
          m_byId(equalsIgnoringCase(propertyOf(table.properties, "delta.columnMapping.mode").value_or(""), "id")) {
        m_blank.reserve(table.schema.columns.size());
        for (const TableColumn& column : table.schema.columns) {
            m_isPartition.push_back(table.schema.isPartitionColumn(column.name));
            m_blank.push_back(m_isPartition.back() ? partitionCell(column, partition) : ChangeValue{});
        }
    }

    void readFieldIds(std::string_view line) {
        simdjson::dom::parser parser;
        json::forEachItem(json::parse(parser, line), [this](const json::Value& field) {
            if (const Figure id = json::figure(field["id"]))
                m_namesById[*id] = json::text(field["name"]);
        });
    }

    /// `type` is the row's own `_change_type`, if it has a valid one.
    bool parse(std::string_view line, std::vector<ChangeValue>& values, std::optional<ChangeType>& type) {
        return readOrMend(m_parser, line, m_mended, [&](JsonObject row) {
            values = m_blank;
            std::size_t next = 0;
            for (simdjson::ondemand::field field : row) {
                const std::string_view name = field.unescaped_key();
                if (name == "_change_type")
                    type = fromName<ChangeType>(scalarOf(field.value()).value_or(""));
                else if (const auto index = find(m_columns, name, next); index && !m_isPartition[*index])
                    values[*index] = cellOf(field.value(), &m_columns[*index], 0);
            }
        });
    }

private:
    // Looks from `next` on, as files mostly have the schema's order.
    std::optional<std::size_t> find(const std::vector<TableColumn>& fields, std::string_view name,
                                    std::size_t& next) const {
        for (std::size_t step = 0; step < fields.size(); ++step) {
            const std::size_t index = (next + step) % fields.size();
            const TableColumn& field = fields[index];
            const auto named = m_byId && field.id ? m_namesById.find(*field.id) : m_namesById.end();
            if (m_byId && !m_namesById.empty() ? named != m_namesById.end() && named->second == name
                                               : equalsIgnoringCase(field.physicalName, name)) {
                next = index + 1;
                return index;
            }
        }
        return std::nullopt;
    }

    ChangeValue cellOf(JsonValue& value, const TableColumn* type, int depth) {
        const std::string_view token = tokenOf(value);
        if (depth < maxValueDepth && token.starts_with('{'))
            return {ChangeValue::Kind::Json, objectText(value, type, depth + 1)};
        if (depth < maxValueDepth && token.starts_with('['))
            return {ChangeValue::Kind::Json, arrayText(value, type, depth + 1)};
        const std::optional<std::string_view> text = scalarOf(value);
        if (!text)
            return {};
        // JSON has no NaN or Infinity, so those are text.
        if (token.starts_with('"') || token.ends_with('N') || token.ends_with('y'))
            return {ChangeValue::Kind::Text, std::string(*text)};
        return {ChangeValue::Kind::Json, isDigit(token.back()) ? numberText(token, type) : std::string(token)};
    }

    std::string nestedText(JsonValue& value, const TableColumn* type, int depth) {
        const ChangeValue cell = cellOf(value, type, depth);
        return cell.kind == ChangeValue::Kind::Null   ? "null"
               : cell.kind == ChangeValue::Kind::Text ? jsonString(cell.text)
                                                      : cell.text;
    }

    static const TableColumn* itemType(const TableColumn* type) {
        return type && !type->children.empty() ? &type->children.back() : nullptr;
    }

    std::string objectText(JsonObject object, const TableColumn* type, int depth) {
        std::vector<std::string> members;
        std::size_t next = 0;
        for (simdjson::ondemand::field field : object) {
            std::string_view name = field.unescaped_key();
            const TableColumn* member = itemType(type);
            if (type && type->type == "struct") {
                const auto index = find(type->children, name, next);
                if (!index)
                    continue;
                member = &type->children[*index];
                name = member->name;
            }
            members.push_back(jsonString(name).append(":").append(nestedText(field.value(), member, depth)));
        }
        return '{' + joined(members, ",") + '}';
    }

    std::string arrayText(simdjson::ondemand::array array, const TableColumn* type, int depth) {
        std::vector<std::string> items;
        for (JsonValue item : array)
            items.push_back(nestedText(item, itemType(type), depth));
        return '[' + joined(items, ",") + ']';
    }

    const std::vector<TableColumn>& m_columns;
    bool m_byId;
    std::vector<bool> m_isPartition;
    std::vector<ChangeValue> m_blank;
    std::map<std::int64_t, std::string> m_namesById;
    JsonParser m_parser;
    std::string m_mended;
};

/// A data file before and after a commit: the rows that it hid, or nothing if it was not live.
struct FileChange {
    const FeedFile* file = nullptr;
    std::optional<HiddenRows> before;
    std::optional<HiddenRows> after;

    [[nodiscard]] std::optional<ChangeType> typeOf(std::uint64_t row) const {
        const bool wasLive = before && !before->contains(row);
        const bool isLive = after && !after->contains(row);
        return wasLive == isLive ? std::nullopt : std::optional(isLive ? ChangeType::Insert : ChangeType::Delete);
    }
};

std::expected<HiddenRows, Message> hiddenRowsOf(const FileAction& action, const FileCopies& copies) {
    if (!action.vector)
        return HiddenRows();
    QFile file;
    if (action.vector->inlineText.empty()) {
        file.setFileName(copies.at(action.vector->file)->path());
        if (!file.open(QIODevice::ReadOnly))
            return std::unexpected(copies.at(action.vector->file)->trouble());
    }
    return HiddenRows::read(*action.vector, file);
}

std::expected<bool, Message> readFileRows(const TableSummary& table, const Version& version, const FileChange& change,
                                          const PrivateCopy& copy, const TakeChangeRow& take) {
    const bool isChangeFile = change.file->action.kind == FileAction::Kind::Change;
    ParquetRows rows(copy, ParquetRows::FirstLine::FieldIds);
    InputFile lines({}, rows);
    RowParser parser(table, change.file->partition);
    std::int64_t position = -1;
    bool wanted = true;
    bool valid = true;
    Workers thisThread(1);
    readLineChunks(lines, thisThread, [&](const LineChunk& chunk) -> InOrder {
        for (std::string_view text = chunk.text; !text.empty() && wanted && valid; ++position) {
            const std::string_view line = takeLine(text);
            const std::optional<ChangeType> byPosition = position < 0 ? std::nullopt : change.typeOf(position);
            if (position < 0)
                parser.readFieldIds(line);
            if (position < 0 || (!isChangeFile && !byPosition))
                continue;
            std::vector<ChangeValue> values;
            std::optional<ChangeType> stated;
            valid = parser.parse(line, values, stated) && (stated || !isChangeFile);
            if (valid)
                wanted =
                    take({isChangeFile ? *stated : *byPosition, version.number, version.timeMs, std::move(values)});
        }
        if (!wanted || !valid)
            lines.refuse({});
        return [] {};
    });
    if (!wanted)
        return false;
    if (const auto fault = valid ? lines.fault() : rows.fault())
        return std::unexpected(fault->message);
    if (!valid)
        return std::unexpected(Message::tr("Row %1 is not a valid change.").plain(position));
    return true;
}

} // namespace

std::vector<PathId> filesNeededBy(const FeedFile& file) {
    if (const auto& vector = file.action.vector; vector && vector->inlineText.empty())
        return {file.action.path, vector->file};
    return {file.action.path};
}

std::expected<bool, Message> readChangeRows(const TableSummary& table, const Version& version,
                                            std::span<const FeedFile> files, const FileCopies& copies,
                                            const TakeChangeRow& take) {
    std::vector<FileChange> changes;
    std::map<PathId, std::size_t> places;
    for (const FeedFile& file : files) {
        const auto [place, isNew] = places.try_emplace(file.action.path, changes.size());
        if (isNew)
            changes.push_back({.file = &file});
        auto hidden = hiddenRowsOf(file.action, copies);
        if (!hidden)
            return std::unexpected(std::move(hidden.error()));
        FileChange& change = changes[place->second];
        (file.action.kind == FileAction::Kind::Remove ? change.before : change.after) = std::move(*hidden);
    }
    for (const FileChange& change : changes) {
        const PrivateCopy& copy = *copies.at(change.file->action.path);
        auto more = readFileRows(table, version, change, copy, take);
        if (!more)
            return std::unexpected(
                Message::verbatim("%1: %2").name(NameKind::Path, copy.origin()).message(std::move(more.error())));
        if (!*more)
            return false;
    }
    return true;
}

} // namespace plumbline::delta
