#include "core/store/Imports.h"

#include "core/base/Codec.h"
#include "core/store/Pending.h"

namespace plumbline {
namespace {

void touchEntitiesOf(Database& database, FileId file) {
    database.execute("INSERT OR IGNORE INTO pending SELECT iif(family = ?, ?, ?), entity_id FROM fragments "
                     "CROSS JOIN entities ON entities.id = entity_id WHERE file_id = ? AND maker_id IS NULL",
                     Family::Query, Work::MergeQuery, Work::Assemble, file);
    database.execute(
        "INSERT OR IGNORE INTO pending SELECT ?, r.entity_id FROM fragments f "
        "CROSS JOIN entity_relations r ON r.related_id = f.entity_id WHERE file_id = ? AND maker_id IS NULL",
        Work::Assemble, file);
}

std::vector<FileId> filesOf(Database& database, ImportId import) {
    return database.column<FileId>("SELECT id FROM files WHERE import_id = ?", import);
}

std::optional<Import> findImport(Database& database, const std::string& location) {
    Rows rows = database.select(
        "SELECT id, path, environment, time_zone, dialect, as_of_version FROM imports WHERE location = ?", location);
    if (!rows.next())
        return std::nullopt;
    Import import{.location = location};
    rows.read(import.id, import.path, import.options.environment, import.options.timeZone, import.options.dialect,
              import.options.asOfVersion);
    return import;
}

/// Whether a file holds all that its earlier copy did. The last query of a log that was still being written may have
/// been cut short, and a query without an engine's id is known by its content.
bool continues(Database& database, FileId file, FileId earlier) {
    Rows rows = database.select(R"(
        WITH later AS (SELECT entity_id, hash FROM fragments WHERE file_id = ?1 AND maker_id IS NULL)
        SELECT family = ?3, entity_id IN (SELECT entity_id FROM later) OR hash IN (SELECT hash FROM later)
        FROM fragments CROSS JOIN entities ON entities.id = entity_id
        WHERE file_id = ?2 AND maker_id IS NULL ORDER BY fragments.id)",
                                file, earlier, Family::Query);
    for (bool first = true; rows.next(); first = false)
        if (!rows.get<bool>(1))
            return !first && rows.get<bool>(0) && !rows.next();
    return true;
}

} // namespace

Import beginImport(Database& database, const std::string& path, const std::string& location,
                   const ImportOptions& given) {
    database.execute("INSERT OR IGNORE INTO imports (path, location) VALUES (?, ?)", path, location);
    Import import = findImport(database, location).value();
    // Whatever still fails will say so again.
    database.execute("DELETE FROM files WHERE import_id = ? AND status = ?", import.id, FileStatus::Failed);
    const ImportOptions before = import.options;
    import.options = {.environment = given.environment.empty() ? before.environment : given.environment,
                      .timeZone = given.timeZone.empty() ? before.timeZone : given.timeZone,
                      .dialect = given.dialect ? given.dialect : before.dialect,
                      .asOfVersion = given.asOfVersion};
    if (import.options != before)
        saveImportOptions(database, import.id, import.options);
    return import;
}

void saveImportOptions(Database& database, ImportId import, const ImportOptions& options) {
    database.execute("UPDATE imports SET environment = ?, time_zone = ?, dialect = ?, as_of_version = ? WHERE id = ?",
                     orNull(options.environment), orNull(options.timeZone), options.dialect, options.asOfVersion,
                     import);
    for (const FileId file : filesOf(database, import))
        touchEntitiesOf(database, file);
}

void deleteImport(Database& database, ImportId import) {
    for (const FileId file : filesOf(database, import)) {
        touchEntitiesOf(database, file);
        deleteFile(database, file);
    }
    database.execute("DELETE FROM imports WHERE id = ?", import);
}

FileId addUnpublishedFile(Database& database, ImportId import) {
    database.execute("INSERT INTO files (import_id, path) VALUES (?, '')", import);
    return FileId{database.lastInsertedId()};
}

bool isKnownFile(Database& database, const FinishedFile& file) {
    return database
        .value<int>("SELECT 1 FROM files WHERE import_id = ? AND path = ? AND hash = ? AND bytes = ? AND status = ?",
                    file.source.import, file.source.path, file.hash, file.source.bytes, file.source.status)
        .has_value();
}

void describeFile(Database& database, FileId id, const FinishedFile& file) {
    const SourceFile& source = file.source;
    database.execute("UPDATE files SET path = ?, folder = ?, format = ?, bytes = ?, hash = ?, status = ?, message = ? "
                     "WHERE id = ?",
                     source.path, orNull(file.folder), orNull(source.format), source.bytes, file.hash, source.status,
                     Blob{encode(source.message)}, id);
}

void publishFile(Database& database, FileId id, bool editable) {
    std::vector<std::pair<FileId, bool>> earlierVersions;
    for (Rows rows = database.select("SELECT old.id, old.bytes <= new.bytes OR old.status = ? "
                                     "FROM files new JOIN files old USING (import_id, path) "
                                     "WHERE new.id = ? AND old.published",
                                     FileStatus::Skipped, id);
         rows.next();)
        earlierVersions.emplace_back(rows.get<FileId>(0), rows.get<bool>(1));
    for (const auto& [earlier, outgrown] : earlierVersions) {
        if (editable || (outgrown && continues(database, id, earlier))) {
            touchEntitiesOf(database, earlier);
            deleteFile(database, earlier);
        }
    }
    database.execute("UPDATE files SET published = 1 WHERE id = ?", id);
    touchEntitiesOf(database, id);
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
    database.execute("DELETE FROM imports WHERE NOT EXISTS (SELECT 1 FROM files WHERE import_id = imports.id)");
    return !files.empty();
}

} // namespace plumbline
