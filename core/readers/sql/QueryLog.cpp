#include "core/readers/sql/QueryLog.h"

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"
#include "core/readers/sql/JsonRecords.h"
#include "core/readers/sql/LogQueries.h"
#include "core/readers/sql/Sheet.h"

#include <QByteArray>

#include <algorithm>

namespace plumbline::sqlfiles {
namespace {

/// The known columns of a sheet, with their places.
using SheetColumns = std::vector<std::pair<std::size_t, LogColumn>>;

SheetColumns logColumnsOf(const Sheet& sheet) {
    SheetColumns columns;
    for (std::size_t place = 0; place < sheet.keys.size(); ++place)
        if (const std::optional<LogColumn> column = findLogColumn(sheet.keys[place]))
            columns.emplace_back(place, *column);
    return columns;
}

LogRecord recordOf(const Row& row, const SheetColumns& columns) {
    LogRecord record(row.number);
    for (const auto& [place, column] : columns)
        record.set(column, row.cell(place));
    return record;
}

bool isLogSheet(const Sheet& sheet) {
    if (std::ranges::none_of(sheet.keys, isSqlColumn))
        return false;
    const SheetColumns columns = logColumnsOf(sheet);
    if (sheet.sample.empty())
        return std::ranges::count_if(columns,
                                     [](const auto& column) { return column.second.field != Field::Summary; }) > 1;
    // A title such as "Query" is no header: that is the row below it. But "QUERY" is also a type of statement.
    const Row& next = sheet.sample.front();
    if (std::ranges::any_of(next.cells, [](const std::string& cell) { return isSqlColumn(columnKey(cell)); }) &&
        next.cells.size() >= sheet.keys.size() && !recordOf(next, columns).provesLog())
        return false;
    return std::ranges::any_of(sheet.sample, [&](const Row& row) { return recordOf(row, columns).provesLog(); });
}

void setMember(LogRecord& record, std::string_view key, const json::Value& value) {
    const std::optional<LogColumn> column = findLogColumn(key);
    if (!column)
        return;
    // Four decimals cannot be taken for grouped digits.
    if (value.is_int64())
        record.set(*column, std::to_string(value.get_int64().value_unsafe()));
    else if (value.is_number())
        record.set(*column, QByteArray::number(value.get_double().value_unsafe(), 'f', 4).toStdString());
    else if (value.is_bool())
        record.set(*column, value.get_bool().value_unsafe() ? "true" : "false");
    else
        record.set(*column, json::text(value));
}

std::optional<LogRecord> recordOf(simdjson::dom::parser& parser, std::string_view text, std::int64_t line) {
    const json::Value object = json::parse(parser, text);
    if (!object.is_object())
        return std::nullopt;
    LogRecord record(line);
    std::vector<json::Value> lifted;
    json::forEachMember(object, [&](std::string_view name, const json::Value& value) {
        const std::string key = columnKey(name);
        if (key == "attributes" || key == "data" || (key == "compute" && value.is_object()))
            lifted.push_back(value);
        else
            setMember(record, key, value);
    });
    for (const json::Value& inner : lifted)
        json::forEachMember(
            inner, [&](std::string_view name, const json::Value& value) { setMember(record, columnKey(name), value); });
    return record;
}

/// Whether it opens with an object or an array, perhaps below a comment or a code fence.
bool opensLikeJson(std::string_view head) {
    head = trimmed(head);
    while (head.starts_with("//") || head.starts_with("```") || head.starts_with('#'))
        head = trimmed(head.substr(std::min(head.find_first_of("\r\n"), head.size())));
    return head.starts_with('{') || (head.starts_with('[') && trimmed(head.substr(1)).starts_with('{'));
}

struct JsonSample {
    int records = 0;
    bool hasSql = false;
};

JsonSample sampleJson(std::string_view head) {
    constexpr int enough = 100;
    JsonSample sample;
    simdjson::dom::parser parser;
    JsonRecords records([&](std::string_view text, std::int64_t line) {
        if (sample.hasSql || ++sample.records > enough)
            return;
        const std::optional<LogRecord> record = recordOf(parser, text, line);
        sample.hasSql = record && record->provesLog();
    });
    records.feed(head);
    return sample;
}

} // namespace

bool isSheetLog(std::string_view head, std::string_view /*path*/) {
    return !opensLikeJson(head) && findSheet(head, isLogSheet);
}

ReadResult readSheetLog(InputFile& file, ReadContext& context) {
    const std::optional<Sheet> sheet = findSheet(file.peek(recognitionBytes), isLogSheet);
    if (!sheet)
        return std::unexpected(Message::tr("No header names a SQL column."));
    const SheetColumns columns = logColumnsOf(*sheet);
    Troubles troubles;
    LogQueries queries(file, context, troubles, sheet->separator == ';');
    readRows(file, *sheet, troubles, [&](const Row& row) {
        LogRecord record = recordOf(row, columns);
        // What is left of its id or its start would pass for the real one.
        if (row.cutShort && record[Field::Sql].empty() && !record[Field::QueryId].empty())
            troubles.cutOff(row.number);
        else
            queries.add(std::move(record));
    });
    return queries.finish();
}

bool isJsonLog(std::string_view head, std::string_view /*path*/) {
    return opensLikeJson(head) && sampleJson(head).hasSql;
}

bool isJsonLogLate(InputFile& file) {
    const std::string_view head = file.peek(recognitionBytes);
    if (head.size() < recognitionBytes || !opensLikeJson(head) || sampleJson(head).records > 0)
        return false;
    const std::string words = lowered(head);
    return (words.contains("\"sql") || words.contains("\"query") || words.contains("\"statement\"")) &&
           sampleJson(file.peek(16 * megabyte)).hasSql;
}

ReadResult readJsonLog(InputFile& file, ReadContext& context) {
    Troubles troubles;
    LogQueries queries(file, context, troubles, false);
    simdjson::dom::parser parser;
    JsonRecords records([&](std::string_view text, std::int64_t line) {
        if (std::optional<LogRecord> record = recordOf(parser, text, line))
            queries.add(std::move(*record));
        else
            troubles.badJson(line);
    });
    std::string block(recognitionBytes, '\0');
    while (const std::size_t size = file.read(block)) {
        records.feed({block.data(), size});
        if (records.heldBytes() > maxRecordBytes)
            file.refuse(Message::tr("The record at line %1 is larger than the limit of %2.")
                            .plain(records.recordLine())
                            .bytes(maxRecordBytes));
    }
    if (!file.fault())
        records.finish();
    return queries.finish();
}

} // namespace plumbline::sqlfiles
