#include "ui/models/CsvExport.h"

#include "core/model/Calendar.h"

namespace plumbline::ui {
namespace {

QString csvHeading(const Column& column) {
    if (!column.unit || column.unit == Unit::Count || column.unit == Unit::Plain)
        return column.title;
    return QString("%1 (%2)").arg(column.title, column.unit == Unit::Time ? "UTC" : toQString(nameOf(*column.unit)));
}

QString csvTime(double epochMs) {
    return utcTime(qRound64(std::clamp(epochMs, -1e15, 1e15)));
}

} // namespace

CsvExport::CsvExport(const QString& path, std::vector<Column> columns) : m_file(path), m_columns(std::move(columns)) {
    if (!m_file.open(QIODevice::WriteOnly))
        return;
    m_csv.emplace(m_file, CsvWriter::Audience::Spreadsheet);
    for (const Column& column : m_columns)
        m_csv->text(csvHeading(column));
    m_csv->endRow();
}

void CsvExport::add(const Row& row) {
    if (!m_csv || row.cells.size() < m_columns.size())
        return;
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        const Cell& cell = row.cells[column];
        if (!m_columns[column].unit)
            m_csv->text(cell.text);
        else if (m_columns[column].unit == Unit::Time && cell.number)
            m_csv->text(csvTime(*cell.number));
        else
            m_csv->number(cell.number);
    }
    m_csv->endRow();
}

QString CsvExport::finish() {
    if (m_csv && m_file.commit())
        return {};
    return CellModel::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString());
}

} // namespace plumbline::ui
