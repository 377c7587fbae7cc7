#include "core/store/Migrations.h"

#include <QDir>

#include <map>

namespace plumbline {
namespace {

std::map<int, QStringList> scriptsByVersion(const char* folder) {
    std::map<int, QStringList> scripts;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.sql"}, QDir::Files, QDir::Name))
        scripts[file.fileName().section(u'-', 0, 0).toInt()] += file.filePath();
    return scripts;
}

void runScript(Database& database, const QString& path) {
    QFile script(path);
    if (!script.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read the migration " + path.toStdString());
    database.executeScript(script.readAll().toStdString());
}

} // namespace

int latestSchemaVersion(const char* folder) {
    const auto scripts = scriptsByVersion(folder);
    return scripts.empty() ? 0 : scripts.rbegin()->first;
}

int schemaVersion(Database& database) {
    return database.value<int>("PRAGMA user_version").value_or(0);
}

void migrate(Database& database, const char* folder) {
    database.execute("BEGIN IMMEDIATE");
    try {
        // Read under the lock: another process may just have done it.
        const int from = schemaVersion(database);
        for (const auto& [version, paths] : scriptsByVersion(folder)) {
            if (version <= from)
                continue;
            for (const QString& path : paths)
                runScript(database, path);
            database.executeScript("PRAGMA user_version = " + std::to_string(version));
        }
        database.executeScript("PRAGMA application_id = " + std::to_string(caseApplicationId));
        database.execute("COMMIT");
    } catch (...) {
        database.rollBack();
        throw;
    }
}

} // namespace plumbline
