// Checkpoints, retention and VACUUM.

#include "core/checks/table/TableCheck.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <numeric>

namespace plumbline::delta {
namespace {

constexpr Limit lagIntervals{"intervals", 2, Unit::Factor, Text::tr("Commits since the checkpoint, in intervals")};
constexpr Limit lagCommits{"commits", 100, Unit::Count, Text::tr("Commits since the checkpoint")};

std::int64_t checkpointInterval(const CheckedTable& table) {
    if (const Figure set =
            parseFigure(trimmed(table.summary.metadata.property("delta.checkpointInterval").value_or("")));
        set > 0)
        return *set;
    if (table.commits.empty())
        return 10;
    const CommitInfo& newest = table.commits.back()->info;
    const std::string engine = lowered(newest.engine);
    return newest.onCluster || engine.contains("delta-rs") || engine.contains("databricks") ? 100 : 10;
}

std::optional<Verdict> checkCheckpointLag(const CheckedTable& table, const Limits& limits) {
    const Figure last = table.summary.lastCheckpoint;
    const double lag = real(table.summary.version - last.value_or(0));
    const std::int64_t interval = checkpointInterval(table);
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

constexpr Limit safeRetention{"safe-ms", 7 * dayMs, Unit::Millis, Text::tr("Removed files kept for less, to warn")};
constexpr Limit leastRetention{"least-ms", dayMs, Unit::Millis, Text::tr("Removed files kept for less, to fail")};

bool isMisspelling(std::string_view typed, std::string_view name) {
    constexpr std::size_t maxEdits = 2;
    if (typed.size() > name.size() + maxEdits)
        return false;
    std::vector<std::size_t> edits(name.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char c : typed) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t i = 1; i < edits.size(); ++i) {
            const std::size_t replaced = diagonal + (lowered(c) == lowered(name[i - 1]) ? 0 : 1);
            diagonal = std::exchange(edits[i], std::min({replaced, edits[i] + 1, edits[i - 1] + 1}));
        }
    }
    return edits.back() > 0 && edits.back() <= maxEdits;
}

/// What is wrong with a table's retention, and the periods that would put it right.
struct RetentionReview {
    std::vector<Message> faults;
    std::int64_t logMs = 0;
    std::int64_t fileMs = 0;
};

RetentionReview reviewRetention(const CheckedTable& table, const Limits& limits) {
    const Retention& retention = table.retention;
    const Metadata& metadata = table.summary.metadata;
    RetentionReview review{.logMs = *retention.logMs, .fileMs = *retention.fileMs};
    if (review.logMs < review.fileMs)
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
    if (review.logMs > defaultLogRetentionMs && !metadata.property(fileRetentionKey)) {
        review.faults.push_back(
            Message::tr("Only the log's retention was raised, but time travel needs the files too."));
        review.fileMs = review.logMs;
    }
    for (const Setting& property : metadata.properties) {
        for (const std::string_view key : {logRetentionKey, fileRetentionKey}) {
            if (!isMisspelling(property.name, key))
                continue;
            review.faults.push_back(Message::tr("%1 has no effect: it is spelt %2.").text(property.name).text(key));
            std::int64_t& meant = key == logRetentionKey ? review.logMs : review.fileMs;
            meant = parseInterval(property.value).value_or(meant);
        }
    }
    review.fileMs = std::max(review.fileMs, defaultFileRetentionMs);
    review.logMs = std::max(review.logMs, review.fileMs);
    return review;
}

std::optional<Verdict> checkRetention(const CheckedTable& table, const Limits& limits) {
    const Retention& retention = table.retention;
    if (!retention.logMs || !retention.fileMs)
        return withoutRetention(retention);
    const double shortest = real(std::min(*retention.fileMs, retention.lastVacuumRetentionMs.value_or(INT64_MAX)));
    RetentionReview review = reviewRetention(table, limits);
    const auto days = [](std::int64_t ms) { return (ms + dayMs - 1) / dayMs; };
    Verdict verdict{
        .result =
            resultOf(*retention.logMs < *retention.fileMs || shortest < limits[leastRetention], !review.faults.empty()),
        .message =
            Message::sentences({Message::tr("The log is kept for %1 and removed files for %2.")
                                    .message(intervalText(*retention.logMs))
                                    .message(intervalText(*retention.fileMs)),
                                Message::sentences(std::move(review.faults)), describeReach(table.summary, retention)}),
        .advice = Message::tr(
            "Time travel reaches only as far as both periods. Keep removed files for at least 7 days and the log "
            "for no less, and run VACUUM without a shorter RETAIN."),
        .fix = table.setProperties(Message::verbatim("'delta.logRetentionDuration' = 'interval %1 days', "
                                                     "'delta.deletedFileRetentionDuration' = 'interval %2 days'")
                                       .plain(days(review.logMs))
                                       .plain(days(review.fileMs))),
        .evidence = {.value = shortest,
                     .limit = limits[safeRetention],
                     .unit = Unit::Millis,
                     .more = {{"log_retention_ms", real(*retention.logMs), Unit::Millis},
                              {"file_retention_ms", real(*retention.fileMs), Unit::Millis}}}};
    if (retention.oldestWithData)
        verdict.evidence.more.push_back({"oldest_version_with_data", real(*retention.oldestWithData), Unit::Plain});
    return verdict;
}

constexpr Limit vacuumGrace{"grace-ms", 7 * dayMs, Unit::Millis, Text::tr("Time allowed past retention")};
constexpr Limit deadShare{"share", 0.25, Unit::Share, Text::tr("Their size against the table's, to fail")};

std::optional<Verdict> checkVacuumDue(const CheckedTable& table, const Limits& limits) {
    const Retention& retention = table.retention;
    if (!table.summary.timeMs)
        return withoutCommits();
    if (!retention.fileMs)
        return withoutRetention(retention);
    const double dueMs = real(*table.summary.timeMs - *retention.fileMs) - limits[vacuumGrace];
    Removal due;
    for (const Removal& removal : table.layout.removals)
        if (removal.timeMs >= retention.sweptMs && real(removal.timeMs) < dueMs)
            due = {.files = due.files + removal.files, .bytes = plus(due.bytes, removal.bytes)};
    const double limit = limits[deadShare] * real(table.summary.totals.bytes);
    return Verdict{
        .result = resultOf(due.files > 0 && real(due.bytes) >= limit, due.files > 0),
        .message =
            due.files == 0
                ? Message::tr("As of %1, no removed file is long past retention.").time(*table.summary.timeMs)
                : Message::sentences(
                      {Message::tr("Removed files long past retention as of %1: %2, holding %3 beside the table's %4.")
                           .time(*table.summary.timeMs)
                           .count(due.files)
                           .bytes(due.bytes)
                           .bytes(table.summary.totals.bytes),
                       retention.lastVacuumVersion ? Message::tr("The last VACUUM recorded is at version %1.")
                                                         .plain(*retention.lastVacuumVersion)
                                                   : Message::tr("No VACUUM is recorded.")}),
        .advice = Message::tr(
            "Run VACUUM, and schedule it weekly. It deletes files for good, so list them first. If it already "
            "runs, set spark.databricks.delta.vacuum.logging.enabled so that the log records it."),
        .fix = Message::lines({table.statement("VACUUM %1 DRY RUN;"), table.statement("VACUUM %1;")}),
        .evidence = {
            .value = real(due.bytes), .limit = limit, .unit = Unit::Bytes, .more = {{"files", real(due.files)}}}};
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
          .limits = {lagIntervals, lagCommits}},
         checkCheckpointLag},
        {{.id = "delta-retention",
          .title = Text::tr("Unsafe retention"),
          .description =
              Text::tr("Warns if removed files are kept briefly, if only the log's retention was raised, or if either "
                       "property is misspelt. It fails if files are kept very briefly, or longer than the log."),
          .advice = Text::tr("Set delta.logRetentionDuration and delta.deletedFileRetentionDuration together."),
          .limits = {safeRetention, leastRetention}},
         checkRetention},
        {{.id = "delta-vacuum-due",
          .title = Text::tr("VACUUM due"),
          .description =
              Text::tr("Warns if removed files are long past retention with no VACUUM recorded since, and fails if "
                       "they are large beside the table. Ages are counted from the newest commit."),
          .advice = Text::tr("Run VACUUM weekly."),
          .limits = {vacuumGrace, deadShare}},
         checkVacuumDue},
    };
}

} // namespace plumbline::delta
