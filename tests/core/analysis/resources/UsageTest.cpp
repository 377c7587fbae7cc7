#include "core/analysis/resources/Breakdown.h"
#include "core/analysis/resources/UsageTally.h"
#include "core/report/Composition.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

#include <cmath>

namespace plumbline::test {

class UsageTest : public QObject {
    Q_OBJECT
private slots:
    void idleCoresHaveACause();
    void stragglersStartPastTheLimit_data();
    void stragglersStartPastTheLimit();
    void failedAndRepeatedWorkIsWaste();
    void aFailedRunKeepsWhatItWrote();
    void whatTheLogLacksIsNotKnown();
    void oversizedMemoryComesFromItsCheck();
    void containersAreJudgedByTheirCpu();
    void impalaHoldsMemoryWhileAdmitted();
    void teamsGoByTheFirstRuleThatFits();
    void moneyNeedsAPrice();
    void everythingAddsUp_data();
    void everythingAddsUp();
};

namespace {

using enum CapacityUse;

/// Gives a Spark job one executor for all its life, with 1 GB for each core.
MadeJob onExecutor(MadeJob made, std::int64_t cores) {
    Job& job = made.job;
    job.detail.executors = {{.id = "h1", .cores = cores, .addedMs = job.startMs, .heapBytes = cores * gigabyte}};
    job.detail.resources.coreMsHeld = cores * *job.durationMs();
    job.detail.resources.memoryMbMsHeld = 1024 * cores * *job.durationMs();
    return made;
}

JobUsage tallied(const MadeJob& made, const std::vector<Verdict>& verdicts = {}) {
    UsageTally tally(made.job, made.stages);
    for (int pass = 0; pass < 2; ++pass)
        for (std::size_t i = 0; i < made.tasks.size(); ++i)
            tally.add(i, made.tasks[i]);
    return tally.finish(verdicts);
}

HeldTime coresOf(const MadeJob& made, const std::vector<Verdict>& verdicts = {}) {
    return tallied(made, verdicts).whole.coreMs.value();
}

/// Admitted for 10 s, with 1 GB on each of 4 hosts.
Query admittedQuery(const std::string& id, Figure peakBytes) {
    Query query = madeQuery(id, "SELECT a FROM t", dayMs, 20'000);
    query.queuedMs = 3000;
    query.peakMemoryBytes = peakBytes;
    query.admission = {.submittedMs = 1000, .releasedMs = 14'000, .memoryBytes = 4 * gigabyte, .hosts = 4};
    return query;
}

class RandomRuns {
public:
    explicit RandomRuns(quint32 seed) : m_random(seed) {}

    MadeJob job(int number) {
        MadeJob made(oneIn(4) ? Engine::MapReduce : Engine::Spark);
        Job& job = made.job;
        job.id = "job-" + std::to_string(number);
        job.name = job.seriesKey = name("load", 3);
        job.user = name("user", 3);
        job.queue = name("queue", 3);
        job.environment = name("site", 2);
        job.startMs = job.endMs = below(100) * hourMs;
        for (std::int64_t left = below(oneIn(10) ? 60 : 5); left > 0; --left)
            made.addStage(std::to_string(left), attempts(*job.startMs + below(60'000)));
        accumulate(job.endMs, below(20'000));
        made = onExecutor(std::move(made), 1 + below(16));
        made.job.status = oneIn(4) ? static_cast<JobStatus>(below(4)) : JobStatus::Succeeded;
        made.job.detail.lacksTaskEvents = oneIn(10);
        Resources& resources = made.job.detail.resources;
        for (Figure* figure :
             {&resources.coreMsHeld, &resources.coreMsUsed, &resources.memoryMbMsHeld, &made.job.endMs})
            if (oneIn(10))
                figure->reset();
        return made;
    }

    QueryRecord query(int number) {
        Query query = admittedQuery("query-" + std::to_string(number), below(1200) * megabyte);
        query.sql = "SELECT a FROM t" + std::to_string(below(3));
        query.user = name("user", 3);
        query.pool = name("queue", 3);
        query.environment = name("site", 2);
        query.status = oneIn(4) ? static_cast<QueryStatus>(below(9)) : QueryStatus::Succeeded;
        query.durationMs = below(30'000);
        Plan plan;
        for (std::int64_t id = below(4); id > 0; --id)
            plan.operators.push_back({.id = id, .title = "SORT", .peakMemoryBytes = static_cast<double>(below(1000))});
        return {.form = QueryForm::Log, .query = query, .plan = plan};
    }

private:
    std::int64_t below(int limit) { return m_random.bounded(limit); }
    bool oneIn(int count) { return below(count) == 0; }
    std::string name(const std::string& stem, int count) { return oneIn(6) ? "" : stem + std::to_string(below(count)); }

    std::vector<Task> attempts(std::int64_t startMs) {
        std::vector<Task> tasks;
        for (std::int64_t left = 1 + below(8); left > 0; --left) {
            Task& task = tasks.emplace_back(madeTask(startMs + below(3000), below(oneIn(5) ? 30'000 : 3000)));
            task.outcome = oneIn(5) ? static_cast<TaskOutcome>(below(4)) : TaskOutcome::Succeeded;
            if (task.outcome == TaskOutcome::Unfinished)
                task.endMs.reset();
        }
        return tasks;
    }

    QRandomGenerator m_random;
};

void compareSums(const UsageSum& parts, const UsageSum& whole) {
    for (const UsageMeasure measure : valuesOf<UsageMeasure>())
        for (const CapacityUse use : valuesOf<CapacityUse>())
            QVERIFY2(std::abs(parts[measure].parts[use] - whole[measure].parts[use]) <=
                         1e-9 * whole[measure].parts.held(),
                     (std::string(nameOf(measure)) + ' ' + std::string(nameOf(use))).c_str());
}

QString outlineOf(const UsageNode& node) {
    QString outline = QString("%1 %2 %3 (")
                          .arg(toQString(node.step.key))
                          .arg(node.sum.runs)
                          .arg(node.sum[UsageMeasure::Cores].parts.held());
    for (const UsageNode& child : node.children)
        outline += outlineOf(child);
    return outline + u')';
}

/// Opens every node, down to stages and operators. Returns how many of those it met.
int walkDown(Database& database, const std::vector<UsageStep>& path, const UsageSum& expected) {
    const UsageBreakdown usage = breakDownUsage(database, {.path = path, .mostChildren = 30});
    compareSums(usage.root.sum, expected);
    UsageSum children;
    int parts = 0;
    for (const UsageNode& child : usage.root.children) {
        children += child.sum;
        UsageSum grandchildren;
        for (const UsageNode& grandchild : child.children)
            grandchildren += grandchild.sum;
        if (!child.children.empty())
            compareSums(grandchildren, child.sum);
        std::vector<UsageStep> deeper = path;
        deeper.push_back(child.step);
        parts += child.opens() ? walkDown(database, deeper, child.sum) : 1;
    }
    compareSums(children, expected);
    UsageSum overTime;
    for (const UsageSum& slice : usage.trend)
        overTime += slice;
    compareSums(overTime, expected);
    return parts;
}

} // namespace

/// On 4 cores: 2 s of the driver, then three tasks of 1 s beside one of 5 s, then 1 s of the driver.
void UsageTest::idleCoresHaveACause() {
    MadeJob made;
    made.addStage("0", {madeTask(2000, 1000), madeTask(2000, 1000), madeTask(2000, 1000), madeTask(2000, 5000)});
    made.job.endMs = 8000;
    const JobUsage usage = tallied(onExecutor(made, 4));
    const HeldTime cores = usage.whole.coreMs.value();
    QCOMPARE(cores[Used], 8000);
    QCOMPARE(cores[DriverAlone], 4 * 3000);
    QCOMPARE(cores[Stragglers], 3 * 3500);
    QCOMPARE(cores[IdleExecutors], 3 * 500);
    QCOMPARE(cores.wasted(), 24'000);
    QCOMPARE(usage.whole.memoryMbMs.value()[Stragglers], 1024 * 3 * 3500);
    QCOMPARE(usage.stages.size(), 2U);
    QCOMPARE(usage.stages.front().usage.coreMs->held(), 4 * 5000);
    QCOMPARE(usage.stages.back().usage.coreMs->held(), cores[DriverAlone]);
}

void UsageTest::stragglersStartPastTheLimit_data() {
    QTest::addColumn<int>("longestMs");
    QTest::addColumn<int>("wastedMs");
    QTest::newRow("one and a half times the median") << 1500 << 0;
    QTest::newRow("past it") << 1510 << 20;
}

void UsageTest::stragglersStartPastTheLimit() {
    QFETCH(int, longestMs);
    QFETCH(int, wastedMs);
    MadeJob made;
    made.addStage("0", {madeTask(0, 1000), madeTask(0, 1000), madeTask(0, longestMs)});
    QCOMPARE(coresOf(onExecutor(made, 3))[Stragglers], wastedMs);
}

void UsageTest::failedAndRepeatedWorkIsWaste() {
    MadeJob made;
    Task failed = madeTask(0, 400);
    failed.outcome = TaskOutcome::Failed;
    made.addStage("0", {failed, madeTask(400, 1000)});
    made.addStage("0", {madeTask(1400, 600)}).attempt = 1;
    made.addStage("1", {madeTask(2000, 1000)});
    made = onExecutor(made, 1);
    QCOMPARE(coresOf(made)[FailedWork], 1000);
    Verdict repeated{.check = "repeated-work",
                     .result = Result::Pass,
                     .impactMs = 900,
                     .evidence = {.stage = "0", .otherStages = {"0", "1"}}};
    QCOMPARE(coresOf(made, {repeated})[FailedWork], 1000);
    repeated.result = Result::Warn;
    QCOMPARE(coresOf(made, {repeated})[FailedWork], 1900);
}

void UsageTest::aFailedRunKeepsWhatItWrote() {
    MadeJob made;
    made.addStage("0", {madeTask(0, 1000)});
    made.addStage("1", {madeTask(1000, 500)});
    made.job.status = JobStatus::Failed;
    QCOMPARE(coresOf(onExecutor(made, 1))[FailedWork], 1500);
    made.stages.front().totals.outputBytes = megabyte;
    QCOMPARE(coresOf(onExecutor(made, 1))[FailedWork], 500);
}

void UsageTest::whatTheLogLacksIsNotKnown() {
    MadeJob made;
    made.addStage("0", {madeTask(0, 1000)});
    QVERIFY(!tallied(made).whole.coreMs && !tallied(made).whole.memoryMbMs);
    made = onExecutor(made, 4);
    made.job.detail.lacksTaskEvents = true;
    QCOMPARE(coresOf(made)[Unknown], 3000);
    QCOMPARE(coresOf(made).wasted(), std::nullopt);
}

void UsageTest::oversizedMemoryComesFromItsCheck() {
    MadeJob made;
    made.addStage("0", {madeTask(0, 1000)});
    made = onExecutor(made, 2);
    QVERIFY(tallied(made).whole.memorySizeUnknown);
    const RunUsage usage =
        tallied(made, {{.check = "oversized-memory", .result = Result::Warn, .wasteMemoryMbMs = 1'048'000}}).whole;
    QVERIFY(!usage.memorySizeUnknown);
    QCOMPARE(usage.memoryMbMs.value()[OversizedMemory], 1'048'000);
    QCOMPARE(usage.memoryMbMs.value()[Used], 500'000);
    QCOMPARE(usage.memoryMbMs.value()[IdleExecutors], 500'000);
}

void UsageTest::containersAreJudgedByTheirCpu() {
    MadeJob made(Engine::MapReduce);
    made.addStage("map", {madeTask(0, 1000)});
    made.job.detail.resources = {.coreMsHeld = 1000, .coreMsUsed = 300};
    QCOMPARE(coresOf(made)[OffCpu], 700);
    made.job.detail.resources.coreMsUsed = 1400;
    QCOMPARE(coresOf(made)[Used], 1000);
    made.job.detail.resources.coreMsUsed.reset();
    QCOMPARE(coresOf(made).used(), std::nullopt);
}

void UsageTest::impalaHoldsMemoryWhileAdmitted() {
    const auto memoryOf = [](const Query& query) { return QueryUsageColumns::of(query, {}).usage().memoryMbMs; };
    Query query = admittedQuery("q", 100 * megabyte);
    QCOMPARE(memoryOf(query)->held(), 4096 * 10'000);
    QCOMPARE(memoryOf(query).value()[OversizedMemory], (4096 - 520) * 10'000);
    query.peakMemoryBytes = 900 * megabyte;
    QCOMPARE(memoryOf(query)->wasted(), 0);
    query.peakMemoryBytes.reset();
    QCOMPARE(memoryOf(query)->wasted(), std::nullopt);
    query.status = QueryStatus::ExceededMemoryLimit;
    QCOMPARE(memoryOf(query).value()[FailedWork], 4096 * 10'000);
    query.status = QueryStatus::RejectedFromPool;
    QVERIFY(!memoryOf(query));

    TestCase testCase;
    const ImpalaRun run{.hosts = {{.host = "a", .userMs = 700, .systemMs = 50}, {.host = "b", .userMs = 250}}};
    addQueries(testCase,
               {{.form = QueryForm::Log, .query = admittedQuery("q", megabyte), .plan = Plan{.impala = run}}});
    const QJsonObject resources = testCase.report()["queries"].toArray().first().toObject()["resources"].toObject();
    QCOMPARE(resources["cpu_ms"].toInt(), 1000);
    QVERIFY(resources["core_ms"].isNull());
}

void UsageTest::teamsGoByTheFirstRuleThatFits() {
    const Teams teams{{{.team = "blank"},
                       {.team = "night", .users = {"etl_*", "cron"}, .names = {"*load*daily"}},
                       {.team = "data", .queues = {"ROOT.etl"}}}};
    QCOMPARE(teams.teamOf("ETL_1", "root.etl", "a load, daily"), "night");
    QCOMPARE(teams.teamOf("cron", "", "loaddaily"), "night");
    QCOMPARE(teams.teamOf("cron", "root.etl", "daily load"), "data");
    QCOMPARE(teams.teamOf("cron2", "root.etl.x", "loaddaily"), "");
    TestCase testCase;
    changeCase(testCase, [&](Database& database) { saveTeams(database, teams); });
    QVERIFY(loadTeams(testCase.database()) == teams);
}

void UsageTest::moneyNeedsAPrice() {
    TestCase testCase;
    std::vector<MadeJob> jobs{onExecutor(madeRun("a", 1, hourMs), 4), onExecutor(madeRun("b", 1, hourMs), 2),
                              madeRun("c", 1, hourMs)};
    jobs.front().job.environment = "cloud";
    addJobs(testCase, jobs);
    const auto cost = [&] { return testCase.report()["resources"].toObject().value("cost"); };
    const auto inView = [&] {
        return testCase.database().value<Figure>("SELECT round(sum(cost)) FROM job_runs").value();
    };
    QVERIFY(cost().isNull());
    QCOMPARE(inView(), std::nullopt);

    Prices prices{.currency = "$", .byEnvironment = {{"cloud", {.coreHour = 2, .gbHour = 0.5}}}};
    changeCase(testCase, [&](Database& database) { savePrices(database, prices); });
    QCOMPARE(cost()["held"].toDouble(), 10.0);
    QCOMPARE(cost()["wasted"].toDouble(), 7.5);
    QCOMPARE(cost()["runs"].toInt(), 1);
    prices.byEnvironment[""] = {.coreHour = 1};
    changeCase(testCase, [&](Database& database) { savePrices(database, prices); });
    QCOMPARE(cost()["held"].toDouble(), 12.0);
    QCOMPARE(inView(), 12);

    Database& database = testCase.database();
    const Transaction view(database);
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    writeAsText(composeReport({database, wholeCaseScope(database), Wording::forPrograms()}, Medium::Text), text);
    QVERIFY(text.data().contains("$12.00"));
    QVERIFY(text.data().simplified().contains("Known for 2 of 3 runs (67%)"));
    QVERIFY(text.data().simplified().contains("It held 4 core-h: 25% used and 75% wasted."));
}

void UsageTest::everythingAddsUp_data() {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= 6; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

void UsageTest::everythingAddsUp() {
    QFETCH(int, seed);
    RandomRuns random(static_cast<quint32>(seed));
    std::vector<MadeJob> jobs;
    std::vector<QueryRecord> queries;
    Figure allCoreMs;
    for (int number = 0; number < 40; ++number) {
        const MadeJob& made = jobs.emplace_back(random.job(number));
        queries.push_back(random.query(number));
        const RunUsage usage = tallied(made).whole;
        const Resources& resources = made.job.detail.resources;
        accumulate(allCoreMs, resources.coreMsHeld);
        for (const auto& [time, held] :
             {std::pair(usage.coreMs, resources.coreMsHeld), {usage.memoryMbMs, resources.memoryMbMsHeld}}) {
            QCOMPARE(time.has_value(), held.has_value());
            if (!time)
                continue;
            QCOMPARE(time->used().value_or(0) + time->wasted().value_or(0) + (*time)[Unknown], *held);
            QVERIFY(std::ranges::min(time->parts) >= 0);
        }
    }
    TestCase testCase;
    addJobs(testCase, jobs);
    addQueries(testCase, queries);
    changeCase(testCase, [](Database& database) {
        savePrices(database, {.byEnvironment = {{"site0", {0.05, 0.007}}, {"site1", {.gbHour = 0.02}}}});
        saveTeams(database, {{{.team = "a", .users = {"user0"}}, {.team = "b", .names = {"*1"}}}});
    });
    Database& database = testCase.database();
    const Transaction view(database);
    const UsageSum whole = breakDownUsage(database, {}).root.sum;
    QCOMPARE(whole.runs, 80);
    QCOMPARE(whole[UsageMeasure::Cores].held(), static_cast<double>(*allCoreMs));
    QVERIFY(walkDown(database, {}, whole) > 80);

    const UsageNode folded = breakDownUsage(database, {.level = UsageLevel::Series, .mostChildren = 2}).root;
    QCOMPARE(folded.children.size(), 3U);
    UsageSum children;
    for (const UsageNode& child : folded.children)
        children += child.sum;
    compareSums(children, whole);

    // What is drawn under a node is what opening it shows.
    for (const UsageLevel level : {UsageLevel::Team, UsageLevel::Pool}) {
        const UsageNode largest = breakDownUsage(database, {.level = level, .mostChildren = 1}).root.children.front();
        UsageNode opened = breakDownUsage(database, {.path = {largest.step}, .depth = 2, .mostChildren = 12}).root;
        opened.step = largest.step;
        QVERIFY(!largest.children.front().children.empty());
        QCOMPARE(outlineOf(largest), outlineOf(opened));
    }
}

PLUMBLINE_TEST(UsageTest)

} // namespace plumbline::test

#include "UsageTest.moc"
