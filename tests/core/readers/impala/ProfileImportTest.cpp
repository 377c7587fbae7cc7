#include "core/model/CounterTree.h"
#include "core/model/QueryRecord.h"
#include "core/readers/impala/ImpalaFormat.h"
#include "core/store/Packing.h"
#include "core/store/Queries.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {

class ProfileImportTest : public QObject {
    Q_OBJECT
private slots:
    void filesAreRecognisedByContent_data();
    void filesAreRecognisedByContent();
    void otherTextIsNoProfile();
    void aQueryMetTwiceIsKeptOnce();
    void startTimesFollowTheZoneRules();
    void credentialsAreNeverStored();
};

namespace {

QByteArray bytesOf(const MadeProfile& made, ProfileForm form) {
    return QByteArray::fromStdString(made.printed(form));
}

QJsonObject reportOnProfiles(const QByteArrayList& files, const ImportOptions& options = {}) {
    TestCase testCase;
    QStringList paths;
    for (const QByteArray& bytes : files)
        paths += testCase.write(QString("file%1").arg(paths.size()), bytes);
    testCase.import(paths, options);
    return testCase.report();
}

std::string textsOfProfile(const CounterTree& profile) {
    std::string texts;
    for (const ProfileNode& node : profile.nodes) {
        texts += node.name;
        for (const InfoString& info : node.infos)
            texts.append(info.key).append(info.value);
        for (const ProfileCounter& counter : node.counters)
            texts += counter.name;
        for (const EventTimeline& timeline : node.timelines)
            for (const TimelineEvent& event : timeline.events)
                texts += event.label;
    }
    return texts;
}

} // namespace

void ProfileImportTest::filesAreRecognisedByContent_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("status");
    QTest::addColumn<int>("queries");
    const auto first = [](ProfileForm form) { return bytesOf(MadeProfile("a1:1"), form); };
    const auto second = [](ProfileForm form) { return bytesOf(MadeProfile("a1:2"), form); };
    using enum ProfileForm;
    const QByteArray indentedJson = QJsonDocument::fromJson(first(Json)).toJson();
    const QByteArray rows = QByteArray("| a result row |\n").repeated(70'000);
    QTest::newRow("log") << first(Log) + second(Log) << "imported" << 2;
    QTest::newRow("log, damaged") << first(Log).left(300) + "\nnoise\n" + second(Log) << "partial" << 1;
    QTest::newRow("Thrift") << first(Thrift) << "imported" << 1;
    QTest::newRow("Thrift, cut off") << first(Thrift).chopped(100) << "failed" << 0;
    QTest::newRow("JSON lines") << first(Json) + second(Json) << "imported" << 2;
    QTest::newRow("JSON lines, cut off") << first(Json) + second(Json).left(9000) << "partial" << 1;
    QTest::newRow("JSON array") << '[' + first(Json) + ',' + second(Json) + ']' << "imported" << 2;
    QTest::newRow("JSON, fenced") << "```json\n" + indentedJson + "```\n" << "imported" << 1;
    QTest::newRow("JSON after a long navigation")
        << "{\n\"__common__\": \"" + QByteArray(80'000, 'x') + "\"," + indentedJson.mid(1) << "imported" << 1;
    QTest::newRow("text in JSON") << QJsonDocument(QJsonObject{{"profile", QString(first(Text))}}).toJson()
                                  << "imported" << 1;
    QTest::newRow("texts") << first(Text) + second(ManagerText) << "imported" << 2;
    QTest::newRow("child queries")
        << first(Text) + "  Child Queries:\n    Table Stats Query (id=a1:3):\n      Summary:\n        User: x\n"
        << "imported" << 1;
    QTest::newRow("transcript") << "Query: select * from t\n+---+\n" + rows + first(Text) + "Query: select 2\n" + rows +
                                       second(Text)
                                << "imported" << 2;
    QTest::newRow("text, cut off") << first(Text).left(6000) << "partial" << 1;
    QTest::newRow("text, flattened") << first(Text).replace("  ", "") << "failed" << 0;
}

void ProfileImportTest::filesAreRecognisedByContent() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, status);
    QFETCH(int, queries);
    QVERIFY(looksLikeProfile(bytes.toStdString()));
    const QJsonValue report = reportOnProfiles({bytes});
    QVERIFY2(report["files"][0]["format"].toString().startsWith("impala-"),
             qPrintable(report["files"][0]["format"].toString()));
    QCOMPARE(report["files"][0]["status"].toString(), status);
    QCOMPARE(report["queries"].toArray().size(), queries);
    QVERIFY(status == "imported" || !report["files"][0]["message"].toString().isEmpty());
}

void ProfileImportTest::otherTextIsNoProfile() {
    for (const char* text : {"", "SELECT 1", "Query (id=1:2): was slow", "1 a:b hello", "eJwDAAAAAAE=", "Good morning",
                             "{\"profile\": 1}"})
        QVERIFY2(!looksLikeProfile(text), text);
}

void ProfileImportTest::aQueryMetTwiceIsKeptOnce() {
    const MadeProfile inFlight = MadeProfile().info("Summary", "End Time", "");
    const MadeProfile spilled = MadeProfile().set("Hash Join Builder", "SpilledPartitions", 1);
    const QJsonArray queries =
        reportOnProfiles({bytesOf(inFlight, ProfileForm::Thrift), bytesOf(spilled, ProfileForm::Text)})["queries"]
            .toArray();
    QCOMPARE(queries.size(), 1);
    QCOMPARE(queries[0]["status"].toString(), "succeeded");
    QCOMPARE(queries[0]["checks"]["hashjoin-spilled-partitions"]["result"].toString(), "fail");
}

void ProfileImportTest::startTimesFollowTheZoneRules() {
    const auto startOf = [](const MadeProfile& made, ProfileForm form, const std::string& zone = {}) {
        const QJsonValue report = reportOnProfiles({bytesOf(made, form)}, {.timeZone = zone});
        return report["queries"][0]["start_ms"].toInteger();
    };
    const MadeProfile zoneless = MadeProfile().drop("Summary", "Query Options (set by configuration)");
    QCOMPARE(startOf(zoneless, ProfileForm::Log, "Asia/Tokyo"), MadeProfile::startMs);
    QCOMPARE(startOf(MadeProfile(), ProfileForm::Text), MadeProfile::startMs);
    QCOMPARE(startOf(zoneless, ProfileForm::Text), MadeProfile::startMs + hourMs);
    QCOMPARE(startOf(MadeProfile(), ProfileForm::Text, "Asia/Tokyo"), MadeProfile::startMs - 8 * hourMs);
    // A line that was logged five minutes late says nothing of the zone.
    QCOMPARE(startOf(MadeProfile(zoneless).event("Unregister query", 5 * minuteMs), ProfileForm::Log),
             MadeProfile::startMs + hourMs);
}

void ProfileImportTest::credentialsAreNeverStored() {
    const std::string url = "s3a://key:hunter2@bucket/t";
    TestCase testCase;
    QStringList paths;
    for (const ProfileForm form : {ProfileForm::Log, ProfileForm::Text, ProfileForm::ManagerText, ProfileForm::Json}) {
        const MadeProfile made =
            MadeProfile("a1:" + std::to_string(paths.size()))
                .info("Summary", "Sql Statement",
                      "CREATE TABLE t LOCATION '" + url + "' TBLPROPERTIES ('dbcp.password'='hunter2')")
                .info("Summary", "Query Status", "Disk I/O error: " + url)
                .info("Summary", "Errors", "Cannot open " + url)
                .info("Summary", "Query Options (set by configuration)", "MT_DOP=1,CLIENT_IDENTIFIER=hunter2,hunter2")
                .info("SCAN_NODE", "Secret Key", "hunter2")
                .inPlan("o.customer = c.id", "o.path = '" + url + "'")
                .event("Loaded " + url, 9999);
        QVERIFY(made.printed(ProfileForm::Text).contains("hunter2"));
        paths += testCase.write(QString("file%1").arg(paths.size()), bytesOf(made, form));
    }
    testCase.import(paths);
    for (Rows rows = testCase.database().select("SELECT data FROM fragments"); rows.next();)
        QVERIFY(!unpack(rows.get<Blob>(0).bytes).contains("hunter2"));
    for (int number = 0; number < paths.size(); ++number) {
        Database& database = testCase.database();
        const Transaction transaction(database);
        const EntityId id = findQueries(database, "a1:" + std::to_string(number)).at(0);
        const std::string texts = textsOfProfile(loadQueryRecord(database, id).counters.unpack());
        QVERIFY(texts.contains("@bucket/t") && texts.contains("Secret Key") && !texts.contains("hunter2"));
    }
    QVERIFY(!QJsonDocument(testCase.report()).toJson().contains("hunter2"));
    QVERIFY(!readFile(testCase.casePath()).contains("hunter2"));
}

PLUMBLINE_TEST(ProfileImportTest)

} // namespace plumbline::test

#include "ProfileImportTest.moc"
