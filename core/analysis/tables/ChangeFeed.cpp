#include "core/analysis/tables/ChangeFeed.h"

#include "core/analysis/tables/TimeTravel.h"
#include "core/bundle/Walk.h"
#include "core/readers/delta/Parquet.h"
#include "core/readers/delta/Paths.h"
#include "core/store/Sources.h"
#include "core/store/delta/DeltaTables.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

Message whyNoFeed(const std::vector<delta::Version>& history, std::int64_t first, std::int64_t last) {
    if (std::max(first, last) > history.back().number)
        return Message::tr("There is no version %1: the newest is %2.")
            .plain(std::max(first, last))
            .plain(history.back().number);
    if (first > last)
        return Message::tr("The first version, %1, comes after the last, %2.").plain(first).plain(last);
    auto version = std::ranges::lower_bound(history, first, {}, &delta::Version::number);
    for (std::int64_t number = first; number <= last; ++number, ++version) {
        if (version->number != number || !version->hasCommit)
            return Message::tr("The change data feed needs commit %1, which the log lacks.").plain(number);
        if (!version->hasChangeFeed)
            return Message::tr("Version %1 cannot be rebuilt, as earlier commits are missing.").plain(number);
        if (!*version->hasChangeFeed)
            return Message::tr("The change data feed was off at version %1 (delta.enableChangeDataFeed).")
                .plain(number);
    }
    return {};
}

/// The folder or archive on disk to search for a table's files. Empty if no import covered the table's folder,
/// as when only its log was given.
std::string placeToSearch(Database& database, const std::string& folder) {
    for (const Import& import : loadImports(database)) {
        const std::string_view rest = std::string_view(folder).substr(std::min(import.location.size(), folder.size()));
        if (!folder.starts_with(import.location) || !(rest.empty() || rest.starts_with('/') || rest.starts_with('!')))
            continue;
        if (const QFileInfo place(QString::fromStdString(folder)); place.isAbsolute() && place.isDir())
            return folder;
        for (auto mark = folder.find('!', import.location.size()); mark != std::string::npos;
             mark = folder.find('!', mark + 1))
            if (const QFileInfo archive(QString::fromStdString(folder.substr(0, mark)));
                archive.isAbsolute() && archive.isFile())
                return folder.substr(0, mark);
    }
    return {};
}

bool isLinkOutOf(const std::string& folder, const std::string& file) {
    const auto resolved = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).canonicalFilePath();
    };
    return !resolved(file).startsWith(resolved(folder) + '/');
}

} // namespace

std::expected<ChangeFeed, Message> ChangeFeed::open(Database& database, EntityId table, const ChangeRequest& request) {
    const std::vector<delta::Version> history = loadDeltaHistory(database, table);
    if (history.empty())
        return std::unexpected(Message::tr("The table is no longer in the case."));
    const std::int64_t last = request.last.value_or(history.back().number);
    if (Message why = whyNoFeed(history, request.first, last); !why.empty())
        return std::unexpected(std::move(why));
    auto replayed = replayDeltaTable(database, table, {.version = last, .changesFrom = request.first});
    if (!replayed)
        return std::unexpected(std::move(replayed.error()));

    ChangeFeed feed;
    feed.m_metadata = std::move(replayed->table.summary.metadata);
    feed.m_versions = std::move(replayed->table.history);
    std::erase_if(feed.m_versions, [&request](const delta::Version& each) { return each.number < request.first; });
    feed.m_files = std::move(replayed->feedFiles);
    if (request.maxRows)
        feed.dropFilesPast(*request.maxRows);
    feed.copyFiles(database, replayed->table.summary.location);
    return feed;
}

void ChangeFeed::dropFilesPast(std::int64_t maxRows) {
    Figure rows = 0;
    for (const delta::Version& version : m_versions) {
        for (const Figure count : {version.changes.inserted, version.changes.updated, version.changes.deleted})
            accumulate(rows, count);
        if (rows > maxRows) {
            m_isCut = std::erase_if(m_files, [&version](const delta::FeedFile& file) {
                          return file.version > version.number;
                      }) > 0;
            return;
        }
    }
}

// Files are taken only as the walk of the bundle comes upon them, so no path in a log can lead anywhere else.
void ChangeFeed::copyFiles(Database& database, const std::string& folder) {
    std::set<delta::PathId> wanted;
    for (const delta::FeedFile& file : m_files)
        for (const delta::PathId path : delta::filesNeededBy(file))
            wanted.insert(path);
    if (const std::string place = placeToSearch(database, folder); !place.empty() && !wanted.empty()) {
        const std::string prefix = folder + '/';
        WalkProgress progress;
        const auto copy = [&](InputFile& file, Figure) {
            if (!file.path().starts_with(prefix) || (place == folder && isLinkOutOf(folder, file.path())))
                return;
            if (const delta::PathId path = delta::pathIdOfFile(file.path().substr(prefix.size()));
                wanted.erase(path) > 0)
                m_copies[path] = std::make_shared<delta::PrivateCopy>(file);
            progress.cancelled = wanted.empty();
        };
        Workers thisThread(1);
        walkBundle(place, place, {.file = copy, .unreadable = [](const auto&...) {}}, thisThread, progress);
    }
    for (const delta::FeedFile& file : m_files)
        if (std::ranges::any_of(delta::filesNeededBy(file),
                                [&wanted](delta::PathId path) { return wanted.contains(path); }))
            m_lackingFiles.insert(file.version);
    std::erase_if(m_files, [this](const delta::FeedFile& file) { return !hasRows(file.version); });
}

Message ChangeFeed::whatIsMissing() const {
    if (m_lackingFiles.empty())
        return {};
    if (hasOnlyCounts())
        return Message::tr(
            "The data files were not supplied, or have moved since the import, so there are only counts.");
    constexpr std::size_t shown = 10;
    std::vector<Message> versions;
    for (const std::int64_t version : m_lackingFiles)
        if (versions.size() <= shown)
            versions.push_back(versions.size() < shown ? Message::verbatim("%1").plain(version)
                                                       : Message::verbatim("…"));
    return Message::tr("These versions have only counts, as their data files were not supplied: %1.")
        .message(Message::list(std::move(versions)));
}

std::expected<bool, Message> ChangeFeed::read(const delta::TakeRow& take) const {
    for (const delta::Version& version : m_versions) {
        const auto files = std::ranges::equal_range(m_files, version.number, {}, &delta::FeedFile::version);
        auto more = delta::readChangeRows(m_metadata, version, files, m_copies, take);
        if (!more)
            return std::unexpected(Message::tr("The changes of version %1 cannot be read. %2")
                                       .plain(version.number)
                                       .message(std::move(more.error())));
        if (!*more)
            return false;
    }
    return !m_isCut;
}

} // namespace plumbline
