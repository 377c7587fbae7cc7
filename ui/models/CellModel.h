#pragma once

#include "core/report/Wording.h"
#include "ui/theme/Theme.h"

#include <QAbstractTableModel>

namespace plumbline::ui {

struct Column {
    QString title;
    std::optional<Unit> unit; ///< set for figures, which are right-aligned (but for times) and exported raw
    bool bar = false;         ///< draws each figure as a share of the column's largest
    double width = 0;         ///< in `em`s; 0 suits the unit and the title
    bool stretch = false;     ///< shares the spare room; `width` is then its least
    bool optional = false;    ///< left out where the table is too narrow
    QString id;               ///< what its width is remembered under; by default its place
    bool worstFirst = false;  ///< the first click sorts it down, as it does figures
};

/// All text is plain, tooltips included.
struct Cell {
    QString text;
    std::optional<double> number; ///< what is sorted, exported and drawn as a bar
    Tone tone = Tone::Text;
    QString icon; ///< a name for `icon()`, drawn in `tone`
    QString tip;  ///< by default the text, where it does not fit
};

Cell figureCell(const Wording& wording, Figure value, Unit unit);
Cell numberCell(const Wording& wording, std::optional<double> value, Unit unit);
Cell nameCell(const Wording& wording, NameKind kind, std::string_view name);

struct Row {
    std::int64_t key = 0; ///< names the row in TableView's signals: an EntityId, or an index of the caller's
    std::vector<Cell> cells;
};

/// A negative column is the source's own order.
struct SortOrder {
    int column = -1;
    bool descending = false;
    bool operator==(const SortOrder&) const = default;
};

/// What TableView shows.
class CellModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// A double from 0 to 1, for a cell with a bar.
    static constexpr int barRole = Qt::UserRole;

    CellModel(std::vector<Column> columns, QObject* parent);

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    void setTitle(int column, const QString& title);
    [[nodiscard]] virtual std::int64_t keyAt(int row) const = 0;
    /// -1 if no row has it.
    [[nodiscard]] virtual int rowOf(std::int64_t key) const = 0;
    /// Writes every row, in the order shown.
    virtual void exportCsv(const QString& path) = 0;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void exportFailed(const QString& why);

protected:
    /// Null while the row is loading.
    [[nodiscard]] virtual const Row* rowAt(int row) const = 0;
    [[nodiscard]] virtual double largestIn(int column) const = 0;

private:
    std::vector<Column> m_columns;
};

/// Rows that are all in memory: up to some thousands.
class ListModel : public CellModel {
    Q_OBJECT
public:
    using CellModel::CellModel;

    void setRows(std::vector<Row> rows);
    /// Leaves only the rows with that text in some cell.
    void setSearch(const QString& text);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    void sort(int column, Qt::SortOrder order) override;
    [[nodiscard]] std::int64_t keyAt(int row) const override { return rowAt(row)->key; }
    [[nodiscard]] int rowOf(std::int64_t key) const override;
    void exportCsv(const QString& path) override;

protected:
    [[nodiscard]] const Row* rowAt(int row) const override;
    [[nodiscard]] double largestIn(int column) const override;

private:
    void arrange();

    std::vector<Row> m_rows;
    std::vector<std::size_t> m_shown;
    std::vector<double> m_largest;
    SortOrder m_order;
    QString m_search;
};

} // namespace plumbline::ui
