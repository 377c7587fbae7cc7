#include "core/analysis/findings/Findings.h"
#include "core/analysis/findings/Attribution.h"
#include "core/analysis/findings/Failures.h"
#include "core/report/Wording.h"
#include "core/store/Verdicts.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void timeIsNotCountedTwice_data();
    void timeIsNotCountedTwice();
    void oneTableIsOneFinding();
    void failuresAreGroupedByError();
    void aJobAndItsQueryFailOnce();
    void symptomsPointToTheirCause();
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

QueryRecord failedQuery(const std::string& id, QueryStatus status, const std::string& error, int seconds) {
    Query query = madeQuery(id, "SELECT 1", 0, seconds * secondMs);
    query.status = status;
    query.error = error;
    return {.query = query};
}

} // namespace

void FindingsTest::timeIsNotCountedTwice_data() {
    using Flags = std::vector<Flag>;
    using Shares = std::vector<Figure>;
    QTest::addColumn<Flags>("flags");
    QTest::addColumn<Shares>("shares");
    const auto flag = [](const char* check, Figure impactMs, const char* place = "") {
        return Flag{.check = check, .impactMs = impactMs, .place = place};
    };
    QTest::newRow("the cause comes first")
        << Flags{flag("skew-task-duration", 50, "3"), flag("skew-shuffle-input", 40, "4")} << Shares{10, 40};
    QTest::newRow("other stages add up") << Flags{flag("task-gc-time", 20, "1"), flag("disk-spillage", 30, "2")}
                                         << Shares{20, 30};
    QTest::newRow("one stage does not") << Flags{flag("task-gc-time", 20, "1"), flag("disk-spillage", 30, "1")}
                                        << Shares{0, 30};
    QTest::newRow("never more than the run")
        << Flags{flag("task-gc-time", 70, "1"), flag("disk-spillage", 80, "2")} << Shares{20, 80};
    QTest::newRow("the baseline gets the rest")
        << Flags{flag("baseline-duration", 60), flag("task-gc-time", 45, "1")} << Shares{15, 45};
    QTest::newRow("statistics answer for the plan")
        << Flags{flag("join-order", 30, "2"), flag("missing-table-statistics", {}), flag("slow-client", 5)}
        << Shares{0, 30, 5};
    QTest::newRow("absent is not zero") << Flags{flag("rdd-caching", {})} << Shares{Figure()};
}

void FindingsTest::timeIsNotCountedTwice() {
    QFETCH(std::vector<Flag>, flags);
    QFETCH(std::vector<Figure>, shares);
    QCOMPARE(attributeLostTime(flags, 100), shares);
    std::ranges::reverse(flags);
    std::ranges::reverse(shares);
    QCOMPARE(attributeLostTime(flags, 100), shares);
}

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
                               "Failed queries: AnalysisException: no such table | 1 | 1 s",
                               "Cancelled queries | 1 | –"};
    QCOMPARE(outlineOfFindings(findingsOf(testCase)), expected);

    TestCase backwards;
    std::ranges::reverse(records);
    addQueries(backwards, records);
    QCOMPARE(outlineOfFindings(findingsOf(backwards)), expected);
    QCOMPARE(findingsOf(backwards).findings[1].id, findingsOf(testCase).findings[1].id);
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
             (QStringList{"Failed jobs: Disk 1 is full | 1 | 1 min", "Failed queries: No such file | 1 | –"}));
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
    QCOMPARE(outlineOfFindings(ranked),
             (QStringList{"Shuffle input skew: etl | 3 | 27 min", "Duration against baseline: etl | 3 | 3 min",
                          "Task duration skew: etl | 3 | –"}));
    const Wording words = Wording::forPrograms();
    QCOMPARE(
        words(ranked.findings[1].example.advice),
        "Stage join went from 1 min to 11 min. Checks that began to fail: Task duration skew, Shuffle input skew.");
    QVERIFY(words(ranked.findings[2].example.message).endsWith("27 min is counted under other findings."));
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
             (QStringList{"Failed jobs: small | 1 | 1 min", "Failed jobs: big | 2 | 1 h 10 min"}));
    QVERIFY(ranked.findings[1].muted);
    QCOMPARE(ranked.findings[1].note, "Known; being rewritten");
    QCOMPARE(ranked.lostMs, minuteMs);
}

PLUMBLINE_TEST(FindingsTest)

} // namespace plumbline::test

#include "FindingsTest.moc"
