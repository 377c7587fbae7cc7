#include "tests/support/IcebergFolder.h"

#include "core/demo/AvroWriting.h"
#include "tests/support/Archives.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QtEndian>

#include <snappy.h>
#include <zlib.h>

#include <array>

namespace plumbline::test {
namespace {

using demo::avroArray;
using demo::avroLong;
using demo::avroString;

constexpr const char* madeTableSchema = R"json({"type":"struct","schema-id":0,"fields":[
    {"id":1,"name":"id","type":"long"},{"id":2,"name":"ts","type":"timestamp"},
    {"id":3,"name":"price","type":"decimal(9, 2)"},{"id":4,"name":"note","type":"string"},
    {"id":5,"name":"password","type":"string"}]})json";

std::string madeEntrySchema(bool partitioned) {
    return std::string(R"({"type":"record","name":"manifest_entry","fields":[
      {"name":"a","field-id":2,"type":{"type":"record","name":"file","fields":[
        {"name":"b","field-id":128,"type":{"type":"array","items":{"type":"record","name":"upper","fields":[
          {"name":"v","field-id":130,"type":"bytes"},{"name":"k","field-id":129,"type":"int"}]}}},
        {"name":"c","field-id":125,"type":["null",{"type":"array","items":{"type":"record","name":"lower","fields":[
          {"name":"k","field-id":126,"type":"int"},{"name":"v","field-id":127,"type":"bytes"}]}}]},
        {"name":"record_count","field-id":104,"type":"long"},{"name":"d","field-id":103,"type":"long"},
        {"name":"e","field-id":999,"type":{"type":"map","values":"double"}},
        {"name":"f","field-id":102,"type":{"type":"record","name":"tuple","fields":[)") +
           (partitioned ? R"({"name":"g","field-id":1000,"type":["null",{"type":"int","logicalType":"date"}]})" : "") +
           R"(]}},{"name":"h","field-id":143,"type":["string","null"]},{"name":"i","field-id":101,"type":"string"},
        {"name":"j","field-id":100,"type":"string"},{"name":"k","field-id":134,"type":"int"}]}},
      {"name":"l","field-id":3,"type":["null","long"]},{"name":"m","field-id":0,"type":"int"}]})";
}

std::string optionalLong(Figure value) {
    return value ? avroLong(1) + avroLong(*value) : avroLong(0);
}

std::string encodedEntry(const MadeEntry& entry, bool partitioned) {
    std::vector<std::string> lower;
    std::vector<std::string> upper;
    lower.reserve(entry.bounds.size());
    upper.reserve(entry.bounds.size());
    for (const auto& [column, bounds] : entry.bounds) {
        lower.push_back(avroLong(column) + avroString(bounds.first));
        upper.push_back(avroString(bounds.second) + avroLong(column));
    }
    // The map is in a block that states its size, as Avro allows.
    const std::string map = avroLong(-1) + avroLong(10) + avroString("x") + std::string(8, '\0') + avroLong(0);
    return avroArray(upper) + (lower.empty() ? avroLong(0) : avroLong(1) + avroArray(lower)) + avroLong(entry.bytes) +
           avroLong(entry.records) + map + (partitioned ? optionalLong(entry.day) : "") +
           (entry.referenced.empty() ? avroLong(1) : avroLong(0) + avroString(entry.referenced)) +
           avroString(entry.format) + avroString(entry.path) + avroLong(entry.content) + optionalLong(entry.sequence) +
           avroLong(entry.status);
}

std::string packedBlock(std::string_view codec, const std::string& plain) {
    const QByteArray bytes = QByteArray::fromStdString(plain);
    if (codec == "deflate")
        return qCompress(bytes).mid(6).chopped(4).toStdString(); // without Qt's length and zlib's frame
    if (codec == "snappy") {
        std::string packed;
        snappy::Compress(plain.data(), plain.size(), &packed);
        std::array<char, 4> checksum{};
        qToBigEndian(static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size())),
                     checksum.data());
        return packed.append(checksum.data(), checksum.size());
    }
    for (const auto& [name, compression] :
         {std::pair("zstandard", Compression::Zstd), {"bzip2", Compression::Bzip2}, {"xz", Compression::Xz}})
        if (codec == name)
            return compressed(compression, bytes).toStdString();
    return plain;
}

void appendTo(QJsonObject& object, const QString& key, const QJsonObject& item) {
    QJsonArray items = object.value(key).toArray();
    items.append(item);
    object.insert(key, items);
}

} // namespace

std::string madeManifest(const std::vector<MadeEntry>& entries, bool partitioned, std::string_view codec) {
    constexpr std::size_t entriesInBlock = 500;
    std::string file = demo::avroHeader({{"schema", madeTableSchema},
                                         {"avro.schema", madeEntrySchema(partitioned)},
                                         {"avro.codec", std::string(codec)}});
    for (std::size_t first = 0; first < entries.size(); first += entriesInBlock) {
        const std::size_t end = std::min(entries.size(), first + entriesInBlock);
        std::string block;
        for (std::size_t i = first; i < end; ++i)
            block += encodedEntry(entries[i], partitioned);
        file += demo::avroBlock(static_cast<std::int64_t>(end - first), packedBlock(codec, block));
    }
    return file;
}

IcebergFolder::IcebergFolder()
    : metadata(QJsonDocument::fromJson(R"({"format-version":2,"table-uuid":"made","last-column-id":5,
        "location":"s3://lake/shop.db/orders","current-schema-id":0,"default-spec-id":0,"current-snapshot-id":-1,
        "partition-specs":[{"spec-id":0,"fields":[]},
            {"spec-id":1,"fields":[{"name":"ts_day","transform":"day","source-id":2,"field-id":1000}]}]})")
                   .object()) {
    appendTo(metadata, "schemas", QJsonDocument::fromJson(madeTableSchema).object());
    metadata.insert("last-updated-ms", qint64{startMs});
}

IcebergFolder& IcebergFolder::commit(const std::vector<MadeEntry>& entries, std::int64_t day,
                                     const QJsonObject& summary) {
    const qint64 id = firstId + m_snapshots++;
    const qint64 timeMs = startMs + day * dayMs + m_snapshots;
    const bool partitioned = entries.front().day.has_value();
    const std::string manifest = "m" + std::to_string(m_snapshots) + ".avro";
    const std::string list = "snap-" + std::to_string(m_snapshots) + ".avro";
    files[manifest] = madeManifest(entries, partitioned, codec);
    m_listed += avroLong(m_snapshots) + avroString("s3://lake/x/../" + manifest) +
                avroLong(std::ssize(files[manifest])) + avroLong(partitioned ? 1 : 0) +
                avroLong(entries.front().content > 0 ? 1 : 0) + avroLong(std::ssize(entries));
    files[list] = demo::avroHeader({{"avro.schema", R"({"type":"record","name":"manifest_file","fields":[
        {"name":"a","field-id":515,"type":"long"},{"name":"b","field-id":500,"type":"string"},
        {"name":"c","field-id":501,"type":"long"},{"name":"d","field-id":502,"type":"int"},
        {"name":"e","field-id":517,"type":"int"},{"name":"f","field-id":504,"type":"int"}]})"}}) +
                  demo::avroBlock(m_snapshots, m_listed);
    QJsonObject described = summary;
    described.insert("operation", summary.value("operation").toString("append"));
    appendTo(metadata, "snapshots",
             {{"snapshot-id", id},
              {"parent-snapshot-id", metadata.value("current-snapshot-id")},
              {"timestamp-ms", timeMs},
              {"manifest-list", QString::fromStdString("/elsewhere/" + list)},
              {"summary", described}});
    appendTo(metadata, "snapshot-log", {{"snapshot-id", id}, {"timestamp-ms", timeMs}});
    metadata.insert("current-snapshot-id", id);
    metadata.insert("last-updated-ms", timeMs);
    if (partitioned)
        metadata.insert("default-spec-id", 1);
    return *this;
}

IcebergFolder& IcebergFolder::append(int count, std::int64_t bytes, std::int64_t day) {
    std::vector<MadeEntry> entries;
    entries.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        entries.push_back({.path = std::to_string(m_snapshots) + '/' + std::to_string(i),
                           .bytes = bytes,
                           .bounds = {{1, {demo::littleEndianBytes(i), demo::littleEndianBytes(i + 1)}}}});
    return commit(entries, day);
}

IcebergFolder& IcebergFolder::set(const QString& property, const QString& value) {
    QJsonObject properties = metadata.value("properties").toObject();
    properties.insert(property, value);
    metadata.insert("properties", properties);
    return *this;
}

IcebergFolder& IcebergFolder::save() {
    const std::string name = "v" + std::to_string(++m_saved) + ".metadata.json";
    files[name] = QJsonDocument(metadata).toJson(QJsonDocument::Compact).toStdString();
    appendTo(metadata, "metadata-log", {{"metadata-file", QString::fromStdString("s3://lake/" + name)}});
    return *this;
}

QString IcebergFolder::writeTo(const QString& table) const {
    for (const auto& [name, bytes] : files)
        writeFile(table + "/metadata/" + QString::fromStdString(name), QByteArrayView(bytes.data(), std::ssize(bytes)));
    return table;
}

} // namespace plumbline::test
