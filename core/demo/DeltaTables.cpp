#include "core/base/Strings.h"
#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

/// Writes the commits of one table in the database `sales`.
class DeltaLogWriter {
public:
    /// `columns` is "name:type name:type". The first is the one that has statistics.
    DeltaLogWriter(const AddFile& add, Dice& dice, std::string_view table, std::string_view columns, bool byRegion)
        : m_add(add), m_dice(dice), m_table(table), m_key(columns.substr(0, columns.find(':'))), m_byRegion(byRegion) {
        std::vector<std::string> fields;
        for (const std::string_view column : split(columns, ' '))
            fields.push_back(fill(R"({"name":"$","type":"$","nullable":true,"metadata":{}})",
                                  {column.substr(0, column.find(':')), column.substr(column.find(':') + 1)}));
        m_actions =
            fill(R"({"protocol":{"minReaderVersion":1,"minWriterVersion":2}})"
                 "\n"
                 R"({"metaData":{"id":"$","format":{"provider":"parquet","options":{}},"schemaString":$,)"
                 R"("partitionColumns":[$],"configuration":{"delta.checkpointInterval":"100"},"createdTime":$}})"
                 "\n",
                 {dice.uuid(), jsonString(fill(R"({"type":"struct","fields":[$]})", {joined(fields, ",")})),
                  byRegion ? R"("region")" : "", timeOn(firstDay - 1, 18)});
    }

    void write(std::int64_t timeMs, std::string_view operation, std::string_view mode, std::int64_t files,
               std::int64_t bytesEach) {
        constexpr std::array regions{"east", "north", "south", "west"};
        constexpr std::int64_t rowBytes = 64;
        Figure rows;
        Figure bytes;
        for (std::int64_t file = 0; file < files; ++file) {
            const char* region = regions.at(static_cast<std::size_t>(file + m_version) % regions.size());
            const std::int64_t size = m_dice.around(bytesEach, 6);
            const std::int64_t firstKey = m_nextKey;
            m_nextKey += size / rowBytes;
            accumulate(rows, size / rowBytes);
            accumulate(bytes, size);
            const std::string stats =
                fill(R"({"numRecords":$,"minValues":{"$":$},"maxValues":{"$":$},"nullCount":{"$":0}})",
                     {size / rowBytes, m_key, firstKey, m_key, m_nextKey - 1, m_key});
            m_actions += fill(
                R"({"add":{"path":"$part-$-$.c000.snappy.parquet","partitionValues":{$},"size":$,"modificationTime":$,"dataChange":true,"stats":$}})"
                "\n",
                {m_byRegion ? fill("region=$/", {region}) : "", zeroPadded(file, 5), m_dice.uuid(),
                 m_byRegion ? fill(R"("region":"$")", {region}) : "", size, timeMs, jsonString(stats)});
        }
        const std::string info = fill(
            R"({"commitInfo":{"timestamp":$,"userName":"etl","operation":"$","operationParameters":{"mode":"$"},"isBlindAppend":true,)"
            R"("operationMetrics":{"numFiles":"$","numOutputRows":"$","numOutputBytes":"$"},"engineInfo":"Apache-Spark/3.5.1 Delta-Lake/3.2.0"}})"
            "\n",
            {timeMs, operation, mode, files, rows, bytes});
        m_add(fill("warehouse/sales.db/$/_delta_log/$.json", {m_table, zeroPadded(m_version++, 20)}), info + m_actions);
        m_actions.clear();
    }

private:
    const AddFile& m_add;
    Dice& m_dice;
    std::string_view m_table;
    std::string_view m_key;
    bool m_byRegion;
    std::int64_t m_version = 0;
    std::int64_t m_nextKey = 1;
    std::string m_actions;
};

} // namespace

void writeDeltaTables(const AddFile& add) {
    Dice dice(5);
    DeltaLogWriter orders(add, dice, "orders",
                          "order_id:long customer_id:long order_date:date status:string amount:double region:string",
                          true);
    orders.write(timeOn(firstDay - 1, 18), "CREATE TABLE AS SELECT", "ErrorIfExists", ordersFirstFiles,
                 ordersFileBytes);
    for (int day = firstDay; day < endDay; ++day) {
        orders.write(timeOn(day, 0, 45) + dice.between(0, 90'000), "WRITE", "Append", 1, ordersDailyBytes);
        if (day + 1 == badTuesday)
            orders.write(timeOn(day, 21, 47), "WRITE", "Append", backfillFiles, backfillFileBytes);
    }
    DeltaLogWriter customers(add, dice, "customers", "customer_id:long segment:string country:string joined_on:date",
                             false);
    customers.write(timeOn(firstDay - 1, 18, 20), "CREATE TABLE AS SELECT", "ErrorIfExists", 24, 128 * megabyte);
    for (int day = 1; day < endDay; day += 7)
        customers.write(timeOn(day, 0, 30), "WRITE", "Append", 1, 3 * megabyte);
}

} // namespace plumbline::demo
