#pragma once

#include <QJsonArray>
#include <QJsonObject>

// Writes Delta logs for tests.

namespace plumbline::test::deltalog {

using Actions = QList<QJsonObject>;

/// 2024-01-01, UTC.
inline constexpr qint64 startMs = 1'704'067'200'000;

QJsonObject protocol(int readerVersion = 1, const QJsonArray& readerFeatures = {});
QJsonObject field(const QString& name, const QJsonValue& type, const QJsonObject& metadata = {});
QJsonObject structOf(const QJsonArray& fields);
/// By default the columns are `id`, `name` and `day`.
QJsonObject metadata(const QJsonObject& properties = {}, const QJsonArray& partitionColumns = {},
                     const QJsonArray& fields = {});
QJsonObject commitInfo(const QString& operation, qint64 timeMs, const QJsonObject& more = {});
/// `more` adds fields or replaces them.
QJsonObject add(const QString& path, qint64 size, qint64 records, const QJsonObject& more = {});
QJsonObject remove(const QString& path, const QJsonObject& more = {});
QJsonObject changeFile(const QString& path);
QString compact(const QJsonObject& object);

/// A deletion vector's data, its descriptor when inline, and its file and descriptor when stored in `vectorFileName`.
QByteArray vectorData(const QList<quint32>& rows);
QJsonObject inlineVector(const QByteArray& data, qint64 cardinality);
QByteArray vectorFile(const QByteArray& data);
QJsonObject storedVector(const QByteArray& data, qint64 cardinality);
inline constexpr const char* vectorFileName = "ab/deletion_vector_00000000-0000-0000-0000-000000000001.bin";

QByteArray lines(const Actions& actions);
/// Such as `table/_delta_log/00000000000000000003.json`.
QString logPath(const QString& table, qint64 version, const QString& suffix = "json");
void writeCommit(const QString& table, qint64 version, const Actions& actions);
/// The bytes of a file of tests/data/delta.
QByteArray parquet(const QString& name);

/// A table with the change data feed on and all its files: ten rows inserted, two updated, and then two deleted.
void writeFeedTable(const QString& table, const QString& dataFile = "rows.parquet");

} // namespace plumbline::test::deltalog
