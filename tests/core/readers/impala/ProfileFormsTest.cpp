#include "core/base/Strings.h"
#include "core/checks/query/QueryChecks.h"
#include "core/model/ErrorStatus.h"
#include "core/readers/impala/ProfileScrubbing.h"
#include "core/readers/impala/QueryMeasures.h"
#include "core/readers/impala/TextProfile.h"
#include "core/readers/impala/ThriftProfile.h"
#include "core/report/Wording.h"
#include "tests/support/ReadProfile.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class ProfileFormsTest : public QObject {
    Q_OBJECT
private slots:
    void everyFormGivesTheSameQuery();
    void printedValues();
    void statuses();
    void wrappedText_data();
    void wrappedText();
    void valuesThatLookLikeStructure();
    void unionInputsAreSiblings();
    void cutOffTextIsNeverTakenForWhole();
    void phasesAddUp();
    void tableFacts();
    void summaryTableAndFragmentPlans();
    void limitsAreNamed();
    void damageIsSurvived();
};

namespace {

QString describedQuery(const QueryRecord& record) {
    const Query& query = record.query;
    QStringList parts;
    for (const std::string& text : {query.id, query.user, query.pool, query.database, query.sql})
        parts += toQString(text);
    for (const Figure figure : {query.startMs, query.durationMs, query.planningMs, query.queuedMs, query.rowsProduced,
                                query.bytesRead, query.peakMemoryBytes})
        parts += QString::number(figure.value_or(-1));
    for (const Operator& node : record.plan->operators) {
        parts += QString("%1:%2 rows=%3 est=%4 ms=%5 from")
                     .arg(node.id)
                     .arg(toQString(node.title))
                     .arg(figureOf(node.rows).value_or(-1))
                     .arg(figureOf(node.estimatedRows).value_or(-1))
                     .arg(node.timeMs.value_or(-1));
        for (const std::int64_t input : node.inputs)
            parts.last() += ' ' + QString::number(input);
    }
    return parts.join('\n');
}

QueryRecord recordOfMade(const MadeProfile& made, ProfileForm form = ProfileForm::Text) {
    return readProfile(made.printed(form), form).value().record;
}

std::vector<Verdict> verdictsOfRecord(const QueryRecord& record) {
    return checkQuery(record.query, *record.plan, {});
}

QString errorOfProfile(std::string_view printed, ProfileForm form) {
    const auto result = readProfile(printed, form);
    return result ? QString() : Wording::forPrograms()(result.error());
}

QByteArray withEachLine(const QByteArray& text, const std::function<QByteArray(QByteArray)>& change) {
    QByteArray changed;
    for (const QByteArray& line : text.split('\n'))
        changed += change(line) + '\n';
    return changed;
}

} // namespace

void ProfileFormsTest::everyFormGivesTheSameQuery() {
    const QueryRecord record = recordOfMade(MadeProfile(), ProfileForm::Thrift);
    const Query& query = record.query;
    QCOMPARE(query.status, QueryStatus::Succeeded);
    QCOMPARE(query.startMs, MadeProfile::startMs);
    QCOMPARE(query.localStartMs, MadeProfile::startMs + hourMs);
    QCOMPARE(query.durationMs, 10'000);
    QCOMPARE(query.planningMs, 100);
    QCOMPARE(query.queuedMs, 40);
    QCOMPARE(query.peakMemoryBytes, 400 * megabyte);
    QCOMPARE(record.plan->operators.front().id, 8);
    const QString expected = describedQuery(record);
    QVERIFY2(expected.contains("2:HASH JOIN rows=30000000 est=30000000 ms=600 from 0 4\n"), qPrintable(expected));
    QVERIFY(expected.contains("4:EXCHANGE rows=150000 est=51000 ms=1 from 1\n"));
    for (const ProfileForm form : {ProfileForm::Text, ProfileForm::ManagerText, ProfileForm::Json})
        QCOMPARE(describedQuery(recordOfMade(MadeProfile(), form)), expected);
    for (const ProfileForm form : {ProfileForm::Thrift, ProfileForm::Text, ProfileForm::Json})
        QCOMPARE(describedQuery(recordOfMade(MadeProfile().aggregate(), form)), expected);

    const auto skewIn = [](ProfileForm form) {
        const MadeProfile skewed = MadeProfile().set("SCAN_NODE (id=0)", "BytesRead", gigabyte, 2).aggregate();
        const std::vector<Verdict> verdicts = verdictsOfRecord(recordOfMade(skewed, form));
        return *std::ranges::find(verdicts, "bytes-read-skew", &Verdict::check);
    };
    QCOMPARE(skewIn(ProfileForm::Thrift).evidence.host, "worker3.example:27000");
    QCOMPARE(skewIn(ProfileForm::Text).evidence.host, "worker3.example:27000");
    QCOMPARE(skewIn(ProfileForm::Json).result, Result::Unknown); // it names no hosts

    QCOMPARE(recordOfMade(MadeProfile().insert()).query.rowsProduced, 3000);
    QCOMPARE(recordOfMade(MadeProfile().drop("Execution Profile", "TotalBytesRead")).query.bytesRead, query.bytesRead);
    QCOMPARE(recordOfMade(MadeProfile().drop("ImpalaServer", "NumRowsFetched")).query.rowsProduced, 3000);
    const std::string packed = recordOfMade(MadeProfile().aggregate(), ProfileForm::Thrift).counters.bytes;
    const auto asItIs = [](std::string_view name) { return std::string(name); };
    QCOMPARE(PackedCounterTree::of(PackedCounterTree{packed}.unpack(), asItIs).bytes, packed);
}

void ProfileFormsTest::printedValues() {
    using enum CounterUnit;
    const std::vector<std::tuple<const char*, std::int64_t, CounterUnit>> rows{
        {"1h2m", 3'720'000'000'000, Nanos},
        {"1s809ms", 1'809'000'000, Nanos},
        {"79.066ms", 79'066'000, Nanos},
        {"3.82ms", 3'082'000, Nanos},
        {"12.5us", 12'005, Nanos},
        {"0.000ns", 0, Nanos},
        {"0", 0, Count},
        {"1.82K (1824)", 1824, Count},
        {"1.44B", 1'440'000'000, Count},
        {"1.00 B", 1, Bytes},
        {"2.00 MB", 2 * megabyte, Bytes},
        {"1.5 GiB (1610612736)", 1'610'612'736, Bytes},
        {"1.2m (72000000000)", 72'000'000'000, Nanos},
        {"1,824 (1824)", 1824, Count},
        {"470.93 K/sec", 470'930, PerSecond},
        {"2.00 KB/sec", 2048, BytesPerSecond},
        {"1.14", 1140, Thousandths}};
    for (const auto& [text, value, unit] : rows) {
        const auto counter = impala::parseCounterValue(text);
        QVERIFY2(counter && counter->value == value && counter->unit == unit, text);
    }
    for (const char* text : {"", "N/A", "1.82K (18", "1x"})
        QVERIFY2(!impala::parseCounterValue(text), text);
}

void ProfileFormsTest::statuses() {
    using enum QueryStatus;
    const std::vector<std::tuple<const char*, QueryStatus, bool>> rows{
        {"AnalysisException: Could not resolve table reference: 'Cancelled'", AnalysisException, false},
        {"Query 1a:2b failed:\nParseException: Syntax error in line 1:", AnalysisException, false},
        {"org.apache.spark.sql.AnalysisException: no such column", AnalysisException, false},
        {"AuthorizationException: User 'x' does not have privileges to", AuthorizationException, false},
        {"Cancelled from Impala's debug web interface", Cancelled, false},
        {"Query 1a:2b expired due to client inactivity (timeout is 10m)", Cancelled, true},
        {"Failed to get minimum memory reservation of 1.00 GB", ExceededMemoryLimit, false},
        {"Rejected query from pool root.a: request memory needed 9 GB. Memory limit exceeded", RejectedFromPool, false},
        {"Admission for query exceeded timeout 60000ms in pool root.a", RejectedFromPool, true},
        {"Session expired due to inactivity", SessionClosed, true},
        {"Query 1a:2b terminated due to CPU limit of 1s000ms", OtherFailure, false},
        {"Disk I/O error: /data/Session closed", OtherFailure, false}};
    for (const auto& [error, status, timeout] : rows) {
        const Query query = recordOfMade(MadeProfile().info("Summary", "Query Status", error)).query;
        QVERIFY2(query.status == status && query.error == error && isTimeoutError(error) == timeout, error);
    }
    QCOMPARE(recordOfMade(MadeProfile().info("Summary", "Query State", "RUNNING")).query.status, Cancelled);
    const Query running =
        recordOfMade(
            MadeProfile().info("Summary", "End Time", "").drop("Summary", "Unregister").event("Last row fetched", 9900))
            .query;
    QCOMPARE(running.status, Running);
    QCOMPARE(running.durationMs, 9900);
}

void ProfileFormsTest::wrappedText_data() {
    QTest::addColumn<QByteArray>("text");
    const QByteArray text = QByteArray::fromStdString(MadeProfile().printed(ProfileForm::Text));
    const auto replaced = [&](const char* from, const char* to) { return QByteArray(text).replace(from, to); };
    QTest::newRow("fenced") << "See this:\n```text\n" + text + "```\nThanks\n  Sam:\n";
    QTest::newRow("Jira") << "{code}" + text + "{code}";
    QTest::newRow("quoted mail") << withEachLine(
        text, [](const QByteArray& line) { return line.isEmpty() ? ">>" : ">> " + line; });
    QTest::newRow("in quotes") << '"' + text.trimmed() + '"';
    QTest::newRow("indented, then trimmed")
        << withEachLine(text, [](const QByteArray& line) { return "    " + line; }).trimmed();
    QTest::newRow("non-breaking spaces") << replaced(" ", "\xC2\xA0");
    QTest::newRow("every other space") << replaced("  ", "\xC2\xA0 ");
    QTest::newRow("coloured") << withEachLine(text,
                                              [](const QByteArray& line) { return "\x1b[1;32m" + line + "\x1b[0m"; });
    QTest::newRow("Windows") << replaced("\n", "\r\n");
    QTest::newRow("no trailing spaces") << replaced(" \n", "\n");
    QTest::newRow("tabs") << replaced("\n        ", "\n\t");
    QTest::newRow("web page") << "<html><body><pre id='p'>" +
                                     QString(text).toHtmlEscaped().toUtf8().replace("'", "&#39;") + "</pre>\n  </body>";
    QTest::newRow("shell") << "\x1b[?1034hQuery: select 1\n+---+\nQuery Runtime Profile:\n" + text + "\nGoodbye\n";
    QTest::newRow("series and samples") << replaced("- NumColumns",
                                                    "- Reads (500.000ms): 1, 2\n           - Footer: (Avg: 1.000ms ; "
                                                    "Number of samples: 3)\n           - NumColumns");
}

void ProfileFormsTest::wrappedText() {
    QFETCH(QByteArray, text);
    const auto result = readProfile(text.toStdString(), ProfileForm::Text);
    QVERIFY(result);
    QCOMPARE(describedQuery(result->record), describedQuery(recordOfMade(MadeProfile())));
    QVERIFY(!result->record.plan->impala->cutOff);
}

void ProfileFormsTest::valuesThatLookLikeStructure() {
    const std::string sql =
        "select 1 /*\n  ImpalaServer:\n    User: nobody\n     - NumRowsFetched: 7 (7)\n*/ from\xC2\xA0t";
    const std::string error =
        "Memory limit exceeded\n  Fragment 1:3: Total=17.20 MB\n    HDFS_SCAN_NODE (id=0): Total=2.10 MB\n  Untracked:";
    const MadeProfile made = MadeProfile()
                                 .info("Summary", "Sql Statement", sql)
                                 .info("Summary", "Query Status", error)
                                 .info("Summary", "Errors", error);
    for (const ProfileForm form : {ProfileForm::Text, ProfileForm::ManagerText}) {
        const QueryRecord record = recordOfMade(made, form);
        QCOMPARE(describedQuery(record), describedQuery(recordOfMade(made, ProfileForm::Thrift)));
        QCOMPARE(record.query.sql, sql);
        QCOMPARE(record.query.error, error);
    }
}

void ProfileFormsTest::unionInputsAreSiblings() {
    const QueryRecord record =
        readProfile("Query (id=1:2):\n  Summary:\n    User: a\n  ImpalaServer:\n  Execution Profile 1:2:\n"
                    "    Coordinator Fragment F00:\n      UNION_NODE (id=0):\n"
                    "        SELECT_NODE (id=4):\n        HDFS_SCAN_NODE (id=2):\n"
                    "        KUDU_SCAN_NODE (id=3):\n      HDFS_SCAN_NODE (id=1):\n",
                    ProfileForm::Text)
            .value()
            .record;
    QCOMPARE(record.plan->operators.front().inputs, (std::vector<std::int64_t>{1, 4, 3}));
}

void ProfileFormsTest::cutOffTextIsNeverTakenForWhole() {
    const MadeProfile spilling = MadeProfile().set("Hash Join Builder", "SpilledPartitions", 3);
    const std::string text = spilling.printed(ProfileForm::Text);
    const std::size_t lastLine = text.rfind('\n', text.size() - 2);
    for (std::size_t size = text.find("Session ID"); size < lastLine; size += 397) {
        const QueryRecord record = readProfile(text.substr(0, size), ProfileForm::Text).value().record;
        QVERIFY2(record.plan->impala->cutOff, text.substr(size - 60, 60).c_str());
        for (const Verdict& verdict : verdictsOfRecord(record))
            QVERIFY2(verdict.check == "hashjoin-spilled-partitions" ? verdict.result != Result::Pass
                                                                    : !isFlagged(verdict.result),
                     (verdict.check + " at " + text.substr(size - 60, 60)).c_str());
    }
}

void ProfileFormsTest::phasesAddUp() {
    using Phases = std::vector<double>;
    const auto phasesOf = [](const MadeProfile& made) { return recordOfMade(made).plan->impala->phasesMs; };
    QCOMPARE(phasesOf(MadeProfile()), (Phases{100, 50, 50, 8800, 1000}));
    QCOMPARE(phasesOf(MadeProfile().event("Unregister query", 50'000)), (Phases{100, 50, 50, 8800, 1000}));
    MadeProfile stopped = MadeProfile().drop("Summary", "Rows available");
    QCOMPARE(phasesOf(stopped), (Phases{100, 50, 50, 9800, 0}));
    QCOMPARE(phasesOf(stopped.drop("Summary", "Ready").drop("Summary", "Completed")), (Phases{100, 9900, 0, 0, 0}));
    QCOMPARE(phasesOf(stopped.drop("Summary", "Planning")), (Phases{10'000, 0, 0, 0, 0}));
}

void ProfileFormsTest::tableFacts() {
    const std::vector<TableFacts> tables =
        readProfile(MadeProfile().printed(ProfileForm::Text), ProfileForm::Text).value().tables;
    QCOMPARE(tables.size(), 2U);
    QCOMPARE(tables[0].name, "shop.orders");
    QCOMPARE(tables[0].rows, 1'200'000'000);
    QCOMPARE(tables[0].bytes, 180 * gigabyte);
    QCOMPARE(tables[0].partitions, 730);
    QCOMPARE(joined(tables[0].partitionColumns, ","), "day,region");
    QCOMPARE(tables[1].name, "shop.customers");
    QCOMPARE(tables[1].partitions, std::nullopt); // one partition, or none
}

void ProfileFormsTest::summaryTableAndFragmentPlans() {
    const std::string plan =
        "F01:PLAN FRAGMENT [UNPARTITIONED]\n  02:EXCHANGE [UNPARTITIONED]\n\nF00:PLAN FRAGMENT [RANDOM]\n"
        "  DATASTREAM SINK [FRAGMENT=F01, EXCHANGE=02, UNPARTITIONED]\n  00:SCAN HDFS [db.t, RANDOM]\n"
        "     partitions=3/3 size=2.00GB\n     table stats: 73049 rows total\n";
    const impala::PrintedPlan fragments = impala::readPlan({.infos = {{"Plan", plan}}});
    QCOMPARE(fragments.operators.at(2).inputs, std::vector<std::int64_t>{0});
    QCOMPARE(impala::extentOf(fragments.operators.at(0)).bytes, 2.0 * gigabyte);

    const std::string table =
        "\nOperator             #Hosts  Avg Time  Max Time  #Rows  Est. #Rows  Peak Mem  Detail\n"
        "--------------------------------------------------------------------------------------\n"
        "02:HASH JOIN              3   1s500ms   2s000ms  1.50K          -1   2.00 MB  INNER JOIN, BROADCAST\n"
        "|--F02:JOIN BUILD         3  10.000ms  11.000ms                      1.00 GB\n"
        "|  03:EXCHANGE            3   1.000ms   1.000ms     20          25         0  BROADCAST\n"
        "|  F01:EXCHANGE SENDER    1   4.000ms   4.000ms                      1.00 KB\n"
        "|  01:SCAN HDFS           1   1.000ms   1.000ms     20          25   1.00 KB  db.small s\n"
        "00:SCAN HDFS              3   1.000ms   1.000ms  1.44B       1.44B   1.00 KB  db.a_very_long_n...\n";
    const impala::PrintedPlan summary = impala::readPlan({.infos = {{"ExecSummary", table}}});
    const impala::PlannedOperator& join = summary.operators.at(2);
    QCOMPARE(join.inputs, (std::vector<std::int64_t>{0, 3}));
    QCOMPARE(join.cost.longestMs, 2000);
    QCOMPARE(join.estimatedRows, std::nullopt);
    QCOMPARE(join.feederCost.meanMs, 10);
    QCOMPARE(summary.operators.at(3).feederCost.meanMs, 4);
    QCOMPARE(summary.operators.at(1).table(), "db.small");
    QCOMPARE(summary.operators.at(0).table(), "");
    QCOMPARE(summary.operators.at(0).rows, 1.44e9);
}

void ProfileFormsTest::limitsAreNamed() {
    const QByteArray text = QByteArray::fromStdString(MadeProfile().printed(ProfileForm::Text));
    QVERIFY(errorOfProfile(withEachLine(text, [](const QByteArray& line) { return line.trimmed(); }).toStdString(),
                           ProfileForm::Text)
                .contains("indentation"));
    QVERIFY(errorOfProfile(text.simplified().toStdString(), ProfileForm::Text).contains("indentation"));

    std::string deep = text.toStdString();
    for (std::size_t i = 0; i <= maxCounterTreeDepth; ++i)
        deep += "  SELECT_NODE (id=1):\n";
    QVERIFY(errorOfProfile(deep, ProfileForm::Text).contains("500 levels"));

    const QByteArray bomb = qCompress(QByteArray(impala::maxProfileBytes + 1, '\0'), 1).mid(4).toBase64();
    QVERIFY(errorOfProfile(bomb.toStdString(), ProfileForm::Thrift).contains("256 MB"));
    const QByteArray endlessList = QByteArray("\x19\xfc\xff\xff\xff\xff\x07").toBase64();
    QVERIFY(errorOfProfile(endlessList.toStdString(), ProfileForm::Thrift).contains("damaged"));
}

void ProfileFormsTest::damageIsSurvived() {
    QRandomGenerator random(4);
    const QByteArray deflated =
        QByteArray::fromBase64(QByteArray::fromStdString(MadeProfile().aggregate().printed(ProfileForm::Thrift)));
    const QByteArray tree = qUncompress(QByteArray("\0\1\0\0", 4) + deflated);
    QVERIFY(impala::startsThriftProfile(tree.toBase64().toStdString()));
    int read = 0;
    for (const ProfileForm form :
         {ProfileForm::Thrift, ProfileForm::Text, ProfileForm::ManagerText, ProfileForm::Json}) {
        const QByteArray whole =
            form == ProfileForm::Thrift ? tree : QByteArray::fromStdString(MadeProfile().printed(form));
        for (int round = 0; round < 25; ++round) {
            QByteArray bytes = whole;
            for (int edit = 0; edit < 3; ++edit)
                bytes[random.bounded(bytes.size())] = whole[random.bounded(whole.size())];
            const auto result =
                readProfile((form == ProfileForm::Thrift ? bytes.toBase64() : bytes).toStdString(), form);
            QVERIFY(result || !result.error().empty());
            if (!result)
                continue;
            ++read;
            QVERIFY(!verdictsOfRecord(result->record).empty());
            QCOMPARE(impala::Profile(result->record.counters.unpack()).queryId(), result->record.query.id);
        }
    }
    QVERIFY(read > 50);
}

PLUMBLINE_TEST(ProfileFormsTest)

} // namespace plumbline::test

#include "ProfileFormsTest.moc"
