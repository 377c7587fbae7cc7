#include "core/base/Strings.h"
#include "core/demo/AvroWriting.h"
#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

constexpr std::string_view shipmentsFolder = "supply.db/shipments";
constexpr std::string_view shipmentsSchema =
    R"({"type":"struct","schema-id":0,"fields":[{"id":1,"name":"shipment_id","required":true,"type":"long"},)"
    R"({"id":2,"name":"store_id","required":false,"type":"long"},)"
    R"({"id":3,"name":"transit_hours","required":false,"type":"double"},)"
    R"({"id":4,"name":"shipped_on","required":false,"type":"date"},)"
    R"({"id":5,"name":"carrier","required":false,"type":"string"},)"
    R"({"id":6,"name":"late","required":false,"type":"boolean"}]})";
constexpr std::string_view shipmentsSpec =
    R"([{"name":"shipped_on","transform":"identity","source-id":4,"field-id":1000}])";

std::string avroField(std::string_view name, int id, std::string_view type) {
    return fill(R"({"name":"$","field-id":$,"type":$})",
                {name, id, type.starts_with('{') ? std::string(type) : jsonString(type)});
}

std::string avroRecord(std::string_view name, const std::vector<std::string>& fields) {
    return fill(R"({"type":"record","name":"$","fields":[$]})", {name, joined(fields, ",")});
}

std::string boundsField(std::string_view name, int id) {
    return avroField(name, id,
                     fill(R"({"type":"array","logicalType":"map","items":$})",
                          {avroRecord(name, {avroField("key", id + 1, "int"), avroField("value", id + 2, "bytes")})}));
}

std::string manifestEntrySchema() {
    return avroRecord(
        "manifest_entry",
        {avroField("status", 0, "int"),
         avroField(
             "data_file", 2,
             avroRecord("r2", {avroField("content", 134, "int"), avroField("file_path", 100, "string"),
                               avroField("file_format", 101, "string"),
                               avroField("partition", 102, avroRecord("r102", {avroField("shipped_on", 1000, "int")})),
                               avroField("record_count", 103, "long"), avroField("file_size_in_bytes", 104, "long"),
                               boundsField("lower_bounds", 125), boundsField("upper_bounds", 128)}))});
}

std::string manifestListSchema() {
    return avroRecord("manifest_file",
                      {avroField("manifest_path", 500, "string"), avroField("manifest_length", 501, "long"),
                       avroField("partition_spec_id", 502, "int"), avroField("content", 517, "int"),
                       avroField("sequence_number", 515, "long"), avroField("added_files_count", 504, "int")});
}

/// Writes the snapshots of supply.shipments, which has one data file for each day.
class ShipmentsWriter {
public:
    explicit ShipmentsWriter(const AddFile& add) : m_add(add) {}

    void append(std::int64_t timeMs, int firstFileDay, int lastFileDay) {
        std::vector<std::string> entries;
        for (int day = firstFileDay; day <= lastFileDay; ++day) {
            const std::int64_t rows = m_dice.around(700'000, 4);
            entries.push_back(
                entry(0, dataPath(day), day, rows, rows * 28,
                      bound(1, littleEndianBytes(m_rows + 1)) + bound(1, littleEndianBytes(m_rows + rows))));
            m_rows += rows;
        }
        m_dataFiles += std::ssize(entries);
        commit(timeMs, 0, entries, fill(R"("operation":"append","added-data-files":"$")", {entries.size()}));
    }

    void deleteRows(std::int64_t timeMs, int fileDay) {
        constexpr std::int64_t pathColumn = 2'147'483'546;
        const std::int64_t rows = m_dice.around(90'000, 20);
        const std::string target = bound(pathColumn, dataPath(fileDay));
        ++m_deleteFiles;
        commit(timeMs, 1, {entry(1, dataPath(fileDay) + "-deletes", fileDay, rows, rows * 2, target + target)},
               R"("operation":"delete","added-delete-files":"1")");
    }

    /// Of the metadata files, only the newest is written.
    void finish() {
        m_add(
            fill("warehouse/$/metadata/$-$.metadata.json", {shipmentsFolder, zeroPadded(m_sequence, 5), m_dice.uuid()}),
            fill(
                R"({"format-version":2,"table-uuid":"$","location":"$/$","last-sequence-number":$,"last-updated-ms":$,)"
                R"("last-column-id":6,"current-schema-id":0,"schemas":[$],"default-spec-id":0,)"
                R"("partition-specs":[{"spec-id":0,"fields":$}],"last-partition-id":1000,"default-sort-order-id":0,)"
                R"("sort-orders":[{"order-id":0,"fields":[]}],"properties":{"write.format.default":"parquet",)"
                R"("write.delete.mode":"merge-on-read"},"current-snapshot-id":$,"snapshots":[$]})",
                {m_dice.uuid(), warehouse, shipmentsFolder, m_sequence, m_updatedMs, shipmentsSchema, shipmentsSpec,
                 m_snapshotId, joined(m_snapshots, ",")}));
    }

private:
    static std::string dataPath(int day) {
        return fill("$/$/data/shipped_on=$/data.0.parq", {warehouse, shipmentsFolder, formatTime(timeOn(day, 0))});
    }

    static std::string bound(std::int64_t column, std::string_view bytes) {
        return avroArray({avroLong(column) + avroString(bytes)});
    }

    std::string entry(int content, const std::string& path, int day, std::int64_t rows, std::int64_t bytes,
                      const std::string& bounds) {
        m_bytes += bytes;
        return joined({avroLong(1), avroLong(content), avroString(path), avroString("PARQUET"),
                       avroLong(timeOn(day, 0) / dayMs), avroLong(rows), avroLong(bytes), bounds},
                      "");
    }

    /// Returns its path on the cluster.
    std::string addFile(const std::string& name, const std::string& bytes) {
        m_add(fill("warehouse/$/metadata/$", {shipmentsFolder, name}), bytes);
        return fill("$/$/metadata/$", {warehouse, shipmentsFolder, name});
    }

    void commit(std::int64_t timeMs, int content, const std::vector<std::string>& entries, const std::string& summary) {
        const std::string uuid = m_dice.uuid();
        const std::string parent = m_snapshots.empty() ? "" : fill(R"("parent-snapshot-id":$,)", {m_snapshotId});
        m_snapshotId = m_dice.between(1'000'000'000'000'000'000, 4'000'000'000'000'000'000);
        m_updatedMs = timeMs;
        const std::string manifest = avroHeader({{"avro.schema", manifestEntrySchema()},
                                                 {"schema", std::string(shipmentsSchema)},
                                                 {"partition-spec", std::string(shipmentsSpec)}}) +
                                     avroBlock(std::ssize(entries), joined(entries, ""));
        ++m_sequence;
        m_listed += joined({avroString(addFile(uuid + "-m0.avro", manifest)), avroLong(std::ssize(manifest)),
                            avroLong(0), avroLong(content), avroLong(m_sequence), avroLong(std::ssize(entries))},
                           "");
        const std::string list =
            addFile(fill("snap-$-1-$.avro", {m_snapshotId, uuid}),
                    avroHeader({{"avro.schema", manifestListSchema()}}) + avroBlock(m_sequence, m_listed));
        m_snapshots.push_back(fill(
            R"({"snapshot-id":$,$"sequence-number":$,"timestamp-ms":$,"schema-id":0,"manifest-list":"$","summary":{$,)"
            R"("total-data-files":"$","total-delete-files":"$","total-records":"$","total-files-size":"$"}})",
            {m_snapshotId, parent, m_sequence, timeMs, list, summary, m_dataFiles, m_deleteFiles, m_rows, m_bytes}));
    }

    const AddFile& m_add;
    Dice m_dice{8};
    std::vector<std::string> m_snapshots;
    std::string m_listed;
    std::int64_t m_sequence = 0;
    std::int64_t m_snapshotId = 0;
    std::int64_t m_updatedMs = 0;
    std::int64_t m_dataFiles = 0;
    std::int64_t m_deleteFiles = 0;
    std::int64_t m_rows = 0;
    std::int64_t m_bytes = 0;
};

} // namespace

void writeIcebergTables(const AddFile& add) {
    constexpr int partitions = 90;
    ShipmentsWriter shipments(add);
    shipments.append(timeOn(firstDay - 1, 19), endDay - 1 - partitions, firstDay - 2);
    for (int day = firstDay; day < endDay; ++day) {
        shipments.append(timeOn(day, 1, 10), day - 1, day - 1);
        shipments.deleteRows(timeOn(day, 1, 25), day - 3);
    }
    shipments.finish();
}

} // namespace plumbline::demo
