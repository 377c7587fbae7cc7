#include "core/store/Migrations.h"

#include "core/base/TextIds.h"
#include "core/store/CaseFile.h"
#include "core/store/Invalidation.h"
#include "core/store/Pending.h"

#include <QDir>
#include <QFile>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <set>
#include <stdexcept>

namespace plumbline {
namespace {

std::string scriptsIn(const QString& folder, const QString& pattern = "*.sql") {
    std::string scripts;
    for (const QFileInfo& file : QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        QFile script(file.filePath());
        if (!script.open(QIODevice::ReadOnly))
            throw std::runtime_error("cannot read the script " + file.filePath().toStdString());
        scripts += script.readAll().toStdString() + '\n';
    }
    return scripts;
}

std::set<std::string> keptNames() {
    SQLite::Database empty(":memory:", SQLite::OPEN_READWRITE);
    empty.exec(scriptsIn(":/schema/kept"));
    std::set<std::string> names;
    for (SQLite::Statement rows(empty, "SELECT name FROM sqlite_schema"); rows.executeStep();)
        names.insert(rows.getColumn(0).getString());
    return names;
}

void dropDerivedObjects(Database& database) {
    const std::set<std::string> kept = keptNames();
    for (const char* type : {"trigger", "view", "table"})
        for (const std::string& name : database.column<std::string>(
                 "SELECT name FROM sqlite_schema WHERE type = ? AND name NOT GLOB 'sqlite_*'", type))
            if (!kept.contains(name))
                database.executeScript(
                    database.value<std::string>(R"(SELECT format('DROP %s "%w"', ?, ?))", type, name).value_or(""));
}

void upgradeCase(Database& database, int from, const RecordUpgrade& upgrade) {
    for (int format = from + 1; format <= currentCaseFormat; ++format)
        database.executeScript(scriptsIn(":/migrations", QString::number(format) + "-*.sql"));
    dropDerivedObjects(database);
    database.executeScript(scriptsIn(":/schema/derived"));
    database.execute("DELETE FROM fragments WHERE maker_id IS NOT NULL");
    // A series takes the least title of its runs, so this one gives way to any.
    database.execute("UPDATE series SET title = char(1114111)");
    // Records can only be decoded once the patterns of their messages are known.
    for (const std::string& english : database.column<std::string>("SELECT english FROM texts"))
        internText(english);
    upgrade(database, from);
    invalidateEverything(database);
    database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM series", Work::Series);
    saveCaseValue(database, CaseValue::HasMigratedBytes, {});
}

} // namespace

int caseFormatOf(Database& database) {
    return database.value<int>("PRAGMA user_version").value_or(0);
}

void migrate(Database& database, const RecordUpgrade& upgrade) {
    database.execute("BEGIN IMMEDIATE");
    try {
        // Read under the lock: another process may just have done it.
        const int from = caseFormatOf(database);
        if (from == 0) {
            database.executeScript(scriptsIn(":/schema/kept"));
            database.executeScript(scriptsIn(":/schema/derived"));
        } else if (from < currentCaseFormat) {
            upgradeCase(database, from, upgrade);
        }
        database.executeScript("PRAGMA user_version = " + std::to_string(currentCaseFormat));
        database.executeScript("PRAGMA application_id = " + std::to_string(caseApplicationId));
        database.commit();
    } catch (...) {
        database.rollBack();
        throw;
    }
}

void eraseMigratedBytes(Database& database) {
    if (!loadCaseValue(database, CaseValue::HasMigratedBytes))
        return;
    database.executeScript("VACUUM");
    // A reader can hold on to the log. The next change then tries again.
    if (database.value<bool>("PRAGMA wal_checkpoint(TRUNCATE)") == false)
        database.execute("DELETE FROM case_values WHERE key = ?", CaseValue::HasMigratedBytes);
}

} // namespace plumbline
