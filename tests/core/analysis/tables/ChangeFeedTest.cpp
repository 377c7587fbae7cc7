#include "core/analysis/tables/UpdatePairs.h"
#include "core/import/TimeTravel.h"
#include "core/readers/delta/DeletionVectors.h"
#include "core/readers/delta/NumberText.h"
#include "core/report/TableReports.h"
#include "core/store/tables/Tables.h"
#include "tests/support/Archives.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <cmath>

namespace plumbline::test {

class ChangeFeedTest : public QObject {
    Q_OBJECT
private slots:
    void namesAreOnlyNames_data();
    void namesAreOnlyNames();
    void replacedVectorsAreCompared();
    void shortLastGroupOfZ85();
    void mappedColumns_data();
    void mappedColumns();
    void numbersKeepTheirType();
    void anyDecimalIsValidJson();
    void redactionHidesEveryCell();
    void logAloneGivesCounts();
    void pathsStayInTheBundle();
    void damageGivesAMessage_data();
    void damageGivesAMessage();
    void rangesThatCannotBeRead();
    void updatesArePaired();
};

namespace deltalog {
namespace {

const QJsonObject feedOn{{"delta.enableChangeDataFeed", "true"}};

struct FeedCase {
    TestCase test;
    QString table = QFileInfo(test.casePath()).dir().filePath("bundle/t");

    std::expected<ChangeFeed, Message> open(const ChangeRequest& request = {}, const QString& path = {}) {
        test.import({path.isEmpty() ? table : path});
        const Transaction view(test.database());
        return openChangeFeed(test.database(), listLoggedTables(test.database()).at(0), request);
    }
};

QByteArray written(const ChangeFeed& feed, decltype(writeChangesJson)* write = writeChangesJson) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    std::ignore = write(feed, Wording::forPrograms(), out);
    return out.data();
}

void writeNumbersTable(const QString& table) {
    const QJsonObject floats{{"type", "array"}, {"elementType", "float"}};
    const QJsonObject decimals{{"type", "map"}, {"keyType", "string"}, {"valueType", "decimal(16,16)"}};
    writeFile(table + "/a", parquet("numbers"));
    writeCommit(table, 0,
                {commitInfo("WRITE", startMs, {{"operationParameters", QJsonObject{{"predicate", "year = 1984"}}}}),
                 protocol(),
                 metadata(feedOn, {"year"},
                          {field("share", "decimal(20,20)"), field("price", "decimal(10,2)"),
                           field("tiny", "decimal(15,12)"), field("whole", "decimal(9,0)"), field("rate", "float"),
                           field("rates", floats), field("exact", "double"), field("by_name", decimals),
                           field("absent", "long"), field("year", "integer")}),
                 add("a", 1, 1, {{"partitionValues", QJsonObject{{"year", "1984"}}}})});
}

/// Such as "2 delete 3": the version, the type and the id.
QStringList changesIn(const ChangeFeed& feed) {
    QStringList changes;
    for (const QJsonValue row : QJsonDocument::fromJson(written(feed))["rows"].toArray())
        changes += QString("%1 %2 %3")
                       .arg(row["_commit_version"].toInt())
                       .arg(row["_change_type"].toString())
                       .arg(row["id"].toInt());
    return changes;
}

} // namespace
} // namespace deltalog

void ChangeFeedTest::namesAreOnlyNames_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"day=a%2Fb c/rows.parquet", "*.parquet", "x'); COPY (SELECT 1) TO 'y'; --\".parquet"})
        QTest::newRow(name) << name;
}

void ChangeFeedTest::namesAreOnlyNames() {
    using namespace deltalog;
    QFETCH(QString, name);
    FeedCase feed;
    writeFeedTable(feed.table, name);
    writeFile(feed.table + "/unrelated.parquet", parquet("changes"));
    const auto opened = feed.open();
    const QStringList changes = changesIn(*opened);
    QCOMPARE(changes.size(), 16);
    QCOMPARE(changes.mid(9), (QStringList{"0 insert 9", "1 update_preimage 1", "1 update_preimage 2",
                                          "1 update_postimage 2", "1 update_postimage 1", "2 delete 3", "2 delete 4"}));
    const QByteArray csv = written(*opened, writeChangesCsv);
    QVERIFY(csv.startsWith(
        "id,name,day,_change_type,_commit_version,_commit_timestamp\r\n0,row 0,2024-01-01,insert,0,1704067200000\r\n"));
    QVERIFY(csv.contains("2,'=two,"));
}

void ChangeFeedTest::replacedVectorsAreCompared() {
    using namespace deltalog;
    FeedCase feed;
    const QJsonObject first = inlineVector(vectorData({1, 2}), 2);
    const QJsonObject second = inlineVector(vectorData({2, 5, 6}), 3);
    const QJsonObject noRows{
        {"operationMetrics",
         QJsonObject{{"numTargetRowsInserted", "0"}, {"numTargetRowsUpdated", "0"}, {"numTargetRowsDeleted", "0"}}}};
    const QJsonObject noChange{{"dataChange", false}};
    const Actions commits[] = {{protocol(), metadata(feedOn), add("a", 1, 10, first)},
                               {remove("a", first), add("a", 1, 10, second)},
                               {commitInfo("OPTIMIZE", startMs), remove("gone", noChange), add("b", 1, 10, noChange)},
                               {commitInfo("MERGE", startMs, noRows), remove("b"), add("c", 1, 10)}};
    ArchiveMembers members{{"t/a", parquet("rows")}};
    for (const Actions& actions : commits)
        members.append({logPath("t", members.size() - 1).toUtf8(), lines(actions)});
    const QString archive = feed.test.write("outer.zip", zipOf({{"inner.tar", tarOf(members)}}));
    const auto opened = feed.open({.first = 1}, archive);
    QCOMPARE(changesIn(*opened), (QStringList{"1 insert 1", "1 delete 5", "1 delete 6"}));
    QVERIFY(opened->whatIsMissing().empty());
    QVERIFY(opened->versions.front().changes.net);
    QCOMPARE(opened->versions.front().changes.deleted, 1);
}

void ChangeFeedTest::shortLastGroupOfZ85() {
    using namespace deltalog;
    const QByteArray data = vectorData({1});
    const QString padded = inlineVector(data, 1)["deletionVector"].toObject()["pathOrInlineDv"].toString();
    const auto read = [&](const char* lastGroup) {
        QBuffer unused;
        return delta::HiddenRows::read(
            {.inlineText = padded.chopped(5).toStdString() + lastGroup, .sizeBytes = data.size(), .cardinality = 1},
            unused);
    };
    // The bytes 1 and 0 make 256, which is 3 * 85 + 1.
    QVERIFY(read("##031").value().contains(1));
    QVERIFY(!read("%%%%%"));
}

void ChangeFeedTest::mappedColumns_data() {
    QTest::addColumn<QString>("prefix");
    QTest::newRow("name") << "col-";
    QTest::newRow("id") << "renamed-";
}

void ChangeFeedTest::mappedColumns() {
    using namespace deltalog;
    QFETCH(QString, prefix);
    const auto mapped = [&prefix](const QString& name, const QJsonValue& type, int id) {
        return field(
            name, type,
            {{"delta.columnMapping.id", id}, {"delta.columnMapping.physicalName", prefix + QString::number(id)}});
    };
    FeedCase feed;
    QJsonObject properties = feedOn;
    properties["delta.columnMapping.mode"] = QTest::currentDataTag();
    writeFile(feed.table + "/a", parquet("mapped"));
    writeCommit(feed.table, 0,
                {protocol(2),
                 metadata(properties, {"part"},
                          {mapped("big", "decimal(38,0)", 1), mapped("point", structOf({mapped("x", "double", 3)}), 2),
                           mapped("later", "long", 4), mapped("part", "integer", 5)}),
                 add("a", 1, 1, {{"partitionValues", QJsonObject{{prefix + '5', "-7"}}}})});
    const auto opened = feed.open();
    const QByteArray expected = "{'big':-" + QByteArray(38, '9') + ",'point':{'x':'NaN'},'later':null,'part':-7,";
    QVERIFY2(written(*opened).replace('"', '\'').contains(expected), written(*opened));
    QVERIFY(written(*opened, writeChangesCsv).contains(",,-7,insert"));
}

void ChangeFeedTest::numbersKeepTheirType() {
    using namespace deltalog;
    FeedCase feed;
    writeNumbersTable(feed.table);
    const auto opened = feed.open();
    const QByteArray json = written(*opened);
    QVERIFY2(QJsonDocument::fromJson(json).isObject(), json);
    QVERIFY2(QByteArray(json).replace('"', '\'').contains(
                 "{'share':-0.50000000000000000000,'price':100.10,'tiny':0.000000000001,'whole':7,'rate':0.1,"
                 "'rates':[3.4e+38,1e-45,2.0,'-Infinity'],'exact':0.1,'by_name':{'a':0.2500000000000000},"
                 "'absent':null,'year':1984,"),
             json);
    QVERIFY(written(*opened, writeChangesCsv).contains("\n-0.50000000000000000000,100.10,0.000000000001,7,0.1,"));
    QVERIFY(written(*opened, writeChangesCsv).contains(",,1984,insert"));
}

void ChangeFeedTest::anyDecimalIsValidJson() {
    QRandomGenerator random(13);
    for (int round = 0; round < 500; ++round) {
        const int scale = random.bounded(10);
        const QByteArray exact = QByteArray::number(random.bounded(-99'999, 99'999) / std::pow(10, scale), 'f', scale);
        const TableColumn column{.type = "decimal(15," + std::to_string(scale) + ')'};
        for (const QByteArray& spelling :
             {exact, QByteArray::number(exact.toDouble(), 'e', 6), exact.startsWith("0.") ? exact.mid(1) : exact})
            QCOMPARE(delta::numberText(spelling.toStdString(), &column), exact.toStdString());
    }
}

void ChangeFeedTest::redactionHidesEveryCell() {
    using namespace deltalog;
    FeedCase feed;
    writeNumbersTable(feed.table);
    const auto changes = [&feed](const char* format) {
        return runCli({"table-changes", feed.table, "0", "--redact", "--format", format}).output;
    };
    const QJsonObject row = QJsonDocument::fromJson(changes("json"))["rows"][0].toObject();
    QCOMPARE(row.size(), 13);
    for (auto cell = row.begin(); cell != row.end(); ++cell)
        QVERIFY2(cell.key().startsWith("_c") || cell.value() == "?", qPrintable(cell.key()));
    QVERIFY(changes("csv").contains('\n' + QByteArray("?,").repeated(10) + "insert,0,"));
    QVERIFY(changes("text").simplified().contains(QByteArray("? ").repeated(10) + "insert 0"));
    const QByteArray history = runCli({"history", feed.table, "--redact", "--format", "json"}).output;
    QVERIFY2(history.contains("WRITE") && !history.contains("1984"), history);
}

void ChangeFeedTest::logAloneGivesCounts() {
    using namespace deltalog;
    FeedCase feed;
    writeFeedTable(feed.table);
    const auto opened = feed.open({}, feed.table + "/_delta_log");
    QVERIFY(opened->hasOnlyCounts);
    QVERIFY(changesIn(*opened).isEmpty());
    QCOMPARE(written(*opened, writeChangesCsv).split('\n').mid(1, 3),
             (QByteArrayList{"0,1704067200000,10,0,0\r", "1,1704067260000,0,2,0\r", "2,1704067320000,0,0,2\r"}));

    QVERIFY(QFile::remove(feed.table + "/_change_data/c.parquet"));
    const auto some = feed.open();
    QCOMPARE(changesIn(*some).size(), 12);
    QVERIFY(Wording::forPrograms()(some->whatIsMissing()).endsWith(": 1."));
}

void ChangeFeedTest::pathsStayInTheBundle() {
    using namespace deltalog;
    FeedCase feed;
    const QString outside = feed.test.write("outside.parquet", parquet("rows"));
    writeCommit(feed.table, 0, {protocol(), metadata(feedOn)});
    QVERIFY(QFile::link(outside, feed.table + "/link.parquet"));
    const QStringList paths{outside, "file://" + outside, "../../outside.parquet", "..%2F..%2Foutside.parquet",
                            "link.parquet"};
    for (qsizetype i = 0; i < paths.size(); ++i)
        writeCommit(feed.table, i + 1, {add(paths[i], 1, 10)});
    const auto opened = feed.open();
    QCOMPARE(changesIn(*opened), QStringList());
    QVERIFY(opened->hasOnlyCounts);
}

void ChangeFeedTest::damageGivesAMessage_data() {
    using namespace deltalog;
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("words");
    const QByteArray data = vectorData({3, 4});
    const auto with = [](QByteArray bytes, int at, const QByteArray& patch) {
        return bytes.replace(at, patch.size(), patch);
    };
    QTest::newRow("cut Parquet") << "rows.parquet" << parquet("rows").chopped(9) << "as Parquet";
    QTest::newRow("overwritten Parquet") << "rows.parquet" << with(parquet("rows"), 4, QByteArray(99, '\x7F'))
                                         << "Parquet";
    QTest::newRow("no change type") << "_change_data/c.parquet" << parquet("rows") << "not a valid change";
    QTest::newRow("cut vector") << vectorFileName << vectorFile(data).chopped(2) << "vector is damaged";
    QTest::newRow("wrong checksum") << vectorFileName << with(vectorFile(data), 37, "\x07") << "vector is damaged";
    QTest::newRow("endless buckets") << vectorFileName << vectorFile(with(data, 4, QByteArray(8, '\xFF')))
                                     << "vector is damaged";
    QTest::newRow("negative containers") << vectorFileName << vectorFile(with(data, 20, QByteArray(4, '\xFF')))
                                         << "vector is damaged";
    QTest::newRow("too many rows") << vectorFileName << vectorFile(with(data, 26, "\x70")) << "vector is damaged";
}

void ChangeFeedTest::damageGivesAMessage() {
    using namespace deltalog;
    QFETCH(QString, file);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, words);
    FeedCase feed;
    writeFeedTable(feed.table);
    writeFile(feed.table + '/' + file, bytes);
    const QString message = QJsonDocument::fromJson(written(*feed.open({.first = 1})))["message"].toString();
    QVERIFY2(message.contains(words), qPrintable(message));
}

void ChangeFeedTest::rangesThatCannotBeRead() {
    using namespace deltalog;
    FeedCase feed;
    writeFile(logPath(feed.table, 1, "checkpoint.parquet"), parquet("checkpoint"));
    writeCommit(feed.table, 2, {add("c", 1, 1)});
    writeCommit(feed.table, 3, {metadata(feedOn)});
    const auto why = [&feed](const ChangeRequest& request) {
        const auto opened = feed.open(request);
        return opened ? QString() : Wording::forPrograms()(opened.error());
    };
    QVERIFY(why({.first = 0}).contains("needs commit 0"));
    QVERIFY(why({.first = 1}).contains("needs commit 1"));
    QVERIFY(why({.first = 2}).contains("off at version 2"));
    QCOMPARE(why({.first = 3}), QString());
    QVERIFY(why({.first = 3, .last = 4}).contains("no version 4"));
    QVERIFY(why({.first = 3, .last = 2}).contains("comes after"));
}

void ChangeFeedTest::updatesArePaired() {
    using enum ChangeType;
    const auto row = [](ChangeType type, std::int64_t version, const char* value, const char* id) {
        return ChangeRow{.type = type, .version = version, .values = {{.text = value}, {.text = id}}};
    };
    std::vector rows{row(UpdatePreimage, 1, "a", "1"),  row(UpdatePreimage, 1, "b", "2"),
                     row(Insert, 1, "c", "3"),          row(UpdatePostimage, 1, "d", "2"),
                     row(UpdatePostimage, 1, "e", "1"), row(UpdatePostimage, 2, "f", "4"),
                     row(UpdatePostimage, 2, "g", "5"), row(UpdatePreimage, 2, "h", "6")};
    pairUpdates(rows);
    std::string order;
    for (const ChangeRow& each : rows)
        order += each.values.at(0).text;
    QCOMPARE(order, "caebdhfg");
}

PLUMBLINE_TEST(ChangeFeedTest)

} // namespace plumbline::test

#include "ChangeFeedTest.moc"
