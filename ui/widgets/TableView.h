#pragma once

#include "ui/models/CellModel.h"

#include <QTableView>

#include <set>

class QMenu;

namespace plumbline::ui {

/// A sortable table with cost bars, Copy, CSV export and a choice of columns. The selection and the scroll position
/// outlast a reload.
class TableView : public QTableView {
    Q_OBJECT
public:
    /// `name` is the object's name, and the key under which columns are remembered; `title` is for screen readers.
    /// The view adopts a model that has no parent.
    TableView(const QString& name, const QString& title, CellModel* model, SortOrder order = {});
    ~TableView() override;

    /// Selects that row, now or when it arrives, without a signal.
    void setCurrentKey(std::optional<std::int64_t> key);
    [[nodiscard]] std::vector<std::int64_t> selectedKeys() const;
    /// The widths that the user chose, as they are remembered.
    [[nodiscard]] const QVariantMap& widths() const { return m_widths; }
    void setWidths(const QVariantMap& widths);
    /// Keeps a column out of the table and its menu, while the case has nothing to show in it.
    void setWithheld(int column, bool withheld);
    /// Shown when there are no rows.
    void setEmptyText(const QString& text);
    /// For a table in a scrolling page: makes it as high as its rows, up to `most` of them.
    void fitRows(int most);
    /// As a click on the column's title does.
    void sortBy(int column);
    void chooseExportFile();

signals:
    /// The user moved to a row, by mouse or keyboard.
    void keySelected(std::int64_t key);
    /// By a double click or Enter.
    void keyActivated(std::int64_t key);
    /// Add your own actions for `selectedKeys()`.
    void menuOpening(QMenu* menu);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QString settingsKey(std::size_t column) const;
    void fitColumns();
    void widen(int column, int width);
    void fitHeight();
    void restoreSelection();
    void addColumnChoices(QMenu& menu);
    void copySelection() const;

    CellModel* m_model;
    std::optional<std::int64_t> m_key;
    QString m_emptyText;
    QVariantMap m_widths;           ///< in `em`s by `settingsKey`, of those that the user resized; 0 is hidden
    std::map<int, double> m_needed; ///< in `em`s, of the columns whose cells outgrew them
    std::set<int> m_withheld;
    int m_mostRows = 0;
    int m_scrolledTo = 0;
    SortOrder m_order;
    bool m_adjusting = false;
    bool m_revealing = false; ///< the row of `m_key` is still to be scrolled to
};

} // namespace plumbline::ui
