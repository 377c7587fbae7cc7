#include "core/checks/job/JobChecks.h"
#include "core/checks/job/BaselineChecks.h"
#include "core/report/Wording.h"
#include "tests/support/MadeJob.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class JobChecksTest : public QObject {
    Q_OBJECT
private slots:
    void verdicts_data();
    void verdicts();
    void baselines_data();
    void baselines();
    void skewNamesTheTaskAndWhatItCost();
    void aWaitSaysAllThatItCounts();
    void changedLimitsApply();
    void loadsEachStageOnce();
};

namespace {

std::optional<Verdict> verdictOn(const MadeJob& made, std::string_view check, const Thresholds& thresholds = {}) {
    const auto tasksOf = [&made](std::size_t position) { return made.tasks[position]; };
    for (Verdict& verdict : checkJob(made.job, made.stages, tasksOf, thresholds))
        if (verdict.check == check)
            return std::move(verdict);
    return std::nullopt;
}

MadeJob jobOf(std::vector<Task> attempts, Engine runtime = Engine::Spark) {
    MadeJob made(runtime);
    made.addStage("map", std::move(attempts));
    return made;
}

MadeJob withFailures(int tasks, int failures, TaskOutcome outcome = TaskOutcome::Failed) {
    std::vector attempts(tasks + failures, madeTask(0, secondMs));
    for (Task& task : std::span(attempts).first(failures)) {
        task.outcome = outcome;
        task.attempt = 1;
    }
    return jobOf(attempts);
}

MadeJob withGc(Figure gcMs, std::int64_t runMs, Engine runtime = Engine::Spark) {
    Task task = madeTask(0, runMs);
    task.gcMs = gcMs;
    return jobOf({task}, runtime);
}

MadeJob withSpilledRecords(Figure spilled, Figure output) {
    Task task = madeTask(0, minuteMs);
    task.spilledRecords = spilled;
    task.outputRecords = output;
    return jobOf({task}, Engine::MapReduce);
}

MadeJob withSpilledBytes(Figure spilled, std::int64_t read) {
    Task task = madeTask(0, minuteMs);
    task.spilledBytes = spilled;
    task.shuffleReadBytes = read;
    return jobOf({task});
}

/// Another task of the stage runs for the first `busyMs` of the wait.
MadeJob withWait(std::int64_t waitMs, std::int64_t runMs, std::int64_t busyMs = 0, Engine runtime = Engine::Spark) {
    Task task = madeTask(waitMs, runMs);
    task.waitMs = waitMs;
    return jobOf({madeTask(0, busyMs), task}, runtime);
}

MadeJob withCache(const CachedDataset& dataset, bool logsBlocks, JobStatus status = JobStatus::Succeeded) {
    MadeJob made = jobOf({madeTask(0, secondMs)});
    made.job.detail.cachedDatasets = {dataset};
    made.job.detail.logsBlockUpdates = logsBlocks;
    made.job.status = status;
    return made;
}

/// `count` tasks with one value of a figure, but for the last.
MadeJob withOutlier(Figure Task::* figure, int count, std::int64_t usual, std::int64_t last,
                    Engine runtime = Engine::Spark) {
    std::vector attempts(count, madeTask(0, minuteMs));
    for (Task& task : attempts)
        task.*figure = usual;
    attempts.back().*figure = last;
    return jobOf(attempts, runtime);
}

MadeJob withSlowReader(int count, std::int64_t bytes, std::int64_t usualMs, std::int64_t lastMs) {
    std::vector attempts(count, madeTask(0, usualMs));
    attempts.back().endMs = lastMs;
    for (Task& task : attempts)
        task.inputBytes = bytes;
    return jobOf(attempts);
}

/// Host 1 runs 40 tasks of a minute, and host 2 some that differ.
MadeJob withOtherHost(int count, std::int64_t durationMs, std::int64_t bytes = megabyte) {
    std::vector attempts(40 + count, madeTask(0, minuteMs));
    for (Task& task : attempts)
        task.inputBytes = megabyte;
    for (Task& task : std::span(attempts).first(count))
        task = {.host = 2, .startMs = 0, .endMs = durationMs, .inputBytes = bytes};
    return jobOf(attempts);
}

MadeJob withFailuresOnHost(int attemptsThere, int failures, std::uint32_t cause = 0, bool sameTask = false) {
    std::vector attempts(40 + attemptsThere, madeTask(0, minuteMs));
    for (Task& task : std::span(attempts).first(attemptsThere))
        task.host = 2;
    for (Task& task : std::span(attempts).first(failures)) {
        task.outcome = TaskOutcome::Failed;
        task.cause = cause;
        task.attempt = sameTask ? 1 : 0;
    }
    return jobOf(attempts);
}

/// One-core executors, held for as long as one task runs.
MadeJob withExecutors(int count, int lost, std::int64_t heldMs = minuteMs) {
    MadeJob made = jobOf({madeTask(0, heldMs)});
    for (int i = 0; i < count; ++i)
        made.job.detail.executors.push_back({.id = std::to_string(i), .cores = 1, .addedMs = 0, .lost = i < lost});
    made.job.detail.resources.coreMsHeld = count * heldMs;
    return made;
}

/// `results` are the normal and the strict one; "none" is a check that is left out.
void verdictRow(const char* check, const char* name, const MadeJob& made, const char* results) {
    QTest::addRow("%s: %s", check, name) << QByteArray(check) << made << QByteArray(results);
}

void addResourceRows() {
    verdictRow("task-retries", "exactly 10%", withFailures(100, 10), "pass pass");
    verdictRow("task-retries", "one more", withFailures(100, 11), "fail fail");
    verdictRow("task-retries", "killed", withFailures(10, 10, TaskOutcome::Killed), "pass pass");

    verdictRow("task-gc-time", "exactly 10 minutes", withGc(10 * minuteMs, 10 * hourMs), "pass pass");
    verdictRow("task-gc-time", "longer", withGc(10 * minuteMs + 1, 10 * hourMs), "warn fail");
    verdictRow("task-gc-time", "and 10%", withGc(11 * minuteMs, 110 * minuteMs), "fail fail");
    verdictRow("task-gc-time", "only 10%", withGc(minuteMs, 10 * minuteMs), "warn pass");
    verdictRow("task-gc-time", "under the floor", withGc(minuteMs - 1, minuteMs), "pass pass");
    verdictRow("task-gc-time", "absent", withGc({}, minuteMs), "unknown unknown");

    verdictRow("disk-spillage", "999 records sorted", withSpilledRecords(999, 500), "pass pass");
    verdictRow("disk-spillage", "1000 records sorted", withSpilledRecords(1000, 500), "pass fail");
    verdictRow("disk-spillage", "just under 3 passes", withSpilledRecords(2999, 1000), "pass fail");
    verdictRow("disk-spillage", "3 passes", withSpilledRecords(3000, 1000), "fail fail");
    verdictRow("disk-spillage", "3 passes of a few", withSpilledRecords(999, 333), "warn fail");
    verdictRow("disk-spillage", "no records spilled", withSpilledRecords(0, {}), "pass pass");
    verdictRow("disk-spillage", "no output counter", withSpilledRecords(5000, {}), "unknown fail");
    verdictRow("disk-spillage", "no spill counter", withSpilledRecords({}, 10), "unknown unknown");
    verdictRow("disk-spillage", "100 MB and 25%", withSpilledBytes(100 * megabyte, 400 * megabyte), "fail fail");
    verdictRow("disk-spillage", "only 100 MB", withSpilledBytes(100 * megabyte, 401 * megabyte), "warn warn");
    verdictRow("disk-spillage", "under both", withSpilledBytes(99 * megabyte, 400 * megabyte), "pass pass");
    verdictRow("disk-spillage", "nothing read", withSpilledBytes(10 * megabyte, 0), "warn warn");
    verdictRow("disk-spillage", "under the floor", withSpilledBytes(10 * megabyte - 1, 0), "pass pass");
    verdictRow("disk-spillage", "no metrics", withSpilledBytes({}, 0), "unknown unknown");

    constexpr std::int64_t longMs = 15 * minuteMs;
    verdictRow("task-wait-time", "15 minutes and 40%", withWait(longMs, longMs * 3 / 2), "fail fail");
    verdictRow("task-wait-time", "only 15 minutes", withWait(longMs, longMs * 3 / 2 + 1), "warn fail");
    verdictRow("task-wait-time", "under both", withWait(longMs - 1, hourMs), "pass pass");
    verdictRow("task-wait-time", "at the floor", withWait(90 * secondMs, secondMs), "warn fail");
    verdictRow("task-wait-time", "under the floor", withWait(90 * secondMs - 1, secondMs), "pass fail");
    verdictRow("task-wait-time", "behind its own wave", withWait(longMs, minuteMs, 1), "warn fail");
    verdictRow("task-wait-time", "waves count on Tez", withWait(longMs, minuteMs, longMs, Engine::Tez), "fail fail");
    verdictRow("task-wait-time", "absent", jobOf({madeTask(0, 1)}), "unknown unknown");

    verdictRow("rdd-caching", "none marked", jobOf({madeTask(0, 1)}), "pass pass");
    verdictRow("rdd-caching", "fit", withCache({.partitions = 4, .heldPartitions = 4, .uses = 2}, true), "pass pass");
    verdictRow("rdd-caching", "short", withCache({.partitions = 4, .heldPartitions = 3, .uses = 2}, true), "fail fail");
    verdictRow("rdd-caching", "never read", withCache({.uses = 1}, false), "fail fail");
    verdictRow("rdd-caching", "no block events", withCache({.uses = 2}, false), "unknown unknown");
    verdictRow("rdd-caching", "Delta's", withCache({.name = "Delta Table State #1", .uses = 1}, false), "pass pass");
    verdictRow("rdd-caching", "cut off", withCache({.uses = 1}, true, JobStatus::Incomplete), "unknown unknown");
    verdictRow("rdd-caching", "MapReduce", jobOf({madeTask(0, 1)}, Engine::MapReduce), "none none");
}

// Among 10 tasks a lone outlier is 3 deviations out, and nine tenths of its lead from the mean.
void addSkewRows() {
    const auto slow = [](int count, std::int64_t usualMs, std::int64_t lastMs) {
        return withOutlier(&Task::endMs, count, usualMs, lastMs);
    };
    verdictRow("skew-task-duration", "5 minutes out", slow(6, 0, 6 * minuteMs), "fail fail");
    verdictRow("skew-task-duration", "just under", slow(6, 0, 6 * minuteMs - 6), "warn fail");
    verdictRow("skew-task-duration", "at the floor", slow(6, 0, 36 * secondMs), "warn fail");
    verdictRow("skew-task-duration", "under the floor", slow(6, 0, 36 * secondMs - 6), "pass fail");
    verdictRow("skew-task-duration", "a fast task", slow(10, hourMs, minuteMs), "warn fail");
    verdictRow("skew-task-duration", "a short fast task", slow(10, 4 * minuteMs, 0), "pass fail");
    verdictRow("skew-task-duration", "twice among 4", slow(4, minuteMs, 2 * minuteMs), "warn pass");
    verdictRow("skew-task-duration", "under twice among 4", slow(4, minuteMs, 2 * minuteMs - 1), "pass pass");
    verdictRow("skew-task-duration", "under twice among 5", slow(5, minuteMs, 2 * minuteMs - 1), "pass fail");
    verdictRow("skew-task-duration", "all alike", slow(10, hourMs, hourMs), "pass pass");
    verdictRow("skew-task-duration", "one task", slow(1, 0, hourMs), "pass pass");

    for (const auto& [check, figure] : {std::pair{"skew-input-data", &Task::inputBytes},
                                        {"skew-output-data", &Task::outputBytes},
                                        {"skew-shuffle-input", &Task::shuffleReadBytes}}) {
        verdictRow(check, "100 MB out", withOutlier(figure, 6, 0, 120 * megabyte), "fail fail");
        verdictRow(check, "just under", withOutlier(figure, 6, 0, 120 * megabyte - 6), "warn fail");
        verdictRow(check, "at the floor", withOutlier(figure, 6, 0, 12 * megabyte), "warn fail");
        verdictRow(check, "under the floor", withOutlier(figure, 6, 0, 12 * megabyte - 6), "pass fail");
        verdictRow(check, "a small task", withOutlier(figure, 20, gigabyte, 0), "pass fail");
        verdictRow(check, "twice among 3", withOutlier(figure, 3, gigabyte, 2 * gigabyte), "fail fail");
        MadeJob absent = jobOf({madeTask(0, 1)});
        absent.addStage("reduce", {madeTask(1, 1)});
        verdictRow(check, "absent", absent, "unknown unknown");
    }
    const auto shuffled = [](Engine runtime) { return withOutlier(&Task::shuffleWriteBytes, 6, 0, gigabyte, runtime); };
    verdictRow("skew-output-data", "map output counts", shuffled(Engine::MapReduce), "fail fail");
    verdictRow("skew-output-data", "but not on Spark", shuffled(Engine::Spark), "unknown unknown");
    verdictRow("skew-shuffle-input", "maps only", shuffled(Engine::MapReduce), "none none");

    const char* speed = "skew-processing-speed";
    verdictRow(speed, "past both", withSlowReader(10, gigabyte, minuteMs, 5 * minuteMs), "fail fail");
    verdictRow(speed, "under 1 MB/s", withSlowReader(10, megabyte, minuteMs, 5 * minuteMs), "warn fail");
    verdictRow(speed, "under 2 deviations", withSlowReader(4, gigabyte, minuteMs, 5 * minuteMs), "warn fail");
    verdictRow(speed, "read too little", withSlowReader(10, megabyte - 1, minuteMs, 5 * minuteMs), "pass fail");
    verdictRow(speed, "lost too little", withSlowReader(10, gigabyte, secondMs, 30 * secondMs), "pass fail");
    verdictRow(speed, "read nothing", withSlowReader(10, 0, minuteMs, hourMs), "pass pass");
}

void addClusterRows() {
    verdictRow("slow-host", "twice, 10 minutes lost", withOtherHost(10, 2 * minuteMs), "fail fail");
    verdictRow("slow-host", "less lost", withOtherHost(9, 2 * minuteMs), "warn warn");
    verdictRow("slow-host", "under twice", withOtherHost(20, 2 * minuteMs - 1), "pass pass");
    verdictRow("slow-host", "too few tasks", withOtherHost(4, hourMs), "pass pass");
    verdictRow("slow-host", "it had more data", withOtherHost(10, 4 * minuteMs, 4 * megabyte), "pass pass");
    verdictRow("slow-host", "one host", withOtherHost(0, 0), "none none");

    verdictRow("failing-host", "25%", withFailuresOnHost(16, 4), "fail fail");
    verdictRow("failing-host", "under 25%", withFailuresOnHost(17, 4), "warn warn");
    verdictRow("failing-host", "two tasks", withFailuresOnHost(2, 2), "pass pass");
    verdictRow("failing-host", "one task again and again", withFailuresOnHost(4, 4, 0, true), "pass pass");
    verdictRow("failing-host", "failed fetches", withFailuresOnHost(16, 8, 9), "pass pass");

    verdictRow("lost-executors", "3 and 10%", withExecutors(30, 3), "fail fail");
    verdictRow("lost-executors", "only 3", withExecutors(31, 3), "warn warn");
    verdictRow("lost-executors", "only 10%", withExecutors(10, 1), "warn warn");
    verdictRow("lost-executors", "under both", withExecutors(21, 2), "pass pass");
    verdictRow("lost-executors", "Tez", MadeJob(Engine::Tez), "none none");

    verdictRow("idle-cores", "75% and 100 hours", withExecutors(4, 0, 2000 * minuteMs), "fail fail");
    verdictRow("idle-cores", "75% and 10 hours", withExecutors(4, 0, 200 * minuteMs), "warn warn");
    verdictRow("idle-cores", "under the floor", withExecutors(4, 0, 199 * minuteMs), "pass pass");
    verdictRow("idle-cores", "under 75%", withExecutors(3, 0, 100 * hourMs), "pass pass");
}

QString inWords(const Message& message) {
    return Wording::forPrograms()(message);
}

} // namespace

void JobChecksTest::verdicts_data() {
    QTest::addColumn<QByteArray>("check");
    QTest::addColumn<MadeJob>("made");
    QTest::addColumn<QByteArray>("results");
    addResourceRows();
    addSkewRows();
    addClusterRows();
    for (const CheckInfo& check : catalogue(Subject::Job).subspan(valuesOf<Metric>().size()))
        if (check.role.evidence != EvidenceView::Batches && check.id != "heavy-key" && check.id != "shuffle-bound")
            verdictRow(std::string(check.id).c_str(), "no task ended", MadeJob(), "unknown unknown");
}

void JobChecksTest::verdicts() {
    QFETCH(QByteArray, check);
    QFETCH(MadeJob, made);
    QFETCH(QByteArray, results);
    const auto normal = verdictOn(made, check.constData());
    const auto strict = verdictOn(made, check.constData(), {.strict = true});
    const auto resultOf = [](const std::optional<Verdict>& verdict) {
        return QByteArray::fromStdString(std::string(verdict ? nameOf(verdict->result) : "none"));
    };
    QCOMPARE(resultOf(normal) + ' ' + resultOf(strict), results);
    for (const std::optional<Verdict>& verdict : {normal, strict}) {
        if (!verdict)
            continue;
        QCOMPARE(verdict->failsInStrictMode, strict->result == Result::Fail);
        QVERIFY(!verdict->message.empty());
        QCOMPARE(verdict->advice.empty(), !isFlagged(verdict->result));
        QVERIFY(verdict->impactMs <= made.job.durationMs());
    }
}

void JobChecksTest::baselines_data() {
    QTest::addColumn<bool>("duration");
    QTest::addColumn<qint64>("median");
    QTest::addColumn<qint64>("value");
    QTest::addColumn<QString>("results");
    for (const bool duration : {true, false}) {
        const qint64 limit = duration ? 5 * minuteMs : 100 * megabyte;
        const auto row = [duration](const char* name, qint64 median, qint64 value, const char* results) {
            QTest::addRow("%s: %s", duration ? "time" : "size", name) << duration << median << value << results;
        };
        row("at both", 4 * limit, 5 * limit, "fail fail");
        row("at both, downwards", 4 * limit, 3 * limit, "fail fail");
        row("under both", 4 * limit, 5 * limit - 1, "pass pass");
        row("only 25%", 400, 500, "warn fail");
        row("at the floor", 10 * limit, 11 * limit, "warn fail");
        row("under the floor", 20 * limit, 21 * limit, "pass fail");
        row("from nothing", 0, 1, "warn fail");
        row("still nothing", 0, 0, "pass pass");
    }
}

void JobChecksTest::baselines() {
    QFETCH(bool, duration);
    QFETCH(qint64, median);
    QFETCH(qint64, value);
    QFETCH(QString, results);
    const Baseline baseline{.median = static_cast<double>(median), .runs = 3};
    const Metric metric = duration ? Metric::Duration : Metric::Output;
    const BaselineCheck check(metric, {});
    const Verdict normal = check.verdict(value, baseline);
    const Verdict strict = BaselineCheck(metric, {.strict = true}).verdict(value, baseline);
    QCOMPARE(toQString(nameOf(normal.result)) + ' ' + toQString(nameOf(strict.result)), results);
    QCOMPARE(normal.impactMs,
             duration && value > median && isFlagged(normal.result) ? Figure(value - median) : Figure());
    QCOMPARE(check.verdict({}, baseline).result, Result::Unknown);
    QCOMPARE(check.verdict(value, {.runs = 2}).result, Result::Unknown);
}

void JobChecksTest::skewNamesTheTaskAndWhatItCost() {
    std::vector attempts(10, madeTask(0, minuteMs));
    attempts[7] = {.host = 3, .startMs = 0, .endMs = 11 * minuteMs, .shuffleReadBytes = gigabyte};
    MadeJob made = jobOf({madeTask(0, secondMs), madeTask(0, 2 * secondMs)});
    made.addStage("4", attempts);
    const Verdict verdict = *verdictOn(made, "skew-task-duration");
    QCOMPARE(inWords(verdict.message), "In stage 4, task 7 took 11 min; the median of the other 9 is 1 min.");
    QCOMPARE(verdict.evidence.host, "h3");
    QCOMPARE(verdict.impactMs, 9 * minuteMs);
}

void JobChecksTest::aWaitSaysAllThatItCounts() {
    const auto waiting = [](std::int64_t startMs, std::int64_t waitMs) {
        Task task = madeTask(startMs, minuteMs);
        task.waitMs = waitMs;
        return task;
    };
    MadeJob made = jobOf({waiting(25 * minuteMs, 25 * minuteMs)});
    made.addStage("4", {waiting(46 * minuteMs, 20 * minuteMs)});
    const QString message = inWords(verdictOn(made, "task-wait-time")->message);
    QVERIFY2(message.contains("waited 25 min") && message.endsWith("that makes 45 min."), qPrintable(message));
}

void JobChecksTest::changedLimitsApply() {
    Thresholds thresholds;
    thresholds.byCheck["task-retries"].byLimit["failed-share"] = 0.5;
    QCOMPARE(verdictOn(withFailures(10, 5), "task-retries", thresholds)->result, Result::Pass);
    QCOMPARE(verdictOn(withFailures(10, 6), "task-retries", thresholds)->result, Result::Fail);
}

void JobChecksTest::loadsEachStageOnce() {
    MadeJob made = withWait(hourMs, minuteMs);
    made.addStage("next", {madeTask(0, 1)});
    std::vector<std::size_t> loaded;
    const auto tasksOf = [&](std::size_t position) { return made.tasks[loaded.emplace_back(position)]; };
    QVERIFY(!checkJob(made.job, made.stages, tasksOf, {}).empty());
    QCOMPARE(loaded, (std::vector<std::size_t>{0, 1}));
}

PLUMBLINE_TEST(JobChecksTest)

} // namespace plumbline::test

#include "JobChecksTest.moc"
