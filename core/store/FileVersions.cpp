#include "core/store/FileVersions.h"

#include "core/base/Codec.h"
#include "core/store/Files.h"

namespace plumbline {
namespace {

const std::string versionsSql = R"(
    SELECT files.id, import_id, imports.location, files.path, files.location, format, bytes, hash, head_hash, status,
        editable, revision
    FROM files CROSS JOIN imports ON imports.id = import_id WHERE published AND )";

std::vector<FileVersion> versionsIn(Rows rows) {
    std::vector<FileVersion> versions;
    while (rows.next()) {
        FileVersion& file = versions.emplace_back();
        rows.read(file.id, file.import, file.importLocation, file.path, file.location, file.format, file.bytes,
                  file.hash, file.headHash, file.status, file.editable, file.revision);
    }
    return versions;
}

} // namespace

std::vector<FileSuccession> loadSuccessions(Database& database, Reading reading) {
    const auto versionOf = [&database](FileId id) {
        return versionsIn(database.select(versionsSql + "files.id = ?", id)).at(0);
    };
    std::vector<FileSuccession> successions;
    for (Rows rows = database.select("SELECT old.id, new.id FROM files new CROSS JOIN files old USING (location) "
                                     "WHERE new.reading = ?1 AND old.reading < ?1 AND new.published AND old.published "
                                     "ORDER BY old.id",
                                     reading);
         rows.next();)
        successions.push_back({versionOf(rows.get<FileId>(0)), versionOf(rows.get<FileId>(1))});
    return successions;
}

std::vector<FileVersion> loadOutdatedFiles(Database& database) {
    return versionsIn(database.select(versionsSql + "revision < ?", ReaderRevision::Current));
}

std::vector<FileVersion> loadFilesMet(Database& database, Reading reading) {
    return versionsIn(database.select(versionsSql + "files.reading = ? ORDER BY files.path", reading));
}

std::vector<FileContent> loadFileContents(Database& database, FileId id) {
    std::vector<FileContent> contents;
    for (Rows rows = database.select("SELECT fragments.id, family, entity_id, hash, part FROM fragments "
                                     "CROSS JOIN entities ON entities.id = entity_id "
                                     "WHERE file_id = ? AND maker_id IS NULL ORDER BY fragments.id",
                                     id);
         rows.next();) {
        FileContent& content = contents.emplace_back();
        rows.read(content.fragment, content.family, content.entity, content.hash, content.part);
    }
    return contents;
}

void replaceFile(Database& database, FileId earlier, FileId later, const Message& note) {
    touchEntitiesOf(database, earlier);
    deleteFile(database, earlier);
    if (!note.empty())
        database.execute("UPDATE files SET replaced = ? WHERE id = ?", Blob{encode(note)}, later);
}

} // namespace plumbline
