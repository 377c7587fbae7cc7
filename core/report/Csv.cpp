#include "core/report/Csv.h"

#include "core/report/TerminalText.h"

#include <QLocale>
#include <QStringList>

namespace plumbline {

CsvWriter::CsvWriter(QIODevice& out, Audience audience) : m_out(out) {
    if (audience == Audience::Spreadsheet)
        out.write("\xEF\xBB\xBF");
}

CsvWriter& CsvWriter::text(const QString& value) {
    QByteArray bytes = inertText(value).toUtf8();
    const QByteArray start = bytes.trimmed().left(1);
    if (start == "=" || start == "+" || start == "-" || start == "@" || bytes.startsWith('\t'))
        bytes.prepend('\'');
    // Some locales' spreadsheets split at semicolons or tabs.
    if (std::ranges::any_of(bytes, [](char c) { return c == ',' || c == '"' || c == '\n' || c == ';' || c == '\t'; }))
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    return cell(bytes);
}

CsvWriter& CsvWriter::figure(Figure value) {
    return cell(value ? QByteArray::number(*value) : QByteArray());
}

CsvWriter& CsvWriter::number(std::optional<double> value) {
    return cell(value && std::isfinite(*value) ? QByteArray::number(*value, 'f', QLocale::FloatingPointShortest)
                                               : QByteArray());
}

CsvWriter& CsvWriter::numeral(const QString& value) {
    bool isNumber = false;
    return std::isfinite(value.toDouble(&isNumber)) && isNumber ? cell(value.trimmed().toUtf8()) : text(value);
}

void CsvWriter::endRow() {
    m_out.write(m_row.append("\r\n"));
    m_row.clear();
    m_rowStarted = false;
}

void CsvWriter::row(const QStringList& texts) {
    for (const QString& value : texts)
        text(value);
    endRow();
}

CsvWriter& CsvWriter::cell(const QByteArray& bytes) {
    if (std::exchange(m_rowStarted, true))
        m_row += ',';
    m_row += bytes;
    return *this;
}

} // namespace plumbline
