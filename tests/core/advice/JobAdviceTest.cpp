#include "core/advice/Conflicts.h"
#include "core/advice/FailureAdvice.h"
#include "core/advice/SparkAdviser.h"
#include "core/report/Wording.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class JobAdviceTest : public QObject {
    Q_OBJECT
private slots:
    void fixes_data();
    void fixes();
    void memoryOnlyGrowsWhenItShould();
    void oneSettingGetsOneValue();
    void failures_data();
    void failures();
};

namespace {

using advice::Remedy;

/// A job with one stage, whose adviser is asked for remedies.
struct Advised {
    Job job;
    Stage stage{.id = "1", .totals = {.shuffleReadBytes = 8 * gigabyte, .tasks = 200}, .parents = {"0"}, .isSql = true};

    [[nodiscard]] Advised with(const std::string& name, const std::string& value) const {
        return changed([&](Advised& run) { run.job.detail.settings.push_back({name, value}); });
    }
    [[nodiscard]] Advised changed(const std::function<void(Advised&)>& change) const {
        Advised run = *this;
        change(run);
        return run;
    }
    [[nodiscard]] Advised running(const StageOperator& node) const {
        return changed([&node](Advised& run) { run.stage.operators.push_back(node); });
    }
    [[nodiscard]] std::unique_ptr<advice::JobAdviser> adviser() const { return advice::adviserFor(job, {&stage, 1}); }
    [[nodiscard]] advice::SparkAdviser spark() const { return {job, {&stage, 1}}; }

    [[nodiscard]] Remedy moreHeap() const { return adviser()->moreHeap(&stage, 2); }
    [[nodiscard]] Remedy moreOverhead() const { return adviser()->moreOverhead(&stage); }
    [[nodiscard]] Remedy endSpill() const { return adviser()->endSpill(stage); }
    [[nodiscard]] Remedy heavyKey(double megabytes) const {
        return adviser()->splitHeavyKeys(stage, {megabytes * megabyte, megabyte});
    }
};

Advised sparkRun(const char* version = "3.5.1", ClusterManager manager = ClusterManager::Yarn) {
    Advised run;
    run.job.detail.engineVersion = version;
    run.job.detail.clusterManager = manager;
    return run;
}

Advised onDatabricks() {
    return sparkRun().changed([](Advised& run) { run.job.detail.service = Service::Databricks; });
}

Advised hadoopRun(Engine engine, Engine runtime) {
    Advised run{.job = {.engine = engine, .runtime = runtime}};
    run.stage = {.id = "map", .totals = {.inputBytes = 8 * gigabyte, .tasks = 16}};
    return run;
}

/// An empty `fix` means that the adviser must decline.
void fixRow(const char* name, const Remedy& remedy, const char* fix) {
    Verdict verdict;
    remedy.applyTo(verdict);
    QTest::newRow(name) << Wording::forPrograms()(verdict.fix) << QString(fix) << verdict.advice.empty();
}

void addSparkMemoryRows() {
    const Advised run = sparkRun().with("spark.executor.memory", "10g");
    fixRow("heap", run.moreHeap(), "--conf spark.executor.memory=20g");
    fixRow("heap by default", sparkRun().moreHeap(), "--conf spark.executor.memory=2g");
    fixRow("heap in local mode", sparkRun("3.5.1", ClusterManager::Local).moreHeap(), "--conf spark.driver.memory=2g");
    fixRow("heap on Databricks", onDatabricks().moreHeap(), "");
    fixRow("a huge heap", sparkRun().with("spark.executor.memory", "48g").with("spark.executor.cores", "8").moreHeap(),
           "--conf spark.executor.cores=4");
    fixRow("a resource profile",
           run.changed([](Advised& one) { one.job.detail.executors = {{.resourceProfile = 1}}; }).moreHeap(), "");
    fixRow("overhead", run.moreOverhead(), "--conf spark.executor.memoryOverhead=2g");
    fixRow("overhead by its old name", run.with("spark.yarn.executor.memoryOverhead", "4096").moreOverhead(),
           "--conf spark.executor.memoryOverhead=8g");
    fixRow("overhead by a factor", run.with("spark.kubernetes.memoryOverheadFactor", "0.4").moreOverhead(),
           "--conf spark.executor.memoryOverhead=8g");
    fixRow("overhead in Spark 2.2", sparkRun("2.2.0").moreOverhead(), "--conf spark.yarn.executor.memoryOverhead=1024");
    fixRow("no container", sparkRun("3.5.1", ClusterManager::Standalone).moreOverhead(), "");
    fixRow("less heap keeps the overhead", run.adviser()->lessMemory(nullptr, 2 * gigabyte),
           "--conf spark.executor.memory=3g\n--conf spark.executor.memoryOverhead=1g");
    fixRow("never under Spark's least", sparkRun().adviser()->lessMemory(nullptr, 100 * megabyte),
           "--conf spark.executor.memory=480m");
    fixRow("at the least already", sparkRun().with("spark.executor.memory", "512m").adviser()->lessMemory(nullptr, 1),
           "");
}

void addSparkPartitionRows() {
    // Each of 4 tasks has 569 MB, and 200 tasks spilled 1,000 MB each.
    const Advised spilled =
        sparkRun("3.1.3")
            .with("spark.executor.memory", "4g")
            .with("spark.executor.cores", "4")
            .changed([](Advised& run) { run.stage.totals.memorySpilledBytes = 200'000 * megabyte; });
    fixRow("spill", spilled.endSpill(), "--conf spark.sql.shuffle.partitions=768");
    fixRow("spill with adaptive execution", spilled.with("spark.sql.adaptive.enabled", "true").endSpill(),
           "--conf spark.sql.shuffle.partitions=768\n--conf spark.sql.adaptive.advisoryPartitionSizeInBytes=8m");
    fixRow("set in the program",
           spilled.changed([](Advised& run) { run.stage.settings = {{"spark.sql.shuffle.partitions", "200"}}; })
               .endSpill(),
           R"(spark.conf.set("spark.sql.shuffle.partitions", "768"))");
    fixRow("repartition(n)", spilled.with("spark.sql.shuffle.partitions", "50").endSpill(), "");
    fixRow("spill in an RDD stage", spilled.changed([](Advised& run) { run.stage.isSql = false; }).endSpill(), "");
    fixRow("spill in one partition",
           spilled.running({.kind = OperatorKind::Exchange, .distribution = Distribution::Single, .feedsStage = true})
               .endSpill(),
           "");
    fixRow("spill in a stream with state",
           spilled.changed([](Advised& run) { run.stage.streamHasState = true; }).endSpill(),
           "--conf spark.executor.memory=14g");

    const auto fewer = [](const Advised& run) { return run.adviser()->fewerTasks(run.stage, 8); };
    fixRow("fewer partitions",
           fewer(sparkRun("3.1.3").changed([](Advised& run) { run.stage.totals.shuffleReadBytes = 1; })),
           "--conf spark.sql.shuffle.partitions=8");
    fixRow("the data needs them", fewer(sparkRun("3.1.3")), "--conf spark.sql.adaptive.enabled=true");
    fixRow("and Spark 2 cannot merge them", fewer(sparkRun("2.4.8")), "");

    const StageOperator join{.kind = OperatorKind::Join, .shuffledJoin = true};
    fixRow("skewed join", sparkRun("3.1.3").running(join).heavyKey(4096), "--conf spark.sql.adaptive.enabled=true");
    fixRow("under the threshold", sparkRun().running(join).heavyKey(133),
           "--conf spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes=32m\n"
           "--conf spark.sql.adaptive.advisoryPartitionSizeInBytes=32m");
    fixRow("it had its chance", sparkRun().running(join).heavyKey(4096), "");
    fixRow("Spark 2", sparkRun("2.4.8").running(join).heavyKey(4096), "");
    fixRow(
        "a full outer join",
        sparkRun("3.1.3").running({.kind = OperatorKind::Join, .shuffledJoin = true, .fullOuter = true}).heavyKey(4096),
        "");
    fixRow("a skewed aggregate", sparkRun("3.1.3").running({.kind = OperatorKind::Aggregation}).heavyKey(4096), "");

    const Advised scan = sparkRun().running({.kind = OperatorKind::Scan, .files = 40}).changed([](Advised& run) {
        run.stage.totals = {.inputBytes = gigabyte, .tasks = 40};
        run.stage.parents.clear();
    });
    fixRow("uneven splits", scan.adviser()->evenInput(scan.stage, {128.0 * megabyte, 20.0 * megabyte}),
           "--conf spark.sql.files.maxPartitionBytes=16m");
    fixRow("a file that cannot be split", scan.adviser()->evenInput(scan.stage, {900.0 * megabyte, 20.0 * megabyte}),
           "");
}

void addSparkExecutorRows() {
    const auto speculation = [](const Advised& run) { return run.adviser()->rerunSlowTasks(run.stage); };
    fixRow("speculation", speculation(sparkRun()), "--conf spark.speculation=true");
    fixRow("a JDBC write", speculation(sparkRun().changed([](Advised& run) { run.stage.writesOutside = true; })), "");
    fixRow("an RDD's function", speculation(sparkRun().changed([](Advised& run) { run.stage.isSql = false; })), "");
    fixRow("exclusion", sparkRun().adviser()->avoidFailingHosts(), "--conf spark.excludeOnFailure.enabled=true");
    fixRow("by its old name", sparkRun("2.4.8").adviser()->avoidFailingHosts(), "--conf spark.blacklist.enabled=true");

    const auto holding = [](const Advised& run, std::int64_t busyCores) {
        return run.with("spark.executor.cores", "4")
            .changed([](Advised& one) { one.job.detail.resources.peakCores = 40; })
            .spark()
            .holdFewerCores(busyCores);
    };
    fixRow("never full", holding(sparkRun(), 7), "--conf spark.executor.instances=2");
    fixRow("standalone", holding(sparkRun("3.5.1", ClusterManager::Standalone), 7), "--conf spark.cores.max=8");
    fixRow("full at times", holding(sparkRun(), 40),
           "--conf spark.dynamicAllocation.enabled=true\n--conf spark.dynamicAllocation.maxExecutors=10");
    fixRow("Spark 2 has no shuffle tracking", holding(sparkRun("2.4.8"), 40), "");
    fixRow("idle on Databricks", holding(onDatabricks(), 40), "");
}

void addHadoopRows() {
    const Advised mapReduce = hadoopRun(Engine::MapReduce, Engine::MapReduce);
    fixRow("container", mapReduce.with("mapreduce.map.memory.mb", "2560").moreHeap(),
           "-Dmapreduce.map.memory.mb=5120\n-Dmapreduce.map.java.opts=-Xmx4096m");
    fixRow("container from -Xmx",
           mapReduce.with("mapreduce.map.memory.mb", "-1")
               .with("mapreduce.map.java.opts", "-XX:+UseG1GC -Xmx6144m")
               .moreHeap(),
           "-Dmapreduce.map.memory.mb=15360\n-Dmapreduce.map.java.opts='-Xmx12288m -XX:+UseG1GC'");
    fixRow("no configuration", mapReduce.moreHeap(), "");
    const Advised small = mapReduce.with("mapreduce.map.memory.mb", "1024").with("mapreduce.map.java.opts", "-Xmx820m");
    fixRow("sort buffer", small.endSpill(), "-Dmapreduce.task.io.sort.mb=200");
    fixRow("it must fit the heap", small.with("mapreduce.task.io.sort.mb", "512").endSpill(),
           "-Dmapreduce.task.io.sort.mb=1024\n-Dmapreduce.map.memory.mb=2560\n-Dmapreduce.map.java.opts=-Xmx2048m");

    const Advised hive = hadoopRun(Engine::Hive, Engine::Tez);
    fixRow("Tez container", hive.with("hive.tez.container.size", "3072").moreHeap(),
           "SET hive.tez.container.size=6144;");
    fixRow("inherited size",
           hive.with("hive.tez.container.size", "-1").with("mapreduce.map.memory.mb", "12288").moreHeap(),
           "SET hive.tez.container.size=24576;");
    fixRow("fixed heap",
           hive.with("hive.tez.container.size", "4096").with("hive.tez.java.opts", "-Xmx3276m").moreHeap(),
           "SET hive.tez.container.size=8192;\nSET hive.tez.java.opts=-Xmx6554m;");
    const Advised grouped = hive.with("tez.grouping.min-size", "268435456");
    fixRow("under the least group", grouped.adviser()->evenInput(grouped.stage, {900.0 * megabyte, 100.0 * megabyte}),
           "SET tez.grouping.max-size=134217728;\nSET tez.grouping.min-size=134217728;");
    fixRow("Hive's heavy key", hive.heavyKey(4096), "");
}

} // namespace

void JobAdviceTest::fixes_data() {
    QTest::addColumn<QString>("fix");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<bool>("silent");
    addSparkMemoryRows();
    addSparkPartitionRows();
    addSparkExecutorRows();
    addHadoopRows();
}

void JobAdviceTest::fixes() {
    QFETCH(QString, fix);
    QFETCH(QString, expected);
    QFETCH(bool, silent);
    QCOMPARE(fix, expected);
    QVERIFY(!silent);
}

void JobAdviceTest::memoryOnlyGrowsWhenItShould() {
    QRandomGenerator random(7);
    const auto proposedBytes = [](const Remedy& remedy, std::string_view name) {
        Verdict verdict;
        remedy.applyTo(verdict);
        return advice::RunSettings(verdict.settings, {}).bytes(name, megabyte);
    };
    for (int round = 0; round < 300; ++round) {
        const std::int64_t heapMb = random.bounded(450, 30'000);
        const std::int64_t peakMb = random.bounded(1, static_cast<int>(heapMb));
        const Advised run = sparkRun().with("spark.executor.memory", std::to_string(heapMb) + 'm');
        QVERIFY(proposedBytes(run.moreHeap(), "spark.executor.memory") >= 2 * heapMb * megabyte);
        QVERIFY(proposedBytes(run.moreOverhead(), "spark.executor.memoryOverhead") > heapMb * megabyte / 10);
        if (const Figure less =
                proposedBytes(run.adviser()->lessMemory(nullptr, peakMb * megabyte), "spark.executor.memory"))
            QVERIFY(*less < heapMb * megabyte && *less >= 450 * megabyte && *less * 10 >= peakMb * megabyte * 13);
    }
}

void JobAdviceTest::oneSettingGetsOneValue() {
    const auto proposing = [](const char* value) {
        Verdict verdict;
        Remedy().set({"size", value}, "2", advice::SettingSyntax::SetStatement).applyTo(verdict);
        return verdict;
    };
    std::array verdicts{proposing("4"), proposing("4"), proposing("1")};
    advice::ProposedSettings proposed;
    for (Verdict& verdict : verdicts)
        proposed.reconcile(verdict, Message::verbatim("First"));
    QCOMPARE(Wording::forPrograms()(verdicts[1].fix), "SET size=4;");
    QVERIFY(verdicts[2].fix.empty());
    QVERIFY(Wording::forPrograms()(verdicts[2].advice).contains("First"));
    QVERIFY(proposing("2").fix.empty());
}

void JobAdviceTest::failures_data() {
    QTest::addColumn<QByteArray>("error");
    QTest::addColumn<QString>("words");
    const auto row = [](const char* name, const QByteArray& error, const QString& words) {
        QTest::newRow(name) << error << words;
    };
    row("division", "[DIVIDE_BY_ZERO] Division by zero.", "NULLIF");
    row("disk", "org.apache.spark.SparkException: x\nCaused by: java.io.IOException: No space left on device",
        "local disk");
    row("outage", "Failed due to unreachable impalad(s): h1:27000", "was down");
    row("a full daemon",
        "ExecQueryFInstances rpc query_id=1:2 failed: Failed to get minimum memory reservation of 1 MB",
        "admission control");
    row("module",
        "Traceback (most recent call last):\n  File \"a.py\", line 1\nModuleNotFoundError: No module named 'x'",
        "--py-files");
    row("own code", "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 'x'",
        "own Python code");
    row("a sign in the stack only", "java.lang.IllegalStateException: odd\n\tat FetchFailedHandler.run",
        "Fix what the error names");
}

void JobAdviceTest::failures() {
    QFETCH(QByteArray, error);
    QFETCH(QString, words);
    const QString said = Wording::forPrograms()(advice::adviceOnError(error.constData(), std::nullopt, Engine::Spark));
    QVERIFY2(said.contains(words), qPrintable(said));
}

PLUMBLINE_TEST(JobAdviceTest)

} // namespace plumbline::test

#include "JobAdviceTest.moc"
