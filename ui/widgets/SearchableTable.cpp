#include "ui/widgets/SearchableTable.h"

#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace plumbline::ui {

SearchableTable::SearchableTable(const QString& name, const QString& title, std::vector<Column> columns,
                                 SortOrder order)
    : m_model(new ListModel(std::move(columns), nullptr)), m_table(new TableView(name, title, m_model, order)),
      m_searchRow(new QWidget), m_search(new QLineEdit) {
    m_search->setPlaceholderText(tr("Find in this table"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(icon("filter"), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(em(18));
    m_table->setEmptyText(tr("No row matches."));
    QBoxLayout* row = makeRow(m_searchRow);
    row->setContentsMargins(8, 8, 8, 0);
    row->addWidget(m_search, 1);
    row->addStretch();
    QBoxLayout* column = makeColumn(this, 0);
    column->addWidget(m_searchRow);
    column->addWidget(m_table);
    connect(m_search, &QLineEdit::textChanged, m_model, &ListModel::setSearch);
}

void SearchableTable::setRows(std::vector<Row> rows) {
    constexpr std::size_t fewRows = 15;
    if (rows.size() <= fewRows)
        m_search->clear();
    m_searchRow->setVisible(rows.size() > fewRows);
    m_model->setRows(std::move(rows));
}

} // namespace plumbline::ui
