#include "core/store/Database.h"

#include "core/base/Strings.h"
#include "core/base/TextIds.h"

#include <QFileInfo>
#include <QUrl>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <algorithm>
#include <atomic>
#include <list>
#include <unordered_map>

namespace plumbline {

// SQLiteCpp's statements copy each bound view into a string and count references for each column, so they are not used.
struct PreparedStatement {
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> handle{nullptr, sqlite3_finalize};
    bool inUse = false;

    void check(int code) const {
        if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
            throw SQLite::Exception(sqlite3_db_handle(handle.get()), code);
    }
};

namespace {

SQLite::Database connect(const std::string& path, Database::Access access) {
    constexpr int busyTimeoutMs = 10'000;
    // Counting memory takes a lock for every allocation. This must come before the first connection.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    const QFileInfo file(QString::fromStdString(path));
    QByteArray uri = QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded();
    const bool writable = file.isWritable() && QFileInfo(file.absolutePath()).isWritable();
    // SQLite would make an index of the write-ahead log with the case's permissions, and could not remove it again.
    if (file.exists() && !writable && !QFileInfo::exists(file.filePath() + "-wal"))
        uri += access == Database::Access::Read ? "?immutable=1" : "?immutable=1&mode=ro";
    // Another program may have left such files while the case was read-only.
    for (const char* suffix : {"-wal", "-shm"})
        if (const QFileInfo left(file.filePath() + suffix); writable && left.exists() && !left.isWritable())
            QFile::setPermissions(left.filePath(), file.permissions());
    // Readers too open it for writing: the last connection to close folds the log back into the one file.
    const int create = access == Database::Access::Write ? SQLITE_OPEN_CREATE : 0;
    return {uri.constData(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | create, busyTimeoutMs};
}

sqlite3_destructor_type destructorFor(Rows::Bound bound) {
    return bound == Rows::Bound::Copied ? SQLITE_TRANSIENT : SQLITE_STATIC;
}

} // namespace

Rows::Rows(PreparedStatement& statement, Bound bound) : m_statement(&statement), m_keeping(bound) {
    statement.inUse = true;
}

Rows::Rows(Rows&& other) noexcept
    : m_statement(std::exchange(other.m_statement, nullptr)), m_keeping(other.m_keeping), m_bound(other.m_bound) {}

Rows::~Rows() {
    if (!m_statement)
        return;
    sqlite3_reset(m_statement->handle.get());
    sqlite3_clear_bindings(m_statement->handle.get());
    m_statement->inUse = false;
}

bool Rows::next() {
    const int code = sqlite3_step(m_statement->handle.get());
    m_statement->check(code);
    return code == SQLITE_ROW;
}

void Rows::bindNull() {
    m_statement->check(sqlite3_bind_null(m_statement->handle.get(), ++m_bound));
}

void Rows::bindInteger(std::int64_t value) {
    m_statement->check(sqlite3_bind_int64(m_statement->handle.get(), ++m_bound, value));
}

void Rows::bindReal(double value) {
    m_statement->check(sqlite3_bind_double(m_statement->handle.get(), ++m_bound, value));
}

// SQLite takes a null pointer, which an empty view may have, for NULL.
void Rows::bindText(std::string_view value) {
    m_statement->check(sqlite3_bind_text64(m_statement->handle.get(), ++m_bound, value.empty() ? "" : value.data(),
                                           value.size(), destructorFor(m_keeping), SQLITE_UTF8));
}

void Rows::bindBlob(std::string_view value) {
    m_statement->check(sqlite3_bind_blob64(m_statement->handle.get(), ++m_bound, value.empty() ? "" : value.data(),
                                           value.size(), destructorFor(m_keeping)));
}

bool Rows::isNull(int column) const {
    return sqlite3_column_type(m_statement->handle.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(m_statement->handle.get(), column);
}

double Rows::real(int column) const {
    return sqlite3_column_double(m_statement->handle.get(), column);
}

std::string_view Rows::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement->handle.get(), column));
    return {data ? data : "", static_cast<std::size_t>(sqlite3_column_bytes(m_statement->handle.get(), column))};
}

struct Database::State {
    SQLite::Database connection;
    Access access;
    std::unordered_map<std::string, std::list<PreparedStatement>, TextHash, std::equal_to<>> statements;
    Figure textsLoadedAtVersion;
    std::size_t textsSaved = 0;
    /// SQLite forgets an interrupt that comes between two statements.
    std::atomic<bool> interrupted = false;
};

Database::Database(const std::string& path, Access access)
    : m_state(std::make_unique<State>(connect(path, access), access)) {}

Database::~Database() = default;

PreparedStatement& Database::prepare(std::string_view sql) {
    constexpr std::size_t mostKept = 400;
    if (m_state->interrupted)
        throw SQLite::Exception("interrupted", SQLITE_INTERRUPT);
    auto& statements = m_state->statements;
    auto found = statements.find(sql);
    if (found == statements.end()) {
        if (statements.size() >= mostKept)
            std::erase_if(statements, [](const auto& kept) {
                return std::ranges::none_of(kept.second, &PreparedStatement::inUse);
            });
        found = statements.try_emplace(std::string(sql)).first;
    }
    for (PreparedStatement& statement : found->second)
        if (!statement.inUse)
            return statement;
    sqlite3* database = m_state->connection.getHandle();
    sqlite3_stmt* handle = nullptr;
    const int code = sqlite3_prepare_v3(database, sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                                        &handle, nullptr);
    if (code != SQLITE_OK)
        throw SQLite::Exception(database, code);
    found->second.emplace_back().handle.reset(handle);
    return found->second.back();
}

void Database::executeScript(const std::string& sql) {
    m_state->connection.exec(sql);
}

std::int64_t Database::lastInsertedId() const {
    return m_state->connection.getLastInsertRowid();
}

std::int64_t Database::changedRows() const {
    return m_state->connection.getChanges();
}

void Database::interrupt() {
    m_state->interrupted = true;
    sqlite3_interrupt(m_state->connection.getHandle());
}

void Database::begin() {
    m_state->interrupted = false;
    execute(m_state->access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
        const Figure version = value<std::int64_t>("PRAGMA data_version");
        if (version == m_state->textsLoadedAtVersion)
            return;
        for (Rows rows = select("SELECT english FROM texts"); rows.next();)
            internText(rows.get<std::string_view>(0));
        m_state->textsLoadedAtVersion = version;
    } catch (...) {
        rollBack();
        throw;
    }
}

void Database::commit() {
    const std::vector<Text> texts =
        m_state->access == Access::Write ? internedTexts(m_state->textsSaved) : std::vector<Text>();
    for (const Text text : texts)
        execute("INSERT OR IGNORE INTO texts VALUES (?, ?)", internText(text.english), text.english);
    execute("COMMIT");
    m_state->textsSaved += texts.size();
}

void Database::rollBack() noexcept {
    if (sqlite3_get_autocommit(m_state->connection.getHandle()) == 0)
        m_state->connection.tryExec("ROLLBACK");
}

SQLite::Database& Database::connection() {
    return m_state->connection;
}

} // namespace plumbline
