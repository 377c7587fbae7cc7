#include "core/report/SqlResults.h"

#include "core/base/JsonText.h"
#include "core/base/Strings.h"
#include "core/report/TerminalText.h"

#include <cmath>
#include <set>

namespace plumbline {
namespace {

bool isSqlNumber(const SqlValue& value) {
    const double* real = std::get_if<double>(&value);
    return real ? std::isfinite(*real) : std::holds_alternative<std::int64_t>(value);
}

/// A JSON object cannot have a key twice, so a second "id" becomes "id_2".
std::vector<std::string> distinctJsonKeys(const std::vector<std::string>& names) {
    std::set<std::string> taken(names.begin(), names.end());
    std::set<std::string> seen;
    std::vector<std::string> keys;
    keys.reserve(names.size());
    for (const std::string& name : names) {
        std::string key = name;
        if (!seen.insert(name).second)
            for (int number = 2; !taken.insert(key).second; ++number)
                key = name + '_' + std::to_string(number);
        keys.push_back(jsonString(key));
    }
    return keys;
}

} // namespace

QString sqlValueText(const SqlValue& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return QString::number(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return QString::number(*real, std::abs(*real) < 1e15 && std::abs(*real) >= 1e-5 ? 'f' : 'g',
                               QLocale::FloatingPointShortest);
    const auto* text = std::get_if<std::string>(&value);
    return text ? toQString(*text) : QString();
}

SqlWritten runShownSql(Database& database, std::string_view sql, const Wording& wording, const SqlRowSink& sink) {
    const auto disguise = [&wording](NameKind kind, std::string_view name) {
        return wording.name(kind, name).toStdString();
    };
    return runUserSql(database, sql, wording.hidesNames() ? NameDisguise(disguise) : nullptr, sink);
}

SqlWritten writeSqlText(Database& database, std::string_view sql, const Wording& wording, QIODevice& out) {
    // Columns are aligned a page at a time, so that memory stays small.
    constexpr qsizetype pageRows = 1000;
    QList<QStringList> page;
    QList<int> figures;
    const auto columns = [&](const std::vector<std::string>& names) {
        page.emplace_back();
        for (const std::string& name : names)
            page.front() += inertLine(toQString(name));
    };
    const auto row = [&](const std::vector<SqlValue>& values) {
        if (page.size() > pageRows)
            out.write(alignedColumns(std::exchange(page, {page.front()}), figures).toUtf8() + '\n');
        QStringList& cells = page.emplace_back();
        for (const SqlValue& value : values) {
            if (const int column = static_cast<int>(cells.size()); isSqlNumber(value) && !figures.contains(column))
                figures += column;
            cells +=
                std::holds_alternative<std::monostate>(value) ? QStringLiteral("NULL") : inertLine(sqlValueText(value));
        }
        return true;
    };
    SqlWritten written = runShownSql(database, sql, wording, {columns, row});
    out.write(alignedColumns(page, figures).toUtf8());
    return written;
}

SqlWritten writeSqlJson(Database& database, std::string_view sql, const Wording& wording, QIODevice& out) {
    std::vector<std::string> keys;
    const char* separator = "\n";
    const auto columns = [&](const std::vector<std::string>& names) {
        keys = distinctJsonKeys(names);
        out.write(QByteArray::fromStdString(R"({"columns":[)" + joined(keys, ",") + R"(],"rows":[)"));
    };
    const auto row = [&](const std::vector<SqlValue>& values) {
        std::string line = std::exchange(separator, ",\n");
        for (std::size_t column = 0; column < values.size(); ++column) {
            const SqlValue& value = values[column];
            const auto* text = std::get_if<std::string>(&value);
            line.append(column == 0 ? "{" : ",").append(keys[column]).append(":");
            line += text ? jsonString(*text) : isSqlNumber(value) ? sqlValueText(value).toStdString() : "null";
        }
        return out.write(QByteArray::fromStdString(line + '}')) >= 0;
    };
    SqlWritten written = runShownSql(database, sql, wording, {columns, row});
    if (written)
        out.write("\n]}\n");
    return written;
}

SqlWritten writeSqlCsv(Database& database, std::string_view sql, const Wording& wording, CsvWriter csv) {
    const auto columns = [&csv](const std::vector<std::string>& names) {
        for (const std::string& name : names)
            csv.text(toQString(name));
        csv.endRow();
    };
    const auto row = [&csv](const std::vector<SqlValue>& values) {
        for (const SqlValue& value : values) {
            if (isSqlNumber(value))
                csv.numeral(sqlValueText(value));
            else
                csv.text(sqlValueText(value));
        }
        csv.endRow();
        return true;
    };
    return runShownSql(database, sql, wording, {columns, row});
}

} // namespace plumbline
