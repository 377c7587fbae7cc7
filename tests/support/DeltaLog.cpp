#include "tests/support/DeltaLog.h"

#include "tests/support/Suite.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include <zlib.h>

namespace plumbline::test::deltalog {
namespace {

QJsonObject action(const QString& kind, QJsonObject fields, const QJsonObject& more) {
    for (auto each = more.begin(); each != more.end(); ++each)
        fields.insert(each.key(), each.value());
    return {{kind, fields}};
}

QString z85(QByteArray bytes) {
    const QString digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
    bytes.append((4 - bytes.size() % 4) % 4, '\0');
    QString text;
    for (qsizetype i = 0; i < bytes.size(); i += 4)
        for (quint32 place = 85 * 85 * 85 * 85; place > 0; place /= 85)
            text += digits[qFromBigEndian<quint32>(bytes.constData() + i) / place % 85];
    return text;
}

} // namespace

QJsonObject protocol(int readerVersion, const QJsonArray& readerFeatures) {
    return action("protocol",
                  {{"minReaderVersion", readerVersion}, {"minWriterVersion", 2}, {"readerFeatures", readerFeatures}},
                  {});
}

QJsonObject field(const QString& name, const QJsonValue& type, const QJsonObject& metadata) {
    return {{"name", name}, {"type", type}, {"metadata", metadata}};
}

QJsonObject structOf(const QJsonArray& fields) {
    return {{"type", "struct"}, {"fields", fields}};
}

QJsonObject metadata(const QJsonObject& properties, const QJsonArray& partitionColumns, const QJsonArray& fields) {
    const QJsonArray usual{field("id", "long"), field("name", "string"), field("day", "date")};
    return action("metaData",
                  {{"id", "t"},
                   {"schemaString", compact(structOf(fields.isEmpty() ? usual : fields))},
                   {"partitionColumns", partitionColumns},
                   {"configuration", properties}},
                  {});
}

QJsonObject commitInfo(const QString& operation, qint64 timeMs, const QJsonObject& more) {
    return action("commitInfo", {{"operation", operation}, {"timestamp", timeMs}}, more);
}

QJsonObject add(const QString& path, qint64 size, qint64 records, const QJsonObject& more) {
    return action("add",
                  {{"path", path},
                   {"size", size},
                   {"dataChange", true},
                   {"partitionValues", QJsonObject()},
                   {"stats", compact({{"numRecords", records}})}},
                  more);
}

QJsonObject remove(const QString& path, const QJsonObject& more) {
    return action("remove", {{"path", path}, {"dataChange", true}}, more);
}

QJsonObject changeFile(const QString& path) {
    return action("cdc", {{"path", path}, {"size", 1}, {"dataChange", false}}, {});
}

QString compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

// One bucket with one array container, so the rows are in order and under 65,536.
QByteArray vectorData(const QList<quint32>& rows) {
    QByteArray data;
    QDataStream out(&data, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint32{1681511377} << quint64{1} << quint32{0};
    out << quint32{12346} << quint32{1} << quint16{0} << static_cast<quint16>(rows.size() - 1) << quint32{16};
    for (const quint32 row : rows)
        out << static_cast<quint16>(row);
    return data;
}

QJsonObject inlineVector(const QByteArray& data, qint64 cardinality) {
    return {{"deletionVector", QJsonObject{{"storageType", "i"},
                                           {"pathOrInlineDv", z85(data)},
                                           {"sizeInBytes", data.size()},
                                           {"cardinality", cardinality}}}};
}

QByteArray vectorFile(const QByteArray& data) {
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out << quint8{1} << data
        << static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(data.data()), data.size()));
    return file;
}

QJsonObject storedVector(const QByteArray& data, qint64 cardinality) {
    return {{"deletionVector", QJsonObject{{"storageType", "u"},
                                           {"pathOrInlineDv", "ab" + z85(QByteArray(15, '\0') + '\1')},
                                           {"offset", 1},
                                           {"sizeInBytes", data.size()},
                                           {"cardinality", cardinality}}}};
}

QByteArray lines(const Actions& actions) {
    QByteArray text;
    for (const QJsonObject& each : actions)
        text += compact(each).toUtf8() + '\n';
    return text;
}

QString logPath(const QString& table, qint64 version, const QString& suffix) {
    return table + "/_delta_log/" + QString::number(version).rightJustified(20, '0') + '.' + suffix;
}

void writeCommit(const QString& table, qint64 version, const Actions& actions) {
    writeFile(logPath(table, version), lines(actions));
}

QByteArray parquet(const QString& name) {
    return readFile(dataPath("delta/" + name + ".parquet"));
}

void writeFeedTable(const QString& table, const QString& dataFile) {
    const QString uri = QUrl::toPercentEncoding(dataFile, "/*'");
    const QByteArray hidden = vectorData({3, 4});
    const QString statistics = compact({{"numRecords", 10},
                                        {"minValues", QJsonObject{{"id", 0}}},
                                        {"maxValues", QJsonObject{{"id", 9}}},
                                        {"nullCount", QJsonObject{{"id", 0}}}});
    const QJsonObject described{{"partitionValues", QJsonObject{{"day", "2024-01-01"}}}, {"stats", statistics}};
    QJsonObject withVector = described;
    withVector.insert("deletionVector", storedVector(hidden, 2)["deletionVector"]);
    writeFile(table + '/' + dataFile, parquet("rows"));
    writeFile(table + "/_change_data/c.parquet", parquet("changes"));
    writeFile(table + '/' + vectorFileName, vectorFile(hidden));
    writeCommit(table, 0,
                {commitInfo("WRITE", startMs), protocol(3, {"deletionVectors"}),
                 metadata({{"delta.enableChangeDataFeed", "true"}}, {"day"}), add(uri, 500, 10, described)});
    writeCommit(table, 1,
                {commitInfo("UPDATE", startMs + 60'000, {{"operationMetrics", QJsonObject{{"num_updated_rows", 2}}}}),
                 changeFile("_change_data/c.parquet")});
    writeCommit(table, 2, {commitInfo("DELETE", startMs + 120'000), add(uri, 500, 10, withVector), remove(uri)});
}

} // namespace plumbline::test::deltalog
