#include "core/store/Imports.h"

#include "core/store/Files.h"

namespace plumbline {
namespace {

const std::string importsSql =
    "SELECT id, path, location, environment, time_zone, dialect, as_of_version, encoding FROM imports ";

std::vector<Import> importsIn(Rows rows) {
    std::vector<Import> imports;
    while (rows.next()) {
        Import& import = imports.emplace_back();
        ImportOptions& options = import.options;
        rows.read(import.id, import.path, import.location, options.environment, options.timeZone, options.dialect,
                  options.asOfVersion, options.encoding);
    }
    return imports;
}

std::vector<FileId> filesOf(Database& database, ImportId import) {
    return database.column<FileId>("SELECT id FROM files WHERE import_id = ?", import);
}

ImportId addImport(Database& database, const Import& import) {
    database.execute("INSERT INTO imports (path, location) VALUES (?, ?)", import.path, import.location);
    const ImportId id{database.lastInsertedId()};
    saveImportOptions(database, id, import.options);
    return id;
}

ImportOptions filledFrom(ImportOptions given, const ImportOptions& before) {
    for (const auto text : {&ImportOptions::environment, &ImportOptions::timeZone, &ImportOptions::encoding})
        if ((given.*text).empty())
            given.*text = before.*text;
    if (!given.dialect)
        given.dialect = before.dialect;
    return given;
}

} // namespace

std::vector<Import> loadImports(Database& database) {
    return importsIn(database.select(importsSql + "ORDER BY path, id"));
}

Import loadImport(Database& database, ImportId id) {
    return importsIn(database.select(importsSql + "WHERE id = ?", id)).at(0);
}

Reading nextReading(Database& database) {
    return database
        .value<Reading>("SELECT 1 + max((SELECT ifnull(max(reading), 0) FROM imports), ifnull(max(reading), 0)) "
                        "FROM files")
        .value_or(Reading{1});
}

ImportId importLike(Database& database, const Import& like) {
    const auto found =
        database.value<ImportId>("SELECT id FROM imports WHERE location = ? AND environment IS ? AND time_zone IS ?",
                                 like.location, orNull(like.options.environment), orNull(like.options.timeZone));
    return found ? *found : addImport(database, like);
}

Import beginImport(Database& database, const Import& given, Reading reading) {
    Import import = given;
    const std::vector<Import> earlier =
        given.location == standardInput
            ? std::vector<Import>()
            : importsIn(database.select(importsSql + "WHERE location = ? ORDER BY reading DESC", given.location));
    if (!earlier.empty()) {
        import.path = earlier.front().path;
        import.options = filledFrom(given.options, earlier.front().options);
    }
    import.id = earlier.empty() ? addImport(database, import) : importLike(database, import);
    database.execute("UPDATE imports SET reading = ? WHERE id = ?", reading, import.id);
    for (const Import& other : earlier) {
        // Whatever still fails will say so again.
        database.execute("DELETE FROM files WHERE import_id = ? AND status = ?", other.id, FileStatus::Failed);
        ImportOptions options = other.id == import.id ? import.options : other.options;
        options.asOfVersion = given.options.asOfVersion;
        if (options != other.options)
            saveImportOptions(database, other.id, options);
    }
    return import;
}

std::vector<ImportId> importsOf(Database& database, Reading reading) {
    return database.column<ImportId>(
        "SELECT DISTINCT import_id FROM files WHERE reading = ? AND published ORDER BY import_id", reading);
}

void saveImportOptions(Database& database, ImportId import, const ImportOptions& options) {
    database.execute("UPDATE imports SET environment = ?, time_zone = ?, dialect = ?, as_of_version = ?, encoding = ? "
                     "WHERE id = ?",
                     orNull(options.environment), orNull(options.timeZone), options.dialect, options.asOfVersion,
                     orNull(options.encoding), import);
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

void deleteEmptyImports(Database& database) {
    database.execute("DELETE FROM imports WHERE NOT EXISTS (SELECT 1 FROM files WHERE import_id = imports.id)");
}

} // namespace plumbline
