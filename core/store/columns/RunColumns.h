#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/Filter.h"

#include "core/checks/CheckSet.h"
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every column of the lists of jobs and of queries. The stored blocks, sorting, filters, groups, the window's tables
// and their CSV are all made from these rows, so a new column is one more row.

namespace plumbline {

/// What a column holds, which decides how it is sorted and shown. All but `Number` are texts.
enum class ColumnType : std::uint8_t {
    Number,
    Name,
    Title,  ///< a job's title, or the start of a query's text
    Status, ///< the name of a JobStatus or a QueryStatus
    Engine,
    Health, ///< see `flaggedChecksOf`
    Issues, ///< a CheckSet
};

/// `IfRoom` gives way in a narrow table. `Never` is for filters, groups and sums. `InCell` only helps to word another
/// column's cell, so it is read for the rows in view and is not stored in blocks.
enum class Shown : std::uint8_t { Always, IfRoom, Never, InCell };

/// A column that rests on the case's time zone or prices is worked out when it is read, and is never stored.
enum class Computed : std::uint8_t { No, MinuteOfDay, Day, Cost };

/// A column of `Unit::Money` counts millionths.
inline constexpr std::int64_t moneyParts = 1'000'000;

/// What a column is in one of the two lists. A list lacks the column if `sql` is empty.
struct ColumnSource {
    Text title;
    std::string_view sql;    ///< an expression over a row of `jobs`, or of `queries`
    bool listed = true;      ///< false keeps it out of this list's table
    bool onePerLine = false; ///< it holds several names, and a filter or a group takes any of them
};

struct RunColumn {
    std::string_view id; ///< never changes, as the user's settings hold it
    ColumnSource jobs;
    ColumnSource queries;
    ColumnType type = ColumnType::Number;
    Unit unit = Unit::Count;
    NameKind names = NameKind::Job;
    Shown shown = Shown::IfRoom;
    double width = 0; ///< in ems; 0 suits the unit and the title
    bool bar = false;
    std::string Filter::* filter = nullptr; ///< the part of a filter that asks for one value of it
    std::string_view field; ///< its names in the search box, with spaces between. The first is the one offered
    Computed computed = Computed::No;

    [[nodiscard]] constexpr const ColumnSource& in(Subject subject) const {
        return subject == Subject::Job ? jobs : queries;
    }
    [[nodiscard]] constexpr bool existsIn(Subject subject) const { return !in(subject).sql.empty(); }
    [[nodiscard]] constexpr std::string_view fieldName() const { return field.substr(0, field.find(' ')); }
    [[nodiscard]] constexpr bool groups() const {
        return id == "fingerprint" || id == "series" || (!field.empty() && id != "id");
    }
    /// Whether the first click on its title puts the largest, the latest or the least healthy first.
    [[nodiscard]] constexpr bool sortsDownFirst() const {
        return type == ColumnType::Number || type == ColumnType::Health || type == ColumnType::Issues;
    }
};

// clang-format off
/// In the order shown.
inline constexpr std::array runColumns{
    RunColumn{.id = "entity", .jobs = {{}, "id"}, .queries = {{}, "id"}, .shown = Shown::Never},
    RunColumn{.id = "fingerprint", .queries = {Text::tr("Fingerprint"), "fingerprint"},
              .type = ColumnType::Name, .names = NameKind::Public, .shown = Shown::Never},
    RunColumn{.id = "series", .jobs = {Text::tr("Series"), "series_id"}, .queries = {Text::tr("Series"), "series_id"},
              .shown = Shown::Never},
    RunColumn{.id = "name", .jobs = {Text::tr("Name"), "title"},
              .type = ColumnType::Name, .shown = Shown::Never, .field = "name"},
    RunColumn{.id = "table",
              .jobs = {.title = Text::tr("Table"),
                       .sql = "(SELECT group_concat(coalesce(table_name, location), char(10)) "
                              "FROM table_accesses WHERE subject_id = jobs.id)", .onePerLine = true},
              .queries = {.title = Text::tr("Table"),
                          .sql = "(SELECT group_concat(name, char(10)) FROM ("
                                 "SELECT known_name AS name FROM query_tables WHERE query = queries.id UNION ALL "
                                 "SELECT location FROM table_accesses WHERE queries.engine = 'spark' "
                                 "AND subject_id = queries.id AND +table_name IS NULL))", .onePerLine = true},
              .type = ColumnType::Name, .names = NameKind::Table, .shown = Shown::Never, .field = "table"},
    RunColumn{.id = "host",
              .jobs = {.title = Text::tr("Host"),
                       .sql = "(SELECT group_concat(host, char(10)) FROM run_hosts WHERE run = jobs.id)",
                       .onePerLine = true},
              .queries = {.title = Text::tr("Host"),
                          .sql = "iif(checked, (SELECT group_concat(host, char(10)) FROM run_hosts "
                                 "WHERE run = queries.id), NULL)", .onePerLine = true},
              .type = ColumnType::Name, .names = NameKind::Host, .shown = Shown::Never, .field = "host"},
    RunColumn{.id = "host-work",
              .jobs = {{}, "(SELECT group_concat(line, char(10)) FROM run_host_lines WHERE run = jobs.id)"},
              .queries = {{}, "iif(checked, (SELECT group_concat(line, char(10)) FROM run_host_lines "
                              "WHERE run = queries.id), NULL)"},
              .type = ColumnType::Name, .shown = Shown::Never},
    RunColumn{.id = "hour", .jobs = {Text::tr("Hour of day"), "NULL"}, .queries = {Text::tr("Hour of day"), "NULL"},
              .shown = Shown::Never, .field = "hour", .computed = Computed::MinuteOfDay},
    RunColumn{.id = "day", .jobs = {Text::tr("Day"), "NULL"}, .queries = {Text::tr("Day"), "NULL"},
              .shown = Shown::Never, .field = "day date", .computed = Computed::Day},
    RunColumn{.id = "title", .jobs = {Text::tr("Name"), "title"},
              .queries = {Text::tr("Statement"),
                          "(SELECT substr(coalesce(sql, label), 1, 64) FROM query_details WHERE id = queries.id)"},
              .type = ColumnType::Title, .shown = Shown::Always, .width = 12},
    RunColumn{.id = "status", .jobs = {Text::tr("Status"), "status"}, .queries = {Text::tr("Status"), "status"},
              .type = ColumnType::Status, .shown = Shown::Always, .width = 7, .field = "status"},
    // A run that did not succeed has not passed, even if no check objects.
    RunColumn{.id = "health",
              .jobs = {Text::tr("Health"), "iif(outcome = 'succeeded' OR failed_checks <> '' OR warned_checks <> '', "
                                           "failed_checks || '|' || warned_checks, NULL)"},
              .queries = {Text::tr("Health"),
                          "iif(checked AND outcome = 'succeeded' OR failed_checks <> '' OR warned_checks <> '', "
                          "failed_checks || '|' || warned_checks, NULL)"},
              .type = ColumnType::Health, .shown = Shown::Always, .width = 6.8, .field = "check"},
    RunColumn{.id = "issues", .queries = {Text::tr("SQL issues"), "sql_issues"},
              .type = ColumnType::Issues, .width = 6, .field = "issue"},
    RunColumn{.id = "start", .jobs = {Text::tr("Start"), "start_ms"},
              .queries = {Text::tr("Start"), "start_ms"}, .unit = Unit::Time, .shown = Shown::Always},
    RunColumn{.id = "duration", .jobs = {Text::tr("Duration"), "duration_ms"},
              .queries = {Text::tr("Duration"), "duration_ms"},
              .unit = Unit::Millis, .shown = Shown::Always, .bar = true, .field = "duration"},
    RunColumn{.id = "cost", .jobs = {Text::tr("Cost"), "NULL"}, .queries = {Text::tr("Cost"), "NULL"},
              .unit = Unit::Money, .field = "cost", .computed = Computed::Cost},
    RunColumn{.id = "input", .jobs = {Text::tr("Input"), "input_bytes"}, .queries = {Text::tr("Read"), "bytes_read"},
              .unit = Unit::Bytes, .bar = true, .field = "input read"},
    RunColumn{.id = "output", .jobs = {Text::tr("Output"), "output_bytes"},
              .unit = Unit::Bytes, .bar = true, .field = "output"},
    RunColumn{.id = "user", .jobs = {Text::tr("User"), "user"}, .queries = {Text::tr("User"), "user"},
              .type = ColumnType::Name, .names = NameKind::User, .width = 5, .filter = &Filter::user, .field = "user"},
    RunColumn{.id = "engine", .jobs = {Text::tr("Engine"), "engine"}, .queries = {Text::tr("Engine"), "engine"},
              .type = ColumnType::Engine, .width = 4.5, .field = "engine"},
    RunColumn{.id = "shuffle", .jobs = {Text::tr("Shuffle"), "shuffle_bytes"},
              .unit = Unit::Bytes, .bar = true, .field = "shuffle"},
    RunColumn{.id = "task-time", .jobs = {Text::tr("Task time"), "task_ms"},
              .unit = Unit::Millis, .width = 6.5, .bar = true, .field = "task-time"},
    RunColumn{.id = "pool", .jobs = {Text::tr("Queue"), "queue"}, .queries = {Text::tr("Pool"), "pool"},
              .type = ColumnType::Name, .width = 7, .filter = &Filter::pool, .field = "pool queue"},
    RunColumn{.id = "type", .queries = {Text::tr("Type"), "statement_type"},
              .type = ColumnType::Name, .names = NameKind::Public, .width = 6, .filter = &Filter::statementType,
              .field = "type"},
    RunColumn{.id = "rows", .queries = {Text::tr("Rows"), "rows_produced"}, .field = "rows"},
    RunColumn{.id = "peak-memory", .queries = {Text::tr("Peak memory"), "peak_memory_bytes"},
              .unit = Unit::Bytes, .field = "peak-memory memory"},
    RunColumn{.id = "queued", .jobs = {Text::tr("Queued"), "queued_ms"}, .queries = {Text::tr("Queued"), "queued_ms"},
              .unit = Unit::Millis, .field = "queued"},
    RunColumn{.id = "database",
              .jobs = {.title = Text::tr("Database"),
                       .sql = "(SELECT group_concat(substr(table_name, 1, instr(table_name, '.') - 1), char(10)) "
                              "FROM table_accesses WHERE subject_id = jobs.id AND instr(table_name, '.') > 1)",
                       .listed = false, .onePerLine = true},
              .queries = {Text::tr("Database"), "database"},
              .type = ColumnType::Name, .names = NameKind::Database, .width = 6, .filter = &Filter::database,
              .field = "database db"},
    RunColumn{.id = "environment", .jobs = {Text::tr("Environment"), "environment"},
              .queries = {Text::tr("Environment"), "environment"},
              .type = ColumnType::Name, .width = 7, .field = "environment env"},
    RunColumn{.id = "cores-held", .jobs = {Text::tr("Cores held"), "core_ms_held"},
              .unit = Unit::CoreMillis, .width = 6.5, .bar = true, .field = "cores-held"},
    RunColumn{.id = "cores-used", .jobs = {Text::tr("Cores used"), "core_ms_useful"},
              .queries = {Text::tr("Cores used"), "cpu_ms"}, .unit = Unit::CoreMillis, .width = 6.5},
    RunColumn{.id = "cores-wasted", .jobs = {Text::tr("Cores wasted"), "core_ms_wasted"},
              .unit = Unit::CoreMillis, .width = 6.5, .bar = true, .field = "cores-wasted"},
    RunColumn{.id = "memory-held", .jobs = {Text::tr("Memory held"), "memory_mb_ms_held"},
              .queries = {Text::tr("Memory held"), "memory_mb_ms_held"}, .unit = Unit::MbMillis, .width = 6.5, .bar = true},
    RunColumn{.id = "memory-used", .jobs = {Text::tr("Memory used"), "memory_mb_ms_useful"},
              .queries = {Text::tr("Memory used"), "memory_mb_ms_useful"}, .unit = Unit::MbMillis, .width = 6.5},
    RunColumn{.id = "memory-wasted", .jobs = {Text::tr("Memory wasted"), "memory_mb_ms_wasted"},
              .queries = {Text::tr("Memory wasted"), "memory_mb_ms_wasted"},
              .unit = Unit::MbMillis, .width = 6.5, .bar = true},
    RunColumn{.id = "id", .jobs = {Text::tr("ID"), "job_id"}, .queries = {Text::tr("ID"), "query_id"},
              .type = ColumnType::Name, .width = 16, .field = "id"},
    RunColumn{.id = "outcome", .jobs = {{}, "outcome"}, .queries = {{}, "outcome"},
              .type = ColumnType::Name, .shown = Shown::Never},
    // A query log may give times and no status. Such a query has ended, though its outcome is unknown.
    RunColumn{.id = "ended", .jobs = {{}, "outcome <> 'unknown'"},
              .queries = {{}, "(outcome <> 'unknown' OR status IS NULL AND duration_ms IS NOT NULL)"},
              .shown = Shown::Never},
    RunColumn{.id = "command", .queries = {{}, "ran_no_tasks"}, .shown = Shown::Never},
    RunColumn{.id = "attempt", .jobs = {{}, "attempt"}, .shown = Shown::InCell},
    RunColumn{.id = "parsed", .queries = {{}, "parsed"}, .shown = Shown::InCell},
    RunColumn{.id = "sql", .queries = {{}, "(SELECT substr(sql, 1, 2000) FROM query_details WHERE id = queries.id)"},
              .type = ColumnType::Name, .shown = Shown::InCell},
    RunColumn{.id = "label", .queries = {{}, "(SELECT label FROM query_details WHERE id = queries.id)"},
              .type = ColumnType::Name, .shown = Shown::InCell},
};
// clang-format on

/// One of `runColumns`. It is written as the column's id, and an id that no row has does not compile.
class ColumnId {
public:
    consteval ColumnId(const char* id) { // NOLINT(google-explicit-constructor)
        while (runColumns.at(m_index).id != id)
            ++m_index;
    }
    /// `column` is an element of `runColumns`.
    explicit constexpr ColumnId(const RunColumn& column)
        : m_index(static_cast<std::size_t>(&column - runColumns.data())) {}

    [[nodiscard]] constexpr std::size_t index() const { return m_index; }
    constexpr const RunColumn* operator->() const { return &runColumns.at(m_index); }
    auto operator<=>(const ColumnId&) const = default;

private:
    std::size_t m_index = 0;
};

/// All the columns that the list of jobs, or of queries, has.
std::vector<ColumnId> columnsOf(Subject subject);
/// Absent if a saved view names a column that this release lacks.
std::optional<ColumnId> columnWithId(std::string_view id);
/// Those of a list's columns that its table shows.
std::vector<ColumnId> listedColumnsOf(Subject subject);
/// "SELECT", the expressions of those columns, "FROM" and the subject's table.
std::string selectColumns(Subject subject, const std::vector<ColumnId>& columns);

/// From a value of the column "health", which is empty for a run that was not judged.
FlaggedChecks flaggedChecksOf(std::string_view health);
/// The names in one value of a column of texts: its lines, the ids of its checks, or the text itself.
std::vector<std::string_view> namesIn(ColumnId column, Subject subject, std::string_view text);

} // namespace plumbline
