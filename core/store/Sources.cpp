#include "core/store/Sources.h"

#include "core/base/Codec.h"

#include <algorithm>

namespace plumbline {
namespace {

/// What the assemblers said of one file with one status.
struct MarkTally {
    std::int64_t entities = 0;
    Message first;
};
using FileMarks = std::map<FileStatus, MarkTally>;

std::map<FileId, FileMarks> loadFileMarks(Database& database) {
    std::map<FileId, FileMarks> marks;
    // With min(), SQLite takes the message from that same row, whatever the order of import was.
    Rows rows = database.select("SELECT file_id, status, count(*), message, min(key) "
                                "FROM file_marks JOIN entities ON id = entity_id GROUP BY file_id, status");
    while (rows.next())
        marks[rows.get<FileId>(0)][rows.get<FileStatus>(1)] = {rows.get<std::int64_t>(2),
                                                               decode<Message>(rows.get<Blob>(3).bytes)};
    return marks;
}

/// Table facts ride along with queries and do not count, unless the file has nothing else.
std::int64_t countEntities(Database& database, FileId file) {
    Rows rows = database.select("SELECT count(*) FILTER (WHERE family != ?), count(*) FROM entities WHERE id IN "
                                "(SELECT entity_id FROM fragments WHERE file_id = ? AND maker_id IS NULL)",
                                Family::TableFacts, file);
    rows.next();
    return rows.get<std::int64_t>(0) > 0 ? rows.get<std::int64_t>(0) : rows.get<std::int64_t>(1);
}

void applyMarks(SourceFile& file, const FileMarks& marks, std::int64_t entities) {
    std::vector<Message> messages{file.message};
    for (const auto& [status, tally] : marks) {
        const bool unanimous = tally.entities >= entities;
        if (unanimous && status != FileStatus::Imported)
            file.status = status;
        else if (status == FileStatus::Partial || status == FileStatus::Failed)
            file.status = FileStatus::Partial;
        else if (status != FileStatus::Imported)
            continue;
        if (std::ranges::find(messages, tally.first) == messages.end())
            messages.push_back(tally.first);
    }
    file.message = Message::sentences(std::move(messages));
}

struct ListedFile {
    SourceFile file;
    std::string folder;
    bool marked = false;
};

int folderRank(const ListedFile& listed) {
    constexpr std::array order{FileStatus::Skipped, FileStatus::Duplicate, FileStatus::Imported, FileStatus::Partial,
                               FileStatus::Failed};
    const auto rank = static_cast<int>(std::ranges::find(order, listed.file.status) - order.begin());
    return listed.marked ? rank + static_cast<int>(order.size()) : rank;
}

/// The assembler has seen the whole folder, so what it marked speaks for it; otherwise the worst file does.
void addToFolder(ListedFile& folder, const ListedFile& member) {
    const std::int64_t bytes = folder.file.bytes + member.file.bytes;
    if (std::pair(folderRank(member), !member.file.message.empty()) >
        std::pair(folderRank(folder), !folder.file.message.empty()))
        folder = member;
    folder.file.bytes = bytes;
}

using Folders = std::map<std::pair<ImportId, std::string>, ListedFile>;

ListedFile* enclosingFolder(Folders& folders, const SourceFile& file) {
    for (std::size_t slash = file.path.rfind('/'); slash != std::string::npos && slash > 0 && !folders.empty();
         slash = file.path.rfind('/', slash - 1)) {
        const std::size_t archiveMark = file.path[slash - 1] == '!' ? 1 : 0;
        for (const std::size_t end : {slash, slash - archiveMark})
            if (const auto found = folders.find({file.import, file.path.substr(0, end)}); found != folders.end())
                return &found->second;
    }
    return nullptr;
}

std::vector<SourceFile> foldFolders(std::vector<ListedFile> listed) {
    Folders folders;
    for (const ListedFile& member : listed) {
        if (member.folder.empty())
            continue;
        if (const auto [folder, added] = folders.try_emplace({member.file.import, member.folder}, member); !added)
            addToFolder(folder->second, member);
    }
    std::vector<SourceFile> files;
    for (ListedFile& loose : listed) {
        if (!loose.folder.empty())
            continue;
        ListedFile* folder = loose.file.status == FileStatus::Skipped ? enclosingFolder(folders, loose.file) : nullptr;
        if (folder)
            folder->file.bytes += loose.file.bytes;
        else
            files.push_back(std::move(loose.file));
    }
    for (auto& [key, folder] : folders) {
        folder.file.path = key.second;
        files.push_back(std::move(folder.file));
    }
    std::ranges::stable_sort(files, {}, &SourceFile::path);
    return files;
}

} // namespace

std::vector<SourceFile> loadSourceFiles(Database& database) {
    const std::map<FileId, FileMarks> marks = loadFileMarks(database);
    std::vector<ListedFile> listed;
    Rows rows =
        database.select("SELECT id, import_id, path, folder, format, bytes, status, message, replaced, revision "
                        "FROM files WHERE published ORDER BY path, bytes, hash");
    while (rows.next()) {
        auto& [file, folder, marked] = listed.emplace_back();
        FileId id{};
        Blob message;
        Blob replaced;
        ReaderRevision revision{};
        rows.read(id, file.import, file.path, folder, file.format, file.bytes, file.status, message, replaced,
                  revision);
        file.message = decode<Message>(message.bytes);
        if (revision < ReaderRevision::Current && file.status == FileStatus::Imported && file.message.empty())
            file.message =
                Message::tr("An earlier release read this. Import it again for exact outcomes and every check.");
        if (!replaced.bytes.empty())
            file.message = Message::sentences({std::move(file.message), decode<Message>(replaced.bytes)});
        if (const auto found = marks.find(id); found != marks.end()) {
            applyMarks(file, found->second, countEntities(database, id));
            marked = true;
        }
    }
    return foldFolders(std::move(listed));
}

} // namespace plumbline
