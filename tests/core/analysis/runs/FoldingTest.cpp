#include "core/analysis/findings/Folding.h"
#include "core/base/Strings.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class FoldingTest : public QObject {
    Q_OBJECT
private slots:
    void causes_data();
    void causes();
    void everyFlagIsACauseOrASymptom();
};

namespace {

Flag flagIn(const char* check, Figure impactMs, std::vector<std::string> stages = {}) {
    return {.check = check, .impactMs = impactMs, .stages = std::move(stages)};
}

Flag fatal(Flag flag) {
    flag.causedFailure = true;
    return flag;
}

/// It takes 100 ms on 10 cores.
TroubledRun jobWith(std::vector<Flag> flags, std::vector<Flag> ofItsQuery = {}) {
    TroubledRun job{
        .id = EntityId{1}, .durationMs = 100, .coreMsHeld = 1000, .status = "succeeded", .flags = std::move(flags)};
    if (!ofItsQuery.empty())
        job.queries = {
            {.id = EntityId{2}, .subject = Subject::Query, .durationMs = 90, .flags = std::move(ofItsQuery)}};
    return job;
}

TroubledRun failedWith(TroubledRun job, const char* error) {
    job.failed = true;
    job.status = "failed";
    job.error = error;
    for (TroubledRun& query : job.queries) {
        query.failed = true;
        query.error = error;
    }
    return job;
}

/// "check gain/waste (symptoms)" for each cause, and then the time lost in all.
QString summaryOf(const TroubledRun& run) {
    const RunDiagnosis diagnosis = diagnose(run);
    QStringList causes;
    for (const RunCause& cause : diagnosis.causes) {
        std::vector<std::string> symptoms(cause.symptoms.begin(), cause.symptoms.end());
        std::ranges::sort(symptoms);
        std::string line = cause.flag ? cause.flag->check : "failure";
        line.append(" ").append(cause.gainMs ? std::to_string(*cause.gainMs) : "-");
        if (cause.wasteCoreMs)
            line.append("/").append(std::to_string(*cause.wasteCoreMs));
        if (!symptoms.empty())
            line.append(" (").append(joined(symptoms, " ")).append(")");
        causes += QString::fromStdString(line);
    }
    causes.sort();
    return causes.join("; ") + " = " + QString::number(diagnosis.lostMs);
}

} // namespace

void FoldingTest::causes_data() {
    QTest::addColumn<TroubledRun>("run");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const TroubledRun& run, const QString& expected) {
        QTest::newRow(name) << run << expected;
    };
    row("a slow task with skewed data",
        jobWith({flagIn("skew-task-duration", 50, {"3"}), flagIn("skew-shuffle-input", 40, {"3"})}),
        "skew-shuffle-input 50 (skew-task-duration) = 50");
    row("in another stage", jobWith({flagIn("skew-task-duration", 50, {"3"}), flagIn("skew-shuffle-input", 40, {"4"})}),
        "skew-shuffle-input 40; skew-task-duration 50 = 90");
    row("skew too small to explain it",
        jobWith({flagIn("skew-task-duration", 50, {"3"}), flagIn("skew-input-data", 2, {"3"})}),
        "skew-input-data 2; skew-task-duration 50 = 50");
    row("collection measures what a spill costs",
        jobWith({flagIn("task-gc-time", 40, {"1"}), flagIn("disk-spillage", 5, {"1"})}),
        "disk-spillage 40 (task-gc-time) = 40");
    row("a chain",
        jobWith({flagIn("task-gc-time", 10, {"1"}), flagIn("disk-spillage", 20, {"1"}),
                 flagIn("skew-shuffle-input", 30, {"1"})}),
        "skew-shuffle-input 30 (disk-spillage task-gc-time) = 30");
    row("a slow run that a cause explains",
        jobWith({flagIn("baseline-duration", 60), flagIn("task-gc-time", 45, {"1"})}),
        "task-gc-time 60 (baseline-duration) = 60");
    row("and one that it does not", jobWith({flagIn("baseline-duration", 60), flagIn("task-gc-time", 5, {"1"})}),
        "baseline-duration 55; task-gc-time 5 = 60");
    row("never all of a run", jobWith({flagIn("task-gc-time", 500, {"1"})}), "task-gc-time 95 = 95");
    row("absent is not zero", jobWith({flagIn("rdd-caching", {})}), "rdd-caching - = 0");
    row("statistics answer for the plan",
        jobWith({{.check = "join-order", .impactMs = 30, .operatorId = 2},
                 flagIn("missing-table-statistics", {}),
                 flagIn("slow-client", 5)}),
        "missing-table-statistics 30 (join-order); slow-client 5 = 35");
    const Flag idle{.check = "idle-cores", .wasteCoreMs = 800};
    row("a straggler keeps the cores idle", jobWith({idle, flagIn("skew-shuffle-input", 70, {"1"})}),
        "skew-shuffle-input 70/700 (idle-cores) = 70");
    row("or is a small part of that", jobWith({idle, flagIn("skew-shuffle-input", 7, {"1"})}),
        "idle-cores -/800; skew-shuffle-input 7 = 7");
    row("a query's cause explains its job's symptom",
        jobWith({flagIn("disk-spillage", 20, {"1"})}, {flagIn("exploding-join", 60, {"1"})}),
        "exploding-join 60 (disk-spillage) = 60");
    row("a failure takes the whole run",
        failedWith(jobWith({flagIn("task-retries", 20, {"1"}), flagIn("task-gc-time", 5)}), "Boom"),
        "failure 100/1000 (task-retries); task-gc-time - = 100");
    row("or its cause does",
        failedWith(jobWith({flagIn("task-retries", 20, {"1"})}, {fatal(flagIn("large-broadcast", {}, {"1"}))}), "Boom"),
        "large-broadcast 100/1000 (task-retries) = 100");
}

void FoldingTest::causes() {
    QFETCH(TroubledRun, run);
    QFETCH(QString, expected);
    QCOMPARE(summaryOf(run), expected);
    std::ranges::reverse(run.flags);
    QCOMPARE(summaryOf(run), expected);
}

void FoldingTest::everyFlagIsACauseOrASymptom() {
    QRandomGenerator random(5);
    const auto someFlags = [&random](Subject subject) {
        std::vector<Flag> flags;
        for (const CheckInfo& check : catalogue(subject)) {
            if (random.bounded(3) > 0)
                continue;
            Flag& flag =
                flags.emplace_back(Flag{.check = std::string(check.id), .causedFailure = random.bounded(20) == 0});
            if (random.bounded(5) > 0)
                flag.impactMs = random.bounded(150);
            if (random.bounded(5) > 0)
                flag.stages = {std::to_string(random.bounded(3))};
        }
        return flags;
    };
    for (int round = 0; round < 300; ++round) {
        const std::vector<Flag> ofJob = someFlags(Subject::Job);
        const std::vector<Flag> ofQuery = someFlags(Subject::Query);
        const TroubledRun run = round % 3 == 0 ? failedWith(jobWith(ofJob, ofQuery), "Boom") : jobWith(ofJob, ofQuery);
        const RunDiagnosis diagnosis = diagnose(run);
        std::size_t accounted = 0;
        for (const RunCause& cause : diagnosis.causes) {
            accounted += (cause.flag ? 1 : 0) + cause.symptoms.size();
            QVERIFY(run.failed ? cause.gainMs <= 100 : cause.gainMs < 100);
        }
        QCOMPARE(accounted, ofJob.size() + ofQuery.size());
        QVERIFY(diagnosis.lostMs <= 100);
    }
}

PLUMBLINE_TEST(FoldingTest)

} // namespace plumbline::test

#include "FoldingTest.moc"
