// Checkpoints, retention and VACUUM.

#include "core/checks/table/TableCheck.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <numeric>

namespace plumbline::tablechecks {
namespace {

constexpr Limit lagIntervals{"intervals", 2, Unit::Factor, Text::tr("Commits since the checkpoint, in intervals")};
constexpr Limit lagCommits{"commits", 100, Unit::Count, Text::tr("Commits since the checkpoint")};

std::optional<Verdict> checkCheckpointLag(const CheckedTable& table, const Limits& limits) {
    const Figure last = table.delta().lastCheckpoint;
    const double lag = real(table.summary.version - last.value_or(0));
    const std::int64_t interval = table.delta().checkpointInterval;
    const double byInterval = limits[lagIntervals] * real(interval);
    return Verdict{
        .result = resultOf(lag > byInterval && lag > limits[lagCommits], lag > byInterval || lag > limits[lagCommits]),
        .message = Message::sentences(
            {last ? Message::tr("Commits since the checkpoint at version %1: %2.").plain(*last).count(lag)
                  : Message::tr("There is no checkpoint at or before version %1.").plain(table.summary.version),
             Message::tr("The writer's interval is %1.").count(interval)}),
        .advice =
            Message::tr("Every reader replays those commits before it starts. Look in the writer's log for failed "
                        "checkpoints, check that it writes them at all, and set the interval."),
        .fix =
            interval > 100 ? table.setProperties(Message::verbatim("'delta.checkpointInterval' = '100'")) : Message(),
        .evidence = {
            .value = lag, .limit = std::min(byInterval, limits[lagCommits]), .more = {{"interval", real(interval)}}}};
}

constexpr std::string_view retentionId = "delta-retention";
constexpr Limit safeRetention{"safe-ms", 7 * dayMs, Unit::Millis, Text::tr("Removed files kept for less, to warn")};
constexpr Limit leastRetention{"least-ms", dayMs, Unit::Millis, Text::tr("Removed files kept for less, to fail")};

/// What is wrong with a table's retention, and the periods that would put it right.
struct RetentionReview {
    std::vector<Message> faults;
    std::int64_t logMs = 0;
    std::int64_t fileMs = 0;
};

bool forgetsVersions(const DeltaRetention& retention) {
    return !retention.keepsLogForGood && retention.log.ms < retention.files.ms;
}

RetentionReview reviewRetention(const CheckedTable& table, const Limits& limits) {
    const DeltaRetention& retention = table.delta().retention;
    RetentionReview review{.logMs = *retention.log.ms, .fileMs = *retention.files.ms};
    if (forgetsVersions(retention))
        review.faults.push_back(Message::tr(
            "The log is kept for less time than removed files, so it forgets versions whose data remains."));
    if (real(review.fileMs) < limits[safeRetention])
        review.faults.push_back(
            Message::tr("With so short a period, VACUUM can delete files that running jobs still need."));
    else if (retention.lastVacuumRetentionMs && real(*retention.lastVacuumRetentionMs) < limits[safeRetention])
        review.faults.push_back(
            Message::tr("The VACUUM at version %1 kept only %2, so it could delete files that running jobs needed.")
                .plain(*retention.lastVacuumVersion)
                .message(intervalText(*retention.lastVacuumRetentionMs)));
    if (review.logMs > DeltaRetention::defaultLogMs && !retention.files.isSet) {
        review.faults.push_back(
            Message::tr("Only the log's retention was raised, but time travel needs the files too."));
        review.fileMs = review.logMs;
    }
    for (const auto& [period, meantMs] :
         {std::pair(&retention.files, &review.fileMs), {&retention.log, &review.logMs}}) {
        for (const RetentionPeriod::Misspelling& typed : period->misspellings) {
            review.faults.push_back(
                Message::tr("%1 has no effect: it is spelt %2.").text(typed.name).text(period->property));
            *meantMs = typed.meantMs.value_or(*meantMs);
        }
    }
    review.fileMs = std::max(review.fileMs, DeltaRetention::defaultFilesMs);
    review.logMs = std::max(review.logMs, review.fileMs);
    return review;
}

std::optional<Verdict> checkRetention(const CheckedTable& table, const Limits& limits) {
    const DeltaRetention& retention = table.delta().retention;
    if (!retention.log.ms || !retention.files.ms)
        return withoutRetention(retention);
    const double shortest = real(std::min(*retention.files.ms, retention.lastVacuumRetentionMs.value_or(INT64_MAX)));
    RetentionReview review = reviewRetention(table, limits);
    const auto days = [](std::int64_t ms) { return (ms + dayMs - 1) / dayMs; };
    Verdict verdict{
        .result = resultOf(forgetsVersions(retention) || shortest < limits[leastRetention], !review.faults.empty()),
        .message = Message::sentences(
            {(retention.keepsLogForGood ? Message::tr("The log is kept for good, and removed files for %1.")
                                        : Message::tr("The log is kept for %1 and removed files for %2.")
                                              .message(intervalText(*retention.log.ms)))
                 .message(intervalText(*retention.files.ms)),
             Message::sentences(std::move(review.faults)), describeReach(table.summary)}),
        .advice = Message::tr("Time travel needs both the log and the removed files. Keep removed files for at least 7 "
                              "days and the log for no less, and run VACUUM without a shorter RETAIN."),
        .fix = table.setProperties(Message::verbatim("'delta.logRetentionDuration' = 'interval %1 days', "
                                                     "'delta.deletedFileRetentionDuration' = 'interval %2 days'")
                                       .plain(days(review.logMs))
                                       .plain(days(review.fileMs))),
        .evidence = {.value = shortest,
                     .limit = limits[safeRetention],
                     .unit = Unit::Millis,
                     .more = {{"log_retention_ms", real(*retention.log.ms), Unit::Millis},
                              {"file_retention_ms", real(*retention.files.ms), Unit::Millis}}}};
    if (review.logMs == *retention.log.ms && review.fileMs == *retention.files.ms) {
        verdict.fix = {};
        if (retention.lastVacuumRetentionMs && retention.lastVacuumRetentionMs < retention.files.ms)
            verdict.advice = Message::tr(
                "Run VACUUM without its RETAIN clause, and leave spark.databricks.delta.retentionDurationCheck.enabled "
                "on. A short RETAIN deletes files that running jobs and time travel still need.");
    }
    if (table.summary.oldestVersionWithData)
        verdict.evidence.more.push_back(
            {"oldest_version_with_data", real(*table.summary.oldestVersionWithData), Unit::Plain});
    return verdict;
}

constexpr Limit vacuumGrace{"grace-ms", 7 * dayMs, Unit::Millis, Text::tr("Time allowed past retention")};
constexpr Limit deadShare{"share", 0.25, Unit::Share, Text::tr("Their size against the table's, to fail")};

/// The commits whose change files are past retention and still there.
std::vector<const Version*> changesThatVacuumDrops(const CheckedTable& table) {
    const DeltaRetention& retention = table.delta().retention;
    std::vector<const Version*> commits;
    std::ranges::copy_if(table.commits, std::back_inserter(commits), [&](const Version* commit) {
        return table.delta().hasChangeFeed && commit->delta.changeFiles > 0 && commit->timeMs &&
               commit->timeMs >= retention.vacuumedUntilMs &&
               *commit->timeMs < *table.summary.timeMs - *retention.files.ms;
    });
    return commits;
}

/// VACUUM deletes for good, so it is offered only where the case shows nothing that still needs the files.
void adviseVacuum(const CheckedTable& table, Verdict& verdict) {
    const std::optional<Verdict> retention = checkRetention(table, table.thresholds.limitsOf(retentionId));
    if (table.delta().isCatalogManaged) {
        verdict.advice = Message::tr("A catalog manages this table, and Delta leaves the cleaning up to it. Turn on "
                                     "the catalog's own maintenance of the table.");
    } else if (!table.workload.borrowers.empty()) {
        verdict.advice = Message::tr("Do not run VACUUM yet: it could delete files that these shallow clones still "
                                     "read: %1. Drop them, or make them deep clones, first.")
                             .names(NameKind::Table, table.workload.borrowers);
    } else if (table.summary.partial) {
        verdict.advice = Message::tr("This log is incomplete, so a later commit may have changed the retention. "
                                     "Import the whole log before you run VACUUM, which deletes files for good.");
    } else if (retention->result != Result::Pass && (retention->result == Result::Unknown || !retention->fix.empty())) {
        verdict.advice = Message::tr("Do not run VACUUM yet: it deletes files for good, and this table's retention is "
                                     "unsafe. Fix the retention first, and then import the log again.");
    } else if (const std::vector<const Version*> changes = changesThatVacuumDrops(table); !changes.empty()) {
        verdict.advice =
            Message::tr("VACUUM would also delete the change data feed of these versions for good: %1. Run "
                        "it only once every reader of the feed has passed them.")
                .message(versionList(changes));
    } else {
        verdict.advice = Message::tr(
            "Run VACUUM, and schedule it weekly. It deletes files for good, and with them time travel to older "
            "versions, so list them first. If it already runs, set spark.databricks.delta.vacuum.logging.enabled so "
            "that the log records it.");
        verdict.fix = Message::verbatim("VACUUM %1 DRY RUN;\nVACUUM %1;").message(table.certainName);
    }
}

std::optional<Verdict> checkVacuumDue(const CheckedTable& table, const Limits& limits) {
    const DeltaRetention& retention = table.delta().retention;
    if (!table.summary.timeMs)
        return withoutCommits();
    if (!retention.files.ms)
        return withoutRetention(retention);
    if (table.delta().ownFilesUnknown)
        return Verdict{.result = Result::Unknown,
                       .message = Message::tr("An earlier release read this clone's log, and did not note which files "
                                              "are its own. Import it again.")};
    const double dueMs = real(*table.summary.timeMs - *retention.files.ms) - limits[vacuumGrace];
    RemovedFiles due;
    for (const RemovedFiles& removal : table.layout->removed)
        if (removal.timeMs >= retention.vacuumedUntilMs && real(removal.timeMs) < dueMs)
            due = {.files = due.files + removal.files, .bytes = due.bytes + removal.bytes};
    const double limit = limits[deadShare] * real(*table.summary.bytes);
    Verdict verdict{
        .result = resultOf(due.files > 0 && real(due.bytes) >= limit, due.files > 0),
        .message =
            due.files == 0
                ? Message::tr("As of %1, no removed file is long past retention.").time(*table.summary.timeMs)
                : Message::sentences(
                      {Message::tr("Removed files long past retention as of %1: %2, holding %3 beside the table's %4.")
                           .time(*table.summary.timeMs)
                           .count(due.files)
                           .bytes(due.bytes)
                           .bytes(*table.summary.bytes),
                       retention.lastVacuumVersion ? Message::tr("The last VACUUM recorded is at version %1.")
                                                         .plain(*retention.lastVacuumVersion)
                                                   : Message::tr("No VACUUM is recorded.")}),
        .evidence = {
            .value = real(due.bytes), .limit = limit, .unit = Unit::Bytes, .more = {{"files", real(due.files)}}}};
    adviseVacuum(table, verdict);
    return verdict;
}

} // namespace

std::vector<TableCheck> upkeepChecks() {
    return {
        {{.id = "delta-checkpoint-lag",
          .title = Text::tr("Checkpoint overdue"),
          .description =
              Text::tr("Counts the commits since the last checkpoint, against the writer's interval and against a "
                       "fixed number. It warns past one limit and fails past both."),
          .advice = Text::tr("Find out why the writer makes no checkpoints, and set delta.checkpointInterval."),
          .limits = {lagIntervals, lagCommits},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkCheckpointLag},
        {{.id = retentionId,
          .title = Text::tr("Unsafe retention"),
          .description =
              Text::tr("Warns if removed files are kept briefly, if only the log's retention was raised, or if either "
                       "property is misspelt. It fails if files are kept very briefly, or longer than the log."),
          .advice = Text::tr("Set delta.logRetentionDuration and delta.deletedFileRetentionDuration together."),
          .limits = {safeRetention, leastRetention},
          .role = {.evidence = EvidenceView::TableHistory, .stake = Stake::Data}},
         checkRetention},
        {{.id = "delta-vacuum-due",
          .title = Text::tr("VACUUM due"),
          .description =
              Text::tr("Warns if removed files are long past retention with no VACUUM recorded since, and fails if "
                       "they are large beside the table. Ages are counted from the newest commit."),
          .advice = Text::tr("Run VACUUM weekly."),
          .limits = {vacuumGrace, deadShare},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkVacuumDue},
    };
}

} // namespace plumbline::tablechecks
