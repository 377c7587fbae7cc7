#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

// What an import needs to tell whether a file takes the place of an earlier one.

namespace plumbline {

struct FileVersion {
    FileId id{};
    ImportId import{};
    std::string importLocation;
    std::string path;
    std::string location;
    std::string format;
    std::int64_t bytes = 0;
    std::uint64_t hash = 0;
    std::optional<std::uint64_t> headHash;
    FileStatus status = FileStatus::Skipped;
    bool editable = false;
    ReaderRevision revision = ReaderRevision::Current;
};

struct FileSuccession {
    FileVersion earlier;
    FileVersion later;
};

/// Each file that `reading` met, with each that it did not meet at the same location.
std::vector<FileSuccession> loadSuccessions(Database& database, Reading reading);
std::vector<FileVersion> loadOutdatedFiles(Database& database);
std::vector<FileVersion> loadFilesMet(Database& database, Reading reading);

struct FileContent {
    FragmentId fragment{};
    Family family = Family::Query;
    EntityId entity{};
    std::uint64_t hash = 0;
    std::string part;
};
/// The fragments that a file's reader gave, in that order.
std::vector<FileContent> loadFileContents(Database& database, FileId id);

/// Deletes `earlier`. Sources shows `note`, unless it is empty, with the message of `later`.
void replaceFile(Database& database, FileId earlier, FileId later, const Message& note);

} // namespace plumbline
