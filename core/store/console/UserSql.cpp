#include "core/store/console/UserSql.h"

#include "core/base/Strings.h"
#include "core/model/Calendar.h"
#include "core/store/console/DocumentedViews.h"

#include <SQLiteCpp/Database.h>
#include <array>
#include <sqlite3.h>
#include <utility>

namespace plumbline {
namespace {

using UserStatement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;
using DocumentedViews = std::vector<DocumentedView>;

void giveText(sqlite3_context* call, std::string_view text) {
    sqlite3_result_text64(call, text.empty() ? "" : text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void callLocalTime(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
    if (const int type = sqlite3_value_numeric_type(arguments[0]); type == SQLITE_INTEGER || type == SQLITE_FLOAT)
        giveText(call, plainTime(sqlite3_value_int64(arguments[0])).toStdString());
}

/// disguised(value, kind, is_list)
void callDisguised(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
    if (sqlite3_value_type(arguments[0]) != SQLITE_TEXT || sqlite3_value_bytes(arguments[0]) == 0)
        return sqlite3_result_value(call, arguments[0]);
    const NameDisguise& disguise = *static_cast<const NameDisguise*>(sqlite3_user_data(call));
    const auto kind = static_cast<NameKind>(sqlite3_value_int(arguments[1]));
    const std::string_view text(static_cast<const char*>(sqlite3_value_blob(arguments[0])),
                                static_cast<std::size_t>(sqlite3_value_bytes(arguments[0])));
    try {
        std::vector<std::string> names;
        for (const std::string_view name : sqlite3_value_int(arguments[2]) != 0 ? split(text, ',') : std::vector{text})
            names.push_back(name.empty() ? std::string() : disguise(kind, name));
        giveText(call, joined(names, ","));
    } catch (const std::exception& failure) {
        sqlite3_result_error(call, failure.what(), -1);
    }
}

int allowOnlyReading(void* /*data*/, int action, const char* table, const char* function, const char* /*schema*/,
                     const char* /*view*/) {
    bool allowed = action == SQLITE_SELECT || action == SQLITE_RECURSIVE;
    if (action == SQLITE_READ)
        allowed = !lowered(table).starts_with("sqlite_") && !lowered(table).starts_with("pragma_");
    if (action == SQLITE_FUNCTION)
        allowed = lowered(function) != "load_extension" && lowered(function) != "fts3_tokenizer";
    return allowed ? SQLITE_OK : SQLITE_DENY;
}

Message onlySelect() {
    return Message::tr("Only a SELECT on the documented views can be run here.");
}

SqlMistake mistakeOn(sqlite3* connection, const DocumentedViews& views) {
    const std::string said = validUtf8(sqlite3_errmsg(connection));
    if (sqlite3_errcode(connection) == SQLITE_AUTH || said.starts_with("not authorized"))
        return {onlySelect()};
    const int offset = sqlite3_error_offset(connection);
    SqlMistake mistake{Message::tr("SQLite says: %1.").text(said),
                       offset >= 0 ? std::optional(static_cast<std::uint32_t>(offset)) : std::nullopt};
    if (said.starts_with("no such table")) {
        std::vector<std::string> names;
        names.reserve(views.size());
        for (const DocumentedView& view : views)
            names.emplace_back(view.name);
        mistake.why =
            Message::sentences({mistake.why, Message::tr("The views are %1.").names(NameKind::Public, names)});
    }
    return mistake;
}

/// Compiles the first statement of `sql`, and leaves the rest there. It is null if there are only comments.
std::expected<UserStatement, SqlMistake> compileFirst(sqlite3* connection, std::string_view& sql,
                                                      const DocumentedViews& views) {
    sqlite3_stmt* handle = nullptr;
    const char* rest = sql.data();
    if (!sql.empty() &&
        sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &handle, &rest) != SQLITE_OK)
        return std::unexpected(mistakeOn(connection, views));
    sql.remove_prefix(static_cast<std::size_t>(rest - sql.data()));
    return UserStatement(handle, sqlite3_finalize);
}

/// Compiles the text where there is nothing but empty tables in the shape of the views. So it cannot name anything
/// else, and a PRAGMA, which acts as it is compiled, never meets the case.
std::optional<SqlMistake> refusalOfSql(std::string_view sql, const DocumentedViews& views) {
    constexpr std::size_t mostBytes = megabyte;
    if (sql.size() > mostBytes || sql.contains('\0'))
        return SqlMistake{Message::tr("The statement must be plain text of at most %1.").bytes(mostBytes)};
    SQLite::Database empty(":memory:", SQLite::OPEN_READWRITE);
    for (const DocumentedView& view : views) {
        std::vector<std::string> names;
        names.reserve(view.columns.size());
        for (const ViewColumn& column : view.columns)
            names.push_back('"' + column.name + '"');
        empty.exec("CREATE TEMP TABLE " + std::string(view.name) + '(' + joined(names, ",") + ')');
    }
    empty.createFunction("local_time", 1, true, nullptr, callLocalTime);
    std::array<const char*, 3> keptModules{"json_each", "json_tree", nullptr};
    sqlite3_drop_modules(empty.getHandle(), keptModules.data());
    empty.exec("SELECT 1 FROM json_each('[]'), json_tree('[]')"); // their first use declares a table
    sqlite3_set_authorizer(empty.getHandle(), allowOnlyReading, nullptr);

    const auto statement = compileFirst(empty.getHandle(), sql, views);
    if (!statement)
        return statement.error();
    if (!*statement || sqlite3_stmt_readonly(statement->get()) == 0 || sqlite3_column_count(statement->get()) == 0 ||
        sqlite3_stmt_isexplain(statement->get()) != 0)
        return SqlMistake{onlySelect()};
    if (const auto next = compileFirst(empty.getHandle(), sql, views); !next || *next)
        return SqlMistake{Message::tr("Run one statement at a time.")};
    return std::nullopt;
}

std::string disguisedColumn(const ViewColumn& column) {
    std::string name = '"' + column.name + '"';
    if (column.kind == NameKind::Public)
        return name;
    return "disguised(" + name + ", " + std::to_string(std::to_underlying(column.kind)) +
           (column.isList ? ", 1) AS " : ", 0) AS ") + name;
}

/// While it lives, temporary views of the same names stand in front of the documented ones, and disguise their names.
class DisguisedViews {
public:
    DisguisedViews(SQLite::Database& connection, const DocumentedViews& views, NameDisguise disguise)
        : m_connection(connection), m_views(views), m_disguise(std::move(disguise)) {}
    DisguisedViews(const DisguisedViews&) = delete;
    DisguisedViews& operator=(const DisguisedViews&) = delete;
    ~DisguisedViews() {
        for (const DocumentedView& view : m_views)
            m_connection.tryExec("DROP VIEW IF EXISTS temp." + std::string(view.name));
        sqlite3_create_function(m_connection.getHandle(), "disguised", 3, SQLITE_UTF8, nullptr, nullptr, nullptr,
                                nullptr);
    }

    void create() {
        m_connection.createFunction("disguised", 3, true, &m_disguise, callDisguised);
        for (const DocumentedView& view : m_views) {
            std::vector<std::string> columns;
            columns.reserve(view.columns.size());
            for (const ViewColumn& column : view.columns)
                columns.push_back(disguisedColumn(column));
            m_connection.exec(std::string("CREATE TEMP VIEW ")
                                  .append(view.name)
                                  .append(" AS SELECT ")
                                  .append(joined(columns, ", "))
                                  .append(" FROM main.")
                                  .append(view.name));
        }
    }

private:
    SQLite::Database& m_connection;
    const DocumentedViews& m_views;
    NameDisguise m_disguise;
};

SqlValue valueOfColumn(sqlite3_stmt* statement, int column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return std::int64_t{sqlite3_column_int64(statement, column)};
    if (type == SQLITE_FLOAT)
        return sqlite3_column_double(statement, column);
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
    const QByteArray bytes = QByteArray::fromRawData(data, sqlite3_column_bytes(statement, column));
    return type == SQLITE_BLOB ? bytes.toHex().toStdString() : validUtf8(bytes.toStdString());
}

std::expected<void, SqlMistake> giveRows(Database& database, std::string_view sql, const DocumentedViews& views,
                                         const SqlRowSink& sink) {
    // SQLite forgets an interrupt while no statement is running, so this one runs throughout.
    Rows running = database.select("SELECT 1");
    running.next();
    database.execute("SELECT 2"); // throws if the interrupt came before that
    sqlite3* connection = database.connection().getHandle();
    const auto statement = compileFirst(connection, sql, views);
    if (!statement)
        return std::unexpected(statement.error());
    std::vector<std::string> names(static_cast<std::size_t>(sqlite3_column_count(statement->get())));
    for (std::size_t column = 0; column < names.size(); ++column)
        names[column] = validUtf8(sqlite3_column_name(statement->get(), static_cast<int>(column)));
    int code = sqlite3_step(statement->get());
    if (code == SQLITE_ROW || code == SQLITE_DONE)
        sink.columns(names);
    for (std::vector<SqlValue> values(names.size()); code == SQLITE_ROW; code = sqlite3_step(statement->get())) {
        for (std::size_t column = 0; column < values.size(); ++column)
            values[column] = valueOfColumn(statement->get(), static_cast<int>(column));
        if (!sink.row(values))
            return {};
    }
    if (code == SQLITE_ERROR || code == SQLITE_TOOBIG || code == SQLITE_MISMATCH)
        return std::unexpected(mistakeOn(connection, views));
    if (code != SQLITE_DONE)
        throw SQLite::Exception(connection, code);
    return {};
}

} // namespace

std::expected<void, SqlMistake> runUserSql(Database& database, std::string_view sql, const NameDisguise& disguise,
                                           const SqlRowSink& sink) {
    const DocumentedViews views = loadDocumentedViews(database);
    if (std::optional<SqlMistake> refusal = refusalOfSql(sql, views))
        return std::unexpected(std::move(*refusal));
    database.connection().createFunction("local_time", 1, true, nullptr, callLocalTime);
    std::optional<DisguisedViews> disguised;
    if (disguise)
        disguised.emplace(database.connection(), views, disguise).create();
    return giveRows(database, sql, views, sink);
}

} // namespace plumbline
