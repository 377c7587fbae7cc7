#include "core/readers/spark/ChunkParser.h"
#include "tests/core/readers/spark/EventLog.h"
#include "tests/support/Archives.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>

namespace plumbline::test {

class SparkLayoutTest : public QObject {
    Q_OBJECT
private slots:
    void partsAddUp_data();
    void partsAddUp();
    void partsArriveInAnyOrder();
    void joinedLogsAreTwoJobs();
    void stagesSpanChunks();
    void rewrittenLinesReadAlike_data();
    void rewrittenLinesReadAlike();
    void damageCostsOnlyItsLine();
    void everyCutKeepsTheWholeEvents();
    void shuffledLinesKeepTheTotals();
    void nearMissesSayWhatToAskFor_data();
    void nearMissesSayWhatToAskFor();
};

namespace {

/// Part n has one attempt that reads 10^(n-1) bytes, all of one stage, so the total tells which parts counted.
QByteArrayList partsOfOneStage(int count, bool databricks = false) {
    EventLog log;
    QByteArrayList parts;
    std::int64_t bytes = 1;
    for (int part = 0; part < count; ++part, bytes *= 10) {
        if (databricks)
            log.databricksPart(part);
        if (part == 0)
            log.open();
        if (part == 0)
            log.jobStart(0).stageStart(0);
        log.jobStart(part + 1, R"("spark.app.id":"app-1")").jobEnd(part + 1).task({.index = part, .inputBytes = bytes});
        if (part + 1 == count)
            log.stageEnd(0).jobEnd(0);
        if (part + 1 == count && !databricks)
            log.end();
        parts.append(log.takePart());
    }
    return parts;
}

spark::ParsedChunk parsePadded(const QByteArray& text) {
    const QByteArray padded = text + QByteArray(64, '}');
    return spark::parseChunk({padded.data(), static_cast<std::size_t>(text.size())});
}

} // namespace

void SparkLayoutTest::partsAddUp_data() {
    QTest::addColumn<NamedFiles>("files");
    QTest::addColumn<qint64>("inputBytes");
    QTest::addColumn<QString>("statuses");
    const QByteArrayList p = partsOfOneStage(3);
    const QByteArrayList d = partsOfOneStage(3, true);
    const auto row = [](const char* name, const NamedFiles& files, qint64 bytes, const char* statuses) {
        QTest::newRow(name) << files << bytes << statuses;
    };
    row("rolling",
        {{"events_1_app-1.zstd", compressed(Compression::Zstd, p[0])},
         {"events_2_app-1.lz4", compressed(Compression::Lz4Block, p[1])},
         {"events_3_app-1", p[2]},
         {"appstatus_app-1", ""}},
        111, "imported imported imported skipped");
    row("a gap", {{"events_1_app-1", p[0]}, {"events_3_app-1", p[2]}}, 101, "imported partial");
    row("no first part", {{"events_2_app-1", p[1]}, {"events_3_app-1", p[2]}}, 110, "partial imported");
    row("names with another id", {{"events_1_other", p[0]}, {"events_2_other", p[1]}, {"events_3_other", p[2]}}, 111,
        "imported imported imported");
    row("renamed parts", {{"z", p[0]}, {"y", p[1]}, {"x", p[2]}}, 111, "imported imported imported");
    row("a renamed first part", {{"first", p[0]}, {"events_2_app-1", p[1]}, {"events_3_app-1", p[2]}}, 111,
        "imported imported imported");
    row("compacted", {{"events_1_app-1", p[0]}, {"events_2_app-1.compact", p[0]}, {"events_3_app-1", p[2]}}, 101,
        "skipped partial imported");
    row("a part twice", {{"a/events_1_app-1", p[0]}, {"b/events_1_app-1", p[0]}, {"events_2_app-1", p[1]}}, 11,
        "imported duplicate imported");
    row("more events replace fewer", {{"a.inprogress", p[0]}, {"b", p.join()}}, 111, "duplicate imported");
    row("whole and in parts", {{"whole", p.join()}, {"events_1_app-1", p[0]}, {"events_2_app-1", p[1]}}, 111,
        "imported duplicate duplicate");
    row("Databricks",
        {{"eventlog", d[2]}, {"eventlog-1.gz", compressed(Compression::Gzip, d[0])}, {"eventlog-2", d[1]}}, 111,
        "imported imported imported");
    row("Databricks joined out of order", {{"eventlog", d[2] + d[0] + d[1]}}, 111, "imported");
    row("Databricks with a gap", {{"eventlog", d[2]}, {"eventlog-1", d[0]}}, 101, "partial imported");
}

void SparkLayoutTest::partsAddUp() {
    QFETCH(NamedFiles, files);
    ImportedLogs logs(files);
    QCOMPARE(logs.jobs().size(), 1U);
    QCOMPARE(logs.job().id, "app-1");
    QTEST(qint64{logs.job().totals.inputBytes.value()}, "inputBytes");
    QCOMPARE(logs.stages().size(), 1U);
    QStringList statuses;
    for (const auto& [name, bytes] : files)
        statuses.append(logs.fileField(name));
    QTEST(statuses.join(' '), "statuses");
}

void SparkLayoutTest::partsArriveInAnyOrder() {
    const QByteArrayList parts = partsOfOneStage(11);
    std::vector<int> order(11);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, std::mt19937(7));
    ImportedLogs logs(NamedFiles{{"readme", "nothing"}});
    for (const int part : order)
        logs.store.import({logs.store.write(QString("events_%1_app-1").arg(part + 1), parts[part])});
    ImportedLogs whole(parts.join());
    QCOMPARE(logs.jobs().size(), 1U);
    QCOMPARE(logs.job().totals.inputBytes, 11'111'111'111);
    QCOMPARE(logs.job().status, JobStatus::Succeeded);
    QVERIFY(logs.job().detail.notes.empty());
    QCOMPARE(logs.tasks(0), whole.tasks(0));
}

void SparkLayoutTest::joinedLogsAreTwoJobs() {
    EventLog log;
    ImportedLogs logs(log.open("app-1").job(0, 1).end().open("app-2").job(0, 2).end().bytes());
    QCOMPARE(logs.jobs().size(), 2U);
    QCOMPARE(logs.jobs()[0].totals.taskAttempts, 1);
    QCOMPARE(logs.jobs()[1].totals.taskAttempts, 2);
}

void SparkLayoutTest::stagesSpanChunks() {
    EventLog log;
    log.open().job(0, 4000).job(1, 10).event("Padding", R"("Text":"$")", {std::string(2 * megabyte, 'x')});
    ImportedLogs logs(log.task({.stage = 0, .index = 4000, .executor = 9}).end().bytes());
    QCOMPARE(logs.stages().size(), 2U);
    QCOMPARE(logs.stages()[0].totals.taskAttempts, 4001);
    const StageTasks tasks = logs.tasks(0);
    QCOMPARE(tasks.labels.at(tasks.tasks.at(3998).host), "host-2");
    QCOMPARE(tasks.labels.at(tasks.tasks.back().host), "host-9");
}

void SparkLayoutTest::rewrittenLinesReadAlike_data() {
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    const auto row = [](const char* name, const char* before, const char* after) {
        QTest::newRow(name) << QByteArray(before) << QByteArray(after);
    };
    row("CRLF and blank lines", "\n", "\r\n\r\n");
    row("spaces", "\":", "\": ");
    row("the name not first", "{\"Event\"", "{\"A\":1,\"Event\"");
    row("lists within accumulables", "\"Value\":7", R"("Value":[{"a":[]},"Task "])");
    row("brackets in an accumulable's text", "\"Value\":7", R"("Value":"]},\"Task Metrics\":{")");
    row("bad UTF-8", "host-", "host\xFF");
    row("a lone surrogate", "host-", "host\\ud800");
    row("a fraction", "\"Bytes Read\":100", "\"Bytes Read\":1.0e2");
}

void SparkLayoutTest::rewrittenLinesReadAlike() {
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    const QByteArray clean = EventLog().open().job(0, 3).end().bytes();
    QVERIFY(clean.contains(before));
    ImportedLogs logs(QByteArray(clean).replace(before, after));
    QCOMPARE(logs.fileField("log"), after.isValidUtf8() ? "imported" : "partial");
    QCOMPARE(logs.job().status, JobStatus::Succeeded);
    QCOMPARE(logs.job().totals.inputBytes, 300);
    QCOMPARE(logs.job().totals.gcMs, 6);
}

void SparkLayoutTest::damageCostsOnlyItsLine() {
    QByteArrayList lines = EventLog().open().job(0, 4).end().lines();
    lines[5].replace("\"Index\":", "\"Index\"");
    lines[7].truncate(lines[7].indexOf("\"Value\""));
    ImportedLogs logs(lines.join().chopped(5));
    QCOMPARE(logs.job().totals.taskAttempts, 2);
    QCOMPARE(logs.job().status, JobStatus::Incomplete);
    QCOMPARE(logs.fileField("log"), "partial");
    const QString message = logs.fileField("log", "message");
    QVERIFY2(message.contains("2 damaged lines") && message.contains("line 6") && message.contains("cut off"),
             qPrintable(message));
}

void SparkLayoutTest::everyCutKeepsTheWholeEvents() {
    const QByteArray log = EventLog().open().job(0, 2).end().bytes();
    for (qsizetype size = 1; size < log.size(); ++size) {
        const bool atLineEnd = log[size] == '\n';
        const spark::ParsedChunk chunk = parsePadded(log.first(size));
        QCOMPARE(chunk.pieces.back().application.events, log.first(size).count('\n') + (atLineEnd ? 1 : 0));
        QCOMPARE(chunk.cutOff, !atLineEnd && log[size - 1] != '\n');
        QCOMPARE(chunk.badLines, 0);
    }
}

void SparkLayoutTest::shuffledLinesKeepTheTotals() {
    QByteArrayList lines = EventLog().open().job(0, 7).job(1, 5).job(2, 1).end().lines();
    const Totals expected = ImportedLogs(lines.join()).job().totals;
    QCOMPARE(expected.inputBytes, 1300);
    for (unsigned seed = 1; seed <= 5; ++seed) {
        std::shuffle(lines.begin() + 1, lines.end(), std::mt19937(seed));
        QCOMPARE(ImportedLogs(lines.join()).job().totals, expected);
    }
}

void SparkLayoutTest::nearMissesSayWhatToAskFor_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("advice");
    QTest::newRow("driver log") << "26/03/01 05:30:00 INFO SparkContext: Running Spark version 3.5.1\n"
                                << "spark.eventLog.dir";
    QTest::newRow("REST reply") << R"([{"id":"app-1","attempts":[{"sparkUser":"etl"}]}])" << "/logs";
    QTest::newRow("web page") << R"(<!DOCTYPE html><img src="/static/spark-logo-77x50px-hd.png">)" << "Download";
    QTest::newRow("indented") << "{\n  \"Event\": \"SparkListenerLogStart\"\n}\n" << "as Spark wrote it";
}

void SparkLayoutTest::nearMissesSayWhatToAskFor() {
    QFETCH(QString, text);
    QFETCH(QString, advice);
    ImportedLogs logs(text.toUtf8());
    QCOMPARE(logs.fileField("log"), "skipped");
    QVERIFY(logs.fileField("log", "message").contains(advice));
}

PLUMBLINE_TEST(SparkLayoutTest)

} // namespace plumbline::test

#include "SparkLayoutTest.moc"
