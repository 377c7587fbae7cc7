#include "ui/models/CellModel.h"

#include "ui/models/CsvExport.h"
#include "ui/theme/PlainTip.h"

#include <QCollator>

namespace plumbline::ui {

Cell figureCell(const Wording& wording, Figure value, Unit unit) {
    return numberCell(wording, value ? std::optional(static_cast<double>(*value)) : std::nullopt, unit);
}

Cell numberCell(const Wording& wording, std::optional<double> value, Unit unit) {
    if (!value)
        return {.text = wording.figure(std::nullopt, unit), .tone = Tone::Muted};
    return {.text = wording.number(*value, unit), .number = value, .tone = *value == 0 ? Tone::Muted : Tone::Text};
}

Cell nameCell(const Wording& wording, NameKind kind, std::string_view name) {
    return {.text = wording.name(kind, name)};
}

CellModel::CellModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

int CellModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    const Row* row = index.isValid() ? rowAt(index.row()) : nullptr;
    if (!row || index.column() >= std::ssize(row->cells))
        return {};
    const Cell& cell = row->cells[index.column()];
    const Column& column = m_columns.at(index.column());
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::ToolTipRole: return cell.tip.isEmpty() ? QVariant() : plainTip(cell.tip);
    case Qt::ForegroundRole: return theme().ink(cell.tone);
    case Qt::DecorationRole: return cell.icon.isEmpty() ? QVariant() : QVariant(icon(cell.icon, cell.tone));
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case barRole:
        if (const double largest = largestIn(index.column()); column.bar && cell.number && largest > 0)
            return std::clamp(std::abs(*cell.number) / largest, 0.0, 1.0);
        return {};
    default: return {};
    }
}

void CellModel::setTitle(int column, const QString& title) {
    m_columns.at(column).title = title;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[section];
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (column.unit && column.unit != Unit::Time ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == Qt::DisplayRole ? column.title : QVariant();
}

void ListModel::setRows(std::vector<Row> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    m_largest.assign(columns().size(), 0);
    for (Row& row : m_rows) {
        row.cells.resize(columns().size());
        for (std::size_t column = 0; column < m_largest.size(); ++column)
            m_largest[column] = std::max(m_largest[column], std::abs(row.cells[column].number.value_or(0)));
    }
    arrange();
    endResetModel();
}

void ListModel::setSearch(const QString& text) {
    beginResetModel();
    m_search = text.trimmed();
    arrange();
    endResetModel();
}

void ListModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_order = {column, order == Qt::DescendingOrder};
    arrange();
    endResetModel();
}

void ListModel::arrange() {
    m_shown.clear();
    const auto matches = [this](const Cell& cell) { return cell.text.contains(m_search, Qt::CaseInsensitive); };
    for (std::size_t row = 0; row < m_rows.size(); ++row)
        if (m_search.isEmpty() || std::ranges::any_of(m_rows[row].cells, matches))
            m_shown.push_back(row);
    if (m_order.column < 0 || m_order.column >= columnCount())
        return;
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(m_shown, [&](std::size_t first, std::size_t second) {
        const Cell& a = m_rows[m_order.descending ? second : first].cells[m_order.column];
        const Cell& b = m_rows[m_order.descending ? first : second].cells[m_order.column];
        return a.number || b.number ? a.number < b.number : collator.compare(a.text, b.text) < 0;
    });
}

int ListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ListModel::rowOf(std::int64_t key) const {
    for (int row = 0; row < rowCount(); ++row)
        if (keyAt(row) == key)
            return row;
    return -1;
}

void ListModel::exportCsv(const QString& path) {
    CsvExport file(path, columns());
    for (const std::size_t row : m_shown)
        file.add(m_rows[row]);
    if (const QString trouble = file.finish(); !trouble.isEmpty())
        emit exportFailed(trouble);
}

const Row* ListModel::rowAt(int row) const {
    return &m_rows[m_shown.at(row)];
}

double ListModel::largestIn(int column) const {
    return m_largest.at(column);
}

} // namespace plumbline::ui
