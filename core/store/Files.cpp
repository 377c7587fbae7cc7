#include "core/store/Files.h"

#include "core/base/Codec.h"
#include "core/store/Pending.h"

namespace plumbline {

FileId addUnpublishedFile(Database& database, ImportId import) {
    database.execute("INSERT INTO files (import_id, path) VALUES (?, '')", import);
    return FileId{database.lastInsertedId()};
}

void describeFile(Database& database, FileId id, const FinishedFile& file, Reading reading) {
    const SourceFile& source = file.source;
    database.execute("UPDATE files SET path = ?, location = ?, folder = ?, format = ?, bytes = ?, hash = ?, "
                     "head_hash = ?, status = ?, message = ?, editable = ?, revision = ?, reading = ? WHERE id = ?",
                     source.path, file.location, orNull(file.folder), orNull(source.format), source.bytes, file.hash,
                     file.headHash, source.status, Blob{encode(source.message)}, file.editable, ReaderRevision::Current,
                     reading, id);
}

void publishFile(Database& database, FileId id) {
    database.execute("UPDATE files SET published = 1 WHERE id = ?", id);
    touchEntitiesOf(database, id);
}

std::optional<FileId> findKnownFile(Database& database, const FinishedFile& file) {
    const SourceFile& source = file.source;
    return database.value<FileId>(R"(
        SELECT files.id FROM files CROSS JOIN imports ON imports.id = import_id
        WHERE files.location = ? AND hash = ? AND bytes = ? AND status = ? AND revision = ?
            AND imports.location = (SELECT location FROM imports WHERE id = ?))",
                                  file.location, file.hash, source.bytes, source.status, ReaderRevision::Current,
                                  source.import);
}

void noteFileMet(Database& database, FileId id, Reading reading) {
    database.execute("UPDATE files SET reading = ? WHERE id = ?", reading, id);
    // Of several files that have been at one location, assemblers may ask which was there last.
    if (database.value<int>("SELECT 1 FROM files WHERE id != ?1 AND location = "
                            "(SELECT location FROM files WHERE id = ?1)",
                            id))
        touchEntitiesOf(database, id);
}

void moveFile(Database& database, FileId id, ImportId import) {
    database.execute("UPDATE files SET import_id = ?1 WHERE id = ?2 AND import_id != ?1", import, id);
    if (database.changedRows() > 0)
        touchEntitiesOf(database, id);
}

bool wasReadFrom(Database& database, const std::string& location) {
    return database
        .value<int>("SELECT 1 FROM files WHERE (location = ?1 AND status != ?2) "
                    "OR (location >= ?1 || '!/' AND location < ?1 || '!0')",
                    location, FileStatus::Skipped)
        .has_value();
}

void rewriteFileMessages(Database& database, void (*rewrite)(Message&)) {
    for (const FileId id : database.column<FileId>("SELECT id FROM files WHERE length(message) > 0")) {
        auto message =
            decode<Message>(database.value<std::string>("SELECT message FROM files WHERE id = ?", id).value_or(""));
        rewrite(message);
        database.execute("UPDATE files SET message = ? WHERE id = ?", Blob{encode(message)}, id);
    }
}

void touchEntitiesOf(Database& database, FileId id) {
    database.execute("INSERT OR IGNORE INTO pending SELECT iif(family = ?, ?, ?), entity_id FROM fragments "
                     "CROSS JOIN entities ON entities.id = entity_id WHERE file_id = ? AND maker_id IS NULL",
                     Family::Query, Work::MergeQuery, Work::Assemble, id);
    database.execute(
        "INSERT OR IGNORE INTO pending SELECT ?, r.entity_id FROM fragments f "
        "CROSS JOIN entity_relations r ON r.related_id = f.entity_id WHERE file_id = ? AND maker_id IS NULL",
        Work::Assemble, id);
}

void deleteFragmentsOf(Database& database, FileId id) {
    database.execute("DELETE FROM fragments WHERE file_id = ? AND maker_id IS NULL", id);
}

void deleteFile(Database& database, FileId id) {
    deleteFragmentsOf(database, id);
    database.execute("DELETE FROM files WHERE id = ?", id);
}

bool deleteUnpublished(Database& database) {
    const auto files = database.column<FileId>("SELECT id FROM files WHERE NOT published");
    for (const FileId file : files)
        deleteFile(database, file);
    return !files.empty();
}

} // namespace plumbline
