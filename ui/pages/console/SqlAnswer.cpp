#include "ui/pages/console/SqlAnswer.h"

#include "core/report/SqlResults.h"
#include "core/report/TerminalText.h"
#include "core/sql/Lexer.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace plumbline::ui {
namespace {

/// The views end a column's name in its unit.
std::optional<Unit> unitOfViewColumn(const QString& name) {
    if (name == "start_ms" || name == "end_ms")
        return Unit::Time;
    if (name.endsWith("_ms"))
        return Unit::Millis;
    return name.contains("bytes") ? std::optional(Unit::Bytes) : std::nullopt;
}

Cell sqlCell(const SqlValue& value, const Column& column, const Wording& wording) {
    constexpr qsizetype mostCharacters = 1000;
    if (std::holds_alternative<std::monostate>(value))
        return {.text = QStringLiteral("NULL"), .tone = Tone::Muted};
    Cell cell{.text = inertLine(sqlValueText(value), mostCharacters)};
    if (std::holds_alternative<std::string>(value))
        return cell;
    cell.number = cell.text.toDouble();
    if (const std::optional<Unit> unit = unitOfViewColumn(column.title))
        cell.tip = wording.number(*cell.number, *unit);
    return cell;
}

/// A column is one of figures if it has nothing else. Each is as wide as its rows need, within reason.
void fitSqlColumns(SqlAnswer& answer) {
    constexpr double emsInCharacter = 0.56;
    for (std::size_t i = 0; i < answer.columns.size(); ++i) {
        Column& column = answer.columns[i];
        bool hasText = false;
        qsizetype longest = 0;
        for (const Row& row : answer.rows) {
            const Cell& cell = row.cells[i];
            hasText = hasText || (!cell.number && cell.tone != Tone::Muted);
            longest = std::max(longest, cell.text.size());
        }
        column.unit = hasText ? std::nullopt : std::optional(Unit::Plain);
        column.stretch = hasText;
        column.width = std::clamp(static_cast<double>(longest) * emsInCharacter + 1.5, 4.0, 24.0);
    }
}

} // namespace

SqlAnswer SqlAnswer::of(Database& database, std::string_view sql, const Wording& wording) {
    SqlAnswer answer;
    std::size_t idColumn = 0;
    const auto columns = [&](const std::vector<std::string>& names) {
        idColumn = static_cast<std::size_t>(std::ranges::find(names, "id") - names.begin());
        for (const std::string& name : names)
            answer.columns.push_back({.title = inertLine(toQString(name), 60), .id = toQString(name)});
    };
    const auto addRow = [&](const std::vector<SqlValue>& values) {
        answer.hasMore = answer.rows.size() == mostRows;
        if (answer.hasMore)
            return false;
        Row& row = answer.rows.emplace_back(Row{.key = std::ssize(answer.rows)});
        for (std::size_t i = 0; i < values.size(); ++i)
            row.cells.push_back(sqlCell(values[i], answer.columns[i], wording));
        const auto* id = idColumn < values.size() ? std::get_if<std::int64_t>(&values[idColumn]) : nullptr;
        answer.ids.push_back(id ? std::optional(EntityId{*id}) : std::nullopt);
        return true;
    };
    QElapsedTimer clock;
    clock.start();
    if (SqlWritten ran = runShownSql(database, sql, wording, {columns, addRow}); !ran)
        return {.mistake = std::move(ran.error())};
    answer.tookMs = clock.elapsed();
    fitSqlColumns(answer);
    return answer;
}

QString withoutLiterals(const QString& statement) {
    // Formats such as '%H', and figures such as '09', name nothing.
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern(R"('(%\w|[-:/ \d])*')"));
    const std::string text = statement.toStdString();
    std::string hidden;
    std::size_t copied = 0;
    for (const sql::Token& token : sql::tokenize(text, Dialect::Hive)) {
        const bool isComment = token.kind == sql::TokenKind::Comment;
        const bool isString = token.kind == sql::TokenKind::String || token.kind == sql::TokenKind::Invalid;
        if (!isComment && (!isString || harmless.match(toQString(token.in(text))).hasMatch()))
            continue;
        hidden.append(text, copied, token.begin - copied).append(isComment ? " " : "'?'");
        copied = token.end;
    }
    return toQString(hidden.append(text, copied));
}

} // namespace plumbline::ui
