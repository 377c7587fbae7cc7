#include "core/store/CaseFile.h"

#include "core/base/Codec.h"

#include <QDir>
#include <QStandardPaths>
#include <QtEndian>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

namespace plumbline {
namespace {

/// A larger case is not read through before each change; SQLite then reports damage when it meets it.
constexpr std::int64_t largestVerifiedBytes = 32 * megabyte;

Message damagedCase() {
    return Message::tr("The case file is damaged. Import the bundle into a new case.");
}

/// SQLite cannot be asked: opening a database may already change it. And closing any other handle to a file drops
/// SQLite's locks on it in this process, so this is only for a file that has no write-ahead log.
bool hasForeignHeader(const QFileInfo& info) {
    constexpr int applicationIdOffset = 68;
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray header = file.read(applicationIdOffset + 4);
    return header.size() < applicationIdOffset + 4 || !header.startsWith("SQLite format 3") ||
           qFromBigEndian<std::uint32_t>(header.constData() + applicationIdOffset) != caseApplicationId;
}

Message foreignCase(const std::string& path) {
    return Message::tr("%1 is not a Plumbline case file. It was left as it is.").name(NameKind::Path, path);
}

std::optional<Message> refusalOfContent(Database& database, const std::string& path, Database::Access access) {
    const bool blank = database.value<int>("SELECT count(*) FROM sqlite_schema") == 0;
    if (!blank && database.value<std::uint32_t>("PRAGMA application_id") != caseApplicationId)
        return foreignCase(path);
    const int format = caseFormatOf(database);
    if (!blank && format < oldestCaseFormat)
        return Message::tr("%1 was saved by a Plumbline from before the first release. Import the bundle into a new "
                           "case.")
            .name(NameKind::Path, path);
    if (format > currentCaseFormat)
        return Message::tr(
                   "%1 was saved by a newer Plumbline, in format %2; this one reads up to %3. It was left as it is.")
            .name(NameKind::Path, path)
            .plain(format)
            .plain(currentCaseFormat);
    if (access == Database::Access::Write && QFileInfo(QString::fromStdString(path)).size() <= largestVerifiedBytes &&
        database.value<std::string>("PRAGMA quick_check(1)") != "ok")
        return damagedCase();
    return std::nullopt;
}

} // namespace

std::string defaultCasePath() {
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    return data.filePath("plumbline/default.plumbline").toStdString();
}

std::optional<Message> refusalOfPath(const std::string& path, Database::Access access) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.exists() && access == Database::Access::Read)
        return Message::tr("There is no case file at %1.").name(NameKind::Path, path);
    if (!file.exists() && !QDir().mkpath(file.absolutePath()))
        return Message::tr("The folder for %1 cannot be made.").name(NameKind::Path, path);
    const bool inUse = QFileInfo::exists(file.filePath() + "-wal") || QFileInfo::exists(file.filePath() + "-journal");
    if (file.exists() && (!file.isFile() || (file.size() > 0 && !inUse && hasForeignHeader(file))))
        return foreignCase(path);
    return std::nullopt;
}

std::expected<std::unique_ptr<Database>, Message> openCase(const std::string& path, Database::Access access,
                                                           const RecordUpgrade& upgrade) {
    if (auto refusal = refusalOfPath(path, access))
        return std::unexpected(std::move(*refusal));
    try {
        auto database = std::make_unique<Database>(path, access);
        if (auto refusal = refusalOfContent(*database, path, access))
            return std::unexpected(std::move(*refusal));
        // The page size holds only for a new case.
        database->executeScript("PRAGMA page_size = 8192; PRAGMA synchronous = NORMAL; PRAGMA trusted_schema = OFF");
        database->executeScript(access == Database::Access::Write ? "PRAGMA cache_size = -56000"
                                                                  : "PRAGMA cache_size = -24000");
        const int format = caseFormatOf(*database);
        const bool outdated = format < currentCaseFormat;
        if (outdated && format > 0 && !upgrade)
            return std::unexpected(
                Message::tr("%1 has an older format, and could not be brought up to date.").name(NameKind::Path, path));
        if (outdated)
            migrate(*database, upgrade);
        if (outdated || access == Database::Access::Write)
            database->executeScript("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 32000;"
                                    "PRAGMA journal_size_limit = 268435456");
        return database;
    } catch (const std::exception& failure) {
        return std::unexpected(describeFailure(failure));
    }
}

void copyCase(Database& database, const std::string& path) {
    database.connection().backup(path.c_str(), SQLite::Database::BackupType::Save);
}

Message caseInUse() {
    return Message::tr("Another program is changing this case. Try again when it has finished.");
}

Message describeFailure(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return Message::tr("There is not enough memory.");
    if (dynamic_cast<const protozero::exception*>(&failure))
        return damagedCase();
    const auto* sqlite = dynamic_cast<const SQLite::Exception*>(&failure);
    switch (sqlite ? sqlite->getErrorCode() & 0xFF : SQLITE_ERROR) {
    case SQLITE_FULL: return Message::tr("The disk is full. Free some space and import again; the case is unharmed.");
    case SQLITE_IOERR:
        return Message::tr("The case file could not be read or written. Check that its disk is there and has space.");
    case SQLITE_READONLY:
    case SQLITE_PERM: return Message::tr("The case file is read-only. Copy it to a folder that you can write to.");
    case SQLITE_CANTOPEN: return Message::tr("The case file cannot be opened. Check its folder and its permissions.");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return damagedCase();
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return caseInUse();
    default: return Message::tr("The case could not be used: %1").name(NameKind::Error, failure.what());
    }
}

std::optional<std::string> loadCaseValue(Database& database, CaseValue key) {
    return database.value<std::string>("SELECT value FROM case_values WHERE key = ?", key);
}

void saveCaseValue(Database& database, CaseValue key, std::string_view bytes) {
    database.execute("INSERT OR REPLACE INTO case_values VALUES (?, ?)", key, Blob{bytes});
}

Thresholds loadThresholds(Database& database) {
    return decode<Thresholds>(loadCaseValue(database, CaseValue::Thresholds).value_or(""));
}

} // namespace plumbline
