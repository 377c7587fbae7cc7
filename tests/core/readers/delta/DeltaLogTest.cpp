#include "tests/support/DeltaLog.h"
#include "core/import/TimeTravel.h"
#include "core/store/Fragments.h"
#include "core/store/tables/Tables.h"
#include "tests/support/Archives.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

namespace plumbline::test {

class DeltaLogTest : public QObject {
    Q_OBJECT
private slots:
    void statuses_data();
    void statuses();
    void filesAreKnownByPathAndVector();
    void timesAlwaysIncrease();
    void rangesAreOfLiveFiles();
    void logGivenInAnyWay();
    void importOrderAndAsOf();
    void onlyNeededCheckpointsAreDecoded_data();
    void onlyNeededCheckpointsAreDecoded();
    void queriesByPathGetTheFacts();
    void secretsAreNotKept();
    void randomLogsMatchAModel();
    void damagedLinesNeverCrash();
};

namespace deltalog {
namespace {

using LogFiles = QMap<QString, QByteArray>;

QString inLog(qint64 version, const QString& suffix = "json") {
    return logPath("t", version, suffix);
}

QByteArray firstCommit(const QJsonObject& withProtocol = protocol()) {
    return lines({commitInfo("WRITE", startMs), withProtocol, metadata(), add("a", 100, 10)});
}

QString folderIn(const TestCase& test, const QString& name) {
    return QFileInfo(test.casePath()).dir().filePath(name);
}

QJsonObject firstOf(TestCase& test, const QString& section) {
    return test.report()[section].toArray().at(0).toObject();
}

void addStatusRow(const char* name, const LogFiles& files, const QString& status, int version, int rows,
                  const QString& words = {}) {
    QTest::newRow(name) << files << status << version << rows << words;
}

void addCommitRows() {
    const QByteArray second = lines({add("b", 200, 20)});
    addStatusRow("plain", {{inLog(0), firstCommit()}, {inLog(1), second.chopped(1)}}, "imported", 1, 30);
    addStatusRow("saved on Windows", {{inLog(0), "\xEF\xBB\xBF" + firstCommit().replace("\n", "\r\n\r\n")}}, "imported",
                 0, 10);
    addStatusRow("a number past 64 bits",
                 {{inLog(0), firstCommit() + R"({"commitInfo":{"run":123456789012345678901234,"timestamp":5}})"}},
                 "imported", 0, 10);
    addStatusRow("strays are ignored",
                 {{inLog(0), firstCommit()},
                  {"t/_delta_log/.tmp/00000000000000000001.json", second},
                  {inLog(1, "json.tmp"), second},
                  {"t/_delta_log/1.json", second},
                  {"t/_delta_log/_last_checkpoint", "{}"}},
                 "imported", 0, 10);
    addStatusRow("a hole", {{inLog(0), firstCommit()}, {inLog(2), second}}, "partial", 0, 10, "Commit 1 is missing");
    addStatusRow("a cut commit", {{inLog(0), firstCommit()}, {inLog(1), second + second.chopped(9)}}, "partial", 0, 10,
                 "Line 2");
    addStatusRow("an empty commit", {{inLog(0), firstCommit()}, {inLog(1), ""}}, "partial", 0, 10, "empty");
    addStatusRow("two actions on a line", {{inLog(0), firstCommit()}, {inLog(1), second.chopped(1) + second}},
                 "partial", 0, 10, "Line 1");
    addStatusRow("no start", {{inLog(1), firstCommit()}}, "failed", -1, -1, "starting point");
    addStatusRow("no metadata", {{inLog(0), lines({protocol()})}}, "failed", -1, -1, "metaData");
    addStatusRow("unknown feature", {{inLog(0), firstCommit(protocol(3, {"v2Checkpoint", "warp"}))}}, "partial", 0, 10,
                 "(warp)");
    addStatusRow("newer reader", {{inLog(0), firstCommit(protocol(4))}}, "partial", 0, 10, "version 4");
    addStatusRow("catalog", {{inLog(0), firstCommit(protocol(3, {"catalogManaged"}))}}, "partial", 0, 10, "catalog");
    addStatusRow("checksum differs",
                 {{inLog(0), firstCommit()}, {inLog(0, "crc"), lines({{{"numFiles", 2}, {"tableSizeBytes", 1}}})}},
                 "imported", 0, 10, "checksum");
}

void addCheckpointRows() {
    const QString whole = "checkpoint.parquet";
    const QString one = "checkpoint.0000000001.0000000002.parquet";
    const QString two = "checkpoint.0000000002.0000000002.parquet";
    const QString v2 = "checkpoint.80a083e8-7026-4e79-81be-64bd76c43a11.json";
    const QByteArray naming =
        lines({protocol(),
               metadata(),
               {{"sidecar", QJsonObject{{"path", "s3://bucket/t/_delta_log/_sidecars/it's *.parquet"}}}}});
    const QByteArray good = parquet("checkpoint");
    addStatusRow("only a checkpoint", {{inLog(5, whole), good}}, "imported", 5, 30);
    addStatusRow("a hole before it",
                 {{inLog(0), firstCommit()}, {inLog(5, whole), good}, {inLog(6), lines({remove("a")})}}, "imported", 6,
                 20, "1 to 4");
    addStatusRow("in parts",
                 {{inLog(5, one), parquet("checkpoint-files")}, {inLog(5, two), parquet("checkpoint-head")}},
                 "imported", 5, 30);
    addStatusRow("a part is missing", {{inLog(0), firstCommit()}, {inLog(5, two), parquet("checkpoint-head")}},
                 "imported", 0, 10);
    addStatusRow("a sidecar",
                 {{inLog(5, v2), naming},
                  {"t/_delta_log/_sidecars/it's *.parquet", parquet("checkpoint-files")},
                  {"t/_delta_log/_sidecars/other.parquet", "junk"}},
                 "imported", 5, 30);
    addStatusRow("no sidecar", {{inLog(0), firstCommit()}, {inLog(0, v2), naming}}, "imported", 0, 10, "sidecar");
    addStatusRow("corrupt, with an older one",
                 {{inLog(5, whole), good}, {inLog(6), lines({remove("b")})}, {inLog(6, whole), good.chopped(40)}},
                 "imported", 6, 10, "version 6 was not used");
    addStatusRow("empty checkpoint", {{inLog(0), firstCommit()}, {inLog(0, whole), ""}}, "imported", 0, 10,
                 "was not used");
    addStatusRow("corrupt and needed", {{inLog(5, whole), QByteArray(good).replace(4, 300, QByteArray(300, '\xFF'))}},
                 "failed", -1, -1, "Parquet");
}

} // namespace
} // namespace deltalog

void DeltaLogTest::statuses_data() {
    QTest::addColumn<deltalog::LogFiles>("files");
    QTest::addColumn<QString>("status");
    QTest::addColumn<int>("version");
    QTest::addColumn<int>("rows");
    QTest::addColumn<QString>("words");
    deltalog::addCommitRows();
    deltalog::addCheckpointRows();
}

void DeltaLogTest::statuses() {
    using namespace deltalog;
    QFETCH(LogFiles, files);
    QFETCH(QString, words);
    TestCase test;
    for (const auto& [name, bytes] : files.asKeyValueRange())
        test.write(name, bytes);
    test.import({folderIn(test, "t")});
    QCOMPARE(test.report()["files"].toArray().size(), 1);
    const QString message = firstOf(test, "files")["message"].toString();
    QTEST(firstOf(test, "files")["status"].toString(), "status");
    QVERIFY2(words.isEmpty() ? message.isEmpty() : message.contains(words), qPrintable(message));
    QTEST(firstOf(test, "tables")["version"].toInt(-1), "version");
    QTEST(firstOf(test, "tables")["rows"].toInt(-1), "rows");
}

void DeltaLogTest::filesAreKnownByPathAndVector() {
    using namespace deltalog;
    TestCase test;
    const QString table = folderIn(test, "t");
    const auto on = [](const QJsonValue& day) { return QJsonObject{{"partitionValues", QJsonObject{{"day", day}}}}; };
    writeCommit(table, 0,
                {protocol(), metadata({}, {"day"}), add("a", 1, 10, on("")), add("x%20y+z", 2, 10, on("1")),
                 add("file:///abs", 4, 10, on("2")), add("kept", 8, 10, on(QJsonValue())),
                 add("kept", 16, 10, on("3"))});
    writeCommit(
        table, 1,
        {add("a", 1, 10, inlineVector(vectorData({1, 2, 3}), 3)), remove("a"), remove("x y%2Bz"), remove("/abs")});
    test.import({table});
    const QJsonObject found = firstOf(test, "tables");
    QCOMPARE(found["bytes"].toInt(), 17);
    QCOMPARE(found["rows"].toInt(), 17);
    QCOMPARE(found["deleted_rows"].toInt(), 3);
    QCOMPARE(found["partitions"].toInt(), 2);

    writeCommit(table, 2, {add("plain", 1, 0, {{"stats", QJsonValue()}})});
    test.import({table});
    QVERIFY(firstOf(test, "tables")["rows"].isNull());
}

void DeltaLogTest::timesAlwaysIncrease() {
    using namespace deltalog;
    TestCase test;
    const QString table = folderIn(test, "t");
    writeCommit(table, 0, {protocol(), metadata(), add("a", 1, 1, {{"modificationTime", 500}})});
    writeCommit(table, 1, {commitInfo("WRITE", 400)});
    writeCommit(table, 2, {commitInfo("WRITE", 9000, {{"inCommitTimestamp", 700}})});
    writeCommit(table, 3, {add("b", 1, 1)});
    test.import({table});
    const auto history = loadTableHistory(test.database(), listLoggedTables(test.database()).at(0));
    QList<Figure> times;
    for (const Version& version : history)
        times += version.timeMs;
    QCOMPARE(times, (QList<Figure>{500, 501, 700, 701}));
    QCOMPARE(versionAt(history, 699)->number, 1);
    QCOMPARE(versionAt(history, 499), nullptr);
    QCOMPARE(loadTableHistory(test.database(), listLoggedTables(test.database()).at(0), {501, 701}).size(), 2U);
}

void DeltaLogTest::rangesAreOfLiveFiles() {
    using namespace deltalog;
    TestCase test;
    const QString table = folderIn(test, "t");
    const auto physical = [](const QString& name) { return QJsonObject{{"delta.columnMapping.physicalName", name}}; };
    // Half a surrogate pair, as Spark leaves when it cuts a string, and a number that no double holds.
    const auto statistics = [](const QString& low, const QString& high) {
        return QJsonObject{{"stats", QString("{'numRecords':1,'minValues':{'s':{'n':%1},'t':'a\\ud83d'},'maxValues':{'"
                                             "s':{'n':%2}},'nullCount':{'s':{'n':2}}}")
                                         .arg(low, high)
                                         .replace('\'', '"')}};
    };
    const QString huge(30, '9');
    writeCommit(table, 0,
                {protocol(2),
                 metadata({{"delta.columnMapping.mode", "name"}}, {},
                          {field("outer", structOf({field("inner", "decimal(38,0)", physical("n"))}), physical("s")),
                           field("text", "string", physical("t"))}),
                 add("a", 1, 1, statistics("-5", huge)), add("b", 1, 1, statistics("9", "9")),
                 add("c", 1, 1, statistics("10", "100"))});
    writeCommit(table, 1, {remove("a")});
    test.import({table});
    const EntityId id = listLoggedTables(test.database()).at(0);
    const Transaction view(test.database());
    const auto before = loadColumnRanges(test.database(), id, 0);
    QCOMPARE(before.at(0).minimum, "-5");
    QCOMPARE(before.at(0).maximum, huge.toStdString());
    const auto after = loadColumnRanges(test.database(), id, 1);
    QCOMPARE(after.at(0).minimum, "9");
    QCOMPARE(after.at(0).maximum, "100");
    QCOMPARE(after.at(0).nulls, 4);
    QCOMPARE(after.at(1).minimum, "a\uFFFD");
    QVERIFY(!after.at(1).nulls);
}

void DeltaLogTest::logGivenInAnyWay() {
    using namespace deltalog;
    TestCase files;
    files.write(logPath("Orders", 0), firstCommit());
    const QByteArray name = "00000000000000000000.json";
    const QString before = QDir::currentPath();
    const auto restore = qScopeGuard([&before] { QDir::setCurrent(before); });
    QDir::setCurrent(folderIn(files, "Orders/_delta_log"));
    for (const QString& path : {QString("."), QString(".."), QString("../_delta_log/"), QString(name),
                                files.write("orders.zip", zipOf({{"_delta_log/" + name, firstCommit()}})),
                                files.write("orders.tar", tarOf({{name, firstCommit()}}))}) {
        TestCase test;
        test.import({path});
        QVERIFY2(firstOf(test, "tables")["name"] == "orders", qPrintable(path));
        QCOMPARE(firstOf(test, "tables")["path"], firstOf(test, "files")["path"]);
        QCOMPARE(test.report()["files"].toArray().size(), 1);
    }
}

void DeltaLogTest::importOrderAndAsOf() {
    using namespace deltalog;
    TestCase whole;
    const QStringList commits{whole.write(inLog(0), firstCommit()),
                              whole.write(inLog(1), lines({remove("a"), add("b", 5, 1)})),
                              whole.write(inLog(2), lines({add("c", 5, 1)}))};
    whole.import({folderIn(whole, "t")});
    TestCase pieces;
    for (const int commit : {2, 0, 1, 0})
        pieces.import({commits[commit]});
    QCOMPARE(pieces.report()["tables"], whole.report()["tables"]);

    TestCase earlier;
    earlier.import({folderIn(whole, "t")}, {.asOfVersion = 1});
    QCOMPARE(firstOf(earlier, "tables")["bytes"].toInt(), 5);
    TestCase tooLate;
    tooLate.import({folderIn(whole, "t")}, {.asOfVersion = 3});
    QVERIFY(firstOf(tooLate, "files")["message"].toString().contains("the newest is 2"));
}

void DeltaLogTest::onlyNeededCheckpointsAreDecoded_data() {
    QTest::addColumn<QString>("form");
    for (const char* form : {"folder", "archive", "archive in reverse"})
        QTest::newRow(form) << form;
}

void DeltaLogTest::onlyNeededCheckpointsAreDecoded() {
    using namespace deltalog;
    QFETCH(QString, form);
    // Every second version from 2 to 14 has a checkpoint. Commit 7 is lost, and the checkpoint after it is damaged.
    TestCase test;
    ArchiveMembers members;
    for (int version = 2; version <= 15; ++version) {
        if (version % 2 == 0)
            members.push_back(
                {inLog(version, "checkpoint.parquet").toUtf8(), version == 8 ? "junk" : parquet("checkpoint")});
        if (version != 7)
            members.push_back({inLog(version).toUtf8(), lines({version % 2 == 0 ? remove("odd") : add("odd", 1, 5)})});
    }
    for (const auto& [name, bytes, kind] : members)
        test.write(name, bytes);
    if (form.endsWith("reverse"))
        std::ranges::reverse(members);
    test.import({form == "folder" ? folderIn(test, "t") : test.write("t.tar", tarOf(members))});
    QCOMPARE(firstOf(test, "files")["status"], "imported");
    QCOMPARE(firstOf(test, "tables")["rows"].toInt(), 35);

    const EntityId id = listLoggedTables(test.database()).at(0);
    const Transaction view(test.database());
    QList<int> decoded;
    for (const StoredFragment& stored : listFragments(test.database(), id))
        if (stored.fragment.part.contains(".parquet#files"))
            decoded += std::stoi(stored.fragment.part);
    QCOMPARE(decoded, (QList<int>{2, 10, 14}));
    for (const int version : {2, 5, 6, 10, 13}) {
        const TableSummary then = openTableVersion(test.database(), id, version).value().table.summary;
        QCOMPARE(then.rows, version % 2 == 0 ? 30 : 35);
        QCOMPARE(then.delta->lastCheckpoint, version - version % 2);
    }
    QVERIFY(!openTableVersion(test.database(), id, 9));
}

void DeltaLogTest::queriesByPathGetTheFacts() {
    using namespace deltalog;
    TestCase test;
    const auto issues = [&test] { return firstOf(test, "queries")["issues"].toArray().size(); };
    const auto marked = [&test] { return test.database().value<std::string>("SELECT known_name FROM query_tables"); };
    test.import({test.write("q.sql", "SELECT id FROM delta.`s3://lake/gold/t` WHERE id = 1")});
    QCOMPARE(issues(), 0);
    writeCommit(folderIn(test, "t"), 0, {protocol(), metadata({}, {"day"})});
    const ImportOutcome log = test.import({folderIn(test, "t")});
    QCOMPARE(firstOf(test, "queries").value("issues")[0]["id"], "missing-partition-filter");
    QCOMPARE(marked(), "t");
    QVERIFY(test.writer()->removeImport(log.imports.front()));
    QCOMPARE(marked(), "delta.s3://lake/gold/t");
}

void DeltaLogTest::secretsAreNotKept() {
    using namespace deltalog;
    TestCase test;
    const QString table = folderIn(test, "t");
    const QString url = "s3://user:hunter2@bucket/a?sig=hunter2";
    const QJsonObject properties{{"fs.s3a.secret.key", "hunter2"}, {"source", url}, {"owner", "finance"}};
    const QJsonObject values{{"name", url}, {"password", "hunter2"}};
    writeCommit(table, 0,
                {commitInfo("CREATE TABLE", startMs,
                            {{"operationParameters",
                              QJsonObject{{"properties", compact(properties)}, {"options", properties}}}}),
                 protocol(), metadata(properties, {"day"}),
                 add(url, 1, 1,
                     {{"stats", compact({{"minValues", values}})}, {"partitionValues", QJsonObject{{"day", url}}}})});
    test.import({table});
    QCOMPARE(firstOf(test, "tables")["properties"].toObject()["owner"], "finance");
    const auto fragments = listFragments(test.database(), listLoggedTables(test.database()).at(0));
    QCOMPARE(fragments.size(), 3U);
    for (const StoredFragment& stored : fragments)
        QVERIFY2(!loadFragment(test.database(), stored.fragment.id).contains("hunter2"), stored.fragment.part.c_str());
}

void DeltaLogTest::randomLogsMatchAModel() {
    using namespace deltalog;
    QRandomGenerator random(6);
    TestCase test;
    const QString table = folderIn(test, "t");
    QMap<QString, qint64> live;
    QList<Figure> expected;
    for (int version = 0; version < 40; ++version) {
        Actions actions{commitInfo("WRITE", startMs + version), protocol(), metadata()};
        for (int file = 0; file < 12; ++file) {
            const QString path = QString::number(file);
            if (const int choice = random.bounded(4); choice == 0) {
                live[path] = random.bounded(1000);
                actions += add(path, live[path], 1);
            } else if (choice == 1) {
                live.remove(path);
                actions += remove(path);
            }
        }
        std::shuffle(actions.begin(), actions.end(), random);
        writeCommit(table, version, actions);
        expected += std::accumulate(live.begin(), live.end(), qint64{0});
    }
    test.import({table});
    const EntityId id = listLoggedTables(test.database()).at(0);
    const Transaction view(test.database());
    for (const Version& version : loadTableHistory(test.database(), id))
        QCOMPARE(version.bytes, expected.at(version.number));
    for (const int version : {0, 17, 39})
        QCOMPARE(openTableVersion(test.database(), id, version)->table.summary.bytes, expected.at(version));
}

void DeltaLogTest::damagedLinesNeverCrash() {
    using namespace deltalog;
    QRandomGenerator random(6);
    TestCase test;
    const QByteArray good = firstCommit() + lines({add("b", INT64_MAX, INT64_MAX, storedVector("x", INT64_MAX)),
                                                   add("c", INT64_MAX, INT64_MAX), commitInfo("DELETE", INT64_MAX),
                                                   remove("a", {{"deletionTimestamp", qint64{INT64_MAX}}})});
    const QByteArray syntax = "{}[]\":,\\9-e\xFF";
    constexpr int tables = 150;
    for (int table = 0; table < tables; ++table) {
        QByteArray damaged = good;
        for (int edit = 0; edit < table % 3; ++edit)
            damaged[random.bounded(damaged.size())] = syntax[random.bounded(syntax.size())];
        test.write(logPath("all/" + QString::number(table), 0), damaged);
    }
    test.import({folderIn(test, "all")});
    const QJsonArray files = test.report()["files"].toArray();
    QCOMPARE(files.size(), tables);
    for (const QJsonValue file : files)
        QVERIFY(file["status"] == "imported" || !file["message"].toString().isEmpty());
}

PLUMBLINE_TEST(DeltaLogTest)

} // namespace plumbline::test

#include "DeltaLogTest.moc"
