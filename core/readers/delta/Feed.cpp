#include "core/readers/delta/Feed.h"

#include "core/readers/delta/ChangeRows.h"
#include "core/readers/delta/Parquet.h"
#include "core/readers/delta/Paths.h"

#include <algorithm>
#include <set>

namespace plumbline::delta {
namespace {

Message whyNoFeed(const std::vector<Version>& history, std::int64_t first, std::int64_t last) {
    if (std::max(first, last) > history.back().number)
        return Message::tr("There is no version %1: the newest is %2.")
            .plain(std::max(first, last))
            .plain(history.back().number);
    if (first > last)
        return Message::tr("The first version, %1, comes after the last, %2.").plain(first).plain(last);
    auto version = std::ranges::lower_bound(history, first, {}, &Version::number);
    for (std::int64_t number = first; number <= last; ++number, ++version) {
        if (version->number != number || !version->hasCommit)
            return Message::tr("The change data feed needs commit %1, which the log lacks.").plain(number);
        if (!version->delta.hasChangeFeed)
            return Message::tr("Version %1 cannot be rebuilt, as earlier commits are missing.").plain(number);
        if (!*version->delta.hasChangeFeed)
            return Message::tr("The change data feed was off at version %1 (delta.enableChangeDataFeed).")
                .plain(number);
    }
    return {};
}

/// Leaves out the files of the commits that come after so many rows. Returns whether there were any.
bool dropFilesPast(std::int64_t maxRows, const std::vector<Version>& versions, std::vector<FeedFile>& files) {
    Figure rows = 0;
    for (const Version& version : versions) {
        for (const Figure count : {version.changes.inserted, version.changes.updated, version.changes.deleted})
            accumulate(rows, count);
        if (rows > maxRows)
            return std::erase_if(files, [&version](const FeedFile& file) { return file.version > version.number; }) > 0;
    }
    return false;
}

FileCopies copyFiles(const std::vector<FeedFile>& files, const WalkTableFolder& walk) {
    std::set<PathId> wanted;
    for (const FeedFile& file : files)
        for (const PathId path : filesNeededBy(file))
            wanted.insert(path);
    FileCopies copies;
    if (!wanted.empty())
        walk([&](std::string_view relativePath, InputFile& file) {
            if (const PathId path = pathIdOfFile(relativePath); wanted.erase(path) > 0)
                copies[path] = std::make_shared<PrivateCopy>(file);
            return !wanted.empty();
        });
    return copies;
}

/// Reads the rows of a feed from the copies of its files.
struct FeedRows {
    TableSummary table;
    std::vector<Version> versions;
    std::vector<FeedFile> files;
    FileCopies copies;
    bool isCutShort = false;

    std::expected<bool, Message> operator()(const TakeChangeRow& take) const {
        for (const Version& version : versions) {
            const auto ofVersion = std::ranges::equal_range(files, version.number, {}, &FeedFile::version);
            auto more = readChangeRows(table, version, ofVersion, copies, take);
            if (!more)
                return std::unexpected(Message::tr("The changes of version %1 cannot be read. %2")
                                           .plain(version.number)
                                           .message(std::move(more.error())));
            if (!*more)
                return false;
        }
        return !isCutShort;
    }
};

} // namespace

std::expected<ChangeFeed, Message> openFeed(const StoredLog& log, const std::vector<Version>& history,
                                            const ChangeRequest& request, const WalkTableFolder& walk) {
    const std::int64_t last = request.last.value_or(history.back().number);
    if (Message why = whyNoFeed(history, request.first, last); !why.empty())
        return std::unexpected(std::move(why));
    auto replayed = replayExactly(log, {.version = last, .changesFrom = request.first});
    if (!replayed)
        return std::unexpected(std::move(replayed.error()));

    FeedRows rows{std::move(replayed->table.summary), std::move(replayed->table.history),
                  std::move(replayed->feedFiles)};
    std::erase_if(rows.versions, [&request](const Version& each) { return each.number < request.first; });
    rows.isCutShort = request.maxRows && dropFilesPast(*request.maxRows, rows.versions, rows.files);
    rows.copies = copyFiles(rows.files, walk);

    ChangeFeed feed{.columns = rows.table.schema.columns, .versions = rows.versions};
    for (const FeedFile& file : rows.files)
        if (!std::ranges::all_of(filesNeededBy(file), [&rows](PathId path) { return rows.copies.contains(path); }))
            feed.versionsWithoutRows.insert(file.version);
    std::erase_if(rows.files, [&feed](const FeedFile& file) { return !feed.hasRows(file.version); });
    feed.hasOnlyCounts = rows.files.empty() && !feed.versionsWithoutRows.empty();
    feed.read = std::move(rows);
    return feed;
}

} // namespace plumbline::delta
