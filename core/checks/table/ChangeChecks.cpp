// How a table is changed and read: the change data feed, streams, deletion vectors and the disk cache.

#include "core/base/Strings.h"
#include "core/checks/table/TableCheck.h"

#include <algorithm>

namespace plumbline::tablechecks {
namespace {

std::vector<const Version*> commitsWhere(const CheckedTable& table, const std::function<bool(const Version&)>& holds) {
    std::vector<const Version*> commits = table.commits;
    std::erase_if(commits, [&holds](const Version* commit) { return !holds(*commit); });
    return commits;
}

constexpr Limit commitsWithoutEdit{"commits", 10, Unit::Count, Text::tr("Commits without an edit")};

std::optional<Verdict> checkFeedWasted(const CheckedTable& table, const Limits& limits) {
    if (!table.delta().hasChangeFeed)
        return std::nullopt;
    if (table.commits.empty())
        return withoutCommits();
    std::int64_t writes = 0;
    for (auto each = table.commits.rbegin(); each != table.commits.rend() && (*each)->delta.hasChangeFeed != false;
         ++each) {
        if ((*each)->removesData)
            return Verdict{
                .result = Result::Pass,
                .message =
                    Message::tr("The feed records rows that were changed or removed, most recently at version %1.")
                        .plain((*each)->number)};
        writes += (*each)->addsData ? 1 : 0;
    }
    const bool enough = real(writes) >= limits[commitsWithoutEdit];
    return Verdict{
        .result = enough ? Result::Warn : Result::Unknown,
        .message = (enough ? Message::tr("All of the %1 writes since the feed was turned on only added rows.")
                           : Message::tr("Too few writes to tell since the feed was turned on: %1, and no edit."))
                       .count(writes),
        .advice =
            Message::tr("The feed costs such a table almost nothing, but adds little: a plain stream delivers appended "
                        "rows too. Turn it off only if nothing reads it: a reader of the feed would fail, and the gap "
                        "cannot be filled later."),
        .fix = table.setProperties(Message::verbatim("'delta.enableChangeDataFeed' = 'false'")),
        .evidence = {.value = real(writes), .limit = limits[commitsWithoutEdit]}};
}

/// Delta refuses the feed on a table that has a column of one of the feed's own names.
void offerFeed(const CheckedTable& table, Verdict& verdict) {
    for (const TableColumn& column : table.summary.schema.columns) {
        if (const std::string name = lowered(column.name);
            name == "_change_type" || name == "_commit_version" || name == "_commit_timestamp") {
            verdict.advice = Message::sentences(
                {std::move(verdict.advice),
                 Message::tr("Delta refuses the feed while the table has a column named %1, so rename that first.")
                     .text(name)});
            verdict.fix = {};
            return;
        }
    }
    verdict.fix = table.setProperties(Message::verbatim("'delta.enableChangeDataFeed' = 'true'"));
}

constexpr Limit smallEditShare{"share", 0.10, Unit::Share, Text::tr("A small edit changes at most")};
constexpr Limit smallEdits{"edits", 3, Unit::Count, Text::tr("Small edits")};

std::optional<Verdict> checkFeedSuggested(const CheckedTable& table, const Limits& limits) {
    if (table.delta().hasChangeFeed)
        return std::nullopt;
    if (table.commits.empty())
        return withoutCommits();
    const auto small = commitsWhere(table, [&limits](const Version& commit) {
        return commit.edit && commit.edit->isCounted() && commit.edit->changedRows > 0 && commit.edit->rowsBefore > 0 &&
               shareOf(*commit.edit->changedRows, *commit.edit->rowsBefore) <= limits[smallEditShare];
    });
    const auto uncounted =
        commitsWhere(table, [](const Version& commit) { return commit.edit && !commit.edit->isCounted(); });
    const bool enough = real(small.size()) >= limits[smallEdits];
    if (!enough && real(small.size() + uncounted.size()) >= limits[smallEdits])
        return Verdict{.result = Result::Unknown,
                       .message = Message::tr("The log lacks the row counts of the edits at these versions: %1.")
                                      .message(versionList(uncounted))};
    Verdict verdict{.result = resultOf(false, enough),
                    .message = Message::sentences(
                        {Message::tr("Edits that changed at most %1 of the rows: %2.")
                             .share(limits[smallEditShare])
                             .count(small.size()),
                         small.empty() ? Message() : Message::tr("Versions: %1.").message(versionList(small))}),
                    .advice = Message::tr(
                        "If other jobs copy this table, the change data feed lets them read only the changed rows. It "
                        "records nothing from before it is turned on."),
                    .evidence = {.value = real(small.size()), .limit = limits[smallEdits]}};
    offerFeed(table, verdict);
    return verdict;
}

std::optional<Verdict> checkFeedLost(const CheckedTable& table, const Limits&) {
    if (!table.delta().hasChangeFeed)
        return std::nullopt;
    const DeltaRetention& retention = table.delta().retention;
    if (!table.summary.timeMs)
        return withoutCommits();
    if (!retention.files.ms)
        return withoutRetention(retention);
    const std::int64_t keptFromMs = *table.summary.timeMs - *retention.files.ms;
    const auto changesWhere = [&](bool swept, bool expired) {
        return commitsWhere(table, [&](const Version& commit) {
            return commit.delta.changeFiles > 0 && commit.timeMs &&
                   (commit.timeMs < retention.vacuumedUntilMs) == swept && (commit.timeMs < keptFromMs) == expired;
        });
    };
    const auto early = changesWhere(true, false);
    const auto dropped = changesWhere(true, true);
    const auto expiring = changesWhere(false, true);
    const auto sentence = [](Message text, const std::vector<const Version*>& commits) {
        return commits.empty() ? Message() : std::move(text).message(versionList(commits));
    };
    const std::size_t lost = early.size() + dropped.size() + expiring.size();
    const std::int64_t days = std::max(2 * *retention.files.ms, DeltaRetention::defaultLogMs) / dayMs;
    return Verdict{
        .result = resultOf(!early.empty(), lost > 0),
        .message = Message::sentences(
            {sentence(Message::tr("VACUUM dropped change files that were still within retention, of versions: %1."),
                      early),
             sentence(Message::tr("VACUUM has dropped the change files of versions: %1."), dropped),
             sentence(Message::tr("The next VACUUM drops the change files of versions: %1."), expiring),
             Message::tr("As of %1, change files are kept from %2 on.").time(*table.summary.timeMs).time(keptFromMs)}),
        .advice = Message::tr(
            "Readers of the feed must keep within retention. If they need longer, raise both periods or copy the "
            "feed into a table of its own. Run VACUUM without a shorter RETAIN."),
        .fix = table.setProperties(Message::verbatim("'delta.logRetentionDuration' = 'interval %1 days', "
                                                     "'delta.deletedFileRetentionDuration' = 'interval %2 days'")
                                       .plain(std::max(days, retention.log.ms.value_or(0) / dayMs))
                                       .plain(days)),
        .evidence = {.value = real(lost)}};
}

std::optional<Verdict> checkStreaming(const CheckedTable& table, const Limits&) {
    if (table.commits.empty())
        return withoutCommits();
    const auto removing = commitsWhere(table, &Version::removesData);
    if (removing.empty())
        return Verdict{.result = Result::Pass,
                       .message = Message::tr("No commit removes data, so a stream can read the table.")};
    const bool rewrites = std::ranges::any_of(removing, &Version::addsData);
    const bool writtenByStream = std::ranges::count(table.commits, Version::Kind::StreamWrite, &Version::kind) > 0;
    const bool hasFeed = table.delta().hasChangeFeed;
    Verdict verdict{
        .result = resultOf(rewrites && !hasFeed && writtenByStream, true),
        .message = Message::sentences(
            {Message::tr("A stream that reads the table stops at each version that removes data: %1.")
                 .message(versionList(removing)),
             rewrites ? Message::tr("ignoreDeletes is not enough, as data is added in the same commit.")
                      : Message::tr("None of them adds data, so ignoreDeletes is enough."),
             writtenByStream ? Message::tr("A stream writes the table.") : Message()}),
        .advice = Message::tr("If a stream reads the table and need not see the deletes, let it skip those commits."),
        .fix = Message::verbatim(".option(\"skipChangeCommits\", \"true\")"),
        .evidence = {.value = real(removing.size()),
                     .more = {{"last_version", real(removing.back()->number), Unit::Plain}}}};
    if (rewrites) {
        verdict.advice = Message::tr(
            "If a stream reads the table, have it read the change data feed (readChangeFeed), which "
            "delivers updates and deletes. skipChangeCommits skips such commits whole, with their inserts.");
        verdict.fix = Message::verbatim(".option(\"readChangeFeed\", \"true\")");
        if (!hasFeed)
            offerFeed(table, verdict);
    }
    return verdict;
}

constexpr Limit hiddenShareToWarn{"hidden-warn", 0.05, Unit::Share, Text::tr("Share of hidden rows, to warn")};
constexpr Limit hiddenShareToFail{"hidden-fail", 0.20, Unit::Share, Text::tr("Share of hidden rows, to fail")};
constexpr Limit heavyEditRows{"heavy-rows", 10'000, Unit::Count, Text::tr("Rows that a heavy edit rewrites")};
constexpr Limit heavyEditFactor{"heavy-factor", 100, Unit::Factor, Text::tr("Rewritten rows for each one changed")};
constexpr Limit heavyEdits{"heavy-edits", 3, Unit::Count, Text::tr("Heavy edits")};
constexpr Limit heavyEditBytes{"heavy-bytes", gigabyte, Unit::Bytes, Text::tr("Bytes that they rewrote, to fail")};

std::optional<Verdict> checkDeletionVectors(const CheckedTable& table, const Limits& limits) {
    if (table.commits.empty())
        return withoutCommits();
    const std::int64_t hiddenRows = *table.summary.deletedRows;
    const double share = shareOf(hiddenRows, table.layout->storedRows);
    const bool enabled = table.delta().writesDeletionVectors;
    const auto heavy = commitsWhere(table, [&](const Version& commit) {
        const std::optional<RowEdit>& edit = commit.edit;
        return !enabled && edit && edit->isCounted() && edit->rewrittenRows &&
               real(*edit->rewrittenRows) >=
                   std::max(limits[heavyEditRows], limits[heavyEditFactor] * real(*edit->changedRows));
    });
    double bytes = 0;
    for (const Version* commit : heavy)
        bytes += real(commit->edit->rewrittenBytes);
    const bool hides = hiddenRows > 0 && share >= limits[hiddenShareToWarn];
    const bool rewrites = !heavy.empty() && real(heavy.size()) >= limits[heavyEdits];
    const auto when = [](bool holds, Message text) { return holds ? std::move(text) : Message(); };
    const bool byRewrites = rewrites && !hides;
    const std::string& otherReaders = table.delta().otherReadersProperty;
    return Verdict{
        .result = resultOf((hiddenRows > 0 && share >= limits[hiddenShareToFail]) ||
                               (rewrites && bytes >= limits[heavyEditBytes]),
                           hides || rewrites),
        .message = Message::sentences(
            {when(!heavy.empty(), Message::tr("Edits rewrote %1 of whole files to change a few rows, at versions: %2.")
                                      .bytes(bytes)
                                      .message(versionList(heavy))),
             hiddenRows > 0 ? Message::tr("Deletion vectors hide %1 of the stored rows (%2 of %3).")
                                  .share(share)
                                  .count(hiddenRows)
                                  .count(table.layout->storedRows)
                            : when(!rewrites, Message::tr("No rows are hidden by deletion vectors."))}),
        .advice = Message::sentences(
            {when(hides,
                  Message::tr("Readers still scan hidden rows. Rewrite the files; a later VACUUM frees the space.")),
             when(rewrites && !otherReaders.empty(),
                  Message::tr(
                      "Deletion vectors would avoid the rewrites, but cannot be used while %1 is on. Make fewer, "
                      "larger edits instead.")
                      .text(otherReaders)),
             when(rewrites && otherReaders.empty(),
                  Message::tr(
                      "With deletion vectors an edit marks rows as gone instead of rewriting their files. Turning "
                      "them on locks out readers that do not support them."))}),
        .fix = Message::lines({when(hides, table.statement("REORG TABLE %1 APPLY (PURGE);")),
                               when(rewrites && otherReaders.empty(),
                                    table.setProperties(Message::verbatim("'delta.enableDeletionVectors' = 'true'")))}),
        .evidence = {.value = byRewrites ? real(heavy.size()) : share,
                     .limit = limits[byRewrites ? heavyEdits : hiddenShareToWarn],
                     .unit = byRewrites ? Unit::Count : Unit::Share,
                     .more = {{"heavy_edits", real(heavy.size())}, {"rewritten_bytes", bytes, Unit::Bytes}}}};
}

constexpr Limit uncachedScans{"scans", 3, Unit::Count, Text::tr("Scans in one application")};
constexpr Limit uncachedBytes{"bytes", 10 * gigabyte, Unit::Bytes, Text::tr("Bytes that they read, to fail")};

std::optional<Verdict> checkDiskCache(const CheckedTable& table, const Limits& limits) {
    const std::optional<TableWorkload::UncachedScans>& most = table.workload.uncachedScans;
    if (!most)
        return std::nullopt;
    const bool repeated = real(most->scans) >= limits[uncachedScans];
    Verdict verdict{
        .result = resultOf(repeated && most->bytes && real(*most->bytes) >= limits[uncachedBytes], repeated),
        .message = repeated ? Message::tr("%1 scanned the table %2 times with the disk cache off.")
                                  .name(NameKind::Job, most->application)
                                  .count(most->scans)
                            : Message::tr("No application scans the table repeatedly with the disk cache off."),
        .advice = Message::tr(
            "The Databricks disk cache keeps copies of remote Parquet files on the workers' disks. Turn it on, "
            "on workers with local SSDs."),
        .fix = Message::verbatim("SET spark.databricks.io.cache.enabled = true;"),
        .evidence = {.value = real(most->scans), .limit = limits[uncachedScans]}};
    if (most->bytes)
        verdict.evidence.more.push_back({"bytes_read", real(*most->bytes), Unit::Bytes});
    return verdict;
}

} // namespace

std::vector<TableCheck> changeChecks() {
    return {
        {{.id = "delta-cdf-wasted",
          .title = Text::tr("Change data feed not needed"),
          .description =
              Text::tr("Warns if the feed is on and many commits have written data since, but none changed or removed "
                       "rows. It never fails: the log cannot show who reads the feed."),
          .advice = Text::tr("Turn the feed off if nothing reads it."),
          .limits = {commitsWithoutEdit},
          .role = {.evidence = EvidenceView::TableChanges}},
         checkFeedWasted},
        {{.id = "delta-cdf-suggested",
          .title = Text::tr("Change data feed would help"),
          .description = Text::tr(
              "Warns if the feed is off and several edits each changed a small share of the rows. It never fails."),
          .advice = Text::tr("Turn the feed on, so that other jobs can read only what changed."),
          .limits = {smallEditShare, smallEdits},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkFeedSuggested},
        {{.id = "delta-cdf-lost",
          .title = Text::tr("Change files lost to VACUUM"),
          .description =
              Text::tr("Warns if VACUUM has dropped change files or will at its next run, and fails if it dropped some "
                       "that were still within the table's retention."),
          .advice = Text::tr("Read the feed within retention, or keep files for longer."),
          .role = {.evidence = EvidenceView::TableChanges, .stake = Stake::Data}},
         checkFeedLost},
        {{.id = "delta-streaming-unsafe",
          .title = Text::tr("Commits that stop a stream"),
          .description =
              Text::tr("Warns if a commit removes data, which stops a streaming reader. It fails if that commit also "
                       "adds data, the change data feed is off, and a stream writes the table."),
          .advice = Text::tr("Have streams read the change data feed, or skip those commits."),
          .role = {.evidence = EvidenceView::TableHistory}},
         checkStreaming},
        {{.id = "delta-deletion-vectors",
          .title = Text::tr("Deletion vectors"),
          .description =
              Text::tr("Warns, then fails, as deletion vectors hide a growing share of the stored rows. Without them, "
                       "it warns if edits keep rewriting whole files for a few rows, and fails if those are large."),
          .advice = Text::tr("Purge the hidden rows, or turn deletion vectors on for small edits."),
          .limits = {hiddenShareToWarn, hiddenShareToFail, heavyEditRows, heavyEditFactor, heavyEdits, heavyEditBytes},
          .role = {.evidence = EvidenceView::TableHistory, .stake = Stake::Scans}},
         checkDeletionVectors},
        {{.id = "delta-cache-unused",
          .title = Text::tr("Disk cache unused"),
          .description =
              Text::tr("Warns if one Databricks application scans the table repeatedly with the disk cache off, and "
                       "fails if it also reads a lot."),
          .advice = Text::tr("Set spark.databricks.io.cache.enabled."),
          .limits = {uncachedScans, uncachedBytes},
          .role = {.evidence = EvidenceView::TableUsage}},
         checkDiskCache},
    };
}

} // namespace plumbline::tablechecks
