#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

namespace plumbline {

/// A file that has been read to its end.
struct FinishedFile {
    SourceFile source;
    std::string location;
    std::string folder;
    std::uint64_t hash = 0;                ///< of all that its reader gave
    std::optional<std::uint64_t> headHash; ///< of its first bytes
    bool editable = false;
};

FileId addUnpublishedFile(Database& database, ImportId import);
void describeFile(Database& database, FileId id, const FinishedFile& file, Reading reading);
/// Makes a described file count, and marks its entities to be assembled.
void publishFile(Database& database, FileId id);

/// This very file, if an import of the same location already has it as today's reader reads it.
std::optional<FileId> findKnownFile(Database& database, const FinishedFile& file);
void noteFileMet(Database& database, FileId id, Reading reading);
/// Gives the file the options of that import.
void moveFile(Database& database, FileId id, ImportId import);

/// Whether the file or archive at that location gave the case anything, or should have.
bool wasReadFrom(Database& database, const std::string& location);

/// For a migration: stores what `rewrite` changes in each file's message.
void rewriteFileMessages(Database& database, void (*rewrite)(Message&));

void touchEntitiesOf(Database& database, FileId id);
void deleteFragmentsOf(Database& database, FileId id);
void deleteFile(Database& database, FileId id);
/// Drops what a cancelled or killed import left behind. Returns whether there was any.
bool deleteUnpublished(Database& database);

} // namespace plumbline
