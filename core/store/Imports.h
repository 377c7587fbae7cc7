#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

namespace plumbline {

/// The import of that location, made if it is new. Options that are given replace its earlier ones.
Import beginImport(Database& database, const std::string& path, const std::string& location,
                   const ImportOptions& given);
void saveImportOptions(Database& database, ImportId import, const ImportOptions& options);
void deleteImport(Database& database, ImportId import);

/// A file that has been read to its end.
struct FinishedFile {
    SourceFile source;
    std::string folder;
    std::uint64_t hash = 0; ///< of all that its reader gave
    bool editable = false;
};

FileId addUnpublishedFile(Database& database, ImportId import);
/// Whether the case already has this very file at this path.
bool isKnownFile(Database& database, const FinishedFile& file);
void describeFile(Database& database, FileId id, const FinishedFile& file);
/// Makes a described file count, in place of an earlier version of it, and marks its entities to be assembled.
void publishFile(Database& database, FileId id, bool editable);
void deleteFragmentsOf(Database& database, FileId id);
void deleteFile(Database& database, FileId id);
/// Drops what a cancelled or killed import left behind. Returns whether there was any.
bool deleteUnpublished(Database& database);

} // namespace plumbline
