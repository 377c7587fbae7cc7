#include "tests/core/checks/job/causes/MadeRun.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

constexpr EvenWork oneLongTask{.ms = 80 * secondMs, .shuffleRows = 5'000'000, .shuffleBytes = 400 * megabyte};

MadeRun runOf(const EvenWork& work, int cores = 8, Engine runtime = Engine::Spark) {
    MadeRun made(cores, runtime);
    made.run(work);
    return made;
}

MadeRun withNarrowStage(int tasks, std::int64_t runMs = 0) {
    EvenWork work = oneLongTask;
    work.tasks = tasks;
    return runOf(work).busyUntil(runMs);
}

MadeRun withTinyTasks(int tasks, std::int64_t overheadMs) {
    return runOf({.tasks = tasks, .ms = 100, .overheadMs = overheadMs, .shuffleRows = 5000, .shuffleBytes = kilobyte},
                 4);
}

/// Each stage scans `orders`, whose files have a gigabyte.
MadeRun withScans(int times, std::int64_t bytesRead, bool samePlan) {
    MadeRun made;
    for (int i = 0; i < times; ++i) {
        Stage& stage = made.run({.tasks = 8, .ms = 10 * secondMs, .inputRows = 1'000'000, .inputBytes = bytesRead / 8},
                                "count at etl.py:" + std::to_string(20 + i));
        stage.operators = {scanOf("orders", 8, gigabyte)};
        stage.planSignature = samePlan ? 77 : stage.planSignature;
    }
    return made;
}

MadeRun withRddRead(int times, const std::vector<StageRdd>& lineage) {
    MadeRun made = withScans(times, gigabyte, false);
    for (Stage& stage : made.stages) {
        stage.operators.clear();
        stage.planSignature = 0;
        stage.rdds = lineage;
    }
    return made;
}

MadeRun withInference(std::int64_t bytes) {
    MadeRun made;
    made.run({.tasks = 8, .ms = 4 * secondMs, .inputBytes = bytes / 8}, "json at etl.py:5").purpose =
        StagePurpose::SchemaInference;
    made.run({.tasks = 8, .ms = 4 * secondMs}).operators = {scanOf("events", 8, bytes)};
    return made;
}

} // namespace

class StageCausesTest : public QObject {
    Q_OBJECT
private slots:
    void fewTasksAreGradedByTheirGain() {
        // One task of 80 s would take 10 s on eight cores.
        QCOMPARE(withNarrowStage(1).verdict("too-few-tasks").impactMs, 70 * secondMs);
        QCOMPARE(withNarrowStage(1, 280 * secondMs).result("too-few-tasks"), "fail");
        QCOMPARE(withNarrowStage(1, 281 * secondMs).result("too-few-tasks"), "warn");
        QCOMPARE(withNarrowStage(1, 699 * secondMs).result("too-few-tasks"), "warn");
        QCOMPARE(withNarrowStage(1, 701 * secondMs).result("too-few-tasks"), "pass");
        QCOMPARE(withNarrowStage(4).result("too-few-tasks"), "fail");
        QCOMPARE(withNarrowStage(5).result("too-few-tasks"), "pass");
        QCOMPARE(runOf({.ms = 1500, .inputRows = 1'000'000}).result("too-few-tasks"), "fail");
        QCOMPARE(runOf({.ms = 1400, .inputRows = 1'000'000}).result("too-few-tasks"), "pass");
    }

    void fewTasksNeedWorkToShareAndFreeCores() {
        QCOMPARE(runOf({.ms = 5 * secondMs, .inputRows = 200}).result("too-few-tasks"), "pass");
        QCOMPARE(runOf({.ms = hourMs}).result("too-few-tasks"), "pass");
        QCOMPARE(runOf({.ms = hourMs, .inputRows = 2000}).result("too-few-tasks"), "fail");
        MadeRun together(2);
        for (int i = 0; i < 2; ++i) {
            together.job.endMs = 0;
            together.run(oneLongTask);
        }
        QCOMPARE(together.result("too-few-tasks"), "pass");
        MadeRun limited = runOf({.ms = minuteMs, .inputRows = 1'000'000});
        limited.stages[0].operators = {{.kind = OperatorKind::Limit}};
        QCOMPARE(limited.result("too-few-tasks"), "pass");
        MadeRun lostEvents = withNarrowStage(1);
        lostEvents.stages[0].plannedTasks = 200;
        QCOMPARE(lostEvents.result("too-few-tasks"), "pass");
        lostEvents.job.detail.resources.peakCores.reset();
        QCOMPARE(lostEvents.result("too-few-tasks"), "unknown");
    }

    void fewTasksSayWhy_data() {
        QTest::addColumn<std::vector<StageOperator>>("operators");
        QTest::addColumn<bool>("shuffled");
        QTest::addColumn<QString>("words");
        using enum OperatorKind;
        using Operators = std::vector<StageOperator>;
        const StageOperator gather{.kind = Exchange, .distribution = Distribution::Single, .feedsStage = true};
        QTest::newRow("window") << Operators{{.kind = Window}, gather} << true << "no PARTITION BY";
        QTest::newRow("one partition") << Operators{gather} << true << "Drop the repartition(1)";
        QTest::newRow("coalesce") << Operators{{.kind = Coalesce}, scanOf("t", 9, gigabyte)} << false
                                  << "\n.repartition(1)";
        QTest::newRow("gzip") << Operators{scanOf("t", 1, gigabyte)} << false << "could not split";
        QTest::newRow("JDBC") << Operators{{.kind = Scan}} << false << "partitionColumn";
        QTest::newRow("merged partitions")
            << Operators{{.kind = ShuffleRead}} << true << "advisoryPartitionSizeInBytes";
    }

    void fewTasksSayWhy() {
        QFETCH(bool, shuffled);
        QFETCH(QString, words);
        QFETCH(std::vector<StageOperator>, operators);
        MadeRun made = runOf(shuffled ? oneLongTask : EvenWork{.ms = minuteMs, .inputRows = 5'000'000});
        made.stages[0].operators = operators;
        const Verdict verdict = made.verdict("too-few-tasks");
        QVERIFY2(wordsOf(verdict).contains(words), qPrintable(wordsOf(verdict)));
        QVERIFY(wordsOf(verdict).contains("etl.py:12"));
        QCOMPARE(verdict.evidence.stage, "0");
    }

    void splitsWithoutRowsDoNotCount() {
        MadeRun made;
        std::vector attempts(8, madeTask(0, 50));
        attempts[3] = madeTask(0, minuteMs);
        attempts[3].inputRows = 5'000'000;
        Stage& stage = made.addStage("0", attempts);
        stage.totals.inputRows = 5'000'000;
        stage.operators = {scanOf("t", 1, gigabyte)};
        QVERIFY(wordsOf(made.verdict("too-few-tasks")).contains("other tasks (7) read no rows"));
    }

    void hadoopHasTooFewOrTooManyTasks() {
        for (const Engine runtime : {Engine::MapReduce, Engine::Tez}) {
            QCOMPARE(runOf({.ms = hourMs, .shuffleBytes = 512 * megabyte}, 50, runtime).result("too-few-tasks"),
                     "fail");
            QCOMPARE(runOf({.ms = hourMs, .shuffleBytes = 511 * megabyte}, 50, runtime).result("too-few-tasks"),
                     "pass");
            QCOMPARE(runOf({.tasks = 400, .ms = 1500, .inputBytes = kilobyte}, 10, runtime).result("too-many-tasks"),
                     "fail");
            QCOMPARE(
                runOf({.tasks = 400, .ms = minuteMs, .inputBytes = kilobyte}, 10, runtime).result("too-many-tasks"),
                "pass");
            QCOMPARE(
                runOf({.tasks = 400, .ms = 1500, .inputBytes = 128 * megabyte}, 10, runtime).result("too-many-tasks"),
                "pass");
            QCOMPARE(runOf({}, 10, runtime).result("repeated-work"), "none");
        }
    }

    void manyTasksMustBeMostlyOverhead() {
        QCOMPARE(withTinyTasks(200, 50).result("too-many-tasks"), "fail");
        QCOMPARE(withTinyTasks(199, 50).result("too-many-tasks"), "pass");
        QCOMPARE(withTinyTasks(200, 49).result("too-many-tasks"), "pass");
        // Eight of the tasks stay, and four ran at once.
        const Verdict verdict = withTinyTasks(200, 80).verdict("too-many-tasks");
        QCOMPARE(verdict.impactMs, 192 * 80 / 4);
        QVERIFY(wordsOf(verdict).contains("spark.sql.shuffle.partitions"));
        QCOMPARE(runOf({.tasks = 400, .ms = 40}, 4).result("too-many-tasks"), "pass");
        QCOMPARE(runOf({.tasks = 400, .ms = 2000, .overheadMs = 1900}, 400).result("too-many-tasks"), "pass");
        MadeRun noMetrics = withTinyTasks(200, 80);
        noMetrics.job.totals.runMs.reset();
        QCOMPARE(noMetrics.result("too-many-tasks"), "unknown");
    }

    void equalSubplansAreRepeatedWork() {
        QCOMPARE(withScans(1, megabyte, true).result("repeated-work"), "pass");
        QCOMPARE(withScans(2, megabyte, true).result("repeated-work"), "fail");
        MadeRun made = withScans(3, megabyte, true);
        const Verdict verdict = made.verdict("repeated-work");
        QCOMPARE(verdict.impactMs, 18 * secondMs);
        QCOMPARE(verdict.evidence.otherStages, (std::vector<std::string>{"1", "2"}));
        QCOMPARE(verdict.evidence.tables, std::vector<std::string>{"orders"});
        QVERIFY(wordsOf(verdict).contains("etl.py:22"));
        made.job.detail.tables = {{.table = "orders", .written = true}};
        QCOMPARE(made.result("repeated-work"), "pass");
        MadeRun otherRows = withScans(2, megabyte, true);
        otherRows.stages[1].totals.inputRows = 5;
        QCOMPARE(otherRows.result("repeated-work"), "pass");
        QCOMPARE(withRddRead(2, {}).result("repeated-work"), "unknown");
    }

    void onlyInputsReadWholeAreRepeatedWork() {
        QCOMPARE(withScans(3, gigabyte, false).result("repeated-work"), "fail");
        QCOMPARE(withScans(2, gigabyte, false).result("repeated-work"), "pass");
        QCOMPARE(withScans(3, gigabyte / 2, false).result("repeated-work"), "pass");
    }

    void anUncachedRddIsRepeatedWork() {
        std::vector<StageRdd> lineage{{.id = 0, .operation = "textFile", .location = "/data/clicks"},
                                      {.id = 1, .operation = "map", .callSite = "map at Etl.scala:7"}};
        QVERIFY(wordsOf(withRddRead(2, lineage).verdict("repeated-work")).contains("made by map at Etl.scala:7"));
        QCOMPARE(withRddRead(2, {lineage[0]}).result("repeated-work"), "pass");
        QCOMPARE(withRddRead(3, {lineage[0]}).result("repeated-work"), "fail");
        lineage[1].cached = true;
        QCOMPARE(withRddRead(3, lineage).result("repeated-work"), "pass");
    }

    void inferenceOverMuchDataCounts() {
        const Verdict verdict = withInference(10 * megabyte).verdict("schema-inference");
        QCOMPARE(verdict.result, Result::Fail);
        QCOMPARE(verdict.impactMs, 4 * secondMs);
        QCOMPARE(verdict.evidence.tables, std::vector<std::string>{"events"});
        QVERIFY(wordsOf(verdict).contains("schema(schema).json(path)"));
        QCOMPARE(withInference(9 * megabyte).result("schema-inference"), "pass");
        QCOMPARE(withInference(gigabyte).busyUntil(minuteMs).result("schema-inference"), "pass");
    }

    void anOlderReadersJobAsksToBeImportedAgain() {
        MadeRun made = withNarrowStage(1);
        made.job.detail.fromOlderReader = true;
        for (const char* check :
             {"too-few-tasks", "too-many-tasks", "repeated-work", "schema-inference", "many-small-jobs", "large-result",
              "driver-bound", "oversized-memory", "stream-falling-behind", "stream-state-growth"}) {
            QCOMPARE(made.result(check), "unknown");
            QVERIFY(wordsOf(made.verdict(check)).contains("Import the bundle again"));
        }
    }
};

PLUMBLINE_TEST(StageCausesTest)

} // namespace plumbline::test

#include "StageCausesTest.moc"
