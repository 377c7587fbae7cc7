#include "core/analysis/findings/Findings.h"
#include "core/advice/Remedy.h"
#include "core/analysis/findings/Marks.h"
#include "core/analysis/findings/SeriesAdvice.h"
#include "core/base/Strings.h"
#include "core/report/Wording.h"
#include "core/store/Verdicts.h"
#include "core/store/analysis/SeriesRuns.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void oneTableIsOneFinding();
    void failuresAreGroupedByError();
    void queriesWithoutAnErrorAreGroupedByStatus();
    void aRunThatLacksMemoryIsNotGivenLess();
    void aJobAndItsQueryFailOnce();
    void symptomsPointToTheirCause();
    void aChangedSettingIsPutBack_data();
    void aChangedSettingIsPutBack();
    void sharesDecideTheRank();
    void aSeriesGetsOneValue();
    void runsWithADefaultNameStandAlone();
    void sqlIssuesAreFindings();
    void marksOutlastTheirRuns();
};

namespace {

RankedFindings findingsOf(TestCase& testCase, const TimeRange& range = {}, std::size_t most = 100) {
    const Transaction reading(testCase.database());
    return rankFindings(testCase.database(), range, most);
}

QStringList outlineOfFindings(const RankedFindings& ranked) {
    const Wording words = Wording::forPrograms();
    QStringList lines;
    for (const Finding& finding : ranked.findings)
        lines += QStringLiteral("%1 | %2 | %3")
                     .arg(words(finding.title), QString::number(finding.items.size()),
                          words.figure(finding.impactMs, Unit::Millis));
    return lines;
}

Verdict heapVerdict(const char* check, std::int64_t impactMs, const char* heap) {
    Verdict verdict{.check = check, .result = Result::Fail, .impactMs = impactMs};
    advice::Remedy().set({"spark.executor.memory", heap}, "4g", advice::SettingSyntax::SubmitOption).applyTo(verdict);
    return verdict;
}

QueryRecord failedQuery(const std::string& id, QueryStatus status, const std::string& error, int seconds) {
    Query query = madeQuery(id, "SELECT 1", 0, seconds * secondMs);
    query.status = status;
    query.error = error;
    return {.query = query};
}

} // namespace

void FindingsTest::oneTableIsOneFinding() {
    TestCase testCase;
    const std::vector<EntityId> ids = addQueries(testCase, {{.query = madeQuery("a", "SELECT 1", 0, minuteMs)},
                                                            {.query = madeQuery("b", "SELECT 1, 2", dayMs, minuteMs)},
                                                            {.query = madeQuery("c", "SELECT 1, 2", dayMs, minuteMs)}});
    changeCase(testCase, [&ids](Database& database) {
        const auto lacking = [&](EntityId query, std::vector<std::string> tables, int seconds) {
            saveVerdicts(database, query, VerdictSet::QueryChecks,
                         {{.check = "missing-table-statistics",
                           .result = Result::Fail,
                           .impactMs = seconds * secondMs,
                           .evidence = {.tables = std::move(tables)}}});
        };
        lacking(ids[0], {"db.orders"}, 10);
        lacking(ids[1], {"db.orders"}, 20);
        lacking(ids[2], {"db.items", "db.orders"}, 50);
    });
    const RankedFindings ranked = findingsOf(testCase);
    const QStringList lines = outlineOfFindings(ranked);
    QCOMPARE(lines.size(), 2);
    QVERIFY2(lines[0].endsWith(": db.orders | 3 | 55 s"), qPrintable(lines[0]));
    QCOMPARE(ranked.findings[0].worst, ids[1]);
    QCOMPARE(ranked.lostMs, 80 * secondMs);
    QCOMPARE(findingsOf(testCase, {.untilMs = dayMs}).lostMs, 10 * secondMs);
    QCOMPARE(findingsOf(testCase, {}, 1).findings.size(), 1U);
    QCOMPARE(findingsOf(testCase, {}, 1).total, 2);
}

void FindingsTest::failuresAreGroupedByError() {
    using enum QueryStatus;
    std::vector records{failedQuery("a", ExceededMemoryLimit, "Memory limit exceeded on h1:22000 by 1.5 GB", 20),
                        failedQuery("b", ExceededMemoryLimit, "Memory limit exceeded on h22:22000 by 80 MB", 30),
                        failedQuery("c", Cancelled, "Query 1a:2b expired due to execution time limit of 5m", 300),
                        failedQuery("d", Cancelled, "Cancelled", 900),
                        failedQuery("e", AnalysisException, "AnalysisException: no such table", 1)};
    TestCase testCase;
    addQueries(testCase, records);
    const QStringList expected{"Queries timed out: Query 1a:2b expired due to execution time limit of 5m | 1 | 5 min",
                               "Failed queries: Memory limit exceeded on h22:22000 by 80 MB | 2 | 50 s",
                               "Failed query: AnalysisException: no such table | 1 | 1 s", "Cancelled queries | 1 | –"};
    QCOMPARE(outlineOfFindings(findingsOf(testCase)), expected);

    TestCase backwards;
    std::ranges::reverse(records);
    addQueries(backwards, records);
    QCOMPARE(outlineOfFindings(findingsOf(backwards)), expected);
    QCOMPARE(findingsOf(backwards).findings[1].id, findingsOf(testCase).findings[1].id);
}

void FindingsTest::aRunThatLacksMemoryIsNotGivenLess() {
    std::vector<MadeJob> runs;
    for (int day = 0; day < 9; ++day) {
        MadeJob& run = runs.emplace_back(madeRun("etl", day, minuteMs));
        run.job.detail.settings = {{"spark.executor.memory", day >= 5 ? "8g" : "4g"}};
        run.addStage("join", {madeTask(*run.job.endMs, (day >= 5 ? 40 : 10) * minuteMs)});
    }
    TestCase testCase;
    const EntityId last = addJobs(testCase, runs).back();
    const auto advisedFor = [&](const char* proposed) {
        changeCase(testCase, [&](Database& database) {
            saveVerdicts(database, last, VerdictSet::JobChecks,
                         {{.check = "lost-executors",
                           .result = Result::Fail,
                           .settings = {{"spark.executor.memory", proposed}}}});
        });
        const Transaction view(testCase.database());
        const std::vector<Verdict> verdicts = SeriesAdvice(testCase.database()).verdictsOf(last);
        return std::ranges::find(verdicts, "lost-executors", &Verdict::check)->settings.at(0).value;
    };
    QCOMPARE(advisedFor("3g"), "4g");
    QCOMPARE(advisedFor("16g"), "16g");
}

void FindingsTest::queriesWithoutAnErrorAreGroupedByStatus() {
    using enum QueryStatus;
    std::vector records{failedQuery("a", OtherFailure, "", 20), failedQuery("b", OtherFailure, "", 30),
                        failedQuery("c", RejectedFromPool, "", 1)};
    records[1].query.sql = "SELECT 1, 2";
    TestCase testCase;
    const std::vector<EntityId> ids = addQueries(testCase, records);
    QCOMPARE(outlineOfFindings(findingsOf(testCase)), (QStringList{"Failed queries: no error was recorded | 2 | 50 s",
                                                                   "Failed query: Rejected from pool | 1 | 1 s"}));
    QCOMPARE(Wording::forPrograms()(findingsOf(testCase).findings[0].example.advice),
             "Collect the query's profile, which has the error.");

    changeCase(testCase, [&ids](Database& database) {
        const SeriesInfo series = loadSeries(database, loadRunName(database, ids[1])->series.value()).value();
        muteFinding(database, findingIdOf("failure", Subject::Query, series.identity()), true);
    });
    const Finding muted = findingsOf(testCase).findings.back();
    QVERIFY(muted.muted && muted.items == std::vector{ids[1]});
}

void FindingsTest::aJobAndItsQueryFailOnce() {
    MadeJob run = madeRun("etl", 0, minuteMs);
    run.job.status = JobStatus::Failed;
    run.job.error = "Disk 1 is full";
    std::vector records{failedQuery("a", QueryStatus::OtherFailure, "Disk 2 is full", 50),
                        failedQuery("b", QueryStatus::OtherFailure, "No such file", 5)};
    for (QueryRecord& record : records) {
        record.query.engine = Engine::Spark;
        record.query.jobIds = {run.job.id};
    }
    TestCase testCase;
    addJobs(testCase, {run});
    addQueries(testCase, records);
    QCOMPARE(outlineOfFindings(findingsOf(testCase)),
             (QStringList{"Failed job: Disk 1 is full | 1 | 1 min", "Failed query: No such file | 1 | –"}));
}

void FindingsTest::symptomsPointToTheirCause() {
    std::vector<MadeJob> runs;
    for (int day = 0; day < 7; ++day) {
        MadeJob& run = runs.emplace_back(madeRun("etl", day, minuteMs));
        std::vector attempts(10, madeTask(*run.job.endMs, minuteMs));
        for (Task& task : attempts)
            task.shuffleReadBytes = 0;
        if (day >= 4) {
            attempts[0].endMs = *attempts[0].endMs + 10 * minuteMs;
            attempts[0].shuffleReadBytes = gigabyte;
        }
        run.addStage("join", attempts);
    }
    TestCase testCase;
    addJobs(testCase, runs);
    const RankedFindings ranked = findingsOf(testCase);
    QCOMPARE(outlineOfFindings(ranked), QStringList{"Shuffle input skew: etl | 3 | 30 min"});
    QCOMPARE(ranked.findings[0].symptoms, (std::vector<std::string>{"baseline-duration", "skew-task-duration"}));
    QVERIFY(
        Wording::forPrograms()(ranked.findings[0].example.message).startsWith("Duration rose from 2 min to 12 min"));
    QCOMPARE(ranked.lostMs, 30 * minuteMs);
}

void FindingsTest::aChangedSettingIsPutBack_data() {
    QTest::addColumn<bool>("spills");
    QTest::addColumn<QString>("outline");
    QTest::newRow("with a cause") << true << "Disk spills: etl | 4 | 2 h";
    QTest::newRow("with none") << false << "Slower since spark.sql.shuffle.partitions changed: etl | 4 | 2 h";
}

void FindingsTest::aChangedSettingIsPutBack() {
    QFETCH(bool, spills);
    QFETCH(QString, outline);
    std::vector<MadeJob> runs;
    for (int day = 0; day < 9; ++day) {
        const bool changed = day >= 5;
        MadeJob& run = runs.emplace_back(madeRun("etl", day, minuteMs));
        run.job.detail.settings = {{"spark.sql.shuffle.partitions", changed ? "24" : "96"}};
        Task task = madeTask(*run.job.endMs, (changed ? 40 : 10) * minuteMs);
        task.shuffleReadBytes = gigabyte;
        task.spilledBytes = changed && spills ? gigabyte : 0;
        run.addStage("join", {task});
    }
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    const RankedFindings ranked = findingsOf(testCase);
    QCOMPARE(outlineOfFindings(ranked).value(0), outline);
    QCOMPARE(ranked.total - ranked.minor, 1);
    QCOMPARE(Wording::forPrograms()(ranked.findings[0].example.fix), "--conf spark.sql.shuffle.partitions=96");

    // Only the runs since the change, and only the checks that would set it, give way to the finding's value.
    const auto offering = [](const char* check, const char* setting) {
        return Verdict{.check = check, .result = Result::Fail, .settings = {{setting, "192"}}};
    };
    changeCase(testCase, [&](Database& database) {
        for (const EntityId id : {ids[4], ids[5]})
            saveVerdicts(database, id, VerdictSet::JobChecks,
                         {offering("too-few-tasks", "spark.sql.shuffle.partitions"),
                          offering("idle-cores", "spark.executor.instances")});
    });
    const auto valuesIn = [](const std::vector<Verdict>& verdicts) {
        QStringList values;
        for (const Verdict& verdict : verdicts)
            for (const Setting& setting : verdict.settings)
                values += toQString(setting.value);
        return values.join(u' ');
    };
    const Transaction view(testCase.database());
    SeriesAdvice seriesAdvice(testCase.database());
    QCOMPARE(valuesIn(seriesAdvice.verdictsOf(ids[4])), "192 192");
    QCOMPARE(valuesIn(seriesAdvice.verdictsOf(ids[5])), "96 192");
    QCOMPARE(valuesIn(seriesAdvice.packedVerdictsOf(ids[5]).unpacked()), "96 192");
}

void FindingsTest::sharesDecideTheRank() {
    std::vector runs{madeRun("idle", 0, hourMs), madeRun("slow", 0, hourMs), madeRun("trifle", 0, hourMs),
                     madeRun("blink", 0, secondMs)};
    for (MadeJob& run : runs)
        run.job.detail.resources.coreMsHeld = 10 * *run.job.durationMs();
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    changeCase(testCase, [&ids](Database& database) {
        const auto collecting = [&](EntityId job, std::int64_t impactMs) {
            saveVerdicts(database, job, VerdictSet::JobChecks, {heapVerdict("task-gc-time", impactMs, "8g")});
        };
        saveVerdicts(database, ids[0], VerdictSet::JobChecks,
                     {{.check = "idle-cores", .result = Result::Warn, .wasteCoreMs = 8 * hourMs}});
        collecting(ids[1], 3 * minuteMs);
        collecting(ids[2], 3 * minuteMs - secondMs);
        collecting(ids[3], 900);
    });
    const RankedFindings ranked = findingsOf(testCase);
    QCOMPARE(outlineOfFindings(ranked),
             (QStringList{"Idle cores: idle | 1 | –", "Garbage collection: slow | 1 | 3 min",
                          "Garbage collection: trifle | 1 | 2 min 59 s", "Garbage collection: blink | 1 | 900 ms"}));
    QCOMPARE(ranked.minor, 2);
    QVERIFY(!ranked.findings[1].minor && !ranked.findings[1].example.fix.empty());
    QVERIFY(ranked.findings[2].minor && ranked.findings[2].example.fix.empty());
}

void FindingsTest::aSeriesGetsOneValue() {
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, {madeRun("etl", 0, hourMs), madeRun("etl", 1, hourMs)});
    changeCase(testCase, [&ids](Database& database) {
        saveVerdicts(database, ids[0], VerdictSet::JobChecks, {heapVerdict("task-gc-time", 20 * minuteMs, "8g")});
        saveVerdicts(database, ids[1], VerdictSet::JobChecks, {heapVerdict("disk-spillage", 10 * minuteMs, "6g")});
    });
    const RankedFindings ranked = findingsOf(testCase);
    QCOMPARE(ranked.findings.at(0).example.settings.at(0).value, "8g");
    QVERIFY(ranked.findings.at(1).example.fix.empty());
}

void FindingsTest::runsWithADefaultNameStandAlone() {
    std::vector runs{madeRun("Spark shell", 0, hourMs), madeRun("Spark shell", 1, hourMs)};
    for (MadeJob& run : runs)
        run.job.seriesKey = run.job.strictSeriesKey = "";
    TestCase testCase;
    const std::vector<EntityId> ids = addJobs(testCase, runs);
    changeCase(testCase, [&ids](Database& database) {
        for (const EntityId id : ids)
            saveVerdicts(database, id, VerdictSet::JobChecks, {heapVerdict("task-gc-time", 20 * minuteMs, "8g")});
    });
    QCOMPARE(findingsOf(testCase).total, 2);
    // This is the id under which a case of format 2 holds a mute for all of them.
    const QByteArray hash = QByteArray::number(static_cast<qulonglong>(hashOf("task-gc-time\njob\nSpark shell")), 16);
    changeCase(testCase,
               [&hash](Database& database) { muteFinding(database, "task-gc-time:" + hash.toStdString(), true); });
    QCOMPARE(findingsOf(testCase).total, 0);
}

void FindingsTest::sqlIssuesAreFindings() {
    TestCase testCase;
    addQueries(testCase, {{.query = madeQuery("a", "SELECT x FROM a CROSS JOIN b WHERE a.k = 1 AND b.j = 2", 0, 1)},
                          {.query = madeQuery("b", "SELECT y FROM c CROSS JOIN d WHERE c.k = 1 AND d.j = 2", 0, 1)}});
    const Finding finding = findingsOf(testCase).findings.at(0);
    QCOMPARE(finding.example.check, "cartesian-join");
    QCOMPARE(finding.items.size(), 2U);
    QVERIFY(!finding.example.message.empty());
}

void FindingsTest::marksOutlastTheirRuns() {
    const auto failedRun = [](const char* name, int day, int minutes) {
        MadeJob run = madeRun(name, day, minutes * minuteMs);
        run.job.status = JobStatus::Failed;
        return run;
    };
    TestCase testCase;
    addJobs(testCase, {failedRun("big", 0, 30), failedRun("small", 0, 1)});
    const std::string id = findingsOf(testCase).findings.at(0).id;
    changeCase(testCase, [&id](Database& database) {
        noteFinding(database, id, "Known; being rewritten");
        muteFinding(database, id, true);
    });
    addJobs(testCase, {failedRun("big", 7, 40)});
    const RankedFindings ranked = findingsOf(testCase);
    QCOMPARE(outlineOfFindings(ranked),
             (QStringList{"Failed job: small | 1 | 1 min", "Failed jobs: big | 2 | 1 h 10 min"}));
    QVERIFY(ranked.findings[1].muted);
    QCOMPARE(ranked.findings[1].note, "Known; being rewritten");
    QCOMPARE(ranked.lostMs, minuteMs);
}

PLUMBLINE_TEST(FindingsTest)

} // namespace plumbline::test

#include "FindingsTest.moc"
