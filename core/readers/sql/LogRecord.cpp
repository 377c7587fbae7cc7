#include "core/readers/sql/LogRecord.h"

#include "core/base/Strings.h"
#include "core/readers/sql/Spelling.h"

#include <algorithm>

namespace plumbline::sqlfiles {
namespace {

// For each field: sys.impala_query_log, Cloudera Manager, Hue, Navigator Optimizer, then plain names.
constexpr auto logColumns = std::to_array<std::pair<std::string_view, Field>>({
    {"sql", Field::Sql},
    {"statement", Field::Sql},
    {"query", Field::Sql},
    {"sqlfulltext", Field::Sql},
    {"querytext", Field::Sql},
    {"sqltext", Field::Sql},
    {"queryid", Field::QueryId},
    {"sqlid", Field::SqlId},
    {"dbuser", Field::User},
    {"user", Field::User},
    {"username", Field::User},
    {"dbname", Field::Database},
    {"database", Field::Database},
    {"resourcepool", Field::Pool},
    {"pool", Field::Pool},
    {"queue", Field::Pool},
    {"starttimeutc", Field::Start},
    {"starttime", Field::Start},
    {"lastexecuted", Field::Start},
    {"submissiondate", Field::Start},
    {"startms", Field::StartMs},
    {"totaltimems", Field::Duration},
    {"durationmillis", Field::Duration},
    {"elapsedtime", Field::Duration},
    {"durationms", Field::Duration},
    {"eventplanningfinished", Field::Planning},
    {"planningwaittime", Field::Planning},
    {"planningms", Field::Planning},
    {"admissionwait", Field::Queued},
    {"queuedms", Field::Queued},
    {"memorypernodepeak", Field::PeakMemory},
    {"peakmemorybytes", Field::PeakMemory},
    {"numrowsfetched", Field::Rows},
    {"rowsproduced", Field::Rows},
    {"bytesreadtotal", Field::Bytes},
    {"hdfsbytesread", Field::Bytes},
    {"bytesread", Field::Bytes},
    {"querystatus", Field::Status},
    {"querystate", Field::State},
    {"status", Field::State},
    {"type", Field::Engine},
    {"engine", Field::Engine},
});

constexpr auto openingWords = std::to_array<std::string_view>(
    {"add",        "alter",    "analyze", "cache",    "comment", "compute", "create", "delete",
     "desc",       "describe", "drop",    "explain",  "from",    "grant",   "insert", "load",
     "invalidate", "merge",    "msck",    "optimize", "select",  "refresh", "revoke", "set",
     "show",       "truncate", "update",  "upsert",   "use",     "vacuum",  "values", "with"});

std::string_view afterComments(std::string_view text) {
    for (;;) {
        text = bareCell(text);
        const bool toLineEnd = text.starts_with("--");
        if (text.starts_with('(')) {
            text.remove_prefix(1);
        } else if (toLineEnd || text.starts_with("/*")) {
            const std::size_t end = toLineEnd ? text.find_first_of("\r\n") : text.find("*/");
            if (end == std::string_view::npos)
                return {};
            text.remove_prefix(end + (toLineEnd ? 1 : 2));
        } else {
            return text;
        }
    }
}

} // namespace

std::optional<LogColumn> findLogColumn(std::string_view key) {
    for (std::size_t rank = 0; rank < logColumns.size(); ++rank)
        if (const auto& [known, field] = logColumns.at(rank); known == key)
            return LogColumn{.key = known, .field = field, .rank = rank};
    return std::nullopt;
}

bool isSqlColumn(std::string_view key) {
    const std::optional<LogColumn> column = findLogColumn(key);
    return column && column->field == Field::Sql;
}

bool opensLikeSql(std::string_view text) {
    text = afterComments(text);
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, isLetter));
    if (word.size() == text.size() || isDigit(text[word.size()]) || text[word.size()] == '_')
        return false;
    return std::ranges::any_of(openingWords,
                               [word](std::string_view known) { return equalsIgnoringCase(word, known); });
}

void LogRecord::set(const LogColumn& column, std::string_view cell) {
    m_fromImpala = m_fromImpala || column.key == "dbuser" || column.key == "querystate";
    m_fromHue = m_fromHue || column.key == "lastexecuted";
    cell = bareCell(cell);
    if (column.key == "type") { // only Hue's names an engine
        constexpr std::string_view prefix = "query-";
        cell = cell.starts_with(prefix) ? cell.substr(prefix.size()) : std::string_view();
    }
    Slot& target = m_slots.at(static_cast<std::size_t>(column.field));
    if (!isNullCell(cell) && column.rank < target.rank)
        target = {.text = std::string(cell), .rank = column.rank};
}

bool LogRecord::startsInUtc() const {
    const std::size_t rank = slot(Field::Start).rank;
    return rank < logColumns.size() && logColumns.at(rank).first.ends_with("utc");
}

bool LogRecord::provesLog() const {
    const std::string& sql = slot(Field::Sql).text;
    return opensLikeSql(sql) || (!sql.empty() && (m_fromImpala || m_fromHue || !slot(Field::SqlId).text.empty()));
}

std::size_t LogRecord::bytes() const {
    std::size_t sum = sizeof(LogRecord);
    for (const Slot& each : m_slots)
        sum += each.text.size();
    return sum;
}

} // namespace plumbline::sqlfiles
