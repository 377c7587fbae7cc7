#pragma once

#include "ui/widgets/TableView.h"

class QLineEdit;

namespace plumbline::ui {

/// A table of rows in memory, with a box to search them once there are many.
class SearchableTable : public QWidget {
    Q_OBJECT
public:
    SearchableTable(const QString& name, const QString& title, std::vector<Column> columns, SortOrder order = {});

    void setRows(std::vector<Row> rows);
    [[nodiscard]] TableView& table() const { return *m_table; }

private:
    ListModel* m_model;
    TableView* m_table;
    QWidget* m_searchRow;
    QLineEdit* m_search;
};

} // namespace plumbline::ui
