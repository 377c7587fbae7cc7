#include "core/base/Codec.h"
#include "core/demo/AvroWriting.h"
#include "core/import/TimeTravel.h"
#include "core/readers/iceberg/FileNames.h"
#include "core/readers/iceberg/ManifestFiles.h"
#include "core/readers/iceberg/MetadataJson.h"
#include "core/readers/iceberg/Values.h"
#include "core/store/tables/Tables.h"
#include "tests/support/Archives.h"
#include "tests/support/IcebergFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class IcebergReadingTest : public QObject {
    Q_OBJECT
private slots:
    void codecs_data();
    void codecs();
    void fileNames();
    void currentMetadata_data();
    void currentMetadata();
    void anOpenedFileWins();
    void aTableMadeAgainIsAnother();
    void deletes_data();
    void deletes();
    void filesKeepTheirSpec();
    void damage_data();
    void damage();
    void travelsBySnapshot();
    void valuesAreShownAndSecretsAreNot();
    void orderChangesNothing();
    void anyBytesGiveRecordsOrAMessage();
};

namespace {

QString icebergPlace(const TestCase& test) {
    return QFileInfo(test.casePath()).dir().filePath("copy/orders");
}

QJsonObject firstOfReport(TestCase& test, const char* list = "tables") {
    return test.report().value(list).toArray().at(0).toObject();
}

QJsonObject importedIceberg(TestCase& test, const IcebergFolder& folder, const ImportOptions& options = {}) {
    test.import({folder.writeTo(icebergPlace(test))}, options);
    return firstOfReport(test);
}

} // namespace

void IcebergReadingTest::codecs_data() {
    QTest::addColumn<QString>("codec");
    for (const char* codec : {"null", "deflate", "zstandard", "snappy", "bzip2", "xz"})
        QTest::newRow(codec) << codec;
}

void IcebergReadingTest::codecs() {
    QFETCH(QString, codec);
    IcebergFolder folder;
    folder.codec = codec.toStdString();
    std::string& metadata = folder.append(1200, 7).save().files["v1.metadata.json"];
    folder.files["v1.gz.metadata.json"] =
        compressed(Compression::Gzip, QByteArray::fromStdString(metadata)).toStdString();
    folder.files.erase("v1.metadata.json");
    TestCase test;
    const QJsonObject table = importedIceberg(test, folder);
    QCOMPARE(table["files"], 1200);
    QCOMPARE(table["bytes"], 1200 * 7);
    QCOMPARE(table["rows"], 1200 * 100);
    QCOMPARE(table["snapshot_id"], "9007199254740993");
    QCOMPARE(table["name"], "shop.orders");
    QCOMPARE(test.report().value("files").toArray().size(), 1);
    QCOMPARE(firstOfReport(test, "files").value("status"), "imported");
}

void IcebergReadingTest::fileNames() {
    const std::string uuid = "3a93e4c0-5357-4203-a7e1-242168207af8";
    QCOMPARE(iceberg::commitNumberOf("v12.metadata.json.gz"), Figure(12));
    QCOMPARE(iceberg::commitNumberOf("00003-" + uuid + ".gz.metadata.json"), Figure(3));
    for (const std::string& name : {uuid + ".metadata.json", "12345678" + uuid.substr(8) + ".metadata.json",
                                    std::string("v.metadata.json"), std::string("v1.json")})
        QVERIFY2(!iceberg::commitNumberOf(name), name.c_str());
}

void IcebergReadingTest::currentMetadata_data() {
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("snapshot");
    QTest::addColumn<bool>("isGuess");
    QTest::newRow("an orphan has the winner's number") << "failed-commit" << "3681257864689337655" << true;
    QTest::newRow("a dropped table left higher numbers") << "recreated" << "6159837089906768359" << false;
    QTest::newRow("the current snapshot is not the newest") << "rolled-back" << "6239404746183227968" << false;
}

void IcebergReadingTest::currentMetadata() {
    QFETCH(QString, input);
    TestCase test;
    test.import({dataPath("iceberg/" + input + ".tar.gz")});
    QTEST(firstOfReport(test).value("snapshot_id").toString(), "snapshot");
    QTEST(firstOfReport(test, "files").value("message").toString().contains("guess"), "isGuess");
}

void IcebergReadingTest::anOpenedFileWins() {
    IcebergFolder folder;
    for (int i = 0; i < 12; ++i)
        folder.append(1).save();
    folder.files["handmade.metadata.json"] = IcebergFolder(folder).append(1, 1, 9).save().files["v13.metadata.json"];
    TestCase test;
    QCOMPARE(importedIceberg(test, folder).value("metadata_file"), "v12.metadata.json");
    const ImportId opened = test.import({icebergPlace(test) + "/metadata/v2.metadata.json"}).imports.at(0);
    QCOMPARE(firstOfReport(test).value("files"), 2);
    QVERIFY(test.writer()->removeImport(opened));
    QCOMPARE(firstOfReport(test).value("files"), 12);
    QCOMPARE(importedIceberg(test, folder.append(3, 1, 10).save()).value("files"), 15);
    QCOMPARE(test.report().value("tables").toArray().size(), 1);
}

void IcebergReadingTest::aTableMadeAgainIsAnother() {
    TestCase test;
    importedIceberg(test, IcebergFolder().append(1).save().append(1).save());
    QVERIFY(QDir(icebergPlace(test)).removeRecursively());
    IcebergFolder again;
    again.metadata.insert("table-uuid", "again");
    const QJsonObject table = importedIceberg(test, again.append(5, 1, 3).save());
    QCOMPARE(table["id"], "again");
    QCOMPARE(table["files"], 5);
    QCOMPARE(test.report().value("tables").toArray().size(), 2);
}

void IcebergReadingTest::deletes_data() {
    using Entries = std::vector<MadeEntry>;
    QTest::addColumn<Entries>("deletes");
    QTest::addColumn<int>("rows"); // -1 for unknown
    QTest::addColumn<int>("dangling");
    const auto position = [](const char* target, std::int64_t day = 1) {
        return MadeEntry{.path = "d", .content = 1, .records = 10, .day = day, .referenced = target};
    };
    const auto with = [](MadeEntry entry, auto member, auto value) {
        entry.*member = std::move(value);
        return entry;
    };
    const auto bounded = [&](const char* lower, const char* upper) {
        return with(position(""), &MadeEntry::bounds, decltype(MadeEntry::bounds){{2'147'483'546, {lower, upper}}});
    };
    const MadeEntry vector = with(with(position("a"), &MadeEntry::format, "puffin"), &MadeEntry::records, 30);
    const MadeEntry equality = with(position(""), &MadeEntry::content, 2);
    QTest::newRow("a target") << Entries{position("a")} << 190 << 0;
    QTest::newRow("equal bounds are a target") << Entries{bounded("a", "a")} << 190 << 0;
    QTest::newRow("other bounds are none") << Entries{bounded("a", "b")} << -1 << 0;
    QTest::newRow("a target that is gone") << Entries{position("gone")} << 200 << 1;
    QTest::newRow("a target in another partition") << Entries{position("b")} << 200 << 1;
    QTest::newRow("a shared target") << Entries{position("a"), position("a")} << -1 << 0;
    QTest::newRow("the same sequence number") << Entries{with(position("a"), &MadeEntry::sequence, 1)} << 190 << 0;
    QTest::newRow("an earlier one") << Entries{with(position("a"), &MadeEntry::sequence, 0)} << 200 << 1;
    QTest::newRow("a vector supersedes") << Entries{position("a"), vector} << 170 << 1;
    QTest::newRow("a deleted entry") << Entries{with(position("a"), &MadeEntry::status, 2)} << 200 << 0;
    QTest::newRow("equality") << Entries{equality} << -1 << 0;
    QTest::newRow("equality needs a later number") << Entries{with(equality, &MadeEntry::sequence, 1)} << 200 << 1;
    QTest::newRow("equality in an empty partition") << Entries{with(equality, &MadeEntry::day, 9)} << 200 << 1;
    QTest::newRow("unpartitioned equality") << Entries{with(equality, &MadeEntry::day, Figure())} << -1 << 0;
}

void IcebergReadingTest::deletes() {
    QFETCH(std::vector<MadeEntry>, deletes);
    TestCase test;
    const QJsonObject table = importedIceberg(
        test, IcebergFolder().commit({{.path = "a", .day = 1}, {.path = "b", .day = 2}}).commit(deletes).save());
    QCOMPARE(table["files"], 2);
    QTEST(table["rows"].toInt(-1), "rows");
    const auto summary = loadTableSummary(test.database(), listLoggedTables(test.database()).at(0));
    QTEST(static_cast<int>(summary.value().iceberg.value().files.value().danglingDeletes), "dangling");
}

void IcebergReadingTest::filesKeepTheirSpec() {
    TestCase test;
    const QJsonObject report =
        importedIceberg(test, IcebergFolder()
                                  .append(2)
                                  .commit({{.path = "a", .day = 19'723}, {.path = "b", .day = 19'723}, {.path = "c"}})
                                  .save());
    QCOMPARE(report["partitions"], 2);
    QCOMPARE(report["partition_columns"].toArray(), QJsonArray{"ts_day"});
    const Table table = loadTable(test.database(), listLoggedTables(test.database()).at(0)).value();
    const std::vector<Partition>& partitions = table.layout.value().partitions;
    QVERIFY(partitions.at(0).values.empty());
    QCOMPARE(partitions.at(1).values.at(0).value, "2024-01-01");
    QCOMPARE(partitions.at(2).values.at(0).value, "NULL");
    QCOMPARE(factsOf(table.summary).partitionColumns, std::vector<std::string>{"ts"});
}

void IcebergReadingTest::damage_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<int>("keptBytes"); // -1 removes the file
    QTest::addColumn<QString>("status");
    QTest::addColumn<QString>("words");
    const auto size = [](const std::vector<MadeEntry>& entries) {
        return static_cast<int>(madeManifest(entries, false).size());
    };
    QTest::newRow("no manifest") << "m1.avro" << -1 << "partial" << "missing or encrypted: 1 of 1";
    QTest::newRow("no list") << "snap-1.avro" << -1 << "partial" << "manifest list is missing";
    QTest::newRow("cut in its header") << "m1.avro" << 700 << "partial" << "m1.avro cannot be read";
    QTest::newRow("cut in a block") << "m1.avro" << size({}) + 9 << "partial" << "m1.avro cannot be read";
    QTest::newRow("cut before a block") << "m1.avro" << size({}) << "partial" << "m1.avro cannot be read";
    QTest::newRow("the only metadata file is cut") << "v1.metadata.json" << 200 << "failed" << "no readable metadata";
    QTest::newRow("no metadata file") << "v1.metadata.json" << -1 << "failed" << "no readable metadata";
}

void IcebergReadingTest::damage() {
    QFETCH(QString, file);
    QFETCH(int, keptBytes);
    QFETCH(QString, status);
    QFETCH(QString, words);
    IcebergFolder folder;
    folder
        .commit({{.path = "a"}}, 0, {{"total-data-files", "1"}, {"total-delete-files", "0"}, {"total-records", "100"}})
        .save();
    if (keptBytes < 0)
        folder.files.erase(file.toStdString());
    else
        folder.files.at(file.toStdString()).resize(keptBytes);
    TestCase test;
    const QJsonObject table = importedIceberg(test, folder);
    const QJsonObject source = firstOfReport(test, "files");
    QCOMPARE(source["status"], status);
    QVERIFY2(source["message"].toString().contains(words), qPrintable(source["message"].toString()));
    if (status == "partial") {
        QCOMPARE(table["rows"], 100);
        QVERIFY(table["bytes"].isNull());
        for (const char* check : {"iceberg-small-files", "iceberg-delete-files", "iceberg-missing-statistics"})
            QCOMPARE(table["checks"][check]["result"], "unknown");
    }
}

void IcebergReadingTest::travelsBySnapshot() {
    IcebergFolder folder;
    folder.append(1).append(2, 5, 1).append(4, 5, 2);
    QJsonArray log = folder.metadata.value("snapshot-log").toArray();
    log.replace(2, QJsonObject{{"snapshot-id", qint64{IcebergFolder::firstId}},
                               {"timestamp-ms", qint64{IcebergFolder::startMs + 3 * dayMs}}});
    folder.metadata.insert("snapshot-log", log);
    folder.metadata.insert("current-snapshot-id", qint64{IcebergFolder::firstId});
    TestCase test;
    QCOMPARE(importedIceberg(test, folder.save()).value("snapshots"), 3);
    const EntityId id = listLoggedTables(test.database()).at(0);
    const std::vector<Version> history = loadTableHistory(test.database(), id);
    QCOMPARE(history.size(), 3U);
    QCOMPARE(history[1].files, Figure(3));
    QCOMPARE(history[2].commit.operation, "rollback");
    QCOMPARE(openTableVersion(test.database(), id, 2).value().table.summary.files, Figure(3));
    QVERIFY(!openTableVersion(test.database(), id, 4));

    // The third snapshot was never the current one, like one on another branch.
    for (const auto& [asOf, files] : {std::pair<std::int64_t, int>(IcebergFolder::firstId + 2, 7),
                                      {IcebergFolder::firstId + 1, 3},
                                      {2, 3},
                                      {77, -1}}) {
        TestCase earlier;
        QCOMPARE(importedIceberg(earlier, folder, {.asOfVersion = asOf}).value("files").toInt(-1), files);
    }
}

void IcebergReadingTest::valuesAreShownAndSecretsAreNot() {
    using demo::littleEndianBytes;
    IcebergFolder folder;
    folder.metadata.insert("location", "s3://key:hunter2a@lake/shop.db/orders");
    folder.set("s3.secret-access-key", "hunter2b")
        .set("s3.sse.key", "hunter2hQm9V4cW1xZw==")
        .set("merge.key", "SiteId,Line2Id")
        .set("acme.wrapping.key", "hunter2iQm9V4cW1xZw==")
        .commit(
            {{.path = "s3://k:hunter2c@lake/a",
              .bounds = {{1, {littleEndianBytes(-5).substr(0, 4), littleEndianBytes(9)}},
                         {2, {littleEndianBytes(-1'000'000), littleEndianBytes(1'704'067'200'000'000)}},
                         {3, {"\xFF\x38", "\x7F"}},
                         {4, {"a", "jdbc:x://h/d?password=hunter2d"}},
                         {5, {"hunter2e", "hunter2f"}}}},
             {.path = "b", .bounds = {{1, {littleEndianBytes(3), littleEndianBytes(300)}}, {3, {"\xFB", "\x01\x01"}}}}},
            0, {{"jdbc.password", "hunter2g"}});
    TestCase test;
    importedIceberg(test, folder.save());
    QStringList shown;
    for (const ColumnRange& range : loadColumnRanges(test.database(), listLoggedTables(test.database()).at(0), 1))
        shown += QString::fromStdString(range.minimum.value_or("none") + " to " + range.maximum.value_or("none"));
    QCOMPARE(shown, (QStringList{"-5 to 300", "1969-12-31 23:59:59 to 2024-01-01 00:00:00", "-2.00 to 2.57",
                                 "a to jdbc:x://h/d?password=***", "none to none"}));
    QVERIFY(!caseHolds(test, "hunter2") && caseHolds(test, "SiteId,Line2Id"));
    QCOMPARE(iceberg::partitionText({.number = -1}, "month", "date"), "1969-12");
    QCOMPARE(iceberg::partitionText({.number = 25}, "hour", "timestamp"), "1970-01-02-01");
}

void IcebergReadingTest::orderChangesNothing() {
    IcebergFolder folder;
    for (int i = 0; i < 20; ++i)
        folder.append(4, megabyte, i).save();
    ArchiveMembers members;
    for (const auto& [name, bytes] : folder.files)
        members.append({"orders/metadata/" + QByteArray::fromStdString(name), QByteArray::fromStdString(bytes)});
    QRandomGenerator random(19);
    QJsonObject first;
    for (int round = 0; round < 3; ++round) {
        std::shuffle(members.begin(), members.end(), random);
        TestCase test;
        const QString bundle = test.write("bundle.tar", tarOf(members));
        for (int times = 0; times <= round; ++times)
            test.import({bundle});
        QJsonObject table = firstOfReport(test);
        table.remove("path");
        first = round == 0 ? table : first;
        QCOMPARE(table["files"], 80);
        QCOMPARE(table, first);
    }
}

void IcebergReadingTest::anyBytesGiveRecordsOrAMessage() {
    IcebergFolder folder;
    folder.append(3).commit({{.path = "a", .day = 1}}).save();
    QRandomGenerator random(19);
    int refused = 0;
    for (const auto& [name, whole] : folder.files) {
        const auto size = static_cast<int>(whole.size());
        for (int round = 0; round < 400; ++round) {
            std::string bytes = whole.substr(0, round % 4 == 0 ? random.bounded(size) + 1 : size);
            // The records are at the end, after a long header.
            const int reach = std::min(static_cast<int>(bytes.size()), round % 2 == 0 ? size : 120);
            bytes[bytes.size() - 1 - random.bounded(reach)] = static_cast<char>(random.bounded(256));
            const iceberg::FolderFile file =
                name.ends_with(".avro") ? iceberg::parseManifestOrList(bytes) : iceberg::parseMetadata(bytes);
            QVERIFY(file.trouble.empty() || !(file.manifest || file.list || file.metadata));
            for (const iceberg::ManifestEntry& entry :
                 file.manifest ? file.manifest->entries : std::vector<iceberg::ManifestEntry>())
                QVERIFY(entry.bytes >= 0 && entry.partition < file.manifest->partitions.size());
            QCOMPARE(encode(decode<iceberg::FolderFile>(encode(file))), encode(file));
            refused += file.trouble.empty() ? 0 : 1;
        }
    }
    QVERIFY(refused > 500);
}

PLUMBLINE_TEST(IcebergReadingTest)

} // namespace plumbline::test

#include "IcebergReadingTest.moc"
