#include "core/base/Strings.h"
#include "core/model/QueryRecord.h"
#include "core/readers/impala/Execution.h"
#include "core/readers/impala/ImpalaFormat.h"
#include "core/readers/impala/Printouts.h"
#include "core/readers/sql/LogRecord.h"
#include "core/readers/sql/Spelling.h"
#include "core/store/Queries.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <map>

namespace plumbline::test {

/// Queries without a profile: rows of query logs, and plans or exec summaries alone.
class LoggedRunTest : public QObject {
    Q_OBJECT
private slots:
    void rowGetsItsProfilesVerdicts_data();
    void rowGetsItsProfilesVerdicts();
    void rowsOfTheCorpusGetTheirProfilesVerdicts();
    void everyColumnOfAnExportIsRead();
    void eventsThatDidNotHappenAreAbsent();
    void spillIsJudgedForTheWholeQuery();
    void managerAttributesFeedChecks();
    void databricksHistoryGetsItsOwnAdvice();
    void credentialsInARowAreMasked();
    void printoutsOpen_data();
    void printoutsOpen();
    void summaryJoinsOnlyItsOwnPlan();
    void damagedPrintoutsAreSurvived();
    void oneChainIsOneFinding();
};

namespace {

constexpr auto customersScan = "SCAN_NODE (id=1)";

/// The table that Impala would print for a made profile, which has none. The plan gives the tree.
QString summaryTableOf(const Plan& plan) {
    const auto line = [](const QString& name, const QStringList& cells) {
        QString text = name.leftJustified(24);
        for (const QString& cell : cells)
            text += cell.rightJustified(16);
        return text + "  \n";
    };
    const auto whole = [](Amount amount) { return QString::number(figureOf(amount).value_or(-1)); };
    QString table = line("Operator", {"#Hosts", "#Inst", "Avg Time", "Max Time", "#Rows", "Est. #Rows"});
    for (const Operator& node : plan.operators) {
        const double receivers = node.distribution == Distribution::Broadcast ? node.metrics.instances : 1;
        table += line(QString(node.id == 4   ? "|--"
                              : node.id == 1 ? "|  "
                                             : "") +
                          QString("0%1:").arg(node.id) + node.title.c_str(),
                      {whole(node.impala.hosts), whole(node.metrics.instances), whole(node.impala.meanMs) + "ms",
                       whole(node.impala.longestMs) + "ms", whole(*node.rows / receivers), whole(node.estimatedRows)});
    }
    return table;
}

/// The row of sys.impala_query_log, as the coordinator fills it from the same profile.
QJsonObject logRowOf(const QueryRecord& record) {
    const impala::Profile profile(record.counters.unpack());
    const ImpalaRun& run = *record.plan->impala;
    const auto text = [&](std::string_view key) {
        return QString::fromStdString(std::string(profile.summary().text(key)));
    };
    const EventTimeline& timeline = impala::queryTimeline(profile);
    const auto at = [&](std::string_view label) { return impala::eventMs(timeline, label).value_or(0); };
    const ProfileCounter* materialization = profile.section("ImpalaServer").counter("RowMaterializationTimer");
    const bool isMade = record.query.database == "shop" && text("ExecSummary").isEmpty();
    return {{"query_id", record.query.id.c_str()},
            {"db_user", text("User")},
            {"query_status", text("Query Status")},
            {"query_state", text("Query State")},
            {"query_type", text("Query Type")},
            {"total_time_ms", run.times.durationMs.value_or(0)},
            {"query_opts_config", text("Query Options (set by configuration)")},
            {"per_host_mem_estimate", text("Estimated Per-Host Mem")},
            {"exec_summary", isMade ? summaryTableOf(*record.plan) : text("ExecSummary")},
            {"row_materialization_time_ms",
             materialization ? QJsonValue(static_cast<double>(materialization->value) / nanosPerMs) : QJsonValue()},
            {"compressed_bytes_spilled", run.spilledBytes.value_or(0)},
            {"event_planning_finished", at("Planning finished")},
            {"event_submit_for_admission", at("Submit for admission")},
            {"event_completed_admission", at("Completed admission")},
            {"event_all_backends_started", impala::startedMs(timeline).value_or(0)},
            {"event_rows_available", at("Rows available")},
            {"event_first_row_fetched", at("First row fetched")},
            {"event_last_row_fetched", at("Last row fetched")},
            {"event_unregister_query", at("Unregister query")},
            {"pernode_peak_mem_max", run.peakHostBytes.value_or(0)},
            {"sql", text("Sql Statement")},
            {"plan", text("Plan")}};
}

QJsonValue reportOnText(const QByteArray& bytes) {
    TestCase testCase;
    testCase.import({testCase.write("export", bytes)});
    return testCase.report();
}

QJsonValue queryOfRow(const QJsonObject& row) {
    return reportOnText(QJsonDocument(row).toJson(QJsonDocument::Compact))["queries"][0];
}

struct RowComparison {
    QStringList differences;
    std::map<QString, QString> results; ///< of the rows, by check
    int compared = 0;
};

RowComparison compareWithRows(const QString& path) {
    TestCase profiles;
    profiles.import({path});
    QByteArray log;
    for (const EntityId id : queriesStartedIn(profiles.database(), {}))
        if (const QueryRecord record = loadQueryRecord(profiles.database(), id);
            record.plan && record.query.status != QueryStatus::Running && !record.plan->impala->cutOff)
            log += QJsonDocument(logRowOf(record)).toJson(QJsonDocument::Compact) + '\n';
    std::map<QString, QJsonValue> expected;
    for (const QJsonValue query : profiles.report()["queries"].toArray())
        expected[query["id"].toString()] = query["checks"];
    RowComparison comparison;
    for (const QJsonValue query : reportOnText(log)["queries"].toArray()) {
        const QJsonObject checks = query["checks"].toObject();
        for (const QString& check : checks.keys()) {
            const QString result = checks[check]["result"].toString();
            const QJsonValue wanted = expected[query["id"].toString()][check];
            comparison.results[check] = result;
            if (check == "memory-spill" || wanted["result"] == "unknown")
                continue;
            ++comparison.compared;
            // A check that fails by the time at fault can only warn if the row has the sign and not that time.
            const bool lacksTime =
                result == "warn" && wanted["result"] == "fail" && !checks[check]["impact_ms"].isDouble();
            if (wanted["result"] != result && !lacksTime)
                comparison.differences +=
                    QString("%1, %2: %3 (%4), not %5 (%6)")
                        .arg(QFileInfo(path).fileName(), check, result, checks[check]["message"].toString(),
                             wanted["result"].toString(), wanted["message"].toString());
        }
    }
    return comparison;
}

/// The planner expects 50,000 customers, and the join builds on 70 million while the other scan waits.
MadeProfile misjudgedJoin() {
    return MadeProfile()
        .set(customersScan, "RowsRead", 70'000'000)
        .set(customersScan, "RowsReturned", 70'000'000)
        .set("EXCHANGE_NODE (id=4)", "RowsReturned", 70'000'000)
        .set("Hash Join Builder", "BuildRows", 70'000'000)
        .set("Hash Join Builder", "HashTablesBuildTime", 4000)
        .ownTime("JOIN_NODE", 5700);
}

const QByteArray barePlan = R"(Max Per-Host Resource Reservation: Memory=8.00MB Threads=3
WARNING: The following tables are missing relevant table and/or column statistics.
shop.clicks

PLAN-ROOT SINK
|
02:HASH JOIN [INNER JOIN, BROADCAST]
|  hash predicates: o.id = c.id
|
|--01:SCAN HDFS [shop.clicks c]
|     HDFS partitions=1/1 files=5000 size=50.00MB
|
00:SCAN HDFS [shop.orders o]
   HDFS partitions=1/1 files=2 size=1.00GB
)";

const QByteArray bareSummary =
    R"(Operator         #Hosts  #Inst  Avg Time  Max Time   #Rows  Est. #Rows  Peak Mem  Est. Peak Mem  Detail
---------------------------------------------------------------------------------------------------------
02:HASH JOIN          3      3   2s500ms   9s000ms   5.00M       4.00M   2.00 GB        2.00 MB  INNER JOIN, BROADCAST
|--01:SCAN HDFS       3      3  20.000ms  21.000ms  40.00M       1.00K   8.00 MB       16.00 MB  shop.clicks c
00:SCAN HDFS          3      3  30.000ms  31.000ms   5.00M       5.00M   8.00 MB       16.00 MB  shop.orders o
)";

const QByteArray drawnSummary = R"([host:21050] shop> summary;
+-----------------+--------+----------+----------+--------+------------+----------+---------------+-----------------------+
| Operator        | #Hosts | Avg Time | Max Time | #Rows  | Est. #Rows | Peak Mem | Est. Peak Mem | Detail                |
+-----------------+--------+----------+----------+--------+------------+----------+---------------+-----------------------+
| 02:HASH JOIN    | 3      | 2.50s    | 9.00s    | 5.00M  | 4.00M      | 2.00 GB  | 2.00 MB       | INNER JOIN, BROADCAST |
| |--01:SCAN HDFS | 3      | 20.00ms  | 21.00ms  | 40.00M | 1.00K      | 8.00 MB  | 16.00 MB      | shop.clicks c         |
| 00:SCAN HDFS    | 3      | 30.00ms  | 31.00ms  | 5.00M  | 5.00M      | 8.00 MB  | 16.00 MB      | shop.orders o         |
+-----------------+--------+----------+----------+--------+------------+----------+---------------+-----------------------+
)";

QByteArray drawnPlan() {
    const QByteArray border = '+' + QByteArray(92, '-') + "+\n";
    QByteArray text = "Query: explain select *\nfrom orders o join clicks c on o.id = c.id\n" + border + "| " +
                      QByteArray("Explain String").leftJustified(90) + " |\n" + border;
    for (const QByteArray& line : barePlan.trimmed().split('\n'))
        text += "| " + line.leftJustified(90) + " |\n";
    return text + border + "Fetched 14 row(s) in 0.02s\n";
}

} // namespace

void LoggedRunTest::rowGetsItsProfilesVerdicts_data() {
    QTest::addColumn<QByteArray>("profile");
    QTest::addColumn<QString>("check");
    QTest::addColumn<QString>("result");
    const auto add = [](const char* check, const char* result, MadeProfile made) {
        // The made query spends the time between its first and last rows in fetching them.
        made.set("ImpalaServer", "RowMaterializationTimer", 900).set("PLAN_ROOT_SINK", "RowBatchGetWaitTime", 890);
        QTest::addRow("%s: %s", check, result)
            << QByteArray::fromStdString(made.printed(ProfileForm::Text)) << check << result;
    };
    using Made = MadeProfile;
    add("slow-client", "pass", Made());
    add("slow-client", "fail", Made().event("Unregister query", 60'000));
    add("slow-query-planning", "fail", Made().event("Planning finished", 4000));
    add("admission-wait", "fail", Made().event("Completed admission", 5000));
    add("slow-startup", "fail", Made().event("All 3 execution backends (8 fragment instances) started", 5000));
    add("memory-overestimate", "warn", Made().info("Summary", "Estimated Per-Host Mem", "40000000000"));
    add("missing-table-statistics", "fail",
        Made().inPlan(
            "Per-Host Resource Estimates: Memory=512MB",
            "WARNING: The following tables are missing relevant table and/or column statistics.\nshop.orders"));
    add("host-time-skew", "fail", Made().ownTime("JOIN_NODE", 8000, 1).set("JOIN_NODE", "ProbeTime", 500));
    add("slow-aggregate", "fail", Made().ownTime("AGGREGATION_NODE (id=3)", 4000));
    add("small-files", "warn", Made().inPlan("files=60", "files=6000"));
    add("cardinality-underestimate", "fail", misjudgedJoin());
    add("join-order", "fail", misjudgedJoin());
    add("large-broadcast", "fail", misjudgedJoin());
}

void LoggedRunTest::rowGetsItsProfilesVerdicts() {
    QFETCH(QByteArray, profile);
    QFETCH(QString, check);
    QFETCH(QString, result);
    TestCase folder;
    RowComparison comparison = compareWithRows(folder.write("profile", profile));
    QVERIFY2(comparison.differences.empty(), qPrintable(comparison.differences.join('\n')));
    QCOMPARE(comparison.results[check], result);
    for (const char* needsCounters : {"hashjoin-spilled-partitions", "slow-hash-join", "bytes-read-skew"})
        QVERIFY2(!comparison.results.contains(needsCounters), needsCounters);
}

void LoggedRunTest::rowsOfTheCorpusGetTheirProfilesVerdicts() {
    const QString corpus = qEnvironmentVariable("PLUMBLINE_SHARED", dataPath("../../../shared")) + "/corpus/impala";
    if (!QFileInfo::exists(corpus))
        QSKIP("It needs the test data beside the checkout.");
    int compared = 0;
    QStringList differences;
    // The edited profiles have changed counters that their exec summaries and timelines do not show.
    for (QDirIterator files(corpus, {"v*"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const RowComparison comparison = compareWithRows(files.next());
        compared += comparison.compared;
        differences += comparison.differences;
    }
    QVERIFY2(differences.empty(), qPrintable(differences.join('\n')));
    QVERIFY(compared > 300);
}

void LoggedRunTest::everyColumnOfAnExportIsRead() {
    const QByteArray header =
        "cluster_id,query_id,session_id,session_type,hiveserver2_protocol_version,db_user,db_user_connection,db_name,"
        "impala_coordinator,query_status,query_state,impala_query_end_state,query_type,network_address,start_time_utc,"
        "total_time_ms,query_opts_config,resource_pool,per_host_mem_estimate,dedicated_coord_mem_estimate,"
        "per_host_fragment_instances,backends_count,admission_result,cluster_memory_admitted,executor_group,"
        "executor_groups,exec_summary,num_rows_fetched,row_materialization_rows_per_sec,row_materialization_time_ms,"
        "compressed_bytes_spilled,event_planning_finished,event_submit_for_admission,event_completed_admission,"
        "event_all_backends_started,event_rows_available,event_first_row_fetched,event_last_row_fetched,"
        "event_unregister_query,read_io_wait_total_ms,read_io_wait_mean_ms,bytes_read_cache_total,bytes_read_total,"
        "pernode_peak_mem_min,pernode_peak_mem_max,pernode_peak_mem_mean,sql,plan,tables_queried,select_columns,"
        "where_columns,join_columns,aggregate_columns,orderby_columns,coordinator_slots,executor_slots";
    QCOMPARE(header.split(',').size(), 56);
    for (const QByteArray& column : header.split(','))
        QVERIFY2(sqlfiles::findLogColumn(sqlfiles::columnKey(column.toStdString())), column);
    const QByteArray row =
        "prod,8a4f0c1e2b3d4e5f:1a2b3c4d00000000,aa:bb,HIVESERVER2,V6,ana,hue,shop,node1.example:27000,OK,FINISHED,"
        "FINISHED,QUERY,10.0.0.7:5000,2026-01-01 10:00:00.250000000,10000.000,\"MT_DOP=2,MEM_LIMIT=42949672960\","
        "root.etl,1024,2048,\"node1.example:27000=2,node2.example:27000=1\",2,Admitted immediately,4096,default,,\"" +
        bareSummary +
        "\",10,5,2.000,0,20.000,21.000,22.000,30.000,9990.000,9991.000,9995.000,10001.000,7.000,1.000,0,"
        "5000,1000,2147483648,3000,select * from orders,\"" +
        barePlan + "\",shop.orders,shop.orders.id,,,,,1,2\n";
    TestCase testCase;
    testCase.import({testCase.write("queries.csv", header + '\n' + row)});
    const QJsonValue report = testCase.report();
    QCOMPARE(report["files"][0]["format"].toString(), "query-log");
    QCOMPARE(report["files"][0]["status"].toString(), "imported");
    const QJsonValue checks = report["queries"][0]["checks"];
    QCOMPARE(checks["missing-table-statistics"]["fix"].toString(), "COMPUTE STATS shop.clicks;");
    QCOMPARE(checks["host-time-skew"]["result"].toString(), "fail");
    QCOMPARE(checks["memory-overestimate"]["fix"].toString(), "SET MEM_LIMIT=2560m;");
    const QueryRecord record = loadQueryRecord(testCase.database(), queriesStartedIn(testCase.database(), {}).at(0));
    QCOMPARE(record.plan->impala->hosts.size(), 2);
    QVERIFY(record.plan->impala->phasesMs == std::vector<double>({20, 1, 8, 9961, 10}));
    QVERIFY(impala::Profile(record.counters.unpack()).summary().text("Connected User") == "hue");
}

void LoggedRunTest::eventsThatDidNotHappenAreAbsent() {
    const QJsonValue queries =
        reportOnText("db_user,query_status,total_time_ms,event_planning_finished,event_submit_for_admission,"
                     "event_completed_admission,event_all_backends_started,pernode_peak_mem_max,sql\n"
                     "ana,OK,9000.000,20.000,25.000,6025.000,6030.000,4096,select 1\n"
                     "ana,AnalysisException: no such table,8.000,0.000,0.000,0.000,0.000,0,select 2\n")["queries"];
    QCOMPARE(queries[0]["queued_ms"].toInt(), 6000);
    QCOMPARE(queries[0]["peak_memory_bytes"].toInt(), 4096);
    QCOMPARE(queries[0]["checks"]["admission-wait"]["result"].toString(), "fail");
    QVERIFY(!queries[1]["queued_ms"].isDouble());
    QVERIFY(!queries[1]["peak_memory_bytes"].isDouble());
    QVERIFY(queries[1]["checks"].toObject().isEmpty());
}

void LoggedRunTest::spillIsJudgedForTheWholeQuery() {
    const auto verdictOn = [](const QJsonValue& spilled, int durationMs) {
        return queryOfRow({{"db_user", "ana"},
                           {"sql", "select 1"},
                           {"total_time_ms", durationMs},
                           {"exec_summary", QString(bareSummary)},
                           {"per_host_fragment_instances", "a:27000=2,b:27000=2"},
                           {"pernode_peak_mem_max", qint64{3 * gigabyte}},
                           {"compressed_bytes_spilled", spilled}})["checks"]["memory-spill"];
    };
    QCOMPARE(verdictOn(0, 10'000)["result"].toString(), "pass");
    QCOMPARE(verdictOn(1, 12'501)["result"].toString(), "warn");
    QVERIFY(verdictOn(QJsonValue(), 10'000).isUndefined());
    const QJsonValue spill = verdictOn(qint64{2 * gigabyte}, 12'500);
    QCOMPARE(spill["result"].toString(), "fail");
    QVERIFY(spill["message"].toString().contains("02:HASH JOIN"));
    QVERIFY(spill["fix"].isNull());
    QVERIFY(spill["advice"].toString().contains("If that is under 5 GB")); // 3 GB and half of the spill, in 80%
}

void LoggedRunTest::managerAttributesFeedChecks() {
    const QJsonValue checks = queryOfRow({{"queryId", "00000000000000a4:1a2b3c4d00000000"},
                                          {"statement", "select * from harvest"},
                                          {"queryType", "QUERY"},
                                          {"queryState", "FINISHED"},
                                          {"durationMillis", 120'000},
                                          {"attributes", QJsonObject{{"admission_wait", "30000"},
                                                                     {"planning_wait_time", "400"},
                                                                     {"client_fetch_wait_time", "60000"},
                                                                     {"memory_per_node_peak", "2.5E9"},
                                                                     {"estimated_per_node_peak_memory", "10485760"},
                                                                     {"memory_spilled", "9000000000"},
                                                                     {"hdfs_bytes_read", "9000000000"},
                                                                     {"hdfs_bytes_read_local", "1000000000"},
                                                                     {"stats_missing", "true"},
                                                                     {"stats_corrupt", false}}}})["checks"];
    const std::map<QString, QString> expected{
        {"admission-wait", "fail"},      {"slow-query-planning", "pass"},      {"slow-client", "fail"},
        {"memory-overestimate", "pass"}, {"memory-underestimate", "warn"},     {"memory-spill", "warn"},
        {"remote-reads", "warn"},        {"missing-table-statistics", "fail"}, {"corrupt-table-statistics", "pass"}};
    for (const auto& [check, result] : expected)
        QVERIFY2(checks[check]["result"] == result, qPrintable(check));
    QCOMPARE(checks.toObject().size(), std::ssize(expected));
}

void LoggedRunTest::databricksHistoryGetsItsOwnAdvice() {
    const QJsonValue queries = reportOnText(
        "statement_id,executed_by,execution_status,compute,statement_text,error_message,total_duration_ms,"
        "waiting_for_compute_duration_ms,waiting_at_capacity_duration_ms,compilation_duration_ms,"
        "result_fetch_duration_ms,read_bytes,spilled_local_bytes,start_time\n"
        R"(7a99b43c-b46c-432b-b0a7-814217701909,ana,FINISHED,"{""type"":""WAREHOUSE"",""warehouse_id"":""ec58ee37""}",)"
        "select 1,null,100000,30000,40000,500,90000,100,5000,2026-01-01T10:00:00.000+00:00\n"
        "7a99b43c-b46c-432b-b0a7-814217701910,ana,FAILED,,select 2,[DIVIDE_BY_ZERO] Division by zero.,90,0,0,10,0,0,0,"
        "2026-01-01T11:00:00.000+00:00\n")["queries"];
    QCOMPARE(queries[0]["engine"].toString(), "spark");
    QCOMPARE(queries[0]["pool"].toString(), "ec58ee37");
    QCOMPARE(queries[0]["queued_ms"].toInt(), 40'000);
    const QJsonValue checks = queries[0]["checks"];
    QCOMPARE(checks["slow-query-planning"]["result"].toString(), "pass");
    for (const char* check : {"admission-wait", "slow-startup", "slow-client", "memory-spill"}) {
        QVERIFY2(checks[check]["result"] == "fail" || checks[check]["result"] == "warn", check);
        const QByteArray words = QJsonDocument(checks[check].toObject()).toJson();
        QVERIFY2(!words.contains("Impala") && !words.contains("MEM_LIMIT") && !words.contains("SET "), words);
    }
    QCOMPARE(queries[1]["status"].toString(), "other-failure");
    QVERIFY(queries[1]["error"].toString().contains("DIVIDE_BY_ZERO"));
}

void LoggedRunTest::credentialsInARowAreMasked() {
    TestCase testCase;
    const QByteArray plan = barePlan + "   predicates: url = 'jdbc:mysql://db/x?user=a&password=hunter2secret'\n";
    const QJsonObject row{{"db_user", "ana"},
                          {"sql", "select 1"},
                          {"query_opts_config", "MT_DOP=2,DEBUG_ACTION=hunter2secret"},
                          {"plan", QString(plan)}};
    testCase.import({testCase.write("log", QJsonDocument(row).toJson()), testCase.write("plan", plan)});
    QCOMPARE(testCase.report()["queries"].toArray().size(), 2);
    QVERIFY(!caseHolds(testCase, "hunter2secret"));
}

void LoggedRunTest::printoutsOpen_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<bool>("hasPlan");
    QTest::addColumn<bool>("hasSummary");
    const auto indented = [](QByteArray text) { return "    " + text.replace("\n", "\r\n    "); };
    QTest::newRow("plan") << barePlan << true << false;
    QTest::newRow("plan in a mail") << "See below.\n\n" + indented(barePlan) << true << false;
    QTest::newRow("plan in the shell") << drawnPlan() << true << false;
    QTest::newRow("summary") << bareSummary << false << true;
    QTest::newRow("summary in a ticket") << "```\n" + indented(bareSummary) + "\n```" << false << true;
    QTest::newRow("summary in the shell") << drawnSummary << false << true;
    QTest::newRow("both") << drawnPlan() + drawnSummary << true << true;
}

void LoggedRunTest::printoutsOpen() {
    QFETCH(QByteArray, text);
    QFETCH(bool, hasPlan);
    QFETCH(bool, hasSummary);
    QVERIFY(looksLikeProfile(text.toStdString()));
    const QJsonValue report = reportOnText(text);
    QCOMPARE(report["files"][0]["format"].toString(), "impala-plan");
    QCOMPARE(report["queries"].toArray().size(), 1);
    const QJsonValue checks = report["queries"][0]["checks"];
    QCOMPARE(report["queries"][0]["operators"].toArray().size(), 3);
    QCOMPARE(checks["missing-table-statistics"]["fix"].toString(), hasPlan ? "COMPUTE STATS shop.clicks;" : "");
    QCOMPARE(checks["small-files"]["result"].toString(), hasPlan ? "warn" : "");
    QCOMPARE(checks["join-order"]["result"].toString(), hasSummary ? "fail" : "");
    QCOMPARE(checks["host-time-skew"]["impact_ms"].toInt(), hasSummary ? 6500 : 0);
    QVERIFY(checks["hashjoin-spilled-partitions"].isUndefined());
}

void LoggedRunTest::summaryJoinsOnlyItsOwnPlan() {
    const QByteArray other = QByteArray(bareSummary).replace("02:HASH", "07:HASH");
    QCOMPARE(impala::findPrintouts((barePlan + other).toStdString()).size(), 2);
    QCOMPARE(impala::findPrintouts((barePlan + barePlan + bareSummary).toStdString()).size(), 2);
    QCOMPARE(trimmed(impala::findPrintouts(drawnPlan().toStdString()).at(0).sql),
             "select *\nfrom orders o join clicks c on o.id = c.id");
    for (const char* text : {"Why is 00:SCAN HDFS slow?", "10:AM standup\n11:EXCHANGE of notes"})
        QVERIFY2(!looksLikeProfile(text), text);
}

void LoggedRunTest::damagedPrintoutsAreSurvived() {
    QRandomGenerator random(16);
    const QByteArray whole = drawnPlan() + drawnSummary + barePlan + bareSummary;
    QByteArray all;
    for (int round = 0; round < 300; ++round) {
        QByteArray text = whole;
        for (int edit = 0; edit < 8; ++edit) {
            const qsizetype at = random.bounded(text.size());
            text.replace(at, random.bounded(40), whole.mid(random.bounded(whole.size()), random.bounded(4)));
        }
        for (const impala::Printout& printout : impala::findPrintouts(text.toStdString()))
            QVERIFY(!printout.plan.empty() || !printout.summary.empty());
        all += round < 40 ? text : QByteArray();
    }
    QCOMPARE(reportOnText(all)["files"][0]["status"].toString(), "imported");
}

void LoggedRunTest::oneChainIsOneFinding() {
    MadeProfile made = misjudgedJoin().info("SCAN_NODE (id=0)", "Runtime filters",
                                            "Not all filters arrived (arrived: [], missing [0]), waited for 6s000ms.");
    made.ownTime("SCAN_NODE (id=0)", 8000).set("Filter 0", "Rows rejected", 900'000);
    const auto expectOne = [](const MadeProfile& profile, const QString& cause) {
        QJsonArray findings;
        const QByteArray text = QByteArray::fromStdString(profile.printed(ProfileForm::Text));
        for (const QJsonValue finding : reportOnText(text)["findings"].toArray())
            if (!finding["minor"].toBool())
                findings += finding;
        const QByteArray words = QJsonDocument(findings).toJson();
        QVERIFY2(findings.size() == 1 && findings.at(0)["check"] == cause, words);
        QVERIFY2(words.contains("02:HASH JOIN") && words.contains("RF000"), words);
        QVERIFY(findings.at(0)["symptoms"].toArray().contains("runtime-filter-wait"));
        QCOMPARE(findings.at(0)["impact_ms"].toInt(), 6000);
    };
    expectOne(made, "cardinality-underestimate");
    expectOne(MadeProfile(made).info("Summary", "Tables Missing Stats", "shop.customers"), "missing-table-statistics");
    expectOne(made.inPlan("cardinality=50.00K", "cardinality=70.00M"), "join-order");
}

PLUMBLINE_TEST(LoggedRunTest)

} // namespace plumbline::test

#include "LoggedRunTest.moc"
