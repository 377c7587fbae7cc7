#include "core/readers/sql/LogRecord.h"

#include "core/base/Strings.h"
#include "core/readers/sql/Spelling.h"

#include <algorithm>

namespace plumbline::sqlfiles {
namespace {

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
    m_fromImpala = m_fromImpala || column.key == "dbuser" || column.key == "querystate" ||
                   column.key == "execsummary" || column.key.starts_with("event");
    m_fromDatabricks = m_fromDatabricks || column.key == "executedby" || column.key == "waitingatcapacitydurationms" ||
                       column.key == "compilationdurationms";
    m_fromHue = m_fromHue || column.key == "lastexecuted";
    cell = bareCell(cell);
    if (column.field == Field::Summary) {
        if (!isNullCell(cell))
            m_summary.emplace_back(column.summaryKey, cell);
        return;
    }
    if (column.key == "type") { // only Hue's names an engine
        constexpr std::string_view prefix = "query-";
        cell = cell.starts_with(prefix) ? cell.substr(prefix.size()) : std::string_view();
    }
    Slot& target = m_slots.at(static_cast<std::size_t>(column.field));
    if (!isNullCell(cell) && column.rank < target.rank)
        target = {.text = std::string(cell), .rank = column.rank};
}

bool LogRecord::startsInUtc() const {
    static const std::size_t utcRank = findLogColumn("starttimeutc")->rank;
    return slot(Field::Start).rank == utcRank;
}

bool LogRecord::provesLog() const {
    const std::string& sql = slot(Field::Sql).text;
    // An exec summary comes before the SQL, and may fill all that is seen of a file.
    const bool hasSummary =
        m_fromImpala && std::ranges::any_of(m_summary, [](const auto& text) { return text.first == "ExecSummary"; });
    return opensLikeSql(sql) || hasSummary ||
           (!sql.empty() && (m_fromImpala || m_fromDatabricks || m_fromHue || !slot(Field::SqlId).text.empty()));
}

std::size_t LogRecord::bytes() const {
    std::size_t sum = sizeof(LogRecord);
    for (const Slot& each : m_slots)
        sum += each.text.size();
    for (const auto& [key, text] : m_summary)
        sum += text.size();
    return sum;
}

} // namespace plumbline::sqlfiles
