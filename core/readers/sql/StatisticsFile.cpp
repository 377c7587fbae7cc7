#include "core/readers/sql/StatisticsFile.h"

#include "core/base/Strings.h"
#include "core/model/TableFacts.h"
#include "core/readers/sql/LogRecord.h"
#include "core/readers/sql/Sheet.h"

#include <algorithm>
#include <set>

namespace plumbline::sqlfiles {
namespace {

constexpr std::size_t maxStatisticsRows = 1'000'000;

constexpr std::array statisticsKeys{"rows", "bytes", "partitions", "partitioncolumns", "format", "distinctvalues"};

/// Other people's sheets have a `table` column too, so one of ours must stand beside it.
bool isStatisticsSheet(const Sheet& sheet) {
    const auto has = [&sheet](const char* key) { return sheet.column(key).has_value(); };
    const auto hasFact = [](const Row& row) { return row.cells.size() > 1; };
    return has("table") && std::ranges::any_of(statisticsKeys, has) && std::ranges::none_of(sheet.keys, isSqlColumn) &&
           (sheet.sample.empty() || std::ranges::any_of(sheet.sample, hasFact));
}

std::string plainName(std::string_view written) {
    std::string name = lowered(validUtf8(bareCell(written)));
    std::erase_if(name, [](char c) { return c == '`' || c == '"'; });
    return name;
}

/// Adds up the rows of each table.
class StatisticsTables {
public:
    StatisticsTables(const Sheet& sheet, Troubles& troubles) : m_sheet(sheet), m_troubles(troubles) {}

    void learn(const Row& row) {
        for (const char* key : {"rows", "partitions", "distinctvalues"})
            m_numbers.learn(readings(row, key, Unit::Count));
        m_numbers.learn(readings(row, "bytes", Unit::Bytes));
    }

    void add(const Row& row) {
        const std::string name = plainName(cell(row, "table"));
        if (name.empty())
            return m_troubles.noTable(row.number);
        TableFacts& facts = m_tables[name];
        facts.name = name;
        facts.source = FactSource::StatisticsFile;
        facts.allPartitionColumnsKnown = true;
        const auto update = [&](Figure& fact, const char* key, Unit unit) {
            if (const Figure value = figure(row, key, unit))
                fact = value;
        };
        update(facts.rows, "rows", Unit::Count);
        update(facts.bytes, "bytes", Unit::Bytes);
        update(facts.partitions, "partitions", Unit::Count);
        if (const std::string format = columnKey(cell(row, "format")); !format.empty())
            facts.format = fromName<TableFormat>(format).value_or(TableFormat::Other);
        addPartitionColumns(facts, std::string(cell(row, "partitioncolumns")));
        const std::string column = plainName(cell(row, "column"));
        if (const Figure distinct = figure(row, "distinctvalues", Unit::Count); distinct && !column.empty())
            facts.distinctValues[column] = *distinct;
    }

    [[nodiscard]] const std::map<std::string, TableFacts>& tables() const { return m_tables; }

private:
    [[nodiscard]] std::string_view cell(const Row& row, const char* key) const {
        const std::string_view text = row.cell(m_sheet.column(key));
        return text == "-1" || text == "−1" ? std::string_view() : text;
    }

    [[nodiscard]] CellValues readings(const Row& row, const char* key, Unit unit) const {
        const std::string_view text = cell(row, key);
        return text.empty() ? CellValues{} : readNumber(text, unit, m_sheet.separator == ';');
    }

    Figure figure(const Row& row, const char* key, Unit unit) {
        if (cell(row, key).empty())
            return std::nullopt;
        const Figure value = m_troubles.settle(m_numbers, readings(row, key, unit), unit, row.number, cell(row, key));
        return value >= 0 ? value : std::nullopt;
    }

    void addPartitionColumns(TableFacts& facts, std::string list) {
        std::ranges::replace(list, ',', ';');
        for (const std::string_view written : split(list, ';')) {
            std::string column = plainName(written);
            if (!column.empty() && m_partitionColumns.emplace(&facts, column).second)
                facts.partitionColumns.push_back(std::move(column));
        }
    }

    const Sheet& m_sheet;
    Troubles& m_troubles;
    Convention m_numbers;
    std::map<std::string, TableFacts> m_tables;
    std::set<std::pair<const TableFacts*, std::string>> m_partitionColumns;
};

} // namespace

bool isStatisticsFile(std::string_view head, std::string_view /*path*/) {
    return findSheet(head, isStatisticsSheet).has_value();
}

ReadResult readStatisticsFile(InputFile& file, ReadContext& context) {
    const std::optional<Sheet> sheet = findSheet(file.peek(recognitionBytes), isStatisticsSheet);
    if (!sheet)
        return std::unexpected(Message::tr("No header names a table column."));
    Troubles troubles;
    StatisticsTables tables(*sheet, troubles);
    std::vector<Row> rows;
    std::size_t bytes = 0;
    readRows(file, *sheet, troubles, [&](Row& row) {
        for (const std::string& cell : row.cells)
            bytes += cell.size() + sizeof(std::string);
        if (rows.size() == maxStatisticsRows || bytes > 6 * maxRecordBytes)
            return file.refuse(Message::tr("A statistics file may have at most %1 rows and %2.")
                                   .count(maxStatisticsRows)
                                   .bytes(6 * maxRecordBytes));
        tables.learn(row);
        rows.push_back(std::move(row));
    });
    for (const Row& row : rows)
        tables.add(row);
    for (const auto& [name, facts] : tables.tables())
        context.sink.addTableFacts(facts);
    return troubles.result(!tables.tables().empty(), Message::tr("The statistics file lists no tables."), true);
}

} // namespace plumbline::sqlfiles
