#pragma once

#include "core/model/Basics.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <vector>

namespace plumbline::test {

/// An entry of a made manifest.
struct MadeEntry {
    std::string path;
    int content = 0;
    std::int64_t records = 100;
    std::int64_t bytes = 256 * megabyte;
    Figure day;      ///< its partition value, in a manifest of spec 1
    Figure sequence; ///< absent to inherit it
    int status = 1;
    std::string format = "PARQUET";
    std::string referenced; ///< field 143
    std::map<std::int64_t, std::pair<std::string, std::string>> bounds;
};

/// A manifest whose fields have other names and another order than any real writer gives them.
std::string madeManifest(const std::vector<MadeEntry>& entries, bool partitioned, std::string_view codec = "null");

/// Builds the `metadata` folder of a table with the columns id, ts, price, note and password. Spec 0 is
/// unpartitioned, and spec 1 is by the day of ts.
struct IcebergFolder {
    static constexpr std::int64_t startMs = 1'704'067'200'000; ///< 1 January 2024
    /// The first snapshot's id, which a double cannot hold. The others count on from it.
    static constexpr std::int64_t firstId = 9'007'199'254'740'993;

    IcebergFolder();

    /// A snapshot that adds one manifest to its parent's. It is partitioned if its first entry has a day.
    IcebergFolder& commit(const std::vector<MadeEntry>& entries, std::int64_t day = 0, const QJsonObject& summary = {});
    /// `files` data files of `bytes` each, with bounds.
    IcebergFolder& append(int files, std::int64_t bytes = 256 * megabyte, std::int64_t day = 0);
    IcebergFolder& set(const QString& property, const QString& value);
    /// Adds the next `vN.metadata.json`, which logs the earlier ones.
    IcebergFolder& save();
    /// Writes all files into `table/metadata`, and returns `table`.
    QString writeTo(const QString& table) const;

    QJsonObject metadata;
    std::map<std::string, std::string> files;
    std::string codec = "null";

private:
    std::string m_listed;
    std::int64_t m_snapshots = 0;
    int m_saved = 0;
};

} // namespace plumbline::test
